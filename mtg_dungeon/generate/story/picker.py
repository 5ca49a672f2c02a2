"""Filling in the rows of the word tables, without repeating itself."""

import re
from collections.abc import Mapping, Sequence

from mtg_dungeon.english import a, capital
from mtg_dungeon.generate.avoid import AvoidFilter
from mtg_dungeon.model.dice import Stream

Slots = Mapping[str, str]

_OPENING_THE = re.compile(r"(?:(?<=“)|(?<=[.?!] )|(?<=[.?!]” ))the ")
_SLOT = re.compile(r"\{(?:a )?(\w+)\}")
_MARKUP = re.compile(r"\[(.*?)\]|<(.*?)>|\{(a )?(\w+)\}")


class TextPicker:
    """Picks rows from the word tables and fills them in, avoiding repeats and avoided words."""

    def __init__(self, avoid: AvoidFilter, stream: Stream) -> None:
        self.avoid, self.stream = avoid, stream
        self._queues: dict[tuple[str, ...], list[str]] = {}

    def pick(
        self, rows: tuple[str, ...], slots: Slots | None = None, is_plural: bool = False
    ) -> str:
        """Fill in and return the longest unused row that fits, or "" if none does."""
        if (queue := self._queues.get(rows)) is None:
            queue = self._queues[rows] = self.stream.shuffled(rows)
        for place, row in enumerate(queue):
            if words := self.fill(row, slots or {}, is_plural):
                # Not always to the very back, or two tables would keep step for ever.
                queue.insert(len(queue) - self.stream.die(len(queue) // 4 + 1), queue.pop(place))
                return words
        return ""

    def fill(self, row: str, slots: Slots, is_plural: bool = False) -> str:
        """Return a row with its markup filled in, or "" if it lacks a slot or is avoided.

        The package `tables` describes the markup.
        """
        if any(not slots.get(name) for name in list_slots(row)):
            return ""
        words = self._expand(row, slots, is_plural)
        return "" if self.avoid.is_avoided(words) else words

    def _expand(self, row: str, slots: Slots, is_plural: bool) -> str:
        """Return a row with words for its markup."""

        def expand(match: re.Match[str]) -> str:
            """Return the words for one piece of markup: a choice, an agreement or a slot."""
            choices, forms, article, name = match.groups()
            if choices is not None:
                return self._expand(self.stream.pick(choices.split("|")), slots, is_plural)
            if forms is not None:
                one, _, several = forms.partition("/")
                return several if is_plural else one
            return a(slots[name]) if article else slots[name]

        return _MARKUP.sub(expand, row)


def list_slots(row: str) -> list[str]:
    """Return the names of a row's slots, in order."""
    return _SLOT.findall(row)


def capitalise_sentences(words: str) -> str:
    """Return the text with a capital at its start, and on a "the" that opens a sentence or quote.

    A slot such as `the Goblin King` may have begun any of its sentences.
    """
    return capital(_OPENING_THE.sub("The ", words))


def join_sentences(parts: Sequence[str]) -> str:
    """Return the parts that are not empty, each with a capital, joined by spaces."""
    return " ".join(capital(part) for part in parts if part)
