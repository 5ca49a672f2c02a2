"""Morale, each game's way of dying, and rests."""

from fractions import Fraction
from functools import cache
from statistics import mean

import pytest

from mtg_dungeon.combat.combatant import Combatant
from mtg_dungeon.combat.odds import party_for
from mtg_dungeon.combat.resting import patch_up, rest, rest_fully
from mtg_dungeon.games.lookup import game_of
from mtg_dungeon.games.party.character import Spellbook, build_cure
from tests.combat.arena import count_events, d20, hero, monster, script, seeded, stage

COWARD = monster(nerve=0)
PRIEST = hero(spells=Spellbook((1, 1, 1, 1), cures={1: build_cure("Cure", "10")}))


@pytest.mark.parametrize(
    ("system", "deaths"), [("5e", 3), ("shadowdark", 3), ("ose", 1), ("dcc", 1)]
)
def test_six_cowards_flee_at_the_first_death_or_at_half(system, deaths):
    fight = stage([hero()], [COWARD] * 6, system)
    while fight.standing_monsters:
        fight.drop(fight.standing_monsters[0], None)
    assert (count_events(fight, "dies"), count_events(fight, "flees")) == (deaths, 6 - deaths)
    assert fight.finish().is_won


def test_two_checks_are_passed_as_often_as_the_square_of_one():
    def holds():
        fight = stage([hero()], [monster(nerve=0.6), *[monster()] * 5], "ose", random)
        for other in fight.monsters[1:]:
            fight.drop(other, None)
        return bool(fight.standing_monsters)

    random = seeded()
    assert mean(holds() for _ in range(1500)) == pytest.approx(0.36, abs=0.03)


def test_minions_deaths_shake_nobody():
    fight = stage([hero()], [COWARD, *[monster(role="minion")] * 3], "ose")
    for minion in fight.monsters[1:]:
        fight.drop(minion, None)
    assert fight.monsters[0].status == "up"


@pytest.mark.parametrize(("system", "status"), [("shadowdark", "fled"), ("5e", "up")])
def test_a_lone_monster_checks_morale_at_half_in_shadowdark(system, status):
    fight = stage([hero()], [COWARD], system)
    fight.hurt(fight.monsters[0], 50, None)
    assert fight.monsters[0].status == status


def fell(system, damage=10, friend=None, **sheet):
    fight = stage([hero(hp=10, **sheet), friend or hero()], [monster()], system)
    fight.hurt(fight.party[0], damage, None)
    return fight, fight.party[0]


@pytest.mark.parametrize(
    ("system", "damage", "status"),
    [
        ("5e", 9, "up"),
        ("5e", 19, "dying"),
        ("5e", 20, "dead"),  # what is left over is all of its hit points again
        ("ose", 10, "dead"),
        ("dcc", 99, "dying"),
        ("shadowdark", 99, "dying"),
    ],
)
def test_what_a_blow_does_to_ten_hit_points(system, damage, status):
    assert fell(system, damage)[1].status == status


@pytest.mark.parametrize(
    ("faces", "status"),
    [
        ((9, 9), "dying"),
        ((9, 10, 9, 10, 9), "dead"),
        ((1, 9), "dead"),
        ((10, 9, 10, 9, 10), "stable"),
        ((9, 9, 20), "up"),
    ],
)
def test_death_saves(faces, status):
    fight, character = fell("5e")
    fight.random = script(*map(d20, faces))
    for _ in faces:
        assert character.status == "dying"
        fight.start_turn(character)
    assert character.status == status


@cache
def chance_to_fail(failed=0, made=0):
    """The chance of three failed death saves before three made ones or a 20."""
    if failed >= 3 or made == 3:
        return Fraction(failed >= 3)
    ways = ((1, failed + 2, made), (8, failed + 1, made), (10, failed, made + 1))
    return sum(faces * chance_to_fail(*then) for faces, *then in ways) / 20


@pytest.mark.parametrize(
    ("system", "chance"),
    [
        ("5e", float(chance_to_fail())),
        ("dcc", 0.5),  # the luck of a body that is rolled over
        ("shadowdark", mean(0.95**rounds for rounds in (1, 2, 3, 4))),  # no 20 in 1d4 rounds
    ],
)
def test_the_chance_that_one_who_is_left_alone_dies(system, chance):
    def dies():
        fight = stage([hero(), hero()], [], system, random)
        fight.drop(character := fight.party[0], None)
        while character.status == "dying":
            fight.start_turn(character)
        return character.status == "dead"

    random = seeded()
    assert mean(dies() for _ in range(2000)) == pytest.approx(chance, abs=0.03)


@pytest.mark.parametrize("level", [1, 4])
def test_a_dcc_character_can_be_saved_for_a_round_a_level(level):
    fight, character = fell("dcc", level=level)
    fight.random = script(then=0.9)
    for _ in range(level):
        fight.start_turn(character)
    assert character.status == "dying"
    fight.start_turn(character)
    assert character.status == "dead"


def test_the_winners_tend_their_dying_and_the_losers_cannot():
    fight, character = fell("5e")
    fight.drop(fight.monsters[0], None)
    assert (fight.finish()[:3], character.hit_points) == ((True, 0, 10), 1)
    fight, _ = fell("5e")
    fight.drop(fight.party[1], None)
    assert fight.finish()[:3] == (False, 2, 110)


def test_stopping_the_bleeding_takes_a_spell():
    fight, character = fell("dcc", friend=PRIEST)
    fight.random = script(then=0.9)
    fight.finish()
    assert (character.status, len(fight.party[1].slots)) == ("up", 3)


def wounded(profile, hit_points):
    character = Combatant(profile)
    character.hit_points = hit_points
    return character


def test_between_fights_a_healer_cures_those_under_half_and_keeps_two_spells():
    for before, after, spells in ((51, 51, 4), (45, 55, 3), (5, 25, 2)):
        healer, patient = Combatant(PRIEST), wounded(hero(), before)
        patch_up([healer, patient], script())
        assert (patient.hit_points, len(healer.slots)) == (after, spells)


def test_short_rests_spend_a_hit_die_a_level_and_restore_no_spell():
    character = wounded(hero(level=3, hit_die="10", spells=Spellbook((1,))), 80)
    character.slots.clear()
    for before, after in ((80, 100), (50, 60), (50, 50)):
        character.hit_points = before
        rest([character], game_of("5e").fights, script())
        assert (character.hit_points, character.slots) == (after, [])


@pytest.mark.parametrize(("system", "healed"), [("ose", 2), ("dcc", 1), ("shadowdark", 90)])
def test_a_night_restores_spells_and_the_games_hit_points(system, healed):
    character = wounded(hero(spells=Spellbook((2, 1))), 10)
    character.slots.clear()
    rest([character], game_of(system).fights, script())
    assert (character.hit_points, character.slots) == (10 + healed, [2, 1])


@pytest.mark.parametrize(("system", "status"), [("5e", "dead"), ("ose", "up")])
def test_a_full_rest_restores_the_living_and_only_town_replaces_the_dead(system, status):
    party = party_for(system, 3, 2)
    dead, hurt = party.assemble()
    dead.status, hurt.hit_points, hurt.slots = "dead", 1, []
    dead, hurt = rest_fully([dead, hurt], party.rules)
    assert (dead.status, hurt.wounds, bool(hurt.slots)) == (status, 0, True)
