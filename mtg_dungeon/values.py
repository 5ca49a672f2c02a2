"""Frozen dataclasses that share their methods, and so take a third less time to define."""

from dataclasses import dataclass, fields
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True)
def value(cls: type[T]) -> type[T]:
    """As `dataclass(frozen=True, slots=True)`."""
    made: Any = dataclass(frozen=True, slots=True, eq=False, repr=False)(cls)
    names = [field.name for field in fields(made)]
    parts = attrgetter(*names)

    def equals(self: T, other: object) -> Any:
        return parts(self) == parts(other) if type(other) is type(self) else NotImplemented

    def shown(self: T) -> str:
        inside = ", ".join(f"{name}={getattr(self, name)!r}" for name in names)
        return f"{type(self).__qualname__}({inside})"

    made.__eq__, made.__hash__, made.__repr__ = equals, lambda self: hash(parts(self)), shown
    return made  # type: ignore[no-any-return]
