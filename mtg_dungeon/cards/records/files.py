"""Files of cards, Scryfall's or a custom set's, read into checked records."""

import codecs
import gzip
import io
import logging
import re
import zlib
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from pathlib import Path

from mtg_dungeon.cards.records.convert import CardRecord, extra_kind_of, to_card
from mtg_dungeon.cards.records.doubts import DoubtList, has_type, list_doubts
from mtg_dungeon.cards.records.json_stream import stream_json_values
from mtg_dungeon.cards.records.schema import clean_record
from mtg_dungeon.cards.sets.cockatrice import read_cockatrice
from mtg_dungeon.cards.sets.draftmancer import is_draftmancer, read_draftmancer
from mtg_dungeon.cards.sets.faces import RawCard
from mtg_dungeon.cards.sets.limits import MAX_SET_BYTES, check_size
from mtg_dungeon.cards.sets.mse import is_mse_set, read_mse
from mtg_dungeon.cards.sets.mse_package import SET_FILE, read_unzipped_set, read_zipped_set
from mtg_dungeon.cards.sets.mtgjson import MtgjsonReader, find_entries, is_mtgjson_card
from mtg_dungeon.errors import CardFileError
from mtg_dungeon.inputs import decode_text
from mtg_dungeon.model.card import Card
from mtg_dungeon.printable import printable

GZIP_ERRORS = (EOFError, zlib.error, gzip.BadGzipFile)

_CHUNK = 1 << 16
_LARGEST_HAND_SAVED = 2_000_000  # larger JSON is a bulk file, which is in UTF-8 and is streamed
_JSON_START = re.compile(rb"(?:\xef\xbb\xbf)?\s*+(?:\[\s*+)?\{[^\0]")
_FORMATS = (
    "It should hold cards as Scryfall's or MTGJSON's JSON, or be a Cockatrice, Draftmancer or "
    "Magic Set Editor set."
)
_NO_TYPE = "has no type line, and is left out"
_LOG = logging.getLogger(__name__)


def read_cards(path: Path) -> Iterator[Card]:
    """Yield a file's deck cards: no tokens, emblems, art cards, planes, schemes or vanguards.

    Raises `CardFileError` at the first fault.
    """
    return (to_card(record) for record in read_records(path) if not extra_kind_of(record))


def read_records(path: Path, warn: Callable[[str], None] | None = None) -> Iterator[CardRecord]:
    """Yield every record of a card file in any known format, cleaned.

    At the end, `warn` or else the log is told of the cards that were left out or may be
    incomplete. Raises `CardFileError` at the first fault, or if no card could be read.
    """
    name = printable(str(path))
    cannot = f"Cannot read cards from {name}"
    doubts = DoubtList()
    try:
        records = _read_any_format(path, doubts)
        if not (first := next(records, None)):
            why = "".join(f": {text.removesuffix('.')}" for text in doubts.list_warnings()[:1])
            raise CardFileError(f"it has no cards{why}")
        yield first
        yield from records
    except CardFileError as error:
        raise CardFileError(f"{cannot}: {printable(str(error))}. {_FORMATS}") from error
    except UnicodeDecodeError as error:
        raise CardFileError(f"{cannot}: so large a file must be saved as UTF-8.") from error
    except UnicodeError as error:
        raise CardFileError(f"{cannot}: it is not a text file. {_FORMATS}") from error
    except GZIP_ERRORS as error:
        raise CardFileError(f"{cannot}: it is damaged or cut short. Download it again.") from error
    except OSError as error:
        raise CardFileError(f"{cannot}: {error.strerror or error}. Check the path.") from error
    for warning in doubts.list_warnings():
        (warn or _LOG.warning)(f"Warning: in {name}, {warning}")


