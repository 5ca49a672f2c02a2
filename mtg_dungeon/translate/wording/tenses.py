"""An event's or a fact's wording, recast: in another tense, or around its subject."""

import re
from collections.abc import Callable

from mtg_dungeon.translate.phrasebook import Phrase, Wording
from mtg_dungeon.translate.phrasebook.verbs import PAST

_VERB = re.compile(r"(\w+)\{(?:s|es)\}|\{(is|has)\}")
_SUBJECT = re.compile(r"\{who(?::side|:harm|:given up)?\} |\{who's\} side (?=did not)")
_NESTED = re.compile(r"\{event:([\w ]+)\}")


def recast(phrase: Phrase, forms: str) -> Phrase:
    """A wording that cannot take one of the forms becomes empty, and so is not read."""
    for form in forms.split():
        foe = phrase.foe and _each(phrase.foe, _FORMS[form])
        phrase = phrase._replace(say=_each(phrase.say, _FORMS[form]), foe=foe)
    return phrase


def _each(wording: Wording, change: Callable[[str], str]) -> Wording:
    variants = {"any": wording} if isinstance(wording, str) else wording
    return {key: change(words) for key, words in variants.items()}


def _past(words: str) -> str:
    def past(found: re.Match[str]) -> str:
        if found[2]:
            return "{was}" if found[2] == "is" else "had"
        return PAST.get(found[1]) or f"{found[1].removesuffix('e')}ed"

    changed, count = _VERB.subn(past, words)
    return changed if count else ""


def _helped(helper: str, being: str) -> Callable[[str], str]:
    def change(words: str) -> str:
        first = _VERB.search(words)
        if not first:
            return ""
        plain = _VERB.sub(lambda v: v[1] or {"is": "be", "has": "have"}[v[2]], words[first.end() :])
        verb = being if first[2] == "is" else f"{helper} {first[1] or 'have'}"
        return words[: first.start()] + verb + plain

    return change


def _denied(words: str) -> str:
    """Only of the card's own subject: "an ally did not attack" would not mean that none did."""
    if not _SUBJECT.match(words):
        return ""
    return _helped("did not", "{was} not")(words.replace("{who:side} ", "{who's} side "))


def _relative(words: str) -> str:
    if _NESTED.match(words):
        return _NESTED.sub(r"{event:\1 relative}", words)
    return _SUBJECT.sub("{who} ", words, 1) if _SUBJECT.match(words) else ""


def _of_things(words: str) -> str:
    """A permanent that something happens to may be an item as well as a creature."""
    return f"{{who:given up}}{words[5:]}" if words.startswith("{who} ") else words


_FORMS: dict[str, Callable[[str], str]] = {
    "past": _past,
    "would": _helped("would", "would be"),
    "not": _denied,
    "relative": _relative,
    "things": _of_things,
    "led": lambda words: words if _SUBJECT.match(words) else "",  # by its subject
}
