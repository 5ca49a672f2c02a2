"""The cast and factions of a campaign of save format 1, whose stories are in none of its rooms."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mtg_dungeon.book.anchors import Anchor
from mtg_dungeon.book.blocks import BlockWriter
from mtg_dungeon.book.cast import build_promotion_note, find_figures, introduce, link_room
from mtg_dungeon.book.page import (
    Box,
    Heading,
    Paragraph,
    Part,
    Span,
    Text,
    Tone,
    bold,
    join_texts,
    paragraph,
    text,
)
from mtg_dungeon.book.tables.running import ROAMING
from mtg_dungeon.english import capital, listed
from mtg_dungeon.generate.creatures import leader_of
from mtg_dungeon.model.campaign import Campaign, Faction, Figure
from mtg_dungeon.model.dungeon import Room
from mtg_dungeon.saves.prose import reword_rolls


class _CastGroup(NamedTuple):
    """How the cast list shows the figures who play one part."""

    heading_for_one: str
    heading_for_several: str
    tone: Tone


_CAST_GROUPS = {
    "villain": _CastGroup("The villain", "The villains", "boss"),
    "mini-boss": _CastGroup("Mini-bosses", "Mini-bosses", "monster"),
    "NPC": _CastGroup("Others to be met", "Others to be met", "thing"),
}


def build_cast_section(campaign: Campaign, *, explain: bool) -> Iterator[Part]:
    """Yield the chapter with a box for each villain, mini-boss and NPC.

    It ends by naming the promoted creatures, in a literal book or with `explain`.
    """
    yield Heading(2, "The cast", Anchor("cast"))
    for part, group in _CAST_GROUPS.items():
        figures = [figure for figure in campaign.cast if figure.part == part]
        if figures:
            yield Heading(3, group.heading_for_several if figures[1:] else group.heading_for_one)
        for figure in figures:
            title = text(introduce(figure), _describe_whereabouts(figure))
            yield Box(title, _describe_motives(campaign, figure), group.tone)
    yield from build_promotion_note(campaign, explain=explain)


def build_factions_section(campaign: Campaign) -> Iterator[Part]:
    """Yield the chapter with a box for each faction, or nothing if there are none."""
    if campaign.factions:
        yield Heading(2, "Factions", Anchor("factions"))
    for faction in campaign.factions:
        parts = (
            paragraph(faction.stance),
            paragraph(bold("Dealing with them:"), f" {faction.deal}"),
            paragraph(bold("Where:"), f" {_describe_territory(campaign, faction)}"),
            paragraph(Span(f"Members: {'; '.join(faction.members)}.", "quiet")),
        )
        yield Box(text(bold(faction.name), f": {faction.who}"), parts, "thing")


def build_leader_stories(campaign: Campaign, depth: int, room: Room) -> tuple[Box, ...]:
    """Return a box for each villain or mini-boss in a room."""
    leaders = (f for f in find_figures(campaign, depth, room) if f.part != "NPC")
    return tuple(_build_leader_story(campaign, figure, room) for figure in leaders)


def build_room_people(
    campaign: Campaign, depth: int, room: Room, blocks: BlockWriter
) -> Iterator[Part]:
    """Yield a room's faction and NPCs, for the end of its key."""
    if faction := _faction_of(campaign, room):
        yield paragraph(bold("Faction:"), " ", Span(faction.name, link=Anchor("factions")), ".")
    for figure in find_figures(campaign, depth, room):
        if figure.part == "NPC":
            yield _build_npc_box(campaign, figure, blocks)


def build_roaming_note(figures: Sequence[Figure], blocks: BlockWriter) -> Iterator[Part]:
    """Yield a paragraph that names those who are at large on a level, if there are any."""
    if figures:
        names = (text(Span(f.called, link=blocks.anchor_of(f.name))) for f in figures)
        yield paragraph(bold("At large:"), " ", join_texts(names, "; "), f". {ROAMING}")


def _build_leader_story(campaign: Campaign, figure: Figure, room: Room) -> Box:
    """Return a box with a villain's or a mini-boss's motives, less a want that its room gives."""
    motives = _describe_motives(campaign, figure, with_want=figure.want not in (room.want or ""))
    return Box(text(bold(figure.called), f", the {figure.part}"), motives, "thing")


def _build_npc_box(campaign: Campaign, figure: Figure, blocks: BlockWriter) -> Box:
    """Return a box with how an NPC is met, a link to its stat block, and its motives."""
    meeting = figure.meeting and f"{capital(figure.short_name)} {figure.meeting}. "
    block = blocks.link_cards([figure.name])
    opening = paragraph(meeting, "The block is in the bestiary, under ", block, ".")
    title = text(introduce(figure), " (NPC)")
    return Box(title, (opening, *_describe_motives(campaign, figure)), "thing")


def _describe_territory(campaign: Campaign, faction: Faction) -> str:
    """Return a sentence that names the rooms that a faction holds on each level."""
    places = []
    for depth, level in enumerate(campaign.levels, 1):
        if held := [str(r.number) for r in level.rooms if _faction_of(campaign, r) is faction]:
            noun = "rooms" if len(held) > 1 else "room"
            places.append(f"{noun} {listed(held)} of level {depth}")
    if places:
        return f"They hold {'; '.join(places)}."
    return "They hold no room, and are met in ones and twos."


def _faction_of(campaign: Campaign, room: Room) -> Faction | None:
    """Return the faction of a room's leading monster, or None if one of the cast holds the room."""
    cast = {figure.name for figure in campaign.cast}
    if not (room.mood and room.monsters) or any(m.name in cast for m in room.monsters):
        return None
    name = leader_of(room).name
    return next((faction for faction in campaign.factions if name in faction.members), None)


def _describe_whereabouts(figure: Figure) -> Text:
    """Return a clause that links to a figure's room, or to its level if it has no room."""
    if figure.room is None:
        level = Span(f"level {figure.depth}", link=Anchor("level", figure.depth))
        return text(", at large on ", level)
    return text(", in ", link_room(figure.room, figure.depth))


def _describe_motives(
    campaign: Campaign, figure: Figure, *, with_want: bool = True
) -> tuple[Paragraph, ...]:
    """Return a paragraph each for a figure's tie, want and secret, where it has them."""
    name = capital(figure.short_name)
    want = f"wants {figure.want}" if with_want and figure.want else ""
    lines = (("Tie:", figure.tie), ("Want:", want), ("Secret:", figure.secret))
    system = campaign.levels[0].options.system
    return tuple(
        paragraph(bold(label), f" {name} {reword_rolls(words, system)}.")
        for label, words in lines
        if words
    )
