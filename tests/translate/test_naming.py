"""An ability is named for what it is for."""

import pytest

from tests.translate.test_wording import abilities, only


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("{T}: Target player sacrifices a creature. You gain 2 life.", "Cull"),
        ("{T}: You may discard a card at random. If you do, draw two cards.", "Reinforce"),
        ("{T}: Untap target creature and gain control of it until end of turn.", "Enthrall"),
        ("{T}: Remove a +1/+1 counter from Test. Test deals 1 damage to any target.", "Scorch"),
        ("At the beginning of your upkeep, remove a -1/-1 counter from Test.", "Recovery"),
        ("At the beginning of your upkeep, Test deals 2 damage to you.", "Backlash"),
        ("Test enters with two -1/-1 counters on it.", "Battered"),
        ("You may discard a card rather than pay this spell's mana cost.", "Quickness"),
        ("{T}: Untap target land.", "Vital spark"),
        ("When Test dies, put it on top of its owner's library.", "Recycle"),
        ('Elves you control have "{T}: Destroy target artifact."', "Ruin"),
        ("{T}: Target opponent becomes the monarch.", "Concession"),
    ],
)
def test_a_name_comes_from_the_main_effect_and_its_side(text, name):
    assert only(text).name == name


def test_a_second_ability_of_one_name_is_named_for_when_it_works():
    text = "{T}: Goad target Ox.\nWhen Test dies, goad target Elf."
    assert [ability.name for ability in abilities(text)] == ["Goad", "Parting goad"]
