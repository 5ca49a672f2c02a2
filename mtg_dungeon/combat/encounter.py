"""What a fight starts from, what happens in it, and how it came out."""

from typing import Literal, NamedTuple

from mtg_dungeon.combat.combatant import Combatant
from mtg_dungeon.combat.profile import Action, Profile


class Encounter(NamedTuple):
    """The monsters' side of a fight."""

    monsters: tuple[Profile, ...] = ()  # with the minions that start beside them
    fixtures: tuple[Profile, ...] = ()  # with traps and lair actions, which nobody attacks
    latecomers: tuple[tuple[int, Profile], ...] = ()  # each with the round in which it comes
    surprise: float = 0  # the chance that the party is surprised
    is_climax: bool = False  # the party holds no spell back
    most_summons: int = 99  # that can stand at once
    slays: bool = False  # word for word, destroying drops a character and does not halve it


class FightEvent(NamedTuple):
    """One thing that happened, for a game in play to tell."""

    kind: Literal[
        "round", "surprised", "turn lost", "miss", "hit", "critical", "uses", "saved", "failed",
        "damage", "healed", "gains", "loses", "joins", "falls", "dies", "stable", "revives",
        "death save", "flees", "holds", "recharged", "transforms",
    ]  # fmt: skip
    actor: Combatant | None = None  # who does it, or to whom it happens
    target: Combatant | None = None  # of an attack
    amount: int = 0  # the round, an attack's or a save's total, or hit points
    name: str = ""  # of the attack, the action or the condition
    action: Action | None = None


class FightResult(NamedTuple):
    """How a fight came out."""

    is_won: bool
    deaths: int  # of characters
    hit_points_lost: int  # by the party, less those that it healed in the fight
    rounds: int
    damage_taken: int  # by the party, healed or not
    share_left: float  # of all the hit points that the monsters brought
