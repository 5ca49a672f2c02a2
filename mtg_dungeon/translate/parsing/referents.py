"""Settling what `it`, `that creature` and `they` stand for, in the card's own order."""

from typing import Any

from mtg_dungeon.translate.parsing import focus, outcomes, recall
from mtg_dungeon.translate.parsing.antecedents import (
    is_land,
    is_player,
    nouns_of,
    once_more,
    stays_one,
)
from mtg_dungeon.translate.parsing.memory import (
    BEARER_KEY,
    FIXED_KEYS,
    KEYS_A_MODE,
    SELF_KEY,
    Memory,
)
from mtg_dungeon.translate.parsing.tree import (
    DESCRIBED,
    DOUBLE,
    SELF,
    SET_ASIDE,
    USER,
    Amount,
    Clause,
    Kept,
    NounPhrase,
    PhraseMatch,
    Unreadable,
    VerbPhrase,
)
from mtg_dungeon.translate.phrasebook.sentences import BARE_FRAMES

__all__ = ["BEARER_KEY", "KEYS_A_MODE", "SELF_KEY", "Referents", "is_player", "nouns_of"]

_THAT_CREATURE = NounPhrase("that", (("creature",),))
_GIVES_UP = frozenset({"sacrifices", "puts", "shuffles", "exiles", "returns"})


def _turned_on_its_own(event: PhraseMatch, who: NounPhrase) -> PhraseMatch:
    """A creature stands for its owner, but "hits its owner" is not hitting itself."""
    what = event.roles.get("what")
    if isinstance(what, NounPhrase) and what.ref == "controller" and what.key == who.key:
        return event._replace(roles={**event.roles, "what": NounPhrase("own side", (("player",),))})
    return event


def _decides(condition: PhraseMatch, last: NounPhrase) -> bool:
    if last.det == DOUBLE:
        return "instead" in condition.phrase.pattern
    return last.ref == "risen" and not last.again and "then" not in condition.roles


def _is_loop(reading: PhraseMatch) -> bool:
    return reading.verb == "for" or ", for each <what" in reading.phrase.pattern


def _handles_a_card(reading: PhraseMatch) -> bool:
    verb = reading.verb.removesuffix("s")
    pattern = reading.phrase.pattern
    is_moved = verb == "put" and "hand" in pattern
    is_moved |= verb in ("put", "return") and "graveyard" in pattern and "field" not in pattern
    return reading.sort == "act" and (is_moved or verb in ("cast", "play", "copy"))


