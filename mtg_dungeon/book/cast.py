"""A campaign's people: its factions, and what its cast and clues add to a room's key."""

from collections.abc import Iterator, Sequence

from mtg_dungeon.book.anchors import Anchor
from mtg_dungeon.book.blocks import BlockWriter, is_adapted_level
from mtg_dungeon.book.page import (
    Aloud,
    Box,
    Bullets,
    Heading,
    Paragraph,
    Part,
    Span,
    Text,
    bold,
    join_texts,
    paragraph,
    text,
)
from mtg_dungeon.book.rooms import RoomLeader
from mtg_dungeon.book.tables.running import ADAPTED_LAIR, AT_LARGE, FACTIONS, LAIR, LAIR_UNRATED
from mtg_dungeon.english import capital
from mtg_dungeon.model.campaign import Campaign, Figure
from mtg_dungeon.model.dungeon import Room


def link_room(number: int, depth: int) -> Span:
    """Return a link to a room from outside its level: `room 3 of level 2`."""
    return Span(f"room {number} of level {depth}", link=Anchor("room", number, depth))


def find_figures(campaign: Campaign, depth: int, room: Room) -> list[Figure]:
    """Return those of the cast who are in a room of a level."""
    return [f for f in campaign.cast if (f.depth, f.room) == (depth, room.number)]


def introduce(figure: Figure) -> Text:
    """Return a figure's full name in bold, and then how it looks."""
    return text(bold(figure.called), figure.look and f", {figure.look}")


def build_factions_section(campaign: Campaign) -> Iterator[Part]:
    """Yield the chapter with a box for each faction, or nothing if there are none."""
    if campaign.factions:
        yield Heading(2, "Factions", Anchor("factions"))
        yield paragraph(FACTIONS)
    for faction in campaign.factions:
        home, *others = (link_room(spot.room, spot.depth) for spot in faction.rooms)
        also = text(" ", bold("Also in:"), " ", join_texts(map(text, others), ", "), ".")
        leader = text(bold("Leader:"), f" {faction.leader}, in ", home, ".")
        parts = (
            paragraph(" ".join(filter(None, (faction.stance, faction.view, faction.deal)))),
            paragraph(leader, also if others else None),
        )
        yield Box(text(bold(faction.name), f": {faction.who}"), parts, "thing")


def build_promotion_note(campaign: Campaign, *, explain: bool) -> Iterator[Part]:
    """Yield a note that names the promoted creatures, in a literal book or with `explain`."""
    promoted = [figure.called for figure in campaign.cast if figure.promoted]
    if promoted and (explain or not is_adapted_level(campaign.levels[0])):
        note = (
            f"The deck is short of legends, so these creatures are promoted: {'; '.join(promoted)}."
        )
        yield paragraph(Span(note, "quiet"))


def name_room_leader(campaign: Campaign, depth: int, room: Room) -> RoomLeader | None:
    """Return how to speak of the villains or the mini-boss of a room, or None if it has neither."""
    figures = [f for f in find_figures(campaign, depth, room) if f.part != "NPC"]
    if not figures:
        return None
    return RoomLeader(figures[0].part, "each villain" if figures[1:] else figures[0].short_name)


def build_leader_stories(campaign: Campaign, depth: int, room: Room) -> tuple[Box, ...]:
    """Return a box for each partner of the villain in a room. The key tells of other leaders."""
    return tuple(
        Box(
            introduce(f),
            (paragraph(f"{_describe_want(f)} {capital(f.secret)}."),),
            "thing",
        )
        for f in find_figures(campaign, depth, room)
        if f.part == "villain" and f.tie
    )


def build_room_people(
    campaign: Campaign, depth: int, room: Room, blocks: BlockWriter
) -> Iterator[Part]:
    """Yield a paragraph on each NPC of a room."""
    for figure in find_figures(campaign, depth, room):
        if figure.part == "NPC":
            yield Paragraph(_describe_npc(figure, blocks))


def build_roaming_note(figures: Sequence[Figure], blocks: BlockWriter) -> Iterator[Part]:
    """Yield a list of those who are at large on a level, if there are any."""
    if figures:
        yield paragraph(bold("At large."), f" {AT_LARGE}")
        yield Bullets(tuple(_describe_npc(figure, blocks) for figure in figures))


def build_room_finds(
    campaign: Campaign, depth: int, room: Room, blocks: BlockWriter
) -> Iterator[Part]:
    """Yield a room's lair actions and clues, for the end of its key."""
    if (depth, room.number) == (len(campaign.levels), len(campaign.levels[-1].rooms)):
        yield from _build_lair_actions(campaign, blocks)
    for clue in campaign.clues:
        if (clue.depth, clue.room) == (depth, room.number):
            yield paragraph(bold("Clue."), f" {clue.place}:")
            yield Aloud(clue.words)


def _build_lair_actions(campaign: Campaign, blocks: BlockWriter) -> Iterator[Part]:
    """Yield the rule for lair actions and a box for each round's, if the campaign has any."""
    if campaign.lair:
        names = [f.short_name for f in campaign.cast if f.part == "villain"]
        caster = names[0] if len(names) == 1 else "the last villain"
        rule = ADAPTED_LAIR if blocks.is_adapted else LAIR
        unrated = None if campaign.levels[-1].day else LAIR_UNRATED
        yield paragraph(bold("Lair actions."), " ", rule.format(caster), unrated)
    for number, card in enumerate(campaign.lair, 1):
        box = blocks.build_lair_box(card, f"Round {number}: ")
        # Elsewhere in an adapted book, the card's name stands for a different move.
        yield box._replace(title=text(bold(f"Round {number}"))) if blocks.is_adapted else box


def _describe_npc(figure: Figure, blocks: BlockWriter) -> Text:
    """Return all that is said of an NPC, whose name links to a stat block."""
    name = Span(figure.called, "bold", blocks.anchor_of(figure.name))
    meeting = f" {figure.meeting}" if figure.room and figure.meeting else ""
    favour = figure.secret and f" In return, {figure.secret}."
    return text(name, f" ({figure.look}){meeting}. {_describe_want(figure)}{favour}")


def _describe_want(figure: Figure) -> str:
    """Return a sentence each on a figure's tie and want, where it has them."""
    tie = figure.tie and f"{capital(figure.tie)}."
    return " ".join(filter(None, (tie, figure.want and f"Wants {figure.want}.")))
