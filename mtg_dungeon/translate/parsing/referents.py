"""Settling what `it`, `that creature` and `they` stand for, in the card's own order."""

import re
from typing import Any

from mtg_dungeon.data.types import LINKED
from mtg_dungeon.translate.parsing.antecedents import (
    CARD_LIKE,
    NOT_CREATURES,
    PLAYERS,
    SPELLS,
    agrees,
    answers_to,
    is_group,
    is_land,
    is_new,
    is_player,
    is_single,
    is_tally,
    is_unlikely,
    names_player,
    nouns_of,
    once_more,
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
    Reading,
    Step,
    Thing,
    Token,
    Unreadable,
)

__all__ = ["BEARER_KEY", "KEYS_A_MODE", "SELF_KEY", "Referents", "is_player", "nouns_of"]

SELF_KEY, YOU_KEY, BEARER_KEY = 1, 2, 3
_KEYS = {"self": SELF_KEY, "you": YOU_KEY, "bearer": BEARER_KEY}
# What a phrase, or the ability before, can name without making a thing of it.
_SAID_ELSEWHERE = frozenset({"spell", "card", "creature", "ability"})
_DONE = {
    "exile": "exiled",
    "choose": "chosen",
    "sacrifice": "sacrificed",
    "discard": "discarded",
    "reveal": "revealed",
    "return": "returned",
    "tap": "tapped",
}
_DEEDS = {"attacking": "attacks", "blocking": "blocks", "player": "attacks", "died": "dies"}
_NOT_LINKED = ("returned", "mills")  # so not "the exiled card" of another ability
_THAT_CREATURE = Thing("that", (("creature",),))
_USED = {"cast": "spell", "activate": "ability", "discard": "card"}
_GIVES_UP = frozenset({"sacrifices", "puts", "shuffles", "exiles", "returns"})
_A_CREATURE = re.compile(r"[^~<]*(?:creature card|commander)[^~]*(?:on)?to the battlefield")
_ARRIVAL = re.compile(r"to\)? the battlefield(?!\))")
_IF_USED = "(a spell|a card|it) this way , <then>"
KEYS_A_MODE = 1000
# What is named inside these is not what a later "it" means.
_ASIDES = frozenset({"measure", "qualifier", "modifier", "condition", "counter", "keyword"})


def _turned_on_its_own(event: Reading, who: Thing) -> Reading:
    """A creature stands for its owner, but "hits its owner" is not hitting itself."""
    what = event.roles.get("what")
    if isinstance(what, Thing) and what.ref == "controller" and what.key == who.key:
        return event._replace(roles={**event.roles, "what": Thing("own side", (("player",),))})
    return event


def _decides(condition: Reading, last: Thing) -> bool:
    if last.det == DOUBLE:
        return "instead" in condition.phrase.pattern
    return last.ref == "risen" and not last.again and "then" not in condition.roles


def _asks_what_card(reading: Reading) -> bool:
    kind = reading.roles["fact"].roles.get("what") if "fact" in reading.roles else None
    return isinstance(kind, Thing) and kind.det == DESCRIBED and "card" in nouns_of(kind)


def _is_loop(reading: Reading) -> bool:
    return reading.verb == "for" or ", for each <what" in reading.phrase.pattern


def _handles_a_card(reading: Reading) -> bool:
    verb = reading.verb.removesuffix("s")
    pattern = reading.phrase.pattern
    is_moved = verb == "put" and "hand" in pattern
    is_moved |= verb in ("put", "return") and "graveyard" in pattern and "field" not in pattern
    return reading.sort == "act" and (is_moved or verb in ("cast", "play", "copy"))


