"""What a page that keeps score must know: who acts when, who is present, and what is sabotaged."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar, cast

from mtg_dungeon.book.page import Initiative, Minion, Paragraph, Part, Reckoning, SabotageSpot
from mtg_dungeon.book.things import name_kind
from mtg_dungeon.games.lookup import game_of
from mtg_dungeon.games.threat import Fighter
from mtg_dungeon.generate.rooms.furnishings import measure_fixture
from mtg_dungeon.generate.story.sabotage import find_setback, list_levers
from mtg_dungeon.model.dungeon import Dungeon, Furnishing
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.house_rules import HouseRules
from mtg_dungeon.model.options import System

P = TypeVar("P", bound=Part)

_ACTS_FIRST = frozenset({"first strike", "haste"})


def derive_initiative(
    monster: Entry, system: System, carried: Sequence[Entry] = ()
) -> Initiative | None:
    """Return how a monster's turn is rolled for, or None for a card that is no monster."""
    if monster.kind != "monster":
        return None
    game = game_of(system)
    rolls = game.derive_rolls(Fighter(monster, monster.hit_points or 1, tuple(carried)))
    keywords = monster.keywords.union(move.keyword or "" for move in monster.moves)
    return Initiative(rolls.initiative, game.fights.initiative, bool(keywords & _ACTS_FIRST))


def build_minion(minion: Entry, system: System) -> Minion | None:
    """Return what is tracked of something summoned, or None if it is no monster."""
    initiative = derive_initiative(minion, system)
    return initiative and Minion(minion.name, minion.hit_points or 1, initiative)


def count_kin(cards: Iterable[Entry]) -> Counter[str]:
    """Return by name how many minions these cards have with them from the start."""
    counts: Counter[str] = Counter()
    for prop in (move.prop for card in cards for move in card.moves):
        if prop and prop.kind == "kin":
            counts[prop.noun] += prop.count
    return counts


def fill_in_kin(parts: Iterable[P], kin: Counter[str]) -> Iterator[P]:
    """Yield the parts, with each minion's block saying how many are there from the start."""
    for part in parts:
        if isinstance(part, Paragraph) and part.minion:
            yield cast(P, part._replace(minion=part.minion._replace(present=kin[part.minion.name])))
        else:
            yield part


def measure_breakable(thing: Entry, furnishing: Furnishing | None, rules: HouseRules) -> int:
    """Return the hit points of a thing that works until it is broken, or 0 for any other."""
    role = furnishing.role if furnishing else None
    if thing.kind == "monster" or (furnishing and furnishing.trap):
        return 0
    can_break = name_kind(thing, role) == "fixture" if thing.adapted else role == "glyph"
    return measure_fixture(thing, rules)[1] if can_break else 0


def build_reckoning(level: Dungeon) -> Reckoning:
    """Return the things whose sabotage weakens the boss of this level's last room."""
    spots = []
    for lever in list_levers(level, level.plan) if level.plan else ():
        setback = find_setback(lever.role, level)
        boss = setback.boss.title if setback.boss and setback.hit_points else ""
        spots.append(SabotageSpot(lever.role, lever.spot, boss, setback.hit_points))
    return Reckoning(tuple(spots))
