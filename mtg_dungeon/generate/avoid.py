"""Keeping the words that the players have ruled out (`--avoid`) out of an adventure."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import fields, is_dataclass
from typing import Any, TypeVar, cast

from mtg_dungeon.english import folded, plural, singulars
from mtg_dungeon.model.dice import Stream

T = TypeVar("T")


class AvoidFilter:
    """Finds avoided words in values. Each matches whole, singular or plural, in any case."""

    def __init__(self, words: Sequence[str] = ()) -> None:
        stems = {stem for word in words for stem in singulars(" ".join(folded(word).split()))}
        forms = sorted(
            re.escape(form) for stem in stems for form in (stem, plural(stem), f"{stem}s")
        )
        self._pattern = (
            re.compile(rf"(?<![^\W_])(?:{'|'.join(forms)})(?![^\W_])") if forms else None
        )

    def is_avoided(self, value: object) -> bool:
        """Return whether any text in a value, however deeply nested, holds an avoided word."""
        pattern = self._pattern
        return pattern is not None and any(
            pattern.search(folded(text)) for text in _walk_texts(value)
        )

    def keep_allowed(self, rows: Sequence[T]) -> Sequence[T]:
        """Return the rows that hold no avoided word."""
        return [row for row in rows if not self.is_avoided(row)] if self._pattern else rows

    def pick(self, stream: Stream, rows: Sequence[T]) -> T | None:
        """Return a random row that holds no avoided word, or None if there is none."""
        allowed = self.keep_allowed(rows)
        return stream.pick(allowed) if allowed else None


class ShuffledTables:
    """Draws from tables so that no row comes again until the rest of its table has."""

    def __init__(self, avoid: AvoidFilter, stream: Stream) -> None:
        self._avoid, self._stream = avoid, stream
        self._left: dict[int, list[Any]] = {}

    def draw(self, table: Sequence[T]) -> T | None:
        """Return the table's next allowed row, or None if it has no allowed rows."""
        left = self._left.setdefault(id(table), [])
        if not left:
            left += self._stream.shuffled(self._avoid.keep_allowed(table))
        return cast(T, left.pop()) if left else None


# Fields that no page shows.
_UNPRINTED_FIELDS = frozenset(
    {
        "kind",
        "status",
        "reason",
        "layout",
        "artist",
        "art_url",
        "scope",
        "speed",
        "rule",
        "how",
        "voice",
    }
)


def _walk_texts(value: object) -> Iterator[str]:
    """Yield every string in a value, looking inside tuples, lists and dataclasses."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, tuple | list):
        for item in value:
            yield from _walk_texts(item)
    elif is_dataclass(value):
        for field in fields(value):
            if field.name not in _UNPRINTED_FIELDS:
                yield from _walk_texts(getattr(value, field.name))
