"""What each meaning of an act, a state or a counter does, as effects."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, get_args, get_type_hints

from mtg_dungeon.model.dice import die_at
from mtg_dungeon.model.effects import (
    SELF,
    Act,
    Amount,
    Condition,
    Damage,
    Draw,
    Duration,
    Effect,
    ForEach,
    Gift,
    Heal,
    Manual,
    Modify,
    Push,
    Raise,
    State,
    Summon,
    Target,
)
from mtg_dungeon.model.mana import read_mana
from mtg_dungeon.translate.meaning.values import FIXED_TARGETS, RowValues, parse_meanings
from mtg_dungeon.translate.parsing.antecedents import is_player
from mtg_dungeon.translate.parsing.memory import SELF_KEY
from mtg_dungeon.translate.parsing.tree import AmountPhrase, Boost, GrantedAbility, Token
from mtg_dungeon.translate.wording.amounts import substitute_x
from mtg_dungeon.translate.wording.tags import Fate

Effects = Sequence[Effect]

_ALLY, _FOE = FIXED_TARGETS["ally"], FIXED_TARGETS["foe"]
_MOMENTARY = frozenset({"disarmed", "prone"})
_LASTING = frozenset({"cracked", "robbed", "dispelled", "forgetful", "poisoned", "transformed"})
# The roles of each token that a row makes, and of its number.
_TOKEN_ROLES = (("token", "n"), ("token2", "m"), ("token3", "m2"))
_GRANT_ROLES = ("grants", "grant", "grant2", "keywords", "choices")


def is_ours(target: Target) -> bool:
    """Return whether a target is the card itself, or on its side."""
    return target.side in ("self", "ally")


def _as_someone(target: Target) -> Target:
    """Return the creature that stands for whoever has a card, a corpse or a land."""
    return Target(target.side, None if target.count is None else 1, is_named=target.is_named)


def _multiply(amount: Amount, effect: Effect) -> Effects:
    """Return an effect for each of an amount's tally, or just once if it has none."""
    return [ForEach(amount.tally, (effect,))] if amount.tally else [effect]


def _impose(state: State, values: RowValues, target: Target | None = None) -> Effects:
    """Put the row's target, or another, in a state."""
    usual: Duration = (
        "instant" if state in _MOMENTARY else "fight" if state in _LASTING else "round"
    )
    return [Condition(target or values.target, state, values.last(usual))]


def _act(deed: Any, values: RowValues) -> Effects:
    """Let the row's target do a deed. A spell is negated or redirected, but recast by the card."""
    target = values.target
    return [
        Act(
            replace(target, side="ally") if target.side == "any" and deed == "recast" else target,
            deed,
        )
    ]


def _deal_damage(values: RowValues) -> Effects:
    """Deal the row's amount as damage, which is a die where the card prints a number."""
    owner, amount = values.setting.state.owner, values.amount
    printed = values.row.roles.get("m" if values.whom == "to" else "n")
    if isinstance(printed, AmountPhrase) and isinstance(printed.value, int):
        amount = replace(amount, dice=str(die_at(printed.value, owner.options.rules.chain)))
    noun_phrase = values.noun_phrase
    targets = [values.target]
    if noun_phrase and noun_phrase.ref == "and":
        parts = (values.setting.target_of(part, values.row.aim) for part in noun_phrase.parts)
        targets = list(dict.fromkeys(parts))
    return [Damage(target, amount, owner.damage_type) for target in targets]


def _fight(values: RowValues) -> Effects:
    """Deal a foe the damage of whoever fights it."""
    fighter = values.setting.tally_of("power", values.row.roles.get("who"))
    return [Damage(values.target, Amount(1, fighter), cause="fight")]


def _destroy(cause: Any, values: RowValues) -> Effects:
    """Kill a creature or an ally's thing, or else break, dispel or slow what is a foe's."""
    target = values.target
    if target.kind == "creature" or is_ours(target):
        return [Damage(target, Amount(), cause=cause)]
    if target.kind == "land":
        return _impose("slowed", values, _as_someone(target))
    return _impose("cracked" if target.kind == "item" else "dispelled", values)


def _sacrifice(values: RowValues) -> Effects:
    """Have a side give something up. A token that goes at the end of the turn is only brief."""
    target, doer = values.target, values.doer
    if values.setting.is_delayed and target.is_named and is_ours(doer):
        return []
    if target.side == "self" or (target.is_named and target.side != "any"):
        return _destroy("sacrifice", values)
    if is_ours(doer):
        return [Damage(replace(target, side="ally"), Amount(), cause="sacrifice")]
    if target.kind != "creature":
        return _destroy("sacrifice", values)
    victim = replace(doer, filter=target.filter, count=doer.count and target.count)
    return [Damage(victim, Amount(), cause="sacrifice")]


