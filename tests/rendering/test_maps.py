"""Maps as SVG, as PNG and in characters, and the secrets that the players' map keeps."""

import os
import re
import struct
import subprocess
import sys
from dataclasses import replace
from typing import get_args
from xml.etree import ElementTree

import pytest

from mtg_dungeon import build_dungeon
from mtg_dungeon.errors import OptionError
from mtg_dungeon.model.dungeon import Holding
from mtg_dungeon.model.map import Chamber, Decor, DecorKind, Door, DoorKind, Map, Spot, Way
from mtg_dungeon.rendering.maps import png
from mtg_dungeon.rendering.maps.compact import draw_compact_map
from mtg_dungeon.rendering.maps.emblems import EMBLEMS
from mtg_dungeon.rendering.maps.floor import draw_floor
from mtg_dungeon.rendering.maps.heading import draw_title
from mtg_dungeon.rendering.maps.inline import draw_linked_map, draw_players_map
from mtg_dungeon.rendering.maps.inset import draw_room_inset
from mtg_dungeon.rendering.maps.lettering import fold_to_glyphs
from mtg_dungeon.rendering.maps.plan import plan_of
from mtg_dungeon.rendering.maps.svg import as_svg, draw_map
from tests.shared import long_sweep

SVG = "{http://www.w3.org/2000/svg}"
FIRST = Chamber(1, 4, 3, 3, 3, (5, 4), (Decor("chest", 6, 5),))
SECOND = Chamber(2, 12, 3, 3, 3, (13, 4))
PLAIN = Map(
    17,
    9,
    (FIRST, SECOND),
    (((8, 4), (9, 4), (10, 4)), ((5, 7),)),
    (Door(7, 4, "plain", "east"), Door(11, 4, "plain", "east"), Door(5, 6, "arch", "south")),
    (Way(5, 7, "entrance", "south"),),
)
# The passage lies beyond all other floor, and so would change the size of the page.
SECRETIVE = replace(
    PLAIN,
    chambers=(FIRST, replace(SECOND, decor=(Decor("trap", 14, 5),))),
    halls=(tuple((x, 1) for x in range(1, 14)), *PLAIN.halls),
    doors=(
        Door(5, 2, "secret", "north", dc=15),
        Door(13, 2, "secret", "south", one_way="south"),
        Door(11, 4, "barred", "west", one_way="west"),
        Door(7, 4, "locked", "east", dc=12, key_room=1),
        Door(5, 6, "arch", "north"),
    ),
    ways=(Way(1, 1, "stairs down", "west"), *PLAIN.ways),
    spots=(Spot("A", 8, 4, "pit"), Spot("B", 10, 4, "monsters"), Spot("C", 9, 1, "trap")),
)


@pytest.fixture(scope="module")
def dungeon():
    """Return a dungeon of two rooms on the plain map."""
    return replace(build_dungeon("starter", seed=1, rooms=2), map=PLAIN)


@pytest.fixture(scope="module")
def gauntlet(dungeon):
    """Return a gauntlet of two stages and a boss."""
    holdings = enumerate(("wary", "shop", "rest", "boss"), 1)
    return replace(
        dungeon,
        map=None,
        options=replace(dungeon.options, layout="gauntlet"),
        rooms=tuple(replace(dungeon.rooms[0], number=n, holds=holds) for n, holds in holdings),
        stages=((1, 2), (3,)),
    )


def rooms_in(svg):
    """Return the numbers of the rooms that an SVG marks, in order."""
    return sorted(map(int, re.findall(r'data-room="(\d+)"', svg)))


def legend_words(level, players=False):
    """Return the words of each row of a map's legend."""
    return [words for words, _ in draw_floor(plan_of(level, players=players), "1").legend]


def size_of(picture):
    """Return a PNG's width and height."""
    assert picture.startswith(b"\x89PNG")
    return struct.unpack(">II", picture[16:24])


def test_secrets_leave_no_trace_in_the_players_file(dungeon):
    secretive = replace(dungeon, map=SECRETIVE)
    assert as_svg(secretive) != as_svg(dungeon)
    assert as_svg(secretive, players=True) == as_svg(dungeon, players=True)


