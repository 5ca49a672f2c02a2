"""Changing words that the program itself wrote, wherever a value holds them."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar

from mtg_dungeon.model.moves import Move
from mtg_dungeon.model.options import Options
from mtg_dungeon.model.own import OwnMove, OwnText
from mtg_dungeon.model.plan import Meeting, Piece, Place, Plot, Rivals

T = TypeVar("T")

# The fields that hold names or sentences. Others hold ids, dice and tags, which must stay.
_WORDED = frozenset(
    "name title cards card gear spells boosted_by reserve set_aside boss draws held_back guest"
    " fakes item bodyguard monsters keeper namesakes villains members attack box form called"
    " short_name text source from_ oracle_text note look read_aloud want tactics way_round hook aim"
    " overview secret tie words place effect failure result warning aftermath deal who stance view"
    " meeting setting shown earned sight notes".split()
)
_UNTOUCHED = (Options, OwnText, Place, Plot, Piece, Meeting, Rivals)


def respell(value: T, swaps: Mapping[str, str], kept: Iterable[str] = ()) -> T:
    """Return a value with each whole phrase of `swaps` changed, unless it is part of one `kept`.

    A user's own words, and the plan's rows, are left alone.
    """
    spellings = {phrase: phrase for phrase in kept} | dict(swaps)
    phrases = "|".join(map(re.escape, sorted(filter(None, spellings), key=len, reverse=True)))
    pattern = re.compile(rf"(?<!\w)(?:{phrases})(?!\w)")

    def walk(held: Any, field: str) -> Any:
        if isinstance(held, str):
            is_due = field in _WORDED and any(phrase in held for phrase in swaps)
            return pattern.sub(lambda found: spellings[found[0]], held) if is_due else held
        if isinstance(held, tuple):
            items = tuple(walk(item, field) for item in held)
            return held if items == held else items
        if not is_dataclass(held) or isinstance(held, (type, *_UNTOUCHED)):
            return held
        is_own = isinstance(held, OwnMove) or (isinstance(held, Move) and held.is_edited)
        values = ((f.name, getattr(held, f.name)) for f in fields(held))
        changes = {
            name: new
            for name, old in values
            if old and not (is_own and name == "text") and (new := walk(old, name)) != old
        }
        return replace(held, **changes) if changes else held

    changed: T = walk(value, "") if swaps else value
    return changed
