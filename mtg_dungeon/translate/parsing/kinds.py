"""The adjectives and nouns of a noun phrase, and the phrases that narrow them."""

from collections.abc import Iterator

from mtg_dungeon.english import plural
from mtg_dungeon.model.elements import ELEMENTS
from mtg_dungeon.translate.parsing.engine import Grammar, Matches, Parse
from mtg_dungeon.translate.parsing.tree import NounPhrase, PhraseMatch, Side
from mtg_dungeon.translate.phrasebook.qualifiers import CALLED, HOLDERS, SEIZED
from mtg_dungeon.translate.phrasebook.vocabulary import ADJECTIVES, CREATURE_TYPES, IMPLIED, NOUNS

Words = tuple[tuple[str, ...], ...]

# Each spelling's word, and whether it is a plural. Types are matched with their capital.
_VOCABULARY = {plural(noun): (noun, True) for noun in (*CREATURE_TYPES, *NOUNS)}
_VOCABULARY |= {word: (word, False) for word in (*CREATURE_TYPES, *NOUNS, *ADJECTIVES)}
UNCOUNTED = frozenset(noun for noun in (*CREATURE_TYPES, *NOUNS) if plural(noun) == noun)
_VOCABULARY |= {f"{noun}s": (noun, True) for noun in ("Djinn", "Efreet")}
_FORMS = ("card", "token")  # "artifact tokens or creature tokens" is no list of one-word nouns
_LAST_NOUNS = frozenset({"card", "spell", "token", "ability", "source"})
_NO_NAME = frozenset(
    "target each other all that enchanted equipped a you if it its the then until".split()
)
_SIDES: dict[str, Side] = {"allied": "ally", "fallen": "ally", "hostile": "foe"}
_IMPLIED: dict[Words, Words] = {
    tuple(zip(said)): tuple(zip(meant)) for said, meant in IMPLIED.items()
}
_HELD = ("item", "magic")


def add_kinds(grammar: Grammar) -> None:
    grammar.scans |= {"nouns": _nouns, "kind": _kind, "quality": _quality}
    grammar.openers |= dict.fromkeys(("nouns", "quality"), lambda word: bool(_word(word)))
    grammar.openers["kind"] = lambda word: bool(_word(word)) or _may_be_name(grammar, word)


def _may_be_name(grammar: Grammar, word: str) -> bool:
    """Most capitals only open a sentence, and trying each as a name is slow."""
    opens = (grammar.can_open(symbol, word) for symbol in ("act", "trigger", "det"))
    return word.istitle() and word.lower() not in _NO_NAME and not any(opens)


def _kind(parse: Parse, at: int) -> Matches:
    """Nouns, and any number of the phrases that narrow them."""
    found = list(parse.match("nouns", at))
    if not found and parse.words[at + 1] in ("planeswalker", "planeswalkers"):
        called = PhraseMatch("qualifier", CALLED, {"title": parse.printed[at]})
        named = parse.match("nouns", at + 1) if parse.words[at] not in _NO_NAME else []
        found = [(end, thing._replace(qualifiers=(called,))) for end, thing in named]
    for end, thing in found:  # grows as it is read
        for stop, after in parse.match("after", end):
            if isinstance(after, PhraseMatch):
                found.append((stop, _narrowed(thing, after)))
            elif _can_place(thing, after, parse.words[end - 1]):
                found.append((stop, _held(parse, end, stop, thing._replace(**after))))
    return found


def _narrowed(thing: NounPhrase, qualifier: PhraseMatch) -> NounPhrase:
    is_fallen = qualifier.phrase.tag == "fallen" and thing.words[-1] == ("card",)
    return thing._replace(
        side=thing.side or _side_told_by(qualifier),
        zone=thing.zone or "graveyard" * is_fallen,
        qualifiers=(*thing.qualifiers, qualifier),
    )


