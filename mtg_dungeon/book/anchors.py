"""The places in a book that a link can lead to. Only a printer turns one into text."""

from dataclasses import dataclass, replace
from typing import Literal

AnchorKind = Literal[
    # These have a number.
    "room", "stage", "level", "card",
    "block",  # a monster's block in a room's key, which only a PDF links to
    "note",  # a file, in an export that cuts the book into many
    # A dungeon has one of each of these sections, and so has each level of a campaign.
    "rooms", "boss", "halls", "wanderers", "reserve", "making",
    # A book has one of each of these.
    "adventure", "overview", "cast", "factions", "bestiary", "things", "limits", "glossary",
    "notices", "players", "endings",
    # The sections of a deck's page, which has a "boss" too.
    "mix", "levels", "party", "rulings",
]  # fmt: skip

_KINDS_IN_EACH_LEVEL: frozenset[AnchorKind] = frozenset(
    {"room", "stage", "rooms", "boss", "halls", "wanderers", "reserve", "making"}
)


@dataclass(frozen=True, slots=True)
class Anchor:
    """A heading or a box that links can lead to, such as room 3 of a campaign's second level."""

    kind: AnchorKind
    number: int | None = None
    depth: int | None = None  # the level of a campaign that it lies in, from 1

    def move_to_level(self, depth: int) -> "Anchor":
        """Return this anchor on a campaign's level, unless it has one or is the whole book's."""
        if self.kind in _KINDS_IN_EACH_LEVEL and self.depth is None:
            return replace(self, depth=depth)
        return self
