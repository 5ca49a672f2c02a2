"""Rules text, and the typed rule that it gives. The card is a red 2/2 Bear unless it says."""

import pytest

from benchmarks.translation_rules import grade_typing
from mtg_dungeon.model.effects import (
    SELF,
    THAT_FOE,
    Act,
    Amount,
    Choose,
    Condition,
    Damage,
    Deed,
    Draw,
    ForEach,
    Gift,
    Heal,
    If,
    Manual,
    Modify,
    OnSave,
    Push,
    Raise,
    Save,
    Summon,
    Tally,
    Target,
    walk_effects,
)
from mtg_dungeon.model.house_rules import HouseRules, Ruling
from mtg_dungeon.model.rule import Cost, Price, Rule, Trigger, Uses
from mtg_dungeon.translate.house.rulings import apply_rulings
from mtg_dungeon.translate.phrasebook import Phrase
from tests.makers import entry
from tests.translate.row_checker import find_faults
from tests.translate.test_wording import AURA, SPELL, abilities, only

FOE, FOES, ALLY = Target("foe"), Target("foe", None), Target("ally")
ALLIES = Target("ally", None)


def rule_of(text, **settings):
    return only(text, **settings).rule


def deeds_of(text, **settings):
    effects = walk_effects(rule_of(text, **settings).effects, into_manual=True)
    return [effect for effect in effects if isinstance(effect, Deed)]


@pytest.mark.parametrize(
    ("text", "deeds"),
    [
        ("Destroy all creatures.", [Damage(FOES, Amount(), cause="destroy")]),
        ("Target player sacrifices a creature.", [Damage(FOE, Amount(), cause="sacrifice")]),
        (
            "Each opponent loses 2 life and you gain 2 life.",
            [Damage(FOES, Amount(2), cause="drain"), Heal(SELF, Amount(2))],
        ),
        (
            "Draw two cards. You lose 1 life.",
            [Draw(SELF, Amount(2)), Damage(SELF, Amount(), cause="drain")],
        ),
        ("Add {R}{R}{R}.", [Heal(ALLY, Amount(3), "mana")]),
        ("Return target creature to its owner's hand.", [Push(FOE)]),
        ("Return target creature you control to its owner's hand.", [Act(ALLY, "escape")]),
        ("Target opponent mills three cards.", [Condition(FOE, "dazed")]),
        ("Mill three cards.", [Draw(SELF, Amount(3), "mill")]),
        ("Counter target spell.", [Act(Target("foe", kind="spell"), "negate")]),
        ("Create two 1/1 red Goblin creature tokens.", [Summon("Goblin", Amount(2))]),
        ("Create a Treasure token.", [Gift("Treasure")]),
        (
            "Exile target creature. Its controller creates a 2/2 green Boar creature token.",
            [Condition(FOE, "banished")],
        ),
        (
            "Create a 3/1 Elemental creature token. Exile it at end of combat.",
            [Summon("Elemental", is_brief=True)],
        ),
        (
            "Return target Zombie card from your graveyard to the battlefield.",
            [Raise(Target("ally", filter=("Zombie",), kind="corpse"))],
        ),
        (
            "Search your library for a basic land card, put it onto the battlefield, then shuffle.",
            [Heal(ALLY, Amount(), "land")],
        ),
    ],
)
def test_a_spell_does_its_deeds_to_the_right_side(text, deeds):
    assert deeds_of(text, **SPELL) == deeds


def test_damage_has_the_die_and_the_save_of_its_text():
    ability = only("When Test enters, it deals 3 damage to any target.")
    assert "1d8 fire damage (DC 12 Reflex halves)" in ability.text
    damage = Damage(FOE, Amount(3, dice="1d8"), "fire")
    save = Save("Reflex", 12, "half")
    assert ability.rule == Rule(Trigger("enters"), effects=(OnSave(save, (damage,)),))


def test_shrinking_a_creature_harms_a_foe():
    rule = rule_of("Target creature gets -4/-4 until end of turn.", **SPELL)
    assert rule.effects == (OnSave(Save("Body", 12), (Modify(FOE, -4, -4),)),)


