"""A simple seeded fight between a room's monsters and a plain, rested party.

The party is alike, and has no tricks: each character attacks the frailest monster, but for one in
four, who twice a fight blasts up to three. Monsters take the better of their attacks and their
ready actions, at characters picked at random, and their triggers go off as the fight sets them off.
Damage, areas, maiming, lost turns, bonuses, healing, minions and arrivals are played; lesser
hindrances, morale and movement are not.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from mtg_dungeon.games.powers import Power, find_powers, list_kin
from mtg_dungeon.games.scales import XP_SYSTEMS, plain_character_for
from mtg_dungeon.games.threat import Fighter, count_attacks, estimate_attack_damage
from mtg_dungeon.model.dice import Dice, Stream, mean_roll
from mtg_dungeon.model.effects import OnSave, walk_effects
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.options import System

MOST_ROUNDS = 20
MOST_SUMMONS = 6
BLASTS, BLAST_TARGETS = 2, 3
ARRIVAL_ROUND = 3
# The events that are played as they happen. A power with any other comes on its owner's turn.
PLAYED_EVENTS = ("hits", "attacked", "hurt", "bloodied", "dies", "casts")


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
class PowerState:
    """A monster's power, with what is left of it."""

    power: Power
    uses_left: float
    is_ready: bool = True

    @property
    def event(self) -> str | None:
        """The played event that sets it off, or None if it comes on its owner's turn."""
        trigger = self.power.move.rule.trigger
        return trigger.event if trigger and trigger.event in PLAYED_EVENTS else None

    @property
    def is_own(self) -> bool:
        """Whether that event must happen to its owner."""
        return self.power.move.rule.trigger.who.side == "self"


@dataclass(eq=False)
class Combatant:
    """A character or a monster, as it stands during a fight."""

    hit_points: float
    most_hit_points: float
    block: Entry | None = None  # None for a character
    powers: list[PowerState] = field(default_factory=list)
    maimed: bool = False
    stopped: bool = False
    lasting_bonus: float = 0  # to the damage of each hit
    brief_bonus: float = 0


