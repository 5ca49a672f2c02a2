"""What it means to move a card or a creature between zones, or to draw or see cards."""

from dataclasses import replace
from functools import partial
from typing import Any

from mtg_dungeon.model.effects import (
    SELF,
    Act,
    Amount,
    Draw,
    Push,
    Raise,
    Side,
    State,
    Summon,
    Target,
)
from mtg_dungeon.translate.meaning.basics import (
    DeedBuilder,
    Deeds,
    as_someone,
    destroy,
    gain_lands,
    impose,
)
from mtg_dungeon.translate.meaning.values import (
    FOE,
    RowValues,
    is_ours,
)
from mtg_dungeon.translate.parsing.antecedents import is_player
from mtg_dungeon.translate.wording.tags import Fate


def _exile(values: RowValues) -> Deeds:
    """Exile something, which means one thing in the room and others in a library or graveyard."""
    target, noun_phrase = values.target, values.noun_phrase
    if target.kind == "corpse":
        return (
            []
            if is_ours(target)
            else impose("unhealing", values, replace(FOE, count=as_someone(target).count))
        )
    if target.kind == "card":
        # A card of no one's, such as one "from among them", is a foe's only if a foe may save.
        is_owned = noun_phrase is not None and bool(noun_phrase.side or values.row.save)
        if values.doer.side == "foe" or (target.side == "foe" and is_owned):
            return impose("forgetful", values, replace(as_someone(target), side="foe"))
        is_held = values.zone == "hand"
        return [Draw(SELF, Amount(target.count or 1), "discard" if is_held else "impulse")]
    if is_ours(target):
        is_back = values.setting.state.returns_later and not values.setting.is_delayed
        return impose("hidden", values) if is_back else []
    if target.kind == "spell":
        return [Act(target, "negate")]
    if target.kind == "land":
        return impose("slowed", values, as_someone(target))
    states: dict[str, State] = {"item": "disarmed", "magic": "dispelled"}
    return impose(states.get(target.kind, "banished"), values)


def _is_fallen(values: RowValues) -> bool:
    """Return whether the row's target is in a graveyard, or has died earlier in the ability."""
    is_dead = values.fate in (Fate.DEAD, Fate.RISEN, Fate.RAISED)
    return is_dead or values.zone == "graveyard" or values.target.kind == "corpse"


def _raise(values: RowValues, to_hand: bool = False) -> Deeds:
    """Bring back the card itself, or a corpse, from a graveyard. What a foe regains is left out."""
    target = values.target
    if target.kind == "land":
        return [] if values.fate == Fate.SPENT else gain_lands(target)
    if target.side == "self":
        return [Raise(SELF, to_hand)]
    if values.doer.side == "foe":
        return []
    # A foe's corpse rises for the card's side.
    side: Side = "ally" if target.side == "ally" else "any"
    return [Raise(replace(target, side=side, kind="corpse"), to_hand)]


def _rise(values: RowValues) -> Deeds:
    """Bring the card itself back from the graveyard."""
    return [Raise(SELF)]


def _raise_ally(values: RowValues) -> Deeds:
    """Bring back an allied corpse that the row's fixed words name."""
    return [Raise(Target("ally", filter=("Creature",), kind="corpse"))]


def _bounce(values: RowValues) -> Deeds:
    """Put something into a hand: a push, an escape, a draw or a raising, by where it was."""
    target = values.target
    if _is_fallen(values):
        return _raise(values, to_hand=True)
    if target.kind == "card":
        return [Draw(SELF, Amount(target.count or 1), filter=target.filter)]
    if target.kind == "land":
        if not is_ours(target):
            return impose("slowed", values, as_someone(target))
        return gain_lands(target) if values.zone else []
    if is_ours(target):
        return [Act(target, "escape")]
    if target.kind == "spell":
        return [Act(target, "negate")]
    if target.kind == "creature":
        return [Push(target)]
    return impose("disarmed" if target.kind == "item" else "dispelled", values)


def _tuck(values: RowValues) -> Deeds:
    """Put something into a library, which for what is in the room is like a return to hand."""
    target = values.target
    if (
        target.kind == "card"
        or target.side == "self"
        or (target.kind == "land" and target.is_named)
    ):
        return []
    if target.kind == "corpse" and target.side == "foe":
        return impose("unhealing", values, FOE)
    return _bounce(values)


