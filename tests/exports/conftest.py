"""The adventures and stat blocks that the exports' tests share."""

import pytest

from mtg_dungeon import build_campaign, build_dungeon
from mtg_dungeon.adapt.entry import adapt_loose_entry
from mtg_dungeon.adapt.scene import BookContext
from mtg_dungeon.model.options import Options
from mtg_dungeon.translate.card import translate_card
from mtg_dungeon.translate.options import TranslationOptions
from tests.makers import card, deck, entry, face, two_faced

MARKUP = '<img src=x> {@b y} [[Note]] [a](b) @UUID[z] &amp; "q": %%c%% ``` | #t'


def build_court(**choices):
    """Return a tuned dungeon of a lone boss, lords that need kin, summoners, spells and gear."""
    lord = card("Lord", "{2}{B}", "Creature — Zombie", "Other Zombies you control get +1/+1.")
    caller = card(
        "Caller",
        "{2}{G}",
        "Creature — Elf",
        "{2}, {T}: Create a 1/1 green Saproling creature token.",
    )
    bolt = card("Bolt", "{1}{R}", "Sorcery", "Bolt deals 3 damage to any target.")
    axe = card("Axe", "{1}", "Artifact — Equipment", "Equipped creature gets +2/+0.\nEquip {1}")
    boss = card(
        "Ashmaw",
        "{4}{R}{R}",
        "Legendary Creature — Dragon",
        "Flying\n{3}{R}: Ashmaw deals 3 damage to each opponent.",
        "5/5",
    )
    cards = deck((4, lord), (6, caller), (8, bolt), (6, axe), commanders=[boss])
    settings = {"seed": 1, "rooms": 6, "layout": "none", "system": "5e", "level": 5}
    return build_dungeon(cards, balance=True, **settings | choices)


def add_moves(*entries, **choices):
    """Return entries as `stat_blocks` would give them with these options."""
    book = BookContext(Options(**choices))
    return tuple(adapt_loose_entry(each, book) for each in entries)


@pytest.fixture(scope="session")
def campaign():
    """Return a small 5e campaign with rolled hit points."""
    return build_campaign(seed=1, levels=2, rooms=3, system="5e", roll_hp=True)


@pytest.fixture(scope="session")
def blocks():
    """Return literal, loose stat blocks of each shape."""
    wolf = two_faced("transform", face("Miller"), face("Moon Wolf", "", body="5/5"))
    return add_moves(
        entry(
            "Pyre Imp", "{2}{R}", text="Flying\n{2}, {T}: Pyre Imp deals 3 damage to any target."
        ),
        entry("Titan", "{9}", "Legendary Creature — Giant", "Double strike", "9/9"),
        entry("Mote", "{0}", body="0/1"),
        entry("Rampart", types="Creature — Wall", text="Defender", body="0/4"),
        entry("Levy", "{2}{W}", "Sorcery", "Create two 1/1 white Soldier creature tokens."),
        translate_card(wolf, TranslationOptions()),
        literal=True,
    )


@pytest.fixture(scope="session")
def marked_deck():
    """Return a deck whose card has markup in its name and text."""
    return deck((8, card(f"Ogre {MARKUP}", text=f"Frobnicate {MARKUP}.")))
