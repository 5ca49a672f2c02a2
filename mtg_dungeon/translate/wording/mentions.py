"""What the text has named aloud so far, which decides what "that foe" is taken to mean."""

from mtg_dungeon.translate.parsing.antecedents import PLAYERS, is_player, nouns_of
from mtg_dungeon.translate.parsing.memory import KEYS_PER_MODE
from mtg_dungeon.translate.parsing.tree import (
    DESCRIBED,
    AmountPhrase,
    NounPhrase,
    Side,
    UnreadableText,
)
from mtg_dungeon.translate.wording.object_kinds import base_kind_of, head_of, object_kind_of
from mtg_dungeon.translate.wording.state import Mention, WordingState
from mtg_dungeon.translate.wording.tags import Tag

_ORDINALS = ("first", "second", "third")


def can_refer_back(state: WordingState, noun_phrase: NounPhrase, side: Side) -> bool:
    """Return whether the text has named it, so that it can now be called "that foe".

    The parser's `again` is not enough: a template may name a target twice, or leave a player out.
    """
    if not noun_phrase.again:
        is_repeated = noun_phrase.det == "target" and Mention(noun_phrase, side) in state.mentions
        return is_repeated or noun_phrase.ref == "said"
    if side != "foe" or noun_phrase.ref or not (noun_phrase.det and noun_phrase.key):
        return True
    earlier = _list_mentions_in_mode(state, noun_phrase)
    if is_player(noun_phrase):
        is_open = noun_phrase.det == "any number of"
        return any(m.side != "ally" and (m.noun_phrase.plural or not is_open) for m in earlier)
    return noun_phrase.det != "target" or any(
        m.noun_phrase.key in (0, noun_phrase.key) for m in earlier
    )


def record_mention(state: WordingState, noun_phrase: NounPhrase, side: Side) -> None:
    """Record a mention, unless it is the foe or the fallen ally named before, in another guise."""
    is_recorded = not noun_phrase.again or any(
        m.noun_phrase.key == noun_phrase.key for m in state.mentions
    )
    is_same = (not is_recorded and is_player(noun_phrase)) or (state.is_willing and side == "foe")
    is_same |= noun_phrase.ref == "risen" and any(
        m.noun_phrase.zone == "graveyard" for m in state.mentions
    )
    if not (is_same or is_same_as_its_controller(state, noun_phrase, side)):
        state.mentions.append(Mention(noun_phrase, side))


def is_same_as_its_controller(state: WordingState, noun_phrase: NounPhrase, side: Side) -> bool:
    """Return whether it is one creature of a foe already named, and so is that very character."""
    is_single = noun_phrase.det in ("target", "a") or noun_phrase.number == AmountPhrase(1, "up to")
    is_single |= noun_phrase.det == "each" and state.is_willing  # each chooses for itself alone
    if (noun_phrase.side, side) != ("theirs", "foe") or not is_single or noun_phrase.qualifiers:
        return False
    if noun_phrase.other and has_peer(state, noun_phrase, side):
        return False
    owner = noun_phrase.parts[0]
    is_one = is_player(owner) and not owner.plural and owner.ref != "defender"
    return is_one and nouns_of(noun_phrase) <= {"creature", "permanent", "nonland"}


def word_to_tell_apart(state: WordingState, noun_phrase: NounPhrase, side: Side, noun: str) -> str:
    """Return a name such as "the first ally" if "that ally" would mean another, or else ""."""
    alike = [
        m.noun_phrase
        for m in _list_mentions_in_mode(state, noun_phrase)
        if m.side == side and _is_single_creature(m.noun_phrase)
    ]
    if noun_phrase.ref == "or":  # it was named by its parts
        parts = {part.key for part in noun_phrase.parts}
        alike = [noun_phrase if t.key in parts else t for t in alike]
    if (noun_phrase.zone, side) == ("graveyard", "ally") and "spell" in nouns_of(noun_phrase):
        return "the raised ally" if has_unnamed_ally(state) else ""
    if alike and alike[0].key == noun_phrase.key and _follows_a_count(state, noun_phrase, side):
        is_alone = all(t.key == noun_phrase.key for t in alike)
        return f"the {'same' if is_alone else 'first'} {noun}"
    if (
        noun_phrase.ref == "said"
        and state.owner.object_kind == "spell"
        and alike
        and alike[0].key != noun_phrase.key
    ):
        return "this spell's target"  # which the ability before named
    if not alike or alike[-1].key == noun_phrase.key or (alike[-1].again and not alike[-1].key):
        return ""
    if noun_phrase.ref == "risen":
        return "" if any(t.zone for t in alike) else "the newcomer"
    keys = [t.key or -place for place, t in enumerate(alike, 1) if t.key or not t.again]
    order = list(dict.fromkeys(keys))
    if noun_phrase.key <= 0 or noun_phrase.key not in order:
        return ""
    if state.is_dead(noun_phrase.key) and side == "ally":
        return "the slain ally"
    if state.is_dead(noun_phrase.key) and Tag.DIED in state.tags:
        return f"the fallen {noun}"
    alternatives = noun_phrase.parts if noun_phrase.ref == "or" else ()
    for known in (noun_phrase, *alternatives):
        if known.key in state.epithets:
            return state.epithets[known.key]
    if len(order) > 2 and {t.key for t in alike if t.det == "target"} == {noun_phrase.key}:
        return f"the chosen {noun}"
    if order.index(noun_phrase.key) >= len(_ORDINALS):
        raise UnreadableText("a pronoun that could mean two things")
    return f"the {_ORDINALS[order.index(noun_phrase.key)]} {noun}"


