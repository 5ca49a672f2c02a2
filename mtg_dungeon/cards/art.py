"""Downloading card art from Scryfall, for a page that asks for it."""

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

from mtg_dungeon.cards.source import CardSource
from mtg_dungeon.english import counted
from mtg_dungeon.errors import NetworkError
from mtg_dungeon.model.card import Card

if TYPE_CHECKING:
    from mtg_dungeon.cards.scryfall.session import HttpSession

LARGEST_BYTES = 2_000_000
MOST_PICTURES = 300  # a page of more would be too heavy for a phone
MOST_FAULTS_IN_A_ROW = 3
# Never SVG, which can hold a script.
_SIGNATURES = {
    "image/jpeg": rb"\xff\xd8\xff",
    "image/png": rb"\x89PNG\r\n\x1a\n",
    "image/webp": rb"(?s)RIFF....WEBP",
}


def detect_image_type(content: bytes) -> str | None:
    """Return the media type of a JPEG, PNG or WebP picture, or None for any other bytes."""
    return next((kind for kind, start in _SIGNATURES.items() if re.match(start, content)), None)


def fetch_art(cards: Iterable[Card], source: CardSource) -> dict[str, bytes]:
    """Download the cards' art from Scryfall, and return each picture by its address.

    A book can do without art, so any that cannot be had is left out, with one warning.
    """
    faces = (face for card in cards for face in card.faces)
    # Scryfall asks that a crop be shown with its artist.
    addresses = list(dict.fromkeys(face.art_url for face in faces if face.art_url and face.artist))
    if source.offline or not addresses:
        reason = "none of its cards gives a picture and an artist"
        if addresses:
            reason = "art comes from Scryfall, and --offline is given"
        source.notify(f"Warning: the book has no art, since {reason}.")
        return {}
    source.notify(f"Fetching {counted(min(len(addresses), MOST_PICTURES), 'picture')}")
    art, reason = _download_pictures(addresses, source.fetcher.scryfall.session)
    if missing := len(addresses) - len(art):
        source.notify(
            f"Warning: the book lacks {missing} of {counted(len(addresses), 'picture')}: {reason}."
        )
    return art


def _download_pictures(
    addresses: list[str], session: "HttpSession"
) -> tuple[dict[str, bytes], str]:
    """Return the pictures that came, by address, and the last reason why one did not."""
    art: dict[str, bytes] = {}
    reason, faults = f"it holds {MOST_PICTURES} at most", 0
    with session.hurry():
        for address in addresses[:MOST_PICTURES]:
            if not (path := session.image_path_of(address)):
                reason = "only pictures on Scryfall are fetched"
                continue
            try:
                content = session.fetch_image(path, max_bytes=LARGEST_BYTES)
                if not detect_image_type(content):
                    raise NetworkError("its reply was not a picture")
                art[address], faults = content, 0
            except NetworkError as error:
                reason, faults = f"Scryfall was asked, but {error}", faults + 1
                if faults == MOST_FAULTS_IN_A_ROW:
                    break
    return art, reason
