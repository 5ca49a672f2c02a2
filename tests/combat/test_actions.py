"""Saves, recharges, conditions, reactions and summons, on actions made to order."""

from dataclasses import replace
from statistics import mean

import pytest

from mtg_dungeon.combat.combatant import Lasting
from mtg_dungeon.combat.effects import perform
from mtg_dungeon.combat.profile import Profile
from mtg_dungeon.games.party.character import Spellbook, build_cure, build_missile
from mtg_dungeon.model.effects import (
    SELF,
    THAT_FOE,
    Act,
    Amount,
    Condition,
    Damage,
    Heal,
    Modify,
    OnSave,
    Raise,
    Save,
    Summon,
    Target,
)
from mtg_dungeon.model.rule import Trigger
from tests.combat.arena import (
    EACH_FOE,
    FACES,
    ONE_FOE,
    action,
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

STING = Damage(ONE_FOE, Amount(5))
RAT = monster(name="Rat", role="minion", hp=1)


def afflict(fight, state, duration="round", dc=99):
    move = action(OnSave(Save("Mind", dc), (Condition(ONE_FOE, state, duration),)))
    perform(fight, fight.monsters[0], move)
    return next(character for character in fight.party if state in character.states)


@pytest.mark.parametrize(
    ("system", "bonus", "on_success", "total"),
    [
        ("5e", 2, "half", 12 * 11 + 8 * 5),  # DC 15 is made on 13 or more
        ("5e", 2, "none", 12 * 11),
        ("5e", 14, "half", 20 * 5),
        ("ose", 8, "half", 11 * 11 + 9 * 5),  # a save of 12, whatever the DC
    ],
)
def test_a_save_halves_or_prevents_damage(system, bonus, on_success, total):
    fight, character, foe = duel(hero(hp=1000, saves={"Reflex": bonus}), system=system)
    blast = action(OnSave(Save("Reflex", 15, on_success), (Damage(ONE_FOE, Amount(11)),)))
    for face in FACES:
        fight.random = script(d20(face))
        perform(fight, foe, blast)
    assert character.wounds == total


def test_a_made_save_escapes_the_rider_too():
    fight, character, foe = duel()
    both = (STING, Condition(ONE_FOE, "blinded"))
    perform(fight, foe, action(OnSave(Save("Body", 11, "half"), both)))
    assert (character.wounds, character.states) == (2, set())
    perform(fight, foe, action(OnSave(Save("Body", 12, "half"), both)))
    assert (character.wounds, character.states) == (7, {"blinded"})


def test_a_resisted_type_is_halved_and_a_drain_feeds_its_user():
    fight, character, foe = duel(foe=monster(resistances=frozenset({"fire"})))
    perform(fight, character, action(Damage(ONE_FOE, Amount(20), "fire")))
    assert foe.wounds == 10
    perform(fight, foe, action(replace(STING, feeds=True)))
    assert (foe.wounds, character.wounds) == (5, 5)


@pytest.mark.parametrize(("feet", "share"), [(0, 1), (20, 0.5), (10, 0.25), (60, 1)])
def test_a_burst_catches_the_front_rank_and_the_back_by_its_size(feet, share):
    heroes = [hero(hp=9999), hero(hp=9999, is_archer=True)]
    fight = stage(heroes, [monster()], random=seeded())
    burst = action(Damage(replace(EACH_FOE, range=feet), Amount(1)))
    for _ in range(2000):
        perform(fight, fight.monsters[0], burst)
    assert [c.wounds / 2000 for c in fight.party] == pytest.approx([1, share], abs=0.03)


@pytest.mark.parametrize("chance", [1 / 6, 1 / 3, 1 / 2])
def test_a_recharging_move_is_used_once_and_then_at_its_odds(chance):
    def count_uses():
        fight = stage([hero()], [breather], random=random)
        for _ in range(4):
            fight.take_turn(fight.monsters[0])
        return len(fight.performed)

    breather, random = monster(action(STING, recharge=chance)), seeded()
    assert mean(count_uses() for _ in range(1500)) == pytest.approx(1 + 3 * chance, abs=0.06)


@pytest.mark.parametrize(("cost", "bites"), [("quick", 9), ("attack", 7), ("turn", 3)])
def test_a_move_with_two_uses_costs_its_part_of_two_turns(cost, bites):
    fight, character, foe = duel(foe=monster(action(STING, cost=cost, times=2), attacks=3))
    for _ in range(3):
        fight.take_turn(foe)
    assert character.wounds == 2 * 5 + bites


@pytest.mark.parametrize("state", ["banished", "transformed", "pacified"])
def test_a_grave_condition_costs_just_one_turn(state):
    fight, character, foe = duel()
    afflict(fight, state)
    for wounds in (0, 1):
        fight.take_turn(character)
        assert foe.wounds == wounds


def test_the_banished_cannot_be_struck_and_have_not_lost():
    fight, character, foe = duel()
    afflict(fight, "banished")
    fight.take_turn(foe)
    assert (character.wounds, fight.is_over()) == (0, False)


def test_the_charmed_strike_their_own_side():
    fight = stage([hero(), hero()], [monster()])
    charmed = afflict(fight, "charmed")
    fight.take_turn(charmed)
    assert sum(c.wounds for c in fight.party) == 1
    assert charmed.wounds == fight.monsters[0].wounds == 0


@pytest.mark.parametrize(("system", "turns"), [("5e", 4), ("ose", 2.5)])
def test_a_lasting_condition_ends_on_a_save_or_after_1d4_rounds(system, turns):
    def count_turns():
        fight, character, _ = duel(system=system)
        fight.random = script(d20(1), random())
        afflict(fight, "poisoned", "save ends", dc=16)  # made one time in four
        fight.random, count = random, 0
        while "poisoned" in character.states:
            fight.end_turn(character)
            count += 1
        return count

    random = seeded()
    assert mean(count_turns() for _ in range(1500)) == pytest.approx(turns, rel=0.06)


def test_what_lasts_while_it_lives_ends_with_it():
    fight = stage([hero()], [monster(), monster()])
    character = afflict(fight, "forgetful", "while it lives")
    fight.drop(fight.monsters[1], None)
    assert "forgetful" in character.states
    fight.drop(fight.monsters[0], None)
    assert not character.states


def test_the_unhealing_are_not_healed_and_nobody_is_past_full():
    fight, character, foe = duel()
    character.hit_points = foe.hit_points = 95
    afflict(fight, "unhealing")
    for each in (character, foe):
        fight.heal(each, 20)
    assert (character.hit_points, foe.hit_points) == (95, 100)


def test_a_silenced_caster_has_neither_spells_nor_cantrips():
    mage = hero(spells=Spellbook((1, 1, 1), bolts={1: build_missile("9")}), is_archer=True)
    mage.attack = mage.missile = replace(mage.attack, is_spell=True)
    fight, character, foe = duel(mage)
    afflict(fight, "silenced")
    fight.take_turn(character)
    assert foe.wounds == 0
    fight.take_turn(character)
    assert foe.wounds == 9


@pytest.mark.parametrize(("system", "first", "second"), [("5e", 0, 9), ("5e", 9, 1), ("ose", 0, 1)])
def test_a_forgetting_takes_the_last_spell_cast_or_in_ose_the_best(system, first, second):
    mage = hero(spells=Spellbook((1,) * 12, bolts={1: build_missile("9")}), bonus=5)
    fight, character, foe = duel(mage, system=system)
    if first:
        fight.take_turn(character)
    afflict(fight, "forgetful", "while it lives")
    fight.take_turn(character)
    assert foe.wounds == first + second


@pytest.mark.parametrize(("system", "attacks"), [("5e", 1), ("ose", 0)])
def test_the_blind_cannot_attack_in_ose(system, attacks):
    fight, character, _ = duel(system=system)
    afflict(fight, "blinded")
    fight.take_turn(character)
    assert count_events(fight, "hit") + count_events(fight, "miss") == attacks


def test_a_second_form_keeps_its_wounds_and_has_its_own_standing_moves():
    def build_anthem(**bonus):
        return action(Modify(Target("ally", None), duration="always", **bonus), cost="standing")

    change = action(Act(SELF, "transform"), trigger=Trigger("bloodied"))
    wolf = monster(build_anthem(attack=3))
    fight = stage([hero()], [monster(change, build_anthem(armor=2), second_form=wolf), monster()])
    lord, follower = fight.monsters
    assert (follower.armor, follower.bonus) == (12, 0)
    fight.hurt(lord, 60, None)
    assert (lord.profile, lord.wounds, follower.armor, follower.bonus) == (wolf, 60, 10, 3)


def test_a_bonus_builds_up_to_its_limit():
    growth = Modify(SELF, damage=Amount(2), duration="fight", stacks=3)
    fight, character, foe = duel(foe=monster(action(growth, trigger=Trigger("hits"))))
    assert [swing(fight, foe, character) for _ in range(5)] == [1, 3, 5, 7, 7]


def test_a_standing_bonus_reaches_newcomers_and_ends_with_its_lord():
    anthem = Modify(Target("ally", None, is_other=True), armor=2, duration="always")
    fight = stage([hero()], [monster(action(anthem, cost="standing")), monster()])
    fight.join(RAT)
    assert [each.armor for each in fight.monsters] == [10, 12, 12]
    fight.drop(fight.monsters[0], None)
    assert [each.armor for each in fight.monsters] == [10, 10, 10]


def test_a_lord_that_gives_haste_has_its_followers_act_first():
    haste = Modify(Target("ally", None), grants=("haste",), duration="always")
    fight = stage([hero(initiative=50)], [monster(action(haste, cost="standing")), monster()])
    assert [each.is_character for each in fight.order] == [False, False, True]


def test_a_reaction_answers_one_melee_hit_between_its_turns():
    thorns = action(Damage(THAT_FOE, Amount(5)), cost="reaction", trigger=Trigger("attacked"))
    fight, character, foe = duel(foe=monster(thorns))
    swing(fight, character, foe, is_ranged=True)
    swing(fight, character, foe, d20(1))
    assert character.wounds == 0
    for wounds in (5, 10):
        swing(fight, character, foe)
        swing(fight, character, foe)
        assert character.wounds == wounds
        fight.start_turn(foe)


def test_a_guard_halves_the_blow_that_set_it_off():
    guard = action(Condition(SELF, "shielded", "instant"), cost="reaction", trigger=Trigger("hurt"))
    fight, character, foe = duel(hero(damage="10"), monster(guard))
    assert [swing(fight, character, foe) for _ in range(2)] == [5, 10]


@pytest.mark.parametrize("event", ["hurt", "attacked"])
def test_a_cure_for_a_blow_comes_after_it(event):
    cure = action(Heal(SELF, Amount(4)), trigger=Trigger(event))
    fight, character, foe = duel(hero(damage="10"), monster(cure))
    assert swing(fight, character, foe) == 6


def test_a_counter_gives_the_attack_disadvantage():
    trigger = Trigger("attacks", ONE_FOE, also=("casts",))
    counter = action(Act(THAT_FOE, "negate"), cost="reaction", trigger=trigger)
    fight, character, foe = duel(foe=monster(counter))
    assert [swing(fight, character, foe, d20(15), d20(2)) for _ in range(2)] == [0, 1]


def test_an_echo_casts_a_spell_or_a_cantrip_back_with_its_numbers():
    echo = action(Act(SELF, "recast"), trigger=Trigger("casts", ONE_FOE))
    mage = hero(damage="3", spells=Spellbook((1, 1, 1), bolts={1: build_missile("9")}))
    fight, character, foe = duel(mage, monster(echo))
    fight.take_turn(character)
    assert character.wounds == foe.wounds == 9
    swing(fight, character, foe, is_spell=True)
    assert character.wounds == foe.wounds == 12
    swing(fight, character, foe)
    assert (character.wounds, foe.wounds) == (12, 15)


def test_curing_the_dying_counts_as_healing():
    spite = action(Damage(THAT_FOE, Amount(2)), trigger=Trigger("heals", ONE_FOE))
    priest = hero(spells=Spellbook((1,), cures={1: build_cure("Cure", "7")}))
    fight = stage([priest, hero()], [monster(spite)])
    healer, friend = fight.party
    fight.drop(friend, None)
    fight.take_turn(healer)
    assert (friend.status, friend.hit_points, healer.slots) == ("up", 5, [])


def test_falling_to_half_sets_a_move_off_once():
    fight, character, foe = duel(foe=monster(action(STING, trigger=Trigger("bloodied"))))
    for damage, wounds in ((49, 0), (1, 5), (60, 5)):
        fight.hurt(foe, damage, character)
        assert character.wounds == wounds
        fight.heal(foe, 20 if wounds else 0)


def test_a_summons_stops_at_its_own_limit_and_at_the_tables():
    call = action(Summon("Rat", Amount(2), most=4), brings=[RAT])
    for most, rats in ((99, 4), (3, 3)):
        fight = stage([hero()], [monster(call)], most_summons=most)
        for _ in range(5):
            fight.take_turn(fight.monsters[0])
        assert len(fight.standing_monsters) == 1 + rats


def test_what_is_summoned_acts_from_the_next_round():
    call = action(Summon("Rat", Amount(2)), brings=[RAT], times=1, cost="turn")
    fight = stage([hero(bonus=-9)], [monster(call)])
    for wounds in (0, 3):
        fight.run_round()
        assert fight.party[0].wounds == wounds


def test_a_brief_summons_strikes_once_and_is_gone():
    fight, character, foe = duel()
    perform(fight, foe, action(Summon("Rat", Amount(2), is_brief=True), brings=[RAT]))
    assert (character.wounds, fight.standing_monsters) == (2, [foe])


def test_a_monster_that_is_called_arrives_next_round_and_only_once():
    call = action(Summon("Ogre", cause="arrival"), brings=[monster(name="Ogre")])
    fight = stage([hero()], [monster(call)])
    for present in (1, 2, 2):
        fight.run_round()
        assert len(fight.monsters) == present


def test_the_fight_waits_for_those_who_answer_its_alarm():
    fight = stage([hero()], [monster(hp=1)], latecomers=((3, monster(hp=1)),))
    while not fight.is_over():
        fight.run_round()
    assert (fight.round, count_events(fight, "dies"), fight.finish().is_won) == (3, 2, True)


def test_a_slain_monster_rises_next_round_and_only_once():
    rising = action(Raise(SELF, amount=Amount(7)), trigger=Trigger("dies"))
    fight, character, foe = duel(foe=monster(rising))
    fight.drop(foe, character)
    assert not fight.is_over()
    fight.start_round()
    assert (foe.status, foe.hit_points) == ("up", 7)
    fight.drop(foe, character)
    assert fight.is_over()


def test_a_raising_that_comes_with_no_corpses_needs_one_for_each_use():
    raising = action(Raise(Target("ally", kind="corpse"), name="Rat"), brings=[RAT])
    fight = stage([hero()], [monster(raising), monster()])
    fight.take_turn(fight.monsters[0])
    assert count_events(fight, "joins") == 0
    fight.drop(fight.monsters[1], None)
    for _ in range(2):
        fight.take_turn(fight.monsters[0])
    assert count_events(fight, "joins") == 1


def test_a_fixture_acts_as_each_round_ends_and_keeps_no_fight_going():
    idol = Profile("Idol", "fixture", reflexes=(action(STING, trigger=Trigger("turn starts")),))
    fight = stage([hero(ac=30)], [monster(hp=3)], fixtures=(idol,))
    while not fight.is_over():
        fight.run_round()
    assert (fight.round, fight.party[0].wounds) == (3, 10)


def test_a_dispelling_takes_helps_and_leaves_harms():
    fight, character, foe = duel()
    fight.add_lasting(character, Lasting("Help", ("inspired",), "fight", character))
    afflict(fight, "dazed")
    perform(fight, foe, action(Condition(ONE_FOE, "dispelled", "instant")))
    assert character.states == {"dazed"}
