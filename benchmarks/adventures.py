"""How lean, how full of things to do, and how varied the books are.

    python -m benchmarks.adventures CARDS DECKS [--every N]

Each deck gives a ten-room and an eight-room book, tuned for 5e at level 4. A word is a run of
characters that holds a letter or a digit, so Markdown's marks and the drawn map do not count.
"""

import argparse
import re
import statistics
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile
from pathlib import Path

from benchmarks.decks import load_decks
from mtg_dungeon import Deck, Dungeon, build_dungeon, render
from mtg_dungeon.generate.story.script import Script
from mtg_dungeon.model.dice import Stream

SAMPLES, RUN = 2000, 8


def count_words(text: str) -> int:
    """Return how many words a piece of Markdown has, outside its drawings."""
    prose = re.sub(r"```.*?```", "", text, flags=re.S)
    return sum(any(map(str.isalnum, word)) for word in prose.split())


def count_key_words(book: str) -> Iterator[int]:
    """Yield how many words each room of a Markdown book has before its first block."""
    for room in re.split(r"^### \d+\. ", book, flags=re.M)[1:]:
        lines = takewhile(lambda line: not line.startswith((">", "## ")), room.splitlines())
        yield count_words("\n".join(lines))


def list_runs(dungeon: Dungeon) -> list[set[tuple[str, ...]]]:
    """Return the runs of eight words in each read-aloud text, hook and aim, with names masked."""
    assert dungeon.lore
    assert dungeon.plan
    slots, plot = Script(dungeon, dungeon.plan).slots, dungeon.plan.plot
    names = {
        slots["boss"],
        slots["town"],
        slots["place"],
        slots["folk"],
        plot.patron if plot else "",
    }
    names |= {entry.title for entry in dungeon.entries}
    mask = re.compile("|".join(map(re.escape, sorted(filter(None, names), key=len, reverse=True))))
    texts = (dungeon.lore.hook, dungeon.lore.aim, *(room.read_aloud for room in dungeon.rooms))
    masked = (re.findall(r"[a-z']+", mask.sub("X", text).lower()) for text in texts)
    return [{tuple(words[n : n + RUN]) for n in range(len(words) - RUN + 1)} for words in masked]


def measure_sharing(books: Sequence[list[set[tuple[str, ...]]]]) -> float:
    """Return the share of these books' texts that have a run which another of them has too."""
    holders = Counter(run for book in books for run in set().union(*book))
    texts = [any(holders[run] > 1 for run in text) for book in books for text in book]
    return sum(texts) / len(texts)


def build_books(decks: Sequence[Deck], rooms: int) -> list[Dungeon]:
    """Return a tuned dungeon for each deck."""
    return [
        build_dungeon(deck, seed=seed, rooms=rooms, system="5e", level=4, balance=True)
        for seed, deck in enumerate(decks)
    ]


def report_keys(dungeons: Sequence[Dungeon]) -> None:
    """Print how long the rooms' keys are, and how much there is to do in them."""
    rooms = [room for dungeon in dungeons for room in dungeon.rooms]
    keys = [
        words for dungeon in dungeons for words in count_key_words(render(dungeon, format="md"))
    ]
    aloud = [count_words(room.read_aloud) for room in rooms]
    print("Median words to read out:", statistics.median(aloud), "and at most", max(aloud))
    print("Median words before the blocks:", statistics.median(keys), "and at most", max(keys))
    shares = {
        "Rooms with a feature": [bool(room.features) for room in rooms],
        "Rooms whose features point to another": [any(f.rooms for f in r.features) for r in rooms],
        "Hostile rooms": [room.mood == "hostile" for room in rooms],
    }
    for label, flags in shares.items():
        print(f"{label}: {sum(flags) / len(flags):.0%}")


def report_variety(dungeons: Sequence[Dungeon]) -> None:
    """Print how often schemes and words come again, over many random sets of the books."""
    stream, runs = Stream("variety"), list(map(list_runs, dungeons))
    schemes = [dungeon.lore.scheme for dungeon in dungeons if dungeon.lore]
    commonest = Counter(
        max(Counter(stream.shuffled(schemes)[:48]).values()) for _ in range(SAMPLES)
    )
    print("Schemes used:", len(set(schemes)))
    print("Sets of 48, by their commonest scheme's count:", dict(sorted(commonest.items())))
    print("Sites:", dict(Counter(d.plan.place.site for d in dungeons if d.plan).most_common()))
    shares = sorted(measure_sharing(stream.shuffled(runs)[:6]) for _ in range(SAMPLES))
    under = sum(share < 0.15 for share in shares) / len(shares)
    print(f"Texts that share a run, in six books: median {statistics.median(shares):.1%},", end=" ")
    print(f"worst {shares[-1]:.1%}, and under 15% in {under:.1%} of {SAMPLES} sets")


def main() -> None:
    """Build the books, and print the figures."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cards", type=Path)
    parser.add_argument("decks", type=Path)
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take each Nth deck")
    args = parser.parse_args()
    decks = load_decks(args.cards, args.decks, args.every)
    dungeons = build_books(decks, 10)
    report_keys(dungeons)
    report_variety(dungeons)
    totals = sorted(count_words(render(dungeon, format="md")) for dungeon in build_books(decks, 8))
    within = sum(total <= 4800 for total in totals) / len(totals)
    print(f"Words in eight rooms: median {statistics.median(totals):.0f},", end=" ")
    print(f"at most {totals[-1]}, and within 4,800 in {within:.0%}")


if __name__ == "__main__":
    main()
