"""The `play` command."""

import os
from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Exit, Option

from mtg_dungeon.api.adventures import MAX_SAVE_BYTES, load
from mtg_dungeon.cards.starter import STARTERS
from mtg_dungeon.cli import options as o
from mtg_dungeon.cli.dealing import deal_named_deck
from mtg_dungeon.cli.messages import say
from mtg_dungeon.cli.output import measure_terminal
from mtg_dungeon.english import listed
from mtg_dungeon.errors import OptionError, SaveError
from mtg_dungeon.files import check_writable
from mtg_dungeon.inputs import read_input
from mtg_dungeon.saves.kinds import file_kind_of

SOURCE_HELP = "A deck, as for build; a dungeon or campaign saved as JSON; or a game to resume."
GAME_HELP = "Keep the game in this file. By default, a new TITLE.game.json in this folder."
CHARACTERS_HELP = (
    "Have characters kept and rolled for you: the game's ready-made party, or those in a TOML"
    " file. By default, you run them on paper."
)
INTERRUPTED = 130
_FOR_ANY_SOURCE = ("source", "characters", "output", "force", "offline", "cache_dir")


def play(
    *,
    context: Context,
    source: Annotated[
        str | None, Argument(metavar="[DECK | SAVE]", help=SOURCE_HELP, show_default="starter")
    ] = None,
    build_flags: o.BuildFlags,
    card_flags: o.CardFlags,
    characters: Annotated[
        str | None, Option("--characters", metavar="ready | FILE", help=CHARACTERS_HELP)
    ] = None,
    output: Annotated[Path | None, Option("--output", "-o", metavar="PATH", help=GAME_HELP)] = None,
    force: Annotated[bool, Option("--force", help="Allow -o to overwrite a file.")] = False,
) -> None:
    """Explore a dungeon a door at a time, without seeing ahead. It saves after every move.

    Example: mtg-dungeon play my-deck.txt --balance --characters ready
    """
    # Here, since no other command needs `play`, which is large and brings rich and pydantic.
    from mtg_dungeon.play import store
    from mtg_dungeon.play.game import Game, make_starting_state
    from mtg_dungeon.play.party import bring_characters
    from mtg_dungeon.play.session import PlaySession
    from mtg_dungeon.play.terminal import run_prompt

    if "-" in (source, characters) or output == Path("-"):
        raise OptionError("play uses standard input and output for the game. Name a file, not -.")
    data = _peek_at_file(source)
    kind = file_kind_of(data)
    if source and output and output.exists() and data and output.samefile(source):
        if kind != "game":
            raise OptionError(f"The game would overwrite {source}. Give -o another name.")
    elif output:
        check_writable(output, force=force)
    if kind != "deck":
        _refuse_build_flags(context, kind)
    if kind == "game":
        game = store.read_game(data, str(source))
        output = output or Path(str(source))
    elif kind == "save":
        adventure = load(str(source))
        game = Game(adventure, make_starting_state(adventure, build_flags.seed))
    else:
        dungeon = deal_named_deck(source, build_flags, card_flags)
        game = Game(dungeon, make_starting_state(dungeon))
    if characters is not None:
        bring_characters(game, characters)
    path = output or store.find_free_path(game.adventure.title)
    session = PlaySession(game, store.GameFile(path, game.adventure), measure_terminal)
    say(f"{'Resuming' if kind == 'game' else 'A new game'}, kept in {path}.")
    try:
        run_prompt(session, resumed=kind == "game")
    except KeyboardInterrupt:
        say(f"\n{session.how_to_resume}")
        raise Exit(INTERRUPTED) from None
    say(session.how_to_resume)


def _peek_at_file(source: str | None) -> bytes:
    """Return the bytes of the plain file that `source` names, or none for any other source.

    A pipe is left alone, since it can be read only once, by the deck's reader.
    """
    if source is None or source in STARTERS or not os.path.isfile(source):  # noqa: PTH113
        return b""
    advice = "Name a deck, a save or a game."
    return read_input(source, most=MAX_SAVE_BYTES, error=SaveError, advice=advice)[0]


def _refuse_build_flags(context: Context, kind: str) -> None:
    """Raise `OptionError` if a flag for dealing was given with a save or a game.

    A save still takes `--seed`, for the dice of the game.
    """
    allowed = (*_FOR_ANY_SOURCE, "seed") if kind == "save" else _FOR_ANY_SOURCE
    given = (name for name in context.params if name not in allowed)
    sources = {name: context.get_parameter_source(name) for name in given}
    flags = [f"--{n.replace('_', '-')}" for n, by in sources.items() if by and by.name != "DEFAULT"]
    if flags:
        raise OptionError(
            f"That {kind} is already dealt, so {listed(flags)} cannot change it. Leave"
            f" {'them' if flags[1:] else 'it'} out, or name a deck."
        )
