"""Finds the card, keyword or ability that a name in a house rules file means."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from mtg_dungeon.cards.records.names import letters_of, spelling_of, split_face_names
from mtg_dungeon.model.house_rules import HouseRules, Override
from mtg_dungeon.translate.phrasebook import Phrase
from mtg_dungeon.translate.phrasebook.keywords import KEYWORDS

_NO_OVERRIDE = Override("")
_CLOSE_ENOUGH = 75  # rapidfuzz's score, out of 100
_INNERMOST = r"\(([^()\[\]]*)\)|\[([^()\[\]]*)\]"


def fold_name(name: str) -> str:
    """Return a name without its case, accents, spaces or punctuation, for comparing."""
    return letters_of(spelling_of(name))


@lru_cache(maxsize=4096)
def face_key_of(name: str) -> str:
    """Return the key by which a face's name is compared. A whole card's name gives its front's."""
    return fold_name(split_face_names(name)[0])


def find_override(face: str, rules: HouseRules) -> Override:
    """Return the override for a face or token of this name, or an empty one if there is none."""
    return next((o for o in rules.cards if face_key_of(o.card) == face_key_of(face)), _NO_OVERRIDE)


@cache
def index_keywords() -> dict[str, Phrase]:
    """Return each keyword's row, by its heading and by its words on a card. A heading wins."""
    printed = {words: row for row in reversed(KEYWORDS) for words in _expand_openings(row.pattern)}
    return printed | {row.name.lower(): row for row in reversed(KEYWORDS)}


def find_keyword(name: str) -> Phrase | None:
    """Return the row of the keyword with this heading or these words on a card, or None."""
    wanted = fold_name(name)
    rows = reversed(index_keywords().items())
    return next((row for words, row in rows if fold_name(words) == wanted), None)


def find_nearest_name(name: str, known: Iterable[str]) -> str | None:
    """Return the known name that `name` most likely misspells or shortens, or None."""
    from rapidfuzz import fuzz, process  # slow to import, and needed only for a mistake

    names = list(known)
    near = process.extractOne(
        name, names, scorer=fuzz.ratio, processor=fold_name, score_cutoff=_CLOSE_ENOUGH
    )
    longer = (other for other in names if spelling_of(other).startswith(f"{spelling_of(name)},"))
    return next(longer, near[0] if near else None)


def _expand_openings(pattern: str) -> Iterator[str]:
    """Yield each way that a pattern can begin, up to its first cost, number or other slot."""
    group = re.search(_INNERMOST, pattern)
    if not group or "<" in pattern[: group.start()]:
        words = re.split(r"[<(\[—]", pattern)[0].split()
        if words:
            yield " ".join(words)
        return
    choices = group[1].split("|") if group[2] is None else [*group[2].split("|"), ""]
    for choice in choices:
        yield from _expand_openings(pattern[: group.start()] + choice + pattern[group.end() :])
