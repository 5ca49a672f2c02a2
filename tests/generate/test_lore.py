"""A dungeon's words: its theme, opening, rumours and rooms."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from mtg_dungeon import build_dungeon, load_deck
from mtg_dungeon.editing.reroll import reroll_dungeon_room
from mtg_dungeon.english import a
from mtg_dungeon.generate.avoid import AvoidFilter
from mtg_dungeon.generate.creatures import look_of, nature_of
from mtg_dungeon.generate.rooms.tables import places as room_tables
from mtg_dungeon.generate.story import choose_theme, rewrite_room, write_story
from mtg_dungeon.generate.story.picker import TextPicker
from mtg_dungeon.generate.story.tables import (
    creatures,
    hearsay,
    peoples,
    plots,
    scenes,
    sites,
    tactics,
)
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Hoard
from tests.makers import card, deck, entry

WAYS = [
    {"layout": "cards"},
    {"layout": "fate", "stock": "classic"},
    {"layout": "suits", "stock": "ose"},
    {"layout": "gauntlet"},
    {"layout": "none"},
]


@cache
def load_starter():
    """Return the starter Commander deck."""
    return load_deck("starter-commander")


@cache
def build_samples():
    """Return dungeons of two decks, each built with every set of options in `WAYS`."""
    decks = [load_starter()] * len(WAYS) + [make_tribal_deck("Goblin")] * len(WAYS)
    ways = enumerate(zip(decks, WAYS * 2, strict=True))
    return [build_dungeon(cards, seed=n, rooms=12, **way) for n, (cards, way) in ways]


def make_tribal_deck(kind, cost="{R}", **more):
    """Return a deck of four copies each of six creatures of one type."""
    cards = (card(f"Sample {n}", cost, f"Creature — {kind}", **more) for n in "ABCDEF")
    return deck(*((4, one) for one in cards))


def build_only_room(*cards, seed=1, **options):
    """Return a room that holds just these cards, one of them the boss."""
    built = (
        build_dungeon(deck(*cards), seed=f"{seed} {n}", rooms=1, layout="none", **options)
        for n in range(99)
    )
    return next(d.rooms[0] for d in built if {*d.rooms[0].cards} == {c.name for c in cards})


def list_written_lines(dungeon):
    """Return the story's text that comes from the word tables, and not from a card."""
    lore = dungeon.lore
    found = [dungeon.title, lore.theme, lore.setting, lore.hook, lore.aim]
    found += (rumour.text for rumour in lore.rumours)
    for room in dungeon.rooms:
        found += (room.name, room.read_aloud, room.want, room.tactics)
        found.append(room.saying and room.saying.setting)
    return [line for line in found if line]


def split_sentences(text):
    """Return the sentences of a text."""
    return re.split(r"(?<=[.!?]) (?=[A-Z“])", text)


def find_repeats(dungeon):
    """Return each sentence or saying that a dungeon has more than once."""
    found = [sentence for line in list_written_lines(dungeon) for sentence in split_sentences(line)]
    found += (room.saying.words for room in dungeon.rooms if room.saying)
    return [text for text, count in Counter(found).items() if count > 1]


def find_typos(text):
    """Return a text's leftover markup, bad punctuation, doubled words and wrong articles."""
    found = re.findall(r"[{}<>\[\]|]|  | [,.;]|[,;][,;.]|\(\d+\)|\b(?:the the|in in|a a)\b", text)
    articles = re.findall(r"\b(an?) ([\w-]+)", text.lower())
    return found + [word for article, word in articles if a(word) != f"{article} {word}"]


def assert_whole(dungeon):
    """Assert that a dungeon's story is complete, well formed and never repeats itself."""
    assert not find_repeats(dungeon)
    assert not [
        (line, find_typos(line)) for line in list_written_lines(dungeon) if find_typos(line)
    ]
    assert len(dungeon.lore.rumours) == 6
    assert {rumour.true for rumour in dungeon.lore.rumours} == {True, False}
    for room in dungeon.rooms:
        assert len(split_sentences(room.read_aloud)) == 2, room.read_aloud
        assert bool(room.want) == bool(room.tactics) == bool(room.mood)
        assert not room.name.startswith("No.")


