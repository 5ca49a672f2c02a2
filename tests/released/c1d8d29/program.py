"""A user's script, written against the first release. It uses all that the library offered.

Run it among the unpacked files of its folder, with the folder of a full card cache as its argument,
and with MTG_DUNGEON_SCRYFALL_URL set to a loopback port that nothing listens on.
"""

import datetime
import io
import json
import os
import pickle
import sys
from pathlib import Path

import mtg_dungeon
from mtg_dungeon import (
    CacheError,
    Campaign,
    CardFileError,
    Deck,
    DeckError,
    Dungeon,
    DungeonError,
    Entry,
    NetworkError,
    OptionError,
    RulesError,
    SaveError,
    UnknownCardsError,
    build_campaign,
    build_dungeon,
    load,
    load_deck,
    render,
    reroll_room,
    stat_blocks,
)

FULL_CACHE = sys.argv[1]
heard = []


class Maybe:
    """A field that may be null."""

    def __init__(self, shape):
        self.shape = shape


# A shape is a type, a set of choices, a list of one shape, or a dict of the documented fields.
# `object` stands for a value whose insides were not documented.
NUMBER, WORDS, SOME = Maybe(int), Maybe(str), Maybe(object)
STACK = {"name": str, "count": int}
PROBLEM = {"line": int, "text": str, "message": str}
DECK = {
    "name": str, "main": [STACK], "sideboard": [STACK], "commanders": [STACK], "ignored": [STACK],
    "problems": [PROBLEM],
}  # fmt: skip
ADVICE = {
    "cards": int, "rooms": int, "level": int, "party": int, "mix": [object], "curve": [int],
    "too_low": [str], "too_high": [str], "bosses": [str], "candidates": [str],
    "fits": [{"system": str, "level": int, "trivial": int, "fair": int, "deadly": int}],
    "need_rulings": [str],
}  # fmt: skip
ABILITY = {
    "name": str, "text": str, "source": str, "reason": WORDS, "use": WORDS, "limit": WORDS,
    "status": {"translated", "approximated", "inert", "untranslated"},
    "recharge_over": NUMBER, "form": WORDS,
}  # fmt: skip
ENTRY = {
    "name": str, "level": int,
    "kind": {"monster", "spell", "gear", "aura", "feature", "glyph", "treasure", "curiosity"},
    "hit_dice": WORDS, "hit_points": NUMBER, "armor_class": NUMBER, "attack": WORDS,
    "attack_bonus": NUMBER, "damage": WORDS, "save_dc": NUMBER, "attacks": int,
    "recharge_over": NUMBER, "abilities": [ABILITY],
}  # fmt: skip
ENTRY |= {"forms": [ENTRY], "summons": [ENTRY]}
MONSTER = {
    "id": str, "name": str, "block": int, "hit_points": int, "gear": [str], "spells": [str],
    "boss": bool, "change": WORDS,
}  # fmt: skip
EXIT = {"side": str, "door": int, "by_hall": bool, "rooms": [int], "ways": [str], "spots": [str]}
ROOM = {
    "number": int, "name": str, "roll": int, "cards": [str], "reshuffled": bool, "mood": WORDS,
    "want": WORDS, "monsters": [MONSTER], "blocks": [ENTRY], "furnishings": [object],
    "hoard": SOME, "harder": SOME, "draws": [str], "read_aloud": str, "tactics": WORDS,
    "saying": SOME, "rating": Maybe({"grade": {"trivial", "easy", "moderate", "hard", "deadly"}}),
    "held_back": [str], "exits": [EXIT], "heard_in": [int], "holds": str, "note": WORDS,
    "hazard": SOME, "offers": [object], "challenge": SOME, "guest": WORDS,
}  # fmt: skip
MAP = {
    "rows": [str], "width": int, "height": int, "chambers": [object], "halls": [object],
    "doors": [object], "ways": [object], "spots": [object],
}  # fmt: skip
OPTIONS = {
    "rooms": int, "room_die": int, "level": int, "party": int, "roll_hp": bool, "sentient": bool,
    "sideboard": bool, "rules": object, "layout": str, "stock": str, "avoid": [str], "system": str,
    "balance": bool,
}  # fmt: skip
DUNGEON = {
    "format_version": int, "title": str, "seed": str, "boss": WORDS, "deck_name": str,
    "lore": {"theme": str, "setting": str, "hook": str, "aim": str, "rumours": [object]},
    "options": OPTIONS, "rooms": [ROOM], "reserve": [str], "set_aside": [str], "map": Maybe(MAP),
    "stages": [[int]], "wanderers": [{"name": str, "doing": str}],
    "steps": [{"drawn": WORDS, "result": str, "room": NUMBER}],
    "entries": [ENTRY], "cards": [{"name": str}], "problems": [PROBLEM],
}  # fmt: skip
FIGURE = {
    "name": str, "called": str, "part": {"villain", "mini-boss", "NPC"}, "depth": int,
    "room": NUMBER, "want": str, "secret": str, "tie": str, "promoted": bool,
}  # fmt: skip
CAMPAIGN = {
    "format_version": int, "title": str, "deck_name": str, "seed": str, "overview": str,
    "villains": [str], "levels": [DUNGEON], "cast": [FIGURE],
    "factions": [{"name": str, "who": str, "stance": str, "deal": str, "members": [str]}],
    "clues": [{"depth": int, "room": int, "place": str, "words": str}],
    "lair": [ENTRY], "notes": [str], "problems": [PROBLEM],
}  # fmt: skip


