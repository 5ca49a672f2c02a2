"""The effect that each verb of an unparsed clause stands for: a table of patterns, `VERBS`."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from mtg_dungeon.model.effects import (
    HELPFUL_STATES,
    SELF,
    Act,
    Amount,
    Condition,
    Damage,
    Deed,
    Draw,
    Duration,
    Gift,
    Heal,
    Modify,
    Push,
    Raise,
    State,
    Summon,
    Target,
)
from mtg_dungeon.translate.meaning.guess_nouns import (
    Lean,
    guess_amount,
    guess_number,
    guess_target,
    list_traits,
    list_tribes,
    resolve_pronoun,
)

_KEYWORD = (
    r"flying|haste|(?:first|double) strike|deathtouch|lifelink|trample|menace|reach|vigilance"
    r"|hexproof|indestructible|protection|flash\b|shroud|ward\b|fear|intimidate|prowess"
)
_GIFT = re.compile(r"Treasure|Food|Clue|Blood|Map|Gold|Junk|Powerstone|Lander|Mutagen")
_SPELL_FOR_FREE = "without paying|the cop(?:y|ies)|instant|sorcery"


class SeenClause(NamedTuple):
    """A clause in which a verb has been found, with the words around that verb."""

    subject: str  # "you" for an order
    verb: re.Match[str]
    rest: str  # what follows the verb
    sentence: str
    before: str  # all of the ability that comes before the verb
    after: str  # and all that comes after it
    duration: Duration

    def guess_subject(self, lean: Lean) -> Target:
        """Return who does what the verb says."""
        earlier = self.before.rpartition(self.subject)[0]
        return guess_target(self.subject, lean, earlier)

    def guess_object(self, lean: Lean) -> Target:
        """Return to whom it is done."""
        return guess_target(self.rest, lean, self.before)

    def guess_amount(self) -> Amount:
        """Return the quantity in the verb's group `n`, or else in the words after the verb."""
        words = self.verb.groupdict().get("n", " ".join(self.rest.split()[:3]))
        return guess_amount(words or "", self.sentence)

    @property
    def is_by_foe(self) -> bool:
        """Whether an opponent does it, alone or as one of all the players."""
        return self.guess_subject("foe").side in ("foe", "any")


Guesser = Callable[[SeenClause], Deed | None]


def _put_subject_in(state: State) -> Guesser:
    """Return a guesser that puts a clause's subject in a state."""
    lean: Lean = "ally" if state in HELPFUL_STATES else "foe"
    return lambda seen: Condition(seen.guess_subject(lean), state, seen.duration)


def _put_object_in(state: State) -> Guesser:
    """Return a guesser that puts a clause's object in a state."""
    lean: Lean = "ally" if state in HELPFUL_STATES else "foe"
    return lambda seen: Condition(seen.guess_object(lean), state, seen.duration)


def _always(deed: Deed | None) -> Guesser:
    """Return a guesser that gives the same effect, or none, whatever else the clause says."""
    return lambda _: deed


def _guess_draw(cause: Any, foe_state: State | None = None) -> Guesser:
    """Return a guesser of cards that its own side handles, or of a state if a foe must do so."""

    def guess(seen: SeenClause) -> Deed:
        """Return the draw, or the foe's state."""
        if foe_state and seen.is_by_foe:
            return Condition(seen.guess_subject("foe"), foe_state)
        is_theirs = seen.guess_subject("ally").side == "foe"
        return Draw(Target("foe") if is_theirs else SELF, seen.guess_amount(), cause)

    return guess


def _guess_damage(seen: SeenClause) -> Deed:
    """Return the damage of "deals 3 damage to..."."""
    victims = re.split(r"\b(?:to|among) (?!its |the (?:num|tot|am)|that \w+'s [pmt])", seen.rest)
    words = re.split(r"(?<!up )\bto (?!its |the (?:num|tot|am))", seen.rest)[-1]
    words = victims[-1] if "among" in seen.rest else words if victims[1:] else "any target"
    words = "that player" if words.startswith("them") else words
    return Damage(guess_target(words, "foe", seen.before), seen.guess_amount())


