"""Where words go: results to standard output or a file, and all else to standard error."""

import os
import shutil
import sys
from pathlib import Path

from mtg_dungeon.api import Deck, render
from mtg_dungeon.english import listed
from mtg_dungeon.errors import OptionError
from mtg_dungeon.files import check_writable, write_whole
from mtg_dungeon.rendering.decks import describe
from mtg_dungeon.rendering.formats import EXTENSIONS, FORMATS, Printable, check_format
from mtg_dungeon.rendering.page import printable

WIDEST = 100
NARROWEST = 40


class Destination:
    """A format and a place, both checked before the work begins."""

    def __init__(self, format: str | None, path: Path | None, force: bool) -> None:
        self._path = None if path == Path("-") else path
        self._force = force
        suffix = self._path.suffix.lower() if self._path else ""
        if format is None and suffix not in EXTENSIONS:
            raise OptionError(
                f"No format has the extension {suffix}. End -o in .txt, .md or .json, or add"
                f" --format {listed(FORMATS, 'or')}."
            )
        self._format = check_format(format.lower() if format is not None else EXTENSIONS[suffix])
        if self._path:
            check_writable(self._path, force=force)

    def send(self, value: Printable, remark: str = "") -> None:
        if self._path:
            write_whole(self._path, render(value, format=self._format), force=self._force)
            say(f"Wrote {self._path}{remark}.")
            return
        width = max(min(shutil.get_terminal_size((WIDEST, 0)).columns, WIDEST), NARROWEST)
        color = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
        color = color and os.environ.get("TERM") != "dumb"
        sys.stdout.write(render(value, format=self._format, width=width, color=color))
        sys.stdout.flush()


def say(message: str) -> None:
    print("\n".join(map(printable, message.split("\n"))), file=sys.stderr)


def warn_of_problems(deck: Deck) -> Deck:
    for problem in deck.problems:
        say(f"Warning: {describe(problem)}")
    return deck
