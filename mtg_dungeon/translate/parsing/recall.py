"""Chooses, from what an ability has mentioned, the noun phrase that a pronoun repeats."""

from mtg_dungeon.translate.parsing.antecedents import (
    CARD_LIKE,
    PLAYERS,
    SPELLS,
    can_be_antecedent,
    is_group,
    is_land,
    is_player,
    is_same_number,
    is_single_object,
    is_unlikely,
    nouns_of,
)
from mtg_dungeon.translate.parsing.memory import DEED_OF_VERB, MentionMemory
from mtg_dungeon.translate.parsing.tree import NounPhrase, PhraseMatch, UnreadableText
from mtg_dungeon.translate.phrasebook.vocabulary import LINKED

# "That spell" and the like may have no noun phrase to repeat: the fixed words of a pattern, or the
# ability before this one, can have named it.
_SAID_ELSEWHERE = frozenset({"spell", "card", "creature", "ability"})
# The deed that a word of a pronoun points to: "the attacking creature" is the one that attacks.
_DEEDS = {"attacking": "attacks", "blocking": "blocks", "player": "attacks", "died": "dies"}
_NOT_LINKED = ("returned", "mills")  # so not "the exiled card" of another ability


def find_antecedent(memory: MentionMemory, pronoun: NounPhrase) -> NounPhrase:
    """Return the noun phrase that a pronoun most likely stands for.

    One with no key stands for something named outside the ability. Raises `UnreadableText` if
    nothing fits.
    """
    if pronoun.ref == "itself":
        return memory.subject or find_antecedent(memory, NounPhrase("it"))
    if pronoun.ref == "it":
        return _find_it(memory, pronoun)
    if {"enchanted", "card"} <= nouns_of(pronoun):
        raise UnreadableText("a charm on a card")
    meanings = _list_antecedents(memory, pronoun)
    chosen = {mention.key: mention for mention in meanings if memory.has_record(mention, "chosen")}
    if pronoun.plural and len(chosen) > 1 and all(map(is_single_object, chosen.values())):
        parts = tuple(reversed(chosen.values()))
        return NounPhrase("and", parts=parts, plural=True, key=memory.take_key())
    earlier = min(
        meanings, key=lambda mention: _rank_antecedent(memory, mention, pronoun), default=None
    )
    if earlier is None and pronoun.det in LINKED:
        return pronoun._replace(ref=pronoun.det, det="")
    if earlier is None and nouns_of(pronoun) & PLAYERS:
        return _infer_that_player(memory)
    if earlier is None and nouns_of(pronoun) <= _SAID_ELSEWHERE and pronoun.words:
        return pronoun._replace(ref="said")
    if earlier is None:
        raise UnreadableText(f"that {' '.join(sorted(nouns_of(pronoun)))}")
    return earlier


def find_last_player(memory: MentionMemory) -> NounPhrase:
    """Return the last player mentioned other than you, for "their" or "that player's".

    Failing that, it returns the last object that may be another's, or else "each player".
    """
    players = (
        mention
        for mention in reversed(memory.mentions)
        if mention.ref != "you" and is_player(mention)
    )
    found = next(players, None) or _find_last_owned(memory)
    return found or NounPhrase(words=(("player",),), det="each")


def find_source_group(memory: MentionMemory, share: NounPhrase) -> NounPhrase:
    """Return the group that "one of them" or "the rest" is from, or raise `UnreadableText`."""
    groups = [
        mention for mention in reversed(memory.mentions) if mention.plural and not mention.ref
    ]
    group: NounPhrase | None = min(
        groups, key=lambda mention: "spell" in nouns_of(mention) or is_land(mention), default=None
    )
    group = group or next(
        (mention for mention in reversed(memory.mentions) if "card" in nouns_of(mention)), None
    )
    if not group or (share.ref == "some" and "land" in nouns_of(group)):
        raise UnreadableText("them")
    return group


def find_exiled_creatures(memory: MentionMemory, cards: NounPhrase) -> NounPhrase | None:
    """Return the creatures that "cards exiled this way" means, if only they were, or None."""
    if not any("exiled this way" in qualifier.phrase.pattern for qualifier in cards.qualifiers):
        return None
    exiled = [mention for mention in memory.mentions if memory.has_record(mention, "exiled")]
    are_creatures = {(mention.words, mention.zone, mention.plural) for mention in exiled} == {
        ((("creature",),), "", True)
    }
    return exiled[0] if are_creatures and not cards.qualifiers[1:] else None


def is_taking_card(memory: MentionMemory, match: PhraseMatch) -> bool:
    """Return whether a phrase's object must be a card, as what is cast, played or revealed is."""
    verb, pattern = match.verb.removesuffix("s"), match.phrase.pattern
    if verb == "put" and "counter" not in pattern:  # "otherwise, put it into your graveyard"
        return "into your hand" in pattern or any(
            mention.ref == "risen" for mention in memory.it_candidates[-1:]
        )
    return match.symbol == "act" and verb in ("cast", "play", "reveal")


