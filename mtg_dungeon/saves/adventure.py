"""Opening a saved dungeon or campaign."""

import json
from collections.abc import Iterator
from typing import Any

from pydantic import TypeAdapter, ValidationError

from mtg_dungeon.errors import SaveError
from mtg_dungeon.model.campaign import Campaign
from mtg_dungeon.model.dungeon import FORMAT_VERSION, Dungeon

LONGEST_MAP = 2000  # squares; 500 rooms take about 300
_REBUILD = "Make one with: mtg-dungeon build DECK -o dungeon.json"


def read_save(data: bytes, name: str) -> Dungeon | Campaign:
    try:
        saved = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise SaveError(f"{name} is not JSON, so it is no saved dungeon. {_REBUILD}") from error
    version = saved.get("format_version") if isinstance(saved, dict) else None
    if isinstance(saved, dict) and "game_version" in saved:
        raise SaveError(f"{name} is a game in play. Resume it with: mtg-dungeon play {name}")
    if not isinstance(version, int) or version < 1:
        raise SaveError(f"{name} is not a saved dungeon. {_REBUILD}")
    if version > FORMAT_VERSION:
        raise SaveError(
            f"{name} was saved by a newer mtg-dungeon (format {version}; this one reads up to"
            f" {FORMAT_VERSION}). Upgrade mtg-dungeon to open it."
        )
    try:
        kind: Any = Campaign if "levels" in saved else Dungeon
        value: Dungeon | Campaign = TypeAdapter(kind).validate_python(saved)
    except ValidationError as error:
        first = error.errors()[0]
        fault = f"{'.'.join(map(str, first['loc']))}: {first['msg']}"
        raise _damaged(name, fault) from error
    for fault in _loose_ends(value) if isinstance(value, Dungeon) else _campaign_faults(value):
        raise _damaged(name, fault)
    return value


def _damaged(name: str, fault: str) -> SaveError:
    return SaveError(f"{name} is damaged ({fault}). Mend that, or build the dungeon again.")


def _campaign_faults(campaign: Campaign) -> Iterator[str]:
    if not campaign.levels:
        yield "it has no levels"
    for depth, level in enumerate(campaign.levels, 1):
        yield from (f"on level {depth}, {fault}" for fault in _loose_ends(level))
    known = {
        (n, entry.name) for n, level in enumerate(campaign.levels, 1) for entry in level.entries
    }
    yield from (f"{f.name} has no entry" for f in campaign.cast if (f.depth, f.name) not in known)


def _loose_ends(dungeon: Dungeon) -> Iterator[str]:
    if min(dungeon.options.rules.chain, default=0) < 1:
        yield "its dice chain is empty, or has a die with no sides"
    known = {entry.name for entry in dungeon.entries}
    named: list[str | None] = [dungeon.boss, *dungeon.reserve]
    named += (wanderer.name for wanderer in dungeon.wanderers)
    named += (name for spot in (dungeon.map.spots if dungeon.map else ()) for name in spot.monsters)
    yield from _map_faults(dungeon)
    for room in dungeon.rooms:
        named += (*room.draws, *(offer.name for offer in room.offers if offer.text is None))
        named += (
            *room.cards,
            *room.held_back,
            *(furnishing.name for furnishing in room.furnishings),
        )
        named.append(room.guest)
        named.append(room.hoard.item if room.hoard else None)
        named.append(room.harder.bodyguard if room.harder else None)
        for monster in room.monsters:
            named += (monster.name, *monster.gear, *monster.spells)
            if not 0 <= monster.block < len(room.blocks):
                yield f"monster {monster.id} has no block"
    yield from (f"{name} has no entry" for name in named if name and name not in known)


def _map_faults(dungeon: Dungeon) -> Iterator[str]:
    numbers = [room.number for room in dungeon.rooms]
    if numbers != list(range(1, len(numbers) + 1)) or not numbers:
        yield "its rooms are not numbered from 1"
    if not all(stage and {*stage} <= {*numbers} for stage in dungeon.stages):
        yield "a stage has no such room"
    plan = dungeon.map
    if not plan:
        if dungeon.options.layout not in ("gauntlet", "none"):
            yield "its map is missing"
        return
    if [chamber.room for chamber in plan.chambers] != numbers:
        yield "its map has other rooms than its key"
    if not all(0 <= way.door < len(plan.doors) for room in dungeon.rooms for way in room.exits):
        yield "an exit has no door"
    squares = [square for hall in plan.halls for square in hall]
    for things in (plan.chambers, plan.doors, plan.ways, plan.spots):
        squares += ((thing.x, thing.y) for thing in things)
    squares += ((c.x + c.width - 1, c.y + c.height - 1) for c in plan.chambers)
    inside = all(0 <= x < plan.width and 0 <= y < plan.height for x, y in squares)
    if not inside or max(plan.width, plan.height) > LONGEST_MAP:
        yield "something lies outside its map"
