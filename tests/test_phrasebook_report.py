"""The report of the rows and rewrites that never fire."""

import re
from pathlib import Path

import pytest

import mtg_dungeon
from benchmarks.phrasebook import find_fired, list_phrasebook, main
from mtg_dungeon.translate.parsing.grammar import TABLES
from mtg_dungeon.translate.phrasebook import Phrase
from tests.makers import card

STARTER = Path(mtg_dungeon.__file__).parent / "cards" / "starter" / "starter_cards.json"


def find_fired_patterns(text):
    """Return the patterns of the rows and rewrites that fire on a creature with this text."""
    fired = find_fired([card(text=text)])
    return {listing.row.pattern for listing in list_phrasebook() if id(listing.row) in fired}


def test_every_row_of_the_grammar_is_listed_once():
    listed = [id(row) for _, row in list_phrasebook() if isinstance(row, Phrase)]
    assert sorted(listed) == sorted({id(row) for table in TABLES.values() for row in table})


@pytest.mark.parametrize(
    "text",
    [
        "{T}: Goad target creature.",
        'Other creatures you control have "{T}: Goad target creature."',
        'When Test dies, create a 1/1 Bird creature token with "{T}: Goad target creature."',
    ],
)
def test_a_row_fires_in_an_own_a_granted_or_a_tokens_ability(text):
    assert "goads? <what>" in find_fired_patterns(text)
    assert "goads? <what>" in find_fired_patterns(text), "a cache hid it the second time"


def test_no_row_fires_in_an_untranslated_ability():
    assert find_fired_patterns("{T}: Goad target creature. Juggle the moon.") == set()


def test_a_rewrite_fires_only_if_it_changes_the_text():
    assert r"\bAll foes cannot" in find_fired_patterns("All creatures lose flying.")
    assert r"\bAll foes cannot" not in find_fired_patterns("Flying")


def test_the_report_on_the_starter_cards_lists_what_its_totals_count(capsys):
    main([str(STARTER)])
    rows, rewrites, totals = capsys.readouterr().out.split("\n\n")
    assert re.search(r"(?m)^  keywords\.py +horsemanship$", rows)
    assert not re.search(r"(?m)^  keywords\.py +flying$", rows)
    for title, section in (("Rows", rows), ("Rewrites", rewrites)):
        assert f"{title}: {len(section.splitlines()) - 1:,} of " in totals


def test_a_missing_file_is_an_error_in_words(tmp_path):
    with pytest.raises(SystemExit, match=r"Error: .*none\.json"):
        main([str(tmp_path / "none.json")])
