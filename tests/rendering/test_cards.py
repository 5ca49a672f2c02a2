import re
from dataclasses import replace
from functools import cache
from itertools import product
from typing import get_args
from xml.etree import ElementTree

import pytest

from mtg_dungeon import build_campaign, build_dungeon, load_deck, render, stat_blocks
from mtg_dungeon.book.campaign import build_campaign_page
from mtg_dungeon.book.cutouts import Cutouts, build_cutouts
from mtg_dungeon.book.cutouts.monsters import MonsterCard
from mtg_dungeon.book.cutouts.tokens import Tokens, count_minions
from mtg_dungeon.book.dungeon import build_dungeon_page
from mtg_dungeon.book.emblems import choose_emblem
from mtg_dungeon.book.page import Box, Bullets, Paragraph, words_of
from mtg_dungeon.book.tables.emblems import Emblem
from mtg_dungeon.errors import OptionError
from mtg_dungeon.model.dungeon import Furnishing
from mtg_dungeon.model.effects import Amount, Summon
from mtg_dungeon.model.moves import Move, Prop
from mtg_dungeon.model.rule import Rule, Trigger, Uses
from mtg_dungeon.rendering.emblems import draw_emblem_file
from mtg_dungeon.rendering.pdf import as_pdf_cutouts
from mtg_dungeon.rendering.pdf.cards_data import TOKENS_ACROSS, TOKENS_DOWN, build_cutouts_data
from tests.cli.running import call
from tests.makers import card, deck, entry
from tests.rendering import test_pdf as pdf


@cache
def tuned(system="5e", **options):
    starter = load_deck("starter", offline=True)
    return build_dungeon(starter, seed=2, rooms=4, system=system, level=5, balance=True, **options)


def lines_of(box):
    """The words of each line of a box, but for its minions' and its list of items."""
    lines = []
    for part in box.parts:
        if isinstance(part, Bullets):
            lines += map(words_of, part.items)
        elif isinstance(part, Paragraph) and part.role != "minion":
            lines.append(words_of(part.text))
    return tuple(line for line in lines if not line.startswith("Has:"))


def assert_same_blocks(page, cutouts):
    def numbers(box):
        return box.name, lines_of(box), box.hit_points[0][1]

    in_book = {numbers(part) for part in page if isinstance(part, Box) and part.emblem}
    monsters = (c for c in cutouts.monsters if c.tokens and not c.tokens.is_minion)
    assert {numbers(monster.box) for monster in monsters} == in_book != set()


@pytest.mark.parametrize("system", ["5e", "ose"])
def test_the_book_and_the_cards_have_the_same_numbers(system):
    dungeon = tuned(system)
    cutouts = build_cutouts(dungeon)
    assert_same_blocks(build_dungeon_page(dungeon, explain=False), cutouts)
    lair = dungeon.rooms[-1]
    boss = next(monster for monster in lair.monsters if monster.boss)
    assert boss.hit_points != next(e for e in dungeon.entries if e.name == boss.name).hit_points
    box = next(c.box for c in cutouts.monsters if c.box.tone == "boss")
    line = next(words_of(p.text) for p in box.parts if getattr(p, "role", "") == "numbers")
    assert str(boss.hit_points) in line
    assert line in render(dungeon, width=400)
    assert pdf.squeezed(line) in pdf.words_of(*pdf.read(render(dungeon, format="cards")).pages)


def test_a_literal_dungeon_has_cards_too():
    dungeon = build_dungeon(load_deck("starter", offline=True), seed=2, rooms=3, literal=True)
    assert_same_blocks(build_dungeon_page(dungeon, explain=False), build_cutouts(dungeon))