def _make_mana(values: RowValues) -> Effects:
    """Heal an ally one hit point for each mana that is made."""
    amount, roles = values.amount, values.row.roles
    if "n" not in roles and "mana" in roles:
        amount = Amount(read_mana(roles["mana"], values.setting.state.owner.options.x).value)
    return [Heal(_ALLY, amount, "mana")]


def _gain_lands(target: Target) -> Effects:
    """Heal an ally one hit point for each land that a target names, or a foe for a foe's."""
    return [Heal(_FOE if target.side == "foe" else _ALLY, Amount(target.count or 1), "land")]


def _set_life(values: RowValues) -> Effects:
    """Set hit points, which heals the card's own side and maims anyone else."""
    if is_ours(values.target):
        return [Heal(values.target, values.amount)]
    return [Damage(values.target, Amount(), cause="destroy")]


def _tap(values: RowValues) -> Effects:
    """Restrain a creature, or disarm, dispel or slow whoever has the thing that is tapped."""
    target = values.target
    if target.kind == "land":
        return _impose("slowed", values, _as_someone(target))
    states: dict[str, State] = {"item": "disarmed", "magic": "dispelled"}
    return _impose(states.get(target.kind, "restrained"), values)


def _untap(values: RowValues) -> Effects:
    """Let something act again. A land that is untapped is mana."""
    target = values.target
    if target.kind == "land":
        return [Heal(_ALLY, Amount(target.count or values.setting.state.owner.options.x), "mana")]
    return [Act(target, "attack")]


def _steal(values: RowValues) -> Effects:
    """Charm a creature, rob an item, turn a spell aside or take over an effect."""
    target = values.target
    if target.kind == "spell":
        return [Act(target, "redirect")]
    states: dict[str, State] = {"item": "robbed", "magic": "dispelled"}
    return [Condition(target, states.get(target.kind, "charmed"), values.last("save ends"))]


def _taunt(values: RowValues) -> Effects:
    """Make foes fight the creature that must be blocked."""
    return _impose("taunted", values, _FOE)


def _phase(values: RowValues) -> Effects:
    """Take something out of the fight for a while, which hides an ally and banishes a foe."""
    return _impose("banished" if values.target.side == "foe" else "hidden", values)


def _mask(values: RowValues) -> Effects:
    """Turn something face down, which hides an ally and transforms a foe."""
    return _impose("hidden" if is_ours(values.target) else "transformed", values)


def _exile(values: RowValues) -> Effects:
    """Exile something, which means one thing in the room and others in a library or graveyard."""
    target, noun_phrase = values.target, values.noun_phrase
    if target.kind == "corpse":
        return (
            []
            if is_ours(target)
            else _impose("unhealing", values, replace(_FOE, count=_as_someone(target).count))
        )
    if target.kind == "card":
        if target.side == "foe":
            return _impose("forgetful", values, _as_someone(target))
        is_held = noun_phrase is not None and noun_phrase.zone == "hand"
        return [Draw(SELF, Amount(target.count or 1), "discard" if is_held else "impulse")]
    if is_ours(target):
        is_back = values.setting.state.returns_later and not values.setting.is_delayed
        return _impose("hidden", values) if is_back else []
    if target.kind == "spell":
        return [Act(target, "negate")]
    if target.kind == "land":
        return _impose("slowed", values, _as_someone(target))
    states: dict[str, State] = {"item": "disarmed", "magic": "dispelled"}
    return _impose(states.get(target.kind, "banished"), values)


def _is_fallen(values: RowValues) -> bool:
    """Return whether the row's target is in a graveyard, or has died earlier in the ability."""
    noun_phrase = values.noun_phrase
    if noun_phrase is None:
        return False
    fate = values.setting.state.fates.get(noun_phrase.key or SELF_KEY)
    is_dead = fate in (Fate.DEAD, Fate.RISEN, Fate.RAISED)
    return is_dead or noun_phrase.zone == "graveyard" or values.target.kind == "corpse"


def _raise(target: Target, to_hand: bool) -> Effects:
    """Bring back the card itself, or a corpse, from a graveyard."""
    if target.kind == "land":
        return _gain_lands(target)
    return [Raise(SELF if target.side == "self" else replace(target, kind="corpse"), to_hand)]


