"""The changes that `edit` can make to a finished adventure, each as a frozen value.

`Edit` is their union, tagged by `kind`, so pydantic can read any of them from JSON:
`{"kind": "add_card", "room": 3, "card": "Serra Angel"}`. Rooms count from 1. A `card` is a name in
any case. One that is in a room may also be given by a monster's id, such as `3a`.
"""

from dataclasses import dataclass, field
from typing import ClassVar, Literal

from mtg_dungeon.model.own import TextPart

__all__ = [
    "AddCard",
    "AddNote",
    "Edit",
    "MoveCard",
    "RedrawHook",
    "RedrawMap",
    "RemoveCard",
    "RenameCard",
    "RerollRoom",
    "SetMove",
    "SetNumbers",
    "SetParty",
    "SetText",
    "SwapCard",
]


@dataclass(frozen=True)
class _Change:
    """What every edit has. `depth` picks a campaign's level, from 1."""

    __pydantic_config__: ClassVar = {"extra": "forbid"}

    depth: int | None = field(default=None, kw_only=True)


@dataclass(frozen=True)
class SetText(_Change):
    """Put your own words in one part of the adventure, or with None, give the part back.

    `room` goes with a room's parts. `item` is the name of a feature or a passage, or the number of
    a rumour, a step of the clock or a line of the aftermath. An empty text removes a named item.
    """

    part: TextPart
    text: str | None
    room: int | None = None
    item: str | int | None = None
    kind: Literal["set_text"] = field(default="set_text", kw_only=True)


@dataclass(frozen=True)
class AddNote(_Change):
    """Add a note to a room, as a feature, or with no room to the first page, as a passage."""

    text: str
    room: int | None = None
    kind: Literal["add_note"] = field(default="add_note", kw_only=True)


@dataclass(frozen=True)
class AddCard(_Change):
    """Put a card in a room: one of the adventure's own, or any other."""

    room: int
    card: str
    kind: Literal["add_card"] = field(default="add_card", kw_only=True)


@dataclass(frozen=True)
class RemoveCard(_Change):
    """Take one copy of a card out of a room."""

    room: int
    card: str
    kind: Literal["remove_card"] = field(default="remove_card", kw_only=True)


@dataclass(frozen=True)
class SwapCard(_Change):
    """Put a `new` card in the place of one of a room's. A boss's place makes it the boss."""

    room: int
    card: str
    new: str
    kind: Literal["swap_card"] = field(default="swap_card", kw_only=True)


@dataclass(frozen=True)
class MoveCard(_Change):
    """Take one copy of a card `to` another room of its level."""

    room: int
    card: str
    to: int
    kind: Literal["move_card"] = field(default="move_card", kw_only=True)


@dataclass(frozen=True)
class RenameCard(_Change):
    """Give a monster or any other card a new name, throughout the adventure.

    A monster's is that of a kind ("the Cave Troll"), unless it is or becomes a `legend` ("Meg").
    """

    card: str
    name: str
    legend: bool = False
    kind: Literal["rename_card"] = field(default="rename_card", kw_only=True)


@dataclass(frozen=True)
class SetNumbers(_Change):
    """Change the stat block of a room's monster, and of its copies there. None leaves a number."""

    room: int
    card: str
    hit_points: int | None = None
    armor_class: int | None = None
    attack_bonus: int | None = None
    damage: str | None = None
    attacks: int | None = None
    save_dc: int | None = None
    kind: Literal["set_numbers"] = field(default="set_numbers", kw_only=True)


@dataclass(frozen=True)
class SetMove(_Change):
    """Give one move of a room's card a new name, a new text, or both."""

    room: int
    card: str
    move: str
    name: str | None = None
    text: str | None = None
    kind: Literal["set_move"] = field(default="set_move", kw_only=True)


@dataclass(frozen=True)
class RerollRoom(_Change):
    """Deal one room again. Another `seed` gives another deal."""

    room: int
    seed: str = ""
    kind: Literal["reroll_room"] = field(default="reroll_room", kw_only=True)


@dataclass(frozen=True)
class RedrawHook(_Change):
    """Draw another scheme for the boss, with its hook, clues and endings."""

    seed: str = ""
    kind: Literal["redraw_hook"] = field(default="redraw_hook", kw_only=True)


@dataclass(frozen=True)
class RedrawMap(_Change):
    """Draw another map for the same rooms."""

    seed: str = ""
    kind: Literal["redraw_map"] = field(default="redraw_map", kw_only=True)


@dataclass(frozen=True)
class SetParty(_Change):
    """Fit the adventure to another party's level or size, or to another game."""

    level: int | None = None
    party: int | None = None
    system: str | None = None
    kind: Literal["set_party"] = field(default="set_party", kw_only=True)


Edit = (
    SetText
    | AddNote
    | AddCard
    | RemoveCard
    | SwapCard
    | MoveCard
    | RenameCard
    | SetNumbers
    | SetMove
    | RerollRoom
    | RedrawHook
    | RedrawMap
    | SetParty
)
