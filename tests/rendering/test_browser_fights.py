"""Running a fight and a scheme in the web page."""

import io

import pytest
from pypdf import PdfReader

import mtg_dungeon
from tests.rendering.browser import (
    CONTRAST,
    DESKTOP,
    MARKUP,
    PHONE,
    left,
    load_dice,
    press,
    ticked,
    wound,
)
from tests.rendering.den import den
from tests.rendering.test_browser import campaign_book
from tests.shared import long_sweep

pytestmark = long_sweep


def order(page):
    return page.eval_on_selector_all(
        "#turns li",
        "all => all.map((li) => `${li.firstChild.value} ${li.querySelector('.name').innerText}`)",
    )


def turn(page):
    return page.inner_text("#fight-round"), page.inner_text("#fight-turn")


def add_character(page, name, roll=None):
    page.fill("#new-character", name)
    page.keyboard.press("Enter")
    if roll is not None:
        page.get_by_label(f"Initiative of {name}").fill(str(roll))
        page.keyboard.press("Enter")


def unfold(page, name):
    page.locator(".opener", has_text=name).click()


def start_in_the_kennel(tab, viewport=PHONE):
    page = tab.open(den(), viewport)
    load_dice(page, 0.5, 0.1, 0.9, 0)
    press(page, "Initiative for 1. Kennel")
    add_character(page, "Ana", 13)
    page.click("#fight-next")
    return page


def test_minions_and_breakable_things_have_hit_points_and_copies_come_and_go(tab):
    page = tab.open(den())
    press(page, "Add Pup")
    page.get_by_label("Hit points of Pup 2").locator("i").nth(1).click()
    wound(page, "Idol", 99)
    press(page, "Remove Wolf 1")
    press(page, "Add Wolf")
    wound(page, "Wolf 3", 1)
    page.reload()
    assert left(page, "#room-1") == [22, 19, 3, 1, 0]
    press(page, "Remove Pup 2")
    assert left(page, "#room-1") == [22, 19, 3, 0]
    press(page, "Undo")
    assert left(page, "#room-1") == [22, 19, 3, 1, 0]


def test_healing_needs_only_a_keypads_digits(tab):
    page = tab.open(den())
    field = page.get_by_label("Amount for Wyrm")
    assert field.get_attribute("inputmode") == "numeric"
    steps = (("30", "Hurt", 60), ("7", "Heal", 67), ("", "Hurt", 66), ("lots", "Hurt", 66))
    for typed, verb, expected in (*steps, ("500", "Heal", 90)):
        field.fill(typed)
        press(page, f"{verb} Wyrm")
        assert left(page, "#room-2") == [expected]
    wound(page, "Wyrm", 9)
    wound(page, "Wyrm", "+7")
    assert left(page, "#room-2") == [88]


def test_each_copy_has_its_own_recharge(tab):
    page = tab.open(den())
    press(page, "Add Wolf")
    for number in (1, 3):
        page.get_by_label(f"Used by Wolf {number}").check()
    load_dice(page, 0.1, 0.9)
    for expected in ([True, False, True], [True, False, False]):
        press(page, "Recharge for Wolf 3")
        assert ticked(page)[:3] == expected
    press(page, "Remove Wolf 2")
    page.locator(".thing").get_by_label("Used by Idol").check()
    page.reload()
    assert ticked(page) == [True, False, True, False, False]


def test_an_arrival_has_its_own_wounds_in_each_place_that_it_comes_to(tab):
    page = tab.open(den())
    for place, amount in (("#room-2", 5), ("#wanderers", 2)):
        press(page, "Bring in Ghoul", place)
        wound(page, "Ghoul", amount, place)
    press(page, "Bring in Ghoul", "#room-2")
    page.locator("#room-2").get_by_label("Used by Ghoul 2").check()
    page.reload()
    places = ("#room-2", "#wanderers", "#bestiary")
    assert [left(page, place) for place in places] == [[90, 7, 12], [10], [12]]
    load_dice(page, 0.9)
    press(page, "Roll d10", "#room-2 .arrival")
    assert "Ghoul 2: Ready again" in page.inner_text("#tray")
    press(page, "Initiative for 2. Lair")
    assert order(page) == ["14 Wyrm", "19 Ghoul 1", "19 Ghoul 2"]  # the Wyrm acts first
    page.click("#reset")
    press(page, "The whole book")
    assert page.locator(".arrival").count() == 0
    press(page, "Bring in Ghoul", "#room-2")
    assert left(page, "#room-2") == [90, 12]


