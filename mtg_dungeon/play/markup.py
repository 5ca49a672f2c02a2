"""Turning the templates of `words` into styled text."""

import re

from mtg_dungeon.book.page import Span, Text


def fill_template(template: str, **facts: object) -> Text:
    """Return a template as text, with `commands` and *stress* styled and its fields filled.

    The facts go in last, so that no card's name is taken for markup.
    """
    pieces = re.split(r"([`*])(.+?)\1", template)
    spans = [Span(pieces[0].format(**facts))]
    for mark, words, rest in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
        words = words.format(**facts)
        spans.append(Span(f"`{words}`", "mark") if mark == "`" else Span(words, "bold"))
        spans.append(Span(rest.format(**facts)))
    return tuple(spans)
