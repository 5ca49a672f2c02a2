"""The maps, and the procedures that draw them."""

from collections import Counter
from statistics import median

import pytest

from mtg_dungeon import build_dungeon, load, render
from mtg_dungeon.generate.map.carver import Carver
from mtg_dungeon.generate.map.fate import FateCard, FateCardProcedure
from mtg_dungeon.generate.map.playing_cards import PlayingCardProcedure
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.map import STEPS
from tests.generate import routes, walking
from tests.generate.unshaped import COLUMNS
from tests.makers import card, deck
from tests.shared import in_long_sweep, long_sweep, sweep_size

LAYOUTS = ("cards", "suits", "fate")
DECK = deck(*((4, card(f"Bear {n}", f"{{{n}}}{{{c}}}")) for n, c in enumerate("WUBRG")))


@pytest.fixture(scope="module", params=LAYOUTS)
def tens(request):
    """Return many dungeons of ten rooms, in each layout in turn."""
    seeds = range(sweep_size(12, 60))
    return [
        build_dungeon(DECK, seed=seed, rooms=10, layout=request.param, level=1) for seed in seeds
    ]


def test_maps_of_ten_rooms_are_sound_and_compact(tens):
    maps = [dungeon.map for dungeon in tens]
    assert [fault for dungeon in tens for fault in walking.find_faults(dungeon, 10)] == []
    assert [fault for dungeon in tens for fault in routes.find_route_faults(dungeon)] == []
    assert median(max(plan.width, plan.height) for plan in maps) <= 48
    assert min(map(walking.room_share_of, maps)) >= 0.6
    assert sum(map(walking.has_loop, maps)) >= 0.7 * len(maps)
    assert median(map(walking.count_dead_ends, maps)) <= 3