def test_a_campaigns_cards_name_their_levels_and_no_two_tokens_share_a_mark():
    campaign = build_campaign(load_deck("starter-commander", offline=True), seed=1, levels=2)
    cutouts = build_cutouts(campaign)
    assert_same_blocks(build_campaign_page(campaign, explain=False), cutouts)
    levels = [monster.place.partition(",")[0] for monster in cutouts.monsters]
    assert levels == sorted(levels)
    assert set(levels) == {"Level 1", "Level 2"}
    marks = [mark for monster in cutouts.monsters for mark in monster.tokens.marks]
    assert len(marks) == len(set(marks))


def test_a_batch_writes_a_campaigns_cards(tmp_path, capsys):
    options = ["--offline", "--levels", "1", "--rooms", "2", "--seed", "1", "-f", "cards"]
    assert call(capsys, "campaign", "starter", *options, "-o", tmp_path)[0] == 0
    cards = pdf.read((tmp_path / "starter" / "cards.pdf").read_bytes())
    assert "Level1,room" in pdf.words_of(cards.pages[0])


def test_each_monster_has_a_token_in_room_order_and_wanderers_come_next():
    dungeon = tuned()
    cards = [each for each in build_cutouts(dungeon).monsters if not each.tokens.is_minion]
    places = [each.place for each in cards for _ in each.tokens.marks]
    in_rooms = [f"Room {room.number}" for room in dungeon.rooms for _ in room.monsters]
    assert places[: len(in_rooms)] == in_rooms
    assert "wandering" in places[len(in_rooms)].lower()
    for each in cards:
        assert tuple(mark for mark, _ in each.box.hit_points) == each.tokens.marks


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"prop": Prop("kin", 4, "Rat")}, 4),
        ({"rule": Rule(effects=(Summon("Rat", Amount(2), most=4),))}, 4),
        ({"rule": Rule(uses=Uses(times=2), effects=(Summon("Rat", Amount(3)),))}, 6),
        ({"rule": Rule(Trigger("dies"), effects=(Summon("Rat", Amount(2)),))}, 2),
        ({"rule": Rule(effects=(Summon("Rat", Amount(2), is_brief=True),))}, 2),
        ({"rule": Rule(effects=(Summon("Rat", Amount(4)),)), "voice": "trap"}, 4),
    ],
)
def test_there_are_tokens_for_all_the_minions_that_a_fight_can_bring(changes, expected):
    rat, move = entry("Rat"), Move("Call", "", (), "adapted", **{"voice": "monster", **changes})
    piper = replace(entry("Piper"), adapted=True, moves=(move,), minions=(rat,))
    assert count_minions([piper], "5e") == [(rat, expected)]


def test_item_cards_say_nothing_of_where_they_lie_and_a_fake_has_none():
    sword = card("Old Sword", types="Artifact — Equipment", text="Equipped creature gets +2/+0.")
    dungeon = build_dungeon(deck((20, card("Cellar Ogre")), (20, sword)), seed=1, rooms=4)
    dungeon = replace(dungeon, rooms=tuple(replace(r, hoard=None) for r in dungeon.rooms))
    items = build_cutouts(dungeon).items
    assert {item.name for item in items} == {"Old Sword"}
    words = " ".join(line for item in items for line in (words_of(item.title), *lines_of(item)))
    assert not re.search(r"Ogre|[Rr]oom \d|hoard|carried|snagged", words)
    loose = (Furnishing("Old Sword", "treasure", ""),)
    fakes = tuple(replace(r, fakes=("Old Sword",), furnishings=loose) for r in dungeon.rooms)
    assert build_cutouts(replace(dungeon, rooms=fakes)).items == ()


def test_each_potion_and_scroll_of_a_hoard_has_a_card():
    found = [each for room in tuned().rooms if room.hoard for each in room.hoard.consumables]
    cards = {item.name.lower(): lines_of(item) for item in build_cutouts(tuned()).items}
    assert found
    for each in found:
        assert cards[each.name.lower()][0].lower() == f"{each.effect.lower()}."


