"""The lines of a decklist that could not be read, as a page shows them."""

from collections.abc import Iterator, Sequence

from mtg_dungeon.book.page import Bullets, Part, bold, paragraph, text
from mtg_dungeon.model.deck import Problem


def build_problem_list(problems: Sequence[Problem]) -> Iterator[Part]:
    """Yield a label and a bullet for each of a decklist's problems, or nothing if it has none."""
    if problems:
        yield paragraph(bold("Problems in the list:"))
        yield Bullets(tuple(text(describe_problem(problem)) for problem in problems))


def describe_problem(problem: Problem) -> str:
    """Return a problem's message, after the number of its line if it has one."""
    return f"Line {problem.line}: {problem.message}" if problem.line else problem.message
