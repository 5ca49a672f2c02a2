"""Kinds of text that are easily put wrongly. The card is a red 2/2 Bear unless it says."""

import pytest

from mtg_dungeon.model.entry import usage
from tests.makers import entry
from tests.translate.test_wording import AURA, GEAR, SPELL, only

BEAR = {}
ITEM = {"types": "Artifact"}
EXILE = "exile it instead."
BACK = "to the battlefield under their owner's control at the beginning of the next end step."


@pytest.mark.parametrize(
    ("card", "text", "use"),
    [
        (BEAR, "{3}: Untap this creature.", "free, recharge 4+ on d10, once a turn"),
        (
            BEAR,
            "Pay 1 life: Switch Test's power and toughness until end of turn.",
            "with its attack",
        ),
        (BEAR, "Pay 1 life: Test becomes a 5/5 Ox until end of turn.", "with its attack"),
        (BEAR, "{T}: Test becomes a 5/5 Ox until end of turn.", "action"),
        (BEAR, "{3}, Discard this card: Draw two cards.", "action"),
        (ITEM, "{3}, Exile this artifact: Draw two cards.", "action"),
    ],
)
def test_an_ability_is_used_when_it_can_do_some_good(card, text, use):
    assert usage(only(text, **card)) == use


@pytest.mark.parametrize(
    ("card", "text", "part"),
    [
        (BEAR, "Exile this creature: You gain 5 life.", "An ally heals 5 hit points."),
        (
            BEAR,
            f"If Test would be put into a graveyard from anywhere, {EXILE}",
            "Once it falls, it cannot rise.",
        ),
        (
            ITEM,
            f"If a card would be put into an opponent's graveyard from anywhere, {EXILE}",
            "belonging to a foe",
        ),
        (
            SPELL,
            f"If a card would be put into your graveyard this turn, {EXILE}",
            "an ally is used or fallen this round",
        ),
        (
            SPELL,
            "You may cast target sorcery card from your graveyard. If that spell would be"
            f" put into a graveyard, {EXILE}",
            "A spell that is used this way cannot be regained",
        ),
        (
            SPELL,
            f"Exile three target Elves you control. Return those cards {BACK}",
            "those allies return,",
        ),
        (SPELL, f"Exile two target Elves. Draw a card. Return them {BACK}", "are phased out (DC"),
        (
            SPELL,
            "Put target artifact card from an opponent's graveyard onto the battlefield"
            " under your control.",
            "is regained, for the caster's side",
        ),
        (
            SPELL,
            "Return target Elf card and target artifact card from your graveyard to your hand.",
            "rises at half hit points, and a broken item is regained",
        ),
        (
            SPELL,
            "Choose target artifact card in your graveyard. You may cast that card this turn.",
            "use that item again",
        ),
        (
            SPELL,
            "Target opponent chooses a creature they control. Tap that creature.",
            "A foe, chosen by the foes, is entangled",
        ),
        (
            SPELL,
            "For each opponent, goad up to one target non-Elf creature that player controls.",
            "Each non-Elf foe is goaded",
        ),
        (SPELL, "Target Elf gets +5/-2 until end of turn.", "(DC 12 Body negates)"),
        (
            SPELL,
            "Switch target Elf's power and toughness until end of turn.",
            "(DC 12 Mind negates)",
        ),
        (SPELL, "Target creature deals 2 damage to itself.", "A foe takes 1d6"),
        (
            SPELL,
            "Target Elf doesn't untap during its controller's next untap step.",
            "foe, if spent, is entangled",
        ),
        (
            SPELL,
            "Seek two Forest cards and put them onto the battlefield. Scry 1.",
            "An ally heals 2 hit points. The",
        ),
        (
            SPELL,
            "Create a red Ox creature token with \"This token's power and toughness are each"
            ' equal to the number of Elves you control."',
            "summons an Ox",
        ),
        (SPELL, "Each player seeks an Elf card.", "Each ally draws"),
        (
            SPELL,
            "Target player reveals a card at random from their hand.",
            "A foe shows a held item",
        ),
        (
            BEAR,
            "Discard a card: Draw a card. If the discarded card was an Elf card, scry 1.",
            "If the discarded card",
        ),
        (BEAR, "Whenever you cast your third spell each turn, copy it.", "that spell is repeated"),
        (
            BEAR,
            "Whenever a source an opponent controls deals damage to an Elf you control, that"
            " source's controller loses 3 life.",
            "that foe loses 3",
        ),
        (
            BEAR,
            "Whenever the chosen player gains life, that player discards a card.",
            "the chosen foe heals",
        ),
        (
            BEAR,
            "Whenever an Elf attacks, you may return this card from your graveyard to your hand.",
            "if this bear is fallen, it may rise",
        ),
        (
            BEAR,
            "If damage would be dealt to Test, prevent that damage. Remove a mist counter"
            " from Test.",
            "Each time, it loses a mist mark.",
        ),
        (
            ITEM,
            "{T}: The next 2 damage that would be dealt to target Elf this turn is dealt to"
            " you instead.",
            "meant for an Elf ally",
        ),
        (BEAR, "{T}: Scry 1. Test doesn't untap during your next untap step.", "stays spent"),
        (
            ITEM,
            "Each planeswalker you control enters with an additional loyalty counter on it.",
            "1 more resolve",
        ),
        (
            GEAR,
            'Equipped creature has "Sacrifice Test: Draw a card."',
            "whatever grants this is used up",
        ),
        (
            GEAR,
            'Equipped creature has "Sacrifice this creature: Draw a card."',
            "As the price, it dies.",
        ),
        (
            AURA,
            "At the beginning of your upkeep, enchanted artifact's controller loses 3 life.",
            "the item's owner loses",
        ),
    ],
)
def test_sides_and_pronouns_are_the_cards_own(card, text, part):
    ability = only(text, **card)
    assert ability.status == "translated"
    assert part in ability.text


