"""A game keeps track of adapted moves: their uses, recharges, minions and arrivals."""

from tests.play.player import Player
from tests.rendering.adapted import build_den


def enter_den(system="5e"):
    player = Player(build_den(system))
    player.type("go", "1")
    return player


def list_foes(player):
    return [foe.token or foe.card for foe in player.game.standing_foes]


def test_a_fifth_edition_move_recharges_on_a_d6():
    player = enter_den()
    player.type("use a howl")
    assert player.type("use a howl") == ["spent"]
    recharges = 0
    for _ in range(90):
        player.type("use a howl", "round")
        recharges += player.said.count("Wolf (a) recharges Howl")
    assert 18 < recharges < 42


def test_a_game_with_no_recharge_roll_counts_daily_uses():
    player = enter_den("ose")
    assert "uses" in player.type("use a howl")
    assert player.type("round", "use a howl") == ["no uses left"]


def test_kin_start_in_the_room_and_each_use_brings_its_minions():
    player = enter_den()
    assert list_foes(player) == ["Wolf", "Wolf", "Pup"]
    player.type("use a whelp")
    assert "Whelp (1 left)" in player.said
    assert player.type("use a whelp", "use a whelp") == ["no uses left"]
    assert list_foes(player).count("Pup") == 5


def test_an_arrival_comes_once_and_nothing_is_drawn():
    player = enter_den()
    player.type("summon bear", "summon bear", "round")
    assert list_foes(player).count("Bear") == 1
    assert player.type("draw") == ["no drawing"]
    player.type("help")
    assert "reserve" not in player.said


def test_loot_keeps_the_moves_that_it_had_in_its_room():
    player = enter_den()
    player.type("kill all", "loot")
    assert player.game.state.pack == ["Collar"]
    player.type("1", "look collar")
    assert "The power of collar." in player.said
