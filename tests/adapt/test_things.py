"""The looks, rarities and prices of cards that are no monsters."""

import pytest

from mtg_dungeon.adapt.flavour import fixtures, objects
from mtg_dungeon.adapt.things import describe_thing
from mtg_dungeon.model.effects import SELF, Amount, Damage, Heal, Target
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.moves import Move
from mtg_dungeon.model.options import Options
from mtg_dungeon.model.rule import Rule

MANA = Heal(SELF, Amount(), "mana")
BLAST = Damage(Target("foe", None), Amount(), "fire")


def describe(title, effect=MANA, voice="bearer", system="5e", kind="treasure", avoid="\0"):
    move = Move("", "", (), "adapted", rule=Rule(effects=(effect,)), voice=voice)
    entry = Entry(title, kind, 1, title=title, traits=("Artifact",), price_gp=77, moves=(move,))
    return describe_thing(entry, voice, Options(system=system), lambda text: avoid not in text)


@pytest.mark.parametrize(
    ("title", "noun"),
    [("Dull Ring", "ring"), ("Signet of Swords", "signet"), ("Ana's Doomstaff", "staff")],
)
def test_an_item_is_what_its_head_noun_says(title, noun):
    assert noun in describe(title).look


@pytest.mark.parametrize("effect", [MANA, BLAST])
def test_every_noun_gives_an_item_of_8_to_18_words(effect):
    for noun in (*objects.ITEMS, *fixtures.MONUMENTS, "", "{0}", "火"):
        assert 8 <= len(describe(f"Odd {noun}", effect).look.split()) <= 18, noun


def test_a_source_of_mana_has_a_small_use_and_another_item_has_none():
    uses = tuple(f"{use}." for use in objects.SMALL_USES.split("|"))
    assert describe("Dull Ring").look.endswith(uses)
    assert not describe("Dull Ring", BLAST).look.endswith(uses)


def test_what_is_too_big_says_what_can_be_carried_off():
    for noun in fixtures.MONUMENTS:
        assert "can be carried off" in describe(f"Old {noun}").look, noun


def test_a_monsters_spell_has_no_look_and_one_that_is_found_is_a_priced_scroll():
    assert describe("Bang", BLAST, "caster", kind="spell").look == ""
    scroll = describe("Bang", BLAST, "user", kind="spell")
    assert scroll.look
    assert scroll.price_gp


@pytest.mark.parametrize("voice", ["fixture", "trap", "host", "user"])
@pytest.mark.parametrize("system", ["5e", "d20"])
def test_what_stays_in_the_room_is_seen_and_has_no_price(voice, system):
    thing = describe("Odd Notion", BLAST, voice, system, "glyph")
    assert thing.look
    assert (thing.price_gp, thing.rarity) == (None, None)


def test_rarity_and_price_follow_the_moves_and_the_game():
    weak, strong = describe("Ring"), describe("Ring", BLAST)
    assert (weak.rarity, strong.rarity) == ("common", "rare")
    assert weak.price_gp < strong.price_gp
    prices = [
        describe("Ring", BLAST, system=game).price_gp for game in ("shadowdark", "d20", "ose")
    ]
    assert prices == [80, 77, 1000]
    assert describe("Ring", system="ose").rarity is None


def test_a_word_that_is_ruled_out_gives_way():
    assert "sun" in describe("Solar Ring").look
    look = describe("Solar Ring", avoid="sun").look
    assert "ring" in look
    assert "sun" not in look