def _bounce(values: RowValues) -> Effects:
    """Put something into a hand: a push, an escape, a draw or a raising, by where it was."""
    target = values.target
    if _is_fallen(values):
        return _raise(target, to_hand=True)
    if target.kind == "card":
        return [Draw(SELF, Amount(target.count or 1), filter=target.filter)]
    if target.kind == "land":
        if not is_ours(target):
            return _impose("slowed", values, _as_someone(target))
        return _gain_lands(target) if values.noun_phrase and values.noun_phrase.zone else []
    if is_ours(target):
        return [Act(target, "escape")]
    if target.kind == "spell":
        return [Act(target, "negate")]
    if target.kind == "creature":
        return [Push(target)]
    return _impose("disarmed" if target.kind == "item" else "dispelled", values)


def _tuck(values: RowValues) -> Effects:
    """Put something into a library, which for what is in the room is like a return to hand."""
    target = values.target
    if (
        target.kind == "card"
        or target.side == "self"
        or (target.kind == "land" and target.is_named)
    ):
        return []
    if target.kind == "corpse" and target.side == "foe":
        return _impose("unhealing", values, _FOE)
    return _bounce(values)


def _bury(values: RowValues) -> Effects:
    """Put something into a graveyard, which mills a card and destroys anything else."""
    target = values.target
    if target.kind in ("card", "corpse", "land") or is_ours(target):
        return _impose("dazed", values, _FOE) if target.side == "foe" else []
    return _destroy("destroy", values)


def _deploy(values: RowValues) -> Effects:
    """Put something onto the battlefield: a land, one that has fallen, or a card from elsewhere."""
    target, noun_phrase = values.target, values.noun_phrase
    if target.kind == "land" or _is_fallen(values):
        return _raise(target, to_hand=False)
    fate = values.setting.state.fates.get(noun_phrase.key) if noun_phrase else None
    if fate == Fate.PHASED or target.kind != "card":
        # It is the end of an exile, unless the card itself comes in from a hand.
        return _raise(target, to_hand=False) if target.side == "self" and not fate else []
    return [Summon(count=Amount(target.count or 1), cause="arrival", of=target)]


def _search(values: RowValues, is_deployed: bool = False) -> Effects:
    """Find cards, which is healing if they are lands, and an arrival if they are put in."""
    target, doer = values.target, values.doer
    if target.kind == "land":
        return _gain_lands(replace(target, side=doer.side))
    count = Amount(target.count or 1)
    if is_deployed and doer.side != "foe":
        return [Summon(count=count, cause="arrival", of=replace(target, side="ally", kind="card"))]
    return [Draw(doer, count, "search", target.filter)]


def _look(values: RowValues) -> Effects:
    """Look at cards, which is spying if they are a foe's. To show those in hand does nothing."""
    target, noun_phrase = values.target, values.noun_phrase
    if target.side == "foe":
        return [Draw(_FOE, cause="spy")]
    if target.is_named or (noun_phrase and noun_phrase.zone == "hand"):
        return []
    return [Draw(SELF, Amount(target.count or 1), "scry")]


def _lose_cards(cause: Any, state: State, values: RowValues) -> Effects:
    """Mill or discard cards of the card's own side, or put anyone else in a state."""
    if is_ours(values.doer):
        return [Draw(values.doer, values.amount, cause)]
    return _impose(state, values, values.doer)


def _cast(values: RowValues) -> Effects:
    """Let a card be cast from where it is: a graveyard, a library or exile, or for nothing."""
    target, noun_phrase = values.target, values.noun_phrase
    if target.kind == "land":
        return _gain_lands(target)
    if target.side == "self":
        return [Raise(SELF)] if _is_fallen(values) else []
    if _is_fallen(values):
        return _raise(target, to_hand=False)
    if target.kind == "card" and not (noun_phrase and noun_phrase.zone == "hand"):
        return [Draw(SELF, cause="impulse", filter=target.filter)]
    if "Creature" in target.filter:
        return [Summon(cause="arrival", of=replace(target, side="ally", kind="card"))]
    return [Act(replace(target, side="ally", kind="spell"), "recast")]


def _summon(values: RowValues) -> Effects:
    """Make each token that the row names: a monster is summoned, and a thing is a gift."""
    row, effects = values.row, list[Effect]()
    entries = iter(row.summons)
    is_foes = values.doer.side == "foe"
    for role, number in _TOKEN_ROLES:
        token: Token | None = row.roles.get(role)
        if token is None:
            continue
        count = values.amount_in(number)
        has_entry = token.body or "creature" in token.words or (token.name and token.grants)
        entry = next(entries, None) if has_entry else None
        if entry is None or entry.kind != "monster":
            noun = next((word for word in token.words if word[0].isupper()), token.name)
            effects.append(Gift(entry.name if entry else noun, count, "foe" if is_foes else "self"))
        elif not is_foes:
            effects.append(Summon(entry.name, count))
    if "token" in row.roles:
        return effects
    # The row's own words name the monster, as amass does, and then its number is a size.
    names = [entry.name for entry in row.summons or values.setting.state.summons[:1]]
    return [Summon(name, Amount() if row.summons else values.amount) for name in names] or [
        Summon()
    ]


