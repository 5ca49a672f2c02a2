"""The description that each game gives of itself, and the types of its parts."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from mtg_dungeon.games.party.character import Character
from mtg_dungeon.games.threat import Fighter
from mtg_dungeon.model.effects import SaveKind


class TypicalMonster(NamedTuple):
    """The numbers that a game's own monsters usually have at some total of hit points."""

    armor_class: int
    bonus: int  # to hit
    attacks: int  # a turn


class MonsterLimits(NamedTuple):
    """The most that any of a game's own monsters has."""

    hit_points: int
    damage: int  # a round, from its attacks


class MonsterRolls(NamedTuple):
    """What a monster rolls with in a fight, besides its attacks."""

    initiative: int
    saves: Mapping[SaveKind, int]
    nerve: float  # its chance to pass a morale check


class FightRules(NamedTuple):
    """The ways in which one game's fights differ from another's. The defaults are 5e's."""

    # "monsters together" roll once for all of them, and "sides" roll a d6 each in every round.
    initiative: Literal["each", "monsters together", "sides"] = "each"
    surprise_costs_a_round: bool = False  # else it is disadvantage on initiative
    edge_bonus: int | None = None  # what stands for advantage, where two d20s are not rolled
    has_criticals: bool = True
    has_repeated_saves: bool = True  # else what a save would end lasts 1d4 rounds
    blindness_stops_attacks: bool = False
    # Else it is the last one used. One who has no spell to forget attacks the worse for it.
    forgets_best_spell: bool = False
    settle_dc: Callable[[int], int] = int  # gives what a save must reach, for the method's DC
    morale: tuple[Literal["first death", "half down", "alone and hurt"], ...] = ("half down",)
    dying: Literal["death saves", "at once", "bleeding out", "death timer"] = "death saves"
    rest: Literal["short", "night"] = "short"  # only a night's rest brings back spells
    night_heals: str | None = None  # dice, or None for all hit points
    # In the party's hit points: what it risks between two rests, and between two full ones. A full
    # rest is a night where rests are short, and otherwise a stay in town, which replaces the dead.
    bearable_loss: float = 0.5
    days_loss: float = 1.15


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
    build_party: Callable[[int], tuple[Character, ...]]  # gives its four classes at a level
    fights: FightRules
    derive_rolls: Callable[[Fighter], MonsterRolls]
    typical_monster_for: Callable[[float], TypicalMonster]  # by hit points
    limits: MonsterLimits
    basics: tuple[tuple[str, str], ...]  # how to run a literal book, as labels and sentences
    terms: Mapping[str, str] = field(default_factory=dict)  # its own meanings for glossary terms
    rolls: RollWording | None = None  # None if the method's own words serve
    notices: tuple[str, ...] = ()  # the legal notices that its books must carry


def chance_to_reach(dc: int, bonus: int) -> float:
    """Return the chance that a d20 and a bonus make a DC or more."""
    return min(max(21 - dc + bonus, 0), 20) / 20
