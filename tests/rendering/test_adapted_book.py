"""An adapted book prints moves, and keeps the working out of its key."""

import re

import pytest

import mtg_dungeon
from mtg_dungeon import render
from tests.rendering.adapted import build_den
from tests.shared import in_long_sweep

CARD_GAME_TALK = re.compile(
    r"\b(cards?|reserves?|draws?(?! the room's power)|discards?|reshuffled?|marks?|buffs?"
    r"|damage steps?|spent|set aside|holder"
    r"|empowered|aligned|resolves|approximated|improvised|untranslated|tuned|counted in"
    r"|glossary|limits|legends?|deck)\b",
    re.IGNORECASE,
)


def find_den(page):
    return page.partition("### 1. Den")[2].partition("\n### ")[0]


def list_stored_prose(value):
    """Every string in an adventure's data, which is the work of the cards and the story."""
    if isinstance(value, str):
        return [value]
    if hasattr(value, "__dataclass_fields__"):
        skipped = ("note", "change", "loot_limit", "abilities", "summons", "steps", "offers")
        value = [getattr(value, f) for f in value.__dataclass_fields__ if f not in skipped]
    return (
        [s for v in value for s in list_stored_prose(v)] if isinstance(value, list | tuple) else []
    )


def test_a_fight_is_run_from_one_box():
    den = find_den(render(build_den(), format="md"))
    wolf = den.partition("> **Wolf**")[2].partition("\n\n")[0]
    assert "*It is grey and lean.*" in wolf
    assert "- **Trample.** It tramples. **Menace.** It menaces.\n" in wolf
    assert "- **Howl** (Recharge 5-6). One foe takes 2d6 damage (DC 13 Dexterity save for" in wolf
    assert "- **Hex** (spell). The power of hex." in wolf
    assert "**Pup** (minion)" in wolf
    assert den.count("**Pup**") == 1
    assert "It flies" not in den


def test_a_thing_says_how_it_is_used_in_the_games_words():
    den = find_den(render(build_den("ose"), format="md"))
    assert "**Collar**, loot, uncommon, 400 gp, snagged on Wolf\n>\n> The power of collar." in den
    assert "until it is broken (AC 7 \\[12\\], 10 hp).\n>\n> The power of idol." in den


def test_the_working_is_shown_only_to_explain():
    dungeon = build_den()
    key, explained = (render(dungeon, format="md", explain=flag) for flag in (False, True))
    for words in ("It was tuned.", "reshuffled", "## The reserve", "Adapted, from “Printed.”"):
        assert words not in key
        assert words in explained
    for words in ("3 resolve", "A limit.", "its holder", "It draws a card"):
        assert words not in key


def test_the_web_page_takes_dice_uses_and_arrivals_from_the_rule():
    page = render(build_den(), format="html")
    assert '<span class="roll">2d6</span> damage' in page
    assert "deaf for d4 days" in page
    assert 'data-dice="d6" data-least="5"' in page
    assert re.search(r'(<input type="checkbox"[^>]*>){2}</span><span>\(2/day\)', page)
    anchor = re.search(r'A <a href="#([^"]+)">Bear</a> hears', page)[1]
    assert f'id="{anchor}" aria-label="Bear"' in page
    unfolded = page.partition('aria-label="Wolf"')[2].partition("<details>")[2]
    assert "It draws a card from the reserve." in unfolded.partition("</details>")[0]


@pytest.mark.parametrize("system", ["5e", *in_long_sweep("d20", "ose", "dcc", "shadowdark")])
def test_the_books_own_words_hold_no_card_game_talk(system):
    choices = {"seed": 1, "system": system, "offline": True}
    adventures = (
        mtg_dungeon.build_dungeon(**choices),
        mtg_dungeon.build_dungeon(layout="gauntlet", rooms=20, balance=True, **choices),
        mtg_dungeon.build_campaign(levels=2, rooms=4, balance=True, **choices),
    )
    for adventure in adventures:
        page = render(adventure, format="md").replace("\\", "")
        key = page[page.index("\n## ") : page.index("## Notices")]
        for stored in sorted({*list_stored_prose(adventure)}, key=len, reverse=True):
            if " " in stored and CARD_GAME_TALK.search(stored):
                key = key.replace(stored.replace("*", ""), "")
        assert [line for line in key.splitlines() if CARD_GAME_TALK.search(line)] == []
