"""Guesses whom and how much some unparsed words of a card speak of."""

import re
from dataclasses import replace
from typing import Literal

from mtg_dungeon.english import plural
from mtg_dungeon.model.effects import SELF, Amount, Side, Tally, Target, TargetKind
from mtg_dungeon.model.house_rules import NO_PARTY_LEVEL
from mtg_dungeon.translate.phrasebook.vocabulary import CREATURE_TYPES

Lean = Literal["ally", "foe"]  # whom an effect is meant for, where the card leaves that open

GUESSED_X = NO_PARTY_LEVEL
_NUMBERS = {
    word: number
    for number, word in enumerate("one two three four five six seven eight nine ten".split(), 1)
} | {"a": 1, "an": 1, "x": GUESSED_X, "twice": 2}
_TRIBES = {form: tribe for tribe in CREATURE_TYPES for form in (tribe, plural(tribe))}
_CARD_TYPES = re.compile(
    r"\b(non-?)?(creature|artifact|enchantment|instant|sorcer(?=y|ies)|land|equipment|aura)", re.I
)
_NOUN = re.compile(
    r"\b(?:(?P<spell>spells?|abilit(?:y|ies))|(?P<card>cards?)"
    r"|(?P<creature>creatures?|permanents?|players?|opponents?|planeswalkers?|commanders?)"
    r"|(?P<item>artifacts?|Equipment|Vehicles?|Treasures?|Foods?|Clues?|Contraptions?)"
    r"|(?P<magic>enchantments?|Auras?)"
    r"|(?P<land>lands?|Plains|Islands?|Swamps?|Mountains?|Forests?))\b"
)
# The first of these that a phrase names is its kind: a "creature card" is a card.
_KINDS: tuple[TargetKind, ...] = ("card", "spell", "creature", "item", "magic", "land")
_TALLIES: dict[TargetKind, Tally] = {
    "creature": Tally("creatures"),
    "item": Tally("items"),
    "magic": Tally("magic"),
    "spell": Tally("spells"),
    "land": Tally("lands"),
    "card": Tally("cards"),
    "corpse": Tally("corpses"),
}
_MEASURES = {
    "power": Tally("power", "self"),
    "toughness": Tally("toughness", "self"),
    "mana value": Tally("level", "self"),
    "damage": Tally("damage", "self"),
    "life": Tally("life", "self"),
}

# Where the words that name a thing end, and those that narrow it down or go on begin.
_HEAD_END = re.compile(
    r" (?:with|without|that|who|whose|from|in|on|onto|into|to|for|until|equal|at|as|by|under"
    r"|attached|named|except|instead|other than"
    r"|this|each|you|they|\w+ (?:opponent|player)s? (?:control|own)s?)\b"
)
_PHRASE_END = re.compile(r" (?:until|equal to|for each|for as long|where|to|onto|instead)\b(?!$)")
_UP_TO = re.compile(r"\bup to |\b(?:each|one|any) of |\ba copy of ")
_OURS = re.compile(r"\byou (?:control|own|cast)|\byour (?!opponent|choice|next|turn)|^you\b")
_THEIRS = re.compile(
    r"opponent|you don't (?:control|own)|(?:defending|that|target|enchanted|other) player"
    r"|\btheir (?!choice|owner)|they control"
)
_ITSELF = re.compile(r"(?:~|itself|you|equipped \w+)(?! and| or| control)(?:\W|$)")
_PLAYER_AGAIN = re.compile(
    r"(?:th(?:at|e|ose) (?:player|opponent)|defending)|(?:its|.*'s?) (?:contr|own)"
)
_AGAIN = re.compile(r"(?:its?|they|them|their|that|those|the (?!top|next|first))\b|the \w+ed\b")
_MENTION = re.compile(
    r"(?:~(?! deals)|\b(?:target|enchanted|equipped) |\b(?:a|an|another|each|all|or more) "
    r"(?=(?:[\w/+-]+ ){0,5}?(?:creature|permanent|card|artifact|land|spell|token|(?-i:[A-Z]))))"
    r"(?=([^.,:]*))",
    re.I,
)
_NOT_A_THING = re.compile(r"(?:or )?\w+ (?:player|opponent|(?:\S+ ){0,3}counters?\b)")
_MANY = re.compile(r"\b(?:each|all|any number of|those|them|they)\b")
_COUNTED = re.compile(r"(?:for each|the number of) ([^.,]+)")
_MEASURED = re.compile(rf"(?:equal to|X is) [^.,]*?({'|'.join(_MEASURES)})")


def guess_target(words: str, lean: Lean, before: str = "") -> Target:
    """Return whom a phrase names. A pronoun is looked up in the text `before` it."""
    words = _PHRASE_END.split(_UP_TO.sub("", words.strip()))[0]
    if not words or _ITSELF.match(words):
        return SELF
    if words.startswith("enchanted ") and "player" not in words:
        return SELF if lean == "ally" else Target("foe", is_named=True)
    if _PLAYER_AGAIN.match(words):
        return Target("foe", is_named=True)
    if _AGAIN.match(words):
        return guess_target(_find_antecedent(words, before) or "target creature", lean)
    head = _HEAD_END.split(words)[0]
    kind = _kind_of(head, words)
    count = _count_of(head)
    is_other = bool(re.search(r"\b(?:an)?other\b", head))
    side = _side_of(words, lean, count)
    return Target(side, count, filter=list_traits(head, kind), kind=kind, is_other=is_other)


