"""One deck as each program exports it, and as people then save it."""

import json

import pytest

from mtg_dungeon.decklist.read import read_decklist

KRENKO, VAULT = "Krenko, Mob Boss", "Lim-Dûl’s Vault"
DECK = [("commander", 1, KRENKO), ("main", 99, VAULT)]
WHOLE = [("commander", 1, KRENKO), ("ignored", 1, "Shock"), ("main", 99, VAULT)]
WHOLE += [("sideboard", 2, "Opt")]
BOARDS = {"commanders": (1, KRENKO), "mainboard": (99, VAULT)}
BOARDS |= {"sideboard": (2, "Opt"), "maybeboard": (1, "Shock")}


def build_moxfield_entry(count: int, name: str) -> dict[str, object]:
    """Return an entry as Moxfield's JSON has it."""
    return {"quantity": count, "card": {"name": name, "set": "xln", "cn": "65"}}


def build_archidekt_entry(count: int, name: str, *categories: str) -> dict[str, object]:
    """Return an entry as Archidekt's JSON has it."""
    card = {
        "oracleCard": {"name": name},
        "edition": {"editioncode": "xln"},
        "collectorNumber": "65",
    }
    return {"quantity": count, "categories": categories or None, "card": card}


def build_scryfall_board(count: int, name: str) -> list[object]:
    """Return a board as Scryfall's JSON has it: one entry, and a blank row."""
    digest = {"name": name, "set": "xln", "collector_number": "65"}
    blank = {"count": 1, "raw_text": "", "found": False, "card_digest": None}
    return [{"count": count, "raw_text": "?", "card_digest": digest}, blank]


JSON = {
    "mtgjson": {
        "meta": {"version": "5"},
        "data": {
            "name": "Tides",
            "commander": [{"count": 1, "name": KRENKO}],
            "mainBoard": [{"count": 99, "name": VAULT, "setCode": "XLN", "number": "65"}],
            "sideBoard": [{"count": 2, "name": "Opt"}],
            "displayCommander": [{"count": 1, "name": "Shock"}],
        },
    },
    "moxfield 2": {"name": "Tides", "main": {"name": KRENKO}, "tokens": [{"name": "Clue"}]}
    | {board: {card[1]: build_moxfield_entry(*card)} for board, card in BOARDS.items()}
    | {"companions": {"Opt": build_moxfield_entry(1, "Opt")}},
    "moxfield 3": {
        "name": "Tides",
        "boards": {
            b: {"count": 1, "cards": {"a1": build_moxfield_entry(*c)}} for b, c in BOARDS.items()
        },
    },
    "archidekt": {
        "name": "Tides",
        "categories": [
            {"name": "Boss", "isPremier": True, "includedInDeck": True},
            {"name": "Ideas", "isPremier": False, "includedInDeck": False},
            {"name": "Sideboard", "isPremier": False, "includedInDeck": True},
        ],
        "cards": [
            build_archidekt_entry(1, KRENKO, "Creature", "Boss"),
            build_archidekt_entry(99, VAULT),
            build_archidekt_entry(2, "Opt", "Sideboard", "Draw"),
            build_archidekt_entry(1, "Shock", "Ideas"),
        ],
    },
    "scryfall": {
        "name": "Tides",
        "entries": {b: build_scryfall_board(*c) for b, c in BOARDS.items()},
    },
}
SAVED = {
    name: (json.dumps(deck, indent=1, ensure_ascii=False), WHOLE) for name, deck in JSON.items()
}
SAVED |= {
    "mtgo": (
        '<?xml version="1.0" encoding="utf-8"?>\n<Deck xmlns="urn:deck">\n'
        f'<Cards Quantity="99" Sideboard="false" Name="{VAULT}"/>'
        f'<Cards Quantity="1" Sideboard="True" Name="{KRENKO}"/></Deck>',
        DECK,
    ),
    "cockatrice": (
        f"<cockatrice_deck><zone name='main'><card number='99' name='{VAULT}'/></zone>\n"
        f"<zone name='side'><card number='1' name='{KRENKO}'/></zone>\n"
        "<zone name='tokens'><card number='1' name='Shock'/></zone></cockatrice_deck>",
        WHOLE[:3],
    ),
    "scryfall csv": (
        f'section,count,name,set,set_code\ncommanders,1,"{KRENKO}",Ixalan,xln\n'
        f"nonlands,99,{VAULT},,\noutside,2,Opt,,\nmaybeboard,1,Shock,,",
        WHOLE,
    ),
    "tappedout": (
        f'Board,Qty,Name,Commander\nmain,1,"{KRENKO}",True\nmain,99,{VAULT},\n'
        "side,2,Opt,\nmaybe,1,Shock,",
        WHOLE,
    ),
    "dragon shield": (
        '"sep=,"\nFolder Name,Trade Quantity,Quantity,Card Name,Set Name\n'
        f"A,7,99,{VAULT},Alliances\nA,7,1,Shock,Ixalan Tokens",
        WHOLE[1:3],
    ),
    "cubecobra csv": (
        "name,CMC,maybeboard\n" + f"{VAULT},2,false\nShock,1,true",
        [("ignored", 1, "Shock"), ("main", 1, VAULT)],
    ),
    "cubecobra": (
        json.dumps(
            {"cards": {"id": "a", "mainboard": [{"details": {"name": VAULT}}], "x": ["Shock"]}}
        ),
        [("ignored", 1, "Shock"), ("main", 1, VAULT)],
    ),
}


