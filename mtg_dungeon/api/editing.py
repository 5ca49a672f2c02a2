"""Changing a finished adventure."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar, cast

from mtg_dungeon.api.decks import open_card_source
from mtg_dungeon.cards.matching.resolve import resolve_names
from mtg_dungeon.cards.source import CardSource
from mtg_dungeon.edits import Edit
from mtg_dungeon.errors import UnknownCardsError
from mtg_dungeon.inputs import FilePath
from mtg_dungeon.model.campaign import Campaign
from mtg_dungeon.model.card import Card
from mtg_dungeon.model.dungeon import Dungeon
from mtg_dungeon.model.progress import Notify

Saved = TypeVar("Saved", bound=Dungeon | Campaign)


def edit(
    adventure: Saved,
    /,
    *edits: Edit,
    cards: Sequence[FilePath] = (),
    cache_dir: FilePath | None = None,
    offline: bool = False,
    notify: Notify | None = None,
) -> Saved:
    """Return the adventure with these edits made in order. They come from `mtg_dungeon.edits`.

    Ratings, keys, clues, rumours and names follow each, and the user's own words stay. Only a card
    that the adventure lacks is looked up, with `cards`, `cache_dir` and `offline`. `notify` is told
    of whatever could not follow.

    Raises `EditError` for an edit that cannot be made, `UnknownCardsError` for a name that
    matches no card, `NetworkError`, `CacheError` and `CardFileError`.
    """
    open_cards = partial(open_card_source, cards, cache_dir, offline, notify)
    return make_edits(adventure, edits, open_cards, notify or (lambda _: None))


def make_edits(
    adventure: Saved, edits: Sequence[Edit], open_cards: Callable[[], CardSource], notify: Notify
) -> Saved:
    """Make edits as `edit` does. `notify` hears only of what could not follow, not of fetching."""
    from mtg_dungeon.editing.apply import apply_edit  # large, and not for `stats`

    def find_card(name: str) -> Card:
        with open_cards() as source:
            try:
                return resolve_names([name], source)[0]
            except UnknownCardsError:  # whose advice is for the command line
                guess = source.suggest_name(name) if name.strip() else None
                advice = f"Did you mean {guess}?" if guess else "Check the spelling."
                where = "" if source.was_asked else " without asking Scryfall"
                raise UnknownCardsError(
                    f"No card called “{name}” was found{where}. {advice}"
                ) from None

    changed: Dungeon | Campaign = adventure
    for each in edits:
        changed = apply_edit(changed, each, find_card, notify)
    return cast(Saved, changed)
