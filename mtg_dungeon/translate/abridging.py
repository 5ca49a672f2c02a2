"""Builds the rule of an untranslated ability from the part of it that reads, if that is its gist.

One unread rider leaves a whole ability in the card's words, since a dropped condition misleads.
A move may lose a rider, though, and a rule that is read is surer than one guessed from verbs.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from mtg_dungeon.english import capital
from mtg_dungeon.model.effects import (
    HELPFUL_STATES,
    Condition,
    Damage,
    Deed,
    Draw,
    Effect,
    Gift,
    Heal,
    Manual,
    walk_effects,
)
from mtg_dungeon.model.entry import Ability, Entry
from mtg_dungeon.model.rule import Rule
from mtg_dungeon.translate.lines import OPENING_END, RulesLine
from mtg_dungeon.translate.meaning.values import is_ours
from mtg_dungeon.translate.parsing.abilities import parse_line
from mtg_dungeon.translate.wording.abilities import word_ability
from mtg_dungeon.translate.wording.state import AbilityOwner

_LONGEST_LINE = 1200  # in letters: each try parses the line again, and real ones are shorter
_SENTENCE = re.compile(r'(?:"[^"]*(?<!\.)"|"[^"]*\."(?= [^A-Z])|[^."])+(?:\.|"[^"]*"|$)')
_COST = re.compile(r'[^:."]+: ')
_TRIGGER = re.compile(rf"(?:When|Whenever|At) {OPENING_END}")
_CONDITION = re.compile(rf"(?:Then )?(?:[Ii]f|As long as) (?![^,]* would |.* instead){OPENING_END}")
# Where a sentence's last words begin, if they only add to, count or limit the first.
_RIDER = re.compile(
    r", (?:then|where X|except|but|and) | (?:unless|if(?! able)|as long as|for each|and) "
    # A clause that narrows a noun may go, but not with the place that the noun is in.
    r"| (?:that(?! creature| card| player| permanent| spell| many| much)|with|whose|other than) "
    r"(?!.*(?: from | this way))"
)
# Without this, what returns as a land would seem to return as a creature (Yedora, Grave Gardener).
_CHANGES_KIND = re.compile(r"(?:It's|It is|They are) ")
_POINTS_BACK = re.compile(
    r"\b(?:it|its|that(?! are|'s| is| has)|those|they|them|their(?! choice| owner)|this way"
    r"|do|don't|does|instead|otherwise"
    r"|the (?:chosen|rest|others?|copy|copies|tokens?|exiled|revealed|same))\b",
    re.IGNORECASE,
)
_NAMES_ANEW = re.compile(r"\b(?:target|create|search|each|top)\b", re.IGNORECASE)
# These read on any card, and name nothing that a pronoun could be taken for.
_PLAIN_COST, _PLAIN_TRIGGER = "{0}: ", "At the beginning of your upkeep, "
_SET_UP, _SLIGHT, _WEIGHTY = range(3)


class Abridgement(NamedTuple):
    """The rule of the part of an ability that reads, with the tokens that it summons."""

    rule: Rule
    summons: tuple[Entry, ...]


def abridge_ability(unread: Ability, line: RulesLine, owner: AbilityOwner) -> Abridgement | None:
    """Return the rule of what reads in an untranslated line, or None if its main effect does not.

    The effects are all read, and stand in an "untyped" `Manual`, since something is left out. A
    trigger or a cost that does not read is still the guessed one of `unread`.
    """
    if len(line.source) > _LONGEST_LINE:
        return None
    abridger = _Abridger(line, owner)
    opening, text = _split_opening(line.text)
    is_opening_read = not opening or abridger.can_read(f"{opening}draw a card.")
    if not is_opening_read:
        if _refers_back(text):
            return None
        opening = _PLAIN_COST if opening.endswith(": ") else _PLAIN_TRIGGER
    text = abridger.keep_sentences(opening, text)
    modes = abridger.keep_modes(opening + text)
    found = abridger.read(opening + text, modes) if text else None
    if not found or not _is_main_effect(found.rule, abridger.dropped, abridger.skipped):
        return None
    frame = found.rule if is_opening_read else unread.rule
    # A limit such as "only once each turn" may be in what was left out.
    uses = unread.rule.uses if unread.use or unread.rule.uses.times else frame.uses
    effects = (Manual(found.rule.effects),)
    return found._replace(rule=replace(frame, uses=uses, effects=effects, grants=found.rule.grants))


class _Abridger:
    """Tries shorter texts in place of a line's, and remembers the words that it leaves out."""

    def __init__(self, line: RulesLine, owner: AbilityOwner) -> None:
        self.line, self.owner = line, owner
        self.dropped: list[str] = []
        self.skipped: list[str] = []  # the sentences among those that came before any was kept

    def read(self, text: str, modes: tuple[RulesLine, ...] = ()) -> Abridgement | None:
        """Return the rule of the line with this text and these modes, or None if it is unread."""
        parsed = parse_line(self.line._replace(source=text, text=text, modes=modes))
        ability, state = word_ability(parsed[0], self.owner)
        if ability.status == "untranslated":
            return None
        return Abridgement(ability.rule, tuple(state.summons) if state else ())

    def can_read(self, text: str) -> bool:
        """Return whether the line reads with this text in place of its own."""
        return self.read(text) is not None

    def keep_sentences(self, opening: str, text: str) -> str:
        """Return the sentences that read after an opening, each whole or cut to its main clause."""
        kept = ""
        for sentence in map(str.strip, _SENTENCE.findall(text)):
            # Its pronoun may stand for something that was left out.
            forms = () if self.dropped and _refers_back(sentence) else _list_shorter(sentence)
            for form, cut in forms:
                if self.can_read(f"{opening}{kept}{form}"):
                    kept += f"{form} "
                    self.dropped += filter(None, [cut])
                    break
            else:
                self.dropped.append(sentence)
                if not kept:
                    self.skipped.append(sentence)
        return kept.strip()

    def keep_modes(self, text: str) -> tuple[RulesLine, ...]:
        """Return the line's modes that read after this text. Each is a main effect of its own."""
        return tuple(mode for mode in self.line.modes if self.read(text, (mode,)))


