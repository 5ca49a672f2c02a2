"""The one place where English is read back: old saves, users' own text, and word-for-word text.

`read_rule` recovers what an ability does to the party from the words that the first release gave
it. `reword_rolls` puts the saves, checks and armour classes of any text into one game's words.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple, cast

from mtg_dungeon.english import NUMBERS
from mtg_dungeon.games.lookup import game_of
from mtg_dungeon.games.profile import RollWording
from mtg_dungeon.model.dice import DICE_PATTERN, Dice, mean_roll
from mtg_dungeon.model.effects import (
    SELF,
    Amount,
    Choose,
    Condition,
    Damage,
    Effect,
    Manual,
    OnSave,
    Save,
    SaveKind,
    State,
    Summon,
    Target,
)
from mtg_dungeon.model.entry import Ability, Entry, is_single_use
from mtg_dungeon.model.options import System
from mtg_dungeon.model.rule import Cost, Event, Price, Rule, Trigger, Uses

COUNTED_DAMAGE = 3  # what "X" and "equal to the number of" are taken to be
COUNTED_SUMMONS = 2

_A_FOE, _EACH_FOE = Target("foe"), Target("foe", count=None)

_ARMOR = re.compile(r"\bAC (\d{1,9})\b(?! \+)")
_ROLL = re.compile(
    r"\bDC (?P<dc>\d{1,9})\b(?:"
    r" (?P<save>Body|Reflex|Mind)\b(?: save\b)?"
    r"| to (?P<purpose>force|break|pick|find)\b"
    r"| (?P<check>check)\b"
    r"| (?P<already_worded>Wisdom|Will|WIS)\b"  # as in a game's own rule for morale
    r")?"
)
_SAVE = re.compile(
    r"\bDC (?P<dc>\d{1,3}) (?P<kind>Body|Reflex|Mind)\b(?: save)?(?P<halves> halves)?"
)

_AMOUNT = rf"(?:\d+\+)*(?:{DICE_PATTERN}|\d+)"
# A phrase such as `takes 2d6 fire damage`.
_DAMAGE_PHRASE = re.compile(
    rf"\b(?:takes?|deals?|shares?|loses?|for) (?:(?P<amount>{_AMOUNT}) |X |that m\w+ )?"
    r"(?!no |half |their )(?:(?P<type>[a-z]+) )?(?:damage|hit points?)\b(?! step)"
)
_DAMAGE_TYPES = frozenset(
    "acid cold fire force lightning necrotic poison psychic radiant thunder".split()
)
# Maiming, a summons (whose group is what comes), or a foe's own damage die turned on someone.
_EVENT = re.compile(r" (?:is|are) maimed| summons? ([^.,]+)|their damage die to")
_CLAUSE_BREAK = re.compile(r"[.,:;“] ?")
_CHOICE_LABEL = re.compile(r"(?<=[.:] )\((?:\d|[A-Z][a-z]+)\) ")
_SEVERAL_VICTIMS = re.compile(r"\b(?:each|all|foes)\b")
_EVERY_FOE = re.compile(r"\b(?:[Aa]ll|[Ee]ach) [^.:;,]*\bfoes?\b[^.:;)]*$")
_RESOLVE_COST = re.compile(r"spends (?:(\d{1,3})|\w+) resolve")
# The words for each state that takes a character out of the fight for a while.
_STOPPING_STATES: dict[str, State] = {
    "charmed": "charmed",
    "phased out": "banished",
    "entangled": "restrained",
    "hurled out": "banished",
    "cannot attack": "pacified",
    "neither attack": "pacified",
}
# The openings of abilities that are set off about every round, and by what.
_STEADY_TRIGGERS: dict[str, tuple[Event, Target]] = {
    "When it attacks": ("attacks", SELF),
    "When it hits": ("hits", SELF),
    "When it damages": ("hits", SELF),
    "When an ally attacks": ("attacks", Target("ally")),
    "When an ally hits": ("hits", Target("ally")),
    "When one or more": ("attacks", Target("ally")),
    "When the bearer attacks": ("attacks", SELF),
    "When the bearer hits": ("hits", SELF),
    "At the start of": ("turn starts", SELF),
    "At the end of": ("turn ends", SELF),
}


class _PlacedEffect(NamedTuple):
    """An effect, and where its words end in the text."""

    end: int
    effect: Effect


def reword_rolls(words: str, system: System) -> str:
    """Return the words with their saves, checks and armour classes as the game would put them."""
    wording = game_of(system).rolls
    if wording is None:
        return words
    for pattern, replacement in wording.phrases:
        words = re.sub(pattern, replacement, words)
    if describe_armor := wording.describe_armor:
        words = _ARMOR.sub(lambda armor: f"AC {describe_armor(int(armor[1]))}", words)
    return _ROLL.sub(lambda roll: _describe_roll(roll, wording), words)


def _describe_roll(roll: re.Match[str], wording: RollWording) -> str:
    """Return the game's words for one match of `_ROLL`."""
    if roll["already_worded"]:
        return roll[0]
    dc = int(roll["dc"])
    if roll["save"]:
        halves = roll.string.startswith(" halves", roll.end())
        return wording.describe_save(roll["save"], dc, halves=halves)
    purpose = roll["purpose"] or roll["check"] or "other"
    return wording.describe_check(purpose, dc)