def assert_rumours_hold(dungeon):
    """Assert that each rumour about a room is as true or false as it is marked."""
    for rumour in dungeon.lore.rumours:
        if rumour.room is None:
            continue
        room, text = dungeon.rooms[rumour.room - 1], rumour.text
        assert room.name.removeprefix("The ").lower() in text.lower()
        secrets = [e.side for e in room.exits if dungeon.map.doors[e.door].kind == "secret"]
        trapped = bool(room.hazard or any(f.trap for f in room.furnishings))
        claims = {
            r"wall of": any(f"the {side} wall" in text for side in secrets),
            r"hidden door|secret way": bool(secrets),
            r"\bsilver\b|pay chest": bool(room.hoard),
            r"\btrap\b|came to grief|, avoid": trapped,
            r"sleep safely|harmless": room.mood != "hostile",
            r"sooner talk|without a blow": room.mood in ("passive", "wary"),
            r"its key": bool(dungeon.map)
            and any(door.key_room == room.number for door in dungeon.map.doors),
        }
        for words, is_so in claims.items():
            if re.search(words, text):
                assert is_so == rumour.true, text
        if rumour.true and "silver" in text:
            assert f"{room.hoard.silver:,}" in text


def test_every_layout_is_written_whole():
    for dungeon in build_samples():
        assert_whole(dungeon)
        assert_rumours_hold(dungeon)
    holdings = {room.holds for dungeon in build_samples() for room in dungeon.rooms}
    assert holdings >= {"trap", "nothing", "rest", "treasure", "boss"}


@pytest.mark.parametrize(
    ("cards", "layout"), [(deck((60, card("Cub"))), "none"), ("starter", "gauntlet")]
)
def test_nothing_repeats_in_five_hundred_rooms(cards, layout):
    assert_whole(build_dungeon(cards, seed=1, rooms=500, layout=layout, balance=False))


@pytest.mark.parametrize(
    ("kind", "cost", "key"),
    [
        ("Goblin Warrior", "{R}", "warren"),
        ("Merfolk Wizard", "{U}", "drowned"),
        ("Vampire Knight", "{B}", "manor"),
        ("Golem", "{3}", "works"),
        ("Human", "{W}", "temple"),
        ("Human", "{G}", "wood"),
    ],
)
def test_the_tribe_or_else_the_colour_picks_the_site(kind, cost, key):
    dungeon = build_dungeon(make_tribal_deck(kind, cost), seed=1, rooms=3, layout="none")
    assert choose_theme(dungeon).site_key == key
    assert choose_theme(dungeon).name in dungeon.lore.hook


def test_a_deck_of_spells_has_a_story_with_no_boss():
    spells = deck((9, card("Zap", "{R}", "Sorcery", "Zap deals 3 damage to any target.")))
    for rooms in (1, 6):
        dungeon = build_dungeon(spells, seed=2, rooms=rooms)
        assert_whole(dungeon)
        assert "has no master" in dungeon.lore.aim
        assert re.search(r"\d+ gp", dungeon.lore.hook)


@pytest.mark.parametrize(
    ("names", "words"),
    [
        (("Ann", "Bob"), r"Ann \(an elf\) and Bob \(an elf\) are "),
        (("Ann and Bob",), r"The team of Ann and Bob is "),
    ],
)
def test_verbs_agree_with_the_bosses(names, words):
    bosses = [card(name, "{G}", "Legendary Creature — Elf") for name in names]
    assert re.match(words, build_dungeon(deck(card(), commanders=bosses), seed=1).lore.aim)


def test_what_is_hidden_does_not_sway_what_is_read_aloud():
    hidden = Counter()
    for dungeon in build_samples():
        secret = {
            n for n, d in enumerate(dungeon.map.doors if dungeon.map else ()) if d.kind == "secret"
        }
        rooms = []
        for room in dungeon.rooms:
            lurks = {"flash", "morph", "megamorph", "disguise", "ninjutsu"}
            bare = replace(
                room,
                monsters=tuple(
                    m for m in room.monsters if not lurks & room.blocks[m.block].keywords
                ),
                furnishings=tuple(f for f in room.furnishings if f.role not in ("trap", "curse")),
                exits=tuple(way for way in room.exits if way.door not in secret),
                holds="nothing" if room.holds == "trap" else room.holds,
                hazard=None,
                hoard=None if room.hoard else Hoard(100),
            )
            fields = ("monsters", "furnishings", "exits", "hazard")
            hidden.update(name for name in fields if getattr(bare, name) != getattr(room, name))
            rooms.append(bare)
        again = write_story(replace(dungeon, rooms=tuple(rooms)))
        assert [(r.name, r.read_aloud) for r in again.rooms] == [
            (r.name, r.read_aloud) for r in dungeon.rooms
        ]
    assert len(hidden) == 4


