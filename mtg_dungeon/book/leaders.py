"""The key of a room that a villain or a mini-boss holds, which a lone dungeon calls its boss."""

from collections.abc import Iterable, Iterator, Sequence

from mtg_dungeon.book.cast import figures_in, leaders_in, name_of
from mtg_dungeon.book.page import Box, Heading, Paragraph, Part, Span, Text
from mtg_dungeon.book.rooms import anchor_of
from mtg_dungeon.model.campaign import Campaign, Figure


def with_leaders(key: Iterable[Part], campaign: Campaign, depth: int) -> Iterator[Part]:
    """Each is named for its part, and its story comes before the first of the room's blocks."""
    rooms = {anchor_of(room.number): room for room in campaign.levels[depth - 1].rooms}
    leaders: list[Figure] = []
    stories: list[Box] = []
    for part in key:
        if isinstance(part, Heading) and (room := rooms.get(part.anchor)):
            leaders = [f for f in figures_in(campaign, depth, room) if f.part != "NPC"]
            stories = list(leaders_in(campaign, depth, room))
        if not leaders:
            yield part
        elif isinstance(part, Heading) and part.anchor in rooms:
            tags = [tag for tag in part.tags if tag != "boss"]
            tags.insert(len(tags) - bool(part.grade), leaders[0].part)
            yield part._replace(tags=tuple(tags))
        elif isinstance(part, Box):
            yield from stories
            stories = []
            yield part._replace(title=_renamed(part.title, campaign, leaders))
        elif isinstance(part, Paragraph):
            yield Paragraph(_renamed(part.text, campaign, leaders))
        else:
            yield part


def _renamed(spans: Text, campaign: Campaign, leaders: Sequence[Figure]) -> Text:
    def renamed(span: Span) -> Span:
        if span.words == ", the boss":
            return span._replace(words=f", the {leaders[0].part}")
        if span.words.startswith(" the boss has "):
            who = "each villain" if leaders[1:] else name_of(campaign, leaders[0])
            return span._replace(words=span.words.replace("the boss", who, 1))
        return span

    return tuple(map(renamed, spans))
