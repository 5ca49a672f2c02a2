"""A block, a move or an item's box leaves the game master nothing to repair."""

from dataclasses import replace

import pytest

from mtg_dungeon import render
from mtg_dungeon.adapt.entry import adapt_entry
from mtg_dungeon.adapt.room import adapt_room
from mtg_dungeon.adapt.scene import BookContext, Scene
from mtg_dungeon.book.statistics import introduce_entry
from mtg_dungeon.games.moves.writer import word_move
from mtg_dungeon.games.nature import nature_of
from mtg_dungeon.generate.creatures import can_carry
from mtg_dungeon.generate.rooms.tables.hazards import TRAPS
from mtg_dungeon.generate.story.sighting import _name_group
from mtg_dungeon.model.dungeon import Monster, Room
from mtg_dungeon.model.effects import Heal, Raise
from mtg_dungeon.model.options import Options
from mtg_dungeon.model.rule import Trigger, Uses
from tests.adapt.test_moves import SORCERY, TUNED, adapt, say
from tests.makers import entry
from tests.rendering.adapted import build_den

BLAST = "Cave Bear deals 3 damage to each creature."
CALL = "When this creature dies, draw a card."


def creature(name, types, hit_points=40, **card):
    block = entry(name, "{5}{R}", f"Creature — {types}", **card)
    adapted = adapt_entry(block, Scene(BookContext(TUNED), "monster"))
    return replace(adapted, hit_points=hit_points)


def print_den(block, system="5e", spell=None, **changes):
    """Return the key of a room that holds only this monster, with any spell."""
    dungeon = build_den(system)
    things = (spell,) if spell else ()
    monster = Monster("1", block.name, 0, 9, spells=tuple(each.name for each in things))
    den = replace(dungeon.rooms[0], monsters=(monster,), blocks=(block,), draws=(), furnishings=())
    den = replace(den, things=things, **changes)
    entries = (*dungeon.entries, block, *things)
    page = render(replace(dungeon, rooms=(den, *dungeon.rooms[1:]), entries=entries), format="md")
    return page.partition("### 1. Den")[2].partition("\n### ")[0]


@pytest.mark.parametrize(
    ("system", "price"), [("5e", 100), ("ose", 200), ("dcc", 60), ("shadowdark", 40)]
)
@pytest.mark.parametrize("cost", ["{R}", "{7}{R}"])
def test_a_scroll_is_priced_by_what_it_does_and_not_by_its_cards_cost(system, price, cost):
    options = Options(level=3, system=system, balance=True)
    assert adapt(BLAST, "user", options, types="Sorcery", cost=cost).price_gp == price


@pytest.mark.parametrize(
    ("types", "hit_points", "size", "title"),
    [
        ("Wurm", 6, "Medium", "dog-sized fanged worm"),
        ("Wurm", 28, "Large", "horse-sized fanged worm"),
        ("Wurm", 40, "Huge", "huge fanged worm"),
        ("Wurm", 90, "Gargantuan", "huge fanged worm"),
        ("Giant", 5, "Medium", "human-sized giant"),
        ("Human Knight", 5, "Medium", "knight"),
    ],
)
def test_a_big_monster_is_only_as_big_as_its_hit_points(types, hit_points, size, title):
    block = replace(creature("Deep One", types, hit_points), power=9, toughness=9)
    assert (nature_of(block).size, introduce_entry(block, "5e")) == (size, title)
    assert _name_group([block]) == f"a {title}"


def test_a_feeble_dragon_says_its_size_and_has_no_mark_that_denies_it():
    block = replace(creature("Brood Mother", "Dragon", 5), power=2, toughness=2)
    title = introduce_entry(block, "5e")
    assert title.startswith("dog-sized ")
    assert "bloated" not in title


@pytest.mark.parametrize("types", ["Beast", "Moogle", "Varmint", "Kor", "Zubera", "Horror"])
def test_a_type_that_cannot_be_pictured_is_given_a_body(types):
    assert introduce_entry(creature("Lurker", types), "5e") != types.lower()


def test_a_summon_is_called_by_its_own_name():
    assert creature("Summon: Old King", "Moogle").title == "Old King"


def test_monsters_of_one_tribe_are_told_apart_in_their_titles_and_aloud():
    flier = creature("High Sliver", "Sliver", text="Sliver creatures you control have flying.")
    bony = creature("Bonescythe Sliver", "Sliver")
    lifted = creature("Low Sliver", "Sliver", text="Flying")  # as the others make it
    assert "winged" not in introduce_entry(lifted, "5e")
    assert introduce_entry(flier, "5e") == "winged hive beast"
    assert _name_group([flier]) == "a winged hive beast"
    assert _name_group([flier, bony, bony]) == "three hive beasts (winged, bony)"
    brood = [creature(f"Beast {letter}", "Tyranid") for letter in "ABCDEFGHIJ"]
    assert len({(introduce_entry(each, "5e"), each.look) for each in brood}) == len(brood)


def test_poison_says_how_often_what_ends_it_and_that_it_does_not_stack():
    (poison,) = adapt("Deathtouch").moves
    assert "each round, until any healing or the fight's end. Doses do not stack" in poison.text