def focus_last_card(memory: MentionMemory, noun_phrase: NounPhrase) -> None:
    """Make the last card mentioned the likeliest meaning, if this is "it" or "that card".

    In "you may play it", "it" is the last card, whatever was named since.
    """
    is_vague = noun_phrase.ref == "it" or (
        noun_phrase.ref == "that" and nouns_of(noun_phrase) == {"card"}
    )
    cards = [
        mention for mention in memory.mentions if mention.zone or nouns_of(mention) & CARD_LIKE
    ]
    if is_vague and cards and not noun_phrase.plural and not is_group(cards[-1]):
        memory.remember(cards[-1])


def _find_it(memory: MentionMemory, pronoun: NounPhrase) -> NounPhrase:
    """Return what "it" stands for: the likeliest candidate, a sacrifice, or the card itself."""
    # As an object, "it" is never its own clause's subject: that would be "itself".
    subject = memory.subject
    busy = subject.key if subject and subject.ref != "controller" else 0
    # After "for each of those creatures", "it" is each one of them.
    candidates = (
        mention
        for mention in reversed(memory.it_candidates)
        if mention.key != busy and (mention.again or not is_group(mention))
    )
    if pronoun.det == "bodies":  # a spell gains no buff
        candidates = (
            mention for mention in candidates if not (mention.words and nouns_of(mention) <= SPELLS)
        )
    spent = (
        mention
        for mention in reversed(memory.mentions)
        if memory.has_record(mention, "sacrificed") and not mention.plural
    )
    found_it: NounPhrase = next(candidates, None) or next(spent, None) or memory.remember_self()
    return found_it._replace(plural=False) if is_group(found_it) else found_it


def _list_antecedents(memory: MentionMemory, pronoun: NounPhrase) -> list[NounPhrase]:
    """Return the mentions that "they" or "that creature" could stand for, the latest first."""
    deed = pronoun.det
    is_card = pronoun.words == (("card",),)
    found = [
        mention
        for mention in reversed(memory.mentions)
        if can_be_antecedent(mention, pronoun)
        or (is_card and mention.plural and memory.has_record(mention, "exiled"))
    ]
    done = [mention for mention in found if memory.has_record(mention, deed)]
    if pronoun.plural and len({mention.zone for mention in done if mention.zone}) > 1:
        raise UnreadableText("cards from two places")
    if done or deed in ("discarded", "sacrificed"):  # or another ability's price did it
        found = done
    elif deed == "revealed" or (deed in ("chosen", "exiled") and not memory.has_any_record(deed)):
        found = [
            mention
            for mention in found
            if "card" in nouns_of(mention) and not memory.has_record(mention, *_NOT_LINKED)
        ]
    if memory.subject and not is_player(memory.subject):  # it would be "itself"
        others = [mention for mention in found if mention.key != memory.subject.key]
        return others if others or (memory.subject.det, deed) == ("each", "") else found
    return found


def _rank_antecedent(
    memory: MentionMemory, noun_phrase: NounPhrase, pronoun: NounPhrase
) -> tuple[bool, ...]:
    """Return a sort key, lowest for the best meaning: the doubts about it, strongest first."""
    wanted, nouns = nouns_of(pronoun), nouns_of(noun_phrase)
    deeds = [_DEEDS[word] for word in (pronoun.det, *wanted) if word in _DEEDS]
    is_in_play = (noun_phrase.det in ("a", "target") or noun_phrase.ref in LINKED) and not (
        noun_phrase.zone or nouns & CARD_LIKE
    )
    return (
        not is_same_number(noun_phrase, pronoun),
        is_unlikely(noun_phrase, pronoun),
        pronoun.det == "bodies"
        and memory.has_record(noun_phrase, "dies")
        and not memory.has_record(noun_phrase, "returned"),
        noun_phrase.ref == "bearer",  # a card says "enchanted creature" again
        bool(deeds) and not memory.has_record(noun_phrase, *deeds),
        "spell" in wanted and memory.has_record(noun_phrase, "draws", "discarded"),
        wanted == {"card"}
        and is_in_play
        and not memory.has_record(noun_phrase, "dies", *DEED_OF_VERB.values()),
        pronoun.det == "owned" and "token" in nouns,
    )


def _find_last_owned(memory: MentionMemory) -> NounPhrase | None:
    """Return the last mention that is not you, this card, or a raised or drawn card, or None."""
    others = (
        mention
        for mention in reversed(memory.mentions)
        if mention.ref not in ("you", "self", "risen")
    )
    return next((mention for mention in others if not memory.has_record(mention, "draws")), None)


def _infer_that_player(memory: MentionMemory) -> NounPhrase:
    """Return the controller of what was last acted on, for "that player" with no player named.

    Raises `UnreadableText` if there is no such object, or it is your own card or land.
    """
    owned = _find_last_owned(memory)
    if owned is None or (owned.side == "ally" and (owned.zone or "land" in nouns_of(owned))):
        raise UnreadableText("that player")
    if owned.ref == "and" and owned.parts[-1].side == "theirs":  # one player has them all
        owned = owned.parts[0]
    return NounPhrase("controller", parts=(owned._replace(again=True),), key=owned.key)
