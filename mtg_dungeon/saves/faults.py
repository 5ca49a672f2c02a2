"""The checks of a save that no one field can make: that its parts agree with one another."""

from collections.abc import Iterator, Sequence

from mtg_dungeon.model.campaign import Campaign
from mtg_dungeon.model.dungeon import Dungeon, Room
from mtg_dungeon.model.map import STEPS, Map, Square


def find_faults(adventure: Dungeon | Campaign) -> Iterator[str]:
    """Yield each way in which an adventure's parts disagree, as a field's path and a phrase."""
    if isinstance(adventure, Dungeon):
        return _find_dungeon_faults(adventure)
    return _find_campaign_faults(adventure)


def _find_campaign_faults(campaign: Campaign) -> Iterator[str]:
    """Yield the faults of each level, of cast with no stat block, and of ties to no room."""
    if not campaign.levels:
        yield "levels: it has no levels"
    known: set[tuple[int, str]] = set()
    for index, level in enumerate(campaign.levels):
        yield from (f"levels.{index}.{fault}" for fault in _find_dungeon_faults(level))
        known |= {(index + 1, entry.name) for entry in level.entries}
    for index, figure in enumerate(campaign.cast):
        if (figure.depth, figure.name) not in known:
            yield f'cast.{index}: "{figure.name}" has no entry on level {figure.depth}'
    sizes = {depth: len(level.rooms) for depth, level in enumerate(campaign.levels, 1)}
    spots = [(f"ties.{index}", tie.spot) for index, tie in enumerate(campaign.ties)]
    spots += ((f"factions.{n}", spot) for n, f in enumerate(campaign.factions) for spot in f.rooms)
    for field, spot in spots:
        if spot.room > sizes.get(spot.depth, 0):
            yield f"{field}: there is no room {spot.room} on level {spot.depth}"


def _find_dungeon_faults(dungeon: Dungeon) -> Iterator[str]:
    """Yield the faults of one level: in its layout, and in the cards that it names."""
    yield from _find_layout_faults(dungeon)
    if dungeon.map:
        yield from _find_map_faults(dungeon.map, dungeon.rooms)
    entries = {entry.name: entry for entry in dungeon.entries}
    for field, names in _list_card_names(dungeon):
        for name in names:
            if name is not None and name not in entries:
                yield f'{field}: "{name}" has no entry'
    cards = {card.name for card in dungeon.cards}
    yield from (f'cards: "{name}" is missing' for name in entries if name not in cards)
    for index, room in enumerate(dungeon.rooms):
        for monster in room.monsters:
            if not 0 <= monster.block < len(room.blocks):
                yield f"rooms.{index}.monsters: monster {monster.id} has no block"
        if room.alarm and room.alarm.room > len(dungeon.rooms):
            yield f"rooms.{index}.alarm: there is no room {room.alarm.room}"
    for field, number in _list_planned_rooms(dungeon):
        if number > len(dungeon.rooms):
            yield f"plan.{field}: there is no room {number}"


def _list_planned_rooms(dungeon: Dungeon) -> Iterator[tuple[str, int]]:
    """Yield each room number in a level's plan, behind the path of its field."""
    if plan := dungeon.plan:
        for index, piece in enumerate(plan.pieces):
            numbers = (piece.room, *(number for _, number in piece.links))
            yield from ((f"pieces.{index}", number) for number in numbers)
        for index, prize in enumerate(plan.prizes):
            numbers = (prize.room,) if prize.wanted_on else (prize.room, prize.wanted_in)
            yield from ((f"prizes.{index}", number) for number in numbers)
        for index, meeting in enumerate(plan.meetings):
            yield f"meetings.{index}", max(meeting.room, meeting.flee_room or 0)
        if plan.rivals:
            yield from (("rivals", n) for n in (*plan.rivals.rooms, plan.rivals.foe_room))


def _list_card_names(dungeon: Dungeon) -> Iterator[tuple[str, Sequence[str | None]]]:
    """Yield the path of each field that names cards, with its names. An empty field gives None."""
    yield "boss", [dungeon.boss]
    yield "reserve", dungeon.reserve
    yield "wanderers", [wanderer.name for wanderer in dungeon.wanderers]
    yield "roamers", [roamer.name for roamer in dungeon.roamers]
    if dungeon.map:
        yield "map.spots", [name for spot in dungeon.map.spots for name in spot.monsters]
    for index, room in enumerate(dungeon.rooms):
        fields: dict[str, Sequence[str | None]] = {
            "cards": room.cards,
            "monsters": [name for m in room.monsters for name in (m.name, *m.gear, *m.spells)],
            "blocks": [block.name for block in room.blocks],
            "furnishings": [furnishing.name for furnishing in room.furnishings],
            "hoard": [room.hoard.item if room.hoard else None],
            "harder": [room.harder.bodyguard if room.harder else None],
            "draws": room.draws,
            "offers": [offer.name for offer in room.offers if offer.text is None],
            "held_back": room.held_back,
            "guest": [room.guest],
        }
        yield from ((f"rooms.{index}.{field}", names) for field, names in fields.items())


def _find_layout_faults(dungeon: Dungeon) -> Iterator[str]:
    """Yield the ways in which a level's room numbers, stages and layout disagree."""
    numbers = [room.number for room in dungeon.rooms]
    if not numbers or numbers != list(range(1, len(numbers) + 1)):
        yield "rooms: they are not numbered from 1"
    if not all(stage and set(stage) <= set(numbers) for stage in dungeon.stages):
        yield "stages: a stage has no such room"
    if not dungeon.map and dungeon.options.layout not in ("gauntlet", "none"):
        yield "map: it is missing"


def _find_map_faults(plan: Map, rooms: Sequence[Room]) -> Iterator[str]:
    """Yield the ways in which a map disagrees with its own size, and with its level's rooms."""
    if [chamber.room for chamber in plan.chambers] != [room.number for room in rooms]:
        yield "map.chambers: they are other rooms than the key's"
    for field, squares in _list_far_squares(plan).items():
        if not all(x < plan.width and y < plan.height for x, y in squares):
            yield f"map.{field}: something lies outside the map"
    halls = {square for hall in plan.halls for square in hall}
    if not halls.issuperset((way.x, way.y) for way in plan.ways):
        yield "map.ways: a way in or out is in no hall"
    floor = halls.union(*(chamber.squares() for chamber in plan.chambers))
    if any(chamber.label in chamber.cut for chamber in plan.chambers):
        yield "map.chambers: a room's label is on a square that is cut from it"
    for index, room in enumerate(rooms):
        for way in room.exits:
            if not 0 <= way.door < len(plan.doors):
                yield f"rooms.{index}.exits: an exit has no door"
                continue
            door, (east, south) = plan.doors[way.door], STEPS[way.side]
            if (door.x + east, door.y + south) not in floor:
                yield f"rooms.{index}.exits: map.doors.{way.door} opens onto solid rock"


def _list_far_squares(plan: Map) -> dict[str, list[Square]]:
    """Return the south-east square of everything on a map, under the name of its field."""
    decor = [each for chamber in plan.chambers for each in chamber.decor]
    return {
        "chambers": [(c.x + c.width - 1, c.y + c.height - 1) for c in plan.chambers],
        "chambers.decor": [(d.x + d.width - 1, d.y + d.height - 1) for d in decor],
        "halls": [square for hall in plan.halls for square in hall],
        "terrain": [square for each in plan.terrain for square in each.squares],
        "doors": [(door.x, door.y) for door in plan.doors],
        "ways": [(way.x, way.y) for way in plan.ways],
        "spots": [(spot.x, spot.y) for spot in plan.spots],
    }
