"""The page that shows what was read from a list."""

from collections.abc import Iterator

from mtg_dungeon.cards.deck import Deck, Stack
from mtg_dungeon.dungeon.deck import default_rooms, dungeon_cards, party_level
from mtg_dungeon.english import counted
from mtg_dungeon.rendering.decks import problem_list
from mtg_dungeon.rendering.page import Grid, Heading, Part, paragraph
from mtg_dungeon.translate.card import level_of
from mtg_dungeon.translate.rules import NO_PARTY_LEVEL


def deck_page(deck: Deck) -> Iterator[Part]:
    yield Heading(1, deck.name)
    if cards := dungeon_cards(deck):
        yield paragraph(
            f"Without its lands, it has {counted(len(cards), 'card')}:"
            f" {counted(default_rooms(len(cards)), 'room')}"
            f" for a party of level {party_level(cards)}."
        )
    else:
        yield paragraph("It has no nonland card, so it makes no dungeon.")
    yield from problem_list(deck.problems)
    zones = (
        ("Commanders", deck.commanders),
        ("Main deck", deck.main),
        ("Sideboard", deck.sideboard),
        ("Ignored", deck.ignored),
    )
    for name, stacks in zones:
        if stacks:
            yield Heading(2, f"{name} ({sum(stack.count for stack in stacks)})")
            unread = "" if name == "Ignored" else "unknown card"
            yield Grid(("Count", "Card", "Level", "Type"), tuple(_row(s, unread) for s in stacks))


def _row(stack: Stack, unread: str) -> tuple[str, ...]:
    card = stack.card
    level = "" if not card or card.is_land else str(level_of(card.front, NO_PARTY_LEVEL))
    return str(stack.count), stack.name, level, card.front.type_line if card else unread
