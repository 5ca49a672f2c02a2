"""A planned adventure in play: its things, its people, its sabotage, its clock and its endings."""

from dataclasses import replace

import pytest

from mtg_dungeon.generate.story.sabotage import describe_sabotage, find_setback
from mtg_dungeon.model.moves import Prop
from mtg_dungeon.play.exits import index_map, is_secret, list_exits
from mtg_dungeon.play.store import GameFile, read_game
from mtg_dungeon.play.walking import _arrive
from mtg_dungeon.saves.places import OffMapPlace, RoomPlace
from tests.play.arena import action, arena, brute, facts, hero, lair, sure_harm, wounds
from tests.play.player import Player, campaign, dealt


def quiet(seed=1, **choices):
    return replace(dealt(seed, rooms=10, **choices), wanderers=())


def enter(player, number, clear=True):
    """Put the party in a room as if it had walked in, and be rid of the monsters."""
    _arrive(player.game, RoomPlace(number), "out")
    if clear:
        for foe in player.game.foes:
            foe.is_spared = True
    return player


def find(kind, fits=lambda feature: True):
    """A player in the first room, of any seed, that has such a feature; and the feature."""
    for seed in range(1, 9):
        for room in quiet(seed).rooms:
            for feature in room.features:
                if feature.kind == kind and fits(feature):
                    return enter(Player(quiet(seed)), room.number), feature
    raise AssertionError(f"No dungeon has a {kind}.")


def fetch(player, wanted_by):
    prize = player.game.level.plan.find_prize(wanted_by)
    enter(player, prize.room).type("search =99", "answer", "answer", "spare all", "loot")
    assert player.game.state.pack.count(prize.thing) == 1
    return prize


def has(player, words):
    return repr(words)[1:-1].replace("\\", "") in player.said.replace("\\", "")


@pytest.mark.parametrize("seed", [1, 2])
def test_a_room_names_its_things_and_gives_nothing_away(seed):
    for room in quiet(seed).rooms:
        player = enter(Player(quiet(seed)), room.number, clear=False)
        player.type("look")
        secrets = (room.way_round, room.tactics, *(feature.text for feature in room.features))
        assert not [words for words in secrets if words and has(player, words)]
        assert "sabotaged" not in player.said
        assert ("treasure" in player.said) >= any(
            f.kind == "treasure" and not f.is_hidden for f in room.features
        )
        assert repr(next(f.cue for f in room.features if f.cue)) in player.said
        assert player.type("look sabotaged") == ["which"]


def test_a_look_shows_one_thing_however_it_is_asked_for():
    player, scene = find("scene")
    for line in (f"look {scene.name}", f"examine the {scene.name}", f"look at {scene.name[:-1]}"):
        player.type(line)
        assert facts(player, "feature")[0] == {"name": scene.name, "text": scene.text}
    assert player.type("look zeppelin") == ["which"]
    assert scene.name.lower() in player.said


@pytest.mark.parametrize("line", ["answer", "solved", "give up", "answer a wet hen"])
def test_a_puzzle_shows_its_hint_before_its_answer_and_pays_once(line):
    player, puzzle = find("puzzle")
    prize = next(p for p in player.game.level.plan.prizes if p.holder == "puzzle")
    assert player.type(line) == ["feature", "puzzle"]
    assert puzzle.text.startswith(f"{puzzle.shown} Answer: ")
    assert not has(player, prize.thing)
    player.type(line)
    assert has(player, puzzle.earned)
    assert prize.thing in puzzle.earned
    assert player.type(line) == ["no puzzle"]
    assert player.game.state.pack == [prize.thing]


@pytest.mark.parametrize("line", ["look {}", "search =12"])
def test_a_secret_place_is_opened_by_a_look_or_a_good_search(line):
    player, secret = find("secret")
    token = player.game.level.plan.find_prize("boss").thing
    player.type("search =11")
    assert token not in player.game.state.pack
    player.type(line.format(secret.name))
    assert has(player, secret.shown)
    assert "Endings" not in player.said
    player.type(line.format(secret.name))
    assert player.game.state.pack == [token]


