"""Measures of a map, taken from its rows alone, so that they share nothing with the carver."""

from collections import deque


def squares(plan, signs):
    return {
        (x, y) for y, row in enumerate(plan.rows) for x, sign in enumerate(row) if sign in signs
    }


def around(square):
    x, y = square
    return (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)


def walk(floor, start):
    found, queue = {start: 0}, deque([start])
    while queue:
        square = queue.popleft()
        for near in around(square):
            if near in floor and near not in found:
                found[near] = found[square] + 1
                queue.append(near)
    return found


def regions(floor):
    left, found = set(floor), []
    while left:
        found.append(set(walk(left, min(left))))
        left -= found[-1]
    return found


def open_floor(plan):
    return squares(plan, ".,+^<>E")


def entrance(plan):
    return next((way.x, way.y) for way in plan.ways if way.kind == "entrance")


def has_loop(plan):
    """With each room as one node, a tree has one edge fewer than it has nodes."""
    node = {square: square for square in open_floor(plan)}
    node |= {square: c.room for c in plan.chambers for square in c.squares()}
    edges = {frozenset((node[s], node[n])) for s in node for n in around(s) if n in node}
    return sum(len(edge) == 2 for edge in edges) >= len({*node.values()})


def dead_ends(plan):
    """Stairs and ways out are counted too; the entrance is not."""
    floor = open_floor(plan)
    return sum(sum(n in floor for n in around(square)) == 1 for square in floor) - 1


def room_share(plan):
    return len(squares(plan, ".")) / len(squares(plan, ".,+S^<>E"))


def faults(dungeon, rooms):
    """What is wrong with a map, if anything."""
    plan = dungeon.map
    floor, cells = open_floor(plan), [set(chamber.squares()) for chamber in plan.chambers]
    distance = walk(floor, entrance(plan))
    reach = [min(distance.get(square, 0) for square in cell) for cell in cells]
    doors = squares(plan, "+S")
    barred = {(door.x, door.y) for door in plan.doors if door.kind == "barred"}
    spaces = floor - doors
    checks = {
        "count": len(cells) == len(dungeon.rooms) == rooms,
        "overlap": sorted(map(sorted, regions(squares(plan, ".")))) == sorted(map(sorted, cells)),
        "unreached": len(distance) == len(floor),
        "boss not farthest": reach[-1] == max(reach),
        "cramped": all(len(cell) >= 10 for cell in cells),
        "one-way door not secret": all(d.kind == "secret" for d in plan.doors if d.one_way),
        "door leads nowhere": all(
            [near in spaces or near in doors for near in around(door)]
            in ([True, False, True, False], [False, True, False, True])
            for door in doors
        ),
        "hall touches room": not any(
            near in room_squares
            for room_squares in [squares(plan, ".")]
            for hall in plan.halls
            for square in hall
            for near in around(square)
        ),
        "barred in": set().union(*cells) <= walk(floor - barred, entrance(plan)).keys(),
        "key out of reach": _keys_come_first(plan, floor, cells),
    }
    return [name for name, holds in checks.items() if not holds]


def _keys_come_first(plan, floor, cells):
    locks = {(d.x, d.y): d.key_room for d in plan.doors if d.kind == "locked"}
    while locks:
        reached = walk(floor - locks.keys(), entrance(plan))
        shut = {door: key for door, key in locks.items() if not cells[key - 1] & reached.keys()}
        if len(shut) == len(locks):
            return False
        locks = shut
    return True
