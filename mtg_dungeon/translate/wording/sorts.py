"""What sort of thing a noun phrase names, which decides what can be done to it."""

from functools import lru_cache

from mtg_dungeon.translate.parsing.kinds import is_adjective
from mtg_dungeon.translate.parsing.referents import nouns_of
from mtg_dungeon.translate.parsing.tree import NounPhrase, PhraseMatch
from mtg_dungeon.translate.phrasebook.qualifiers import MIXED
from mtg_dungeon.translate.phrasebook.vocabulary import NOUNS

# Nouns that only say what form a thing takes: a Treasure token is an item.
FORMS = frozenset({"card", "spell", "token", "permanent", "source"})
# A Goblin spell is a Goblin, and so with these.
_KIN = frozenset({"commander", "outlaw", "planeswalker", "Vehicle"})


def noun_sort(noun: str) -> str:
    return NOUNS.get(noun, ("creature",))[0]


def head_of(thing: NounPhrase) -> tuple[str, ...]:
    """The nouns that say what it is, which are alternatives."""
    return _head(thing.words)


@lru_cache(maxsize=4096)
def _head(words: tuple[tuple[str, ...], ...]) -> tuple[str, ...]:
    nouns = [group for group in words if not is_adjective(group[0])]
    telling = [group for group in nouns if not FORMS.issuperset(group)]
    return telling[-1] if telling else nouns[0] if nouns else ("creature",)


def base_sort(thing: NounPhrase) -> str:
    """Its sort as if it were in the room."""
    return _base_sort(thing.words)


@lru_cache(maxsize=4096)
def _base_sort(words: tuple[tuple[str, ...], ...]) -> str:
    head, nouns = _head(words), nouns_of(NounPhrase(words=words))
    if head == ("permanent",) and "noncreature" in nouns:
        return "item"
    sorts = [noun_sort(noun) for noun in head]
    if "spell" in sorts and "spell" in nouns:
        return "spell"
    return next((sort for sort in sorts if sort != "land"), "land")


def sort_of(thing: NounPhrase, own_sort: str) -> str:
    """`creature`, `item`, `magic`, `land`, `spell`, `arrival`, `ability`, or a kind of card."""
    if thing.ref == "self":
        return own_sort
    if thing.ref in ("and", "or"):
        return sort_of(thing.parts[0], own_sort)
    base = base_sort(thing)
    if thing.ref in ("controller", "you"):
        return "creature"
    if thing.ref == "bearer":
        return base
    if base == "land":
        return "land"
    if thing.zone == "graveyard":
        return "fallen"
    nouns = nouns_of(thing)
    if "spell" in nouns and thing.zone and base == "spell":
        return "spell"
    if thing.zone == "hand":
        return "held"
    if thing.zone or "card" in nouns:
        return "card"
    if "spell" in nouns:
        is_kin = all(noun not in NOUNS or noun in _KIN for noun in head_of(thing))
        is_monster = base == "creature" and ("creature" in nouns or is_kin)
        is_either = base != "spell" and "creature" in head_of(thing)
        return "arrival" if is_monster or is_either else "spell"
    return base


def by_sort(thing: NounPhrase, own_sort: str, self_apart: bool) -> tuple[str, list[NounPhrase]]:
    """`target artifact or creature` as one thing of each sort, and the word that joins them."""
    if thing.ref in ("and", "or"):
        parts = list(thing.parts)
        joiner = thing.ref
    elif thing.zone == "graveyard":
        return "", [_creatures_first(with_things(thing))]
    else:
        if self_apart and _is_any_of_its_own(thing):
            thing = thing._replace(words=(*thing.words[:-1], ("creature", "artifact")))
        elif self_apart and _is_any_thing(thing):
            thing = thing._replace(words=(*thing.words[:-2], ("artifact", "enchantment")))
        head = head_of(thing)
        if "battle" in head and len(head) > 1:  # no foe is one, and no item
            head = tuple(noun for noun in head if noun != "battle")
            thing = thing._replace(words=tuple(head if "battle" in g else g for g in thing.words))
        sorts = dict.fromkeys(map(noun_sort, head))
        if len(sorts) == 1 or sort_of(thing, own_sort) != base_sort(thing):
            return "", [thing]
        parts = [_narrowed(thing, head, sort) for sort in sorts]
        is_every = thing.plural and (thing.again or not (thing.det or thing.number))
        joiner = "and" if is_every or thing.det in ("all", "each") else "or"
        if joiner == "or" and thing.plural and self_apart:
            joiner, parts = _mixed(thing, parts)
    apart = self_apart and any(part.ref == "self" for part in parts)
    apart |= self_apart and _fare_differently(parts)
    if len({sort_of(part, own_sort) for part in parts}) == 1 and not apart:
        return "", [thing]
    return joiner, parts


def _fare_differently(parts: list[NounPhrase]) -> bool:
    """An ally is spent where a foe is entangled, and rises where a spell is regained."""
    living = [part for part in parts if base_sort(part) == "creature"]
    if all(part.zone == "graveyard" for part in parts):
        return 0 < len(living) < len(parts)
    return {"ally", "foe"} <= {part.side for part in living}


def _is_any_of_its_own(thing: NounPhrase) -> bool:
    """A side that must give up `a permanent` need not choose a creature."""
    is_plain = nouns_of(thing) - {"nonland", "nontoken"} == {"permanent"}
    is_picked = thing.det in ("a", "any number of") or bool(thing.number)
    return is_plain and is_picked and thing.side == "ally" and not thing.again


def _is_any_thing(thing: NounPhrase) -> bool:
    """A noncreature permanent breaks if it is an item, but ends if it is a magical effect."""
    return thing.words[-2:] == (("noncreature",), ("permanent",)) and not (thing.again or thing.ref)


def _creatures_first(thing: NounPhrase) -> NounPhrase:
    """The order of "raised, or regained"."""
    head = head_of(thing)
    ordered = tuple(sorted(head, key=lambda noun: noun_sort(noun) != "creature"))
    return thing._replace(words=tuple(ordered if g == head else g for g in thing.words))


def _mixed(thing: NounPhrase, parts: list[NounPhrase]) -> tuple[str, list[NounPhrase]]:
    """`two artifacts and/or creatures` may be one of each."""
    if any(base_sort(part) == "land" for part in parts):
        return "or", parts
    if thing.det == "any number of":
        return "and", parts
    mix = PhraseMatch("qualifier", MIXED, {})
    return "or", [*parts[:-1], parts[-1]._replace(qualifiers=(*parts[-1].qualifiers, mix))]


def _narrowed(thing: NounPhrase, head: tuple[str, ...], sort: str) -> NounPhrase:
    nouns = tuple(noun for noun in head if noun_sort(noun) == sort)
    # In "artifact or creature with flying", only the creature need fly.
    kept = tuple(q for q in thing.qualifiers if sort == "creature" or q.phrase.tag != "bodily")
    return thing._replace(
        words=tuple(nouns if g == head else g for g in thing.words), qualifiers=kept
    )


def with_things(thing: NounPhrase) -> NounPhrase:
    """Where permanents are counted, items and magical effects count with the creatures."""
    if head_of(thing) != ("permanent",) or "noncreature" in nouns_of(thing):
        return thing
    if thing.zone not in ("", "graveyard") or (not thing.zone and "card" in nouns_of(thing)):
        return thing
    if nouns_of(thing) & {"spell", "token"} and not thing.zone:
        return thing
    both = ("creature", "thing")
    return thing._replace(words=tuple(both if g == ("permanent",) else g for g in thing.words))
