"""Changed copies of frozen values."""

import dataclasses

import pytest

from mtg_dungeon.model.copying import replace
from mtg_dungeon.model.dice import Dice
from mtg_dungeon.model.entry import Entry

RAT = Entry("Rat", "monster", 1, hit_points=3)


@pytest.mark.parametrize(
    ("value", "changes"), [(RAT, {}), (RAT, {"level": 2, "look": "Wet."}), (Dice(), {"flat": 1})]
)
def test_a_copy_is_what_the_standard_library_makes(value, changes):
    before = repr(value)
    copy, expected = replace(value, **changes), dataclasses.replace(value, **changes)
    assert (copy, hash(copy), repr(copy)) == (expected, hash(expected), repr(expected))
    assert repr(value) == before


def test_a_copy_is_frozen():
    with pytest.raises(dataclasses.FrozenInstanceError):
        replace(RAT, level=2).level = 3


def test_a_change_to_no_field_is_refused():
    with pytest.raises(TypeError, match="levle"):
        replace(RAT, levle=2)
