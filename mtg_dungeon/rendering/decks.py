"""What could not be read from a list."""

from collections.abc import Iterator, Sequence

from mtg_dungeon.cards.deck import Problem
from mtg_dungeon.rendering.page import Bullets, Part, bold, paragraph, text


def problem_list(problems: Sequence[Problem]) -> Iterator[Part]:
    if problems:
        yield paragraph(bold("Problems in the list:"))
        yield Bullets(tuple(text(describe(problem)) for problem in problems))


def describe(problem: Problem) -> str:
    return f"Line {problem.line}: {problem.message}" if problem.line else problem.message
