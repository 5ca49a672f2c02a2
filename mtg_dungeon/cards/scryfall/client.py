"""Scryfall's endpoints, as scrython names them, over this package's session."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlencode

from scrython.base import ScryfallError, ScrythonRequestHandler
from scrython.bulk_data import ByType
from scrython.cards import Collection, Named, Random, Search

from mtg_dungeon.cards.records.convert import CardRecord
from mtg_dungeon.cards.records.schema import clean_record
from mtg_dungeon.cards.scryfall.pace import Pacer
from mtg_dungeon.cards.scryfall.session import HttpSession
from mtg_dungeon.cards.store.location import PACE_FILE
from mtg_dungeon.errors import CardFileError, NetworkError

_FILE_HOST = "https://data.scryfall.io/"


class ResultPage(NamedTuple):
    """The cards of one reply from Scryfall, whether more pages follow, and its remarks."""

    records: list[CardRecord]
    has_more: bool = False
    remarks: tuple[str, ...] = ()  # why Scryfall refused the query, or ignored a part of it


class _SessionEndpoint(ScrythonRequestHandler[Any]):
    """A scrython endpoint that sends its request through an `HttpSession`.

    scrython's own urllib call has no time-out, and it leaks its arguments into the query string.
    """

    def __init__(self, session: HttpSession, **query: Any) -> None:
        self._session = session
        super().__init__(**query)

    def _build_params(self, **kwargs: Any) -> None:
        """Set the query string, leaving out the arguments that belong in the body or the path."""
        self._query_params = {k: v for k, v in kwargs.items() if k not in ("data", "type")}
        self._encoded_query_params = urlencode(self._query_params)

    def _fetch_raw(self, url: str, cache_key: str | None = None, **kwargs: Any) -> dict[str, Any]:
        """Send the request through the session, and return the reply's JSON."""
        return self._session.request_json(url, kwargs.get("data"))


class _CollectionEndpoint(_SessionEndpoint, Collection):
    """The endpoint that finds a batch of cards by their identifiers."""


class _NamedEndpoint(_SessionEndpoint, Named):
    """The endpoint that finds one card by an exact or a fuzzy name."""


class _SearchEndpoint(_SessionEndpoint, Search):
    """The endpoint that answers a search query."""


class _RandomEndpoint(_SessionEndpoint, Random):
    """The endpoint that gives one random card."""


class _BulkDataEndpoint(_SessionEndpoint, ByType):
    """The endpoint that describes a bulk file."""


class ScryfallClient:
    """A client for Scryfall's API, in which each method asks one question.

    Cards come back cleaned, in any order. A method raises `NetworkError` if its request fails.
    """

    def __init__(self, folder: Path, notify: Callable[[str], None]) -> None:
        self.session = HttpSession(Pacer(folder / PACE_FILE, notify), notify)

    def close(self) -> None:
        """Close the HTTP session."""
        self.session.close()

    def fetch_collection(self, identifiers: Sequence[dict[str, str]]) -> list[CardRecord]:
        """Return the cards that Scryfall has for a batch of identifiers, leaving out the misses."""
        return self._ask(_CollectionEndpoint, data={"identifiers": identifiers}).records

    def fetch_exact(self, name: str) -> list[CardRecord]:
        """Return a list of the card with exactly this name, empty if there is none."""
        return self._ask(_NamedEndpoint, exact=name).records

    def fetch_fuzzy(self, name: str) -> list[CardRecord]:
        """Return a list of the card that Scryfall takes this name to mean, empty if it has none."""
        return self._ask(_NamedEndpoint, fuzzy=name).records

    def search_by_name(self, name: str) -> list[CardRecord]:
        """Return the deck cards that a search for exactly this name finds.

        A search hides tokens, so it finds Illusion // Reality behind the Illusion token.
        """
        words = name.replace('"', "").replace("\\", "")  # either would end the quoted name
        return self._ask(_SearchEndpoint, q=f'!"{words}"').records

    def search(self, query: str, page: int) -> ResultPage:
        """Return one page, counted from 1, of the cards that match a query.

        The most played come first, so that a few pages are not just the cards from A to C.
        """
        return self._ask(_SearchEndpoint, q=query, order="edhrec", page=page)

    def fetch_random(self, query: str) -> list[CardRecord]:
        """Return a list of one random card that matches a query, empty if none does."""
        return self._ask(_RandomEndpoint, q=query).records

    def locate_bulk_file(self) -> tuple[str, int]:
        """Return the address and size in bytes of the file that has one printing of every card."""
        try:
            entry = _BulkDataEndpoint(self.session, type="oracle_cards").to_dict()
        except ScryfallError as error:
            raise NetworkError(f"it refused the request (HTTP {error.status})") from error
        address, size = entry.get("jsonl_download_uri"), entry.get("compressed_size")
        if not str(address).startswith((_FILE_HOST, f"{self.session.base_url}/")):
            raise NetworkError("it named no bulk file on its own servers")
        return str(address), size if isinstance(size, int) else 0

    def _ask(self, endpoint: type[_SessionEndpoint], **query: Any) -> ResultPage:
        """Send a request to an endpoint and return its cards, which are none if it finds none."""
        try:
            reply = endpoint(self.session, **query).to_dict()
            cards = reply["data"] if reply["object"] == "list" else [reply]
            records = [clean_record(card) for card in cards]
            return ResultPage(
                records, bool(reply.get("has_more")), _read_warnings(reply.get("warnings"))
            )
        except ScryfallError as error:
            if endpoint is _CollectionEndpoint:  # a batch reports its misses in a reply of 200
                raise NetworkError(f"it refused the request (HTTP {error.status})") from error
            refusal = (str(error.details),) if error.status == 400 else ()
            return ResultPage([], remarks=refusal + _read_warnings(error.warnings))
        except (CardFileError, KeyError, TypeError) as error:
            raise NetworkError("its reply was not card data") from error


def _read_warnings(warnings: object) -> tuple[str, ...]:
    """Return a reply's `warnings` as strings, or none if they are not a list."""
    return tuple(map(str, warnings)) if isinstance(warnings, list) else ()
