"""The advice on how a deck will play."""

import json
from functools import cache

import pytest

from mtg_dungeon import load_deck, render
from mtg_dungeon.generate.advice import appraise_deck
from tests.makers import card, deck

KING = card("King", "{6}", "Legendary Creature — Giant", body="6/6")
MIXED = deck(
    (4, card("Cub", "{1}", body="1/1")),
    (5, card("Bear", "{4}")),
    (4, card("Lamp", "{4}", "Artifact", "Frobnicate the widget.")),
    (3, card("Sword", "{4}", "Artifact — Equipment")),
    (3, card("Zap", "{4}", "Instant", "Draw a card.")),
    (1, card("Titan", "{9}", body="9/9")),
    (9, card("Forest", "", "Basic Land — Forest")),
    commanders=[KING],
)


@cache
def advice_on(cards, level=None):
    """Return the advice on a deck for a party of four."""
    return appraise_deck(cards, level, 4, sideboard=False).advice


def names_of(entries):
    """Return the names of these entries."""
    return [entry.name for entry in entries]


def test_the_mix_and_the_curve_count_copies_and_no_lands():
    advice = advice_on(MIXED)
    assert [(share.cards, share.aim) for share in advice.mix] == [
        (11, 50),
        (4, 20),
        (6, 30),
        (0, None),
    ]
    assert advice.curve == (0, 4, 0, 0, 15, 0, 1, 0, 0, 1)


def test_cards_more_than_two_levels_from_the_party():
    advice = advice_on(MIXED, level=4)
    assert (names_of(advice.too_low), names_of(advice.too_high)) == (["Cub"], ["Titan"])
    assert names_of(advice_on(MIXED, level=3).too_high) == ["King", "Titan"]


def test_the_commander_leads_the_candidates_and_unread_cards_are_named():
    advice = advice_on(MIXED)
    assert names_of(advice.candidates)[:2] == ["King", "Titan"]
    assert names_of(advice.need_rulings) == ["Lamp"]


def test_a_deck_of_giants_suits_a_higher_party_in_every_game():
    cubs, giants = (
        advice_on(deck((30, card("Beast", cost, body=body)))).fits
        for cost, body in (("{1}", "1/1"), ("{8}", "8/8"))
    )
    assert [fit.system for fit in cubs] == ["d20", "5e", "ose", "dcc", "shadowdark"]
    assert all(low.level < high.level for low, high in zip(cubs, giants, strict=True))


@pytest.mark.parametrize("types", ["Basic Land — Forest", "Instant"])
def test_a_deck_with_no_fights_is_still_shown(types):
    cards = deck((9, card("Odd", "{1}", types)))
    assert "Odd" in render(cards)
    advice = json.loads(render(cards, format="json"))["advice"]
    assert advice is None if "Land" in types else advice["fits"] == []


def test_the_page_has_each_part():
    page = render(load_deck("starter"), format="md")
    assert all(words in page for words in ("50%", "The boss", "Shadowdark", "rooms"))
