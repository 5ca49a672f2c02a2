"""Commanders and sideboards that a list sets apart without saying so."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from mtg_dungeon.decklist.model import Line, Note, Zone

_COMMANDER_DECK_SIZES = (60, 100)  # Brawl and Commander
_WHOLE_DECK_SIZES = (40, 60, 99, 100)
_MAIN_DECK_SIZES = (40, 60, 80)
_SMALLEST_DECK = 40
_SIDEBOARD_SIZE = 15
_MOST_COMMANDERS = 2


@dataclass(slots=True)
class Block:
    """Lines with no gap between them. It is `headed` if a heading or a prefix explains it."""

    lines: list[Line] = field(default_factory=list)
    headed: bool = False


def settle_zones(blocks: list[Block]) -> tuple[list[Line], list[Note]]:
    """Every line in its final zone, in the order of the file."""
    lines = {line.number: line for block in blocks for line in block.lines}
    notes = []

    def move(moved: Iterable[Line], zone: Zone) -> None:
        for line in moved:
            origin = line.zone if zone is Zone.COMMANDER else None
            lines[line.number] = replace(line, zone=zone, moved_from=origin)

    marked = _within(lines.values(), Zone.COMMANDER)
    if len(marked) > 2 * _MOST_COMMANDERS:  # Oathbreaker partners make four
        move(marked[1:], Zone.MAIN)
        message = "Nothing ends the commander section, so the main deck is taken to start here."
        notes.append(Note(marked[1].number, marked[1].text, message))
    # A title or a remark says nothing about the deck's shape.
    if counted := [b for b in blocks if any(line.counted for line in b.lines)]:
        blocks = [Block([line for line in b.lines if line.counted], b.headed) for b in counted]
    apart = [] if marked else _commanders(blocks)
    if not _within(lines.values(), Zone.SIDEBOARD):
        rest = [b for b in blocks if b.lines[0] not in apart and _within(b.lines, Zone.MAIN)]
        move(_sideboard(rest, len(apart or marked)), Zone.SIDEBOARD)
    move(apart, Zone.COMMANDER)
    # Arena lists a companion again in the sideboard.
    aside = {line.name.casefold() for line in _within(lines.values(), Zone.SIDEBOARD)}
    for companion in _within(lines.values(), Zone.COMPANION):
        if companion.name.casefold() in aside:
            del lines[companion.number]
        else:
            move([companion], Zone.SIDEBOARD)
    return list(lines.values()), notes


def _within(lines: Iterable[Line], zone: Zone) -> list[Line]:
    return [line for line in lines if line.zone is zone]


def _size(lines: Iterable[Line]) -> int:
    return sum(line.count for line in lines)


def _commanders(blocks: list[Block]) -> list[Line]:
    """The one or two cards, set apart, that bring a deck to 100."""
    lines = [line for block in blocks for line in block.lines]
    main = _size(_within(lines, Zone.MAIN))
    candidates = [(_within(lines, Zone.SIDEBOARD), main)]
    # In a double-spaced list every card is set apart.
    if len(blocks) > 1 and (len(blocks) < len(lines) or len(blocks) == 2):
        for block in (blocks[-1], blocks[0]):
            if not block.headed or (block is blocks[0] and not blocks[1].headed):
                candidates.append((block.lines, main - _size(_within(block.lines, Zone.MAIN))))
        if len(blocks) == 3 and not (blocks[1].headed or blocks[2].headed):
            candidates.append((blocks[2].lines, _size(blocks[0].lines)))  # deck, side, commander
    for apart, rest in candidates:
        if (
            0 < _size(apart) == len(apart) <= _MOST_COMMANDERS
            and rest + len(apart) in _COMMANDER_DECK_SIZES
            and all(line.zone in (Zone.MAIN, Zone.SIDEBOARD) for line in apart)
        ):
            return apart
    return []


def _sideboard(blocks: list[Block], commanders: int) -> list[Line]:
    """The last block, unless the gap above it only parts a deck's spells from its lands."""
    if len(blocks) < 2 or blocks[-1].headed:
        return []
    last = _size(blocks[-1].lines)
    rest = commanders + sum(_size(_within(block.lines, Zone.MAIN)) for block in blocks[:-1])
    if rest < _SMALLEST_DECK or rest + last in _WHOLE_DECK_SIZES:
        return []
    if len(blocks) == 2:
        apart = last <= _SIDEBOARD_SIZE or rest in (*_MAIN_DECK_SIZES, 100)
    else:
        apart = last <= _SIDEBOARD_SIZE and rest in (*_MAIN_DECK_SIZES, 100)
    return blocks[-1].lines if apart else []
