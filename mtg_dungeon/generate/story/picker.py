"""Filling in the rows of the word tables, without repeating itself."""

import re
from collections.abc import Callable, Mapping, Sequence

from mtg_dungeon.english import a, capital
from mtg_dungeon.generate.avoid import AvoidFilter
from mtg_dungeon.model.dice import Stream

# A slot that is a function is drawn only when a row asks for it.
Slots = Mapping[str, str | Callable[[], str]]

TRIES = 24
_MARKUP = re.compile(r"\[(.*?)\]|<(.*?)>|\{(a )?(\w+)\}")


class _EmptySlotError(Exception):
    pass


class TextPicker:
    """`elsewhere` is text that is already written, and that nothing new may repeat."""

    def __init__(self, veil: AvoidFilter, stream: Stream, elsewhere: str = "") -> None:
        self.veil, self.stream = veil, stream
        self._elsewhere = elsewhere.lower()
        self._queues: dict[tuple[str, ...], list[str]] = {}
        self._used: set[str] = set()
        self._spent: set[str] = set()

    def say(self, rows: tuple[str, ...], slots: Slots | None = None, many: bool = False) -> str:
        """The row that has waited longest, of those that fit. Empty if none does."""
        if (queue := self._queues.get(rows)) is None:
            queue = self._queues[rows] = self.stream.shuffled(rows)
        stale = ""
        for place, row in enumerate(queue):
            words = self.fill(row, slots or {}, many)
            if words and words.lower() in self._elsewhere:
                stale = stale or words
            elif words:
                # Not always to the very back, or two tables would keep step for ever.
                queue.insert(len(queue) - self.stream.die(len(queue) // 4 + 1), queue.pop(place))
                return words
        return stale

    def once(self, rows: Sequence[str], slots: Slots | None = None, many: bool = False) -> str:
        """A row that has not been used this way. Empty once they all have."""
        left = [row for row in rows if row not in self._spent]
        while left:
            row = left.pop(self.stream.die(len(left)) - 1)
            filled = self.fill(row, slots or {}, many)
            if filled and filled.lower() not in self._elsewhere:
                self._spent.add(row)
                return filled
        return ""

    def word(self, words: str) -> str:
        """One of a list that is parted by `;`."""
        return self.say(tuple(words.split(";")))

    def fill(self, row: str, slots: Slots, many: bool = False) -> str:
        """Empty if the row lacks a slot, or comes to hold an avoided word."""

        def filled(match: re.Match[str]) -> str:
            choices, forms, article, name = match.groups()
            if choices is not None:
                return _MARKUP.sub(filled, self.stream.pick(choices.split("|")))
            if forms is not None:
                one, _, several = forms.partition("/")
                return several if many else one
            slot = slots.get(name, "")
            if not (words := slot if isinstance(slot, str) else slot()):
                raise _EmptySlotError
            return a(words) if article else words

        for found in _MARKUP.findall(row) if "{" in row else ():
            if found[3] and not slots.get(found[3]):
                return ""  # before any slot is drawn for nothing
        try:
            words = _MARKUP.sub(filled, row)
        except _EmptySlotError:
            return ""
        return "" if self.veil.hides(words) else words

    def fresh(self, compose: Callable[[int], str], room: str = "") -> str:
        """The first of its tries that is new. Failing that, the room's name makes a sentence so."""
        words = ""
        for attempt in range(TRIES):
            words = compose(attempt) or words
            if self.claim(words):
                return words
        placed = f"in {mid_sentence(room)}, {words}"
        return placed if words and room and not self.veil.hides(placed) else ""

    def claim(self, words: str) -> bool:
        key = words.lower()
        is_new = key not in self._used and key not in self._elsewhere
        self._used.add(key)
        return is_new and not self.veil.hides(words)


def mid_sentence(name: str) -> str:
    return f"the {name[4:]}" if name.startswith("The ") else name


def sentence_cased(words: str) -> str:
    """A slot such as `the Goblin King` may have begun any of its sentences."""
    return capital(words.replace("“the ", "“The ").replace(". the ", ". The "))


def sentences(parts: Sequence[str]) -> str:
    return " ".join(capital(part) for part in parts if part)
