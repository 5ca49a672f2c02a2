"""The whole day, on itineraries made to order."""

from statistics import mean

import pytest

from mtg_dungeon.combat.day import WANDERER_CHANCE, Itinerary, Stop, run_day
from mtg_dungeon.combat.encounter import Encounter
from mtg_dungeon.combat.odds import Party
from mtg_dungeon.combat.profile import Profile
from mtg_dungeon.games.lookup import game_of
from mtg_dungeon.model.effects import Amount, Damage
from mtg_dungeon.model.rule import Trigger
from tests.combat.arena import EACH_FOE, action, hero, seeded

PARTY = Party((hero(hp=100, level=2, hit_die="10"),), game_of("5e").fights)


def toll(points):
    """An encounter that costs just so many hit points."""
    harm = action(Damage(EACH_FOE, Amount(points)), trigger=Trigger("enters"))
    return Encounter(fixtures=(Profile("Toll", "fixture", reflexes=(harm,)),))


def plan(*stops, **more):
    return Itinerary(tuple((stop,) for stop in stops), **more)


@pytest.mark.parametrize(
    ("rests", "left", "is_cleared"),
    [
        ({}, [60, 20], False),
        ({2: "rest"}, [60, 20], False),
        ({1: "rest", 2: "rest"}, [60, 40], False),  # it has only two Hit Dice
        ({1: "full"}, [60, 60, 20], True),
    ],
)
def test_wounds_last_from_room_to_room_until_a_rest(rests, left, is_cleared):
    day, trail = plan(*(Stop(n, toll(40), 1) for n in (1, 2, 3)), rests=rests), []
    assert (run_day(PARTY, day, seeded(), trail), trail) == (is_cleared, left)


def test_those_who_came_to_an_alarm_are_not_fought_again():
    answering = Stop(2, toll(30), 1, caller=1, remnant=toll(5))
    for chance, left in ((1, [90, 85, 85]), (0, [100, 70, 70])):
        trail = []
        run_day(PARTY, plan(Stop(1, toll(10), chance), answering, Stop(3)), seeded(), trail)
        assert trail == left


@pytest.mark.parametrize(
    ("day", "chance"),
    [
        (plan(Stop(1, toll(100), 0.5), Stop(2, perils=((0.2, toll(100)),))), 0.5 * 0.8),
        (plan(Stop(1), Stop(2), wanderers=(toll(100),)), 1 - WANDERER_CHANCE),
        (
            plan(Stop(1), Stop(2), wanderers=(toll(100),), rests={1: "rest"}),
            (1 - WANDERER_CHANCE) ** 2,
        ),
        (Itinerary(((Stop(1, toll(100), 1), Stop(2), Stop(3)), (Stop(4),))), 2 / 3),
    ],
)
def test_a_day_is_cleared_as_often_as_its_chances_multiply_to(day, chance):
    random = seeded()
    assert mean(run_day(PARTY, day, random) for _ in range(2000)) == pytest.approx(chance, abs=0.03)
