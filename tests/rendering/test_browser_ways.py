"""Getting about the web page, and back to the line that was being read."""

import pytest

import mtg_dungeon
from mtg_dungeon.api.formats import PrintOptions
from mtg_dungeon.api.pages import render_with_options
from tests.rendering.browser import DESKTOP, PHONE, is_in_sight
from tests.rendering.den import den
from tests.rendering.test_browser import book, campaign_book
from tests.rendering.test_campaign_book import campaign
from tests.shared import long_sweep

pytestmark = long_sweep


def read_part_of(page, room):
    """Scroll some way into a room, and return how far down the page that is."""
    page.evaluate("id => { document.getElementById(id).scrollIntoView(); scrollBy(0, 130) }", room)
    page.wait_for_selector(f'.here[href="#{room}"]')
    return page.evaluate("scrollY")


def has_focus(page, selector):
    return page.evaluate("selector => document.activeElement.matches(selector)", selector)


@pytest.mark.parametrize(
    "come_back",
    [
        lambda page: page.click("#back"),
        lambda page: page.click('#map [href="#room-3"]'),
        lambda page: page.keyboard.press("m"),
        lambda page: page.keyboard.press("b"),
        lambda page: page.go_back(),
    ],
    ids=["button", "room", "m", "b", "browser"],
)
def test_every_way_back_from_the_map_returns_to_the_line(tab, come_back):
    page = tab.open(book())
    line = read_part_of(page, "room-3")
    page.click("#bar-map")
    assert is_in_sight(page, "#map")
    page.wait_for_selector("#back")
    come_back(page)
    page.wait_for_selector("#back", state="hidden")
    assert page.evaluate("scrollY") == pytest.approx(line, abs=1)


def test_back_from_a_block_finds_the_link_even_if_the_page_has_grown(tab):
    page = tab.open(den())
    link = page.locator('#room-2 [href="#card-1"]')
    link.focus()
    top = link.bounding_box()["y"]
    page.keyboard.press("Enter")
    assert is_in_sight(page, "#card-1")
    page.get_by_label("Add Pup").dispatch_event("click")
    assert page.inner_text("#back:visible") == "Back to 2. Lair"
    page.keyboard.press("b")
    assert link.bounding_box()["y"] == pytest.approx(top, abs=1)
    assert has_focus(page, '[href="#card-1"]')


@pytest.mark.parametrize("viewport", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_the_map_and_the_bar_are_one_key_away(tab, viewport):
    page = tab.open(book(), viewport)
    line = read_part_of(page, "room-3")
    page.keyboard.press("t")
    assert has_focus(page, ".bar a")
    page.keyboard.press("m")
    assert is_in_sight(page, "#map")
    assert has_focus(page, '#map [href="#room-3"]')
    page.keyboard.press("Enter")
    assert page.evaluate("scrollY") == pytest.approx(line, abs=1)
    page.keyboard.press("c")
    assert is_in_sight(page, "#contents")


def test_keys_typed_in_a_name_are_only_letters_until_escape(tab):
    page = tab.open(den())
    page.keyboard.press("f")
    page.locator("#new-character").press_sequentially("tcmbfn")
    assert page.input_value("#new-character") == "tcmbfn"
    page.keyboard.press("Escape")
    page.keyboard.press("f")
    assert page.is_hidden("#fight")


def test_the_fight_that_opens_is_the_one_that_a_wanderer_was_just_brought_to(tab):
    page = tab.open(den(), DESKTOP)
    page.evaluate("location.hash = 'room-2'")
    page.locator("#wanderers .bring").click()
    page.keyboard.press("f")
    assert page.inner_text("#fight-place") == "Wandering monsters"
    page.locator("#wanderers .wounder input").press("n")
    assert page.inner_text("#fight-turn") == "Ghoul"


def test_stairs_are_links_on_the_map_and_in_the_exits(tab):
    page = tab.open(campaign_book(), DESKTOP)
    for depth, way, other in ((1, "down", 2), (2, "up", 1)):
        exit_link = page.locator(f"#level-{depth} li a", has_text=f"stairs {way}").first
        landing = exit_link.get_attribute("href")
        assert landing.endswith(f"-on-{other}")
        for link in (exit_link, page.locator(f"#map-on-{depth} .stairs", has_text=way).first):
            link.click()
            assert is_in_sight(page, landing)


def test_a_campaigns_contents_lead_to_its_wandering_tables_and_its_book_to_the_index(tab):
    page = tab.open(
        render_with_options(campaign(), PrintOptions("html", index_url="../index.html"))
    )
    links = page.locator("#contents a", has_text="Wandering monsters")
    assert links.count() == sum(bool(level.wanderers) for level in campaign().levels) > 0
    target = links.last.get_attribute("href")
    links.last.click()
    assert is_in_sight(page, f"{target} table")
    assert page.get_by_text("All campaigns").get_attribute("href") == "../index.html"
    assert "All campaigns" not in mtg_dungeon.render(campaign(), format="html")
