"""The line on a monster's look and manner."""

import re
from itertools import product

import pytest

from mtg_dungeon.adapt import look_tables
from mtg_dungeon.adapt.looks import describe_monster
from tests.makers import entry

NAMES = [
    f"{first} {last}"
    for first, last in product(("Court", "Quiet", "Roving"), ("Heir", "Guest", "Envoy", "Twin"))
]


def look(name="Test", types="Vampire", cost="{B}", is_allowed=lambda text: True, **more):
    return describe_monster(entry(name, cost, f"Creature — {types}", **more), is_allowed).look


@pytest.mark.parametrize("types", [*(key.split()[0] for key in look_tables.BODIES), "Human", "Ox"])
def test_a_look_is_two_short_sentences_that_name_nobody(types):
    for name, cost in zip(NAMES, ("{2}", "{W}", "{U}", "{B}", "{R}", "{G}"), strict=False):
        line = look(name, types, cost)
        assert 4 <= len(line.split()) <= 12
        assert line.count(".") == 2
        assert not re.search(rf"\b(he|she|his|her|it|its|{name})\b", line, re.I)


def test_a_tribes_monsters_differ_and_each_keeps_its_line():
    lines = [look(name) for name in NAMES]
    assert len(set(lines)) == len(NAMES)
    assert lines == [look(name) for name in NAMES]


def test_a_vivid_word_of_its_name_shows():
    assert "blood" in look("Bloodlord of the Marches").lower()
    assert not re.search("crown|royalty", look("Overlord's Servant"))


def test_only_what_can_speak_has_a_talkers_manner():
    for name in NAMES:
        assert look(name, "Wolf").split(". ")[1][:-1] in look_tables.BEAST_MANNERS


def test_avoided_words_stay_out():
    line = look("Bloodlord", is_allowed=lambda text: "blood" not in text.lower())
    assert line.count(".") == 2
    assert "blood" not in line.lower()
    assert look(is_allowed=lambda text: False) == ""
