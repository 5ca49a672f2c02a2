"""The legend's rows: just the symbols that a plan uses."""

from mtg_dungeon.rendering.maps.decor import ONE_SQUARE_DECOR, SPANNING_DECOR
from mtg_dungeon.rendering.maps.drawing import HALF, draw_line, draw_shape, place_mark, trace_box
from mtg_dungeon.rendering.maps.labels import draw_badge
from mtg_dungeon.rendering.maps.plan import Plan
from mtg_dungeon.rendering.maps.symbols import SYMBOLS, UPRIGHT
from mtg_dungeon.rendering.maps.terrain import TERRAIN_SAMPLES
from mtg_dungeon.rendering.maps.walls import HIDDEN_TINT

_HALL_WALLS = draw_line("M-38-32V32M38-32V32", 7)
_BETWEEN_WALLS = ("arch", "plain", "stuck", "locked", "barred", "stairs up", "stairs down")


def legend_of(plan: Plan) -> tuple[tuple[str, str], ...]:
    """Return the words and the mark of each symbol and kind of decor that a plan uses."""
    decor = {each.kind for chamber in plan.chambers for each in chamber.decor}
    used: set[str] = {door.kind for door in plan.doors} | {way.kind for way in plan.ways}
    used.update(decor, (spot.kind for spot in plan.spots))
    used.update("one-way" for door in plan.doors if door.one_way)
    rows = [
        (words, _draw_sample(kind, mark)) for kind, (words, mark) in SYMBOLS.items() if kind in used
    ]
    if plan.hidden:
        rows.append(
            ("Secret passage", draw_shape(trace_box(HALF, 32), HIDDEN_TINT, 0) + _HALL_WALLS)
        )
    if plan.spots:
        rows.append(("See the key", draw_badge(plan.spots[0].letter, 0, 0, 26, dark=True)))
    for kind in sorted(decor - {"trap"}):
        mark = (
            SPANNING_DECOR[kind](HALF, HALF) if kind in SPANNING_DECOR else ONE_SQUARE_DECOR[kind]
        )
        rows.append((kind.capitalize(), mark))
    terrain = {each.kind for each in plan.terrain}
    rows += (row for kind, row in TERRAIN_SAMPLES.items() if kind in terrain)
    return tuple(dict.fromkeys(rows))  # rubble may be both decor and terrain


def _draw_sample(kind: str, mark: str) -> str:
    """Return a symbol as the legend shows it: doors and stairs stand between a hall's walls."""
    mark += UPRIGHT.get(kind, "")
    if kind == "one-way":
        return place_mark(mark, -58, 0, turn=90, scale=1.3)
    return mark + _HALL_WALLS if kind in _BETWEEN_WALLS else mark
