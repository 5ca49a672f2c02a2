"""The options that commands share. Each is checked as it is read, before any slow work."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from mtg_dungeon.model.options import (
    checked_avoid,
    checked_die,
    checked_layout,
    checked_level,
    checked_party,
    checked_rooms,
    checked_stock,
    checked_system,
)

DECK_HELP = (
    "A decklist file, - for standard input, a Scryfall or CubeCobra address,"
    " starter or starter-commander."
)


def _checked_by(check: Callable[[Any], object]) -> Callable[[Any], Any]:
    def callback(value: Any) -> Any:
        if value is not None:
            check(value)
        return value

    return callback


def _dungeon(*flags: str, **settings: Any) -> Any:
    return Option(*flags, rich_help_panel="The dungeon", **settings)


def _cards(*flags: str, **settings: Any) -> Any:
    return Option(*flags, rich_help_panel="The cards", **settings)


def _output(*flags: str, **settings: Any) -> Any:
    return Option(*flags, rich_help_panel="The output", **settings)


Seed = Annotated[
    str | None, _dungeon(help="Any text or number. The same seed gives the same dungeon.")
]
Rooms = Annotated[
    int | None,
    _dungeon(
        callback=_checked_by(checked_rooms),
        help="How many rooms. By default, one for every five cards, less two.",
    ),
]
RoomDie = Annotated[
    str, _dungeon(callback=_checked_by(checked_die), help="The die of cards that a room gets.")
]
Level = Annotated[
    int | None,
    _dungeon(callback=_checked_by(checked_level), help="The party's level, and so the value of X."),
]
Party = Annotated[int, _dungeon(callback=_checked_by(checked_party), help="How many characters.")]
System = Annotated[
    str | None,
    _dungeon(
        callback=_checked_by(checked_system),
        help="The game whose blocks and saves to write: d20, 5e, ose, dcc or shadowdark.",
    ),
]
Balance = Annotated[
    bool | None,
    _dungeon(
        "--balance/--no-balance",
        help="Tune each fight to the party.",
        show_default="only in the gauntlet",
    ),
]
Daily = Annotated[bool, _dungeon("--daily", help="Take the seed from today's date.")]
Layout = Annotated[
    str,
    _dungeon(callback=_checked_by(checked_layout), help="cards, suits, fate, gauntlet or none."),
]
Stock = Annotated[
    str,
    _dungeon(callback=_checked_by(checked_stock), help="What fills rooms: deal, classic or ose."),
]
Avoid = Annotated[
    list[str] | None,
    _dungeon(
        metavar="WORD", callback=_checked_by(checked_avoid), help="Keep this out. Repeatable."
    ),
]
RollHp = Annotated[bool, _dungeon("--roll-hp", help="Roll each monster's hit points.")]
Sentient = Annotated[bool, _dungeon("--sentient", help="Make artifacts act as monsters.")]
Rules = Annotated[
    Path | None,
    _dungeon("--rules", metavar="FILE", help="House rules and per-card overrides, in TOML."),
]

Search = Annotated[
    str | None, _cards(metavar="QUERY", help="In place of a deck, 40 cards from a Scryfall search.")
]
Random = Annotated[int | None, _cards(metavar="N", help="In place of a deck, N random cards.")]
DrawSeed = Annotated[str | None, _cards(help="Repeats the draw of --search or --random.")]
Commander = Annotated[
    list[str] | None,
    _cards("--commander", metavar="NAME", help="Make this card the boss. Repeat it for partners."),
]
Sideboard = Annotated[bool, _cards("--sideboard", help="Use the sideboard too.")]
Cards = Annotated[
    list[Path] | None,
    _cards("--cards", metavar="FILE", help="More cards, in Scryfall's shape. They beat the cache."),
]
Offline = Annotated[bool, _cards("--offline", help="Never use the network.")]
Strict = Annotated[bool, _cards("--strict", help="Fail on any unknown card or unread line.")]
CacheDir = Annotated[Path | None, _cards(metavar="DIR", help="Where the card cache is.")]

Format = Annotated[
    str | None,
    _output(
        "--format",
        "-f",
        help="text, md, json, html or pdf; a map as svg, png or uvtt; or for another program,"
        " foundry, 5etools, homebrewery, obsidian or improved-initiative.",
    ),
]
Output = Annotated[
    Path | None,
    _output("--output", "-o", metavar="PATH", help="Write to this file, or an export's folder."),
]
Players = Annotated[bool, _output("--players", help="Draw the map without its secrets.")]
Explain = Annotated[bool, _output("--explain", help="List the draws, rolls and fudges too.")]
Paper = Annotated[str, _output(help="For a PDF: a4 or letter.")]
Art = Annotated[bool, _output("--art", help="Put card art in the HTML. It comes from Scryfall.")]
Force = Annotated[bool, _output("--force", help="Allow -o to overwrite a file.")]
Depth = Annotated[int | None, Option(metavar="N", help="Which level of a campaign, from 1.")]
Save = Annotated[
    str, Argument(help="A dungeon or campaign saved as JSON, or - for standard input.")
]
