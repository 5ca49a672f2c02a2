"""Two factions that want the same thing, and the rooms that each holds."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from mtg_dungeon.english import capital
from mtg_dungeon.generate.avoid import AvoidFilter
from mtg_dungeon.generate.campaign.planning import name_person
from mtg_dungeon.generate.campaign.stage import WHOLE, Slots, Stage
from mtg_dungeon.generate.campaign.tables import factions as tables
from mtg_dungeon.generate.creatures import can_speak, leader_of
from mtg_dungeon.generate.plan.tables.names import MEN, WOMEN
from mtg_dungeon.model.campaign import Faction, Tie
from mtg_dungeon.model.dungeon import Dungeon, Room
from mtg_dungeon.model.plan import Spot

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
    cache = stage.find_cache(later.depth, [*holdings[0], *holdings[1]], ("puzzle", "secret"))
    stage.put_prize(feud.thing, cache, "factions", later)
    taken = {name_person(piece.who) for plan in stage.plans.values() for piece in plan.pieces}
    taken.add(stage.plot.patron if stage.plot else "")
    names = [name for name in stage.avoid.keep_allowed((*MEN, *WOMEN)) if name not in taken]
    leaders = iter(stage.stream.shuffled(names))
    throne = Spot(stage.last, len(stage.levels[stage.last].rooms))
    factions, ties = [], []
    for side, other, rooms in zip(feud.sides, feud.sides[::-1], holdings, strict=True):
        slots: Slots = {"thing": feud.thing, "where": cache.spot, "other": other.name}
        offer = stage.draw(WHOLE, tables.OFFERS, {}) or ("", "")
        terms = {"promise": stage.fill(WHOLE, offer[0]), "gift": stage.fill(WHOLE, offer[1])}
        faction = Faction(
            name=capital(side.name),
            who=stage.fill(WHOLE, side.who),
            stance=stage.write(WHOLE, tables.STANCE, {**slots, "why": stage.fill(WHOLE, side.why)}),
            deal=stage.write(WHOLE, tables.DEAL, terms),
            members=list_members(rooms, stage.levels),
            leader=", ".join(filter(None, (next(leaders, ""), side.leader))),
            rooms=tuple(rooms),
            view=stage.write(WHOLE, side.view, slots),
        )
        factions.append(faction)
        acts = {
            "helped": stage.fill(WHOLE, side.helped),
            "crossed": stage.fill(WHOLE, side.crossed),
        }
        if text := stage.write(WHOLE, tables.AT_THE_END, acts):
            ties.append(Tie("ally", throne, faction.name, text))
    return Feud(tuple(factions), tuple(ties))


def list_members(spots: Sequence[Spot], levels: Mapping[int, Dungeon]) -> tuple[str, ...]:
    """Return the cards of the monsters that follow a faction: those of its rooms that are calm."""
    rooms = (levels[spot.depth].rooms[spot.room - 1] for spot in spots)
    return tuple(dict.fromkeys(m.name for r in rooms if r.mood in CALM for m in r.monsters))


def mark_holdings(factions: Sequence[Faction], levels: Mapping[int, Dungeon]) -> Iterator[Tie]:
    """Yield a line for each of the factions' rooms, on who of theirs is there."""
    avoid = AvoidFilter(levels[1].options.avoid)
    for faction in factions:
        for index, spot in enumerate(faction.rooms):
            mood = levels[spot.depth].rooms[spot.room - 1].mood
            rows = tables.LOOKOUTS if index else tables.LEADERS
            text = rows["calm" if mood in CALM else mood or "alone"].format(leader=faction.leader)
            if not avoid.is_avoided(text):
                yield Tie("faction", spot, faction.name, text)


def _share_rooms(stage: Stage) -> tuple[list[Spot], list[Spot]]:
    """Return each faction's rooms, in running order.

    They take turns at the calm monsters. Where those are too few for each to be met early and
    again on another level, someone of theirs waits in another room.
    """
    holdings: tuple[list[Spot], list[Spot]] = ([], [])
    for depth, level in stage.levels.items():
        chief = stage.chiefs.get(depth)
        free = [
            r for r in stage.grounds[depth].open if not chief or Spot(depth, r.number) != chief.spot
        ]
        free.sort(key=_rank_room)
        for turn in range(max(len(level.rooms) // ROOMS_A_HOLDING, 1)):
            for rooms in sorted(holdings, key=len):
                is_late = depth >= min(1 + (rooms is holdings[1]), max(stage.last - 1, 1))
                is_due = not turn and (depth == stage.last and len(rooms) < 2 if rooms else is_late)
                if free and (is_due or free[0].mood in CALM):
                    rooms.append(Spot(depth, free.pop(0).number))
                    stage.grounds[depth].add_load(rooms[-1].room)
    return holdings


def _rank_room(room: Room) -> tuple[int, bool]:
    """Return a sort key that puts calm talkers first, then other calm monsters, then none."""
    if room.mood in CALM:
        return 0, not can_speak(leader_of(room))
    return 2 if room.mood else 1, room.guest is not None
