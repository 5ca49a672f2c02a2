"""The labelled fields of a stat line, and the values that several games write alike."""

from collections.abc import Sequence

from mtg_dungeon.book.page import Span, Text, bold, join_texts, text
from mtg_dungeon.games.nature import Speed, nature_of
from mtg_dungeon.model.entry import Entry

Field = tuple[str, object]  # a label, and a `Text` or anything that prints


def describe_speed(speed: Speed) -> str:
    """Return a monster's speeds in feet: `30 ft, fly 60 ft`."""
    return ", ".join((f"{speed.walk} ft", *(f"{way} {feet} ft" for way, feet in speed.other_ways)))


def describe_unusual_speed(block: Entry) -> str:
    """Return a monster's speeds in feet, or "" if it simply walks."""
    speed = nature_of(block).speed
    return describe_speed(speed) if speed.other_ways or not speed.walk else ""


def join_fields(between: str, *fields: Field) -> Text:
    """Join fields, each as any label in bold and its value. One whose value is "" is left out."""
    values = ((label, v if isinstance(v, tuple) else str(v)) for label, v in fields if v != "")
    texts = (text(bold(label), " ", value) if label else text(value) for label, value in values)
    return join_texts(texts, between)


def join_totals(totals: Sequence[int], between: str = ", ") -> str:
    """Join totals of hit points into one string."""
    return between.join(map(str, totals))


def as_attack_span(bonus: int | None) -> Span:
    """Return a bonus to hit as a span that a web page can roll."""
    return Span(f"{bonus or 0:+}", "attack")
