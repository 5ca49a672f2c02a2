"""What a card that is no monster looks like, and what it is worth as loot."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import product
from typing import Literal, TypeVar

from mtg_dungeon.adapt.flavour import fixtures, motifs, objects
from mtg_dungeon.adapt.flavour.fixtures import Fixture
from mtg_dungeon.adapt.flavour.motifs import Motif
from mtg_dungeon.adapt.gist import find_damage_type, find_gist
from mtg_dungeon.adapt.imagery import (
    find_stem,
    list_rows,
    list_title_motifs,
    list_words,
    rotate_rows,
    split_phrase,
)
from mtg_dungeon.adapt.minions import first_color_of
from mtg_dungeon.english import a, capital
from mtg_dungeon.model.copying import replace
from mtg_dungeon.model.effects import Damage, Draw, Heal, Modify, walk_effects
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.moves import Move, Voice
from mtg_dungeon.model.options import Options

T = TypeVar("T")
# A "monument" is loot that is too big to carry whole.
FixtureKind = Literal["shrine", "fixture", "scroll", "curse", "monument"]

LOOK_WORDS = range(8, 19)
MOST_SIGHT_WORDS = 8
# What a move adds to an item's worth, by its gist. Any other adds 2.
_WORTH = {
    "mana": 1, "gift": 3, "insight": 1, "search": 1, "scry": 1, "luck": 1, "heal": 1,
    "blast": 4, "slay": 4, "revive": 4, "banished": 3, "charmed": 3, "transformed": 3,
    "summon": 3, "raise": 3, "rally": 3, "recast": 3, "fly": 3,
}  # fmt: skip
_LEAST_WORTHS = (0, 2, 4, 7)  # of each rarity
_LEVELS_A_STEP = 4  # of the party's, at each of which a scroll's dice are worth as much again
_UNCOMMON_ONCE = 4  # the worth from which a thing that works once is uncommon
_MOST_TRIED = 3  # of the details or the uses, before another object is tried
_LOOT_NOUNS: Mapping[str, str | tuple[Fixture, ...]] = {**fixtures.MONUMENTS, **objects.ITEMS}
_FIXTURE_NOUNS = {
    **dict.fromkeys(objects.ITEMS, fixtures.DISPLAYS),
    **fixtures.MONUMENTS,
    **fixtures.FIXTURES,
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
    grade, price = _appraise(entry, options)
    rarity = objects.RARITIES[grade] if options.system == "5e" else None
    return replace(entry, look=look, rarity=rarity, price_gp=_round_price(price))


def find_fixture(
    entry: Entry, kind: FixtureKind, is_allowed: Callable[[str], bool]
) -> Fixture | None:
    """Return the object that a card is in a room, with its sight filled in and its noun marked.

    There is none for loot that is small enough to carry, or if no sight is allowed.
    """
    for fixture in _ThingDescriber(entry).offer_sights(kind):
        is_named = entry.title.lower() in _unmark(fixture.sight).lower()
        is_short = len(fixture.sight.split()) <= MOST_SIGHT_WORDS
        if is_short and not is_named and is_allowed(fixture.sight):
            return fixture
    return None


def _appraise(entry: Entry, options: Options) -> tuple[int, int]:
    """Return the place of an item's rarity, from 0 for common, and its price, by what it does."""
    if entry.moves and all(move.rule.uses.per == "ever" for move in entry.moves):
        worth = max(_rate_one_use(move, options.level) for move in entry.moves)
        return int(worth >= _UNCOMMON_ONCE), worth * objects.ONE_USE_PRICES[options.system]
    worth = sum(map(_rate_move, entry.moves)) + int(entry.is_legendary)
    grade = sum(worth >= least for least in _LEAST_WORTHS[1:])
    quarters = 4 + min(worth - _LEAST_WORTHS[grade], 4)  # up to twice the rarity's least price
    return grade, objects.PRICES[options.system][grade] * quarters // 4


