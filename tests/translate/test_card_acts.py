"""What is done with cards, and what happens in place of something else."""

import pytest

from mtg_dungeon.model.entry import usage
from tests.translate.test_wording import GEAR, SPELL, only

BEAR = {}
SAVE = "(DC 12 Mind negates)"
BOTTOM = "the rest on the bottom of your library."
UNTIL = "Reveal cards from the top of your library until you reveal an Ox card."


@pytest.mark.parametrize(
    ("text", "part"),
    [
        (
            "The next 2 damage that would be dealt to you this turn is dealt to target Ox instead.",
            "falls on an Ox foe instead (DC 12 Reflex halves)",
        ),
        (
            "All damage that would be dealt to you this turn by target attacking creature is dealt"
            " to its controller instead.",
            "falls on that foe instead (DC 12 Reflex halves)",
        ),
        ("All creatures able to block target Ox this turn do so.", f"this round {SAVE}"),
        ("Activated abilities of Oxen can't be activated.", f"special actions {SAVE}"),
        (
            "Target Ox can't block this turn, and its activated abilities can't be activated.",
            "special actions (the same save negates)",
        ),
        ("No more than three creatures can attack each combat.", f"attack each round {SAVE}"),
        (
            "Target opponent may have you draw two cards. If that player doesn't, that player"
            " loses 4 life.",
            "that foe loses 4 hit points (DC 12 Body halves)",
        ),
    ],
)
def test_harm_falls_on_a_foe_who_gets_a_save(text, part):
    assert part in only(text, **SPELL).text


@pytest.mark.parametrize(
    ("card", "text", "part"),
    [
        (BEAR, "All damage that would be dealt to you is dealt to Test instead.", "chosen ally"),
        (
            GEAR,
            "All damage that would be dealt to you is dealt to equipped creature instead.",
            "meant for one chosen ally",
        ),
        (
            BEAR,
            "If an Ox would deal damage to you, prevent that damage and draw a card.",
            "Whenever an Ox foe would damage",
        ),
        (
            BEAR,
            "If an Ox an opponent controls would die, instead exile it and draw a card.",
            "falls, it cannot rise, and",
        ),
        (
            BEAR,
            "{T}: All damage that would be dealt to you this turn by target Ox is dealt to Test"
            " instead.",
            "would deal to one chosen ally",
        ),
        (
            BEAR,
            "{1}: The next time a source would deal damage this turn, that damage is dealt to Test"
            " instead.",
            "dealt by a foe",
        ),
        (BEAR, "If Test would leave the battlefield, exile it instead.", "If it falls, it cannot"),
        (
            BEAR,
            "If an Ox would deal damage to a creature, prevent 3 of that damage.",
            "an ally, the",
        ),
    ],
)
def test_a_replacement_says_what_is_replaced(card, text, part):
    assert part in only(text, **card).text


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("Search your library for two cards and put them into your hand.", "of its choice"),
        (
            "Search your library and/or graveyard for an Ox card and put it onto the battlefield.",
            "into the fight at once, searching the fallen too",
        ),
        (
            f"{UNTIL} Put that card onto the battlefield attacking and {BOTTOM}",
            "into the fight, to attack at once",
        ),
        ("Tap target Ox. It can't be regenerated this turn.", "cannot regenerate"),
        ("Put target Ox creature card from your graveyard into your hand.", "in the next round"),
        (
            "Reveal the top card of your library. Put it on the top or bottom of your library.",
            "on top of the reserve or at its end",
        ),
        ("Each opponent exiles all but the bottom card of their library.", "Each foe is dazed"),
        (
            "Draw a card. This effect can't reduce the amount of mana Test costs by more than {3}.",
            "at most +3",
        ),
        (
            "Target player reveals the top two cards of their library, then shuffles them into"
            " their library.",
            "those cards go to the end of the reserve",
        ),
        (
            "Target opponent reveals their hand. Choose a card from it. Put that card on the bottom"
            " of that player's library.",
            "That foe drops that item",
        ),
        ("Target player discards any number of cards, then draws that many cards.", "An ally"),
        ("You may play Swamps from your graveyard.", "1 hit point on"),
        ("Target opponent seeks an Ox card.", "A foe gains advantage on one roll"),
        ("You may cast an artifact spell from your hand.", "into the fight"),
        ("You may look at target opponent's hand.", "may see what a foe holds"),
        ("Look at a card in target player's hand.", "a held item"),
        ("You may play lands and cast Ox creature spells from your graveyard.", "may raise"),
        ("You may reveal the first card you draw on each of your turns.", "may reveal"),
        (
            "Target opponent mills a card. If it's night, that player mills six cards instead.",
            "next two rolls instead",
        ),
        (
            "Return target Ox to its owner's hand. If it's red, put that creature on top of its"
            " owner's library instead.",
            "also cannot come back for a round",
        ),
        (
            "You may cast a spell by paying life equal to its mana value rather than"
            " paying its mana cost.",
            "in place of an action",
        ),
        (
            "You lose 2 life unless you exile the top creature card of your graveyard.",
            "unless the caster sets aside the ally that fell last",
        ),
    ],
)
def test_cards_go_where_the_text_sends_them(text, part):
    assert part in only(text, **SPELL).text