def _copy(values: RowValues) -> Effects:
    """Summon doubles of the row's target, or of a token if it names none."""
    original = values.target if values.noun_phrase and "what" in values.row.roles else _ALLY
    return [Summon(count=values.amount, cause="copy", of=original)]


def _change(values: RowValues, boost: Boost, cause: Any, times: int = 1) -> Effects:
    """Change a power and toughness, for each of what X counts if the card defines it."""
    state = values.setting.state
    printed = [substitute_x(state, part) for part in boost]
    attack, armor = (
        int(part) if part.lstrip("+-").isdecimal() else -1 if part[0] == "-" else 1
        for part in printed
    )
    change = Modify(
        values.target, attack * times, armor * times, duration=values.last("fight"), cause=cause
    )
    is_counted = any(not part.lstrip("+-").isdecimal() for part in printed)
    return [ForEach(values.setting.x, (change,))] if is_counted else [change]


def _pump(values: RowValues) -> Effects:
    """Apply the row's boost. A row with none, such as one that swaps numbers, is taken as +1/+0."""
    return _change(values, values.row.roles.get("boost", Boost("+1", "+0")), "pump")


def _add_counters(boost: Boost, values: RowValues) -> Effects:
    """Put the row's number of counters, each of which is a boost, on its target."""
    amount = values.amount
    return _multiply(amount, _change(values, boost, "counters", amount.points)[0])


def _add_boost_counters(values: RowValues) -> Effects:
    """Put on counters of an odd size, such as +1/+0."""
    return _add_counters(values.row.roles["counter"].roles["boost"], values)


def _add_marks(values: RowValues) -> Effects:
    """Put on counters that have only a name, which mark a foe and otherwise just keep a count."""
    if values.row.roles["counter"].roles.get("mark") == "experience":
        return [Gift("experience", values.amount)]
    return _impose("marked", values) if values.target.side == "foe" else []


def _put_counters(values: RowValues) -> Effects:
    """Put counters on something: each kind's row says what it does, and a keyword is granted."""
    counter = values.row.roles.get("counter")
    meanings = parse_meanings(counter.phrase.does) if counter else []
    effects = [effect for meaning in meanings for effect in DEEDS[meaning.name](values)]
    return [*effects, *_grant(values)]


def list_grants(values: RowValues) -> list[GrantedAbility]:
    """Return the keywords and quoted abilities that a row gives, in any of its roles."""
    roles = values.row.roles
    grants = list(roles["creature"].grants) if "creature" in roles else []
    for role in _GRANT_ROLES:
        value = roles.get(role, ())
        grants += [value] if isinstance(value, GrantedAbility) else value
    return grants


def _grant(values: RowValues) -> Effects:
    """Give keywords. What is given in quotation marks goes to `Rule.grants` instead."""
    keywords = (grant.keyword for grant in list_grants(values))
    names = tuple(keyword.phrase.name.lower() for keyword in keywords if keyword)
    if not names:
        return []
    target = values.target
    if target.kind == "spell" and "cascade" in names:
        return [Draw(SELF, cause="impulse")]
    return [Modify(target, grants=names, duration=values.last("fight"))]


def _set_base(values: RowValues) -> Effects:
    """Set a power and toughness, to the row's body or else to something that is measured."""
    roles = values.row.roles
    if "body" in roles:
        return _change(values, roles["body"], "base")
    amount = values.amount
    if "measure" in roles:
        amount = Amount(1, values.setting.tally_of_measure(roles["measure"]))
    body = Boost(str(amount.points), str(amount.points))
    return _multiply(amount, _change(values, body, "base")[0])


def _scale(values: RowValues) -> Effects:
    """Make a body of */* one point for each of what it measures."""
    tally = values.setting.tally_of_measure(values.row.roles["measure"])
    return [ForEach(tally, (Modify(values.target, 1, 1, duration=values.last("fight")),))]