def _guess_life_loss(seen: SeenClause) -> Deed:
    """Return the drain of "loses 2 life"."""
    return Damage(seen.guess_subject("foe"), seen.guess_amount(), cause="drain")


def _guess_destruction(seen: SeenClause) -> Deed:
    """Return the heavy damage of "destroy"."""
    return Damage(seen.guess_object("foe"), Amount(), cause="destroy")


def _guess_sacrifice(seen: SeenClause) -> Deed | None:
    """Return a sacrifice by foes or by its own side, or None for one of the card itself."""
    victim = seen.guess_object("ally")
    if seen.is_by_foe:
        target = replace(seen.guess_subject("foe"), kind=victim.kind)
    elif victim == SELF or re.match(r"it\b|th", seen.rest):
        return None
    else:
        target = replace(victim, side="ally")
    return Damage(target, Amount(), cause="sacrifice")


def _guess_exile(seen: SeenClause) -> Deed | None:
    """Return what an exile does, which depends on what is exiled, whose it is and from where."""
    target = seen.guess_object("foe")
    is_ours = target.side in ("self", "ally")
    if target.kind == "corpse":
        return None if is_ours else Condition(Target("foe", target.count), "unhealing")
    if target.kind == "card" or re.search("library|hand", seen.rest):
        if re.search(r"\byour (?:library|hand)", seen.before + seen.rest) and not seen.is_by_foe:
            return Draw(SELF, cause="impulse")
        return Condition(Target("foe"), "forgetful")
    if target.kind == "spell":
        return None if is_ours else Act(target, "negate")
    if is_ours:
        return Condition(target, "hidden") if re.search("[Rr]eturn", seen.after) else None
    return None if "token" in seen.before else Condition(target, "banished")


def _guess_arrival(seen: SeenClause) -> Deed | None:
    """Return what is put onto the battlefield: a land, a corpse, or a card from elsewhere."""
    words = resolve_pronoun(seen.verb["what"], seen.before)
    traits = list_traits(words, "card")
    if "Land" in traits and "Creature" not in traits:
        return Heal(SELF, Amount(), "land")
    if words.startswith("~"):
        return None if re.search(r"[Ee]xile (?:~|it)", seen.before) else Raise(SELF)
    if re.search(r"graveyard|\bdie[sd]\b|\bmill", seen.before + seen.verb[0]):
        return Raise(Target("ally", filter=traits, kind="corpse"))
    if seen.verb[0].startswith("return"):
        return None  # the exile before it has already said all that happens
    return Summon(cause="arrival", of=Target("ally", filter=traits, kind="card"))


def _guess_return_to_hand(seen: SeenClause) -> Deed:
    """Return a card regained from a graveyard or a library, an escape, or a foe flung back."""
    words = resolve_pronoun(seen.verb["what"], seen.before)
    target = guess_target(words, "foe")
    if target.kind == "corpse" or "graveyard" in words:
        corpse = Target("ally", filter=target.filter, kind="corpse")
        return Raise(SELF if target == SELF else corpse, to_hand=True)
    if target.kind == "card" or "your hand" in seen.verb[0]:
        return Draw(SELF, filter=target.filter)
    if target.kind == "spell":
        return Act(target, "negate")
    return Act(target, "escape") if target.side in ("self", "ally") else Push(target)


def _guess_burial(seen: SeenClause) -> Deed | None:
    """Return the banishment of a foe that is put into a library, or None for a mere card."""
    target = guess_target(seen.verb["what"], "foe", seen.before)
    is_named = re.search(
        "target|creature|permanent", resolve_pronoun(seen.verb["what"], seen.before)
    )
    if not is_named or target.kind in ("card", "corpse") or target.side in ("self", "ally"):
        return None
    return Act(target, "negate") if target.kind == "spell" else Condition(target, "banished")


def _guess_token(seen: SeenClause) -> Deed | None:
    """Return the copy, the thing or the monster that is created, or None if a foe gets it."""
    if seen.guess_subject("ally").side == "foe":
        return None
    words, count = seen.rest.partition(" token")[0], seen.guess_amount()
    if copied := re.search(r"cop(?:y|ies) of (.*)", seen.rest):
        return Summon(count=count, cause="copy", of=guess_target(copied[1], "ally", seen.before))
    if (gift := _GIFT.search(words)) and "creature" not in words:
        return Gift(gift[0], count)
    tribes = list_tribes(words)
    return Summon(" ".join(tribes), count) if tribes or "creature" in words else None


