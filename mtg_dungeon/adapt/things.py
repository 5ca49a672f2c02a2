"""What a card that is no monster looks like, and what it is worth as loot."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import TypeVar

from mtg_dungeon.adapt.flavour import motifs, objects
from mtg_dungeon.adapt.gist import find_gist
from mtg_dungeon.adapt.imagery import (
    find_stem,
    list_rows,
    list_title_motifs,
    list_words,
    rotate_rows,
)
from mtg_dungeon.adapt.minions import first_color_of
from mtg_dungeon.english import a, capital
from mtg_dungeon.model.effects import Modify
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.moves import Move, Voice
from mtg_dungeon.model.options import Options

T = TypeVar("T")

LOOK_WORDS = range(8, 19)
# What a move adds to an item's worth, by its gist. Any other adds 2.
_WORTH = {
    "mana": 1, "gift": 3, "insight": 1, "search": 1, "scry": 1, "luck": 1, "heal": 1,
    "blast": 4, "slay": 4, "revive": 4, "banished": 3, "charmed": 3, "transformed": 3,
    "summon": 3, "raise": 3, "rally": 3, "recast": 3, "fly": 3,
}  # fmt: skip
_LEAST_WORTHS = (0, 2, 4, 7)  # of each rarity
_COSTLY_LEVEL = 5  # a card that costs this much is a little rarer
_AFTER_HEAD = re.compile(r" (?:of|to|from|in|on|for|with|at) ")
_LOOT_NOUNS: Mapping[str, str | objects.Landmark] = {**objects.LANDMARKS, **objects.ITEMS}
_FIXTURE_NOUNS = {
    **{word: rows.split("|")[0] + ", on a plinth" for word, rows in objects.ITEMS.items()},
    **{word: row.look for word, row in objects.LANDMARKS.items()},
    **objects.FIXTURES,
}


def describe_thing(
    entry: Entry, voice: Voice, options: Options, is_allowed: Callable[[str], bool]
) -> Entry:
    """Return an adapted entry with its `look`, and its `rarity` and `price_gp` if it is loot."""
    looks = _ThingDescriber(entry).offer_looks(voice)
    look = next((x for x in looks if len(x.split()) in LOOK_WORDS and is_allowed(x)), "")
    is_scroll = entry.kind == "spell" and voice == "user"
    if voice != "bearer" and not is_scroll:
        return replace(entry, look=look, rarity=None, price_gp=None)
    if options.system not in objects.PRICES:
        return replace(entry, look=look)
    grade = _grade_loot(entry)
    # Within a rarity, a costlier card is worth up to twice the least.
    price = objects.PRICES[options.system][grade] * (4 + min(max(entry.level - 1, 0), 4)) // 4
    rarity = objects.RARITIES[grade] if options.system == "5e" else None
    return replace(entry, look=look, rarity=rarity, price_gp=_round_price(price))


def _grade_loot(entry: Entry) -> int:
    """Return the place of an item's rarity, from 0 for common, by what its moves do."""
    worth = sum(map(_rate_move, entry.moves))
    worth += int(entry.is_legendary) + int(entry.level >= _COSTLY_LEVEL)
    if entry.moves and all(move.rule.uses.per == "ever" for move in entry.moves):
        worth = min(worth - 1, _LEAST_WORTHS[2])  # it works once
    return sum(worth >= least for least in _LEAST_WORTHS[1:])


def _rate_move(move: Move) -> int:
    """Return what one move adds to an item's worth. A standing bonus adds more for each plus."""
    for effect in move.rule.effects:
        if isinstance(effect, Modify) and effect.duration == "always":
            return 2 * max(effect.attack + effect.armor, 1)
    return _WORTH.get(find_gist(move), 2)


def _round_price(price: int) -> int:
    """Return a price rounded down to a figure that a merchant would name."""
    step = 5 if price < 100 else 10 if price < 300 else 50 if price < 2000 else 500
    return price // step * step


