"""Seeded damage to every format gives a list or our own error, and loses nothing unsaid."""

import json
import random
import re

import pytest

from mtg_dungeon.decklist import text
from mtg_dungeon.decklist.model import Decklist
from mtg_dungeon.decklist.read import read_decklist
from mtg_dungeon.errors import DeckError
from tests.decklist.test_formats import SAVED

SPLICES = [bytes([byte]) for byte in b"\"'<>&{}[],;:\t\n\r\x00\xff\\-09 "] + [b"", b"\\ud800"]
KEYS = "name cards data deck boards entries main mainboard card count quantity categories raw_text"
LEAVES = [None, True, 0, 4, -1, 1e99, float("nan"), "", "Opt", "4 Opt", "-", "\x1b", "Commander"]


def is_sound(data: bytes) -> bool:
    """Return whether data reads as a list, and assert that it is safe to count and to print."""
    try:
        decklist = read_decklist(data, name="")
    except DeckError:
        return False
    for line in decklist.lines:
        assert all(each.name and each.count > 0 for each in line.guesses), data
    shown = "".join([decklist.name, *(each.text for each in (*decklist.lines, *decklist.notes))])
    assert not set(shown) & set("\x00\x1b\r\n\ud800"), data
    return True


@pytest.mark.parametrize("kind", SAVED)
def test_a_damaged_export_gives_a_list_or_our_own_error(kind: str) -> None:
    draw, read = random.Random(kind), 0
    for _ in range(150):
        data = bytearray(SAVED[kind][0].encode())
        for _ in range(draw.randint(1, 3)):
            at = draw.randrange(len(data))
            data[at : at + draw.choice((0, 1, 9))] = draw.choice(SPLICES)
        read += is_sound(bytes(data))
    assert read


def test_json_of_any_shape_gives_a_list_or_our_own_error() -> None:
    draw = random.Random(1)

    def value(depth: int) -> object:
        kind, size = draw.random() if depth else 0, range(draw.randint(0, 3))
        if kind < 0.25:
            return draw.choice(LEAVES)
        if kind < 0.5:
            return [value(depth - 1) for _ in size]
        return {draw.choice(KEYS.split()): value(depth - 1) for _ in size}

    assert sum(is_sound(json.dumps(value(4)).encode()) for _ in range(2000)) > 100


def test_every_row_of_a_table_is_a_card_or_a_note() -> None:
    draw = random.Random(2)
    cells = ["4", "0", "", "x", "Opt", '"A, B"', '"open', " B", "1.5"]
    for _ in range(300):
        rows = [",".join([*draw.choices(cells, k=draw.randint(0, 3)), "Z"]) for _ in range(5)]
        decklist = read_decklist("\n".join(["Count,Name", *rows, "1,Opt"]).encode(), name="")
        numbers = [line.number for line in decklist.lines] + [note.line for note in decklist.notes]
        assert sorted(numbers) == list(range(2, 8)), rows


def test_the_short_cut_reads_as_the_long_way_does(monkeypatch: pytest.MonkeyPatch) -> None:
    draw = random.Random(3)
    words = [
        "Opt",
        "X",
        "A-Opt",
        "Lands",
        "Sideboard",
        "Planes",
        "x",
        "",
        "//",
        "Mob,",
        "Name",
        "-",
    ]
    ends = [
        "",
        " #a #!b",
        " #!COMMANDER",
        " (XLN) 65",
        " (10E) 1 *F*",
        "\nCommander",
        "\n",
        "\nTokens",
        "\nAbout",
    ]

    def line() -> str:
        name = " ".join(draw.choices(words, k=draw.randint(1, 3)))
        return f"{draw.choice(('1', '4x', '99'))} {name}{draw.choice(ends)}"

    lists = ["\n".join(["1 Opt", *(line() for _ in range(8))]).encode() for _ in range(300)]

    def read_all() -> list[Decklist]:
        return [read_decklist(data, name="") for data in lists]

    quick = read_all()
    monkeypatch.setattr(text, "PLAIN_LINE", re.compile("(?!)"))
    assert read_all() == quick
