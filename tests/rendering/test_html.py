"""What can be checked in the web page without a browser."""

import re
from html.parser import HTMLParser

import pytest

import mtg_dungeon
from mtg_dungeon.book.anchors import Anchor
from mtg_dungeon.book.page import (
    Aloud,
    Box,
    Bullets,
    Chart,
    Cover,
    Grid,
    Heading,
    Picture,
    Span,
    bold,
    paragraph,
    text,
)
from mtg_dungeon.rendering.html import as_html
from mtg_dungeon.rendering.html.markup import mark_dice
from tests.makers import face

MARKUP = '<u x="1">\'&amp;{{ 7 }}</script></title>'


class Parsed(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.words = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.words += data

    def values(self, name):
        return [attributes[name] for _, attributes in self.tags if name in attributes]


@pytest.mark.parametrize("layout", ["cards", "suits", "fate", "gauntlet", "none"])
def test_ids_are_unique_and_every_link_lands(layout):
    dungeon = mtg_dungeon.build_dungeon("starter-commander", seed=3, layout=layout)
    html = mtg_dungeon.render(dungeon, format="html")
    page = Parsed(html)
    ids = page.values("id")
    assert len(ids) == len({*ids})
    targets = {*page.values("href"), *re.findall(r'="url\((.*?)\)', html)} - {"data:,"}
    assert targets <= {f"#{name}" for name in ids}
    on_map = re.findall(r'<a href="#room-(\d+)"><title>', html)
    assert sorted(map(int, on_map)) == [r.number for r in dungeon.rooms if layout != "none"]


def test_any_run_of_parts_prints_even_two_books_and_empty_parts():
    dungeon = mtg_dungeon.build_dungeon(seed=1, rooms=3)
    book = [Cover("A", "", ()), Picture(dungeon), Heading(3, "B"), Picture(dungeon, players=True)]
    empty = [Chart(()), Chart((("0", 0),)), Grid((), ((),)), Bullets(()), Box((), (), "thing")]
    page = Parsed(as_html([*book, *empty, *book, *empty], art={}))
    assert len(page.values("id")) == len({*page.values("id")})
    assert page.values("class").count("map") == 3
    assert "Stat blocks" in as_html([], art={})


def test_markup_in_any_field_of_any_part_stays_text():
    def page(words):
        anchor = Anchor(words)
        styles = ("plain", "bold", "italic", "quiet", "mark", "attack", "recharge")
        line = text(*(Span(words, style) for style in styles), Span(words, link=anchor))
        grid = Grid((words,), ((words,),), (anchor,))
        card = face(words, words, words, words, "1/1", artist=words, art_url="a")
        box = Box(line, (paragraph(line), grid), words, anchor, ((words, 3),), (card,))
        heading = Heading(2, words, anchor, (words,), words)
        parts = [Cover(words, words, (line,)), *[heading] * 4, Aloud(words), Bullets((line,)), box]
        return Parsed(as_html([*parts, Chart(((words, 1),))], art={"a": b"\xff\xd8\xff"}))

    marked, plain = page(MARKUP), page("PLAIN")
    assert [(tag, [*names]) for tag, names in marked.tags] == [(t, [*n]) for t, n in plain.tags]
    assert marked.words == plain.words.replace("PLAIN", MARKUP)


def test_control_characters_are_left_out():
    html = as_html([Cover("a\u202eb", "c\ud800d", ()), paragraph("e\x00f")], art={})
    assert all(words in html for words in ("<h1>a b<", ">c d<", ">e f<"))


@pytest.mark.parametrize(
    ("words", "dice"),
    [
        ("takes 2d6 fire, or d% or a d10.", ["2d6", "d%", "d10"]),
        ("7 (1d8 + 3), 1d4-1, 1d6+1d4", ["1d8 + 3", "1d4-1", "1d6+1d4"]),
        ("3d6 × 1,000 gp", ["3d6 × 1,000"]),
        ("+2, 1d6, +4", ["1d6"]),
        ("any d20 game, and6, 2d6x, d0, 99999d6", []),
    ],
)
def test_dice_are_found_in_text(words, dice):
    assert re.findall(r'"roll">(.*?)<', mark_dice(words)) == dice


def test_art_is_left_out_without_an_artist_or_a_picture():
    faces = (face(art_url="a"), face(art_url="b", artist="B"))
    art = {"a": b"\xff\xd8\xff", "b": b"<svg/>"}
    assert "<img" not in as_html([Box((), (), "thing", printed=faces)], art=art)


def id_of_page(*parts, art=None):
    [digest] = Parsed(as_html(parts, art=art or {})).values("data-book")
    return digest


def test_a_books_id_follows_its_words_and_hit_points_but_not_its_art():
    cover = Cover("Den", "Æ", (text(Span("Seed: 1", "quiet")),))
    card = face(art_url="a", artist="A")
    ogre = Box(text(bold("Ogre")), (), "monster", hit_points=(("", 4),), printed=(card,))
    others = (
        ogre._replace(title=text(bold("Troll"))),
        ogre._replace(hit_points=(("", 5),)),
        ogre._replace(parts=(Bullets((text("It bites."),)),)),
    )
    assert len({id_of_page(cover, box) for box in (ogre, *others)}) == 4
    # A change to this figure would part every reprinted book from its game in progress.
    assert (
        id_of_page(cover, ogre, art={"a": b"\xff\xd8\xff"})
        == id_of_page(cover, ogre)
        == "d4ee73d72631fed85c1cf186"
    )
