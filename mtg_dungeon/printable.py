"""Keeping characters that a terminal would obey out of text."""

import re

# Control characters and lone surrogates, less the tab and the newline, as a regex class's inside.
CONTROLS = "\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff"
_BREAKS_A_LINE = re.compile(f"[{CONTROLS}\t\n\u2028-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """Return one line of text, with a space for each control or direction-changing character."""
    return text if text.isprintable() else _BREAKS_A_LINE.sub(" ", text)
