"""Placing a room's furniture, clear of its doors and its number."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import replace

from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.map import STEPS, Chamber, Decor, DecorKind, Square

# The squares that each takes at most, along a wall and out from it. Others take one.
SIZES = {
    "dais": (3, 2),
    "water": (3, 2),
    "tomb": (2, 1),
    "table": (2, 1),
    "shelves": (3, 1),
    "rubble": (2, 1),
}
FREE_STANDING = frozenset({"well", "table", "tomb", "trap"})
SMALLEST_PILLARED = 5


def place_decor(
    chamber: Chamber, kinds: Sequence[DecorKind], doors: Container[Square], stream: Stream
) -> Chamber:
    """Return the chamber with as many of these kinds of furniture as fit, in the order given."""
    squares = chamber.squares()
    thresholds = [
        (x, y) for x, y in squares if any((x + dx, y + dy) in doors for dx, dy in STEPS.values())
    ]
    free = set(squares) - {chamber.label, *thresholds}
    decor: list[Decor] = []
    for kind in kinds:
        if kind == "pillar":
            placed = [Decor(kind, x, y) for x, y in _list_pillar_squares(chamber)]
            placed = [pillar for pillar in placed if (pillar.x, pillar.y) in free]
            placed = placed if len(placed) > 1 else []
        else:
            places = stream.shuffled(_list_placements(chamber, kind))
            if kind == "dais":
                places.sort(key=lambda p: _rank_dais(p, chamber, thresholds), reverse=True)
            else:
                places.sort(key=lambda p: -p.width * p.height)
            placed = next(([p] for p in places if free.issuperset(_squares_of(p))), [])
        decor += placed
        free.difference_update(square for item in placed for square in _squares_of(item))
    return replace(chamber, decor=tuple(decor))


def _squares_of(item: Decor) -> list[Square]:
    """Return the squares that a piece of furniture covers."""
    return [(item.x + dx, item.y + dy) for dy in range(item.height) for dx in range(item.width)]


def _list_pillar_squares(room: Chamber) -> list[Square]:
    """Return the squares for two rows of pillars down a room's length, or none in a small room."""
    if min(room.width, room.height) < SMALLEST_PILLARED:
        return []

    def space_out(start: int, length: int) -> list[int]:
        """Return every other position along a side, mirrored about its middle."""
        half = range(1, (length + 1) // 2 if length % 2 else length // 2 - 1, 2)
        return sorted({*(start + n for n in half), *(start + length - 1 - n for n in half)})

    if room.width >= room.height:
        return [
            (x, y)
            for x in space_out(room.x, room.width)
            for y in (room.y + 1, room.y + room.height - 2)
        ]
    return [
        (x, y)
        for y in space_out(room.y, room.height)
        for x in (room.x + 1, room.x + room.width - 2)
    ]


def _list_placements(room: Chamber, kind: DecorKind) -> Iterator[Decor]:
    """Yield each place where a kind of furniture could stand: by a wall, or out on the floor."""
    along, out = SIZES.get(kind, (1, 1))
    if kind in FREE_STANDING and min(room.width, room.height) > 3:
        width, height = (along, out) if room.width >= room.height else (out, along)
        for y in range(room.y + 1, room.y + room.height - height):
            yield from (
                Decor(kind, x, y, width, height)
                for x in range(room.x + 1, room.x + room.width - width)
            )
        return
    for length, depth in dict.fromkeys(((along, out), (min(along, 2), 1))):
        lengths = (length + (room.width - length) % 2, length + (room.height - length) % 2)
        wide, tall = lengths if kind == "dais" else (length, length)  # a dais is centred
        for x in range(room.x, room.x + room.width - wide + 1):
            yield from (
                Decor(kind, x, y, wide, depth) for y in (room.y, room.y + room.height - depth)
            )
        for y in range(room.y, room.y + room.height - tall + 1):
            yield from (
                Decor(kind, x, y, depth, tall) for x in (room.x, room.x + room.width - depth)
            )


def _rank_dais(dais: Decor, room: Chamber, thresholds: Sequence[Square]) -> tuple[int, int, int]:
    """Return a sort key, highest for a dais that is deep, mid-wall and far from the doors."""
    x, y = 2 * dais.x + dais.width, 2 * dais.y + dais.height
    off_centre = min(abs(x - 2 * room.x - room.width), abs(y - 2 * room.y - room.height))
    from_doors = min((abs(x - 2 * a - 1) + abs(y - 2 * b - 1) for a, b in thresholds), default=0)
    return min(dais.width, dais.height), -off_centre, from_doors
