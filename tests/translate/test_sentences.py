"""How steps are joined, timed and saved against. The card is a red 2/2 Bear unless it says."""

import pytest

from mtg_dungeon.model.entry import usage
from tests.makers import entry
from tests.translate.test_wording import AURA, SPELL, abilities, only


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("Whenever Test attacks, you may put a +1/+1 counter on it.", "it may gain a buff."),
        ("{T}: You may sacrifice an Elf or an artifact.", "slay an Elf ally or use up an"),
        ("{T}: Each opponent loses 1 life, you gain 1 life, and you scry 1.", "negates), and "),
        ("{T}: Target Ox gets +1/+1 and gains flying and reach.", "AC, can fly, and has a reach"),
        (
            "{T}: Target Ox gets +0/+1 and Elves you control gain flying until end of turn.",
            "For a round, an Ox ally gets +1 AC, and",
        ),
        ("{T}: Switch target Ox's power and toughness until end of turn.", "For a round, "),
        ("Whenever Test and at least one Elf attack, scry 1.", "at least one Elf"),
        (
            "Whenever Test deals combat damage to a player, tap up to that many target creatures.",
            "up to X foes are entangled (DC 12 Reflex negates), where X is the damage dealt.",
        ),
        ("{T}: Scry X, where X is Test's power, then draw a card.", "draws a card"),
        ("Test gets +0/+1 for each land you control.", "+X AC, where X is the round number plus 2"),
        ("{T}: You scry 1, lose 1 life, and tap target Ox.", "hand and loses 1 hit point, and an"),
        ("When Test enters, target Ox gains flying until end of turn.", "can fly for a round."),
        (
            "{T}: Target artifact or creature becomes a 4/4 Ox artifact creature and gains reach.",
            "; or else an ally becomes an Ox",
        ),
        (
            "{T}: Target Ox gains reach, hexproof, and indestructible.",
            "10 ft, and is warded against spells and weapons",
        ),
        (
            "{T}, Sacrifice an artifact with mana value X: Tap target Ox with mana value X.",
            "item of level X. An Ox foe of level X",
        ),
        ("Whenever an Ox dies, or an Elf attacks, or an Imp enters, scry 1.", ", or an Imp"),
        ("{T}: For each land you control, create a Food token.", "(counting two extra rounds)"),
        ("{T}: As you cast spells this turn, they gain cascade.", "allied spells have"),
        ("{T}: Scry 1. Rex enters tapped and attacking.", "Rex attacks at once."),
        ("{T}: Each player draws a card and loses 1 life.", "and each foe loses 1 hit point (DC"),
        ("Whenever you cast a creature spell, scry 1.", "When another ally joins"),
        (
            "{T}: Target creature doesn't untap during its controller's next untap step.",
            "if spent, is entangled for a round",
        ),
        ("{T}: Each opponent sacrifices a creature and loses 2 life.", "each foe loses 2"),
        ("{T}: You and target opponent each create a 1/1 red Imp creature token.", "each summon"),
    ],
)
def test_steps_are_joined_as_the_card_means(text, part):
    assert part in only(text).text


@pytest.mark.parametrize(
    "text",
    [
        "Each player can't cast more than one spell each turn.",
        '{T}: Target opponent gets an emblem with "Whenever you attack, you lose 2 life."',
    ],
)
def test_any_hindrance_to_a_foe_allows_a_save(text):
    assert "(DC 12 Mind negates)" in only(text).text


def test_a_granted_ability_cannot_kill_a_character_outright():
    text = 'Creatures your opponents control have "When this creature attacks, sacrifice it."'
    assert "it is maimed" in only(text).text


def test_a_curse_that_falls_on_a_bystander_allows_a_save():
    text = "Enchant creature\nWhen enchanted creature dies, its controller loses 3 life."
    assert "halves)" in only(text, **AURA).text


def test_a_curse_takes_hold_when_it_is_cast():
    text = "Enchant creature\nWhen this Aura enters, tap enchanted creature."
    assert only(text, **AURA).text.startswith("As it is cast,")


def test_an_aura_that_goads_is_a_curse_whatever_it_gives():
    text = "Enchant creature\nEnchanted creature gets +3/+3 and is goaded."
    assert only(text, **AURA).text.startswith("The victim")


def test_summoned_monsters_of_one_name_are_told_apart():
    ox = "a 3/3 red Ox creature token with"
    made = entry(text=f"When Test dies, create {ox} reach and {ox} flying.")
    assert [token.name for token in made.summons] == ["Ox", "Winged Ox"]
    assert "a Winged Ox" in made.abilities[0].text


def test_a_summoned_ally_is_not_just_an_ally():
    assert "a Comrade" in only("{T}: Create a 1/1 red Ally creature token.").text


def test_named_modes_go_by_their_names():
    text = "As Test enters, choose Sun or Moon.\n• Sun — Test has reach.\n• Moon — Test has flying."
    assert "(Moon) " in only(text).text


def test_one_mode_does_not_kill_the_target_of_the_next():
    text = "Choose target creature. Choose one —\n• Destroy it.\n• Exile it."
    assert "(2) That foe is phased out" in only(text, **SPELL).text


def test_a_chapter_may_have_a_title():
    (ability,) = abilities("II Dusk — Draw a card.", types="Enchantment — Saga")
    assert (ability.name, ability.text[:11]) == ("Dusk", "In round 2,")


def test_a_failed_price_buys_nothing():
    text = "As an additional cost to cast this spell, waterbend {3}."
    assert only(text, **SPELL).text.endswith("If that roll fails, nothing more happens.")


@pytest.mark.parametrize(
    ("text", "use"),
    [
        ("{Q}: Scry 1.", "action, only while spent, and it is then ready"),
        ("{0}: Test gets -1/-0 until end of turn and deals 1 damage to any target.", "action"),
        ("{0}: Test gets -1/-0 and gains flying until end of turn.", "with its attack"),
        ("{T}: Copy target instant or sorcery spell.", "reaction"),
        ("{0}: Scry 1. Activate only if Test is attacking.", "with its attack"),
        ("+1: Prevent all combat damage that would be dealt this turn.", "action"),
    ],
)
def test_an_ability_is_used_at_the_time_that_suits_it(text, use):
    assert usage(only(text)) == use


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("Whenever you attack, scry 1.", "(once a round). When an ally attacks"),
        ("Whenever an Elf is tapped for mana, add an additional {R}{R}.", "heals 2 hit points"),
        ("{T}: Add {R} or {C}{R}.", "heals 2 hit points"),
        ("Tap an untapped Cave you control: You gain 1 life.", "only if the room is a natural"),
        ("You may cast historic spells from the top of your library.", "crafted non-spell card"),
        ("{T}: Choose an opponent. That player sacrifices a creature.", "That foe is maimed"),
        ("{T}: Put an ice counter on Test. Oxen with ice counters on them get +0/+1.", "an ice"),
        (
            "{T}: Create a 1/1 red Imp creature token and put a +1/+1 counter on Test.",
            "this bear gains a buff",
        ),
        (
            "{T}: If you control an Ox, you may discard a card. If you don't, scry 1.",
            "If that is not done,",
        ),
        ("{T}: Elves you control gain indestructible. Destroy all creatures.", "Ruin (action)"),
    ],
)
def test_amounts_limits_and_referents_are_the_cards_own(text, part):
    ability = only(text)
    assert part in f"{ability.name} ({usage(ability)}). {ability.text}"


def test_an_aura_that_stops_its_bearers_damage_is_a_curse():
    text = "Enchant creature\nPrevent all damage that would be dealt by enchanted creature."
    assert only(text, **AURA).text.startswith("The victim")
