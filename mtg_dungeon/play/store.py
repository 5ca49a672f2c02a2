"""Keeping a game in a file: choosing its name, saving to it, and opening it again."""

from collections.abc import Collection, Iterator
from itertools import chain, count
from pathlib import Path

from mtg_dungeon.english import folded
from mtg_dungeon.files import safe_name, write_whole
from mtg_dungeon.model.dungeon import Dungeon
from mtg_dungeon.play.exits import index_map
from mtg_dungeon.play.game import Adventure, Game, entries_by_name, minions_by_name, room_at
from mtg_dungeon.play.state import (
    OUTSIDE,
    Fighting,
    FightState,
    Foe,
    GameState,
    Hero,
    KeptCondition,
    PartyProgress,
    Sheet,
)
from mtg_dungeon.saves.game import GameEncoder, damaged_game_error, parse_game
from mtg_dungeon.saves.places import OffMapPlace, Place, RoomPlace
from mtg_dungeon.saves.schema.game import StoredFighting, StoredHero, StoredProgress, StoredState

SUFFIX = ".game.json"


def read_game(data: bytes, name: str) -> Game:
    """Return the game in a file's bytes.

    Raises `SaveError`, calling the file `name`, if it is damaged or too new.
    """
    adventure, stored = parse_game(data, name)
    game = Game(adventure, _as_state(stored))
    if fault := next(_find_faults(game), None):
        raise damaged_game_error(name, fault)
    return game


def find_free_path(title: str, folder: Path = Path()) -> Path:
    """Return an unused path in a folder for a game of this title, numbered if need be."""
    stem = safe_name(folded(title).replace("'", ""))
    stems = chain([stem], (f"{stem}-{number}" for number in count(2)))
    paths = (folder / f"{each}{SUFFIX}" for each in stems)
    return next(path for path in paths if not (path.exists() or path.is_symlink()))


class GameFile:
    """The file that a game is saved in.

    It writes over only what it last wrote, or what was there when it was opened.
    """

    def __init__(self, path: Path, adventure: Adventure) -> None:
        self.path = path
        self._title = adventure.title
        self._encoder = GameEncoder(adventure)
        self._stamp = self._read_stamp()

    def save(self, state: GameState) -> bool:
        """Write the game, and return whether it took a new name because another had used the old.

        Raises `OutputError` if it cannot be written.
        """
        has_moved = self._read_stamp() not in (self._stamp, None)
        if has_moved:
            self.path = find_free_path(self._title, self.path.parent)
        write_whole(self.path, self._encoder.encode(StoredState.from_working(state)), force=True)
        self._stamp = self._read_stamp()
        return has_moved

    def _read_stamp(self) -> tuple[int, int, int] | None:
        """Return the file's inode, time and size, which any write changes, or None for no file."""
        if not self.path.is_file():
            return None
        facts = self.path.stat()
        return facts.st_ino, facts.st_mtime_ns, facts.st_size


def _as_state(stored: StoredState) -> GameState:
    """Return a stored state as the working one."""
    levels = [_as_progress(level) for level in stored.levels]
    heroes = [_as_hero(hero) for hero in stored.heroes]
    fight = None
    if stored.fight:
        fixtures = {name: _as_fighting(each) for name, each in stored.fight.fixtures.items()}
        fight = FightState(**stored.fight.as_arguments(fixtures=fixtures))
    return GameState(**stored.as_arguments(levels=levels, heroes=heroes, fight=fight))


def _as_progress(stored: StoredProgress) -> PartyProgress:
    """Return one level's stored progress as the working one."""
    foes = [
        Foe(**foe.as_arguments(fighting=foe.fighting and _as_fighting(foe.fighting)))
        for foe in stored.foes
    ]
    return PartyProgress(**stored.as_arguments(foes=foes))


def _as_hero(stored: StoredHero) -> Hero:
    """Return a stored character as the working one."""
    sheet = Sheet(**stored.sheet.as_arguments())
    return Hero(**stored.as_arguments(sheet=sheet, fighting=_as_fighting(stored.fighting)))


def _as_fighting(stored: StoredFighting) -> Fighting:
    """Return a creature's stored part in a fight as the working one."""
    conditions = [KeptCondition(**each.as_arguments()) for each in stored.conditions]
    return Fighting(**stored.as_arguments(conditions=conditions))


def _find_faults(game: Game) -> Iterator[str]:
    """Yield a phrase for each way in which a state does not fit its adventure.

    Only the first may be taken, since each check relies on those before it.
    """
    state = game.state
    if len(state.levels) != len(game.levels) or not 1 <= state.depth <= len(game.levels):
        yield "its levels are not its adventure's"
    if state.fight and not state.fight.coming.keys() <= entries_by_name(game.level).keys():
        yield "it names a card that is not there"
    if state.fight and any(due > state.round + 1 for due in state.fight.coming.values()):
        yield "a monster is called for a later round than the next"
    for depth, (level, progress) in enumerate(zip(game.levels, state.levels, strict=True), 1):
        inner = {*progress.visited, *map(RoomPlace, progress.path)}
        anywhere = {foe.place for foe in progress.foes}
        if depth == state.depth:
            anywhere.add(state.place)
            # Once the party is back in, `left_by` is stale, and may be of another level.
            if state.left_by and state.place in OUTSIDE:
                inner.add(state.left_by)
        places = _places_of(level)
        if not (inner <= places and anywhere <= places.union(OUTSIDE)):
            yield "it names a place that is not there"
        yield from _find_level_faults(level, progress, minions_by_name(game.adventure, level))


def _places_of(level: Dungeon) -> set[Place]:
    """Return every place of a level: its rooms, and its squares of hall or else its gate."""
    others = index_map(level.map).places.values() if level.map else [OffMapPlace.GATE]
    return {*(RoomPlace(room.number) for room in level.rooms), *others}


def _find_level_faults(
    level: Dungeon, progress: PartyProgress, minions: Collection[str]
) -> Iterator[str]:
    """Yield a phrase for each stage, card or monster that the progress has and the level lacks."""
    boss_stages = 1 if level.options.layout == "gauntlet" else 0
    if len(progress.path) > len(level.stages) + boss_stages:
        yield "it has passed more stages than there are"
    entries = entries_by_name(level)
    if not {*progress.drawn, *(foe.card for foe in progress.foes)} <= entries.keys():
        yield "it names a card that is not there"
    for foe in progress.foes:
        if (foe.home or 0) > len(level.rooms):
            yield "it names a place that is not there"
        room = room_at(level, RoomPlace(foe.home) if foe.home else foe.place)
        indexes = range(len(room.monsters) if room else 0)
        tokens = (*(token.name for token in entries[foe.card].summons), *minions)
        if foe.monster_index not in (None, *indexes) or foe.token not in (None, *tokens):
            yield "it names a monster that is not there"
