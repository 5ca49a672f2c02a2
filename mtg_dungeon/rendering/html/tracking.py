"""The attributes by which the page's scripts find what can be wounded or ticked off."""

import json

from markupsafe import escape

from mtg_dungeon.book.anchors import Anchor
from mtg_dungeon.book.page import (
    Box,
    Clock,
    ClockStep,
    Initiative,
    Minion,
    Reckoning,
    SabotageSpot,
    Ticks,
)
from mtg_dungeon.printable import printable
from mtg_dungeon.rendering.anchor_ids import id_of


def mark_box(box: Box) -> str:
    """Return the attribute of a box whose monsters or thing have hit points, or else ""."""
    if box.hit_points:
        totals = [total for _, total in box.hit_points]
        name = box.each_name or box.name
        return _mark_block(name, totals, len(totals), box.initiative or Initiative(0))
    return _mark_block(box.name, [box.breaks_at], 1, None) if box.breaks_at else ""


def mark_minion(minion: Minion) -> str:
    """Return the attribute of a minion's block."""
    return _mark_block(minion.name, [minion.hit_points], minion.present, minion.initiative)


def mark_ticks(ticks: Ticks) -> str:
    """Return the attribute of the words that open a clock, its step, a sabotage or their list."""
    if isinstance(ticks, Clock):
        return _format_data("clock", ticks.steps)
    if isinstance(ticks, ClockStep):
        return _format_data("step", ticks.number)
    if isinstance(ticks, Reckoning):
        return _format_data("reckoning", [_describe_spot(spot) for spot in ticks.spots])
    return _format_data("sabotage", ticks)


def _mark_block(name: str, totals: list[int], present: int, initiative: Initiative | None) -> str:
    """Return the attribute of a block, of which `present` copies are there at the start."""
    turn = initiative and {
        "bonus": initiative.bonus,
        "way": initiative.way,
        "isFirst": initiative.is_first,
    }
    block = {"name": printable(name), "totals": totals, "present": present, "initiative": turn}
    return _format_data("block", block)


def _describe_spot(sabotage: SabotageSpot) -> dict[str, object]:
    """Return a sabotage for the scripts, with its room's id in a campaign and in a lone level."""
    room, depth = sabotage.spot.room, sabotage.spot.depth
    return {
        "role": sabotage.role,
        "room": room,
        "roomIds": [id_of(Anchor("room", room, each)) for each in (depth, None)],
        "boss": printable(sabotage.boss),
        "hitPoints": sabotage.hit_points,
    }


def _format_data(name: str, value: object) -> str:
    """Return a `data-` attribute that holds a value as JSON, after a space."""
    return f' data-{name}="{escape(json.dumps(value, separators=(",", ":")))}"'
