"""A simple seeded fight between a room's monsters and a plain, rested party.

The party is alike, and has no tricks: each character attacks the frailest monster, but for one in
four, who twice a fight blasts up to three. Monsters take the better of their attacks and their
ready actions, at characters picked at random. Damage, areas, maiming, summons and lost turns are
played; healing, buffs, draws, morale and movement are not.
"""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from mtg_dungeon.games.harm import harm_in
from mtg_dungeon.games.scales import BY_XP, character
from mtg_dungeon.games.threat import Fighter, Power, attacks_of, estimate_attack_damage, powers_of
from mtg_dungeon.model.dice import Dice, Stream
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.options import System

MOST_ROUNDS = 20
MOST_SUMMONS = 6
BLASTS, BLAST_TARGETS = 2, 3


class Hero(NamedTuple):
    hit_points: int
    armor_class: int
    bonus: int
    attacks: int
    damage: Dice
    save: int
    blast: Dice


class Outcome(NamedTuple):
    won: bool
    lost: float  # the share of the party's hit points
    rounds: int


@dataclass
class Body:
    hit_points: float
    block: Entry | None = None
    powers: list[Power] = field(default_factory=list)
    spent: set[int] = field(default_factory=set)
    maimed: bool = False
    stopped: bool = False
    answer: float = 0  # a defender's damage to each attacker


def monster(fighter: Fighter) -> Body:
    block = fighter.block
    answers = [a for a in block.abilities if a.keyword == "defender"]
    others = replace(block, abilities=tuple(a for a in block.abilities if a not in answers))
    answer = sum(harm_in(ability.text).damage for ability in answers)
    return Body(fighter.hit_points, block, powers_of(others, fighter.carried), answer=answer)


def hero(system: System, level: int) -> Hero:
    points, bonus = character(system, level)
    if system in BY_XP:
        attacks = 1 + (level >= 5) + (level >= 11)
        damage = Dice(((2, 6),), 2 + level // 2)
        blast = Dice.of(3 if level < 5 else 6 + level // 2, 6)
        return Hero(points, 15 + level // 4, bonus, attacks, damage, 2 + level // 4, blast)
    damage = Dice(((1, 8),), level // 3 if system == "ose" else 1 + level // 2)
    return Hero(points, 14 + level // 3, bonus, 1, damage, 1 + level // 2, Dice.of(level, 6))


class Fight:
    def __init__(self, band: list[Fighter], hero: Hero, party: int, stream: Stream) -> None:
        self.hero, self.stream, self.summoned = hero, stream, 0
        self.party = [Body(hero.hit_points) for _ in range(party)]
        self.band = list(map(monster, band))

    def outcome(self) -> Outcome:
        order = [(self.stream.die(20) + 2, body) for body in self.party]
        for body in self.band:
            is_first = body.block.keywords & {"haste", "first strike"}
            order.append((99 if is_first else self.stream.die(20), body))
        order = [body for _, body in sorted(order, key=lambda pair: -pair[0])]
        rounds = 0
        while rounds < MOST_ROUNDS and standing(self.party) and standing(self.band):
            rounds += 1
            arrived = len(self.band)
            for body in order:
                if body.hit_points > 0 and standing(self.party) and standing(self.band):
                    self.monster_turn(body) if body.block else self.hero_turn(body, rounds)
            order += self.band[arrived:]
        left = sum(body.hit_points for body in standing(self.party))
        lost = 1 - left / (self.hero.hit_points * len(self.party))
        return Outcome(not standing(self.band), lost, rounds)

    def hero_turn(self, body: Body, rounds: int) -> None:
        if body.stopped:
            body.stopped = False
            return
        is_caster = any(body is each for each in self.party[3::4])
        if is_caster and rounds <= BLASTS:
            damage = self.stream.roll(self.hero.blast)
            for target in standing(self.band)[:BLAST_TARGETS]:
                target.hit_points -= damage / 2 if self.stream.chance(40) else damage
            return
        for _ in range(self.hero.attacks):
            if target := min(standing(self.band), key=lambda b: b.hit_points, default=None):
                rolls = 2 if "indestructible" in target.block.keywords else 1
                if all(self.hits(self.hero.bonus, target.block.armor_class) for _ in range(rolls)):
                    target.hit_points -= self.stream.roll(self.hero.damage)
                body.hit_points -= target.answer
            if body.hit_points <= 0:
                return

    def monster_turn(self, body: Body) -> None:
        powers = body.powers
        body.spent = {
            n for n in sorted(body.spent) if not self.stream.chance(100 * powers[n].again)
        }
        ready = [n for n in range(len(powers)) if n not in body.spent]
        actions = [n for n in ready if powers[n].takes_action]
        best = max(actions, key=lambda n: self.worth(powers[n]), default=None)
        used = [n for n in ready if n not in actions]
        if best is not None and self.worth(powers[best]) > estimate_attack_damage(body.block) * 0.6:
            used.append(best)
        else:
            self.attack(body.block)
        for number in used:
            body.spent.add(number)
            self.use(powers[number])

    def attack(self, block: Entry) -> None:
        for _ in range(attacks_of(block)):
            if standing(self.party) and self.hits(block.attack_bonus, self.hero.armor_class):
                poison = self.stream.die(4) if "deathtouch" in block.keywords else 0
                target = self.stream.pick(standing(self.party))
                target.hit_points -= self.stream.roll(Dice.parse(block.damage)) + poison

    def worth(self, power: Power) -> float:
        harm, party = power.harm, standing(self.party)
        maimed = min(sum(not b.maimed for b in party), (0, 1, len(party))[harm.maims])
        summons = sum(map(estimate_attack_damage, power.summoned)) * (self.summoned < MOST_SUMMONS)
        damage = 0.75 * (harm.damage + harm.spread * len(party))
        return damage + maimed * self.hero.hit_points / 4 + summons

    def use(self, power: Power) -> None:
        harm = power.harm
        for place, body in enumerate(self.stream.shuffled(standing(self.party))):
            saved = self.stream.die(20) + self.hero.save >= (power.card.save_dc or 10)
            damage = harm.spread + harm.damage * (place == 0)
            body.hit_points -= damage / 2 if saved else damage
            if not (saved or body.maimed) and harm.maims > (place > 0):
                body.hit_points -= self.hero.hit_points / 2
                body.maimed = True
            body.stopped |= harm.stops and place == 0 and not saved
        for token in power.summoned[: MOST_SUMMONS - self.summoned]:
            self.summoned += 1
            self.band.append(Body(token.hit_points or 1, token))

    def hits(self, bonus: int, armor_class: int) -> bool:
        roll = self.stream.die(20)
        return roll == 20 or (roll > 1 and roll + bonus >= armor_class)


def standing(side: list[Body]) -> list[Body]:
    return [body for body in side if body.hit_points > 0]