def test_room_numbers_and_the_maps_origin_are_secrets_too(dungeon):
    moved = replace(
        PLAIN,
        chambers=tuple(
            replace(
                each,
                room=each.room + 7,
                y=each.y + 5,
                label=(each.x, each.y + 5),
                decor=tuple(replace(decor, y=decor.y + 5) for decor in each.decor),
            )
            for each in PLAIN.chambers
        ),
        halls=tuple(tuple((x, y + 5) for x, y in hall) for hall in PLAIN.halls),
        doors=tuple(replace(door, y=door.y + 5) for door in PLAIN.doors),
        ways=tuple(replace(way, y=way.y + 5) for way in PLAIN.ways),
    )
    assert as_svg(replace(dungeon, map=moved), players=True) == as_svg(dungeon, players=True)


def test_the_legend_has_just_the_symbols_used():
    assert (
        legend_words(PLAIN)
        == legend_words(SECRETIVE, True)
        == ["Entrance", "Archway", "Door", "Chest"]
    )
    assert {"Secret door", "Secret passage", "One way", "Pit", "Trap"} < set(
        legend_words(SECRETIVE)
    )
    assert "Door" not in legend_words(SECRETIVE)


def test_each_kind_of_door_and_decor_looks_different():
    doors = [replace(PLAIN, doors=(Door(7, 4, kind, "east"),)) for kind in get_args(DoorKind)]
    furnished = [
        replace(PLAIN, chambers=(replace(FIRST, decor=(Decor(kind, 4, 3, *size),)), SECOND))
        for kind in get_args(DecorKind)
        for size in ((1, 1), (3, 1), (1, 3), (2, 2))
    ]
    bodies = [draw_floor(plan_of(level, players=False), "1").body for level in doors + furnished]
    unnamed = {re.sub(r'(id|href)="[^"]*"', "", body) for body in bodies}
    assert len(unnamed) == len(bodies)


def test_the_floor_alone_is_70_a_square():
    plan = plan_of(PLAIN, players=True)
    floor = draw_floor(plan, "1")
    assert (plan.origin, floor.width, floor.height) == ((2, 1), 15 * 70, 9 * 70)


@pytest.mark.parametrize("layout", ["cards", "suits", "fate", "gauntlet"])
@pytest.mark.parametrize("rooms", [1, 12])
def test_a_built_dungeon_is_drawn_whole(layout, rooms):
    built = build_dungeon("starter", seed=3, rooms=rooms, layout=layout)
    for players in (False, True):
        svg = as_svg(built, players=players)
        ids = [each.get("id") for each in ElementTree.fromstring(svg).iter() if each.get("id")]
        assert sorted(ids) == sorted(set(re.findall(r'(?:href="|url\()#([\w-]+)', svg)))
        assert rooms_in(svg) == ([] if players else list(range(1, rooms + 1)))
        assert "<text" not in svg
    numbers = re.findall(r"\d+", "\n".join(draw_compact_map(built, width=200)))
    assert set(numbers) == {str(room.number) for room in built.rooms}


def test_a_maps_sizes_are_those_that_its_file_declares(dungeon):
    picture = draw_map(dungeon)
    root = ElementTree.fromstring(picture.svg)
    assert root.get("viewBox") == f"0 0 {picture.width} {picture.height}"
    assert int(root.get("width")) == picture.pixel_width
    assert int(root.get("height")) == picture.pixel_height


def test_an_inline_map_prefixes_its_ids_and_links_its_rooms(dungeon, gauntlet):
    for each, halls in ((replace(dungeon, map=SECRETIVE), ["halls-on-2"] * 3), (gauntlet, [])):
        keyed, blank = draw_linked_map(each, "m", "-on-2").svg, draw_players_map(each, "m").svg
        rooms = [f"room-{room.number}-on-2" for room in each.rooms]
        assert re.findall(r'<a href="#([\w-]+)', keyed) == [*halls, *rooms]
        assert "<a " not in blank
        for svg in (keyed, blank):
            ids = set(re.findall(r' id="([\w-]+)', svg))
            assert all(name.startswith("m-") for name in ids)
            assert set(re.findall(r'(?:<use href="|url\()#([\w-]+)', svg)) <= ids


@long_sweep
def test_another_process_draws_the_same_bytes():
    script = (
        "from mtg_dungeon import build_dungeon\n"
        "from mtg_dungeon.rendering.maps.svg import as_svg\n"
        "print(as_svg(build_dungeon('starter', seed=1, rooms=6)), end='')"
    )
    env = os.environ | {"PYTHONHASHSEED": "7"}
    run = subprocess.run([sys.executable, "-c", script], env=env, capture_output=True, check=True)
    assert run.stdout.decode() == as_svg(build_dungeon("starter", seed=1, rooms=6))


