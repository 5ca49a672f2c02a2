"""The whole API: one function from a request's JSON to a reply's."""

from collections.abc import Callable
from pathlib import Path
from typing import get_args

from pydantic import TypeAdapter, ValidationError

from mtg_dungeon.app import replies, requests
from mtg_dungeon.app.adventures import build_adventure, edit_adventure, open_adventure
from mtg_dungeon.app.blocks import print_blocks
from mtg_dungeon.app.decks import report_deck
from mtg_dungeon.app.downloads import FORMATS, print_file
from mtg_dungeon.app.failures import TOO_LARGE, describe_bad_request, describe_failure
from mtg_dungeon.app.reply import Reply
from mtg_dungeon.app.session import Session
from mtg_dungeon.book.games import game_name_of
from mtg_dungeon.decklist.limits import MAX_BYTES
from mtg_dungeon.model import options
from mtg_dungeon.version import __version__

_REQUEST: TypeAdapter[requests.Request] = TypeAdapter(requests.Request)


def answer(
    request: str | bytes,
    send_progress: Callable[[str], object] = lambda _: None,
    *,
    cache_dir: Path | None = None,
    offline: bool = False,
) -> str:
    """Return `{"reply": ...}` or `{"error": ...}`, after sending any `{"progress": ...}`.

    Each is one line of JSON. Only `ImportError` is raised, since the static site mends that by
    fetching a library and asking again. Call it from one thread at a time.
    """
    if len(request) > requests.MOST_REQUEST_BYTES:
        return wrap("error", TOO_LARGE)
    try:
        parsed = _REQUEST.validate_json(request)
    except ValidationError as error:
        return wrap("error", describe_bad_request(error))

    def report(step: replies.Step) -> None:
        send_progress(wrap("progress", step))

    try:
        return wrap("reply", _perform(parsed, Session(report, cache_dir, offline)))
    except ImportError:
        raise
    except Exception as error:
        return wrap("error", describe_failure(error))


def wrap(key: str, value: Reply) -> str:
    """Return the JSON of an object that has this one key."""
    return f'{{"{key}":{value.model_dump_json()}}}'


def _perform(request: requests.Request, session: Session) -> Reply:
    """Do what a request asks, and return the reply."""
    match request:
        case requests.Describe():
            return _describe()
        case requests.ReadDeck():
            return report_deck(request, session)
        case requests.Build():
            return build_adventure(request, session)
        case requests.Open():
            return open_adventure(request, session)
        case requests.ApplyEdits():
            return edit_adventure(request, session)
        case requests.StatBlocks():
            return print_blocks(request, session)
        case requests.Download():
            return print_file(request, session)


def _describe() -> replies.Description:
    """Return the games, the formats and the limits."""
    return replies.Description(
        version=__version__,
        games=[replies.Game(id=id, name=game_name_of(id)) for id in get_args(options.System)],
        formats=list(FORMATS.values()),
        limits={
            "level": options.MOST_LEVELS,
            "party": options.LARGEST_PARTY,
            "hours": options.MOST_HOURS,
            "rooms": options.MOST_ROOMS,
            "levels": options.DEEPEST_CAMPAIGN,
            "file_bytes": MAX_BYTES,
        },
    )
