"""Guesses the effect of one unparsed clause, given its verb and the words around it."""

import re
from dataclasses import replace
from typing import NamedTuple

from mtg_dungeon.model.effects import (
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

KEYWORD = (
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


def guess_damage(seen: SeenClause) -> Deed:
    """Return the damage of "deals 3 damage to..."."""
    victims = re.search(r"(?<!equal )\b(?:to|divided .*among) (.*)", seen.rest)
    words = victims[1] if victims else "any target"
    words = "that player" if words.startswith("them") else words
    return Damage(guess_target(words, "foe", seen.before), seen.guess_amount())


def guess_life_loss(seen: SeenClause) -> Deed:
    """Return the drain of "loses 2 life"."""
    return Damage(seen.guess_subject("foe"), seen.guess_amount(), cause="drain")


def guess_destruction(seen: SeenClause) -> Deed:
    """Return the heavy damage of "destroy"."""
    return Damage(seen.guess_object("foe"), Amount(), cause="destroy")


def guess_sacrifice(seen: SeenClause) -> Deed | None:
    """Return a sacrifice by foes or by its own side, or None for one of the card itself."""
    victim = seen.guess_object("ally")
    if seen.is_by_foe:
        target = replace(seen.guess_subject("foe"), kind=victim.kind)
    elif victim == SELF or re.match(r"it\b|th", seen.rest):
        return None
    else:
        target = replace(victim, side="ally")
    return Damage(target, Amount(), cause="sacrifice")


def guess_exile(seen: SeenClause) -> Deed | None:
    """Return what an exile does, which depends on what is exiled, whose it is and from where."""
    target = seen.guess_object("foe")
    is_ours = target.side in ("self", "ally")
    if "would die" in seen.sentence and not is_ours:
        return Condition(Target("foe"), "unhealing")
    if target.kind == "corpse":
        is_fuel = is_ours or re.search(r"\bcop(?:y|ies)\b|may cast", seen.after)
        return None if is_fuel else Condition(Target("foe", target.count), "unhealing")
    if target.kind == "card" or re.search("library|hand", seen.rest):
        if re.search(r"\byour (?:library|hand)", seen.before + seen.rest) and not seen.is_by_foe:
            return Draw(SELF, cause="impulse")
        return Condition(Target("foe"), "forgetful")
    if target.kind == "spell":
        return None if is_ours else Act(target, "negate")
    if is_ours:
        return Condition(target, "hidden") if re.search("[Rr]eturn", seen.after) else None
    return None if "token" in seen.before else Condition(target, "banished")


def guess_arrival(seen: SeenClause) -> Deed | None:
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


def guess_return_to_hand(seen: SeenClause) -> Deed:
    """Return a card regained from a graveyard or a library, an escape, or a foe flung back."""
    words = resolve_pronoun(seen.verb["what"], seen.before)
    target = guess_target(words, "foe")
    if target.kind == "corpse" or "graveyard" in words:
        corpse = Target("ally", filter=target.filter, kind="corpse")
        return Raise(SELF if target == SELF else corpse, to_hand=True)
    if target.kind == "card" or re.match("put.*your hand", seen.verb[0]):
        return Draw(SELF, filter=target.filter)
    if target.kind == "spell":
        return Act(target, "negate")
    return Act(target, "escape") if target.side in ("self", "ally") else Push(target)


def guess_burial(seen: SeenClause) -> Deed | None:
    """Return the banishment of a foe that is put into a library, or None for a mere card."""
    target = guess_target(seen.verb["what"], "foe", seen.before)
    is_named = re.search(
        "target|creature|permanent", resolve_pronoun(seen.verb["what"], seen.before)
    )
    if not is_named or target.kind in ("card", "corpse") or target.side in ("self", "ally"):
        return None
    return Act(target, "negate") if target.kind == "spell" else Condition(target, "banished")


def guess_token(seen: SeenClause) -> Deed | None:
    """Return the copy, the thing or the monster that is created, or None if a foe gets it."""
    if seen.guess_subject("ally").side == "foe":
        return None
    words, count = seen.rest.partition(" token")[0], seen.guess_amount()
    if copied := re.search(r"cop(?:y|ies) of (.*)", seen.rest):
        return Summon(count=count, cause="copy", of=guess_target(copied[1], "ally", seen.before))
    if (gift := _GIFT.search(words)) and "creature" not in words:
        return Gift(gift[0], count)
    if re.search("Aura|Role|Equipment", words):
        return Modify(Target("ally"), 1, 1, duration="fight")
    if "creature" in words or list_tribes(words):
        return Summon(" ".join(list_tribes(words)), count)
    # A token that is named and not described, as in "a Tarmogoyf token", is a copy of a card.
    name = re.fullmatch(r"\w+ (?:tapped )?([A-Z][\w' ]*)", words)
    return Summon(name[1], count) if name else None


def guess_boost(seen: SeenClause) -> Deed:
    """Return the change of "gets +2/+1"."""
    attack, armor = _read_boost(seen.verb)
    lean: Lean = "foe" if min(attack, armor) < 0 and attack + armor <= 0 else "ally"
    return Modify(seen.guess_subject(lean), attack, armor, duration=seen.duration)


def guess_counters(seen: SeenClause) -> Deed:
    """Return the change of +1/+1 or -1/-1 counters, put on something or entered with."""
    attack, armor = _read_boost(seen.verb)
    count = guess_number(seen.verb["n"])
    lean: Lean = "foe" if attack + armor < 0 else "ally"
    target = _guess_counted(seen, lean)
    return Modify(target, attack * count, armor * count, duration="fight", cause="counters")


def _read_boost(verb: re.Match[str]) -> tuple[int, int]:
    """Return the signed numbers in a verb's groups `power` and `toughness`."""
    power, toughness = (
        0 if text[1:] == "0" else guess_number(text[1:]) * (-1 if text[0] == "-" else 1)
        for text in (verb["power"], verb["toughness"])
    )
    return power, toughness


def guess_keywords(seen: SeenClause) -> Deed:
    """Return the keywords of "gains flying and haste"."""
    grants = tuple(dict.fromkeys(re.findall(KEYWORD, seen.rest)))
    return Modify(seen.guess_subject("ally"), grants=grants, duration=seen.duration)


def guess_new_body(seen: SeenClause) -> Deed:
    """Return what "becomes a 4/4 Elemental" does: it wakes a thing, shrinks a foe or grows."""
    power, toughness = guess_number(seen.verb["power"]), guess_number(seen.verb["toughness"])
    target = seen.guess_subject("foe" if power + toughness < 5 else "ally")
    if target.kind in ("land", "item", "magic"):
        return Summon(cause="animate", of=replace(target, side="ally"))
    if target.side in ("foe", "any"):
        return Condition(target, "transformed", shape=" ".join(list_tribes(seen.rest)[:1]))
    return Modify(target, power, toughness, duration=seen.duration, cause="base")


def guess_search(seen: SeenClause) -> Deed | None:
    """Return a search: for a land, for another card, or of a foe's library."""
    if seen.guess_subject("ally").side == "foe":
        return None  # a foe's consolation for what it has lost
    if re.search(r"(?:opponent|player|owner|controller)'s", seen.rest):
        return Condition(Target("foe"), "forgetful")
    if re.search(r"\bland|Plains|Island|Swamp|Mountain|Forest", seen.rest):
        return Heal(SELF, Amount(), "land")
    return Draw(SELF, cause="search", filter=list_traits(seen.rest, "card"))


def guess_casting(seen: SeenClause) -> Deed | None:
    """Return a leave to cast a card as a spell regained, a corpse raised or a card found."""
    words = f"{resolve_pronoun(seen.rest, seen.before)} {seen.rest}"
    if words.startswith("~"):
        return Raise(SELF) if "graveyard" in seen.rest else None
    if "had flash" in seen.sentence:
        return Modify(Target("ally", None), grants=("flash",), duration=seen.duration)
    if "graveyard" in words and not re.search("instant|sorcery", words):
        return Raise(Target("ally", filter=list_traits(words, "card"), kind="corpse"))
    if re.search(_SPELL_FOR_FREE, words):
        return Act(SELF, "recast")
    return Draw(SELF, cause="impulse")


def guess_theft(seen: SeenClause) -> Deed | None:
    """Return the charming of whatever changes hands, or None if the card gives itself away."""
    target = guess_target(seen.rest.removeprefix("~ and "), "foe", seen.before)
    if target == SELF or "the granter" in seen.rest:
        return None
    if target.kind == "spell":
        return Act(target, "redirect")
    state: State = "robbed" if target.kind == "item" else "charmed"
    return Condition(replace(target, side="foe"), state, seen.duration)


def guess_discount(seen: SeenClause) -> Deed | None:
    """Return a lower cost for other spells or abilities, or None for the card's own."""
    if seen.subject.startswith(("~", "this ability")) or "~" in seen.verb[0]:
        return None
    spells = Target("ally", None, filter=list_traits(seen.subject, "spell"), kind="spell")
    return Modify(spells, duration=seen.duration, cause="cheaper")


def guess_tax(seen: SeenClause) -> Deed | None:
    """Return a higher cost as a silencing of foes, or None if it is a cost of the card's own."""
    is_own = re.match(r"~|it\b|th(?:is|at)", seen.subject) or "you cast" in seen.subject
    return None if is_own else Condition(Target("foe", None), "silenced", seen.duration)


def guess_other_counters(seen: SeenClause) -> Deed:
    """Return what counters of any other kind stand for: keywords, growth, or a mark on a foe."""
    if grants := tuple(re.findall(KEYWORD, seen.verb[0] + seen.rest)):
        return Modify(_guess_counted(seen, "ally"), grants=grants, duration="fight")
    is_named = not re.search(r"kind|those|same|additional", seen.verb[0] + seen.rest)
    target = _guess_counted(seen, "foe" if is_named else "ally")
    if target.side in ("self", "ally"):
        return Modify(target, duration="fight", cause="counters")
    if target.kind == "land":
        return Condition(replace(target, kind="creature"), "slowed")
    return Condition(target, "restrained" if "stun" in seen.verb[0] else "marked")


def _guess_counted(seen: SeenClause, lean: Lean) -> Target:
    """Return what the counters of a clause are put on."""
    if seen.verb[0].startswith("enter"):
        return seen.guess_subject(lean)
    words = re.split(r"\b(?:on|among) ", seen.rest, maxsplit=1)[-1]
    return guess_target(words, lean, seen.before)


def guess_revealing(seen: SeenClause) -> Deed:
    """Return a look at the top of a library, which dazes a foe whose cards are then lost."""
    if seen.is_by_foe and "their graveyard" in seen.after:
        return Condition(seen.guess_subject("foe"), "dazed")
    return Draw(SELF, cause="scry")


def guess_extra_turn(seen: SeenClause) -> Deed | None:
    """Return an extra turn or combat as an attack, or None if it is a foe's."""
    return None if "opponent" in seen.subject else Act(SELF, "attack")


def guess_granted_rising(seen: SeenClause) -> Deed:
    """Return the raising of whatever has a keyword such as unearth."""
    if seen.subject == "~":
        return Raise(SELF)
    return Raise(Target("ally", filter=list_traits(seen.subject, "card"), kind="corpse"))


def guess_healing(seen: SeenClause) -> Deed:
    """Return the healing of "gain 3 life"."""
    return Heal(seen.guess_subject("ally"), seen.guess_amount())


def guess_untapping(seen: SeenClause) -> Deed:
    """Return an untapping as mana if it is of lands, and otherwise as an attack."""
    target = seen.guess_object("ally")
    return Heal(SELF, Amount(), "mana") if target.kind == "land" else Act(target, "attack")
