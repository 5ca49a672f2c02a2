"""What a monster is, in the terms that the games share: type, size, alignment, speed and mind."""

from bisect import bisect_right
from functools import cache, lru_cache
from typing import NamedTuple

from mtg_dungeon.games import nature_tables as tables
from mtg_dungeon.model.elements import ELEMENTS
from mtg_dungeon.model.entry import Entry

_HIT_POINTS_FOR_SIZES = (30, 60)  # from which it is at least Small, and Medium
_HIT_POINTS_FOR_BULK = (10, 30, 60)  # below which it is not Large, Huge, and Gargantuan
_WALKING_FEET, _FLYING_FEET = 30, 60


class Speed(NamedTuple):
    """A monster's speeds in feet a round, with 0 for a way that it cannot move."""

    walk: int
    fly: int = 0
    swim: int = 0
    climb: int = 0

    @property
    def other_ways(self) -> list[tuple[str, int]]:
        """Each way that it can move besides walking, with its speed."""
        return [(way, feet) for way, feet in self._asdict().items() if feet and way != "walk"]


class Nature(NamedTuple):
    """What a card's types, colours and body say about its monster."""

    type: str  # one of 5e's creature types
    size: str
    law: int  # -1 for chaotic, 0, or 1 for lawful
    good: int  # -1 for evil, 0, or 1 for good
    is_mindless: bool
    speed: Speed
    # These three are modifiers, not scores.
    intelligence: int
    wisdom: int
    charisma: int

    @property
    def is_unaligned(self) -> bool:
        """Whether it has no mind to take a side with. The mindless undead are evil even so."""
        return self.is_mindless and self.type != "undead"

    @property
    def threefold_alignment(self) -> str:
        """Its alignment in a game that has only three, where evil counts as chaos."""
        leaning = 0 if self.is_unaligned else self.law + 2 * self.good
        if not leaning:
            return "Neutral"
        return "Lawful" if leaning > 0 else "Chaotic"


def nature_of(block: Entry) -> Nature:
    """Return a monster's nature, worked out from its block."""
    kind = _choose_type(block.traits)
    is_mindless = _is_mindless(block, kind)
    leanings = [tables.LEANINGS[trait] for trait in block.traits if trait in tables.LEANINGS]
    is_evil = kind == "fiend" or (kind == "undead" and is_mindless)
    is_evil = is_evil or has_any_trait(block, tables.EVIL)
    intelligence, wisdom, charisma = (-4, 0, -3) if is_mindless else _derive_mind(block, kind)
    keywords = block.keywords
    is_rooted = "defender" in keywords and has_any_trait(block, tables.ROOTED)
    return Nature(
        type=kind,
        size=_choose_size(block, kind),
        law=_sign_of(sum(law for law, _ in leanings)),
        good=-1 if is_evil else _sign_of(sum(good for _, good in leanings)),
        is_mindless=is_mindless,
        speed=Speed(
            walk=0 if is_rooted else _WALKING_FEET,
            fly=_FLYING_FEET if "flying" in keywords else 0,
            swim=_WALKING_FEET if has_any_trait(block, tables.SWIMMERS) else 0,
            climb=_WALKING_FEET if has_any_trait(block, tables.CLIMBERS) else 0,
        ),
        intelligence=intelligence,
        wisdom=wisdom,
        charisma=charisma,
    )


def element_of(block: Entry) -> str:
    """Return the type of damage of a monster's colour, or "" with none. Fire wins among several."""
    types = [ELEMENTS[trait][1] for trait in block.traits if trait in ELEMENTS]
    return "fire" if "fire" in types else next(iter(types), "")


def has_any_trait(block: Entry, traits: str) -> bool:
    """Return whether a block has one of these traits, which are separated by spaces."""
    return not split_words(traits).isdisjoint(block.traits)


@cache
def split_words(row: str) -> frozenset[str]:
    """Return the words that a row or a key of a table lists, separated by spaces."""
    return frozenset(row.split())


@lru_cache(maxsize=1024)  # it is asked for each line of a block, and many cards have the same types
def _choose_type(traits: tuple[str, ...]) -> str:
    """Return the 5e creature type that fits a block's Magic types."""
    fitting = (kind for kind, row in tables.TYPES.items() if split_words(row).intersection(traits))
    kind = next(fitting, "monstrosity")
    return "construct" if kind in ("beast", "monstrosity") and "Artifact" in traits else kind


