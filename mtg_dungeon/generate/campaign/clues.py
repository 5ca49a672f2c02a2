"""What leads from each level to the next, and at last to the villain."""

from collections.abc import Iterator, Sequence
from itertools import cycle

from mtg_dungeon.generate.campaign.figures import CastMember
from mtg_dungeon.generate.campaign.lair import omen_of
from mtg_dungeon.generate.campaign.tables import clues as tables
from mtg_dungeon.generate.campaign.theme import Theme
from mtg_dungeon.generate.creatures import can_speak
from mtg_dungeon.generate.story.picker import TextPicker, capitalise_sentences
from mtg_dungeon.model.campaign import Clue
from mtg_dungeon.model.dungeon import Dungeon
from mtg_dungeon.model.entry import Entry

Rows = tuple[tuple[str, str], ...]


def write_clues(
    levels: Sequence[Dungeon],
    themes: Sequence[Theme],
    roles: Sequence[CastMember],
    lair: Sequence[Entry],
    slots: dict[str, str],
    picker: TextPicker,
) -> Iterator[Clue]:
    """Yield each level's clues, which point to the level below and at last to the villain."""
    queues: dict[Rows, list[tuple[str, str]]] = {}

    def write_clue(depth: int, room: int, rows: Rows, **more: str) -> list[Clue]:
        """Return a list of one clue from the least recently used row that fits, or an empty one."""
        if (queue := queues.get(rows)) is None:
            queue = queues[rows] = picker.stream.shuffled(rows)
        for row in queue:
            place, words = (picker.fill(part, {**slots, **more}) for part in row)
            if place and words:
                queue.append(queue.pop(queue.index(row)))
                return [Clue(depth, room, place, capitalise_sentences(words))]
        return []

    head = max(themes[-1].bosses, key=can_speak)
    villain = next(role for role in roles if role.figure.name == head.name)
    hints = (*tables.HINTS, *(tables.TOKENS if can_speak(head) else ()))
    for depth, (level, theme) in enumerate(zip(levels, themes, strict=True), 1):
        last = len(level.rooms)
        early = cycle(picker.stream.shuffled(range(1, last)) or [last])
        if depth == len(levels):
            secrets = tuple((place, "{secret}") for place in tables.CONFIDENCES)
            yield from write_clue(depth, next(early), secrets, secret=villain.link)
            if lair:
                omen = omen_of(lair[0])
                yield from write_clue(
                    depth, next(early), tables.LAIR_SIGNS, omen=omen.warning, omened=omen.memory
                )
            return
        below = themes[depth]
        words = {"site": level.title, "below": levels[depth].title, "chief": theme.boss}
        yield from write_clue(depth, next(early), tables.GLIMPSES, sight=below.sight, **words)
        yield from write_clue(depth, next(early), hints, look=villain.figure.look, **words)
        can_write = all(any(map(can_speak, each.bosses)) for each in (theme, below))
        rows = tables.ORDERS if can_write else tables.WARNINGS
        found = write_clue(depth, last, rows, next=below.boss, **words)
        yield from found or write_clue(depth, last, tables.SIGNPOSTS, **words)
