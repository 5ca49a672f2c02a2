"""Words as pen strokes. Lower case is lettered in small capitals."""

import re
import unicodedata
from functools import cache
from typing import Literal

from mtg_dungeon.rendering.maps.glyphs import CAP_HEIGHT, FOLDS, GLYPHS

TextAnchor = Literal["start", "middle"]
_Stroke = tuple[str, tuple[tuple[int, int], ...]]

# Glyphs are magnified to whole numbers, and more down than across. Scaling them back flattens
# the round pen to a broad nib, so that stems come out thick and bars thin.
_CAPITAL = (5, 9)
_SMALL = (4, 7)
_GAP = 33
_SERIF = 2
_NIB = 15
_FOLDS = str.maketrans(FOLDS)


def fold_to_glyphs(text: str) -> str | None:
    """Return the text in the characters that we can letter, or None if it would lose a letter."""
    plain = unicodedata.normalize("NFKD", text).translate(_FOLDS)
    if any(character.isalnum() and not character.isascii() for character in plain):
        return None
    kept = "".join(
        character for character in plain if character.upper() in GLYPHS or character.isspace()
    )
    return " ".join(kept.split())


def measure_text(text: str, size: float) -> float:
    """Return how wide the text is with capitals `size` high."""
    return _measure_unscaled(text) * size / (CAP_HEIGHT * _CAPITAL[0])


def draw_text(
    text: str,
    x: float,
    y: float,
    size: float,
    *,
    anchor: TextAnchor = "middle",
    weight: int = _NIB,
    colour: str = "#000",
) -> str:
    """Return a mark that spells the text on the baseline `y`, less any character with no glyph."""
    strokes, offset = [], 0
    for character in text:
        advance, path = _trace_glyph(character)
        if path:
            strokes.append(f"M{offset} 0{path}")
        offset += advance
    if anchor == "middle":
        x -= measure_text(text, size) / 2
    across, down = (size / (CAP_HEIGHT * times) for times in _CAPITAL)
    return (
        f'<path transform="matrix({across:.4f} 0 0 {down:.4f} {x:.0f} {y:.0f})" fill="none"'
        f' stroke="{colour}" stroke-width="{weight}" d="{"".join(strokes)}"/>'
    )


def _measure_unscaled(text: str) -> int:
    """Return the text's width in the units of the magnified glyphs."""
    return max(0, sum(_trace_glyph(character)[0] for character in text) - _GAP)


@cache
def _trace_glyph(character: str) -> tuple[int, str]:
    """Return how far a character advances the line, and its path from where it starts."""
    if character.upper() not in GLYPHS:
        return 0, ""
    width, outline = GLYPHS[character.upper()]
    across, down = _SMALL if character.islower() else _CAPITAL
    strokes = _parse_strokes(outline)
    if character.isalpha():
        strokes += _build_serifs(strokes)
    path, (left, top) = [], (0, CAP_HEIGHT)
    for command, points in strokes:
        steps = (f"{(x - left) * across} {(y - top) * down}" for x, y in points)
        path.append(command.lower() + " ".join(steps))
        left, top = points[-1]
    return width * across + _GAP, "".join(path).replace(" -", "-")


def _parse_strokes(outline: str) -> list[_Stroke]:
    """Parse a glyph's outline into its commands, each with its points."""
    strokes = []
    for command, rest in re.findall(r"([MLQC])([^MLQC]+)", outline):
        numbers = list(map(int, rest.split()))
        strokes.append((command, tuple(zip(numbers[::2], numbers[1::2], strict=True))))
    return strokes


def _build_serifs(strokes: list[_Stroke]) -> list[_Stroke]:
    """Return a tick for each end of a straight stem that lies on the top line or the baseline."""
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
