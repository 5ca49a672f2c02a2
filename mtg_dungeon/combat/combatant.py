"""One creature in a fight: its wounds, its conditions and what it has used up."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from mtg_dungeon.combat.dice import Roll
from mtg_dungeon.combat.profile import Action, Profile
from mtg_dungeon.model.effects import Save

Status = Literal["up", "dying", "stable", "dead", "fled"]
# A condition ends as its holder's turn starts or ends, on a save as that turn ends, when its source
# falls, with the fight, or when its holder is next healed or hit.
Ending = Literal["turn start", "turn end", "save", "source", "fight", "healed", "hit"]


class StateRule(NamedTuple):
    """What a state does to rolls. The engine knows the other states by their names."""

    edge: int = 0  # on its holder's attacks: 1 is advantage, and -1 disadvantage
    exposure: int = 0  # the same, on attacks against its holder
    armor: int = 0


STATE_RULES = {
    "restrained": StateRule(edge=-1, exposure=1),
    "dazed": StateRule(edge=-1),
    "frightened": StateRule(edge=-1),
    "poisoned": StateRule(edge=-1),
    "blinded": StateRule(edge=-1, exposure=1),
    "marked": StateRule(exposure=1),
    "prone": StateRule(exposure=1),
    "cracked": StateRule(armor=-1),
    "hidden": StateRule(edge=1, exposure=-1),
    "inspired": StateRule(edge=1),
    "alert": StateRule(edge=1),
    "crowned": StateRule(edge=1),
}


@dataclass(slots=True, eq=False)
class Lasting:
    """A condition, a bonus or a poison that a creature has for a while."""

    name: str  # of the action that gave it
    states: tuple[str, ...]  # conditions, and granted keywords
    ending: Ending
    source: "Combatant | None" = None
    turns: int = 1  # that must start or end first
    save: Save | None = None  # that ends it
    bonus: int = 0  # to hit
    damage: int = 0  # on each hit
    armor: int = 0
    poison: Roll | None = None  # taken as each of its holder's turns starts
    forgets: str = ""  # the name of a spell or a feat that its holder cannot use


class Combatant:
    """A creature as it now stands. `refresh` works out its numbers from what it has on it."""

    __slots__ = (
        "allies", "armor", "bonus", "death_clock", "edge", "exposure", "extra_damage", "foes",
        "has_reacted", "hit_dice", "hit_points", "incoming", "is_character", "lasting", "luck",
        "number", "order", "profile", "slots", "spells_cast", "states", "status", "used", "waiting",
    )  # fmt: skip

    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self.is_character = profile.sheet is not None
        self.hit_points = profile.hit_points
        self.status: Status = "up"
        self.lasting: list[Lasting] = []
        self.used: dict[Action, int] = {}  # how many times each has been, in order of last use
        self.waiting: list[Action] = []  # those that must recharge
        self.has_reacted = False
        self.slots = list(profile.sheet.spells.slots) if profile.sheet else []
        self.hit_dice = profile.level
        self.spells_cast = 0  # at foes, in this fight
        self.death_clock = 0  # the failed saves or the rounds that a dying character can bear
        self.luck = 0  # the death saves that it has made
        self.incoming = 0  # the damage that it is about to take, which a reaction can change
        self.order = 0.0  # its initiative
        self.number = 0  # its place among its side, by which a stored game knows it
        # Those of each side who can be struck. The fight shares these lists, and keeps them true.
        self.allies: list[Combatant] = []
        self.foes: list[Combatant] = []
        self.states = profile.traits
        self.armor = profile.armor_class
        self.bonus = self.extra_damage = self.edge = self.exposure = 0

    def refresh(self) -> None:
        """Work out its states and numbers again, after a change to `lasting` or to its profile."""
        states, armor = self.profile.traits, self.profile.armor_class
        bonus = damage = edge = exposure = 0
        for each in self.lasting:
            bonus += each.bonus
            damage += each.damage
            armor += each.armor
            for state in each.states:
                if state not in states:
                    states = states | {state}
                    if rule := STATE_RULES.get(state):
                        edge += rule.edge
                        exposure += rule.exposure
                        armor += rule.armor
        self.states, self.armor, self.bonus = states, armor, bonus
        self.extra_damage, self.edge, self.exposure = damage, edge, exposure

    def is_ready(self, action: Action) -> bool:
        """Whether an action has a use left, and is not waiting to recharge."""
        return self.used.get(action, 0) < action.times and action not in self.waiting

    def remembers(self, action: Action) -> bool:
        """Whether it has not been made to forget a spell or a feat."""
        return not self.lasting or all(each.forgets != action.name for each in self.lasting)

    @property
    def wounds(self) -> int:
        """The hit points that it lacks."""
        return self.profile.hit_points - self.hit_points

    @property
    def stays_back(self) -> bool:
        """Whether it fights from a distance, behind those who do not."""
        attack = self.profile.attack
        return attack is not None and attack.is_ranged
