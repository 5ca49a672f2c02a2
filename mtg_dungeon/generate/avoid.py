"""Choosing from our word tables, less whatever the players have ruled out."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import fields, is_dataclass
from typing import Any, TypeVar, cast

from mtg_dungeon.english import folded, plural, singulars
from mtg_dungeon.model.dice import Stream

T = TypeVar("T")


class AvoidFilter:
    """Words to avoid. Each matches whole, singular or plural, in any case."""

    def __init__(self, words: Sequence[str] = ()) -> None:
        stems = {stem for word in words for stem in singulars(" ".join(folded(word).split()))}
        forms = sorted(
            re.escape(form) for stem in stems for form in (stem, plural(stem), f"{stem}s")
        )
        self._pattern = (
            re.compile(rf"(?<![^\W_])(?:{'|'.join(forms)})(?![^\W_])") if forms else None
        )

    def hides(self, value: object) -> bool:
        """Whether any text in a value, however deep, holds such a word."""
        pattern = self._pattern
        return pattern is not None and any(pattern.search(folded(text)) for text in _texts(value))

    def allowed(self, rows: Sequence[T]) -> Sequence[T]:
        return [row for row in rows if not self.hides(row)] if self._pattern else rows

    def pick(self, stream: Stream, rows: Sequence[T]) -> T | None:
        allowed = self.allowed(rows)
        return stream.pick(allowed) if allowed else None


class Bags:
    """Draws from tables so that no row comes again until the rest of its table has."""

    def __init__(self, veil: AvoidFilter, stream: Stream) -> None:
        self._veil, self._stream = veil, stream
        self._left: dict[int, list[Any]] = {}

    def draw(self, table: Sequence[T]) -> T | None:
        left = self._left.setdefault(id(table), [])
        left += [] if left else self._stream.shuffled(self._veil.allowed(table))
        return cast(T, left.pop()) if left else None


# Fields that no page shows.
_UNSEEN = frozenset({"kind", "status", "reason", "layout", "artist", "art_url", "scope", "speed"})


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, tuple | list):
        for item in value:
            yield from _texts(item)
    elif is_dataclass(value):
        for field in fields(value):
            yield from () if field.name in _UNSEEN else _texts(getattr(value, field.name))