@pytest.mark.parametrize("text", ["Flash", "Morph {2}", "Disguise {2}", "Ninjutsu {1}"])
def test_a_hidden_monster_is_in_the_tactics_and_not_in_sight(text):
    lurker = card("Lurker", types="Creature — Spider", text=text, flavor_text="Boo.")
    room = build_only_room(lurker, literal=text != "Flash")  # the others become moves in the open
    assert "spider" not in f"{room.name} {room.read_aloud}".lower()
    assert f"({text.split()[0]})" in room.tactics
    assert room.saying is None


def test_what_is_read_aloud_names_no_card_and_agrees_with_the_map():
    for dungeon in build_samples():
        for room in dungeon.rooms:
            aloud = room.read_aloud
            assert not [name for name in room.cards if name in aloud]
            assert not re.search(r"\b(DC|hit points|secret|trap|hoard)\b", aloud)
            nouns = scenes.PLACES[room.place][0].split(";")
            assert any(noun in room.name for noun in nouns)
            if dungeon.map:
                chamber = dungeon.map.chambers[room.number - 1]
                drawn = {item.kind for item in chamber.decor}
                spoken = re.findall(r"\b(chest|altar|statue|brazier|tomb|pillar|dais)s?\b", aloud)
                assert drawn.issuperset(spoken), aloud
                for feet in re.findall(r"(\d+) feet", aloud):
                    assert int(feet) in (5 * chamber.width, 5 * chamber.height)


def test_tactics_name_what_the_monster_really_has():
    bolt = card("Sky Bolt", "{R}", "Sorcery", "Sky Bolt deals 3 damage to any target.")
    room = build_only_room(card("Wyrm", "{R}", "Creature — Dragon", "Flying"), bolt, literal=True)
    assert "Sky Bolt" in room.tactics
    assert "(Flying)" in room.tactics
    assert build_only_room(card("Ann's Pet")).tactics.count("he Ann's") == 0
    assert "band of Angry Bears" in build_only_room(card("Angry Bears")).tactics


def test_tactics_name_moves_as_they_are_printed():
    text = "{T}: Wyrm deals 3 damage to any target."
    room = build_only_room(card("Wyrm", "{R}", "Creature — Dragon", f"Flying\n{text}"))
    (signature,) = (move for move in room.blocks[0].moves if move.part == "signature")
    assert signature.name in room.tactics
    assert "(Flying)" not in room.tactics  # its speed says so, and no move does


def test_a_monster_that_raises_only_itself_does_not_wait_for_the_fallen():
    text = "{2}: Return Bones from your graveyard to the battlefield."
    assert "come back with" in build_only_room(card("Bones", text=text)).tactics


def test_a_monster_that_is_alone_does_not_plan_to_raise_anyone():
    text = "{T}: Return target creature card from your graveyard to the battlefield."
    assert "Raise" not in build_only_room(card("Sexton", text=text), literal=True).tactics
    assert "Raise" in build_only_room(card("Sexton", text=text), card("Gnat"), literal=True).tactics


def test_a_beast_neither_bargains_nor_speaks():
    wolves = make_tribal_deck("Wolf", flavor_text='"Pay up."')
    for room in build_dungeon(wolves, seed=1, rooms=30, layout="none").rooms:
        assert not re.search(r"toll|gp|password|surrender|truce", f"{room.want} {room.tactics}")
        assert room.saying is None or not re.search("says|calls", room.saying.setting)


