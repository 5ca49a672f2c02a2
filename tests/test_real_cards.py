"""Sweeps over real cards and decks."""

import json
import re

import pytest

from benchmarks.translation_words import leaks
from mtg_dungeon import build_dungeon, load, load_deck, render
from mtg_dungeon.cards.cache import import_cards
from mtg_dungeon.cards.files import read_cards
from mtg_dungeon.translate.card import translate
from mtg_dungeon.translate.rules import Table
from tests.shared import PRECONS, REAL_CARDS, needs_shared

pytestmark = needs_shared


@pytest.fixture(scope="module")
def translated():
    return [(card, translate(card, Table())) for card in read_cards(REAL_CARDS) if not card.is_land]


def test_every_nonland_card_gives_an_entry(translated):
    assert len(translated) > 30_000
    for card, entry in translated:
        assert entry.name == card.name
        assert entry.save_dc is not None
        assert (entry.kind == "monster") == bool(entry.hit_points), card.name


def test_abilities_cover_the_rules_text_in_its_own_words(translated):
    for card, entry in translated:
        printed = "\n".join(face.oracle_text for face in card.faces if "Land" not in face.types)
        sources = [ability.source for ability in entry.abilities]
        assert all(source in printed for source in sources), card.name
        assert _letters("".join(sources)) == _letters(printed), card.name


def test_no_translation_holds_jargon_or_a_loose_end(translated):
    assert [card.name for card, entry in translated if any(leaks(card, entry))] == []
    texts = (a.text for _, e in translated for a in e.abilities if a.status != "untranslated")
    assert [text for text in texts if re.search(r"[{}~]|  | [,.]|None", text)] == []


def test_coverage_does_not_slip(translated):
    statuses = [{ability.status for ability in entry.abilities} for _, entry in translated]
    assert sum(found <= {"translated", "inert"} for found in statuses) > 0.70 * len(statuses)
    assert sum("untranslated" not in found for found in statuses) > 0.80 * len(statuses)


def _letters(text):
    return [letter for letter in text if letter.isalnum()]


def test_every_precon_builds(tmp_path):
    import_cards(REAL_CARDS, tmp_path)
    index = json.loads((PRECONS / "index.json").read_text("utf-8"))
    assert len(index) == 232
    for number, precon in enumerate(index):
        deck = load_deck(PRECONS / precon["path"], cache_dir=tmp_path, offline=True)
        dungeon = build_dungeon(deck, seed=number)
        assert {*precon["commanders"]} <= {
            name for card in dungeon.rooms[-1].cards for name in (card, *card.split(" // "))
        }
        assert dungeon.rooms[-1].name in render(dungeon, format="md")
        if number % 40 == 0:
            assert load(render(dungeon, format="json").encode()) == dungeon
