"""Reports the phrasebook's rows and rewrites that no card in some files makes use of.

    python benchmarks/phrasebook.py CARDS [CARDS ...]

CARDS is a file of Scryfall's cards, such as its oracle-cards bulk file. A row fires when it is part
of an ability that is not left untranslated, be it a card's own, a granted one or a token's. A
rewrite fires when it changes a text. A row that never fires may be hidden by an earlier one, or may
be waiting for a card that is not yet printed.
"""

import argparse
import importlib
import pkgutil
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple
from unittest import mock

sys.path.insert(0, str(Path(__file__).parents[1]))  # so that it runs as a script

from benchmarks.translation import countable
from mtg_dungeon import DungeonError
from mtg_dungeon.cards.records.files import read_cards
from mtg_dungeon.model.card import Card
from mtg_dungeon.translate import abilities, phrasebook
from mtg_dungeon.translate import card as card_translation
from mtg_dungeon.translate.options import TranslationOptions
from mtg_dungeon.translate.parsing.grammar import TABLES
from mtg_dungeon.translate.phrasebook import Phrase
from mtg_dungeon.translate.phrasebook.polish import GRANT_RULE_REWRITES, Rewrite
from mtg_dungeon.translate.wording import grant_forms, polish
from mtg_dungeon.translate.wording.abilities import word_ability
from mtg_dungeon.translate.wording.grants import reword_for_a_foe


class Listing(NamedTuple):
    """A row or a rewrite, and the file of the phrasebook that holds it."""

    file: str
    row: Phrase | Rewrite


def list_phrasebook() -> list[Listing]:
    """Return every rewrite, and every row that the grammar can match, by file and in order."""
    in_grammar = {id(row) for table in TABLES.values() for row in table}
    listings = {}
    for found in pkgutil.iter_modules(phrasebook.__path__):
        module = importlib.import_module(f"{phrasebook.__name__}.{found.name}")
        tables = (value for value in vars(module).values() if type(value) is tuple)
        for row in (row for table in tables for row in table):
            if id(row) in in_grammar or isinstance(row, Rewrite):
                listings.setdefault(id(row), Listing(f"{found.name}.py", row))
    return list(listings.values())


def find_fired(cards: Iterable[Card]) -> set[int]:
    """Translate the cards with the default options, and return the `id` of each row that fires.

    Rewrites count as rows. They go by `id` since two tables may hold equal rows.
    """
    fired: set[int] = set()
    apply = Rewrite.apply

    def word_and_record(parsed: Any, *others: Any) -> Any:
        """Word an ability, and record its rows unless it is untranslated."""
        worded = word_ability(parsed, *others)
        if worded[0].status != "untranslated":
            fired.update(map(id, _find_rows(parsed)))
        return worded

    def apply_and_record(rewrite: Rewrite, text: str) -> str:
        """Apply a rewrite, and record it if it changes the text."""
        rewritten = apply(rewrite, text)
        if rewritten != text:
            fired.add(id(rewrite))
        return rewritten

    def grant_and_record(state: Any, text: str) -> str:
        """Reword what a foe is granted, and record the rewrites that would change it."""
        for rewrite in GRANT_RULE_REWRITES:
            apply_and_record(rewrite, text)
        return reword_for_a_foe(state, text)

    _clear_caches(card_translation, polish)  # a remembered token or text would go unseen
    with ExitStack() as patches:
        patches.enter_context(_patch(abilities, word_ability, word_and_record))
        patches.enter_context(_patch(Rewrite, apply, apply_and_record))
        patches.enter_context(_patch(grant_forms, reword_for_a_foe, grant_and_record))
        for card in cards:
            card_translation.translate_card(card, TranslationOptions())
    return fired


def _find_rows(node: Any) -> Iterator[Phrase]:
    """Yield every row in a parsed ability, or in a part of one, at any depth."""
    if isinstance(node, Phrase):
        yield node
    elif isinstance(node, Mapping | tuple):
        for part in node.values() if isinstance(node, Mapping) else node:
            yield from _find_rows(part)


def _patch(owner: Any, function: Callable[..., Any], stand_in: Callable[..., Any]) -> Any:
    """Return a context in which a module or a class has the stand-in for that function."""
    return mock.patch.object(owner, function.__name__, stand_in)


def _clear_caches(*modules: ModuleType) -> None:
    """Empty the cache of each cached function that the modules hold."""
    for module in modules:
        for value in vars(module).values():
            if hasattr(value, "cache_clear"):
                value.cache_clear()


def print_report(cards: Sequence[Card]) -> None:
    """Print the file and the pattern of each row and rewrite that never fires, then the totals."""
    fired, listings = find_fired(cards), list_phrasebook()
    totals = [f"Cards: {len(cards):,}"]
    for title, kind in (("Rows", Phrase), ("Rewrites", Rewrite)):
        listed = [listing for listing in listings if isinstance(listing.row, kind)]
        unfired = [listing for listing in listed if id(listing.row) not in fired]
        print(f"{title} that never fire")
        for listing in unfired:
            print(f"  {listing.file:19} {listing.row.pattern}")
        print()
        totals.append(f"{title}: {len(unfired):,} of {len(listed):,} never fire")
    print("\n".join(totals))


def main(argv: Sequence[str] | None = None) -> None:
    """Print the report for the files named on the command line."""
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("files", type=Path, nargs="+", metavar="CARDS")
    files = parser.parse_args(argv).files
    try:
        print_report(countable(card for file in files for card in read_cards(file)))
    except DungeonError as error:
        sys.exit(f"Error: {error}")


if __name__ == "__main__":
    main()
