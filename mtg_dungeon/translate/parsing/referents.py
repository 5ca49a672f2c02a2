"""Resolves what `it`, `that creature` and `they` stand for, in the card's own order."""

from typing import Any

from mtg_dungeon.translate.parsing import focus, outcomes, recall
from mtg_dungeon.translate.parsing.antecedents import (
    as_repeat_mention,
    is_land,
    is_player,
    is_still_singular,
    nouns_of,
)
from mtg_dungeon.translate.parsing.memory import (
    FIXED_KEYS,
    MentionMemory,
)
from mtg_dungeon.translate.parsing.tree import (
    DESCRIBED,
    DOUBLE,
    SELF,
    SET_ASIDE,
    USER,
    AmountPhrase,
    Clause,
    LiteralFallback,
    NounPhrase,
    PhraseMatch,
    UnreadableText,
    VerbPhrase,
)

_THAT_CREATURE = NounPhrase("that", (("creature",),))
_GIVES_UP = frozenset({"sacrifices", "puts", "shuffles", "exiles", "returns"})


def _mark_own_side(event: PhraseMatch, who: NounPhrase) -> PhraseMatch:
    """Return an event with its object as "own side", if that is the controller of `who`.

    A creature stands for its owner at the table, but "hits its owner" is not hitting itself.
    """
    what = event.roles.get("what")
    if isinstance(what, NounPhrase) and what.ref == "controller" and what.key == who.key:
        return event._replace(roles={**event.roles, "what": NounPhrase("own side", (("player",),))})
    return event


def _is_deciding_arrival(condition: PhraseMatch, last: NounPhrase) -> bool:
    """Return whether an "if" decides if `last`, a copy or a raised creature, arrives at all."""
    if last.det == DOUBLE:
        return "instead" in condition.phrase.pattern
    return last.ref == "risen" and not last.again and "then" not in condition.roles


def _is_loop(match: PhraseMatch) -> bool:
    """Return whether a phrase repeats "for each" of something."""
    return match.verb == "for" or ", for each <what" in match.phrase.pattern


def _is_handling_card(match: PhraseMatch) -> bool:
    """Return whether an act casts, plays or copies its object, or moves it to hand or graveyard."""
    verb = match.verb.removesuffix("s")
    pattern = match.phrase.pattern
    is_moved = verb == "put" and "hand" in pattern
    is_moved |= verb in ("put", "return") and "graveyard" in pattern and "field" not in pattern
    return match.symbol == "act" and (is_moved or verb in ("cast", "play", "copy"))


