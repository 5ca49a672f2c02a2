"""Whole commands on a full cache, beside a script that only imports.

    python benchmarks/startup.py CARDS [DECK]

CARDS is a file of Scryfall's cards, such as its oracle-cards bulk file.
"""

import argparse
import compileall
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import mtg_dungeon

BASELINE = "import typer, pydantic\nclass Model(pydantic.BaseModel):\n    name: str\n"
DECK = Path(__file__).parents[1] / "decklists" / "catti-brie.txt"
COMMAND = str(Path(sys.executable).with_name("mtg-dungeon"))
BOOK = ["--balance", "--rooms", "10", "--system", "5e", "--level", "5", "--format"]
# Each command's arguments, where DECK is the deck, and how many times the baseline it may take.
COMMANDS = {
    "stats": (["stats", "Serra Angel"], 2.5),
    "Markdown": (["build", "DECK", "--seed", "1", "--format", "md"], 4),
    "tuned HTML": (["build", "DECK", "--seed", "1", *BOOK, "html"], 5),
    "tuned PDF": (["build", "DECK", "--seed", "1", *BOOK, "pdf"], 7),
}


def measure(command: list[str]) -> tuple[float, float]:
    """The seconds and peak megabytes of a whole process."""
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"Failed: {' '.join(command)}")
    return seconds, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def main() -> None:
    """Time each command in turn with the baseline, and print the medians."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cards", type=Path)
    parser.add_argument("deck", type=Path, nargs="?", default=DECK)
    parser.add_argument("--runs", type=int, default=21)
    args = parser.parse_args()
    # An editable install may have no bytecode, which any other install and the baseline do have.
    compileall.compile_dir(Path(mtg_dungeon.__file__).parent, quiet=1)
    with tempfile.TemporaryDirectory() as cache:
        place = ["--offline", "--cache-dir", cache]
        subprocess.run([COMMAND, "cache", "import", str(args.cards), *place], check=True)
        commands = [[sys.executable, "-c", BASELINE]]
        for words, _ in COMMANDS.values():
            commands.append(
                [COMMAND, *(str(args.deck) if w == "DECK" else w for w in words), *place]
            )
        rounds = [[measure(command) for command in commands] for _ in range(args.runs + 1)][1:]
    runs = list(zip(*rounds, strict=True))
    medians = [statistics.median(seconds for seconds, _ in each) for each in runs]
    for name, median, each in zip(("baseline", *COMMANDS), medians, runs, strict=True):
        line = f"{name:11} {median * 1000:5.0f} ms {max(mb for _, mb in each):5.0f} MB"
        if name in COMMANDS:
            line += f"  {median / medians[0]:.2f} times (budget: {COMMANDS[name][1]})"
        print(line)


if __name__ == "__main__":
    main()
