"""The web page in Chromium. Any console message or request fails the test that caused it."""

import io
import json
from base64 import b64decode
from functools import cache

import pytest
from pypdf import PdfReader

import mtg_dungeon
from mtg_dungeon.book.anchors import Anchor
from mtg_dungeon.book.page import (
    Aloud,
    Box,
    Cover,
    Grid,
    Heading,
    Recharge,
    Span,
    bold,
    paragraph,
    text,
)
from mtg_dungeon.rendering.html import as_html
from tests.makers import face
from tests.rendering.adapted import WOLF
from tests.rendering.browser import CONTRAST, DESKTOP, MARKUP, PHONE, Tab, is_in_sight, left, ticked
from tests.rendering.test_campaign_book import campaign
from tests.shared import long_sweep

pytestmark = long_sweep

TWO_BY_ONE = b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAIAAAABCAAAAADRSSBWAAAAC0lEQVR4nGNoaAAAAYMBAfZBU3EAAAAASUVORK5CYII="
)


@cache
def book(layout="cards"):
    dungeon = mtg_dungeon.build_dungeon(seed=1, rooms=4, layout=layout)
    return mtg_dungeon.render(dungeon, format="html")


def fight(title):
    """Pages of different titles keep their ticks apart."""
    usage = Span("(action, recharge 4+ on d10)", "recharge", recharge=Recharge(4, 10))
    bite = paragraph(Span("+4", "attack"), " ", usage)
    card = face("Rat", "{B}", text="Menace", artist="A. Painter", art_url="rat")
    parts = [
        Cover(title, "", ()),
        *(
            Heading(3, "Den", None, (g,), g)
            for g in ("trivial", "easy", "moderate", "hard", "deadly")
        ),
        Aloud("It lasts 2d6 + 1d4 - 1 days, and costs d% × 10 gp."),
        Grid(("d2", "They say"), (("1", "Run"), ("2", "Hide"))),
        Box(text(bold("Rat")), (bite,), "monster", Anchor("card", 1), (("", 4),), (card,)),
        Box(
            text(bold("Wyrm")), (bite,), "boss", Anchor("card", 2), (("no. 1", 200), ("no. 2", 200))
        ),
    ]
    return as_html(parts, art={"rat": TWO_BY_ONE})


@pytest.mark.parametrize("layout", ["cards", "gauntlet"])
def test_a_room_on_the_map_leads_to_its_key_and_back(tab, layout):
    page = tab.open(book(layout))
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    page.click('#map a[href="#room-3"]')
    assert is_in_sight(page, "#room-3")
    page.click("#room-3 .to-map")
    assert is_in_sight(page, "#map")
    page.set_viewport_size(DESKTOP)
    page.focus('#map a[href="#room-2"]')
    page.keyboard.press("Enter")
    page.wait_for_selector('#map .here[href="#room-2"]')
    assert is_in_sight(page, "#room-2")
    assert is_in_sight(page, "#map")


def test_dice_attacks_tables_and_recharges_are_rolled(tab):
    page = tab.open(fight("Dice"))

    def roll(words, chance):
        page.evaluate("chance => { Math.random = () => chance }", chance)
        page.get_by_role("button", name=words).first.press("Enter")
        return int(page.inner_text("#tray strong"))

    assert [roll("2d6", chance) for chance in (0, 0.999)] == [2, 15]
    assert roll("d%", 0.999) == 1000
    assert roll("to hit", 0.999) == 24
    assert "Natural 20" in page.inner_text("#tray")
    tray = page.locator("#tray").bounding_box()
    assert PHONE["height"] * 0.7 < tray["y"] < PHONE["height"] - tray["height"]
    assert roll("d2", 0.9) == 2
    assert "Hide" in page.inner_text(".rolled")
    page.check("#card-1 .recharge input")
    assert (roll("d10", 0.25), ticked(page)[0]) == (3, True)
    assert (roll("d10", 0.35), ticked(page)[0]) == (4, False)


def test_a_reaction_roll_picks_the_row_whose_range_it_is_in(tab):
    dungeon = mtg_dungeon.build_dungeon(seed=1, rooms=2, system="ose", offline=True)
    page = tab.open(mtg_dungeon.render(dungeon, format="html"))
    for chance, label in ((0, "2 or less"), (0.2, "3-5"), (0.5, "6-8"), (0.99, "12 or more")):
        page.evaluate("chance => { Math.random = () => chance }", chance)
        page.locator("th .roll", has_text="2d6").press("Enter")
        assert page.locator(".rolled td:first-child").all_inner_texts() == [label]


def test_a_fifth_edition_move_recharges_on_a_d6(tab):
    page = tab.open(mtg_dungeon.render([WOLF], format="html", system="5e"))
    page.locator(".recharge input").first.check()
    for chance, total, is_used in ((0.6, "4", True), (0.7, "5", False)):
        page.evaluate("chance => { Math.random = () => chance }", chance)
        page.get_by_role("button", name="Recharge 5-6").click()
        assert (page.inner_text("#tray strong"), ticked(page)[0]) == (total, is_used)


