import re
import subprocess
import sys
from dataclasses import replace
from functools import cache
from io import BytesIO
from random import Random
from typing import NamedTuple

import pytest
import typst
from pypdf import PdfReader

from mtg_dungeon import build_dungeon, load_deck, render
from mtg_dungeon.api import formats
from mtg_dungeon.book.anchors import Anchor
from mtg_dungeon.book.dungeon import build_dungeon_page
from mtg_dungeon.book.page import (
    Aloud,
    Box,
    Bullets,
    Chart,
    Grid,
    Heading,
    Picture,
    Span,
    bold,
    paragraph,
    text,
)
from mtg_dungeon.errors import OutputError
from mtg_dungeon.games.notices import FAN_CONTENT
from mtg_dungeon.rendering.maps.inset import draw_room_inset
from mtg_dungeon.rendering.pdf import as_pdf_book, as_pdf_cards, book_data, typeset
from mtg_dungeon.rendering.pdf.pictures import build_map_data
from tests.makers import card, deck, entry
from tests.shared import long_sweep

MM = 72 / 25.4
FOOT = 16  # millimetres
MARKUP = (
    '#panic("x") *b* _i_ $x$ @r <l> // c',
    "<b>x</b> &amp; <script>y</script>",
    "**b** `c` [l](u) ] \\ = h --- ~",
)
FILLER = "The ogre swings its club and roars at all who come near. "


class Word(NamedTuple):
    """Millimetres from the page's top left corner."""

    page: int
    x: float
    y: float


def read(pdf):
    return PdfReader(BytesIO(pdf))


def squeezed(words):
    return re.sub(r"[\s\u200b]", "", words)


def words_of(*pages):
    return squeezed("".join(page.extract_text() for page in pages))


def markers(pdf):
    """Where each run of text that holds a word like `Top7Q` begins."""
    found = {}
    for number, page in enumerate(read(pdf).pages):

        def visit(words, cm, tm, *_, number=number, top=float(page.mediabox.height)):
            x, y = (tm[4] * cm[n] + tm[5] * cm[n + 2] + cm[n + 4] for n in (0, 1))
            for marker in re.findall(r"([A-Z][a-z]+\d+)Q", words):
                found[marker] = Word(number, x / MM, (top - y) / MM)

        page.extract_text(visitor_text=visit)
    return found


def block(number, lines, **more):
    items = tuple(text(bold(f"Line{number}0{n}Q."), f" {FILLER}") for n in range(lines))
    parts = (Bullets(items), paragraph(f"End{number}Q"))
    return Box(text(bold(f"Top{number}Q"), ", an ogre"), parts, "monster", **more)


def column(word):
    return word.page, word.x > 105


def bookmarks(outline):
    for item in outline:
        yield from bookmarks(item) if isinstance(item, list) else (item,)


@cache
def starter():
    dungeon = build_dungeon("starter", seed=1, rooms=3)
    return dungeon, read(render(dungeon, format="pdf"))


def test_markup_in_names_stays_text_in_a_book():
    cards = deck(*((4, card(name, flavor_text="\x1b[31mred")) for name in MARKUP))
    dungeon = build_dungeon(replace(cards, name=MARKUP[0]), seed=MARKUP[1], rooms=1)
    cover, *pages = read(render(dungeon, format="pdf")).pages
    assert squeezed(MARKUP[0]) in words_of(cover)
    assert squeezed(MARKUP[1]) in words_of(cover)
    words = words_of(*pages)
    assert all(squeezed(name) in words for name in MARKUP)
    assert "\x1b" not in words


def test_markup_in_names_stays_text_on_cards():
    sheet = read(render([entry(name) for name in MARKUP], format="pdf")).pages[0]
    assert all(squeezed(name) in words_of(sheet) for name in MARKUP)


@pytest.mark.parametrize("name", MARKUP)
def test_markup_stays_text_in_every_kind_of_part(name):
    parts = [Heading(3, name, Anchor("cast"), (name,)), Aloud(name), Chart(((name, 0),))]
    parts += [Grid((name,), ((name,),), (Anchor("cast"),)), Bullets((text(name),)), paragraph(name)]
    book = read(as_pdf_book([Heading(1, name), *parts], paper="a4"))
    assert book.metadata.title == name
    assert words_of(*book.pages).count(squeezed(name)) >= 8


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
@pytest.mark.parametrize("printer", [as_pdf_book, as_pdf_cards])
def test_paper_sizes(printer, paper, size):
    pages = read(printer([block(1, 1), paragraph("After.")], paper=paper)).pages
    assert {(round(p.mediabox.width), round(p.mediabox.height)) for p in pages} == {size}


