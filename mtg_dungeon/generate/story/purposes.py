"""What a move is for, in a word, which picks the rows that tell of it."""

from typing import Literal, get_args

from mtg_dungeon.games.powers import is_on_foes
from mtg_dungeon.model.effects import (
    Act,
    Condition,
    Damage,
    Draw,
    Effect,
    Heal,
    Modify,
    Push,
    Raise,
    Summon,
    walk_effects,
)
from mtg_dungeon.model.rule import Rule

Purpose = Literal[
    "last resort", "disrupt", "summon", "return", "raise", "sweep",
    "harm", "hinder", "guard", "boost", "draw", "heal",
]  # fmt: skip
# Of a rule's several purposes, the first here is the one that it is known by.
_PRECEDENCE: tuple[Purpose, ...] = get_args(Purpose)


def classify_rule(rule: Rule) -> Purpose | None:
    """Return what a rule is chiefly for, or None if it does nothing that a tactic could tell."""
    purposes = set(map(_classify_effect, walk_effects(rule.effects)))
    if any(price.kind == "self" for price in rule.cost.prices):
        purposes.add("last resort")
    return next((purpose for purpose in _PRECEDENCE if purpose in purposes), None)


def _classify_effect(effect: Effect) -> Purpose | None:
    """Return what one effect is for, leaving aside any that it holds."""
    match effect:
        case Act(deed="negate"):
            return "disrupt"
        case Summon():
            return "summon"
        case Raise(target, to_hand=False):
            return "return" if target.side == "self" else "raise"
        case Damage(target) if is_on_foes(target):
            return "harm" if target.count else "sweep"
        case Condition(state="shielded" | "hidden") | Act(deed="redirect" | "escape"):
            return "guard"
        case Condition(target) | Push(target) | Modify(target) if target.side == "foe":
            return "hinder"
        case Modify(attack=attack, armor=armor) if attack >= 0 and armor >= 0:
            return "boost"
        case Condition(state="inspired" | "elusive") | Act(deed="attack"):
            return "boost"
        case Draw(cause="draw" | "search" | "impulse"):
            return "draw"
        case Heal():
            return "heal"
    return None
