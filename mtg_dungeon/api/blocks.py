"""Stat blocks for cards, outside any dungeon."""

from collections.abc import Sequence

from mtg_dungeon.adapt.entry import adapt_loose_entry
from mtg_dungeon.adapt.scene import BookContext
from mtg_dungeon.api.decks import open_card_source
from mtg_dungeon.api.house_rules import load_house_rules, warn_of_unused_overrides
from mtg_dungeon.cards.matching.resolve import resolve_names
from mtg_dungeon.english import listed
from mtg_dungeon.errors import DeckError, OptionError
from mtg_dungeon.generate.deck import require_dungeon_cards
from mtg_dungeon.inputs import FilePath
from mtg_dungeon.model.card import Card
from mtg_dungeon.model.deck import Deck
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.house_rules import NO_PARTY_LEVEL, HouseRules
from mtg_dungeon.model.options import DEFAULTS, Options, check_level, check_party, check_system
from mtg_dungeon.model.progress import Notify
from mtg_dungeon.translate.card import translate_card
from mtg_dungeon.translate.options import TranslationOptions


def stat_blocks(
    source: Deck | str | Sequence[Deck | str],
    *,
    level: int | None = None,
    balance: bool = False,
    party: int = DEFAULTS.party,
    system: str = "d20",
    literal: bool = False,
    sentient: bool = False,
    sideboard: bool = False,
    rules: FilePath | HouseRules | None = None,
    cards: Sequence[FilePath] = (),
    cache_dir: FilePath | None = None,
    offline: bool = False,
    notify: Notify | None = None,
) -> tuple[Entry, ...]:
    """Return an entry for each distinct nonland card of these decks and of these names.

    Their moves are in the words of `system`; with `literal`, they are the abilities word for word.
    With `balance`, each monster is tuned to meet alone a party of `party` characters of `level`.
    `rules` is the path of a house rules file. `notify` is told of its overrides that go unused.

    Raises `UnknownCardsError` for a name that matches no card, `DeckError` if all are lands,
    `OptionError`, `RulesError`, and what `load_deck` raises in finding cards.
    """
    check_balance(balance, level)
    x = NO_PARTY_LEVEL if level is None else check_level(level)
    options = TranslationOptions(x, sentient, load_house_rules(rules))
    book = BookContext(
        Options(
            level=x,
            rules=options.rules,
            system=check_system(system),
            literal=literal,
            balance=balance,
            party=check_party(party),
        )
    )
    sources = [source] if isinstance(source, Deck | str) else list(source)
    chosen = []
    if names := [name for name in sources if isinstance(name, str)]:
        with open_card_source(cards, cache_dir, offline, notify) as card_source:
            chosen = _drop_lands(resolve_names(names, card_source), notify)
    for deck in sources:
        if isinstance(deck, Deck):
            chosen += require_dungeon_cards(deck, sideboard=sideboard)
    distinct = {card.name: card for card in chosen}.values()
    warn_of_unused_overrides(distinct, options, notify)
    entries = tuple(adapt_loose_entry(translate_card(card, options), book) for card in distinct)
    if not balance:
        return entries
    from mtg_dungeon.generate.balance.roamers import tune_loose_entry  # defers the fight engine

    return tuple(tune_loose_entry(entry, book.options) for entry in entries)


def check_balance(balance: bool, level: int | None) -> None:
    """Raise `OptionError` if blocks are to be tuned to a party whose level is not given."""
    if balance and level is None:
        raise OptionError("--balance needs the party's level. Add --level, such as --level 3.")


def _drop_lands(cards: Sequence[Card], notify: Notify | None) -> list[Card]:
    """Return the nonland cards and tell `notify` of the rest, or raise `DeckError` if none."""
    lands = [card.name for card in cards if card.is_land]
    message = f"Lands have no stat block: {listed(dict.fromkeys(lands))}."
    if lands and len(lands) == len(cards):
        raise DeckError(f"{message} Try a creature, a spell or an artifact.")
    if lands and notify:
        notify(message)
    return [card for card in cards if not card.is_land]
