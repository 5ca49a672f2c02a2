"""The course of a fight: surprise, initiative, rounds and turns, and how it ends."""

from collections.abc import Sequence
from operator import attrgetter

from mtg_dungeon.combat import dying, tactics
from mtg_dungeon.combat.battlefield import Battlefield
from mtg_dungeon.combat.combatant import Combatant
from mtg_dungeon.combat.encounter import FightEvent, FightResult
from mtg_dungeon.combat.triggers import fire

LAST_ROUND = 20  # of a fight that neither side can end
_AHEAD = 100  # what acting first adds to initiative
_FIRST = frozenset({"first strike", "haste"})
_HELPLESS = frozenset({"banished", "transformed"})
_BY_ORDER = attrgetter("order")


class Fight(Battlefield):
    """One fight between a party and an encounter, which can be run whole or a turn at a time."""

    def run(self) -> FightResult:
        """Fight to the end, and return how it came out."""
        self.start()
        while not self.is_over():
            self.run_round()
        return self.finish()

    def start(self) -> None:
        """Roll surprise, place the monsters, do what opens the fight, and roll initiative."""
        self.is_party_surprised = self.random() < self.encounter.surprise
        if self.is_party_surprised and self.log is not None:
            self.log.append(FightEvent("surprised"))
        placed = [self.place(p) for p in (*self.encounter.monsters, *self.encounter.fixtures)]
        for each in placed:
            if each.profile.reflexes or "flash" in each.states:
                self.enter(each)
        self.roll_initiative()  # last, since a standing move may have its side act first

    def is_over(self) -> bool:
        """Whether one side is beaten, or the fight has gone on too long."""
        if not self.standing_party and not _is_any_up(self.party):
            return True
        if self.standing_monsters or self.latecomers or self.rising or _is_any_up(self.monsters):
            return self.round >= LAST_ROUND
        return True

    def run_round(self) -> None:
        """Run the next round, or as much of it as the fight lasts."""
        self.start_round()
        characters, monsters = self.standing_party, self.standing_monsters
        is_waiting = (
            self.round == 1 and self.is_party_surprised and self.rules.surprise_costs_a_round
        )
        for combatant in self.order[:]:  # those who join it act from the next round
            if not (is_waiting and combatant.is_character):
                self.take_turn(combatant)
                if not (characters and monsters) and self.is_over():
                    return
        self.end_round()

    def start_round(self) -> None:
        """Begin a round: bring on those who are due, and set off what waits for it."""
        self.round += 1
        if self.log is not None:
            self.log.append(FightEvent("round", amount=self.round))
        if self.latecomers:
            due = [profile for number, profile in self.latecomers if number <= self.round]
            self.latecomers = [each for each in self.latecomers if each[0] > self.round]
            for profile in due:
                self.join(profile)
        while self.rising:
            self.revive(*self.rising.pop())
        if self.rules.initiative == "sides" and self.round > 1:
            self.roll_initiative()
        if "round" in self.listeners:
            for owner in (*self.standing_monsters, *self.fixtures):
                fire(self, "round", owner)

    def end_round(self) -> None:
        """End a round, which is when fixtures act."""
        for fixture in self.fixtures:
            fixture.has_reacted = False
            self.recharge(fixture)
            fire(self, "turn starts", fixture)

    def finish(self) -> FightResult:
        """End the fight: clear conditions, save the dying if it is won, and return the result."""
        # What cannot attack can be walked past.
        is_won = _is_any_up(self.party) and not any(
            monster.status == "up" and monster.profile.attack for monster in self.monsters
        )
        lost, deaths = self.party_hit_points, -self._dead_before
        for character in self.party:
            lost -= character.hit_points
            if character.lasting:
                character.lasting.clear()
                character.refresh()
            if character.status != "up":
                dying.settle(self, character, is_tended=_is_any_up(self.party))
                deaths += character.status == "dead"
        left = 0.0
        if not is_won and self.monsters:
            standing = sum([m.hit_points for m in self.monsters if m.status == "up"])
            left = standing / sum([monster.profile.hit_points for monster in self.monsters])
        return FightResult(is_won, deaths, max(lost, 0), self.round, self.damage_taken, left)

    def roll_initiative(self) -> None:
        """Put everyone in order, by the game's own rolls. Fractions of a roll break ties."""
        random, way = self.random, self.rules.initiative
        is_slow = self.is_party_surprised and not self.rules.surprise_costs_a_round
        party_roll, monsters_roll = 20 * random(), 20 * random()
        if way == "monsters together":
            monsters_roll += max([each.profile.initiative for each in self.monsters], default=0)
        for each in self.order:
            if way == "sides" or (way == "monsters together" and not each.is_character):
                each.order = party_roll if each.is_character else monsters_roll
            else:
                roll = min(random(), random()) if is_slow and each.is_character else random()
                each.order = 20 * roll + each.profile.initiative
            if not (each.is_character or each.states.isdisjoint(_FIRST)):
                each.order += _AHEAD
        self.order.sort(key=_BY_ORDER, reverse=True)

    def take_turn(self, combatant: Combatant) -> None:
        """Run one creature's turn, from what starts it to what ends it."""
        if self.start_turn(combatant):
            if combatant.is_character:
                tactics.act_as_character(self, combatant)
            else:
                tactics.act_as_monster(self, combatant)
        self.end_turn(combatant)

    def start_turn(self, combatant: Combatant) -> bool:
        """Do what starts a creature's turn, and return whether it can then act."""
        if combatant.status != "up":
            if combatant.status == "dying":
                dying.linger(self, combatant)
            return False
        self.acting, combatant.has_reacted = combatant, False
        if combatant.waiting:
            self.recharge(combatant)
        if combatant.lasting:
            for each in combatant.lasting[:]:
                if each.poison:
                    self.hurt(combatant, each.poison.roll(self.random), None, each.name)
            self.count_down(combatant, "turn start")
            if not combatant.states.isdisjoint(_HELPLESS):
                if self.log is not None:
                    self.log.append(FightEvent("turn lost", combatant))
                return False
        if "turn starts" in self.listeners and combatant.profile.reflexes:
            fire(self, "turn starts", combatant)
        return combatant.status == "up"

    def end_turn(self, combatant: Combatant) -> None:
        """Do what ends a creature's turn."""
        self.acting = None
        if combatant.status != "up":
            return
        if combatant.lasting:
            self.count_down(combatant, "turn end")
            for each in combatant.lasting[:]:
                if each.ending == "save" and each.save and self.roll_save(combatant, each.save):
                    self.remove_lasting(combatant, [each])
        if "turn ends" in self.listeners:
            fire(self, "turn ends", combatant)

    def recharge(self, combatant: Combatant) -> None:
        """Roll for each of a creature's actions that is waiting, and ready those that come back."""
        for action in combatant.waiting[:]:
            if action.recharge == 1 or self.random() < (action.recharge or 0):
                combatant.waiting.remove(action)
                if self.log is not None and action.recharge != 1:
                    self.log.append(FightEvent("recharged", combatant, name=action.name))


def _is_any_up(side: Sequence[Combatant]) -> bool:
    """Whether anyone on a side is still in the fight, even if banished for now."""
    return any(combatant.status == "up" for combatant in side)
