"""A card or a deck named with markup is plain text in every format of every page."""

import json
from dataclasses import replace
from functools import cache
from html.parser import HTMLParser
from io import BytesIO
from xml.etree.ElementTree import fromstring

import pytest
from markdown_it import MarkdownIt
from pypdf import PdfReader

from mtg_dungeon import build_campaign, build_dungeon, render, stat_blocks
from tests.makers import card, deck

NAME = "<i>&lt; **b** [c](d) #emph[e] $f$ [/]`"
ESCAPE = "\x1b[31m"
BEARS = [card(f"{NAME} {n}", flavor_text=f"{ESCAPE}Red") for n in range(8)]
DECK = replace(
    deck(*BEARS, commanders=[card(f"{NAME}{ESCAPE}", types="Legendary Creature — Elf")]), name=NAME
)
PAGES = {
    "deck": lambda: DECK,
    "stats": lambda: stat_blocks(DECK),
    "dungeon": cache(lambda: build_dungeon(DECK, seed=NAME, rooms=2)),
    "campaign": cache(lambda: build_campaign(DECK, seed=NAME, rooms=2, levels=2)),
}


class Words(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.words = ""
        self.feed(page)

    def handle_data(self, data):
        self.words += data


def squeezed(words):
    return "".join(words.split())


def shown(value, format):
    page = render(value, format=format, width=400)
    if format == "pdf":
        return "".join(sheet.extract_text() for sheet in PdfReader(BytesIO(page)).pages)
    if format == "json":
        return json.dumps(json.loads(page))
    if format == "md":
        page = MarkdownIt().enable("table").render(page)
    return page if format == "text" else Words(page).words


@pytest.mark.parametrize("format", ["text", "md", "json", "html", "pdf"])
@pytest.mark.parametrize("page", PAGES)
def test_every_mention_is_whole(page, format):
    words = squeezed(shown(PAGES[page](), format))
    assert ESCAPE not in words
    assert words.lower().count(squeezed(NAME)) == words.lower().count("#emph") > 0


def test_a_maps_title_is_text():
    dungeon = replace(PAGES["dungeon"](), title=NAME + ESCAPE)
    assert NAME in "".join(fromstring(render(dungeon, format="svg")).itertext())
    assert render(dungeon, format="png").startswith(b"\x89PNG")