def test_each_room_has_a_bookmark_to_its_page():
    dungeon, book = starter()
    pages = {mark.title: book.get_destination_page_number(mark) for mark in bookmarks(book.outline)}
    assert {"Bestiary", "Notices"} <= {*pages}
    assert pages["The game master's map"] == 0
    assert pages["The players' map"] == len(book.pages) - 1
    for room in dungeon.rooms:
        page = book.pages[pages[f"{room.number}. {room.name}"]]
        assert squeezed(f"{room.number}{room.name}") in words_of(page)


def test_the_players_page_holds_no_secret():
    dungeon, book = starter()
    page = book.pages[-1]
    words = words_of(page).replace(squeezed(dungeon.title), "")
    assert not page.get("/Annots")
    assert not re.search("Secret|Trap|Locked|Seed|Room", words)
    assert not any(squeezed(room.name) in words for room in dungeon.rooms)
    drawn = build_map_data(Picture(dungeon, players=True))
    assert not drawn["rooms"] + drawn["spots"]
    assert "data-room" not in drawn["svg"]
    assert len(book.pages[0]["/Annots"]) == len(dungeon.rooms)


def test_every_pdf_carries_the_notice():
    others = (load_deck("starter", offline=True), [entry("Wolf")])
    for book in (starter()[1], *(read(render(value, format="pdf")) for value in others)):
        assert squeezed(FAN_CONTENT) in words_of(*book.pages[-2:])


@pytest.mark.parametrize(("layout", "last"), [("none", "Wizards"), ("gauntlet", "players'map")])
def test_a_book_without_a_floor_plan(layout, last):
    dungeon = build_dungeon(deck((9, card())), seed=1, rooms=1, layout=layout)
    pages = read(render(dungeon, format="pdf")).pages
    assert squeezed(dungeon.title) in words_of(pages[0])
    assert last in words_of(pages[-1])


def test_a_link_names_the_page_that_its_block_moved_to():
    ogre, nowhere = Anchor("card", 2), Anchor("card", 99)
    page = [
        paragraph(Span("Ogre", link=ogre), " and ", Span("Ghost", link=nowhere), "."),
        Grid(("Monster",), (("Troll",), ("Imp",)), (ogre, None)),
        *(block(n, 20, anchor=Anchor("card", n)) for n in range(3)),
        block(3, 1, anchor=ogre),
    ]
    pdf = as_pdf_book(page, paper="a4")
    first = read(pdf).pages[0]
    assert markers(pdf)["Top2"].page == 1
    assert "Ogre(p.2)andGhost.MonsterPageTroll2Imp" in words_of(first)
    assert len(first["/Annots"]) >= 3


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_no_block_is_split_or_parted_from_its_heading(paper):
    random = Random(paper)
    page = []
    for number, lines in enumerate([*(random.randint(0, 9) for _ in range(14)), 17, 26, 30]):
        page += (Heading(3, f"Head{number}Q"), block(number, lines, hit_points=(("", 30),)))
    at = markers(as_pdf_book(page, paper=paper))
    for number in range(17):
        assert len({column(at[f"{part}{number}"]) for part in ("Head", "Top", "End")}) == 1
    assert max(word.y for word in at.values()) < {"a4": 297, "letter": 279.4}[paper] - FOOT


def test_what_is_taller_than_a_column_shows_whole():
    long = FILLER * 90
    page = [block(1, 60), Aloud(f"{long} Said1Q"), Grid(("A",), ((f"{long} Cell1Q",),))]
    at = markers(as_pdf_book(page, paper="a4"))
    assert {"Top1", "End1", "Said1", "Cell1", *(f"Line10{n}" for n in range(60))} == {*at}
    assert max(word.y for word in at.values()) < 297 - FOOT


def room(number, *sizes):
    heading = Heading(3, f"Den{number}Q", Anchor("room", number), grade="hard", room_number=number)
    return [heading, *(block(10 * number + n, lines) for n, lines in enumerate(sizes))]


def test_the_foot_names_what_is_on_its_page():
    page = [Heading(1, "Title"), Heading(2, "The rooms"), *room(1, 12), *room(2, 12), *room(3, 18)]
    first, second = read(
        as_pdf_book([*page, Heading(2, "Bestiary"), block(4, 1)], paper="a4")
    ).pages
    assert words_of(first).endswith("TitleRooms1–21")
    assert words_of(second).endswith("TitleRoom3–Bestiary2")


