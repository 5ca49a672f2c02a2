"""Regular expressions that wait to be compiled, since a run defines many and uses few."""

import re
from typing import Any, cast


class _Waiting:
    def __init__(self, source: str, flags: int) -> None:
        self._source, self._flags = source, flags

    def __getattr__(self, name: str) -> Any:
        found = getattr(re.compile(self._source, self._flags), name)
        setattr(self, name, found)
        return found


def regex(source: str, flags: int = 0) -> re.Pattern[str]:
    """As `re.compile`. Call its own methods, since the functions of `re` do not take it."""
    return cast(re.Pattern[str], _Waiting(source, flags))
