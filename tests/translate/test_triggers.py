"""When an ability fires, and what it asks. The card is a red 2/2 Bear unless it says."""

import pytest

from mtg_dungeon.model.entry import usage
from tests.translate.test_wording import SPELL, only

GLYPH = {"types": "Enchantment"}


@pytest.mark.parametrize(
    ("trigger", "part"),
    [
        ("you attack a player", "When an ally attacks a foe"),
        ("Test and at least three other creatures attack", "three or more other allies attack"),
        ("a player attacks with four or more creatures", "creatures of one side attack"),
        ("you put a -1/-1 counter on a creature", "an ally gives a creature a wound"),
        ("you put a +1/+1 counter on Test", "it gains a buff"),
        ("an opponent casts a spell during your turn", "on an ally's turn"),
        ("you create a token", "summons a monster or makes an item"),
        ("you sacrifice another artifact or creature", "gives up another allied item or ally"),
        ("you activate an ability that isn't a mana ability", "does more than heal"),
        ("you tap a creature for mana", "an ally uses an action that heals"),
        ("you untap a creature", "an ally is ready again"),
        ("a card leaves your graveyard", "leaves the fallen"),
        ("you activate an ability of an artifact or creature", "uses an item or a special action"),
        ("a Swamp enters", "Once a round, if the room is"),
        ("you next cast an artifact spell this turn", "next brings an item into the fight"),
        ("another creature enters, if it wasn't cast", "raised, or brought in by an ability"),
        ("an Elf attacks this turn", "an Elf ally attacks this round"),
        ("you attack with two Elves for the first time each turn", "first attack in a round,"),
        ("a player casts their second spell each turn", "either side uses its second spell"),
        ("a player discards a card", "or drops a held item"),
        ("you cycle or discard a card", "swaps or discards"),
        ("a creature enters from your graveyard", "an ally rises"),
        ("Test is put into a graveyard from anywhere", "dies or is discarded"),
        ("you cast this spell", "unless it was summoned or raised"),
    ],
)
def test_a_trigger_keeps_its_side_and_its_limits(trigger, part):
    assert part in only(f"Whenever {trigger}, you gain 7 life.").text


@pytest.mark.parametrize(
    ("condition", "part"),
    [
        ("an opponent discarded a card this turn", "a foe has dropped a held item"),
        ("you didn't attack this turn", "no ally has attacked"),
        ("you control a green permanent", "allied creature or thing"),
        ("a permanent you controlled left the battlefield this turn", "ally or allied thing"),
        ("you put a counter on a creature this turn", "an ally has given a creature"),
        ("an opponent controls the most creatures or is tied for the most", "do not outnumber"),
        ("Test dealt combat damage to a player this turn", "has hit a foe"),
        ("Test is exiled with an omen counter on it", "with an omen mark"),
        ("Test is red and untapped", "fire-aligned and ready"),
        ("a player controls no creatures", "either side has no creatures"),
    ],
)
def test_a_condition_keeps_its_side_and_its_limits(condition, part):
    assert part in only(f"At the beginning of your end step, if {condition}, you gain 7 life.").text


@pytest.mark.parametrize(
    ("first", "condition", "part"),
    [
        ("Mill two cards.", "an Elf card was milled this way", "joined the fallen this way"),
        ("Discard a card.", "an Elf card was discarded this way", "was discarded this way"),
        ("Destroy target artifact.", "an artifact is destroyed this way", "was broken this way"),
        ("Destroy target creature.", "an Elf is destroyed this way", "was maimed this way"),
        ("Draw a card.", "this spell was cast from exile", "set aside or held back"),
    ],
)
def test_a_condition_on_what_was_done_names_the_deed(first, condition, part):
    assert part in only(f"{first} If {condition}, you gain 7 life.", **SPELL).text


def test_a_question_about_the_round_is_not_asked_before_the_round_begins():
    text = "At the beginning of each combat, if you gained life this turn, scry 1."
    assert only(text).text.startswith("Before the first attack of each round, if")


def test_a_glyph_wakes_only_once():
    text = "When you attack, if Test is an enchantment, it becomes a 3/3 Ox creature."
    assert "has not yet become a creature" in only(text, **GLYPH).text


def test_an_action_before_the_attack_keeps_that_limit():
    text = "{T}: You gain 7 life. Activate only during your turn, before attackers are declared."
    assert "before it attacks" in usage(only(text))


@pytest.mark.parametrize(
    "text",
    [
        "When Test dies, if you didn't cycle a Goblin card this turn, you gain 7 life.",
        "{T}: Destroy target Elf. If a creature you controlled was destroyed this way, scry 1.",
        "{T}: Target opponent discards a card. If an Ox card was exiled this way, scry 1.",
        "{T}: Each player discards a card. If you discarded a card this way, scry 1.",
    ],
)
def test_a_condition_that_would_mislead_is_left_to_the_table(text):
    assert only(text).status == "untranslated"


@pytest.mark.parametrize(
    ("opening", "part"),
    [
        ("Whenever another permanent you control enters", "another ally or allied thing joins"),
        ("Whenever a permanent is put into a graveyard", "a creature or thing falls"),
        ("Whenever a permanent you control is turned face up", "an ally drops its disguise"),
        ("When target Elf you control dies this turn", "one chosen Elf ally dies this round"),
        ("Gain control of target Elf. When you lose control of it", "is no longer charmed"),
        ("Whenever an Equipment becomes attached to a creature", "is put on an ally"),
        ("When damage is prevented this way", "When that prevents damage"),
        ("Whenever an opponent commits a crime", "at an ally"),
        ("Whenever you sacrifice a token", "anything summoned or made"),
        ("Whenever an Elf card is put into a graveyard from a library", "from the reserve to"),
        ("At the beginning of each upkeep, if it's not your turn", "start of each foe's turn"),
        ("When Test dies, if it was attacking", "if it was attacking"),
        ("Whenever you attack, if you control a creature", "an ally other than"),
        ("When an Elf dies, if it was an artifact", "is an item or a construct"),
        ("Whenever you attack a player, if another opponent controls an Elf", "besides the first"),
        ("Whenever you attack, if a player is poisoned", "a foe has a venom mark"),
    ],
)
def test_an_opening_covers_what_the_card_does_and_no_more(opening, part):
    assert part in only(f"{opening}, you gain 7 life.").text


def test_a_condition_says_what_that_much_means():
    text = "When Test attacks, if you gained life this turn, each opponent loses that much life."
    assert "equal to the hit points healed" in only(text).text
