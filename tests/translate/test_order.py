"""What a sentence says first. The card is a red 2/2 Bear unless it says."""

import pytest

from tests.translate.test_wording import SPELL, only


@pytest.mark.parametrize(
    ("text", "part"),
    [
        (
            "Target Elf you control deals damage equal to its power to target Orc.",
            "An Elf ally deals fire damage equal to its attack bonus to an Orc foe (DC",
        ),
        (
            "Two target Elves you control each deal damage equal to their power to target Orc.",
            "each deal fire damage equal to their own attack bonus to",
        ),
        ("Tap target Orc. It deals 2 damage to its controller.", "That foe takes 1d6"),
        ("Test deals 2 damage to target Orc.", "An Orc foe takes 1d6"),
    ],
)
def test_a_blow_names_its_source_unless_that_goes_without_saying(text, part):
    assert part in only(text, **SPELL).text


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("Test gets +2/+0 and has reach as long as you control an Elf.", "While there is an Elf"),
        ("When Test attacks, draw a card if you control an Elf.", "attacks, if there is an Elf"),
        ("When Test attacks, destroy target Orc if it has flying.", "negates), if that foe"),
        ("When Test attacks, scry 1, then draw a card if you control an Elf.", "reserve, if there"),
    ],
)
def test_a_condition_leads_where_that_keeps_its_meaning(text, part):
    assert part in only(text).text
