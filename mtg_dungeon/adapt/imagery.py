"""What a card calls to mind: the words of its title, its motifs, its body and its lost themes."""

import re
from collections.abc import Container, Iterator, Sequence
from functools import lru_cache
from hashlib import blake2b
from typing import TypeVar

from mtg_dungeon.adapt.flatten import flatten_rule, list_rules
from mtg_dungeon.adapt.flavour import bodies, motifs
from mtg_dungeon.adapt.flavour.motifs import Motif, Undertone
from mtg_dungeon.english import folded
from mtg_dungeon.model.effects import Tally
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.moves import Move, Voice
from mtg_dungeon.model.rule import Rule

T = TypeVar("T")

_MOTIF_OF = {word: motif for motif in motifs.MOTIFS for word in motif.words.split()}
_WORD = re.compile(r"[a-z]+(?:'[a-z]+)?")
_BEFORE_EPITHET = re.compile(r", | (?=the |of )")
_AFTER_HEAD = re.compile(r" (?:of|to|from|in|on|for|with|at|by) ")
_SHORTEST_PART = 4  # of a compound word; shorter ones turn up by chance, as "ice" in "Justice"
_SHORT_PREFIXES = ("sky", "sun")


def rotate_rows(rows: Sequence[T], seed: str) -> list[T]:
    """Return all the rows, starting from one that the seed picks alike on every machine."""
    digest = blake2b(seed.encode("utf-8", "replace"), digest_size=4).digest()
    start = int.from_bytes(digest, "big") % len(rows) if rows else 0
    return [*rows[start:], *rows[:start]]


def list_rows(rows: str, seed: str, features: Container[str] = ()) -> list[str]:
    """Return the rows of a table's string that suit these features, from one the seed picks."""
    tagged = (row.rpartition(":") for row in rows.split("|") if row)
    return rotate_rows([text for tag, _, text in tagged if not tag or tag in features], seed)


def list_words(text: str) -> list[str]:
    """Return a text's words in lower case, without accents, and with hyphenated ones parted."""
    return _WORD.findall(folded(text))


def split_title(entry: Entry) -> tuple[list[str], list[str]]:
    """Return the words of a legendary monster's personal name, and the title's other words."""
    if entry.kind != "monster" or not (entry.is_legendary or "Planeswalker" in entry.traits):
        return [], list_words(entry.title)
    if entry.title.startswith("The ") and "," not in entry.title:
        words = list_words(entry.title)  # "The Scarab God" is known by its last word
        return words[-1:], words[:-1]
    separator = ", " if ", " in entry.title else _BEFORE_EPITHET
    name, *epithet = re.split(separator, entry.title, maxsplit=1)
    return list_words(name), list_words(" ".join(epithet))


def split_phrase(title: str) -> tuple[list[str], list[str]]:
    """Return the words of a title's or its epithet's head phrase, and those after any "of"."""
    head, *rest = _AFTER_HEAD.split(title.split(", ")[-1], maxsplit=1)
    return list_words(head), list_words(" ".join(rest))


def find_stem(word: str, stems: Container[str]) -> str | None:
    """Return the stem that a word is, is the plural or possessive of, or ends with, if any."""
    word = word.removesuffix("'s")
    forms = [word, word.removesuffix("s")]
    if _may_be_compound(word):
        forms += [word[cut:] for cut in range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1)]
    return next((form for form in forms if form in stems), None)


def _may_be_compound(word: str) -> bool:
    """Whether a word may be made of two, and is not known only to look so."""
    word = word.removesuffix("s") if not word.endswith("ss") else word
    return word not in motifs.FALSE_COMPOUNDS and not word.endswith(motifs.FALSE_ENDINGS)


@lru_cache(maxsize=4096)  # a title is read again for each move, in each scene
def find_motif(word: str) -> Motif | None:
    """Return the motif that a word calls up, whole or by a part of it, if there is one."""
    word = word.removesuffix("'s")
    if word not in _MOTIF_OF and _may_be_compound(word):
        starts = [word[:cut] for cut in range(len(word) - _SHORTEST_PART, _SHORTEST_PART - 1, -1)]
        starts += [start for start in _SHORT_PREFIXES if word.startswith(start)]
        word = next((start for start in starts if start in _MOTIF_OF), word)
    return _MOTIF_OF.get(find_stem(word, _MOTIF_OF) or "")


def list_title_motifs(entry: Entry) -> list[Motif]:
    """Return the motifs of a title's words, those of a personal name left out."""
    _, words = split_title(entry)
    return list(dict.fromkeys(filter(None, map(find_motif, words))))


def list_tribe_motifs(entry: Entry) -> list[Motif]:
    """Return the motifs of an entry's subtypes."""
    subtypes = (trait.lower() for trait in entry.traits if trait.istitle())
    return list(dict.fromkeys(filter(None, map(_MOTIF_OF.get, subtypes))))


def list_features(entry: Entry, voice: Voice | None) -> frozenset[str]:
    """Return the features of a move's owner. Those of a spell's caster or a bearer are unknown."""
    if voice in ("trap", "fixture"):
        return frozenset({"fixed"})
    if voice != "monster":
        return frozenset()
    own = next((has for traits, has in bodies.BODIES if traits.intersection(entry.traits)), None)
    features = {"body", *(own or ())}
    if bodies.MACHINES.intersection(entry.traits):
        features.add("metal")
    if "Artifact" in entry.traits:
        features.discard("flesh")
    return frozenset(features)


def find_lost_theme(entry: Entry, move: Move) -> Undertone | None:
    """Return the theme of a trigger, a count or a price that the card has and its move has not."""
    if move.prop and move.prop.kind != "kin":
        return None  # what it uses up in the room shows its theme
    kept = {move.rule.trigger.event} if move.rule.trigger else set()
    kept_prices = {price.kind for price in move.rule.cost.prices}
    rules = (
        rule
        for ability in entry.abilities
        if ability.source in move.from_
        for rule in list_rules(ability.rule)
    )
    habits = (habit for rule in rules for habit in _list_habits(rule))
    lost = (habit for habit in habits if habit not in kept and habit not in kept_prices)
    return motifs.THEMES.get(next(filter(None, map(motifs.THEME_OF.get, lost)), ""))


def _list_habits(rule: Rule) -> Iterator[str]:
    """Yield what a rule waits for, counts and gives up, the most telling first."""
    if trigger := rule.trigger:
        yield from trigger.who.filter
        if trigger.who.kind not in ("creature", "card", "spell"):
            yield trigger.who.kind
        is_of_creatures = "Creature" in trigger.who.filter
        is_of_allies = trigger.who.side == "ally" and trigger.event == "enters"
        yield "creatures" if is_of_creatures or is_of_allies else trigger.event
    for flat in flatten_rule(rule):
        amount = getattr(flat.deed, "amount", None) or getattr(flat.deed, "count", None)
        tally: Tally | None = flat.tally or (amount.tally if amount else None)
        # What harms every creature counts them too, which is no theme of crowds.
        if tally and (tally.what != "creatures" or tally.side == "ally"):
            yield from ("corpses",) if tally.what == "corpses" else (*tally.filter, tally.what)
    for price in rule.cost.prices:
        if price.kind != "life":  # which is no gain of life
            yield from (*price.filter, price.kind)
