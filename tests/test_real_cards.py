"""Sweeps over real cards and decks, each shared between two processes."""

import gc
import json
import re
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import islice
from typing import get_args
from zlib import crc32

import pytest

from benchmarks.moves import CARD_TALK, list_moves
from benchmarks.translation_words import leaks
from mtg_dungeon import build_campaign, build_dungeon, load, load_deck, render
from mtg_dungeon.adapt.entry import adapt_entry
from mtg_dungeon.adapt.scene import BookContext, Scene
from mtg_dungeon.cards.cache import import_cards
from mtg_dungeon.cards.records.files import read_cards
from mtg_dungeon.model.moves import Voice
from mtg_dungeon.model.options import Options, System
from mtg_dungeon.translate.card import translate_card
from mtg_dungeon.translate.options import TranslationOptions
from tests.generate.promises import assert_campaign_promises
from tests.shared import PRECONS, REAL_CARDS, long_sweep, needs_shared

pytestmark = [needs_shared, long_sweep]

SHARES = 2
LOOSE_END = re.compile(r"[{}~]|  | [,.]|None")


def _in_shares(work):
    # The workers end with the sweep, and collecting garbage would take a fifth of their time.
    with ProcessPoolExecutor(SHARES, initializer=gc.disable) as pool:
        return [result for share in pool.map(work, range(SHARES)) for result in share]


def _letters(text):
    return re.sub(r"[\W_]+", "", text)


def _list_moves(entry):
    """Return a card's moves in one game and one scene, which its name picks."""
    turn = crc32(entry.name.encode())
    systems, voices = get_args(System), [voice for voice in get_args(Voice) if voice != "monster"]
    options = Options(level=5, system=systems[turn % len(systems)], balance=bool(turn & 8))
    is_monster = entry.kind == "monster"
    voice = "monster" if is_monster else voices[turn % len(voices)]
    scene = Scene(BookContext(options), voice, (), is_boss=is_monster and bool(turn & 16))
    return list_moves(adapt_entry(entry, scene))


def _facts(card, entry):
    """What holds of a card, by name: entries cost too much to send between processes."""
    printed = "\n".join(face.oracle_text for face in card.faces if "Land" not in face.types)
    sources = [ability.source for ability in entry.abilities]
    statuses = {ability.status for ability in entry.abilities}
    texts = (ability.text for ability in entry.abilities if ability.status != "untranslated")
    # Names, its own or a minion's, may hold any word.
    names = "|".join(("(?<=[a-z] )[A-Z]\\w+", *re.findall(r"[A-Z]\w+", card.name)))
    moves = [re.sub(names, "Name", move.text) for move in _list_moves(entry)]
    return {
        "moves are whole": all(text.endswith(".") and not LOOSE_END.search(text) for text in moves),
        "moves have no card talk": not any(map(CARD_TALK.search, moves)),
        "named": entry.name == card.name,
        "has a DC": entry.save_dc is not None,
        "has hit points if a monster": (entry.kind == "monster") == bool(entry.hit_points),
        "quotes the card": all(source in printed for source in sources),
        "covers the card": _letters("".join(sources)) == _letters(printed),
        "no jargon": not any(leaks(card, entry)),
        "no loose end": not any(map(LOOSE_END.search, texts)),
        "all translated": statuses <= {"translated", "inert"},
        "none untranslated": "untranslated" not in statuses,
    }


def _sweep(share):
    table = TranslationOptions()
    cards = (card for card in read_cards(REAL_CARDS) if not card.is_land)
    return [
        (card.name, _facts(card, translate_card(card, table)))
        for card in islice(cards, share, None, SHARES)
    ]


@pytest.fixture(scope="module")
def swept():
    return _in_shares(_sweep)


@pytest.mark.parametrize(
    "fact",
    [
        "named",
        "has a DC",
        "has hit points if a monster",
        "quotes the card",
        "covers the card",
        "no jargon",
        "no loose end",
        "moves are whole",
        "moves have no card talk",
    ],
)
def test_of_every_nonland_card(swept, fact):
    assert len(swept) > 30_000
    assert [name for name, facts in swept if not facts[fact]] == []


def test_coverage_does_not_slip(swept):
    cards = Counter(fact for _, facts in swept for fact, holds in facts.items() if holds)
    assert cards["all translated"] > 0.80 * len(swept)
    assert cards["none untranslated"] > 0.89 * len(swept)


def _build_precons(cache, share):
    index = json.loads((PRECONS / "index.json").read_text("utf-8"))
    for number, precon in islice(enumerate(index), share, None, SHARES):
        deck = load_deck(PRECONS / precon["path"], cache_dir=cache, offline=True)
        dungeon = build_dungeon(deck, seed=number)
        assert {*precon["commanders"]} <= {
            name for card in dungeon.rooms[-1].cards for name in (card, *card.split(" // "))
        }, precon["path"]
        assert dungeon.rooms[-1].name in render(dungeon, format="md"), precon["path"]
        if number % 41 == 0:
            assert load(render(dungeon, format="json").encode()) == dungeon, precon["path"]
        if precon["path"].startswith("commander/"):
            assert_campaign_promises(build_campaign(deck, seed=number), deck)
    return index[share::SHARES]


def test_the_precons_build(tmp_path):
    import_cards(REAL_CARDS, tmp_path)
    assert len(_in_shares(partial(_build_precons, tmp_path))) >= 232
