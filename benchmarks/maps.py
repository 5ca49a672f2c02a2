"""How good maps are over many seeds, and how much processor time layout and SVG take.

python -m benchmarks.maps [--seeds 200]
"""

import argparse
import time
from collections import Counter
from statistics import median

from mtg_dungeon import Deck, build_dungeon, load_deck, render
from tests.generate import routes, walking

LAYOUTS = ("cards", "suits", "fate")
# Each size, and the share of the seeds that it gets.
SIZES = {1: 1, 2: 1, 3: 1, 5: 1, 8: 1, 10: 1, 30: 0.2, 100: 0.05, 500: 0.01}


def quality(deck: Deck, layout: str, seeds: int) -> None:
    faults: Counter[str] = Counter()
    tens = []
    for rooms, share in SIZES.items():
        for seed in range(max(round(seeds * share), 1)):
            dungeon = build_dungeon(deck, seed=seed, rooms=rooms, layout=layout, level=3)
            faults.update(walking.find_faults(dungeon, rooms) + routes.find_route_faults(dungeon))
            faults.update(routes.check_furniture(dungeon))
            tens += [dungeon.map] * (rooms == 10)
    shares = list(map(walking.room_share_of, tens))
    short_cuts = sum(routes.count_rooms_saved(plan) >= 2 for plan in tens)
    print(
        f"{layout:6} faults: {dict(faults) or 'none'}. At 10 rooms:"
        f" longer side {median(max(plan.width, plan.height) for plan in tens):.0f},"
        f" rooms {median(shares):.0%} of the floor (least {min(shares):.0%}),"
        f" a loop in {sum(map(walking.has_loop, tens)) / len(tens):.0%},"
        f" dead ends {median(map(walking.count_dead_ends, tens)):.0f},"
        f" a secret way that saves two rooms in {short_cuts / len(tens):.0%}"
    )


def speed(deck: Deck, rooms: int, runs: int) -> None:
    """The baseline is the same dungeon with no map, so the difference is the layout's."""
    baselines, layouts, drawings = [], [], []
    for seed in range(runs):
        start = time.process_time()
        build_dungeon(deck, seed=seed, rooms=rooms, layout="none")
        bare = time.process_time()
        dungeon = build_dungeon(deck, seed=seed, rooms=rooms)
        built = time.process_time()
        render(dungeon, format="svg")
        drawings.append(time.process_time() - built)
        baselines.append(bare - start)
        layouts.append(built - bare - baselines[-1])
    baseline, layout, svg = (median(times) * 1000 for times in (baselines, layouts, drawings))
    print(
        f"{rooms:4} rooms: layout {layout:4.0f} ms + SVG {svg:4.0f} ms = {layout + svg:4.0f} ms,"
        f" {(layout + svg) / rooms:.1f} ms a room (baseline, with no map: {baseline:.0f} ms)"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=200, help="0 for the timings alone")
    seeds = parser.parse_args().seeds
    deck = load_deck("starter", offline=True)
    for rooms, runs in ((10, 31), (100, 9), (500, 3)):
        speed(deck, rooms, runs)
    print("Budget: 40 ms for 10 rooms, and 400 ms for 100.")
    for layout in LAYOUTS if seeds else ():
        quality(deck, layout, seeds)


if __name__ == "__main__":
    main()
