"""States, the frames of sentences, and measures. The card is a red 2/2 Bear unless it says."""

import pytest

from tests.translate.test_wording import AURA, SPELL, only

BEAR = {}
GLYPH = {"types": "Enchantment"}
PAIR = "Choose target Elf you control and target Orc you don't control."


@pytest.mark.parametrize(
    ("card", "text", "part"),
    [
        (SPELL, f"{PAIR} Those creatures fight each other.", "other (DC 12 Reflex halves)"),
        (SPELL, "Each other creature becomes a copy of target Elf.", "(DC 12 Mind negates)"),
        (GLYPH, "Creatures your opponents control have base toughness 2.", "Mind negates"),
        (SPELL, "Each Orc deals damage to itself equal to its power.", "Each Orc foe takes"),
        (SPELL, "Each creature deals 2 damage to its controller.", "Each foe takes 1d6"),
    ],
)
def test_harm_falls_on_foes_who_may_save(card, text, part):
    assert part in only(text, **card).text


@pytest.mark.parametrize(
    ("card", "text", "part"),
    [
        (BEAR, "When Test enters, it attacks this turn if able.", "must attack this round"),
        (SPELL, "Target Orc attacks target opponent this turn if able.", "another foe"),
        (AURA, "Enchanted creature gets +3/+1 and can't attack you.", "whoever put this on it"),
        (GLYPH, "Orcs can't attack you or permanents you control.", "cannot attack any ally"),
        (BEAR, "Test can't block alone.", "stop no one passing without help"),
        (BEAR, "Test can't be equipped.", "can bear no gear."),
        (GLYPH, "Orcs your opponents control enter tapped.", "spent on joining the fight"),
        (GLYPH, "{2}: Scry 1. Any player may activate this ability.", "in the holder's place"),
        (AURA, "Enchanted Orc can't attack, block, or transform.", "or change form"),
        (SPELL, "Target Orc can't be regenerated this turn.", "Body negates"),
        (AURA, "Enchanted creature has reach and can't be blocked by Orcs.", "ft and slips"),
        (SPELL, "Draw a card for each 1 damage dealt to you this turn.", "caster this round"),
        (BEAR, "{T}: You gain life equal to Test's base power.", "base attack bonus"),
        (BEAR, "Test can't block Orcs with power 4 or greater.", "passing of Orc foes"),
        (GLYPH, "Orcs don't untap during their controllers' untap steps.", "Orc foes act or"),
        (BEAR, "Test can block an additional creature for each Elf you control.", "one more for"),
        (AURA, "Enchanted creature has reach and loses all other abilities.", "all other special"),
        (BEAR, "When Test attacks, it becomes an enchantment.", "no longer a creature"),
        (GLYPH, "Elves you control are artifacts in addition to their other types.", "constructs"),
        (SPELL, "Target Elf gets an additional +1/+1 until end of turn.", "a further +1"),
        (SPELL, "Each Elf you control is no longer goaded.", "no longer goaded"),
    ],
)
def test_a_state_says_no_more_and_no_less_than_the_card(card, text, part):
    assert part in only(text, **card).text


@pytest.mark.parametrize(
    ("card", "text", "part"),
    [
        (
            SPELL,
            "If you have fewer than five cards in hand, draw cards equal to the difference.",
            "until the room has five unused cards",
        ),
        (
            BEAR,
            "Whenever you gain life, draw X cards, where X is the amount of life you gained.",
            "hit points just healed",
        ),
        (
            BEAR,
            "When Test attacks, sacrifice it unless you pay {6}."
            " This cost is reduced by {1} for each Elf you control.",
            "That roll gets +1 for each Elf ally",
        ),
        (SPELL, "Draw X cards. X can't be greater than your life total.", "no higher than"),
        (SPELL, "At the beginning of your next upkeep, draw a card.", "the caster's next turn"),
        (SPELL, "Target Elf gets +2/+0 until your next end step.", "next ends a turn"),
        (BEAR, "{T}: Put a doom counter on Test.", "countdown mark"),
        (BEAR, "During your turn, other Elves you control get +2/+0.", "its side's turns"),
    ],
)
def test_amounts_and_times_keep_their_meaning(card, text, part):
    assert part in only(text, **card).text


@pytest.mark.parametrize(
    "text",
    [
        "Put two defense counters on target battle.",
        "Creatures you control can't attack you.",
        "Target Orc assigns no combat damage this turn.",
        "As an additional cost to cast Elf spells, you may pay 1 life.",
        "Exile target Orc. For as long as that card remains exiled, its owner may play it.",
        "Each card in target opponent's hand perpetually gains flash.",
    ],
)
def test_what_the_table_cannot_say_is_left_untranslated(text):
    assert only(text, **SPELL).status == "untranslated"


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("Target Wall loses defender until end of turn.", "A Wall ally is free to attack"),
        ("Test deals 2 damage to target Orc and 1 damage to its controller.", "a further 1d4"),
        ("Tap target Orc. You gain 2 life for each of its colors.", "that foe's alignments"),
        ("Tap target Orc unless its controller has Test deal 2 damage to them.", "that foe choose"),
        ("Cards in your graveyard can't be the targets of spells.", "cannot be the target"),
    ],
)
def test_it_is_clear_who_is_meant(text, part):
    assert part in only(text, **SPELL).text


