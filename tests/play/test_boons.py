"""A test for each boon, named after it. Most compare a game that has it with one that has not."""

from dataclasses import replace

from mtg_dungeon.generate.rooms.tables.gauntlet import BOON_EFFECTS
from mtg_dungeon.model.boons import Boon
from mtg_dungeon.model.dungeon import Challenge, Hoard, Offer
from mtg_dungeon.model.effects import SELF, Amount, Raise, Summon
from mtg_dungeon.model.rule import Trigger
from mtg_dungeon.play.exits import list_exits
from mtg_dungeon.saves.places import RoomPlace
from tests.play.arena import (
    EVERY_FOE,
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
from tests.rendering.adapted import PUP, move

BLOWS = ("hit", "critical", "miss")
GAP = {"hoard": Hoard(100), "challenge": Challenge("A gap.", (("leap", 15),), "a fall")}
COWARDS = [brute(f"Coward {n}", hit_points=5) for n in range(12)]


def both(boon, *rooms, typed=(), party=None, **more):
    """The same moves, from the first room on, without the boon and with it."""
    party = [hero()] if party is None else party
    players = [arena(*rooms, party=party, boons=boons, **more) for boons in ((), (boon,))]
    for player in players:
        player.type("1", *typed)
    return players


def test_each_boon_has_its_words_and_a_test():
    assert list(BOON_EFFECTS) == list(Boon)
    assert {f"test_{boon.name.lower()}" for boon in Boon} <= globals().keys()


def test_second_breath():
    plain, blessed = both(Boon.SECOND_BREATH, typed=["hit ada 40", "1"])
    assert (wounds(plain), wounds(blessed)) == ([40], [20])


def test_picked_quarrel():
    plain, blessed = both(Boon.PICKED_QUARREL, lair(brute(), mood="passive"))
    assert (plain.game.is_beset, blessed.game.is_beset) == (False, True)
    blessed.type("kill all", "loot")
    assert blessed.game.state.gold == 100


def test_silver_tongue():
    mage = [hero(calling="wizard")]
    plain, blessed = both(Boon.SILVER_TONGUE, lair(brute()), typed=["charm a 0"], party=mage)
    assert (plain.game.is_beset, blessed.game.is_beset) == (True, False)
    assert blessed.game.state.heroes[0].spent_spells == [1]
    _, facing_boss = both(Boon.SILVER_TONGUE, lair(brute(), boss=True), party=mage)
    assert "saved" in facing_boss.type("charm a 0")


def test_keyhole():
    player = arena({"holds": "shop"}, boons=[Boon.KEYHOLE])
    assert player.type("listen 1") == ["keyhole"]
    assert "a shop" in player.said
    assert player.type("listen 2") != ["keyhole"]


def test_second_thoughts():
    plain, blessed = both(Boon.SECOND_THOUGHTS, typed=["back"])
    assert plain.kinds == ["no way back"]
    assert [way.to for way in list_exits(blessed.game) if way.to] == [RoomPlace(2)]
    assert blessed.type("1", "back") == ["no way back"]


def test_early_riser():
    hasty = brute("Hare", move("Haste", "It is quick.", keyword="haste"))
    plain, blessed = both(Boon.EARLY_RISER, lair(hasty), typed=["round"])
    assert [facts(p, *BLOWS)[0]["name"] for p in (plain, blessed)] == ["Hare (a)", "Ada"]
    blessed.type("round")
    assert facts(blessed, *BLOWS)[0]["name"] == "Hare (a)"
    _, on_paper = both(Boon.EARLY_RISER, lair(hasty), typed=["round"], party=[])
    assert not any(kind.startswith("paper") for kind in on_paper.kinds)


def test_thick_skin():
    plain, blessed = both(Boon.THICK_SKIN, lair(brute()), typed=["round"] * 4)
    assert wounds(plain)[0] - wounds(blessed)[0] == 2
    assert blessed.history.count("thick skin") == 1


def test_lucky_coin():
    witch = brute("Witch", action("Curse", sure_harm(1)))
    plain, blessed = both(Boon.LUCKY_COIN, lair(witch), {}, GAP, typed=["round"] * 3)
    assert [p.history.count("failed save") for p in (plain, blessed)] == [3, 4]
    assert blessed.type("spare all", "1", "try 1 -50").count("check") == 2
    assert blessed.type("try 1 -50").count("check") == 1


def test_hagglers_charm():
    shop = {"holds": "shop", "offers": (Offer("Rope", "It is long.", 10),)}
    players = both(Boon.HAGGLERS_CHARM, shop, typed=["buy rope"])
    assert [player.game.state.gold for player in players] == [-10, -5]


def test_glass_edge():
    party, room = [hero(damage="1d1")], lair(brute(damage="1d1"))
    for player, dice in zip(both(Boon.GLASS_EDGE, room, party=party), (1, 2), strict=True):
        hits = [hit for _ in range(4) if player.type("round") for hit in facts(player, "hit")]
        assert {hit["name"] for hit in hits} == {"Ada", "Brute (a)"}
        assert all(hit["outcome"].startswith(f": {dice} damage") for hit in hits)


def test_last_stand():
    plain, blessed = both(Boon.LAST_STAND, lair(brute()), typed=["hit a 1", "hit ada 150"])
    assert plain.game.is_party_dead
    assert wounds(blessed) == [99]
    blessed.type("hit ada 1")
    assert blessed.game.is_party_dead


def test_light_feet():
    party, darts = [hero(), hero("Bo")], trap(sure_harm(7, EVERY_FOE))
    plain, blessed = both(Boon.LIGHT_FEET, darts, typed=["1"], party=party)
    assert (wounds(plain), wounds(blessed)) == ([7, 7], [0, 7])


def test_full_pockets():
    players = both(Boon.FULL_POCKETS, {"hoard": Hoard(100)}, typed=["loot"])
    assert [player.game.state.silver for player in players] == [100, 200]


def test_shared_burden():
    party = [hero(hit_points=20), hero("Bo")]
    plain, blessed = both(Boon.SHARED_BURDEN, typed=["hit ada 2", "hit ada 12"], party=party)
    assert (wounds(plain), wounds(blessed)) == ([14, 0], [8, 6])


def test_cold_iron():
    rise = move("Rise", "It rises.", Raise(SELF, amount=Amount(dice="3")))
    ghoul = brute("Ghoul", replace(rise, rule=replace(rise.rule, trigger=Trigger("dies"))))
    plain, blessed = both(Boon.COLD_IRON, lair(ghoul), typed=["hit a 500"])
    assert [player.game.foes[0].hit_points for player in (plain, blessed)] == [3, 0]
    assert blessed.type("heal a 5") == ["barred"]


def test_closed_ranks():
    party = [hero(armor_class=11, hit_points=900), hero("Bo", armor_class=11, hit_points=900)]
    least = []
    for player in both(Boon.CLOSED_RANKS, lair(brute(attack_bonus=0)), party=party):
        hits = [hit for _ in range(80) if player.type("round") for hit in facts(player, "hit")]
        least.append(min(hit["amount"] for hit in hits))
    assert least == [11, 12]


def test_quiet_halls():
    mother = brute("Mother", action("Whelp", Summon("Pup"), times=1, per="day"), minions=(PUP,))
    plain, blessed = both(Boon.QUIET_HALLS, lair(mother), typed=["round"])
    assert ("joins" in plain.kinds, "joins" in blessed.kinds) == (True, False)
    assert "joins" in blessed.type("round")


def test_borrowed_time():
    plain, blessed = both(Boon.BORROWED_TIME, lair(brute(), boss=True), typed=["borrow"])
    assert plain.kinds == ["no boon"]
    assert [blow["name"] for blow in facts(blessed, *BLOWS)] == ["Ada"]
    assert blessed.type("borrow") == ["no boon"]
    for turns in (2, 1):
        blessed.type("round")
        assert [blow["name"] for blow in facts(blessed, *BLOWS)].count("Brute (a)") == turns


def test_trophy_hunter():
    room = lair(brute(hit_points=1, damage="0", attack_bonus=-30))
    plain, blessed = both(Boon.TROPHY_HUNTER, room, typed=["hit ada 20", "fight"])
    assert 1 <= wounds(plain)[0] - wounds(blessed)[0] <= 6


def test_deep_well():
    players = both(Boon.DEEP_WELL, {"holds": "rest"}, party=[hero(calling="wizard", level=3)])
    for player in players:
        player.game.state.heroes[0].spent_spells = [2, 2, 1]
        player.type("rest")
    assert [player.game.state.heroes[0].spent_spells for player in players] == [[2, 1], [1]]


def test_turncoat():
    rooms = lair(*COWARDS), {}, lair(brute()), {}, lair(brute())
    plain, blessed = both(Boon.TURNCOAT, *rooms, typed=["kill a b c d e f"])
    assert (plain.game.turncoat, blessed.kinds.count("turns coat")) == (None, 1)
    for is_serving in (True, False):
        blessed.type("spare all", "1", "round")
        assert any("(ally)" in blow["name"] for blow in facts(blessed, *BLOWS)) == is_serving


def test_sure_hands():
    plain, blessed = both(Boon.SURE_HANDS, GAP, typed=["try 1 =9"])
    assert wounds(blessed)[0] == 2 * wounds(plain)[0] > 0
    assert ["overcome" in player.type("try 1 =10") for player in (plain, blessed)] == [False, True]


def test_long_shadow():
    players = both(Boon.LONG_SHADOW, lair(*COWARDS), typed=["kill a"])
    assert [len(facts(player, "holds", "flees")) for player in players] == [0, 11]


def test_spark_thief():
    witch = brute("Witch", action("Curse", sure_harm(1), times=9, per="day"))
    players = both(Boon.SPARK_THIEF, lair(witch))
    cursed = [["uses" in player.type("round") for _ in range(4)] for player in players]
    assert cursed == [[True] * 4, [True, False] * 2]