class Referents:
    """Gives each thing a key, and replaces each pronoun with the thing that it repeats."""

    def __init__(self) -> None:
        self._seen: list[Thing] = []
        self._its: list[Thing] = []  # what "it" may mean, the likeliest last
        self._subject: Thing | None = None
        self._keys = BEARER_KEY
        self._done: dict[str, set[int]] = {}  # what was exiled, what was chosen, and so on
        self._dealer = 0  # the last key given when the card itself last dealt damage
        self._you = ""

    def branch(self) -> "Referents":
        """For one mode, which can refer to what leads up to it but not to another mode."""
        branch = Referents()
        branch._seen, branch._its = list(self._seen), list(self._its)
        branch._done = {word: set(keys) for word, keys in self._done.items()}
        self._keys += KEYS_A_MODE
        branch._keys = self._keys
        return branch

    def bind(self, node: Any) -> Any:
        match node:
            case Thing():
                return self._thing(node)
            case Reading():
                return self._reading(node)
            case Clause():
                return self._clause(node)
            case Amount(Reading() as measure):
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
            self._its.append(who.parts[0])  # "that creature's controller sacrifices it"
        steps = []
        for effect, joiner, modifiers in clause.steps:
            self._subject = who
            if effect.phrase.tag == "summons" and modifiers and modifiers[0].verb == "for":
                modifiers = self.bind(modifiers)  # "for each mark on it" is never the new token
                self._subject = who
                steps.append(Step(self._reading(effect), joiner, modifiers))
            else:
                steps.append(Step(self._reading(effect), joiner, self.bind(modifiers)))
        self._subject = None
        self._dealer = self._keys if deals and who.ref == "self" else self._dealer
        return Clause(who, tuple(steps), chooser)

    def _narrowed_subject(self, clause: Clause) -> Thing:
        """What is done shows whether "they" are players, and who "you" are."""
        who, effect = clause.who, clause.steps[0].effect
        if who.ref == "they" and effect.sort == "state":
            return who._replace(det="bodies")
        if who.ref == "they":
            last = next((nouns_of(thing) for thing in reversed(self._seen) if thing.plural), ())
            return who._replace(det="players") if clause.chooser == who or "card" in last else who
        if who.ref == "controller" and who.parts[0] == SELF:  # said only where it is not "you"
            self._you = USER if effect.verb == "loses" else ""
            if effect.verb == "draws" and "draws" in self._done:
                return Thing(words=(("opponent",),), det="a")
        return who._replace(det=self._you) if who.ref == "you" else who

    def _has_new_it(self) -> bool:
        return any(thing.key > self._dealer for thing in self._its[-1:])

    def _reading(self, reading: Reading) -> Reading:
        if not reading.roles and not reading.phrase.tag and reading.sort != "act":
            if reading.sort == "event" and (used := _USED.get(reading.verb.removesuffix("s"))):
                self._keys += 1  # "whenever you cast your second spell, copy it"
                self._remember(Thing("", ((used,),), key=self._keys))
            return reading
        if reading.verb == "if" and self._seen and _decides(reading, self._seen[-1]):
            return self._before_it_comes(reading)
        if reading.verb == "if" and _IF_USED in reading.phrase.pattern:
            spells = [t for t in self._seen if t.plural and "spell" in nouns_of(t)]
            self._its += [once_more(spell, several=False) for spell in spells[-1:]]
        its, subject = list(self._its), self._subject
        if reading.sort == "sentence":  # "each creature" is "it" only within its own sentence
            goes_on = any(
                getattr(role, "verb", "") == "otherwise" for role in reading.roles.values()
            )
            self._its = [thing for thing in its if goes_on or thing.det != "each"]
        elif reading.sort == "state" and "copy" in reading.phrase.pattern:
            self._its = [thing for thing in its if thing.det != DOUBLE]
        elif reading.verb == "otherwise":  # it did not come into the fight after all
            self._its = [thing for thing in its if thing.ref != "risen"]
        elif reading.sort in _ASIDES:
            self._subject = None
            if _asks_what_card(reading):
                self._its = [thing for thing in its if "token" not in nouns_of(thing)]
            elif reading.sort == "measure":  # "sacrifice a creature; life equal to its power"
                self._its += [*filter(self._has_numbers, self._seen[-1 if its else 0 :])][-1:]
        known = len(self._seen)
        roles = {}
        for role, value in reading.roles.items():
            if role == "what" and self._takes_a_card(reading):
                self._recall_card(value)
            elif role == "what" and reading.phrase.tag == "marks":
                value = (
                    value._replace(det="bodies")
                    if value.ref == "it" or value == _THAT_CREATURE
                    else value
                )
            elif reading.sort == "measure" and value == _THAT_CREATURE:
                value = value._replace(det="died")  # if one did, since a target would be "it"
            roles[role] = self.bind(value)
            if role == "what" and roles[role].ref == "exiled" and _handles_a_card(reading):
                roles[role] = roles[role]._replace(det=SET_ASIDE)
            if role in ("by", "what") and reading.sort == "act":  # "attach this to it" is two
                self._subject = roles[role]
            elif role == "who" and reading.sort == "condition":
                is_deed = "fact" in reading.roles and reading.roles["fact"].verb == "dealt"
                # "If an Assassin crewed it" is two as well.
                self._subject = roles[role] if is_deed or is_new(roles[role]) else None
            elif role == "what" and _is_loop(reading) and roles[role].again:
                if roles[role].ref == "and":
                    raise Unreadable("each of unlike things")
                self._done.setdefault("each", set()).add(roles[role].key)
        if reading.sort in ("measure", "condition", "modifier"):
            is_measure = reading.sort == "measure"
            self._seen[known:] = [t for t in self._seen[known:] if not is_tally(t, is_measure)]
        who = roles.get("who")
        if reading.sort == "condition" and (who or "this way" not in reading.phrase.pattern):
            # After "if a creature died", "that creature" is still the one named before.
            asked = {thing.key for thing in self._seen[known:] if is_new(thing)}
            self._seen.sort(key=lambda thing: thing.key not in asked)
        if reading.sort in _ASIDES or reading.phrase.tag == "spends":
            self._its = its
            named = who or roles.get("what")
            if who and is_new(who) and "fact" in roles:  # "if an Aura is attached to ~, it has"
                named = roles["fact"].roles.get("what")
            is_topic = reading.sort != "measure" or not its
            if is_topic and named and (named.again or named.ref in (*_KEYS, "discarded")):
                self._its += [] if is_player(named) else [named]
        elif reading.sort == "trigger" and who and not is_player(who):
            self._its.append(who)
        elif reading.sort == "state" and "copy of" in reading.phrase.pattern:
            self._its = its  # "it" is still the one that copies
        if who and reading.sort == "trigger" and "event" in roles:
            self._done.setdefault(roles["event"].verb, set()).add(who.key)
            roles["event"] = _turned_on_its_own(roles["event"], who)
        if (done := _DONE.get(reading.verb.removesuffix("s"))) and "what" in roles:
            what = roles["what"]
            things = (what, *what.parts) if what.ref in ("and", "or") else (what,)
            self._done.setdefault(done, set()).update(thing.key for thing in things)
        self._subject = subject
        self._note_outcome(reading, roles)
        return Reading(reading.sort, reading.phrase, roles, reading.verb)

    def _before_it_comes(self, reading: Reading) -> Reading:
        """An "if" that decides whether something comes into the fight cannot be about it."""
        coming = self._seen.pop()
        self._its = [thing for thing in self._its if thing.key != coming.key]
        bound = self._reading(reading)
        if coming.ref == "risen":  # a double is replaced, and so never comes
            self._remember(coming)
        return bound

    def _note_outcome(self, reading: Reading, roles: dict[str, Any]) -> None:
        """What a phrase brings in, or names in its own words, can be spoken of afterwards."""
        tag, pattern, is_act = reading.phrase.tag, reading.phrase.pattern, reading.sort == "act"
        if tag == "summons":
            made = self._made(tag, roles)
            self._remember(made._replace(det=DOUBLE) if "populate" in reading.verb else made)
        elif tag == "copies":
            self._seen.append(self._made(tag, roles))  # "the copy", while "it" is the original
        elif is_act and "what" in roles and _ARRIVAL.search(pattern):
            self._note_risen(roles["what"], self._subject)
        elif is_act and not roles.keys() & {"what", "n"} and _A_CREATURE.match(pattern):
            self._note_risen(Thing("", (("creature",), ("card",))), self._subject)
        elif reading.verb == "discards" and is_act and "n" in roles and self._subject:
            card = self._made(tag, roles)._replace(zone="hand", side="theirs")
            self._remember(card._replace(parts=(self._subject,)))
        elif tag == "picks":
            self._keys += 1
            self._remember(Thing("", (("card",),), side="foe", zone="hand", key=self._keys))
        elif is_act and reading.verb.startswith(("draft", "conjure")):
            self._remember(self._made(tag, roles))
        elif tag in ("mills", "draws") and "what" not in roles:
            counted = {} if reading.verb.startswith("discover") else roles
            self._seen.append(self._made(tag, counted))  # "that card", but never "it"
            self._done.setdefault(tag, set()).add(self._keys)
        elif is_act and tag == "from beyond":
            self._thing(SELF)

    def _has_numbers(self, thing: Thing) -> bool:
        """A card that was drawn is unseen, so "its power" is another's."""
        return not is_player(thing) and (thing.again or not self._was(thing, "draws"))

    def _was(self, thing: Thing, *deeds: str) -> bool:
        return any(thing.key in self._done.get(deed, ()) for deed in deeds)

    def _takes_a_card(self, reading: Reading) -> bool:
        verb, pattern = reading.verb.removesuffix("s"), reading.phrase.pattern
        if verb == "put" and "counter" not in pattern:  # "otherwise, put it into your graveyard"
            return "into your hand" in pattern or any(t.ref == "risen" for t in self._its[-1:])
        return reading.sort == "act" and verb in ("cast", "play", "reveal")

    def _recall_card(self, thing: Thing) -> None:
        """In "you may play it", "it" is the last card, whatever was named since."""
        is_vague = thing.ref == "it" or (thing.ref == "that" and nouns_of(thing) == {"card"})
        cards = [t for t in self._seen if t.zone or nouns_of(t) & CARD_LIKE]
        if is_vague and cards and not thing.plural and not is_group(cards[-1]):
            self._remember(cards[-1])

    def _note_risen(self, card: Thing, raiser: Thing | None) -> None:
        """A creature card that has come into the fight is a creature from then on."""
        words = tuple(group for group in card.words if group != ("card",))
        words = words or (("permanent",),)
        if "card" in nouns_of(card) and not nouns_of(card) & (NOT_CREATURES | SPELLS):
            side = "ally" if raiser and raiser.ref == "you" else card.side
            self._keys += 1
            risen = Thing("risen", words, card.det, card.number, plural=card.plural, key=self._keys)
            self._remember(risen._replace(side=side, parts=card.parts))

    def _made(self, tag: str, roles: dict[str, Any]) -> Thing:
        """What a token, a copy or a drawn card is called afterwards."""
        token, count = roles.get("token"), roles.get("n")
        kind = token.words[-1] if isinstance(token, Token) and not token.body else "creature"
        words = {"summons": ((kind,), ("token",)), "copies": (("copy",),)}.get(tag, (("card",),))
        self._keys += 1
        several = bool(count) and count != Amount(1)
        made = Thing("", words, side="ally", plural=several, key=self._keys)
        made = (
            made._replace(det=DOUBLE)
            if tag == "summons" and "what" in roles and not token
            else made
        )
        maker = self._subject
        is_theirs = tag == "summons" and maker and maker.ref != "you" and is_player(maker)
        return made._replace(side="theirs", parts=(maker,)) if maker and is_theirs else made

    def _thing(self, thing: Thing) -> Thing:
        if thing.ref == "quality":
            return thing
        if thing.ref in ("it", "itself", "they", "that"):
            earlier = self._earlier(thing)
            if not earlier.key:
                self._keys += 1
                return self._remember(earlier._replace(key=self._keys))
            is_one = is_player(earlier) or (earlier.det == "top" and earlier.side != "ally")
            # After "for each of them" or "choose one", "that card" is one of the group.
            is_member = thing.ref == "that" and not thing.plural and thing.words != (("token",),)
            is_member &= bool(earlier.det or earlier.number)
            several = (earlier.plural and not is_member) or (thing.plural and not is_one)
            several &= thing.plural or not self._was(earlier, "each")
            if self._subject and self._subject.key == earlier.key:  # "its owner puts it"
                return self._remember(earlier._replace(again=True, plural=several))
            return self._remember(once_more(earlier, several))
        its, subject = list(self._its), self._subject
        if thing.ref == "controller" and thing.parts[0][:3] == _THAT_CREATURE[:3]:
            thing = thing._replace(parts=(thing.parts[0]._replace(det="owned"),))
        elif thing.ref == "controller" and subject and subject.ref != "self":
            # In "that creature deals damage to its controller", "it" is the subject.
            self._subject = subject if is_player(subject) else None
        parts = tuple(map(self._thing, thing.parts))
        self._subject = subject
        if thing.ref == "controller":
            self._its = its or self._its
            return self._remember(thing._replace(parts=parts, key=parts[0].key), is_it=False)
        if thing.ref in ("some", "rest"):
            groups = [t for t in reversed(self._seen) if t.plural and not t.ref]
            group = min(groups, key=lambda t: "spell" in nouns_of(t) or is_land(t), default=None)
            group = group or next((t for t in reversed(self._seen) if "card" in nouns_of(t)), None)
            if not group or (thing.ref == "some" and "land" in nouns_of(group)):
                raise Unreadable("them")
            taken = [t for t in self._seen if t.zone == "among" or t.ref == "some"]
            if thing.ref == "rest" and taken and all(map(is_land, taken)):  # the reserve has none
                return once_more(group, group.plural)
            thing = thing._replace(words=group.words, side=group.side, zone=group.zone)
        if thing.words == (("card",),) and (exiled := self._exiled_creatures(thing)):
            return self._remember(once_more(exiled, several=True))
        if thing.side == "theirs":
            parts = (self._last_player(),)
        self._keys += 1
        key = _KEYS.get(thing.ref, self._keys)
        qualifiers = tuple(map(self._reading, thing.qualifiers))
        thing = thing._replace(parts=parts, key=key, qualifiers=qualifiers)
        return thing if thing.det == DESCRIBED else self._remember(thing)

    def _exiled_creatures(self, cards: Thing) -> Thing | None:
        """What "each card exiled this way" means, after the exile of creatures alone."""
        if not any("exiled this way" in qualifier.phrase.pattern for qualifier in cards.qualifiers):
            return None
        exiled = [thing for thing in self._seen if self._was(thing, "exiled")]
        are_creatures = {(t.words, t.zone, t.plural) for t in exiled} == {
            ((("creature",),), "", True)
        }
        return exiled[0] if are_creatures and not cards.qualifiers[1:] else None

    def _remember(self, thing: Thing, is_it: bool = True) -> Thing:
        self._seen.append(thing)
        if is_it and not (thing.ref in ("you", "controller") or names_player(thing)):
            self._its.append(thing)
        return thing

    def _last_player(self) -> Thing:
        players = (t for t in reversed(self._seen) if t.ref != "you" and is_player(t))
        found = next(players, None) or self._last_owned()
        return found or Thing(words=(("player",),), det="each")

    def _last_owned(self) -> Thing | None:
        others = (t for t in reversed(self._seen) if t.ref not in ("you", "self", "risen"))
        return next((t for t in others if not self._was(t, "draws")), None)

    def _controller_named(self) -> Thing:
        """ "That player" with no player named is whoever was acted on."""
        owned = self._last_owned()
        if owned is None or (owned.side == "ally" and (owned.zone or "land" in nouns_of(owned))):
            raise Unreadable("that player")
        if owned.ref == "and" and owned.parts[-1].side == "theirs":  # one player has them all
            owned = owned.parts[0]
        return Thing("controller", parts=(owned._replace(again=True),), key=owned.key)

    def _earlier(self, pronoun: Thing) -> Thing:
        if pronoun.ref == "itself":
            return self._subject or self._earlier(Thing("it"))
        if pronoun.ref == "it":
            # As an object, "it" is never its own clause's subject: that would be "itself".
            subject = self._subject
            busy = subject.key if subject and subject.ref != "controller" else 0
            # After "for each of those creatures", "it" is each one of them.
            its = (t for t in reversed(self._its) if t.key != busy and (t.again or not is_group(t)))
            if pronoun.det == "bodies":  # a spell gains no buff
                its = (t for t in its if not (t.words and nouns_of(t) <= SPELLS))
            spent = (t for t in reversed(self._seen) if self._was(t, "sacrificed") and not t.plural)
            found_it = next(its, None) or next(spent, None) or self._thing(SELF)
            return found_it._replace(plural=False) if is_group(found_it) else found_it
        if {"enchanted", "card"} <= nouns_of(pronoun):
            raise Unreadable("a charm on a card")
        meanings = self._meanings(pronoun)
        chosen = {t.key: t for t in meanings if self._was(t, "chosen")}
        if pronoun.plural and len(chosen) > 1 and all(map(is_single, chosen.values())):
            parts = tuple(reversed(chosen.values()))
            self._keys += 1
            return Thing("and", parts=parts, plural=True, key=self._keys)
        earlier = min(meanings, key=lambda t: self._doubts(t, pronoun), default=None)
        if earlier is None and pronoun.det in LINKED:
            return pronoun._replace(ref=pronoun.det, det="")
        if earlier is None and nouns_of(pronoun) & PLAYERS:
            return self._controller_named()
        if earlier is None and nouns_of(pronoun) <= _SAID_ELSEWHERE and pronoun.words:
            return pronoun._replace(ref="said")
        if earlier is None:
            raise Unreadable(f"that {' '.join(sorted(nouns_of(pronoun)))}")
        return earlier

    def _meanings(self, pronoun: Thing) -> list[Thing]:
        """What it could stand for, the latest first."""
        deed = pronoun.det
        exiled = self._done.get("exiled", ()) if pronoun.words == (("card",),) else ()
        found = [
            t
            for t in reversed(self._seen)
            if answers_to(t, pronoun) or (t.plural and t.key in exiled)
        ]
        done = [t for t in found if self._was(t, deed)]
        if pronoun.plural and len({t.zone for t in done if t.zone}) > 1:
            raise Unreadable("cards from two places")
        if done or deed in ("discarded", "sacrificed"):  # or another ability's price did it
            found = done
        elif deed == "revealed" or (deed in ("chosen", "exiled") and deed not in self._done):
            found = [t for t in found if "card" in nouns_of(t) and not self._was(t, *_NOT_LINKED)]
        if self._subject and not is_player(self._subject):  # it would be "itself"
            others = [t for t in found if t.key != self._subject.key]
            return others if others or (self._subject.det, deed) == ("each", "") else found
        return found

    def _doubts(self, thing: Thing, pronoun: Thing) -> tuple[bool, ...]:
        """The reasons to prefer another meaning, the strongest first."""
        wanted, nouns = nouns_of(pronoun), nouns_of(thing)
        deeds = [_DEEDS[word] for word in (pronoun.det, *wanted) if word in _DEEDS]
        is_in_play = (thing.det in ("a", "target") or thing.ref in LINKED) and not (
            thing.zone or nouns & CARD_LIKE
        )
        return (
            not agrees(thing, pronoun),
            is_unlikely(thing, pronoun),
            pronoun.det == "bodies"
            and self._was(thing, "dies")
            and not self._was(thing, "returned"),
            thing.ref == "bearer",  # a card says "enchanted creature" again
            bool(deeds) and not self._was(thing, *deeds),
            "spell" in wanted and self._was(thing, "draws", "discarded"),
            wanted == {"card"} and is_in_play and not self._was(thing, "dies", *_DONE.values()),
            pronoun.det == "owned" and "token" in nouns,
        )
