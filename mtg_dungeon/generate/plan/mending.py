"""Bringing a plan up to date after a room's contents have changed."""

from dataclasses import replace

from mtg_dungeon.generate.avoid import AvoidFilter
from mtg_dungeon.generate.creatures import list_bosses
from mtg_dungeon.generate.plan.ground import Ground
from mtg_dungeon.generate.plan.meetings import choose_meetings
from mtg_dungeon.generate.plan.pieces import PieceLayer
from mtg_dungeon.generate.plan.place import choose_site
from mtg_dungeon.generate.plan.sides import choose_rivals, place_prizes
from mtg_dungeon.generate.plan.tables.sites import SITES
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Dungeon
from mtg_dungeon.model.plan import Piece, Place, Plan


def mend_plan(dungeon: Dungeon, plan: Plan, number: int, stream: Stream) -> Plan:
    """Return the plan for a dungeon in which one room has new contents.

    The scheme's pieces stay where they are. The room gets a new meeting, and a new scene if its
    old one was only the site's. Whatever relied on its monsters or its hoard looks elsewhere.
    """
    avoid, ground = AvoidFilter(dungeon.options.avoid), Ground(dungeon, stream)
    kept = [piece for piece in plan.pieces if _still_holds(piece, dungeon, number)]
    site = plan.place.site if plan.place.site in SITES else choose_site(dungeon.entries, (), stream)
    layer = PieceLayer(ground, site, avoid, kept)
    layer.lay_other_scenes()
    layer.lay_havens()
    old_rivals, plan = plan.rivals, replace(plan, pieces=tuple(layer.pieces))
    is_upset = old_rivals is None or number in (*old_rivals.rooms, old_rivals.foe_room)
    if is_upset and not plan.villain:  # a campaign has factions instead
        plan = _choose_rivals_again(plan, ground, avoid)
    changed = {number} | {
        n for r in (old_rivals, plan.rivals) if r and old_rivals != plan.rivals for n in r.rooms
    }
    meetings = {
        meeting.room: meeting
        for meeting in plan.meetings
        if meeting.room not in changed and meeting.flee_room != number
    }
    return replace(plan, meetings=tuple(choose_meetings(dungeon, plan, meetings, stream)))


def sketch_plan(dungeon: Dungeon, stream: Stream) -> Plan:
    """Return a plan of scenes and meetings alone, for a save that is older than plans."""
    site = choose_site(dungeon.entries, list_bosses(dungeon), stream)
    place = Place(site, "this place", "", "", "", "", "the town", ())
    layer = PieceLayer(Ground(dungeon, stream), site, AvoidFilter(dungeon.options.avoid))
    layer.lay_other_scenes()
    plan = Plan(place, None, tuple(layer.pieces))
    return replace(plan, meetings=tuple(choose_meetings(dungeon, plan, {}, stream)))


def _still_holds(piece: Piece, dungeon: Dungeon, number: int) -> bool:
    """Return whether a piece can stay, now that a room has new contents."""
    room = dungeon.rooms[number - 1]
    lacks = {"guard_room": room.mood != "hostile", "hoard_room": room.hoard is None}
    if piece.role == "scene" and piece.room == number:
        return False
    return not any(other == number and lacks.get(slot) for slot, other in piece.links)


def _choose_rivals_again(plan: Plan, ground: Ground, avoid: AvoidFilter) -> Plan:
    """Return the plan with its rivals, and the thing that they want, chosen afresh."""
    rivals, thing = choose_rivals(ground, avoid) or (None, "")
    wanted = ((thing, rivals.rooms[0]) if rivals else None, None, None)
    others = (prize for prize in plan.prizes if prize.wanted_by != "rivals")
    return replace(
        plan, rivals=rivals, prizes=(*place_prizes(ground, plan.pieces, wanted), *others)
    )
