"""Magic's words: finding them in the table's text, and the shapes of clauses left unread."""

import re
from collections.abc import Iterable, Iterator

from mtg_dungeon.english import NUMBERS, plural
from mtg_dungeon.model.card import Card
from mtg_dungeon.model.entry import Ability, Entry
from mtg_dungeon.translate.normalise import short_name_of
from mtg_dungeon.translate.phrasebook.vocabulary import CREATURE_TYPES

_TERMS = (
    r"battlefields?|graveyards?|librar(?:y|ies)|mana|upkeeps?|planeswalkers?|loyalty"
    r"|(?:un)?tap(?:s|ped|ping)?|scr(?:y|ies|ied|ying)|surveil(?:s|led|ling)?|mill(?:s|ed|ing)?"
    r"|exil(?:es?|ed|ing)|(?:non)?permanents?|counter(?:s|ed)?|(?:non)?tokens?|sorcer(?:y|ies)"
    r"|instants?|(?:non)?artifacts?|(?:non)?enchantments?|enchanted|toughness|combat damage"
    r"|nonlands?|lands?(?! (?:a|an|the|its) (?:hit|blow|last))|noncreature|nonbasic"
    r"|(?:end|draw) steps?|(?:main|combat) phases?|the stack|command zone|commanders?|mulligans?"
    r"|sideboards?|life totals?|sacrific(?:es?|ed|ing)|(?:mono|multi)colou?red|emblems?|kicked"
)
JARGON = re.compile(rf"\{{[^{{}}]*\}}|[+−-][\dX]+/[+−-][\dX]+|\b(?:{_TERMS})\b", re.I)

_TITLE = re.compile(r"[A-Z][\w'-]*(?:,?(?: of| the| to| and)* [A-Z][\w'-]*)+|(?<=named )[A-Z]\w+")
_CARD_TYPES = (
    "artifact|creature|enchantment|land|planeswalker|battle|instant|sorcery|sorceries|permanent"
)
_SUBTYPES = frozenset(
    word
    for kind in (*CREATURE_TYPES, "Plains", "Island", "Swamp", "Mountain", "Forest", "Aura")
    for word in (kind, plural(kind), "Equipment")
)
_GENERAL = (
    (r"(?:\{[^{}a-z]+\} ?)+", "{M} "),
    (r"[+−-]?[\dX*]+/[+−-]?[\dX*]+", "N/N"),
    (rf"\b(?:\d+|X|{'|'.join(NUMBERS)})\b", "N"),
    (r"\b(?:non)?(?:white|blue|black|red|green|colorless)\b", "COLOR"),
    (rf"\b(?:non)?(?:{_CARD_TYPES})s?\b", "TYPE"),
    (r"\b(TYPE|COLOR)(?:(?: ?,)?(?: or| and| and/or)? \1)+\b", r"\1"),
    (r"\ban\b", "a"),
    (r" +(?=[,.]|'s|$)| (?= )", ""),
)


def jargon_in(text: str, names: Iterable[str] = ()) -> list[str]:
    """The mana symbols and jargon of a text, outside these proper names."""
    if not JARGON.search(text):
        return []
    for name in sorted(names, key=len, reverse=True):
        text = re.sub(rf"(?<!\w){re.escape(name)}(?:e?s)?(?!\w)", "_", text)
    return JARGON.findall(text)


def leaks(card: Card, entry: Entry) -> Iterator[tuple[Ability, list[str]]]:
    """Each translated or approximated ability that holds jargon, those of summons included."""
    faces = (*card.faces, *filter(None, [card.melds_into]))
    blocks = (entry, *entry.forms, *entry.summons)
    names = {block.title for block in blocks} | {short_name_of(face) for face in faces}
    names.update(title for face in faces for title in _TITLE.findall(face.oracle_text))
    for ability in (ability for block in blocks for ability in block.abilities):
        if ability.status in ("translated", "approximated"):
            found = jargon_in(f"{ability.text} {ability.limit or ''}", filter(None, names))
            yield from [(ability, found)] if found else ()


def shape_of(clause: str) -> str:
    """A clause with its numbers, mana, types and colours made general."""
    shape = re.sub(r"[A-Z][a-z]+", lambda w: "TYPE" if w[0] in _SUBTYPES else w[0].lower(), clause)
    for pattern, general in _GENERAL:
        shape = re.sub(pattern, general, shape)
    return shape
