"""Tuning fights to the party, and rating them."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest
from mtg_dungeon.generate.balance.danger import index_loose_entries, list_whole_band
from mtg_dungeon.generate.balance.fitting import FACTORS

from benchmarks.fights import Fight, build_hero
from mtg_dungeon import build_dungeon, load, load_deck, render
from mtg_dungeon.games.powers import measure_impact
from mtg_dungeon.games.scales import budget_for, highest_armor_for, weight_of
from mtg_dungeon.games.threat import Fighter
from mtg_dungeon.generate.balance import balance_and_rate
from mtg_dungeon.generate.balance.amounts import choose_dice
from mtg_dungeon.generate.balance.scaling import scale_block
from mtg_dungeon.model.dice import Dice, Stream, mean_roll
from mtg_dungeon.model.options import Options
from tests.makers import card, deck, entry

SYSTEMS = ("d20", "5e", "ose", "dcc", "shadowdark")
STARTER = load_deck("starter-commander")
GIANT = card("Giant", "{6}{R}{R}", "Creature — Giant", body="8/8")
RAT = card("Rat", "{B}", "Creature — Rat", body="1/1")


def build(cards=STARTER, **options):
    """Return a 5e dungeon with no map, built from the starter deck unless another is given."""
    return build_dungeon(cards, **{"seed": 1, "layout": "none", "system": "5e"} | options)


def list_fights(dungeon):
    """Return each room that has a fight, with its fighters."""
    entries = index_loose_entries(dungeon)
    return [(room, list_whole_band(room, entries)) for room in dungeon.rooms if room.mood]


def test_without_balance_rooms_are_rated_and_keep_the_methods_numbers():
    plain, fifth = build(system="d20", literal=True), build(literal=True)
    assert [room.blocks for room in plain.rooms] == [room.blocks for room in fifth.rooms]
    assert all(room.rating for room, _ in list_fights(fifth))
    assert not any(m.change for room in fifth.rooms for m in room.monsters)
    assert not fifth.roamers


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize(("level", "party"), [(1, 4), (2, 2), (5, 4), (10, 6), (20, 4)])
def test_tuned_fights_are_within_budget_and_the_boss_is_hardest(system, level, party):
    dungeon = build(system=system, level=level, party=party, balance=True, seed=level)
    budget = budget_for(system, level, party)
    *others, boss = (weight_of(band, system) for _, band in list_fights(dungeon))
    assert budget.low / 2 <= min(others)
    assert max(others) <= min(boss, budget.high)
    assert boss <= 1.15 * budget.high
    assert len({room.rating.grade for room, _ in list_fights(dungeon)}) > 1
    for room, band in list_fights(dungeon):
        assert all(f.block.armor_class <= highest_armor_for(system, level) for f in band)
        assert all(f.hit_points == Dice.parse(f.block.hit_dice).average for f in band)
        placed = [name for m in room.monsters for name in (m.name, *m.gear, *m.spells)]
        placed += (f.name for f in room.furnishings for _ in range(f.count))
        assert Counter((*placed, *room.held_back)) == Counter(room.cards)


def test_every_change_is_marked_with_the_old_numbers():
    before, after = build(level=8), build(level=8, balance=True)
    for old, new in zip(before.rooms, after.rooms, strict=True):
        for was, now in zip(old.monsters, new.monsters, strict=True):
            block = old.blocks[was.block]
            assert bool(now.change) == (block != new.blocks[now.block])
            if was.hit_points != now.hit_points:
                assert f"It had {was.hit_points} hp ({block.hit_dice})" in now.change
    boss = after.rooms[-1]
    assert boss.harder.hit_points > boss.monsters[0].hit_points


def test_a_big_creature_stays_bigger_than_a_small_one():
    dungeon = build(deck((20, GIANT), (20, RAT)), level=9, balance=True)
    mixed = [{m.name: m.hit_points for m in room.monsters} for room in dungeon.rooms]
    assert any(len(points) == 2 for points in mixed)
    assert all(p["Giant"] > 2 * p["Rat"] for p in mixed if len(p) == 2)


def test_too_many_monsters_are_held_back_and_their_gear_passes_on():
    axe = card("Axe", "{1}", "Artifact — Equipment", "Equipped creature gets +1/+0.\nEquip {1}")
    dungeon = build(deck((30, GIANT), (10, axe)), level=1, party=2, balance=True, room_die=8)
    assert any(room.held_back and "Axe" in room.cards for room in dungeon.rooms)
    for room, _ in list_fights(dungeon):
        assert sum(len(m.gear) for m in room.monsters) == room.cards.count("Axe")
    assert dungeon.rooms[-1].monsters[0].boss
    assert [block.name for block in dungeon.roamers] == ["Giant"]


def test_a_spell_that_would_kill_outright_becomes_a_scroll():
    blast = card("Blast", "{9}{R}", "Sorcery", "Blast deals 13 damage to each creature.")
    dungeon = build(deck((20, RAT), (20, blast)), level=1, literal=True, balance=True)
    rooms = [room for room, _ in list_fights(dungeon) if "Blast" in room.cards]
    assert rooms
    assert all([f.role for f in room.furnishings] == ["scroll"] for room in rooms)


def test_an_armour_class_of_30_comes_within_reach():
    wall = card("Wall", "{2}", "Creature — Wall", "Vigilance\n{T}: Tap target creature.", "1/10")
    for room, _ in list_fights(build(deck((30, wall)), level=3, balance=True)):
        block = room.blocks[0]
        assert block.armor_class <= 21
        assert f"DC {block.save_dc} " in block.abilities[1].text
        assert "AC 30" in room.monsters[0].change


def test_harm_to_foes_is_scaled_and_harm_to_itself_is_not():
    text = "{T}: Test deals 2 damage to any target and 2 damage to you."
    tough = scale_block(entry(text=text), 4, Options(1, 6, 5, 4))
    assert "4d6 force damage" in tough.abilities[0].text
    assert "1d6 force damage" in tough.abilities[0].text


def test_harm_to_the_whole_party_grows_by_less():
    text = "{T}: Test deals 2 damage to each opponent."
    assert (
        "2d6 force damage"
        in scale_block(entry(text=text), 4, Options(1, 6, 5, 4)).abilities[0].text
    )


def test_dice_come_within_a_point_of_any_average():
    for tenths in range(10, 3000, 7):
        for sides in (4, 8, 20):
            assert abs(mean_roll(str(choose_dice(tenths / 10, sides))) - tenths / 10) <= 1


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_greater_factor_never_gives_fewer_hit_points(system):
    options = Options(1, 6, 5, 4, system=system)
    points = [
        scale_block(entry(cost="{3}{G}", body="4/4"), f, options).hit_points for f in FACTORS[::4]
    ]
    assert all(low <= high for low, high in pairwise(points))


def test_wandering_monsters_and_hall_bands_are_tuned():
    dungeon = build(level=7, balance=True, layout="fate", rooms=14)
    blocks = {block.name: block for block in (*dungeon.entries, *dungeon.roamers)}
    halls = [spot.monsters for spot in dungeon.map.spots if spot.monsters]
    budget = budget_for("5e", 7, 4)
    assert halls
    for names in (*halls, *((one.name,) for one in dungeon.wanderers)):
        band = [Fighter(blocks[name], blocks[name].hit_points) for name in names]
        assert budget.low / 4 <= weight_of(band, "5e") <= budget.moderate
    assert all("for this party" in block.change for block in dungeon.roamers)


def test_reweighing_tunes_one_room_and_touches_no_other():
    dealt = build(level=6)
    tuned = balance_and_rate(
        replace(dealt, options=replace(dealt.options, balance=True)), dealt.rooms
    )
    for room, _ in list_fights(dealt):
        rooms = tuple(room if each.number == room.number else each for each in tuned.rooms)
        again = balance_and_rate(replace(tuned, rooms=rooms), [room])
        assert again.roamers == tuned.roamers
        assert again.rooms[room.number - 1].rating.grade not in ("trivial", "deadly")
        assert all(a is b for a, b in zip(again.rooms, rooms, strict=True) if b is not room)


def test_a_tuned_dungeon_survives_its_save_and_rolled_hit_points_still_differ():
    dungeon = build(deck((40, GIANT)), level=9, balance=True, roll_hp=True)
    assert load(render(dungeon, format="json").encode()) == dungeon
    assert any(len({m.hit_points for m in room.monsters}) > 2 for room in dungeon.rooms)


def test_traps_alone_are_rated_by_the_hit_points_that_they_cost():
    bolts = deck((30, card("Bolt", "{R}", "Sorcery", "Bolt deals 5 damage to any target.")))
    grades = [build(bolts, level=level).rooms[0].rating.grade for level in (1, 20)]
    assert grades == ["moderate", "trivial"]


def test_a_plain_party_wins_tuned_fights_and_pays_more_for_the_boss():
    dungeon, losses = build(level=5, balance=True), []
    for room, band in list_fights(dungeon):
        stream = Stream("1", room.number)
        outcomes = [Fight(band, build_hero("5e", 5), 4, stream).play() for _ in range(12)]
        assert sum(outcome.won for outcome in outcomes) >= 6
        losses.append(sum(outcome.lost for outcome in outcomes))
    assert losses[-1] > sum(losses) / len(losses)


def test_followers_are_held_back_before_the_boss_is_weakened():
    king = card("King", "{3}", "Legendary Creature — Elf", body="3/3")
    for seed in range(8):
        cards = deck((9, GIANT), commanders=[king])
        room = build(cards, seed=seed, rooms=1, system="ose", level=2, balance=True).rooms[0]
        assert (
            len(room.monsters) == 1
            or room.monsters[0].hit_points >= entry("King", "{3}", body="3/3").hit_points
        )


def test_tuning_sizes_moves_and_leaves_minions_alone():
    text = "{T}: Lord deals 2 damage to any target.\n{2}: Create a 1/1 red Goblin creature token."
    cards = deck((30, card("Lord", "{2}{R}", "Creature — Goblin", text, "2/2")))
    dungeon = build(cards, level=9, balance=True)
    blocks = [block for room in dungeon.rooms for block in room.blocks]
    assert len({block.hit_points for block in blocks}) > 1
    assert len({minion for block in blocks for minion in block.minions}) == 1
    assert len({tuple(move.text for move in block.moves) for block in blocks}) > 1


def test_a_literal_move_is_tuned_in_step_with_its_ability():
    block = entry(text="{T}: Test deals 2 damage to any target.")
    tough = scale_block(block, 4, Options(1, 6, 5, 4))
    assert [move.text for move in tough.moves] == [ability.text for ability in tough.abilities]
    assert measure_impact(tough.moves[0].rule).damage == mean_roll("4d6")


def test_a_room_is_adapted_again_when_cards_are_held_back():
    dungeon = build(system="ose", level=1, party=2, balance=True, room_die=8)
    assert any(room.held_back for room in dungeon.rooms)
    for room, _ in list_fights(dungeon):
        assert all(card.adapted for card in (*room.blocks, *room.things))
        assert {f.name for f in room.furnishings} <= {thing.name for thing in room.things}
