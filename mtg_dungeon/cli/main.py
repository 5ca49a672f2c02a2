"""The `mtg-dungeon` command, and the one place where errors become exit codes."""

import errno
import sys
from typing import Annotated, Any

from typer import Exit, Option, Typer

from mtg_dungeon.cli import cache, commands
from mtg_dungeon.cli.app import app as run_app
from mtg_dungeon.cli.campaign import campaign
from mtg_dungeon.cli.edit import edit
from mtg_dungeon.cli.flag_groups import expand_flag_groups
from mtg_dungeon.cli.folders import check_trailing_slash
from mtg_dungeon.cli.help import PlainCommand, PlainGroup
from mtg_dungeon.cli.messages import say
from mtg_dungeon.cli.play import play
from mtg_dungeon.cli.streams import flush_or_discard, prepare_streams
from mtg_dungeon.errors import DungeonError, OptionError
from mtg_dungeon.version import __version__

COMMANDS = (
    commands.build, commands.stats, commands.deck, campaign, commands.export, commands.reroll,
    edit, commands.simulate, play,
)  # fmt: skip


class FileCommand(PlainCommand):
    """A command whose -o names a file, unless its format is a folder of files."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """Read the arguments, and check -o as it was typed, since a `Path` drops a last slash."""
        rest = super().parse_args(ctx, list(args))
        typed, _, _ = self.make_parser(ctx).parse_args(list(args))
        if isinstance(output := typed.get("output"), str):
            check_trailing_slash(output, ctx.params.get("format"))
        return rest


def build_app() -> Typer:
    """Return the typer application, with every command."""
    app = Typer(
        name="mtg-dungeon",
        cls=PlainGroup,
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["--help", "-h"]},
    )
    app.callback()(main)
    app.command(cls=PlainCommand)(run_app)
    for command in COMMANDS:
        app.command(cls=PlainCommand if command is campaign else FileCommand)(
            expand_flag_groups(command)
        )
    app.add_typer(cache.app, name="cache")
    return app


def _show_version(asked: bool) -> None:
    """Print the version and exit, if `--version` was given."""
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
    """Run a command, and turn any error into a message and an exit code: 2 for a wrong option."""
    prepare_streams()
    try:
        try:
            build_app()(args, prog_name="mtg-dungeon")
        finally:
            flush_or_discard(sys.stdout)
    except BrokenPipeError:  # the reader, such as `head`, has all that it wants
        sys.exit(1)
    except DungeonError as error:
        say(f"Error: {error}")
        sys.exit(2 if isinstance(error, OptionError) else 1)
    except OSError as error:
        if error.errno == errno.EBADF:
            say("Error: Standard output is closed. Leave it open, or name a file with -o.")
        else:
            say(f"Error: {error.strerror or error}. Check the disk, or try another place with -o.")
        sys.exit(1)
    except Exception as error:
        say(f"Error: mtg-dungeon has a bug ({error!r}). Please report it, with the command.")
        sys.exit(1)
    finally:
        say.close_bar()  # Ctrl-C may leave a progress bar half drawn