def _guess_boost(seen: SeenClause) -> Deed:
    """Return the change of "gets +2/+1"."""
    attack, armor = _read_boost(seen.verb)
    lean: Lean = "foe" if attack <= 0 and attack + armor < 0 else "ally"
    return Modify(seen.guess_subject(lean), attack, armor, duration=seen.duration)


def _guess_counters(seen: SeenClause) -> Deed:
    """Return the change of +1/+1 or -1/-1 counters, put on something or entered with."""
    attack, armor = _read_boost(seen.verb)
    count = guess_number(seen.verb["n"])
    lean: Lean = "foe" if attack + armor < 0 else "ally"
    if seen.verb[0].startswith("enter"):
        target = seen.guess_subject(lean)
    else:
        target = guess_target(
            re.split(r"\b(?:on|among) ", seen.rest, maxsplit=1)[-1], lean, seen.before
        )
    return Modify(target, attack * count, armor * count, duration="fight", cause="counters")


def _read_boost(verb: re.Match[str]) -> tuple[int, int]:
    """Return the signed numbers in a verb's groups `power` and `toughness`."""
    power, toughness = (
        0 if text[1:] == "0" else guess_number(text[1:]) * (-1 if text[0] == "-" else 1)
        for text in (verb["power"], verb["toughness"])
    )
    return power, toughness


def _guess_keywords(seen: SeenClause) -> Deed:
    """Return the keywords of "gains flying and haste"."""
    grants = tuple(dict.fromkeys(re.findall(_KEYWORD, seen.rest)))
    return Modify(seen.guess_subject("ally"), grants=grants, duration=seen.duration)


def _guess_new_body(seen: SeenClause) -> Deed:
    """Return what "becomes a 4/4 Elemental" does: it wakes a thing, shrinks a foe or grows."""
    power, toughness = guess_number(seen.verb["power"]), guess_number(seen.verb["toughness"])
    target = seen.guess_subject("foe" if power + toughness < 5 else "ally")
    if target.kind in ("land", "item", "magic"):
        return Summon(cause="animate", of=replace(target, side="ally"))
    if target.side in ("foe", "any"):
        return Condition(target, "transformed", shape=" ".join(list_tribes(seen.rest)[:1]))
    return Modify(target, power, toughness, duration=seen.duration, cause="base")


def _guess_search(seen: SeenClause) -> Deed:
    """Return a search: for a land, for another card, or of a foe's library."""
    if re.search(r"(?:opponent|player|owner|controller)'s", seen.rest):
        return Condition(Target("foe"), "forgetful")
    if re.search(r"\bland|Plains|Island|Swamp|Mountain|Forest", seen.rest):
        return Heal(SELF, Amount(), "land")
    return Draw(SELF, cause="search", filter=list_traits(seen.rest, "card"))


def _guess_casting(seen: SeenClause) -> Deed | None:
    """Return a leave to cast a card as a spell regained, a corpse raised or a card found."""
    words = f"{resolve_pronoun(seen.rest, seen.before)} {seen.rest}"
    if words.startswith("~"):
        return Raise(SELF) if "graveyard" in seen.rest else None
    if "graveyard" in words and not re.search("instant|sorcery", words):
        return Raise(Target("ally", filter=list_traits(words, "card"), kind="corpse"))
    if re.search(_SPELL_FOR_FREE, words):
        return Act(SELF, "recast")
    return Draw(SELF, cause="impulse")


def _guess_theft(seen: SeenClause) -> Deed | None:
    """Return the charming of whatever changes hands, or None if the card gives itself away."""
    target = seen.guess_object("foe")
    if target == SELF:
        return None
    if target.kind == "spell":
        return Act(target, "redirect")
    state: State = "robbed" if target.kind == "item" else "charmed"
    return Condition(replace(target, side="foe"), state, seen.duration)