@pytest.mark.parametrize(
    ("text", "part"),
    [
        (
            "Test deals 2 damage to target Orc"
            " unless its controller has Test deal 3 damage to them.",
            "unless another foe chooses to take 1d8",
        ),
        ("Target Orc an opponent controls can't be blocked this turn.", "past its enemies"),
        ("Orcs your opponents control can't be blocked by Walls.", "past Wall allies"),
        ("Target Orc has base power 0 until end of turn.", "An Orc foe has"),
        ("You gain life equal to the total toughness of Orcs you don't control.", "total level"),
        ("Add one mana of any color. Target Elf becomes that color.", "any one alignment"),
        ("Draw a card for each experience counter you have.", "experience mark among allies"),
        ("Test deals 5 damage divided evenly, rounded down, among all Orcs.", "evenly, rounded"),
        (
            "Target Elf becomes an Ox with base power and toughness 2/4"
            " in addition to its other types.",
            "also counts as an Ox",
        ),
        ("Each player chooses a color. Draw a card.", "Each side chooses an alignment"),
        ("Each opponent can't block with more than one creature this turn.", "nly one foe at a"),
        ("You lose 2 life unless you sacrifice Test.", "unless the caster gives up"),
        ("For each permanent type, draw a card.", "each kind of non-spell card"),
        ("As long as it's your turn and you control an Elf, Orcs get +1/+0.", "turn, while there"),
        (
            "Choose any number of target opponents."
            " Draw X cards, where X is the number of creatures those opponents control.",
            "the number so chosen",
        ),
        (
            'Target Orc becomes a Clue artifact with "{2}: Draw a card"'
            " and loses all other card types and abilities.",
            "can neither move nor act",
        ),
    ],
)
def test_a_choice_a_side_or_a_limit_still_matters_at_the_table(text, part):
    assert part in only(text, **SPELL).text


@pytest.mark.parametrize(
    ("card", "text", "part"),
    [
        (BEAR, "Test must be blocked by an Elf if able.", "Mind negates"),
        (SPELL, "Target Orc must be blocked this turn if able.", "Mind negates"),
        (AURA, "Enchanted creature gets -2/-0 and must be blocked if able.", "one of its enemies"),
        (AURA, "Enchanted creature is a Frog and can't attack or block.", "The victim"),
        (SPELL, "Target Elf becomes red and gets +2/+0 until end of turn.", "An Elf ally"),
        (BEAR, "Test enters tapped unless it's your turn.", "on a foe's turn"),
        (BEAR, "Test can't be the target of Aura spells.", "Charms and curses"),
        (GLYPH, "Orcs you control get +1/+0 for each rage counter on them.", "only its own"),
        (SPELL, "Each other creature becomes a copy of target Elf.", "is chosen, and every other"),
        (BEAR, "{2}: Target spell can't be countered.", "one chosen spell"),
        (BEAR, "Mobilize X, where X is the number of Elves you control.", "turn. X is"),
        (BEAR, "{2}: Draw a card. Activate only if you gained life this turn.", "an ally has"),
        (SPELL, "Counter target blue spell if no mana was spent to cast it.", "if that spell was"),
        (
            SPELL,
            "Test deals 2 damage to target creature. If an Elf is dealt damage this way, tap it.",
            "If that hurts an Elf, that foe",
        ),
        (
            SPELL,
            "Destroy target Orc if it has mana value 1 or less. If Test was kicked, "
            "destroy that creature if it has mana value 6 or less instead.",
            "a target of level 6 or less instead",
        ),
        (
            BEAR,
            "Whenever you remove a time counter from Test while it's exiled, draw a card.",
            "held back",
        ),
        (
            SPELL,
            "Whenever an Elf or artifact you control enters this turn, you gain 1 life.",
            "item joins the fight this round",
        ),
        (
            BEAR,
            "Whenever you put one or more counters on an Elf you control, scry 1.",
            "ally gains",
        ),
    ],
)
def test_it_is_plain_who_and_when(card, text, part):
    assert part in only(text, **card).text


@pytest.mark.parametrize(
    "text",
    [
        "Test has flying as long as your opponents control no creatures.",
        "Test has flying as long as no opponent controls a creature.",
        "{T}: Target player loses 1 life. If that player is you, draw a card.",
    ],
)
def test_a_condition_that_no_fight_can_meet_is_left_to_the_game_master(text):
    assert only(text).status == "untranslated"


def test_a_further_draw_depends_on_the_first():
    text = "When Test attacks, you may draw a card. Draw another card if you control an Elf."
    assert "If that drew a card, and if there is an Elf ally" in only(text).text