def _become(values: RowValues) -> Effects:
    """Change a shape: a thing comes alive, a foe is transformed, and an ally takes a new body."""
    target, row = values.target, values.row
    shape: Token | None = row.roles.get("creature")
    body = row.roles.get("body") or (shape and shape.body)
    is_itself_a_thing = target == SELF and values.setting.state.owner.object_kind != "creature"
    if row.summons or target.kind != "creature" or is_itself_a_thing:
        if shape and not body and "creature" not in shape.words:
            return []
        name = row.summons[0].name if row.summons else ""
        return [Summon(name, Amount(target.count or 1), "animate", target)]
    if target.side == "foe":
        tribes = [word for word in shape.words if word[0].isupper()] if shape else []
        return [Condition(target, "transformed", values.last("fight"), " ".join(tribes))]
    return [*(_change(values, body, "base") if body else ()), *_grant(values)]


def _modify(cause: Any, values: RowValues) -> Effects:
    """Change the row's target in a way that has no numbers of its own."""
    return [Modify(values.target, duration=values.last("fight"), cause=cause)]


def _cheapen(values: RowValues) -> Effects:
    """Lower what other cards cost. The card's own cost is no effect."""
    return [] if values.target == SELF else _modify("cheaper", values)


def _make_dearer(values: RowValues) -> Effects:
    """Raise what others' spells cost. The card's own cost is no effect."""
    target = values.target
    if target == SELF:
        return []
    return _impose("silenced", values, Target("ally" if is_ours(target) else "foe", None))


def _draw(cause: Any, values: RowValues) -> Effects:
    """Have the row's subject draw or see its number of cards. A creature's are its player's."""
    who = values.row.roles.get("who")
    return [Draw(values.doer if who and is_player(who) else SELF, values.amount, cause)]


def _do_nothing(values: RowValues) -> Effects:
    """Return no effects."""
    return []


DEEDS: dict[str, Callable[[RowValues], Effects]] = {
    **{state: partial(_impose, state) for state in get_args(State)},
    **{deed: partial(_act, deed) for deed in get_args(get_type_hints(Act)["deed"])},
    **{cause: partial(_draw, cause) for cause in ("draw", "scry", "impulse")},
    # The last four matter only as prices.
    **dict.fromkeys(("nothing", "energy price", "exhume", "spend", "unmark"), _do_nothing),
    # Hit points.
    "damage": _deal_damage,
    "drain": lambda values: [Damage(values.target, values.amount, cause="drain")],
    "maim": lambda values: [Damage(values.target, Amount(), cause="destroy")],
    "destroy": partial(_destroy, "destroy"),
    "sacrifice": _sacrifice,
    "fight": _fight,
    "heal": lambda values: [Heal(values.target_in(values.whom or "who"), values.amount)],
    "mana": _make_mana,
    "land": lambda values: [Heal(_ALLY, values.amount, "land")],
    "set life": _set_life,
    # States that depend on what they fall on.
    "tap": _tap,
    "untap": _untap,
    "steal": _steal,
    "defect": lambda values: [Manual()] if values.target.side == "foe" else [],
    "taunt": _taunt,
    "phase": _phase,
    "blink": _phase,
    "mask": _mask,
    # Moves between zones.
    "exile": _exile,
    "bounce": _bounce,
    "tuck": _tuck,
    "bury": _bury,
    "deploy": _deploy,
    "cast": _cast,
    "rise": lambda values: [Raise(SELF)],
    "regain": lambda values: _raise(values.target, to_hand=True),
    "raise": lambda values: [Raise(Target("ally", filter=("Creature",), kind="corpse"))],
    # Cards.
    "search": _search,
    "fetch": partial(_search, is_deployed=True),
    "arrival": lambda values: [Summon(cause="arrival", of=Target("ally", kind="card"))],
    "look": _look,
    "spy": lambda values: [Draw(values.target, cause="spy")],
    "reveal": lambda values: [] if is_ours(values.doer) else [Draw(values.doer, cause="spy")],
    "mill": partial(_lose_cards, "mill", "dazed"),
    "discard": partial(_lose_cards, "discard", "disarmed"),
    # Things that are made.
    "summon": _summon,
    "copy": _copy,
    "more tokens": lambda values: [Summon(cause="copy", of=Target("ally", filter=("Token",)))],
    "clue": lambda values: [Gift("Clue", values.amount)],
    "energy": lambda values: [Gift("energy", values.amount)],
    # Numbers and keywords.
    "pump": _pump,
    "counters": _put_counters,
    "grow": partial(_add_counters, Boost("+1", "+1")),
    "wither": partial(_add_counters, Boost("-1", "-1")),
    "boost": _add_boost_counters,
    "mark": _add_marks,
    "grant": _grant,
    "base": _set_base,
    "scale": _scale,
    "become": _become,
    "double": partial(_modify, "double"),
    "attach": partial(_modify, "attach"),
    "cheaper": _cheapen,
    "dearer": _make_dearer,
}
