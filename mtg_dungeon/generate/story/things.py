"""A room's cards, traps and treasure as its features."""

from collections.abc import Iterator, Sequence

from mtg_dungeon.adapt.things import FixtureKind, find_fixture
from mtg_dungeon.english import capital
from mtg_dungeon.games.rolls import describe_armor, describe_feat
from mtg_dungeon.generate.creatures import find_hiding_move
from mtg_dungeon.generate.rooms.fakes import is_loose_item
from mtg_dungeon.generate.rooms.furnishings import measure_fixture
from mtg_dungeon.generate.story.script import Script
from mtg_dungeon.generate.story.sighted import Sighted, split_sight
from mtg_dungeon.generate.story.tables import things as tables
from mtg_dungeon.generate.story.treasure import describe_treasure
from mtg_dungeon.model.dungeon import Feature, Furnishing, Room, Trap
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.map import Hazard


def describe_things(room: Room, script: Script) -> Iterator[Sighted]:
    """Yield a feature for each thing in a room that the deal and the plan's prizes put there.

    A thing whose every wording is avoided has none, and its box then says how it is used.
    """
    things = {thing.name: thing for thing in room.things}
    own = (piece for piece in script.plan.pieces if piece.room == room.number)
    nouns = [split_sight(piece.sight)[1] for piece in own]
    nouns += (furnishing.trap.cue for furnishing in room.furnishings if furnishing.trap)
    loot = []
    for furnishing in room.furnishings:
        card = things.get(furnishing.name) or script.entries[furnishing.name]
        is_fake = furnishing.name in room.fakes
        if furnishing.trap:
            yield from _describe_trap(furnishing.trap, card, script)
        elif not is_fake and (sighted := _describe_card(furnishing, card, nouns, script)):
            nouns.append(sighted.feature.name)
            yield sighted
        elif is_fake or is_loose_item(furnishing, card):
            loot.append(furnishing)
    if room.hazard:
        yield from _describe_hazard(room.hazard, script)
    if room.holds == "weird" and not room.cards:
        yield from _describe_oddity(room, script)
    yield from describe_treasure(room, loot, script)


def _describe_card(
    furnishing: Furnishing, card: Entry, nouns: Sequence[str], script: Script
) -> Sighted | None:
    """Return the object that a card is, by none of these `nouns`, or None if it is small loot."""
    kind = _choose_kind(furnishing, card)
    taken = {noun.lower() for noun in nouns}

    def is_allowed(row: str) -> bool:
        return split_sight(row)[1].lower() not in taken and not script.avoid.is_avoided(row)

    if (fixture := find_fixture(card, kind, is_allowed)) is None:
        return None
    armor, hit_points = measure_fixture(card, script.dungeon.options.rules)
    text = tables.USES[kind if card.adapted else "literal"].format(
        use=fixture.use,
        piece=fixture.piece,
        card=f"{card.title} (below)",
        armor=describe_armor(armor, script.dungeon.options.system),
        hit_points=hit_points,
    )
    if script.avoid.is_avoided(text):
        return None
    sight, cue, name = split_sight(fixture.sight)
    if find_hiding_move(card) and kind != "curse":
        return Sighted(Feature(name, f"{tables.CONCEALED} {text}", "card", box=card.name))
    feature = Feature(name, text, "card", cue, decor=fixture.decor, box=card.name)
    return Sighted(feature, sight, is_needed=kind == "curse")


def _choose_kind(furnishing: Furnishing, card: Entry) -> FixtureKind:
    """Return what sort of object a card that is no trap makes."""
    if is_loose_item(furnishing, card):
        return "monument"
    if furnishing.role in ("scroll", "curse"):
        return furnishing.role
    return "fixture" if any(move.voice == "fixture" for move in card.moves) else "shrine"


def _describe_trap(trap: Trap, card: Entry, script: Script) -> Iterator[Sighted]:
    """Yield a card's trap: its tell, and then its trigger and the ways past it."""
    if trap.way_round:
        text = (tables.TRAP if card.adapted else tables.LITERAL_TRAP).format(
            trigger=trap.trigger.removesuffix("."),
            card=f"{card.title} (below)",
            way_round=trap.way_round,
            check=describe_feat("deft", trap.dc, script.dungeon.options.system),
        )
        feature = Feature(capital(trap.cue), text, "trap", trap.cue, decor="trap", box=card.name)
        yield Sighted(feature, trap.sign, is_needed=True)


def _describe_hazard(hazard: Hazard, script: Script) -> Iterator[Sighted]:
    """Yield a trap that is no card: its tell, and then the ways past it."""
    if hazard.way_round:
        check = describe_feat("deft", hazard.dc, script.dungeon.options.system)
        card = f"{hazard.name} (below)"
        text = tables.HAZARD.format(card=card, way_round=hazard.way_round, check=check)
        name = capital(hazard.cue)
        feature = Feature(name, text, "trap", hazard.cue, decor="trap", box=hazard.name)
        yield Sighted(feature, hazard.sign, is_needed=True)


def _describe_oddity(room: Room, script: Script) -> Iterator[Sighted]:
    """Yield something weird. Rooms share one order of the table, so it seldom repeats."""
    rows = script.open_picker("oddities").stream.shuffled(
        script.avoid.keep_allowed(tables.ODDITIES)
    )
    if rows:
        row = rows[room.number % len(rows)]
        (sight, cue, name), (text, rooms) = split_sight(row.sight), script.write(row.text)
        if text:
            yield Sighted(Feature(name, text, "note", cue, rooms), sight)