@pytest.mark.parametrize(
    "title", ["", "</title><script>&", "Жук <b>&amp;", "龍" * 900, "W" * 9000, "🐉", "\u0301"]
)
def test_a_title_stays_text(dungeon, title):
    root = ElementTree.fromstring(as_svg(replace(dungeon, title=title)))
    assert (root.find(SVG + "title").text or "") == title
    assert not {SVG + "script", SVG + "b"} & {each.tag for each in root.iter()}


def test_characters_that_xml_forbids_are_left_out(dungeon):
    svg = as_svg(replace(dungeon, title="Ж\0\ud800\uffffЖ"))
    assert ElementTree.fromstring(svg.encode()).find(f".//{SVG}text").text == "Ж Ж"


@pytest.mark.parametrize("title", ["W" * 999, "The long hall " * 9, "龍" * 99, "Подземелье " * 50])
def test_a_long_title_keeps_within_its_room(title):
    drawn, baseline = draw_title(title, 500, 0, 1000)
    lefts = re.findall(r'(?:matrix\(\S+ 0 0 \S+ |<text x=")(-?\d+)', drawn)
    assert len(lefts) == 3
    assert min(map(int, lefts)) >= 0
    assert baseline < 200


def test_accents_are_folded_and_other_scripts_are_not():
    assert fold_to_glyphs("Lim-Dûl’s Æther 🐉 Straße") == "Lim-Dul's Aether Strasse"
    assert fold_to_glyphs("Vault of 龍") is None


def test_the_players_gauntlet_has_blank_doors(gauntlet):
    other = replace(gauntlet, rooms=tuple(replace(room, holds="trap") for room in gauntlet.rooms))
    assert as_svg(other) != as_svg(gauntlet)
    assert as_svg(other, players=True) == as_svg(gauntlet, players=True)
    assert set(EMBLEMS) == set(get_args(Holding))


def test_a_dungeon_with_no_layout_has_no_map(dungeon):
    bare = replace(dungeon, map=None, options=replace(dungeon.options, layout="none"))
    assert draw_compact_map(bare, width=80) is None
    with pytest.raises(OptionError, match="--layout"):
        as_svg(bare)


def test_a_png_shows_its_title_and_is_bounded(dungeon, monkeypatch):
    monkeypatch.setattr(png, "_MOST_PIXELS", 90_000)
    titles = ("Жук #[$", "Кот #[$")
    first, second = (png.paint_map(draw_map(replace(dungeon, title=title))) for title in titles)
    width, height = size_of(first)
    assert 80_000 < width * height <= 90_000
    assert first != second


def test_the_compact_map_takes_two_characters_a_square_if_it_can(dungeon):
    assert draw_compact_map(dungeon, width=80) == [
        "┌───────┐       ┌───────┐",
        "│ · · · ├───────┤ · · · │",
        "│ · 1 · +░░░░░░░+ · 2 · │",
        "│ · · · ├───────┤ · · · │",
        "└─┬─'─┬─┘       └───────┘",
        "  │░@░│",
        "  └───┘",
        "@ entrance  + door  ' arch",
    ]
    assert "│·1·#A░B#·2·│" in "".join(draw_compact_map(replace(dungeon, map=SECRETIVE), width=24))
    assert max(map(len, draw_compact_map(dungeon, width=13))) == 13
    assert draw_compact_map(dungeon, width=12) is None


def test_the_compact_gauntlet_lists_its_stages(gauntlet):
    assert draw_compact_map(gauntlet, width=80)[:-1] == [
        "Stage 1  [1 wary] [2 shop]",
        "  ↓",
        "Stage 2  [3 rest]",
        "  ↓",
        "Last     [4 boss]",
    ]
    assert max(map(len, draw_compact_map(gauntlet, width=20))) <= 20
    assert draw_compact_map(gauntlet, width=10) is None


def test_an_inset_shows_one_room_and_two_squares_around_it(dungeon):
    svg = draw_room_inset(dungeon, 2)
    assert ElementTree.fromstring(svg).get("viewBox") == f"{8 * 70} 0 {7 * 70} {7 * 70}"
    assert rooms_in(svg) == [2]
    assert "chest" in draw_room_inset(dungeon, 1)
    assert "chest" not in svg
    with pytest.raises(OptionError, match="room 3"):
        draw_room_inset(dungeon, 3)