@pytest.mark.parametrize(("system", "deed"), [("ose", Heal), ("5e", Raise)])
def test_the_dying_are_raised_only_in_a_game_that_has_them(system, deed):
    text = "Return target creature card from your graveyard to your hand."
    (move,) = adapt(text, "user", replace(TUNED, system=system), **SORCERY).moves
    assert [type(effect) for effect in move.rule.effects] == [deed]


@pytest.mark.parametrize("system", ["5e", "ose"])
def test_a_monster_that_never_attacks_gives_up_no_attack(system):
    options = replace(TUNED, system=system)
    wall = adapt("Defender\n{2}: You gain 3 life.", options=options)
    spell = replace(adapt(BLAST, "caster", options, **SORCERY), name="Storm")
    den = print_den(wall, system, spell)
    assert "(spell, action" in den
    assert "one attack" not in den
    assert "attacking" not in den


@pytest.mark.parametrize("voice", ["monster", "fixture"])
@pytest.mark.parametrize("uses", [Uses(times=1, per="day"), Uses(recharge_over=5)])
def test_a_move_with_few_uses_does_not_say_each_round(voice, uses):
    card = adapt("At the beginning of your upkeep, each opponent loses 2 life.", voice)
    (move,) = card.moves
    assert move.rule.trigger == Trigger("turn starts")
    assert "each round" in move.text.lower()
    rationed = word_move(replace(move, rule=replace(move.rule, uses=uses)), card, "5e")
    assert "each round" not in rationed.text.lower()


def test_damage_to_an_area_allows_a_save_even_in_every_round():
    ((_, text),) = say("At the beginning of your upkeep, each opponent loses 2 life.")
    assert "each foe" in text
    assert "save for half" in text


def test_the_minions_that_a_move_needs_have_a_line_of_their_own():
    bear = adapt("Whenever another creature dies, target player loses 1 life.", allies=())
    den = print_den(bear)
    assert "**Followers.** Two Bear Servants are with the Cave Bear from the start.\n" in den
    assert den.count("from the start") == 1


def test_a_second_weapon_has_its_numbers():
    den = print_den(
        replace(
            creature("Wyrm", "Dragon", 60, text="Flying"), attack_bonus=5, damage="1d12", attacks=2
        )
    )
    assert "**Spat Fire** +5, range 60 ft, 6 (1d12) fire" in den


def test_a_scroll_with_two_powers_gives_one():
    scroll = adapt(BLAST, "user", **SORCERY)
    two = replace(scroll, moves=(*scroll.moves, replace(scroll.moves[0], name="Other")))
    dungeon = build_den()

    def print_scroll(card):
        den = dungeon.rooms[0]
        den = replace(den, things=(*den.things[:2], replace(card, name="Idol")))
        return render(replace(dungeon, rooms=(den, *dungeon.rooms[1:])), format="md")

    assert "The user chooses one:" in print_scroll(two)
    assert "The user chooses one:" not in print_scroll(scroll)


@pytest.mark.parametrize("label", ["Rapid Regeneration", "Heavy Power Hammer", "Three Autostubs"])
def test_a_cards_label_does_not_name_a_move_that_it_belies(label):
    text = "Whenever this creature attacks, put a +1/+1 counter on it."
    assert adapt(f"Fell Mood — {text}").moves[0].name == "Fell mood"
    assert adapt(f"{label} — {text}").moves[0].name == adapt(text).moves[0].name


def test_a_spell_that_does_something_else_than_its_card_has_a_name_for_that():
    assert adapt(BLAST, "caster", **SORCERY).moves[0].name == "Cave Bear"
    spell = adapt("Add {R}{R}{R}.", "caster", **SORCERY)
    (move,) = spell.moves
    assert move.name != "Cave Bear"
    assert f"**Cave Bear: {move.name}**" in print_den(creature("Imp", "Imp"), spell=spell)


def test_only_what_has_hands_carries_gear():
    types = ("Goblin", "Human Knight", "Golem", "Wolf", "Tyranid", "Dragon")
    assert [can_carry(creature("One", each)) for each in types] == [True] * 3 + [False] * 3


def test_a_monster_is_not_called_into_a_room_that_it_is_in():
    cards = {
        name: entry(name, text=text) for name, text in (("Crier", CALL), ("Ox", ""), ("Elk", ""))
    }
    room = Room(
        1,
        "Den",
        2,
        ("Crier", "Ox"),
        monsters=(Monster("1", "Crier", 0, 9), Monster("2", "Ox", 1, 9)),
        blocks=(cards["Crier"], cards["Ox"]),
        draws=("Ox", "Elk"),
    )
    assert adapt_room(room, cards, BookContext(TUNED)).draws == ("Elk",)


def test_too_easy_a_fight_is_offered_two_monsters_one_at_a_time():
    den = print_den(creature("Imp", "Imp"), held_back=("Wolf", "Wolf", "Bear", "Imp"))
    (line,) = (line for line in den.splitlines() if "too easy" in line)
    assert "one at a time" in line
    assert [line.count(name) for name in ("Wolf", "Bear", "Imp")] == [1, 1, 0]


def test_no_trap_is_called_poisoned_and_deals_other_damage():
    rows = [row for rows in TRAPS.values() for row in rows]
    assert [r.name for r in rows if "Poison" in r.name and "poison damage" not in r.effect] == []
