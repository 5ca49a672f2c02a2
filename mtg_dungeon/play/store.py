"""A game in play, as a file that holds its whole adventure."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from itertools import count
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from mtg_dungeon.english import folded
from mtg_dungeon.errors import SaveError
from mtg_dungeon.files import safe_name, write_whole
from mtg_dungeon.play.exits import ground
from mtg_dungeon.play.game import Adventure, Game
from mtg_dungeon.play.state import GATE, ROAD, TOWN, State, room_at, room_place
from mtg_dungeon.saves.adventure import read_save
from mtg_dungeon.saves.json_text import as_json

GAME_VERSION = 1
SUFFIX = ".game.json"
_OPENING = 200  # bytes, within which one of our files that is cut short still names its format


def kind_of(data: bytes) -> str:
    """`game`, `save`, or for anything else, `deck`."""
    if not data.lstrip().startswith(b"{"):
        return "deck"
    keys: Any
    try:
        keys = json.loads(data)
    except (ValueError, RecursionError):
        keys = data[:_OPENING].decode("ascii", "replace")
    return "game" if "game_version" in keys else "save" if "format_version" in keys else "deck"


def read_game(data: bytes, name: str) -> Game:
    def damaged(fault: str) -> SaveError:
        return SaveError(f"{name} is damaged ({fault}). Restore a copy, or start a new game.")

    try:
        saved = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise damaged("it is not whole JSON") from error
    version = saved.get("game_version")
    if not isinstance(version, int) or version < 1:
        raise damaged("it has no version")
    if version > GAME_VERSION:
        raise SaveError(
            f"{name} was saved by a newer mtg-dungeon (game format {version}; this one reads up to"
            f" {GAME_VERSION}). Upgrade mtg-dungeon to resume it."
        )
    adventure = read_save(json.dumps(saved.get("adventure")).encode(), f"The adventure in {name}")
    try:
        game = Game(adventure, TypeAdapter(State).validate_python(saved.get("state")))
    except ValidationError as error:
        first = error.errors()[0]
        raise damaged(f"{'.'.join(map(str, ('state', *first['loc'])))}: {first['msg']}") from error
    for fault in _faults(game):
        raise damaged(fault)
    return game


def free_path(title: str, folder: Path = Path()) -> Path:
    stem = safe_name(folded(title).replace("'", ""))
    paths = (folder / f"{stem}{f'-{n}' * (n > 1)}{SUFFIX}" for n in count(1))
    return next(path for path in paths if not (path.exists() or path.is_symlink()))


class GameFile:
    """Writes over only what it last wrote, or what was there when it was opened."""

    def __init__(self, path: Path, adventure: Adventure) -> None:
        self.path, self._title = path, adventure.title
        self._adventure = json.dumps(json.loads(as_json(adventure)), separators=(",", ":"))
        self._stamp = self._stamp_now()

    def save(self, state: State) -> bool:
        """Whether it had to move to a new name, because another game had written to the old."""
        if has_moved := self._stamp_now() not in (self._stamp, None):
            self.path = free_path(self._title, self.path.parent)
        head = f'{{"game_version": {GAME_VERSION},\n"state": {json.dumps(asdict(state))},\n'
        write_whole(self.path, f'{head}"adventure": {self._adventure}}}\n', force=True)
        self._stamp = self._stamp_now()
        return has_moved

    def _stamp_now(self) -> tuple[int, int, int] | None:
        if not self.path.is_file():
            return None
        facts = self.path.stat()
        return facts.st_ino, facts.st_mtime_ns, facts.st_size


def _faults(game: Game) -> Iterator[str]:
    state = game.state
    if len(state.levels) != len(game.levels) or not 1 <= state.depth <= len(game.levels):
        yield "its levels are not its adventure's"
    if min(state.round, state.draws) < 0:
        yield "a count is below nothing"
    for depth, (level, progress) in enumerate(zip(game.levels, state.levels, strict=True), 1):
        inside = {room_place(room.number) for room in level.rooms}
        inside |= set(ground(level.map).places.values()) if level.map else {GATE}
        named = [*progress.visited, *map(room_place, progress.path)]
        named += [state.left_by] if state.left_by and depth == state.depth else []
        anywhere = [foe.place for foe in progress.foes] + [state.place] * (depth == state.depth)
        if not ({*named} <= inside and {*anywhere} <= inside | {TOWN, ROAD}):
            yield "it names a place that is not there"
        if len(progress.path) > len(level.stages) + (level.options.layout == "gauntlet"):
            yield "it has passed more stages than there are"
        cards = {entry.name: entry for entry in (*level.entries, *level.roamers)}
        if not {*progress.drawn, *(foe.card for foe in progress.foes)} <= {*cards}:
            yield "it names a card that is not there"
        for foe in progress.foes:
            own = level.rooms[n - 1].monsters if (n := room_at(foe.place)) else ()
            tokens = (None, *(token.name for token in cards[foe.card].summons))
            if foe.monster not in (None, *range(len(own))) or foe.token not in tokens:
                yield "it names a monster that is not there"
