"""Fetching a deck by its web address.

An address is only read for its id: what is fetched is built from that.
"""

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
_THEN_SAVE_IT = "save the text as a file, and give that file as the deck."
_ADVICE_BY_CLOSED_SITE = {
    "moxfield.com": (
        "Moxfield does not permit programs to fetch its decks. On the deck's page choose More, "
        f"then Export, {_THEN_SAVE_IT}"
    ),
    "archidekt.com": (
        "Archidekt does not permit programs to fetch its decks. On the deck's page choose Extras, "
        f"then Export deck, {_THEN_SAVE_IT}"
    ),
}
_ADVICE_FOR_OTHER_SITES = (
    "Only Scryfall decks (scryfall.com/@USER/decks/ID) and CubeCobra lists "
    f"(cubecobra.com/cube/list/ID) can be fetched. Export this deck from its site, {_THEN_SAVE_IT}"
)


class _DeckLocation(NamedTuple):
    """Where on a known site a deck can be downloaded, and what to call the deck."""

    site: str  # as a message names it
    path: str
    deck_name: str
    is_on_scryfall: bool = False


def fetch_deck(address: str, source: CardSource) -> tuple[bytes, str]:
    """Download the deck at a Scryfall or CubeCobra address, and return its bytes and a name.

    Raises `DeckError` if the source is offline, the site is another, or it has no such deck; and
    `NetworkError` if the request fails.
    """
    location = _parse_address(address)
    site = location.site
    if source.offline:
        raise DeckError(
            f"A deck on {site} cannot be fetched with --offline. Export it, {_THEN_SAVE_IT}",
            plain=f"The app is offline, so it cannot fetch a deck from {site}. Paste its list.",
        )
    # Imported here, since it loads requests, which the advice above does not need.
    from mtg_dungeon.cards.scryfall.session import TransientError

    session = source.fetcher.scryfall.session
    is_json = location.is_on_scryfall
    url = (session.base_url if is_json else _CUBECOBRA) + location.path

    def download() -> bytes:
        """Request the deck once, and return the reply if it looks like a deck."""
        status, content = session.request_bytes(
            url, Accept="application/json" if is_json else "*/*"
        )
        if status != 200:
            raise DeckError(
                f"{site} has no public deck at that address. "
                f"Check it, or export the deck, {_THEN_SAVE_IT}"
            )
        start = content.lstrip()[:1]
        if start == b"<" or (is_json and start != b"{"):
            raise TransientError("its reply was not a deck")
        return content

    source.notify(f"Fetching the deck from {site}")
    try:
        return session.retry(download), location.deck_name
    except NetworkError as error:
        raise NetworkError(
            f"{site} did not supply the deck: {error}.\nTry again, or export it, {_THEN_SAVE_IT}"
        ) from error


def _parse_address(address: str) -> _DeckLocation:
    """Return where an address's deck is downloaded, or raise `DeckError` with advice to export."""
    host = path = query = ""
    with suppress(ValueError):
        parts = urlsplit(address.strip() if "://" in address else f"//{address.strip()}")
        host, path, query = (parts.hostname or "").removeprefix("www."), parts.path, parts.query
    if host in ("scryfall.com", "api.scryfall.com") and (found := _SCRYFALL_DECK.match(path)):
        export = f"/decks/{found[1].lower()}/export/json"
        return _DeckLocation("Scryfall", export, "Scryfall deck", is_on_scryfall=True)
    if host == "cubecobra.com" and (found := _CUBE_DRAFT.match(path)):
        seat = found[2] or parse_qs(query).get("seat", ["0"])[0]
        if re.fullmatch("[0-9]{1,2}", seat):
            return _DeckLocation(
                "CubeCobra", f"/deck/download/txt/{found[1]}/{seat}", "Drafted deck"
            )
    if host == "cubecobra.com" and (found := _CUBE.match(path)):
        return _DeckLocation("CubeCobra", f"/api/cubelist/{found[1]}", found[1])
    raise DeckError(
        _ADVICE_BY_CLOSED_SITE.get(".".join(host.split(".")[-2:]), _ADVICE_FOR_OTHER_SITES)
    )
