"""The `play` command."""

import os
from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Exit, Option

from mtg_dungeon import api
from mtg_dungeon.cards.starter import STARTERS
from mtg_dungeon.cli import options as o
from mtg_dungeon.cli.commands import named_deck
from mtg_dungeon.cli.messages import say
from mtg_dungeon.cli.output import width_and_color
from mtg_dungeon.english import listed
from mtg_dungeon.errors import OptionError, SaveError
from mtg_dungeon.files import check_writable
from mtg_dungeon.inputs import read_input
from mtg_dungeon.model.options import chosen_seed

SOURCE_HELP = "A deck, as for build; a dungeon or campaign saved as JSON; or a game to resume."
GAME_HELP = "Keep the game in this file. By default, a new TITLE.game.json in this folder."
INTERRUPTED = 130
_FOR_ANY_SOURCE = ("source", "output", "force", "offline", "cache_dir")


def play(
    context: Context,
    source: Annotated[
        str | None, Argument(metavar="[DECK | SAVE]", help=SOURCE_HELP, show_default="starter")
    ] = None,
    seed: o.Seed = None,
    daily: o.Daily = False,
    rooms: o.Rooms = None,
    layout: o.Layout = "cards",
    stock: o.Stock = "deal",
    avoid: o.Avoid = None,
    room_die: o.RoomDie = "d6",
    level: o.Level = None,
    party: o.Party = 4,
    system: o.System = "d20",
    balance: o.Balance = None,
    roll_hp: o.RollHp = False,
    sentient: o.Sentient = False,
    rules: o.Rules = None,
    search: o.Search = None,
    random: o.Random = None,
    commander: o.Commander = None,
    sideboard: o.Sideboard = False,
    cards: o.Cards = None,
    offline: o.Offline = False,
    strict: o.Strict = False,
    cache_dir: o.CacheDir = None,
    output: Annotated[Path | None, Option("--output", "-o", metavar="PATH", help=GAME_HELP)] = None,
    force: Annotated[bool, Option("--force", help="Allow -o to overwrite a file.")] = False,
) -> None:
    """Explore a dungeon a door at a time, without seeing ahead. It saves after every move.

    Example: mtg-dungeon play my-deck.txt --party 1 --balance
    """
    from mtg_dungeon.play import store
    from mtg_dungeon.play.game import Game, new_state
    from mtg_dungeon.play.session import PlaySession
    from mtg_dungeon.play.terminal import converse

    if source == "-" or output == Path("-"):
        raise OptionError("play uses standard input and output for the game. Name a file, not -.")
    data = _contents(source)
    kind = store.kind_of(data)
    if source and output and output.exists() and data and output.samefile(source):
        if kind != "game":
            raise OptionError(f"The game would overwrite {source}. Give -o another name.")
    elif output:
        check_writable(output, force=force)
    if kind != "deck":
        _refuse_dealing(context, kind)
    if kind == "game":
        game = store.read_game(data, str(source))
        output = output or Path(str(source))
    elif kind == "save":
        adventure = api.load(str(source))
        game = Game(
            adventure, new_state(adventure, chosen_seed(seed, daily) if seed is not None else None)
        )
    else:
        seed, house = chosen_seed(seed, daily), api.house_rules(rules)
        deck = named_deck(
            source, search, random, seed, commander, cards, offline, strict, cache_dir
        )
        dungeon = api.build_dungeon(
            deck, seed=seed, rooms=rooms, layout=layout, stock=stock, avoid=avoid or (),
            room_die=room_die, level=level, party=party, system=system or "d20", balance=balance,
            roll_hp=roll_hp, sentient=sentient, sideboard=sideboard, rules=house, notify=say,
        )  # fmt: skip
        game = Game(dungeon, new_state(dungeon))
    path = output or store.free_path(game.adventure.title)
    session = PlaySession(game, store.GameFile(path, game.adventure), width_and_color)
    say(f"{'Resuming' if kind == 'game' else 'A new game'}, kept in {path}.")
    try:
        converse(session, resumed=kind == "game")
    except KeyboardInterrupt:
        say(f"\n{session.how_to_resume}")
        raise Exit(INTERRUPTED) from None
    say(session.how_to_resume)


def _contents(source: str | None) -> bytes:
    """Nothing, unless it names a plain file: a pipe can be read only once, by the deck's reader."""
    if source is None or source in STARTERS or not os.path.isfile(source):  # noqa: PTH113
        return b""
    advice = "Name a deck, a save or a game."
    return read_input(source, most=api.MAX_SAVE_BYTES, error=SaveError, advice=advice)[0]


def _refuse_dealing(context: Context, kind: str) -> None:
    """A save's `--seed` is for the dice of the game."""
    allowed = (*_FOR_ANY_SOURCE, *["seed"] * (kind == "save"))
    given = (name for name in context.params if name not in allowed)
    sources = {name: context.get_parameter_source(name) for name in given}
    flags = [f"--{n.replace('_', '-')}" for n, by in sources.items() if by and by.name != "DEFAULT"]
    if flags:
        raise OptionError(
            f"That {kind} is already dealt, so {listed(flags)} cannot change it. Leave"
            f" {'them' if flags[1:] else 'it'} out, or name a deck."
        )
