"""Deck files that people have published, against their model-labelled counts, and as books."""

import gzip
import json
from collections.abc import Iterator

import pytest

from benchmarks.decks import load_decks
from mtg_dungeon import build_dungeon, load, render
from mtg_dungeon.cards.cache import import_cards
from mtg_dungeon.cards.matching.resolve import resolve_deck
from mtg_dungeon.cards.records.names import letters_of, names_of, spelling_of, split_face_names
from mtg_dungeon.cards.source import CardSource
from mtg_dungeon.decklist.read import read_decklist
from mtg_dungeon.model.deck import Deck
from tests.cards.fakes import counts
from tests.generate.adventure_checks import assert_adventure_holds
from tests.generate.routes import find_route_faults
from tests.generate.thing_checks import assert_things_hold
from tests.shared import PRECONS, REAL_CARDS, SHARED, long_sweep, needs_shared

pytestmark = needs_shared
DECKS = SHARED / "data" / "decks"
MISREAD = SHARED / "data" / "misread"
ZONES = ("main", "sideboard", "ignored")
GAMES = (
    {"system": "5e", "level": 3},
    {"system": "ose", "stock": "ose", "level": 1, "party": 5},
    {"system": "shadowdark", "level": 2},
    {},
)


@pytest.fixture(scope="module")
def source(tmp_path_factory: pytest.TempPathFactory) -> Iterator[CardSource]:
    """Every card and token with a claim to a name in the decks. All the rest take seconds more."""
    misread = [p for p in MISREAD.glob("*") if not p.name.startswith(("cards-", "expected"))]
    lists = [read_decklist(path.read_bytes(), name="") for path in (*DECKS.glob("*/*"), *misread)]
    names = {each.name for deck in lists for line in deck.lines for each in line.guesses}
    wanted = {
        letters_of(spelling_of(name))
        for whole in names
        for name in (whole, *split_face_names(whole))
    }
    claims = [
        row
        for row in gzip.decompress(REAL_CARDS.read_bytes()).splitlines()
        if any(letters_of(spelling_of(name)) in wanted for name, _ in names_of(json.loads(row)))
    ]
    folder = tmp_path_factory.mktemp("cards")
    (folder / "claims.jsonl").write_bytes(b"\n".join(claims))
    import_cards(folder / "claims.jsonl", folder)
    with CardSource(cache_dir=folder, offline=True) as opened:
        yield opened


def list_front_names(names: list[str]) -> list[str]:
    """Return the sorted names of the cards' front faces."""
    return sorted(name.partition(" // ")[0] for name in names)


def measure_deck(deck: Deck) -> list[object]:
    """Return the size of each zone, and then the commanders' front names."""
    sizes = [sum(stack.count for stack in getattr(deck, zone)) for zone in ZONES]
    return [*sizes, list_front_names([stack.name for stack in deck.commanders])]


def test_every_firm_deck_matches_and_the_rest_match_or_warn(source: CardSource) -> None:
    entries = json.loads((DECKS / "expected.json").read_bytes())
    wrong = {}
    for entry in entries:
        deck = resolve_deck(read_decklist((DECKS / entry["path"]).read_bytes(), name=""), source)
        expected = [*(entry[zone] for zone in ZONES), list_front_names(entry["commanders"])]
        if measure_deck(deck) != expected and (entry["firm"] or not deck.problems):
            wrong[entry["path"]] = measure_deck(deck), expected
    assert len(entries) >= 60
    assert not wrong


@pytest.mark.skipif(not MISREAD.is_dir(), reason="the once misread files are absent")
def test_every_once_misread_file_gives_its_deck(source: CardSource) -> None:
    entries = [e for e in json.loads((MISREAD / "expected.json").read_bytes()) if "main" in e]
    assert entries
    for entry in entries:
        deck = resolve_deck(read_decklist((MISREAD / entry["file"]).read_bytes(), name=""), source)
        found = counts(deck.main), counts(deck.sideboard), list(counts(deck.commanders))
        assert found == (entry["main"], entry["sideboard"], entry["commanders"]), entry["file"]
        assert len(deck.problems) == (1 if entry["file"].endswith(".md") else 0), entry["file"]


@long_sweep
def test_a_saved_book_of_a_precon_keeps_every_promise() -> None:
    decks = load_decks(REAL_CARDS, PRECONS / "commander", every=8)
    assert len(decks) >= 20
    for seed, deck in enumerate(decks):
        game = GAMES[seed % len(GAMES)]
        is_tuned = bool(game) and seed % 3 == 0
        built = build_dungeon(deck, seed=seed, rooms=10, balance=is_tuned, **game)
        dungeon = load(render(built, format="json").encode())
        assert dungeon == built, deck.name
        assert_adventure_holds(dungeon)
        assert_things_hold(dungeon)
        assert not find_route_faults(dungeon), deck.name
