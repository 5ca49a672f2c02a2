"""A place as the party knows it. A room's key is printed from a copy with its secrets cut out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from mtg_dungeon.book.blocks import Blocks
from mtg_dungeon.book.page import Aloud, Box, Heading, Part, bold, paragraph, text
from mtg_dungeon.book.rooms import room_key
from mtg_dungeon.book.ways import hazard_box
from mtg_dungeon.english import capital, listed
from mtg_dungeon.generate.rooms.tables.hazards import DECOR_WORDS
from mtg_dungeon.model.dungeon import Furnishing, Room
from mtg_dungeon.model.map import FEET_A_SQUARE, Hazard
from mtg_dungeon.play import hidden
from mtg_dungeon.play.clock import turn_of
from mtg_dungeon.play.foes import block_of, monster_of
from mtg_dungeon.play.game import Game
from mtg_dungeon.play.state import GATE, ROAD, TOWN, Foe

_PLACES = {TOWN: "In town", ROAD: "On the road", GATE: "At the threshold"}
_BARE = Room(0, "", 0, ())


def blocks_of(game: Game) -> Blocks:
    level = game.level
    return Blocks(level.options.system, (*level.entries, *level.roamers), level.cards)


def heading(game: Game) -> Heading:
    room, plan, tags = game.room, game.level.map, []
    if room and plan:
        chamber = plan.chambers[room.number - 1]
        tags.append(f"{chamber.width * FEET_A_SQUARE} × {chamber.height * FEET_A_SQUARE} ft")
    if room and room.holds == "boss":
        tags.append("boss")
    elif room and game.progress.path:
        tags.append(f"stage {len(game.progress.path)}")
    if game.state.place not in (TOWN, ROAD):
        tags += [f"level {game.state.depth}"] * bool(game.campaign)
        tags.append(f"turn {turn_of(game.state)}")
    words = f"Room {room.number}: {room.name}" if room else _PLACES.get(game.state.place, "A hall")
    return Heading(3, words, tags=tuple(tags))


def contents(game: Game, later: Sequence[Foe] = ()) -> Iterator[Part]:
    """All that is known to be here, less the monsters that are to come on `later`."""
    foes = [f for f in game.foes if f.letter and f.is_up and not any(f is one for one in later)]
    if room := game.room:
        if room.read_aloud and all(f.is_up for f in game.foes if f.monster is not None):
            yield Aloud(room.read_aloud)
        decor = game.level.map.chambers[room.number - 1].decor if game.level.map else ()
        if furniture := listed(
            dict.fromkeys(filter(None, (DECOR_WORDS.get(d.kind) for d in decor)))
        ):
            yield paragraph(bold("In sight:"), f" {furniture}.")
        signs = dict.fromkeys(one.sign for one in hidden.unknown_here(game))
        if noticed := " ".join(sign for sign in signs if sign and sign != "None."):
            yield Aloud(noticed)
        yield from _key(game, _as_known(game, room, foes))
        yield from _cast(game, foes)
    yield from foe_blocks(game, [foe for foe in foes if foe.monster is None])


def foe_blocks(game: Game, foes: Sequence[Foe]) -> Iterator[Part]:
    if game.room and (own := tuple(filter(None, (monster_of(game, foe) for foe in foes)))):
        yield from _key(game, replace(_BARE, monsters=own, blocks=game.room.blocks), Box)
    others = {(foe.card, foe.token): foe for foe in foes if foe.monster is None}
    yield from (blocks_of(game).stat_block(block_of(game, foe)) for foe in others.values())


def thing_box(game: Game, thing: Hazard | Furnishing) -> Iterator[Part]:
    if isinstance(thing, Hazard):
        yield hazard_box(thing)
    else:
        yield from _key(game, replace(_BARE, furnishings=(thing,)))


def _key(game: Game, room: Room, only: type | None = None) -> Iterator[Part]:
    for part in room_key(room, blocks_of(game), None):
        if isinstance(part, only) if only else not isinstance(part, Heading):
            yield part


def _as_known(game: Game, room: Room, foes: Sequence[Foe]) -> Room:
    """Built up from a bare room, so that a field added to rooms later stays hidden."""
    shown = tuple(filter(None, (monster_of(game, foe) for foe in foes)))
    unknown = hidden.unknown_here(game)
    gone = [one.thing for one in hidden.in_room(game) if _is_gone(game, one)]
    gone += (one.thing for one in unknown)
    secret = {one.thing.name for one in unknown}
    secret |= {monster.name for monster in room.monsters} - {monster.name for monster in shown}
    # Tactics and warnings may speak of anything in the room.
    is_all_seen = bool(shown) and not secret
    is_emptied = game.has_done("loot")
    return replace(
        _BARE,
        monsters=tuple(
            replace(one, boosted_by=tuple(name for name in one.boosted_by if name not in secret))
            for one in shown
        ),
        blocks=room.blocks,
        mood=next((foe.mood for foe in foes if foe.monster is not None), None),
        want=room.want,
        holds=room.holds if room.holds in {foe.mood for foe in foes} else "cards",
        tactics=room.tactics if is_all_seen else None,
        rating=room.rating if is_all_seen else None,
        saying=None if secret else room.saying,
        note=room.note,
        furnishings=tuple(
            thing
            for thing in room.furnishings
            if thing not in gone and not (is_emptied and thing.name in game.state.pack)
        ),
        hazard=None if room.hazard in gone else room.hazard,
        challenge=None if game.has_done("challenge") else room.challenge,
        offers=tuple(o for o in room.offers if not game.has_done(f"buy {o.name}")),
    )


def _is_gone(game: Game, one: hidden.Hidden) -> bool:
    return game.progress.uncovered.get(one.key) == "disarmed"


def _cast(game: Game, foes: Sequence[Foe]) -> Iterator[Part]:
    for figure in game.figures:
        if figure.part == "NPC":
            meeting = paragraph(f"{capital(figure.meeting or 'here')}.")
            yield Box(text(bold(figure.called), f", {figure.look}"), (meeting,), "thing")
    if game.room and game.room.guest and not game.figures:
        yield paragraph(bold(game.room.guest), " is here too, and takes no part in a fight.")
    if game.lair and foes:
        yield paragraph(bold("This is a lair."), " It acts as each of the first rounds ends.")
