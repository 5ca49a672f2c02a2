"""Loading a folder of decks for a benchmark, with no network and no lasting cache."""

import tempfile
from pathlib import Path

from mtg_dungeon import Deck, load_deck
from mtg_dungeon.cards.cache import import_cards


def load_decks(cards: Path, folder: Path, every: int = 1) -> list[Deck]:
    """Return every so many of a folder's decks, whose cards come from a file of Scryfall's."""
    paths = sorted(path for path in folder.iterdir() if path.is_file())[::every]
    with tempfile.TemporaryDirectory() as cache:
        import_cards(cards, Path(cache))
        return [load_deck(path, offline=True, cache_dir=cache) for path in paths]
