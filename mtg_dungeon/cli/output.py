"""Where results go: to standard output, a file or a folder."""

import codecs
import os
import shutil
import sys
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any

from mtg_dungeon.api.formats import (
    BINARY,
    EXPORTS,
    EXTENSIONS,
    Printable,
    PrintOptions,
    check_print_options,
)
from mtg_dungeon.api.pages import render_with_options
from mtg_dungeon.cli.folders import is_for_folder, pick_only_file, write_folder
from mtg_dungeon.cli.messages import say
from mtg_dungeon.cli.options import OutputFlags
from mtg_dungeon.english import counted, listed
from mtg_dungeon.errors import OptionError
from mtg_dungeon.files import check_writable, write_whole
from mtg_dungeon.rendering.screen import Screen

WIDEST = 100
NARROWEST = 40


def measure_terminal() -> Screen:
    """Return how to lay text out for standard output as it is now."""
    width = max(min(shutil.get_terminal_size((WIDEST, 0)).columns, WIDEST), NARROWEST)
    color = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    is_ascii = not codecs.lookup(sys.stdout.encoding or "utf-8").name.startswith("utf")
    return Screen(width, color and os.environ.get("TERM") != "dumb", is_ascii)


class Destination:
    """Where a result goes and in what format, both checked before the work begins."""

    def __init__(
        self,
        flags: OutputFlags,
        *,
        of_dungeon: bool = False,
        of_blocks: bool = False,
        **choices: Any,
    ) -> None:
        """`choices` are further options for `render`. Raises `OptionError` or `OutputError`."""
        choices |= asdict(flags)
        format, path, force = choices.pop("format"), choices.pop("output"), choices.pop("force")
        self._path: Path | None = None if path == Path("-") else path
        self._force = force
        suffix = self._path.suffix.lower() if self._path else ""
        if format is None and suffix not in EXTENSIONS:
            raise OptionError(
                f"No format has the extension {suffix}. End -o in"
                f" {listed(filter(None, EXTENSIONS), 'or')}, or add --format."
            )
        format = EXTENSIONS[suffix] if format is None else format.lower()
        known = {name: choices.pop(name) for name in PrintOptions._fields if name in choices}
        self._options = PrintOptions(format, **known)
        check_print_options(self._options, of_dungeon=of_dungeon, of_blocks=of_blocks)
        self._render = partial(render_with_options, notify=say, **choices)
        self._format, self._is_folder = format, False
        if format in EXPORTS and not EXPORTS[format].file:
            self._is_folder = is_for_folder(format, self._path, of_blocks=of_blocks)
        if self._is_folder:
            return
        if self._path:
            check_writable(self._path, force=force)
        elif format in BINARY and sys.stdout.isatty():
            kind = "png" if format == "png" else "pdf"
            raise OptionError(
                f"A {kind.upper()} cannot be shown here. Use -o dungeon.{kind} to save it."
            )

    @property
    def is_save(self) -> bool:
        """Whether the result is written to a file as a save."""
        return bool(self._path) and self._format == "json"

    def send(self, value: Printable, remark: str = "") -> None:
        """Print a value to its place. `remark` ends the message that names the file written."""
        if self._path and self._is_folder:
            files = self._render(value=value, options=self._options)
            assert isinstance(files, dict)
            write_folder(self._path, files, force=self._force)
            say(f"Wrote {counted(len(files), 'file')} in {self._path}{remark}.")
            return
        if self._path:
            write_whole(self._path, self._render_one_file(value), force=self._force)
            say(f"Wrote {self._path}{remark}.")
            return
        result = self._render_one_file(value, **measure_terminal()._asdict())
        if isinstance(result, bytes):
            sys.stdout.buffer.write(result)
        else:
            sys.stdout.write(result)
        sys.stdout.flush()

    def _render_one_file(self, value: Printable, **choices: Any) -> str | bytes:
        """Return the value as one file's content, which for an export is its only such file."""
        result = self._render(value=value, options=self._options._replace(**choices))
        if not isinstance(result, dict):
            return result
        return pick_only_file(self._format, result)