def test_a_monster_that_dies_as_its_price_has_one_use():
    rule = rule_of("{1}, Sacrifice Test: It deals 2 damage to any target.")
    assert rule.cost == Cost(1, prices=(Price("self"),))
    assert rule.uses == Uses("action", times=1)


@pytest.mark.parametrize(
    ("cost", "price"),
    [
        ("Sacrifice two Goblins", Price("ally", Amount(2), ("Goblin",))),
        ("Pay 3 life", Price("life", Amount(3))),
        ("Discard a card", Price("card")),
        ("Remove a +1/+1 counter from Test", Price("counters")),
        ("Exile a card from your graveyard", Price("corpse")),
    ],
)
def test_a_price_is_no_effect(cost, price):
    rule = rule_of(f"{cost}: Draw a card.")
    assert (rule.cost.prices, rule.effects) == ((price,), (Draw(SELF),))


@pytest.mark.parametrize(
    ("opening", "trigger"),
    [
        ("Whenever Test enters or attacks", Trigger("enters", also=("attacks",))),
        ("Whenever Test deals combat damage to a player", Trigger("hits")),
        ("Whenever Test or another creature dies", Trigger("dies", Target("any"))),
        (
            "Whenever another Elf you control dies",
            Trigger("dies", Target("ally", filter=("Elf",), is_other=True)),
        ),
        (
            "Whenever you cast a noncreature spell",
            Trigger("casts", Target("self", filter=("non-Creature",))),
        ),
        ("Whenever an opponent draws a card", Trigger("draws", FOE)),
        ("At the beginning of your end step", Trigger("turn ends")),
    ],
)
def test_triggers(opening, trigger):
    assert rule_of(f"{opening}, you gain 1 life.").trigger == trigger


def test_a_standing_bonus_lasts_always():
    others = Target("ally", None, filter=("Vampire",), is_other=True)
    assert deeds_of("Other Vampires you control get +1/+1.") == [
        Modify(others, 1, 1, duration="always")
    ]


def test_a_curse_falls_on_its_victim():
    text = "Enchant creature\nEnchanted creature can't attack or block."
    assert deeds_of(text, **AURA) == [Condition(THAT_FOE, "pacified", "always")]


def test_a_body_of_stars_grows_with_its_tally():
    rule = rule_of("Test's power and toughness are each equal to the number of Elves you control.")
    growth = Modify(SELF, 1, 1, duration="always")
    assert rule.effects == (ForEach(Tally("creatures", filter=("Elf",)), (growth,)),)


def test_x_is_what_the_card_defines():
    (heal,) = deeds_of("You gain X life, where X is the number of artifacts you control.", **SPELL)
    assert heal.amount == Amount(1, Tally("items", filter=("Artifact",)))


def test_instead_is_a_branch_and_not_a_second_effect():
    rule = rule_of("Draw a card. If Test was kicked, draw three cards instead.", **SPELL)
    assert rule.effects == (If("kicked", (Draw(SELF, Amount(3)),), (Draw(SELF),)),)


def test_modes_are_a_choice():
    rule = rule_of("Choose one —\n• Draw a card.\n• You gain 3 life.", **SPELL)
    assert rule.effects == (Choose(((Draw(SELF),), (Heal(SELF, Amount(3)),))),)


def test_chapters_and_loyalty():
    chapter = rule_of("II — Draw a card.", types="Enchantment — Saga")
    assert chapter.trigger == Trigger("round", round=2)
    assert rule_of("−3: Draw a card.", types="Legendary Planeswalker — Test").cost.loyalty == -3


def test_a_granted_ability_keeps_its_own_rule():
    rule = rule_of('Creatures you control have "When this creature dies, draw a card."')
    assert rule.grants == ((ALLIES, Rule(Trigger("dies"), effects=(Draw(SELF),))),)


def test_a_granted_keyword_keeps_its_rule_in_a_bonus():
    (bonus,) = entry(text="Other creatures you control have afflict 2.").bonuses
    assert bonus.gains[0].rule.effects


