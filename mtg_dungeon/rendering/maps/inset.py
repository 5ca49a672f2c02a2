"""A small map of one room and what lies around it, to print beside the room's key."""

from functools import lru_cache

from mtg_dungeon.errors import OptionError
from mtg_dungeon.model.dungeon import Dungeon
from mtg_dungeon.model.map import Chamber, Map
from mtg_dungeon.rendering.maps.drawing import SQUARE
from mtg_dungeon.rendering.maps.floor import draw_floor
from mtg_dungeon.rendering.maps.plan import Plan, crop_plan, plan_of

AROUND = 2  # squares shown on each side of the room: its doors, and one beyond each
_OUT_OF_SIGHT = 2  # squares drawn past the edge, so that no hall seems to end there


def draw_room_inset(dungeon: Dungeon, number: int) -> str:
    """Return an SVG file of the game master's map, cropped round one room, with no frame.

    Its view box is 70 units a square. Raises OptionError if there is no grid map, or no such room.
    """
    if dungeon.map is None or not 1 <= number <= len(dungeon.map.chambers):
        raise OptionError(f"This dungeon has no grid map with a room {number} on it.")
    plan = _plan_for_insets(dungeon.map)
    room = plan.chambers[number - 1]
    near = crop_plan(plan, *_span_around(room, AROUND + _OUT_OF_SIGHT))
    # The letters of the halls would be cut by the edge, and so would the other rooms' numbers.
    body = draw_floor(near, dungeon.seed, only_label=number).body
    xs, ys = _span_around(room, AROUND)
    left, top, width, height = (n * SQUARE for n in (xs.start, ys.start, len(xs), len(ys)))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        f' viewBox="{left} {top} {width} {height}">{body}</svg>'
    )


@lru_cache(maxsize=1)  # a book asks for each room in turn
def _plan_for_insets(level: Map) -> Plan:
    """Return the game master's plan of a whole map."""
    return plan_of(level, players=False)


def _span_around(room: Chamber, margin: int) -> tuple[range, range]:
    """Return the columns and the rows of a room and of a margin around it."""
    return (
        range(room.x - margin, room.x + room.width + margin),
        range(room.y - margin, room.y + room.height + margin),
    )
