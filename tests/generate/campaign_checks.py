"""What every campaign's story promises, as checks that any sweep can run on a save."""

import re
from collections import Counter

from mtg_dungeon.generate.story.sabotage import describe_sabotage
from mtg_dungeon.model.plan import Spot
from tests.generate.adventure_checks import SABOTAGE, find_features, find_typos, list_written_lines

ROOM = re.compile(r"\b[Rr]oom (\d+)(?: of level (\d+))?")
WANTED = re.compile(r"(.+) \(room (\d+)(?: of level (\d+))?\)")


def list_campaign_lines(campaign):
    """Return all of a campaign's story, each line behind the depth from which it speaks."""
    whole = [campaign.title, campaign.overview, *campaign.aftermath]
    whole += (passage.text for passage in (*campaign.briefing, *campaign.endings))
    whole += (words for f in campaign.factions for words in (f.who, f.stance, f.view, f.deal))
    lines = [(1, line) for line in whole]
    lines += ((f.depth, w) for f in campaign.cast for w in (f.tie, f.want, f.secret, f.meeting))
    lines += ((tie.spot.depth, w) for tie in campaign.ties for w in (tie.name, tie.text))
    lines += ((clue.depth, w) for clue in campaign.clues for w in (clue.place, clue.words))
    for depth, level in enumerate(campaign.levels, 1):
        lines += ((depth, line) for line in list_written_lines(level))
    return [(depth, line) for depth, line in lines if line]


def room_at(campaign, depth, number):
    """Return a room of a campaign, which must exist."""
    assert 1 <= depth <= len(campaign.levels)
    assert 1 <= number <= len(campaign.levels[depth - 1].rooms)
    return campaign.levels[depth - 1].rooms[number - 1]


def read_room(campaign, depth, number):
    """Return in lower case all that a room's key says of its things and people."""
    room = room_at(campaign, depth, number)
    ties = [tie for tie in campaign.ties if (tie.spot.depth, tie.spot.room) == (depth, number)]
    return " ".join(f"{each.name} {each.text}" for each in (*room.features, *ties)).lower()


def assert_campaign_references_hold(campaign):
    """Assert that the words are whole, and that each room that is named holds what it should."""
    for depth, line in list_campaign_lines(campaign):
        assert not find_typos(line), line
        for number, other in ROOM.findall(line):
            room_at(campaign, int(other or depth), int(number))
    said = [(1, passage.text) for passage in campaign.briefing]
    said += ((d, level.lore.aim) for d, level in enumerate(campaign.levels, 1))
    said += ((tie.spot.depth, tie.name) for tie in campaign.ties)
    for depth, line in said:
        for thing, number, other in re.findall(r"(\w+) \(room (\d+)(?: of level (\d+))?\)", line):
            assert thing.lower() in read_room(campaign, int(other or depth), int(number)), line
    for each in (*campaign.clues, *(tie.spot for tie in campaign.ties)):
        room_at(campaign, each.depth, each.room)


def assert_wants_are_placed(campaign):
    """Assert that each wanted thing lies where its wanter says, and that each has a wanter."""
    for depth, level in enumerate(campaign.levels, 1):
        for prize in level.plan.prizes:
            assert prize.thing.lower() in read_room(campaign, depth, prize.room)
            home = prize.wanted_on or depth
            here = [f for f in campaign.cast if (f.depth, f.room or 1) == (home, prize.wanted_in)]
            asks = {
                "person": [f.text for _, f in find_features(level, "person")],
                "cast": [figure.want for figure in here],
                "factions": [faction.stance for faction in campaign.factions],
                "boss": [ending.text for ending in campaign.endings],
            }[prize.wanted_by]
            assert any(prize.thing in a and f"room {prize.room}" in a for a in asks)
    for chief in (figure for figure in campaign.cast if figure.part == "mini-boss"):
        thing, number, other = WANTED.fullmatch(chief.want).groups()
        assert thing.lower() in read_room(campaign, int(other or chief.depth), int(number))
        assert int(other or chief.depth) <= chief.depth
        if chief.room:
            assert room_at(campaign, chief.depth, chief.room).want == chief.want


