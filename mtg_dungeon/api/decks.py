"""Getting a deck: from a list, an address, a search or chance."""

import os
from collections.abc import Sequence
from pathlib import Path

from mtg_dungeon.cards.matching.resolve import resolve_deck
from mtg_dungeon.cards.source import CardSource
from mtg_dungeon.cards.starter import starter_path
from mtg_dungeon.decklist.limits import MAX_BYTES
from mtg_dungeon.decklist.model import Decklist
from mtg_dungeon.decklist.read import read_decklist
from mtg_dungeon.english import listed
from mtg_dungeon.errors import DeckError, OptionError
from mtg_dungeon.inputs import Source, is_address, read_input
from mtg_dungeon.model import options as checks
from mtg_dungeon.model.deck import Deck
from mtg_dungeon.model.progress import Notify

FilePath = str | os.PathLike[str]


def load_deck(
    source: Source | None = None,
    *,
    search: str | None = None,
    random: int | None = None,
    seed: str | int | None = None,
    commanders: Sequence[str] = (),
    strict: bool = False,
    cards: Sequence[FilePath] = (),
    cache_dir: FilePath | None = None,
    offline: bool = False,
    notify: Notify | None = None,
) -> Deck:
    """Read a decklist and match its names to cards.

    `source` is a path, `"-"`, a Scryfall or CubeCobra address, `"starter"` (the default),
    `"starter-commander"`, or the list itself as bytes. In its place, `search` draws a themed deck
    from a Scryfall query, and `random` draws that many cards; `seed` repeats either draw.
    Unknown names are listed in the deck's `problems`. `notify` is told of slow steps.
    """
    choices = {"a deck": source, "--search": search, "--random": random}
    if len(given := [name for name, value in choices.items() if value is not None]) > 1:
        raise OptionError(f"The cards cannot come from {listed(given)} at once. Give only one.")
    with card_source(cards, cache_dir, offline, notify) as found:
        if search is not None or random is not None:
            from mtg_dungeon.cards.drawing.deck import draw_deck

            chosen = checks.chosen_seed(seed, False)
            deck = draw_deck(search, random, chosen, found, commanders)
            if seed is None:
                found.notify(f"Drawn with seed {chosen}")
            return deck
        source = "starter" if source is None else source
        return deck_from(source, found, strict=strict, commanders=commanders)


def deck_from(
    source: Source, found: CardSource, *, strict: bool, commanders: Sequence[str]
) -> Deck:
    return resolve_deck(decklist_from(source, found), found, strict=strict, commanders=commanders)


def decklist_from(source: Source, found: CardSource) -> Decklist:
    data, name = _deck_bytes(source, found)
    return read_decklist(data, name=name)


def _deck_bytes(source: Source, found: CardSource) -> tuple[bytes, str]:
    if isinstance(source, str) and is_address(source):
        from mtg_dungeon.cards.addresses import fetch_deck

        return fetch_deck(source, found)
    advice = "Name a decklist file, or try: mtg-dungeon build starter"
    path = starter_path(source) or source
    return read_input(path, most=MAX_BYTES, error=DeckError, advice=advice)


def card_source(
    cards: Sequence[FilePath], cache_dir: FilePath | None, offline: bool, notify: Notify | None
) -> CardSource:
    return CardSource(
        cache_dir=None if cache_dir is None else Path(cache_dir),
        offline=offline,
        card_files=[Path(cards)] if isinstance(cards, str | os.PathLike) else [*map(Path, cards)],
        notify=notify,
    )
