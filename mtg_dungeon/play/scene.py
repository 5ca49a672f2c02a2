"""A place as the party knows it. A room's key is printed from a copy with its secrets cut out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from mtg_dungeon.book.blocks import BlockWriter
from mtg_dungeon.book.map_key import build_hazard_box
from mtg_dungeon.book.page import Aloud, Box, Heading, Part, bold, paragraph, text
from mtg_dungeon.book.room_boxes import RoomBoxWriter
from mtg_dungeon.book.rooms import build_room_key
from mtg_dungeon.book.terrain import describe_chamber
from mtg_dungeon.english import capital, listed
from mtg_dungeon.generate.rooms.tables.hazards import DECOR_WORDS
from mtg_dungeon.model.dungeon import Furnishing, Monster, Room
from mtg_dungeon.model.map import Hazard
from mtg_dungeon.play import hidden
from mtg_dungeon.play.clock import turn_of
from mtg_dungeon.play.features import list_known_features
from mtg_dungeon.play.foes import block_of, monster_of
from mtg_dungeon.play.game import Game, entries_by_name
from mtg_dungeon.play.spoils import list_stored_items
from mtg_dungeon.play.state import Foe
from mtg_dungeon.play.ties import find_faction, list_ties
from mtg_dungeon.saves.places import OffMapPlace, Place

_OFF_MAP_HEADINGS: dict[Place, str] = {
    OffMapPlace.TOWN: "In town",
    OffMapPlace.ROAD: "On the road",
    OffMapPlace.GATE: "At the threshold",
}
_EMPTY_ROOM = Room(number=0, name="", roll=0, cards=())
_NO_SIGN = "None."  # the stored sign of a trap that nothing gives away


def make_block_printer(game: Game) -> BlockWriter:
    """Return a new maker of stat blocks, for this level's cards and its game system."""
    level = game.level
    entries = entries_by_name(level).values()
    return BlockWriter(level.options.system, entries, level.cards, rules=level.options.rules)


def build_card_box(game: Game, name: str) -> Box:
    """Return the box of a card that the party knows: as its room had it, if it furnished one."""
    blocks = make_block_printer(game)
    rooms = (game.level.rooms[number - 1] for number in game.progress.opened_rooms)
    for room in rooms if blocks.is_adapted else ():
        for furnishing in room.furnishings:
            if furnishing.name == name:
                alone = replace(room, features=())  # so that the box says how it is used
                return RoomBoxWriter(alone, blocks).build_furnishing_box(furnishing)
    return blocks.build_stat_block(game.find_card(name))


def build_heading(game: Game) -> Heading:
    """Return the heading for the party's place, tagged with its size, stage, level and turn."""
    room, plan = game.room, game.level.map
    tags = []
    if room and plan:
        chamber = plan.chambers[room.number - 1]
        tags.append(describe_chamber(chamber, room, plan.index_terrain()))
    if room and room.holds == "boss":
        tags.append("boss")
    elif room and game.progress.path:
        tags.append(f"stage {len(game.progress.path)}")
    if not game.is_outside:
        if game.campaign:
            tags.append(f"level {game.state.depth}")
        tags.append(f"turn {turn_of(game.state)}")
    if room:
        words = f"Room {room.number}: {room.name}"
    else:
        words = _OFF_MAP_HEADINGS.get(game.state.place, "A hall")
    return Heading(3, words, tags=tuple(tags))


def describe_place(game: Game, arriving: Sequence[Foe] = ()) -> Iterator[Part]:
    """Yield all that is known to be here, less the `arriving` monsters, which are shown later."""
    foes = [
        foe
        for foe in game.foes
        if foe.letter and foe.is_up and not any(foe is other for other in arriving)
    ]
    if room := game.room:
        yield from _describe_first_sight(game, room)
        yield from _build_key(game, _strip_secrets(game, room, foes))
        yield from _describe_cast(game, foes)
    others = [foe for foe in foes if not foe.is_native]
    # A minion's block is in the box of whoever summons it.
    owners = {foe.card for foe in foes if not foe.token} if game.is_adapted else set()
    yield from build_stat_blocks(game, [f for f in others if not (f.token and f.card in owners)])


def build_stat_blocks(game: Game, foes: Sequence[Foe]) -> Iterator[Part]:
    """Yield the stat blocks of these monsters: the room's own as its key has them, then others."""
    if game.room and (own := _monsters_of(game, foes)):
        key = _build_key(game, replace(_EMPTY_ROOM, monsters=own, blocks=game.room.blocks))
        yield from (part for part in key if isinstance(part, Box))
    others = {(foe.card, foe.token): foe for foe in foes if not foe.is_native}
    for foe in others.values():
        blocks, block = make_block_printer(game), block_of(game, foe)
        if foe.token and block.adapted:
            yield blocks.describe_minion(block)
        else:
            yield blocks.build_stat_block(block)


def describe_hidden_thing(game: Game, thing: Hazard | Furnishing) -> Iterator[Part]:
    """Yield the key's text for a trap or a furnishing that has just come to light."""
    if isinstance(thing, Hazard):
        yield build_hazard_box(thing, make_block_printer(game))
    else:
        yield from _build_key(game, replace(_EMPTY_ROOM, furnishings=(thing,)))