def test_turns_go_round_in_order_and_pass_over_the_fallen(tab):
    page = start_in_the_kennel(tab)
    assert order(page) == ["18 Pup", "13 Ana", "13 Wolf 1", "5 Wolf 2"]
    assert turn(page) == ("Round 1", "Pup")
    unfold(page, "Wolf 1")
    wound(page, "Wolf 1", 20, "#fight")
    assert left(page, "#room-1")[0] == 0
    turns = []
    for control in ("next", "next", "next", "previous"):
        page.click(f"#fight-{control}")
        turns.append(turn(page))
    assert turns == [
        ("Round 1", "Ana"),
        ("Round 1", "Wolf 2"),
        ("Round 2", "Pup"),
        ("Round 1", "Wolf 2"),
    ]
    page.reload()
    assert turn(page) == ("Round 1", "Wolf 2")
    page.keyboard.press("n")
    assert turn(page) == ("Round 2", "Pup")


def test_the_turn_goes_on_from_one_who_is_removed_and_a_summoned_one_is_rolled_for(tab):
    page = start_in_the_kennel(tab, DESKTOP)
    press(page, "Add Pup")
    assert order(page)[-1] == "0 Pup 2"
    page.click("#fight-next")
    page.click("#fight-next")
    press(page, "Remove Wolf 1")
    page.click("#fight-next")
    assert turn(page) == ("Round 1", "Wolf 2")


def test_characters_and_their_conditions_are_remembered(tab):
    page = start_in_the_kennel(tab)
    for name, condition in (("Ana", "charmed"), ("Wolf 2", "prone"), ("Pup", "on fire")):
        unfold(page, name)
        page.get_by_label(f"Condition for {name}").fill(condition)
        page.keyboard.press("Enter")
    press(page, "End prone on Wolf 2")
    page.reload()
    assert page.locator(".chips button").all_inner_texts() == [
        "on fire (round 1) ×",
        "charmed (round 1) ×",
    ]
    press(page, "End fight")
    assert page.is_hidden("#fight")
    page.click("#reset")
    press(page, "The whole book")
    load_dice(page, 0)
    press(page, "Initiative for 2. Lair")
    assert (order(page), page.locator(".chips button").count()) == ([" Ana", "-4 Wyrm"], 0)


def test_a_neighbour_answers_an_alarm_with_its_wounds_and_can_go_home(tab):
    page = tab.open(den(), DESKTOP)
    wound(page, "Wolf 1", 5)
    load_dice(page, 0)
    press(page, "Initiative for 2. Lair")
    for label in ("Wolf (20 hp)", "Ghoul (12 hp)"):
        page.select_option("#new-monster", label=label)
        press(page, "Add the monster")
    assert order(page) == ["-4 Wyrm", "3 Wolf 1", "1 Ghoul"]
    assert page.locator("#turns .gauge b").all_inner_texts() == ["90", "15", "12"]
    unfold(page, "Wolf 1")
    press(page, "Remove", "#fight")
    assert (len(order(page)), left(page, "#room-1")[:2]) == (2, [15, 22])