def check(shape, value, data, place):
    """A value's attributes and its JSON both have this shape, and agree."""
    if isinstance(shape, Maybe):
        assert (value is None) == (data is None), place
        if value is not None:
            check(shape.shape, value, data, place)
    elif isinstance(shape, dict):
        for name, inner in shape.items():
            check(inner, getattr(value, name), data[name], f"{place}.{name}")
    elif isinstance(shape, list):
        assert isinstance(value, tuple), place
        assert isinstance(data, list), place
        for item, datum in zip(value, data, strict=True):
            check(shape[0], item, datum, f"{place}[]")
    elif isinstance(shape, set):
        assert value in shape, place
        assert value == data, place
    elif shape is not object:
        assert isinstance(value, shape), place
        assert type(data) is shape, place
        assert value == data, place


def check_json(shape, data, place):
    if isinstance(shape, dict):
        for name, inner in shape.items():
            check_json(inner, data[name], f"{place}.{name}")
    elif isinstance(shape, list):
        assert isinstance(data, list), place
        for datum in data:
            check_json(shape[0], datum, f"{place}[]")
    else:
        assert isinstance(data, shape), place


def check_value(value, kind, field):
    """It is frozen, and can be compared, hashed, shown and pickled."""
    assert isinstance(value, kind)
    copy = pickle.loads(pickle.dumps(value))
    assert copy == value
    assert len({value, copy}) == 1
    assert value != object()
    assert kind.__name__ in repr(value)
    fails(AttributeError, setattr, value, field, "Another")


def fails(error, function, *args, **options):
    try:
        function(*args, **options)
    except error as raised:
        return raised
    raise AssertionError(f"{function.__name__}{args} did not raise {error.__name__}")


def piped(data, function):
    """What the function makes of `-`, with this on standard input."""
    usual, sys.stdin = sys.stdin, io.TextIOWrapper(io.BytesIO(data))
    try:
        return function("-")
    finally:
        sys.stdin = usual


def as_json(value, **options):
    return json.loads(render(value, format="json", **options))


def names():
    offered = (
        "CacheError Campaign CardFileError Deck DeckError Dungeon DungeonError Entry NetworkError"
        " OptionError RulesError SaveError UnknownCardsError __version__ build_campaign"
        " build_dungeon load load_deck render reroll_room stat_blocks"
    )
    assert set(offered.split()) <= set(mtg_dungeon.__all__)
    assert isinstance(mtg_dungeon.__version__, str)


def decks():
    starter = load_deck()
    assert starter == load_deck("starter", offline=True) == load_deck(source="starter")
    assert load_deck("starter-commander", offline=True).commanders
    deck = load_deck(
        "deck.txt", search=None, random=None, seed=None, commanders=["Odile Thrupp, Postmaster"],
        strict=False, cards=["cards.json"], cache_dir="cache", offline=True, notify=heard.append,
    )  # fmt: skip
    assert deck.name == "Second Post"
    assert [(each.name, each.count) for each in deck.commanders] == [
        ("Odile Thrupp, Postmaster", 1)
    ]
    assert [each.name for each in deck.sideboard] == ["Unsigned Form"]
    assert [each.name for each in deck.ignored] == ["Work to Rule"]
    assert [(each.line, each.text) for each in deck.problems] == [(66, "1 No Such Parcel")]
    assert "No Such Parcel" in [each.name for each in deck.main]
    check_value(deck, Deck, "name")
    data = as_json(deck, level=9, party=2, sideboard=True)
    check(DECK, deck, data, "deck")
    check_json(ADVICE, data["advice"], "advice")
    assert (data["advice"]["level"], data["advice"]["party"]) == (9, 2)
    assert as_json(load_deck(b"9 Parcel Canal", offline=True))["advice"] is None

    listed = Path("small.txt").read_bytes()
    small = load_deck(Path("small.txt"), cards=[Path("cards.json")], offline=True)
    assert load_deck(listed, cache_dir=Path("cache"), offline=True).main == small.main
    assert load_deck(listed, cards="cards.json", offline=True).main == small.main
    assert piped(b"2 Twine Spider", load_deck).main[0].count == 2

    full = {"cache_dir": FULL_CACHE, "offline": True, "notify": heard.append}
    assert sum(each.count for each in load_deck(search="t:goblin", seed="x", **full).main) == 40
    drawn = load_deck(random=5, seed=7, **full)
    assert len(drawn.main) == 5
    assert drawn == load_deck(random=5, seed=7, **full)
    return deck, small


