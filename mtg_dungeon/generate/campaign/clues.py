"""What leads from each level to the next, and at last to the villain."""

from collections.abc import Iterator, Sequence
from itertools import cycle

from mtg_dungeon.generate.campaign.figures import Role
from mtg_dungeon.generate.campaign.lair import omen_of
from mtg_dungeon.generate.story import Theme
from mtg_dungeon.generate.story.creatures import speaks
from mtg_dungeon.generate.story.picker import TextPicker, sentence_cased
from mtg_dungeon.generate.story.tables import campaigns as tables
from mtg_dungeon.model.campaign import Clue
from mtg_dungeon.model.dungeon import Dungeon
from mtg_dungeon.model.entry import Entry

Rows = tuple[tuple[str, str], ...]


def clues_of(
    levels: Sequence[Dungeon],
    themes: Sequence[Theme],
    roles: Sequence[Role],
    lair: Sequence[Entry],
    slots: dict[str, str],
    pen: TextPicker,
) -> Iterator[Clue]:
    queues: dict[Rows, list[tuple[str, str]]] = {}

    def clue(depth: int, room: int, rows: Rows, **more: str) -> list[Clue]:
        if (queue := queues.get(rows)) is None:
            queue = queues[rows] = pen.stream.shuffled(rows)
        for row in queue:
            place, words = (pen.fill(part, {**slots, **more}) for part in row)
            if place and words:
                queue.append(queue.pop(queue.index(row)))
                return [Clue(depth, room, place, sentence_cased(words))]
        return []

    head = max(themes[-1].bosses, key=speaks)
    villain = next(role for role in roles if role.figure.name == head.name)
    hints = (*tables.HINTS, *(tables.TOKENS if speaks(head) else ()))
    for depth, (level, theme) in enumerate(zip(levels, themes, strict=True), 1):
        last = len(level.rooms)
        early = cycle(pen.stream.shuffled(range(1, last)) or [last])
        if depth == len(levels):
            secrets = tuple((place, "{secret}") for place in tables.CONFIDENCES)
            yield from clue(depth, next(early), secrets, secret=villain.link)
            if lair:
                _, omen, omened = omen_of(lair[0])
                yield from clue(depth, next(early), tables.LAIR_SIGNS, omen=omen, omened=omened)
            return
        below = themes[depth]
        words = {"site": level.title, "below": levels[depth].title, "chief": theme.boss}
        yield from clue(depth, next(early), tables.GLIMPSES, sight=below.plot.sight, **words)
        yield from clue(depth, next(early), hints, look=villain.figure.look, **words)
        can_write = all(any(map(speaks, each.bosses)) for each in (theme, below))
        rows = tables.ORDERS if can_write else tables.WARNINGS
        found = clue(depth, last, rows, next=below.boss, **words)
        yield from found or clue(depth, last, tables.SIGNPOSTS, **words)