def test_hidden_treasure_takes_a_search():
    player, treasure = find("treasure", lambda f: f.is_hidden and " sp" in f.earned)
    player.type("loot", "spare all", "loot", "look treasure")
    assert not has(player, treasure.shown)
    assert player.game.state.silver == 0
    player.type("search =1")
    assert has(player, treasure.shown)
    player.type("loot", "loot")
    assert player.game.state.silver == player.game.room.hoard.silver


def test_a_tell_finds_its_secret_door():
    player, tell = find("secret door")
    assert not any(map(is_secret, list_exits(player.game)))
    player.type(f"look {tell.name}")
    assert f"secret door, {list_exits(player.game)[-1].side}" in tell.text
    assert is_secret(list_exits(player.game)[-1])


def test_a_tell_finds_its_trap():
    player, tell = find("trap")
    assert "trap found" in player.type(f"look {tell.name}")
    assert "disarmed" in player.type("disarm =99")


def test_the_person_tells_a_clue_only_for_the_prize():
    player, person = find("person")
    home = player.game.room.number
    player.type("talk")
    assert has(player, person.shown)
    assert not has(player, person.earned)
    assert player.type("give") == ["no prize"]
    prize = fetch(player, "person")
    assert player.type(f"give {prize.thing}") == ["unwanted"]
    enter(player, home).type(f"give {prize.thing} to {person.name}")
    assert facts(player, "told") == [{"text": person.earned}]
    assert prize.thing not in player.game.state.pack
    assert player.game.progress.clues == 1


def test_monsters_tell_their_want_and_then_the_way_round():
    room = next(r for r in quiet().rooms[:-1] if r.mood == "hostile" and r.way_round)
    player = enter(Player(quiet()), room.number, clear=False)
    player.type("talk")
    assert (has(player, room.want), has(player, room.way_round)) == (True, False)
    player.type("talk")
    assert has(player, room.way_round)
    player.type("spare all")
    assert not player.game.is_beset


def test_the_rivals_make_their_offer_for_the_prize_and_let_the_party_by():
    player = Player(quiet())
    rivals = player.game.level.plan.rivals
    offer = quiet().rooms[rivals.rooms[0] - 1].way_round
    enter(player, rivals.rooms[0], clear=False).type("talk", "talk")
    assert not has(player, offer)
    fetch(player, "rivals")
    enter(player, rivals.rooms[0], clear=False).type("give")
    assert has(player, offer)
    for number in rivals.rooms:
        assert not enter(player, number, clear=False).game.standing_foes


def throne(*blocks, spoilt, is_on_paper=False):
    """A player who has just met a boss, the first of these, after this sabotage."""
    room = lair(*blocks, holds="boss")
    room["monsters"] = (replace(room["monsters"][0], boss=True), *room["monsters"][1:])
    player = arena(*[{}] * 6, room, party=[] if is_on_paper else [hero()], layout="cards")
    player.game.progress.sabotaged = list(spoilt)
    enter(player, 7, clear=False).game.state.is_surprised = False
    return player


def test_sabotage_takes_the_boss_s_move_away():
    boss = brute("Ogre", action("Crush", sure_harm(30)))
    whole, spoilt = throne(boss, spoilt=[]), throne(boss, spoilt=["power"])
    assert "Crush" in describe_sabotage("power", whole.game.level)
    for player in (whole, spoilt):
        player.type("round", "look a")
    assert wounds(whole) == [30]
    assert wounds(spoilt)[0] <= 8
    assert "Crush" not in spoilt.said


def test_sabotage_spoils_the_aim_and_armour_of_a_boss_with_no_more_to_lose():
    boss = brute("Imp", hit_points=5)
    block = throne(boss, spoilt=["power", "ward"]).game.room.blocks[0]
    assert (block.attack_bonus, block.armor_class) == (38, boss.armor_class - 2)


