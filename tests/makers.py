"""Cards and decks made to order."""

from mtg_dungeon.model.card import Card, Face
from mtg_dungeon.model.deck import Deck, Stack
from mtg_dungeon.translate.card import translate_card
from mtg_dungeon.translate.options import TranslationOptions


def face(name="Test", cost="{2}", types="Creature — Bear", text="", body=None, **more):
    if body is None and "Creature" in types:
        body = "2/2"
    power, toughness = body.split("/") if body else (None, None)
    colors = tuple(color for color in "WUBRG" if color in cost)
    return Face(name, cost, types, text, power, toughness, **{"colors": colors, **more})


def card(*args, **settings):
    front = face(*args, **settings)
    return Card(front.name, "normal", (front,))


def two_faced(layout, front, back):
    return Card(f"{front.name} // {back.name}", layout, (front, back))


def entry(*args, table=None, **settings):
    return translate_card(card(*args, **settings), table or TranslationOptions())


def deck(*cards, commanders=()):
    """Each of `cards` is a card, or a count and a card."""
    counted = (item if isinstance(item, tuple) else (1, item) for item in cards)
    return Deck(
        "Test",
        main=tuple(Stack(card.name, count, card) for count, card in counted),
        commanders=tuple(Stack(card.name, 1, card) for card in commanders),
    )
