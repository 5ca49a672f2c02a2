"""An idea as something that a character can use: an item's power, a scroll or a boon."""

from typing import get_args

from mtg_dungeon.adapt import tables
from mtg_dungeon.adapt.effects import build_harm
from mtg_dungeon.adapt.ideas import Idea
from mtg_dungeon.adapt.imagery import rotate_rows
from mtg_dungeon.adapt.minions import register_minion
from mtg_dungeon.adapt.scene import Scene
from mtg_dungeon.adapt.tables import HARMS
from mtg_dungeon.games.lookup import game_of
from mtg_dungeon.model.copying import replace
from mtg_dungeon.model.effects import (
    SELF,
    THAT_FOE,
    Act,
    Amount,
    Condition,
    Damage,
    Draw,
    Effect,
    Gift,
    HandyKnack,
    Heal,
    KnowingKnack,
    Modify,
    OnSave,
    Raise,
    Summon,
    Target,
)
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.moves import Move
from mtg_dungeon.model.rule import Rule, Trigger, Use, Uses

LEVELS_A_PLUS = 8  # an item's standing bonus may grow by one for each so many levels of the party
# Shares of a character's hit points.
_DAMAGE_SHARES = {"rider": 0.1, "strike": 0.4, "blast": 0.3, "slay": 0.6, "hinder": 0.2}
_CURE, _BONUS = 0.4, 0.08
_DRAUGHTS = (0.13, 0.19, 0.27)  # by the mana that it makes
# What a card that makes mana, or draws, may do instead. None is the draught, or the true answer.
_MANA_KNACKS = (*get_args(HandyKnack), None, None, None, None)
_DRAW_KNACKS = (*get_args(KnowingKnack), None)
_TOUCHED = Target("ally", range=5)


def build_loot_move(idea: Idea, entry: Entry, scene: Scene) -> Move:
    """Return the move that a character gets from an idea, not yet named."""
    rule = _build_rule(idea, entry, scene)
    if scene.voice == "user":
        rule = replace(rule, uses=Uses(rule.uses.use, times=1, per="ever"))
    how = "adapted" if idea.how == "exact" else idea.how
    return Move("", "", (idea.source,), how, rule=rule, voice=scene.voice)


def _daily(use: Use | None, *effects: Effect, times: int = 1, on: Trigger | None = None) -> Rule:
    """Return a rule that works so many times a day."""
    return Rule(on, uses=Uses(use, times=times, per="day"), effects=effects)


def _build_rule(idea: Idea, entry: Entry, scene: Scene) -> Rule:
    """Return what an idea does for a character, and how often."""
    is_item = scene.voice == "bearer"
    match deed := idea.deeds[0]:
        case Condition(state="robbed"):
            gem = Gift("Treasure", Amount(4))  # only once, or the item would be a mint
            return Rule(uses=Uses("action", times=1, per="ever"), effects=(gem,))
        case _ if idea.role in HARMS:
            return _build_attack(idea, entry, scene)
        case Modify():
            return _build_bonus(deed, idea, scene)
        case Heal(_, Amount(points), cause):
            knack = rotate_rows(_MANA_KNACKS, entry.title)[0]
            if is_item and cause != "life" and knack:
                uses = min(max(points, 1), len(_DRAUGHTS))
                return _daily("action", Draw(SELF, knack=knack), times=uses)
            is_draught = is_item and cause != "life"
            draught = _DRAUGHTS[min(max(points, 1), len(_DRAUGHTS)) - 1]
            amount = Amount(share=draught if is_draught else _CURE, basis="character")
            return _daily("action", Heal(_TOUCHED, amount, cause), times=3 if is_draught else 1)
        case Summon(name):
            register_minion(name, entry, scene.book)
            return _daily("action", Summon(name, Amount(1 if is_item else 2)))
        case Raise(to_hand=False) if "black" in entry.traits:
            register_minion(deed.name, entry, scene.book)
            return _daily("action", replace(deed, target=replace(deed.target, count=1)))
        case Raise():
            amount = Amount(share=0.5, basis="character")
            ally = Target("ally", range=30)
            if game_of(scene.book.options.system).fights.dying == "at once":  # nobody lies dying
                return _daily("action", Heal(ally, amount, "life"))
            return _daily("action", Raise(ally, amount=amount))
        case Draw(cause=cause) if cause != "draw":
            return _daily("free" if cause == "impulse" else "action", Draw(SELF, cause=cause))
        case Condition(state="shielded"):
            guard = Condition(SELF, "shielded", "instant")
            return _daily("reaction", guard, times=2, on=Trigger("hurt"))
        case Condition(state="alert"):
            return _daily("action", Draw(SELF, cause="scry"))
        case Condition(state=state):
            return _daily("free", Condition(SELF, state), times=2)
        case Act(deed="negate"):
            trigger = Trigger("attacks", Target("foe", range=60), also=("casts",))
            return _daily("reaction", deed, times=3, on=trigger)
        case Act(deed="redirect"):
            return _daily("reaction", Act(SELF, "redirect"), on=Trigger("attacked"))
        case Act(deed=act):
            return _daily("action" if act in ("recast", "mimic") else "free", Act(SELF, act))
    return _daily("action", Draw(SELF, knack=rotate_rows(_DRAW_KNACKS, entry.title)[0]))


