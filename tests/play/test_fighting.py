from dataclasses import replace

import pytest

from mtg_dungeon.generate.rooms.tables.gauntlet import BOON_EFFECTS
from mtg_dungeon.model.boons import Boon
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Hoard, Monster, Offer, Room
from mtg_dungeon.model.entry import Ability, Entry
from mtg_dungeon.model.moves import Move
from mtg_dungeon.play.commands import COMMANDS
from mtg_dungeon.play.exits import list_exits
from mtg_dungeon.saves.places import RoomPlace
from tests.play.player import Player, dealt

ROAR = Ability("Roar", "It roars.", "", "translated", recharge_over=5, use="action")
LURK = Move("Lurk", "It lies in ambush, unseen until it matters.", (), "exact", keyword="flash")
NUMBERS = {"hit_dice": "2d8", "armor_class": 12, "attack": "Bite", "damage": "1d6", "save_dc": 12}
PUP = Entry("Pup", "monster", 1, hit_points=2, title="Pup", **NUMBERS)
WOLF = replace(PUP, name="Wolf", title="Wolf", hit_points=9, abilities=(ROAR,), summons=(PUP,))
CAT = replace(PUP, name="Cat", title="Cat", moves=(LURK,))


def den(*blocks, mood="hostile", characters=None, **more):
    dungeon = dealt(layout="none", literal=True)
    monsters = tuple(Monster(str(n), b.name, n, b.hit_points) for n, b in enumerate(blocks))
    room = Room(1, "Den", 1, (), monsters=monsters, blocks=blocks, mood=mood, **more)
    rooms, entries = (room, *dungeon.rooms[1:]), (*dungeon.entries, WOLF, CAT)
    player = Player(
        replace(dungeon, rooms=rooms, entries=entries, wanderers=()), characters=characters
    )
    player.type("go", "1")
    return player


def gauntlet(*rooms, boons=()):
    """Three stages of two doors, with these rooms first."""
    dungeon = dealt(layout="gauntlet", rooms=7)
    rooms = [Room(n, "Cell", 1, (), **more) for n, more in enumerate([*rooms, *[{}] * 6][:6], 1)]
    stages = ((1, 2), (3, 4), (5, 6))
    player = Player(
        replace(dungeon, rooms=(*rooms, dungeon.rooms[-1]), stages=stages, wanderers=())
    )
    player.type("go")
    player.game.progress.boons.update({boon: BOON_EFFECTS[boon] for boon in boons})
    return player


def test_hit_points_are_kept_and_hostile_monsters_bar_the_way():
    player = den(WOLF, WOLF, hoard=Hoard(100, 5, gems=(10,)))
    assert player.type("1") == ["beset"]
    assert player.type("loot") == ["guarded"]
    assert player.type("hit 3") == ["which"]
    player.type("hit a 4", "hit a, b 2", "heal b 50", "back", "1")
    assert [foe.hit_points for foe in player.game.foes] == [3, 9]
    assert {"holds", "flees"} & {*player.type("hit a 1d4 + 2")}
    player.type("spare b")
    assert "fight over" in player.history
    assert player.type("loot", "loot") == ["no loot"]
    assert (player.game.state.silver, player.game.state.gold) == (100, 15)


def test_a_spent_ability_comes_back_on_a_d10_over_its_cost():
    player = den(WOLF)
    player.type("use roar")
    assert player.type("use a roar") == ["spent"]
    player.type(*["round", "use a roar"] * 100)
    assert 35 < player.history.count("recharged") < 65


def test_an_ambusher_is_not_shown_until_it_matters():
    player = den(WOLF, CAT, mood="wary", tactics="The Cat pounces.")
    player.type("look")
    assert "Cat" not in player.said
    assert "ambush" in player.type("hit a 1")
    assert [foe.mood for foe in player.game.standing_foes] == ["hostile"] * 2
    player = den(CAT, mood="wary")
    assert player.kinds == ["scene"]
    assert "lurker found" in player.type("search =12")


def test_summons_and_draws_keep_to_their_limits():
    player = den(WOLF)
    assert player.type(*["summon pup"] * 7) == ["too many summons"]
    assert len(player.game.standing_foes) == 7
    assert player.type(*["draw"] * 4) == ["too many draws"]
    drawn, level = player.game.progress.drawn, player.game.level
    assert len(drawn) == 3
    assert all(drawn.count(name) <= level.reserve.count(name) for name in drawn)
    assert not any(player.game.entry_of(name).is_legendary for name in drawn)


def test_the_gauntlet_offers_a_stages_doors_and_keeps_boons_for_the_floor():
    boon = Offer("Haggler's Charm", BOON_EFFECTS[Boon.HAGGLERS_CHARM])
    shop = {"holds": "shop", "offers": (Offer("Rope", "It is long.", 10),)}
    player = gauntlet({"holds": "boon", "offers": (boon,)}, {}, shop)
    player.type("1", "take")
    assert [way.to for way in list_exits(player.game)] == [RoomPlace(3), RoomPlace(4)]
    assert player.type("back") == ["no way back"]
    player.type("1", "buy rope", "status")
    assert (player.game.state.gold, player.game.state.pack) == (-5, ["Rope"])
    assert boon.text in player.said
    assert "boons end" in player.reach_the_boss().type("kill all", "out")


@pytest.mark.parametrize(
    ("dice", "total"), [("3d1+2", 5), ("d1 - 3", -2), ("2d1+3d1", 5), ("0d6", 0), ("7", 7)]
)
def test_dice_add_up(dice, total):
    player = den(WOLF)
    player.type(f"roll {dice}")
    assert player.events[-1].facts["total"] == total


@pytest.mark.parametrize("characters", [None, "ready"])
def test_any_words_are_a_move_or_a_refusal_that_changes_nothing(characters):
    stream = Stream("typing")
    odd = ["a", "all", "1", "2", "n", "+3", "=9", "-", "d0", "999d6", "d6", "²", "٣", "{x}", "to"]
    player = den(WOLF, CAT, characters=characters)
    for _ in range(250):
        words = [
            stream.pick([*COMMANDS, *odd]),
            *(stream.pick(odd) for _ in range(stream.die(3) - 1)),
        ]
        before = player.game
        kept = repr(before.state)
        player.type(" ".join(words))
        assert repr(before.state) == kept
    assert {"usage", "unknown", "which", "bad dice"} <= {*player.history}
