"""Scryfall's endpoints, as scrython names them, over this package's session."""

from collections.abc import Sequence
from typing import Any
from urllib.parse import urlencode

from scrython.base import ScryfallError, ScrythonRequestHandler
from scrython.cards import Collection, Named, Search

from mtg_dungeon.cards.convert import Record
from mtg_dungeon.cards.schema import clean_record
from mtg_dungeon.cards.session import Session
from mtg_dungeon.errors import CardFileError, NetworkError


class _OverSession(ScrythonRequestHandler[Any]):
    """Replaces scrython's urllib call, which has no time-out, and its leaky query string."""

    def __init__(self, session: Session, **query: Any) -> None:
        self._session = session
        super().__init__(**query)

    def _build_params(self, **kwargs: Any) -> None:
        self._query_params = {key: value for key, value in kwargs.items() if key != "data"}
        self._encoded_query_params = urlencode(self._query_params)

    def _fetch_raw(self, url: str, cache_key: str | None = None, **kwargs: Any) -> dict[str, Any]:
        return self._session.request(url, kwargs.get("data"))


class _Collection(_OverSession, Collection):
    pass


class _Named(_OverSession, Named):
    pass


class _Search(_OverSession, Search):
    pass


class Scryfall:
    """Each method is one request, and returns the cards of the reply, cleaned, in any order."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def close(self) -> None:
        self._session.close()

    def collection(self, names: Sequence[str]) -> list[Record]:
        return self._ask(_Collection, data={"identifiers": [{"name": name} for name in names]})

    def exact(self, name: str) -> list[Record]:
        return self._ask(_Named, exact=name)

    def fuzzy(self, name: str) -> list[Record]:
        return self._ask(_Named, fuzzy=name)

    def deck_cards_named(self, name: str) -> list[Record]:
        """A search hides tokens, so it finds Illusion // Reality behind the Illusion token."""
        words = name.replace('"', "").replace("\\", "")  # either would end the quoted name
        return self._ask(_Search, q=f'!"{words}"')

    def _ask(self, endpoint: type[_OverSession], **query: Any) -> list[Record]:
        try:
            reply = endpoint(self._session, **query).to_dict()
            cards = reply["data"] if reply["object"] == "list" else [reply]
            return [clean_record(card) for card in cards]
        except ScryfallError as error:
            if endpoint is _Collection:  # a batch reports its misses in a reply of 200
                raise NetworkError(f"it refused the request (HTTP {error.status})") from error
            return []
        except (CardFileError, KeyError, TypeError) as error:
            raise NetworkError("its reply was not card data") from error
