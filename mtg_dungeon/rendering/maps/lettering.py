"""Words as pen strokes. Lower case is lettered in small capitals."""

import re
import unicodedata
from functools import cache
from typing import Literal

from mtg_dungeon.rendering.maps.glyphs import CAP_HEIGHT, FOLDS, GLYPHS

Anchor = Literal["start", "middle"]
_Stroke = tuple[str, tuple[tuple[int, int], ...]]

# Glyphs are magnified to whole numbers, and more down than across. Scaling them back flattens
# the round pen to a broad nib, so that stems come out thick and bars thin.
_CAPITAL = (5, 9)
_SMALL = (4, 7)
_GAP = 33
_SERIF = 2
_NIB = 15
_FOLDS = str.maketrans(FOLDS)


def folded(text: str) -> str | None:
    """The text in the characters that we can letter, or None if that would lose a letter."""
    plain = unicodedata.normalize("NFKD", text).translate(_FOLDS)
    if any(sign.isalnum() and not sign.isascii() for sign in plain):
        return None
    kept = "".join(sign for sign in plain if sign.upper() in GLYPHS or sign.isspace())
    return " ".join(kept.split())


def text_width(text: str, size: float) -> float:
    """How wide the text is with capitals `size` high."""
    return _span(text) * size / (CAP_HEIGHT * _CAPITAL[0])


def lettered(
    text: str,
    x: float,
    y: float,
    size: float,
    *,
    anchor: Anchor = "middle",
    weight: int = _NIB,
    colour: str = "#000",
) -> str:
    """A path that spells the text on the baseline `y`, less any character that has no glyph."""
    strokes, pen = [], 0
    for sign in text:
        advance, path = _glyph(sign)
        if path:
            strokes.append(f"M{pen} 0{path}")
        pen += advance
    if anchor == "middle":
        x -= text_width(text, size) / 2
    across, down = (size / (CAP_HEIGHT * times) for times in _CAPITAL)
    return (
        f'<path transform="matrix({across:.4f} 0 0 {down:.4f} {x:.0f} {y:.0f})" fill="none"'
        f' stroke="{colour}" stroke-width="{weight}" d="{"".join(strokes)}"/>'
    )


def _span(text: str) -> int:
    return max(0, sum(_glyph(sign)[0] for sign in text) - _GAP)


@cache
def _glyph(sign: str) -> tuple[int, str]:
    """Its advance, and its path relative to the pen."""
    if sign.upper() not in GLYPHS:
        return 0, ""
    width, outline = GLYPHS[sign.upper()]
    across, down = _SMALL if sign.islower() else _CAPITAL
    strokes = _read(outline)
    if sign.isalpha():
        strokes += _serifs(strokes)
    path, (left, top) = [], (0, CAP_HEIGHT)
    for command, points in strokes:
        steps = (f"{(x - left) * across} {(y - top) * down}" for x, y in points)
        path.append(command.lower() + " ".join(steps))
        left, top = points[-1]
    return width * across + _GAP, "".join(path).replace(" -", "-")


def _read(outline: str) -> list[_Stroke]:
    strokes = []
    for command, rest in re.findall(r"([MLQC])([^MLQC]+)", outline):
        numbers = list(map(int, rest.split()))
        strokes.append((command, tuple(zip(numbers[::2], numbers[1::2], strict=True))))
    return strokes


def _serifs(strokes: list[_Stroke]) -> list[_Stroke]:
    """A tick wherever a straight stem starts or stops on the top line or the baseline."""
    ends = []
    for index, (command, points) in enumerate(strokes):
        if command == "L" and (before := strokes[index - 1])[1][-1][1] != points[0][1]:
            if before[0] == "M":
                ends.append(before[1][-1])
            if index + 1 == len(strokes) or strokes[index + 1][0] == "M":
                ends.append(points[0])
    return [
        (command, ((x + reach, y),))
        for x, y in ends
        if y in (0, CAP_HEIGHT)
        for command, reach in (("M", -_SERIF), ("L", _SERIF))
    ]
