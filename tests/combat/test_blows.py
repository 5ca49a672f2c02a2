"""Dice, attacks, range and turns, against what arithmetic gives."""

from collections import Counter
from itertools import product
from statistics import mean

import pytest

from mtg_dungeon.combat import targets
from mtg_dungeon.combat.combatant import Lasting
from mtg_dungeon.combat.dice import roll_of
from mtg_dungeon.combat.encounter import Encounter
from mtg_dungeon.combat.fight import LAST_ROUND
from mtg_dungeon.combat.odds import Party, grade_of, run_fights, sum_up
from mtg_dungeon.games.lookup import game_of
from mtg_dungeon.model.rating import Odds
from tests.combat.arena import (
    FACES,
    NEVER_HITS,
    count_events,
    d20,
    duel,
    hero,
    monster,
    script,
    seeded,
    stage,
    swing,
)


@pytest.mark.parametrize(
    ("text", "sides", "flat"),
    [("1d6", [6], 0), ("2d6+3", [6, 6], 3), ("1d8+1d3+1", [8, 3], 1), ("3d4", [4] * 3, 0)],
)
def test_one_random_number_gives_each_total_its_exact_odds(text, sides, flat):
    throws = list(product(*(range(1, each + 1) for each in sides)))
    evenly = script(*((place + 0.5) / len(throws) for place in range(len(throws))))
    rolled = Counter(roll_of(text).roll(evenly) for _ in throws)
    assert rolled == Counter(sum(throw) + flat for throw in throws)


def test_a_penalty_never_makes_a_total_negative_or_a_hit_harmless():
    assert roll_of("1d4-3").roll(script(0)) == 0
    fight, character, foe = duel(hero(damage="1d4-3"))
    assert swing(fight, character, foe, d20(15), 0) == 1


def test_a_heap_of_dice_rolls_its_mean():
    assert roll_of("1000d6").roll(script(0)) == 3500


@pytest.mark.parametrize(
    ("bonus", "armor", "hits"), [(0, 11, 10), (5, 15, 11), (7, 12, 16), (30, 10, 19), (0, 40, 1)]
)
def test_an_attack_hits_on_reaching_ac_but_a_1_misses_and_a_20_hits(bonus, armor, hits):
    fight, character, foe = duel(hero(bonus=bonus), monster(ac=armor))
    assert sum(swing(fight, character, foe, d20(face)) > 0 for face in FACES) == hits


@pytest.mark.parametrize(("system", "damage"), [("5e", 15), ("shadowdark", 15), ("ose", 9)])
def test_a_critical_hit_doubles_the_dice_alone_in_games_that_have_them(system, damage):
    fight, character, foe = duel(hero(damage="1d6+3"), system=system)
    assert swing(fight, character, foe, d20(20), 0.99, 0.99) == damage
    assert swing(fight, character, foe, d20(19), 0.99, 0.99) == 9


@pytest.mark.parametrize(
    ("system", "on_attacker", "on_target", "chance"),
    [
        ("5e", (), (), 0.5),
        ("5e", ("dazed",), (), 0.25),
        ("5e", ("dazed", "poisoned", "frightened"), (), 0.25),
        ("5e", (), ("restrained",), 0.75),
        ("5e", ("blinded",), ("marked",), 0.5),
        ("5e", ("inspired",), (), 0.75),
        ("5e", (), ("hidden",), 0.25),
        ("5e", (), ("cracked",), 0.55),
        ("ose", ("dazed",), (), 0.4),
        ("ose", (), ("prone",), 0.6),
    ],
)
def test_conditions_change_an_even_chance_to_hit(system, on_attacker, on_target, chance):
    fight, character, foe = duel(hero(), monster(hp=1000, ac=11), system)
    fight.add_lasting(character, Lasting("Test", on_attacker, "fight"))
    fight.add_lasting(foe, Lasting("Test", on_target, "fight"))
    pairs = product(map(d20, FACES), repeat=2)
    assert sum(swing(fight, character, foe, *pair) > 0 for pair in pairs) == round(400 * chance)


@pytest.mark.parametrize(
    ("trait", "is_spell", "hits"),
    [
        ("indestructible", False, False),
        ("indestructible", True, True),
        ("hexproof", False, True),
        ("hexproof", True, False),
    ],
)
def test_one_keyword_hinders_weapons_and_another_cantrips(trait, is_spell, hits):
    fight, character, foe = duel(hero(), monster(traits={trait}))
    assert bool(swing(fight, character, foe, d20(15), d20(2), is_spell=is_spell)) == hits


@pytest.mark.parametrize(
    ("on_attacker", "on_target", "is_spell", "damage"),
    [
        (("weakened",), (), False, 4),
        ((), ("shielded",), False, 4),
        ((), ("weapon ward",), False, 4),
        ((), ("weapon ward",), True, 9),
        ((), ("spell ward",), True, 4),
        ((), ("spell ward",), False, 9),
    ],
)
def test_what_halves_a_blow_rounds_it_down(on_attacker, on_target, is_spell, damage):
    fight, character, foe = duel(hero(damage="9"))
    fight.add_lasting(character, Lasting("Test", on_attacker, "fight"))
    fight.add_lasting(foe, Lasting("Test", on_target, "fight"))
    assert swing(fight, character, foe, is_spell=is_spell) == damage