def test_sabotage_wounds_the_boss():
    player = throne(brute(hit_points=30), spoilt=["ward"])
    player.type("hit a 1")
    assert player.game.foes[0].hit_points == 19


@pytest.mark.parametrize("is_on_paper", [False, True])
def test_sabotage_costs_a_lone_boss_the_first_turn_only(is_on_paper):
    player = throne(
        brute("Ogre", action("Crush", sure_harm(30))), spoilt=["watch"], is_on_paper=is_on_paper
    )
    assert "uses" not in player.type("round")
    assert "uses" in player.type("round")


def test_sabotage_keeps_the_helpers_away_until_round_three():
    rat = brute("Rat")
    kin = replace(action("Brood"), prop=Prop("kin", noun="Rat", count=2))
    player = throne(brute("Ogre", kin, minions=(rat,)), brute("Guard"), spoilt=["watch"])
    counts = []
    for _ in range(3):
        player.type("round")
        counts.append(len({foe.letter for foe in player.game.standing_foes}))
    assert counts == [1, 1, 4]


def test_sabotage_is_done_once_reaches_a_boss_already_met_and_is_saved(tmp_path):
    player, ward = find("ward")
    level, home = player.game.level, player.game.room.number
    enter(player, 10, clear=False)
    assert "sabotaged" in enter(player, home).type(f"sabotage {ward.name}")
    assert player.type(f"sabotage {ward.name}") == ["spoilt"]
    GameFile(tmp_path / "g", level).save(player.game.state)
    resumed = read_game((tmp_path / "g").read_bytes(), "g")
    assert resumed.state == player.game.state
    boss = next(foe for foe in resumed.progress.foes if foe.card == level.boss)
    assert boss.hit_points == find_setback("ward", level).hit_points < boss.max_hit_points


def test_only_a_part_of_the_scheme_can_be_sabotaged():
    player, scene = find("scene")
    assert player.type(f"sabotage {scene.name}") == ["no part"]


@pytest.mark.parametrize("characters", ["ready", None])
def test_the_clock_moves_with_rests_and_play_goes_on_after_the_doom(characters):
    lore = replace(quiet().lore, rests_a_step=2)
    player, told = enter(Player(replace(quiet(), lore=lore), characters=characters), 1), []
    for _ in range(10):
        player.type("rest")
        told.append("".join(each["text"] for each in facts(player, "clock", "doom")))
    assert told == [*(words for step in lore.clock for words in ("", step)), "", ""]
    enter(player, 10, clear=False).type("kill all", "kill all")
    assert "too late" in player.history
    assert player.game.state.gold == 0


def test_a_haven_is_safe_from_wanderers():
    dungeon = dealt(rooms=10, balance=True)
    player = enter(Player(dungeon), dungeon.plan.list_rooms("haven")[0])
    player.history.clear()
    player.type(*["rest"] * 3)
    assert player.history.count("safe rest") == 3
    assert not {"wanderer", "no wanderer"} & {*player.history}


def test_beating_the_boss_tells_the_ending_and_stops_the_clock():
    player = enter(Player(quiet()), 10, clear=False)
    assert player.type("end") == ["no ending"]
    player.type("kill all")
    assert facts(player, "ending")[0]["text"] == quiet().lore.endings[0].text
    (paid,) = facts(player, "aftermath")
    assert quiet().lore.aftermath[0].endswith(f"{player.game.state.gold} gp. {paid['text']}")
    assert "clock" not in player.type("rest")
    assert player.type("end") == ["ended"]


def test_two_clues_earn_the_ending_by_the_secret():
    player = Player(quiet())
    for room in quiet().rooms:
        for clue in (f for f in room.features if f.kind == "clue"):
            assert enter(player, 10, clear=False).type("end secret") == ["no ending"]
            enter(player, room.number).type(*[f"look {clue.name}"] * 2)
    assert player.type("end") == ["no ending"]
    assert enter(player, 10, clear=False).type("end") == ["ending offered"]
    assert player.type("end talk") == ["which"]
    player.type("round", "end secret")
    assert facts(player, "ending") == [{"how": "secret", "text": quiet().lore.endings[1].text}]
    assert player.game.state.fight is None
    assert not player.game.standing_foes


