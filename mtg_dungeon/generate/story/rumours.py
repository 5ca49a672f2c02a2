"""Six rumours. Each is drawn from a fact about the dungeon, or from the lack of one."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from mtg_dungeon.english import capital, plural, some
from mtg_dungeon.generate.avoid import AvoidFilter
from mtg_dungeon.generate.story.creatures import (
    can_speak,
    find_hiding_move,
    list_visible_monsters,
    look_of,
    name_in_sentence,
)
from mtg_dungeon.generate.story.picker import TextPicker, as_mid_sentence
from mtg_dungeon.generate.story.purposes import classify_rule
from mtg_dungeon.generate.story.tables.hearsay import FALSE, SMALL_TALK, TRUE
from mtg_dungeon.generate.story.tables.tactics import HIDING
from mtg_dungeon.generate.story.theme import Theme
from mtg_dungeon.model.card import Card
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Dungeon, Room, Rumour

RUMOUR_COUNT, TRUE_RUMOUR_COUNT = 6, 4
Fact = tuple[str, dict[str, str]]  # a key of the tables, and its slots


class PlacedFact(NamedTuple):
    """Something that a rumour can tell, with the room that it is about, if any."""

    room: int | None
    key: str  # of `TRUE` or `FALSE`
    slots: dict[str, str]


def write_rumours(
    dungeon: Dungeon,
    theme: Theme,
    cards: Mapping[str, Card],
    stream: Stream,
    old: Sequence[Rumour] = (),
    elsewhere: str = "",
) -> tuple[Rumour, ...]:
    """Return up to six rumours about a dungeon, of which four are true where its facts allow.

    Each `old` one that still holds keeps its place. Text in `elsewhere` is repeated only at need.
    """
    picker = TextPicker(AvoidFilter(dungeon.options.avoid), stream)
    facts = list(_gather_facts(dungeon, theme, cards))
    about = {rumour.room for rumour in old}
    holding = {r: f.key for f in facts if f.room in about for r in _list_tellings(f, picker)}
    kept = [rumour for rumour in old if rumour in holding]
    told = {_topic_of(holding[rumour]) for rumour in kept}
    new: list[Rumour] = []
    truths = sum(rumour.true for rumour in old) if old else TRUE_RUMOUR_COUNT
    groups: dict[str, list[PlacedFact]] = {}
    for fact in facts:
        groups.setdefault(fact.key, []).append(fact)
    order = sorted(stream.shuffled(groups), key=SMALL_TALK.__contains__)
    # At first each has a topic and a room to itself. A very small dungeon cannot afford that.
    rounds = [(True, elsewhere), (False, elsewhere), (False, elsewhere)]
    if elsewhere and not old:
        rounds.append((False, ""))  # as a last resort, it repeats another level
    for is_choosy, stale in rounds:
        for key in order:
            so_far = [*kept, *new]
            quota = truths if key in TRUE else RUMOUR_COUNT - truths
            if sum(r.true == (key in TRUE) for r in so_far) >= quota:
                continue
            rooms = {rumour.room for rumour in so_far if rumour.room and is_choosy}
            free = [fact for fact in groups[key] if fact.room not in rooms]
            if free and not (is_choosy and _topic_of(key) in told):
                tellings = [
                    r for r in _list_tellings(stream.pick(free), picker) if r.text not in stale
                ]
                if tellings and not any(r in so_far for r in tellings if r.true or r.room):
                    if (rumour := stream.pick(tellings)) not in so_far:
                        new.append(rumour)
                    told.add(_topic_of(key))
    if not old:
        return tuple(stream.shuffled(new))
    fresh = iter(new)
    return tuple(filter(None, (r if r in holding else next(fresh, None) for r in old)))


def _gather_facts(
    dungeon: Dungeon, theme: Theme, cards: Mapping[str, Card]
) -> Iterator[PlacedFact]:
    """Yield all that a rumour could tell: of the whole dungeon, and then of each room."""
    for key, slots in _find_dungeon_facts(dungeon, theme, cards):
        yield PlacedFact(None, key, slots)
    key_rooms = {door.key_room for door in dungeon.map.doors} if dungeon.map else set()
    for room in dungeon.rooms:
        where = {"room": as_mid_sentence(room.name)}
        for key, slots in _find_room_facts(dungeon, room):
            yield PlacedFact(room.number, key, {**slots, **where})
        if room.number in key_rooms:
            yield PlacedFact(room.number, "key", where)


def _topic_of(key: str) -> str:
    """Return the topic of a kind of fact: "boss" for any truth about the boss, else its own key."""
    return "boss" if key in TRUE and key.startswith("boss") else key


def _list_tellings(fact: PlacedFact, picker: TextPicker) -> list[Rumour]:
    """Return a rumour for each allowed wording of a fact."""
    texts = (picker.fill(row, fact.slots) for row in TRUE.get(fact.key) or FALSE[fact.key])
    return [Rumour(capital(text), fact.key in TRUE, fact.room) for text in texts if text]


def _find_dungeon_facts(
    dungeon: Dungeon, theme: Theme, cards: Mapping[str, Card]
) -> Iterator[Fact]:
    """Yield what rumours can say of the bosses, the halls' traps, the plot and the patron."""
    last = dungeon.rooms[-1]
    for block in (last.blocks[monster.block] for monster in last.monsters if monster.boss):
        boss = {"boss": name_in_sentence(block, cards)}
        for move in block.moves:
            if f"boss {move.keyword}" in TRUE:
                yield f"boss {move.keyword}", boss
            elif classify_rule(move.rule) == "summon":
                yield "boss summons", boss
            elif not move.keyword and (move.rule.uses.use or move.part == "signature"):
                yield "boss ability", {**boss, "name": move.name}
        yield "boss weakness", boss
    for spot in dungeon.map.spots if dungeon.map else ():
        if spot.hazard:
            yield "hall trap", {"sign": _as_clause(spot.hazard.sign)}
    if last.holds == "boss":
        yield "plot", {"sight": theme.plot.sight}
    yield "size", {"rooms": some(len(dungeon.rooms), "room")}
    yield "deadline", {"otherwise": theme.plot.otherwise.format(town=theme.town)}
    yield from ((key, {"patron": theme.patron}) for key in ("reward", "slander"))


