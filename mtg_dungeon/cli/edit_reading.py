"""Reading the flags of the `edit` command as edits."""

from collections.abc import Iterator
from typing import cast

from mtg_dungeon import edits
from mtg_dungeon.cli.edit_flags import BlockFlags, RoomFlags, TextFlags, WholeFlags
from mtg_dungeon.errors import OptionError
from mtg_dungeon.model.own import ROOM_PARTS, TextPart


def read_edits(
    room: int | None,
    text_flags: TextFlags,
    room_flags: RoomFlags,
    block_flags: BlockFlags,
    whole_flags: WholeFlags,
) -> list[edits.Edit]:
    """Return the edits that the flags ask for, in order, or raise `OptionError`."""
    return [
        *_read_whole_flags(whole_flags),
        *_read_room_flags(room_flags, room, whole_flags.seed),
        *_read_block_flags(block_flags, text_flags, room),
        *_read_text_flags(text_flags, block_flags, room),
    ]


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
