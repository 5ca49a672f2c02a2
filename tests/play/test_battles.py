"""Monsters take their turns, and the player's characters are kept."""

from dataclasses import fields, replace

import pytest

from mtg_dungeon.combat.combatant import Lasting
from mtg_dungeon.model.dungeon import Furnishing
from mtg_dungeon.model.effects import Amount, Condition, Damage, OnSave, Save
from mtg_dungeon.model.rating import Alarm
from mtg_dungeon.play.game import Game
from mtg_dungeon.play.state import KeptCondition
from mtg_dungeon.play.store import GameFile, read_game
from mtg_dungeon.saves.places import RoomPlace
from tests.play.arena import (
    ONE_FOE,
    action,
    arena,
    brute,
    facts,
    hero,
    lair,
    sure_harm,
    trap,
    wounds,
)
from tests.play.player import Player, campaign, dealt
from tests.rendering.adapted import IDOL, move


def test_on_paper_an_attack_is_rolled_and_a_save_is_left_to_the_player():
    blast = OnSave(Save("Reflex", 13, "half"), (Damage(ONE_FOE, Amount(dice="9")),))
    player = arena(lair(brute("Witch", action("Blast", blast, times=1, per="day"))))
    player.type("1", "round")
    assert "The words of Blast." in player.said
    (harm,) = facts(player, "paper damage")
    assert (harm["what"], harm["unless"]) == ("9", " (DC 13 Dexterity save for half)")
    blows = [b for _ in range(9) if player.type("round") for b in facts(player, "paper attack")]
    assert blows
    assert all(42 <= blow["total"] <= 59 and blow["damage"] == 4 for blow in blows)
    assert player.type("fight") == ["no characters"]


def test_on_paper_a_moves_words_come_once_and_what_needs_a_hit_is_left_to_the_player():
    venom = move("Deathtouch", "Its bite festers.", keyword="deathtouch")
    player = arena(lair(brute("Witch", action("Hex", sure_harm(1), times=2, per="day"), venom)))
    player.type("1")
    told = [player.type("round") and player.said for _ in range(4)]
    assert ["The words of Hex." in said for said in told] == [True, False, False, False]
    assert ["Its bite festers." in said for said in told] == [False, False, True, True]


def test_deathtouch_goes_on_hurting_from_one_move_to_the_next():
    venom = move(
        "Deathtouch", "It festers.", Damage(ONE_FOE, Amount(dice="3d1")), keyword="deathtouch"
    )
    player = arena(lair(brute("Snake", venom)), party=[hero()])
    player.type("1", "round", "round", "round")
    (harm,) = facts(player, "damage")
    assert harm["outcome"].startswith("3 damage")
    assert harm["outcome"].endswith("(Deathtouch)")


def test_wounds_add_up_as_they_are_told_and_outlast_the_fight():
    player = arena(lair(brute(hit_points=4)), party=[hero()])
    player.type("1", "fight")
    taken = [hit for hit in facts(player, "hit", "critical") if hit["target"] == "Ada"]
    assert wounds(player) == [4 * len(taken)] != [0]
    assert taken[-1]["outcome"] == f": 4 damage, {100 - 4 * len(taken)} hp left"
    assert (player.game.state.fight, player.game.state.slain) == (None, 1)


def test_the_player_may_name_the_target_or_deal_the_damage():
    player = arena(lair(brute("Weak", hit_points=50), brute()), party=[hero()])
    player.type("1", *["round b"] * 5)
    assert player.game.foes[0].hit_points == 50
    left = player.game.foes[1].hit_points
    player.type("hit b 7", "round")
    assert [foe.hit_points for foe in player.game.foes] == [50, left - 7]


def test_an_alarm_brings_monsters_who_are_then_gone_from_their_own_room():
    guards = lair(brute("Guard"), brute("Cook"))
    player = arena(lair(brute(), alarm=Alarm(2, ("Guard",), 3)), guards, layout="none")
    assert ["alarm" in player.type(line) for line in ("1", "round", "round")] == [0, 0, 1]
    assert [foe.card for foe in player.game.standing_foes] == ["Brute", "Guard"]
    player.type("look", "kill all", "1")
    assert [foe.card for foe in player.game.foes] == ["Cook"]


