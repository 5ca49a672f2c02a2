"""Decks on the web. An address is only read for its id: what is fetched is built from that."""

import re
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import parse_qs, urlsplit

from mtg_dungeon.cards.source import CardSource
from mtg_dungeon.errors import DeckError, NetworkError

_SCRYFALL_DECK = re.compile(
    r"(?:/@[^/]+)?/decks/([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})(?:/|$)", re.IGNORECASE
)
_CUBE_DRAFT = re.compile(r"/cube/deck/(?:download/\w+/)?([\w-]{1,100})(?:/(\d\d?))?/?$", re.ASCII)
_CUBE = re.compile(r"/(?:c|cube/(?:api/)?(?!deck|draft)[A-Za-z]+)/([\w-]{1,100})/?$", re.ASCII)
_CUBECOBRA = "https://cubecobra.com/cube"
_THEN = "save the text as a file, and give that file as the deck."
_CLOSED = {
    "moxfield.com": (
        "Moxfield does not permit programs to fetch its decks. On the deck's page choose More, "
        f"then Export, {_THEN}"
    ),
    "archidekt.com": (
        "Archidekt does not permit programs to fetch its decks. On the deck's page choose Extras, "
        f"then Export deck, {_THEN}"
    ),
}
_ELSEWHERE = (
    "Only Scryfall decks (scryfall.com/@USER/decks/ID) and CubeCobra lists "
    f"(cubecobra.com/cube/list/ID) can be fetched. Export this deck from its site, {_THEN}"
)


class _Place(NamedTuple):
    site: str
    path: str
    name: str


def fetch_deck(address: str, source: CardSource) -> tuple[bytes, str]:
    """The bytes of the list, and what to call it."""
    site, path, name = _locate(address)
    if source.offline:
        raise DeckError(f"A deck on {site} cannot be fetched with --offline. Export it, {_THEN}")
    # Imported here, since it loads requests, which the advice above does not need.
    from mtg_dungeon.cards.scryfall.session import PassingError

    session = source.fetcher.scryfall.session
    is_json = site == "Scryfall"
    url = (session.base if is_json else _CUBECOBRA) + path

    def attempt() -> bytes:
        status, content = session.exchange(url, Accept="application/json" if is_json else "*/*")
        if status != 200:
            raise DeckError(
                f"{site} has no public deck at that address. Check it, or export the deck, {_THEN}"
            )
        start = content.lstrip()[:1]
        if start == b"<" or (is_json and start != b"{"):
            raise PassingError("its reply was not a deck")
        return content

    source.notify(f"Fetching the deck from {site}")
    try:
        return session.retrying(attempt), name
    except NetworkError as error:
        raise NetworkError(
            f"{site} did not supply the deck: {error}.\nTry again, or export it, {_THEN}"
        ) from error


def _locate(address: str) -> _Place:
    host = path = query = ""
    with suppress(ValueError):
        parts = urlsplit(address.strip() if "://" in address else f"//{address.strip()}")
        host, path, query = (parts.hostname or "").removeprefix("www."), parts.path, parts.query
    if host in ("scryfall.com", "api.scryfall.com") and (found := _SCRYFALL_DECK.match(path)):
        return _Place("Scryfall", f"/decks/{found[1].lower()}/export/json", "Scryfall deck")
    if host == "cubecobra.com" and (found := _CUBE_DRAFT.match(path)):
        seat = found[2] or parse_qs(query).get("seat", ["0"])[0]
        if re.fullmatch("[0-9]{1,2}", seat):
            return _Place("CubeCobra", f"/deck/download/txt/{found[1]}/{seat}", "Drafted deck")
    if host == "cubecobra.com" and (found := _CUBE.match(path)):
        return _Place("CubeCobra", f"/api/cubelist/{found[1]}", found[1])
    raise DeckError(_CLOSED.get(".".join(host.split(".")[-2:]), _ELSEWHERE))
