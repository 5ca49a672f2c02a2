"""The syntax of a template, and how a name that the phrasebook has misspelt is reported."""

import re
from collections.abc import Collection, Mapping
from difflib import get_close_matches
from enum import StrEnum
from typing import Self, TypeVar

FIELD = re.compile(r"\{([^{}]+)\}")
SILENT = "{who:skip}"  # the whole template of a step such as "shuffle"

_Value = TypeVar("_Value")


class TemplateError(Exception):
    """A phrasebook row uses an unknown name. Unlike `Unreadable`, it is our fault, not a card's."""


class DescribedName(StrEnum):
    """An enum of names that rows may use, each with a line for docs/phrasebook.md."""

    description: str

    def __new__(cls, value: str, description: str = "") -> Self:
        member = str.__new__(cls, value)
        member._value_ = value
        member.description = description
        return member

    @classmethod
    def parse(cls, name: str) -> Self:
        """Return the member that a row spells as `name`, or raise TemplateError."""
        try:
            return cls(name)
        except ValueError:
            raise build_unknown_error(cls.__name__.lower(), name, list(cls)) from None


def build_unknown_error(category: str, name: str, known: Collection[str]) -> TemplateError:
    """Return the error for an unknown field, form or tag, which suggests the nearest known one."""
    nearest = get_close_matches(name, [str(other) for other in known if other], n=1, cutoff=0)
    advice = f"did you mean “{nearest[0]}”?" if nearest else "none is allowed here"
    return TemplateError(f"unknown {category} “{name}”: {advice}")


def require_known(category: str, name: str, known: Collection[str]) -> None:
    """Raise TemplateError unless `name` is one of the known names of its category."""
    if name not in known:
        raise build_unknown_error(category, name, known)


def look_up(category: str, name: str, table: Mapping[str, _Value]) -> _Value:
    """Return the table's entry for `name`, or raise TemplateError if it has none."""
    require_known(category, name, table)
    return table[name]


def split_field(field: str) -> tuple[str, str]:
    """Split `what:each` into its name and its form. The form of `what's` is `'s`."""
    name, _, form = field.partition(":")
    return (name.removesuffix("'s"), "'s") if name.endswith("'s") else (name, form)