def _guess_discount(seen: SeenClause) -> Deed | None:
    """Return a lower cost for other spells or abilities, or None for the card's own."""
    if seen.subject.startswith("~"):
        return None
    spells = Target("ally", None, filter=list_traits(seen.subject, "spell"), kind="spell")
    return Modify(spells, duration=seen.duration, cause="cheaper")


def _guess_healing(seen: SeenClause) -> Deed:
    """Return the healing of "gain 3 life"."""
    return Heal(seen.guess_subject("ally"), seen.guess_amount())


def _guess_untapping(seen: SeenClause) -> Deed:
    """Return an untapping as mana if it is of lands, and otherwise as an attack."""
    target = seen.guess_object("ally")
    return Heal(SELF, Amount(), "mana") if target.kind == "land" else Act(target, "attack")


_FOE, _FOES, _ALLY = Target("foe"), Target("foe", None), Target("ally")
_BOOST = r"(?P<power>[+-]\w+)/(?P<toughness>[+-]\w+)"
_BODY = r"(?P<power>[\dX]+)/(?P<toughness>[\dX]+)"
_HOW_MANY = r"(?P<n>(?:\S+ ){0,5}?)"
_WHAT = r"(?P<what>.+?)"
_DOUBLES = _always(Modify(SELF, duration="fight", cause="double"))
_NEGATES = _always(Act(Target("foe", kind="spell"), "negate"))
_REDIRECTS, _SPIES = _always(Act(SELF, "redirect")), _always(Draw(_FOE, cause="spy"))
_GROWS = _always(Modify(SELF, 1, 1, duration="fight", cause="counters"))