def test_a_monster_that_is_cast_from_the_fallen_rises():
    text = "At the beginning of your upkeep, if Test is in your graveyard, you may cast it from"
    assert "may rise at half hit points" in only(f"{text} your graveyard.").text


def test_what_answers_the_next_harm_is_a_reaction():
    text = "{T}: The next time damage would be dealt to Test this turn, draw a card instead."
    assert usage(only(text)) == "reaction"


@pytest.mark.parametrize(
    ("text", "part"),
    [
        (
            "Search your graveyard, hand, and library for an Ox card and put it onto the"
            " battlefield.",
            "searching the fallen and the unused cards too",
        ),
        (
            "Put two target cards from an opponent's graveyard on top of their library.",
            "fallen foes cannot be raised",
        ),
        ("Put target Ox card from an opponent's graveyard into your hand.", "on the caster's side"),
        ("Put target artifact you control on top of its owner's library.", "top of the reserve"),
        (f"{UNTIL} Put that card onto the battlefield or into your hand.", "may join the fight"),
        (
            "Mill two cards. Put a land card from among them into your hand.",
            "puts two cards from the reserve among the fallen",
        ),
        ("Mill two cards. Put a land card from among them into your hand.", "a d6 shows 1 or 2"),
        (
            "Reveal the top two cards of your library. Put all land cards from among them onto the"
            f" battlefield and {BOTTOM}",
            "for each of those cards for which a d6 shows 1 or 2",
        ),
        (
            "Counter target blue spell. If that spell is countered this way, exile it instead of"
            " putting it into its owner's graveyard. You may cast it without paying its mana cost.",
            "may use what fails this way",
        ),
        ("Each player's life total becomes 2.", "Each foe's hit points become 2 (DC 12 Body"),
        (
            "All damage that would be dealt to target Ox this turn is dealt to you instead.",
            "one chosen Ox ally",
        ),
    ],
)
def test_a_spell_keeps_its_sources_sides_and_limits(text, part):
    assert part in only(text, **SPELL).text


@pytest.mark.parametrize(
    ("text", "part"),
    [
        (
            "Activated abilities of Oxen can't be activated unless they're mana abilities.",
            "except to heal",
        ),
        ("Combat damage that would be dealt by Oxen can't be prevented.", "damage of attacks"),
        (
            "If one or more -1/-1 counters would be put on an Ox, twice that many -1/-1 counters"
            " are put on it instead.",
            "an Ox foe gains any wound",
        ),
        (
            "If you would create one or more tokens, instead create those tokens plus a Clue"
            " token.",
            "summons or makes anything",
        ),
        ("If Test would deal damage to an Ox, prevent that damage.", "would damage an Ox foe"),
        ("If an artifact would be destroyed, instead draw a card.", "would break"),
        (
            "If damage would be dealt to Test, prevent that damage, remove that many +1/+1 counters"
            " from Test, and draw that many cards.",
            "from the reserve as the damage prevented",
        ),
    ],
)
def test_a_standing_rule_covers_what_the_card_covers(text, part):
    assert part in only(text).text