@pytest.mark.parametrize(
    ("flavor", "spoken"),
    [('"Go *home*."', True), ('"Go home."\n—Brin, guide', True), ('"Go home."\n—Other', False)],
)
def test_a_speech_is_spoken_only_by_its_own_speaker(flavor, spoken):
    saying = build_only_room(
        card("Brin", types="Legendary Creature — Elf", flavor_text=flavor)
    ).saying
    assert saying.words == "“Go home.”"
    assert ("Brin" in saying.setting) == spoken


@pytest.mark.parametrize(
    ("types", "nature", "look"),
    [
        ("Creature — Human Wizard", "folk", "wizard"),
        ("Creature — Cat Soldier", "folk", "cat-headed soldier"),
        ("Creature — Elder Dinosaur", "beast", "dinosaur"),
        ("Creature — Zombie Dog", "dead", "undead dog"),
        ("Artifact Creature — Wolf", "made", "metal wolf"),
        ("Creature — Plant Wall", "rooted", "living wall"),
        ("Creature — Dragon Spirit", "mighty", "ghostly dragon"),
    ],
)
def test_a_monster_has_a_nature_and_a_look(types, nature, look):
    monster = entry(types=types)
    assert (nature_of(monster), look_of(monster)) == (nature, look)


def test_avoided_words_are_never_written():
    for way, dungeon in zip(WAYS[::3], build_samples()[::3], strict=False):
        words = Counter(re.findall(r"[a-z]{4,}", " ".join(list_written_lines(dungeon)).lower()))
        avoid = [word for word, _ in words.most_common(40)]
        options = replace(dungeon.options, avoid=tuple(avoid))
        veiled = write_story(replace(dungeon, title="Untitled", options=options))
        assert not [
            line for line in list_written_lines(veiled) if AvoidFilter(avoid).is_avoided(line)
        ], way
        assert all(room.name for room in veiled.rooms)


def test_a_room_dealt_again_is_the_only_one_rewritten():
    for dungeon in build_samples()[:5]:
        for number in (*sorted({r.room for r in dungeon.lore.rumours if r.room})[:2], 12):
            before, dungeon = dungeon, reroll_dungeon_room(dungeon, number, "")
            assert_whole(dungeon)
            assert_rumours_hold(dungeon)
            assert choose_theme(dungeon) == choose_theme(before)
            for old, new in zip(before.rooms, dungeon.rooms, strict=True):
                assert (old.read_aloud == new.read_aloud) == (old.number != number)
            for old, new in zip(before.lore.rumours, dungeon.lore.rumours, strict=True):
                assert old == new or old.room == number or number == 12


def test_each_reroll_has_words_of_its_own():
    dungeon = build_samples()[0]
    rolls = (replace(dungeon.rooms[0], rerolls=n) for n in (1, 2, 3))
    again = (rewrite_room(replace(dungeon, rooms=(room, *dungeon.rooms[1:])), 1) for room in rolls)
    assert len({each.rooms[0].read_aloud for each in again}) == 3


def test_markup_in_a_name_stays_text():
    name = "[a|b] <s> {town}"
    boss = card(name, types="Legendary Creature — Elf")
    dungeon = build_dungeon(deck(card(), commanders=[boss]), seed=1)
    assert name in dungeon.lore.aim
    assert name in dungeon.lore.hook


def walk_rows(value):
    """Yield each row of a word table, however deeply it is nested."""
    if isinstance(value, str):
        yield from value.split(";") if "; " not in value else [value.removeprefix("; ")]
    elif isinstance(value, dict | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from walk_rows(item)


def test_every_row_is_well_formed_in_both_numbers():
    picker = TextPicker(AvoidFilter(), Stream("rows"))
    for module in (creatures, hearsay, peoples, plots, scenes, sites, tactics):
        tables = [v for k, v in vars(module).items() if k.isupper() and k != "EFFECTS"]
        for row in filter(None, walk_rows(tuple(tables))):
            slots = dict.fromkeys(re.findall(r"(\w+)\}", row), "word")
            for many in (False, True):
                words = picker.fill(row, slots, many)
                assert words
                assert not find_typos(words), row


def test_every_site_and_place_has_its_rows():
    assert plots.PLOTS.keys() == sites.SITES.keys()
    lists = (*room_tables.PLACES.values(), *room_tables.PLACES_OF_HOLDINGS.values())
    assert {*room_tables.BOSS_PLACES}.union(*lists) == scenes.PLACES.keys()
