"""What every drawing shares: its units, its SVG shapes, and the wobble that looks drawn by hand.

A mark is a string of SVG elements, and a path is the `d` attribute of one.
"""

from functools import lru_cache
from typing import NamedTuple

from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.map import Direction, Square

SQUARE = 70  # a virtual tabletop's pixels, and fine enough for whole-number coordinates
HALF = SQUARE // 2

# The degrees to turn a symbol, since each is drawn facing north.
TURNS: dict[Direction, int] = {"north": 0, "east": 90, "south": 180, "west": 270}

INK = 'fill="#fff" stroke="#000" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"'


class Drawing(NamedTuple):
    """A map with no frame around it, and the rows of its legend."""

    width: int
    height: int
    body: str  # SVG elements, drawn from (0, 0)
    legend: tuple[tuple[str, str], ...] = ()  # each row's words, and its symbol


class Wobble:
    """Random numbers that depend only on the place, so that a secret changes nothing around it."""

    def __init__(self, seed: str) -> None:
        self._rolls = _roll_wobbles(seed)

    def roll(self, x: int, y: int, purpose: int = 0) -> int:
        """Return a number from 0 to 1023, always the same for one place and purpose."""
        rolls = self._rolls
        return rolls[(rolls[(x + purpose * 131) & 1023] + y * 7 + purpose) & 1023]


@lru_cache(maxsize=8)  # a map is drawn for the game master and for the players
def _roll_wobbles(seed: str) -> tuple[int, ...]:
    """Return the 1,024 numbers from which a seed's wobble is made."""
    stream = Stream(seed, "ink")
    return tuple(stream.die(1024) - 1 for _ in range(1024))


class Stamps:
    """The marks that a drawing defines once and uses often. Only those used reach the file.

    A name always means the same mark. `id_prefix` keeps ids apart when maps share a web page.
    """

    def __init__(self, id_prefix: str = "") -> None:
        self.id_prefix = id_prefix
        self._marks: dict[str, str] = {}

    def stamp(self, name: str, mark: str, x: int, y: int, turn: int = 0) -> str:
        """Keep a mark under its name, and return an element that uses it at (x, y)."""
        name = self.id_prefix + name
        self._marks[name] = mark
        if turn:
            return f'<use href="#{name}" transform="translate({x} {y})rotate({turn})"/>'
        return f'<use href="#{name}" x="{x}" y="{y}"/>'

    def write_defs(self) -> str:
        """Return the `defs` element that defines every mark stamped so far."""
        marks = (f'<g id="{name}">{mark}</g>' for name, mark in self._marks.items())
        return f"<defs>{''.join(marks)}</defs>"


def centre_of(square: Square) -> tuple[int, int]:
    """Return the middle of a square, in the drawing's units."""
    return square[0] * SQUARE + HALF, square[1] * SQUARE + HALF


def place_mark(mark: str, x: float, y: float, *, turn: int = 0, scale: float = 1) -> str:
    """Return a mark moved to (x, y), turned by `turn` degrees and scaled."""
    turning = f"rotate({turn})" if turn else ""
    scaling = f"scale({scale:.4f})" if scale != 1 else ""
    return f'<g transform="translate({x:.0f} {y:.0f}){turning}{scaling}">{mark}</g>'


def draw_line(path: str, width: float = 2, colour: str = "#000") -> str:
    """Return a mark that strokes a path without filling it."""
    stroke = "" if colour == "#000" else f' stroke="{colour}"'
    return f'<path fill="none"{stroke} stroke-width="{width}" d="{path}"/>'


def draw_shape(path: str, fill: str = "#fff", width: float = 3) -> str:
    """Return a mark that fills a path and outlines it."""
    return f'<path fill="{fill}" stroke-width="{width}" d="{path}"/>'


def draw_disc(x: int, y: int, radius: int, fill: str = "#fff", width: float = 3) -> str:
    """Return a mark that is a filled and outlined circle."""
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" stroke-width="{width}"/>'


def draw_shadowed(path: str, width: float = 3) -> str:
    """Return a mark that fills a path, with a shadow all round so that it can be turned."""
    return draw_line(path, 11, "#d4d4d4") + draw_shape(path, width=width)


def trace_box(x: int, y: int, rounding: int = 0) -> str:
    """Return the path of a box that reaches `x` and `y` each way from the origin."""
    if not rounding:
        return f"M{-x} {-y}H{x}V{y}H{-x}Z"
    a, b = x - rounding, y - rounding
    return (
        f"M{-a} {-y}H{a}Q{x} {-y} {x} {-b}V{b}Q{x} {y} {a} {y}"
        f"H{-a}Q{-x} {y} {-x} {b}V{-b}Q{-x} {-y} {-a} {-y}Z"
    )


def trace_circle(radius: int, x: int = 0, y: int = 0) -> str:
    """Return the path of a circle."""
    arc = f"a{radius} {radius} 0 1 0"
    return f"M{x - radius} {y}{arc} {2 * radius} 0{arc} {-2 * radius} 0Z"