def test_the_cards_own_cost_is_no_effect():
    rules = [a.rule for a in abilities("Test costs {1} less to cast for each Elf you control.")]
    assert [rule.effects for rule in rules] == [()]


def test_an_untyped_condition_keeps_what_is_under_it():
    rule = rule_of("When Test enters, if Test is your Ring-bearer, draw a card.")
    assert (rule.trigger, rule.effects) == (Trigger("enters"), (Manual((Draw(SELF),)),))
    assert grade_typing(rule) == "partly typed"


def test_unread_text_is_only_a_guess():
    rule = rule_of("{2}: Destroy target merrily humming creature.")
    assert [effect.cause for effect in rule.effects] == ["unread"]
    assert (rule.uses, grade_typing(rule)) == (Uses("action", 2), "not typed")


def test_a_ruling_has_only_its_uses():
    ruling = Ruling("Roar", "Everyone flees.", use="action", limit="once a fight")
    (roar,) = apply_rulings(entry(text=""), [ruling], HouseRules(), entry).abilities
    assert roar.rule == Rule(uses=Uses("action", times=1), effects=(Manual(cause="ruling"),))


def test_totem_armor_is_umbra_armor():
    assert only("Enchant creature\nTotem armor", **AURA).status != "untranslated"


@pytest.mark.parametrize(("does", "wrong"), [("destory", "destory"), ("destroy:to", "to")])
def test_the_row_checker_fails_an_unknown_meaning(does, wrong):
    (fault,) = find_faults("act", Phrase("smites? <what>", "{what} falls", does=does))
    assert f"“{wrong}”" in fault


@pytest.mark.parametrize(
    ("text", "deeds"),
    [
        ("Test can't attack its owner.", []),
        ("Creatures can't attack planeswalkers you control.", []),
        ("Test can't block Elves.", []),
        ("{R}: Target creature can't block Test this turn.", [Condition(SELF, "elusive")]),
    ],
)
def test_a_narrow_restriction_is_not_the_whole_state(text, deeds):
    assert deeds_of(text) == deeds


def test_doubled_damage_is_a_bonus_to_attack_and_doubled_counters_are_not():
    damage = "If an Elf you control would deal damage, it deals double that damage instead."
    assert deeds_of(damage) == [Modify(ALLIES, 1, duration="always", cause="double")]
    assert deeds_of("Proliferate.", **SPELL) == [Modify(ALLIES, duration="fight", cause="double")]


