"""The cast: what ties each to the scheme, what each wants, and what each does for it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from mtg_dungeon.english import a, capital
from mtg_dungeon.games.nature import describe_stunting
from mtg_dungeon.generate.campaign.casting import LevelCast
from mtg_dungeon.generate.campaign.stage import WHOLE, Slots, Stage
from mtg_dungeon.generate.campaign.tables import cast as tables
from mtg_dungeon.generate.campaign.tables import guests
from mtg_dungeon.generate.creatures import (
    can_speak,
    is_water_bound,
    list_bosses,
    look_of,
    name_on_level,
)
from mtg_dungeon.model.campaign import Figure, Part
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Dungeon
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.plan import Meeting, Plan, Spot

FAR_PRICES = 3  # one mini-boss in this many wants a thing from the level above


def write_cast(stage: Stage, casts: Sequence[LevelCast], lore: Slots) -> tuple[Figure, ...]:
    """Return the villains, the mini-bosses and then the NPCs, and place all that they want.

    `lore` has the slots for what is true of the whole campaign.
    """
    people = [*_write_villains(stage, lore)]
    people += (_write_chief(stage, depth) for depth in stage.chiefs)
    names = iter(stage.stream.shuffled(stage.avoid.keep_allowed(guests.NAMES)))
    for depth, cast in enumerate(casts, 1):
        for card in cast.guests:
            entry = stage.scripts[depth].entries[card.name]
            figure = _write_guest(stage, depth, entry, lore)
            if figure.promoted and (given := next(names, "")):
                called = f"{given} the {entry.title.removeprefix('The ')}"
                figure = replace(figure, called=called, short_name=given)
            people.append(figure)
    return tuple(_explain_doubles(stage, people))


def seat_chief(plan: Plan, number: int, stream: Stream) -> Plan:
    """Return a plan in which the monsters of a mini-boss's room have no business of their own."""
    own = Meeting(number, stream.pick(tables.POSES), "", "")
    return replace(plan, meetings=tuple(own if m.room == number else m for m in plan.meetings))


def give_chief_terms(level: Dungeon, chief: Figure) -> Dungeon:
    """Return a written level with a mini-boss's want, and what it buys, in the mini-boss's room."""
    terms = f"{capital(chief.short_name)} {chief.secret}." if chief.secret else None
    rooms = (
        replace(room, want=chief.want or None, way_round=terms)
        if room.number == chief.room
        else room
        for room in level.rooms
    )
    return replace(level, rooms=tuple(rooms))


def _start_figure(stage: Stage, depth: int, entry: Entry, part: Part, room: int | None) -> Figure:
    """Return one of the cast with a name, a look and a room, but no story."""
    roamer = next((b for b in stage.levels[depth].roamers if b.name == entry.name), entry)
    look = f"{describe_stunting(roamer) if part == 'NPC' else ''} {look_of(entry)}".lstrip()
    looks = stage.avoid.keep_allowed([a(look), "a creature"])
    return Figure(
        name=entry.name,
        called=entry.title,
        part=part,
        depth=depth,
        room=room,
        look="".join(looks[:1]),
        want="",
        secret="",
        tie="",
        promoted=not entry.is_legendary and part != "villain",
        short_name=name_on_level(stage.levels[depth], entry),
    )


def _write_villains(stage: Stage, lore: Slots) -> Iterator[Figure]:
    """Yield each villain. The first leads, and any other is a partner."""
    level = stage.levels[stage.last]
    head, *partners = {boss.name: boss for boss in list_bosses(level)}.values()
    figure = _start_figure(stage, stage.last, head, "villain", len(level.rooms))
    want, secret = (stage.fill(WHOLE, row, lore) for row in tables.VILLAIN)
    yield replace(figure, want=want, secret=secret)
    slots = {"other": figure.short_name}
    for partner in partners:
        figure = _start_figure(stage, stage.last, partner, "villain", len(level.rooms))
        rows = tables.PARTNERS if can_speak(partner) else tables.MUTE_PARTNERS
        row = stage.draw(WHOLE, rows, slots) or ("", "", "")
        tie, want, secret = (stage.fill(WHOLE, part, slots) for part in row)
        yield replace(figure, tie=tie, want=want, secret=secret)


