import json
import re
from base64 import b64decode
from collections import Counter
from dataclasses import replace
from html import unescape

import pytest

from mtg_dungeon import build_campaign, build_dungeon, render
from mtg_dungeon.book.page import Aloud, Box, Bullets, Grid, Heading, bold, paragraph, text
from mtg_dungeon.exports import homebrewery
from mtg_dungeon.exports.homebrewery.blocks import build_blocks
from mtg_dungeon.exports.homebrewery.markup import format_text
from mtg_dungeon.exports.homebrewery.measure import (
    BODY,
    SizedBlock,
    estimate_height,
    estimate_row_heights,
)
from mtg_dungeon.exports.homebrewery.pages import USABLE_HEIGHT, break_into_pages
from mtg_dungeon.exports.subject import Subject
from mtg_dungeon.translate.card import translate_card
from mtg_dungeon.translate.options import TranslationOptions
from tests.exports.conftest import add_moves
from tests.makers import entry, face, two_faced

AWKWARD = (
    "Pay {2}{G}, add {T}.",
    "a :: b",
    "::",
    ":",
    "}}",
    "{{wide",
    "\\page",
    "\\column",
    "___",
    "---",
    "- one",
    "1. one",
    ":- left",
    "-: right",
    "$[1 + 1] [name]: value ![a](b)",
    "x^2^ ^^low^^ ~~gone~~ `code` *a* _b_ | # &amp;",
    ":fas_dragon: :>>",
    "<script>alert(1)</script>",
    "www.example.com https://example.com me@example.com",
)


def words_in(source):
    return Counter(re.findall(r"[^\W_]+", source))


