"""The commands that look after the card cache."""

import time
from pathlib import Path
from typing import Annotated

from typer import Argument, Typer

from mtg_dungeon.cards.cache import clear_cache, import_cards, read_cache_info, sync_cache
from mtg_dungeon.cli import options as o
from mtg_dungeon.cli.help import PlainCommand, PlainGroup
from mtg_dungeon.cli.messages import say
from mtg_dungeon.english import counted
from mtg_dungeon.errors import OptionError
from mtg_dungeon.printable import printable

app = Typer(help="Look after the card cache.", no_args_is_help=True, cls=PlainGroup)


@app.command(cls=PlainCommand)
def info(cache_dir: o.CacheDir = None, offline: o.Offline = False) -> None:
    """Show where the cache is and what it holds.

    Example: mtg-dungeon cache info
    """
    found = read_cache_info(cache_dir)
    print(f"Folder: {printable(str(found.path))}")
    print(f"Holds:  {counted(found.cards, 'card')}, {found.size_bytes / 1e6:.1f} MB")
    if found.filled_at:
        print(f"Filled: {time.strftime('%Y-%m-%d', time.localtime(found.filled_at))}")


@app.command(cls=PlainCommand)
def sync(cache_dir: o.CacheDir = None, offline: o.Offline = False) -> None:
    """Download every card (about 25 MB), so that all commands work offline.

    Example: mtg-dungeon cache sync
    """
    if offline:
        raise OptionError("A sync needs the network. Drop --offline, or use `cache import FILE`.")
    print(f"Synced {counted(sync_cache(cache_dir, say), 'card')}.")


@app.command("import", cls=PlainCommand)
def import_(
    file: Annotated[
        Path, Argument(help="Cards from Scryfall, MTGJSON, Cockatrice, Draftmancer or MSE.")
    ],
    cache_dir: o.CacheDir = None,
    offline: o.Offline = False,
) -> None:
    """Add a file of cards, such as one of Scryfall's bulk files.

    Example: mtg-dungeon cache import oracle-cards.jsonl.gz
    """
    print(f"Imported {counted(import_cards(file, cache_dir, say), 'card')}.")


@app.command(cls=PlainCommand)
def clear(cache_dir: o.CacheDir = None, offline: o.Offline = False) -> None:
    """Remove every cached card.

    Example: mtg-dungeon cache clear
    """
    print(f"Removed {counted(clear_cache(cache_dir), 'card')}.")
