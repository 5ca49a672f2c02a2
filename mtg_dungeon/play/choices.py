"""What closes each scene: who is standing, the numbered exits, and what might be done next."""

from collections.abc import Iterator, Sequence

from mtg_dungeon.book.page import Grid, Paragraph, Part, Span, paragraph, text
from mtg_dungeon.book.things import describe_offer
from mtg_dungeon.english import capital, counted
from mtg_dungeon.games.rolls import describe_armor
from mtg_dungeon.generate.rooms.tables.gauntlet import BOON_EFFECTS
from mtg_dungeon.model.boons import Boon
from mtg_dungeon.play import endings, features, hidden, party, scheme, spoils, talking
from mtg_dungeon.play.battle.pieces import load_party
from mtg_dungeon.play.exits import (
    KnownExit,
    find_room_beyond,
    follow_known_run,
    has_two_ways_in,
    is_known,
    is_one_way,
    is_unopened_door,
    list_exits,
)
from mtg_dungeon.play.fight_words import STATES
from mtg_dungeon.play.foes import block_of, label_of
from mtg_dungeon.play.game import Game, room_at
from mtg_dungeon.play.markup import fill_template
from mtg_dungeon.play.state import Fighting, Foe
from mtg_dungeon.play.uses import LimitedUse, list_limited_uses
from mtg_dungeon.play.words import EXITS
from mtg_dungeon.saves.places import HallPlace, Place

_DOOR_NAMES = {"arch": "an arch", "secret": "a secret door"}


def describe_foes(game: Game) -> Iterator[Part]:
    """Yield a table of the monsters that are seen and up here, if there are any."""
    rows = []
    for foe in (foe for foe in game.foes if foe.letter and foe.is_up):
        block = block_of(game, foe)
        uses = ", ".join(_describe_use(use, foe) for use in list_limited_uses(game, foe))
        points = f"{foe.hit_points}/{foe.max_hit_points}"
        state = ", ".join((foe.mood or "still", *_list_states(foe.fighting)))
        rows.append((foe.letter, block.title or block.name, points, state, uses))
    yield from _build_grid(("", "Monster", "hp", "State", "Limited moves"), rows)


def describe_party(game: Game) -> Iterator[Part]:
    """Yield a table of the characters that the player has brought, and of any turncoat."""
    rows = []
    for piece in load_party(game):
        assert piece.profile.sheet
        points = f"{piece.hit_points}/{piece.profile.hit_points}"
        armor = describe_armor(piece.armor, game.level.options.system).removeprefix("AC ")
        most = len(piece.profile.sheet.spells.slots)
        spells = f"{len(piece.slots)}/{most}" if most else ""
        state = ", ".join(_list_states(piece.record)) if piece.status == "up" else piece.status
        rows.append((piece.label, points, armor, spells, state))
    if foe := game.turncoat:
        rows.append((label_of(game, foe), f"{foe.hit_points}/{foe.max_hit_points}", "", "", ""))
    yield from _build_grid(("Character", "hp", "AC", "Spells", "State"), rows)


def _build_grid(head: tuple[str, ...], rows: Sequence[tuple[str, ...]]) -> Iterator[Grid]:
    """Yield a table without its empty columns, or nothing if it has no rows."""
    if filled := [n for n in range(len(head)) if any(row[n] for row in rows)]:
        head, *body = (tuple(row[n] for n in filled) for row in (head, *rows))
        yield Grid(head, tuple(body))


def _list_states(fighting: Fighting | None) -> list[str]:
    """Return the words for the conditions that a creature has."""
    states = (state for each in fighting.conditions for state in each.states) if fighting else ()
    return [STATES.get(state, state) for state in dict.fromkeys(states)]


def describe_boon(game: Game, boon: Boon) -> str:
    """Return what a boon does in this game."""
    system = game.level.options.system
    return describe_offer(boon, BOON_EFFECTS[boon], system, is_adapted=game.is_adapted)


