from collections import Counter

import pytest

from mtg_dungeon.english import a, listed, plural
from mtg_dungeon.model.dice import Dice, Stream, die_at


@pytest.mark.parametrize(
    ("place", "dice"),
    [(-1, "1"), (0, "1"), (1, "1d4"), (6, "1d20"), (7, "1d20+1d4"), (12, "2d20"), (15, "2d20+1d8")],
)
def test_the_chain(place, dice):
    assert str(die_at(place)) == dice
    assert Dice.parse(dice) == die_at(place)


def test_averages_round_up():
    assert [Dice.parse(d).average for d in ("1d6", "4d6", "3d8", "1d4+1")] == [4, 14, 14, 4]


def test_a_stream_gives_the_same_rolls_on_every_python():
    stream = Stream("7", "deal")
    assert [stream.die(20) for _ in range(6)] == [18, 6, 12, 4, 8, 11]


def test_shuffles_are_even():
    orders = Counter(tuple(Stream(str(seed)).shuffled("abc")) for seed in range(3000))
    assert len(orders) == 6
    assert all(430 < count < 570 for count in orders.values())


def test_english():
    assert [a(word) for word in ("Angel", "unicorn", "8/8", "wolf")] == [
        "an Angel",
        "a unicorn",
        "an 8/8",
        "a wolf",
    ]
    assert [plural(word) for word in ("Elf", "Werewolf", "Merfolk", "Ally", "Fox", "Ox")] == [
        "Elves",
        "Werewolves",
        "Merfolk",
        "Allies",
        "Foxes",
        "Oxen",
    ]
    assert listed("abc", "or") == "a, b or c"


def test_dice_are_read_as_people_write_them():
    typed = ("d8", "2D6 + 1", "2d6 - 1", "1+1d4-3")
    assert [str(Dice.parse(text)) for text in typed] == ["1d8", "2d6+1", "2d6-1", "1d4-2"]
    for text in ("", "d", "2d6 1", "1d8-1d4", "2d6+", "1d6 fire"):
        with pytest.raises(ValueError, match="is not dice"):
            Dice.parse(text)