# A clause has the effect of the row whose pattern comes first in it; on a tie, of the higher row.
_ROWS: tuple[tuple[str, Guesser], ...] = (
    # Harm
    (r"deals? (?:double|twice|triple|that much damage plus)", _DOUBLES),
    (r"(?:deals?|assigns?) no\b", _put_subject_in("weakened")),
    (r"deals? (?P<n>(?:\S+ ){0,3}?)damage", _guess_damage),
    (r"loses? (?P<n>(?:\S+ ){0,3}?)life", _guess_life_loss),
    (r"(?:exchanges? life|life totals? becomes?)", _always(Damage(_FOE, Amount(3), cause="drain"))),
    (r"loses? the game", lambda s: Damage(s.guess_subject("foe"), Amount(), cause="destroy")),
    (r"destroys?", _guess_destruction),
    (r"sacrifices?", _guess_sacrifice),
    (r"fights?", _always(Damage(_FOE, Amount(), cause="fight"))),
    (r"exiles?(?= )", _guess_exile),
    (r"discards?", _guess_draw("discard", "disarmed")),
    (r"mills?", _guess_draw("mill", "dazed")),
    (r"counters? (?=target|that|it\b|all|the|up to)", _NEGATES),
    # Hindrance
    (r"(?:gains?|exchanges?) control of|control(?= enchanted| target| that)", _guess_theft),
    (r"(?:taps?|detain)(?= (?!or untap))", _put_object_in("restrained")),
    (r"(?:tap or untap|stun counters? on)", _put_object_in("restrained")),
    (r"(?:do(?:es)?n't|can't) untap|can't attack or block", _put_subject_in("restrained")),
    (r"goads?", _put_object_in("goaded")),
    (r"(?:is|are) goaded|attacks? .*if able|must attack", _put_subject_in("goaded")),
    (r"blocks? .*(?:if able|do so)|must be blocked", _always(Condition(_FOE, "taunted"))),
    (r"can't block", _put_subject_in("frightened")),
    (r"can't attack", _put_subject_in("pacified")),
    (r"can't (?:gain life|be regenerated)", _put_subject_in("unhealing")),
    (r"can't be (?:cast|activated|played)|costs? .*\bmore", _always(Condition(_FOES, "silenced"))),
    (r"can't (?:cast|activate|play|search|draw)", _put_subject_in("silenced")),
    (rf"loses? (?:all|{_KEYWORD})", _put_subject_in("silenced")),
    (r"skips?|enters? tapped", _put_subject_in("slowed")),
    (r"gets? \S+ (?:poison|rad) counter", _put_subject_in("poisoned")),
    (r"(?:remove|turn) (?=.*(?:from combat|face down))", _put_object_in("pacified")),
    # Moving between zones
    (r"search(?:es)?|seeks?|conjures?|drafts?", _guess_search),
    (rf"(?:return|put)s? {_WHAT} (?:on)?to the battlefield", _guess_arrival),
    (rf"(?:return|put)s? {_WHAT} (?:in)?to [\w' ]*hands?", _guess_return_to_hand),
    (rf"(?:put|shuffle)s? {_WHAT} (?:on|into) [\w' ]*librar", _guess_burial),
    (r"draws?(?! step)", _guess_draw("draw")),
    (r"(?:scry|surveil|explores?|connives?)", _guess_draw("scry")),
    (r"looks? at (?=.*(?:opponent|player)'s)|reveals? their hand", _SPIES),
    (r"(?:looks? at|reveals?) (?=.*\btop\b)", _always(Draw(SELF, cause="scry"))),
    (r"(?:discover|cascade)", _always(Draw(SELF, cause="impulse"))),
    # Summoning
    (r"creates?", _guess_token),
    (r"amass", _always(Summon("Army"))),
    (r"(?:manifests?|cloaks?|populate|incubate)", _always(Summon())),
    (r"assembles?", _always(Summon(cause="animate", of=Target("ally", kind="item")))),
    (r"investigates?", _always(Gift("Clue"))),
    (r"gets? (?:\S+ )?\{E", _always(Gift("energy"))),
    (r"gets? an experience", _always(Gift("experience"))),
    # Growth
    (rf"gets? (?:an additional |twice )?{_BOOST}", _guess_boost),
    (rf"(?:puts?|distributes?|enters? with) {_HOW_MANY}{_BOOST} counters?", _guess_counters),
    (r"(?:becomes?|enters? as|is|are) (?:a copy|copies)", _always(Act(SELF, "mimic"))),
    (r"(?:ha(?:s|ve)|gains?) (?:all|each|the) [\w ]*abilit", _always(Act(SELF, "mimic"))),
    (rf"(?:becomes?|is|are|'s|'re|ha(?:s|ve) base)\b[\w ]*? {_BODY}", _guess_new_body),
    (rf"(?:gains?|ha(?:s|ve)) (?=[\w ,]*?(?:{_KEYWORD}))", _guess_keywords),
    (r"(?:doubles?|proliferate)", _DOUBLES),
    (r"(?:power|toughness) (?:is|are|becomes?)|monstrosity|adapt|bolster", _GROWS),
    (r"attach(?:es)?", _always(Modify(_ALLY, cause="attach"))),
    (r"costs? .*\bless\b", _guess_discount),
    # Help
    (r"gains? (?P<n>(?:\S+ ){0,3}?)life", _guess_healing),
    (r"adds? (?=.*(?:\{|mana))", _always(Heal(SELF, Amount(), "mana"))),
    (r"play (?=[\w ]*\blands?\b(?! and))", _always(Heal(SELF, Amount(), "land"))),
    (r"(?:prevents?|regenerate|can't lose)", _always(Condition(SELF, "shielded"))),
    (r"can't be (?:the target|attacked|destroyed|sacrificed)", _put_subject_in("shielded")),
    (r"can't be blocked|(?:gains?|ha(?:s|ve)) [\w ]*walk", _put_subject_in("elusive")),
    (r"phases? out", _put_subject_in("hidden")),
    # Acts
    (r"untaps?(?! step)", _guess_untapping),
    (r"(?:extra turn|additional combat)", _always(Act(SELF, "attack"))),
    (r"cop(?:y|ies)(?= (?!of))|triggers? an additional", _always(Act(SELF, "recast"))),
    (r"(?<=may )(?:cast|play)|^cast", _guess_casting),
    (r"change (?:the|a|any) target|is dealt to .*instead|new targets for target", _REDIRECTS),
    (r"(?:transform|convert|meld|turn .*face up)", _always(Act(SELF, "transform"))),
    (r"(?:becomes? the monarch|takes? the initiative)", _always(Act(SELF, "crown"))),
)  # fmt: skip
VERBS = tuple((re.compile(rf"\b(?:{pattern})(?:\b|(?<= ))"), guess) for pattern, guess in _ROWS)
