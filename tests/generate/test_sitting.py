"""--hours sizes and tunes a dungeon for a sitting."""

import pytest

from mtg_dungeon import OptionError, build_dungeon, render
from mtg_dungeon.generate.sitting import count_rooms_for
from mtg_dungeon.model.options import Request


@pytest.mark.parametrize(
    ("hours", "system", "party", "rooms"),
    [(1, "5e", 4, 1), (2.5, "5e", 4, 4), (4, "5e", 4, 8), (4, "5e", 6, 7), (4, "ose", 4, 13)],
)
def test_a_slower_game_or_a_larger_party_gets_fewer_rooms(hours, system, party, rooms):
    assert count_rooms_for(hours, Request(system=system, party=party)) == rooms


def test_hours_size_and_tune_a_dungeon():
    dungeon = build_dungeon("starter", offline=True, seed=1, hours=3, system="5e")
    assert (len(dungeon.rooms), dungeon.options.balance) == (6, True)
    assert "in about 3 hours" in render(dungeon, format="md")


@pytest.mark.parametrize(
    "choices", [{"hours": 0}, {"hours": float("nan")}, {"hours": "3"}, {"hours": 3, "rooms": 4}]
)
def test_bad_hours_are_refused(choices):
    with pytest.raises(OptionError, match="--hours"):
        build_dungeon("starter", offline=True, **choices)
