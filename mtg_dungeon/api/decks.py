"""Getting a deck: from a list, an address, a search or chance."""

import os
from collections.abc import Sequence
from pathlib import Path

from mtg_dungeon.cards.matching.resolve import resolve_deck
from mtg_dungeon.cards.source import CardSource
from mtg_dungeon.cards.starter import find_starter_deck
from mtg_dungeon.decklist.limits import MAX_BYTES
from mtg_dungeon.decklist.model import Decklist
from mtg_dungeon.english import listed
from mtg_dungeon.errors import DeckError, OptionError
from mtg_dungeon.inputs import FilePath, Source, is_address, read_input
from mtg_dungeon.model.deck import Deck
from mtg_dungeon.model.options import choose_seed
from mtg_dungeon.model.progress import Notify
from mtg_dungeon.saves.kinds import describe_mistaken_deck, file_kind_of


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
    Unknown names are listed in the deck's `problems`. `notify` is told of slow steps, and
    warned if `source` is a save, whose cards are then read as a list.

    Raises `DeckError` for a list that cannot be read, `UnknownCardsError` if too many names match
    no card, `CardFileError`, `NetworkError`, `CacheError` and `OptionError`.
    """
    choices = {"a deck": source, "--search": search, "--random": random}
    if len(given := [name for name, value in choices.items() if value is not None]) > 1:
        raise OptionError(f"The cards cannot come from {listed(given)} at once. Give only one.")
    with open_card_source(cards, cache_dir, offline, notify) as card_source:
        if search is not None or random is not None:
            from mtg_dungeon.cards.drawing.deck import draw_deck  # few decks are drawn

            chosen = choose_seed(seed)
            deck = draw_deck(search, random, chosen, card_source, commanders)
            if seed is None:
                card_source.notify(f"Drawn with seed {chosen}")
            return deck
        source = "starter" if source is None else source
        return read_deck(source, card_source, strict=strict, commanders=commanders)


def read_deck(
    source: Source, card_source: CardSource, *, strict: bool, commanders: Sequence[str]
) -> Deck:
    """Read a list and match its names, with a card source that is already open.

    The card source's `notify` is warned if the list is really a save or a game.
    """
    data, name = _read_bytes(source, card_source)
    if (kind := file_kind_of(data)) != "deck":
        is_unnamed = isinstance(source, bytes) or source == "-"
        mistake = describe_mistaken_deck(kind, "FILE" if is_unnamed else str(source))
        card_source.notify(f"Warning: {mistake}")
    decklist = _parse_list(data, name)
    return resolve_deck(decklist, card_source, strict=strict, commanders=commanders)


def read_list(source: Source, card_source: CardSource) -> Decklist:
    """Read a list's lines, without matching them to cards. Raises `DeckError`."""
    return _parse_list(*_read_bytes(source, card_source))


def _parse_list(data: bytes, name: str) -> Decklist:
    """Return the decklist in some bytes. Raises `DeckError`."""
    from mtg_dungeon.decklist.read import read_decklist  # large, and not for named cards or saves

    return read_decklist(data, name=name)


def _read_bytes(source: Source, card_source: CardSource) -> tuple[bytes, str]:
    """Return the bytes and the name of a list at an address, in a file, or of a starter deck."""
    if isinstance(source, str) and is_address(source):
        from mtg_dungeon.cards.addresses import fetch_deck  # defers requests

        return fetch_deck(source, card_source)
    advice = "Name a decklist file, or try: mtg-dungeon build starter"
    path = find_starter_deck(source) or source
    return read_input(path, most=MAX_BYTES, error=DeckError, advice=advice)


def open_card_source(
    cards: Sequence[FilePath], cache_dir: FilePath | None, offline: bool, notify: Notify | None
) -> CardSource:
    """Return a source of cards for the public functions' arguments, to use in a `with`."""
    return CardSource(
        cache_dir=None if cache_dir is None else Path(cache_dir),
        offline=offline,
        card_files=[Path(cards)] if isinstance(cards, str | os.PathLike) else [*map(Path, cards)],
        notify=notify,
    )
