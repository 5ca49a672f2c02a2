"""Cards and tokens as the data that cards.typ sets."""

from collections.abc import Sequence
from itertools import count, product

from mtg_dungeon.book.cutouts import Cutouts
from mtg_dungeon.book.cutouts.monsters import MonsterCard
from mtg_dungeon.book.page import Box, Cover, Part, Picture
from mtg_dungeon.rendering.pdf.parts import build_part_data
from mtg_dungeon.rendering.pdf.text import Data, prepare_words

# The squares of a sheet of tokens, which fit both sizes of paper.
TOKENS_ACROSS, TOKENS_DOWN = 7, 9


def build_cards_data(page: Sequence[Part]) -> Data:
    """Return a page as cards.typ takes it: a card for each box, and the rest of its parts."""
    rest = [part for part in page if not isinstance(part, Cover | Picture | Box)]
    return {
        "title": "Cards",
        "piles": [[_build_card_data(part) for part in page if isinstance(part, Box)]],
        "tokens": [],
        "rest": [build_part_data(part, ()) for part in rest],
    }


def build_cutouts_data(cutouts: Cutouts) -> Data:
    """Return an adventure's cards as cards.typ takes them. The players' start a new sheet."""
    monsters = [_build_card_data(c.box, c.place, _describe_marks(c)) for c in cutouts.monsters]
    return {
        **build_cards_data(cutouts.notices),
        "title": prepare_words(f"{cutouts.title}: cards"),
        "piles": [monsters, [_build_card_data(item) for item in cutouts.items]],
        "tokens": _lay_out_tokens(cutouts.monsters),
    }


def _build_card_data(box: Box, place: str = "", marks: str = "") -> Data:
    """Return a box as a card, with where its monsters are met and their tokens' marks."""
    return {**build_part_data(box, ()), "place": prepare_words(place), "marks": marks}


def _describe_marks(card: MonsterCard) -> str:
    """Return the marks of a card's tokens: `7a`, or `7a–7c`."""
    marks = card.tokens.marks if card.tokens else ()
    return "–".join(dict.fromkeys((*marks[:1], *marks[-1:])))


def _lay_out_tokens(cards: Sequence[MonsterCard]) -> list[list[Data]]:
    """Return sheets of tokens, each token in the first place that has room for it."""
    sheets: list[list[Data]] = []
    taken: set[tuple[int, int, int]] = set()
    for card in cards:
        if card.tokens is None:
            continue
        box, squares = build_part_data(card.box, ()), card.tokens.squares
        looks = {key: box[key] for key in ("emblem", "art", "tone")}
        looks |= {"name": prepare_words(card.tokens.name), "squares": squares}
        looks["minion"] = card.tokens.is_minion
        for mark in card.tokens.marks:
            # Only the last sheets are searched, so that a room's tokens stay near each other.
            sheet, y, x = _take_place(taken, squares, first_sheet=max(len(sheets) - 2, 0))
            sheets += [[]] if sheet == len(sheets) else []
            sheets[sheet].append({**looks, "mark": mark, "x": x, "y": y})
    return sheets


def _take_place(
    taken: set[tuple[int, int, int]], squares: int, first_sheet: int
) -> tuple[int, int, int]:
    """Return the sheet, row and column of the first free place so wide, and add it to `taken`."""
    corners = list(product(range(TOKENS_DOWN - squares + 1), range(TOKENS_ACROSS - squares + 1)))
    places = (
        [(sheet, y + down, x + right) for down, right in product(range(squares), repeat=2)]
        for sheet in count(first_sheet)
        for y, x in corners
    )
    place = next(filter(taken.isdisjoint, places))
    taken.update(place)
    return place[0]
