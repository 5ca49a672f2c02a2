"""Where words go: results to standard output or a file, and all else to standard error."""

import os
import shutil
import sys
from functools import partial
from pathlib import Path
from typing import Any

from mtg_dungeon.api import Deck, render
from mtg_dungeon.api.formats import BINARY, EXPORTS, EXTENSIONS, Printable, Printing, check
from mtg_dungeon.book.deck_problems import describe_problem
from mtg_dungeon.cli.messages import say
from mtg_dungeon.english import counted, listed
from mtg_dungeon.errors import OptionError
from mtg_dungeon.files import check_writable, write_whole

WIDEST = 100
NARROWEST = 40


def width_and_color() -> tuple[int, bool]:
    """How standard output should be written to, as it is now."""
    width = max(min(shutil.get_terminal_size((WIDEST, 0)).columns, WIDEST), NARROWEST)
    color = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    return width, color and os.environ.get("TERM") != "dumb"


class Destination:
    """A format and a place, both checked before the work begins. `choices` are `render`'s."""

    def __init__(
        self,
        format: str | None,
        path: Path | None,
        force: bool,
        *,
        of_dungeon: bool = False,
        of_blocks: bool = False,
        **choices: Any,
    ) -> None:
        self._path = None if path == Path("-") else path
        self._force = force
        suffix = self._path.suffix.lower() if self._path else ""
        if format is None and suffix not in EXTENSIONS:
            raise OptionError(
                f"No format has the extension {suffix}. End -o in"
                f" {listed(filter(None, EXTENSIONS), 'or')}, or add --format."
            )
        format = EXTENSIONS[suffix] if format is None else format.lower()
        known = {name: value for name, value in choices.items() if name in Printing._fields}
        check(Printing(format, **known), of_dungeon=of_dungeon, of_blocks=of_blocks)
        self._render = partial(render, format=format, notify=say, **choices)
        self._format, self._is_folder = format, False
        if format in EXPORTS and not EXPORTS[format].file:
            from mtg_dungeon.cli.folders import is_for_folder

            self._is_folder = is_for_folder(format, self._path, of_blocks=of_blocks)
        if self._is_folder:
            return
        if self._path:
            check_writable(self._path, force=force)
        elif format in BINARY and sys.stdout.isatty():
            raise OptionError(
                f"A {format.upper()} cannot be shown here. Use -o dungeon.{format} to save it."
            )

    @property
    def is_save(self) -> bool:
        return bool(self._path) and self._format == "json"

    def send(self, value: Printable, remark: str = "") -> None:
        if self._path and self._is_folder:
            from mtg_dungeon.cli.folders import write_folder

            files = self._render(value)
            assert isinstance(files, dict)
            write_folder(self._path, files, force=self._force)
            say(f"Wrote {counted(len(files), 'file')} in {self._path}{remark}.")
            return
        if self._path:
            write_whole(self._path, self._one_file(value), force=self._force)
            say(f"Wrote {self._path}{remark}.")
            return
        width, color = width_and_color()
        result = self._one_file(value, width=width, color=color)
        if isinstance(result, bytes):
            sys.stdout.buffer.write(result)
        else:
            sys.stdout.write(result)
        sys.stdout.flush()

    def _one_file(self, value: Printable, **choices: Any) -> str | bytes:
        result: str | bytes | dict[str, str | bytes] = self._render(value, **choices)
        if not isinstance(result, dict):
            return result
        from mtg_dungeon.cli.folders import only_file

        return only_file(self._format, result)


def warn_of_problems(deck: Deck) -> Deck:
    for problem in deck.problems:
        say(f"Warning: {describe_problem(problem)}")
    return deck
