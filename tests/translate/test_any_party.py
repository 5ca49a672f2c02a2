"""A card is translated once for every party, unless it depends on X."""

import pytest

from mtg_dungeon.model.card import Card, Face
from mtg_dungeon.translate.card import translate_card
from mtg_dungeon.translate.options import TranslationOptions


def translate_at_two_levels(cost, text):
    card = Card("Charm", "normal", (Face("Charm", cost, "Sorcery", text),))
    return [translate_card(card, TranslationOptions(level)) for level in (2, 5)]


def test_a_card_without_x_has_one_entry():
    low, high = translate_at_two_levels("{R}", "Charm deals 3 damage to any target.")
    assert low is high


@pytest.mark.parametrize(
    ("cost", "text"),
    [
        ("{X}{R}", "Draw a card."),
        ("{R}", "Charm deals X damage to any target."),
        ("{G}", "Target creature gets +X/+X until end of turn."),
        ("{G}", "Create an X/X green Ooze creature token."),
        ("{G}", "Untap all lands you control."),
    ],
)
def test_a_card_that_needs_x_follows_the_party(cost, text):
    low, high = translate_at_two_levels(cost, text)
    assert low != high or low.abilities[0].rule != high.abilities[0].rule
