"""What a move does, in one word: the key of its row in `flavour.gists`."""

from mtg_dungeon.model.effects import (
    Act,
    Condition,
    Damage,
    Draw,
    Effect,
    Gift,
    Heal,
    Modify,
    OnSave,
    Push,
    Raise,
    Summon,
    walk_effects,
)
from mtg_dungeon.model.moves import Move
from mtg_dungeon.model.rule import Trigger

_BY_DRAW = {"search": "search", "scry": "scry", "spy": "scry", "impulse": "luck", "discard": "luck"}
_BY_GRANT = {
    "flying": "fly",
    "haste": "quicken",
    "first strike": "quicken",
    "double strike": "quicken",
    "indestructible": "harden",
    "protection": "harden",
    "hexproof": "harden",
    "vigilance": "harden",
}


def find_gist(move: Move) -> str:
    """Return the word for what a move does. A hindrance says more than its damage."""
    deeds = [each for each in walk_effects(move.rule.effects) if not isinstance(each, OnSave)]
    if not deeds:
        return "boon"
    first, last = deeds[0], deeds[-1]
    is_hindrance = isinstance(first, Damage) and isinstance(last, Condition | Push)
    is_slaying = isinstance(first, Damage) and first.cause in ("destroy", "sacrifice")
    return _name_deed(last if is_hindrance and not is_slaying else first, move.rule.trigger)


def find_damage_type(move: Move) -> str:
    """Return the type of a move's damage, or an empty string if it deals none of a type."""
    effects = walk_effects(move.rule.effects)
    return next((effect.type for effect in effects if isinstance(effect, Damage)), "")


def _name_deed(deed: Effect, trigger: Trigger | None) -> str:
    """Return the gist of one effect."""
    match deed:
        case Damage():
            return _name_damage(deed, trigger)
        case Condition(state=state):
            return "hidden" if state == "elusive" else state
        case Push():
            return "push"
        case Heal(cause=cause):
            return "heal" if cause == "life" else "mana"
        case Modify():
            return _name_change(deed)
        case Summon(cause=cause):
            return "arrival" if cause == "arrival" else "summon"
        case Raise(target, name=name):
            return "raise" if name else "return" if target.side == "self" else "revive"
        case Act(target, act):
            return "command" if act == "attack" and target.side != "self" else act
        case Draw(cause=cause, knack=knack):
            return f"{knack} knack" if knack else _BY_DRAW.get(cause, "insight")
        case Gift():
            return "gift"
    return "boon"


def _name_damage(damage: Damage, trigger: Trigger | None) -> str:
    """Return the gist of damage, by its cause, its reach and what sets it off."""
    if damage.feeds:
        return "drain"
    if trigger == Trigger("dies"):
        return "burst"
    if damage.target.count is None:
        return "blast"
    if damage.cause in ("destroy", "sacrifice"):
        return "slay"
    if trigger and damage.target.is_named:
        return "rider" if trigger.event == "hits" else "retort"
    return "strike"


def _name_change(change: Modify) -> str:
    """Return the gist of a change to numbers or keywords, by whom it helps and how."""
    if min(change.attack, change.armor) < 0:
        return "loss"
    if change.target.side != "self" and change.target.count is None:
        return "rally"
    if change.damage or change.attack:
        return "grow" if change.target.side == "self" else "favour"
    return next(
        filter(None, map(_BY_GRANT.get, change.grants)), "harden" if change.armor else "boon"
    )