@pytest.mark.parametrize(("paper", "most_measured"), [("a4", 60), ("letter", 60), ("letter", 0)])
def test_a_room_that_fits_a_page_is_on_one(monkeypatch, paper, most_measured):
    monkeypatch.setattr(book_data, "MOST_ROOMS_MEASURED", most_measured)
    random = Random(paper)
    rooms = [[random.randint(1, 9) for _ in range(random.randint(1, 4))] for _ in range(9)]
    page = [part for n, sizes in enumerate(rooms, 1) for part in room(n, *sizes)]
    at = markers(as_pdf_book(page, paper=paper))
    for n, sizes in enumerate(rooms, 1):
        assert {at[f"End{10 * n + each}"].page for each in range(len(sizes))} == {
            at[f"Den{n}"].page
        }
    assert at["Den9"].page < 8
    assert max(word.y for word in at.values()) < {"a4": 297, "letter": 279.4}[paper] - FOOT


@pytest.mark.parametrize("most_measured", [60, 0])
def test_a_room_too_long_for_a_page_starts_one_and_shows_whole(monkeypatch, most_measured):
    monkeypatch.setattr(book_data, "MOST_ROOMS_MEASURED", most_measured)
    pdf = as_pdf_book([*room(1, 1), *room(2, *[20] * 8), *room(3, 70), *room(4, 1)], paper="a4")
    at = markers(pdf)
    assert at["End10"].page < at["Top20"].page == 1 < at["End27"].page
    assert "Den2Qcontinued" in words_of(read(pdf).pages[2])
    assert {"End30", "End40", *(f"Line300{n}" for n in range(70))} <= {*at}
    assert max(word.y for word in at.values()) < 297 - FOOT


def test_a_table_of_monsters_gives_the_page_of_the_block_in_a_long_room():
    *parts, last = room(1, *[20] * 8)
    index = Grid(("Monster",), (("Ogre",), ("Imp",)), (Anchor("room", 1),) * 2)
    pdf = as_pdf_book(
        [*parts, last._replace(monster_card="Ogre"), Heading(2, "Bestiary"), index], paper="a4"
    )
    page = markers(pdf)["Top17"].page + 1
    assert page > 1
    assert f"Ogre{page}Imp1" in words_of(*read(pdf).pages)


def test_the_words_of_links_count_towards_a_rooms_height():
    link = paragraph(Span(FILLER * 3, link=Anchor("room", 1)))
    pdf = as_pdf_book([*room(1), *[link] * 60], paper="a4")
    assert "Den1Qcontinued" in words_of(read(pdf).pages[1])


def test_a_page_number_follows_a_possessive():
    key = paragraph("The key to ", Span("room 1", link=Anchor("room", 1)), "'s door.")
    assert "room1's(p.1)door." in words_of(*read(as_pdf_book([*room(1), key], paper="a4")).pages)


def test_the_opening_is_one_page_and_lists_the_rooms():
    dungeon, book = starter()
    pages = {mark.title: book.get_destination_page_number(mark) for mark in bookmarks(book.outline)}
    assert {pages[name] for name in ("The adventure", "The hook", "Rumours", "Running it")} == {1}
    first = dungeon.rooms[0]
    assert pages[f"1. {first.name}"] == 2
    assert re.search(rf"1{re.escape(squeezed(first.name))}[a-z]*3", words_of(book.pages[1]))


def test_each_room_has_its_own_part_of_the_map():
    dungeon, book = starter()
    runs = book_data.build_book_data(list(build_dungeon_page(dungeon, explain=False)))["runs"]
    maps = [run["map"]["svg"] for run in runs if run["room"]]
    assert maps == [draw_room_inset(dungeon, room.number) for room in dungeon.rooms]
    assert book.stream.getvalue().count(b"A map of the room") == 3


def test_a_very_long_book_warns_of_its_memory(monkeypatch):
    dungeon, said = build_dungeon(deck((9, card())), seed=1, rooms=2), []
    render(dungeon, format="pdf", notify=said.append)
    monkeypatch.setattr(formats, "MOST_ROOMS_IN_A_GIGABYTE", 1)
    render(dungeon, format="md", notify=said.append)
    assert not said
    render(dungeon, format="pdf", notify=said.append)
    assert re.fullmatch("Warning: a PDF of 2 rooms needs about 2.0 GB .*--format html.*", *said)


def test_a_word_longer_than_a_line_is_broken():
    page = read(as_pdf_book([paragraph("W" * 200)], paper="a4")).pages[0]
    assert words_of(page).count("W") == 200
    assert max(line.count("W") for line in page.extract_text().splitlines()) < 30


