"""Putting a condition before the effect that the card has it follow."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from mtg_dungeon.translate.parsing.tree import Clause, Kept, NounPhrase, PhraseMatch
from mtg_dungeon.translate.phrasebook.sentences import LEADING
from mtg_dungeon.translate.wording.sorts import sort_of

_TRAILING = "{clauses}{tail}"
_ALWAYS_KNOWN = frozenset({"self", "you", "bearer"})
# Fixed words of a condition that may point at what the effect names.
_LOOKS_BACK = re.compile(r"\b(?:that (?!\{)|those|the same|this way|by this|it is aimed)")


def condition_first(reading: PhraseMatch) -> PhraseMatch:
    """The reading with its condition in front, if that changes nothing but the order."""
    frame = reading.phrase.say
    if not isinstance(frame, str) or frame.partition(";")[0] != _TRAILING:
        return reading
    clauses, tail = reading.roles["clauses"], reading.roles["tail"]
    template = LEADING.get(tail.phrase.say) if isinstance(tail.phrase.say, str) else None
    if not template or not _is_one_effect(clauses) or _leans_on(tail.roles["cond"], clauses):
        return reading
    roles = {role: value for role, value in reading.roles.items() if role != "tail"}
    phrase = reading.phrase._replace(say=frame.replace(_TRAILING, template))
    return reading._replace(phrase=phrase, roles={**roles, **tail.roles})


def _is_one_effect(clauses: tuple[Any, ...]) -> bool:
    """After several things that are done in turn, a condition may be only the last one's."""
    first, *others = clauses
    steps = first.steps[:-1] if isinstance(first, Clause) else ()
    return not others and all(s.effect.sort == "state" and not s.modifiers for s in steps)


def _leans_on(condition: Any, clauses: tuple[Any, ...]) -> bool:
    """Whether it speaks of what the effect names, or would draw the effect's "that ally" to it."""
    things = [
        p for p in _parts(clauses) if isinstance(p, NounPhrase) and p.ref not in _ALWAYS_KNOWN
    ]
    new = {thing.key for thing in things if not thing.again}
    points_back = any(thing.again for thing in things)
    for part in _parts(condition):
        if isinstance(part, Kept) or (isinstance(part, NounPhrase) and new and part.ref == "risen"):
            return True
        if (
            isinstance(part, NounPhrase)
            and new
            and (part.other or (part.again and part.key in new))
        ):
            return True
        if isinstance(part, NounPhrase) and points_back and _is_a_creature(part):
            return True
        if isinstance(part, PhraseMatch) and new and _LOOKS_BACK.search(str(part.phrase.say)):
            return True
    return False


def _is_a_creature(thing: NounPhrase) -> bool:
    is_one = thing.det == "a" and not (thing.again or thing.plural)
    return is_one and sort_of(thing, "") == "creature"


def _parts(node: Any) -> Iterator[Any]:
    yield node
    inner = node.roles if isinstance(node, PhraseMatch) else node
    if isinstance(inner, Mapping | tuple):
        for part in inner.values() if isinstance(inner, Mapping) else inner:
            yield from _parts(part)
