"""Custom sets: the same invented cards as each program writes them, and files that are faulty."""

import gzip
import io
import json
import zipfile
from pathlib import Path
from typing import Any

import pytest

from mtg_dungeon.cards.cache import import_cards
from mtg_dungeon.cards.records.convert import extra_kind_of, to_card
from mtg_dungeon.cards.records.files import read_cards, read_records
from mtg_dungeon.cards.sets.limits import MAX_SET_BYTES
from mtg_dungeon.cards.sets.symbols import brace_cost
from mtg_dungeon.cards.source import CardSource
from mtg_dungeon.errors import CardFileError

Json = dict[str, Any]

# Each card's layout, then each face's name, cost, type line, text, and its size or loyalty.
CARDS = [
    (
        "normal",
        (
            "Moat Séer",
            "{1}{W/U}{R/P}",
            "Creature — Elf Monk",
            "Reach\n{2}{R}, {T}: Tap Moat Séer.",
            "1/3",
        ),
    ),
    (
        "normal",
        ("Vell", "{3}{B}", "Legendary Planeswalker — Vell", "+1: Scry 1.\n−3: Draw a card.", "4"),
    ),
    (
        "transform",
        ("Pup", "{G}", "Creature — Dog", "{3}: Transform Pup.", "1/1"),
        ("Hound", "", "Creature — Dog", "Trample", "4/4"),
    ),
    (
        "split",
        ("Ebb", "{U}", "Instant", "Scry 2.", ""),
        ("Flood", "{4}{U}", "Sorcery", "Draw a card.", ""),
    ),
    (
        "adventure",
        ("Page", "{1}{W}", "Creature — Human", "Vigilance", "2/1"),
        ("Errand", "{W}", "Instant — Adventure", "Scry 1.", ""),
    ),
    ("token", ("Mite", "", "Token Creature — Mite", "", "1/1")),
]

COCKATRICE_4 = """<?xml version="1.0" encoding="UTF-8"?>
<cockatrice_carddatabase version="4"><sets><set><name>ZZA</name></set></sets><cards>
<card><name>Moat Séer</name><text>Reach
    2R, T: Tap ~.</text><set num="1" rarity="rare">ZZA</set>
  <prop><type>Creature - Elf Monk</type><manacost>1{W/U}{R/P}</manacost><pt>1/3</pt></prop>
  <related>Mite</related></card>
<card><name>Vell</name><text>+1: Scry 1.
-3: Draw a card.</text><prop><type>Legendary Planeswalker — Vell</type><manacost>3B</manacost>
  <loyalty>4</loyalty></prop></card>
<card><name>Hound</name><text>Trample
---
Transforms from Pup</text><related attach="transform">Pup</related>
  <prop><side>back</side><type>Creature — Dog</type><pt>4/4</pt><colors>G</colors></prop></card>
<card><name>Pup</name><text>{3}: Transform Pup.</text><related attach="transform">Hound</related>
  <prop><side>front</side><type>Creature — Dog</type><manacost>G</manacost>
  <pt>1/1</pt></prop></card>
<card><name>Ebb // Flood</name><text>Scry 2.

---

Draw a card.</text><prop><type>Instant // Sorcery</type><manacost>U // 4U</manacost>
  <loyalty>None</loyalty></prop></card>
<card><name>Page</name><text>Vigilance
---
Errand {W}
Instant — Adventure
Scry 1.</text><prop><type>Creature — Human</type><manacost>1W</manacost><pt>2/1</pt></prop></card>
<card><name>Mite</name><prop><type>Token Creature — Mite</type><pt>1/1</pt></prop>
  <token>1</token><reverse-related attach="attach">Vell</reverse-related></card>
</cards></cockatrice_carddatabase>"""
COCKATRICE_3 = COCKATRICE_4.replace(' attach="transform"', "").replace('"4"', '"3"')
for tag in ("<prop>", "</prop>", "<side>back</side>", "<side>front</side>"):
    COCKATRICE_3 = COCKATRICE_3.replace(tag, "")