def build_monster(block: Entry, hit_points: int = 0, carried: Sequence[Entry] = ()) -> Combatant:
    """Return a monster ready to fight, with its block's hit points unless others are given."""
    points = hit_points or block.hit_points or 1
    powers = [PowerState(power, power.pace.times) for power in find_powers(block, carried)]
    return Combatant(points, points, block, powers)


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

    def __init__(
        self,
        band: Sequence[Fighter],
        hero: Hero,
        party: int,
        stream: Stream,
        arrivals: Sequence[Fighter] = (),
    ) -> None:
        self.hero, self.stream, self.arrivals = hero, stream, arrivals
        self.round = self.summoned = 0
        self.party = [Combatant(hero.hit_points, hero.hit_points) for _ in range(party)]
        self.band = [build_monster(*fighter) for fighter in band]
        self.band += map(build_monster, list_kin(c for f in band for c in (f.block, *f.carried)))

    @property
    def is_on(self) -> bool:
        """Whether both sides still stand."""
        return bool(list_standing(self.party) and list_standing(self.band))

    def play(self) -> FightResult:
        """Play the fight until a side is down or the rounds run out, and return how it ended."""
        rolls = {hero: self.stream.die(20) + 2 for hero in self.party}
        for monster in self.band:
            is_first = monster.block.keywords & {"haste", "first strike"}
            rolls[monster] = 99 if is_first else self.stream.die(20)
        while self.round < MOST_ROUNDS and self.is_on:
            self.round += 1
            if self.round == ARRIVAL_ROUND:
                self.band += (build_monster(*fighter) for fighter in self.arrivals)
            for combatant in sorted(self.party + self.band, key=lambda c: -rolls.get(c, 0)):
                if combatant.hit_points > 0 and self.is_on:
                    (self.play_monster_turn if combatant.block else self.play_hero_turn)(combatant)
        left = sum(combatant.hit_points for combatant in list_standing(self.party))
        lost = 1 - left / (self.hero.hit_points * len(self.party))
        return FightResult(not list_standing(self.band), lost, self.round)

    def play_hero_turn(self, hero: Combatant) -> None:
        """Play a character's turn: a blast if it is a caster with one left, or else attacks."""
        if hero.stopped:
            hero.stopped = False
            return
        if hero in self.party[3::4] and self.round <= BLASTS:
            self.set_off("casts", hero)
            damage = self.stream.roll(self.hero.blast)
            for target in list_standing(self.band)[:BLAST_TARGETS]:
                self.wound(target, damage / 2 if self.stream.chance(40) else damage)
            return
        for _ in range(self.hero.attacks):
            target = min(list_standing(self.band), key=lambda b: b.hit_points, default=None)
            if target is None or hero.hit_points <= 0:
                return
            rolls = range(2 if "indestructible" in target.block.keywords else 1)
            if all(self.roll_to_hit(self.hero.bonus, target.block.armor_class) for _ in rolls):
                self.set_off("attacked", target)
                self.wound(target, self.stream.roll(self.hero.damage))

    def wound(self, monster: Combatant, damage: float) -> None:
        """Take hit points from a monster, and set off whatever answers that."""
        monster.hit_points = max(monster.hit_points - damage, 0)
        if not monster.hit_points:
            self.set_off("dies", monster)
            return
        self.set_off("hurt", monster)
        if monster.hit_points <= monster.most_hit_points / 2:
            self.set_off("bloodied", monster)

    def set_off(self, event: str, subject: Combatant) -> None:
        """Use each ready power that waits for this event to happen to its subject."""
        for monster in [m for m in self.band if m.hit_points > 0 or m is subject]:
            for state in monster.powers:
                if state.event == event and (monster is subject or not state.is_own):
                    self.use(state, monster)

    def play_monster_turn(self, monster: Combatant) -> None:
        """Play a monster's turn: every free power, and then its best action or its attacks."""
        actions = []
        for state in monster.powers:
            pace = state.power.pace
            state.is_ready = state.is_ready or self.stream.chance(100 * pace.again)
            if state.event is None and self.round >= pace.first_round:
                if not pace.replaces:
                    self.use(state, monster)
                elif state.is_ready and state.uses_left > 0:
                    actions.append(state)
        attacks = count_attacks(monster.block)
        if best := max(actions, key=lambda state: self.estimate_worth(state.power), default=None):
            lost = attacks if best.power.pace.replaces == "turn" else min(attacks, 1)
            if self.estimate_worth(best.power) > 0.6 * lost * mean_roll(monster.block.damage):
                self.use(best, monster)
                attacks -= lost
        self.attack(monster, attacks)
        monster.brief_bonus = 0

    def attack(self, monster: Combatant, attacks: int) -> None:
        """Make some of a monster's attacks, each at a character picked at random."""
        block = monster.block
        for _ in range(attacks):
            if self.is_on and self.roll_to_hit(block.attack_bonus, self.hero.armor_class):
                damage = self.stream.roll(Dice.parse(block.damage))
                damage += monster.lasting_bonus + monster.brief_bonus
                self.stream.pick(list_standing(self.party)).hit_points -= damage
                if "lifelink" in block.keywords:
                    heal(monster, damage)
                self.set_off("hits", monster)

    def estimate_worth(self, power: Power) -> float:
        """Return about how many hit points a power would cost the party if used now."""
        impact, party = power.impact, list_standing(self.party)
        maimed = min(sum(not b.maimed for b in party), (0, 1, len(party))[impact.maims])
        minions = impact.summoned if self.summoned < MOST_SUMMONS else ()
        damage = 0.75 * (impact.damage + impact.spread * len(party))
        return (
            damage + maimed * self.hero.hit_points / 4 + sum(map(estimate_attack_damage, minions))
        )

    def use(self, state: PowerState, monster: Combatant) -> None:
        """Use a monster's power if it is ready: on the party, and then for its own side."""
        if not (state.is_ready and state.uses_left > 0):
            return
        rule, impact = state.power.move.rule, state.power.impact
        state.uses_left -= 1
        state.is_ready = not (rule.uses.use or rule.uses.times or rule.uses.recharge_over)
        self.harm_party(state.power)
        for minion in impact.summoned[: MOST_SUMMONS - self.summoned]:
            self.summoned += 1
            self.band.append(build_monster(minion))
        if monster.hit_points > 0 or rule.uses.times:  # only rising again heals the dead
            heal(monster, impact.healing)
        allies = [other for other in list_standing(self.band) if other is not monster][:2]
        for each in (monster, *allies):
            bonus = impact.bonus if each is monster else impact.allied_bonus / len(allies)
            each.lasting_bonus += bonus if impact.stacks else 0
            each.brief_bonus += 0 if impact.stacks else bonus
        if state.event != "hits" or not state.is_ready:  # or each hit could bring another
            self.attack(monster, impact.attacks)
        if any(price.kind == "self" for price in rule.cost.prices):
            monster.hit_points = 0 if state.power.card is monster.block else monster.hit_points

    def harm_party(self, power: Power) -> None:
        """Apply a power's damage, maiming and lost turns to the party, rolling any saves."""
        impact, effects = power.impact, walk_effects(power.move.rule.effects)
        save = next((effect.save for effect in effects if isinstance(effect, OnSave)), None)
        share_if_saved = 0.5 if save and save.on_success == "half" else 0
        for place, hero in enumerate(self.stream.shuffled(list_standing(self.party))):
            is_target = place == 0
            damage = impact.spread + (impact.damage if is_target else 0)
            if save and self.stream.die(20) + self.hero.save >= save.dc:
                hero.hit_points -= damage * share_if_saved
                continue
            hero.hit_points -= damage
            if not hero.maimed and impact.maims >= (1 if is_target else 2):
                hero.hit_points -= self.hero.hit_points / 2
                hero.maimed = True
            hero.stopped |= impact.stops and is_target

    def roll_to_hit(self, bonus: int, armor_class: int) -> bool:
        """Roll a d20, and return whether the attack hits."""
        roll = self.stream.die(20)
        return roll == 20 or (roll > 1 and roll + bonus >= armor_class)


def list_standing(side: list[Combatant]) -> list[Combatant]:
    """Return those of a side that still have hit points."""
    return [combatant for combatant in side if combatant.hit_points > 0]


def heal(monster: Combatant, points: float) -> None:
    """Give a monster hit points back, up to what it started with."""
    monster.hit_points = min(monster.hit_points + points, monster.most_hit_points)