@pytest.mark.parametrize(("paper", "width", "height"), [("a4", 210, 297), ("letter", 215.9, 279.4)])
def test_nine_cards_a_sheet_each_the_size_of_a_sleeve(paper, width, height):
    at = markers(as_pdf_cards([block(n, 1) for n in range(10)], paper=paper))
    for n in range(9):
        assert at[f"Top{n}"].x - at["Top0"].x == pytest.approx(n % 3 * 63, abs=0.01)
        assert at[f"Top{n}"].y - at["Top0"].y == pytest.approx(n // 3 * 88, abs=0.01)
    assert 3 < at["Top0"].x - (width - 3 * 63) / 2 < 6
    assert 3 < at["Top0"].y - (height - 3 * 88) / 2 < 10
    assert [at[f"Top{n}"].page for n in range(10)] == [0] * 9 + [1]


@pytest.mark.parametrize(("lines", "panels"), [(3, 1), (8, 1), (12, 1), (18, 2), (34, 3)])
def test_a_wordy_card_shrinks_and_then_folds(lines, panels):
    at = markers(as_pdf_cards([block(1, lines, hit_points=(("", 40),))], paper="a4"))
    assert len(at) == lines + 2
    assert {word.page for word in at.values()} == {0}
    assert {(word.x - 10.5) // 63 for word in at.values()} == {*range(panels)}
    assert max(word.y for word in at.values()) <= 16.5 + 88 - 3


def test_a_second_form_starts_after_the_fold():
    front, back = block(1, 6), block(2, 10)
    parts = (*front.parts, paragraph("Second form: ", back.title, role="face"), *back.parts)
    at = markers(as_pdf_cards([front._replace(parts=parts)], paper="a4"))
    assert [(at[word].x - 10.5) // 63 for word in ("End1", "Top2", "End2")] == [0, 1, 1]


def test_a_card_too_long_to_fold_is_printed_whole():
    one_long_line = Box(text(bold("Top2Q")), (paragraph(FILLER * 40, "End2Q"),), "thing")
    at = markers(as_pdf_cards([block(1, 90), one_long_line], paper="a4"))
    assert len(at) == 94
    assert max(word.y for word in at.values()) < 297 - 15


@long_sweep
def test_the_same_bytes_in_another_process():
    script = (
        "import sys, mtg_dungeon as m; d = m.build_dungeon('starter', seed=1, rooms=3);"
        " sys.stdout.buffer.write(m.render(d, format='pdf'))"
    )
    other = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    book = starter()[1]
    assert other.stdout == book.stream.getvalue()
    assert "/CreationDate" not in book.metadata


@pytest.mark.parametrize(("name", "alone"), [("Æther Vial — Дракон ½", True), ("稲妻", False)])
def test_the_machines_fonts_are_used_only_for_a_script_that_needs_them(monkeypatch, name, alone):
    calls, compile = [], typst.compile
    monkeypatch.setattr(typst, "compile", lambda *a, **k: calls.append(k) or compile(*a, **k))
    assert read(as_pdf_book([Heading(1, name)], paper="a4")).metadata.title == name
    assert calls[0]["ignore_system_fonts"] is alone


def test_the_bundled_fonts_have_every_sign_that_is_left_to_them():
    signs = [chr(n) for n in range(0x21, 0x2700) if not typeset.UNCOMMON.match(chr(n))]
    signs = [sign for sign in signs if sign.isprintable()]
    # PDF/A refuses a missing glyph, where a plain PDF draws an empty box.
    source = b'#import "style.typ": styled\n#styled("Signs", sys.inputs.signs)'
    options = {"root": str(typeset.LAYOUTS), "pdf_standards": "a-2b", "ignore_system_fonts": True}
    source += b"\n#set document(date: datetime(year: 2000, month: 1, day: 1))"
    assert typst.compile(source, sys_inputs={"signs": " ".join(signs)}, **options)
    with pytest.raises(typst.TypstError):
        typst.compile(source, sys_inputs={"signs": "稲"}, **options)


@pytest.mark.parametrize("layout", ['#panic("out of ink")', None])
def test_a_failure_of_typst_says_what_to_try(monkeypatch, tmp_path, layout):
    if layout:
        (tmp_path / "book.typ").write_text(layout)
    monkeypatch.setattr(typeset, "LAYOUTS", tmp_path)
    with pytest.raises(OutputError, match=r"^Typst could not make the PDF: .*--format html"):
        as_pdf_book([paragraph("Words.")], paper="a4")
