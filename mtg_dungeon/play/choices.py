"""What closes each scene: who is standing, the numbered exits, and what might be done next."""

import re
from collections.abc import Iterator

from mtg_dungeon.book.page import Grid, Paragraph, Part, Span, Text, paragraph, text
from mtg_dungeon.english import capital, counted
from mtg_dungeon.play import hidden, spoils
from mtg_dungeon.play.exits import KnownExit, exits, is_known, is_one_way, known_run
from mtg_dungeon.play.fights import powers
from mtg_dungeon.play.foes import block_of
from mtg_dungeon.play.game import Game
from mtg_dungeon.play.state import Place, room_at, square_at
from mtg_dungeon.play.words import EXITS

_DOORS = {"arch": "an arch", "secret": "a secret door"}


def marked(template: str, **facts: object) -> Text:
    """A row of `words`. Facts go in last, so that no card's name is taken for markup."""
    pieces = re.split(r"([`*])(.+?)\1", template)
    spans = [Span(pieces[0].format(**facts))]
    for mark, words, rest in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
        words = words.format(**facts)
        spans.append(Span(f"`{words}`", "mark") if mark == "`" else Span(words, "bold"))
        spans.append(Span(rest.format(**facts)))
    return tuple(spans)


def roster(game: Game) -> Iterator[Part]:
    rows = []
    for foe in (foe for foe in game.foes if foe.letter and foe.is_up):
        block = block_of(game, foe)
        ready = ", ".join(
            f"{name} (spent)" if name in foe.spent else name for name, _ in powers(game, foe)
        )
        points = f"{foe.hit_points}/{foe.most}"
        rows.append((foe.letter, block.title or block.name, points, foe.mood or "still", ready))
    if rows:
        head = ("", "Monster", "hp", "Mood", "To use")[: 4 + any(row[4] for row in rows)]
        yield Grid(head, tuple(row[: len(head)] for row in rows))


def choices(game: Game) -> Iterator[Part]:
    yield from roster(game)
    ways = exits(game)
    yield Grid(("", "Exit"), tuple((str(n), _worded(game, w)) for n, w in enumerate(ways, 1)))
    if hints := list(_hints(game, ways)):
        yield Paragraph(marked("Try " + ", ".join(f"`{hint}`" for hint in hints) + "."))


def status(game: Game) -> Iterator[Part]:
    state = game.state
    opened = sum(bool(room_at(place)) for level in state.levels for place in level.visited)
    keys = sum(game.progress.doors.get(key) != "open" for key in game.progress.keys)
    yield Paragraph(
        marked(
            "*So far:* {rooms} opened and {slain} slain. *Takings:* {gold:,} gp and {silver:,} sp.",
            rooms=counted(opened, "room"),
            slain=counted(state.slain, "monster"),
            gold=state.gold,
            silver=state.silver,
        )
    )
    if carried := [*state.pack, *[counted(keys, "key")] * bool(keys)]:
        yield Paragraph(marked("*Carried:* {things}.", things="; ".join(carried)))
    for name, words in game.progress.boons.items():
        yield paragraph(text(Span(f"{name} (boon).", "bold"), f" {words}"))


def _worded(game: Game, way: KnownExit) -> str:
    if way.kind not in ("door", "hall"):
        return EXITS[way.name if way.kind == "out" else way.kind]
    what = "the hall" if way.kind == "hall" else _door(game, way)
    words = f"{way.side}, {what}" if way.side else what
    run, is_whole = known_run(game, way)
    if way.door and run and square_at(run[0]):
        words += " and a hall"
    if number := room_at(run[-1]) if run else None:
        words += f" to room {number}, {game.level.rooms[number - 1].name}"
    elif run and is_whole:
        words += _hall_end(game, run[-1])
    notes = ["back"] if way.key == game.state.behind else []
    notes += ["unexplored"] if not (run and is_whole) else []
    if not run and way.key in game.progress.listened:
        notes.append(f"{game.progress.listened[way.key]:+} on surprise")
    words += f" ({'; '.join(notes)})" if notes else ""
    if trap := hidden.ahead(game, way):
        state = game.progress.uncovered.get(trap.key)
        words += f". {trap.thing.name}, {state}" if state else f". {trap.sign}"
    return capital(words)


def _hall_end(game: Game, place: Place) -> str:
    ways = exits(game, place)
    if name := next((way.name for way in ways if way.name), None):
        return f" to the {name}"
    if len(ways) == 1:
        return " to a dead end"
    is_done = all(is_known(game, way) for way in ways)
    return f" to a {'fork' if ways[2:] else 'door'}{'' if is_done else ', with more to explore'}"


def _door(game: Game, way: KnownExit) -> str:
    door, state = way.door, game.progress.doors.get(way.key)
    if door is None:
        return "a door"
    if is_one_way(way):
        return "a secret door that opens only from the other side"
    if state == "tried" and (door.kind != "barred" or door.onward == way.side):
        return f"a {door.kind} door (DC {door.dc})"
    if door.kind == "barred" and state != "open" and door.onward != way.side:
        return "a door barred on this side"
    return _DOORS.get(door.kind, "a door")


def _hints(game: Game, ways: list[KnownExit]) -> Iterator[str]:
    if standing := game.standing:
        yield f"hit {standing[0].letter} 5"
        yield from (f"use {foe.letter}" for foe in standing[:1] if powers(game, foe))
        yield from ("round", "spare all")
        yield from ["back"] * any(way.key == game.state.behind for way in ways)
    if spoils.present(game):
        yield "talk"
    if standing:
        return
    if game.room and game.room.challenge and not game.has_done("challenge"):
        yield "try 1"
    elif spoils.has_loot(game):
        yield "loot"
    yield from ["buy"] * bool(spoils.wares(game))
    yield from ["disarm"] * bool(hidden.armed(game))
    shut = (n for n, way in enumerate(ways, 1) if way.kind == "door" and not is_known(game, way))
    if number := next((n for n in shut if ways[n - 1].key not in game.progress.listened), None):
        yield f"listen {number}"
    if game.room or any(hidden.unknown_ahead(game, way) for way in ways):
        yield "search"
