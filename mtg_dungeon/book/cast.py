"""A campaign's people: the cast list, the factions, and what they add to a room's key."""

from collections.abc import Iterator

from mtg_dungeon.book.blocks import Blocks
from mtg_dungeon.book.page import (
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
from mtg_dungeon.book.rooms import anchor_of
from mtg_dungeon.book.tables.running import LAIR
from mtg_dungeon.english import capital, listed
from mtg_dungeon.generate.story.creatures import name_on
from mtg_dungeon.generate.story.wants import leader_of
from mtg_dungeon.model.campaign import Campaign, Faction, Figure
from mtg_dungeon.model.dungeon import Room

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
            title = text(bold(figure.called), figure.look and f", {figure.look}", _where(figure))
            yield Box(title, tuple(_threads(campaign, figure)), _TONES[part])
    if promoted := [figure.called for figure in campaign.cast if figure.promoted]:
        note = (
            f"The deck is short of legends, so these creatures are promoted: {'; '.join(promoted)}."
        )
        yield paragraph(Span(note, "quiet"))


def faction_list(campaign: Campaign) -> Iterator[Part]:
    if campaign.factions:
        yield Heading(2, "Factions", "factions")
    for faction in campaign.factions:
        parts = (
            paragraph(faction.stance),
            paragraph(bold("Dealing with them:"), f" {faction.deal}"),
            paragraph(bold("Where:"), f" {_ground(campaign, faction)}"),
            paragraph(Span(f"Members: {'; '.join(faction.members)}.", "quiet")),
        )
        yield Box(text(bold(faction.name), f": {faction.who}"), parts, "thing")


def leaders_in(campaign: Campaign, depth: int, room: Room) -> Iterator[Box]:
    """The villains or the mini-boss of a room. A want that the room gives is not said again."""
    for figure in figures_in(campaign, depth, room):
        if figure.part != "NPC":
            lines = _threads(campaign, figure, said=room.want or "")
            yield Box(text(bold(figure.called), f", the {figure.part}"), tuple(lines), "thing")


def figures_in(campaign: Campaign, depth: int, room: Room) -> list[Figure]:
    return [f for f in campaign.cast if (f.depth, f.room) == (depth, room.number)]


def in_room(campaign: Campaign, depth: int, room: Room, blocks: Blocks) -> Iterator[Part]:
    """What the campaign adds to the end of a room's key."""
    if faction := _faction_of(campaign, room):
        yield paragraph(bold("Faction:"), " ", Span(faction.name, link="factions"), ".")
    for figure in figures_in(campaign, depth, room):
        if figure.part == "NPC":
            meeting = figure.meeting and f"{capital(name_of(campaign, figure))} {figure.meeting}. "
            block = Span(figure.name, link=blocks.anchor(figure.name))
            opening = paragraph(meeting, "The block is in the bestiary, under ", block, ".")
            title = text(bold(figure.called), figure.look and f", {figure.look}", " (NPC)")
            yield Box(title, (opening, *_threads(campaign, figure)), "thing")
    if (depth, room.number) == (len(campaign.levels), len(campaign.levels[-1].rooms)):
        yield from _lair(campaign, blocks)
    for clue in campaign.clues:
        if (clue.depth, clue.room) == (depth, room.number):
            yield paragraph(bold("Clue."), f" {clue.place}:")
            yield Aloud(clue.words)


def name_of(campaign: Campaign, figure: Figure) -> str:
    """As it is named in the middle of a sentence."""
    level = campaign.levels[figure.depth - 1]
    entry = next(entry for entry in level.entries if entry.name == figure.name)
    if figure.called != entry.title:
        return figure.called.partition(" the ")[0]
    return name_on(level, entry)


def _lair(campaign: Campaign, blocks: Blocks) -> Iterator[Part]:
    if campaign.lair:
        names = [name_of(campaign, f) for f in campaign.cast if f.part == "villain"]
        caster = names[0] if len(names) == 1 else "the last villain"
        yield paragraph(bold("Lair actions."), " ", LAIR.format(caster))
    for number, card in enumerate(campaign.lair, 1):
        title = text(f"Round {number}: ", bold(card.title))
        yield Box(title, tuple(blocks.body(card)), "boss", printed=blocks.printed(card))


def _ground(campaign: Campaign, faction: Faction) -> str:
    places = []
    for depth, level in enumerate(campaign.levels, 1):
        if held := [str(r.number) for r in level.rooms if _faction_of(campaign, r) is faction]:
            places.append(f"{'rooms' if held[1:] else 'room'} {listed(held)} of level {depth}")
    if places:
        return f"They hold {'; '.join(places)}."
    return "They hold no room, and are met in ones and twos."


def _faction_of(campaign: Campaign, room: Room) -> Faction | None:
    """That of its leader, unless one of the cast holds the room."""
    cast = {figure.name for figure in campaign.cast}
    if not (room.mood and room.monsters) or any(m.name in cast for m in room.monsters):
        return None
    name = leader_of(room).name
    return next((faction for faction in campaign.factions if name in faction.members), None)


def _where(figure: Figure) -> Text:
    if figure.room is None:
        place = Span(f"level {figure.depth}", link=f"level-{figure.depth}")
        return text(", at large on ", place)
    link = on_level(anchor_of(figure.room), figure.depth)
    return text(", in ", Span(f"room {figure.room} of level {figure.depth}", link=link))


def _threads(campaign: Campaign, figure: Figure, said: str = "") -> Iterator[Paragraph]:
    name = capital(name_of(campaign, figure))
    want = "" if figure.want in said else f"wants {figure.want}"
    lines = (("Tie:", figure.tie), ("Want:", want), ("Secret:", figure.secret))
    yield from (paragraph(bold(label), f" {name} {words}.") for label, words in lines if words)
