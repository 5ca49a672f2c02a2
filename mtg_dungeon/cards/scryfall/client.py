"""Scryfall's endpoints, as scrython names them, over this package's session."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlencode

from scrython.base import ScryfallError, ScrythonRequestHandler
from scrython.bulk_data import ByType
from scrython.cards import Collection, Named, Random, Search

from mtg_dungeon.cards.records.convert import Record
from mtg_dungeon.cards.records.schema import clean_record
from mtg_dungeon.cards.scryfall.pace import Pacer
from mtg_dungeon.cards.scryfall.session import HttpSession
from mtg_dungeon.cards.store.location import PACE_FILE
from mtg_dungeon.errors import CardFileError, NetworkError

_FILE_HOST = "https://data.scryfall.io/"


class Page(NamedTuple):
    """`remarks` are Scryfall's own words on a query: why it was refused, or a part ignored."""

    records: list[Record]
    has_more: bool = False
    remarks: tuple[str, ...] = ()


class _OverSession(ScrythonRequestHandler[Any]):
    """Replaces scrython's urllib call, which has no time-out, and its leaky query string."""

    def __init__(self, session: HttpSession, **query: Any) -> None:
        self._session = session
        super().__init__(**query)

    def _build_params(self, **kwargs: Any) -> None:
        self._query_params = {k: v for k, v in kwargs.items() if k not in ("data", "type")}
        self._encoded_query_params = urlencode(self._query_params)

    def _fetch_raw(self, url: str, cache_key: str | None = None, **kwargs: Any) -> dict[str, Any]:
        return self._session.request(url, kwargs.get("data"))


class _Collection(_OverSession, Collection):
    pass


class _Named(_OverSession, Named):
    pass


class _Search(_OverSession, Search):
    pass


class _Random(_OverSession, Random):
    pass


class _Bulk(_OverSession, ByType):
    pass


class Scryfall:
    """Each method is one request, and returns the cards of the reply, cleaned, in any order."""

    def __init__(self, folder: Path, notify: Callable[[str], None]) -> None:
        self.session = HttpSession(Pacer(folder / PACE_FILE, notify), notify)

    def close(self) -> None:
        self.session.close()

    def collection(self, identifiers: Sequence[dict[str, str]]) -> list[Record]:
        return self._ask(_Collection, data={"identifiers": identifiers}).records

    def exact(self, name: str) -> list[Record]:
        return self._ask(_Named, exact=name).records

    def fuzzy(self, name: str) -> list[Record]:
        return self._ask(_Named, fuzzy=name).records

    def deck_cards_named(self, name: str) -> list[Record]:
        """A search hides tokens, so it finds Illusion // Reality behind the Illusion token."""
        words = name.replace('"', "").replace("\\", "")  # either would end the quoted name
        return self._ask(_Search, q=f'!"{words}"').records

    def search(self, query: str, page: int) -> Page:
        """The most played come first, so that a few pages are not just the cards from A to C."""
        return self._ask(_Search, q=query, order="edhrec", page=page)

    def random(self, query: str) -> list[Record]:
        return self._ask(_Random, q=query).records

    def bulk_file(self) -> tuple[str, int]:
        """The address and size of the file that has one printing of every card."""
        try:
            entry = _Bulk(self.session, type="oracle_cards").to_dict()
        except ScryfallError as error:
            raise NetworkError(f"it refused the request (HTTP {error.status})") from error
        address, size = entry.get("jsonl_download_uri"), entry.get("compressed_size")
        if not str(address).startswith((_FILE_HOST, f"{self.session.base}/")):
            raise NetworkError("it named no bulk file on its own servers")
        return str(address), size if isinstance(size, int) else 0

    def _ask(self, endpoint: type[_OverSession], **query: Any) -> Page:
        try:
            reply = endpoint(self.session, **query).to_dict()
            cards = reply["data"] if reply["object"] == "list" else [reply]
            records = [clean_record(card) for card in cards]
            return Page(records, bool(reply.get("has_more")), _words(reply.get("warnings")))
        except ScryfallError as error:
            if endpoint is _Collection:  # a batch reports its misses in a reply of 200
                raise NetworkError(f"it refused the request (HTTP {error.status})") from error
            refusal = (str(error.details),) if error.status == 400 else ()
            return Page([], remarks=refusal + _words(error.warnings))
        except (CardFileError, KeyError, TypeError) as error:
            raise NetworkError("its reply was not card data") from error


def _words(warnings: object) -> tuple[str, ...]:
    return tuple(map(str, warnings)) if isinstance(warnings, list) else ()
