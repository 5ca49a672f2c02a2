"""Tuning fights to the party, finding the party that a dungeon suits, and warning of a misfit."""

import gzip
import json
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import pairwise

import pytest

from mtg_dungeon import build_dungeon, load, load_deck, render, reroll_room, simulate
from mtg_dungeon.book.danger import describe_day, describe_misfit
from mtg_dungeon.cards.cache import import_cards
from mtg_dungeon.decklist.read import read_decklist
from mtg_dungeon.games.fifth import LIMITS, MOST_HIT_DICE, derive_stats, modifier_of
from mtg_dungeon.games.lookup import game_of
from mtg_dungeon.games.powers import measure_impact
from mtg_dungeon.games.scales import highest_armor_for
from mtg_dungeon.games.threat import Fighter, count_attacks, estimate_attack_damage
from mtg_dungeon.generate.balance.amounts import choose_dice
from mtg_dungeon.generate.balance.crowds import ADDED
from mtg_dungeon.generate.balance.scaling import scale_block
from mtg_dungeon.generate.balance.sizes import size_of
from mtg_dungeon.generate.suiting import SUITED
from mtg_dungeon.model.dice import Dice, mean_roll
from mtg_dungeon.model.options import Options
from mtg_dungeon.model.rating import Day
from tests.makers import card, deck, entry
from tests.shared import PRECONS, REAL_CARDS, SHARED, in_long_sweep, long_sweep, needs_shared

SYSTEMS = ("d20", "5e", "ose", "dcc", "shadowdark")
PARTIES = ((1, 4), (5, 3), (10, 6), (20, 12))  # a level, and a number of characters
QUICK_TUNINGS = {
    ("5e", 5, 3),
    ("5e", 20, 12),
    ("ose", 1, 4),
    ("dcc", 5, 3),
    ("shadowdark", 1, 4),
    ("d20", 10, 6),
}
STARTER = load_deck("starter-commander")
GIANT = card("Giant", "{6}{R}{R}", "Creature — Giant", body="8/8")
RAT = card("Rat", "{B}", "Creature — Rat", body="1/1")
# For some hit points, the best AC, attack bonus and damage a round among the monsters of SRD 5.2
# that have at most half as many again.
SRD_BESTS = (
    (13, (18, 6, 12)),
    (30, (19, 7, 38)),
    (60, (19, 8, 48)),
    (110, (20, 11, 87)),
    (200, (21, 15, 117)),
    (697, (25, 19, 120)),
)


def build(cards=STARTER, **options):
    """Return a 5e dungeon with no map, built from the starter deck unless another is given."""
    return build_dungeon(cards, **{"seed": 1, "layout": "none", "system": "5e"} | options)


@cache
def build_tuned(system, level, party):
    return build(system=system, level=level, party=party, balance=True, seed=level, layout="cards")


def list_tunings(systems, parties):
    """Return a case for each game with each party. Most run only in the full sweep."""
    cases = [(system, *party) for system in systems for party in parties]
    others = (case for case in cases if case not in QUICK_TUNINGS)
    return [*(case for case in cases if case in QUICK_TUNINGS), *in_long_sweep(*others)]


def list_fights(dungeon):
    return [room for room in dungeon.rooms if room.mood]


def list_blocks(dungeon):
    """Return every block that tuning saw to, with the minions."""
    blocks = [*(block for room in list_fights(dungeon) for block in room.blocks), *dungeon.roamers]
    return [*blocks, *(minion for block in blocks for minion in block.minions)]


def list_figures(block):
    return block.armor_class, block.attack_bonus, estimate_attack_damage(block)


def list_warnings(cards=STARTER, **options):
    """Return a dungeon, and the warnings that building it gave."""
    told = []
    return build(cards, notify=told.append, **options), told


def assert_boss_is_greatest(dungeon):
    *others, lair = list_fights(dungeon)
    boss, *guards = (lair.blocks[monster.block] for monster in lair.monsters)
    assert lair.monsters[0].boss
    assert all(boss.hit_points > guard.hit_points for guard in guards)
    rivals = (*guards, *(block for room in others for block in room.blocks))
    assert size_of(boss) > max(map(size_of, rivals))


