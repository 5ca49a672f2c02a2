"""Filling in the rows of the word tables, without repeating itself."""

import re
from collections.abc import Callable, Mapping, Sequence

from mtg_dungeon.english import a, capital
from mtg_dungeon.generate.avoid import AvoidFilter
from mtg_dungeon.model.dice import Stream

# A slot that is a function is drawn only when a row asks for it.
Slots = Mapping[str, str | Callable[[], str]]

MOST_TRIES = 24
_MARKUP = re.compile(r"\[(.*?)\]|<(.*?)>|\{(a )?(\w+)\}")


class _EmptySlotError(Exception):
    """Raised while a row is being filled in, when one of its slots has no words."""


class TextPicker:
    """Picks rows from the word tables and fills them in, avoiding repeats and avoided words.

    `elsewhere` is text that is already written, and that new text should not repeat.
    """

    def __init__(self, avoid: AvoidFilter, stream: Stream, elsewhere: str = "") -> None:
        self.avoid, self.stream = avoid, stream
        self._elsewhere = elsewhere.lower()
        self._queues: dict[tuple[str, ...], list[str]] = {}
        self._used: set[str] = set()  # the texts that have been claimed
        self._spent: set[str] = set()  # the rows that `pick_once` has used

    def pick(
        self, rows: tuple[str, ...], slots: Slots | None = None, is_plural: bool = False
    ) -> str:
        """Fill in and return the longest unused row that fits, or "" if none does.

        A row that repeats `elsewhere` is used only if no other fits.
        """
        if (queue := self._queues.get(rows)) is None:
            queue = self._queues[rows] = self.stream.shuffled(rows)
        stale = ""
        for place, row in enumerate(queue):
            words = self.fill(row, slots or {}, is_plural)
            if words and words.lower() in self._elsewhere:
                stale = stale or words
            elif words:
                # Not always to the very back, or two tables would keep step for ever.
                queue.insert(len(queue) - self.stream.die(len(queue) // 4 + 1), queue.pop(place))
                return words
        return stale

    def pick_once(
        self, rows: Sequence[str], slots: Slots | None = None, is_plural: bool = False
    ) -> str:
        """Fill in and return a random row that this method has not used, or "" if none fits."""
        left = [row for row in rows if row not in self._spent]
        while left:
            row = left.pop(self.stream.die(len(left)) - 1)
            filled = self.fill(row, slots or {}, is_plural)
            if filled and filled.lower() not in self._elsewhere:
                self._spent.add(row)
                return filled
        return ""

    def pick_word(self, words: str) -> str:
        """Return the longest unused item of a list that is parted by `;`, or "" if none fits."""
        return self.pick(tuple(words.split(";")))

    def fill(self, row: str, slots: Slots, is_plural: bool = False) -> str:
        """Return a row with its markup filled in, or "" if it lacks a slot or is avoided.

        The package `tables` describes the markup.
        """
        for _choices, _forms, _article, name in _MARKUP.findall(row):
            if name and not slots.get(name):
                return ""  # before any slot is drawn for nothing
        try:
            words = self._expand(row, slots, is_plural)
        except _EmptySlotError:
            return ""
        return "" if self.avoid.is_avoided(words) else words

    def _expand(self, row: str, slots: Slots, is_plural: bool) -> str:
        """Return a row with words for its markup. Raises `_EmptySlotError` if a slot has none."""

        def expand(match: re.Match[str]) -> str:
            """Return the words for one piece of markup: a choice, an agreement or a slot."""
            choices, forms, article, name = match.groups()
            if choices is not None:
                return self._expand(self.stream.pick(choices.split("|")), slots, is_plural)
            if forms is not None:
                one, _, several = forms.partition("/")
                return several if is_plural else one
            slot = slots.get(name, "")
            if not (words := slot if isinstance(slot, str) else slot()):
                raise _EmptySlotError
            return a(words) if article else words

        return _MARKUP.sub(expand, row)

    def compose_unique(self, compose: Callable[[int], str], room: str = "") -> str:
        """Call `compose` with rising attempt numbers, and return the first text that is new.

        If none is, the last is made new by starting it with the name of the `room`. Failing that,
        it returns "".
        """
        words = ""
        for attempt in range(MOST_TRIES):
            words = compose(attempt) or words
            if self.claim(words):
                return words
        placed = f"in {as_mid_sentence(room)}, {words}"
        return placed if words and room and not self.avoid.is_avoided(placed) else ""

    def claim(self, words: str) -> bool:
        """Record a text as used, and return whether it was new and holds no avoided word."""
        key = words.lower()
        is_new = key not in self._used and key not in self._elsewhere
        self._used.add(key)
        return is_new and not self.avoid.is_avoided(words)


def as_mid_sentence(name: str) -> str:
    """Return a name with any leading "The" in lower case."""
    return f"the {name.removeprefix('The ')}" if name.startswith("The ") else name


def capitalise_sentences(words: str) -> str:
    """Return the text with a capital at its start, and on a "the" that opens a sentence or quote.

    A slot such as `the Goblin King` may have begun any of its sentences.
    """
    return capital(words.replace("“the ", "“The ").replace(". the ", ". The "))


def join_sentences(parts: Sequence[str]) -> str:
    """Return the parts that are not empty, each with a capital, joined by spaces."""
    return " ".join(capital(part) for part in parts if part)
