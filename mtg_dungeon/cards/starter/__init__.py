"""The starter set: original cards, and two decks of them, which work with no network."""

from pathlib import Path

STARTERS = ("starter", "starter-commander")
STARTER_CARDS = Path(__file__).with_name("starter_cards.json")


def find_starter_deck(source: object) -> Path | None:
    """Return the file of the starter deck that `source` names, or None if it names none."""
    return Path(__file__).with_name(f"{source}.txt") if source in STARTERS else None
