"""From a deck to a dungeon."""

from collections.abc import Sequence
from dataclasses import replace

from mtg_dungeon.errors import DeckError
from mtg_dungeon.generate.avoid import AvoidFilter
from mtg_dungeon.generate.deck import (
    choose_bosses,
    choose_party_level,
    list_lands,
    require_dungeon_cards,
)
from mtg_dungeon.generate.level import LevelSpec, deal_level
from mtg_dungeon.generate.plan.planner import plan_dungeon
from mtg_dungeon.generate.story.writing import write_story
from mtg_dungeon.generate.suiting import deal_suited_level
from mtg_dungeon.model.card import Card
from mtg_dungeon.model.deck import Deck
from mtg_dungeon.model.dungeon import Dungeon
from mtg_dungeon.model.entry import Entry, alignments
from mtg_dungeon.model.options import Request
from mtg_dungeon.translate.card import translate_card
from mtg_dungeon.translate.options import TranslationOptions


def generate_dungeon(deck: Deck, request: Request, seed: str) -> Dungeon:
    """Translate a deck, deal it into rooms, write its story, and return the finished dungeon.

    Raises DeckError if the deck has too few usable cards for the request.
    """
    avoid = AvoidFilter(request.avoid)
    playable = require_dungeon_cards(deck, sideboard=request.sideboard)

    def spec_at(level: int | None) -> LevelSpec:
        asked = replace(request, level=level)
        cards, entries, settled = translate_allowed_cards(playable, asked, avoid)
        return LevelSpec(cards, entries, choose_bosses(deck, entries), settled)

    if request.level or request.balance:
        dungeon = deal_level(spec_at(request.level), request, seed).dungeon
    else:
        dungeon = deal_suited_level(spec_at, request, seed).dungeon
    if not avoid.is_avoided(deck.name):
        dungeon = replace(dungeon, title=deck.name, deck_name=deck.name)
    dungeon = replace(dungeon, problems=tuple(avoid.keep_allowed(deck.problems)))
    return write_story(dungeon, plan_dungeon(dungeon, list_lands(deck)))


def translate_allowed_cards(
    cards: Sequence[Card], request: Request, avoid: AvoidFilter
) -> tuple[list[Card], dict[str, Entry], int]:
    """Return the cards that are not avoided, their entries by name, and the party's level.

    Raises DeckError if every card is avoided.
    """
    distinct = avoid.keep_allowed(list({card.name: card for card in cards}.values()))
    names = {card.name for card in distinct}
    level = request.level or choose_party_level(
        [card for card in cards if card.name in names] or cards
    )
    translation = TranslationOptions(level, request.sentient, request.rules)
    # An entry can name what its card does not, such as the Spirit that Afterlife summons.
    every = (translate_card(card, translation) for card in distinct)
    entries = {e.name: e for e in every if not avoid.is_avoided((e, alignments(e)))}
    if not entries:
        raise DeckError(
            "--avoid rules out every card of this list. Try fewer words, or another deck.",
            plain="The words to keep out rule out every card. Try fewer, or another deck.",
        )
    return [card for card in cards if card.name in entries], entries, level
