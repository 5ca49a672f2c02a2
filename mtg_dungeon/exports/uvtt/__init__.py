"""Universal VTT: each level's picture with its walls, doors and lights, measured in squares."""

import json
from base64 import b64encode
from math import pi

from mtg_dungeon.errors import OptionError
from mtg_dungeon.exports.subject import Files, Subject
from mtg_dungeon.exports.uvtt.walls import Point, leaf, pillars, walls
from mtg_dungeon.files import safe_name
from mtg_dungeon.model.map import DecorKind, Door, Map
from mtg_dungeon.rendering.maps.floor import draw_floor
from mtg_dungeon.rendering.maps.pen import SQUARE
from mtg_dungeon.rendering.maps.plan import Plan, tabletop_plan_of
from mtg_dungeon.rendering.maps.png import painted

FORMAT = 0.3  # the newest that MapTool takes
MOST_SQUARES = 120  # on a side: painting a larger picture would take over a gigabyte

# What is drawn with a flame: its reach in squares, and its colour as AARRGGBB.
LIGHTS: dict[DecorKind, tuple[int, str]] = {"brazier": (6, "ffff9a47"), "altar": (2, "ffffd08a")}


def files(subject: Subject) -> Files:
    made: Files = {}
    for level in subject.levels:
        if level.map is None:
            raise OptionError(
                "A .dd2vtt needs a grid map, and this layout has none."
                " Build it with --layout cards, suits or fate."
            )
        # Foundry names the picture from all before the first dot, and a safe name has no dot.
        depth = f"level-{level.tier.depth}-" if level.tier else ""
        name = safe_name(depth + level.title.lower())
        png, data = picture(level.map, level.seed), scene(level.map)
        made[f"{name}.dd2vtt"] = _json({**data, "image": b64encode(png).decode()})
        made[f"roll20/{name}.png"] = png
        made[f"roll20/{name}.json"] = _json(data)
    return made


def scene(level: Map) -> dict[str, object]:
    """All but the picture."""
    plan = tabletop_plan_of(level)
    side, left, top = _canvas(plan)

    def at(point: Point) -> dict[str, float]:
        return {"x": point[0] + left, "y": point[1] + top}

    def portal(door: Door) -> dict[str, object]:
        start, end = leaf(door)
        return {
            "position": at((door.x + 0.5, door.y + 0.5)),
            "bounds": [at(start), at(end)],
            "rotation": 0 if start[1] == end[1] else round(pi / 2, 6),
            "closed": True,  # Foundry makes an open one a window, so an arch has no portal
            "freestanding": False,
        }

    lights = [
        {
            "position": at((each.x + each.width / 2, each.y + each.height / 2)),
            "range": LIGHTS[each.kind][0],
            "intensity": 1,
            "color": LIGHTS[each.kind][1],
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
        "line_of_sight": [list(map(at, line)) for line in (*walls(level, plan), *pillars(plan))],
        "objects_line_of_sight": [],  # which Foundry ignores, so the pillars are walls
        "portals": [portal(door) for door in plan.doors if door.kind != "arch"],
        "environment": {"baked_lighting": False, "ambient_light": "ffffffff"},
        "lights": lights,
    }


def picture(level: Map, seed: str) -> bytes:
    plan = tabletop_plan_of(level)
    side, left, top = (squares * SQUARE for squares in _canvas(plan))
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}">'
        f'<g transform="translate({left} {top})">{draw_floor(plan, seed).body}</g></svg>'
    )
    return painted(svg, side, side)


def _canvas(plan: Plan) -> tuple[int, int, int]:
    """Its side, and where the plan starts. Foundry's importer draws every picture as a square."""
    side = max(plan.width, plan.height)
    if side > MOST_SQUARES:
        raise OptionError(
            f"This map is {side} squares across, and its picture can hold {MOST_SQUARES}."
            " Build it with fewer --rooms."
        )
    return side, (side - plan.width) // 2, (side - plan.height) // 2


def _json(data: dict[str, object]) -> str:
    return json.dumps(data, separators=(",", ":")) + "\n"
