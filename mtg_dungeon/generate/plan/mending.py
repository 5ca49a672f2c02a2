"""Bringing a plan up to date after a room's contents have changed."""

from dataclasses import replace

from mtg_dungeon.generate.avoid import AvoidFilter
from mtg_dungeon.generate.creatures import list_bosses
from mtg_dungeon.generate.plan.ground import Ground
from mtg_dungeon.generate.plan.meetings import choose_meetings, mend_flight
from mtg_dungeon.generate.plan.pieces import PieceLayer
from mtg_dungeon.generate.plan.place import choose_site
from mtg_dungeon.generate.plan.sides import (
    can_carry_quarrel,
    choose_foes,
    choose_rivals,
    place_prizes,
    rank_calm_rooms,
)
from mtg_dungeon.generate.plan.tables.sites import SITES
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Dungeon
from mtg_dungeon.model.plan import Piece, Place, Plan


def mend_plan(before: Dungeon, dungeon: Dungeon, plan: Plan, number: int, stream: Stream) -> Plan:
    """Return the plan for a dungeon in which one room has other contents than it had `before`.

    The scheme's pieces stay where they are. The room gets a new meeting, and a new scene if its
    old one was only the site's. Whatever relied on monsters or a hoard that it no longer has looks
    elsewhere.
    """
    avoid, ground = AvoidFilter(dungeon.options.avoid), Ground(dungeon, stream)
    kept = [mended for piece in plan.pieces if (mended := _mend_piece(piece, ground, number))]
    site = plan.place.site if plan.place.site in SITES else choose_site(dungeon.entries, (), stream)
    layer = PieceLayer(ground, site, avoid, kept)
    layer.lay_other_scenes()
    layer.lay_havens()
    old, plan = plan, replace(plan, pieces=tuple(layer.pieces))
    if not plan.villain:  # a campaign has factions instead
        plan = _mend_rivals(plan, before, ground, number) or _choose_rivals_again(
            plan, ground, avoid
        )
    changed = {number} | (_list_rival_rooms(old) ^ _list_rival_rooms(plan))
    meetings = {
        meeting.room: mend_flight(meeting, dungeon, stream)
        for meeting in plan.meetings
        if meeting.room not in changed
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


def _mend_piece(piece: Piece, ground: Ground, number: int) -> Piece | None:
    """Return a piece that points past what a room now lacks, or None if it cannot stay."""
    if piece.role == "scene" and piece.room == number:
        return None
    rooms = ground.dungeon.rooms
    room, own = rooms[number - 1], rooms[piece.room - 1]
    lacks = {"guard_room": room.mood != "hostile", "hoard_room": room.hoard is None}
    links = []
    for slot, other in piece.links:
        found = ground.find_link(slot, own) if other == number and lacks.get(slot) else other
        if found is None:
            return None
        links.append((slot, found))
    return replace(piece, links=tuple(links))


def _list_rival_rooms(plan: Plan) -> set[int]:
    """Return the numbers of the rooms in which a plan's rivals are."""
    return set(plan.rivals.rooms if plan.rivals else ())


def _mend_rivals(plan: Plan, before: Dungeon, ground: Ground, number: int) -> Plan | None:
    """Return the plan with the same rivals and quarrel, or None if no monsters can carry those."""
    rivals, prize = plan.rivals, plan.find_prize("rivals")
    if rivals is None or prize is None:
        return None
    old = before.rooms[rivals.rooms[0] - 1]
    fit = [room.number for room in rank_calm_rooms(ground) if can_carry_quarrel(room, old)]
    rooms = tuple(n for n in rivals.rooms if n != number or n in fit) or tuple(fit[:1])
    if not rooms:
        return None
    foe_room = rivals.foe_room
    if foe_room == number and ground.dungeon.rooms[number - 1].mood != "hostile":
        foe_room = choose_foes(ground)
    moved = replace(prize, wanted_in=rooms[0])
    if moved != prize and moved.room == moved.wanted_in:
        (moved,) = place_prizes(ground, plan.pieces, ((prize.thing, rooms[0]), None, None))
    prizes = tuple(moved if each is prize else each for each in plan.prizes)
    return replace(plan, rivals=replace(rivals, rooms=rooms, foe_room=foe_room), prizes=prizes)


def _choose_rivals_again(plan: Plan, ground: Ground, avoid: AvoidFilter) -> Plan:
    """Return the plan with its rivals, and the thing that they want, chosen afresh."""
    rivals, thing = choose_rivals(ground, avoid) or (None, "")
    wanted = ((thing, rivals.rooms[0]) if rivals else None, None, None)
    others = (prize for prize in plan.prizes if prize.wanted_by != "rivals")
    return replace(
        plan, rivals=rivals, prizes=(*place_prizes(ground, plan.pieces, wanted), *others)
    )
