"""Matches the adjectives and nouns of a noun phrase, and the phrases after it that narrow it."""

from collections.abc import Iterator
from typing import NamedTuple

from mtg_dungeon.english import plural
from mtg_dungeon.model.elements import ELEMENTS
from mtg_dungeon.translate.parsing.antecedents import category_of
from mtg_dungeon.translate.parsing.engine import Grammar, Matches, Parser
from mtg_dungeon.translate.parsing.tree import NounPhrase, PhraseMatch, Side
from mtg_dungeon.translate.phrasebook.qualifiers import CALLED, HOLDERS, SEIZED
from mtg_dungeon.translate.phrasebook.vocabulary import ADJECTIVES, CREATURE_TYPES, IMPLIED, NOUNS

Words = tuple[tuple[str, ...], ...]


class _KnownWord(NamedTuple):
    """A noun or adjective of the vocabulary, and whether the card has its plural."""

    singular: str
    is_plural: bool


# By spelling. Types are matched with their capital.
_VOCABULARY = {plural(noun): _KnownWord(noun, True) for noun in (*CREATURE_TYPES, *NOUNS)}
_VOCABULARY |= {word: _KnownWord(word, False) for word in (*CREATURE_TYPES, *NOUNS, *ADJECTIVES)}
SAME_IN_PLURAL = frozenset(noun for noun in (*CREATURE_TYPES, *NOUNS) if plural(noun) == noun)
_VOCABULARY |= {f"{noun}s": _KnownWord(noun, True) for noun in ("Djinn", "Efreet")}
_FORMS = ("card", "token")  # "artifact tokens or creature tokens" is no list of one-word nouns
_LAST_NOUNS = frozenset({"card", "spell", "token", "ability", "source"})
_NO_NAME = frozenset(
    "target each other all that enchanted equipped a you if it its the then until".split()
)
_SIDES: dict[str, Side] = {"allied": "ally", "fallen": "ally", "hostile": "foe"}
_IMPLIED: dict[Words, Words] = {
    tuple((word,) for word in said): tuple((word,) for word in meant)
    for said, meant in IMPLIED.items()
}
_HELD_CATEGORIES = ("item", "magic")


def add_noun_scans(grammar: Grammar) -> None:
    """Add the symbols `nouns`, `kind` (nouns with what narrows them) and `quality` (adjectives)."""
    grammar.scans |= {"nouns": _scan_nouns, "kind": _scan_kind, "quality": _scan_quality}
    grammar.openers |= dict.fromkeys(("nouns", "quality"), lambda word: bool(_look_up_word(word)))
    grammar.openers["kind"] = lambda word: bool(_look_up_word(word)) or _can_be_name(grammar, word)


def _can_be_name(grammar: Grammar, word: str) -> bool:
    """Return whether a word may be a planeswalker's name, as in "a Jace planeswalker".

    Most capitals only open a sentence, and trying each as a name is slow.
    """
    opens = (grammar.can_open(symbol, word) for symbol in ("act", "trigger", "det"))
    return word.istitle() and word.lower() not in _NO_NAME and not any(opens)


def _scan_kind(parser: Parser, at: int) -> Matches:
    """Match nouns and any number of phrases that narrow them: "Elves you control with reach"."""
    found = list(parser.match("nouns", at))
    if not found and parser.words[at + 1] in ("planeswalker", "planeswalkers"):
        called = PhraseMatch("qualifier", CALLED, {"title": parser.printed[at]})
        named = parser.match("nouns", at + 1) if parser.words[at] not in _NO_NAME else []
        found = [(end, noun_phrase._replace(qualifiers=(called,))) for end, noun_phrase in named]
    for end, noun_phrase in found:  # grows as it is read
        for stop, after in parser.match("after", end):
            if isinstance(after, PhraseMatch):
                found.append((stop, _add_qualifier(noun_phrase, after)))
            elif _can_place(noun_phrase, after, parser.words[end - 1]):
                found.append((stop, _add_holder(parser, end, stop, noun_phrase._replace(**after))))
    return found


def _add_qualifier(noun_phrase: NounPhrase, qualifier: PhraseMatch) -> NounPhrase:
    """Return a noun phrase with one more qualifier, and with any side or zone that this implies."""
    is_fallen = qualifier.phrase.tag == "fallen" and noun_phrase.words[-1] == ("card",)
    return noun_phrase._replace(
        side=noun_phrase.side or _side_implied_by(qualifier),
        zone=noun_phrase.zone or ("graveyard" if is_fallen else ""),
        qualifiers=(*noun_phrase.qualifiers, qualifier),
    )


def _can_place(noun_phrase: NounPhrase, place: dict[str, str], word_before: str) -> bool:
    """Return whether a noun phrase can take the side or zone that `place` gives it."""
    if "zone" in place and (noun_phrase.zone or word_before in ("control", "controls")):
        return False  # what is controlled is in the room
    is_told = any(qualifier.phrase.tag == "allied" for qualifier in noun_phrase.qualifiers)
    return is_told or not (place.get("side") and noun_phrase.side)