def stream_records(raw: io.BufferedRandom, *, skip_faulty: bool = False) -> Iterator[CardRecord]:
    """Yield the cleaned records of one of Scryfall's bulk files, which may be gzipped.

    Raises `CardFileError` for bad JSON, for a file with no cards and, unless `skip_faulty`, for a
    faulty card; and one of `GZIP_ERRORS` for a damaged archive.
    """
    empty = True
    pieces = codecs.iterdecode(_read_chunks(_open_gzip(raw)), "utf-8-sig", "replace")
    for line, value in stream_json_values(pieces):
        for entry in find_entries(value):
            try:
                yield _clean_at_line(entry.value, line)
                empty = False
            except CardFileError:
                if not skip_faulty:
                    raise
    if empty:
        raise CardFileError("it has no cards")


def _open_gzip(raw: io.BufferedReader | io.BufferedRandom) -> io.BufferedIOBase:
    """Return a stream that unpacks an open file if it is gzipped, and otherwise the file."""
    return gzip.GzipFile(fileobj=raw) if raw.peek(2).startswith(b"\x1f\x8b") else raw


def _read_chunks(stream: io.BufferedIOBase) -> Iterator[bytes]:
    """Yield the rest of a stream, a piece at a time."""
    while chunk := stream.read(_CHUNK):
        yield chunk


def _read_any_format(path: Path, doubts: DoubtList) -> Iterator[CardRecord]:
    """Tell a file's format from what it holds, and yield its cleaned records."""
    if (path / SET_FILE).is_file():  # Magic Set Editor can save a set as a folder
        path /= SET_FILE
    with path.open("rb") as raw:
        if raw.peek(2).startswith(b"PK"):
            yield from _clean_set(read_mse(read_zipped_set(raw)), doubts)
            return
        stream = _open_gzip(raw)
        data = stream.read(_LARGEST_HAND_SAVED + 1)
        if len(data) > _LARGEST_HAND_SAVED and _JSON_START.match(data):
            chunks = chain([data], _read_chunks(stream))
            yield from _read_json(codecs.iterdecode(chunks, "utf-8-sig"), doubts)
            return
        data += stream.read(MAX_SET_BYTES + 1 - len(data))
    check_size(len(data))
    text = decode_text(data).rstrip("\x00\x1a").replace("\r\n", "\n").replace("\r", "\n")
    if text.lstrip().startswith("<"):
        yield from _clean_set(read_cockatrice(text), doubts)
    elif is_draftmancer(text):
        yield from _clean_set(read_draftmancer(text), doubts)
    elif is_mse_set(text):
        yield from _clean_set(read_mse(read_unzipped_set(text, path.parent)), doubts)
    else:
        yield from _read_json([text], doubts)


def _read_json(pieces: Iterable[str], doubts: DoubtList) -> Iterator[CardRecord]:
    """Yield the records in JSON text: Scryfall's as they come, then MTGJSON's once joined."""
    mtgjson = MtgjsonReader()
    for line, value in stream_json_values(pieces):
        for obj, set_code, is_token in find_entries(value):
            if isinstance(obj, dict) and is_mtgjson_card(obj):
                mtgjson.add(obj, set_code, is_token)
                continue
            record = _clean_at_line(obj, line)
            if isinstance(obj, dict) and _review_record(obj, record, doubts):
                yield record
    yield from _clean_set(mtgjson.list_cards(), doubts)


def _clean_at_line(obj: object, line: int) -> CardRecord:
    """Return an object's cleaned record, or raise `CardFileError` with this line number."""
    try:
        return clean_record(obj)
    except CardFileError as error:
        raise CardFileError(f"line {line}: {error}") from error


def _clean_set(cards: Iterable[RawCard], doubts: DoubtList) -> Iterator[CardRecord]:
    """Yield a custom set's cleaned records, leaving out the unfinished cards that sets have."""
    for card in cards:
        if not card["name"].strip():
            doubts.add("", "is left out")
        elif _review_record(card, record := clean_record(card), doubts):
            yield record


def _review_record(obj: RawCard, record: CardRecord, doubts: DoubtList) -> bool:
    """Add any doubts about an object's record to the list, and return whether it can be used."""
    if not has_type(record):
        doubts.add(record["name"], _NO_TYPE)
        return False
    for doubt in list_doubts(obj, record):
        doubts.add(record["name"], doubt)
    return True
