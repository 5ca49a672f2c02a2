"""A simple seeded fight between a room's monsters and a plain, rested party.

The party is alike, and has no tricks: each character attacks the frailest monster, but for one in
four, who twice a fight blasts up to three. Monsters take the better of their attacks and their
ready actions, at characters picked at random. Damage, areas, maiming, summons and lost turns are
played; healing, buffs, draws, morale and movement are not.
"""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from mtg_dungeon.games.harm import read_harm
from mtg_dungeon.games.scales import XP_SYSTEMS, plain_character_for
from mtg_dungeon.games.threat import (
    Fighter,
    Power,
    count_attacks,
    estimate_attack_damage,
    find_powers,
)
from mtg_dungeon.model.dice import Dice, Stream
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.options import System

MOST_ROUNDS = 20
MOST_SUMMONS = 6
BLASTS, BLAST_TARGETS = 2, 3


class Hero(NamedTuple):
    """The numbers that every character of the party has."""

    hit_points: int
    armor_class: int
    bonus: int
    attacks: int
    damage: Dice
    save: int
    blast: Dice


class FightResult(NamedTuple):
    """How one fight ended."""

    won: bool
    lost: float  # the share of the party's hit points
    rounds: int


@dataclass
class Combatant:
    """A character or a monster, as it stands during a fight."""

    hit_points: float
    block: Entry | None = None  # None for a character
    powers: list[Power] = field(default_factory=list)
    spent: set[int] = field(default_factory=set)  # indexes of `powers`
    maimed: bool = False
    stopped: bool = False
    answer: float = 0  # a defender's damage to each attacker


def build_combatant(fighter: Fighter) -> Combatant:
    """Return a monster ready to fight. A defender's damage answers attacks, and is no power."""
    block = fighter.block
    answers = [a for a in block.abilities if a.keyword == "defender"]
    others = replace(block, abilities=tuple(a for a in block.abilities if a not in answers))
    answer = sum(read_harm(ability.text).damage for ability in answers)
    return Combatant(fighter.hit_points, block, find_powers(others, fighter.carried), answer=answer)


