"""Time the reading of a text decklist beside mtg_parser, which is no dependency of this project.

    .venv/bin/python -m pip install --target /tmp/peer mtg_parser
    PYTHONPATH=/tmp/peer .venv/bin/python benchmarks/reading.py

Both readers start from the same bytes and end with names and counts; neither looks up a card.
"""

import platform
import random
import statistics
import sys
import time
from collections.abc import Callable
from importlib import import_module
from importlib.metadata import version

from mtg_dungeon.decklist.read import read_decklist

WORDS = "Goblin Serra Lightning Angel Bolt Urza's Ancient Tomb Sol-Ring Warden Krenko, Tide".split()
# Only what both can read
DIALECTS = {
    "plain": "{count} {name}",
    "Arena": "{count} {name} (XLN) {number}",
    "Moxfield": "{count} {name} (XLN) {number} *F* #Ramp",
}
RUNS = {100: 501, 10_000: 31}


def made_up_list(form: str, size: int) -> bytes:
    draw = random.Random(size)
    names = (" ".join(draw.sample(WORDS, draw.randint(1, 3))).rstrip(",") for _ in range(size))
    lines = (
        form.format(count=draw.randint(1, 4), name=n, number=draw.randint(1, 300)) for n in names
    )
    return "\n".join(lines).encode()


def seconds(read: Callable[[bytes], int], data: bytes, size: int) -> float:
    start = time.process_time()
    lines = read(data)
    spent = time.process_time() - start
    if lines != size:
        sys.exit(f"{read.__name__} read {lines} of {size} lines.")
    return spent


def main() -> None:
    try:
        peer = import_module("mtg_parser")
    except ImportError:
        sys.exit(__doc__)

    def ours(data: bytes) -> int:
        return len(read_decklist(data, name="deck").lines)

    def theirs(data: bytes) -> int:
        return len(list(peer.parse_deck(data.decode())))

    print(f"Python {platform.python_version()}, mtg_parser {version('mtg_parser')}")
    print("| List | mtg-dungeon | mtg_parser | Ratio |\n|---|---|---|---|")
    for dialect, form in DIALECTS.items():
        for size, runs in RUNS.items():
            data = made_up_list(form, size)
            pairs = [(seconds(ours, data, size), seconds(theirs, data, size)) for _ in range(runs)]
            a, b = (1000 * statistics.median(times) for times in zip(*pairs, strict=True))
            print(f"| {size:,} {dialect} lines | {a:.2f} ms | {b:.2f} ms | {a / b:.2f} |")


if __name__ == "__main__":
    main()
