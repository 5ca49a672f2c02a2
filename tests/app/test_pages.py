"""The book as the values that the front end lays out."""

import json

import pytest

from mtg_dungeon.app.answer import answer

DUNGEON = {"deck": {"kind": "starter"}, "choices": {"rooms": 4, "balance": False}}
CAMPAIGN = {**DUNGEON, "deck": {"kind": "starter", "name": "starter-commander"}, "levels": 2}


def ask(**request):
    request |= {"with_book": False, "with_maps": False, "with_pages": True}
    return json.loads(answer(json.dumps(request), offline=True))["reply"]


def find_runs(value):
    """Yield every editable run that lies anywhere in a value."""
    if isinstance(value, dict) and value.get("target"):
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from find_runs(each)


def place_of(text):
    return {key: text[key] for key in ("part", "room", "item", "depth")}


@pytest.mark.parametrize("order", [DUNGEON, CAMPAIGN], ids=["dungeon", "campaign"])
def test_each_run_prints_the_text_that_its_edit_rewrites(order):
    built = ask(op="build", seed="pages", **order)
    runs = list(find_runs(built["view"]["pages"]))
    for run in runs:
        assert "".join(span[0] for span in run["spans"]).lower() == run["target"]["text"].lower()
    places = [place_of(run["target"]) for run in runs]
    rooms = [room for level in built["view"]["levels"] for room in level["rooms"]]
    for text in (each for room in rooms for each in (*room["texts"], *room["features"])):
        assert places.count(place_of(text)) == bool(text["text"] or text["part"] == "read_aloud")

    one_of_each = {(place["part"], place["depth"]): place for place in places}.values()
    edits = [{"kind": "set_text", "text": f"Mine {n}", **p} for n, p in enumerate(one_of_each)]
    pages = ask(op="edit", save=built["save"], edits=edits)["view"]["pages"]
    own = [run["target"] for run in find_runs(pages) if run["target"]["is_own"]]
    assert sorted(target["text"] for target in own) == sorted(edit["text"] for edit in edits)


def test_a_room_with_nothing_to_read_out_can_be_given_words_again():
    place = {"part": "read_aloud", "room": 2, "item": None, "depth": None}
    save = ask(op="build", seed="pages", **DUNGEON)["save"]
    pages = ask(op="edit", save=save, edits=[{"kind": "set_text", "text": "", **place}])
    assert place in [place_of(run["target"]) for run in find_runs(pages["view"]["pages"])]


def test_the_books_advice_names_no_flag():
    untuned = {"rooms": 3, "balance": False, "level": 20}
    built = ask(op="build", seed="pages", deck={"kind": "starter"}, choices=untuned, levels=1)
    pages = json.dumps(built["view"]["pages"]["sections"])
    assert "with tuned fights" in pages
    assert " --" not in pages