def test_monsters_roll_as_one_or_sides_roll_each_round_as_the_game_has_it(tab):
    page = tab.open(den("monsters together"))
    load_dice(page, 0.5, 0)
    press(page, "Initiative for 1. Kennel")
    press(page, "Add Pup")
    assert {row.split()[0] for row in order(page)} == {"13"}

    page = tab.open(den("sides", wolf="Hound"))
    load_dice(page, 0.5)
    press(page, "Initiative for 2. Lair")
    load_dice(page, 0.9)
    add_character(page, "Ana")
    page.click("#fight-next")
    assert order(page) == ["6 Ana", "4 Wyrm"]
    page.click("#fight-next")
    load_dice(page, 0.9, 0)
    page.click("#fight-next")
    assert (order(page), turn(page)) == (["6 Wyrm", "1 Ana"], ("Round 2", "Wyrm"))


def test_a_page_of_stat_blocks_fights_with_only_those_that_are_picked(tab):
    blocks = mtg_dungeon.stat_blocks(mtg_dungeon.load_deck("starter"))
    page = tab.open(mtg_dungeon.render(blocks, format="html"))
    page.keyboard.press("f")
    assert order(page) == []
    page.select_option("#new-monster", index=1)
    for _ in range(2):
        press(page, "Add the monster")
    assert sorted(row[-1] for row in order(page)) == ["1", "2"]


def test_the_clock_and_each_sabotage_are_ticked_and_the_bosss_room_shows_which(tab):
    page = tab.open(den())
    page.get_by_label("Clock step 3").check()
    page.get_by_label("Clock step 3").uncheck()
    wound(page, "Wyrm", 5)
    page.locator("#room-1").get_by_role("checkbox", name="Sabotaged").check()
    page.reload()
    assert page.inner_text("#bar-clock") == "Clock 2/3"
    assert [tick.is_checked() for tick in page.locator("#room-2 .tick").all()] == [True, False]
    assert (page.inner_text("#room-2 .done"), left(page, "#room-2")) == ("1 of 2 done", [55])
    page.get_by_label("Sabotaged in room 1").uncheck()
    assert (page.is_checked("#room-1 .tick"), left(page, "#room-2")) == (False, [85])


def test_a_campaigns_weeks_are_ticked_and_its_villains_room_knows_of_another_levels_sabotage(tab):
    page = tab.open(campaign_book())
    page.get_by_label("Clock step 2").check()
    page.locator("#level-1").get_by_role("checkbox", name="Sabotaged").first.check()
    page.reload()
    assert page.inner_text("#bar-clock") == "Clock 2/3"
    assert page.inner_text(".level:not(#level-1) .done").startswith("1 of")
    assert page.locator("li:has(.done) :checked + a").get_attribute("href").endswith("-on-1")


def test_names_and_conditions_stay_text(tab):
    page = tab.open(den(wolf=MARKUP))
    press(page, "Initiative for 1. Kennel")
    add_character(page, "<u>Ana</u>")
    unfold(page, "Ana")
    page.keyboard.type("<img src=x>\n")
    page.reload()
    assert all(words in page.inner_text("#turns") for words in (MARKUP, "<u>Ana", "<img src=x>"))
    assert page.locator("img, u, script").count() == 1
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


@pytest.mark.parametrize("scheme", ["dark", "light"])
def test_a_fight_reads_in_either_colour_scheme_and_fits_a_phone(tab, scheme):
    page = start_in_the_kennel(tab)
    page.emulate_media(color_scheme=scheme)
    unfold(page, "Ana")
    page.keyboard.type("prone\n")
    unfold(page, "Wolf 1")
    page.click("#reset")
    assert page.evaluate(CONTRAST) >= 4.5
    spilling = """[...document.querySelectorAll("button, input, select, .bar a, .pips")]
      .map((each) => each.getBoundingClientRect())
      .filter((r) => r.left < 0 || r.right > innerWidth)"""
    assert page.evaluate(spilling) == []


def test_print_has_the_hit_points_and_none_of_the_controls(tab):
    page = start_in_the_kennel(tab)
    wound(page, "Wyrm", 5)
    words = " ".join(sheet.extract_text() for sheet in PdfReader(io.BytesIO(page.pdf())).pages)
    assert "85/90" in words.replace(" ", "")
    assert not [each for each in ("Hurt", "Add", "Bring in", "Round", "Reset") if each in words]