def describe_choices(game: Game) -> Iterator[Part]:
    """Yield the table of monsters, the numbered exits, and a line of commands worth trying."""
    yield from describe_foes(game)
    ways = list_exits(game)
    rows = tuple((str(number), _describe_exit(game, way)) for number, way in enumerate(ways, 1))
    yield Grid(("", "Exit"), rows)
    if hints := list(_suggest_commands(game, ways)):
        yield Paragraph(fill_template("Try " + ", ".join(f"`{hint}`" for hint in hints) + "."))


def describe_status(game: Game) -> Iterator[Part]:
    """Yield paragraphs on the party's tally, its takings, what it carries and its boons."""
    state = game.state
    opened = sum(len(level.opened_rooms) for level in state.levels)
    yield Paragraph(
        fill_template(
            "*So far:* {rooms} opened and {slain} slain. *Takings:* {gold:,} gp and {silver:,} sp.",
            rooms=counted(opened, "room"),
            slain=counted(state.slain, "monster"),
            gold=state.gold,
            silver=state.silver,
        )
    )
    carried = list(state.pack)
    if unused_keys := sum(game.progress.doors.get(key) != "open" for key in game.progress.keys):
        carried.append(counted(unused_keys, "key"))
    if carried:
        yield Paragraph(fill_template("*Carried:* {things}.", things="; ".join(carried)))
    yield from _describe_scheme(game)
    for boon in game.progress.boons:
        yield paragraph(text(Span(f"{boon} (boon).", "bold"), f" {describe_boon(game, boon)}"))
    yield from describe_party(game)


def _describe_scheme(game: Game) -> Iterator[Part]:
    """Yield a paragraph on the clock, the clues and the sabotage, while the scheme is not ended."""
    progress, steps = game.scheme_progress, scheme.list_clock_steps(game)
    if steps and not progress.ending:
        template = "*Clock:* {step} of {steps}. *Clues:* {clues}. *Sabotage:* {setbacks}."
        setbacks = "; ".join(scheme.describe_setbacks(game)) or "none"
        yield Paragraph(
            fill_template(
                template,
                step=progress.clock,
                steps=len(steps),
                clues=progress.clues,
                setbacks=setbacks,
            )
        )


def _describe_use(use: LimitedUse, foe: Foe) -> str:
    """Return a limited use's name, with how many a monster has left if that is none or may vary."""
    left = use.times - foe.spent.count(use.name)
    if left <= 0:
        return f"{use.name} ({'used' if use.move else 'spent'})"
    return f"{use.name} ({left} left)" if use.times > 1 else use.name


def _describe_exit(game: Game, way: KnownExit) -> str:
    """Return an exit's line: what it is, where it is known to lead, and any trap just beyond."""
    if way.kind in ("in", "rear") and game.level.plan and has_two_ways_in(game):
        place = game.level.plan.place
        side, look = ("front", place.front) if way.kind == "in" else ("back", place.back)
        return f"To the {side} way in: {look}" if look else f"To the {side} way in"
    if way.name == "way out" and has_two_ways_in(game):
        return EXITS["rear"]
    if way.kind not in ("door", "hall"):
        return EXITS[way.name if way.kind == "out" else way.kind]
    what = "the hall" if way.kind == "hall" else _describe_door(game, way)
    words = f"{way.side}, {what}" if way.side else what
    run, is_whole = follow_known_run(game, way)
    if way.door and run and isinstance(run[0], HallPlace):
        words += " and a hall"
    if run and (room := room_at(game.level, run[-1])):
        words += f" to room {room.number}, {room.name}"
    elif run and is_whole:
        words += _describe_hall_end(game, run[-1])
    notes = []
    if way.key == game.state.behind:
        notes.append("back")
    if not (run and is_whole):
        notes.append("unexplored")
    if not run and way.key in game.progress.listened:
        notes.append(f"{game.progress.listened[way.key]:+} on surprise")
    if notes:
        words += f" ({'; '.join(notes)})"
    if not run and (sign := _find_sign(game, way)):
        words += f": {sign}"
    if trap := hidden.find_trap_ahead(game, way):
        state = game.progress.uncovered.get(trap.key)
        words += f". {trap.thing.name}, {state}" if state else f". {trap.sign}"
    return capital(words)