MSE = """mse version: 2.0.0
game: magic
stylesheet: m15
card:
\tstyling data:
\t\tname: not the card's
\tname: Moat Séer
\tcasting cost: 1W/UH/R
\tsuper type: <word-list-type>Creature</word-list-type>
\tsub type: <word-list-race>Elf</word-list-race><atom-sep> </atom-sep><word-list-class>Monk</word-list-class><soft> </soft>
\trule text:
\t\t<kw-0><nospellcheck>Reach</nospellcheck></kw-0>
\t\t<sym-auto>2R</sym-auto>, <sym>T</sym>: <i>Tap</i> <atom-cardname><nospellcheck>Old</nospellcheck></atom-cardname>.
\tpower: 1
\ttoughness: 3
\tsuper type 2: <word-list-type></word-list-type>
card:
\tname: Vell
\tcasting cost: 3B
\tsuper type: Legendary Planeswalker
\tsub type: Vell
\trule text:
\t\tScry 1.
\t\tDraw a card.
\tloyalty: 4
\tloyalty cost 1: +1
\tloyalty cost 2: -3
card:
\tstylesheet: m15-mainframe-dfc
\tname: Pup
\tcasting cost: G
\tsuper type: Creature
\tsub type: Dog
\trule text: <sym>3</sym>: Transform Pup.
\tpower: 1
\ttoughness: 1
\tname 2: Hound
\tsuper type 2: Creature
\tsub type 2: Dog
\trule text 2: Trample
\tpower 2: 4
\ttoughness 2: 4
card:
\tstylesheet: m15-split
\tname: Ebb
\tcasting cost: U
\tsuper type: Instant
\trule text: Scry 2.
\tname 2: Flood
\tcasting cost 2: 4U
\tsuper type 2: Sorcery
\trule text 2: Draw a card.
card:
\tname: Page
\tcasting cost: 1W
\tsuper type: Creature
\tsub type: Human
\trule text: Vigilance
\tpower: 2
\ttoughness: 1
\tname 2: Errand
\tcasting cost 2: W
\tsuper type 2: Instant
\tsub type 2: Adventure
\trule text 2: Scry 1.
card:
\tsuper type: Token Creature
\tsub type: Mite
\tpower: 1
\ttoughness: 1
card:
\tnotes: a blank card
keyword:
\tkeyword: Burrow
"""  # noqa: E501
MSE_BOXES = MSE.replace(
    "\tloyalty: 4", "\tloyalty: 4\n\tlevel_1_text: Scry 1.\n\tlevel_2_text: Draw a card."
).replace("casting cost", "casting_cost")


def size_of(size: str) -> Json:
    """Return the fields for a face's `1/3` or loyalty."""
    if "/" in size:
        return dict(zip(("power", "toughness"), size.split("/"), strict=True))
    return {"loyalty": size} if size else {}


def build_mtgjson(version: int) -> Json:
    """Return the cards as a set of MTGJSON's."""
    made: Json = {"code": "ZZA", "name": "Attic", "type": "expansion", "cards": [], "tokens": []}
    for layout, *faces in CARDS:
        names = [face[0] for face in faces]
        for name, cost, type_line, text, size in reversed(faces):
            entry = {"name": name, "layout": layout, "manaCost": cost, "type": type_line}
            entry |= {"text": text.replace("+1:", "[+1]:"), "uuid": "0", **size_of(size)}
            if len(faces) > 1:
                entry |= (
                    {"names": names}
                    if version == 4
                    else {"name": " // ".join(names), "faceName": name}
                )
            made["tokens" if layout == "token" else "cards"].append(entry)
    return made


def build_draftmancer() -> str:
    """Return the cards as a list of Draftmancer's, with a comment and a last comma."""
    made = []
    for layout, *faces in CARDS:
        front, *back = (
            {"name": name, "mana_cost": cost, "oracle_text": text, **size_of(size)}
            | {"type": line.partition(" — ")[0], "subtypes": line.partition(" — ")[2].split()}
            for name, cost, line, text, size in faces
        )
        made.append(front | ({"back": back[0], "layout": layout} if back else {}))
    made.append({"name": "Vell", "collector_number": "2"})
    cards = json.dumps(made, indent=1).removesuffix("]")
    return f"[Settings]\n{{}}\n[CustomCards]\n# mine [1]\n{cards},]\n[MainSlot(1)]\n1 Vell\n"


