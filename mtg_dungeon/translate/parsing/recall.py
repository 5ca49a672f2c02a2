"""Choosing, from what has been named, the thing that a pronoun repeats."""

from mtg_dungeon.translate.parsing.antecedents import (
    CARD_LIKE,
    PLAYERS,
    SPELLS,
    agrees,
    answers_to,
    is_group,
    is_land,
    is_player,
    is_single,
    is_unlikely,
    nouns_of,
)
from mtg_dungeon.translate.parsing.memory import DONE, Memory
from mtg_dungeon.translate.parsing.tree import NounPhrase, PhraseMatch, Unreadable
from mtg_dungeon.translate.phrasebook.vocabulary import LINKED

# What a phrase, or the ability before, can name without making a thing of it.
_SAID_ELSEWHERE = frozenset({"spell", "card", "creature", "ability"})
_DEEDS = {"attacking": "attacks", "blocking": "blocks", "player": "attacks", "died": "dies"}
_NOT_LINKED = ("returned", "mills")  # so not "the exiled card" of another ability


def meaning_of(memory: Memory, pronoun: NounPhrase) -> NounPhrase:
    if pronoun.ref == "itself":
        return memory.subject or meaning_of(memory, NounPhrase("it"))
    if pronoun.ref == "it":
        return _it(memory, pronoun)
    if {"enchanted", "card"} <= nouns_of(pronoun):
        raise Unreadable("a charm on a card")
    meanings = _meanings(memory, pronoun)
    chosen = {t.key: t for t in meanings if memory.was(t, "chosen")}
    if pronoun.plural and len(chosen) > 1 and all(map(is_single, chosen.values())):
        parts = tuple(reversed(chosen.values()))
        return NounPhrase("and", parts=parts, plural=True, key=memory.new_key())
    earlier = min(meanings, key=lambda t: _doubts(memory, t, pronoun), default=None)
    if earlier is None and pronoun.det in LINKED:
        return pronoun._replace(ref=pronoun.det, det="")
    if earlier is None and nouns_of(pronoun) & PLAYERS:
        return _controller_named(memory)
    if earlier is None and nouns_of(pronoun) <= _SAID_ELSEWHERE and pronoun.words:
        return pronoun._replace(ref="said")
    if earlier is None:
        raise Unreadable(f"that {' '.join(sorted(nouns_of(pronoun)))}")
    return earlier


def last_player(memory: Memory) -> NounPhrase:
    players = (t for t in reversed(memory.seen) if t.ref != "you" and is_player(t))
    found = next(players, None) or _last_owned(memory)
    return found or NounPhrase(words=(("player",),), det="each")


def group_of(memory: Memory, share: NounPhrase) -> NounPhrase:
    """What "one of them" or "the rest" is taken from."""
    groups = [t for t in reversed(memory.seen) if t.plural and not t.ref]
    group: NounPhrase | None = min(
        groups, key=lambda t: "spell" in nouns_of(t) or is_land(t), default=None
    )
    group = group or next((t for t in reversed(memory.seen) if "card" in nouns_of(t)), None)
    if not group or (share.ref == "some" and "land" in nouns_of(group)):
        raise Unreadable("them")
    return group


def exiled_creatures(memory: Memory, cards: NounPhrase) -> NounPhrase | None:
    """What "each card exiled this way" means, after the exile of creatures alone."""
    if not any("exiled this way" in qualifier.phrase.pattern for qualifier in cards.qualifiers):
        return None
    exiled = [thing for thing in memory.seen if memory.was(thing, "exiled")]
    are_creatures = {(t.words, t.zone, t.plural) for t in exiled} == {((("creature",),), "", True)}
    return exiled[0] if are_creatures and not cards.qualifiers[1:] else None


def takes_a_card(memory: Memory, reading: PhraseMatch) -> bool:
    verb, pattern = reading.verb.removesuffix("s"), reading.phrase.pattern
    if verb == "put" and "counter" not in pattern:  # "otherwise, put it into your graveyard"
        return "into your hand" in pattern or any(t.ref == "risen" for t in memory.its[-1:])
    return reading.sort == "act" and verb in ("cast", "play", "reveal")


