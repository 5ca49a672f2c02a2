"""The time that writing a dungeon takes, beside the whole build that it is part of.

python benchmarks/writing.py
"""

import statistics
import time
from collections.abc import Callable
from functools import partial

from mtg_dungeon import build_dungeon, load_deck
from mtg_dungeon.generate.story import write_story

RUNS = {10: 21, 500: 3}


def milliseconds(job: Callable[[], object], runs: int) -> float:
    times = []
    for _ in range(runs):
        start = time.process_time()
        job()
        times.append(time.process_time() - start)
    return 1000 * statistics.median(times)


def main() -> None:
    deck = load_deck("starter-commander")
    for rooms, runs in RUNS.items():
        build = partial(build_dungeon, deck, seed=1, rooms=rooms)
        writing = milliseconds(partial(write_story, build()), runs)
        print(f"{rooms:3} rooms: writing {writing:.1f} ms of {milliseconds(build, runs):.0f} ms")


if __name__ == "__main__":
    main()