def test_without_balance_rooms_are_rated_and_keep_the_methods_numbers():
    plain, fifth = build(system="d20", level=3, literal=True), build(level=3, literal=True)
    assert [room.blocks for room in plain.rooms] == [room.blocks for room in fifth.rooms]
    assert all(room.rating.odds for room in list_fights(fifth))
    assert not any(m.change for room in fifth.rooms for m in room.monsters)
    assert not fifth.roamers


@pytest.mark.parametrize(("system", "level", "party"), list_tunings(SYSTEMS[1:], PARTIES[:2]))
def test_on_fresh_dice_the_day_is_mostly_cleared_and_the_boss_costs_most(system, level, party):
    forecast = simulate(build_tuned(system, level, party), fights=80)
    fights = [room for room in forecast.rooms if not room.is_trap]
    assert 0.6 <= forecast.day.cleared <= 0.97
    assert max(fights, key=lambda room: room.hp_lost).is_boss
    assert len({room.grade for room in fights}) > 1


@pytest.mark.parametrize(("system", "level", "party"), list_tunings(SYSTEMS, PARTIES))
def test_tuned_blocks_are_within_the_games_limits_and_no_card_is_lost(system, level, party):
    dungeon, limits = build_tuned(system, level, party), game_of(system).limits
    for block in list_blocks(dungeon):
        assert block.hit_points == Dice.parse(block.hit_dice).average <= limits.hit_points
        assert Dice.parse(block.hit_dice).terms[0][0] <= MOST_HIT_DICE
        assert estimate_attack_damage(block) <= limits.damage
        assert block.armor_class <= highest_armor_for(system, level)
        assert count_attacks(block) <= 4
    for room in list_fights(dungeon):
        dealt = [monster for monster in room.monsters if monster.change != ADDED]
        placed = [name for m in dealt for name in (m.name, *m.gear, *m.spells)]
        placed += (f.name for f in room.furnishings for _ in range(f.count))
        assert Counter((*placed, *room.held_back)) == Counter(room.cards)
        assert len(room.monsters) <= max(party + 2, len(dealt))


@pytest.mark.parametrize(("system", "level", "party"), list_tunings(["5e"], PARTIES))
def test_a_5e_block_is_no_better_than_the_srds_best_of_its_size(system, level, party):
    for block in list_blocks(build_tuned(system, level, party)):
        bests = next(bests for most, bests in SRD_BESTS if block.hit_points <= most)
        assert all(own <= best for own, best in zip(list_figures(block), bests, strict=True)), block


@needs_shared
def test_the_limits_are_those_of_the_srds_monsters():
    monsters = json.loads((SHARED / "data" / "srd52_monsters.json").read_text("utf-8"))

    def find_best(field, hit_points):
        return max(each[field] or 0 for each in monsters if each["hp"] <= 1.5 * hit_points + 0.5)

    assert tuple(LIMITS) == (find_best("hp", 999), find_best("damage_a_round", 999))
    for most, bests in SRD_BESTS:
        assert bests == tuple(find_best(f, most) for f in ("ac", "attack", "damage_a_round"))


def test_twelve_characters_of_level_20_meet_crowds_and_no_sack_of_hit_points():
    dungeon = build_dungeon(
        load_deck("starter"), seed=0, rooms=6, system="5e", level=20, party=12, balance=True
    )
    lair = dungeon.rooms[-1]
    assert lair.monsters[0].hit_points < lair.harder.hit_points <= LIMITS.hit_points
    assert all(estimate_attack_damage(block) <= LIMITS.damage for block in list_blocks(dungeon))
    assert lair.rating.grade in ("hard", "deadly")
    assert "trivial" not in {room.rating.grade for room in list_fights(dungeon)}
    assert_boss_is_greatest(dungeon)
    for room in list_fights(dungeon):  # those who are added share a box with their like
        boxes = {(m.name, m.block, m.gear, m.spells) for m in room.monsters}
        dealt = {(m.name, m.block, m.gear, m.spells) for m in room.monsters if m.change != ADDED}
        assert {box[0] for box in boxes - dealt}.isdisjoint(box[0] for box in dealt)


