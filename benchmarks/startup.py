"""A Commander deck built as Markdown from a full cache, beside a script that only imports.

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
MOST_TIMES_BASELINE = 2
MOST_MB = 100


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


def compare(description: str, builds: dict[str, list[str]]) -> dict[str, float]:
    """Time `build` with each set of options, and give each median as times the baseline's."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("cards", type=Path)
    parser.add_argument("deck", type=Path, nargs="?", default=DECK)
    parser.add_argument("--runs", type=int, default=21)
    args = parser.parse_args()
    # An editable install may have no bytecode, which any other install and the baseline do have.
    compileall.compile_dir(Path(mtg_dungeon.__file__).parent, quiet=1)
    with tempfile.TemporaryDirectory() as cache:
        place = ["--offline", "--cache-dir", cache]
        subprocess.run([COMMAND, "cache", "import", str(args.cards), *place], check=True)
        build = [COMMAND, "build", str(args.deck), "--strict", *place]
        commands = {"baseline": [sys.executable, "-c", BASELINE]}
        commands |= {name: [*build, *options] for name, options in builds.items()}
        rounds = [[measure(c) for c in commands.values()] for _ in range(args.runs + 1)][1:]
    medians = []
    for name, runs in zip(commands, zip(*rounds, strict=True), strict=True):
        medians.append(statistics.median(seconds for seconds, _ in runs))
        print(f"{name:9} {medians[-1] * 1000:5.0f} ms {max(mb for _, mb in runs):5.0f} MB")
    return {name: median / medians[0] for name, median in zip(builds, medians[1:], strict=True)}


def main() -> None:
    times = compare(__doc__, {"build": ["--format", "md"]})
    print(
        f"The build takes {times['build']:.2f} times the baseline"
        f" (budget: {MOST_TIMES_BASELINE} times, and {MOST_MB} MB)."
    )


if __name__ == "__main__":
    main()
