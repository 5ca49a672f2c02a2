"""Splits a face's rules text into lines, one for each ability."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from mtg_dungeon.model.card import Face
from mtg_dungeon.translate.normalise import normalise_text

GateKind = Literal["chapter", "level", "rank", "charge", "tickets", "label"]

# A comma ends an opening clause unless it is within a list, as in "an Elf, Orc, or Rat".
OPENING_END = r"(.+?), (?!(?:[\w-]+(?: [\w-]+)?, )*(?:or|and|and/or) )"
_MODE = re.compile(r"• ?|\+ (?=\{)|(?:\{P\})+ — |(?=\d+(?:[—–-]\d+|\+| or \w+)? [|—] )")
_CHAPTER = re.compile(r"((?:[IVX]+, )*[IVX]+)(?: ?— | (?=[A-Z]\w+ — ))")
_LEVEL = re.compile(r"LEVEL (\d+-\d+|\d+\+)$")
_RANK = re.compile(r"(?:\{[^}]+\})+: Level (\d+)$")
_CHARGE = re.compile(r"(?:STATION )?(\d+\+)(?: \| |$)")
_TICKETS = re.compile(r"((?:\{TK\})+) — ")
_BODY = re.compile(r"[\d*]+/[\d*]+$")
_LABEL = re.compile(r"((?:[^\s—{}:\"]+ ){1,8})— (?=\S)")
_LOYALTY = re.compile(r"\[([+-]?[\dX]+)\]:")
_CHOICE = re.compile(r"\bchooses?\b|\bfaces? a |^☐|^Spree|^Tiered", re.I)

# Labels that are rules, where all others only name the ability.
RULING_LABELS = frozenset(
    {"Boast", "Companion", "Exhaust", "Forecast", "Max speed", "Power-up", "Prize", "Reward"}
    | {"Solved", "To solve", "Visit", "∞"}
)


class Gate(NamedTuple):
    """A condition for having an ability at all, such as a Saga's chapter or a Class's rank."""

    kind: GateKind
    value: str


class RulesLine(NamedTuple):
    """One ability: `source` as printed, and `text` normalised, without its label or modes."""

    source: str
    text: str
    label: str | None = None  # the words before a dash that only name it, such as "Landfall"
    gate: Gate | None = None
    modes: tuple["RulesLine", ...] = ()


def split_lines(face: Face) -> list[RulesLine]:
    """Return a face's rules text as normalised lines, with modes under the line offering them."""
    lines: list[RulesLine] = []
    for line in _read_gated_lines(face):
        mode = _MODE.match(line.text)
        if mode and lines and (mode[0] or "roll" in lines[-1].source.lower()):
            head = lines[-1]
            option = _extract_labels(RulesLine(line.source, line.text[mode.end() :]))
            lines[-1] = head._replace(
                source=f"{head.source}\n{line.source}", modes=(*head.modes, option)
            )
        else:
            lines.append(_extract_labels(line))
    return lines


def _read_gated_lines(face: Face) -> Iterator[RulesLine]:
    """Yield each line of a face normalised, with any chapter, level or other gate over it."""
    gate: Gate | None = None
    heading = ""
    stations = "station" in face.oracle_text.lower()
    for source in face.oracle_text.split("\n"):
        if not source.strip():
            continue
        text = normalise_text(source, face)
        text = _LOYALTY.sub(r"\1:", text)
        if chapter := _CHAPTER.match(text):
            yield RulesLine(source, text[chapter.end() :], gate=Gate("chapter", chapter[1]))
            continue
        if tickets := _TICKETS.match(text):
            text = text[tickets.end() :]
            text = f"You have base power and toughness {text}." if _BODY.match(text) else text
            yield RulesLine(source, text, gate=Gate("tickets", str(tickets[1].count("{"))))
            continue
        if rank := _RANK.match(text):
            yield RulesLine(source, text)
            gate = Gate("rank", rank[1])
            continue
        if level := _LEVEL.match(text):
            gate, text = Gate("level", level[1]), ""
        elif stations and (charge := _CHARGE.match(text)):
            gate, text = Gate("charge", charge[1]), text[charge.end() :]
        if gate and not text:
            heading += f"{source}\n"
            continue
        if gate and _BODY.match(text):
            text = f"~ has base power and toughness {text}."
        yield RulesLine(heading + source, text, gate=gate)
        heading = ""
    if heading:
        yield RulesLine(heading.rstrip("\n"), "")


def strip_label(text: str) -> str:
    """Return an ability's text without any label before it, such as "Landfall — "."""
    return _extract_labels(RulesLine(text, text)).text


def _extract_labels(line: RulesLine) -> RulesLine:
    """Return a line with its labels moved from its text to `label`, or to `gate` if rules."""
    found = _LABEL.match(line.text)
    if not found or _CHOICE.search(found[1]) or _MODE.match(line.text):
        return line
    label, text = found[1].strip(), line.text[found.end() :]
    if label in RULING_LABELS:
        return _extract_labels(line._replace(text=text, gate=Gate("label", label)))
    return _extract_labels(line._replace(text=text, label=line.label or label))
