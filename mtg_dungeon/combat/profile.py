"""A creature's numbers and moves in the form that the engine runs. A fight never changes these."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from mtg_dungeon.combat.dice import Roll, roll_of
from mtg_dungeon.games.party.character import Character
from mtg_dungeon.model.effects import (
    Choose,
    Damage,
    Deed,
    Effect,
    ForEach,
    Heal,
    If,
    Manual,
    Modify,
    OnSave,
    Raise,
    Save,
    SaveKind,
    Target,
    walk_effects,
)
from mtg_dungeon.model.moves import Move
from mtg_dungeon.model.rule import Trigger

UNLIMITED = 1000  # more uses than a fight has time for
COUNTED = 3  # what a number that is counted in play, such as "for each Goblin", is taken to be

# What an action takes: the turn's attacks, one of them, the one quick move of a turn, or the one
# reaction of a round. One that is "standing" takes hold as the fight starts.
ActionCost = Literal["turn", "attack", "quick", "reaction", "nothing", "standing"]
# "loot" is used only when it is worth the attacks that it costs.
ActionKind = Literal["move", "spell", "loot"]


@dataclass(frozen=True, slots=True)
class Attack:
    """One way to attack."""

    name: str
    bonus: int
    damage: Roll
    count: int  # a turn
    is_ranged: bool
    is_spell: bool = False  # a cantrip


@dataclass(frozen=True, slots=True)
class Outcome:
    """One thing that an action does to a target."""

    deed: Deed
    roll: Roll  # its damage, healing or bonus, if it has any
    creatures: tuple["Profile", ...] = ()  # those that it can bring into the fight


@dataclass(frozen=True, slots=True)
class ActionStep:
    """Outcomes that fall on the same targets, who may have one save against them all."""

    target: Target
    save: Save | None
    outcomes: tuple[Outcome, ...]


@dataclass(frozen=True, slots=True, eq=False)
class Action:
    """A move, a spell or a feat."""

    name: str
    steps: tuple[ActionStep, ...]
    cost: ActionCost
    kind: ActionKind = "move"
    trigger: Trigger | None = None
    times: int = UNLIMITED  # in a fight, or for a character between rests
    recharge: float | None = None  # its chance to be ready again at each turn, if it must wait
    price: Literal["self", "ally"] | None = None  # who dies for it
    card: str = ""
    move: Move | None = None  # what the book prints of it


@dataclass(slots=True, eq=False)
class Profile:
    """All that a fight needs to know of a character, a monster, a minion or a fixture."""

    name: str
    role: Literal["character", "boss", "monster", "minion", "fixture"]
    hit_points: int = 1
    armor_class: int = 10
    attack: Attack | None = None
    missile: Attack | None = None  # for when its own attack cannot reach
    saves: Mapping[SaveKind, int] = field(default_factory=dict)
    initiative: int = 0
    nerve: float = 1  # its chance to pass a morale check
    traits: frozenset[str] = frozenset()  # its keywords and creature types
    resistances: frozenset[str] = frozenset()  # types of damage
    level: int = 0
    actions: tuple[Action, ...] = ()  # those that it chooses on its turn
    reflexes: tuple[Action, ...] = ()  # those that a trigger sets off, and the standing ones
    second_form: "Profile | None" = None
    card: str = ""  # its own, or for a minion its summoner's
    sheet: Character | None = None
    # A character's spells by purpose ("blast", "bolt" or "cure"), and then by level.
    spells: Mapping[str, Mapping[int, Action]] = field(default_factory=dict)


def build_steps(
    effects: Iterable[Effect], find_creatures: Callable[[Deed], tuple[Profile, ...]] = lambda _: ()
) -> tuple[ActionStep, ...]:
    """Return effects as steps. Of modes and branches it takes the harmful one, or else the first.

    `find_creatures` gives those that a deed brings. What has no type is left out.
    """
    steps: list[ActionStep] = []
    for save, deed in _list_deeds(effects, None):
        outcome = Outcome(deed, _roll_for(deed), find_creatures(deed))
        target = getattr(deed, "target", None) or Target("self")
        if steps and steps[-1].target == target and steps[-1].save is save:
            steps[-1] = ActionStep(target, save, (*steps[-1].outcomes, outcome))
        else:
            steps.append(ActionStep(target, save, (outcome,)))
    return tuple(steps)


def _list_deeds(effects: Iterable[Effect], save: Save | None) -> Iterator[tuple[Save | None, Deed]]:
    """Yield each plain effect that would happen, with the save that it allows."""
    for effect in effects:
        match effect:
            case OnSave():
                yield from _list_deeds(effect.effects, effect.save)
            case If():
                yield from _list_deeds(_choose_branch((effect.then, effect.otherwise)), save)
            case Choose():
                yield from _list_deeds(_choose_branch(effect.options), save)
            case ForEach():
                yield from _list_deeds(effect.effects, save)
            case Manual():
                pass
            case _:
                yield save, effect


def _choose_branch(branches: Sequence[tuple[Effect, ...]]) -> tuple[Effect, ...]:
    """Return the first branch that deals damage, or else the first."""
    harmful = (b for b in branches if any(isinstance(e, Damage) for e in walk_effects(b)))
    return next(harmful, branches[0] if branches else ())


def _roll_for(deed: Deed) -> Roll:
    """Return the dice of a deed's damage, healing or bonus, or a roll of 0 if it has none."""
    match deed:
        case Damage(amount=amount) | Heal(amount=amount) | Raise(amount=amount) if amount:
            return roll_of(amount.dice or str(COUNTED if amount.tally else amount.points))
        case Modify(damage=bonus) if bonus:
            return roll_of(bonus.dice or str(bonus.points))
    return roll_of("0")
