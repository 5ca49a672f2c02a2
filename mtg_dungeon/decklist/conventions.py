"""Commanders and sideboards that a list sets apart without saying so."""

from collections.abc import Iterable

from mtg_dungeon.decklist.model import DeckLine, Note, Zone

_COMMANDER_DECK_SIZES = (60, 100)  # Brawl and Commander
_WHOLE_DECK_SIZES = (40, 60, 99, 100)
_MAIN_DECK_SIZES = (40, 60, 80)
_SMALLEST_DECK = 40
_SIDEBOARD_SIZE = 15
_MOST_COMMANDERS = 2


class LineGroup:
    """Lines with no gap between them. It is `headed` if a heading or a prefix explains it."""

    def __init__(self, lines: Iterable[DeckLine] = (), headed: bool = False) -> None:
        self.lines, self.headed = list(lines), headed


def settle_zones(
    blocks: list[LineGroup], *, open_ended: bool = True
) -> tuple[list[DeckLine], list[Note]]:
    """Every line in its final zone, in the order of the file.

    A format is `open_ended` if a commander section may run on into the deck.
    """
    lines = [line for block in blocks for line in block.lines]
    moves: dict[int, Zone] = {}  # by identity, since XML on one line repeats its number
    notes = []

    def move(moved: Iterable[DeckLine], zone: Zone) -> None:
        moves.update((id(line), zone) for line in moved)

    marked = _within(lines, Zone.COMMANDER)
    if open_ended and len(marked) > 2 * _MOST_COMMANDERS:  # Oathbreaker partners make four
        move(marked[1:], Zone.MAIN)
        message = "Nothing ends the commander section, so the main deck is taken to start here."
        notes.append(Note(marked[1].number, marked[1].text, message))
    # A title or a remark says nothing about the deck's shape.
    counted = [LineGroup([line for line in b.lines if line.counted], b.headed) for b in blocks]
    blocks = [block for block in counted if block.lines] or blocks
    apart = [] if marked else _commanders(blocks)
    aside = _within(lines, Zone.SIDEBOARD)
    if len(blocks) > 1 and not aside:
        rest = [b for b in blocks if b.lines[0] not in apart and _within(b.lines, Zone.MAIN)]
        aside = _sideboard(rest, len(apart or marked))
        move(aside, Zone.SIDEBOARD)
    move(apart, Zone.COMMANDER)
    if companions := _within(lines, Zone.COMPANION):
        move(companions, Zone.SIDEBOARD)
        # Arena lists a companion again in the sideboard.
        names = {line.name.casefold() for line in aside if line not in apart}
        repeated = {id(line) for line in companions if line.name.casefold() in names}
        lines = [line for line in lines if id(line) not in repeated]
    if moves:
        lines = [_moved(line, moves[id(line)]) if id(line) in moves else line for line in lines]
    return lines, notes


def _moved(line: DeckLine, zone: Zone) -> DeckLine:
    return line._replace(zone=zone, moved_from=line.zone if zone is Zone.COMMANDER else None)


def _within(lines: Iterable[DeckLine], zone: Zone) -> list[DeckLine]:
    return [line for line in lines if line.zone is zone]


def _size(lines: Iterable[DeckLine]) -> int:
    return sum([line.readings[0].count for line in lines])


def _commanders(blocks: list[LineGroup]) -> list[DeckLine]:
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


def _sideboard(blocks: list[LineGroup], commanders: int) -> list[DeckLine]:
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
