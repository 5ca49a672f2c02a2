"""A folder of Commander decks as campaigns (JSON, SVG and HTML), beside ten times as many.

    python benchmarks/campaigns.py CARDS DECKS

CARDS is a file of Scryfall's cards, such as its oracle-cards bulk file. The baseline is the same
batch in one process.
"""

import argparse
import compileall
import shutil
import subprocess
import tempfile
from pathlib import Path

from startup import COMMAND, measure

import mtg_dungeon

MOST_SECONDS, MOST_MB, MOST_TIMES = 60, 300, 11
TIMES = 10


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cards", type=Path)
    parser.add_argument("decks", type=Path)
    parser.add_argument("--jobs", default="2")
    args = parser.parse_args()
    compileall.compile_dir(Path(mtg_dungeon.__file__).parent, quiet=1)
    count = sum(1 for path in args.decks.iterdir() if path.is_file())
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        place = ["--offline", "--cache-dir", str(scratch / "cache")]
        subprocess.run([COMMAND, "cache", "import", str(args.cards), *place], check=True)
        for copy in range(TIMES):
            shutil.copytree(args.decks, scratch / "many" / str(copy))

        def batch(label: str, decks: Path, output: str, jobs: str) -> float:
            choices = ["-o", str(scratch / output), "--jobs", jobs, "--seed", "1", *place]
            seconds, megabytes = measure([COMMAND, "campaign", str(decks), *choices])
            print(f"{label:32} {seconds:6.1f} s {megabytes:4.0f} MB a process", flush=True)
            return seconds

        batch(f"{count} decks, one job (baseline)", args.decks, "baseline", "1")
        once = batch(f"{count} decks, {args.jobs} jobs", args.decks, "once", args.jobs)
        batch("The same again, all skipped", args.decks, "once", args.jobs)
        many = batch(f"{TIMES * count} decks, {args.jobs} jobs", scratch / "many", "all", args.jobs)
    print(
        f"Budget: {MOST_SECONDS} s and {MOST_MB} MB for 192 decks on two cores. {TIMES} times the"
        f" decks take {many / once:.1f} times as long (budget: {MOST_TIMES} times)."
    )


if __name__ == "__main__":
    main()
