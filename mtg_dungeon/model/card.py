"""A card, cleaned of Scryfall's differences between layouts."""

from dataclasses import dataclass
from functools import lru_cache


@lru_cache(maxsize=4096)
def _split_type_line(type_line: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Return the words of a type line before its dash, and those after it."""
    types, _, subtypes = type_line.partition("—")
    return tuple(types.split()), tuple(subtypes.split())


@dataclass(frozen=True, slots=True)
class Face:
    """One face or half of a card. Numbers stay as printed: `*` and `1+*` are both powers."""

    name: str
    mana_cost: str = ""
    type_line: str = ""
    oracle_text: str = ""
    power: str | None = None
    toughness: str | None = None
    loyalty: str | None = None
    defense: str | None = None
    colors: tuple[str, ...] = ()
    flavor_text: str = ""
    artist: str = ""
    art_url: str = ""

    @property
    def types(self) -> tuple[str, ...]:
        """The words before the dash: `Legendary`, `Creature`."""
        return _split_type_line(self.type_line)[0]

    @property
    def subtypes(self) -> tuple[str, ...]:
        """The words after the dash: `Human`, `Archer`."""
        return _split_type_line(self.type_line)[1]


@dataclass(frozen=True, slots=True)
class Card:
    """A card with its faces, front first. A one-faced card has one."""

    name: str
    layout: str
    faces: tuple[Face, ...]
    melds_into: Face | None = None

    @property
    def front(self) -> Face:
        """The first face, which decides what the card is."""
        return self.faces[0]

    @property
    def is_land(self) -> bool:
        """Whether its front is a land, which keeps it out of the dungeon."""
        return "Land" in self.front.types

    @property
    def is_legendary(self) -> bool:
        """Whether its front is legendary."""
        return "Legendary" in self.front.types
