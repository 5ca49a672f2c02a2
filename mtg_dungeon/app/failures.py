"""Turning errors into the app's failures, whose words name no flag and no command."""

from pydantic import ValidationError

from mtg_dungeon import errors
from mtg_dungeon.app.replies import Failure, FailureKind
from mtg_dungeon.app.requests import MOST_REQUEST_BYTES


class SaveAsDeckError(errors.DeckError):
    """A save was given as a decklist. The front end can open it instead."""


TOO_LARGE = Failure(
    kind="too_large",
    message=f"That is over {MOST_REQUEST_BYTES // 1_000_000} MB, which is more than the app can"
    " take. Check that it is the right file.",
)
# The first that fits is used.
_KINDS: dict[type[errors.DungeonError], FailureKind] = {
    SaveAsDeckError: "is_save",
    errors.UnknownCardsError: "unknown_cards",
    errors.DeckError: "deck",
    errors.EditError: "edit",
    errors.OptionError: "choice",
    errors.NetworkError: "network",
    errors.CacheError: "cache",
    errors.SaveError: "save",
    errors.DungeonError: "output",
}
_LABELS = {
    "system": "game",
    "party": "number of characters",
    "hours": "number of hours",
    "rooms": "number of rooms",
    "levels": "number of levels",
    "query": "theme",
    "data": "file",
}
_ADVICE = {
    "greater_than_equal": "It must be at least {ge:g}.",
    "less_than_equal": "It can be at most {le:g}.",
    "string_too_long": "It can have at most {max_length:,} characters.",
    "too_long": "There can be at most {max_length:,}.",
    "string_pattern_mismatch": "It is empty.",
    **dict.fromkeys(("int_type", "int_parsing", "int_from_float"), "It must be a whole number."),
}


def describe_failure(error: Exception) -> Failure:
    """Return the failure that an error stands for."""
    if isinstance(error, errors.DungeonError):
        kind = next(kind for base, kind in _KINDS.items() if isinstance(error, base))
        return Failure(kind=kind, message=error.plain)
    return Failure(
        kind="bug", message=f"The app has a bug ({error!r}). Nothing was changed. Please report it."
    )


def describe_bad_request(error: ValidationError) -> Failure:
    """Return the failure for the first fault of a request."""
    fault = error.errors(include_input=False)[0]
    field = next((part for part in reversed(fault["loc"]) if isinstance(part, str)), None)
    label = _LABELS.get(field or "", (field or "request").replace("_", " "))
    if advice := _ADVICE.get(fault["type"]):
        message = f"Check the {label}. {advice.format_map(fault.get('ctx', {}))}"
        return Failure(kind="choice", message=message, field=field)
    return Failure(
        kind="request", message=f"The app could not read the {label}: {fault['msg']}.", field=field
    )
