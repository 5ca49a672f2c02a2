"""The boons that change a fight."""

from collections.abc import Iterator

from mtg_dungeon.combat.combatant import Combatant
from mtg_dungeon.combat.profile import UNLIMITED, Action, Attack
from mtg_dungeon.model.boons import Boon
from mtg_dungeon.model.dice import Dice
from mtg_dungeon.model.effects import Draw, Raise, Save, Summon
from mtg_dungeon.play.battle.pieces import Piece, as_piece
from mtg_dungeon.play.battle.table import TableFight

TROPHY_DIE = 6


class BoonFight(TableFight):
    """A fight at the table, with the party's boons at work."""

    _is_checking_morale = False

    def add_piece(self, key: str, piece: Piece, *, takes_part: bool = True) -> None:
        """Keep a monster or a fixture, whose moves the boons may forbid."""
        piece.is_barred = lambda user, action: bool(self.find_ban(user, action))
        super().add_piece(key, piece, takes_part=takes_part)

    def find_ban(self, user: Piece, action: Action) -> Boon | None:
        """Return the boon that forbids a monster to use an action now, if there is one."""
        return next(filter(self.game.has_boon, self._list_bans(user, action)), None)

    def _list_bans(self, user: Piece, action: Action) -> Iterator[Boon]:
        """Yield each boon that would forbid an action, if the party had it."""
        outcomes = [outcome for step in action.steps for outcome in step.outcomes]
        if any(isinstance(outcome.deed, Raise) for outcome in outcomes):
            yield Boon.COLD_IRON
        is_call = any(isinstance(o.deed, Summon | Draw) and o.creatures for o in outcomes)
        if is_call and self.round <= 1 and not self.is_trap:
            yield Boon.QUIET_HALLS
        is_limited = action.times < UNLIMITED or (action.recharge or 1) < 1
        if is_limited and user.record.last_used.get(user.names.get(action, "")) == self.round - 1:
            yield Boon.SPARK_THIEF

    @property
    def alarm_round(self) -> int | None:
        """The round in which monsters come to the noise, which Quiet Halls puts off by one."""
        due = super().alarm_round
        return due and due + self.game.has_boon(Boon.QUIET_HALLS)

    def is_party_waiting(self) -> bool:
        """Whether surprise costs the party this round, which Early Riser prevents."""
        return super().is_party_waiting() and not self.game.has_boon(Boon.EARLY_RISER)

    def list_turns(self) -> list[Combatant]:
        """Return those who act in this round, with Early Riser's order and Borrowed Time's debt."""
        turns, progress = super().list_turns(), self.game.progress
        if self.round == 1 and self.game.has_boon(Boon.EARLY_RISER):
            turns.sort(key=lambda each: not each.is_character)
        bosses = [each for each in self.standing_monsters if each.profile.role == "boss"]
        if bosses and progress.is_boss_owed_a_turn:
            progress.is_boss_owed_a_turn = False
            self.tell("time repaid")
            turns += bosses
        return turns

    def attack(self, attacker: Combatant, target: Combatant, attack: Attack) -> None:
        """Make an attack, against 1 more AC for Closed Ranks."""
        is_flanked = target.is_character and len(self.standing_party) > 1
        cover = int(is_flanked and self.game.has_boon(Boon.CLOSED_RANKS))
        target.armor += cover
        super().attack(attacker, target, attack)
        if cover:
            target.refresh()

    def land_blow(
        self,
        attacker: Combatant,
        target: Combatant,
        damage: int,
        *,
        is_melee: bool,
        is_spell: bool = False,
    ) -> None:
        """Deal a hit's damage, with Glass Edge's die, and halved if Thick Skin takes it."""
        damage += self.roll_glass_edge(attacker)
        record = as_piece(target).record
        if target.is_character and self.game.has_boon(Boon.THICK_SKIN) and not record.was_hit:
            record.was_hit = True
            damage //= 2
            self.tell("thick skin")
        super().land_blow(attacker, target, damage, is_melee=is_melee, is_spell=is_spell)

    def roll_glass_edge(self, attacker: Combatant) -> int:
        """Return one more of a creature's damage dice, or 0 without that boon."""
        terms = Dice.parse(as_piece(attacker).damage_dice or "0").terms
        if not (terms and self.game.has_boon(Boon.GLASS_EDGE)):
            return 0
        return int(terms[0][1] * self.random()) + 1

    def roll_save(self, combatant: Combatant, save: Save, edge: int = 0) -> bool:
        """Roll a save. Lucky Coin rolls again the first that a character fails in a stage."""
        if super().roll_save(combatant, save, edge):
            return True
        game = self.game
        if combatant.is_character and game.has_boon(Boon.LUCKY_COIN) and game.record_deed("coin"):
            self.tell("lucky coin")
            return super().roll_save(combatant, save, edge)
        return False

    def hurt(self, target: Combatant, damage: int, source: Combatant | None, name: str = "") -> int:
        """Deal damage. With Shared Burden, a stronger ally takes half of what is grave."""
        is_grave = target.is_character and target.status == "up" and 2 * damage > target.hit_points
        if is_grave and damage > 1 and self.game.has_boon(Boon.SHARED_BURDEN):
            ally = max(self.party, key=lambda each: each.hit_points)
            if ally.hit_points > max(target.hit_points, damage // 2):
                self.tell("shared burden", name=as_piece(ally).label)
                shared = super().hurt(ally, damage // 2, source, name)
                return shared + super().hurt(target, damage - damage // 2, source, name)
        return super().hurt(target, damage, source, name)

    def drop(self, target: Combatant, source: Combatant | None, spare_damage: int = 0) -> None:
        """Bring a creature down, but for Last Stand, and then work the boons of a slaying."""
        game, state = self.game, self.state
        can_stand = game.has_boon(Boon.LAST_STAND) and not (state.has_stood or self.is_trap)
        if target.is_character and can_stand:
            state.has_stood, target.hit_points = True, 1
            self.tell("last stand", name=as_piece(target).label)
            return
        if game.has_boon(Boon.LONG_SHADOW):
            self.rules = self.rules._replace(morale=(*self.rules.morale, "first death"))
        super().drop(target, source, spare_damage)
        if target in self.monsters and game.has_boon(Boon.TROPHY_HUNTER):
            self._take_trophy(target, source)

    def _take_trophy(self, slain: Combatant, slayer: Combatant | None) -> None:
        """Heal the character who slew a monster. If the player dealt the blow, say how much."""
        if slayer and not slayer.is_character:
            return
        is_rolled = self.game.is_adapted
        points = int(TROPHY_DIE * self.random()) + 1 if is_rolled else slain.profile.level
        if slayer is None:
            self.tell("trophy", points=points)
        elif slayer.status == "up" and slayer.wounds:
            self.tell("boon acts", name=Boon.TROPHY_HUNTER)
            self.heal(slayer, points)

    def check_morale(self, reason: str) -> None:
        """Have each monster hold or flee."""
        self._is_checking_morale = True
        super().check_morale(reason)
        self._is_checking_morale = False

    def flee(self, monster: Combatant) -> None:
        """Take a monster out of the fight. With Turncoat, one that loses heart changes sides."""
        super().flee(monster)
        game, piece = self.game, as_piece(monster)
        foe = piece.foe
        if not (self._is_checking_morale and game.has_boon(Boon.TURNCOAT) and foe):
            return
        if foe.token or (game.entry_of(foe.card).is_legendary and not game.is_adapted):
            return
        self.tell("turns coat", name=piece.label)
        del game.progress.boons[Boon.TURNCOAT]
        foe.hit_points, foe.is_wandering = monster.hit_points, False
        foe.serves_until = len(game.progress.path) + 1
        if foe.is_native and game.room:
            foe.home = game.room.number
        self.place_turncoat(foe)
