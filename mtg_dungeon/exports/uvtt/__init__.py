"""Universal VTT: each level's picture with its walls, doors and lights, measured in squares."""

import json
from base64 import b64encode
from math import pi
from typing import NamedTuple

from mtg_dungeon.errors import OptionError
from mtg_dungeon.exports.subject import Files, Subject
from mtg_dungeon.exports.uvtt.walls import find_door_ends, trace_pillars, trace_walls
from mtg_dungeon.files import safe_name
from mtg_dungeon.model.map import DecorKind, Door, Map
from mtg_dungeon.model.room_outline import Point
from mtg_dungeon.rendering.maps.drawing import SQUARE
from mtg_dungeon.rendering.maps.floor import draw_floor
from mtg_dungeon.rendering.maps.plan import Plan, tabletop_plan_of
from mtg_dungeon.rendering.maps.png import paint_svg

FORMAT = 0.3  # the newest that MapTool takes
MOST_SQUARES = 120  # on a side: painting a larger picture would take over a gigabyte


class _Light(NamedTuple):
    """The light that a piece of decor gives."""

    reach: int  # in squares
    colour: str  # as AARRGGBB


# The decor that is drawn with a flame.
LIGHTS: dict[DecorKind, _Light] = {"brazier": _Light(6, "ffff9a47"), "altar": _Light(2, "ffffd08a")}


def build_files(subject: Subject) -> Files:
    """Return a .dd2vtt for each level, and its picture and its data apart for Roll20.

    Raises OptionError if a level has no grid map, or one too large to paint.
    """
    made: Files = {}
    for level in subject.levels:
        if level.map is None:
            raise OptionError(
                "A .dd2vtt needs a grid map, and this layout has none."
                " Build it with --layout cards, suits or fate.",
                plain="This format needs a map of rooms and halls, and this adventure has none.",
            )
        # Foundry names the picture from all before the first dot, and a safe name has no dot.
        depth = f"level-{level.tier.depth}-" if level.tier else ""
        name = safe_name(depth + level.title.lower())
        png, data = paint_scene(level.map, level.seed), build_scene(level.map)
        made[f"{name}.dd2vtt"] = _as_compact_json({**data, "image": b64encode(png).decode()})
        made[f"roll20/{name}.png"] = png
        made[f"roll20/{name}.json"] = _as_compact_json(data)
    return made


def build_scene(level: Map) -> dict[str, object]:
    """Return all of a .dd2vtt's data but the picture: its size, walls, doors and lights."""
    plan = tabletop_plan_of(level)
    side, left, top = _fit_canvas(plan)

    def as_position(point: Point) -> dict[str, float]:
        return {"x": round(point[0] + left, 4), "y": round(point[1] + top, 4)}

    def build_portal(door: Door) -> dict[str, object]:
        """Return a door as a closed portal."""
        start, end = find_door_ends(door)
        return {
            "position": as_position((door.x + 0.5, door.y + 0.5)),
            "bounds": [as_position(start), as_position(end)],
            "rotation": 0 if start[1] == end[1] else round(pi / 2, 6),
            "closed": True,  # Foundry makes an open one a window, so an arch has no portal
            "freestanding": False,
        }

    lights = [
        {
            "position": as_position((each.x + each.width / 2, each.y + each.height / 2)),
            "range": LIGHTS[each.kind].reach,
            "intensity": 1,
            "color": LIGHTS[each.kind].colour,
            "shadows": True,
        }
        for chamber in plan.chambers
        for each in chamber.decor
        if each.kind in LIGHTS
    ]
    return {
        "format": FORMAT,
        "resolution": {
            "map_origin": {"x": 0, "y": 0},
            "map_size": {"x": side, "y": side},
            "pixels_per_grid": SQUARE,
        },
        "line_of_sight": [
            list(map(as_position, line)) for line in (*trace_walls(plan), *trace_pillars(plan))
        ],
        "objects_line_of_sight": [],  # which Foundry ignores, so the pillars are walls
        "portals": [build_portal(door) for door in plan.doors if door.kind != "arch"],
        "environment": {"baked_lighting": False, "ambient_light": "ffffffff"},
        "lights": lights,
    }


def paint_scene(level: Map, seed: str) -> bytes:
    """Paint a map as a square PNG with no secrets marked, and no frame or key."""
    plan = tabletop_plan_of(level)
    side, left, top = (squares * SQUARE for squares in _fit_canvas(plan))
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}">'
        f'<g transform="translate({left} {top})">{draw_floor(plan, seed).body}</g></svg>'
    )
    return paint_svg(svg, side, side)


def _fit_canvas(plan: Plan) -> tuple[int, int, int]:
    """Return the side of a square canvas for a plan, and the plan's left and top on it.

    Foundry's importer draws every picture as a square. Raises OptionError if it would be too large.
    """
    side = max(plan.width, plan.height)
    if side > MOST_SQUARES:
        raise OptionError(
            f"This map is {side} squares across, and its picture can hold {MOST_SQUARES}."
            " Build it with fewer --rooms.",
            plain="This map is too large for the format. Build the adventure with fewer rooms.",
        )
    return side, (side - plan.width) // 2, (side - plan.height) // 2


def _as_compact_json(data: dict[str, object]) -> str:
    """Return the data as JSON on one line."""
    return json.dumps(data, separators=(",", ":")) + "\n"