def _build_attack(idea: Idea, entry: Entry, scene: Scene) -> Rule:
    """Return a harm that a character can do: with a weapon's hits, or on purpose once a day."""
    # Monsters carry no purses.
    kept = (d for d in idea.deeds if not (isinstance(d, Condition) and d.state == "robbed"))
    idea = replace(idea, deeds=tuple(kept))
    own, count = idea.rule.trigger, getattr(idea.deeds[0], "target", THAT_FOE).count
    is_weapon = scene.voice == "bearer" and own is not None and own.event in ("hits", "attacks")
    is_rider = is_weapon and count == 1
    target = THAT_FOE if is_rider else Target("foe", count, 20 if count is None else 60)
    is_steady = is_rider and idea.role == "strike" and not idea.deeds[1:]
    share = _DAMAGE_SHARES["rider" if is_steady else idea.role]
    effects = tuple(_size_damage(e, share) for e in build_harm(idea, entry, target, "once"))
    if is_steady:
        return Rule(Trigger("hits"), uses=Uses(times=1, per="round"), effects=effects)
    return _daily(None, *effects, on=Trigger("hits")) if is_rider else _daily("action", *effects)


def _size_damage(effect: Effect, share: float) -> Effect:
    """Return an effect whose damage is a share of a character's hit points."""
    if isinstance(effect, OnSave):
        return replace(effect, effects=tuple(_size_damage(e, share) for e in effect.effects))
    if isinstance(effect, Damage):
        return replace(effect, amount=replace(effect.amount, share=share, basis="character"))
    if isinstance(effect, Condition) and effect.duration == "while it lives":
        return replace(effect, duration="fight")
    return effect


def _build_bonus(change: Modify, idea: Idea, scene: Scene) -> Rule:
    """Return a bonus for a character: a small one always, or a larger one for a fight a day."""
    is_standing = (
        change.duration == "always"
        and scene.voice == "bearer"
        and tables.SLIGHT_GRANTS.issuperset(change.grants)
    )
    if is_standing and idea.role == "grow":
        most = 1 + scene.book.options.level // LEVELS_A_PLUS
        plus, guard = (min((points + 1) // 2, most) for points in (change.attack, change.armor))
        damage = Amount(plus, dice=str(plus)) if plus else None
        return Rule(effects=(Modify(SELF, plus, guard, damage, change.grants[:1], "always"),))
    is_shared = change.target.count is None
    target = Target("ally", None, 30) if is_shared else SELF
    damage = Amount(change.attack, share=_BONUS, basis="character") if change.attack else None
    armor = min(change.armor, 1 if is_shared else 2)
    return _daily("free", Modify(target, 0, armor, damage, change.grants, "fight"))
