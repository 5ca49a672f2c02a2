"""The table of every meaning that is a deed, with those that hurt, heal and hinder."""

from dataclasses import replace
from functools import partial
from typing import Any, get_args, get_type_hints

from mtg_dungeon.model.dice import die_at
from mtg_dungeon.model.effects import (
    Act,
    Amount,
    Condition,
    Damage,
    Heal,
    State,
)
from mtg_dungeon.translate.meaning.basics import DeedBuilder, Deeds, as_someone, destroy, impose
from mtg_dungeon.translate.meaning.changes import CHANGE_DEEDS
from mtg_dungeon.translate.meaning.values import ALLY, FOE, NOTHING, RowValues, is_ours
from mtg_dungeon.translate.meaning.zones import ZONE_DEEDS
from mtg_dungeon.translate.options import count_mana, require_x
from mtg_dungeon.translate.parsing.tree import AmountPhrase
from mtg_dungeon.translate.wording.tags import Fate


def _act(deed: Any, values: RowValues) -> Deeds:
    """Let the row's target do that deed, or do it to a spell."""
    target = values.target
    is_ours_now = deed == "recast" and target.side == "any"  # anyone's spell is copied for us
    return [Act(replace(target, side="ally") if is_ours_now else target, deed)]


def _deal_damage(values: RowValues) -> Deeds:
    """Deal the row's amount as damage, which is a die where the card prints a number."""
    owner, amount = values.setting.state.owner, values.amount
    printed = values.row.roles.get("m" if values.whom == "to" else "n")
    if isinstance(printed, AmountPhrase) and isinstance(printed.value, int):
        amount = replace(amount, dice=str(die_at(printed.value, owner.options.rules.chain)))
    noun_phrase = values.noun_phrase
    targets = [values.target]
    if noun_phrase and noun_phrase.ref == "and":
        parts = (values.setting.target_of(part, values.row.aim) for part in noun_phrase.parts)
        # A creature and its player are one character, so each side is hurt only once.
        targets = list({target.side: target for target in parts}.values())
    return [Damage(target, amount, owner.damage_type) for target in targets]


def _fight(values: RowValues) -> Deeds:
    """Deal a foe the damage of whoever fights it."""
    fighter = values.setting.tally_of("power", values.row.roles.get("who"))
    return [Damage(values.target, Amount(1, fighter), cause="fight")]


def _sacrifice(values: RowValues) -> Deeds:
    """Have a side give something up. A token that goes at the end of the turn is only brief."""
    target, doer = values.target, values.doer
    if values.setting.is_delayed and target.is_named and target.side != "foe":
        return []
    if target.side == "self" or (target.is_named and target.side != "any"):
        return destroy("sacrifice", values)
    if is_ours(doer):
        return [Damage(replace(target, side="ally"), Amount(), cause="sacrifice")]
    if target.kind != "creature":
        return destroy("sacrifice", values)
    victim = replace(doer, filter=target.filter, count=doer.count and target.count)
    return [Damage(victim, Amount(), cause="sacrifice")]


def _make_mana(values: RowValues) -> Deeds:
    """Heal an ally one hit point for each mana that is made."""
    amount, roles = values.amount, values.row.roles
    if "n" not in roles and "mana" in roles:
        amount = Amount(count_mana(roles["mana"], values.setting.state.owner.options.x).value)
    return [Heal(ALLY, amount, "mana")]


def _set_life(values: RowValues) -> Deeds:
    """Set hit points, which heals the card's own side and maims anyone else."""
    if is_ours(values.target):
        return [Heal(values.target, values.amount)]
    return [Damage(values.target, Amount(), cause="destroy")]


def _tap(values: RowValues) -> Deeds:
    """Restrain a creature, or disarm, dispel or slow whoever has the thing that is tapped."""
    target = values.target
    if target.kind == "land":
        return impose("slowed", values, as_someone(target))
    states: dict[str, State] = {"item": "disarmed", "magic": "dispelled"}
    return impose(states.get(target.kind, "restrained"), values)


def _untap(values: RowValues) -> Deeds:
    """Let something act again. A land that is untapped is mana."""
    target = values.target
    if target.kind == "land":
        lands = target.count or require_x(values.setting.state.owner.options.x)
        return [Heal(ALLY, Amount(lands), "mana")]
    return [] if values.fate == Fate.CHARMED else [Act(target, "attack")]


def _steal(values: RowValues) -> Deeds:
    """Charm a creature, rob an item, turn a spell aside or take over an effect."""
    target = values.target
    if target.kind == "spell":
        return [Act(target, "redirect")]
    states: dict[str, State] = {"item": "robbed", "magic": "dispelled"}
    return [Condition(target, states.get(target.kind, "charmed"), values.duration_or("save ends"))]


def _taunt(values: RowValues) -> Deeds:
    """Make foes fight the creature that must be blocked."""
    return impose("taunted", values, FOE)


def _phase(values: RowValues) -> Deeds:
    """Take something out of the fight for a while, which hides an ally and banishes a foe."""
    return impose("banished" if values.target.side == "foe" else "hidden", values)


def _mask(values: RowValues) -> Deeds:
    """Turn something face down, which hides an ally and transforms a foe."""
    return impose("hidden" if is_ours(values.target) else "transformed", values)


def _drain(values: RowValues) -> Deeds:
    """Take away the row's amount of hit points."""
    return [Damage(values.target, values.amount, cause="drain")]


def _maim(values: RowValues) -> Deeds:
    """Deal the heavy damage that stands for losing half of one's life, or the game."""
    return [Damage(values.target, Amount(), cause="destroy")]


def _heal(values: RowValues) -> Deeds:
    """Heal the row's subject by its amount."""
    return [Heal(values.target_in(values.whom or "who"), values.amount)]


def _play_lands(values: RowValues) -> Deeds:
    """Heal an ally one hit point for each of the row's number of lands."""
    return [Heal(ALLY, values.amount, "land")]


def _do_nothing(values: RowValues) -> Deeds:
    """Do nothing at the table. All of these but "nothing" are prices when they are in a cost."""
    return []


DEEDS: dict[str, DeedBuilder] = {
    **dict.fromkeys((NOTHING, "energy price", "exhume", "spend", "unmark"), _do_nothing),
    "damage": _deal_damage,
    "drain": _drain,
    "maim": _maim,
    "destroy": partial(destroy, "destroy"),
    "sacrifice": _sacrifice,
    "fight": _fight,
    "heal": _heal,
    "mana": _make_mana,
    "land": _play_lands,
    "set life": _set_life,
    "tap": _tap,
    "untap": _untap,
    "steal": _steal,
    "taunt": _taunt,
    "phase": _phase,
    "mask": _mask,
    **{deed: partial(_act, deed) for deed in get_args(get_type_hints(Act)["deed"])},
    **ZONE_DEEDS,
    **CHANGE_DEEDS,
}
