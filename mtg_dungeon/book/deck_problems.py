"""What could not be read from a list."""

from collections.abc import Iterator, Sequence

from mtg_dungeon.book.page import Bullets, Part, bold, paragraph, text
from mtg_dungeon.model.deck import Problem


def problem_list(problems: Sequence[Problem]) -> Iterator[Part]:
    if problems:
        yield paragraph(bold("Problems in the list:"))
        yield Bullets(tuple(text(describe_problem(problem)) for problem in problems))


def describe_problem(problem: Problem) -> str:
    return f"Line {problem.line}: {problem.message}" if problem.line else problem.message
