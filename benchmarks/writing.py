"""The time that planning and writing a dungeon take, beside the whole build that they are part of.

python benchmarks/writing.py
"""

import statistics
import time
from collections.abc import Callable
from functools import partial

from mtg_dungeon import Dungeon, build_dungeon, load_deck
from mtg_dungeon.generate.plan.planner import plan_dungeon
from mtg_dungeon.generate.story.writing import write_story

RUNS = {10: 21, 500: 3}


def milliseconds(job: Callable[[], object], runs: int) -> float:
    times = []
    for _ in range(runs):
        start = time.process_time()
        job()
        times.append(time.process_time() - start)
    return 1000 * statistics.median(times)


def plan_and_write(dungeon: Dungeon) -> Dungeon:
    return write_story(dungeon, plan_dungeon(dungeon))


def main() -> None:
    deck = load_deck("starter-commander")
    for rooms, runs in RUNS.items():
        build = partial(build_dungeon, deck, seed=1, rooms=rooms)
        writing = milliseconds(partial(plan_and_write, build()), runs)
        print(f"{rooms:3} rooms: writing {writing:.1f} ms of {milliseconds(build, runs):.0f} ms")


if __name__ == "__main__":
    main()