def test_lifelink_heals_what_is_dealt_and_trample_carries_what_is_spare():
    brute = monster(damage="10", traits={"lifelink", "trample"})
    fight = stage([hero(hp=4), hero()], [brute])
    (frail, sturdy), (foe,) = fight.party, fight.monsters
    foe.hit_points = 50
    swing(fight, foe, frail)
    assert (foe.hit_points, sturdy.hit_points) == (60, 94)


def fight_often(character, foe, count=2000, system="ose"):
    party = Party((character,), game_of(system).fights)
    return run_fights(party, Encounter((foe,)), seeded(), count), party


def test_three_even_chances_take_six_rounds():
    results, party = fight_often(hero(), monster(hp=3, ac=11, bonus=NEVER_HITS))
    assert sum_up(results, party).rounds == pytest.approx(3 / 0.5, abs=0.2)


def test_the_hit_points_lost_are_the_foes_turns_times_its_mean_blow():
    # It lasts four rounds, and in half of the last ones it falls before its turn.
    results, _ = fight_often(hero(ac=11), monster(hp=2, ac=11, damage="2d6"))
    assert mean(each.hit_points_lost for each in results) == pytest.approx(3.5 * 0.5 * 7, rel=0.05)


def test_a_duel_of_single_blows_is_won_as_its_series_sums():
    ours, theirs = 0.75, 0.25
    ends = 1 - (1 - ours) * (1 - theirs)
    chance = (ours + (1 - theirs) * ours) / 2 / ends  # each side acts first in half of the rounds
    odds = sum_up(*fight_often(hero(hp=1, ac=16), monster(hp=1, ac=6)))
    assert (odds.won, odds.death) == pytest.approx((chance, 1 - chance), abs=0.03)


def test_a_fight_that_nobody_can_end_stops_and_is_not_won():
    result = stage([hero(hp=999)], [monster(hp=999)])
    while not result.is_over():
        result.run_round()
    assert result.finish()[:4] == (False, 0, LAST_ROUND, LAST_ROUND)


def test_a_monsters_attacks_move_on_when_one_foe_falls():
    fight = stage([hero(hp=2), hero(hp=2)], [monster(attacks=3)])
    fight.take_turn(fight.monsters[0])
    assert sorted(character.hit_points for character in fight.party) == [0, 1]


@pytest.mark.parametrize(("is_ranged", "share"), [(False, 0.5 * targets.SLIPS_PAST), (True, 0.5)])
def test_the_front_rank_shields_the_back_from_blades_alone(is_ranged, share):
    fight = stage([hero(), hero(is_archer=True)], [monster()], random=seeded())
    victims = [targets.choose_victim(fight, fight.monsters[0], is_ranged) for _ in range(3000)]
    assert victims.count(fight.party[1]) / 3000 == pytest.approx(share, abs=0.03)


@pytest.mark.parametrize(
    ("traits", "states", "weapon"),
    [((), (), "Sword"), (("flying",), (), "Sling"), ((), ("disarmed",), "Sling")],
)
def test_a_character_throws_or_shoots_when_its_blade_cannot_reach(traits, states, weapon):
    fight, character, _ = duel(hero(), monster(traits=traits))
    fight.add_lasting(character, Lasting("Test", states, "fight"))
    fight.take_turn(character)
    assert [event.name for event in fight.log if event.kind == "hit"] == [weapon]


@pytest.mark.parametrize(
    ("system", "surprise", "traits", "chance"),
    [
        ("5e", 0, (), 1 / 2),
        ("5e", 1, (), 1 / 3),  # the lower of two rolls against one
        ("5e", 0, ("first strike",), 0),
        ("ose", 0, (), 1 / 2),
        ("ose", 0, ("haste",), 0),
    ],
)
def test_the_chance_to_act_first(system, surprise, traits, chance):
    random, sides = seeded(), ([hero()], [monster(traits=traits)])
    fights = (stage(*sides, system, random, surprise=surprise) for _ in range(2000))
    assert mean(fight.order[0].is_character for fight in fights) == pytest.approx(chance, abs=0.03)


@pytest.mark.parametrize(("system", "blows"), [("5e", 2), ("ose", 1), ("dcc", 1)])
def test_surprise_costs_a_round_in_the_old_games(system, blows):
    fight = stage([hero()], [monster()], system, surprise=1)
    fight.run_round()
    assert count_events(fight, "hit") == blows


@pytest.mark.parametrize(
    ("won", "death", "lost", "grade"),
    [
        (1, 0, 0.099, "trivial"),
        (1, 0, 0.1, "easy"),
        (1, 0.1, 0.05, "easy"),
        (1, 0, 0.3, "moderate"),
        (0.7, 0, 0.3, "hard"),
        (1, 0.6, 0.3, "deadly"),
    ],
)
def test_a_grade_is_the_worse_of_the_losses_and_the_risk(won, death, lost, grade):
    assert grade_of(Odds(won, death, lost, 3)) == grade
