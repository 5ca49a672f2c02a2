"""A sitting: read a line, make the move, save, and show what came of it."""

import re
import shlex
import sys
from collections import deque
from collections.abc import Callable, Iterable
from itertools import groupby
from typing import Literal

from mtg_dungeon.book.page import Heading, Paragraph, Part, paragraph
from mtg_dungeon.errors import OutputError
from mtg_dungeon.play.chart import draw_known_map
from mtg_dungeon.play.commands import make_move, parse_line
from mtg_dungeon.play.event_text import (
    MapView,
    ScreenPart,
    describe_events,
    describe_opening,
    describe_refusal,
)
from mtg_dungeon.play.game import Game, RefusalError
from mtg_dungeon.play.state import GameState
from mtg_dungeon.play.store import GameFile
from mtg_dungeon.printable import printable
from mtg_dungeon.rendering.screen import Screen, as_ascii_drawing
from mtg_dungeon.rendering.terminal import as_terminal_text

MOST_UNDOS = 100


class PlaySession:
    """One sitting at a game, which answers typed lines, saves each move and can take moves back.

    `measure_screen` returns how to lay text out for the screen as it is now.
    """

    def __init__(self, game: Game, file: GameFile, measure_screen: Callable[[], Screen]) -> None:
        self.game = game
        self._file = file
        self._measure_screen = measure_screen
        self._past_states: deque[GameState] = deque(maxlen=MOST_UNDOS)
        self._is_saved = False

    @property
    def how_to_resume(self) -> str:
        """The parting message: the command that resumes this game, or that it is not saved."""
        if not self._is_saved:
            return f"The last moves could not be saved in {self._file.path}."
        path = str(self._file.path)
        path = f"./{path}" if path.startswith("-") else path
        return f"The game is saved. To resume it: mtg-dungeon play {quote_for_shell(path)}"

    def begin(self, *, resumed: bool) -> str:
        """Save the game and return its opening page, or raise `OutputError`."""
        self._file.save(self.game.state)
        self._is_saved = True
        return self._render(describe_opening(self.game, resumed=resumed))

    def answer(self, line: str) -> str | None:
        """Make and save a typed line's move, and return what to print, or None for `quit`."""
        before = self.game.state
        try:
            command, words = parse_line(line)
            if command.name == "quit":
                return None
            is_undo = command.name == "undo"
            after = self._undo() if is_undo else make_move(self.game, command, words)
        except RefusalError as error:
            return self._render([describe_refusal(error.event)])
        self.game = after
        page = list(describe_events(after, after.events))
        has_changed = after.state != before
        if has_changed and not is_undo:
            self._past_states.append(before)
        if has_changed or not self._is_saved:
            page += self._save()
        return self._render(page)

    def _undo(self) -> Game:
        """Forget the last move, and return the game as it was before it."""
        if not self._past_states:
            raise RefusalError("nothing to undo")
        game = Game(self.game.adventure, self._past_states.pop())
        game.report("scene", in_full=False)
        return game

    def _save(self) -> list[Part]:
        """Save the game, and return a paragraph if that failed or the file has a new name.

        A full disk does not end the game: the next move tries again.
        """
        self._is_saved = False
        try:
            has_moved = self._file.save(self.game.state)
        except OutputError as error:
            return [paragraph(f"Not saved. {error}")]
        self._is_saved = True
        moved = f"Another game has written to this one's file, so it is now {self._file.path}."
        return [paragraph(moved)] if has_moved else []

    def _render(self, page: Iterable[ScreenPart]) -> str:
        """Return a page as text for the screen."""
        screen = self._measure_screen()
        pieces = []
        for kind, group in groupby(page, _spacing_group_of):
            members = list(group)
            if kind == "map":
                is_whole = members[0] == MapView(is_whole=True)
                rows = draw_known_map(self.game, screen.width, is_whole=is_whole)
                lines = "".join(f"{printable(row)}\n" for row in rows)
                pieces.append(as_ascii_drawing(lines) if screen.is_ascii else lines)
                continue
            parts = [part for part in members if not isinstance(part, MapView)]
            # Lines of news are printed one at a time, so that no gap comes between them.
            runs = [[part] for part in parts] if kind == "line" else [parts]
            pieces.append("".join(as_terminal_text(run, **screen._asdict()) for run in runs))
        return "\n".join(pieces)


def quote_for_shell(path: str) -> str:
    """Return a path as one argument for this system's shell, which on Windows is cmd.exe."""
    if sys.platform != "win32":
        return shlex.quote(path)
    if re.fullmatch(r"[\w.:/\\-]+", path):
        return path
    # cmd.exe expands %NAME% even within quotes, so each sign is escaped outside them.
    pieces = path.split("%") if path.count("%") > 1 else [path]
    # A backslash before a closing quote would escape it, unless doubled.
    return "^%".join('"' + re.sub(r"(\\+)$", r"\1\1", piece) + '"' for piece in pieces)


def _spacing_group_of(part: ScreenPart) -> Literal["map", "line", "heading", "other"]:
    """Return the group that a part is printed in. A blank line comes between groups."""
    if isinstance(part, MapView):
        return "map"
    if isinstance(part, Paragraph):
        return "line"
    return "heading" if isinstance(part, Heading) else "other"