def _find_room_facts(dungeon: Dungeon, room: Room) -> Iterator[Fact]:
    """Yield what rumours can say of a room: what it has, and for false ones, what it lacks."""
    doors = [(dungeon.map.doors[way.door], way.side) for way in room.exits if dungeon.map]
    secrets: list[str] = [side for door, side in doors if door.kind == "secret"]
    yield from (("secret door", {"side": side}) for side in secrets)
    traps = [furnishing.trap for furnishing in room.furnishings if furnishing.trap]
    yield from (("trigger", {"trigger": _as_clause(trap.trigger)}) for trap in traps)
    if room.hazard:
        yield "hazard", {"sign": _as_clause(room.hazard.sign)}
    if room.hoard:
        yield "hoard", {"silver": f"{room.hoard.silver:,}"}
    blocks = [room.blocks[monster.block] for monster in list_visible_monsters(room)]
    if blocks and room.holds != "boss":
        look = look_of(blocks[0])
        kind = plural(look) if sum(look_of(block) == look for block in blocks) > 1 else look
        is_civil = room.mood != "hostile" and can_speak(blocks[0])
        if look not in room.name.lower():
            yield "talker" if is_civil else "dweller", {"kind": kind}
    hidden = (find_hiding_move(block) for block in room.blocks)
    is_quiet = not room.monsters or room.mood != "hostile"
    holds = {
        "gems": room.hoard and (room.hoard.gems or room.hoard.jewellery),
        "ambush": not is_quiet and any(m and HIDING[m.keyword or ""] == "ambush" for m in hidden),
        "rest": room.holds == "rest",
        "shop": room.holds == "shop",
        "no secret door": not secrets,
        "no hoard": not room.hoard,
        "not safe": not is_quiet and room.holds != "boss",
        "no trap": not (traps or room.hazard or room.challenge),
    }
    yield from ((key, {}) for key, is_so in holds.items() if is_so)
    yield from (("thing", {"name": f.name}) for f in room.furnishings if f.role == "treasure")


def _as_clause(sentence: str) -> str:
    """Return a sentence without its first capital and its full stop."""
    return sentence[:1].lower() + sentence[1:].rstrip(".")
