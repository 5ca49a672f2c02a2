"""What a monster is, in the terms that all four games share."""

from bisect import bisect_right
from typing import NamedTuple

from mtg_dungeon.games.harm import harm_in
from mtg_dungeon.games.tables import kinds
from mtg_dungeon.games.threat import abilities_of
from mtg_dungeon.model.entry import Entry

SMALL, MEDIUM, LARGE = 1, 2, 3
WALKING_FEET, FLYING_FEET = 30, 60


class Speed(NamedTuple):
    """In feet a round, with 0 for a way that it cannot move."""

    walk: int
    fly: int = 0
    swim: int = 0
    climb: int = 0

    def others(self) -> list[tuple[str, int]]:
        return [(way, feet) for way, feet in self._asdict().items() if feet and way != "walk"]


class Nature(NamedTuple):
    """`law` and `good` are -1, 0 or 1. The last three are modifiers."""

    type: str
    size: str
    law: int
    good: int
    mindless: bool
    speed: Speed
    intelligence: int
    wisdom: int
    charisma: int

    @property
    def side(self) -> str:
        """Its alignment in a game that has only three, where evil counts as chaos."""
        leaning = 0 if self.mindless and self.type != "undead" else self.law + 2 * self.good
        return "Neutral" if not leaning else "Lawful" if leaning > 0 else "Chaotic"


def nature_of(block: Entry) -> Nature:
    def is_one(words: str) -> bool:
        return not {*words.split()}.isdisjoint(block.traits)

    is_person = is_one(kinds.TYPES["humanoid"])
    kind = next((kind for kind, words in kinds.TYPES.items() if is_one(words)), "monstrosity")
    if kind in ("beast", "monstrosity") and "Artifact" in block.traits:
        kind = "construct"
    mindless = not (is_person or block.is_legendary) and (kind == "beast" or is_one(kinds.MINDLESS))
    size = bisect_right(kinds.SIZE_STEPS, (block.power or 0) + (block.toughness or 0))
    if is_one(kinds.LARGE_PEOPLES):
        size = max(size, LARGE)
    elif is_one(kinds.SMALL_PEOPLES):
        size = SMALL
    elif kind == "humanoid" or (is_person and kind in ("undead", "fey")):
        size = MEDIUM
    leanings = [kinds.LEANINGS[trait] for trait in block.traits if trait in kinds.LEANINGS]
    law, good = (_sign(sum(leaning[axis] for leaning in leanings)) for axis in (0, 1))
    speed = Speed(
        WALKING_FEET,
        FLYING_FEET * ("flying" in block.keywords),
        WALKING_FEET * is_one(kinds.SWIMMERS),
        WALKING_FEET * is_one(kinds.CLIMBERS),
    )
    rank = min(block.level, 9) // 4 + block.is_legendary
    minds = [rank + 2 * is_one(words) for words in (kinds.SCHOLARS, kinds.SAGES, kinds.LEADERS)]
    if kind == "beast":
        minds[0] = -2
    if mindless:
        minds = [-4, 0, -3]
    good = -1 if kind == "fiend" or (kind == "undead" and mindless) else good
    return Nature(kind, kinds.SIZES[size], law, good, mindless, speed, *minds)


def special_abilities(block: Entry, carried: tuple[Entry, ...]) -> int:
    """How many of its abilities can harm, its spells counting as one."""
    own = sum(any(harm_in(a.text)) or a.keyword == "deathtouch" for a in abilities_of(block))
    return own + any(any(harm_in(a.text)) for card in carried for a in abilities_of(card))


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)