def build_hero(system: System, level: int) -> Hero:
    """Return the numbers of a plain character of this level in this game."""
    plain = plain_character_for(system, level)
    points, bonus = plain.hit_points, plain.bonus
    if system in XP_SYSTEMS:
        attacks = 1 + (level >= 5) + (level >= 11)
        damage = Dice(((2, 6),), 2 + level // 2)
        blast = Dice.of(3 if level < 5 else 6 + level // 2, 6)
        return Hero(points, 15 + level // 4, bonus, attacks, damage, 2 + level // 4, blast)
    damage = Dice(((1, 8),), level // 3 if system == "ose" else 1 + level // 2)
    return Hero(points, 14 + level // 3, bonus, 1, damage, 1 + level // 2, Dice.of(level, 6))


class Fight:
    """One fight between a band of monsters and a party of identical characters."""

    def __init__(self, band: list[Fighter], hero: Hero, party: int, stream: Stream) -> None:
        self.hero, self.stream, self.summoned = hero, stream, 0
        self.party = [Combatant(hero.hit_points) for _ in range(party)]
        self.band = list(map(build_combatant, band))

    def play(self) -> FightResult:
        """Play the fight until a side is down or the rounds run out, and return how it ended."""
        order = [(self.stream.die(20) + 2, combatant) for combatant in self.party]
        for combatant in self.band:
            is_first = combatant.block.keywords & {"haste", "first strike"}
            order.append((99 if is_first else self.stream.die(20), combatant))
        order = [combatant for _, combatant in sorted(order, key=lambda pair: -pair[0])]
        rounds = 0
        while rounds < MOST_ROUNDS and list_standing(self.party) and list_standing(self.band):
            rounds += 1
            arrived = len(self.band)
            for combatant in order:
                if (
                    combatant.hit_points > 0
                    and list_standing(self.party)
                    and list_standing(self.band)
                ):
                    if combatant.block:
                        self.play_monster_turn(combatant)
                    else:
                        self.play_hero_turn(combatant, rounds)
            order += self.band[arrived:]
        left = sum(combatant.hit_points for combatant in list_standing(self.party))
        lost = 1 - left / (self.hero.hit_points * len(self.party))
        return FightResult(not list_standing(self.band), lost, rounds)

    def play_hero_turn(self, combatant: Combatant, rounds: int) -> None:
        """Play a character's turn: a blast if it is a caster with one left, or else attacks."""
        if combatant.stopped:
            combatant.stopped = False
            return
        is_caster = any(combatant is each for each in self.party[3::4])
        if is_caster and rounds <= BLASTS:
            damage = self.stream.roll(self.hero.blast)
            for target in list_standing(self.band)[:BLAST_TARGETS]:
                target.hit_points -= damage / 2 if self.stream.chance(40) else damage
            return
        for _ in range(self.hero.attacks):
            if target := min(list_standing(self.band), key=lambda b: b.hit_points, default=None):
                rolls = 2 if "indestructible" in target.block.keywords else 1
                if all(
                    self.roll_to_hit(self.hero.bonus, target.block.armor_class)
                    for _ in range(rolls)
                ):
                    target.hit_points -= self.stream.roll(self.hero.damage)
                combatant.hit_points -= target.answer
            if combatant.hit_points <= 0:
                return

    def play_monster_turn(self, combatant: Combatant) -> None:
        """Play a monster's turn: its best action or its attacks, and every free power."""
        powers = combatant.powers
        combatant.spent = {
            n for n in sorted(combatant.spent) if not self.stream.chance(100 * powers[n].again)
        }
        ready = [n for n in range(len(powers)) if n not in combatant.spent]
        actions = [n for n in ready if powers[n].takes_action]
        best = max(actions, key=lambda n: self.estimate_worth(powers[n]), default=None)
        used = [n for n in ready if n not in actions]
        if (
            best is not None
            and self.estimate_worth(powers[best]) > estimate_attack_damage(combatant.block) * 0.6
        ):
            used.append(best)
        else:
            self.attack(combatant.block)
        for number in used:
            combatant.spent.add(number)
            self.use(powers[number])

    def attack(self, block: Entry) -> None:
        """Make all of a monster's attacks, each at a character picked at random."""
        for _ in range(count_attacks(block)):
            if list_standing(self.party) and self.roll_to_hit(
                block.attack_bonus, self.hero.armor_class
            ):
                poison = self.stream.die(4) if "deathtouch" in block.keywords else 0
                target = self.stream.pick(list_standing(self.party))
                target.hit_points -= self.stream.roll(Dice.parse(block.damage)) + poison

    def estimate_worth(self, power: Power) -> float:
        """Return about how many hit points a power would cost the party if used now."""
        harm, party = power.harm, list_standing(self.party)
        maimed = min(sum(not b.maimed for b in party), (0, 1, len(party))[harm.maims])
        summons = (
            sum(map(estimate_attack_damage, power.summoned)) if self.summoned < MOST_SUMMONS else 0
        )
        damage = 0.75 * (harm.damage + harm.spread * len(party))
        return damage + maimed * self.hero.hit_points / 4 + summons

    def use(self, power: Power) -> None:
        """Apply a power to the party, rolling their saves, and bring in what it summons."""
        harm = power.harm
        for place, combatant in enumerate(self.stream.shuffled(list_standing(self.party))):
            saved = self.stream.die(20) + self.hero.save >= (power.card.save_dc or 10)
            is_target = place == 0
            damage = harm.spread + (harm.damage if is_target else 0)
            combatant.hit_points -= damage / 2 if saved else damage
            if not (saved or combatant.maimed) and harm.maims >= (1 if is_target else 2):
                combatant.hit_points -= self.hero.hit_points / 2
                combatant.maimed = True
            combatant.stopped |= harm.stops and is_target and not saved
        for token in power.summoned[: MOST_SUMMONS - self.summoned]:
            self.summoned += 1
            self.band.append(Combatant(token.hit_points or 1, token))

    def roll_to_hit(self, bonus: int, armor_class: int) -> bool:
        """Roll a d20, and return whether the attack hits."""
        roll = self.stream.die(20)
        return roll == 20 or (roll > 1 and roll + bonus >= armor_class)


def list_standing(side: list[Combatant]) -> list[Combatant]:
    """Return those of a side that still have hit points."""
    return [combatant for combatant in side if combatant.hit_points > 0]