def read_rule(ability: Ability, face: Entry) -> Rule:
    """Return the rule that the text of one of a face's abilities shows.

    Its effects are the saves, the harm to the party and the summons. What only helps is left out.
    """
    trigger, uses = _read_timing(ability, face)
    if ability.status == "untranslated":
        return Rule(trigger, uses=uses, effects=(Manual(cause="unread"),))
    return Rule(trigger, _read_cost(ability.text), uses, read_effects(ability.text, face.summons))


def read_effects(text: str, tokens: tuple[Entry, ...] = ()) -> tuple[Effect, ...]:
    """Return the saves, the harm to the party and the summons of `tokens` that a text shows."""
    if not any(sign in text for sign in ("DC ", "summon", "victim", "Whoever")):
        return ()
    is_brief = "vanish" in text
    choices = (_read_choice(choice, tokens, is_brief) for choice in _CHOICE_LABEL.split(text))
    options = tuple(filter(None, choices))
    if len(options) > 1:
        return (Choose(options),)
    return options[0] if options else ()


def _read_cost(text: str) -> Cost:
    """Return the resolve that a text spends, and whether it uses up whatever has it."""
    resolve = _RESOLVE_COST.search(text)
    return Cost(
        loyalty=-int(resolve[1] or 1) if resolve else None,
        prices=(Price("self"),) if "is used up" in text else (),
    )


def _read_timing(ability: Ability, face: Entry) -> tuple[Trigger | None, Uses]:
    """Return what sets an ability off and how often. One with no sign of more works once."""
    text, used = ability.text, face if face.kind == "spell" else ability
    is_once = is_single_use(used) or "is used up" in text
    if used.use:
        times = 1 if is_once or _RESOLVE_COST.search(text) else None
        return None, Uses(used.use, used.recharge_over, times)
    uses = Uses(times=1 if is_once else None)
    if ability.keyword == "defender":
        return Trigger("attacked"), uses
    for opening, (event, who) in _STEADY_TRIGGERS.items():
        if text.startswith(opening):
            return Trigger(event, who), uses
    if text.startswith("On its first turn"):
        return None, Uses("action", times=1)
    if ability.keyword and not read_effects(text, face.summons):
        return None, uses
    # Format 1 rated any other trigger as working once, at the start, and its CRs must not move.
    return Trigger("enters"), Uses(times=1)


def _read_choice(text: str, tokens: tuple[Entry, ...], is_brief: bool) -> tuple[Effect, ...]:
    """Return the effects of a text that offers no choices, each harm under its nearest save."""
    saves = {found.start(): _as_save(found) for found in _SAVE.finditer(text)}
    resisted: dict[int, list[Effect]] = {start: [] for start in saves}
    certain: list[Effect] = []
    for end, effect in (*_find_damage(text), *_find_other_harms(text)):
        if saves:
            following = (start for start in saves if start >= end)
            resisted[next(following, max(saves))].append(effect)
        else:
            certain.append(effect)
    certain += (OnSave(saves[at], tuple(harms) or (Manual(),)) for at, harms in resisted.items())
    return (*certain, *_find_summons(text, tokens, is_brief))


def _as_save(found: re.Match[str]) -> Save:
    """Return the save that a match of `_SAVE` names."""
    kind = cast(SaveKind, found["kind"])
    return Save(kind, int(found["dc"]), "half" if found["halves"] else "none")