def test_a_card_unfolds_and_its_art_keeps_its_shape_and_credit(tab):
    page = tab.open(fight("Art"))
    assert "Menace" not in page.inner_text("#card-1")
    page.press("#card-1 summary", "Enter")
    assert "Menace" in page.inner_text("#card-1")
    assert page.inner_text(".art") == "Art by A. Painter. ©Wizards of the Coast"
    size = page.locator(".art img").bounding_box()
    assert size["width"] == pytest.approx(2 * size["height"], abs=1)


def test_the_players_map_is_shown_and_printed_alone(tab):
    page = tab.open(book())
    page.evaluate("scrollTo(0, 2000)")
    page.click('.bar [href="#players"]')
    assert page.inner_text("body").split() == "Back to the book Print this map".split()
    [sheet] = PdfReader(io.BytesIO(page.pdf())).pages
    assert not sheet.extract_text().strip()
    page.click(".leave")
    page.wait_for_selector("#map")
    assert page.evaluate("scrollY") == 2000


def test_the_book_reads_with_scripts_off(browser, tmp_path):
    tab = Tab(browser, tmp_path, java_script_enabled=False)
    page = tab.open(book())
    page.click('#map a[href="#room-2"]')
    assert is_in_sight(page, "#room-2")
    assert "Exits." in page.inner_text("#room-2")
    assert page.get_by_role("button").count() == 0
    page.click('.bar [href="#players"]')
    assert (page.is_visible("#players"), page.is_visible("main"), tab.faults) == (True, False, [])


def test_words_stand_out_in_either_colour_scheme(tab):
    for html in (book(), fight("Contrast")):
        page = tab.open(html)
        for scheme in ("dark", "light"):
            page.emulate_media(color_scheme=scheme)
            assert page.evaluate(CONTRAST) >= 4.5


def test_cards_decks_and_edited_saves_named_with_html_appear_as_text(tab, tmp_path):
    card = {"name": MARKUP, "type_line": f"Creature — {MARKUP}", "oracle_text": MARKUP}
    (cards := tmp_path / "cards.json").write_text(
        json.dumps(card | {"power": "2", "toughness": "2"})
    )
    (path := tmp_path / "deck.txt").write_text(f"About\nName {MARKUP}\n\nDeck\n6 {MARKUP}\n")
    deck = mtg_dungeon.load_deck(path, cards=[cards], offline=True)
    save = json.loads(mtg_dungeon.render(mtg_dungeon.build_dungeon(deck, seed=1), format="json"))
    save["title"] = save["seed"] = save["rooms"][0]["name"] = MARKUP
    (path := tmp_path / "save.json").write_text(json.dumps(save))
    places = (
        (deck, ("h1", "table:has(td:has-text('onerror'))")),
        (mtg_dungeon.stat_blocks(deck), (".box header", ".face")),
        (mtg_dungeon.load(path), ("h1", "#room-1 h3", ".box header", '#map [href="#room-1"]')),
    )
    for value, selectors in places:
        page = tab.open(mtg_dungeon.render(value, format="html"))
        assert all(MARKUP in page.locator(each).first.text_content() for each in selectors)
        assert page.locator("img, u, script").count() == 1
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


@cache
def campaign_book():
    return mtg_dungeon.render(campaign(), format="html")


def test_a_campaigns_maps_follow_the_level_being_read(tab):
    page = tab.open(campaign_book())
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    page.click('.descent [href="#level-2"]')
    page.click('#map-on-2 a[href="#room-3-on-2"]')
    assert is_in_sight(page, "#room-3-on-2")
    page.click("#room-3-on-2 .to-map")
    assert is_in_sight(page, "#map-on-2")
    page.wait_for_selector('#bar-map[href="#map-on-2"]')
    page.evaluate("location.hash = 'glossary'")
    page.click("#bar-map")
    assert is_in_sight(page, "#map-on-2")
    page.click("#bar-players")
    assert page.locator("svg:visible").count() == page.locator("#players-on-2 svg").count() == 1
    assert len(PdfReader(io.BytesIO(page.pdf())).pages) == 1
    page.click("#players-on-2 .leave")
    page.set_viewport_size(DESKTOP)
    page.click('#contents [href="#room-2-on-1"]')
    page.wait_for_selector('#map-on-1 .here[href="#room-2-on-1"]')
    assert is_in_sight(page, "#map-on-1")
    assert page.get_attribute("#bar-players", "href") == "#players-on-1"


def test_like_rooms_of_two_levels_keep_their_own_ticks(tab):
    parts = [Cover("Two levels", "", ())]
    for depth in (1, 2):
        parts.append(Heading(2, "Cave", Anchor("level", depth), rank=f"Level {depth}"))
        parts.append(Heading(3, "Den", Anchor("room", 1, depth), room_number=1))
        parts.append(Box(text(bold("Rat")), (), "monster", hit_points=(("", 4),)))
    page = tab.open(as_html(parts, art={}))
    page.locator("#room-1-on-2 .pips").press("ArrowLeft")
    page.reload()
    assert left(page) == [4, 3]
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        assert page.evaluate(CONTRAST) >= 4.5
