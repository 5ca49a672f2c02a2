"""A box as a monster's frame, or as a note."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from mtg_dungeon.book.page import Box, Bullets, Grid, Paragraph, Span, Text, bold, text
from mtg_dungeon.exports.homebrewery.measure import (
    BOX_TITLE,
    BOXED,
    COLUMN,
    GAP,
    INDENT,
    MONSTER_NAME,
    SizedBlock,
    height_of,
)
from mtg_dungeon.exports.homebrewery.pieces import in_runs, paragraphs, pieces, stacked
from mtg_dungeon.exports.homebrewery.words import escaped, line, plain

Parts = Sequence[Paragraph | Bullets | Grid]

TALLEST = 740  # of what one frame holds, below its name
WIDTH = COLUMN - 15
LABELS = {"AC": "Armor Class", "HP": "Hit Points", "HD": "Hit Dice", "CR": "Challenge"}
SECTIONS = {"(action": "Actions", "(reaction": "Reactions"}

_RULE = SizedBlock("___", 6 + 10)
_SPACER = SizedBlock(":", 2 * GAP)
_MARGINS = 22 + 2 * GAP
_FIRST_LABELS = (bold("AC"), bold("Init"))
_OTHER_LABELS = (bold("Saves"), bold("Senses"))
_DOT = Span(" · ")


def frames(box: Box) -> Iterator[SizedBlock]:
    """A monster has a frame for each of its forms."""
    numbers = [index for index, part in enumerate(box.parts) if _opens(part, _FIRST_LABELS)]
    starts = [0, *(_title_before(box.parts, index) for index in numbers[1:]), len(box.parts)]
    if not numbers:
        yield from _note(box.title, box.parts)
        return
    for start, end in pairwise(starts):
        first = box.parts[start]
        if start and isinstance(first, Paragraph):
            yield from _monster(first.text, box.parts[start + 1 : end])
        else:
            yield from _monster(box.title, box.parts[start:end])


def _opens(part: Paragraph | Bullets | Grid, labels: Sequence[Span]) -> bool:
    return isinstance(part, Paragraph) and any(span in labels for span in part.text[:1])


def _title_before(parts: Parts, numbers: int) -> int:
    """Fifth edition has a line of size and type between a form's name and its numbers."""
    before = parts[numbers - 1]
    return numbers - (2 if isinstance(before, Paragraph) and len(before.text) == 1 else 1)


def _named(title: Text) -> tuple[str, str]:
    """A title's name, and what it then says of it."""
    end = next((n for n, span in enumerate(title, 1) if span.style == "bold"), len(title))
    return plain(title[:end]), plain(title[end:]).lstrip(",: ")


def _note(title: Text, parts: Parts) -> Iterator[SizedBlock]:
    name, about = _named(title)
    body = [*paragraphs(text(Span(about, "italic")), BOXED, WIDTH)] if about else []
    body += (block for part in parts for block in pieces(part, BOXED, WIDTH))
    for index, run in enumerate(list(in_runs(body, TALLEST)) or [[]]):
        words = f"{name} (continued)" if index else name
        head = SizedBlock(f"##### {escaped(words)}", height_of(words, BOX_TITLE, WIDTH))
        yield _framed("note", [head, *run])


def _monster(title: Text, parts: Parts) -> Iterator[SizedBlock]:
    name, about = _named(title)
    body = [*paragraphs(text(Span(about, "italic")), BOXED, WIDTH)] if about else []
    labels = (*_FIRST_LABELS, *_OTHER_LABELS)
    last = max(index for index, part in enumerate(parts) if _opens(part, labels))
    for part in parts[: last + 1]:
        if isinstance(part, Paragraph) and _opens(part, labels):
            body += (_RULE, _numbers(part.text))
        else:
            body += (*[_RULE] * isinstance(part, Grid), *pieces(part, BOXED, WIDTH))
    body += (_RULE._replace(height=_RULE.height + GAP), *_powers(parts[last + 1 :]))
    for index, run in enumerate(in_runs(body, TALLEST)):
        words = f"{name} (continued)" if index else name
        head = SizedBlock(f"## {escaped(words)}", height_of(words, MONSTER_NAME, WIDTH))
        yield _framed("monster,frame", [head, *run])


def _numbers(numbers: Text) -> SizedBlock:
    """A field to a line. The old-school games keep the single line that their books use."""
    if _DOT not in numbers:
        return stacked(paragraphs(numbers, BOXED, WIDTH), "\n\n")
    lines = []
    for is_dot, spans in groupby(numbers, _DOT.__eq__):
        if is_dot:
            continue
        field = tuple(spans)
        is_attack = field[0].style != "bold" or any(span.style == "attack" for span in field)
        label = "Attack" if is_attack else LABELS.get(field[0].words, field[0].words)
        value = field if is_attack else field[1:]
        height = height_of(f"{label} {plain(value)}", BOXED, WIDTH - INDENT)
        lines.append(SizedBlock(f"**{escaped(label)}** :: {line(value)}", height))
    return stacked(lines, "\n")


def _powers(parts: Parts) -> Iterator[SizedBlock]:
    """Traits, then each kind of action, then what else is said of the monster."""
    sections: dict[str, list[Text]] = {name: [] for name in ("", *SECTIONS.values())}
    rest: list[Paragraph | Bullets | Grid] = []
    for index, part in enumerate(parts):
        if isinstance(part, Bullets) and not any(isinstance(p, Bullets) for p in parts[:index]):
            if any(isinstance(p, Paragraph) and _has_name(p.text) for p in rest):
                rest.append(part)  # they are another face's
                continue
            for item in part.items:
                use = plain(item[1:]).lstrip()
                sections[next((SECTIONS[k] for k in SECTIONS if use.startswith(k)), "")] += [item]
        elif index == 0 and isinstance(part, Paragraph) and _is_attack(part.text):
            sections["Actions"].append(part.text)
        else:
            rest.append(part)
    for heading, items in sections.items():
        for index, item in enumerate(items):
            first, *others = paragraphs(item, BOXED, WIDTH, named=True)
            above = [_SPACER] if index else [SizedBlock(f"### {heading}", 34)] if heading else []
            yield from (stacked([*above, first], "\n"), *others)
    for index, part in enumerate(rest):
        yield from [_SPACER] * bool(index or any(sections.values()))
        yield from pieces(part, BOXED, WIDTH)


def _has_name(words: Text) -> bool:
    return any(span.style == "bold" for span in words)


def _is_attack(words: Text) -> bool:
    return words[0].style == "bold" and any(span.style == "attack" for span in words)


def _framed(style: str, blocks: Sequence[SizedBlock]) -> SizedBlock:
    inside = stacked(blocks, "\n\n", _MARGINS)
    return SizedBlock(f"{{{{{style}\n{inside.source}\n}}}}", inside.height)