def _find_damage(text: str) -> Iterator[_PlacedEffect]:
    """Yield the damage of each phrase in a text that falls on the party."""
    for phrase in _DAMAGE_PHRASE.finditer(text):
        rest = text[phrase.end() :].partition(".")[0]
        if not _is_on_foes(text, phrase) or rest.endswith("instead"):
            continue
        is_shared = phrase[0].startswith("share")
        is_wide = not is_shared and _SEVERAL_VICTIMS.search(_find_victims(text, phrase))
        damage = Damage(
            _EACH_FOE if is_wide else _A_FOE,
            _read_amount(phrase["amount"], is_fixed=not is_shared and rest.startswith(" (")),
            phrase["type"] if phrase["type"] in _DAMAGE_TYPES else "",
            "damage" if "damage" in phrase[0] else "drain",
        )
        yield _PlacedEffect(phrase.end(), damage)


def _read_amount(words: str | None, *, is_fixed: bool) -> Amount:
    """Return the amount in a damage phrase. `1 for each` is not fixed, and so is no roll."""
    if words is None:
        return Amount(COUNTED_DAMAGE)
    dice = str(Dice.parse(words)) if is_fixed or "d" in words else None
    return Amount(round(mean_roll(words)), dice=dice)


def _find_other_harms(text: str) -> Iterator[_PlacedEffect]:
    """Yield a text's maimings, its stopping states, and each foe's own die turned on someone."""
    has_save = "DC " in text
    for event in _EVENT.finditer(text):
        if "damage die" in event[0] and not event[1]:
            yield _PlacedEffect(event.end(), Damage(_A_FOE, Amount(COUNTED_DAMAGE)))
        elif has_save and not event[1]:
            target = _EACH_FOE if _EVERY_FOE.search(text, 0, event.start()) else _A_FOE
            yield _PlacedEffect(event.end(), Damage(target, Amount(0), cause="destroy"))
    for words, state in _STOPPING_STATES.items():
        if has_save and words in text:
            yield _PlacedEffect(text.index(words) + len(words), Condition(_A_FOE, state))


def _find_summons(text: str, tokens: tuple[Entry, ...], is_brief: bool) -> Iterator[Summon]:
    """Yield each summons that a text makes for the monsters: of a double, or of a token."""
    names = [token.name for token in tokens if token.kind == "monster"]
    for event in _EVENT.finditer(text):
        words, subject = event[1], _find_subject(text, event.start())
        if not words or subject.endswith(("foe", "foes", "owner", "victim")):
            continue
        count = Amount(_count_summoned(words))
        if "double" in words:
            yield Summon("", count, "copy", SELF, is_brief)
        else:
            # The last two letters are left off, so that "Wolf" is found in "two Wolves".
            named = [name for name in names if name[: max(len(name) - 2, 2)] in words]
            yield Summon(next(iter(named or names), ""), count, is_brief=is_brief)


def _is_on_foes(text: str, phrase: re.Match[str]) -> bool:
    """Return whether a damage phrase found in the text falls on the monster's foes.

    The sign of that is a save, which only they are given.
    """
    subject = _find_subject(text, phrase.start())
    if subject.startswith(("when", "if", "while")) or "can fly" in subject:
        return False
    rest = text[phrase.end() :].partition(".")[0]
    is_saved = "halves" in rest or rest.startswith((" (DC", " (the same", " and"))
    return "victim" in subject or "whoever" in subject or (is_saved and "(" in rest)


def _find_victims(text: str, phrase: re.Match[str]) -> str:
    """Return the words that say who suffers a damage phrase.

    Those who take damage come before the verb, and those who are dealt it after.
    """
    if not phrase[0].startswith("deal"):
        return _find_subject(text, phrase.start())
    return _CLAUSE_BREAK.split(text[phrase.end() :])[0].rpartition(" to ")[2]


def _find_subject(text: str, verb_start: int) -> str:
    """Return the words from the start of a verb's clause up to the verb, in lower case."""
    return _CLAUSE_BREAK.split(text[:verb_start])[-1].lower()


def _count_summoned(words: str) -> int:
    """Return how many creatures a phrase such as `two Goblins` stands for."""
    first = words.split()[0]
    if first in ("a", "an"):
        return 1
    if first.isdecimal() or first in NUMBERS:
        return int(first) if first.isdecimal() else NUMBERS.index(first)
    return COUNTED_SUMMONS if first == "X" or " equal to " in words or first == "that" else 1
