"""The rule that each keyword has."""

import pytest

from mtg_dungeon.model.card import Card, Face
from mtg_dungeon.model.effects import SELF, Amount, Condition, Damage, Raise, Summon, Target
from mtg_dungeon.model.rule import Rule, Trigger, Uses
from mtg_dungeon.translate.card import translate_card
from mtg_dungeon.translate.lines import RulesLine
from mtg_dungeon.translate.meaning.keyword_rules import NUMBERED, PLAIN, SUMMONING, WITHOUT_EFFECT
from mtg_dungeon.translate.meaning.keywords import rule_of_keyword
from mtg_dungeon.translate.options import TranslationOptions
from mtg_dungeon.translate.parsing.abilities import parse_line
from mtg_dungeon.translate.parsing.tree import PhraseMatch
from mtg_dungeon.translate.phrasebook.keywords import KEYWORDS


def rule_of(text, x=3, summons=(), **more):
    (parsed,) = parse_line(RulesLine(text, text))
    return rule_of_keyword(parsed.keyword, x, summons, **more)


def test_each_keyword_row_is_in_exactly_one_table():
    entered = [*PLAIN, *NUMBERED, *SUMMONING, *WITHOUT_EFFECT, "Defender", "Protection"]
    assert sorted(entered) == sorted({row.name for row in KEYWORDS})


def test_a_keyword_that_is_granted_without_its_number_or_cost_still_has_a_rule():
    for row in KEYWORDS:
        rule = rule_of_keyword(PhraseMatch("keyword", row, {}), 3, ())
        assert bool(rule.effects) == (row.name not in WITHOUT_EFFECT), row.name


@pytest.mark.parametrize("text", ["Kicker {2}", "Flashback {R}", "Equip {1}", "Crew 2", "Partner"])
def test_a_way_to_pay_or_to_use_again_has_an_empty_rule(text):
    assert rule_of(text) == Rule()


def test_a_keyword_takes_its_number_from_the_card():
    sacrifice = Damage(Target("foe", 2), Amount(), cause="sacrifice")
    assert rule_of("Annihilator 2") == Rule(Trigger("attacks"), effects=(sacrifice,))


def test_x_is_the_tables_value():
    assert rule_of("Mobilize X", x=5).effects[0].count == Amount(5)


def test_a_keyword_summons_the_token_that_its_wording_made():
    face = Face(
        name="Grey Usher",
        type_line="Creature — Cleric",
        oracle_text="Afterlife 2",
        power="1",
        toughness="1",
    )
    card = Card(name=face.name, layout="normal", faces=(face,))
    tokens = translate_card(card, TranslationOptions()).summons
    rule = rule_of("Afterlife 2", summons=tokens)
    assert rule == Rule(Trigger("dies"), effects=(Summon("Spirit", Amount(2)),))


@pytest.mark.parametrize("text", ["Undying", "Persist", "Unearth {B}", "Embalm {3}{W}"])
def test_a_monster_rises_only_once(text):
    rule = rule_of(text)
    assert (rule.trigger, rule.uses.times, rule.effects[0]) == (Trigger("dies"), 1, Raise(SELF))


def test_an_action_recharges_by_its_mana():
    rule = rule_of("Outlast {2}{W}")
    assert (rule.cost.mana, rule.uses) == (3, Uses("action", recharge_over=3))


def test_deathtouch_and_defender_have_their_dice():
    assert rule_of("Deathtouch").effects[0].amount.dice == "1d4"
    assert rule_of("Defender", die="1d8").effects[0].amount.dice == "1d8"


@pytest.mark.parametrize(
    ("text", "colors"),
    [("Protection from red and from black", ("red", "black")), ("Protection from Goblins", ())],
)
def test_protection_names_its_colours(text, colors):
    assert rule_of(text).effects == (
        Condition(Target("self", filter=colors), "shielded", "always"),
    )