def test_what_has_no_recharge_gets_no_bonus_to_it():
    cheaper = "Draw a card. This ability costs {1} less to activate for each Elf you control."
    assert "recharge" in only("{6}: " + cheaper).text
    assert "recharge" not in only("{6}, Sacrifice this creature: " + cheaper).text


def test_a_muddle_is_left_for_a_ruling():
    text = (
        "All damage that would be dealt to enchanted creature is dealt to its controller instead."
    )
    assert only(text, **AURA).status == "untranslated"


def test_a_charm_that_grants_an_unread_attack_is_no_curse():
    text = 'Enchant creature\nEnchanted creature has "{T}: Destroy target creature sideways."'
    assert entry(text=text, **AURA).description != "curse"


def test_only_allies_go_to_your_graveyard():
    text = "Draw a card for each Elf put into your graveyard from the battlefield this turn."
    assert "each Elf ally that fell this round" in only(text, **SPELL).text


def test_a_foes_set_aside_card_is_a_loose_reading():
    ability = only("Put a card an opponent owns from exile into that player's graveyard: Scry 3.")
    assert (ability.status, ability.reason) == ("approximated", "library")


def test_being_a_land_as_well_does_no_harm():
    ability = only("Elves you control are Forest lands in addition to their other types.")
    assert ability.text == "Elf allies also count as living ground."


def test_a_granted_way_to_harm_foes_is_a_gift():
    text = 'All Elves have "When this permanent enters, destroy target artifact."'
    assert entry(text=text).abilities[0].text.startswith("All Elf allies have")


def test_a_defined_ward_and_a_harnessed_ability_keep_their_terms():
    ward = only("Test has ward {X}, where X is the number of Elves you control.")
    assert "pays hit points equal to the number of Elf allies" in ward.text
    stone = only("∞ — At the beginning of your upkeep, draw a card.", **ITEM)
    assert stone.text.startswith("Once it is harnessed,")


@pytest.mark.parametrize(
    ("text", "table"),
    [
        (
            "Whenever a creature card is put into an opponent's graveyard from anywhere, scry 1.",
            "When a foe falls, this bear gains the upper hand.",
        ),
        (
            "{T}: Create a 1/1 red Imp creature token named Imps of the Flue.",
            "It summons one of the Imps of the Flue.",
        ),
        (
            "Test's toughness is equal to the number of Swamps you control.",
            "Its AC is the round number plus 12. The block shows a typical value.",
        ),
        (
            "Pay 3 life, Sacrifice a Forest: Scry 1.",
            "As the price, it pays 3 hit points, and then 1 more. It gains the upper hand.",
        ),
        (
            "{T}: Target opponent reveals the top four cards of their library.",
            "The game master reveals the next four cards of the reserve.",
        ),
        ("{2}: Return target land you control to its owner's hand.", "No effect at the table."),
    ],
)
def test_what_is_literal_but_cannot_be_run_is_put_plainly(text, table):
    assert [ability.text for ability in entry(text=text).abilities] == [table]


def test_a_flying_defender_is_not_said_to_attack():
    assert entry(text="Flying, defender").abilities[0].text == "It flies."
