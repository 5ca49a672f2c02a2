"""A campaign's book, as a PDF and as a web page. test_browser.py drives the page."""

import re
from functools import cache

import pytest

from mtg_dungeon import build_campaign, render
from mtg_dungeon.rendering.html.index import Listing, as_html_index
from tests.rendering.test_html import MARKUP, Parsed
from tests.rendering.test_pdf import read, squeezed, words_of
from tests.shared import in_long_sweep

LAYOUTS = ("cards", *in_long_sweep("gauntlet", "none"))


@cache
def campaign(layout="cards"):
    return build_campaign("starter-commander", seed=1, levels=2, rooms=3, layout=layout)


@cache
def printed(layout):
    """The book, and for each top bookmark its page and the pages of those under it."""
    book, marks = read(render(campaign(layout), format="pdf")), {}
    for mark, after in zip(book.outline, [*book.outline[1:], None], strict=True):
        if not isinstance(mark, list):
            under = after if isinstance(after, list) else ()
            pages = {each.title: book.get_destination_page_number(each) for each in under}
            marks[mark.title] = book.get_destination_page_number(mark), pages
    return book, marks


def titled(layout):
    return [(f"Level {n}: {it.title}", it) for n, it in enumerate(campaign(layout).levels, 1)]


def linked_pages(book, page):
    for link in page.get("/Annots", ()):
        link = link.get_object()
        place = link["/Dest"] if "/Dest" in link else link["/A"]["/D"]
        if isinstance(place, str):
            yield book.get_destination_page_number(book.named_destinations[place])
        else:
            yield book.get_page_number(place[0].get_object())


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_level_opens_a_page_that_the_cover_names_and_has_its_rooms_bookmarks(layout):
    book, marks = printed(layout)
    cover = words_of(book.pages[0])
    for depth, (title, level) in enumerate(titled(layout), 1):
        first, under = marks[title]
        assert squeezed(f"{level.title}party level {level.options.level}·page{first + 1}") in cover
        assert squeezed(f"Level {depth}{level.title}") in words_of(book.pages[first])
        earlier = [page for top, pages in marks.values() if top < first for page in pages.values()]
        assert max(earlier) < first
        assert all(under[f"{room.number}. {room.name}"] >= first for room in level.rooms)
        foot = words_of(book.pages[under[f"1. {level.rooms[0].name}"]])
        assert re.search(re.escape(squeezed(title)) + r"·Rooms?1(?!-)", foot)
    assert ("The players' maps" in marks) == (layout != "none")


def test_each_map_links_to_its_own_levels_rooms():
    book, marks = printed("cards")
    for title, level in titled("cards"):
        first, under = marks[title]
        keys = [under[f"{room.number}. {room.name}"] for room in level.rooms]
        assert sorted(linked_pages(book, book.pages[first])) == keys


def test_the_players_maps_have_the_last_pages_and_no_secret():
    book, marks = printed("cards")
    _, under = marks["The players' maps"]
    assert list(under.values()) == [len(book.pages) - 2, len(book.pages) - 1]
    for title, level in titled("cards"):
        page = book.pages[under[title]]
        assert squeezed(level.title) in words_of(page)
        assert not page.get("/Annots")
        assert not re.search("Secret|Trap|Locked", words_of(page))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_ids_are_unique_and_every_link_lands_on_its_own_level(layout):
    html = render(campaign(layout), format="html")
    page = Parsed(html)
    ids = page.values("id")
    assert len(ids) == len({*ids})
    targets = {*page.values("href"), *re.findall(r'="url\((.*?)\)', html)} - {"data:,"}
    assert targets <= {f"#{name}" for name in ids}
    for depth, part in enumerate(re.split(r'id="level-\d">', html)[1:], 1):
        on_map = re.findall(r'<a href="#room-(\d)-on-(\d)"><title>', part)
        assert sorted(on_map) == [(n, str(depth)) for n in "123" if layout != "none"]
    assert page.values("class").count("handout") == 2 * (layout != "none")


def test_the_index_keeps_names_as_text_and_its_style_whole():
    html = as_html_index([Listing("a #b", MARKUP, MARKUP, MARKUP, MARKUP, ["book.html"], "1.svg")])
    page = Parsed(html)
    assert page.words.count(MARKUP) == 4
    assert (page.values("src"), page.values("loading")) == (["a%20%23b/1.svg"], ["lazy"])
    assert "a%20%23b/book.html" in page.values("href")
    assert 'content: "";' in html