def test_a_boss_outdoes_a_henchwoman_whose_card_is_greater():
    king = card("King", "{2}{B}{B}", "Legendary Creature — Zombie", body="3/3")
    for seed in range(3):
        cards = deck((20, GIANT), commanders=[king])
        assert_boss_is_greatest(build(cards, seed=seed, rooms=3, level=4, party=5, balance=True))


@long_sweep
@needs_shared
def test_wilhelt_is_the_greatest_in_his_dungeon_and_his_neighbours_are_counted(tmp_path):
    path = PRECONS / "commander" / "mic-undead-unleashed.txt"
    names = {line.name for line in read_decklist(path.read_bytes(), name="").lines}
    rows = gzip.decompress(REAL_CARDS.read_bytes()).splitlines()
    wanted = (row for row in rows if json.loads(row)["name"] in names)
    (tmp_path / "cards.jsonl").write_bytes(b"\n".join(wanted))
    import_cards(tmp_path / "cards.jsonl", tmp_path)
    cards = load_deck(path, offline=True, strict=True, cache_dir=tmp_path)
    dungeon = build(cards, level=4, party=5, rooms=6, balance=True, layout="cards")
    assert dungeon.boss.startswith("Wilhelt")
    assert_boss_is_greatest(dungeon)
    lair = dungeon.rooms[-1]
    for number in lair.heard_in:
        is_called = lair.alarm and lair.alarm.room == number
        assert is_called or number in dungeon.day.route or not dungeon.rooms[number - 1].mood


def test_a_lone_legend_gets_a_retinue_that_grows_with_the_party():
    text = "Whenever another creature dies, each opponent loses 1 life."
    cards = deck(commanders=[card("Hag", "{B}", "Legendary Creature — Hag", text, "1/1")])
    (room,) = build(cards, rooms=1, level=20, party=12, balance=True).rooms
    assert [move.prop.count for move in room.blocks[0].moves if move.prop] == [12]


def test_every_change_is_marked_with_the_old_numbers():
    before, after = build(level=8), build(level=8, balance=True)
    for old, new in zip(before.rooms, after.rooms, strict=True):
        dealt = {monster.name: monster for monster in old.monsters}
        for now in (monster for monster in new.monsters if monster.change != ADDED):
            was = dealt[now.name]
            if was.hit_points != now.hit_points:
                assert (
                    f"It had {was.hit_points} hp ({old.blocks[was.block].hit_dice})" in now.change
                )
    assert any(m.change.startswith("Toughened") for m in after.rooms[-1].monsters)


def test_a_big_creature_stays_bigger_than_a_small_one():
    dungeon = build(deck((20, GIANT), (20, RAT)), level=9, balance=True)
    mixed = [{m.name: m.hit_points for m in room.monsters} for room in dungeon.rooms]
    assert any(len(points) == 2 for points in mixed)
    assert all(p["Giant"] > 1.5 * p["Rat"] for p in mixed if len(p) == 2)


def test_too_many_monsters_are_held_back_and_their_gear_passes_on():
    axe = card("Axe", "{1}", "Artifact — Equipment", "Equipped creature gets +1/+0.\nEquip {1}")
    dungeon = build(deck((30, GIANT), (10, axe)), level=1, party=2, balance=True, room_die=8)
    assert any(room.held_back and "Axe" in room.cards for room in dungeon.rooms)
    for room in list_fights(dungeon):
        lying = sum(f.count for f in room.furnishings)
        assert sum(len(m.gear) for m in room.monsters) + lying == room.cards.count("Axe")
        assert all(card.adapted for card in (*room.blocks, *room.things))
    assert dungeon.rooms[-1].monsters[0].boss


def test_a_spell_that_would_kill_outright_becomes_a_scroll():
    blast = card("Blast", "{9}{R}", "Sorcery", "Blast deals 13 damage to each creature.")
    dungeon = build(deck((20, RAT), (20, blast)), level=1, literal=True, balance=True)
    rooms = [room for room in list_fights(dungeon) if "Blast" in room.cards]
    assert rooms
    assert all([f.role for f in room.furnishings] == ["scroll"] for room in rooms)


