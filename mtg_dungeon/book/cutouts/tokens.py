"""Tokens: what stands for a monster on a battle map, and how many a fight's minions need."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import count, product
from string import ascii_lowercase
from typing import NamedTuple

from mtg_dungeon.book.tracking import count_kin
from mtg_dungeon.games.moves.usage import uses_in_game
from mtg_dungeon.games.nature import nature_of
from mtg_dungeon.model.effects import SELF, Raise, Summon, walk_effects
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.moves import Move
from mtg_dungeon.model.options import System

_SQUARES = {"Large": 2, "Huge": 3, "Gargantuan": 4}  # across; anything smaller takes one
_USES_IN_A_FIGHT = 3  # of a move with no limit, since a fight is about three rounds
MOST_OF_ONE_MINION = 12  # a literal card can make tokens without end


class Tokens(NamedTuple):
    """The tokens of the monsters that share a card."""

    name: str
    squares: int  # across
    marks: tuple[str, ...]  # one for each: `7a`, `7b`
    is_minion: bool = False


def build_tokens(monster: Entry, marks: Iterable[str], *, is_minion: bool) -> Tokens:
    """Return a token for each mark, of the monster's size. A legend's has no epithet."""
    name = monster.title or monster.name
    name = name.partition(", ")[0] if monster.is_legendary else name
    return Tokens(name, _SQUARES.get(nature_of(monster).size, 1), tuple(marks), is_minion)


def generate_marks(prefix: str) -> Iterator[str]:
    """Yield the prefix with a letter, from `a` to `z`, and then with two, without end."""
    for length in count(1):
        yield from (prefix + "".join(each) for each in product(ascii_lowercase, repeat=length))


def count_minions(cards: Iterable[Entry], system: System) -> list[tuple[Entry, int]]:
    """Return each minion of these cards, with how many of it one fight can bring."""
    faces = [face for card in cards for face in (card, *card.forms)]
    counts = count_kin(faces)
    for move in (move for face in faces for move in face.moves):
        counts += _count_summoned(move, system)
    minions = {
        minion.name: minion
        for face in faces
        for minion in (face.minions if face.adapted else face.summons)
        if minion.kind == "monster"
    }
    return [
        (minion, min(max(counts[name], 1), MOST_OF_ONE_MINION)) for name, minion in minions.items()
    ]


def _count_summoned(move: Move, system: System) -> Counter[str]:
    """Return by name how many minions a move can summon or raise in a fight."""
    uses, trigger = uses_in_game(move, system), move.rule.trigger
    times = uses.times if uses.times and uses.per != "round" else _USES_IN_A_FIGHT
    happens_once = trigger and trigger.event in ("enters", "dies") and trigger.who == SELF
    if happens_once or move.voice in ("trap", "user"):
        times = 1
    elif move.prop and move.prop.kind != "kin":
        times = min(times, move.prop.count) if uses.times else move.prop.count
    counts: Counter[str] = Counter()
    for effect in walk_effects(move.rule.effects):
        if isinstance(effect, Summon):
            counts[effect.name] += effect.most or effect.count.points * (
                1 if effect.is_brief else times
            )
        elif isinstance(effect, Raise):
            counts[effect.name] += (effect.target.count or 1) * times
    return counts
