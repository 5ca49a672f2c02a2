"""How the names in a house rules file find their cards, keywords and abilities."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from mtg_dungeon.cards.records.names import letters, parts, spelling
from mtg_dungeon.model.house_rules import HouseRules, Override
from mtg_dungeon.translate.phrasebook import Phrase
from mtg_dungeon.translate.phrasebook.keywords import KEYWORDS

_NO_OVERRIDE = Override("")
_CLOSE_ENOUGH = 75
_INNERMOST = r"\(([^()\[\]]*)\)|\[([^()\[\]]*)\]"


def plain(name: str) -> str:
    """A name without its case, accents, spaces or punctuation."""
    return letters(spelling(name))


@lru_cache(maxsize=4096)
def face_key(name: str) -> str:
    """A whole card's name stands for its front."""
    return plain(parts(name)[0])


def override_for(face: str, rules: HouseRules) -> Override:
    """The override for a face or token of this name; an empty one if there is none."""
    return next((o for o in rules.cards if face_key(o.card) == face_key(face)), _NO_OVERRIDE)


@cache
def keyword_names() -> dict[str, Phrase]:
    """Each keyword, by its heading and by its words on a card. A heading wins."""
    printed = {words: row for row in reversed(KEYWORDS) for words in _openings(row.pattern)}
    return printed | {row.name.lower(): row for row in reversed(KEYWORDS)}


def keyword_called(name: str) -> Phrase | None:
    wanted = plain(name)
    rows = reversed(keyword_names().items())
    return next((row for words, row in rows if plain(words) == wanted), None)


def nearest(name: str, known: Iterable[str]) -> str | None:
    from rapidfuzz import fuzz, process  # needed only once something is amiss

    names = list(known)
    near = process.extractOne(
        name, names, scorer=fuzz.ratio, processor=plain, score_cutoff=_CLOSE_ENOUGH
    )
    longer = (other for other in names if spelling(other).startswith(f"{spelling(name)},"))
    return next(longer, near[0] if near else None)


def _openings(pattern: str) -> Iterator[str]:
    """The ways that a pattern can begin, up to its first cost, number or other slot."""
    group = re.search(_INNERMOST, pattern)
    if not group or "<" in pattern[: group.start()]:
        words = re.split(r"[<(\[—]", pattern)[0].split()
        yield from [" ".join(words)] if words else ()
        return
    choices = group[1].split("|") if group[2] is None else [*group[2].split("|"), ""]
    for choice in choices:
        yield from _openings(pattern[: group.start()] + choice + pattern[group.end() :])
