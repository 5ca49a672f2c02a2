"""The checks of a save that no one field can make: that its parts agree with one another."""

from collections.abc import Iterator

from mtg_dungeon.model.campaign import Campaign
from mtg_dungeon.model.dungeon import Dungeon, Room
from mtg_dungeon.model.map import Map

LONGEST_MAP = 2000  # squares; 500 rooms take about 300


def find_faults(adventure: Dungeon | Campaign) -> Iterator[str]:
    """Yield a phrase for each way in which an adventure's parts disagree."""
    if isinstance(adventure, Dungeon):
        return _find_dungeon_faults(adventure)
    return _find_campaign_faults(adventure)


def _find_campaign_faults(campaign: Campaign) -> Iterator[str]:
    """Yield the faults of each level, and one for each of the cast who has no stat block."""
    if not campaign.levels:
        yield "it has no levels"
    known: set[tuple[int, str]] = set()
    for depth, level in enumerate(campaign.levels, 1):
        yield from (f"on level {depth}, {fault}" for fault in _find_dungeon_faults(level))
        known |= {(depth, entry.name) for entry in level.entries}
    for figure in campaign.cast:
        if (figure.depth, figure.name) not in known:
            yield f"{figure.name} has no entry"


def _find_dungeon_faults(dungeon: Dungeon) -> Iterator[str]:
    """Yield the faults of one level: in its dice chain, its layout, and the cards that it names."""
    if min(dungeon.options.rules.chain, default=0) < 1:
        yield "its dice chain is empty, or has a die with no sides"
    yield from _find_layout_faults(dungeon)
    names = [dungeon.boss, *dungeon.reserve]
    names += (wanderer.name for wanderer in dungeon.wanderers)
    if dungeon.map:
        names += (name for spot in dungeon.map.spots for name in spot.monsters)
    for room in dungeon.rooms:
        names += _list_card_names(room)
        for monster in room.monsters:
            if not 0 <= monster.block < len(room.blocks):
                yield f"monster {monster.id} has no block"
    known = {entry.name for entry in dungeon.entries}
    yield from (f"{name} has no entry" for name in names if name and name not in known)


def _list_card_names(room: Room) -> list[str | None]:
    """Return the name of every card that a room refers to, with None where one is left empty."""
    return [
        *room.draws,
        *(offer.name for offer in room.offers if offer.text is None),
        *room.cards,
        *room.held_back,
        *(furnishing.name for furnishing in room.furnishings),
        room.guest,
        room.hoard.item if room.hoard else None,
        room.harder.bodyguard if room.harder else None,
        *(name for one in room.monsters for name in (one.name, *one.gear, *one.spells)),
    ]


def _find_layout_faults(dungeon: Dungeon) -> Iterator[str]:
    """Yield the ways in which a level's room numbers, stages, exits and map disagree."""
    numbers = [room.number for room in dungeon.rooms]
    if not numbers or numbers != list(range(1, len(numbers) + 1)):
        yield "its rooms are not numbered from 1"
    if not all(stage and set(stage) <= set(numbers) for stage in dungeon.stages):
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
    if not _is_all_in_bounds(plan) or max(plan.width, plan.height) > LONGEST_MAP:
        yield "something lies outside its map"


def _is_all_in_bounds(plan: Map) -> bool:
    """Return whether every chamber, hall, door, way and spot lies within the map's size."""
    squares = [square for hall in plan.halls for square in hall]
    for features in (plan.chambers, plan.doors, plan.ways, plan.spots):
        squares += ((feature.x, feature.y) for feature in features)
    squares += ((c.x + c.width - 1, c.y + c.height - 1) for c in plan.chambers)
    return all(0 <= x < plan.width and 0 <= y < plan.height for x, y in squares)
