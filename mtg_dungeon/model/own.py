"""What a user has written into an adventure, which is put back after every later change."""

from dataclasses import dataclass
from typing import Literal

TextPart = Literal[
    "title", "hook", "aim", "setting", "theme", "passage", "rumour", "clock", "aftermath",
    "name", "read_aloud", "want", "way_round", "tactics", "feature",
]  # fmt: skip
ROOM_PARTS = ("name", "read_aloud", "want", "way_round", "tactics", "feature")
NUMBERS = ("hit_points", "armor_class", "attack_bonus", "damage", "attacks", "save_dc")


@dataclass(frozen=True, slots=True)
class OwnText:
    """A user's words for one part of a level, a room or a campaign."""

    part: TextPart
    text: str
    room: int | None = None
    item: str | int | None = None  # a feature's or a passage's name, or a number from 1
    was: str = ""  # the words that it replaced
    true: bool = True  # of a rumour


@dataclass(frozen=True, slots=True)
class OwnNumbers:
    """A user's numbers for one card's block in one room. None leaves a number as it comes."""

    room: int
    card: str
    hit_points: int | None = None
    armor_class: int | None = None
    attack_bonus: int | None = None
    damage: str | None = None
    attacks: int | None = None
    save_dc: int | None = None


@dataclass(frozen=True, slots=True)
class OwnMove:
    """A user's name, and perhaps text, for the move that a room's card knew as `move`."""

    room: int
    card: str
    move: str
    name: str
    text: str | None = None


@dataclass(frozen=True, slots=True)
class Own:
    """All that is a user's own. A card's part waits here while the card is out of its room."""

    texts: tuple[OwnText, ...] = ()
    numbers: tuple[OwnNumbers, ...] = ()
    moves: tuple[OwnMove, ...] = ()

    def list_cards(self, room: int) -> set[str]:
        """Return the names of the cards that have a user's numbers or moves in one room."""
        numbered = {own.card for own in self.numbers if own.room == room}
        return numbered | {own.card for own in self.moves if own.room == room}
