"""Sizes past which a file is surely not a custom set."""

from mtg_dungeon.errors import CardFileError

MAX_SET_BYTES = 20_000_000  # unpacked, for any file that is read whole
MAX_SET_PARTS = 1_000_000  # XML tags or attributes, or the lines of a Magic Set Editor set
MAX_FACES = 10


def check_size(size: int) -> None:
    """Raise `CardFileError` if a number of unpacked bytes is over `MAX_SET_BYTES`."""
    if size > MAX_SET_BYTES:
        raise CardFileError(
            f"it holds over {MAX_SET_BYTES // 1_000_000} MB, which only JSON in UTF-8 may"
        )


def check_part_count(count: int) -> None:
    """Raise `CardFileError` if a number of tags, attributes or lines is over `MAX_SET_PARTS`."""
    if count > MAX_SET_PARTS:
        raise CardFileError(f"it has over {MAX_SET_PARTS:,} tags, attributes or lines")
