"""A room's key: all that the game master needs to run the room."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mtg_dungeon.book.anchors import Anchor
from mtg_dungeon.book.blocks import BlockWriter
from mtg_dungeon.book.encounter import build_encounter
from mtg_dungeon.book.map_key import MapKeyWriter, build_hazard_box
from mtg_dungeon.book.page import (
    Aloud,
    Box,
    Bullets,
    Editable,
    Heading,
    Paragraph,
    Part,
    Span,
    Text,
    bold,
    paragraph,
    text,
)
from mtg_dungeon.book.room_boxes import RoomBoxWriter, prefix_count
from mtg_dungeon.book.room_links import link_editable
from mtg_dungeon.book.things import describe_offer, name_kind
from mtg_dungeon.book.tracking import build_reckoning
from mtg_dungeon.english import a, capital, counted, listed
from mtg_dungeon.games.rolls import describe_check
from mtg_dungeon.generate.rooms.tables.gauntlet import LADDER
from mtg_dungeon.model.dungeon import (
    Challenge,
    Dungeon,
    Feature,
    HarderFight,
    Hoard,
    Offer,
    Room,
)
from mtg_dungeon.model.options import System
from mtg_dungeon.saves.prose import reword_rolls

MOST_EXTRAS = 2  # of the monsters that a room offers for a fight that is too easy
# The summary of a room that has nothing to name, by what it holds.
_HOLDING_WORDS = {
    "weird": "something weird",
    "rest": "a place to rest",
    "shop": "a shop",
    "treasure": "a challenge",
    "nothing": "no danger",
}


class RoomLeader(NamedTuple):
    """How a room's key speaks of the boss that holds the room."""

    part: str  # `boss`, or in a campaign, `villain` or `mini-boss`
    name: str  # as it stands in the middle of a sentence
    stories: tuple[Box, ...] = ()  # set before the room's stat blocks


_PLAIN_BOSS = RoomLeader("boss", "the boss")


def build_room_key(
    room: Room,
    dungeon: Dungeon,
    blocks: BlockWriter,
    map_key: MapKeyWriter | None,
    leader: RoomLeader | None = None,
) -> Iterator[Part]:
    """Yield a room's key: its heading, its description, and a box for each thing in it.

    Without `map_key` it has no size or exits. `leader` is given where one of a campaign's cast
    holds the room; any other boss is called just that.
    """
    yield _build_heading(room, map_key, leader)
    leader = leader or _PLAIN_BOSS
    if room.read_aloud:
        cues = tuple(feature.cue for feature in room.features if feature.cue)
        yield Aloud(room.read_aloud, cues, Editable("read_aloud", room.read_aloud, room.number))
    # Treasure is looked for after a fight, so it follows the monsters and leads its own boxes.
    spoils = [f for f in room.features if f.kind == "treasure" and room.monsters]
    lines = [_describe_feature(f, room, dungeon) for f in room.features if f not in spoils]
    lines += map_key.describe_surroundings(room) if map_key else ()
    if lines:
        yield Bullets(tuple(lines))
    if room.note:
        yield paragraph(reword_rolls(room.note, blocks.system))
    yield from build_encounter(room, dungeon, leader.name if leader.part == "mini-boss" else "")
    yield from _build_held_back_note(room, blocks)
    yield from leader.stories
    boxes = RoomBoxWriter(room, blocks)
    yield from boxes.build_monster_boxes(leader.part)
    yield from boxes.build_furnishing_boxes(as_loot=False)
    if room.hazard:
        is_introduced = any(feature.box == room.hazard.name for feature in room.features)
        yield build_hazard_box(room.hazard, blocks, is_introduced=is_introduced)
    yield from (Paragraph(_describe_feature(feature, room, dungeon)) for feature in spoils)
    yield from boxes.build_furnishing_boxes(as_loot=True)
    if room.challenge:
        yield _build_challenge_box(room.challenge, blocks.system)
    yield from _build_offers(room.offers, blocks, boxes)
    if map_key and not _has_feature(room, "treasure", "key"):
        yield from map_key.build_door_keys_note(room)
    yield from _build_closing_notes(room, blocks, leader)
    if blocks.is_adapted and room.hoard and room.hoard.item:
        yield boxes.build_hoard_box(room.hoard.item)


def summarise_room(room: Room) -> str:
    """Return what a room holds, in a line: `2 × Grey Wolf; Pit (trap); a hoard`."""
    counts = Counter(monster.name for monster in room.monsters)
    contents = [prefix_count(count, name) for name, count in counts.items()]
    things = {thing.name: thing for thing in room.things if thing.adapted}
    for furnishing in room.furnishings:
        thing = things.get(furnishing.name)
        kind = name_kind(thing, furnishing.role) if thing else furnishing.role
        contents.append(f"{furnishing.name} ({kind})")
    if room.hazard:
        contents.append(f"{room.hazard.name} (trap)")
    if room.holds == "boon" and room.offers:
        contents.append(f"{room.offers[0].name} (boon)")
    if room.guest:
        contents.append(f"{room.guest} (NPC)")
    if not contents:
        contents.append(_HOLDING_WORDS.get(room.holds, "nothing"))
    if room.hoard:
        contents.append("a hoard")
    return "; ".join(contents)


def grade_of(room: Room) -> str:
    """Return the grade of a room's fight, such as `hard`, or "" if it has no rating."""
    return room.rating.grade if room.rating else ""


