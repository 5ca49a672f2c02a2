import re
from dataclasses import replace
from functools import cache

import pytest

from mtg_dungeon import OptionError, build_campaign, build_dungeon, render
from mtg_dungeon.book.dungeon import build_dungeon_page
from mtg_dungeon.book.page import Box, Paragraph
from mtg_dungeon.book.page import words_of as plain
from mtg_dungeon.book.sheet import build_sheets
from mtg_dungeon.errors import OutputError
from mtg_dungeon.games.notices import FAN_CONTENT
from mtg_dungeon.model.dungeon import Feature
from mtg_dungeon.model.rating import Alarm
from tests.makers import card, deck
from tests.rendering.test_pdf import FILLER, MARKUP, markers, read, squeezed, words_of
from tests.shared import in_long_sweep


@cache
def tuned(system="5e"):
    return build_dungeon("starter", seed=1, rooms=4, system=system, balance=True)


def with_rooms(dungeon, **changes):
    return replace(dungeon, rooms=tuple(replace(room, **changes) for room in dungeon.rooms))


def sizes_of_type(page):
    sizes = set()

    def visit(words, cm, tm, font, size):
        if len(words.split()) > 2:
            sizes.add(round(size * abs(tm[0] * cm[0]), 2))

    page.extract_text(visitor_text=visit)
    return sizes


@pytest.mark.parametrize("system", ["5e", *in_long_sweep("ose")])
def test_the_book_and_the_sheet_have_the_same_numbers(system):
    dungeon = tuned(system)
    book = words_of(*read(render(dungeon, format="pdf")).pages)
    front, back = map(words_of, read(render(dungeon, format="one-page")).pages)
    boxes = (part for part in build_dungeon_page(dungeon, explain=False) if isinstance(part, Box))
    numbers = [
        squeezed(plain(part.text))
        for box in boxes
        for part in box.parts
        if isinstance(part, Paragraph) and part.role in ("numbers", "attack") and not box.anchor
    ]
    assert len(numbers) >= 3
    assert all(each in book and each in back for each in numbers)
    boss = next(monster for monster in dungeon.rooms[-1].monsters if monster.boss)
    assert {"5e": f"HP{boss.hit_points}", "ose": f"({boss.hit_points}hp)"}[system] in back
    assert squeezed(FAN_CONTENT) in back
    assert squeezed(dungeon.lore.aim) in front
    for room in dungeon.rooms:
        wanted = (room.name, room.read_aloud, *(feature.text for feature in room.features))
        assert all(squeezed(words) in front for words in wanted)
        assert (room.mood or "").capitalize() in front


def test_the_barest_key_has_only_whole_texts_and_names_each_cut():
    dungeon = tuned()
    key = build_sheets(dungeon)[0].key
    assert "read aloud" not in key[0].note
    assert all(words in key[-1].note for words in ("read aloud", "tactics", "monsters want"))
    for room, group in zip(dungeon.rooms, key[-1].groups, strict=True):
        texts = (t for part in group.parts for t in getattr(part, "items", None) or [part.text])
        words = " ".join(map(plain, texts))
        needed = ("treasure", "key", "trap", "clue", "power", "ward", "watch", "lair")
        assert all(f.text in words for f in room.features if f.kind in needed)
        assert all(room.blocks[monster.block].title in words for monster in room.monsters)
        assert room.read_aloud not in words


def test_a_room_with_no_tactics_keeps_its_alarm():
    fights = [room for room in tuned().rooms if room.mood]
    alarm = Alarm(room=fights[-1].number, monsters=(fights[-1].monsters[0].id,), round=2)
    key = build_sheets(with_rooms(tuned(), tactics=None, alarm=alarm))[0].key
    assert "Alarm:" in repr(key[0].groups)
    assert "Alarm:" not in repr(key[1].groups)


@pytest.mark.parametrize(("paper", "height"), [("letter", 279.4), *in_long_sweep(("a4", 297))])
def test_a_crowded_sheet_leaves_out_the_least_and_says_so(paper, height):
    note = Feature("Note", f"{FILLER * 14} Last1Q")
    dungeon = with_rooms(tuned(), read_aloud=FILLER * 40, features=(note,))
    pdf = render(dungeon, format="one-page", paper=paper)
    front, _ = read(pdf).pages
    words = words_of(front)
    assert words.count("Last1Q") == 4
    assert "thewordstoreadaloud" in words
    assert "whatmonsterswant" not in words
    assert markers(pdf)["Last1"].y < height - 15
    assert min(sizes_of_type(front)) >= 7


def test_what_cannot_fit_is_refused_with_what_to_try():
    dungeon = with_rooms(tuned(), features=(Feature("Note", FILLER * 70),))
    with pytest.raises(OutputError, match=r"for one sheet: its key .*--format pdf.*--rooms"):
        render(dungeon, format="one-page")
    large = build_dungeon(deck((60, card())), seed=1, rooms=11, layout="none")
    with pytest.raises(OptionError, match=r"10 rooms at most, and this has 11\. Use --format pdf"):
        render(large, format="one-page")


@pytest.mark.parametrize("layout", ["none", "gauntlet"])
def test_a_sheet_without_a_floor_plan_keeps_markup_as_text(layout):
    cards = deck(*((4, card(name)) for name in MARKUP))
    dungeon = replace(build_dungeon(cards, seed=1, rooms=1, layout=layout), title=MARKUP[0])
    front, back = map(words_of, read(render(dungeon, format="one-page")).pages)
    assert squeezed(MARKUP[0]) in front
    assert squeezed(dungeon.boss) in back


def test_a_campaign_has_a_sheet_for_each_level_or_for_one():
    campaign = build_campaign("starter-commander", seed=1, levels=2, rooms=3)
    pages = read(render(campaign, format="one-page")).pages
    assert [re.search(r"Level(\d)of", words_of(page))[1] for page in pages] == [*"1122"]
    assert "Stairsdown:toroom1oflevel2" in words_of(pages[0])
    (second,) = build_sheets(campaign, 2)
    assert second.title == campaign.levels[1].title
    with pytest.raises(OptionError, match="from 1 to 2"):
        render(campaign, format="one-page", depth=3)
