"""The adventures and stat blocks that the exports' tests share."""

import pytest

from mtg_dungeon import build_campaign
from mtg_dungeon.translate.card import translate_card
from mtg_dungeon.translate.options import TranslationOptions
from tests.makers import card, deck, entry, face, two_faced

MARKUP = '<img src=x> {@b y} [[Note]] [a](b) @UUID[z] &amp; "q": %%c%% ``` | #t'


@pytest.fixture(scope="session")
def campaign():
    """Return a small 5e campaign with rolled hit points."""
    return build_campaign(seed=1, levels=2, rooms=3, system="5e", roll_hp=True)


@pytest.fixture(scope="session")
def blocks():
    """Return loose stat blocks of each shape."""
    wolf = two_faced("transform", face("Miller"), face("Moon Wolf", "", body="5/5"))
    return (
        entry(
            "Pyre Imp", "{2}{R}", text="Flying\n{2}, {T}: Pyre Imp deals 3 damage to any target."
        ),
        entry("Titan", "{9}", "Legendary Creature — Giant", "Double strike", "9/9"),
        entry("Mote", "{0}", body="0/1"),
        entry("Rampart", types="Creature — Wall", text="Defender", body="0/4"),
        entry("Levy", "{2}{W}", "Sorcery", "Create two 1/1 white Soldier creature tokens."),
        translate_card(wolf, TranslationOptions()),
    )


@pytest.fixture(scope="session")
def marked_deck():
    """Return a deck whose card has markup in its name and text."""
    return deck((8, card(f"Ogre {MARKUP}", text=f"Frobnicate {MARKUP}.")))