class PronounResolver:
    """Resolves one ability's pronouns, and gives every mention of one object the same key."""

    def __init__(self, memory: MentionMemory | None = None) -> None:
        self._memory = memory or MentionMemory()
        self._key_at_last_damage = 0  # the last key given when the card itself last dealt damage
        self._you_determiner = ""  # the determiner that "you" takes from here on

    def branch(self) -> "PronounResolver":
        """Return a resolver for one mode, which sees what leads up to it but no other mode."""
        return PronounResolver(self._memory.branch())

    def resolve(self, node: Any) -> Any:
        """Return a node of the tree with its noun phrases keyed and its pronouns replaced.

        Nodes must be given in the card's order. Raises `UnreadableText` for a pronoun that has
        nothing to stand for.
        """
        match node:
            case PhraseMatch():
                return self._resolve_match(node)
            case NounPhrase():
                return self._resolve_noun_phrase(node)
            case Clause():
                return self._resolve_clause(node)
            case AmountPhrase(value=PhraseMatch() as measure):
                return node._replace(value=self._resolve_match(measure))
            case LiteralFallback():
                return node._replace(pieces=self.resolve(node.pieces))
            case tuple() if type(node) is tuple:  # a plain sequence, not another kind of node
                return tuple(map(self.resolve, node))
        return node

    def _resolve_clause(self, clause: Clause) -> Clause:
        """Return a clause with its subject, its chooser and then each verb phrase resolved."""
        deals = clause.steps[0].effect.phrase.tag == "damage"
        if deals and clause.who.ref == "it" and self._key_at_last_damage and not self._has_new_it():
            clause = clause._replace(who=SELF)  # "If it was kicked, it deals 5 damage instead"
        who = self._resolve_noun_phrase(self._narrow_subject(clause))
        chooser = (
            who if clause.chooser == clause.who else clause.chooser and self.resolve(clause.chooser)
        )
        if who.ref == "controller" and clause.steps[0].effect.verb in _GIVES_UP:
            # "that creature's controller sacrifices it"
            self._memory.it_candidates.append(who.parts[0])
        steps = []
        for step in clause.steps:
            self._memory.subject = who
            if (
                step.effect.phrase.tag == "summons"
                and step.modifiers
                and step.modifiers[0].verb == "for"
            ):
                # "for each mark on it" is never the new token
                modifiers = self.resolve(step.modifiers)
                self._memory.subject = who
                effect = self._resolve_match(step.effect)
            else:
                effect = self._resolve_match(step.effect)
                modifiers = self.resolve(step.modifiers)
            steps.append(VerbPhrase(effect, step.joiner, modifiers))
        self._memory.subject = None
        if deals and who.ref == "self":
            self._key_at_last_damage = self._memory.last_key
        return Clause(who, tuple(steps), chooser)

    def _narrow_subject(self, clause: Clause) -> NounPhrase:
        """Return a clause's subject, marked with what its verb shows that it must mean.

        The verb shows whether "they" are players, and who "you" are.
        """
        who, effect = clause.who, clause.steps[0].effect
        if who.ref == "they" and effect.symbol == "state":
            return who._replace(det="bodies")
        if who.ref == "they":
            last = next(
                (
                    nouns_of(mention)
                    for mention in reversed(self._memory.mentions)
                    if mention.plural
                ),
                (),
            )
            return who._replace(det="players") if clause.chooser == who or "card" in last else who
        if who.ref == "controller" and who.parts[0] == SELF:  # said only where it is not "you"
            self._you_determiner = USER if effect.verb == "loses" else ""
            if effect.verb == "draws" and self._memory.has_any_record("draws"):
                return NounPhrase(words=(("opponent",),), det="a")
        return (
            who._replace(det=self._you_determiner)
            if who.ref == "you" and who.det != self._you_determiner
            else who
        )

    def _has_new_it(self) -> bool:
        """Return whether "it" would mean something named since the card itself dealt damage."""
        return any(
            mention.key > self._key_at_last_damage for mention in self._memory.it_candidates[-1:]
        )

    def _resolve_match(self, match: PhraseMatch) -> PhraseMatch:
        """Return a phrase match with its roles resolved, and remember what it does."""
        memory = self._memory
        if not match.roles and not match.phrase.tag and match.symbol != "act":
            if match.symbol == "event":
                outcomes.remember_used_object(memory, match)
            return match  # it names nothing, and brings nothing in
        if (
            match.verb == "if"
            and memory.mentions
            and _is_deciding_arrival(match, memory.mentions[-1])
        ):
            return self._resolve_before_arrival(match)
        focus.focus_cast_spell(memory, match)
        candidates, subject = list(memory.it_candidates), memory.subject
        first_own_mention = len(memory.mentions)
        focus.narrow_candidates(memory, match)
        roles = {
            role: self._resolve_role(match, role, value) for role, value in match.roles.items()
        }
        focus.demote_asides(memory, match, first_own_mention)
        focus.settle_candidates(memory, match, roles, candidates)
        memory.subject = subject
        if match.symbol == "trigger" and "who" in roles and "event" in roles:
            memory.record(roles["event"].verb, roles["who"])
            roles["event"] = _mark_own_side(roles["event"], roles["who"])
        outcomes.record_deed(memory, match, roles)
        outcomes.remember_outcome(memory, match, roles)
        return PhraseMatch(match.symbol, match.phrase, roles, match.verb)

    def _resolve_role(self, match: PhraseMatch, role: str, value: Any) -> Any:
        """Return the resolved value of one role of a phrase match."""
        resolved = self.resolve(self._narrow_role(match, role, value))
        if role == "what" and resolved.ref == "exiled" and _is_handling_card(match):
            resolved = resolved._replace(det=SET_ASIDE)
        if role == "what" and resolved.again and _is_loop(match):
            if resolved.ref == "and":
                raise UnreadableText("each of unlike things")
            self._memory.record("each", resolved)
        focus.shift_subject(self._memory, match, role, resolved)
        return resolved

    def _narrow_role(self, match: PhraseMatch, role: str, value: Any) -> Any:
        """Return a role's value, marked with what the phrase shows that a pronoun must mean.

        Where the phrase takes a card, the last card is made the likeliest meaning instead.
        """
        if role == "what" and recall.is_taking_card(self._memory, match):
            recall.focus_last_card(self._memory, value)
        elif role == "what" and match.phrase.tag == "marks":
            if value.ref == "it" or value == _THAT_CREATURE:
                return value._replace(det="bodies")
        elif match.symbol == "measure" and value == _THAT_CREATURE:
            return value._replace(det="died")  # if one did, since a target would be "it"
        return value

    def _resolve_before_arrival(self, match: PhraseMatch) -> PhraseMatch:
        """Resolve an "if" with the last mention hidden, since it decides whether that arrives."""
        coming = self._memory.mentions.pop()
        self._memory.it_candidates = [
            mention for mention in self._memory.it_candidates if mention.key != coming.key
        ]
        resolved = self._resolve_match(match)
        if coming.ref == "risen":  # a double is replaced, and so never comes
            self._memory.remember(coming)
        return resolved

    def _resolve_noun_phrase(self, noun_phrase: NounPhrase) -> NounPhrase:
        """Return a noun phrase resolved and given its key, and remember the mention."""
        if noun_phrase.ref == "quality":
            return noun_phrase
        if noun_phrase.ref in ("it", "itself", "they", "that"):
            return self._resolve_pronoun(noun_phrase)
        if noun_phrase.ref == "controller":
            return self._resolve_controller(noun_phrase)
        memory, subject = self._memory, self._memory.subject
        parts = tuple(map(self._resolve_noun_phrase, noun_phrase.parts))
        memory.subject = subject
        if noun_phrase.ref in ("some", "rest"):
            group = recall.find_source_group(memory, noun_phrase)
            taken = [
                mention
                for mention in memory.mentions
                if mention.zone == "among" or mention.ref == "some"
            ]
            # the reserve has none
            if noun_phrase.ref == "rest" and taken and all(map(is_land, taken)):
                return as_repeat_mention(group, group.plural)
            noun_phrase = noun_phrase._replace(words=group.words, side=group.side, zone=group.zone)
        if noun_phrase.words == (("card",),) and (
            exiled := recall.find_exiled_creatures(memory, noun_phrase)
        ):
            return memory.remember(as_repeat_mention(exiled, several=True))
        if noun_phrase.side == "theirs":
            parts = (recall.find_last_player(memory),)
        key = FIXED_KEYS.get(noun_phrase.ref) or memory.take_key()
        qualifiers = tuple(map(self._resolve_match, noun_phrase.qualifiers))
        noun_phrase = noun_phrase._replace(parts=parts, key=key, qualifiers=qualifiers)
        return noun_phrase if noun_phrase.det == DESCRIBED else memory.remember(noun_phrase)

    def _resolve_pronoun(self, pronoun: NounPhrase) -> NounPhrase:
        """Return the earlier noun phrase that a pronoun repeats, in the number now meant."""
        memory = self._memory
        earlier = recall.find_antecedent(memory, pronoun)
        if not earlier.key:
            return memory.remember(earlier._replace(key=memory.take_key()))
        is_one = is_still_singular(earlier, pronoun)
        # After "for each of them" or "choose one", "that card" is one of the group.
        is_member = pronoun.ref == "that" and not pronoun.plural and pronoun.words != (("token",),)
        is_member &= bool(earlier.det or earlier.number)
        several = (earlier.plural and not is_member) or (pronoun.plural and not is_one)
        several &= pronoun.plural or not memory.has_record(earlier, "each")
        if memory.subject and memory.subject.key == earlier.key:  # "its owner puts it"
            return memory.remember(earlier._replace(again=True, plural=several))
        return memory.remember(as_repeat_mention(earlier, several))

    def _resolve_controller(self, noun_phrase: NounPhrase) -> NounPhrase:
        """Resolve "its controller" and the like, which takes the key of what is controlled."""
        memory = self._memory
        candidates, subject = list(memory.it_candidates), memory.subject
        owned = noun_phrase.parts[0]
        if owned.ref == "that" and owned.words == _THAT_CREATURE.words and not owned.det:
            noun_phrase = noun_phrase._replace(parts=(owned._replace(det="owned"),))
        elif subject and subject.ref != "self" and not is_player(subject):
            # In "that creature deals damage to its controller", "it" is the subject.
            memory.subject = None
        parts = tuple(map(self._resolve_noun_phrase, noun_phrase.parts))
        memory.it_candidates, memory.subject = candidates or memory.it_candidates, subject
        return memory.remember(noun_phrase._replace(parts=parts, key=parts[0].key))
