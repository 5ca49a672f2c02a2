"""What the web page saves, and how it is reset."""

import json

import pytest

import mtg_dungeon
from tests.rendering.browser import Tab, left, press, wound
from tests.rendering.den import den
from tests.shared import long_sweep

pytestmark = long_sweep

FRESH = [20, 22, 3, 15, 90, 12]


def stored(page):
    return page.evaluate("({ ...localStorage })")


def key_of(page):
    return f"mtg-dungeon:book:{page.get_attribute('body', 'data-book')}"


def store(page, key, value):
    page.evaluate("([key, value]) => localStorage.setItem(key, value)", [key, value])
    page.reload()


def hurt_the_first(page):
    page.locator("main .hp:not(.many) .pips, main .wounder button").first.press("Enter")
    page.keyboard.press("Home")


def test_two_dungeons_of_one_deck_and_seed_and_two_stats_pages_share_nothing(tab):
    choices = {"seed": 1, "rooms": 3, "offline": True}
    blocks = [b for b in mtg_dungeon.stat_blocks(mtg_dungeon.load_deck("starter")) if b.hit_points]
    pairs = (
        [mtg_dungeon.build_dungeon(roll_hp=roll, **choices) for roll in (False, True)],
        [blocks[:2], blocks[:3]],
    )
    for pair in pairs:
        one, other = (mtg_dungeon.render(each, format="html") for each in pair)
        whole = left(tab.open(other))
        page = tab.open(one)
        before = left(page)
        hurt_the_first(page)
        after = left(page)
        assert after != before
        assert left(tab.open(other)) == whole
        assert left(tab.open(one)) == after


def test_an_older_pages_state_is_never_touched(tab):
    page = tab.open(den())
    store(page, "mtg-dungeon:2476f2a9", '{"box-986e438e/hp0":3}')
    wound(page, "Wyrm", 5)
    page.click("#reset")
    press(page, "The whole book")
    found = stored(page)
    assert json.loads(found.pop(key_of(page)))["version"] == 1
    assert found == {"mtg-dungeon:2476f2a9": '{"box-986e438e/hp0":3}'}


def test_a_newer_state_is_kept_and_the_page_says_that_it_is_not_saving(tab):
    page, newer = tab.open(den()), '{"version":2,"values":{"party":["Ana"]}}'
    store(page, key_of(page), newer)
    assert "Not saving: a newer" in page.inner_text("#unsaved")
    wound(page, "Wyrm", 5)
    assert (left(page, "#room-2"), stored(page)) == ([85], {key_of(page): newer})


@pytest.mark.parametrize(
    "state",
    ["{", "7", '{"version":1,"resets":3,"values":{"party":4,"fight/open":"gone","clock/0":"x"}}'],
)
def test_a_damaged_state_opens_as_a_fresh_one(tab, state):
    page = tab.open(den())
    store(page, key_of(page), state)
    assert left(page) == FRESH
    wound(page, "Wyrm", 5)
    page.reload()
    assert left(page, "#room-2") == [85]


def test_with_storage_full_it_works_says_so_and_saves_once_there_is_room(tab):
    page = tab.open(den())
    page.evaluate("""() => {
      for (let size = 1 << 22, n = 0; size; n++) {
        try { localStorage.setItem(n, "x".repeat(size)) } catch { size >>= 1 }
      }
    }""")
    wound(page, "Wyrm", 5)
    assert (left(page, "#room-2"), "Not saving" in page.inner_text("#unsaved")) == ([85], True)
    tab.forget()
    wound(page, "Wyrm", 5)
    assert page.inner_text("#unsaved") == ""
    page.reload()
    assert left(page, "#room-2") == [80]


def test_with_storage_forbidden_it_works_and_says_so(browser, tmp_path):
    tab = Tab(browser, tmp_path)
    refusal = "Object.defineProperty(window, 'localStorage', { get() { throw new Error() } })"
    tab.page.add_init_script(refusal)
    page = tab.open(den())
    assert "Not saving" in page.inner_text("#unsaved")
    wound(page, "Wyrm", 5)
    assert (left(page, "#room-2"), tab.faults) == ([85], [])


def test_two_tabs_of_one_book_keep_in_step(browser, tmp_path):
    (path := tmp_path / "den.html").write_text(den(), "utf-8")
    with browser.new_context(offline=True) as context:
        one, other = context.new_page(), context.new_page()
        for page in (one, other):
            page.goto(path.as_uri())
        wound(one, "Wyrm", 5)
        other.wait_for_selector("#room-2 .gauge b:text-is('85')")
        wound(other, "Wyrm", 5)
        assert left(other, "#room-2") == [80]


def test_reset_asks_first_can_be_for_one_room_and_is_undone_after_a_reload(tab):
    page = tab.open(den())
    wound(page, "Wolf 1", 5)
    press(page, "Add Pup")
    wound(page, "Wyrm", 5)
    page.get_by_label("Clock step 1").check()
    played = left(page)
    page.click("#reset")
    page.keyboard.press("Enter")  # Cancel has the focus
    assert left(page) == played == [15, 22, 3, 3, 15, 85, 12]

    page.evaluate("location.hash = 'room-1'")
    page.click("#reset")
    press(page, "Only “1. Kennel”")
    assert (left(page), page.inner_text("#bar-clock")) == ([20, 22, 3, 15, 85, 12], "Clock 1/3")
    for _ in range(2):  # the second has nothing to clear, and must not bury the first
        page.click("#reset")
        press(page, "The whole book")
    assert (left(page), page.inner_text("#bar-clock")) == (FRESH, "Clock 0/3")

    page.reload()
    for name in ("the whole book", "“1. Kennel”"):
        page.click("#reset")
        press(page, f"Undo the reset of {name}")
    assert (left(page), page.inner_text("#bar-clock")) == (played, "Clock 1/3")
