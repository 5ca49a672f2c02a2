"""A 10-room book of a Commander deck as HTML and as PDF, beside a script that only imports.

    python benchmarks/book.py CARDS [DECK]

CARDS is a file of Scryfall's cards, such as its oracle-cards bulk file.
"""

from startup import compare

MOST_TIMES_BASELINE = {"html": 3, "pdf": 5}


def main() -> None:
    books = {
        name: ["--rooms", "10", "--seed", "1", "--format", name] for name in MOST_TIMES_BASELINE
    }
    for name, times in compare(__doc__, books).items():
        print(
            f"The {name.upper()} book takes {times:.2f} times the baseline"
            f" (budget: {MOST_TIMES_BASELINE[name]} times)."
        )


if __name__ == "__main__":
    main()
