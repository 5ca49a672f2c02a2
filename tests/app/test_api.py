"""The app's API, called as both transports call it."""

import gzip
import io
import json
import zipfile
from base64 import b64decode, b64encode

import pytest

import mtg_dungeon
from mtg_dungeon.api import formats
from mtg_dungeon.app import adventures, answer
from mtg_dungeon.app.downloads import FORMATS
from mtg_dungeon.cards.starter import find_starter_deck
from tests.app.running import ROOT

STARTER = {"kind": "starter"}
SMALL = {"rooms": 3, "level": 3, "system": "5e"}


def send(offline=True, **request):
    return json.loads(answer.answer(json.dumps(request), offline=offline))


def ask(**request):
    answered = send(**request)
    assert "reply" in answered, answered
    return answered["reply"]


def pasted(text):
    return {"kind": "text", "text": text}


def dropped(name, data):
    return {"kind": "file", "name": name, "data": b64encode(data).decode()}


@pytest.fixture(scope="module")
def built():
    return ask(op="build", deck=STARTER, choices=SMALL, seed="app")


@pytest.fixture(scope="module")
def campaign():
    deck = {"kind": "starter", "name": "starter-commander"}
    return ask(op="build", deck=deck, choices=SMALL, seed="app", levels=2, with_book=False)


def test_a_build_gives_the_librarys_save_and_book(built):
    dungeon = mtg_dungeon.build_dungeon("starter", seed="app", balance=True, **SMALL)
    assert built["save"] == mtg_dungeon.render(dungeon, format="json")
    assert built["view"]["book"] == mtg_dungeon.render(dungeon, format="html")
    (level,) = built["view"]["levels"]
    assert level["map"] == mtg_dungeon.render(dungeon, format="svg")
    assert level["day"]["cleared"] == dungeon.day.cleared
    for shown, room in zip(level["rooms"], dungeon.rooms, strict=True):
        assert f'id="{shown["anchor"]}"' in built["view"]["book"]
        assert [each["id"] for each in shown["monsters"]] == [each.id for each in room.monsters]
        assert sum(card["count"] for card in shown["cards"]) == len(room.cards)


def test_a_dropped_file_is_read_in_its_own_encoding(built):
    data = find_starter_deck("starter").read_text("utf-8").encode("utf-16")
    reply = ask(op="build", deck=dropped("starter.txt", data), choices=SMALL, seed="app")
    assert reply["save"] == built["save"]


def test_unknown_cards_are_shown_at_their_lines_however_many_there_are():
    report = ask(op="read_deck", deck=pasted("1 Twine Spider\n\n4x Twine Spidr (ABC) 7\n1 Qqqq"))
    first, second = report["problems"]
    assert (first["line"], first["unknown"]) == (3, "Twine Spidr")
    assert first["suggestions"] == [
        {"name": "Twine Spider", "line_text": "4x Twine Spider (ABC) 7"}
    ]
    assert (second["line"], second["suggestions"]) == (4, [])
    assert report["refusal"].startswith("Too many cards are unknown (5 of 6)")


def test_stat_blocks_are_written_for_the_names_that_are_found():
    reply = ask(op="stat_blocks", blocks={"cards": ["twine spider", "", "Twine Spidr"]})
    assert reply["cards"] == ["Twine Spider"]
    assert "Twine Spider" in reply["page"]
    assert [(p["line"], p["suggestions"][0]["name"]) for p in reply["problems"]] == [
        (3, "Twine Spider")
    ]
    assert ask(op="stat_blocks", blocks={"cards": ["Qqqq"]})["page"] is None


def list_texts(view):
    holders = [view, *view["levels"], *(level["rooms"][0] for level in view["levels"])]
    return [text for each in holders for text in (*each["texts"], *each.get("features", ()))]


@pytest.mark.parametrize("which", ["built", "campaign"])
def test_every_text_of_a_view_can_be_rewritten(which, request):
    adventure = request.getfixturevalue(which)
    edits = [
        {key: text[key] for key in ("part", "room", "item", "depth")}
        | {"kind": "set_text", "text": f"<b>Mine {number}</b>"}
        for number, text in enumerate(list_texts(adventure["view"]))
    ]
    view = ask(op="edit", save=adventure["save"], edits=edits)["view"]
    assert [(text["text"], text["is_own"]) for text in list_texts(view)] == [
        (edit["text"], True) for edit in edits
    ]
    assert "<b>Mine" not in view["book"] + view["levels"][0]["map"]


@pytest.mark.parametrize(
    "edit",
    [
        {"kind": "add_note", "room": 1, "text": "Mind the step."},
        {"kind": "add_card", "room": 1, "card": "Twine Spider"},
        {"kind": "set_party", "level": 6, "system": "ose"},
        {"kind": "reroll_room", "room": 2},
    ],
    ids=lambda edit: edit["kind"],
)
def test_a_reply_does_not_depend_on_what_is_remembered(edit):
    save = ask(op="build", deck=STARTER, choices=SMALL, seed="app", with_book=False)["save"]
    remembered = ask(op="edit", save=save, edits=[edit])
    adventures._remembered.clear()
    assert ask(op="edit", save=save, edits=[edit]) == remembered
    assert remembered["save"] != save


