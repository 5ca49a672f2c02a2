"""The first release's games resume where they stopped."""

from pathlib import Path

import pytest

from tests.released.stored import letters, losses, mark_as_newer, read

GAMES = [f"{name}.game.json" for name in ("fight", "gauntlet", "spoils", "campaign", "returned")]


@pytest.fixture
def play(command):
    """Resumes a game and makes these moves. Gives what was shown, and the state that was saved."""

    def moves(name, *typed):
        shown = command("play", name, "--offline", typed=typed).out
        return letters(shown), read(name)["state"]

    return moves


def foe(state, letter):
    foes = state["levels"][state["depth"] - 1]["foes"]
    return next(f for f in foes if (f["place"], f["letter"]) == (state["place"], letter))


@pytest.mark.parametrize("name", GAMES)
def test_it_resumes_in_its_room_with_nothing_lost(command, name):
    old = read(name)
    state, adventure = old["state"], old["adventure"]
    looks = ["look", "status", "map", "exits"]
    shown = command("play", name, "--offline", "-o", "copy.game.json", typed=looks).out
    level = adventure.get("levels", [adventure])[state["depth"] - 1]
    room = level["rooms"][int(state["place"].removeprefix("room ")) - 1]
    assert letters(room["name"]) in letters(shown)
    assert losses(old, read("copy.game.json")) == []


def test_a_fight_goes_on(play):
    _, state = play("fight.game.json", "hit b 1", "heal f 9")
    assert (state["place"], state["round"]) == ("room 3", 1)
    assert (foe(state, "b")["hit_points"], foe(state, "b")["spent"]) == (2, ["Rise again"])
    assert (foe(state, "f")["hit_points"], foe(state, "f")["token"]) == (3, "Bird")
    _, state = play("fight.game.json", "use b Rise again", "round")
    assert state["round"] == 2
    _, state = play("fight.game.json", "kill all")
    assert state["slain"] == 6


def test_a_gauntlet_keeps_its_boon_and_goes_on(play):
    shown, state = play("gauntlet.game.json", "status", "buy Smoke pot")
    assert letters("every spellcaster regains one more spell") in shown
    assert (state["gold"], state["pack"]) == (-270, ["Cancelling Hammer", "Smoke pot"])
    _, state = play("gauntlet.game.json", "1")
    assert state["place"] == "room 6"
    assert list(state["levels"][0]["boons"]) == ["Deep Well"]
    assert foe(state, "a")["hit_points"] == 23


def test_a_hoard_is_not_taken_twice(play):
    _, state = play("spoils.game.json", "loot")
    assert state["silver"] == 600


def test_a_campaign_goes_on_at_its_second_level(play):
    old = read("campaign.game.json")["state"]
    _, state = play("campaign.game.json", "hit a 1")
    assert (state["depth"], state["place"]) == (2, "room 2")
    assert foe(state, "a")["hit_points"] == foe(old, "a")["hit_points"] - 1
    assert losses(old["levels"][0], state["levels"][0]) == []


def test_a_newer_game_is_refused_and_left_as_it_is(command):
    mark_as_newer("fight.game.json", "game_version")
    before = Path("fight.game.json").read_bytes()
    assert "newer" in command("play", "fight.game.json", "--offline", status=1).err
    assert Path("fight.game.json").read_bytes() == before