def parsed(brew):
    """Its metadata and pages, by the Homebrewery's rules."""
    assert brew.startswith("```metadata\n")
    end = brew.index("```\n\n")
    fields = (row.split(": ", 1) for row in brew[12:end].splitlines())
    pages = re.split(r"(?m)^\\page$", brew[end + 5 :])
    for page in pages:
        marks = re.findall(r"(?m)^(\{\{[\w,]+|\}\})$", page)
        assert [mark == "}}" for mark in marks] == [False, True] * (len(marks) // 2)
        assert page.rstrip().endswith("{{pageNumber,auto}}")
        for row in page.splitlines():
            if not re.fullmatch(r"\{\{[\w,]+(\}\})?|\}\}|<style>.*|<img [^<>]*>", row):
                assert not re.search(r"[{}<>$\\^\[\]]", row), row
                assert "::" not in re.sub(r"^\*\*[\w ]+\*\* :: ", "", row), row
    return {name: json.loads(value) for name, value in fields}, pages


def check_brew(value):
    """It parses, and has every word of the Markdown book but the map and three short labels."""
    metadata, pages = parsed(render(value, format="homebrewery"))
    assert (metadata["title"], metadata["renderer"]) == (value.title, "V3")
    book = re.sub(r"(?s)```text.*?```", "", render(value, format="md"))
    brew = unescape(re.sub("<img .*", "", "".join(pages)))
    assert {*(words_in(book) - words_in(brew))} <= {"AC", "HP", "HD", "CR"}
    return pages


def brew_of(*page, title="Test"):
    (brew,) = homebrewery.build_files(Subject(title, "d20", page)).values()
    return brew


@pytest.mark.parametrize("system", ["d20", "5e", "ose", "dcc", "shadowdark"])
def test_the_whole_adventure_is_there_with_a_frame_for_each_monster(system):
    dungeon = build_dungeon(seed=2, system=system, rooms=3)
    brew = "".join(check_brew(dungeon))
    names = re.findall(r"\{\{monster,frame\n## (?:\d+ × )?(.*)", brew)
    assert {block.title for room in dungeon.rooms for block in room.blocks} <= {*names}


def test_a_campaign_has_both_maps_of_each_level_and_a_handout_has_its_page_alone():
    pages = check_brew(build_campaign("starter-commander", seed=1, levels=2, rooms=2))
    maps = [(re.search(r'base64,([^"]+)', page), page) for page in pages if "<img" in page]
    assert [b"data-room" in b64decode(found[1]) for found, _ in maps] == [True, True, False, False]
    assert all(page.lstrip().startswith("# Level") for _, page in maps[:2])
    assert all(len(page.strip().splitlines()) == 5 for _, page in maps[2:])


def test_a_fifth_edition_frame_is_in_the_usual_order():
    bear = entry("Bear", text="Flying\nHaste\n{T}: Draw a card.")
    brew = render([bear], format="homebrewery", system="5e")
    frame = re.search(r"(?s)\{\{monster,frame\n(.*?)\n\}\}", brew)[1]
    starts = [
        "## Bear", "*level", "*", "___",
        "**Armor Class** :: ", "**Initiative** :: +", "**Hit Points** :: ", "**Speed** :: ", "___",
        "| STR | DEX | CON | INT | WIS | CHA |", "|:-:|:-:|:-:|:-:|:-:|:-:|", "| ", "___",
        "**Senses** :: ", "**Challenge** :: ", "___",
        "***Flying.*** ", ":", "***Haste.*** ", "### Actions", "***", ":", "***",
    ]  # fmt: skip
    rows = [row for row in frame.splitlines() if row]
    assert [row[: len(start)] for row, start in zip(rows, starts, strict=True)] == starts


@pytest.mark.parametrize("literal", [True, False])
@pytest.mark.parametrize("system", ["d20", "5e", "ose"])
def test_each_form_of_a_monster_has_its_own_frame(system, literal):
    card = two_faced("transform", face("Day", text="Haste"), face("Night", "", text="Trample"))
    (both,) = add_moves(translate_card(card, TranslationOptions()), system=system, literal=literal)
    both = replace(both, forms=(replace(both.forms[0], look="It is dark."),))
    brew = render([both], format="homebrewery", system=system)
    day, night = re.findall(r"(?s)\{\{monster,frame\n(.*?)\n\}\}", brew)
    assert re.match(r"(?s)## Day.*Haste", day)
    assert re.match(r"(?s)## [^\n]*Night\n.*Trample", night)


@pytest.mark.parametrize("words", AWKWARD)
def test_text_stays_text_wherever_it_stands(words):
    source = format_text(text(words))
    assert unescape(source) == words
    assert not re.search(r"[{}<>$\\^\[\]*_`~|@]|::|--|:\S|^[-:]|^\d\.|www\.", source)
    inside = (paragraph(words), Bullets((text(words),)), Grid((words, "b"), ((words, "c"),)))
    page = (Heading(2, words), Aloud(words), *inside, Box(text(bold(words)), inside, "thing"))
    metadata, (only,) = parsed(brew_of(*page, title=words))
    assert metadata["title"] == words
    assert unescape(only).count(words) >= 11


def test_a_title_cannot_end_the_metadata():
    metadata, _ = parsed(brew_of(title='a```\n\n"theme": x'))
    assert metadata["title"] == 'a```  "theme": x'
    assert metadata["theme"] == "5ePHB"


def test_the_estimate_wraps_words_and_breaks_long_ones():
    assert estimate_height("a few words", BODY, 319) == BODY.leading
    assert estimate_height("W" * 100, BODY, 319) == 5 * BODY.leading
    assert 10 <= estimate_height("the quick brown fox " * 28, BODY, 319) / BODY.leading <= 13
    short, long = estimate_row_heights((("No.", "Words"), ("1", "the quick brown fox " * 6)), 319)
    assert (short, long) == (16, 48)


def test_a_page_holds_two_columns_under_its_wide_blocks_and_never_ends_in_a_heading():
    title, heading = SizedBlock("#", 300, is_wide=True), SizedBlock("##", 30, keeps_with_next=True)
    half, rest = SizedBlock("a", 500), SizedBlock("b", 100)
    pages = break_into_pages([title, half, half, rest, heading, rest, half, half, title])
    assert pages == [[title, half, half, rest], [heading, rest, half, half], [title]]


def test_what_is_taller_than_a_column_is_continued_and_none_of_it_is_lost():
    long = " ".join(f"Word{n}." for n in range(900))
    many = Bullets(tuple(text(bold(f"Power{n}."), " It bites.") for n in range(150)))
    table = Grid(("No.", "Card"), tuple((str(n), f"Card{n}") for n in range(200)))
    monster = Box(
        text(bold("Hydra")), (paragraph(bold("AC"), " 12", role="numbers"), many), "monster"
    )
    note = Box(text(bold("Tome")), (paragraph(long), table), "thing")
    page = (paragraph(long), paragraph("W" * 3000), Aloud(long), many, table, monster, note)
    assert max(block.height for part in page for block in build_blocks(part)) <= USABLE_HEIGHT
    brew = "".join(parsed(brew_of(*page))[1])
    found = words_in(brew)
    assert {found[f"Word{n}"] for n in range(900)} == {3}
    assert {found[f"{kind}{n}"] for n in range(150) for kind in ("Power", "Card")} == {2}
    assert "## Hydra (continued)" in brew
    assert "##### Tome (continued)" in brew
