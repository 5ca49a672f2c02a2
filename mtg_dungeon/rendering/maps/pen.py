"""What every drawing shares: its units, its unsteady hand and its reusable stamps."""

from typing import NamedTuple

from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.map import Direction, Square

SQUARE = 70  # a virtual tabletop's pixels, and fine enough for whole-number coordinates
HALF = SQUARE // 2

# Symbols are drawn facing north.
TURNS: dict[Direction, int] = {"north": 0, "east": 90, "south": 180, "west": 270}

INK = 'fill="#fff" stroke="#000" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"'


class Drawing(NamedTuple):
    """A whole SVG fragment from (0, 0), and a legend's rows for it as (words, symbol)."""

    width: int
    height: int
    body: str
    legend: tuple[tuple[str, str], ...] = ()


class Wobble:
    """Chance that depends only on the place, so that a secret leaves no ripple in the rest."""

    def __init__(self, seed: str) -> None:
        stream = Stream(seed, "ink")
        self._rolls = [stream.die(1024) - 1 for _ in range(1024)]

    def roll(self, x: int, y: int, purpose: int = 0) -> int:
        """From 0 to 1023."""
        rolls = self._rolls
        return rolls[(rolls[(x + purpose * 131) & 1023] + y * 7 + purpose) & 1023]


class Stamps:
    """Marks that are defined once and used often. Only those used reach the file.

    A name always means the same mark, so two maps can share an HTML page.
    """

    def __init__(self) -> None:
        self._marks: dict[str, str] = {}

    def put(self, name: str, mark: str, x: int, y: int, turn: int = 0) -> str:
        self._marks[name] = mark
        if turn:
            return f'<use href="#{name}" transform="translate({x} {y})rotate({turn})"/>'
        return f'<use href="#{name}" x="{x}" y="{y}"/>'

    def defs(self) -> str:
        marks = (f'<g id="{name}">{mark}</g>' for name, mark in self._marks.items())
        return f"<defs>{''.join(marks)}</defs>"


def centre(square: Square) -> tuple[int, int]:
    return square[0] * SQUARE + HALF, square[1] * SQUARE + HALF


def placed(mark: str, x: float, y: float, *, turn: int = 0, scale: float = 1) -> str:
    turning = f"rotate({turn})" if turn else ""
    scaling = f"scale({scale:.4f})" if scale != 1 else ""
    return f'<g transform="translate({x:.0f} {y:.0f}){turning}{scaling}">{mark}</g>'


def line(path: str, width: float = 2, colour: str = "#000") -> str:
    stroke = "" if colour == "#000" else f' stroke="{colour}"'
    return f'<path fill="none"{stroke} stroke-width="{width}" d="{path}"/>'


def shape(path: str, fill: str = "#fff", width: float = 3) -> str:
    return f'<path fill="{fill}" stroke-width="{width}" d="{path}"/>'


def disc(x: int, y: int, radius: int, fill: str = "#fff", width: float = 3) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" stroke-width="{width}"/>'


def shaded(path: str, width: float = 3) -> str:
    """A thing that stands on the floor. Its shadow is all round, so that it can be turned."""
    return line(path, 11, "#d4d4d4") + shape(path, width=width)


def box(x: int, y: int, rounding: int = 0) -> str:
    """The path of a box that reaches `x` and `y` each way from the origin."""
    if not rounding:
        return f"M{-x} {-y}H{x}V{y}H{-x}Z"
    a, b = x - rounding, y - rounding
    return (
        f"M{-a} {-y}H{a}Q{x} {-y} {x} {-b}V{b}Q{x} {y} {a} {y}"
        f"H{-a}Q{-x} {y} {-x} {b}V{-b}Q{-x} {-y} {-a} {-y}Z"
    )


def ring(radius: int, x: int = 0, y: int = 0) -> str:
    """The path of a circle."""
    arc = f"a{radius} {radius} 0 1 0"
    return f"M{x - radius} {y}{arc} {2 * radius} 0{arc} {-2 * radius} 0Z"