def _can_place(thing: NounPhrase, place: dict[str, str], word_before: str) -> bool:
    if "zone" in place and (thing.zone or word_before in ("control", "controls")):
        return False  # what is controlled is in the room
    is_told = any(qualifier.phrase.tag == "allied" for qualifier in thing.qualifiers)
    return is_told or not (place.get("side") and thing.side)


def _held(parse: Parse, start: int, stop: int, thing: NounPhrase) -> NounPhrase:
    """A player's creatures are a whole side, but its items are what one character holds."""
    said = " ".join(parse.words[start:stop])
    if said == SEIZED.pattern and "control" in parse.words[max(start - 6, 0) : start]:
        return _narrowed(thing._replace(side="ally"), PhraseMatch("qualifier", SEIZED, {}))
    holder = HOLDERS.get(said)
    if not holder or any(NOUNS.get(noun, ("",))[0] not in _HELD for noun in thing.words[-1]):
        return thing
    if holder.tag == "several" and not thing.plural:
        return thing
    return thing._replace(qualifiers=(*thing.qualifiers, PhraseMatch("qualifier", holder, {})))


def _side_told_by(qualifier: PhraseMatch) -> Side:
    if qualifier.phrase.tag == "engaged" and qualifier.roles["what"].ref == "self":
        return "foe"
    return _SIDES.get(qualifier.phrase.tag, "")


def _quality(parse: Parse, at: int) -> Matches:
    groups = _groups(parse, at)
    return [
        (end, NounPhrase("quality", (words,))) for end, words, _ in groups if is_adjective(words[0])
    ]


def _nouns(parse: Parse, at: int, before: Words = ()) -> Matches:
    found: Matches = []
    for end, group, several in _groups(parse, at):
        if before and _starts_anew(before[-1][0], group):
            continue
        words = (*before, group)
        is_noun = not is_adjective(group[0])
        if is_noun:
            found.append((end, NounPhrase(words=_IMPLIED.get(words, words), plural=several)))
        elif parse.words[end] == "," and parse.words[end + 1].startswith("non"):
            end += 1
        is_last = group[-1] in _LAST_NOUNS or "spell" in group
        # In "enchanted creature or enchantment creature", the "or" joins two whole nouns.
        is_last |= (
            len(group) > 1 and "creature" in group and parse.words[end].startswith("creature")
        )
        if not several and not (is_noun and is_last):
            found += _nouns(parse, end, words)
    return found


def _starts_anew(modifier: str, group: tuple[str, ...]) -> bool:
    """Whether the word before a list is said of its first noun only."""
    if len(set(group)) < len(group):  # "legendary creature or creature with flying"
        return True
    is_kin = any(noun not in NOUNS for noun in group[1:])  # "artifact creatures and Heroes"
    is_its_own = modifier in (*ELEMENTS, "legendary") or not is_adjective(modifier)
    return is_kin and group[0] == "creature" and is_its_own


def _groups(parse: Parse, at: int) -> Iterator[tuple[int, tuple[str, ...], bool]]:
    """A word, then each list of its like that it begins: `artifact, creature, or land`."""
    first = _word(parse.printed[at])
    if not first:
        return
    yield at + 1, (first[0],), first[1]
    group, at = [first[0]], at + 1
    while True:
        comma = parse.words[at] == ","
        joined = parse.words[at + comma] in ("or", "and", "and/or")
        at += comma + joined
        word = _word(parse.printed[at]) if comma or joined else None
        if not word or is_adjective(word[0]) != is_adjective(first[0]) or first[0] in _FORMS:
            return
        if word[0] == "card":  # "the chosen creature or card" is no kind of card
            return
        group.append(word[0])
        at += 1
        if joined:
            yield at, tuple(group), word[1] or (first[1] and word[0] in UNCOUNTED)
            return


def _word(printed: str) -> tuple[str, bool] | None:
    lower = printed.lower()
    if lower.startswith("non-") and printed[4:] in _VOCABULARY:
        return f"non-{printed[4:]}", False
    return _VOCABULARY.get(printed) or _VOCABULARY.get(lower)


def is_adjective(word: str) -> bool:
    return word in ADJECTIVES or word.startswith("non-")