class Referents:
    """Gives each thing a key, and replaces each pronoun with the thing that it repeats."""

    def __init__(self, memory: Memory | None = None) -> None:
        self._memory = memory or Memory()
        self._dealer = 0  # the last key given when the card itself last dealt damage
        self._you = ""

    def branch(self) -> "Referents":
        """For one mode, which can refer to what leads up to it but not to another mode."""
        return Referents(self._memory.branch())

    def bind(self, node: Any) -> Any:
        match node:
            case PhraseMatch():
                return self._reading(node)
            case NounPhrase():
                return self._thing(node)
            case Clause():
                return self._clause(node)
            case Amount(PhraseMatch() as measure):
                return node._replace(value=self._reading(measure))
            case Kept(pieces, printed):
                return Kept(tuple(map(self.bind, pieces)), printed)
            case tuple() if type(node) is tuple:
                return tuple(map(self.bind, node))
        return node

    def _clause(self, clause: Clause) -> Clause:
        deals = clause.steps[0].effect.phrase.tag == "damage"
        if deals and clause.who.ref == "it" and self._dealer and not self._has_new_it():
            clause = clause._replace(who=SELF)  # "If it was kicked, it deals 5 damage instead"
        who = self._thing(self._narrowed_subject(clause))
        chooser = (
            who if clause.chooser == clause.who else clause.chooser and self.bind(clause.chooser)
        )
        if who.ref == "controller" and clause.steps[0].effect.verb in _GIVES_UP:
            self._memory.its.append(who.parts[0])  # "that creature's controller sacrifices it"
        steps = []
        for effect, joiner, modifiers in clause.steps:
            self._memory.subject = who
            if effect.phrase.tag == "summons" and modifiers and modifiers[0].verb == "for":
                modifiers = self.bind(modifiers)  # "for each mark on it" is never the new token
                self._memory.subject = who
                steps.append(VerbPhrase(self._reading(effect), joiner, modifiers))
            else:
                steps.append(
                    VerbPhrase(self._reading(effect), joiner, modifiers and self.bind(modifiers))
                )
        self._memory.subject = None
        self._dealer = self._memory.last_key if deals and who.ref == "self" else self._dealer
        return Clause(who, tuple(steps), chooser)

    def _narrowed_subject(self, clause: Clause) -> NounPhrase:
        """What is done shows whether "they" are players, and who "you" are."""
        who, effect = clause.who, clause.steps[0].effect
        if who.ref == "they" and effect.sort == "state":
            return who._replace(det="bodies")
        if who.ref == "they":
            last = next(
                (nouns_of(thing) for thing in reversed(self._memory.seen) if thing.plural), ()
            )
            return who._replace(det="players") if clause.chooser == who or "card" in last else who
        if who.ref == "controller" and who.parts[0] == SELF:  # said only where it is not "you"
            self._you = USER if effect.verb == "loses" else ""
            if effect.verb == "draws" and self._memory.happened("draws"):
                return NounPhrase(words=(("opponent",),), det="a")
        return who._replace(det=self._you) if who.ref == "you" and who.det != self._you else who

    def _has_new_it(self) -> bool:
        return any(thing.key > self._dealer for thing in self._memory.its[-1:])

    def _reading(self, reading: PhraseMatch) -> PhraseMatch:
        memory = self._memory
        if not reading.roles and not reading.phrase.tag and reading.sort != "act":
            if reading.sort == "event":
                outcomes.note_use(memory, reading)
            return reading
        if reading.phrase.pattern in BARE_FRAMES and reading.verb not in ("if", "otherwise"):
            return self._bare_frame(reading)
        if reading.verb == "if" and memory.seen and _decides(reading, memory.seen[-1]):
            return self._before_it_comes(reading)
        focus.recall_spell(memory, reading)
        its, subject, known = list(memory.its), memory.subject, len(memory.seen)
        focus.narrow(memory, reading)
        roles = {role: self._role(reading, role, value) for role, value in reading.roles.items()}
        focus.pass_over(memory, reading, known)
        focus.refocus(memory, reading, roles, its)
        memory.subject = subject
        if reading.sort == "trigger" and "who" in roles and "event" in roles:
            memory.record(roles["event"].verb, roles["who"])
            roles["event"] = _turned_on_its_own(roles["event"], roles["who"])
        outcomes.note_deed(memory, reading, roles)
        outcomes.note_outcome(memory, reading, roles)
        return PhraseMatch(reading.sort, reading.phrase, roles, reading.verb)

    def _bare_frame(self, reading: PhraseMatch) -> PhraseMatch:
        """Nearly half of all readings only hold another, and need little of the above."""
        memory, subject = self._memory, self._memory.subject
        focus.narrow(memory, reading)
        ((role, inner),) = reading.roles.items()
        roles = {role: self.bind(inner)}
        memory.subject = subject
        return PhraseMatch(reading.sort, reading.phrase, roles, reading.verb)

    def _role(self, reading: PhraseMatch, role: str, value: Any) -> Any:
        bound = self.bind(self._narrowed_role(reading, role, value))
        if role == "what" and bound.ref == "exiled" and _handles_a_card(reading):
            bound = bound._replace(det=SET_ASIDE)
        if role == "what" and bound.again and _is_loop(reading):
            if bound.ref == "and":
                raise Unreadable("each of unlike things")
            self._memory.record("each", bound)
        focus.shift_subject(self._memory, reading, role, bound)
        return bound

    def _narrowed_role(self, reading: PhraseMatch, role: str, value: Any) -> Any:
        """What is done to "it" shows what sort of thing it is."""
        if role == "what" and recall.takes_a_card(self._memory, reading):
            recall.recall_card(self._memory, value)
        elif role == "what" and reading.phrase.tag == "marks":
            if value.ref == "it" or value == _THAT_CREATURE:
                return value._replace(det="bodies")
        elif reading.sort == "measure" and value == _THAT_CREATURE:
            return value._replace(det="died")  # if one did, since a target would be "it"
        return value

    def _before_it_comes(self, reading: PhraseMatch) -> PhraseMatch:
        """An "if" that decides whether something comes into the fight cannot be about it."""
        coming = self._memory.seen.pop()
        self._memory.its = [thing for thing in self._memory.its if thing.key != coming.key]
        bound = self._reading(reading)
        if coming.ref == "risen":  # a double is replaced, and so never comes
            self._memory.remember(coming)
        return bound

    def _thing(self, thing: NounPhrase) -> NounPhrase:
        if thing.ref == "quality":
            return thing
        if thing.ref in ("it", "itself", "they", "that"):
            return self._pronoun(thing)
        if thing.ref == "controller":
            return self._controller(thing)
        memory, subject = self._memory, self._memory.subject
        parts = thing.parts and tuple(map(self._thing, thing.parts))
        memory.subject = subject
        if thing.ref in ("some", "rest"):
            group = recall.group_of(memory, thing)
            taken = [t for t in memory.seen if t.zone == "among" or t.ref == "some"]
            if thing.ref == "rest" and taken and all(map(is_land, taken)):  # the reserve has none
                return once_more(group, group.plural)
            thing = thing._replace(words=group.words, side=group.side, zone=group.zone)
        if thing.words == (("card",),) and (exiled := recall.exiled_creatures(memory, thing)):
            return memory.remember(once_more(exiled, several=True))
        if thing.side == "theirs":
            parts = (recall.last_player(memory),)
        key = FIXED_KEYS.get(thing.ref) or memory.new_key()
        qualifiers = thing.qualifiers and tuple(map(self._reading, thing.qualifiers))
        thing = thing._replace(parts=parts, key=key, qualifiers=qualifiers)
        return thing if thing.det == DESCRIBED else memory.remember(thing)

    def _pronoun(self, pronoun: NounPhrase) -> NounPhrase:
        memory = self._memory
        earlier = recall.meaning_of(memory, pronoun)
        if not earlier.key:
            return memory.remember(earlier._replace(key=memory.new_key()))
        is_one = stays_one(earlier, pronoun)
        # After "for each of them" or "choose one", "that card" is one of the group.
        is_member = pronoun.ref == "that" and not pronoun.plural and pronoun.words != (("token",),)
        is_member &= bool(earlier.det or earlier.number)
        several = (earlier.plural and not is_member) or (pronoun.plural and not is_one)
        several &= pronoun.plural or not memory.was(earlier, "each")
        if memory.subject and memory.subject.key == earlier.key:  # "its owner puts it"
            return memory.remember(earlier._replace(again=True, plural=several))
        return memory.remember(once_more(earlier, several))

    def _controller(self, thing: NounPhrase) -> NounPhrase:
        memory = self._memory
        its, subject = list(memory.its), memory.subject
        if thing.parts[0][:3] == _THAT_CREATURE[:3]:
            thing = thing._replace(parts=(thing.parts[0]._replace(det="owned"),))
        elif subject and subject.ref != "self" and not is_player(subject):
            # In "that creature deals damage to its controller", "it" is the subject.
            memory.subject = None
        parts = tuple(map(self._thing, thing.parts))
        memory.its, memory.subject = its or memory.its, subject
        return memory.remember(thing._replace(parts=parts, key=parts[0].key))