def _find_sign(game: Game, way: KnownExit) -> str:
    """Return what can be heard or smelt of the unseen room that an exit of a map leads towards."""
    place = find_room_beyond(game, way) if game.level.map and game.level.plan else None
    room = None if place in game.progress.visited else room_at(game.level, place)
    return room.sign if room else ""


def _describe_hall_end(game: Game, place: Place) -> str:
    """Return a phrase for the square at which a known hall stops, such as ` to a dead end`."""
    ways = list_exits(game, place)
    if name := next((way.name for way in ways if way.name), None):
        return (
            " to the back way in"
            if name == "way out" and has_two_ways_in(game)
            else f" to the {name}"
        )
    if len(ways) == 1:
        return " to a dead end"
    words = " to a fork" if len(ways) > 2 else " to a door"
    return words if all(is_known(game, way) for way in ways) else f"{words}, with more to explore"


def _describe_door(game: Game, way: KnownExit) -> str:
    """Return a phrase for an exit's door that tells only what the party knows of it."""
    door, state = way.door, game.progress.doors.get(way.key)
    if door is None:
        return "a door"
    if is_one_way(way):
        return "a secret door that opens only from the other side"
    if state == "tried" and (door.kind != "barred" or door.onward == way.side):
        return f"a {door.kind} door (DC {door.dc})"
    if door.kind == "barred" and state != "open" and door.onward != way.side:
        return "a door barred on this side"
    return _DOOR_NAMES.get(door.kind, "a door")


def _suggest_meddling(game: Game) -> Iterator[str]:
    """Yield a look at each thing here that has not had one, and what those that have allow."""
    unseen = (each for each in features.list_unseen_features(game) if each.kind != "person")
    yield from dict.fromkeys(f"look {each.name.lower()}" for each in unseen)
    if any(game.has_done("look", each.name) for each in features.list_open_puzzles(game)):
        yield "answer"
    yield from (f"sabotage {each.name.lower()}" for each in features.list_spoilable(game))


def _suggest_commands(game: Game, ways: list[KnownExit]) -> Iterator[str]:
    """Yield the commands that are worth trying here, as they would be typed."""
    if standing := game.standing_foes:
        yield from (
            ("round", "fight") if game.state.heroes else (f"hit {standing[0].letter} 5", "round")
        )
        if game.has_boon(Boon.BORROWED_TIME):
            yield "borrow"
        is_too_soon = game.is_in_last_room or talking.has_more_to_hear(game)
        if not (game.level.plan and is_too_soon):
            yield "spare all"
        if any(way.key == game.state.behind for way in ways):
            yield "back"
    if talking.has_more_to_hear(game):
        yield "talk"
    if endings.list_earned_endings(game):
        yield "end"
    if any(prize.wanted_by != "boss" for prize in talking.list_wanted_here(game)):
        yield "give"
    if not game.is_beset:
        yield from _suggest_meddling(game)
    if standing:
        return
    if game.room and game.room.challenge and not game.has_done("challenge"):
        yield "try 1"
    elif spoils.has_loot(game):
        yield "loot"
    if party.is_rest_due(game):
        yield "rest"
    if spoils.list_wares(game):
        yield "buy"
    if hidden.list_armed_traps(game):
        yield "disarm"
    for number, way in enumerate(ways, 1):
        if is_unopened_door(game, way) and way.key not in game.progress.listened:
            yield f"listen {number}"
            break
    if game.room or any(hidden.find_unknown_trap_ahead(game, way) for way in ways):
        yield "search"
