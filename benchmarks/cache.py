"""A bulk file imported into an empty cache, beside a script that only parses and stores it.

    python benchmarks/cache.py CARDS

CARDS is gzipped JSON Lines, such as Scryfall's oracle-cards bulk file.
"""

import argparse
import gzip
import statistics
import sys
import tempfile
from pathlib import Path

from startup import COMMAND, measure

BASELINE = """
import gzip, json, sqlite3, sys
with gzip.open(sys.argv[1], "rt", encoding="utf-8") as lines, sqlite3.connect(sys.argv[2]) as db:
    db.execute("CREATE TABLE cards (name TEXT PRIMARY KEY, record TEXT)")
    db.executemany("REPLACE INTO cards VALUES (?, ?)", ((json.loads(x)["name"], x) for x in lines))
"""
MOST_SECONDS = 10
MOST_MB = 150


def one_round(cards: str) -> tuple[tuple[float, float], tuple[float, float]]:
    with tempfile.TemporaryDirectory() as folder:
        return (
            measure([sys.executable, "-c", BASELINE, cards, f"{folder}/baseline.sqlite3"]),
            measure([COMMAND, "cache", "import", cards, "--offline", "--cache-dir", folder]),
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cards", type=Path)
    parser.add_argument("--runs", type=int, default=5)
    args = parser.parse_args()
    with gzip.open(args.cards) as lines:
        print(f"{sum(1 for _ in lines):,} cards; median time and peak memory of {args.runs} runs")
    rounds = [one_round(str(args.cards)) for _ in range(args.runs)]
    for name, runs in zip(("baseline", "import"), zip(*rounds, strict=True), strict=True):
        seconds, mb = statistics.median(run[0] for run in runs), max(run[1] for run in runs)
        print(f"{name:9} {seconds:5.2f} s {mb:5.0f} MB")
    print(f"The import's budget is {MOST_SECONDS} s and {MOST_MB} MB.")
    sys.exit(seconds > MOST_SECONDS or mb > MOST_MB)


if __name__ == "__main__":
    main()