def make_cutouts(*sizes, lines=1, name="Ogre"):
    """A card with one token for each size, in squares."""
    boxes = (
        pdf.block(n, lines, hit_points=((f"Mark{n}Q", 30),), emblem="ogre")
        for n in range(len(sizes))
    )
    cards = (
        MonsterCard(box, "Room 1", Tokens(name, squares, (f"Token{n}Q",)))
        for n, (box, squares) in enumerate(zip(boxes, sizes, strict=True))
    )
    return Cutouts("Test", tuple(cards), (), ())


def test_tokens_of_every_size_stay_on_their_sheets_and_never_overlap():
    sizes = [1, 4, 2, 1, 3, 3, 1, 4, 4, 2] * 4
    sheets = build_cutouts_data(make_cutouts(*sizes))["tokens"]
    squares = [
        (number, token["x"] + right, token["y"] + down)
        for number, sheet in enumerate(sheets)
        for token in sheet
        for right, down in product(range(token["squares"]), repeat=2)
    ]
    assert len(set(squares)) == sum(size**2 for size in sizes)
    assert all(x < TOKENS_ACROSS and y < TOKENS_DOWN for _, x, y in squares)


@pytest.mark.parametrize("lines", [9, 14, 24, 90])
def test_a_wordy_monster_keeps_its_last_line_and_its_hit_points(lines):
    cutouts = make_cutouts(1, lines=lines, name=f"{pdf.FILLER * 2}Name1Q")
    at = pdf.markers(as_pdf_cutouts(cutouts, paper="letter", art={}))
    end, mark = at["End0"], at["Mark0"]
    assert mark.page > end.page or mark.y > end.y or mark.x > end.x + 60
    assert at["Name1"].y < 12 + 25  # inside the first token of its sheet


def test_cards_are_only_for_an_adventure():
    with pytest.raises(OptionError, match="no format 'cards'"):
        render(stat_blocks("Twine Spider", offline=True), format="cards")


def test_stat_blocks_are_tuned_to_the_level_and_the_party():
    def hit_points(**options):
        return stat_blocks("Twine Spider", system="5e", offline=True, **options)[0].hit_points

    pair, four = (hit_points(level=9, balance=True, party=party) for party in (2, 4))
    assert hit_points(level=9) < pair < four
    assert hit_points(level=1, balance=True) < four
    with pytest.raises(OptionError, match="Add --level"):
        hit_points(balance=True)


def test_the_stats_command_tunes_as_the_library_does(capsys):
    flags = ("--offline", "--system", "5e", "--balance", "--level", 9, "--party", 2)
    [spider] = stat_blocks(
        "Twine Spider", system="5e", level=9, balance=True, party=2, offline=True
    )
    assert f"HP {spider.hit_points} " in call(capsys, "stats", "Twine Spider", *flags)[1]


@pytest.mark.parametrize(
    ("types", "cost", "emblem"),
    [
        ("Creature — Zombie Dragon", "{B}", "dragon"),
        ("Creature — Human Wizard", "{U}", "hat"),
        ("Creature — Goblin Wizard", "{R}", "goblin"),
        ("Creature — Elemental", "{U}", "wave"),
        ("Creature — Elemental", "{U}{R}", "flame"),
        ("Creature — Human", "{W}", "person"),
        ("Creature — Rhino", "{G}", "paw"),
        ("Creature — Unheard-Of", "{G}", "claws"),
    ],
)
def test_a_monsters_emblem_goes_by_its_body_then_its_trade_then_its_nature(types, cost, emblem):
    assert choose_emblem(entry(types=types, cost=cost)) == emblem


def test_each_emblem_has_a_drawing_of_its_own():
    drawings = set(map(draw_emblem_file, get_args(Emblem)))
    assert len(drawings) == len(get_args(Emblem))
    assert all(len(ElementTree.fromstring(drawing)) for drawing in drawings)


def test_each_monsters_block_on_a_web_page_has_its_emblem():
    page = render(stat_blocks(["Twine Spider"], offline=True), format="html")
    assert page.count('<svg class="emblem"') == 1