def assert_one_scheme_builds(campaign):
    """Assert that the sabotage, clues and clock are shared out, and all bear on the villain."""
    levels, last = campaign.levels, campaign.levels[-1]
    assert [bool(level.plan.plot) for level in levels] == [level is last for level in levels]
    ((throne, reckoning),) = [each for x in levels for each in find_features(x, "reckoning")]
    assert throne is last.rooms[-1]
    spoilt = [(d, f) for d, x in enumerate(levels, 1) for _, f in find_features(x, *SABOTAGE)]
    assert sorted(feature.kind for _, feature in spoilt) == sorted(SABOTAGE)
    assert len({depth for depth, _ in spoilt}) == min(len(levels), 3)
    for _, feature in spoilt:
        effect = describe_sabotage(feature.kind, last).lower()
        assert effect in feature.text.lower()
        assert effect in reckoning.text.lower()
    clues = [d for d, level in enumerate(levels, 1) for _ in find_features(level, "clue")]
    assert len(clues) == 2
    assert len({*clues, len(levels)}) == min(len(levels), 3)
    assert len(campaign.endings) == 3
    assert [bool(level.lore.rumours) for level in levels] == [x is levels[0] for x in levels]


def assert_levels_change_each_other(campaign):
    """Assert that each level leads to the next and changes it, and that one changes that above."""
    for depth, level in enumerate(campaign.levels[1:], 2):
        assert any(c.depth == depth - 1 and level.title in c.words for c in campaign.clues)
        names = [t.name for t in campaign.ties if t.kind == "echo" and t.spot.depth == depth]
        assert sum(name.endswith(("escaped", "was spared")) for name in names) == 2
        assert len(names) >= 3
    shafts = [tie.spot.depth for tie in campaign.ties if tie.kind == "shaft"]
    assert shafts == list(range(1, len(campaign.levels) // 2 * 2 + 1))


def assert_factions_are_real(campaign):
    """Assert that two factions each have rooms, a leader, a view and a part in the last fight."""
    if not campaign.factions:  # too few monsters are calm
        assert not [tie for tie in campaign.ties if tie.kind in ("faction", "ally")]
        return
    assert len(campaign.factions) == 2
    assert max(Counter(spot for f in campaign.factions for spot in f.rooms).values()) == 1
    ((home, thing),) = {
        (Spot(depth, prize.room), prize.thing)
        for depth, level in enumerate(campaign.levels, 1)
        for prize in level.plan.prizes
        if prize.wanted_by == "factions"
    }
    assert home.depth <= max(faction.rooms[0].depth for faction in campaign.factions)
    for faction, other in zip(campaign.factions, campaign.factions[::-1], strict=True):
        assert other.name.removeprefix("The ") in faction.view
        ties = [tie for tie in campaign.ties if tie.name == faction.name]
        assert [tie.spot for tie in ties if tie.kind == "faction"] == list(faction.rooms)
        assert sum(tie.kind == "ally" for tie in ties) == 1
        members = set()
        for tie in (tie for tie in ties if tie.kind == "faction"):
            room = room_at(campaign, tie.spot.depth, tie.spot.room)
            assert room.mood in ("wary", "passive")
            assert room.want.startswith(f"{thing} (room {home.room}")
            assert (faction.leader in tie.text) == (tie.spot == faction.rooms[0])
            members |= {monster.name for monster in room.monsters}
        assert set(faction.members) == members


def assert_campaign_holds(campaign):
    """Assert all that is promised of a campaign of its size."""
    assert_campaign_references_hold(campaign)
    assert_wants_are_placed(campaign)
    sizes = [len(level.rooms) for level in campaign.levels]
    if min(sizes) >= 5 and sum(sizes) >= 10 and not campaign.levels[0].stages:
        assert_one_scheme_builds(campaign)
        assert_levels_change_each_other(campaign)
        assert_factions_are_real(campaign)