class _ThingDescriber:
    """Offers looks for one card that is no monster, the most its own first."""

    def __init__(self, entry: Entry) -> None:
        self._entry = entry
        # The head noun is the last before any "of", and a legend's is in its epithet.
        head, *rest = _AFTER_HEAD.split(entry.title.split(", ")[-1], maxsplit=1)
        others = list_words(" ".join((*rest, entry.title)))
        self._nouns = [w for w in (*reversed(list_words(head)), *others) if not w.endswith("'s")]
        self._color = first_color_of(entry)
        self._motifs = list_title_motifs(entry)

    def offer_looks(self, voice: Voice) -> Iterator[str]:
        """Yield looks for the card as it is used by this voice. A monster's spell has none."""
        if voice == "trap":
            yield from self._offer_sentences(objects.TRAPS)
        elif voice == "host":
            for _, thing in self._find_nouns(objects.WORN):
                yield from self._offer_sentences(objects.WORN_CHARM.replace("{thing}", thing))
            yield from self._offer_sentences(objects.CHARMS)
        elif voice != "caster" and self._entry.kind == "spell":
            yield from self._offer_sentences(objects.SCROLLS)
        elif voice == "bearer":
            yield from self._offer_items()
        elif voice != "caster":
            yield from self._offer_fixtures()

    def _offer_items(self) -> Iterator[str]:
        """Yield looks for something that a character carries, with a mana source's small use."""
        is_source = any(find_gist(move) == "mana" for move in self._entry.moves)
        uses = self._list_rows(objects.SMALL_USES)[:3] if is_source else [""]
        for body in self._offer_item_bodies():
            yield from (f"{body} {use}".strip() for use in uses)

    def _offer_item_bodies(self) -> Iterator[str]:
        """Yield sentences on what an item is, by its title's nouns and then by its types."""
        is_worn = "Equipment" in self._entry.traits
        for noun, row in self._find_nouns(_LOOT_NOUNS):
            if isinstance(row, str):
                yield from self._offer_detailed(row, noun)
            elif not is_worn:
                piece = f"; {row.piece} can be carried off"
                yield from self._offer_sentences(row.look + piece, noun)
        for trait, rows in objects.PLAIN_ITEMS.items():
            if trait in self._entry.traits:
                yield from self._offer_detailed(rows)
        yield from self._offer_detailed(objects.PLAIN_ITEM)

    def _offer_fixtures(self) -> Iterator[str]:
        """Yield looks for something that stands in the room, by its title and then its types."""
        for noun, rows in self._find_nouns(_FIXTURE_NOUNS):
            yield from self._offer_detailed(rows, noun)
        for rows in filter(None, map(objects.PLAIN_FIXTURES.get, self._entry.traits)):
            yield from self._offer_detailed(rows)
        yield from self._offer_detailed(objects.PLAIN_FIXTURE)

    def _find_nouns(self, table: Mapping[str, T]) -> Iterator[tuple[str, T]]:
        """Yield each noun of the title that a table knows, the head first, with its row."""
        for word in self._nouns:
            if noun := find_stem(word, table):
                yield noun, table[noun]

    def _offer_detailed(self, rows: str, noun: str = "") -> Iterator[str]:
        """Yield each row as a sentence with a detail, from the title if possible, and without."""
        is_told = not any(noun not in motif.words.split() for motif in self._motifs)
        details = self._list_rows(objects.PLAIN_DETAILS)[:2]
        if not is_told or self._color != "colorless":
            details.insert(0, self._list_rows(objects.DETAILS)[0])
        for row in self._list_rows(rows):
            for detail in details:
                yield from self._offer_sentences(f"{row}, {detail}", noun)
            yield from self._offer_sentences(row, noun)

    def _offer_sentences(self, rows: str, noun: str = "") -> Iterator[str]:
        """Yield each row as a sentence, with the card's own imagery and then its colour's."""
        own = [motif for motif in self._motifs if noun not in motif.words.split()]
        for row in self._list_rows(rows):
            for turn, motif in enumerate((*own[:1], motifs.BY_COLOR[self._color])):
                slots = self._choose_materials(turn)
                text = row.format(noun=noun, emblem=motif.emblem, stuff=motif.stuff, **slots)
                text = a(text) if row[0].islower() or row[0] == "{" else text
                yield f"{capital(_mend_articles(text))}."

    def _choose_materials(self, turn: int) -> dict[str, str]:
        """Return a material for each slot: one that the title names, or else of its colour."""
        slots = {
            slot: rotate_rows(rows.split("|"), f"{self._entry.title} {slot} {turn}")[0]
            for slot, rows in objects.MATERIALS[self._color].items()
        }
        for word in self._nouns[1:]:
            slots.update(dict.fromkeys(objects.NAMED_MATERIALS.get(word, ()), word))
        return slots

    def _list_rows(self, rows: str) -> list[str]:
        """Return a table's rows in this card's own order."""
        return list_rows(rows, f"{self._entry.title} {rows}")


def _mend_articles(text: str) -> str:
    """Return a filled row with "an" for each "a" that has come to stand before a vowel."""
    return re.sub(r"\b[Aa] (\S+)", lambda found: a(found[1]), text)
