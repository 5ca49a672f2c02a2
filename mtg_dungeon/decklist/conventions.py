"""Commanders and sideboards that a list sets apart without saying so."""

from collections.abc import Iterable

from mtg_dungeon.decklist.model import DeckLine, LineWarning, Zone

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
    groups: list[LineGroup], *, open_ended: bool = True
) -> tuple[list[DeckLine], list[LineWarning]]:
    """Return every line in its final zone, in the file's order, and any warnings.

    It infers an unmarked commander or sideboard from the groups' sizes, and moves a companion to
    the sideboard. A format is `open_ended` if a commander section may run on into the deck.
    """
    lines = [line for group in groups for line in group.lines]
    moves: dict[int, Zone] = {}  # by identity, since XML on one line repeats its number
    notes = []

    def move(moved: Iterable[DeckLine], zone: Zone) -> None:
        """Note that these lines are to go to the zone."""
        moves.update((id(line), zone) for line in moved)

    marked = [line for line in _select_in_zone(lines, Zone.COMMANDER) if not line.may_be_prose]
    if open_ended and len(marked) > 2 * _MOST_COMMANDERS:  # Oathbreaker partners make four
        move(marked[1:], Zone.MAIN)
        message = "Nothing ends the commander section, so the main deck is taken to start here."
        notes.append(LineWarning(marked[1].number, marked[1].text, message))
    # A title or a remark says nothing about the deck's shape.
    counted = [LineGroup([line for line in g.lines if line.counted], g.headed) for g in groups]
    groups = [group for group in counted if group.lines] or groups
    apart = [] if marked else _infer_commanders(groups)
    aside = _select_in_zone(lines, Zone.SIDEBOARD)
    if len(groups) > 1 and not aside:
        rest = [
            g for g in groups if g.lines[0] not in apart and _select_in_zone(g.lines, Zone.MAIN)
        ]
        aside = _infer_sideboard(rest, len(apart or marked))
        move(aside, Zone.SIDEBOARD)
    move(apart, Zone.COMMANDER)
    if companions := _select_in_zone(lines, Zone.COMPANION):
        move(companions, Zone.SIDEBOARD)
        # Arena lists a companion again in the sideboard.
        names = {line.name.casefold() for line in aside if line not in apart}
        repeated = {id(line) for line in companions if line.name.casefold() in names}
        lines = [line for line in lines if id(line) not in repeated]
    if moves:
        lines = [_move_line(line, moves[id(line)]) if id(line) in moves else line for line in lines]
    return lines, notes


def drop_repeated_commanders(lines: list[DeckLine]) -> list[DeckLine]:
    """Return the lines with each commander once, for a list that names it apart from its cards."""
    commanders: dict[str, DeckLine] = {}
    for line in _select_in_zone(lines, Zone.COMMANDER):
        commanders.setdefault(_fold_front_name(line), line)
    if not commanders:
        return lines
    return [
        line
        for line in lines
        if line.zone is Zone.IGNORED
        or line.count > 1
        or commanders.get(_fold_front_name(line), line) is line
    ]


def _fold_front_name(line: DeckLine) -> str:
    """Return the name of a line's front face, in lower case and without punctuation."""
    return "".join(filter(str.isalnum, line.name.partition("/")[0].casefold())) or line.name


def _move_line(line: DeckLine, zone: Zone) -> DeckLine:
    """Return a copy of the line in another zone. A new commander remembers where it was."""
    return line._replace(zone=zone, moved_from=line.zone if zone is Zone.COMMANDER else None)


def _select_in_zone(lines: Iterable[DeckLine], zone: Zone) -> list[DeckLine]:
    """Return the lines that are in the zone."""
    return [line for line in lines if line.zone is zone]


def _count_cards(lines: Iterable[DeckLine]) -> int:
    """Return the number of cards that the lines hold."""
    return sum(line.count for line in lines)


def _infer_commanders(groups: list[LineGroup]) -> list[DeckLine]:
    """Return the one or two cards, set apart, that bring a deck to 60 or 100; or else none."""
    lines = [line for group in groups for line in group.lines]
    main = _count_cards(_select_in_zone(lines, Zone.MAIN))
    candidates = [(_select_in_zone(lines, Zone.SIDEBOARD), main)]
    # In a double-spaced list every card is set apart.
    if len(groups) > 1 and (len(groups) < len(lines) or len(groups) == 2):
        for group in (groups[-1], groups[0]):
            if not group.headed or (group is groups[0] and not groups[1].headed):
                candidates.append(
                    (group.lines, main - _count_cards(_select_in_zone(group.lines, Zone.MAIN)))
                )
        if len(groups) == 3 and not (groups[1].headed or groups[2].headed):
            # The deck, then its sideboard, then the commander.
            candidates.append((groups[2].lines, _count_cards(groups[0].lines)))
    for apart, rest in candidates:
        if (
            0 < _count_cards(apart) == len(apart) <= _MOST_COMMANDERS
            and rest + len(apart) in _COMMANDER_DECK_SIZES
            and all(line.zone in (Zone.MAIN, Zone.SIDEBOARD) for line in apart)
        ):
            return apart
    return []


def _infer_sideboard(groups: list[LineGroup], commanders: int) -> list[DeckLine]:
    """Return the last group's lines if the sizes say that it is a sideboard, or else none.

    The gap above it may only part a deck's spells from its lands.
    """
    if len(groups) < 2 or groups[-1].headed:
        return []
    last = _count_cards(groups[-1].lines)
    rest = commanders + sum(
        _count_cards(_select_in_zone(group.lines, Zone.MAIN)) for group in groups[:-1]
    )
    if rest < _SMALLEST_DECK or rest + last in _WHOLE_DECK_SIZES:
        return []
    if len(groups) == 2:
        apart = last <= _SIDEBOARD_SIZE or rest in (*_MAIN_DECK_SIZES, 100)
    else:
        apart = last <= _SIDEBOARD_SIZE and rest in (*_MAIN_DECK_SIZES, 100)
    return groups[-1].lines if apart else []