def _write_chief(stage: Stage, depth: int) -> Figure:
    """Return a mini-boss. What would win one over lies on the same level or the one above."""
    entry, _, spot = stage.chiefs[depth]
    figure = _start_figure(stage, depth, entry, "mini-boss", spot.room if spot else None)
    if spot is None:
        figure = replace(figure, meeting=stage.fill(depth, guests.AT_LARGE))
    row = stage.draw(depth, tables.CHIEFS if can_speak(entry) else tables.MUTE_CHIEFS, {})
    if row is None:
        return figure
    wanter = spot or Spot(depth, 1)
    cache = stage.find_cache(depth - (depth % FAR_PRICES == 0), [wanter], ("puzzle", "secret"))
    stage.put_prize(row.thing, cache, "cast", wanter)
    want = stage.fill(depth, tables.WANT, {"thing": row.thing, "where": cache.spot})
    tie, secret = stage.fill(depth, row.tie), stage.fill(depth, row.secret)
    return replace(figure, tie=tie, want=want, secret=secret)


def _write_guest(stage: Stage, depth: int, entry: Entry, lore: Slots) -> Figure:
    """Return an NPC, who wants a thing if the level can still hide one, or else an errand run."""
    room = next((r for r in stage.levels[depth].rooms if r.guest == entry.name), None)
    spot, speaks = Spot(depth, room.number) if room else None, can_speak(entry)
    figure = _start_figure(stage, depth, entry, "NPC", room.number if room else None)
    if any(_is_one_person(entry, boss) for boss in list_bosses(stage.levels[stage.last])):
        tie, want, favour = (stage.fill(depth, part) for part in guests.VILLAINS_DOUBLE)
        meeting = _write_meeting(stage, depth, entry, spot)
        return replace(figure, tie=tie, want=want, secret=favour, meeting=meeting)
    swims = is_water_bound(entry)
    errands = guests.WATER_ERRANDS if swims else guests.ERRANDS[speaks]
    favours = guests.WATER_FAVOURS if swims else guests.FAVOURS[speaks]
    # Nobody is sent to the room that they are in, or to see their own double.
    slots = {slot: v for slot, v in (*lore.items(), *stage.list_slots(depth).items()) if v != spot}
    if depth in stage.chiefs and _is_one_person(entry, stage.chiefs[depth].entry):
        slots |= {"chief": "", "talker": ""}
    tie = want = ""
    cache = stage.find_cache(depth, [spot], ("secret", "puzzle")) if spot else None
    is_hidden = cache is not None and cache.holder != "room" and not swims
    loss = stage.draw(depth, guests.LOSSES[speaks], slots) if is_hidden else None
    if spot and cache and loss:
        stage.put_prize(loss.thing, cache, "cast", spot)
        tie = stage.fill(depth, loss.tie, slots)
        row = tables.WANT if speaks else guests.MUTE_WANT
        want = stage.fill(depth, row, {"thing": loss.thing, "where": cache.spot})
        slots[cache.holder] = ""  # a favour is never what was needed to earn it
    elif errand := stage.draw(depth, errands, slots):
        tie, want = (stage.fill(depth, part, slots) for part in errand)
        slots |= {role: "" for role in ("puzzle", "secret") if f"{{{role}}}" in "".join(errand)}
    return replace(
        figure,
        tie=tie,
        want=want,
        secret=stage.tell(depth, favours, slots),
        meeting=_write_meeting(stage, depth, entry, spot),
    )


def _write_meeting(stage: Stage, depth: int, entry: Entry, spot: Spot | None) -> str:
    """Return how an NPC is met, in a room or at large."""
    if is_water_bound(entry):
        return stage.fill(depth, guests.SURFACING if spot else guests.SWIMMING_AT_LARGE)
    if spot is None:
        return stage.fill(depth, guests.AT_LARGE)
    return stage.tell(depth, guests.MEETINGS[can_speak(entry)], {})


def _explain_doubles(stage: Stage, people: Sequence[Figure]) -> Iterator[Figure]:
    """Yield the cast. Where two cards are of one person, the lesser's tie says how that can be."""
    entries = [stage.scripts[figure.depth].entries[figure.name] for figure in people]
    for index, figure in enumerate(people):
        twins = (n for n in range(index) if _is_one_person(entries[n], entries[index]))
        first = next((people[n] for n in twins), None)
        if first and figure.part != "villain":
            double = stage.tell(figure.depth, tables.DOUBLES, {"other": first.called})
            figure = replace(figure, tie=f"{double}; {figure.tie}" if figure.tie else double)
        yield figure


def _is_one_person(one: Entry, other: Entry) -> bool:
    """Return whether two legends are cards of one person, as Saheeli Rai and Saheeli are."""
    short, long = sorted((each.title.partition(",")[0].split() for each in (one, other)), key=len)
    is_walker = "Planeswalker" in (*one.traits, *other.traits)
    is_alike = set(short) <= set(long) or (is_walker and short[0] == long[0] != "The")
    return one.is_legendary and other.is_legendary and is_alike
