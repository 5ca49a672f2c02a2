"""What the text has named aloud so far, which decides what "that foe" is taken to mean."""

from mtg_dungeon.translate.parsing.antecedents import PLAYERS, is_player, nouns_of
from mtg_dungeon.translate.parsing.referents import KEYS_A_MODE
from mtg_dungeon.translate.parsing.tree import DESCRIBED, Amount, NounPhrase, Side, Unreadable
from mtg_dungeon.translate.wording.sorts import base_sort, head_of, sort_of
from mtg_dungeon.translate.wording.state import Mention, WordingState

_ORDINALS = ("first", "second", "third")


def is_known(speaker: WordingState, thing: NounPhrase, side: Side) -> bool:
    """Whether it can be "that foe". A wording may name a target twice, or leave a player out."""
    if not thing.again:
        is_repeated = thing.det == "target" and Mention(thing, side) in speaker.mentions
        return is_repeated or thing.ref == "said"
    if side != "foe" or thing.ref or not (thing.det and thing.key):
        return True
    earlier = _in_its_mode(speaker, thing)
    if is_player(thing):
        is_open = thing.det == "any number of"
        return any(m.side != "ally" and (m.thing.plural or not is_open) for m in earlier)
    return thing.det != "target" or any(m.thing.key in (0, thing.key) for m in earlier)


def note(speaker: WordingState, thing: NounPhrase, side: Side) -> None:
    """Records a mention, unless it is the foe or the fallen ally named before, in another guise."""
    is_known = not thing.again or any(m.thing.key == thing.key for m in speaker.mentions)
    is_same = (not is_known and is_player(thing)) or (speaker.willing and side == "foe")
    is_same |= thing.ref == "risen" and any(m.thing.zone == "graveyard" for m in speaker.mentions)
    if not (is_same or is_that_foe(speaker, thing, side)):
        speaker.mentions.append(Mention(thing, side))


def is_that_foe(speaker: WordingState, thing: NounPhrase, side: Side) -> bool:
    """A character is both the player that was named and "target creature that player controls"."""
    is_single = thing.det in ("target", "a") or thing.number == Amount(1, "up to")
    is_single |= thing.det == "each" and speaker.willing  # each chooses for itself alone
    if (thing.side, side) != ("theirs", "foe") or not is_single or thing.qualifiers:
        return False
    if thing.other and has_peer(speaker, thing, side):
        return False
    owner = thing.parts[0]
    is_one = is_player(owner) and not owner.plural and owner.ref != "defender"
    return is_one and nouns_of(thing) <= {"creature", "permanent", "nonland"}


def told_apart(speaker: WordingState, thing: NounPhrase, side: Side, noun: str) -> str:
    """Its name, if "that ally" would be taken for another that has been named since."""
    alike = [m.thing for m in _in_its_mode(speaker, thing) if m.side == side and _is_one(m.thing)]
    if thing.ref == "or":  # it was named by its parts
        parts = {part.key for part in thing.parts}
        alike = [thing if t.key in parts else t for t in alike]
    if (thing.zone, side) == ("graveyard", "ally") and "spell" in nouns_of(thing):
        return "the raised ally" * stands_in(speaker)
    if alike and alike[0].key == thing.key and _follows_a_count(speaker, thing, side):
        is_alone = all(t.key == thing.key for t in alike)
        return f"the {'same' if is_alone else 'first'} {noun}"
    if (
        thing.ref == "said"
        and speaker.setting.sort == "spell"
        and alike
        and alike[0].key != thing.key
    ):
        return "this spell's target"  # which the ability before named
    if not alike or alike[-1].key == thing.key or (alike[-1].again and not alike[-1].key):
        return ""
    if thing.ref == "risen":
        return "" if any(t.zone for t in alike) else "the newcomer"
    keys = [t.key or -place for place, t in enumerate(alike, 1) if t.key or not t.again]
    order = list(dict.fromkeys(keys))
    if thing.key <= 0 or thing.key not in order:
        return ""
    if speaker.gone.get(thing.key) == "dead" and side == "ally":
        return "the slain ally"
    if speaker.gone.get(thing.key) == "dead" and "died" in speaker.tags:
        return f"the fallen {noun}"
    for known in (thing, *thing.parts * (thing.ref == "or")):
        if known.key in speaker.epithets:
            return speaker.epithets[known.key]
    if len(order) > 2 and {t.key for t in alike if t.det == "target"} == {thing.key}:
        return f"the chosen {noun}"
    if order.index(thing.key) >= len(_ORDINALS):
        raise Unreadable("a pronoun that could mean two things")
    return f"the {_ORDINALS[order.index(thing.key)]} {noun}"


def cards_since(speaker: WordingState, thing: NounPhrase) -> bool:
    """Whether other cards were named after these, so that "those cards" would mean them."""
    cards = [m.thing for m in speaker.mentions if sort_of(m.thing, "") in ("card", "held")]
    alike = [card.key for card in cards if card.plural and card.det != DESCRIBED]
    return (
        thing.plural and thing.key in alike and (alike[-1] != thing.key or "draws" in speaker.tags)
    )


def has_peer(speaker: WordingState, thing: NounPhrase, side: Side) -> bool:
    """Whether "another" sets it apart from something named before, and not just from the card."""
    if side == "foe" and speaker.merged - {thing.key}:
        return True
    is_alike = side == "foe" and nouns_of(thing) <= PLAYERS
    return any(
        m.side in (side, "either")
        and m.thing.key != thing.key
        and (is_alike or (m.thing.key and _is_piece(m.thing, thing)))
        for m in _in_its_mode(speaker, thing)
    )


def stands_in(speaker: WordingState) -> bool:
    """Whether "an ally" has been said for the card's "you"."""
    return any(m.side == "ally" and not m.thing.key for m in speaker.mentions)


def _follows_a_count(speaker: WordingState, thing: NounPhrase, side: Side) -> bool:
    """After "for each ally", "that ally" would be each of them."""
    last = speaker.mentions[-1]
    is_count = last.thing.det == "each" and last.thing.key not in (0, thing.key)
    is_alike = last.side in (side, "either") and _is_one(last.thing._replace(det="", plural=False))
    return (
        is_count
        and is_alike
        and speaker.at_subject
        and not speaker.at_comparison
        and thing.det == "target"
        and not is_player(thing)
    )


def _in_its_mode(speaker: WordingState, thing: NounPhrase) -> list[Mention]:
    modes = (0, thing.key // KEYS_A_MODE)
    return [m for m in speaker.mentions if m.thing.key // KEYS_A_MODE in modes]


def _is_piece(earlier: NounPhrase, thing: NounPhrase) -> bool:
    """A player is no creature, though a targeted one rules out "any other target"."""
    if sort_of(earlier, "") in ("spell", "ability"):
        return sort_of(thing, "") in ("spell", "ability")
    return not is_player(earlier) or (earlier.det == "target" and thing.side != "theirs")


def _is_one(thing: NounPhrase) -> bool:
    """Whether it is one creature, which the text calls an ally, a foe or a creature."""
    if thing.plural or thing.det in ("each", "no", "the", DESCRIBED):
        return False
    is_creature = sort_of(thing, "creature") in ("creature", "arrival", "fallen")
    return is_creature and base_sort(thing) == "creature" and head_of(thing) != ("planeswalker",)