def _add_holder(parser: Parser, start: int, stop: int, noun_phrase: NounPhrase) -> NounPhrase:
    """Return a noun phrase with a qualifier for who holds it, if the words in this span say so.

    A player's creatures are a whole side, but its items are what one character holds. What is being
    taken control of gets a qualifier that says so. All else is returned unchanged.
    """
    said = " ".join(parser.words[start:stop])
    if said == SEIZED.pattern and "control" in parser.words[max(start - 6, 0) : start]:
        return _add_qualifier(
            noun_phrase._replace(side="ally"), PhraseMatch("qualifier", SEIZED, {})
        )
    holder = HOLDERS.get(said)
    if not holder or any(
        category_of(noun) not in _HELD_CATEGORIES for noun in noun_phrase.words[-1]
    ):
        return noun_phrase
    if holder.tag == "several" and not noun_phrase.plural:
        return noun_phrase
    return noun_phrase._replace(
        qualifiers=(*noun_phrase.qualifiers, PhraseMatch("qualifier", holder, {}))
    )


def _side_implied_by(qualifier: PhraseMatch) -> Side:
    """Return the side that a qualifier implies, or "" if it implies none."""
    if qualifier.phrase.tag == "engaged" and qualifier.roles["what"].ref == "self":
        return "foe"
    return _SIDES.get(qualifier.phrase.tag, "")


def _scan_quality(parser: Parser, at: int) -> Matches:
    """Match an adjective or a list of them with no noun, such as "red or green"."""
    groups = _find_word_groups(parser, at)
    return [
        (end, NounPhrase("quality", (words,))) for end, words, _ in groups if is_adjective(words[0])
    ]


def _scan_nouns(parser: Parser, at: int, before: Words = ()) -> Matches:
    """Match a run of adjectives and nouns that ends in a noun. `before` is the run so far."""
    found: Matches = []
    for end, group, several in _find_word_groups(parser, at):
        if before and _is_separate_phrase(before[-1][0], group):
            continue
        words = (*before, group)
        is_noun = not is_adjective(group[0])
        if is_noun:
            found.append((end, NounPhrase(words=_IMPLIED.get(words, words), plural=several)))
        elif parser.words[end] == "," and parser.words[end + 1].startswith("non"):
            end += 1
        is_last = group[-1] in _LAST_NOUNS or "spell" in group
        # In "enchanted creature or enchantment creature", the "or" joins two whole nouns.
        is_last |= (
            len(group) > 1 and "creature" in group and parser.words[end].startswith("creature")
        )
        if not several and not (is_noun and is_last):
            found += _scan_nouns(parser, end, words)
    return found


def _is_separate_phrase(modifier: str, group: tuple[str, ...]) -> bool:
    """Return whether the word before a list of nouns describes only the first of them."""
    if len(set(group)) < len(group):  # "legendary creature or creature with flying"
        return True
    is_kin = any(noun not in NOUNS for noun in group[1:])  # "artifact creatures and Heroes"
    is_its_own = modifier in (*ELEMENTS, "legendary") or not is_adjective(modifier)
    return is_kin and group[0] == "creature" and is_its_own


def _find_word_groups(parser: Parser, at: int) -> Iterator[tuple[int, tuple[str, ...], bool]]:
    """Yield the known word at `at`, then any list that it begins: "artifact, creature, or land".

    Each comes as its end, its words in the singular, and whether it is plural.
    """
    first = _look_up_word(parser.printed[at])
    if not first:
        return
    yield at + 1, (first.singular,), first.is_plural
    group, at = [first.singular], at + 1
    while True:
        comma = parser.words[at] == ","
        if comma:
            at += 1
        joined = parser.words[at] in ("or", "and", "and/or")
        if joined:
            at += 1
        word = _look_up_word(parser.printed[at]) if comma or joined else None
        if (
            not word
            or is_adjective(word.singular) != is_adjective(first.singular)
            or first.singular in _FORMS
        ):
            return
        if word.singular == "card":  # "the chosen creature or card" is no kind of card
            return
        group.append(word.singular)
        at += 1
        if joined:
            yield (
                at,
                tuple(group),
                word.is_plural or (first.is_plural and word.singular in SAME_IN_PLURAL),
            )
            return


def _look_up_word(printed: str) -> _KnownWord | None:
    """Return the noun or adjective that a printed word spells, or None if it is unknown."""
    lower = printed.lower()
    if lower.startswith("non-") and printed[4:] in _VOCABULARY:
        return _KnownWord(f"non-{printed[4:]}", False)
    return _VOCABULARY.get(printed) or _VOCABULARY.get(lower)


def is_adjective(word: str) -> bool:
    """Return whether a word is an adjective of the vocabulary, or begins with "non-"."""
    return word in ADJECTIVES or word.startswith("non-")