def _split_opening(text: str) -> tuple[str, str]:
    """Return an ability's cost or trigger, which may be empty, and the text after it."""
    found = _COST.match(text) or _TRIGGER.match(text)
    return (found[0], text[found.end() :]) if found else ("", text)


def _list_shorter(sentence: str) -> Iterator[tuple[str, str]]:
    """Yield a sentence, then each form of it without a condition or a rider, with the rider cut."""
    wholes = [sentence]
    condition = _CONDITION.match(sentence)
    if condition and not _refers_back(sentence[condition.end() :]):
        wholes.append(capital(sentence[condition.end() :]))
    for whole in wholes:
        yield whole, ""
    for whole in wholes:
        for rider in reversed(list(_RIDER.finditer(whole.partition('"')[0]))):
            yield f"{whole[: rider.start()]}.", whole[rider.end() :]


def _refers_back(text: str) -> bool:
    """Return whether text speaks of something earlier before it names anything of its own."""
    pronoun = _POINTS_BACK.search(text)
    if not pronoun:
        return False
    before = text[: pronoun.start()]
    return not (_NAMES_ANEW.search(before) or ("~" in before and pronoun[0] in ("it", "its")))


def _is_main_effect(kept: Rule, dropped: Sequence[str], skipped: Sequence[str]) -> bool:
    """Return whether a rule does more than set up, and no less than the dropped words seem to.

    It must do more than those that were `skipped` before it, since a card leads with its gist.
    """
    rules = (kept, *(granted for _, granted in kept.grants))
    effects = [effect for rule in rules for effect in rule.effects]
    found = walk_effects(effects, into_manual=True)
    is_guessed = any(isinstance(effect, Manual) and effect.cause == "unread" for effect in found)
    if is_guessed or any(map(_CHANGES_KIND.match, dropped)):
        return False
    weight = _weigh(effects)
    return any(weight) and weight >= _weigh_words(dropped) and weight > _weigh_words(skipped)


def _weigh_words(texts: Iterable[str]) -> tuple[int, int]:
    """Return how many weighty deeds, and how many slight ones, are guessed from some texts."""
    from mtg_dungeon.translate.meaning.guess import guess_rule  # slow to load, and seldom needed

    return _weigh(effect for text in texts for effect in guess_rule(text).effects)


def _weigh(effects: Iterable[Effect]) -> tuple[int, int]:
    """Return how many weighty deeds, and how many slight ones, are among some effects."""
    deeds = (e for e in walk_effects(effects, into_manual=True) if isinstance(e, Deed))
    weights = list(map(_weigh_deed, deeds))
    return weights.count(_WEIGHTY), weights.count(_SLIGHT)


def _weigh_deed(deed: Deed) -> int:
    """Return whether a deed is a price or a set-up, a slight gain, or enough to make an ability."""
    match deed:
        case Draw(cause="scry" | "spy" | "mill" | "discard") | Condition(state="unhealing"):
            return _SET_UP
        case Damage(target) if is_ours(target):
            return _SET_UP
        case Condition(target, state) if is_ours(target) and state not in HELPFUL_STATES:
            return _SET_UP
        case Draw() | Heal() | Gift():
            return _SLIGHT
    return _WEIGHTY