def read_entries(data: str | bytes) -> list[tuple[str, int, str]]:
    """Read a list that has no warnings, and return its sorted zones, counts and names."""
    decklist = read_decklist(data.encode() if isinstance(data, str) else data, name="")
    assert not decklist.notes
    return sorted((line.zone.value, line.count, line.name) for line in decklist.lines)


@pytest.mark.parametrize("kind", SAVED)
def test_each_export_gives_its_deck_however_it_is_saved(kind: str) -> None:
    text, deck = SAVED[kind]
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"):
        for end in ("\n", "\r\n", "\r"):
            assert read_entries(f"\n{text}\n\n".replace("\n", end).encode(encoding)) == deck


@pytest.mark.parametrize("kind", SAVED)
def test_an_export_may_be_pasted_under_a_comment_and_in_a_fence(kind: str) -> None:
    text, deck = SAVED[kind]
    assert read_entries(f"// mine\n```text\n{text}\n```\n") == deck


@pytest.mark.parametrize("kind", JSON)
def test_json_on_one_line_keeps_its_title_and_printings(kind: str) -> None:
    decklist = read_decklist(json.dumps(JSON[kind]).encode(), name="file")
    (line,) = (line for line in decklist.lines if line.name == VAULT)
    assert (decklist.name, line.set_code, line.collector_number) == ("Tides", "xln", "65")


@pytest.mark.parametrize(
    "text",
    [
        'Count,Name\n4,"Krenko, Mob Boss"',
        "NAME;QTY\nKrenko, Mob Boss;4",
        "Notes\tCard Name\tQuantity\n\tKrenko,\xa0Mob Boss\t4.0",
        "My deck,,\n,,\nCount, Name, Foil\n,,\n4x, Krenko, Mob Boss, no\nCount, Name, Foil",
        'Count,Notes,Name\n4,"two\n1,lines,Opt","Krenko, Mob Boss"',
        "| Qty | Card |\n|---|---|\n| 4 | Krenko, Mob Boss |",
        '[{"Name": "Krenko, Mob Boss", "Quantity": "4"}]',
        '{"deck": {"cards": {"Krenko, Mob Boss": 4}}}',
        '{"cards": [{"name": "Krenko, Mob Boss", "count": 4,},\n]}',
        '{"main": ["4 Krenko, Mob Boss"]}',
        '{"entries": {"lands": [{"raw_text": "4 Krenko, Mob Boss", "card_digest": null}]}}',
        '<!DOCTYPE d><d><!-- a --><CARD NUMBER="4" NAME="Krenko, Mob Boss" note="a & b"/></d>',
    ],
)
def test_a_homemade_file_is_read(text: str) -> None:
    assert read_entries(text) == [("main", 4, KRENKO)]


@pytest.mark.parametrize(
    ("text", "noted"),
    [
        ("Count,Name\nmany,A\n4,Opt\n2,\n0,B\n-1,C\n1.5,D\nTotal,9", [2, 4, 5, 6, 7, 8]),
        ("Title\n1 Shock\nCount,Name\n4,Opt", [2]),
        ('Name,Count,Notes\nA,"x,\nOpt,4,"b"', [2]),
        ("Have,Name,Set\n4,Opt,xln", [1]),
        ('<d>\n<card name="Opt"/>\n<card number="2"/>\n<card number="" name="A"/></d>', [3, 4]),
        (
            '[{"name": "Opt"}, {"count": 2}, null, {"name": "A", "count": true}, "0 B"]',
            [2, 3, 4, 5],
        ),
        ('{"name": "Opt"}\n{"name": ["A"]}', [2]),
    ],
)
def test_an_entry_that_gives_no_card_is_noted(text: str, noted: list[int]) -> None:
    decklist = read_decklist(text.encode(), name="")
    assert [line.name for line in decklist.lines] == ["Opt"]
    assert [note.line for note in decklist.notes] == noted


@pytest.mark.parametrize("first", ["[Main]", "Name:\tTides, again", "{EDH} Tides", "<3 Tides"])
def test_text_is_not_taken_for_another_format(first: str) -> None:
    assert read_entries(f"{first}\n4 Opt")[-1] == ("main", 4, "Opt")
