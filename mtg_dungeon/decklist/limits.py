"""Sizes past which a file is surely not a decklist."""

from mtg_dungeon.errors import DeckError

MAX_BYTES = 20_000_000
MAX_CARDS = 100_000
MAX_LINES = 500_000
MAX_LINE_LENGTH = 500
MAX_PARTS = 500_000  # XML elements, or JSON objects and arrays
MAX_VALUES = 1_000_000  # XML attributes, or JSON values
MAX_DEPTH = 100


def build_size_error() -> DeckError:
    """Return the error for a decklist of over `MAX_BYTES`."""
    return DeckError(
        f"The decklist is over {MAX_BYTES // 1_000_000} MB, which is too large to be a deck. "
        "Check that it is the right file."
    )


def build_line_count_error() -> DeckError:
    """Return the error for a decklist of over `MAX_LINES` lines."""
    return DeckError(f"The decklist has over {MAX_LINES:,} lines. Check that it is the right file.")


def build_part_count_error() -> DeckError:
    """Return the error for XML or JSON with over `MAX_PARTS` elements or `MAX_VALUES` values."""
    return DeckError(
        f"The decklist has over {MAX_PARTS:,} elements or {MAX_VALUES:,} values. "
        "Check that it is the right file."
    )


def build_depth_error() -> DeckError:
    """Return the error for XML or JSON that is nested over `MAX_DEPTH` levels deep."""
    return DeckError(
        f"The decklist is nested over {MAX_DEPTH} levels deep, which no deck needs. "
        "Check that it is the right file."
    )


def build_card_count_error() -> DeckError:
    """Return the error for a decklist of over `MAX_CARDS` cards."""
    return DeckError(
        f"The decklist holds over {MAX_CARDS:,} cards. Check its counts, or use a part of it."
    )
