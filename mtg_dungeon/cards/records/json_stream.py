"""JSON values read one at a time, so that a bulk file never sits in memory whole."""

import json
import re
from collections.abc import Iterable, Iterator

from mtg_dungeon.errors import CardFileError

_LARGEST_VALUE = 1 << 27  # characters
_BETWEEN_VALUES = re.compile(r"[\s,\ufeff]*")
_DECODER = json.JSONDecoder()


def stream_json_values(pieces: Iterable[str]) -> Iterator[tuple[int, object]]:
    """Yield each value of JSON Lines, or item of a top-level array, after its line number.

    `pieces` is the text, cut anywhere. Raises `CardFileError` where the text is not JSON.
    """
    buffer = _JsonBuffer(pieces)
    in_array = False
    while start := buffer.peek():
        if start == ("]" if in_array else "["):
            in_array = not in_array
            buffer.advance(buffer.position + 1)
        else:
            yield buffer.line, buffer.read_value()
    if in_array:
        raise CardFileError(f"line {buffer.line}: the file ends before its closing bracket")


class _JsonBuffer:
    """A window on a stream of JSON text, with a position in it and that position's line number."""

    def __init__(self, pieces: Iterable[str]) -> None:
        self.pieces = iter(pieces)
        self.text = ""
        self.position = 0
        self.line = 1

    def advance(self, position: int) -> None:
        """Move forward to a position in the window, counting the lines passed."""
        self.line += self.text.count("\n", self.position, position)
        self.position = position

    def fill(self) -> bool:
        """Read more text into the window, dropping what is used, and return whether any came."""
        rest = self.text[self.position :]
        if len(rest) > _LARGEST_VALUE:
            raise CardFileError(f"line {self.line}: one JSON value is too large, at over 130 MB")
        # The window doubles, so that a long value is parsed only a few times.
        more, size = [], 0
        for piece in self.pieces:
            more.append(piece)
            size += len(piece)
            if size > min(len(rest), _LARGEST_VALUE - len(rest)):
                break
        if size:
            self.text, self.position = "".join([rest, *more]), 0
        return bool(size)

    def peek(self) -> str:
        """Skip spaces and commas, and return the next character, or "" at the end."""
        while True:
            if gap := _BETWEEN_VALUES.match(self.text, self.position):
                self.advance(gap.end())
            if self.position < len(self.text) or not self.fill():
                return self.text[self.position : self.position + 1]

    def read_value(self) -> object:
        """Parse and return the JSON value at the position, reading more text until it is whole."""
        while True:
            try:
                value, end = _DECODER.raw_decode(self.text, self.position)
            except json.JSONDecodeError as error:
                # No token spans lines, so only a fault on the last line may be a chunk's cut.
                if self.text.find("\n", error.pos) < 0 and self.fill():
                    continue
                line = self.line + self.text.count("\n", self.position, error.pos)
                raise CardFileError(f"line {line}: not valid JSON ({error.msg})") from error
            except (RecursionError, ValueError) as error:
                raise CardFileError(f"line {self.line}: too deep or too long to read") from error
            self.advance(end)
            return value
