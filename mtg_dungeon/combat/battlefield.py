"""Who is in a fight, and all that can be done to them: blows, wounds, conditions and morale.

There is no grid. Each side has a front rank and, behind it, those who fight at range.
"""

from bisect import bisect
from collections.abc import Sequence

from mtg_dungeon.combat import dying
from mtg_dungeon.combat.combatant import Combatant, Ending, Lasting
from mtg_dungeon.combat.dice import Random
from mtg_dungeon.combat.effects import perform
from mtg_dungeon.combat.encounter import Encounter, FightEvent
from mtg_dungeon.combat.profile import Action, Attack, Profile
from mtg_dungeon.combat.targets import choose_victim
from mtg_dungeon.combat.triggers import Listeners, add_listeners, fire
from mtg_dungeon.games.profile import FightRules
from mtg_dungeon.model.effects import Save


class Battlefield:
    """A party and an encounter, as they now stand. The party's combatants are changed on it."""

    def __init__(
        self,
        party: Sequence[Combatant],
        encounter: Encounter,
        rules: FightRules,
        random: Random,
        log: list[FightEvent] | None = None,
    ) -> None:
        self.party, self.encounter, self.rules, self.random = party, encounter, rules, random
        self.log = log
        self.monsters: list[Combatant] = []  # all that have come, fallen or not
        self.fixtures: list[Combatant] = []
        self.standing_party: list[Combatant] = []
        self.standing_monsters: list[Combatant] = []
        self.order: list[Combatant] = []
        self.listeners: Listeners = {}
        self.round = 0
        self.is_party_surprised = False
        self.latecomers = list(encounter.latecomers)
        self.rising: list[tuple[Combatant, int]] = []  # with the hit points that each gets back
        self.morale_checks: list[str] = []  # those of `rules.morale` that have been made
        self.last_spell: Action | Attack | None = None
        self.is_hindered = False  # a reaction has spoiled the attack or spell that is being made
        self.acting: Combatant | None = None
        self.damage_taken = 0
        self.performed: list[Action] = []
        for number, character in enumerate(party):
            character.number, character.spells_cast, character.has_reacted = number, 0, False
            self.enrol(character)
        self.party_hit_points = sum([character.hit_points for character in party])  # at the start
        self._dead_before = sum([character.status == "dead" for character in party])

    def enrol(self, combatant: Combatant) -> None:
        """Put a combatant on its side and in the order of turns, as it now stands."""
        characters, monsters = self.standing_party, self.standing_monsters
        if combatant.is_character:
            combatant.allies, combatant.foes = characters, monsters
        else:
            combatant.allies, combatant.foes = monsters, characters
            group = self.fixtures if combatant.profile.role == "fixture" else self.monsters
            combatant.number = len(group)
            group.append(combatant)
        if combatant.profile.reflexes:
            add_listeners(self.listeners, combatant)
        if combatant.profile.role == "fixture":
            return
        self.order.append(combatant)
        if combatant.status == "up" and "banished" not in combatant.states:
            combatant.allies.append(combatant)

    def place(self, profile: Profile) -> Combatant:
        """Put a fresh monster or fixture in the fight, and return it."""
        combatant = Combatant(profile)
        self.enrol(combatant)
        return combatant

    def join(self, profile: Profile) -> Combatant:
        """Bring a monster into a fight that is under way, last in the order, and return it."""
        monster = self.place(profile)
        monster.order = -1
        if self.log is not None:
            self.log.append(FightEvent("joins", monster))
        for owner, action in self.listeners.get("standing", ()):
            if owner.status == "up" and owner is not monster:
                perform(self, owner, action, only=monster)
        if profile.reflexes:
            self.enter(monster)
        return monster

    def enter(self, monster: Combatant) -> None:
        """Do what a monster or a fixture does on coming into the fight."""
        if "flash" in monster.states:
            self.add_lasting(monster, Lasting("Flash", ("hidden",), "turn end"))
        for action in monster.profile.reflexes:
            if action.cost == "standing":
                perform(self, monster, action)
        if "enters" in self.listeners:
            fire(self, "enters", monster)

    def transform(self, monster: Combatant) -> None:
        """Change a monster into its second form, which keeps its wounds and has its own moves."""
        assert monster.profile.second_form
        for event, waiting in self.listeners.items():
            self.listeners[event] = [each for each in waiting if each[0] is not monster]
        standing = {action.name for action in monster.profile.reflexes if action.cost == "standing"}
        for each in self.order:
            if ended := [e for e in each.lasting if e.source is monster and e.name in standing]:
                self.remove_lasting(each, ended)
        monster.profile = monster.profile.second_form
        monster.refresh()
        add_listeners(self.listeners, monster)
        if self.log is not None:
            self.log.append(FightEvent("transforms", monster, name=monster.profile.name))
        self.enter(monster)

    def attack(self, attacker: Combatant, target: Combatant, attack: Attack) -> None:
        """Make one attack roll, and deal its damage if it hits."""
        random, listeners = self.random, self.listeners
        edge = attacker.edge + target.exposure
        if ("hexproof" if attack.is_spell else "indestructible") in target.profile.traits:
            edge -= 1
        if "attacks" in listeners or (attack.is_spell and "casts" in listeners):
            self.is_hindered = False
            fire(self, "attacks", attacker, target)
            if attack.is_spell and not self.is_hindered:
                self.last_spell = attack
                fire(self, "casts", attacker)
            edge -= self.is_hindered
            if attacker.status != "up" or target.status != "up":
                return
        die, bonus = int(20 * random()) + 1, attack.bonus + attacker.bonus
        if edge:
            die, bonus = self.apply_edge(die, bonus, edge)
        if die == 1 or (die + bonus < target.armor and die < 20):
            if self.log is not None:
                self.log.append(FightEvent("miss", attacker, target, die + bonus, attack.name))
            return
        dice = attack.damage
        damage = dice.least + bisect(dice.edges, random()) + attacker.extra_damage
        is_critical = die == 20 and self.rules.has_criticals
        if is_critical:
            damage += dice.roll(random) - dice.flat
        if self.log is not None:
            hit = FightEvent("hit", attacker, target, die + bonus, attack.name)
            self.log.append(hit._replace(kind="critical") if is_critical else hit)
        self.land_blow(
            attacker,
            target,
            damage if damage > 0 else 1,
            is_melee=not attack.is_ranged,
            is_spell=attack.is_spell,
        )

    def land_blow(
        self,
        attacker: Combatant,
        target: Combatant,
        damage: int,
        *,
        is_melee: bool,
        is_spell: bool = False,
    ) -> None:
        """Deal the damage of an attack that has hit, and do all that follows from a hit."""
        states, listeners = attacker.states, self.listeners
        if "weakened" in states:
            damage //= 2
        if ("spell ward" if is_spell else "weapon ward") in target.states:
            damage //= 2
        if target.lasting:
            self.count_down(target, "hit")
        if is_melee and "attacked" in listeners:
            target.incoming = damage
            fire(self, "attacked", target, attacker)
            damage = target.incoming
        spare = damage - target.hit_points
        dealt = self.hurt(target, damage, attacker)
        if states:
            if "lifelink" in states:
                self.heal(attacker, dealt if "lifelink" in attacker.profile.traits else dealt // 2)
            if spare > 0 and "trample" in states and target.status != "up" and attacker.foes:
                self.hurt(choose_victim(self, attacker, is_ranged=False), spare, attacker)
        if is_melee and "struck" in listeners:
            fire(self, "struck", target, attacker)
        if "hits" in listeners:
            fire(self, "hits", attacker, target)

    def apply_edge(self, die: int, bonus: int, edge: int) -> tuple[int, int]:
        """Return a d20 and its bonus with advantage, or disadvantage if `edge` is below 0."""
        if step := self.rules.edge_bonus:
            return die, bonus + step if edge > 0 else bonus - step
        other = int(20 * self.random()) + 1
        return max(die, other) if edge > 0 else min(die, other), bonus

    def roll_save(self, combatant: Combatant, save: Save, edge: int = 0) -> bool:
        """Roll a creature's save, and return whether it succeeds."""
        die, bonus = int(20 * self.random()) + 1, combatant.profile.saves.get(save.kind, 0)
        if edge:
            die, bonus = self.apply_edge(die, bonus, edge)
        is_made = die + bonus >= self.rules.settle_dc(save.dc)
        if self.log is not None:
            event = FightEvent("saved" if is_made else "failed", combatant, None, die + bonus)
            self.log.append(event._replace(name=save.kind))
        return is_made

    def hurt(self, target: Combatant, damage: int, source: Combatant | None, name: str = "") -> int:
        """Deal damage to a creature that is up, and return what it took."""
        if target.status != "up" or damage <= 0:
            return 0
        if target.lasting and "shielded" in target.states:
            damage //= 2
        listeners = self.listeners
        if "hurt" in listeners:
            target.incoming = damage
            fire(self, "hurt", target, source)
            damage = target.incoming
            if target.status != "up":
                return 0
        before = target.hit_points
        target.hit_points = left = before - damage if before > damage else 0
        if target.is_character:
            self.damage_taken += before - left
        if self.log is not None:
            self.log.append(FightEvent("damage", target, amount=damage, name=name))
        if not left:
            self.drop(target, source, damage - before)
        elif 2 * left <= target.profile.hit_points < 2 * before and not target.is_character:
            if "bloodied" in listeners:
                fire(self, "bloodied", target, source)
            if "alone and hurt" in self.rules.morale and len(self.monsters) == 1:
                self.check_morale("alone and hurt")
        if "wounded" in listeners:
            fire(self, "wounded", target, source)
        return damage

    def drop(self, target: Combatant, source: Combatant | None, spare_damage: int = 0) -> None:
        """Bring a creature down, and do all that follows from its fall."""
        target.hit_points = 0
        self._take_out(target)
        if target.is_character:
            dying.fall(self, target, spare_damage)
        else:
            target.status = "dead"
            if self.log is not None:
                self.log.append(FightEvent("dies", target))
        if source and "kills" in self.listeners:
            fire(self, "kills", source, target)
        if target.status == "dead" and "dies" in self.listeners:
            fire(self, "dies", target, source)
        if target.profile.role in ("monster", "boss") and self.standing_monsters:
            self._check_losses()

    def heal(self, target: Combatant, points: int) -> None:
        """Give hit points to a creature that is not dead or gone. One that is down gets up."""
        if points <= 0 or target.status in ("dead", "fled") or "unhealing" in target.states:
            return
        if target.status != "up":
            self.revive(target, points)
        else:
            points = min(points, target.wounds)
            target.hit_points += points
            if self.log is not None and points:
                self.log.append(FightEvent("healed", target, amount=points))
        if target.lasting:
            self.count_down(target, "healed")
        if points and "heals" in self.listeners:
            fire(self, "heals", target)

    def revive(self, target: Combatant, points: int) -> None:
        """Put a fallen creature back on its feet with these hit points."""
        if target.status != "up":
            target.status, target.hit_points = "up", min(points, target.profile.hit_points)
            target.allies.append(target)
            if self.log is not None:
                self.log.append(FightEvent("revives", target, amount=target.hit_points))

    def check_morale(self, reason: str) -> None:
        """Have each monster hold or flee, unless this reason has been checked for already."""
        if reason in self.morale_checks:
            return
        self.morale_checks.append(reason)
        for monster in self.standing_monsters[:]:
            if monster.profile.nerve < 1:
                if self.random() >= monster.profile.nerve:
                    self.flee(monster)
                elif self.log is not None:
                    self.log.append(FightEvent("holds", monster))

    def flee(self, monster: Combatant) -> None:
        """Take a monster out of the fight alive."""
        self._take_out(monster)
        monster.status = "fled"
        if self.log is not None:
            self.log.append(FightEvent("flees", monster))

    def add_lasting(self, holder: Combatant, lasting: Lasting) -> None:
        """Put a condition or a bonus on a creature."""
        holder.lasting.append(lasting)
        holder.refresh()
        if "banished" in lasting.states and holder in holder.allies:
            holder.allies.remove(holder)
        if self.log is not None:
            name = ", ".join(lasting.states) or lasting.name
            self.log.append(FightEvent("gains", holder, name=name))

    def remove_lasting(self, holder: Combatant, ended: Sequence[Lasting]) -> None:
        """Take conditions or bonuses off a creature."""
        was_away = "banished" in holder.states
        holder.lasting = [each for each in holder.lasting if each not in ended]
        holder.refresh()
        if was_away and "banished" not in holder.states and holder.status == "up":
            holder.allies.append(holder)
        if self.log is not None:
            names = (", ".join(each.states) or each.name for each in ended)
            self.log.extend(FightEvent("loses", holder, name=name) for name in names)

    def count_down(self, holder: Combatant, moment: Ending) -> None:
        """Count a moment against what it ends on a creature, and remove what has run out."""
        ended = []
        for each in holder.lasting:
            if each.ending == moment:
                each.turns -= 1
                if each.turns <= 0:
                    ended.append(each)
        if ended:
            self.remove_lasting(holder, ended)

    def _take_out(self, combatant: Combatant) -> None:
        """Take a creature off its side's list, and end what it has on it or has put on others."""
        if combatant in combatant.allies:
            combatant.allies.remove(combatant)
        if combatant.lasting:
            combatant.lasting = []
            combatant.refresh()
        if combatant.used:
            for other in self.order:
                if other.lasting:
                    ended = [
                        e for e in other.lasting if e.ending == "source" and e.source is combatant
                    ]
                    if ended:
                        self.remove_lasting(other, ended)

    def _check_losses(self) -> None:
        """Check morale if the monsters' losses call for it. Minions do not count."""
        side = [each.status != "up" for each in self.monsters if each.profile.role != "minion"]
        if 2 * sum(side) >= len(side) and "half down" not in self.morale_checks:
            self.morale_checks.append("first death")  # one fall calls for one check
            self.check_morale("half down")
        elif "first death" in self.rules.morale:
            self.check_morale("first death")
