"""A fight with characters who are on the player's paper, whose numbers we do not know."""

from mtg_dungeon.combat.characters import build_party
from mtg_dungeon.combat.combatant import Combatant, Lasting
from mtg_dungeon.combat.profile import Attack
from mtg_dungeon.combat.triggers import fire
from mtg_dungeon.games.rolls import describe_save
from mtg_dungeon.model.boons import Boon
from mtg_dungeon.model.effects import Save
from mtg_dungeon.play.battle.boons import BoonFight
from mtg_dungeon.play.battle.narration import describe_lasting, text_of
from mtg_dungeon.play.battle.pieces import Piece, as_piece
from mtg_dungeon.play.state import Fighting

# The boons that work on the characters' own numbers, which only the player has.
_PLAYERS_BOONS = (
    Boon.EARLY_RISER, Boon.THICK_SKIN, Boon.LUCKY_COIN, Boon.GLASS_EDGE, Boon.LAST_STAND,
    Boon.SHARED_BURDEN, Boon.CLOSED_RANKS,
)  # fmt: skip


class PaperFight(BoonFight):
    """The monsters act against stand-ins, who never change. What would befall one is told."""

    _save: tuple[Combatant, Save] | None = None  # that a stand-in has just been asked for
    _is_maiming = False  # the next damage is half of hit points that we do not know
    _has_attacked = False  # whoever's turn it is

    def make_party(self) -> list[Piece]:
        """Return a stand-in for each character that the dungeon is meant for."""
        options = self.game.level.options
        profiles = build_party(options.system, options.level, options.party)
        return [
            Piece(profile, f"character {n}" if profiles[1:] else "your character", Fighting())
            for n, profile in enumerate(profiles, 1)
        ]

    def tell_opening(self) -> None:
        """Say how the fight starts, and which boons the player must apply."""
        super().tell_opening()
        for boon in filter(self.game.has_boon, _PLAYERS_BOONS):
            self.tell("boon works", name=boon)

    def finish_round(self) -> None:
        """Run the monsters' turns, or only their recharges if the player is running them."""
        if not self.state.is_run_by_hand:
            super().finish_round()
            return
        self.tell("run by hand")
        for monster in self.standing_monsters:
            monster.has_reacted = False
            self.recharge(monster)

    def take_turn(self, combatant: Combatant) -> None:
        """Run a monster's turn, and then say what follows if an attack of it has hit."""
        if not combatant.is_character:
            self._has_attacked, self._save = False, None
            super().take_turn(combatant)
            if self._has_attacked:
                self.tell_reflexes(as_piece(combatant), "hits", "on a hit")

    def tell_reflexes(self, monster: Piece, event: str, kind: str) -> None:
        """Show each move that is ready for an event which only the player can see happen."""
        for owner, action in self.listeners.get(event, ()):
            is_own = owner is monster and action.trigger and action.trigger.who.side == "self"
            if is_own and monster.status == "up" and monster.is_ready(action):
                self.tell(kind, power=monster.names[action], text=text_of(action))

    def attack(self, attacker: Combatant, target: Combatant, attack: Attack) -> None:
        """Roll an attack on a stand-in and its damage, for the player to compare with an AC."""
        if not target.is_character:
            super().attack(attacker, target, attack)
            return
        fire(self, "attacks", attacker, target)
        die, bonus = int(20 * self.random()) + 1, attack.bonus + attacker.bonus
        if attacker.edge:
            die, bonus = self.apply_edge(die, bonus, attacker.edge)
        damage = attack.damage.roll(self.random) + attacker.extra_damage
        damage += self.roll_glass_edge(attacker)
        kind = {1: "paper miss", 20: "paper sure hit"}.get(die, "paper attack")
        if die == 20 and self.rules.has_criticals:
            damage += attack.damage.roll(self.random) - attack.damage.flat
        self._has_attacked |= die > 1
        self.tell(
            kind,
            name=as_piece(attacker).label,
            target=as_piece(target).label,
            attack=attack.name,
            total=die + bonus,
            damage=max(damage, 1),
        )

    def roll_save(self, combatant: Combatant, save: Save, edge: int = 0) -> bool:
        """Roll a monster's save. A stand-in's fails, so that all that is at stake is told."""
        if not combatant.is_character:
            return super().roll_save(combatant, save, edge)
        self.catch_up()
        self._save = combatant, save
        return False

    def catch_up(self) -> None:
        """Report what the engine has done. A save that was asked for before that is forgotten."""
        if self.log:
            self._save = None
        super().catch_up()

    def hurt(self, target: Combatant, damage: int, source: Combatant | None, name: str = "") -> int:
        """Deal damage, or tell what a stand-in would take."""
        if not target.is_character:
            return super().hurt(target, damage, source, name)
        if damage > 0:
            is_slain = self.encounter.slays and damage == target.hit_points
            kind = "paper maimed" if self._is_maiming else "paper damage"
            self._tell_harm("paper slain" if is_slain else kind, target, str(damage), halves=True)
        self._is_maiming = False
        return damage

    def add_lasting(self, holder: Combatant, lasting: Lasting) -> None:
        """Put a condition on a monster, or tell what a stand-in would suffer."""
        if not holder.is_character:
            super().add_lasting(holder, lasting)
        elif "maimed" in lasting.states:
            self._is_maiming = True
        else:
            for kind, words in describe_lasting(lasting):
                self._tell_harm(f"paper {kind}", holder, words)

    def _tell_harm(self, kind: str, target: Combatant, what: str, *, halves: bool = False) -> None:
        """Tell what befalls a stand-in, with the save that it has against that."""
        self.catch_up()
        unless = ""
        if self._save and self._save[0] is target:
            save = self._save[1]
            result = "for half" if halves and save.on_success == "half" else "to avoid it"
            unless = f" ({describe_save(save, self.game.level.options.system)} {result})"
        self.tell(kind, name=as_piece(target).label, what=what, unless=unless)
