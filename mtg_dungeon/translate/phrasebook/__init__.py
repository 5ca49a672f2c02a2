"""The phrasebook: each row pairs a piece of Magic's language with the table's.

docs/translation.md explains how patterns and wordings are written.
"""

from collections.abc import Mapping
from typing import Literal, NamedTuple

Aim = Literal["harm", "help", ""]
Wording = str | Mapping[str, str]


class Phrase(NamedTuple):
    """`say` may vary with what is acted on. `foe` replaces it when a foe is the one who acts."""

    pattern: str
    say: Wording
    name: str = ""
    aim: Aim = ""
    foe: Wording | None = None
    tag: str = ""


def harm(
    pattern: str, say: Wording, name: str = "", foe: Wording | None = None, tag: str = ""
) -> Phrase:
    """A phrase that falls on foes, where the card names no side."""
    return Phrase(pattern, say, name, "harm", foe, tag)


def aid(
    pattern: str, say: Wording, name: str = "", foe: Wording | None = None, tag: str = ""
) -> Phrase:
    """A phrase that falls on allies, where the card names no side."""
    return Phrase(pattern, say, name, "help", foe, tag)


def many(noun: str) -> str:
    """The pattern of `two cards` and of `cards equal to its power`."""
    return f"(<n> {noun}|[a number of|an amount of] {noun} equal to <n:measured>)"