def _is_mindless(block: Entry, kind: str) -> bool:
    """Return whether a monster of this 5e type has no mind."""
    has_mind = has_any_trait(block, tables.TYPES["humanoid"]) or block.is_legendary
    return not has_mind and (kind == "beast" or has_any_trait(block, tables.MINDLESS))


def mindful_type_of(block: Entry) -> str | None:
    """Return the 5e type of a monster that has a mind, or else None."""
    kind = _choose_type(block.traits)
    return None if _is_mindless(block, kind) else kind


def natural_size_of(block: Entry) -> str:
    """Return the size that a monster's card gives it, whatever its hit points."""
    return tables.SIZES[_measure_body(block, _choose_type(block.traits))]


def describe_stunting(block: Entry) -> str:
    """Return the size of a monster that is smaller than its kind, such as `dog-sized`, or ""."""
    kind = _choose_type(block.traits)
    size, expected = _choose_size(block, kind), _measure_body(block, kind)
    has_trade = has_any_trait(block, tables.TYPES["humanoid"])
    if has_any_trait(block, tables.BIG_KINDS) and not has_trade:
        expected = max(expected, tables.SIZES.index("Large"))
    elif expected < tables.SIZES.index("Huge"):  # nobody would be surprised
        return ""
    if tables.SIZES.index(size) >= min(expected, tables.SIZES.index("Huge")):
        return ""
    if _is_person_shaped(block, kind) and not has_any_trait(block, tables.LARGE_PEOPLES):
        return ""
    return tables.STUNTED[size][has_trade or has_any_trait(block, tables.UPRIGHT)]


def _choose_size(block: Entry, kind: str) -> str:
    """Return a monster's size: its body's, as far as an adapted block's hit points bear it out."""
    size = _measure_body(block, kind)
    if not (block.adapted and block.hit_points):
        return tables.SIZES[size]
    # Tuning can give a mouse a hundred hit points, and a dragon six.
    if not has_any_trait(block, tables.SMALL_PEOPLES):
        size = max(size, bisect_right(_HIT_POINTS_FOR_SIZES, block.hit_points))
    most = tables.SIZES.index("Medium") + bisect_right(_HIT_POINTS_FOR_BULK, block.hit_points)
    return tables.SIZES[min(size, most)]


def _measure_body(block: Entry, kind: str) -> int:
    """Return the place in `SIZES` of a monster's people, or else of its power and toughness."""
    by_body = bisect_right(tables.SIZE_STEPS, (block.power or 0) + (block.toughness or 0))
    if has_any_trait(block, tables.LARGE_PEOPLES):
        return max(by_body, tables.SIZES.index("Large"))
    if has_any_trait(block, tables.SMALL_PEOPLES):
        return tables.SIZES.index("Small")
    if _is_person_shaped(block, kind):
        return tables.SIZES.index("Large" if by_body >= tables.SIZES.index("Huge") else "Medium")
    return by_body


def _is_person_shaped(block: Entry, kind: str) -> bool:
    """Return whether a monster of this 5e type is a person, or what is left of one."""
    if kind not in ("humanoid", "undead", "fey"):
        return False
    if has_any_trait(block, tables.TYPES["humanoid"]):
        return True
    has_body = any(has_any_trait(block, tables.TYPES[body]) for body in tables.BODY_TYPES)
    return has_any_trait(block, tables.PERSON_SHAPED) and not has_body


def _derive_mind(block: Entry, kind: str) -> tuple[int, int, int]:
    """Return the Intelligence, Wisdom and Charisma modifiers of a monster that has a mind."""
    base = min(block.level, 9) // 4 + (1 if block.is_legendary else 0)
    intelligence, wisdom, charisma = (
        base + 2 if has_any_trait(block, gifted) else base
        for gifted in (tables.SCHOLARS, tables.SAGES, tables.LEADERS)
    )
    return -2 if kind == "beast" else intelligence, wisdom, charisma


def _sign_of(number: int) -> int:
    """Return -1, 0 or 1, as the number is negative, zero or positive."""
    return max(-1, min(number, 1))
