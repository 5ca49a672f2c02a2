"""What sort of thing a noun phrase names, which decides what can be done to it."""

from functools import lru_cache

from mtg_dungeon.data.phrases.qualifiers import MIXED
from mtg_dungeon.data.types import NOUNS
from mtg_dungeon.translate.parsing.kinds import is_adjective
from mtg_dungeon.translate.parsing.referents import nouns_of
from mtg_dungeon.translate.parsing.tree import Reading, Thing

# Nouns that only say what form a thing takes: a Treasure token is an item.
FORMS = frozenset({"card", "spell", "token", "permanent", "source"})
# A Goblin spell is a Goblin, and so with these.
_KIN = frozenset({"outlaw", "planeswalker", "Vehicle"})


def noun_sort(noun: str) -> str:
    return NOUNS.get(noun, ("creature",))[0]


def head_of(thing: Thing) -> tuple[str, ...]:
    """The nouns that say what it is, which are alternatives."""
    return _head(thing.words)


@lru_cache(maxsize=4096)
def _head(words: tuple[tuple[str, ...], ...]) -> tuple[str, ...]:
    nouns = [group for group in words if not is_adjective(group[0])]
    telling = [group for group in nouns if not FORMS.issuperset(group)]
    return telling[-1] if telling else nouns[0] if nouns else ("creature",)


def base_sort(thing: Thing) -> str:
    """Its sort as if it were in the room."""
    head = head_of(thing)
    if head == ("permanent",) and "noncreature" in nouns_of(thing):
        return "item"
    sorts = [noun_sort(noun) for noun in head]
    if "spell" in sorts and "spell" in nouns_of(thing):
        return "spell"
    return next((sort for sort in sorts if sort != "land"), "land")


def sort_of(thing: Thing, own_sort: str) -> str:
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
    if "spell" in nouns_of(thing) and thing.zone:
        return "fallen" if thing.zone == "graveyard" else "spell"
    if thing.zone == "graveyard":
        return "fallen"
    if thing.zone == "hand":
        return "held"
    nouns = nouns_of(thing)
    if thing.zone or "card" in nouns:
        return "card"
    if "spell" in nouns:
        is_kin = all(noun not in NOUNS or noun in _KIN for noun in head_of(thing))
        return "arrival" if base == "creature" and ("creature" in nouns or is_kin) else "spell"
    return base


def by_sort(thing: Thing, own_sort: str, self_apart: bool) -> tuple[str, list[Thing]]:
    """`target artifact or creature` as one thing of each sort, and the word that joins them."""
    if thing.ref in ("and", "or"):
        parts = list(thing.parts)
        joiner = thing.ref
    else:
        head = head_of(thing)
        if "battle" in head and len(head) > 1:  # no foe is one, and no item
            head = tuple(noun for noun in head if noun != "battle")
            thing = thing._replace(words=tuple(head if "battle" in g else g for g in thing.words))
        sorts = dict.fromkeys(map(noun_sort, head))
        if len(sorts) == 1 or sort_of(thing, own_sort) != base_sort(thing):
            return "", [thing]
        parts = [_narrowed(thing, head, sort) for sort in sorts]
        joiner = (
            "and"
            if thing.det in ("all", "each") or (thing.plural and not (thing.det or thing.number))
            else "or"
        )
        if joiner == "or" and thing.plural and self_apart:
            joiner, parts = _mixed(thing, parts)
    apart = self_apart and any(part.ref == "self" for part in parts)
    if len({sort_of(part, own_sort) for part in parts}) == 1 and not apart:
        return "", [thing]
    return joiner, parts


def _mixed(thing: Thing, parts: list[Thing]) -> tuple[str, list[Thing]]:
    """`two artifacts and/or creatures` may be one of each."""
    if any(base_sort(part) == "land" for part in parts) or thing.again:
        return "or", parts
    if thing.det == "any number of":
        return "and", parts
    mix = Reading("qualifier", MIXED, {})
    return "or", [*parts[:-1], parts[-1]._replace(qualifiers=(*parts[-1].qualifiers, mix))]


def _narrowed(thing: Thing, head: tuple[str, ...], sort: str) -> Thing:
    nouns = tuple(noun for noun in head if noun_sort(noun) == sort)
    # In "artifact or creature with flying", only the creature need fly.
    kept = tuple(q for q in thing.qualifiers if sort == "creature" or q.phrase.tag != "bodily")
    return thing._replace(
        words=tuple(nouns if g == head else g for g in thing.words), qualifiers=kept
    )


def with_things(thing: Thing) -> Thing:
    """Where permanents are counted, items and magical effects count with the creatures."""
    if head_of(thing) != ("permanent",) or "noncreature" in nouns_of(thing):
        return thing
    if thing.zone not in ("", "graveyard") or (not thing.zone and "card" in nouns_of(thing)):
        return thing
    if nouns_of(thing) & {"spell", "token"}:
        return thing
    both = ("creature", "thing")
    return thing._replace(words=tuple(both if g == ("permanent",) else g for g in thing.words))
