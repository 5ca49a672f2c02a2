"""The first release's house rules mean what they meant."""

import json
from pathlib import Path

import pytest

import mtg_dungeon
from tests.released.stored import NEWER, losses, read


def block(name, rules="house.toml"):
    return mtg_dungeon.stat_blocks(name, rules=rules, cards=["cards.json"], offline=True)[0]


def abilities(name):
    return {ability.name: ability for ability in block(name).abilities}


def test_every_key_is_read_as_it_was():
    dungeon = mtg_dungeon.build_dungeon("starter", seed=1, rooms=1, rules="house.toml")
    options = json.loads(mtg_dungeon.render(dungeon, format="json"))["options"]
    assert losses(read("tuned.json")["options"]["rules"], options["rules"]) == []


def test_a_cards_numbers_are_those_that_were_set():
    spider = block("Twine Spider")
    assert (spider.level, spider.hit_dice, spider.hit_points) == (6, "6d8", 40)
    assert (spider.armor_class, spider.save_dc) == (17, 15)
    assert (spider.attack, spider.attack_bonus, spider.damage) == ("Barbed twine", 5, "2d6+1")
    assert block("Odile Thrupp, Postmaster").summons[0].hit_points == 1


def test_the_bases_and_the_chain_apply():
    ogre = block("Cellar Ogre")
    assert (ogre.armor_class, ogre.save_dc) == (14, 10)
    assert block("The Whole Shelf").damage == "1d12+1d4"


def test_abilities_are_added_removed_replaced_and_ruled_on():
    spider, ogre = abilities("Twine Spider"), abilities("Ogre Parcel Handler")
    assert "Reach" not in spider
    assert spider["Scuttle"].text == "It climbs walls at full speed."
    assert "Trample" not in ogre
    hurl = ogre["Hurl parcel"]
    assert hurl.text == "A foe within 30 ft takes 2d6 damage."
    assert (hurl.use, hurl.recharge_over, hurl.limit) == ("action", 4, "twice a fight")
    assert "Whoever wears it is taken for a clerk." in [
        ability.text for ability in block("Unsigned Form").abilities
    ]


def test_keywords_are_reworded():
    deck = mtg_dungeon.load_deck("starter", offline=True)
    entries = mtg_dungeon.stat_blocks(deck, rules="house.toml")
    texts = {ability.text for entry in entries for ability in entry.abilities}
    assert {"Whoever it hits is slowed until healed.", "The bearer throws it to an ally."} <= texts


def test_newer_rules_are_refused():
    Path("newer.toml").write_text(f"version = {NEWER}\nunheard_of = 1\n", "utf-8")
    with pytest.raises(mtg_dungeon.RulesError, match=r"(?i)newer|upgrade"):
        block("Twine Spider", "newer.toml")
