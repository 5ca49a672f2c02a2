"""The `mtg-dungeon` command, and the one place where errors become exit codes."""

import io
import sys
from importlib import import_module
from typing import Annotated

from typer import Exit, Option, Typer

from mtg_dungeon.cli.messages import say
from mtg_dungeon.errors import DungeonError, OptionError
from mtg_dungeon.version import __version__

# Each command's module. Only the one that is called is loaded, which saves a twentieth of a build.
COMMANDS = {
    "build": "commands", "stats": "commands", "deck": "commands", "campaign": "campaign",
    "export": "commands", "reroll": "commands", "play": "play", "cache": "cache",
}  # fmt: skip


def _app(called: str) -> Typer:
    app = Typer(
        name="mtg-dungeon",
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["--help", "-h"]},
    )
    app.callback()(main)
    for name in [called] if called in COMMANDS else COMMANDS:
        module = import_module(f"mtg_dungeon.cli.{COMMANDS[name]}")
        if name == "cache":
            app.add_typer(module.app, name=name)
        else:
            app.command()(getattr(module, name))
    return app


def _show_version(asked: bool) -> None:
    if asked:
        print(f"mtg-dungeon {__version__}")
        raise Exit


def main(
    version: Annotated[
        bool, Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Turn a Magic: The Gathering decklist into a tabletop RPG adventure.

    To see one now: mtg-dungeon build
    """


def run(args: list[str] | None = None) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A redirected result is a file, and should be the same bytes on every system.
        piped = not sys.stdout.isatty()
        sys.stdout.reconfigure(encoding="utf-8" if piped else None, errors="replace", newline="\n")
    try:
        _app("".join((sys.argv[1:] if args is None else args)[:1]))(args, prog_name="mtg-dungeon")
    except DungeonError as error:
        say(f"Error: {error}")
        sys.exit(2 if isinstance(error, OptionError) else 1)
    except OSError as error:
        say(f"Error: {error.strerror or error}. Check the disk, or try another place with -o.")
        sys.exit(1)
    except Exception as error:
        say(f"Error: mtg-dungeon has a bug ({error!r}). Please report it, with the command.")
        sys.exit(1)
    finally:
        say.close_bar()  # Ctrl-C may leave a progress bar half drawn