def recall_card(memory: Memory, thing: NounPhrase) -> None:
    """In "you may play it", "it" is the last card, whatever was named since."""
    is_vague = thing.ref == "it" or (thing.ref == "that" and nouns_of(thing) == {"card"})
    cards = [t for t in memory.seen if t.zone or nouns_of(t) & CARD_LIKE]
    if is_vague and cards and not thing.plural and not is_group(cards[-1]):
        memory.remember(cards[-1])


def _it(memory: Memory, pronoun: NounPhrase) -> NounPhrase:
    # As an object, "it" is never its own clause's subject: that would be "itself".
    subject = memory.subject
    busy = subject.key if subject and subject.ref != "controller" else 0
    # After "for each of those creatures", "it" is each one of them.
    its = (t for t in reversed(memory.its) if t.key != busy and (t.again or not is_group(t)))
    if pronoun.det == "bodies":  # a spell gains no buff
        its = (t for t in its if not (t.words and nouns_of(t) <= SPELLS))
    spent = (t for t in reversed(memory.seen) if memory.was(t, "sacrificed") and not t.plural)
    found_it: NounPhrase = next(its, None) or next(spent, None) or memory.name_the_card()
    return found_it._replace(plural=False) if is_group(found_it) else found_it


def _meanings(memory: Memory, pronoun: NounPhrase) -> list[NounPhrase]:
    """What it could stand for, the latest first."""
    deed = pronoun.det
    is_card = pronoun.words == (("card",),)
    found = [
        t
        for t in reversed(memory.seen)
        if answers_to(t, pronoun) or (is_card and t.plural and memory.was(t, "exiled"))
    ]
    done = [t for t in found if memory.was(t, deed)]
    if pronoun.plural and len({t.zone for t in done if t.zone}) > 1:
        raise Unreadable("cards from two places")
    if done or deed in ("discarded", "sacrificed"):  # or another ability's price did it
        found = done
    elif deed == "revealed" or (deed in ("chosen", "exiled") and not memory.happened(deed)):
        found = [t for t in found if "card" in nouns_of(t) and not memory.was(t, *_NOT_LINKED)]
    if memory.subject and not is_player(memory.subject):  # it would be "itself"
        others = [t for t in found if t.key != memory.subject.key]
        return others if others or (memory.subject.det, deed) == ("each", "") else found
    return found


def _doubts(memory: Memory, thing: NounPhrase, pronoun: NounPhrase) -> tuple[bool, ...]:
    """The reasons to prefer another meaning, the strongest first."""
    wanted, nouns = nouns_of(pronoun), nouns_of(thing)
    deeds = [_DEEDS[word] for word in (pronoun.det, *wanted) if word in _DEEDS]
    is_in_play = (thing.det in ("a", "target") or thing.ref in LINKED) and not (
        thing.zone or nouns & CARD_LIKE
    )
    return (
        not agrees(thing, pronoun),
        is_unlikely(thing, pronoun),
        pronoun.det == "bodies" and memory.was(thing, "dies") and not memory.was(thing, "returned"),
        thing.ref == "bearer",  # a card says "enchanted creature" again
        bool(deeds) and not memory.was(thing, *deeds),
        "spell" in wanted and memory.was(thing, "draws", "discarded"),
        wanted == {"card"} and is_in_play and not memory.was(thing, "dies", *DONE.values()),
        pronoun.det == "owned" and "token" in nouns,
    )


def _last_owned(memory: Memory) -> NounPhrase | None:
    others = (t for t in reversed(memory.seen) if t.ref not in ("you", "self", "risen"))
    return next((t for t in others if not memory.was(t, "draws")), None)


def _controller_named(memory: Memory) -> NounPhrase:
    """ "That player" with no player named is whoever was acted on."""
    owned = _last_owned(memory)
    if owned is None or (owned.side == "ally" and (owned.zone or "land" in nouns_of(owned))):
        raise Unreadable("that player")
    if owned.ref == "and" and owned.parts[-1].side == "theirs":  # one player has them all
        owned = owned.parts[0]
    return NounPhrase("controller", parts=(owned._replace(again=True),), key=owned.key)
