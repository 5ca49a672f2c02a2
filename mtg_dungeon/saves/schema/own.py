"""The stored shape of what a user has written into an adventure."""

from typing import Literal

from mtg_dungeon.saves.schema.base import Stored
from mtg_dungeon.saves.schema.values import DiceText, Few, Name, Number, Positive


class StoredOwnText(Stored):
    """A user's words for one part."""

    part: Literal[
        "title", "hook", "aim", "setting", "theme", "passage", "rumour", "clock", "aftermath",
        "name", "read_aloud", "want", "way_round", "tactics", "feature",
    ]  # fmt: skip
    text: str
    room: Positive | None = None
    item: Name | Positive | None = None
    was: str = ""
    true: bool = True


class StoredOwnNumbers(Stored):
    """A user's numbers for one block."""

    room: Positive
    card: Name
    hit_points: Positive | None = None
    armor_class: Number | None = None
    attack_bonus: Number | None = None
    damage: DiceText | None = None
    attacks: Few | None = None
    save_dc: Number | None = None


class StoredOwnMove(Stored):
    """A user's name and text for one move."""

    room: Positive
    card: Name
    move: Name
    name: Name
    text: str | None = None


class StoredOwn(Stored):
    """All that is a user's own."""

    texts: tuple[StoredOwnText, ...] = ()
    numbers: tuple[StoredOwnNumbers, ...] = ()
    moves: tuple[StoredOwnMove, ...] = ()