def test_those_who_are_slain_answer_no_alarm_but_a_quick_win_does_not_stop_the_living():
    noisy = lair(brute(), alarm=Alarm(1, ("Guard",), 3))
    for first, is_answered in (("kill all", False), ("look", True)):
        player = arena(lair(brute("Guard"), mood="wary"), noisy, layout="none")
        assert ("alarm" in player.type("1", first, "1", "hit a 500")) == is_answered


def test_a_fixture_works_until_it_is_smashed():
    idol = replace(IDOL, moves=(replace(action("Glare", sure_harm(9)), voice="fixture"),))
    room = lair(brute(), furnishings=(Furnishing("Idol", "glyph", "It serves."),), things=(idol,))
    player = arena(room, party=[hero()], cards=[idol])
    assert "failed save" in player.type("1", "round")
    assert "failed save" not in player.type("smash idol", "round")


def test_a_lair_acts_as_the_first_round_ends():
    card = replace(IDOL, name="Quake", moves=(move("Quake", "It shakes.", sure_harm(9)),))
    player = Player(replace(campaign(), lair=(card,)), characters="ready").reach_the_boss()
    player.type("rest", "hit a 0", "round")
    player.game.state.heroes = arena(party=[hero(hit_points=900)]).game.state.heroes
    assert "lair" in player.type("hit a 0")
    assert facts(player, "failed save")[0]["outcome"].startswith(": 9 damage")


def test_a_trap_hurts_and_its_poison_lasts_until_a_rest():
    poison = OnSave(Save("Body", 99), (Condition(ONE_FOE, "poisoned", "save ends"),))
    player = arena(trap(sure_harm(7), poison), party=[hero(hit_points=30)], layout="none")
    player.type("1", "1", "status")
    assert wounds(player) == [7]
    assert "poisoned" in player.said
    player.type("rest", "status")
    assert wounds(player)[0] <= 4  # one Hit Die of 1d10+2
    assert "poisoned" not in player.said


def test_a_night_brings_back_spells_and_the_town_replaces_the_dead():
    player = arena(party=[hero(), hero("Bo", "wizard")], layout="none", system="ose")
    player.game.state.heroes[1].spent_spells = [1]
    player.type("hit ada 100", "hit bo 50", "rest")
    ada, bo = player.game.state.heroes
    assert (ada.status, bo.spent_spells) == ("dead", [])
    assert 47 <= bo.wounds <= 49
    assert "replaced" in player.type("out", "rest")
    assert wounds(player) == [0, 0]


def test_a_gauntlet_has_one_rest_in_each_place_for_it():
    player = arena({"holds": "rest"}, party=[hero()])
    assert player.type("hit ada 70", "rest") == ["no haven"]
    assert player.type("1", "rest", "rest") == ["no haven"]
    assert wounds(player) == [20]


def test_all_that_the_engine_knows_of_a_condition_is_kept():
    kept = {field.name for field in fields(KeptCondition)} - {"save_kind", "save_dc"}
    assert kept | {"save"} == {field.name for field in fields(Lasting)}


def test_a_dead_party_can_only_look():
    player = arena(lair(brute(damage="999")), party=[hero()])
    assert "party dead" in player.type("1", "fight")
    assert player.type("1") == ["party dead"]
    assert player.type("status") == ["status"]


@pytest.mark.parametrize(
    "choices",
    [{"system": "5e"}, {"system": "ose"}, {"system": "dcc", "literal": True}],
    ids=lambda choices: choices["system"],
)
def test_a_fight_is_the_same_whole_by_rounds_and_resumed_after_each(choices, tmp_path):
    dungeon = dealt(layout="none", rooms=3, level=3, **choices)
    whole, parts = (Player(dungeon, characters="ready").reach_the_boss() for _ in range(2))
    whole.type("fight")
    file = GameFile(tmp_path / "game.json", dungeon)
    for _ in range(whole.kinds.count("round")):
        parts.type("round")
        file.save(parts.game.state)
        parts.game = Game(dungeon, read_game(file.path.read_bytes(), "It").state)
        if parts.game.state.fight is None:
            break
    assert parts.game.state == whole.game.state
    assert whole.game.state.place == RoomPlace(3)
    assert whole.game.state.rolls["fights"] > 1