def _describe_first_sight(game: Game, room: Room) -> Iterator[Part]:
    """Yield a room's read-aloud text, what else is in sight, and the signs of its unfound traps."""
    known = list_known_features(game)
    # The read-aloud text speaks of the room's monsters as they were at first.
    is_unchanged = sum(f.is_up and f.is_native for f in game.foes) == len(room.monsters)
    words = room.read_aloud if is_unchanged else " ".join(f.sight for f in known if f.sight)
    if words:
        yield Aloud(words, tuple(feature.cue for feature in known))
    if others := [f.name.lower() for f in known if not (f.cue and (is_unchanged or f.sight))]:
        names = (text(", " if index else " ", bold(name)) for index, name in enumerate(others))
        yield paragraph("Also in sight:", *names, ".")
    decor = game.level.map.chambers[room.number - 1].decor if game.level.map else ()
    furniture = dict.fromkeys(filter(None, (DECOR_WORDS.get(piece.kind) for piece in decor)))
    if furniture and not room.features:  # which are what a map's furniture stands for
        yield paragraph(bold("In sight:"), f" {listed(furniture)}.")
    told = {feature.box for feature in known}
    unknown = (one for one in hidden.list_unknown_in_room(game) if one.thing.name not in told)
    signs = dict.fromkeys(one.sign for one in unknown)
    if noticed := " ".join(sign for sign in signs if sign and sign != _NO_SIGN):
        yield Aloud(noticed)


def _build_key(game: Game, room: Room) -> Iterator[Part]:
    """Yield a room's key as the book prints it, less the heading.

    `room` is cut down from the party's room, and is given that room's adapted things.
    """
    room = replace(room, things=game.room.things if game.room else ())
    for part in build_room_key(room, game.level, make_block_printer(game), None):
        if not isinstance(part, Heading):
            yield part


def _monsters_of(game: Game, foes: Sequence[Foe]) -> tuple[Monster, ...]:
    """Return the monsters of this room's key that are among these foes."""
    return tuple(filter(None, (monster_of(game, foe) for foe in foes if foe.is_native)))


def _strip_secrets(game: Game, room: Room, foes: Sequence[Foe]) -> Room:
    """Return a copy of a room with only these monsters, and what the party sees is still there.

    It is built up from an empty room, so that a field added to rooms later stays hidden.
    """
    shown = _monsters_of(game, foes)
    unknown = hidden.list_unknown_in_room(game)
    left_out = [
        one.thing
        for one in hidden.find_hidden_in_room(game)
        if one in unknown or game.progress.uncovered.get(one.key) == "disarmed"
    ]
    left_out += (each for each in room.furnishings if game.has_done("smash", each.name))
    # A look or the looting shows these.
    unasked = {feature.box for feature in room.features if feature.kind != "trap"}
    left_out += (each for each in room.furnishings if each.name in unasked)
    left_out += list_stored_items(game, room)
    is_planned = game.level.plan is not None  # then a want is for `talk`, and tactics name rooms
    secret = {one.thing.name for one in unknown}
    secret |= {monster.name for monster in room.monsters} - {monster.name for monster in shown}
    # Tactics and warnings may speak of anything in the room.
    is_all_seen = bool(shown) and not secret
    is_looted = game.has_done("loot")
    return replace(
        _EMPTY_ROOM,
        monsters=tuple(
            replace(one, boosted_by=tuple(name for name in one.boosted_by if name not in secret))
            for one in shown
        ),
        blocks=room.blocks,
        mood=next((foe.mood for foe in foes if foe.is_native), None),
        want=None if is_planned else room.want,
        holds=room.holds
        if not is_planned and room.holds in {foe.mood for foe in foes}
        else "cards",
        tactics=room.tactics if is_all_seen and not is_planned else None,
        rating=room.rating if is_all_seen else None,
        saying=None if secret else room.saying,
        note=room.note,
        fakes=room.fakes,
        furnishings=tuple(
            furnishing
            for furnishing in room.furnishings
            if furnishing not in left_out and not (is_looted and furnishing.name in game.state.pack)
        ),
        hazard=None if room.hazard in left_out else room.hazard,
        challenge=None if game.has_done("challenge") else room.challenge,
        offers=tuple(offer for offer in room.offers if not game.has_done("buy", offer.name)),
    )


def _describe_cast(game: Game, foes: Sequence[Foe]) -> Iterator[Part]:
    """Yield a campaign's part in this room: its NPCs, its faction, and a warning of a lair."""
    for figure in game.figures:
        if figure.part == "NPC":
            meeting = paragraph(f"{capital(figure.meeting or 'here')}.")
            yield Box(text(bold(figure.called), f", {figure.look}"), (meeting,), "thing")
    for tie in list_ties(game, "faction") if find_faction(game) else ():
        yield paragraph(bold(f"{tie.name}."), f" {tie.text}")
    if game.room and game.room.guest and not game.figures:
        yield paragraph(bold(game.room.guest), " is here too, and takes no part in a fight.")
    if game.lair_actions and foes:
        yield paragraph(bold("This is a lair."), " It acts as each of the first rounds ends.")
