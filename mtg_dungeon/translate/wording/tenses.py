"""Recasting the template of an event or a fact: in another tense, or around its subject.

The first line of a tense's docstring is its line in docs/phrasebook.md.
"""

import re
from collections.abc import Callable

from mtg_dungeon.translate.phrasebook import Phrase, Wording
from mtg_dungeon.translate.phrasebook.verbs import PAST
from mtg_dungeon.translate.wording.markup import look_up

_VERB = re.compile(r"(\w+)\{(?:s|es)\}|\{(is|has)\}")
_SUBJECT = re.compile(r"\{who(?::side|:harm|:given up)?\} |\{who's\} side (?=did not)")
_NESTED = re.compile(r"\{event:([\w ]+)\}")


def recast_row(phrase: Phrase, tenses: str) -> Phrase:
    """Return the row with its templates recast in each of the space-separated tenses.

    A template that cannot take a tense becomes empty, which leaves the ability untranslated. Raises
    TemplateError for an unknown tense.
    """
    for tense in tenses.split():
        change = look_up("form", tense, TENSES)
        foe = phrase.foe and _recast_variants(phrase.foe, change)
        phrase = phrase._replace(say=_recast_variants(phrase.say, change), foe=foe)
    return phrase


def _recast_variants(wording: Wording, change: Callable[[str], str]) -> Wording:
    """Return a wording with `change` applied to each of its templates."""
    variants = {"any": wording} if isinstance(wording, str) else wording
    return {key: change(words) for key, words in variants.items()}


def _recast_as_past(words: str) -> str:
    """Put it in the past: "attacked"."""

    def conjugate(found: re.Match[str]) -> str:
        """Return the past tense of one verb."""
        if found[2]:
            return "{was}" if found[2] == "is" else "had"
        return PAST.get(found[1]) or f"{found[1].removesuffix('e')}ed"

    changed, count = _VERB.subn(conjugate, words)
    return changed if count else ""


def _add_auxiliary(words: str, auxiliary: str, for_is: str) -> str:
    """Return the template with an auxiliary before its first verb, or "" if it has no verb.

    A first verb that is "is" becomes `for_is`, and each later verb takes its plain form.
    """
    first = _VERB.search(words)
    if not first:
        return ""
    rest = _VERB.sub(lambda v: v[1] or {"is": "be", "has": "have"}[v[2]], words[first.end() :])
    verb = for_is if first[2] == "is" else f"{auxiliary} {first[1] or 'have'}"
    return words[: first.start()] + verb + rest


def _recast_as_would(words: str) -> str:
    """Put it as about to happen: "would attack"."""
    return _add_auxiliary(words, "would", "would be")


def _require_leading_subject(words: str) -> str:
    """Leave it as it is, but refuse a template that does not open with its subject."""
    return words if _SUBJECT.match(words) else ""


def _recast_as_denied(words: str) -> str:
    """Deny it in the past: "did not attack".

    Only a template that opens with its subject can be denied: "an ally did not attack" would not
    mean that none did.
    """
    if not _SUBJECT.match(words):
        return ""
    return _add_auxiliary(words.replace("{who:side} ", "{who's} side "), "did not", "{was} not")


def _recast_as_relative(words: str) -> str:
    """Leave its subject out, to follow "that"."""
    if _NESTED.match(words):
        return _NESTED.sub(r"{event:\1 relative}", words)
    return _SUBJECT.sub("{who} ", words, 1) if _SUBJECT.match(words) else ""


def _recast_for_things(words: str) -> str:
    """Let a "permanent" that is its subject be an item as well as a creature."""
    return words.replace("{who}", "{who:given up}", 1) if words.startswith("{who} ") else words


TENSES: dict[str, Callable[[str], str]] = {
    "past": _recast_as_past,
    "would": _recast_as_would,
    "not": _recast_as_denied,
    "relative": _recast_as_relative,
    "things": _recast_for_things,
    "led": _require_leading_subject,
}
