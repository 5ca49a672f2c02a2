"""Two factions that want the same thing, and the rooms that each holds."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from mtg_dungeon.english import capital
from mtg_dungeon.generate.avoid import AvoidFilter
from mtg_dungeon.generate.campaign.stage import WHOLE, Slots, Stage, name_spot
from mtg_dungeon.generate.campaign.tables import factions as tables
from mtg_dungeon.generate.campaign.tables.cast import WANT
from mtg_dungeon.generate.creatures import can_speak, is_still, leader_of, name_on_level
from mtg_dungeon.model.campaign import Faction, Tie
from mtg_dungeon.model.dungeon import Dungeon, Room
from mtg_dungeon.model.plan import Meeting, Plan, Spot

ROOMS_A_HOLDING = 5  # a faction has at most one in this many of a level's rooms, or else one
CALM = ("wary", "passive")


class Feud(NamedTuple):
    """A campaign's factions, and what they do at the last fight."""

    factions: tuple[Faction, ...] = ()
    ties: tuple[Tie, ...] = ()


def write_feud(stage: Stage) -> Feud:
    """Return two factions, and place the thing that both want. With no room for both, none."""
    holdings = _share_rooms(stage)
    feud = stage.avoid.pick(stage.stream, tables.FEUDS)
    if feud is None or not all(holdings):
        return Feud()
    # The party should have the chance to hear both sides before it can please either.
    later = max((rooms[0] for rooms in holdings), key=lambda spot: spot.depth)
    # It is in no puzzle, since a wrong answer might lose it.
    cache = stage.find_cache(later.depth, [*holdings[0], *holdings[1]], ())
    stage.put_prize(feud.thing, cache, "factions", later)
    throne = Spot(stage.last, len(stage.levels[stage.last].rooms))
    factions, ties = [], []
    for side, other, rooms in zip(feud.sides, feud.sides[::-1], holdings, strict=True):
        slots: Slots = {"thing": feud.thing, "where": cache.spot, "other": other.name}
        faction = Faction(
            name=capital(side.name),
            who=stage.fill(WHOLE, side.who),
            stance=stage.write(WHOLE, tables.STANCE, {**slots, "why": stage.fill(WHOLE, side.why)}),
            deal=stage.write(WHOLE, tables.DEAL, {"gift": stage.tell(WHOLE, tables.GIFTS, {})}),
            members=(),
            view=stage.write(WHOLE, side.view, slots),
        )
        factions.append(house_faction(faction, rooms, stage.levels))
        acts = {
            "helped": stage.fill(WHOLE, side.helped),
            "crossed": stage.fill(WHOLE, side.crossed),
        }
        if text := stage.write(WHOLE, tables.AT_THE_END, acts):
            ties.append(Tie("ally", throne, faction.name, text))
    stage.plans.update(seat_factions(factions, stage.levels, stage.plans))
    return Feud(tuple(factions), tuple(ties))


def can_hold(room: Room) -> bool:
    """Return whether a room's monsters could be of a faction: they are calm, and can move."""
    return room.mood in CALM and room.holds != "boss" and not is_still(leader_of(room))


def house_faction(
    faction: Faction, spots: Sequence[Spot], levels: Mapping[int, Dungeon]
) -> Faction:
    """Return a faction that is the monsters of these rooms, led by the first room's leader."""
    rooms = [levels[spot.depth].rooms[spot.room - 1] for spot in spots]
    block = leader_of(rooms[0])
    leader = name_on_level(levels[spots[0].depth], block)
    if sum(monster.name == block.name for monster in rooms[0].monsters) > 1:
        leader = tables.BIGGEST.format(name=leader.removeprefix("the "))
    members = dict.fromkeys(monster.name for room in rooms for monster in room.monsters)
    return replace(faction, rooms=tuple(spots), leader=leader, members=tuple(members))


def seat_factions(
    factions: Sequence[Faction], levels: Mapping[int, Dungeon], plans: Mapping[int, Plan]
) -> dict[int, Plan]:
    """Return the plans, with the monsters of the factions' rooms wanting only the feud's thing."""
    seated = dict(plans)
    prizes = ((depth, plan.find_prize("factions")) for depth, plan in plans.items())
    home, prize = next((depth, prize) for depth, prize in prizes if prize)
    for spot in (spot for faction in factions for spot in faction.rooms):
        where = name_spot(Spot(home, prize.room), spot.depth)
        own = Meeting(
            spot.room,
            tables.POSES[(spot.depth + spot.room) % len(tables.POSES)],
            WANT.format(thing=prize.thing, where=where),
            tables.ASKING[can_speak(leader_of(levels[spot.depth].rooms[spot.room - 1]))],
        )
        meetings = (own if m.room == spot.room else m for m in seated[spot.depth].meetings)
        seated[spot.depth] = replace(seated[spot.depth], meetings=tuple(meetings))
    return seated


def mark_holdings(factions: Sequence[Faction], levels: Mapping[int, Dungeon]) -> Iterator[Tie]:
    """Yield a line for each of the factions' rooms, on who of theirs is there."""
    avoid = AvoidFilter(levels[1].options.avoid)
    for faction in factions:
        for index, spot in enumerate(faction.rooms):
            text = tables.FOLLOWS if index else tables.LEADS.format(leader=faction.leader)
            if not avoid.is_avoided(text):
                yield Tie("faction", spot, faction.name, text)


def _share_rooms(stage: Stage) -> tuple[list[Spot], list[Spot]]:
    """Return each faction's rooms, in running order. They take turns, and talkers go first."""
    holdings: tuple[list[Spot], list[Spot]] = ([], [])
    seats = {chief.spot for chief in stage.chiefs.values()}
    for depth, level in stage.levels.items():
        rooms = (r for r in stage.grounds[depth].open if Spot(depth, r.number) not in seats)
        free = sorted(filter(can_hold, rooms), key=lambda room: not can_speak(leader_of(room)))
        for room in free[: len(holdings) * max(len(level.rooms) // ROOMS_A_HOLDING, 1)]:
            min(holdings, key=len).append(Spot(depth, room.number))
            stage.grounds[depth].add_load(room.number)
    return holdings
