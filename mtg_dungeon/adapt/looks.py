"""A monster's look and manner: one thing to see, and one to act."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import lru_cache
from hashlib import sha256

from mtg_dungeon.adapt import look_tables as tables
from mtg_dungeon.english import capital
from mtg_dungeon.games.defences import has_language
from mtg_dungeon.games.nature import natural_size_of, split_words
from mtg_dungeon.model.copying import replace
from mtg_dungeon.model.entry import Entry

MOST_WORDS = 12
_LEAST_LETTERS_OF_A_PART = 4  # of a compound: `blood` is in Bloodlord, but `war` is not in Warden


def describe_monster(entry: Entry, is_allowed: Callable[[str], bool]) -> Entry:
    """Return a monster's entry with a line on its look and manner.

    A card has the same line in every book, unless `is_allowed` refuses one of its phrases.
    """

    def pick(phrases: Iterable[str], most_words: int = MOST_WORDS) -> str:
        """Return the phrase that the monster's name draws from those that may be used, or ""."""
        ranked = _rank_phrases(entry.title, tuple(phrases))
        return next((p for p in ranked if len(p.split()) <= most_words and is_allowed(p)), "")

    sight = pick(_list_name_details(entry)) or pick(_list_sights(entry))
    sentences = (sight, pick(_list_manners(entry), MOST_WORDS - len(sight.split())))
    return replace(entry, look=" ".join(f"{capital(words)}." for words in sentences if words))


@lru_cache(maxsize=1024)  # a monster is described in each of its rooms, and outside any
def _rank_phrases(title: str, phrases: tuple[str, ...]) -> tuple[str, ...]:
    """Return the phrases in the order that a monster's name gives them."""
    return tuple(sorted(phrases, key=lambda p: sha256(ascii((title, p)).encode()).digest()))


def _list_sights(entry: Entry) -> list[str]:
    """Return the phrases for the body of a monster's kind, or else for any body and its details."""
    if own := _find_rows(tables.BODIES, entry.traits)[:1]:
        return _split_rows(own)
    plain = tables.PLAIN_FACES if has_language(entry) else tables.PLAIN_BODIES
    return [*_split_rows([plain]), *_list_details(entry)]


def _list_name_details(entry: Entry) -> list[str]:
    """Return the details that the words of a monster's name suggest, even as parts of compounds."""
    # What comes before a comma is a legend's own name, and Dragonlord's Servant is no lord.
    words = re.findall(r"[a-z]+", re.split(",|'s ", entry.title.lower())[-1])
    cuts = ((word, cut) for word in words for cut in range(_LEAST_LETTERS_OF_A_PART, len(word)))
    parts = [
        part
        for word, cut in cuts
        if len(word) - cut >= _LEAST_LETTERS_OF_A_PART
        for part in (word[:cut], word[cut:])
    ]
    return _split_rows(_find_rows(tables.NAME_DETAILS, {*words, *parts}))


def _list_details(entry: Entry) -> list[str]:
    """Return the details that suit a monster's trade, colours and keywords.

    None is of its size, which tuning may yet change.
    """
    rows = _find_rows(tables.DETAILS, entry.keywords.union(entry.traits))
    if natural_size_of(entry) in ("Tiny", "Small", "Medium"):  # a dragon wizard has no sleeves
        rows += _find_rows(tables.TRADE_DETAILS, entry.traits)
    return _split_rows(rows if len(rows) > 1 else [*rows, tables.PLAIN_DETAILS])


def _list_manners(entry: Entry) -> list[str]:
    """Return the phrases for how a monster behaves, in which only one that can speak does so."""
    if "defender" in entry.keywords:  # the other manners may speak of hunting or attacking
        return _split_rows([tables.DEFENDER_MANNERS])
    if has_language(entry):
        rows = _find_rows(tables.TALKING_MANNERS, entry.traits)
        return _split_rows(rows if len(rows) > 1 else [*rows, tables.PLAIN_TALKING_MANNERS])
    return _split_rows(_find_rows(tables.MUTE_MANNERS, entry.traits)[:1] or [tables.BEAST_MANNERS])


def _find_rows(table: Mapping[str, str], words: Collection[str]) -> list[str]:
    """Return the rows of a table whose keys list any of these words, in the table's order."""
    return [row for key, row in table.items() if not split_words(key).isdisjoint(words)]


def _split_rows(rows: Iterable[str]) -> list[str]:
    """Return all the phrases of these rows."""
    return [phrase for row in rows for phrase in row.split("; ")]