@pytest.mark.parametrize("line", ["give", "end by talk"])
def test_the_token_earns_the_ending_by_talk(line):
    player = Player(quiet())
    token = fetch(player, "boss")
    enter(player, 10, clear=False).type(line)
    assert [each["how"] for each in facts(player, "ending")] == ["talk"]
    assert token.thing not in player.game.state.pack


@pytest.mark.parametrize(("number", "kind"), [("1", "entrance"), ("2", "way out")])
def test_either_way_leads_in_and_out_and_leaving_moves_the_clock(number, kind):
    player = Player(quiet())
    player.type(number)
    assert index_map(quiet().map).ways[player.game.progress.visited[0]].kind == kind
    player.type("to out", "out", "rest")
    assert player.game.state.place is OffMapPlace.TOWN
    assert player.game.progress.clock == 1


def test_an_unexplored_exit_has_the_sign_of_the_next_room():
    player = Player(quiet())
    player.type("1")
    assert has(player, f"(unexplored): {quiet().rooms[0].sign}")


def descend(player, depth, number, clear=True):
    player.game.state.depth = depth
    return enter(player, number, clear)


def test_sabotage_on_an_upper_level_changes_only_a_campaign_s_last_fight():
    player, (top, last) = Player(campaign()), campaign().levels
    levers = last.plan.villain.levers
    assert 1 in {lever.spot.depth for lever in levers}
    for lever in levers:
        descend(player, lever.spot.depth, lever.spot.room)
        thing = next(f for f in player.game.room.features if f.kind == lever.role)
        assert "sabotaged" in player.type(f"sabotage {thing.name}")
    assert descend(player, 1, 1).game.level is top
    descend(player, 2, len(last.rooms), clear=False)
    told = [event.facts["text"] for event in player.game.events if event.kind == "setbacks"]
    assert told == ["; ".join(lever.effect for lever in levers)]
    assert player.game.room.blocks != last.rooms[-1].blocks


@pytest.mark.parametrize("needed", [(), (1, 2)])
def test_a_campaign_s_clock_counts_only_trips_home_that_the_day_does_not_need(needed):
    top, last = campaign().levels
    top = replace(top, day=replace(top.day, full_rests_after=needed), wanderers=())
    player = Player(replace(campaign(), levels=(top, last)))
    player.type("1", "rest night")
    assert player.game.scheme_progress.clock == 0
    while "doom" not in player.history:
        assert len(player.typed) < 60
        player.type("kill all", "to out", "out", "kill all", "home", "1")
    assert player.history.count("clock") == 2
    assert player.history.count("home") == 3 + len(needed)


def test_a_campaign_pays_what_its_hook_offers():
    player = descend(Player(campaign()), 2, len(campaign().levels[1].rooms), clear=False)
    player.type("kill all", "kill all")
    assert f"{player.game.state.gold:,} gp" in campaign().levels[0].lore.hook


def test_a_faction_takes_its_prize_and_a_mini_boss_keeps_its_offer_for_its_own():
    player, faction = Player(campaign()), campaign().factions[0]
    prizes = [prize for level in campaign().levels for prize in level.plan.prizes]
    player.game.state.pack += (prize.thing for prize in prizes if prize.wanted_by == "cast")
    chief = next(f for f in campaign().cast if f.part == "mini-boss")
    descend(player, chief.depth, chief.room, clear=False).type("talk", "talk")
    assert (has(player, chief.want), has(player, chief.secret)) == (True, False)
    player.type("give")
    assert has(player, chief.secret)
    player.game.state.pack = [prize.thing for prize in prizes if prize.wanted_by == "factions"]
    descend(player, faction.rooms[0].depth, faction.rooms[0].room).type("talk")
    assert has(player, faction.stance)
    player.type("give")
    assert (player.game.state.helped, player.game.state.pack) == (faction.name, [])
