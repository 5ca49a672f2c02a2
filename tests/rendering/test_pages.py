from dataclasses import replace
from html import escape

import pytest
from markdown_it import MarkdownIt

import mtg_dungeon
from mtg_dungeon import build_campaign, build_dungeon, load_deck, render
from tests.makers import card, deck, entry

NASTY = "[bold red]*A*[/] <b>_x_</b> | `y` [z](u) #1 &amp;"


def test_a_stat_block_in_markdown():
    page = render([entry("Grey Wolf", "{1}{G}", "Creature — Wolf", "Reach")], format="md")
    assert page.startswith(
        "> **Grey Wolf**, level 2 wolf of earth\n>\n"
        "> **AC** 12 · **HD** 2d4 (5 hp) · **Bite** +2, 1d6, reach 10 ft · **Save DC** 12"
    )


def test_copies_are_printed_once():
    dungeon = build_dungeon(deck((30, card("Gnat"))), seed=1, rooms=2)
    room = render(dungeon, format="md").split("### 1. ")[1].split("### 2. ")[0]
    assert dungeon.rooms[0].roll > 1
    assert room.count("**AC**") == 1
    assert f"**{dungeon.rooms[0].roll} × Gnat**" in room


def nasty_dungeon():
    cards = deck((9, card(NASTY, flavor_text="\x1b[31mred\x07")))
    return build_dungeon(replace(cards, name=NASTY), seed="\x1b[2J")


def test_markup_in_a_name_stays_text_in_markdown():
    html = MarkdownIt().enable("table").render(render(nasty_dungeon(), format="md"))
    assert f"From the deck {escape(NASTY)}." in html
    assert f"<td>{escape(NASTY)}</td>" in html
    assert "<b>" not in html


def test_markup_in_a_name_stays_text_in_a_terminal():
    page = render(nasty_dungeon())
    assert NASTY in page
    assert "\x1b" not in page
    assert "\x07" not in page


@pytest.mark.parametrize("width", [40, 80])
def test_text_fits_its_width(width):
    page = render(build_dungeon("starter-commander", seed=1), width=width)
    assert max(map(len, page.splitlines())) == width


def test_every_public_name_is_there():
    assert all(getattr(mtg_dungeon, name) for name in mtg_dungeon.__all__)
    assert callable(mtg_dungeon.render)


def test_the_glossary_holds_just_the_terms_used():
    tappers = deck((9, card(text="{T}: Tap target creature.")))
    page = render(build_dungeon(tappers, literal=True), format="md")
    assert "**Entangled.**" in page.partition("## Glossary")[2]
    assert "**Charmed.**" not in page
    assert "at most six summoned" in page.partition("## Limits")[2]


def test_inert_abilities_are_left_out_and_the_card_still_furnishes():
    page = render([entry(types="Artifact", text="You have no maximum hand size.")], format="md")
    assert "hand size" not in page
    assert "furnishes the room" in page


def test_a_lone_dungeon_has_no_stairs_to_nowhere():
    for seed in range(4):
        page = render(build_dungeon(deck((40, card("Gnat"))), seed=seed), format="md")
        assert "stairs down" not in page
        assert "**Stairs:**" not in page


def test_a_level_printed_alone_says_where_its_stairs_lead():
    campaign = build_campaign(load_deck("starter-commander"), seed=1, levels=2, rooms=3)
    upper, lower = (render(level, format="md") for level in campaign.levels)
    assert ("end at a rockfall" in upper, "reach the open air" in upper) == (True, False)
    assert ("end at a rockfall" in lower, "reach the open air" in lower) == (False, True)
