"""Files of cards, and the cleaning of each layout."""

import gzip
import json
from pathlib import Path

import pytest

from mtg_dungeon.cards.records import files
from mtg_dungeon.cards.records.files import read_cards
from mtg_dungeon.errors import CardFileError
from mtg_dungeon.model.card import Face
from tests.cards.fakes import card, card_from_scryfall

OBJECTS = [card("Café Ogre", cmc=1.5), card("Clue", "token"), card("A // B", "split")]
ARRAY = json.dumps(OBJECTS, ensure_ascii=False)
LINES = "\r\n\r\n".join(map(json.dumps, OBJECTS))
FORMS = {
    "array": ARRAY.encode(),
    "indented": json.dumps(OBJECTS, indent=2).encode(),
    "lines": LINES.encode(),
    "list object": json.dumps({"object": "list", "data": OBJECTS}).encode(),
    "gzip": gzip.compress(LINES.encode()),
    "bom": ARRAY.encode("utf-8-sig"),
    "utf-16": ARRAY.encode("utf-16"),
    "cp1252": ARRAY.encode("cp1252"),
}
FAULTS = {
    "no cards": b"[]",
    "line 5: not valid JSON": LINES.encode()[:-4],
    "closing bracket": ARRAY.encode()[:-1],
    "must be a JSON object": b"4 Opt",
    "Ogre: it needs a type_line": b'{"name": "Ogre"}',
    "line 2: Ogre: colors": b'\n{"name": "Ogre", "type_line": "Creature", "colors": 3}',
    "cut short": gzip.compress(LINES.encode())[:-20],
    "too deep": b"[" * 100_000,
}


@pytest.mark.parametrize("is_streamed", [False, True])
@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_deck_cards(
    form: str, is_streamed: bool, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    (tmp_path / "cards").write_bytes(FORMS[form])
    if is_streamed:
        monkeypatch.setattr(files, "_CHUNK", 3)
        monkeypatch.setattr(files, "_LARGEST_HAND_SAVED", 10)
    if is_streamed and form == "cp1252":
        with pytest.raises(CardFileError, match="saved as UTF-8"):
            list(read_cards(tmp_path / "cards"))
    else:
        assert [each.name for each in read_cards(tmp_path / "cards")] == ["Café Ogre", "A // B"]


@pytest.mark.parametrize("message", FAULTS)
def test_a_fault_is_named_with_its_file(message: str, tmp_path: Path) -> None:
    (tmp_path / "mine.json").write_bytes(FAULTS[message])
    with pytest.raises(CardFileError, match=rf"mine\.json.*{message}"):
        list(read_cards(tmp_path / "mine.json"))


def test_a_custom_card_needs_little_and_is_tidied() -> None:
    made = card_from_scryfall(
        {
            "name": " Og\x1bre\n",
            "type_line": "Creature - Ogre",
            "mana_cost": "{g}{w/u}",
            "oracle_text": "Reach’\r\nHaste\x9b\ud800",
            "layout": "Normal",
            "power": 3,
            "toughness": 2.0,
            "loyalty": "",
            "artist": None,
            "image_uris": {"art_crop": "javascript:alert(1)"},
            "x_incomplete": True,
        }
    )
    face = Face("Ogre", "{G}{W/U}", "Creature — Ogre", "Reach'\nHaste", "3", "2", colors=(*"WUG",))
    assert (made.name, made.layout, made.faces) == ("Ogre", "normal", (face,))


def test_each_face_has_its_own_colors() -> None:
    faces = [
        {"name": "Own", "colors": [], "mana_cost": "{B}"},
        {"name": "Indicator", "color_indicator": ["G"]},
        {"name": "Cost", "mana_cost": "{1}{R}"},
        {"name": "Card", "mana_cost": ""},
    ]
    made = card_from_scryfall(card("Many", "split", card_faces=faces, colors=["U"]))
    assert [face.colors for face in made.faces] == [(), ("G",), ("R",), ("U",)]


def test_faces_borrow_what_only_the_card_says() -> None:
    art = {"art_crop": "https://example.org/a.jpg"}
    whole = {"type_line": "Creature", "power": "2", "flavor_text": "Hm.", "artist": "Ann"}
    faces = [{"name": "A"}, {"name": "B"}]
    made = card_from_scryfall(card("A // B", "flip", card_faces=faces, image_uris=art, **whole))
    assert made.faces == (
        Face("A", art_url=art["art_crop"], **whole),  # type: ignore[arg-type]
        Face("B", artist="Ann", art_url=art["art_crop"]),
    )


def test_a_reversible_card_is_one_card() -> None:
    made = card_from_scryfall(card("Vents // Vents", "reversible_card"))
    assert (made.name, made.layout, len(made.faces)) == ("Vents", "normal", 1)
    faces = [{"name": "Regent"}, {"name": "Claim", "type_line": "Sorcery — Omen"}]
    made = card_from_scryfall(
        card("Regent // Claim // Regent", "reversible_card", card_faces=faces)
    )
    assert (made.name, made.layout) == ("Regent // Claim", "adventure")