def has_later_cards(state: WordingState, noun_phrase: NounPhrase) -> bool:
    """Return whether other cards were named after these, so that "those cards" would mean them."""
    cards = [
        m.noun_phrase
        for m in state.mentions
        if object_kind_of(m.noun_phrase, "") in ("card", "held")
    ]
    alike = [card.key for card in cards if card.plural and card.det != DESCRIBED]
    return (
        noun_phrase.plural
        and noun_phrase.key in alike
        and (alike[-1] != noun_phrase.key or Tag.DRAWS in state.tags)
    )


def has_peer(state: WordingState, noun_phrase: NounPhrase, side: Side) -> bool:
    """Return whether "another" sets it apart from something named before, and not just the card."""
    if side == "foe" and state.merged_keys - {noun_phrase.key}:
        return True
    is_alike = side == "foe" and nouns_of(noun_phrase) <= PLAYERS
    return any(
        m.side in (side, "either")
        and m.noun_phrase.key != noun_phrase.key
        and (is_alike or (m.noun_phrase.key and _is_comparable(m.noun_phrase, noun_phrase)))
        for m in _list_mentions_in_mode(state, noun_phrase)
    )


def has_unnamed_ally(state: WordingState) -> bool:
    """Return whether the text has said "an ally" for no particular one, as for the card's "you"."""
    return any(m.side == "ally" and not m.noun_phrase.key for m in state.mentions)


def _follows_a_count(state: WordingState, noun_phrase: NounPhrase, side: Side) -> bool:
    """Return whether a target follows "for each ally", where "that ally" would be each of them."""
    last = state.mentions[-1]
    is_count = last.noun_phrase.det == "each" and last.noun_phrase.key not in (0, noun_phrase.key)
    is_alike = last.side in (side, "either") and _is_single_creature(
        last.noun_phrase._replace(det="", plural=False)
    )
    return (
        is_count
        and is_alike
        and state.is_at_subject
        and not state.is_at_comparison
        and noun_phrase.det == "target"
        and not is_player(noun_phrase)
    )


def _list_mentions_in_mode(state: WordingState, noun_phrase: NounPhrase) -> list[Mention]:
    """Return the mentions made in the noun phrase's own mode, or before any mode."""
    modes = (0, noun_phrase.key // KEYS_PER_MODE)
    return [m for m in state.mentions if m.noun_phrase.key // KEYS_PER_MODE in modes]


def _is_comparable(earlier: NounPhrase, noun_phrase: NounPhrase) -> bool:
    """Return whether "another" in the later noun phrase could be meant to rule out the earlier.

    A player is no creature, though a targeted one rules out "any other target".
    """
    if object_kind_of(earlier, "") in ("spell", "ability"):
        return object_kind_of(noun_phrase, "") in ("spell", "ability")
    return not is_player(earlier) or (earlier.det == "target" and noun_phrase.side != "theirs")


def _is_single_creature(noun_phrase: NounPhrase) -> bool:
    """Return whether it is one creature, which the text calls an ally, a foe or a creature."""
    if noun_phrase.plural or noun_phrase.det in ("each", "no", "the", DESCRIBED):
        return False
    is_creature = object_kind_of(noun_phrase, "creature") in ("creature", "arrival", "fallen")
    return (
        is_creature
        and base_kind_of(noun_phrase) == "creature"
        and head_of(noun_phrase) != ("planeswalker",)
    )
