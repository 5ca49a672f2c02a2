"""The description that each game gives of itself, and the types of its parts."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from mtg_dungeon.games.threat import Fighter


class Budget(NamedTuple):
    """The most that an easy, a moderate and a hard fight weigh. Under half of `low` is trivial."""

    low: float
    moderate: float
    high: float


class TypicalMonster(NamedTuple):
    """The numbers that a game's own monsters usually have at some total of hit points."""

    armor_class: int
    bonus: int  # to hit
    attacks: int  # a turn


class Character(NamedTuple):
    """The numbers of a plain member of the party."""

    hit_points: int
    bonus: int  # to hit


class DifficultyScale(Protocol):
    """A game's way of weighing a fight against a party, in a unit of its own such as XP."""

    def budget_for(self, level: int, party: int) -> Budget:
        """Return what fights may weigh for a party of `party` characters of this level."""

    def weigh(self, fighters: Sequence[Fighter]) -> float:
        """Return what these monsters weigh when they fight together."""

    def describe_weight(self, fighters: Sequence[Fighter], weight: float, budget: Budget) -> str:
        """Return the phrase that tells the game master what a fight's grade rests on."""

    def typical_monster_for(self, hit_points: float) -> TypicalMonster:
        """Return the numbers that the game's own monsters have at these hit points."""


@dataclass(frozen=True)
class RollWording:
    """A game's words for saves, checks and armour class. Its templates may have a `{dc}`."""

    saves: Mapping[str, str]  # by Body, Reflex and Mind
    # By purpose: force, break, pick, find, check (of wits), trap (to find or disarm), and other.
    checks: Mapping[str, str]
    halving_saves: Mapping[str, str] = field(default_factory=dict)  # where those differ
    phrases: Sequence[tuple[str, str]] = ()  # other words that differ: a regex, and its replacement
    describe_dc: Callable[[int], str] = str  # gives what fills `{dc}`
    describe_armor: Callable[[int], str] | None = None  # None if an AC is written as it is

    def describe_save(self, kind: str, dc: int, *, halves: bool) -> str:
        """Return the game's words for a Body, Reflex or Mind save: `DC 12 Wisdom save`."""
        templates = self.halving_saves if halves and kind in self.halving_saves else self.saves
        return templates[kind].format(dc=self.describe_dc(dc))

    def describe_check(self, purpose: str, dc: int) -> str:
        """Return the game's words for a check with this purpose: `DC 12 Athletics to force`."""
        return self.checks[purpose].format(dc=self.describe_dc(dc))


@dataclass(frozen=True)
class GameProfile:
    """What the rest of the program needs to know of one game."""

    name: str  # as a sentence would have it
    scale: DifficultyScale
    character_at: Callable[[int], Character]  # gives a plain character of a level
    basics: tuple[tuple[str, str], ...]  # how to run a literal book, as labels and sentences
    terms: Mapping[str, str] = field(default_factory=dict)  # its own meanings for glossary terms
    rolls: RollWording | None = None  # None if the method's own words serve
    notices: tuple[str, ...] = ()  # the legal notices that its books must carry
