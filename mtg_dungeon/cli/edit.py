"""The `edit` command. Its docstring is its help."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any, cast

from typer import Option

from mtg_dungeon import edits
from mtg_dungeon.api import editing
from mtg_dungeon.api.adventures import load
from mtg_dungeon.cli import options as o
from mtg_dungeon.cli.messages import say
from mtg_dungeon.cli.output import Destination
from mtg_dungeon.errors import OptionError
from mtg_dungeon.model.own import ROOM_PARTS, TextPart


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


def edit(
    *,
    save: o.Save,
    room: Annotated[int | None, Option("--room", metavar="N", help="The room to change.")] = None,
    depth: o.Depth = None,
    text_flags: TextFlags,
    room_flags: RoomFlags,
    block_flags: BlockFlags,
    whole_flags: WholeFlags,
    cards: o.CardFiles = None,
    offline: o.Offline = False,
    cache_dir: o.CacheDir = None,
    output_flags: o.OutputFlags,
) -> None:
    """Change a saved dungeon or campaign: its words, its monsters, its party or its game.

    Example: mtg-dungeon edit dungeon.json --room 3 --add "Serra Angel" -o dungeon.json --force
    """
    changes = [
        *_read_whole_flags(whole_flags),
        *_read_room_flags(room_flags, room, whole_flags.seed),
        *_read_block_flags(block_flags, text_flags, room),
        *_read_text_flags(text_flags, block_flags, room),
    ]
    if not changes:
        raise OptionError("Say what to change. Try: --room 1 --name 'The Porch', or see --help.")
    destination = Destination(output_flags, of_dungeon=True)
    files: list[Path] = cards or []
    changed = editing.edit(
        load(save),
        *(replace(change, depth=depth) for change in changes),
        cards=files,
        cache_dir=cache_dir,
        offline=offline,
        notify=say,
    )
    destination.send(changed)
    if not destination.is_save and (output_flags.output or output_flags.format != "json"):
        say("The save is unchanged. To keep this edit, run it again with -o SAVE --force.")


def _read_whole_flags(flags: WholeFlags) -> Iterator[edits.Edit]:
    """Yield the edits of the party, the hook and the map."""
    if (flags.level, flags.party, flags.system) != (None, None, None):
        yield edits.SetParty(flags.level, flags.party, flags.system)
    if flags.new_hook:
        yield edits.RedrawHook(flags.seed)
    if flags.new_map:
        yield edits.RedrawMap(flags.seed)


def _read_room_flags(flags: RoomFlags, room: int | None, seed: str) -> Iterator[edits.Edit]:
    """Yield the edits of a room's cards, or raise `OptionError`."""
    if (flags.swap is None) != (flags.new is None):
        raise OptionError("--swap and --with go together. Use: --swap CARD --with CARD")
    if (flags.move is None) != (flags.to is None):
        raise OptionError("--move and --to go together. Use: --move CARD --to ROOM")
    if flags.reroll:
        yield edits.RerollRoom(_require_room(room, "--reroll"), seed)
    for card in flags.remove or ():
        yield edits.RemoveCard(_require_room(room, "--remove"), card)
    if flags.swap is not None and flags.new is not None:
        yield edits.SwapCard(_require_room(room, "--swap"), flags.swap, flags.new)
    for card in flags.add or ():
        yield edits.AddCard(_require_room(room, "--add"), card)
    if flags.move is not None and flags.to is not None:
        yield edits.MoveCard(_require_room(room, "--move"), flags.move, flags.to)


def _read_block_flags(
    flags: BlockFlags, words: TextFlags, room: int | None
) -> Iterator[edits.Edit]:
    """Yield the edits of one card's numbers, move and name, or raise `OptionError`."""
    if flags.card is None:
        if flags != BlockFlags():
            raise OptionError("Say whose block to change, with --card NAME.")
        return
    numbers = (flags.hp, flags.ac, flags.to_hit, flags.damage, flags.attacks, flags.dc)
    has_numbers = any(number is not None for number in numbers)
    if has_numbers:
        yield edits.SetNumbers(_require_room(room, "--card"), flags.card, *numbers)
    if flags.its_move is not None:
        number = _require_room(room, "--its-move")
        yield edits.SetMove(number, flags.card, flags.its_move, words.name, words.text)
    elif words.name is not None:
        yield edits.RenameCard(flags.card, words.name, flags.legend)
    elif not has_numbers:
        raise OptionError("Say what --card is to have, such as --hp 30 or --name 'Old Meg'.")


def _read_text_flags(flags: TextFlags, block: BlockFlags, room: int | None) -> Iterator[edits.Edit]:
    """Yield the edits of texts and notes, or raise `OptionError`."""
    named: dict[TextPart, str | None] = {
        "title": flags.title,
        "hook": flags.hook,
        "aim": flags.aim,
        "name": flags.name if block.card is None else None,
        "read_aloud": flags.read_aloud,
    }
    for part, text in named.items():
        if text is not None:
            yield edits.SetText(part, text, _choose_room(part, room))
    yield from (edits.AddNote(note, room) for note in flags.note or ())
    targets = [t for t in (flags.feature, flags.part, block.its_move) if t is not None]
    has_words = flags.text is not None or flags.reset
    if len(targets) > 1 or (has_words and not targets):
        raise OptionError("--text and --reset go with one of --feature, --part and --its-move.")
    if targets and block.its_move is None:
        if (flags.text is None) != flags.reset:
            raise OptionError("Give the new words with --text, or else use --reset.")
        typed, _, item = (flags.part or f"feature:{flags.feature}").partition(":")
        part = cast(TextPart, typed.lower().replace("-", "_"))
        yield edits.SetText(part, flags.text, _choose_room(part, room), item or None)


def _choose_room(part: TextPart, room: int | None) -> int | None:
    """Return the room if this is a room's part, and else None."""
    return _require_room(room, f"--{part.replace('_', '-')}") if part in ROOM_PARTS else None


def _require_room(room: int | None, flag: str) -> int:
    """Return the room that a flag is for, or raise `OptionError`."""
    if room is None:
        raise OptionError(f"Say which room {flag} is for, with --room N.")
    return room
