"""Whether --balance puts fights within budget, and whether ratings agree with simulated fights.

python -m benchmarks.difficulty FOLDER [--system 5e] [--levels 1 5 10] [--fights 10] [--every 1]
    [--literal]

The decks' cards must be in the cache.
"""

import argparse
import time
from collections import Counter
from pathlib import Path
from statistics import mean
from typing import NamedTuple, get_args

from mtg_dungeon.generate.balance.danger import index_loose_entries, list_arrivals, list_fighters

from benchmarks.fights import Fight, build_hero
from mtg_dungeon import Dungeon, build_dungeon, load_deck
from mtg_dungeon.games.scales import budget_for, weight_of
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.rating import Grade

PARTY = 4


class Trial(NamedTuple):
    """One hostile room's rating, beside how its simulated fights went.

    `weight` is worked out afresh from its finished blocks. `wins` is the share of fights won, and
    `lost` the mean share of hit points lost.
    """

    where: str
    grade: str
    warned: bool
    is_boss: bool
    is_lone: bool
    weight: float
    wins: float
    lost: float


def run_trials(dungeon: Dungeon, fights: int) -> list[Trial]:
    """Simulate each hostile room's fight so many times, and return a trial for each room."""
    options, entries = dungeon.options, index_loose_entries(dungeon)
    found = []
    for room in dungeon.rooms:
        if room.mood == "hostile":
            band, stream = list_fighters(room, entries), Stream(dungeon.seed, "fight", room.number)
            one, arrivals = build_hero(options.system, options.level), list_arrivals(room, entries)
            outcomes = [Fight(band, one, PARTY, stream, arrivals).play() for _ in range(fights)]
            trial = Trial(
                f"{dungeon.deck_name} {room.number}: {'; '.join(f.block.title for f in band)}",
                room.rating.grade,
                bool(room.rating.warning),
                room.holds == "boss",
                len(band) == 1,
                weight_of(band + arrivals, options.system),
                mean(outcome.won for outcome in outcomes),
                mean(outcome.lost for outcome in outcomes),
            )
            found.append(trial)
    return found


def print_report(rooms: list[Trial], system: str, level: int, examples: int) -> None:
    """Print how each grade's fights went, and examples of ratings that they belie."""
    budget = budget_for(system, level, PARTY)
    within = mean(budget.low / 2 <= room.weight <= budget.high for room in rooms)
    worst = max(room.weight for room in rooms) / budget.high
    print(f"  {len(rooms)} hostile rooms: {within:.1%} within budget, worst {worst:.2f} × High")
    print("  grade     rooms  wins  hp lost  (lone, warned)")
    for grade in get_args(Grade):
        if graded := [room for room in rooms if room.grade == grade]:
            wins, lost = mean(r.wins for r in graded), mean(r.lost for r in graded)
            lone = mean([r.lost for r in graded if r.is_lone] or [0])
            warned = mean([r.lost for r in graded if r.warned] or [0])
            print(f"  {grade:9}{len(graded):6} {wins:5.0%} {lost:8.0%}  ({lone:.0%}, {warned:.0%})")
    worse = [r for r in rooms if r.grade in ("trivial", "easy", "moderate") and r.wins < 0.75]
    milder = [r for r in rooms if r.grade in ("hard", "deadly") and r.lost < 0.15]
    beaten = [r for r in rooms if r.wins < 0.25]
    for title, odd in (
        ("moderate or less, but won under 3 times in 4", worse),
        ("hard or more, but cost under 15% of hit points", milder),
        ("won under 1 time in 4", beaten),
    ):
        print(f"  {title}: {len(odd)}, of which {sum(r.warned for r in odd)} have a warning")
        for room in sorted(odd, key=lambda room: room.wins)[:examples]:
            print(f"      {room.grade}, {room.wins:.0%} won. {room.where}")


def main() -> None:
    """Build each deck at each level, with and without --balance, and print a report on each run."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--system", default="5e")
    parser.add_argument("--levels", type=int, nargs="+", default=[1, 5, 10])
    parser.add_argument("--fights", type=int, default=10, help="for each room")
    parser.add_argument("--every", type=int, default=1, help="take every Nth deck")
    parser.add_argument("--examples", type=int, default=0, help="of each disagreement")
    parser.add_argument("--literal", action="store_true", help="play the cards word for word")
    asked = parser.parse_args()
    decks = [load_deck(p, offline=True) for p in sorted(asked.folder.iterdir())[:: asked.every]]
    for level in asked.levels:
        for balance in (False, True):
            rooms, seconds, done = [], 0.0, Counter()
            for seed, deck in enumerate(decks):
                start = time.process_time()
                dungeon = build_dungeon(
                    deck,
                    seed=seed,
                    level=level,
                    system=asked.system,
                    balance=balance,
                    layout="none",
                    literal=asked.literal,
                )
                seconds += time.process_time() - start
                rooms += run_trials(dungeon, asked.fights)
                done["held back"] += sum(len(room.held_back) for room in dungeon.rooms)
                done["monsters"] += sum(len(room.monsters) for room in dungeon.rooms)
            print(
                f"Level {level}, {'balanced' if balance else 'as dealt'}: {len(decks)} decks,"
                f" {1000 * seconds / len(decks):.0f} ms a build,"
                f" {done['held back']} monsters held back and {done['monsters']} left in"
            )
            print_report(rooms, asked.system, level, asked.examples)


if __name__ == "__main__":
    main()