def resolve_pronoun(words: str, before: str) -> str:
    """Return the earlier phrase that the words stand for, or else the words themselves."""
    is_pronoun = _AGAIN.match(_UP_TO.sub("", words))
    return (_find_antecedent(words, before) or words) if is_pronoun else words


def _find_antecedent(pronoun: str, before: str) -> str:
    """Return the last phrase in some text that a pronoun could stand for, or "" if none is."""
    phrases = [
        "~" if found[0] == "~" else found[0] + found[1] for found in _MENTION.finditer(before)
    ]
    things = [phrase for phrase in reversed(phrases) if not _NOT_A_THING.match(phrase)]
    if noun := _NOUN.search(_HEAD_END.split(pronoun)[0]):  # "that creature" is never the card
        things = [phrase for phrase in things if phrase != "~"]
        things.sort(key=lambda phrase: noun[0].removesuffix("s") not in phrase)
    return next(iter(things), "")


def guess_number(words: str) -> int:
    """Return the first number in a phrase, or 1 if it has none."""
    if re.search(r"\bthat m(?:any|uch)|\bnumber of|\bhalf\b", words):
        return GUESSED_X
    for word in words.lower().split():
        if word in _NUMBERS or (word.isdecimal() and len(word) < 4):
            return _NUMBERS.get(word) or max(int(word), 1)
    return 1


def guess_amount(words: str, sentence: str) -> Amount:
    """Return the quantity that some words give, with whatever their sentence counts it by."""
    is_plain = not re.search(r"\bX\b|number of|^$", words.strip())
    if is_plain and "for each" not in sentence:
        return Amount(guess_number(words))
    if counted := _COUNTED.search(sentence):
        return Amount(guess_number(words) if is_plain else 1, _guess_tally(counted[1]))
    if measured := _MEASURED.search(sentence):
        return Amount(tally=_MEASURES[measured[1]])
    return Amount(guess_number(words) if is_plain else GUESSED_X)


def list_tribes(words: str) -> tuple[str, ...]:
    """Return the creature types in a phrase, in the singular."""
    found = (_TRIBES.get(word) for word in re.findall(r"(?<!non-)\b[A-Z][\w-]+", words))
    return tuple(dict.fromkeys(filter(None, found)))


def list_traits(words: str, kind: TargetKind) -> tuple[str, ...]:
    """Return the creature types in a phrase, and for a card or a spell its card types too."""
    if kind not in ("card", "corpse", "spell"):
        return list_tribes(words)
    types = (
        f"{'non-' if non else ''}{name.capitalize().replace('Sorcer', 'Sorcery')}"
        for non, name in _CARD_TYPES.findall(words)
    )
    return (*list_tribes(words), *dict.fromkeys(types))


def _guess_tally(words: str) -> Tally:
    """Return what is counted by a phrase such as "Zombie you control"."""
    head = _HEAD_END.split(words)[0]
    if "counter" in head:
        return Tally("counters", "self")
    if not _NOUN.search(head) and not list_tribes(head):
        return Tally("other")
    kind = _kind_of(head, words)
    return replace(_TALLIES[kind], side=_side_of(words, "ally", 1), filter=list_traits(head, kind))


def _kind_of(head: str, words: str) -> TargetKind:
    """Return the kind of thing that a phrase names, which is a creature unless it says more."""
    named = {noun.lastgroup for noun in _NOUN.finditer(head)}
    kind: TargetKind = next((kind for kind in _KINDS if kind in named), "creature")
    return "corpse" if "graveyard" in head or (kind == "card" and "graveyard" in words) else kind


def _count_of(head: str) -> int | None:
    """Return how many things a phrase names, or None for each one."""
    if _MANY.search(head):
        return None
    if re.match(r"(?:an?|another|any|one|target)\b", head):
        return 1
    if (count := guess_number(head)) > 1:
        return count
    is_plural = any(noun[0].endswith("s") for noun in _NOUN.finditer(head.replace("your opp", "")))
    is_plural |= any(_TRIBES.get(word, word) != word for word in head.split())
    return None if is_plural or "tokens" in head else 1


def _side_of(words: str, lean: Lean, count: int | None) -> Side:
    """Return whose things a phrase names: as it says, or else everyone's or the likelier side's."""
    ours, theirs = _OURS.search(words), _THEIRS.search(words)
    if theirs and lean == "ally" and re.fullmatch("(?:target|that) player", theirs[0]):
        theirs = None
    if words.startswith("a player"):
        return "any"
    if ours and not (theirs and theirs.start() < ours.start()):
        return "ally"
    if theirs:
        return "foe"
    return "any" if count is None and "target" not in words else lean
