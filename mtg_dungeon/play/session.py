"""A sitting: read a line, make the move, save, and show what came of it."""

import shlex
from collections import deque
from collections.abc import Callable, Iterable
from itertools import groupby

from mtg_dungeon.book.games import in_game
from mtg_dungeon.book.page import Heading, Paragraph, Part, paragraph
from mtg_dungeon.errors import OutputError
from mtg_dungeon.play.chart import chart
from mtg_dungeon.play.commands import move, parse
from mtg_dungeon.play.event_text import MapView, Told, opening, refusal, tell
from mtg_dungeon.play.game import Game, RefusalError
from mtg_dungeon.play.state import State
from mtg_dungeon.play.store import GameFile
from mtg_dungeon.printable import printable
from mtg_dungeon.rendering.terminal import as_terminal_text

UNDOS = 100


class PlaySession:
    """`look` gives the screen's width, and whether it has colour."""

    def __init__(self, game: Game, file: GameFile, look: Callable[[], tuple[int, bool]]) -> None:
        self.game, self._file, self._look = game, file, look
        self._past: deque[State] = deque(maxlen=UNDOS)
        self._is_saved = False

    @property
    def how_to_resume(self) -> str:
        if not self._is_saved:
            return f"The last moves could not be saved in {self._file.path}."
        path = str(self._file.path)
        path = f"./{path}" if path.startswith("-") else path
        return f"The game is saved. To resume it: mtg-dungeon play {shlex.quote(path)}"

    def begin(self, *, resumed: bool) -> str:
        self._file.save(self.game.state)
        self._is_saved = True
        return self._shown(opening(self.game, resumed=resumed))

    def answer(self, line: str) -> str | None:
        """What to print, or None if the player has quit."""
        before = self.game.state
        try:
            command, words = parse(line)
            if command.name == "quit":
                return None
            after = self._undone() if command.name == "undo" else move(self.game, command, words)
        except RefusalError as error:
            return self._shown([refusal(error.event)])
        self.game = after
        page = list(tell(after, after.events))
        if after.state != before and command.name != "undo":
            self._past.append(before)
        if after.state != before or not self._is_saved:
            page += self._save()
        return self._shown(page)

    def _undone(self) -> Game:
        if not self._past:
            raise RefusalError("nothing to undo")
        game = Game(self.game.adventure, self._past.pop())
        game.tell("scene", fresh=False)
        return game

    def _save(self) -> list[Part]:
        """A full disk does not end the game: the next move tries again."""
        self._is_saved = False
        try:
            has_moved = self._file.save(self.game.state)
        except OutputError as error:
            return [paragraph(f"Not saved. {error}")]
        self._is_saved = True
        moved = f"Another game has written to this one's file, so it is now {self._file.path}."
        return [paragraph(moved)] * has_moved

    def _shown(self, page: Iterable[Told]) -> str:
        width, color = self._look()
        system = self.game.level.options.system
        pieces = []
        for kind, group in groupby(page, _spacing):
            told = list(group)
            parts = list(in_game((p for p in told if not isinstance(p, MapView)), system))
            if kind == "map":
                rows = chart(self.game, width, is_whole=told[0] == MapView(is_whole=True))
                pieces.append("".join(f"{printable(row)}\n" for row in rows))
            else:
                runs = [[part] for part in parts] if kind == "lines" else [parts]
                pieces.append("".join(as_terminal_text(r, width=width, color=color) for r in runs))
        return "\n".join(pieces)


def _spacing(part: Told) -> str:
    """Lines of news follow each other with no gap."""
    if isinstance(part, MapView):
        return "map"
    return "lines" if isinstance(part, Paragraph) else "top" if isinstance(part, Heading) else ""