def test_an_armour_class_of_30_comes_within_reach():
    wall = card("Wall", "{2}", "Creature — Wall", "Vigilance\n{T}: Tap target creature.", "1/10")
    for room in list_fights(build(deck((30, wall)), level=3, balance=True)):
        block = room.blocks[0]
        assert block.armor_class <= 21
        assert f"DC {block.save_dc} " in block.abilities[1].text
        assert "AC 30" in room.monsters[0].change


def test_even_the_frailest_party_meets_monsters_of_half_a_hit_die():
    rooms = list_fights(build_tuned("ose", 1, 4))
    assert min(monster.hit_points for room in rooms for monster in room.monsters) >= 3


def test_a_halls_trap_is_softened_for_frail_characters_in_its_text_and_its_rule():
    options = {"system": "ose", "level": 1, "layout": "fate", "rooms": 14}
    traps = [
        [spot.hazard for spot in build(balance=balance, **options).map.spots if spot.hazard]
        for balance in (False, True)
    ]
    harmful = [pair for pair in zip(*traps, strict=True) if "1d6" in pair[0].effect]
    assert harmful
    for _, soft in harmful:
        dice = soft.rule.effects[0].effects[0].amount.dice
        assert mean_roll(dice) <= 2.5
        assert f" {dice} " in soft.effect


def test_a_level_4_minion_has_a_fifth_of_a_characters_hit_points():
    lord = card("Lord", "{2}{R}", text="{2}: Create a 1/1 red Goblin creature token.")
    dungeon = build(deck((30, lord)), level=4, rooms=2, balance=True)
    assert {m.hit_points for block in list_blocks(dungeon) for m in block.minions} == {7}


def test_harm_to_foes_is_scaled_and_harm_to_itself_is_not():
    text = "{T}: Test deals 2 damage to any target and 2 damage to you."
    tough = scale_block(entry(text=text), 4, Options(1, 6, 5, 4))
    assert "4d6 force damage" in tough.abilities[0].text
    assert "1d6 force damage" in tough.abilities[0].text
    assert [move.text for move in tough.moves] == [ability.text for ability in tough.abilities]


def test_harm_to_the_whole_party_grows_by_less():
    text = "{T}: Test deals 2 damage to each opponent."
    tough = scale_block(entry(text=text), 4, Options(1, 6, 5, 4))
    assert "2d6 force damage" in tough.abilities[0].text
    assert measure_impact(tough.moves[0].rule).spread == mean_roll("2d6")


def test_dice_come_within_a_point_of_any_average():
    for tenths in range(10, 3000, 7):
        for sides in (4, 8, 20):
            assert abs(mean_roll(str(choose_dice(tenths / 10, sides))) - tenths / 10) <= 1


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_greater_factor_never_gives_fewer_hit_points(system):
    block, options = entry(cost="{3}{G}", body="4/4"), Options(1, 6, 5, 4, system=system)
    points = [scale_block(block, 2 ** (n / 2), options).hit_points for n in range(-6, 14)]
    assert all(low <= high for low, high in pairwise(points))


@pytest.mark.parametrize(
    ("factor", "size", "sides"), [(0.36, "Medium", 8), (3, "Large", 10), (12, "Large", 10)]
)
def test_5e_hit_dice_follow_size_and_constitution(factor, size, sides):
    giant = replace(entry("Giant", "{6}{R}", "Creature — Giant", body="5/5"), adapted=True)
    block = scale_block(giant, factor, Options(1, 6, 20, 4, system="5e"))
    stats, dice = derive_stats(Fighter(block, block.hit_points)), Dice.parse(block.hit_dice)
    ((count, die),) = dice.terms
    assert (stats.size, die) == (size, sides)
    assert dice.flat == count * modifier_of(stats.scores.constitution)