def zip_files(files: dict[str, str]) -> bytes:
    """Return a zip of these files."""
    made = io.BytesIO()
    with zipfile.ZipFile(made, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return made.getvalue()


def read(tmp_path: Path, data: object) -> tuple[list[Any], str]:
    """Save bytes, text or JSON, and return its cards in the form of `CARDS`, and its warnings."""
    if not isinstance(data, bytes):
        data = (data if isinstance(data, str) else json.dumps(data)).encode()
    (tmp_path / "mine").write_bytes(data)
    warnings: list[str] = []
    cards = {}
    for card in map(to_card, read_records(tmp_path / "mine", warnings.append)):
        sizes = [f"{f.power}/{f.toughness}" if f.power else f.loyalty or "" for f in card.faces]
        faces = [
            (face.name, face.mana_cost, face.type_line, face.oracle_text, size)
            for face, size in zip(card.faces, sizes, strict=True)
        ]
        cards[card.name] = (card.layout, *faces)
    return list(cards.values()), "\n".join(warnings)


V4, V5 = build_mtgjson(4), build_mtgjson(5)
ATOMIC: Json = {}
for each in V5["cards"] + V5["tokens"]:
    ATOMIC.setdefault(each["name"], []).append(each)
FILES = {
    "mtgjson 4": V4,
    "mtgjson 4, all sets": {"ZZA": V4},
    "mtgjson 4, all cards": {each["name"]: each for each in V4["cards"] + V4["tokens"]},
    "mtgjson 5": {"meta": {"version": "5"}, "data": V5},
    "mtgjson 5, all printings": {"meta": {}, "data": {"ZZA": V5, "ZZB": V5 | {"code": "ZZB"}}},
    "mtgjson 5, atomic": {"meta": {}, "data": ATOMIC},
    "mtgjson 5, an array": V5["cards"] + V5["tokens"],
    "cockatrice 3": COCKATRICE_3,
    "cockatrice 4": COCKATRICE_4,
    "cockatrice, cp1252": COCKATRICE_4.encode("cp1252"),
    "cockatrice, gzip": gzip.compress(COCKATRICE_4.encode()),
    "draftmancer": build_draftmancer(),
    "draftmancer, utf-16": build_draftmancer().replace("\n", "\r\n").encode("utf-16"),
    "mse, bare": MSE,
    "mse, with spaces": MSE.replace("\t", "    ").replace("rule text", "rule\xa0text"),
    "mse, zipped": zip_files({"set": f"\ufeff{MSE_BOXES}", "image1": "\0"}),
    "mse, included": zip_files({"a/set": "include_file: card all\n", "a/card all": MSE}),
}


@pytest.mark.parametrize("kind", FILES)
def test_every_format_gives_the_same_cards(kind: str, tmp_path: Path) -> None:
    assert read(tmp_path, FILES[kind]) == (CARDS, "")


def test_a_set_serves_as_a_card_file_and_as_an_import(tmp_path: Path) -> None:
    folder = tmp_path / "mine.mse-set"
    folder.mkdir()
    (folder / "set").write_text("mse_version: 2.0.2\ninclude_file: card all\n")
    (folder / "card all").write_bytes(MSE.encode())
    with CardSource(cache_dir=tmp_path, offline=True, card_files=[folder]) as source:
        assert source.is_custom("Hound")
        assert not source.is_custom("Mite")
    assert import_cards(folder, tmp_path) == len(CARDS)
    assert [extra_kind_of(record) for record in read_records(folder)][-1] == "a token"


@pytest.mark.parametrize(
    ("typed", "cost"),
    [
        ("10gg", "{10}{G}{G}"),
        ("12/W2/W", "{1}{2/W}{2/W}"),
        ("X(w/u){UB}", "{X}{W/U}{U/B}"),
        ("{2RR}", "{2}{R}{R}"),
        ("H/G/W", "{G/W/P}"),
        ("{HW}{C/W} // {1000000}", "{HW}{C/W} // {1000000}"),
        ("no cost", ""),
    ],
)
def test_a_cost_is_put_in_braces(typed: str, cost: str) -> None:
    assert brace_cost(typed) == cost


@pytest.mark.parametrize(
    ("fields", "text"),
    [
        (
            "super type: Enchantment|sub type: Saga|level 1 text: A.|level 2 text: B.",
            "I — A.\nII — B.",
        ),
        (
            "super type: Creature|rule text: Level up 1|level 1: 2+|power 2: 3|toughness 2: 3"
            "|rule text 2: Flying",
            "Level up 1\nLEVEL 2+\n3/3\nFlying",
        ),
        (
            "super type: Creature|name 2: B|super type 2: Planeswalker|loyalty cost 5: +2"
            "|level 5 text: Scry 1.",
            "+2: Scry 1.",
        ),
    ],
)
def test_an_editors_numbered_boxes_become_rules(fields: str, text: str, tmp_path: Path) -> None:
    cards, _ = read(tmp_path, f"card:|name: A|{fields}".replace("|", "\n\t"))
    assert cards[0][-1][3] == text


def test_a_back_that_is_a_land_has_no_colour(tmp_path: Path) -> None:
    front = {"name": "A", "type": "Sorcery", "mana_cost": "R"}
    read(
        tmp_path, f"[CustomCards]\n{json.dumps([front | {'back': {'name': 'B', 'type': 'Land'}}])}"
    )
    (made,) = read_cards(tmp_path / "mine")
    assert (made.layout, [face.colors for face in made.faces]) == ("modal_dfc", [("R",), ()])


SOUND = {"name": "Sound", "type_line": "Instant"}
DOUBTFUL = {
    'Odd has a field "rules"': [SOUND | {"name": "Odd", "rules": "Scry 1."}],
    'Odd has a field "manaCost"': [SOUND | {"name": "Odd", "manaCost": "{R}"}],
    'Odd has a field "cost"': [{"name": "Odd", "type": "Instant", "cost": "R"}],
    "Odd has no type line": [SOUND, {"name": "Odd", "layout": "normal"}],
    "Odd has a symbol in its cost": [SOUND | {"name": "Odd", "mana_cost": "2V"}],
    "Odd is a creature with no power": '[CustomCards]\n[{"name": "Odd", "type": "Creature"}]',
    "Odd has another face": [{"name": "Odd", "names": ["Odd", "Even"], "type": "Instant"}],
    "each of 2 cards (Odd; Even) has no type": f"{MSE}card:\n\tname: Odd\ncard:\n\tname: Even",
    "a card with no name is left out": f"{MSE}card:\n\trule text: Flying",
    'Odd has a field "rules" that': "<cards><card><name>Odd</name><type>Instant</type>"
    "<rules>Scry 1.</rules></card></cards>",
}


@pytest.mark.parametrize("warning", DOUBTFUL)
def test_a_card_that_may_have_lost_something_is_named(warning: str, tmp_path: Path) -> None:
    assert warning in read(tmp_path, DOUBTFUL[warning])[1]


REFUSED = {
    "no cards: Odd has no type line": "card:\n\tname: Odd",
    "line 3: not valid XML": "\n<cards>\n<card",
    "XML entities": '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>',
    "a Cockatrice deck": '<cockatrice_deck><card name="Opt"/></cockatrice_deck>',
    "1,000,000 tags": "<a>" * 1_000_001,
    "line 4: not valid JSON": '[Settings]\n[CustomCards]\n[\n{"name" "Odd"}]',
    "too deep": "[CustomCards]\n" + "[" * 100_000,
    "damaged, cut short": zip_files({"set": MSE})[:-30],
    "no Magic Set Editor set": zip_files({"cards.json": "[]"}),
    "outside the set": "mse version: 2\ninclude file: ../other",
    "which is missing": zip_files({"set": "include file: card lost"}),
    "not a text file": bytes(range(256)),
}


@pytest.mark.parametrize("message", REFUSED)
def test_a_faulty_set_gets_one_clear_message(message: str, tmp_path: Path) -> None:
    with pytest.raises(CardFileError, match=f"mine: .*{message}"):
        read(tmp_path, REFUSED[message])


def test_no_archive_is_unpacked_past_the_limit(tmp_path: Path) -> None:
    half = "a" * (MAX_SET_BYTES // 2 + 1)
    for data in (
        zip_files({"set": half * 2}),
        zip_files({"set": "include file: a\ninclude file: b", "a": half, "b": half}),
        gzip.compress(half.encode() * 2),
    ):
        with pytest.raises(CardFileError, match="over 20 MB"):
            read(tmp_path, data)
