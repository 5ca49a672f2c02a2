"""A real book gives the web page the numbers that its words print."""

import re

import pytest

import mtg_dungeon
from mtg_dungeon.book.campaign import build_campaign_page
from mtg_dungeon.book.dungeon import build_dungeon_page
from mtg_dungeon.book.page import (
    Box,
    Bullets,
    Clock,
    ClockStep,
    Heading,
    Paragraph,
    Reckoning,
    words_of,
)
from tests.rendering.adapted import build_den
from tests.rendering.test_campaign_book import campaign


def list_lines(parts):
    for part in parts:
        if isinstance(part, Box):
            yield from list_lines(part.parts)
        elif isinstance(part, Paragraph | Bullets):
            yield from part.items if isinstance(part, Bullets) else [part.text]


@pytest.fixture(scope="module")
def books():
    dungeons = [mtg_dungeon.build_dungeon(seed=n, system="5e", offline=True) for n in (1, 2, 3)]
    return [list(build_dungeon_page(dungeon, explain=False)) for dungeon in dungeons]


def test_initiative_and_minions_are_as_printed(books):
    boxes = [part for book in books for part in book if isinstance(part, Box) and part.hit_points]
    for box in boxes:
        assert f"Init {box.initiative.bonus:+}" in " ".join(map(words_of, list_lines([box])))
    minions = [p for box in boxes for p in box.parts if getattr(p, "role", "") == "minion"]
    assert minions
    for line in minions:
        assert re.match(rf"{line.minion.name} .*HP {line.minion.hit_points}\b", words_of(line.text))


def test_a_minion_that_comes_with_its_leader_is_there_once_from_the_start():
    parts = (
        p
        for box in build_dungeon_page(build_den(), explain=False)
        if isinstance(box, Box)
        for p in box.parts
    )
    pups = [part.minion for part in parts if getattr(part, "minion", None)]
    assert [pup.present for pup in pups if pup.name == "Pup"] == [1]


def test_whatever_can_be_smashed_has_its_printed_hit_points():
    parts = list(build_dungeon_page(build_den(), explain=False))
    words = " ".join(map(words_of, list_lines(parts)))
    printed = re.findall(r"until (?:smashed|it is broken) \(AC \d+, (\d+) hp\)", words)
    tracked = [part.breaks_at for part in parts if isinstance(part, Box) and part.breaks_at]
    assert sorted(tracked) == sorted(map(int, printed)) != []


def test_the_reckoning_lists_each_sabotage_in_the_room_that_has_its_tick(books):
    for book in (*books, list(build_campaign_page(campaign(), explain=False))):
        ticks, anchor = [], None
        for part in book:
            anchor = part.anchor if isinstance(part, Heading) else anchor
            ticks += ((s.ticks, anchor) for line in list_lines([part]) for s in line if s.ticks)
        [spots] = (tick.spots for tick, _ in ticks if isinstance(tick, Reckoning))
        found = {(tick, at.depth or 1, at.number) for tick, at in ticks if isinstance(tick, str)}
        assert found == {(each.role, each.spot.depth, each.spot.room) for each in spots}
        steps = [tick.number for tick, _ in ticks if isinstance(tick, ClockStep)]
        weeks = [tick.steps for tick, _ in ticks if isinstance(tick, Clock)]
        assert (steps, weeks) == (([1, 2, 3, 4], []) if book in books else ([], [3]))
