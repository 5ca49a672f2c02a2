"""A campaign's people: the cast list, the factions, and what they add to a room's key."""

from collections.abc import Iterator

from mtg_dungeon.data.running import LAIR
from mtg_dungeon.dungeon.campaign.model import Campaign, Faction, Figure
from mtg_dungeon.dungeon.model import Room
from mtg_dungeon.english import capital, listed
from mtg_dungeon.rendering.blocks import Blocks
from mtg_dungeon.rendering.page import (
    Aloud,
    Box,
    Heading,
    Paragraph,
    Part,
    Span,
    Text,
    Tone,
    bold,
    paragraph,
    text,
)
from mtg_dungeon.rendering.rooms import anchor_of

_HEADINGS = {"villain": "The villain", "mini-boss": "Mini-bosses", "NPC": "Others to be met"}
_TONES: dict[str, Tone] = {"villain": "boss", "mini-boss": "monster", "NPC": "thing"}


def on_level(anchor: str, depth: int) -> str:
    return f"{anchor}-on-{depth}"


def cast_list(campaign: Campaign) -> Iterator[Part]:
    yield Heading(2, "The cast", "cast")
    for part, heading in _HEADINGS.items():
        figures = [figure for figure in campaign.cast if figure.part == part]
        if figures:
            yield Heading(3, f"{heading}s" if part == "villain" and figures[1:] else heading)
        for figure in figures:
            title = text(bold(figure.called), f", {figure.look}, ", _where(figure))
            note = "The deck is short of legends, so this creature is promoted."
            notes = [paragraph(Span(note, "quiet"))] * figure.promoted
            yield Box(title, (*_threads(figure), *notes), _TONES[part])


def faction_list(campaign: Campaign) -> Iterator[Part]:
    if campaign.factions:
        yield Heading(2, "Factions", "factions")
    for faction in campaign.factions:
        parts = (
            paragraph(faction.stance, " ", bold("Dealing with them:"), f" {faction.deal}"),
            paragraph(Span(f"Members: {'; '.join(faction.members)}.", "quiet")),
        )
        yield Box(text(bold(faction.name), f": {faction.who}"), parts, "thing")


def in_room(campaign: Campaign, depth: int, room: Room, blocks: Blocks) -> Iterator[Part]:
    """What the campaign adds to the end of a room's key."""
    if faction := _faction_of(campaign, room):
        yield paragraph(bold("Faction:"), " ", Span(faction.name, link="factions"), ".")
    for figure in campaign.cast:
        if (figure.depth, figure.room) != (depth, room.number):
            continue
        if figure.part == "NPC":
            name = Span(figure.called, "bold", blocks.anchor(figure.name))
            meeting = paragraph(f"{capital(figure.meeting)}. The block is in the bestiary.")
            yield Box(text(name, f", {figure.look}"), (meeting, *_threads(figure)), "thing")
        else:
            title = text(bold(figure.called), f", the {figure.part}")
            yield Box(title, tuple(_threads(figure)), "thing")
    if (depth, room.number) == (len(campaign.levels), len(campaign.levels[-1].rooms)):
        yield from _lair(campaign, blocks)
    for clue in campaign.clues:
        if (clue.depth, clue.room) == (depth, room.number):
            yield paragraph(bold("Clue."), f" {clue.place}:")
            yield Aloud(clue.words)


def _lair(campaign: Campaign, blocks: Blocks) -> Iterator[Part]:
    if campaign.lair:
        villains = listed(figure.called for figure in campaign.cast if figure.part == "villain")
        yield paragraph(bold("Lair actions."), " ", LAIR.format(villains))
    for number, card in enumerate(campaign.lair, 1):
        title = text(f"Round {number}: ", bold(card.title))
        yield Box(title, tuple(blocks.body(card)), "boss", printed=blocks.printed(card))


def _faction_of(campaign: Campaign, room: Room) -> Faction | None:
    """That of its leader, unless the room is a boss's."""
    leader = room.monsters[0] if room.mood else None
    name = leader.name if leader and not leader.boss else None
    return next((faction for faction in campaign.factions if name in faction.members), None)


def _where(figure: Figure) -> Text:
    if figure.room is None:
        place = Span(f"level {figure.depth}", link=f"level-{figure.depth}")
        return text("at large on ", place)
    link = on_level(anchor_of(figure.room), figure.depth)
    return text("in ", Span(f"room {figure.room} of level {figure.depth}", link=link))


def _threads(figure: Figure) -> Iterator[Paragraph]:
    lines = (("Tie:", figure.tie), ("Wants:", figure.want), ("Secret:", figure.secret))
    yield from (paragraph(bold(label), f" {words}.") for label, words in lines if words)