def _has_feature(room: Room, *kinds: str) -> bool:
    """Whether a room has a feature of one of these kinds. In a save with no plan, none has."""
    return any(feature.kind in kinds for feature in room.features)


def _describe_feature(feature: Feature, room: Room, dungeon: Dungeon) -> Text:
    """Return a feature's name in bold, and its text with links to the rooms that it names."""
    name = bold(f"{feature.name}.")
    if feature.kind == "reckoning":
        name = name._replace(ticks=build_reckoning(dungeon))
    elif feature.kind in ("power", "ward", "watch"):
        name = name._replace(ticks=feature.kind)
    words = Editable("feature", feature.text, room.number, feature.name)
    return text(name, " ", link_editable(words, feature.rooms))


def _build_heading(room: Room, map_key: MapKeyWriter | None, leader: RoomLeader | None) -> Heading:
    """Return a room's heading, tagged with its size, who holds it, and its fight's grade."""
    if not leader and room.holds == "boss":
        leader = _PLAIN_BOSS
    held_by, grade = leader.part if leader else "", grade_of(room)
    size = map_key.describe_size(room) if map_key else ""
    return Heading(
        3,
        room.name,
        Anchor("room", room.number),
        tags=tuple(filter(None, (size, held_by, grade))),
        grade=grade,
        leader=held_by,
        room_number=room.number,
    )


def _build_held_back_note(room: Room, blocks: BlockWriter) -> Iterator[Paragraph]:
    """Yield a paragraph on the cards that tuning keeps out of a room's fight, if there are any."""
    if room.held_back and blocks.is_adapted:
        names = list(dict.fromkeys(room.held_back))[:MOST_EXTRAS]
        how = " bring in one at a time: " if len(names) > 1 else " bring in "
        yield paragraph(bold("If the fight is too easy,"), how, blocks.link_cards(names), ".")
    elif room.held_back:
        yield paragraph(
            Span("Held back for balance:", "mark"),
            " ",
            blocks.link_cards(room.held_back),
            ". Bring them in only if the fight is too easy.",
        )


def _build_closing_notes(
    room: Room, blocks: BlockWriter, leader: RoomLeader
) -> Iterator[Paragraph]:
    """Yield the room's draws, its harder fight, its hoard and its reshuffle, where it has them.

    Only a literal book speaks of draws and reshuffles.
    """
    if room.draws and not blocks.is_adapted:
        cards = blocks.link_cards(room.draws)
        yield paragraph(bold("If it draws,"), " the room gets, in order: ", cards, ".")
    if room.harder:
        yield _describe_harder_fight(room.harder, blocks, leader)
    if room.hoard and not _has_feature(room, "treasure"):
        source = _name_source(blocks) if room.hoard.item else ""
        yield paragraph(bold("Hoard:"), f" {_describe_hoard(room.hoard)}{source}.")
    if room.reshuffled and not blocks.is_adapted:
        note = "The deck ran low here, so the dealt cards, less the legends, were reshuffled."
        yield paragraph(Span(note, "quiet"))


def _build_challenge_box(challenge: Challenge, system: System) -> Box:
    """Return the box of an obstacle, with each way past it and the price of a failure."""
    ways = (
        text(f"{capital(way)}: {describe_check('other', dc, system)} ({LADDER.get(dc, 'hard')}).")
        for way, dc in challenge.ways
    )
    failure = paragraph(f"A failure means {challenge.failure}, and another try.")
    title = text(bold("Challenge."), f" {challenge.obstacle}")
    return Box(title, (Bullets(tuple(ways)), failure), "trap")


def _build_offers(
    offers: Sequence[Offer], blocks: BlockWriter, boxes: RoomBoxWriter
) -> Iterator[Part]:
    """Yield a stat block for each card that is for sale, then a list of the boons and wares."""
    lines = []
    for offer in offers:
        if offer.text is None:
            yield blocks.build_stat_block(boxes.find_card(offer.name), "For sale: ")
        else:
            price = f" ({offer.price_gp:,} gp)" if offer.price_gp else ""
            effect = describe_offer(
                offer.name, offer.text, blocks.system, is_adapted=blocks.is_adapted
            )
            lines.append(text(bold(offer.name), f"{price}. {effect}"))
    if lines:
        yield Bullets(tuple(lines))


def _describe_harder_fight(
    harder: HarderFight, blocks: BlockWriter, leader: RoomLeader
) -> Paragraph:
    """Return the paragraph that gives the boss more hit points, and perhaps a bodyguard."""
    guard = harder.bodyguard and text(
        ", and a bodyguard: ", blocks.link_cards([harder.bodyguard]), _name_source(blocks)
    )
    hit_points = f" {leader.name} has {harder.hit_points} hp"
    return paragraph(bold("For a harder fight:"), hit_points, guard, ".")


def _name_source(blocks: BlockWriter) -> str:
    """Return the words by which a literal book says where an undealt card comes from."""
    return "" if blocks.is_adapted else ", from the reserve"


def _describe_hoard(hoard: Hoard) -> str:
    """Return a hoard's coins, gems, jewels and item as a list in words."""
    contents = [f"{hoard.silver:,} sp"]
    if hoard.gold:
        contents.append(f"{hoard.gold:,} gp")
    for values, noun in ((hoard.gems, "gem"), (hoard.jewellery, "jewel")):
        if values:
            contents.append(f"{counted(len(values), noun)} ({', '.join(map(str, values))} gp)")
    contents += (f"{a(each.name)} ({each.effect})" for each in hoard.consumables)
    if hoard.item:
        contents.append(hoard.item)
    return listed(contents)
