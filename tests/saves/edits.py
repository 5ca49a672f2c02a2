"""One-field edits of every kind of save, and all that must work on one that still loads."""

import gzip
import json
import random
from collections import defaultdict
from contextlib import suppress
from functools import cache
from typing import NamedTuple

import mtg_dungeon
from mtg_dungeon.errors import OptionError
from mtg_dungeon.model.campaign import levels_of
from mtg_dungeon.play.exits import list_exits
from mtg_dungeon.play.store import read_game
from mtg_dungeon.saves.game import GameEncoder
from mtg_dungeon.saves.schema.game import StoredState
from tests.play.player import Player, campaign, dealt
from tests.released.stored import RELEASE

EXPORTS = ("foundry", "5etools", "homebrewery", "obsidian", "improved-initiative")
GONE = "(the key is removed)"
NUMBERS = (0, -2, 1, 99, 1_000_000, 10**14, 10**30, "many")
TEXTS = (
    "",
    " ",
    "x",
    "?",
    "d8",
    "2d6-1",
    "1d6 fire",
    "999999999d6",
    '<b>{0} [*"\\',
    "a\nb\x1b\ud800",
)
COMMANDS = ("look", "terms", "round", "use a", "summon", "draw", "kill all", "search =25", "loot")
COMMANDS += ("try 1 =25", "talk =25", "buy", "disarm =25", "status", "map")


class Edit(NamedTuple):
    kind: str
    path: tuple[str | int, ...]
    value: object

    def __str__(self):
        return f"{self.kind}: {'.'.join(map(str, self.path))} = {self.value!r:.60}"


def _as_save(adventure):
    return mtg_dungeon.render(adventure, format="json")


def _as_game():
    player = Player(dealt(rooms=3))
    while not player.game.standing_foes:
        player.type(player.next_move())
    return GameEncoder(player.game.adventure).encode(StoredState.from_working(player.game.state))


SAVES = {
    "tuned": lambda: _as_save(dealt(rooms=3, system="5e", balance=True)),
    "literal": lambda: _as_save(dealt(rooms=2, system="dcc", literal=True, roll_hp=True)),
    "classic": lambda: _as_save(dealt(rooms=4, system="ose", layout="suits", stock="classic")),
    "gauntlet": lambda: _as_save(dealt(rooms=6, system="shadowdark", layout="gauntlet")),
    "mapless": lambda: _as_save(dealt(rooms=2, layout="none")),
    "campaign": lambda: _as_save(campaign()),
    "format 1": lambda: gzip.decompress((RELEASE / "classic.json.gz").read_bytes()),
    "game": _as_game,
}


@cache
def text_of(kind):
    return SAVES[kind]()


def _walk(value, path=()):
    if path:
        yield path, value
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _walk(inner, (*path, key))


@cache
def fields_of(kind):
    """The (path, value) of each place in a save, grouped by its last two keys."""
    fields = defaultdict(list)
    for path, value in _walk(json.loads(text_of(kind))):
        if path[0] != "adventure":
            keys = [key for key in path if isinstance(key, str)]
            fields[*keys[-2:], isinstance(path[-1], int)].append((path, value))
    return fields


def list_new_values(old, elsewhere):
    """What a hand might put in place of `old`. `elsewhere` is the field's value in another spot."""
    match old:
        case bool():
            own = [not old]
        case int() | float():
            own = [*NUMBERS, old + 1]
        case str():
            own = TEXTS
        case list():
            own = [[], old[1:], old[:-1], old[::-1], old + old[:1], [*old, "x"], [*old, 99]]
        case dict():
            own = [{}]
        case _:
            own = [0, 99, "", "x"]
    return [value for value in (*own, elsewhere, None, GONE) if value != old]


def draw_edits(kind, seed, count):
    """Edits of fields picked evenly, however often each occurs."""
    chance, groups = random.Random(f"{kind} {seed}"), list(fields_of(kind).values())
    for _ in range(count):
        places = chance.choice(groups)
        path, old = chance.choice(places)
        yield Edit(kind, path, chance.choice(list_new_values(old, chance.choice(places)[1])))


def apply_edit(edit):
    saved = holder = json.loads(text_of(edit.kind))
    for key in edit.path[:-1]:
        holder = holder[key]
    if edit.value == GONE:
        del holder[edit.path[-1]]
    else:
        holder[edit.path[-1]] = edit.value
    return json.dumps(saved).encode()


def check_edit(edit, exports=EXPORTS[:1]):
    """Raises `SaveError` if the edited save is refused. Any other error is a bug."""
    if edit.kind == "game":
        game = read_game(apply_edit(edit), "It")
        player = Player(game.adventure)
        player.game = game
        _play(player)
        return
    adventure = mtg_dungeon.load(apply_edit(edit))
    mtg_dungeon.render(adventure, format="md", explain=True).encode()
    for format in ("html", *exports):
        mtg_dungeon.render(adventure, format=format)
    mtg_dungeon.load(_as_save(adventure).encode())
    for depth, level in enumerate(levels_of(adventure), 1):
        if level.map:
            mtg_dungeon.render(adventure, format="svg", depth=depth).encode()
        with suppress(OptionError):
            _as_save(mtg_dungeon.reroll_room(adventure, len(level.rooms) // 2 or 1, depth=depth))
    _play(Player(adventure))


def _play(player, steps=40):
    """Tries each command in each room, and walks on while there is somewhere new to go."""
    seen = set()
    for _ in range(steps):
        game = player.game
        if (place := (game.state.depth, game.state.place)) not in seen:
            seen.add(place)
            player.type(*(COMMANDS if game.room else ("look",)))
        try:
            move = player.next_move()
        except AssertionError:  # nothing is left to explore
            break
        player.type(move)
    list_exits(player.game)
    StoredState.from_working(player.game.state)
