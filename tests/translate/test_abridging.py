"""The rule of an untranslated ability whose main effect reads. The card is a red 2/2 Bear."""

import pytest

from mtg_dungeon.model.effects import (
    SELF,
    Amount,
    Damage,
    Draw,
    Heal,
    Manual,
    Summon,
    Target,
)
from mtg_dungeon.model.rule import Cost, Trigger, Uses
from tests.makers import entry
from tests.translate.test_rules import deeds_of, rule_of
from tests.translate.test_wording import SPELL, only

DESTROY = Damage(Target("foe"), Amount(), cause="destroy")


@pytest.mark.parametrize(
    ("text", "deeds"),
    [
        ("Destroy target creature. Its controller hums a tune.", [DESTROY]),
        ("Hum a tune. Destroy target creature.", [DESTROY]),
        ("Destroy target creature unless its controller hums a tune.", [DESTROY]),
        ("Destroy target creature that hums a tune.", [DESTROY]),
        ("If anyone hums a tune, destroy target creature.", [DESTROY]),
        ("Draw a card. Hum a tune. You gain 2 life.", [Draw(SELF), Heal(SELF, Amount(2))]),
        ("Choose one —\n• Hum a tune.\n• Destroy target creature.", [DESTROY]),
        # "It" is what was hummed at, and not what was destroyed.
        ("Destroy target creature. Hum at another creature. Tap it.", [DESTROY]),
    ],
)
def test_what_reads_is_the_rule_and_the_wording_stays_the_cards(text, deeds):
    ability = only(text, **SPELL)
    assert (ability.status, ability.text) == ("untranslated", text)
    assert [effect.cause for effect in ability.rule.effects] == ["untyped"]
    assert deeds_of(text, **SPELL) == deeds


@pytest.mark.parametrize(
    "text",
    [
        "Scry 2. Hum a tune.",
        "Destroy target merrily humming creature. Tap target creature.",
        "Return target creature card from your graveyard to the battlefield. It's a merry tune.",
        "Sacrifice a creature. Hum a tune.",
        "Draw a card. Destroy target merrily humming creature.",
        "If you would hum a tune, draw a card instead.",
        "Whenever a creature hums a tune, put a +1/+1 counter on it.",
    ],
)
def test_a_set_up_a_side_effect_or_a_loose_pronoun_leaves_a_guess(text):
    assert [effect.cause for effect in rule_of(text).effects] == ["unread"]


def test_an_unread_trigger_or_cost_is_guessed_over_effects_that_read():
    rule = rule_of("Whenever Test attacks merrily, draw a card.")
    assert (rule.trigger, rule.effects) == (Trigger("attacks"), (Manual((Draw(SELF),)),))
    rule = rule_of("{2}, Hum a tune: Draw a card.")
    assert (rule.trigger, rule.cost, rule.uses) == (None, Cost(2), Uses("action", 2))
    assert rule.effects == (Manual((Draw(SELF),)),)


def test_a_token_that_reads_has_its_block():
    text = "Create a 5/5 red Dragon creature token. Hum a tune."
    assert deeds_of(text, **SPELL) == [Summon("Dragon")]
    assert [(token.name, token.power) for token in entry(text=text, **SPELL).summons] == [
        ("Dragon", 5)
    ]


def test_a_side_that_no_one_has_named_is_unread():
    text = "Each opponent separates the creatures they control into two piles."
    assert only(text, **SPELL).status == "untranslated"
