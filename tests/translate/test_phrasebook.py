"""Checks that hold for every row of the tables, and for any text at all."""

import re
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

import mtg_dungeon.translate.phrasebook
from benchmarks.translation_words import jargon_in
from mtg_dungeon import load_deck, stat_blocks
from mtg_dungeon.translate.parsing.grammar import TABLES, grammar
from mtg_dungeon.translate.phrasebook.reasons import APPROXIMATIONS, INERT, INERT_LINES
from tests.makers import entry

PHRASES = [phrase for table in TABLES.values() for phrase in table]


def wordings(phrase):
    for wording in (phrase.say, phrase.foe or ""):
        yield from [wording] if isinstance(wording, str) else wording.values()


def test_no_wording_holds_jargon():
    texts = (re.sub(r"\{[^}]*\}", "", words) for p in PHRASES for words in wordings(p))
    assert [text for text in texts if jargon_in(text)] == []


def test_every_reason_is_listed():
    folder = Path(mtg_dungeon.translate.phrasebook.__file__).parent
    source = "".join(path.read_text("utf-8") for path in folder.glob("*.py"))
    assert set(re.findall(r"\{~([\w ]+)\}", source)) <= APPROXIMATIONS.keys()
    tags = {p.tag.removeprefix("inert ") for p in PHRASES if p.tag.startswith("inert")}
    assert tags | {reason for reason, _, _ in INERT_LINES} <= INERT.keys()


def test_every_slot_names_a_symbol():
    slots = {slot for p in PHRASES for slot in re.findall(r"<([^>]+)>", p.pattern)}
    assert [slot for slot in slots if not grammar().knows(slot)] == []


def test_the_starter_set_needs_no_rulings():
    entries = stat_blocks([load_deck("starter"), load_deck("starter-commander")])
    assert {a.status for e in entries for a in e.abilities} == {"translated", "inert"}


WORDS = sorted({word for p in PHRASES for word in re.findall(r"[a-z'~,]+", p.pattern)})
ODD = ["{T}", "{2}", ":", ".", '"', "—", "•", "\n", "+1/+1", "X", "3", "Elf", "(", "LEVEL 1-2"]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(WORDS) | st.sampled_from(ODD) | st.text(max_size=3), max_size=12))
def test_any_text_gives_abilities_with_a_status(words):
    text = " ".join(words)
    for ability in entry(text=text).abilities:
        assert ability.source in text
        assert ability.text
