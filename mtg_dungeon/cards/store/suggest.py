"""The nearest known name to one that matched nothing."""

from collections.abc import Iterable

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from mtg_dungeon.cards.records.names import spelling_of

_CLOSE_ENOUGH = 80
_SHORTEST_START = 4
_LONG_NAME = 10


def is_typo_of(typed: str, name: str) -> bool:
    """Return whether `typed` is within one edit (two, if long) of the name or one of its faces."""
    spelled = spelling_of(typed)
    max_edits = 1 if len(spelled) < _LONG_NAME else 2
    known = (spelling_of(each) for each in (name, *name.split(" // ")) if each)
    return any(OSA.distance(spelled, each) <= max_edits for each in known)


class NameSuggester:
    """An index of card names, which finds the one that a mistyped name may have meant."""

    def __init__(self, names: Iterable[str]) -> None:
        self._names: dict[str, str] = {}
        faces = {}
        for name in names:
            self._names[spelling_of(name)] = name
            if " // " in name:
                faces.update({spelling_of(face): name for face in name.split(" // ")})
        self._names = faces | self._names
        self._spellings = list(self._names)

    def find_nearest(self, name: str) -> str:
        """Return a name that begins with this one (`Krenko`), else a near spelling, else ""."""
        typed = spelling_of(name)
        near = process.extractOne(
            typed, self._spellings, scorer=fuzz.ratio, score_cutoff=_CLOSE_ENOUGH
        )
        starts = (f"{typed},", f"{typed} of ", f"{typed} the ")
        longer = (known for known in self._spellings if known.startswith(starts))
        found = next(longer, None) if len(typed) >= _SHORTEST_START else None
        return self._names.get(found or (near[0] if near else ""), "")
