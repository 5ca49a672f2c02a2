from dataclasses import replace

import pytest

from mtg_dungeon.translate.card import translate_card
from mtg_dungeon.translate.options import TranslationOptions
from tests.makers import card, entry, face, two_faced


def numbers_of(block):
    """Return a block's Hit Dice, hit points, AC, attack bonus and damage."""
    return block.hit_dice, block.hit_points, block.armor_class, block.attack_bonus, block.damage


def test_the_four_worked_examples():
    assert numbers_of(entry(cost="{3}{W}{W}"))[:2] == ("4d6", 14)
    assert numbers_of(entry(cost="{2}{G}{G}{B}"))[:2] == ("3d8", 14)
    assert numbers_of(entry(body="3/1"))[2:] == (11, 3, "1d8")
    catti = entry("Catti-brie of Mithral Hall", "{G}{W}", "Legendary Creature — Human Archer")
    assert (catti.level, *numbers_of(catti)) == (2, "1d6", 4, 12, 2, "1d6")


@pytest.mark.parametrize(
    ("cost", "dice", "level"),
    [
        ("{4}", "4d4", 4),
        ("{0}", "1d4", 0),
        ("{G}", "1d4", 1),
        ("{1}{G/W}{G/W}", "2d6", 3),
        ("{2}{W/P}", "3d4", 3),
        ("{2/W}{2/U}{2/B}{2/R}{2/G}", "1d12", 10),
        ("{3}{C}", "4d4", 4),
        ("{S}{G}", "2d4", 2),
        ("{G}" * 8, "3d20", 8),
        ("{X}{X}{G}", "7d4", 7),
        ("{HW}", "1d4", 1),
    ],
)
def test_hit_dice(cost, dice, level):
    block = entry(cost=cost)
    assert (block.hit_dice, block.level) == (dice, level)


@pytest.mark.parametrize(
    ("printed", "power"),
    [
        *(("*", 4), ("1+*", 5), ("*+1", 5), ("7-*", 3), ("?", 4), ("∞", 4), ("*²", 16)),
        *((".5", 1), ("3.5", 4), ("+2", 2), ("001", 1), ("-1", -1)),
    ],
)
def test_odd_powers(printed, power):
    assert entry(cost="{4}", body=f"{printed}/1").power == power


def test_a_star_is_at_least_one():
    assert entry(cost="{0}", body="*/*").armor_class == 11


@pytest.mark.parametrize("power", ["0", "-1"])
def test_no_power_still_deals_one(power):
    assert numbers_of(entry(body=f"{power}/1"))[3:] == (0, "1")


def test_counters_that_it_enters_with_are_counted_in():
    text = "This creature enters with X +1/+1 counters on it."
    assert numbers_of(entry(cost="{X}", body="0/0", text=text, table=TranslationOptions(x=5))) == (
        ("5d4", 13, 15, 5, "1d12")
    )


def test_a_creature_with_no_cost_goes_by_its_size():
    block = entry(cost="", body="2/3")
    assert (block.hit_dice, block.level) == ("3d4", 3)


def test_vigilance_doubles_toughness_for_ac_only():
    angel = entry(cost="{3}{W}{W}", body="4/4", text="Flying, vigilance")
    assert (angel.armor_class, angel.save_dc, angel.attack_range) == (18, 14, "ranged")


def test_a_second_form_keeps_the_hit_dice():
    front, back = face("Man", "{2}{G}"), face("Wolf", "", body="5/5", text="Trample")
    block = translate_card(two_faced("transform", front, back), TranslationOptions())
    assert numbers_of(block.forms[0]) == ("3d4", 8, 15, 5, "1d12")
    assert [(a.name, a.form) for a in block.abilities] == [("Trample", "Wolf")]


def test_a_meld_result_is_a_second_form():
    half = replace(card(), layout="meld", melds_into=face("Whole", "", body="9/9", text="Reach"))
    form = translate_card(half, TranslationOptions()).faces()[1]
    assert (form.hit_dice, form.armor_class, form.abilities[0].name) == ("2d4", 19, "Reach")


def test_each_half_of_a_split_card_has_its_own_numbers():
    halves = face("Up", "{R}", "Instant"), face("Down", "{3}{U}", "Sorcery")
    up, down = translate_card(two_faced("split", *halves), TranslationOptions()).faces()
    assert (up.save_dc, up.recharge_over, up.limit) == (11, None, "one use")
    assert (down.save_dc, down.recharge_over) == (14, 4)


def test_a_land_face_is_left_out():
    block = translate_card(
        two_faced("modal_dfc", face(), face("Cave", "", "Land", "Hexproof")), TranslationOptions()
    )
    assert block.forms == block.abilities == ()


def test_a_planeswalker_is_half_its_loyalty():
    walker = entry("Marl", "{2}{W}{U}", "Legendary Planeswalker — Marl", loyalty="5")
    assert (walker.kind, *numbers_of(walker)) == ("monster", "3d6", 11, 13, 3, "1d8")


def test_a_sentient_artifact_is_half_its_level():
    assert entry(cost="{5}", types="Artifact").kind == "treasure"
    living = entry(cost="{5}", types="Artifact", table=TranslationOptions(sentient=True))
    assert (living.kind, *numbers_of(living)) == ("monster", "5d4", 13, 13, 3, "1d8")


@pytest.mark.parametrize(
    ("text", "level"),
    [
        ("Equip {8}", 8),
        ("Equip {3}. This ability costs {1} less to activate.", 3),
        ("Equip Knight {1}\nEquip {4}", 4),
        ("Equip—Pay 3 life.", 2),
        ("Equip {1}, Pay 3 life", 2),
    ],
)
def test_the_level_of_equipment_is_its_equip_cost(text, level):
    gear = entry(cost="{2}", types="Artifact — Equipment", text=text)
    assert (gear.level, gear.save_dc, gear.price_gp) == (level, 10 + level, 50 * level)


def test_recharges():
    text = "{2}{R}, {T}: Scry 1.\n{T}: Scry 1.\n{10}: Scry 1."
    found = [(a.use, a.recharge_over, a.limit) for a in entry(text=text).abilities]
    assert found == [("action", 3, None), ("action", None, None), ("action", None, "once a fight")]
    assert entry(cost="{10}", types="Sorcery").limit == "once a fight"


@pytest.mark.parametrize(
    ("name", "types", "attack"),
    [
        ("Grey Hunter", "Wolf", "Bite"),
        ("Lookout", "Elf Archer", "Bow"),
        ("Dwarf Axe Thrower", "Dwarf", "Axe"),
        ("Pride Guard", "Cat Soldier", "Shortsword"),
        ("Alley Prowler", "Cat", "Claws"),
    ],
)
def test_attacks_are_named_from_the_card(name, types, attack):
    assert entry(name, types=f"Creature — {types}").attack == attack
