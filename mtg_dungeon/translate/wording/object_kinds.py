"""What kind of object a noun phrase names, which decides what can be done to it."""

from functools import lru_cache

from mtg_dungeon.translate.parsing.antecedents import nouns_of
from mtg_dungeon.translate.parsing.noun_words import is_adjective
from mtg_dungeon.translate.parsing.tree import NounPhrase, PhraseMatch
from mtg_dungeon.translate.phrasebook.qualifiers import MIXED
from mtg_dungeon.translate.phrasebook.vocabulary import NOUNS
from mtg_dungeon.translate.wording.tags import Tag

_Words = tuple[tuple[str, ...], ...]

OBJECT_KINDS = {
    "creature": "A creature, a player or a planeswalker.",
    "item": "An artifact.",
    "magic": "An enchantment.",
    "land": "A land, wherever it is.",
    "spell": "A spell that is being cast, other than a creature.",
    "arrival": "A creature that is being cast, and so is joining the fight.",
    "ability": "An ability that is being used.",
    "held": "A card in a hand: an ally's unused card, or a foe's held item.",
    "fallen": "A card in a graveyard.",
    "card": "A card anywhere else.",
}
# Nouns that only say what form a thing takes: a Treasure token is an item.
FORM_NOUNS = frozenset({"card", "spell", "token", "permanent", "source"})
# As "a Goblin spell" is a Goblin that joins the fight, so is a spell with one of these nouns.
_LIKE_CREATURE_TYPES = frozenset({"commander", "outlaw", "planeswalker", "Vehicle"})


def kind_of_noun(noun: str) -> str:
    """Return the object kind of one of Magic's nouns. An unlisted noun is a creature type."""
    return NOUNS.get(noun, ("creature",))[0]


def head_of(noun_phrase: NounPhrase) -> tuple[str, ...]:
    """Return the nouns that say what a noun phrase is, which are alternatives."""
    return _find_head(noun_phrase.words)


@lru_cache(maxsize=4096)
def _find_head(words: _Words) -> tuple[str, ...]:
    """Return the last group of nouns that says more than a form, or "creature" if there is none."""
    nouns = [group for group in words if not is_adjective(group[0])]
    telling = [group for group in nouns if not FORM_NOUNS.issuperset(group)]
    return telling[-1] if telling else nouns[0] if nouns else ("creature",)


def base_kind_of(noun_phrase: NounPhrase) -> str:
    """Return the object kind that a noun phrase would have in the room, wherever it now is."""
    return _find_base_kind(noun_phrase.words)


@lru_cache(maxsize=4096)  # with `_find_head`, this is asked many times for each noun phrase
def _find_base_kind(words: _Words) -> str:
    """Return the object kind that a noun phrase's words name, a land only if they name no other."""
    head, nouns = _find_head(words), nouns_of(NounPhrase(words=words))
    if head == ("permanent",) and "noncreature" in nouns:
        return "item"
    object_kinds = [kind_of_noun(noun) for noun in head]
    if "spell" in object_kinds and "spell" in nouns:
        return "spell"
    return next((object_kind for object_kind in object_kinds if object_kind != "land"), "land")


def object_kind_of(noun_phrase: NounPhrase, own_kind: str) -> str:
    """Return which of OBJECT_KINDS a noun phrase is. The card itself is of `own_kind`."""
    if noun_phrase.ref == "self":
        return own_kind
    if noun_phrase.ref in ("and", "or"):
        return object_kind_of(noun_phrase.parts[0], own_kind)
    base = base_kind_of(noun_phrase)
    if noun_phrase.ref in ("controller", "you"):
        return "creature"
    if noun_phrase.ref == "bearer":
        return base
    if base == "land":
        return "land"
    if noun_phrase.zone == "graveyard":
        return "fallen"
    nouns = nouns_of(noun_phrase)
    if "spell" in nouns and noun_phrase.zone and base == "spell":
        return "spell"
    if noun_phrase.zone == "hand":
        return "held"
    if noun_phrase.zone or "card" in nouns:
        return "card"
    if "spell" in nouns:
        is_kin = all(
            noun not in NOUNS or noun in _LIKE_CREATURE_TYPES for noun in head_of(noun_phrase)
        )
        is_monster = base == "creature" and ("creature" in nouns or is_kin)
        is_either = base != "spell" and "creature" in head_of(noun_phrase)
        return "arrival" if is_monster or is_either else "spell"
    return base