def blocks(deck, small):
    (spider,) = stat_blocks("Twine Spider")
    assert (spider.name, spider.kind) == ("Twine Spider", "monster")
    assert all(isinstance(each, str) for each in (spider.hit_dice, spider.damage, spider.attack))
    check_value(spider, Entry, "name")
    assert stat_blocks(source=["Twine Spider"]) == (spider,)
    assert len(stat_blocks([small, "Twine Spider"])) == 4
    assert stat_blocks("Final Demand")[0].hit_points is None
    assert stat_blocks("Staff Tea Urn", sentient=True)[0].kind == "monster"
    assert stat_blocks("Twine Spider", rules=Path("house.toml"))[0].hit_points == 40
    assert stat_blocks("Cellar Ogre", cards=["cards.json"], offline=True)
    assert stat_blocks("Cellar Ogre", cache_dir="cache", offline=True)
    entries = stat_blocks(
        deck, level=5, sentient=False, sideboard=True, rules="house.toml", cards=(), cache_dir=None,
        offline=True, notify=heard.append,
    )  # fmt: skip
    assert "Unsigned Form" in [entry.name for entry in entries]
    assert any(entry.forms for entry in entries)
    assert any(entry.summons for entry in entries)
    check([ENTRY], entries, as_json(entries), "entries")


def check_save(value, kind):
    check_value(value, kind, "title")
    save = render(value, format="json")
    check(DUNGEON if kind is Dungeon else CAMPAIGN, value, json.loads(save), kind.__name__)
    assert load(save.encode()) == value


def adventures(deck):
    choices = {
        "rooms": 3, "layout": "fate", "stock": "ose", "avoid": ["spider"], "room_die": "d8",
        "level": 4, "party": 3, "system": "5e", "balance": True, "roll_hp": True, "sentient": True,
        "sideboard": True,
    }  # fmt: skip
    more = {"daily": False, "rules": "house.toml", "notify": heard.append}
    dungeon = build_dungeon(deck, seed=7, **choices, **more)
    campaign = build_campaign(deck, levels=2, seed="7", **choices, **more)
    for level in (dungeon, campaign.levels[0]):
        used = {name: getattr(level.options, name) for name in choices}
        assert used == {**choices, "avoid": ("spider",), "room_die": 8}
    assert (dungeon.seed, len(dungeon.rooms)) == ("7", 3)
    assert (campaign.seed, len(campaign.levels)) == ("7", 2)
    assert set("".join(dungeon.map.rows)) <= set(" .,+S^<>E")
    assert dungeon == build_dungeon(deck=deck, seed="7", **choices, **more)
    check_save(dungeon, Dungeon)
    check_save(campaign, Campaign)

    usual = build_dungeon(rooms=2)
    assert usual.seed
    assert (usual.options.layout, usual.options.stock) == ("cards", "deal")
    assert (usual.options.system, usual.options.room_die, usual.options.party) == ("d20", 6, 4)
    assert [len(level.rooms) for level in build_campaign(seed=1, layout="none").levels] == [5, 5, 5]
    gauntlet = build_dungeon("starter", seed=1, rooms=3, layout="gauntlet", room_die=4)
    assert (gauntlet.map, gauntlet.options.balance) == (None, True)
    assert build_dungeon(b"9 Twine Spider", rooms=1, avoid="rat").options.avoid == ("rat",)
    today = datetime.date.today().isoformat()
    assert build_dungeon(rooms=1, daily=True).seed >= today
    assert build_campaign(deck="starter", levels=1, rooms=2, daily=True).seed >= today