def _bury(values: RowValues) -> Deeds:
    """Put something into a graveyard, which mills a card and destroys anything else."""
    target = values.target
    if target.kind in ("card", "corpse", "land") or is_ours(target):
        return impose("dazed", values, FOE) if target.side == "foe" else []
    return destroy("destroy", values)


def _deploy(values: RowValues) -> Deeds:
    """Put something onto the battlefield: a land, one that has fallen, or a card from elsewhere."""
    target, noun_phrase = values.target, values.noun_phrase
    if target.kind == "land" or _is_fallen(values) or (target == SELF and not values.fate):
        return _raise(values)
    is_linked = noun_phrase is not None and "exiled" in (noun_phrase.ref, noun_phrase.det)
    is_released = is_linked and not values.setting.state.owner.banishes_cards
    if values.fate == Fate.PHASED or is_released or target.kind != "card":
        return []  # it is the end of an exile
    return [Summon(count=Amount(target.count or 1), cause="arrival", of=target)]


def _bring_in(values: RowValues) -> Deeds:
    """Put in an allied card that the row's fixed words name."""
    return [Summon(cause="arrival", of=Target("ally", kind="card"))]


def _search(values: RowValues, is_deployed: bool = False) -> Deeds:
    """Find cards, which is healing if they are lands, and an arrival if they are put in."""
    target, doer = values.target, values.doer
    if target.kind == "land":
        return gain_lands(replace(target, side=doer.side))
    count = Amount(target.count or 1)
    if is_deployed and doer.side != "foe":
        return [Summon(count=count, cause="arrival", of=replace(target, side="ally", kind="card"))]
    return [Draw(doer, count, "search", target.filter)]


def _look(values: RowValues) -> Deeds:
    """Look at cards, which is spying if they are a foe's. To show those in hand does nothing."""
    target = values.target
    if target.side == "foe":
        return [Draw(FOE, cause="spy")]
    if target.is_named or values.zone == "hand":
        return []
    return [Draw(SELF, Amount(target.count or 1), "scry")]


def _spy(values: RowValues) -> Deeds:
    """See the hand of the row's target, unless that is the card's own side."""
    return [] if is_ours(values.target) else [Draw(values.target, cause="spy")]


def _lose_cards(cause: Any, state: State, values: RowValues) -> Deeds:
    """Mill or discard cards of the card's own side, or put anyone else in a state."""
    if is_ours(values.doer):
        return [Draw(values.doer, values.amount, cause)]
    return impose(state, values, values.doer)


def _cast(values: RowValues) -> Deeds:
    """Let a card be cast from where it is: a graveyard, a library or exile, or for nothing."""
    target = values.target
    if target.kind == "land":
        return gain_lands(target)
    if target.side == "self":
        return [Raise(SELF)] if _is_fallen(values) else []
    if _is_fallen(values):
        return _raise(values)
    if target.kind == "card" and values.zone != "hand":
        return [Draw(SELF, cause="impulse", filter=target.filter)]
    if "Creature" in target.filter:
        return [Summon(cause="arrival", of=replace(target, side="ally", kind="card"))]
    return [Act(replace(target, side="ally", kind="spell"), "recast")]


def _draw(cause: Any, values: RowValues) -> Deeds:
    """Have the row's subject draw or see its number of cards. A creature's are its player's."""
    who = values.row.roles.get("who")
    return [Draw(values.doer if who and is_player(who) else SELF, values.amount, cause)]


ZONE_DEEDS: dict[str, DeedBuilder] = {
    "exile": _exile,
    "bounce": _bounce,
    "tuck": _tuck,
    "bury": _bury,
    "deploy": _deploy,
    "cast": _cast,
    "rise": _rise,
    "regain": partial(_raise, to_hand=True),
    "raise": _raise_ally,
    "arrival": _bring_in,
    **{cause: partial(_draw, cause) for cause in ("draw", "scry", "impulse")},
    "search": _search,
    "fetch": partial(_search, is_deployed=True),
    "look": _look,
    "spy": _spy,
    "mill": partial(_lose_cards, "mill", "dazed"),
    "discard": partial(_lose_cards, "discard", "disarmed"),
}
