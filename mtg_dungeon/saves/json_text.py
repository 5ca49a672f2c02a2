"""Writing a save, a list of stat blocks or a deck's report as JSON."""

from typing import Any

from mtg_dungeon.model.campaign import Campaign
from mtg_dungeon.model.deck import Problem
from mtg_dungeon.model.dungeon import Dungeon
from mtg_dungeon.model.entry import Entry


def as_json(value: object) -> str:
    """Return a value as indented JSON that ends in a newline.

    It takes a dungeon, a campaign, an entry or a decklist's problem, each of which is written in
    its stored shape, and plain data that holds any of them. A lone surrogate, which an argument
    or a file's name can bring in and UTF-8 cannot hold, becomes `?`.
    """
    # pydantic is slow to import, and most builds write no JSON.
    from pydantic_core import PydanticSerializationError, to_json

    stored = _as_stored(value)
    try:
        data = to_json(stored, indent=1, by_alias=False)
    except PydanticSerializationError:
        # Looking through every string takes longer than writing it, so that waits for a failure.
        data = to_json(_replace_surrogates(stored), indent=1)
    return data.decode() + "\n"


def _as_stored(value: object) -> object:
    """Return a value with each working class in it replaced by its stored shape."""
    # The schema imports pydantic.
    from mtg_dungeon.saves.schema.adventure import StoredCampaign, StoredDungeon
    from mtg_dungeon.saves.schema.entry import StoredEntry, StoredProblem

    match value:
        case Campaign():
            return StoredCampaign.from_working(value)
        case Dungeon():
            return StoredDungeon.from_working(value)
        case Entry():
            return StoredEntry.from_working(value)
        case Problem():
            return StoredProblem.from_working(value)
        case dict():
            return {key: _as_stored(item) for key, item in value.items()}
        case list() | tuple():
            return [_as_stored(item) for item in value]
        case str() | int() | float() | None:
            return value
    raise TypeError(f"{type(value).__name__} has no stored shape")


def _replace_surrogates(value: Any) -> Any:
    """Return what `_as_stored` made as plain data, with `?` for each lone surrogate."""
    match value:
        case str():
            return value.encode("utf-8", "replace").decode()
        case int() | float() | None:
            return value
        case list() | tuple():
            return [_replace_surrogates(item) for item in value]
    pairs = (value if isinstance(value, dict) else value.model_dump()).items()
    return {_replace_surrogates(key): _replace_surrogates(item) for key, item in pairs}
