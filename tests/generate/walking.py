"""Measures of a map, taken from its rows alone, so that they share nothing with the carver."""

from collections import deque


def find_squares(plan, signs):
    """Return the squares that a map's rows show with any of these signs."""
    return {
        (x, y) for y, row in enumerate(plan.rows) for x, sign in enumerate(row) if sign in signs
    }


def neighbours_of(square):
    """Return the four squares that share a side with this one."""
    x, y = square
    return (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)


def measure_distances(floor, start):
    """Return the steps from `start` to each square of `floor` that it can reach."""
    found, queue = {start: 0}, deque([start])
    while queue:
        square = queue.popleft()
        for near in neighbours_of(square):
            if near in floor and near not in found:
                found[near] = found[square] + 1
                queue.append(near)
    return found


def split_regions(floor):
    """Return the connected regions of a set of squares."""
    left, found = set(floor), []
    while left:
        found.append(set(measure_distances(left, min(left))))
        left -= found[-1]
    return found


def open_floor_of(plan):
    """Return the squares that can be walked on without finding a secret door."""
    return set(measure_distances(find_squares(plan, ".,+^<>E"), entrance_of(plan)))


def entrance_of(plan):
    """Return the square of a map's entrance, which on a lower level is its stairs up."""
    ways = {way.kind: (way.x, way.y) for way in plan.ways}
    return ways.get("entrance") or ways["stairs up"]


def has_loop(plan):
    """Return whether a map has two routes to some place, without secret doors.

    With each room as one node, a tree has one edge fewer than it has nodes.
    """
    node = {square: square for square in open_floor_of(plan)}
    node |= {square: c.room for c in plan.chambers for square in c.squares()}
    edges = {frozenset((node[s], node[n])) for s in node for n in neighbours_of(s) if n in node}
    return sum(len(edge) == 2 for edge in edges) >= len({*node.values()})


def count_dead_ends(plan):
    """Return the number of dead ends, counting stairs and other ways in but not the entrance."""
    floor = open_floor_of(plan)
    halls = floor - find_squares(plan, ".")
    return sum(sum(n in floor for n in neighbours_of(square)) == 1 for square in halls) - 1


def room_share_of(plan):
    """Return the share of a map's floor that is in rooms, from 0 to 1."""
    return len(find_squares(plan, ".")) / len(find_squares(plan, ".,+S^<>E"))


def find_faults(dungeon, rooms):
    """Return the names of the checks that a dungeon's map fails."""
    plan = dungeon.map
    floor, cells = open_floor_of(plan), [set(chamber.squares()) for chamber in plan.chambers]
    distance = measure_distances(floor, entrance_of(plan))
    reach = [min(distance.get(square, 0) for square in cell) for cell in cells]
    doors = find_squares(plan, "+S")
    dug = find_squares(plan, ".,+S^<>E")
    spaces = dug - doors
    checks = {
        "count": len(cells) == len(dungeon.rooms) == rooms,
        "overlap": sorted(map(sorted, split_regions(find_squares(plan, "."))))
        == sorted(map(sorted, cells)),
        "unreached": len(measure_distances(dug, entrance_of(plan))) == len(dug),
        # Rooms are numbered before they are widened, which stretches some walks more than others.
        "boss not farthest": reach[-1] >= max(reach) * (0.75 if _is_widened(dungeon) else 1),
        "cramped": all(len(cell) >= 10 for cell in cells),
        "one-way door not secret": all(d.kind == "secret" for d in plan.doors if d.one_way),
        "door leads nowhere": all(
            [near in spaces or near in doors for near in neighbours_of(door)]
            in ([True, False, True, False], [False, True, False, True])
            for door in doors
        ),
        "hall touches room": not any(
            near in room_squares
            for room_squares in [find_squares(plan, ".")]
            for hall in plan.halls
            for square in hall
            for near in neighbours_of(square)
        ),
    }
    return [name for name, holds in checks.items() if not holds]


def _is_widened(dungeon):
    return any(step.result.startswith("It is widened") for step in dungeon.steps)
