"""Files of cards in Scryfall's shape: JSON or JSON Lines, gzipped or not."""

import gzip
import io
import zlib
from collections.abc import Iterator
from pathlib import Path

from mtg_dungeon.cards.records.convert import CardRecord, extra_kind_of, to_card
from mtg_dungeon.cards.records.json_stream import stream_json_values
from mtg_dungeon.cards.records.schema import clean_record
from mtg_dungeon.decklist.decode import printable
from mtg_dungeon.errors import CardFileError
from mtg_dungeon.inputs import decode_text
from mtg_dungeon.model.card import Card

GZIP_ERRORS = (EOFError, zlib.error, gzip.BadGzipFile)
_LARGEST_HAND_SAVED = 2_000_000


def read_cards(path: Path) -> Iterator[Card]:
    """Yield a file's deck cards: no tokens, emblems, art cards, planes, schemes or vanguards.

    Raises `CardFileError` at the first fault.
    """
    return (to_card(record) for record in read_records(path) if not extra_kind_of(record))


def read_records(path: Path) -> Iterator[CardRecord]:
    """Yield every record of a card file, cleaned. Raises `CardFileError` at the first fault."""
    cannot = f"Cannot read cards from {printable(str(path))}"
    try:
        with path.open("rb") as raw:
            yield from stream_records(raw)
    except CardFileError as error:
        raise CardFileError(
            f"{cannot}: {error}. It should hold cards in Scryfall's shape, as JSON or JSON Lines."
        ) from error
    except GZIP_ERRORS as error:
        raise CardFileError(f"{cannot}: it is damaged or cut short. Download it again.") from error
    except OSError as error:
        raise CardFileError(f"{cannot}: {error.strerror or error}. Check the path.") from error


def stream_records(
    raw: io.BufferedReader | io.BufferedRandom, *, skip_faulty: bool = False
) -> Iterator[CardRecord]:
    """Yield the cleaned records of an open card file, which may be gzipped.

    Raises `CardFileError` for bad JSON, for a file with no cards and, unless `skip_faulty`, for a
    faulty card; and one of `GZIP_ERRORS` for a damaged archive.
    """
    stream = gzip.GzipFile(fileobj=raw) if raw.peek(2).startswith(b"\x1f\x8b") else raw
    empty = True
    head = stream.read(_LARGEST_HAND_SAVED + 1)
    stream.seek(0)
    try:
        small = decode_text(head) if len(head) <= _LARGEST_HAND_SAVED else ""
    except UnicodeError as error:
        raise CardFileError(str(error)) from error
    with io.StringIO(small) if small else io.TextIOWrapper(stream, "utf-8-sig", "replace") as text:
        for line, value in stream_json_values(text):
            for obj in _list_card_objects(value):
                try:
                    yield clean_record(obj)
                except CardFileError as error:
                    if skip_faulty:
                        continue
                    raise CardFileError(f"line {line}: {error}") from error
                empty = False
    if empty:
        raise CardFileError("it has no cards")


def _list_card_objects(value: object) -> list[object]:
    """Return the cards of a list object, such as a page of search results; else the value alone."""
    if isinstance(value, dict) and "type_line" not in value:
        for key in ("data", "cards"):
            if isinstance(value.get(key), list):
                return list(value[key])
    return [value]
