"""An ability as a value: what sets it off, what it costs, how often it works and what it does."""

from dataclasses import dataclass
from typing import Literal

from mtg_dungeon.model.effects import SELF, Amount, Effect, Target

Use = Literal["action", "reaction", "with its attack", "free"]
Event = Literal[
    "enters",  # or is cast, or turned face up; in a move, the fight starts
    "attacks",
    "hits",  # deals damage
    "kills",
    "attacked",  # blocks, is blocked or targeted, or is hit
    "hurt",
    "bloodied",  # falls to half its hit points, which only a move asks
    "dies",  # or leaves the fight, or is sacrificed
    "rises",  # leaves a graveyard
    "casts",
    "turn starts",
    "turn ends",
    "round",  # a Saga's chapter: see `Trigger.round`
    "heals",
    "draws",  # or scries, or searches
    "discards",  # or mills, or cycles
    "grows",  # gets counters
    "land",  # a land enters, or is tapped for mana
    "taps",
    "other",  # one with no type, whose effects are then `Manual`
]


@dataclass(frozen=True)
class Trigger:
    """What sets an ability off."""

    event: Event
    who: Target = (
        SELF  # to whom it happens; for "casts", the caster, filtered by the spell's traits
    )
    also: tuple[Event, ...] = ()  # "enters or attacks"
    round: int = 0


@dataclass(frozen=True)
class Price:
    """Something besides mana that is given up for each use."""

    kind: Literal[
        "self",  # it dies, or is used up
        "ally",  # one is sacrificed
        "item",
        "life",
        "card",  # one is discarded
        "corpse",  # one is exiled from a graveyard
        "counters",
        "helpers",  # allies are tapped
        "other",  # one with no type, whose effects are then `Manual`
    ]
    amount: Amount = Amount()
    filter: tuple[str, ...] = ()


@dataclass(frozen=True)
class Cost:
    """What an activated ability costs."""

    mana: int = 0
    loyalty: int | None = None  # a planeswalker's, with its sign
    prices: tuple[Price, ...] = ()


@dataclass(frozen=True)
class Uses:
    """When an ability may be used, and how often."""

    use: Use | None = None  # None for one that is standing, or set off by its trigger
    recharge_over: int | None = None  # the number that a d10 must beat
    times: int | None = None  # None for no limit
    per: Literal["round", "fight", "day", "ever"] = "fight"


@dataclass(frozen=True)
class Rule:
    """The meaning of one ability or move."""

    trigger: Trigger | None = None
    cost: Cost = Cost()
    uses: Uses = Uses()
    effects: tuple[Effect, ...] = ()
    # What it gives to others in quotation marks, each with those who get it.
    grants: tuple[tuple[Target, "Rule"], ...] = ()
