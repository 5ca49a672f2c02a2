"""Six rumours. Each is drawn from a fact about the dungeon, or from the lack of one."""

from collections.abc import Iterator, Mapping, Sequence

from mtg_dungeon.english import capital, plural, some
from mtg_dungeon.generate.avoid import AvoidFilter
from mtg_dungeon.generate.story.creatures import called, hiding, in_sight, look_of, speaks
from mtg_dungeon.generate.story.picker import TextPicker, mid_sentence
from mtg_dungeon.generate.story.tables.hearsay import FALSE, SMALL_TALK, TRUE
from mtg_dungeon.generate.story.theme import Theme
from mtg_dungeon.model.card import Card
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Dungeon, Room, Rumour

COUNT, TRUTHS = 6, 4
Fact = tuple[str, dict[str, str]]  # a key of the tables, and its slots
Placed = tuple[int | None, Fact]  # with the room that it is about


def rumours_of(
    dungeon: Dungeon,
    theme: Theme,
    cards: Mapping[str, Card],
    stream: Stream,
    old: Sequence[Rumour] = (),
    elsewhere: str = "",
) -> tuple[Rumour, ...]:
    """Each `old` one that still holds keeps its place. `elsewhere` is repeated only at need."""
    pen = TextPicker(AvoidFilter(dungeon.options.avoid), stream)
    facts: list[Placed] = [(None, fact) for fact in _of_the_whole(dungeon, theme, cards)]
    keys = {door.key_room for door in dungeon.map.doors} if dungeon.map else set()
    for room in dungeon.rooms:
        where = {"room": mid_sentence(room.name)}
        found = (*_of_a_room(dungeon, room), *[("key", where)] * (room.number in keys))
        facts += ((room.number, (key, {**slots, **where})) for key, slots in found)
    about = {rumour.room for rumour in old}
    holding = {r: f[1][0] for f in facts if f[0] in about for r in _tellings(f, pen)}
    kept = [rumour for rumour in old if rumour in holding]
    told = {_topic(holding[rumour]) for rumour in kept}
    new: list[Rumour] = []
    truths = sum(rumour.true for rumour in old) if old else TRUTHS
    groups: dict[str, list[Placed]] = {}
    for fact in facts:
        groups.setdefault(fact[1][0], []).append(fact)
    order = sorted(stream.shuffled(groups), key=SMALL_TALK.__contains__)
    # At first each has a topic and a room to itself. A very small dungeon cannot afford that.
    rounds = ((True, elsewhere), (False, elsewhere), (False, elsewhere))
    for is_choosy, stale in (*rounds, *[(False, "")] * bool(elsewhere and not old)):
        for key in order:
            so_far = [*kept, *new]
            quota = truths if key in TRUE else COUNT - truths
            if sum(r.true == (key in TRUE) for r in so_far) >= quota:
                continue
            rooms = {rumour.room for rumour in so_far if rumour.room and is_choosy}
            free = [fact for fact in groups[key] if fact[0] not in rooms]
            if free and not (is_choosy and _topic(key) in told):
                tellings = [r for r in _tellings(stream.pick(free), pen) if r.text not in stale]
                if tellings and not any(r in so_far for r in tellings if r.true or r.room):
                    new += [r for r in [stream.pick(tellings)] if r not in so_far]
                    told.add(_topic(key))
    if not old:
        return tuple(stream.shuffled(new))
    fresh = iter(new)
    return tuple(filter(None, (r if r in holding else next(fresh, None) for r in old)))


def _topic(key: str) -> str:
    return "boss" if key in TRUE and key.startswith("boss") else key


def _tellings(placed: Placed, pen: TextPicker) -> list[Rumour]:
    room, (key, slots) = placed
    texts = (pen.fill(row, slots) for row in TRUE.get(key) or FALSE[key])
    return [Rumour(capital(text), key in TRUE, room) for text in texts if text]


def _of_the_whole(dungeon: Dungeon, theme: Theme, cards: Mapping[str, Card]) -> Iterator[Fact]:
    last = dungeon.rooms[-1]
    for block in (last.blocks[monster.block] for monster in last.monsters if monster.boss):
        boss = {"boss": called(block, cards)}
        abilities = [a for a in block.abilities if not a.form and a.status == "translated"]
        yield from ((f"boss {a.keyword}", boss) for a in abilities if f"boss {a.keyword}" in TRUE)
        for ability in abilities:
            if ability.name.startswith("Summon "):
                yield "boss summons", boss
            elif ability.use and not ability.keyword:
                yield "boss ability", {**boss, "name": ability.name}
        yield "boss weakness", boss
    for spot in dungeon.map.spots if dungeon.map else ():
        if spot.hazard:
            yield "hall trap", {"sign": _clause(spot.hazard.sign)}
    if last.holds == "boss":
        yield "plot", {"sight": theme.plot.sight}
    yield "size", {"rooms": some(len(dungeon.rooms), "room")}
    yield "deadline", {"otherwise": theme.plot.otherwise.format(town=theme.town)}
    yield from ((key, {"patron": theme.patron}) for key in ("reward", "slander"))


def _of_a_room(dungeon: Dungeon, room: Room) -> Iterator[Fact]:
    doors = [(dungeon.map.doors[way.door], way.side) for way in room.exits if dungeon.map]
    secrets: list[str] = [side for door, side in doors if door.kind == "secret"]
    yield from (("secret door", {"side": side}) for side in secrets)
    traps = [thing.trap for thing in room.furnishings if thing.trap]
    yield from (("trigger", {"trigger": _clause(trap.trigger)}) for trap in traps)
    if room.hazard:
        yield "hazard", {"sign": _clause(room.hazard.sign)}
    if room.hoard:
        yield "hoard", {"silver": f"{room.hoard.silver:,}"}
    blocks = [room.blocks[monster.block] for monster in in_sight(room)]
    if blocks and room.holds != "boss":
        look = look_of(blocks[0])
        kind = plural(look) if sum(look_of(block) == look for block in blocks) > 1 else look
        is_civil = room.mood != "hostile" and speaks(blocks[0])
        if look not in room.name.lower():
            yield "talker" if is_civil else "dweller", {"kind": kind}
    hidden = (hiding(block) for block in room.blocks)
    is_quiet = not room.monsters or room.mood != "hostile"
    holds = {
        "gems": room.hoard and (room.hoard.gems or room.hoard.jewellery),
        "ambush": not is_quiet and any(a and "ambush" in a.text for a in hidden),
        "rest": room.holds == "rest",
        "shop": room.holds == "shop",
        "no secret door": not secrets,
        "no hoard": not room.hoard,
        "not safe": not is_quiet and room.holds != "boss",
        "no trap": not (traps or room.hazard or room.challenge),
    }
    yield from ((key, {}) for key, is_so in holds.items() if is_so)
    yield from (("thing", {"name": f.name}) for f in room.furnishings if f.role == "treasure")


def _clause(sentence: str) -> str:
    return sentence[:1].lower() + sentence[1:].rstrip(".")
