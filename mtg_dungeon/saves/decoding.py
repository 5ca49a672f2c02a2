"""Turning a save's or a game's bytes into JSON, and saying where a hand has broken it."""

import json

from mtg_dungeon.inputs import decode_text


class BrokenJsonError(ValueError):
    """The bytes are not JSON. The message is a phrase that says why, and where if it can."""


def decode_json(data: bytes) -> object:
    """Return the JSON in bytes of any encoding that an editor writes.

    Raises `BrokenJsonError` if there is none.
    """
    try:
        # Not strict, so that a tab or a line break may be typed inside a text.
        return json.loads(decode_text(data), strict=False)
    except json.JSONDecodeError as error:
        raise BrokenJsonError(_describe_syntax_error(error)) from error
    except (ValueError, RecursionError) as error:
        raise BrokenJsonError("it is not JSON") from error


def _describe_syntax_error(error: json.JSONDecodeError) -> str:
    """Return a phrase that says what is wrong with some JSON, and on which line."""
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :].strip()
    # The parser stops at what follows a fault, which is often on the next line.
    line_before = before.count("\n") + 1
    place = f"line {error.lineno}, column {error.colno}"
    if not after or error.msg.startswith("Unterminated"):
        return f"it is not whole JSON: it is cut short at line {error.lineno}"
    if error.msg.startswith("Expecting ','"):
        if line_before < error.lineno:
            return (
                f"a comma is missing at the end of line {line_before}, before line {error.lineno}"
            )
        return f"a comma is missing, or a quotation mark is out of place, at {place}"
    if "trailing comma" in error.msg:
        return f"there is a comma too many on line {error.lineno}"
    if before.endswith(",") and after.startswith(("]", "}")):
        return f"there is a comma too many on line {line_before}"
    return f"it is not JSON at {place}: {error.msg}"
