"""Checks that hold for every row of the tables, and for any text at all."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.translation_words import jargon_in
from mtg_dungeon import load_deck, stat_blocks
from mtg_dungeon.translate.options import TranslationOptions
from mtg_dungeon.translate.parsing.grammar import TABLES, get_grammar
from mtg_dungeon.translate.parsing.tree import AmountPhrase, NounPhrase
from mtg_dungeon.translate.phrasebook import Phrase
from mtg_dungeon.translate.phrasebook.reasons import INERT, INERT_LINES
from mtg_dungeon.translate.phrasebook.vocabulary import NOUNS
from mtg_dungeon.translate.wording.markup import FIELD, TemplateError
from mtg_dungeon.translate.wording.object_kinds import OBJECT_KINDS, kind_of_noun
from mtg_dungeon.translate.wording.state import AbilityOwner, WordingState
from mtg_dungeon.translate.wording.templates import TemplateRenderer
from tests.makers import entry
from tests.shared import sweep_size
from tests.translate import phrasebook_page
from tests.translate.row_checker import find_faults, list_rows, list_templates

PHRASES = [phrase for table in TABLES.values() for phrase in table]


_BARE_INERT_KEYWORDS = ("devoid", "(partner|", "[double] (hidden", "(spree|", "compleated")
# Shared templates that name a role which some of their rows lack. It prints as nothing there.
KNOWN_FAULTS = {
    *(("keyword", opening, role) for opening in _BARE_INERT_KEYWORDS for role in ("rest", "mana")),
    ("keyword", "partner (with|—)", "mana"),
    ("clause", "activated abilities of <what> can't be activated", "often"),
    ("act", "returns? ~ and <what:lost> (to|onto) the battlefield", "how2"),
    ("act", "put <what:lost> (to|onto) the battlefield", "how2"),
}


def is_known_fault(fault, known):
    symbol, opening, role = known
    return fault.startswith(f"{symbol} “{opening}") and f"unknown role “{role}”" in fault


def test_no_row_uses_an_unknown_name():
    faults = [fault for symbol, row in list_rows() for fault in find_faults(symbol, row)]
    new = [f for f in faults if not any(is_known_fault(f, known) for known in KNOWN_FAULTS)]
    assert not new, "\n".join(new)
    mended = [k for k in KNOWN_FAULTS if not any(is_known_fault(f, k) for f in faults)]
    assert not mended, f"Remove these from KNOWN_FAULTS: {mended}"


PATTERN = "stuns? <what> [for <n> turns] [<mana>] [<token>] [<boost>] [<grants>] [<event>] [<then>]"


@pytest.mark.parametrize(
    ("template", "category", "wrong", "nearest"),
    [
        ("{what} {iss} stunned", "field", "iss", "is"),
        ("{what} {is} stunned{breifly}", "field", "breifly", "briefly"),
        ("{what} take{s} damage{Reflex half}", "field", "Reflex half", "Reflex halves"),
        ("{waht's} turn ends", "field", "waht", "what"),
        ("{token2}", "role", "token2", "token"),
        ("{what:eech}", "form", "eech", "each"),
        ("{what:damage}", "form", "damage", "advantage"),
        ("{you:subjet}", "form", "subjet", "subject"),
        ("{n:damge}", "form", "damge", "damage"),
        ("{n:hitpoint}", "form", "hitpoint", "hit point"),
        ("{mana:rol}", "form", "rol", "roll"),
        ("{token:plurals}", "form", "plurals", "plural"),
        ("{boost:live}", "form", "live", "alive"),
        ("{grants:name}", "form", "name", "names"),
        ("{event:past relativ}", "form", "relativ", "relative"),
        ("{then:wiling}", "form", "wiling", "willing"),
        ("{rounded:dwn}", "form", "dwn", "down"),
        ("{#harm}", "tag", "harm", "harms"),
        ("{~quak}", "approximation", "quak", "quake"),
        ("{@once a fihgt}", "limit", "once a fihgt", "once a fight"),
        ("{+died}", "fate", "died", "dead"),
        ({"foe itme": "{what}"}, "variant key", "foe itme", "foe item"),
        ({"creature": "{what} {iss}"}, "field", "iss", "is"),
    ],
)
@pytest.mark.parametrize("wording", ["say", "foe"])
def test_a_misspelt_name_is_reported_with_the_nearest(wording, template, category, wrong, nearest):
    row = Phrase(PATTERN, "{what}")._replace(**{wording: template})
    assert find_faults("act", row) == [
        f"act “{PATTERN}”: unknown {category} “{wrong}”: did you mean “{nearest}”?"
    ]


@pytest.mark.parametrize(
    ("symbol", "row", "part"),
    [
        ("act", Phrase("stuns", "{who} nod{s}", tag="draw"), "tag “draw”: did you mean “draws”?"),
        ("keyword", Phrase("odd", "", tag="inert color"), "did you mean “inert colour”?"),
        ("keyword", Phrase("odd", "{who} nods"), "unknown role “who”"),
        ("act", Phrase("stuns <what:thign>", "{what}"), "did you mean “thing”?"),
        ("act", Phrase("stuns <what>", "{what} {is stunned"), "a stray brace"),
        ("act", Phrase("stuns <what>", "{what} {is:past}"), "unknown form “past”"),
    ],
)
def test_other_faults_of_a_row_are_reported(symbol, row, part):
    (fault,) = find_faults(symbol, row)
    assert part in fault


@pytest.mark.parametrize(
    "template",
    [
        *("{iss}", "{durration}", "{Reflex half}", "{what:nonesuch}", "{n:nonesuch}"),
        *("{dc:nonesuch}", "{#nonesuch}", "{~nonesuch}", "{@nonesuch}", "{+nonesuch}"),
    ],
)
def test_filling_an_unknown_name_raises(template):
    owner = AbilityOwner(
        *("creature", "it", "it", "its bearer", False, False, 12, 2, "fire"),
        *(TranslationOptions(), None, None),
    )
    roles = {"what": NounPhrase(words=(("creature",),), det="target", key=1), "n": AmountPhrase(2)}
    renderer = TemplateRenderer(WordingState(owner, {}), str, roles, "what", "harm")
    with pytest.raises(TemplateError, match=r"unknown [a-z]+ “"):
        renderer.fill(template)


def test_every_noun_is_of_a_kind_that_a_variant_key_can_name():
    assert set(map(kind_of_noun, NOUNS)) <= OBJECT_KINDS.keys()


def test_the_reference_page_is_current():
    text = phrasebook_page.PAGE.read_text("utf-8")
    is_current = text == phrasebook_page.update_reference(text)
    assert is_current, f"docs/phrasebook.md is out of date. Run: {phrasebook_page.COMMAND}"


def test_no_wording_holds_jargon():
    texts = (FIELD.sub("", template) for row in PHRASES for template in list_templates(row))
    assert [text for text in texts if jargon_in(text)] == []


def test_every_inert_line_has_a_listed_reason():
    assert {line[0] for line in INERT_LINES} <= INERT.keys()


def test_every_slot_names_a_symbol():
    slots = {slot for p in PHRASES for slot in re.findall(r"<([^>]+)>", p.pattern)}
    assert [slot for slot in slots if not get_grammar().has_symbol(slot)] == []


def test_the_starter_set_needs_no_rulings():
    entries = stat_blocks([load_deck("starter"), load_deck("starter-commander")])
    assert {a.status for e in entries for a in e.abilities} == {"translated", "inert"}


WORDS = sorted({word for p in PHRASES for word in re.findall(r"[a-z'~,]+", p.pattern)})
ODD = ["{T}", "{2}", ":", ".", '"', "—", "•", "\n", "+1/+1", "X", "3", "Elf", "(", "LEVEL 1-2"]


@settings(max_examples=sweep_size(80, 300), derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(WORDS) | st.sampled_from(ODD) | st.text(max_size=3), max_size=12))
def test_any_text_gives_abilities_with_a_status(words):
    text = " ".join(words)
    for ability in entry(text=text).abilities:
        assert ability.source in text
        assert ability.text