def test_the_key_agrees_with_the_map(tens):
    for dungeon in tens:
        plan = dungeon.map
        for room, chamber in zip(dungeon.rooms, plan.chambers, strict=True):
            cell = set(chamber.squares())
            beside = [d for d in plan.doors if cell.intersection(walking.neighbours_of((d.x, d.y)))]
            assert Counter(plan.doors[way.door] for way in room.exits) == Counter(beside)
            for way in room.exits:
                door, (dx, dy) = plan.doors[way.door], STEPS[way.side]
                assert (door.x - dx, door.y - dy) in cell
            assert all(dungeon.rooms[other - 1].mood for other in room.heard_in)
            assert {(item.x, item.y) for item in chamber.decor} <= cell - {chamber.label}
            named = {"dais", *COLUMNS, *(feature.decor for feature in room.features)}
            assert {item.kind for item in chamber.decor} <= named
        assert "dais" in {item.kind for item in plan.chambers[-1].decor}
    kinds = {door.kind for dungeon in tens for door in dungeon.map.doors}
    assert kinds == {"arch", "plain", "stuck", "locked", "barred", "secret"}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(
    ("rooms", "seeds"), [(1, 10), (2, 20), (3, 40), (4, 20), *in_long_sweep((120, 1))]
)
def test_any_number_of_rooms(layout, rooms, seeds):
    for seed in range(sweep_size(seeds // 5, seeds)):
        dungeon = build_dungeon(DECK, seed=seed, rooms=rooms, layout=layout, level=1)
        assert walking.find_faults(dungeon, rooms) + routes.find_route_faults(dungeon) == []


@pytest.mark.parametrize("layout", [*LAYOUTS, "gauntlet", "none"])
def test_a_save_holds_every_layout(layout):
    dungeon = build_dungeon(seed=2, layout=layout, rooms=14, level=2)
    assert load(render(dungeon, format="json").encode()) == dungeon


def test_the_layout_leaves_the_deal_alone_and_stocking_leaves_the_doors():
    deals = {
        tuple(r.cards for r in build_dungeon(seed=1, layout=x, level=1).rooms)
        for x in (*LAYOUTS, "none")
    }
    assert len(deals) == 1
    maps = (build_dungeon(seed=1, stock=x, level=1).map for x in ("deal", "classic", "ose"))
    assert len({tuple((d.kind, d.onward, d.key_room) for d in plan.doors) for plan in maps}) == 1


class Notebook(Carver):
    """Notes what a procedure asks for, and carves none of it."""

    def __init__(self):
        super().__init__(10, 10, Stream("fudges"))
        self.dig_first_room(5, 5, 3)
        self.way, self.asked = self.openings[0], []

    def dig_hall(self, way, length, mark=None):
        self.asked.append(("hall", length, mark and mark.kind))
        return way

    def dig_room(self, way, width, height, exits):
        self.asked.append(("room", width, exits))

    def dig_ending(self, way, kind):
        self.asked.append(("end", kind, None))


def record_draws(procedure, draws):
    """Have a procedure draw this many times, and return the notebook of what it asked for."""
    notebook = Notebook()
    for _ in range(draws):
        procedure.follow(notebook, notebook.way)
    return notebook


def count_shares(values):
    """Return each value's share of all the values, from 0 to 1."""
    counts = Counter(values)
    return {value: count / counts.total() for value, count in counts.items()}


def approximate(expected):
    """Return shares to be compared to within 0.025."""
    return pytest.approx(expected, abs=0.025)


def test_the_playing_cards_give_their_odds():
    notebook = record_draws(PlayingCardProcedure(Stream("1"), by_suit=False), 13_000)
    halls, rooms, ends = (
        [a[1:] for a in notebook.asked if a[0] == k] for k in ("hall", "room", "end")
    )
    assert count_shares(a[0] for a in notebook.asked) == approximate(
        {"hall": 1 / 2, "room": 1 / 4, "end": 1 / 4}
    )
    assert count_shares(length for length, _ in halls) == approximate(
        dict.fromkeys(range(1, 11), 0.1)
    )
    assert count_shares(mark for _, mark in halls) == approximate(
        {None: 5 / 6, "pit": 1 / 12, "trap": 1 / 12}
    )
    assert count_shares(exits for _, exits in rooms) == approximate(dict.fromkeys(range(4), 0.25))
    assert count_shares(width for width, _ in rooms)[1] == approximate(
        (1 / 10 + 1 / 8 + 1 / 6 + 1 / 4) / 4
    )
    assert count_shares(kind for kind, _ in ends) == approximate(
        {None: 1 / 3, "way out": 1 / 3, "stairs up": 1 / 6, "stairs down": 1 / 6}
    )


def test_by_suit_halls_are_the_suits_die_and_come_before_endings():
    asked = record_draws(PlayingCardProcedure(Stream("1"), by_suit=True), 8000).asked
    assert count_shares(a[1] for a in asked if a[0] == "hall")[10] == approximate(1 / 40)
    assert all(asked[n - 1][0] == "hall" for n, a in enumerate(asked) if a[0] == "end")


@pytest.mark.parametrize(
    ("cost", "ways", "mark"),
    [
        ("{2}", 1, "trap"),
        ("{G}", 2, "monsters"),
        ("{1}{U}{W}", 3, "monsters"),
        ("{W}{B}", 1, "trap"),
    ],
)
def test_a_fate_cards_aura_and_number(cost, ways, mark):
    fate = FateCard.from_card(card(cost=cost), cost.count("{") + (cost == "{2}"))
    asked = record_draws(FateCardProcedure(Stream("1"), [fate], rooms=9), 3000).asked
    assert sum(a[0] == "room" for a in asked) == 3000 * ways
    assert Counter(a[2] for a in asked if a[0] == "hall")[mark] / 3000 == approximate(1 / 3)


@long_sweep
def test_one_blank_wall_in_six_hides_a_door():
    steps = [s for n in range(12) for s in build_dungeon(DECK, seed=n, rooms=300, level=1).steps]
    walls = [s.result for s in steps if s.result.startswith(("a blank wall", "a secret door"))]
    assert count_shares(wall.startswith("a secret") for wall in walls)[True] == pytest.approx(
        1 / 6, abs=0.04
    )
    both = count_shares(wall for wall in walls if wall.startswith("a secret"))[
        "a secret door: both ways"
    ]
    assert both == pytest.approx(4 / 6, abs=0.1)