def saves():
    dungeon, campaign = load("dungeon.json"), load(Path("campaign.json"))
    data = Path("dungeon.json").read_bytes()
    assert load(source=data) == piped(data, load) == dungeon
    check(CAMPAIGN, campaign, as_json(campaign), "campaign")
    for name in ("fate", "classic", "tuned", "gauntlet"):
        saved = load(f"{name}.json")
        check(DUNGEON, saved, as_json(saved), name)
    room = dungeon.rooms[-1]
    assert room.blocks[room.monsters[0].block].name == dungeon.boss
    assert dungeon.map.doors[room.exits[0].door]

    dealt = reroll_room(dungeon, 2)
    assert isinstance(dealt, Dungeon)
    assert dealt != dungeon
    assert dealt == reroll_room(saved=dungeon, room=2, depth=None, seed="")
    assert isinstance(reroll_room(dungeon, 2, seed=5), Dungeon)
    dealt = reroll_room(campaign, 2, depth=2, seed="again")
    assert isinstance(dealt, Campaign)
    assert dealt.levels[0] == campaign.levels[0]
    return campaign


def formats(small, campaign):
    dungeon, entries = load("classic.json"), stat_blocks("Twine Spider")
    for value in (dungeon, small, entries):
        for format in ("text", "md", "json", "html"):
            assert isinstance(render(value, format=format), str)
    for value in (small, entries):
        assert render(value, format="pdf", paper="letter").startswith(b"%PDF")
    assert render(dungeon, format="png", players=True).startswith(b"\x89PNG")
    assert "<svg" in render(campaign, format="svg", depth=2, players=True)
    for value in (dungeon, entries):
        assert json.loads(render(value, format="5etools"))["monster"]
        for format in ("5etools", "homebrewery", "improved-initiative"):
            assert isinstance(render(value, format=format), str)
    folders = [render(v, format=f) for v in (dungeon, entries) for f in ("foundry", "obsidian")]
    for files in (*folders, render(dungeon, format="uvtt", depth=1)):
        assert isinstance(files, dict)
        assert files
        assert all(isinstance(path, str) for path in files)
        assert all(isinstance(content, str | bytes) for content in files.values())

    plain = render(entries)
    assert plain == render(value=entries, format="text", width=100, color=False, system="d20")
    assert plain == render(list(entries))
    assert "\x1b[" not in plain
    assert "\x1b[" in render(entries, color=True)
    assert max(map(len, render(entries, width=50).splitlines())) <= 50
    assert render(entries, system="ose") != plain
    assert len(render(dungeon, format="md", explain=True)) > len(render(dungeon, format="md"))
    with_art = {"art": True, "cache_dir": "cache", "offline": True, "notify": heard.append}
    assert isinstance(render(dungeon, format="html", **with_art), str)


def errors():
    assert issubclass(DungeonError, Exception)
    assert issubclass(UnknownCardsError, DeckError)
    Path("broken").mkdir()
    Path("broken/mtg-dungeon.sqlite3").write_bytes(b"Not a database. " * 100)
    Path("bad.toml").write_text("base_ac = 'high'", "utf-8")
    unknown = b"9 Twine Spider\n1 No Such Parcel"
    raised = [
        fails(OptionError, build_dungeon, rooms=0),
        fails(OptionError, build_dungeon, seed=1, daily=True),
        fails(OptionError, render, load("classic.json"), format="no such format"),
        fails(DeckError, load_deck, "missing.txt", offline=True),
        fails(UnknownCardsError, load_deck, unknown, strict=True, offline=True),
        fails(CardFileError, load_deck, unknown, cards=["house.toml"], offline=True),
        fails(NetworkError, load_deck, unknown),  # MTG_DUNGEON_SCRYFALL_URL leads nowhere
        fails(CacheError, load_deck, unknown, cache_dir="broken", offline=True),
        fails(RulesError, build_dungeon, rules="bad.toml"),
        fails(SaveError, load, b"{}"),
        fails(SaveError, load, "missing.json"),
    ]
    for error in raised:
        assert isinstance(error, DungeonError)
        assert str(error)
        assert str(pickle.loads(pickle.dumps(error))) == str(error)


def main():
    assert os.environ["MTG_DUNGEON_SCRYFALL_URL"].startswith("http://127.0.0.1:")
    names()
    deck, small = decks()
    blocks(deck, small)
    adventures(deck)
    formats(small, saves())
    errors()
    assert heard
    assert all(isinstance(message, str) for message in heard)


if __name__ == "__main__":
    main()
