"""The public functions: the one place that runs the whole flow."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar, Unpack, cast

from mtg_dungeon.api.decks import FilePath, card_source, load_deck
from mtg_dungeon.api.pages import render
from mtg_dungeon.cards.matching.resolve import resolve_names
from mtg_dungeon.english import listed
from mtg_dungeon.errors import DeckError, SaveError
from mtg_dungeon.generate.build import generate_dungeon
from mtg_dungeon.generate.deck import playable_cards
from mtg_dungeon.inputs import Source, read_input
from mtg_dungeon.model import options as checks
from mtg_dungeon.model.campaign import level_at, levels_of
from mtg_dungeon.model.card import Card
from mtg_dungeon.model.deck import Deck
from mtg_dungeon.model.dungeon import Dungeon
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.house_rules import NO_PARTY_LEVEL, PUBLISHED, HouseRules
from mtg_dungeon.model.options import Choices
from mtg_dungeon.model.progress import Notify
from mtg_dungeon.translate.card import translate_card
from mtg_dungeon.translate.options import TranslationOptions

if TYPE_CHECKING:
    from mtg_dungeon.model.campaign import Campaign

__all__ = ["Choices", "Deck", "Dungeon", "Entry", "load_deck", "render"]

Saved = TypeVar("Saved", bound="Dungeon | Campaign")
MAX_SAVE_BYTES = 200_000_000


def stat_blocks(
    source: Deck | str | Sequence[Deck | str],
    *,
    level: int | None = None,
    sentient: bool = False,
    sideboard: bool = False,
    rules: FilePath | HouseRules | None = None,
    cards: Sequence[FilePath] = (),
    cache_dir: FilePath | None = None,
    offline: bool = False,
    notify: Notify | None = None,
) -> tuple[Entry, ...]:
    """An entry for each distinct nonland card of these decks, and for the cards of these names.

    `rules` is the path of a house rules file. `notify` is told of its overrides that go unused.
    """
    x = NO_PARTY_LEVEL if level is None else checks.checked_level(level)
    table = TranslationOptions(x, sentient, house_rules(rules))
    sources = [source] if isinstance(source, Deck | str) else list(source)
    chosen = []
    if names := [name for name in sources if isinstance(name, str)]:
        with card_source(cards, cache_dir, offline, notify) as found:
            chosen = _without_lands(resolve_names(names, found), notify)
    for deck in sources:
        chosen += playable_cards(deck, sideboard=sideboard) if isinstance(deck, Deck) else ()
    distinct = {card.name: card for card in chosen}.values()
    _warn_of_unused(distinct, table, notify)
    return tuple(translate_card(card, table) for card in distinct)


def build_dungeon(
    deck: Deck | Source = "starter",
    *,
    seed: str | int | None = None,
    daily: bool = False,
    rooms: int | None = None,
    layout: str = "cards",
    stock: str = "deal",
    avoid: Sequence[str] = (),
    room_die: int | str = 6,
    level: int | None = None,
    party: int = 4,
    system: str = "d20",
    balance: bool | None = None,
    roll_hp: bool = False,
    sentient: bool = False,
    sideboard: bool = False,
    rules: FilePath | HouseRules | None = None,
    notify: Notify | None = None,
) -> Dungeon:
    """Deal a dungeon. The same cards, options and seed give the same one.

    `deck` is a `Deck`, or a source for `load_deck`. Without a seed, one is picked.
    `balance` tunes the fights to the party, which by default only the gauntlet does.
    `rules` is the path of a house rules file. `notify` is told of its overrides that go unused.
    """
    request = checks.checked_request(
        house_rules(rules), rooms=rooms, layout=layout, stock=stock, avoid=avoid, room_die=room_die,
        level=level, party=party, system=system, balance=balance, roll_hp=roll_hp,
        sentient=sentient, sideboard=sideboard,
    )  # fmt: skip
    seed = checks.chosen_seed(seed, daily)
    deck = deck if isinstance(deck, Deck) else load_deck(deck, notify=notify)
    dungeon = generate_dungeon(deck, request, seed)
    _warn_of_unused(
        dungeon.cards, TranslationOptions(dungeon.options.level, sentient, request.rules), notify
    )
    return dungeon


def build_campaign(
    deck: Deck | Source = "starter-commander",
    *,
    levels: int = 3,
    seed: str | int | None = None,
    daily: bool = False,
    rules: FilePath | HouseRules | None = None,
    notify: Notify | None = None,
    **choices: Unpack[Choices],
) -> "Campaign":
    """Deal a campaign of linked levels. It takes all of `build_dungeon`'s options.

    `rooms` is each level's, 5 by default, and `level` is the party's on the first.
    """
    from mtg_dungeon.generate.campaign.build import generate_campaign

    request = checks.checked_request(house_rules(rules), **choices)
    count, seed = checks.checked_levels(levels), checks.chosen_seed(seed, daily)
    deck = deck if isinstance(deck, Deck) else load_deck(deck, notify=notify)
    campaign = generate_campaign(deck, request, count, seed)
    table = TranslationOptions(campaign.levels[0].options.level, request.sentient, request.rules)
    _warn_of_unused((card for level in campaign.levels for card in level.cards), table, notify)
    return campaign


def reroll_room(
    saved: Saved, room: int, *, depth: int | None = None, seed: str | int = ""
) -> Saved:
    """The dungeon or campaign with one room dealt again from its reserve, and the rest as it was.

    `depth` picks a campaign's level. The same value gives the same room, unless `seed` differs.
    """
    from mtg_dungeon.editing.reroll import reroll

    level = level_at(levels_of(saved), depth)
    if isinstance(saved, Dungeon):
        return cast(Saved, reroll(level, room, str(seed)))
    campaign = cast("Campaign", saved)
    dealt = reroll(level, room, str(seed), {figure.name for figure in campaign.cast})
    levels = tuple(dealt if other is level else other for other in campaign.levels)
    return cast(Saved, replace(campaign, levels=levels))


def load(source: Source) -> "Dungeon | Campaign":
    """Open a save, from a path, `"-"` or bytes. It needs no cache and no network."""
    from mtg_dungeon.saves.adventure import read_save  # pydantic is slow to import

    advice = "Name a file made with: mtg-dungeon build DECK -o dungeon.json"
    data, _ = read_input(source, most=MAX_SAVE_BYTES, error=SaveError, advice=advice)
    return read_save(
        data, "The input" if isinstance(source, bytes) or source == "-" else str(source)
    )


def house_rules(rules: FilePath | HouseRules | None) -> HouseRules:
    """The rules in a file. Commands read them before the deck, which may need the network."""
    if rules is None or isinstance(rules, HouseRules):
        return rules or PUBLISHED
    from mtg_dungeon.translate.house.read import read_rules  # pydantic is slow to import

    return read_rules(Path(rules))


def _warn_of_unused(
    cards: Iterable[Card], table: TranslationOptions, notify: Notify | None
) -> None:
    if notify and table.rules.cards:
        from mtg_dungeon.translate.house.unused import unused_overrides

        for message in unused_overrides(cards, table):
            notify(f"Warning: {message}")


def _without_lands(cards: Sequence[Card], notify: Notify | None) -> list[Card]:
    lands = [card.name for card in cards if card.is_land]
    message = f"Lands have no stat block: {listed(dict.fromkeys(lands))}."
    if lands and len(lands) == len(cards):
        raise DeckError(f"{message} Try a creature, a spell or an artifact.")
    if lands and notify:
        notify(message)
    return [card for card in cards if not card.is_land]
