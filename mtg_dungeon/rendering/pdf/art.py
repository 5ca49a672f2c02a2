"""Card art as the data that art.typ sets."""

from base64 import b64encode
from collections.abc import Iterable, Mapping

from mtg_dungeon.book.page import Box, Part
from mtg_dungeon.cards.art import detect_image_type
from mtg_dungeon.printable import printable
from mtg_dungeon.rendering.pdf.text import Data, prepare_words

# Typst is given only text, so a picture travels inside an SVG. This has the shape of most of
# Scryfall's crops, and a picture of another shape is fitted inside it, never stretched.
_FRAME = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 626 457"><image width="626" height="457"'
    ' preserveAspectRatio="xMidYMid meet" href="data:{};base64,{}"/></svg>'
)


def art_key_of(box: Box) -> str:
    """Return the key under which the picture of a box's own card is, if it was fetched."""
    return printable(box.printed[0].art_url) if box.printed else ""


def build_art_data(page: Iterable[Part], art: Mapping[str, bytes]) -> Data:
    """Return, by its key, each picture of a page's boxes that has an artist to credit."""
    fronts = (box.printed[0] for box in page if isinstance(box, Box) and box.printed)
    faces = {face.art_url: face for face in fronts}
    return {
        printable(address): {
            "svg": _FRAME.format(kind, b64encode(art[address]).decode()),
            "artist": prepare_words(face.artist),
        }
        for address, face in faces.items()
        if face.artist and (kind := detect_image_type(art.get(address, b"")))
    }
