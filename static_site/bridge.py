"""The Python side of the site's worker."""

import gc
import json
from collections.abc import Callable

gc.disable()  # while the tables load, as the command does

from mtg_dungeon.app.answer import answer  # noqa: E402
from mtg_dungeon.collector import collect_seldom  # noqa: E402

collect_seldom()


def answer_or_ask(request: str, send_progress: Callable[[str], object]) -> str:
    """Return the API's answer, or `{"needs": NAME}` if it needs a library that is not loaded."""
    try:
        return answer(request, send_progress)
    except ModuleNotFoundError as error:
        return json.dumps({"needs": error.name})