def split_by_kind(
    noun_phrase: NounPhrase, own_kind: str, for_an_act: bool
) -> tuple[str, list[NounPhrase]]:
    """Return a joining word, and `target artifact or creature` as one noun phrase of each kind.

    What needs no splitting is returned alone, with "". `for_an_act` also splits where an act would
    treat the parts differently: the card and others, allies and foes, or any "permanent".
    """
    if noun_phrase.ref in ("and", "or"):
        parts = list(noun_phrase.parts)
        joiner = noun_phrase.ref
    elif noun_phrase.zone == "graveyard":
        return "", [_put_creatures_first(expand_permanent(noun_phrase))]
    else:
        if for_an_act and _is_any_allied_permanent(noun_phrase):
            noun_phrase = noun_phrase._replace(
                words=(*noun_phrase.words[:-1], ("creature", "artifact"))
            )
        elif for_an_act and _is_any_noncreature_permanent(noun_phrase):
            noun_phrase = noun_phrase._replace(
                words=(*noun_phrase.words[:-2], ("artifact", "enchantment"))
            )
        head = head_of(noun_phrase)
        if "battle" in head and len(head) > 1:  # no foe is one, and no item
            head = tuple(noun for noun in head if noun != "battle")
            noun_phrase = noun_phrase._replace(
                words=tuple(head if "battle" in g else g for g in noun_phrase.words)
            )
        object_kinds = dict.fromkeys(map(kind_of_noun, head))
        if len(object_kinds) == 1 or object_kind_of(noun_phrase, own_kind) != base_kind_of(
            noun_phrase
        ):
            return "", [noun_phrase]
        parts = [_narrow_to_kind(noun_phrase, head, object_kind) for object_kind in object_kinds]
        is_every = noun_phrase.plural and (
            noun_phrase.again or not (noun_phrase.det or noun_phrase.number)
        )
        joiner = "and" if is_every or noun_phrase.det in ("all", "each") else "or"
        if joiner == "or" and noun_phrase.plural and for_an_act:
            joiner, parts = _allow_mix(noun_phrase, parts)
    apart = for_an_act and any(part.ref == "self" for part in parts)
    apart |= for_an_act and _need_separate_wordings(parts)
    if len({object_kind_of(part, own_kind) for part in parts}) == 1 and not apart:
        return "", [noun_phrase]
    return joiner, parts


def _need_separate_wordings(parts: list[NounPhrase]) -> bool:
    """Return whether the parts mix allies with foes, or fallen creatures with other fallen cards.

    An ally is spent where a foe is entangled, and rises where a spell is regained.
    """
    living = [part for part in parts if base_kind_of(part) == "creature"]
    if all(part.zone == "graveyard" for part in parts):
        return 0 < len(living) < len(parts)
    return {"ally", "foe"} <= {part.side for part in living}


def _is_any_allied_permanent(noun_phrase: NounPhrase) -> bool:
    """Return whether it is `a permanent` that the allies choose, which need not be a creature."""
    is_plain = nouns_of(noun_phrase) - {"nonland", "nontoken"} == {"permanent"}
    is_picked = noun_phrase.det in ("a", "any number of") or bool(noun_phrase.number)
    return is_plain and is_picked and noun_phrase.side == "ally" and not noun_phrase.again


def _is_any_noncreature_permanent(noun_phrase: NounPhrase) -> bool:
    """Return whether it is `a noncreature permanent`: an item to break or an effect to end."""
    return noun_phrase.words[-2:] == (("noncreature",), ("permanent",)) and not (
        noun_phrase.again or noun_phrase.ref
    )


def _put_creatures_first(noun_phrase: NounPhrase) -> NounPhrase:
    """Return the noun phrase with its creature nouns first, to match "raised, or regained"."""
    head = head_of(noun_phrase)
    ordered = tuple(sorted(head, key=lambda noun: kind_of_noun(noun) != "creature"))
    return noun_phrase._replace(words=tuple(ordered if g == head else g for g in noun_phrase.words))


def _allow_mix(noun_phrase: NounPhrase, parts: list[NounPhrase]) -> tuple[str, list[NounPhrase]]:
    """Return the joiner and parts for `two artifacts and/or creatures`, which may be a mix."""
    if any(base_kind_of(part) == "land" for part in parts):
        return "or", parts
    if noun_phrase.det == "any number of":
        return "and", parts
    mix = PhraseMatch("qualifier", MIXED, {})
    return "or", [*parts[:-1], parts[-1]._replace(qualifiers=(*parts[-1].qualifiers, mix))]


def _narrow_to_kind(noun_phrase: NounPhrase, head: tuple[str, ...], object_kind: str) -> NounPhrase:
    """Return the noun phrase with only those of its head nouns that are of this object kind."""
    nouns = tuple(noun for noun in head if kind_of_noun(noun) == object_kind)
    # In "artifact or creature with flying", only the creature need fly.
    kept = tuple(
        q for q in noun_phrase.qualifiers if object_kind == "creature" or q.phrase.tag != Tag.BODILY
    )
    return noun_phrase._replace(
        words=tuple(nouns if g == head else g for g in noun_phrase.words), qualifiers=kept
    )


def expand_permanent(noun_phrase: NounPhrase) -> NounPhrase:
    """Return the noun phrase with "permanent" as "creature or thing", to cover items and magic."""
    if head_of(noun_phrase) != ("permanent",) or "noncreature" in nouns_of(noun_phrase):
        return noun_phrase
    if noun_phrase.zone not in ("", "graveyard") or (
        not noun_phrase.zone and "card" in nouns_of(noun_phrase)
    ):
        return noun_phrase
    if nouns_of(noun_phrase) & {"spell", "token"} and not noun_phrase.zone:
        return noun_phrase
    both = ("creature", "thing")
    return noun_phrase._replace(
        words=tuple(both if g == ("permanent",) else g for g in noun_phrase.words)
    )
