"""Placing a room's furniture, clear of its doors and its number, and in no one's way."""

from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product

from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.map import (
    IMPASSABLE,
    Chamber,
    Decor,
    DecorKind,
    Square,
    TerrainKind,
    list_neighbours,
)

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
UNDERFOOT = frozenset({"dais", "water", "rubble", "trap"})  # these can be walked over
SMALLEST_PILLARED = 5
_FLOOR_FOR_A_PIECE = 4  # with fewer free squares than this for each, pieces are kept small
_FLOOR_FOR_A_STALAGMITE = 14
# By a room's width, the pillars of a ring's north-west quarter.
_SMALL_RINGS = {5: ((1, 1),), 6: ((1, 1),), 7: ((1, 3), (2, 1)), 8: ((2, 2),)}


class Furnisher:
    """One room, and the furniture that has been placed in it so far."""

    def __init__(
        self,
        chamber: Chamber,
        doors: Container[Square],
        ground: Mapping[Square, TerrainKind],
        stream: Stream,
    ) -> None:
        self._room, self._ground, self._stream = chamber, ground, stream
        self._floor = floor = set(chamber.squares())
        self._thresholds = [s for s in floor if any(n in doors for n in list_neighbours(s))]
        self._walkable = {square for square in floor if ground.get(square) not in IMPASSABLE}
        self._free = {s for s in floor if ground.get(s) in (None, "water", "sand")}
        self._free -= {chamber.label, *self._thresholds}
        # A slanting or rough wall runs through the squares in its bends.
        bends = (s for s in floor if sum(n in floor for n in list_neighbours(s)) < 3)
        self._pinched = set() if chamber.shape in ("rectangle", "cross") else set(bends)
        self._decor: list[Decor] = []

    def furnish(
        self, kinds: Sequence[DecorKind], column: DecorKind | None, *, is_ruined: bool
    ) -> Chamber:
        """Return the room with a piece of each kind in the list, and with columns if they fit.

        Columns serve for one piece of their kind. In a ruin, some of them lie fallen.
        """
        # A trap comes last: it must not move or shrink what the players see.
        seen = [kind for kind in kinds if kind != "trap"]
        if "dais" in seen:
            seen.remove("dais")
            self._place("dais", len(seen))
        if (
            column
            and self._raise_columns(column, len(seen), is_ruined=is_ruined)
            and column in seen
        ):
            seen.remove(column)
        for index, kind in enumerate(seen, 1):
            self._place(kind, len(seen) - index)
        for _ in range(kinds.count("trap")):
            self._place("trap", 0)
        return replace(self._room, decor=tuple(self._decor))

    def _place(self, kind: DecorKind, to_come: int) -> None:
        """Put a piece in the best place that is free, with space left for those to come."""
        has_space = len(self._free) >= _FLOOR_FOR_A_PIECE * (to_come + 1)
        places = self._stream.shuffled(self._list_places(kind)) if has_space else []
        if kind == "dais":
            places.sort(key=self._rank_dais, reverse=True)
        else:
            places.sort(key=self._rank_piece)
        if not any(map(self._take, places)):
            anywhere = self._stream.shuffled(Decor(kind, x, y) for x, y in sorted(self._free))
            if not any(map(self._take, sorted(anywhere, key=self._rank_piece))):
                self._squeeze_in(kind)

    def _squeeze_in(self, kind: DecorKind) -> None:
        """Put a piece on rubble or in a doorway, in a room that has no better square left."""
        taken = {square for piece in self._decor for square in piece.squares()}
        left = self._walkable - taken - {self._room.label}
        pieces = [Decor(kind, *s) for s in sorted(left, key=lambda s: (s in self._thresholds, s))]
        self._free |= left if kind in UNDERFOOT else left.difference(self._thresholds)
        if not any(self._take(piece) for piece in pieces if (piece.x, piece.y) in self._free):
            self._decor += pieces[:1]

    def _take(self, piece: Decor) -> bool:
        """Place a piece and return True, unless it would shut off some floor or another piece."""
        squares = piece.squares()
        if piece.kind not in UNDERFOOT:
            walkable = self._walkable.difference(squares)
            if not _is_joined(walkable, self._room.label) or not all(
                any(n in walkable for square in each.squares() for n in list_neighbours(square))
                for each in (*self._decor, piece)
            ):
                return False
            self._walkable = walkable
        self._decor.append(piece)
        self._free.difference_update(squares)
        return True

    def _raise_columns(self, kind: DecorKind, to_come: int, *, is_ruined: bool) -> bool:
        """Place columns in rows, in a ring or at random, and return whether there was space."""
        room = self._room
        if room.shape in ("cave", "glade"):
            squares = self._scatter()
        else:
            is_ring = room.shape in ("round", "octagon") and room.width == room.height
            squares = _list_ring_squares(room) if is_ring else _list_row_squares(room)
        squares = [square for square in squares if square in self._free]
        if len(squares) < 2 or len(self._free) - len(squares) < 2 * to_come:
            return False
        placed = 0
        for square in squares:
            is_fallen = is_ruined and kind == "pillar" and placed % 3 == 1
            placed += self._take(Decor("fallen pillar" if is_fallen else kind, *square))
        return placed > 0

    def _scatter(self) -> list[Square]:
        """Return a few squares away from the walls and from each other."""
        chosen: list[Square] = []
        for x, y in self._stream.shuffled(sorted(self._free)):
            is_apart = all(abs(x - a) + abs(y - b) > 2 for a, b in chosen)
            if is_apart and self._floor.issuperset(list_neighbours((x, y))):
                chosen.append((x, y))
        return chosen[: max(len(self._floor) // _FLOOR_FOR_A_STALAGMITE, 2)]

    def _list_places(self, kind: DecorKind) -> Iterator[Decor]:
        """Yield each free place for a kind of furniture: against a wall, or out on the floor."""
        room, floor = self._room, self._floor
        along, out = SIZES.get(kind, (1, 1))
        stands_free = kind in FREE_STANDING and min(room.width, room.height) > 3
        sizes: dict[tuple[int, int], None] = {}
        for length, depth in ((along, out), (min(along, 2), 1)):
            # A dais is centred, and so is as odd or even as its wall.
            wide, tall = (
                length + (n - length) % 2 * (kind == "dais") for n in (room.width, room.height)
            )
            sizes |= dict.fromkeys(((wide, depth), (depth, tall)))
        free = self._free - self._pinched
        # Few curved or rough walls have a straight length for a dais to stand against.
        is_anywhere = kind == "dais" and bool(self._pinched)
        for (width, height), (x, y) in product(sizes, sorted(free)):
            xs, ys = range(x, x + width), range(y, y + height)
            if not free.issuperset(product(xs, ys)):
                continue
            backs = [[(a, b) for a in xs] for b in (y - 1, ys.stop) if width >= height]
            backs += ([(a, b) for b in ys] for a in (x - 1, xs.stop) if height >= width)
            is_clear = all(map(floor.issuperset, backs))
            if is_anywhere or (is_clear if stands_free else any(map(floor.isdisjoint, backs))):
                yield Decor(kind, x, y, width, height)

    def _rank_piece(self, piece: Decor) -> tuple[bool, bool, int]:
        """Return a sort key, lowest for a piece that is clear of bends, on bare floor and large."""
        squares = piece.squares()
        is_covered = any(square in self._ground for square in squares)
        return not self._pinched.isdisjoint(squares), is_covered, -len(squares)

    def _rank_dais(self, dais: Decor) -> tuple[int, int, int]:
        """Return a sort key, highest for a dais that is deep, mid-wall and far from doors."""
        room, x, y = self._room, 2 * dais.x + dais.width, 2 * dais.y + dais.height
        off_centre = min(abs(x - 2 * room.x - room.width), abs(y - 2 * room.y - room.height))
        gaps = (abs(x - 2 * a - 1) + abs(y - 2 * b - 1) for a, b in self._thresholds)
        return min(dais.width, dais.height), -off_centre, min(gaps, default=0)


def _is_joined(squares: set[Square], start: Square) -> bool:
    """Return whether all of some squares can be walked to from one of them."""
    left, edge = squares - {start}, [start]
    while edge and left:
        for near in list_neighbours(edge.pop()):
            if near in left:
                left.remove(near)
                edge.append(near)
    return not left


def _list_ring_squares(room: Chamber) -> list[Square]:
    """Return the squares for a ring of pillars in a room as wide as it is long."""
    side = room.width
    if side < SMALLEST_PILLARED:
        return []
    near, far = side // 5, side // 3
    offsets = _SMALL_RINGS.get(side, ((near, far), (far, near)))
    return [
        (room.x + x, room.y + y)
        for a, b in offsets
        for x, y in sorted({*product((a, side - 1 - a), (b, side - 1 - b))})
    ]


def _list_row_squares(room: Chamber) -> list[Square]:
    """Return the squares for two rows of pillars down a room's length, or none in a small room."""
    if min(room.width, room.height) < SMALLEST_PILLARED:
        return []

    def space_out(start: int, length: int) -> list[int]:
        """Return every other position along a side, mirrored about its middle."""
        half = range(1, (length + 1) // 2 if length % 2 else length // 2 - 1, 2)
        return sorted({*(start + n for n in half), *(start + length - 1 - n for n in half)})

    if room.width >= room.height:
        return list(product(space_out(room.x, room.width), (room.y + 1, room.y + room.height - 2)))
    return list(product((room.x + 1, room.x + room.width - 2), space_out(room.y, room.height)))