def _rate_one_use(move: Move, level: int) -> int:
    """Return the worth of one use of a move, whose dice, if it has any, grow with the party."""
    has_dice = any(isinstance(each, Damage | Heal) for each in walk_effects(move.rule.effects))
    return _rate_move(move) * (1 + (level - 1) // _LEVELS_A_STEP if has_dice else 1)


def _rate_move(move: Move) -> int:
    """Return what one move adds to an item's worth. A standing bonus adds more for each plus."""
    for effect in move.rule.effects:
        if isinstance(effect, Modify) and effect.duration == "always":
            return 2 * max(effect.attack + effect.armor, 1)
        if isinstance(effect, Draw) and effect.knack:
            return _WORTH["mana"]
    return _WORTH.get(find_gist(move), 2)


def _round_price(price: int) -> int:
    """Return a price rounded down to a figure that a merchant would name."""
    step = 5 if price < 100 else 10 if price < 300 else 50 if price < 2000 else 500
    return price // step * step


class _ThingDescriber:
    """Offers looks for one card that is no monster, the most its own first."""

    def __init__(self, entry: Entry) -> None:
        self._entry = entry
        head, _ = split_phrase(entry.title)
        words = dict.fromkeys((*reversed(head), *list_words(entry.title)))
        self._nouns = [word for word in words if not word.endswith("'s")]
        self._color = first_color_of(entry)
        self._motifs = list_title_motifs(entry)

    def offer_looks(self, voice: Voice) -> Iterator[str]:
        """Yield looks for the card as it is used by this voice. A monster's spell has none."""
        if voice == "trap":
            damage = next(map(find_damage_type, self._entry.moves), "")
            stains = objects.TRAP_STAINS.get(damage, "")
            yield from self._offer_sentences(stains)
            yield from self._offer_sentences(objects.TRAPS)
        elif voice == "host":
            for _, thing in self._find_nouns(objects.WORN):
                yield from self._offer_sentences(objects.WORN_CHARM.replace("{thing}", thing))
            yield from self._offer_sentences(objects.CHARMS)
        elif voice in ("user", "bearer") and self._entry.kind == "spell":
            yield from self._offer_sentences(objects.SCROLLS)
        elif voice == "bearer":
            yield from self._offer_items()
        elif voice != "caster":
            yield from self._offer_fixtures()

    def offer_sights(self, kind: FixtureKind) -> Iterator[Fixture]:
        """Yield the objects that the card could be in a room, each with its sight filled in."""
        if kind == "monument":
            noun, first = next(self._find_nouns(_LOOT_NOUNS), ("", ""))
            is_small = isinstance(first, str) or "Equipment" in self._entry.traits
            found = [] if is_small else [(noun, row) for row in fixtures.MONUMENTS[noun]]
        elif kind in ("scroll", "curse"):
            table = fixtures.SCROLLS if kind == "scroll" else fixtures.CURSES
            found = [("", row) for row in self._rotate_fixtures(table)]
        else:
            found = list(self._find_fixtures())
        for noun, row in found:
            yield from (row._replace(sight=x) for x in self._offer_sentences(row.sight, noun))

    def _offer_items(self) -> Iterator[str]:
        """Yield looks for something that a character carries, by its title and then its types."""
        is_source = any(find_gist(move) == "mana" for move in self._entry.moves)
        uses = self._list_rows(objects.SMALL_USES) if is_source else []
        endings = [f". It {use}" for use in uses[:_MOST_TRIED]] or [""]
        for noun, row in self._find_nouns(_LOOT_NOUNS):
            if isinstance(row, str):
                yield from self._offer_detailed(row, noun, self._list_details(noun), endings)
            elif "Equipment" not in self._entry.traits:
                piece = f". {capital(row[0].piece)}"
                pieces = [f"{piece}, which can be carried off, {use}" for use in uses]
                pieces = pieces or [f"{piece} can be carried off"]
                yield from self._offer_detailed(_unmark(row[0].sight), noun, [], pieces)
        plain = (rows for kind, rows in objects.PLAIN_ITEMS.items() if kind in self._entry.traits)
        for rows in (*plain, objects.PLAIN_ITEM):
            yield from self._offer_detailed(rows, "", self._list_details(""), endings)

    def _offer_fixtures(self) -> Iterator[str]:
        """Yield looks for something that stands in the room, by its title and then its types."""
        for noun, row in self._find_fixtures():
            details = self._list_rows(objects.AIRS)
            yield from self._offer_detailed(_unmark(row.sight), noun, details)

    def _find_fixtures(self) -> Iterator[tuple[str, Fixture]]:
        """Yield what could stand in a room for the card, with its title's noun for that."""
        plain = filter(None, map(fixtures.BY_TRAIT.get, self._entry.traits))
        tables = (*self._find_nouns(_FIXTURE_NOUNS), *(("", t) for t in (*plain, fixtures.PLAIN)))
        for noun, rows in tables:
            yield from ((noun, row) for row in self._rotate_fixtures(rows))

    def _rotate_fixtures(self, rows: Sequence[Fixture]) -> list[Fixture]:
        """Return a table's fixtures in this card's own order."""
        by_sight = {row.sight: row for row in rows}
        return [by_sight[sight] for sight in rotate_rows(list(by_sight), self._entry.title)]

    def _find_nouns(self, table: Mapping[str, T]) -> Iterator[tuple[str, T]]:
        """Yield each noun of the title that a table knows, the head first, with its row."""
        for word in self._nouns:
            if noun := find_stem(word, table):
                yield noun, table[noun]

    def _list_motifs(self, noun: str) -> list[Motif]:
        """Return the title's motifs, less any that only repeats the noun of the thing itself."""
        return [motif for motif in self._motifs if noun not in motif.words.split()]

    def _list_details(self, noun: str) -> list[str]:
        """Return phrases to add to an item: first its emblem, if its title or colour gives one."""
        details = self._list_rows(objects.PLAIN_DETAILS)[:_MOST_TRIED]
        has_emblem = self._list_motifs(noun) or self._color != "colorless"
        return [self._list_rows(objects.DETAILS)[0], *details] if has_emblem else details

    def _offer_detailed(
        self, rows: str, noun: str, details: Sequence[str], endings: Sequence[str] = ("",)
    ) -> Iterator[str]:
        """Yield each row with each detail and then with none, before each of the endings."""
        additions = [*(f", {detail}" for detail in details), ""]
        for row, addition, ending in product(self._list_rows(rows), additions, endings):
            yield from self._offer_sentences(row + addition + ending, noun)

    def _offer_sentences(self, rows: str, noun: str = "") -> Iterator[str]:
        """Yield each row as a sentence, with the card's own imagery and then its colour's."""
        imagery = (*self._list_motifs(noun)[:1], motifs.BY_COLOR[self._color])
        for row, (turn, motif) in product(self._list_rows(rows), enumerate(imagery)):
            emblem, stuff = self._list_rows(motif.emblem)[0], self._list_rows(motif.stuff)[0]
            text = row.format(noun=noun, emblem=emblem, stuff=stuff, **self._choose_materials(turn))
            yield f"{capital(_mend_articles(text if row[0].isupper() else a(text)))}."

    def _choose_materials(self, turn: int) -> dict[str, str]:
        """Return a material for each slot: one that the title names, or else of its colour.

        Another `turn` may give others, for when the first are ruled out.
        """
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


def _unmark(sight: str) -> str:
    """Return a sight without the marks round its noun."""
    return sight.replace("*", "")


def _mend_articles(text: str) -> str:
    """Return a filled row with the right one of "a" and "an" before each word, marked or not."""
    return re.sub(
        r"\ban? (\S+)", lambda found: f"{a(_unmark(found[1])).split()[0]} {found[1]}", text
    )