def test_wandering_monsters_and_hall_bands_are_tuned():
    dungeon = build(level=7, balance=True, layout="fate", rooms=14)
    blocks = {block.name: block for block in dungeon.roamers}
    halls = [spot.monsters for spot in dungeon.map.spots if spot.monsters]
    assert halls
    for names in (*halls, *((one.name,) for one in dungeon.wanderers)):
        assert 30 <= sum(size_of(blocks[name]) for name in names) <= 150
    assert all("for this party" in block.change for block in dungeon.roamers)


def test_a_room_that_is_dealt_again_is_tuned_and_no_other_changes():
    tuned = build(level=6, balance=True)
    for number in (1, 2, 3):
        again = reroll_room(tuned, number)
        for old, new in zip(tuned.rooms, again.rooms, strict=True):
            if new.number != number:
                assert (old.monsters, old.blocks) == (new.monsters, new.blocks)
            elif new.mood:
                assert new.rating.grade in ("easy", "moderate", "hard")


def test_a_tuned_dungeon_survives_its_save_and_rolled_hit_points_still_differ():
    dungeon = build(deck((40, GIANT)), level=9, balance=True, roll_hp=True)
    assert load(render(dungeon, format="json").encode()) == dungeon
    assert any(len({m.hit_points for m in room.monsters}) > 2 for room in dungeon.rooms)


def test_traps_alone_are_rated_by_the_hit_points_that_they_cost():
    bolts = deck((30, card("Bolt", "{R}", "Sorcery", "Bolt deals 5 damage to any target.")))
    low, high = (build(bolts, level=level).rooms[0].rating for level in (1, 20))
    assert low.odds.hp_lost > 0.1 > high.odds.hp_lost
    assert low.grade != high.grade == "trivial"


@pytest.mark.parametrize("system", ["5e", "ose"])
def test_with_no_level_the_cover_names_the_party_that_the_dungeon_suits(system):
    (rats, told), (giants, more) = (
        list_warnings(deck((30, each)), system=system, rooms=4) for each in (RAT, GIANT)
    )
    level = giants.options.level
    assert rats.options.level < level
    assert simulate(giants, fights=60).day.cleared >= SUITED - 0.15
    assert simulate(giants, fights=60, level=level - 2).day.cleared < SUITED
    assert told == more == []


@pytest.mark.parametrize(
    ("monster", "level", "fault"), [(RAT, 10, "Most fights are trivial"), (GIANT, 1, "too deadly")]
)
def test_a_level_that_does_not_suit_gets_one_warning_that_names_balance(monster, level, fault):
    dungeon, (warning,) = list_warnings(deck((30, monster)), level=level)
    assert fault in warning
    assert "--balance" in warning
    assert fault in render(dungeon, format="md")


def test_a_level_that_suits_or_is_tuned_gets_no_warning():
    giants = deck((30, GIANT))
    assert list_warnings(giants, level=build(giants).options.level)[1] == []
    assert list_warnings(giants, level=3, balance=True)[1] == []


def test_tuning_says_so_where_it_falls_short():
    ghost = card("Ghost", "{B}", "Legendary Creature — Spirit", "Defender", "0/1")
    dungeon, (warning,) = list_warnings(deck(commanders=[ghost]), rooms=1, level=20, balance=True)
    assert dungeon.day.shortfall == "too easy"
    assert "could not make this hard enough" in warning
    assert "could not make this hard enough" in render(dungeon, format="md")


@pytest.mark.parametrize(
    ("shortfall", "words"), [("too hard", "safe enough"), ("boss outdone", "the hardest")]
)
def test_each_shortfall_has_its_own_notice(shortfall, words):
    dungeon = build_tuned("5e", 5, 3)
    assert describe_misfit(dungeon) is None
    assert words in describe_misfit(replace(dungeon, day=replace(dungeon.day, shortfall=shortfall)))


def test_rests_are_told_room_by_room_and_the_first_kind_first():
    assert describe_day(Day(0.8, (1, 2, 3, 4, 5, 7), (1, 2, 3, 4, 5), (1,)), "5e") == (
        "The party is likely to see rooms 1 to 5 and 7. It will need a night's sleep after room 1,"
        " and an hour's rest after each of rooms 2, 3, 4 and 5. It wins through 8 times in 10."
    )
