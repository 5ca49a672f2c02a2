"""The flags of the `edit` command, a group for each panel of its help."""

from dataclasses import dataclass
from typing import Annotated, Any

from typer import Option


def _flag(panel: str, metavar: str | None, help: str, *names: str) -> Any:
    """Return a flag for one of the help's panels."""
    return Option(*names, metavar=metavar, help=help, rich_help_panel=panel)


_WORDS, _CARDS, _BLOCK, _WHOLE = "Words", "A room's cards", "One card", "The whole adventure"


@dataclass(frozen=True)
class TextFlags:
    """The flags that put in a user's own words."""

    title: Annotated[str | None, _flag(_WORDS, "TEXT", "The adventure's title.", "--title")] = None
    hook: Annotated[str | None, _flag(_WORDS, "TEXT", "What is read out at the start.")] = None
    aim: Annotated[str | None, _flag(_WORDS, "TEXT", "What is really going on.")] = None
    name: Annotated[str | None, _flag(_WORDS, "TEXT", "The room's name, or --card's.")] = None
    read_aloud: Annotated[str | None, _flag(_WORDS, "TEXT", "The room's text to read out.")] = None
    note: Annotated[
        list[str] | None, _flag(_WORDS, "TEXT", "Add a note to the room, or to the first page.")
    ] = None
    feature: Annotated[str | None, _flag(_WORDS, "NAME", "Give this feature the --text.")] = None
    part: Annotated[
        str | None,
        _flag(_WORDS, "PART", "Give any other part the --text: tactics, rumour:2, passage:NAME."),
    ] = None
    text: Annotated[str | None, _flag(_WORDS, "TEXT", "The new words.", "--text")] = None
    reset: Annotated[
        bool, _flag(_WORDS, None, "In place of --text, give the part back to the story.", "--reset")
    ] = False


@dataclass(frozen=True)
class RoomFlags:
    """The flags that change what a room holds."""

    add: Annotated[list[str] | None, _flag(_CARDS, "CARD", "Put any card in the room.")] = None
    remove: Annotated[list[str] | None, _flag(_CARDS, "CARD", "Take one copy out.")] = None
    swap: Annotated[str | None, _flag(_CARDS, "CARD", "Replace this card --with another.")] = None
    new: Annotated[str | None, _flag(_CARDS, "CARD", "The card that --swap brings.", "--with")] = (
        None
    )
    move: Annotated[str | None, _flag(_CARDS, "CARD", "Take this card --to another room.")] = None
    to: Annotated[int | None, _flag(_CARDS, "N", "The room that --move goes to.")] = None
    reroll: Annotated[bool, _flag(_CARDS, None, "Deal the room again.", "--reroll")] = False


@dataclass(frozen=True)
class BlockFlags:
    """The flags that change one card's stat block."""

    card: Annotated[str | None, _flag(_BLOCK, "CARD", "The card to change.", "--card")] = None
    legend: Annotated[
        bool, _flag(_BLOCK, None, "Its --name is one person's, and takes no 'the'.", "--legend")
    ] = False
    hp: Annotated[int | None, _flag(_BLOCK, "N", "Its hit points.")] = None
    ac: Annotated[int | None, _flag(_BLOCK, "N", "Its armour class, counted upwards.")] = None
    to_hit: Annotated[int | None, _flag(_BLOCK, "N", "Its attack bonus.")] = None
    damage: Annotated[str | None, _flag(_BLOCK, "DICE", "One attack's damage, as 2d6+1.")] = None
    attacks: Annotated[int | None, _flag(_BLOCK, "N", "Its attacks in a turn.")] = None
    dc: Annotated[int | None, _flag(_BLOCK, "N", "The DC of its moves.")] = None
    its_move: Annotated[
        str | None, _flag(_BLOCK, "NAME", "Give this move the --name, the --text or both.")
    ] = None


@dataclass(frozen=True)
class WholeFlags:
    """The flags that change a whole adventure."""

    level: Annotated[int | None, _flag(_WHOLE, "N", "The party's level.")] = None
    party: Annotated[int | None, _flag(_WHOLE, "N", "How many characters.")] = None
    system: Annotated[str | None, _flag(_WHOLE, "GAME", "d20, 5e, ose, dcc or shadowdark.")] = None
    new_hook: Annotated[bool, _flag(_WHOLE, None, "Draw another scheme.", "--new-hook")] = False
    new_map: Annotated[bool, _flag(_WHOLE, None, "Draw another map.", "--new-map")] = False
    seed: Annotated[str, _flag(_WHOLE, "TEXT", "Any text or number, for another draw.")] = ""
