"""Choosing what each room's monsters are doing, and where they flee."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from mtg_dungeon.games.nature import describe_stunting
from mtg_dungeon.generate.avoid import AvoidFilter
from mtg_dungeon.generate.creature_tables import SWIMMERS
from mtg_dungeon.generate.creatures import (
    can_speak,
    kinds_of,
    leader_of,
    list_visible_monsters,
    nature_of,
    race_and_trade_of,
)
from mtg_dungeon.generate.plan.tables import doings as tables
from mtg_dungeon.generate.plan.tables.rows import Doing
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Dungeon, Room
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.plan import Meeting, Plan

_TRIBAL = {kind: rows for kinds, rows in tables.TRIBAL_DOINGS.items() for kind in kinds.split()}


def choose_meetings(
    dungeon: Dungeon, plan: Plan, kept: Mapping[int, Meeting], stream: Stream
) -> Iterator[Meeting]:
    """Yield a meeting for each room with monsters: the one in `kept`, or else a little used one."""
    avoid = AvoidFilter(dungeon.options.avoid)
    uses = Counter(meeting.pose for meeting in kept.values())
    for room in dungeon.rooms:
        if room.number in kept:
            yield kept[room.number]
        elif room.monsters:
            tiers = (stream.shuffled(avoid.keep_allowed(rows)) for rows in _list_doings(room, plan))
            rows = [row for tier in tiers for row in tier]
            doing = min(rows, key=lambda row: uses[row.pose], default=Doing(""))
            flee_room = _find_refuge(room, dungeon)
            flights = stream.shuffled(avoid.keep_allowed(_list_flights(room, flee_room)))
            flight = min(flights, key=uses.__getitem__, default="")
            uses.update((doing.pose, flight))
            yield Meeting(room.number, *doing, flight, flee_room)


def mend_flight(
    meeting: Meeting, dungeon: Dungeon, stream: Stream, *, is_lost: bool = False
) -> Meeting:
    """Return a meeting whose monsters, if their refuge has gone, have another or another flight.

    A refuge `is_lost` whatever it holds, if the way to it may have gone.
    """
    if meeting.flee_room is None:
        return meeting
    if dungeon.rooms[meeting.flee_room - 1].mood == "hostile" and not is_lost:
        return meeting
    room = dungeon.rooms[meeting.room - 1]
    meeting = replace(meeting, flee_room=_find_refuge(room, dungeon))
    flights = _list_flights(room, meeting.flee_room)
    if meeting.flee_room or "{flee_room}" not in meeting.flight:
        return meeting
    return replace(meeting, flight=AvoidFilter(dungeon.options.avoid).pick(stream, flights) or "")


def _list_doings(room: Room, plan: Plan) -> list[Sequence[Doing]]:
    """Return the tables that suit a room's monsters, the most particular first."""
    leader = leader_of(room)
    if room.mood is None:
        return [[Doing(pose) for pose in tables.CREWLESS_POSES]]
    if room.holds == "boss" and plan.plot:
        return [tables.BOSS_DOINGS[plan.plot.temper][room.mood]]
    if plan.rivals and room.number in plan.rivals.rooms:
        poses = tables.RIVAL_POSES["speaking" if can_speak(leader) else "mute"]
        return [[Doing(pose) for pose in poses]]
    if not list_visible_monsters(room):
        return [tables.HIDDEN_DOINGS[room.mood]]
    kinds = race_and_trade_of(leader) if nature_of(leader) in ("folk", "mighty") else ()
    if describe_stunting(leader):  # a giant's own doings need a giant's bulk
        kinds = ()
    own = [row for kind in kinds for row in _TRIBAL.get(kind, {}).get(room.mood, ())]
    return [own, tables.DOINGS[_choose_doings_key(leader)][room.mood]]


def _choose_doings_key(leader: Entry) -> str:
    """Return a monster's nature, or for a beast that swims or flies, a word for that."""
    nature, flies = nature_of(leader), "flying" in leader.keywords
    if nature == "beast" and not SWIMMERS.isdisjoint(kinds_of(leader)):
        return "beast" if flies else "swimmer"
    return "flier" if nature == "beast" and flies else nature


def _list_flights(room: Room, flee_room: int | None) -> list[str]:
    """Return what a hostile room's monsters might do when losing. A boss has nowhere to go."""
    if room.mood != "hostile" or room.holds == "boss":
        return []
    rows = tables.FLIGHTS.get(nature_of(leader_of(room)), ())
    return [row for row in rows if flee_room or "{flee_room}" not in row]


def _find_refuge(room: Room, dungeon: Dungeon) -> int | None:
    """Return a deeper room of the boss's side that this one's monsters could run to, or None."""
    doors = dungeon.map.doors if dungeon.map else ()
    exits = (exit for exit in room.exits if doors[exit.door].kind in ("arch", "plain", "stuck"))
    near = (dungeon.rooms[number - 1] for exit in exits for number in exit.rooms)
    deeper = (other for other in near if other.number > room.number and other.mood == "hostile")
    return next((other.number for other in deeper), None)