def test_what_an_edit_could_not_change_is_among_the_notes(built):
    edits = [{"kind": "set_text", "part": "hook", "text": "Mine."}, {"kind": "redraw_hook"}]
    told = []
    mine = (mtg_dungeon.edits.SetText("hook", "Mine."), mtg_dungeon.edits.RedrawHook())
    mtg_dungeon.edit(mtg_dungeon.load(built["save"].encode()), *mine, notify=told.append)
    assert ask(op="edit", save=built["save"], edits=edits)["notes"] == told != []


@pytest.mark.parametrize("name", ["campaign", "dungeon", "gauntlet", "mapless", "tuned"])
def test_the_releases_saves_open(name):
    packed = (ROOT / "tests" / "released" / "c1d8d29" / f"{name}.json.gz").read_bytes()
    view = ask(op="open", save=gzip.decompress(packed).decode(), with_book=False)["view"]
    assert all(level["rooms"] for level in view["levels"])
    assert (view["levels"][0]["map"] is None) == (name == "mapless")


def test_every_format_of_the_library_is_offered():
    assert {*FORMATS} == {*formats.PAGES, *formats.PICTURES, *formats.SHEETS, *formats.EXPORTS}


@pytest.mark.parametrize("format", FORMATS.values(), ids=FORMATS)
def test_each_format_downloads_as_what_it_says(built, format):
    file = ask(op="download", save=built["save"], format=format.id)
    data = b64decode(file["data"])
    assert file["name"].endswith(format.suffix)
    starts = {"application/pdf": b"%PDF", "image/png": b"\x89PNG", "application/json": b"{"}
    if file["media_type"] == "application/zip":
        assert zipfile.ZipFile(io.BytesIO(data)).namelist()
    else:
        assert len(data) > 500
        assert data.startswith(starts.get(file["media_type"], b""))


def test_a_maps_file_is_named_for_its_level_and_its_readers(campaign):
    file = ask(op="download", save=campaign["save"], format="svg", depth=2, players=True)
    assert file["name"].endswith("-level-2-players.svg")


def build(deck=STARTER, **choices):
    return {"op": "build", "deck": deck, "choices": choices}


FAILURES = [
    ("choice", build(level=99)),
    ("choice", build(hours=3, rooms=3)),
    ("choice", build(layout="gauntlet", stock="ose")),
    ("choice", build(avoid=["?"])),
    ("choice", build(room_die=9)),
    ("deck", build(pasted(""))),
    ("deck", build(pasted("1 Twine Spider"), rooms=3)),
    ("deck", build(pasted("4 Twine Spider"), avoid=["spider"])),
    ("deck", build({"kind": "search", "query": "goblin"})),
    ("deck", build({"kind": "address", "address": "cubecobra.com/cube/list/x"})),
    ("deck", build({"kind": "address", "address": str(find_starter_deck("starter"))})),
    ("unknown_cards", build(pasted(str(find_starter_deck("starter"))))),
    ("unknown_cards", build(pasted("4 Qqqq"))),
    ("unknown_cards", build() | {"commanders": ["Qqqq"]}),
    ("network", build(pasted("4 Qqqq")) | {"offline": False}),
    ("network", build({"kind": "search", "query": "goblin"}) | {"offline": False}),
    ("is_save", build(pasted('{"format_version": 2, "seed": "1"}'))),
    ("save", {"op": "open", "save": "starter.json"}),
    ("save", {"op": "open", "save": "[]"}),
    ("save", {"op": "open", "save": '{"game_version": 1}'}),
    ("choice", {"op": "stat_blocks", "blocks": {}}),
    ("choice", {"op": "download", "format": "pdf"}),
    ("request", build(rules="house.toml")),
    ("request", build({"kind": "starter", "name": "../starter"})),
    ("request", {"op": "shred"}),
]


@pytest.mark.parametrize(("kind", "request_"), FAILURES)
def test_a_failure_has_its_kind_and_names_no_flag(kind, request_, monkeypatch):
    monkeypatch.setattr("time.sleep", lambda _: None)
    error = send(**request_)["error"]
    assert error["kind"] == kind
    assert "--" not in error["message"]
    assert "mtg-dungeon" not in error["message"]


def test_a_failed_edit_and_a_missing_map_are_explained(campaign):
    save = campaign["save"]
    note = {"kind": "add_note", "room": 99, "depth": 1, "text": "x"}
    assert send(op="edit", save=save, edits=[note])["error"]["kind"] == "edit"
    error = send(op="download", save=save, format="svg")["error"]
    assert error["message"] == "This has two levels. Pick one of them."


def test_too_long_an_adventure_for_one_page_is_explained():
    save = ask(**build(rooms=30, balance=False), with_book=False, with_maps=False)["save"]
    error = send(op="download", save=save, format="one-page")["error"]
    assert error["message"].endswith("Download the whole book as a PDF instead.")


def test_the_limits_on_size_hold(monkeypatch):
    assert "over 20 MB" in send(op="read_deck", deck=pasted("a" * 20_000_001))["error"]["message"]
    monkeypatch.setattr(answer.requests, "MOST_REQUEST_BYTES", 10)
    assert send(op="describe")["error"]["kind"] == "too_large"
