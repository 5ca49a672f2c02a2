"""The parties against published figures, and 5e's fights against its XP."""

import json
from collections import defaultdict
from itertools import pairwise
from statistics import correlation, mean

import pytest

from mtg_dungeon.combat.encounter import Encounter
from mtg_dungeon.combat.odds import party_for, run_fights, sum_up
from mtg_dungeon.games.scales import list_characters
from mtg_dungeon.model.effects import Amount, Damage, OnSave, Save, Target
from tests.combat.arena import action, monster, seeded
from tests.shared import SHARED

SRD_MONSTERS = SHARED / "data" / "srd52_monsters.json"
# The medians of SRD 5.2's monsters, by CR: AC, hit points, attack bonus and damage a round.
MEDIANS = {
    1: (13, 26, 5, 10),
    2: (13, 45, 5, 14),
    3: (15, 65, 5, 22),
    5: (15, 104, 7, 33),
    8: (15, 136, 7, 52),
    13: (17, 198, 10, 68),
}
SYSTEMS = ("d20", "5e", "ose", "dcc", "shadowdark")


@pytest.mark.parametrize("level", [1, 3, 5, 8, 11, 14, 17, 20])
def test_the_5e_party_follows_the_finished_books_baseline(level):
    party = list_characters("5e", level, 4)
    assert mean(c.hit_points for c in party) == pytest.approx(1 + 7 * level, abs=3)
    assert mean(c.armor_class for c in party) == pytest.approx(14.7 + level / 6, abs=1)
    assert mean(c.weapon.bonus for c in party) == pytest.approx(4.6 + level / 3, abs=1.6)
    saves = [bonus for c in party for bonus in c.saves.values()]
    assert mean(saves) == pytest.approx(1.5 + level / 5, abs=2)


@pytest.mark.parametrize("level", [1, 5, 11, 17])
def test_the_5e_party_deals_the_baselines_damage_over_a_day(level):
    """The baseline is for one target, with every attack a hit, over a day of about 18 rounds."""
    rounds, total = 18, 0
    for each in party_for("5e", level, 4).profiles:
        blows, casts = each.attack.count * each.attack.damage.mean, []
        for slot in each.sheet.spells.slots[:rounds]:
            spells = filter(None, (each.spells[kind].get(slot) for kind in ("bolt", "blast")))
            casts.append(max(spell.steps[0].outcomes[0].roll.mean for spell in spells))
        total += sum(max(cast, blows) for cast in casts) + (rounds - len(casts)) * blows
    assert total / rounds / 4 == pytest.approx(7 + 2 * level, rel=0.3)


@pytest.mark.parametrize(
    ("level", "hit_points", "bonuses", "armor", "death_saves"),
    [
        (1, (5, 4, 3, 3), (0, 0, 0, 0), (15, 15, 12, 10), (12, 11, 13, 13)),
        (3, (14, 11, 8, 8), (0, 0, 0, 0), (15, 15, 12, 10), (12, 11, 13, 13)),
        (5, (23, 18, 13, 13), (2, 2, 2, 0), (17, 17, 12, 10), (10, 9, 12, 13)),
        (7, (31, 24, 19, 19), (5, 2, 2, 2), (17, 17, 12, 10), (8, 9, 12, 11)),
        (10, (43, 34, 26, 25), (7, 5, 5, 2), (17, 17, 12, 10), (6, 6, 10, 11)),
    ],
)
def test_the_ose_party_is_its_classes(level, hit_points, bonuses, armor, death_saves):
    party = list_characters("ose", level, 4)
    assert [c.hit_points for c in party] == pytest.approx(hit_points, abs=2)
    assert [20 - c.saves["Body"] for c in party] == list(death_saves)
    # The fighter has +1 for Strength, and the thief for Dexterity.
    assert [c.weapon.bonus - b for c, b in zip(party, bonuses, strict=True)] == [1, 0, 1, 0]
    assert [c.armor_class - a for c, a in zip(party, armor, strict=True)] == [0, 0, 1, 0]


@pytest.mark.parametrize(("level", "hit_points"), [(1, 5), (5, 18), (10, 35)])
def test_the_shadowdark_party_has_the_hit_points_of_its_dice(level, hit_points):
    party = list_characters("shadowdark", level, 4)
    assert mean(c.hit_points for c in party) == pytest.approx(hit_points, rel=0.1)
    assert all(11 <= c.armor_class <= 18 for c in party)


@pytest.mark.parametrize(("level", "deed"), [(1, 3), (5, 7)])
def test_the_dcc_party_has_its_hit_dice_and_the_deed_die(level, deed):
    party = list_characters("dcc", level, 4)
    means = [2.5 + level * (sides + 1) / 2 for sides in (12, 8, 6, 4)]
    assert [c.hit_points for c in party] == pytest.approx(means, abs=0.5)
    assert f"1d{deed}" in party[0].weapon.damage


def build_plain_monster(armor, hit_points, bonus, damage, attacks=2, save=1, area=None):
    breath = ()
    if area:
        harm = Damage(Target("foe", None, 30), Amount(area["damage"]))
        blast = OnSave(Save("Reflex", area["dc"], "half"), (harm,))
        breath = (action(blast, cost="turn", recharge=1 / 3),)
    return monster(
        *breath,
        hp=hit_points,
        ac=armor,
        bonus=bonus,
        damage=str(max(round(damage / attacks), 1)),
        attacks=attacks,
        saves=dict.fromkeys(("Body", "Reflex", "Mind", "Might"), round(save)),
    )


def measure_cost(monsters, system="5e", level=5, count=4, fights=100):
    party = party_for(system, level, count)
    return sum_up(run_fights(party, Encounter(tuple(monsters)), seeded(), fights), party).hp_lost


def is_rising(values):
    return all(less < more for less, more in pairwise(values))


def test_the_median_monster_costs_more_with_each_cr():
    costs = [measure_cost([build_plain_monster(*numbers)]) for numbers in MEDIANS.values()]
    assert is_rising(costs), costs
    assert costs[0] < 0.05
    assert costs[-1] > 0.6


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_fight_costs_more_with_more_monsters_and_less_with_more_levels_or_characters(system):
    orc = monster(hp=14, ac=13, bonus=3, damage="1d8")
    assert is_rising([measure_cost([orc] * count, system, 3) for count in (1, 2, 4)])
    assert is_rising([measure_cost([orc] * 3, system, level) for level in (20, 10, 5, 1)])
    assert is_rising([measure_cost([orc] * 3, system, 3, count) for count in (12, 4, 1)])


@pytest.mark.skipif(not SRD_MONSTERS.exists(), reason="the SRD's monsters are not in ../shared")
def test_the_srds_monsters_cost_more_with_their_xp():
    costs = defaultdict(list)
    for row in json.loads(SRD_MONSTERS.read_bytes()):
        if 1 <= row["cr"] <= 10 and row["damage_a_round"]:
            numbers = ("ac", "hp", "attack", "damage_a_round", "attacks", "save", "area")
            foe = build_plain_monster(*(row[name] for name in numbers))
            costs[row["cr"]].append(measure_cost([foe], fights=20))
    bands = ((1,), (2,), (3,), (4,), (5,), (6, 7), (8,), (9, 10))
    assert is_rising([mean(cost for cr in band for cost in costs[cr]) for band in bands])
    pairs = [(cr, cost) for cr, each in costs.items() for cost in each]
    assert len(pairs) > 150
    # The file has no spells or legendary actions, so some monsters fall well short of their CR.
    assert correlation(*zip(*pairs, strict=True)) > 0.7
