"""The nearest known name to one that matched nothing."""

from collections.abc import Iterable

from rapidfuzz import fuzz, process

from mtg_dungeon.cards.names import spelling

_CLOSE_ENOUGH = 80
_SHORTEST_START = 4


class Suggester:
    def __init__(self, names: Iterable[str]) -> None:
        self._names: dict[str, str] = {}
        faces = {}
        for name in names:
            self._names[spelling(name)] = name
            if " // " in name:
                faces.update({spelling(face): name for face in name.split(" // ")})
        self._names = faces | self._names
        self._spellings = list(self._names)

    def nearest(self, name: str) -> str:
        """A near spelling, else a name that begins so (`Krenko`); empty if there is neither."""
        typed = spelling(name)
        near = process.extractOne(
            typed, self._spellings, scorer=fuzz.ratio, score_cutoff=_CLOSE_ENOUGH
        )
        starts = (f"{typed},", f"{typed} of ", f"{typed} the ")
        longer = (known for known in self._spellings if known.startswith(starts))
        found = next(longer, None) if len(typed) >= _SHORTEST_START else None
        return self._names.get(found or (near[0] if near else ""), "")
