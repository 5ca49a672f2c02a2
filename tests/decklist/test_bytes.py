"""Files as they are saved, and files that are no decklist."""

import gzip
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mtg_dungeon.decklist.read import read_decklist
from mtg_dungeon.errors import DeckError
from mtg_dungeon.inputs import decode_text

LIST = "Deck\n4 Lim-Dûl’s Vault\n\nSideboard\n2 Æther Vial\n"
PIECES = [
    *'\n\n\n  14x-#*[]()|:;,"^/{}\t0',
    *("Opt", "SB:", "Commander", "Companion", "Deck", "About", "99 ", "[general]", "Name", "²"),
]
quick = settings(max_examples=150, derandomize=True, deadline=None, database=None)


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n", "\u2028"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_any_encoding_and_line_end_gives_the_same_list(encoding: str, end: str) -> None:
    saved = LIST.replace("\n", end).encode(encoding)
    assert read_decklist(saved, name="") == read_decklist(LIST.encode(), name="")


def test_windows_text_is_read_even_when_mixed_with_utf8() -> None:
    data = "1 Lim-Dûl’s Vault\n".encode("cp1252") + "1 Æther Vial\x1a".encode()
    windows, utf8 = read_decklist(data, name="").lines
    assert windows.name == "Lim-Dûl’s Vault"
    assert "Æther Vial" in [guess.name for guess in utf8.guesses]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_no_byte_order_mark_is_left_in_text(encoding: str) -> None:
    assert decode_text(f"\ufeff{LIST}".encode(encoding)) == LIST


def test_windows_text_is_decoded_and_binary_is_not() -> None:
    assert decode_text(LIST.encode("cp1252")) == LIST
    assert decode_text(b"") == ""
    with pytest.raises(UnicodeError):
        decode_text(bytes(range(256)))


REFUSED = {
    "empty": (b"", "has no cards"),
    "only headings": (b"\xef\xbb\xbf \n// nothing\nDeck\n", "has no cards"),
    "only a zero": (b"0 Opt", "Line 1: The count is 0"),
    "bytes": (bytes(range(256)), "not a text file"),
    "gzip": (gzip.compress(b"4 Opt"), "not a text file"),
    "pdf": (b"%PDF-1.7\n1 0 obj", "not a text file"),
    "other xml": (b'<?xml version="1.0"?><Deck/>', "is XML, but has no cards"),
    "cut xml": (b'\n<Deck>\n<Cards Name="Opt"/>\n<Car', "damaged at line 4"),
    "entities": (b'<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>', "XML entities"),
    "an outside entity": (b'<!DOCTYPE a [<!ENTITY b SYSTEM "b.txt">]><a>&b;</a>', "XML entities"),
    "default attributes": (b'<!DOCTYPE a [<!ATTLIST card name CDATA "Opt">]><a/>', "XML entities"),
    "deep xml": (b"<a>" * 1_000_000, "nested over 100"),
    "other json": (b'{\n "data": []}', "is JSON, but has no cards"),
    "cut json": (b'{"cards":\n[{"name": "Opt"},', "damaged at line 2"),
    "deep json": (b"[" * 101 + b"]" * 101, "nested over 100"),
    "deeper json": (b'{"a":' * 400_000, "nested over 100"),
    "endless json": (b"[" + b"{}," * 500_000, "over 500,000 elements"),
    "endless values": (b"[{}," + b"1," * 1_000_000, "1,000,000 values"),
    "endless attributes": (b"<a" + b' b=""' * 1_000_001, "1,000,000 values"),
    "an endless number": (b'{"a":' + b"9" * 5000 + b"}", "thousands of digits"),
    "no names": (b"Count,Set code,Card Number\n4,xln,65", "no column headed Name"),
    "a header alone": (b"Count,Name,Edition\n", "has no cards"),
    "a huge csv count": (b"Count,Name\n100001,Opt", "over 100,000 cards"),
    "a huge xml count": (b'<a><card number="100001" name="Opt"/></a>', "over 100,000 cards"),
    "a huge json count": (b'[{"count": 100001, "name": "Opt"}]', "over 100,000 cards"),
    "a web page": (b"<!DOCTYPE html><p>4 Opt", "looks like a web page"),
    "rtf": (rb"{\rtf1 4 Opt}", "looks like rich text"),
    "a huge count": (b"100001 Opt", "over 100,000 cards"),
    "endless lines": (b"\r" * 500_000, "over 500,000 lines"),
    "a huge file": (b" " * 20_000_001, "over 20 MB"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_what_is_no_decklist_gets_one_clear_message(case: str) -> None:
    data, message = REFUSED[case]
    with pytest.raises(DeckError, match=message):
        read_decklist(data, name="")


@quick
@given(st.binary(max_size=80) | st.lists(st.sampled_from(PIECES)).map("".join).map(str.encode))
def test_any_bytes_give_a_list_or_our_own_error(data: bytes) -> None:
    with suppress(DeckError):
        for line in read_decklist(data, name="").lines:
            assert all(reading.name and reading.count > 0 for reading in line.guesses)


@quick
@given(st.lists(st.sampled_from(["", "Sideboard", "Commander", "Lands", "1", "2", "59", "98"])))
def test_no_card_line_is_lost_whatever_surrounds_it(rows: list[str]) -> None:
    rows = [f"{row} Opt" if row.isdigit() else row for row in [*rows, "1"]]
    lines = read_decklist("\n".join(rows).encode(), name="").lines
    assert [line.number for line in lines] == [n for n, row in enumerate(rows, 1) if "Opt" in row]
