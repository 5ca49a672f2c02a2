"""The prompt, for a keyboard or a pipe."""

import io
import sys
from contextlib import suppress

from mtg_dungeon.play.session import PlaySession
from mtg_dungeon.printable import printable

PROMPT = "> "


def run_prompt(session: PlaySession, *, resumed: bool) -> None:
    """Read lines and print the session's answers, until `quit` or the end of the input.

    Raises `OutputError` if the game cannot be saved at the start. Ctrl-C is left to the caller.
    """
    is_typed = bool(sys.stdin) and sys.stdin.isatty()
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    if is_typed:
        # Importing it gives `input` line editing. Windows lacks it, and has editing of its own.
        with suppress(ImportError):
            import readline  # noqa: F401
    answer: str | None = session.begin(resumed=resumed)
    while answer is not None:
        print(answer, flush=True)
        line = _read_line(is_typed)
        answer = None if line is None else session.answer(line)


def _read_line(is_typed: bool) -> str | None:
    """Prompt for a line and return it, or None at the end of the input. A piped line is echoed."""
    if is_typed:
        try:
            return input(PROMPT)
        except EOFError:
            print()
            return None
    line = sys.stdin.readline() if sys.stdin else ""
    if not line:
        return None
    print(PROMPT + printable(line.strip()))  # so that a transcript shows what was asked
    return line