@pytest.mark.parametrize(
    ("text", "told", "deed"),
    [
        (
            "Test deals 1 damage to any target. If it's a creature, it can't be regenerated this"
            " turn, and if it would die this turn, exile it instead.",
            "For a round, whoever takes this damage cannot regenerate, and cannot rise if it falls",
            Damage(FOE, Amount(1, dice="1d4"), "fire"),
        ),
        (
            "{T}: Target opponent mills two cards. If that player mills at least one creature card"
            " this way, you draw a card.",
            "If a foe is dazed by this",
            Draw(SELF),
        ),
        (
            "Whenever you cast your first instant spell from your graveyard each turn, scry 1.",
            "spell again after it was used up, for the first time in a round",
            Draw(SELF, cause="scry"),
        ),
        (
            "Whenever you cast a spell from exile or a land you control enters from exile, scry 1.",
            "When an ally uses a spell that was regained or set aside,",
            Draw(SELF, cause="scry"),
        ),
        (
            "Whenever one or more cards are put into exile from your hand or a spell or ability you"
            " control exiles one or more permanents from the battlefield, scry 1.",
            "When its side sets aside any unused cards, or phases anything out,",
            Draw(SELF, cause="scry"),
        ),
        (
            "{T}: Exile target creature card in an opponent's graveyard that was put there from"
            " their library this turn. Scry 1.",
            "that fell this round",
            Draw(SELF, cause="scry"),
        ),
        (
            "{T}: You gain X life, where X is the number of permanents you own that your opponents"
            " control.",
            "that have passed to the foes",
            Heal(SELF, Amount(tally=Tally("other"))),
        ),
        (
            "As Test enters, exile two creature cards from graveyards. It enters as a copy of one"
            " of those cards with a number of additional +1/+1 counters on it equal to the power"
            " of the other card.",
            "takes on the block of one of them",
            Act(SELF, "mimic"),
        ),
        (
            "{T}: Put a flying counter on target creature. Scry 1 for each counter put on a"
            " creature this way.",
            "for each gift so given",
            Draw(SELF, cause="scry"),
        ),
        (
            "{T}: Each player gains control of all nonland permanents controlled by the next player"
            " in the chosen direction.",
            "Each foe is charmed (DC 12 Mind negates)",
            Condition(FOES, "charmed"),
        ),
        (
            "{T}: Return all Elf cards from your graveyard to the battlefield, then do the same for"
            " Orc cards.",
            "and then the same goes for Orc cards",
            Raise(Target("ally", None, filter=("Elf",), kind="corpse")),
        ),
        (
            "{T}: Create a white Aura enchantment token named Plume attached to target creature."
            ' The token has enchant creature and "Enchanted creature gets +1/+2."',
            "It makes a Plume, on an ally",
            Modify(ALLY, 1, 2, duration="fight"),
        ),
        (
            "Each Elf creature card in your graveyard has encore {X}, where X is its mana value.",
            "Each fallen Elf ally has this ability",
            Modify(
                Target("ally", None, filter=("Elf", "Creature"), kind="corpse"),
                grants=("encore",),
                duration="always",
            ),
        ),
        ("{T}: Create a Snark token.", "It summons a Snark.", Summon("Snark")),
    ],
)
def test_a_rare_shape_is_worded_and_typed(text, told, deed):
    assert told in only(text).text
    assert deed in deeds_of(text)


def test_a_token_that_is_only_named_is_no_monster_if_the_card_says_that_it_is_an_item():
    assert only("{T}: Create a Gizmo token. (It's an artifact.)").status == "untranslated"


def test_a_cheaper_foretelling_is_inert():
    (ability,) = abilities("The first card you foretell each turn costs {0} to foretell.")
    assert (ability.status, ability.reason) == ("inert", "payment")


def test_a_chapter_needs_no_space_before_its_dash():
    rule = rule_of("II— Draw a card.", types="Enchantment — Saga")
    assert (rule.trigger, rule.effects) == (Trigger("round", round=2), (Draw(SELF),))


def test_a_tokens_own_type_after_non_is_not_its_name():
    text = 'Create a 1/1 Spirit creature token with "This token can\'t block non-Spirit creatures."'
    assert only(text, **SPELL).status == "translated"


@pytest.mark.parametrize(
    "text",
    [
        "Spree\n+ {1} — Scry 1.\n+ {2} — Draw a card.",
        "Tiered\n• Peek — {0} — Scry 1.\n• Seize — {2} — Draw a card.",
    ],
)
def test_modes_under_a_keyword_are_the_rule(text):
    (choice,) = rule_of(text, **SPELL).effects
    assert choice.options == ((Draw(SELF, cause="scry"),), (Draw(SELF),))


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("Whenever Test attacks, clash with defending player.", "it clashes with a foe"),
        ("Whenever you win a clash, draw a card.", "When an ally wins a roll-off against a foe"),
        ("Hexproof from multicolored", "Spells of more than one alignment attack it at dis"),
        ("When Test dies, return it to the battlefield flipped.", "in its second form"),
        ("{T}: You gain life equal to the number of players in the game.", "foes plus 1"),
        (
            "Cast Test only before combat or during combat before blockers are declared.",
            "only before an attack is rolled",
        ),
    ],
)
def test_a_rare_shape_is_worded(text, told):
    assert told in only(text).text


def test_opening_an_attraction_is_a_draw():
    assert deeds_of("Open two Attractions.", **SPELL) == [Draw(SELF, Amount(2))]
