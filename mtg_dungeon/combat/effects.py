"""Performing an action: whom each step falls on, and what each kind of deed does to them."""

from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import TYPE_CHECKING, Any, NamedTuple

from mtg_dungeon.combat import tactics, triggers
from mtg_dungeon.combat.combatant import Combatant, Ending, Lasting
from mtg_dungeon.combat.encounter import FightEvent
from mtg_dungeon.combat.profile import (
    COUNTED,
    UNLIMITED,
    Action,
    ActionStep,
    Attack,
    Outcome,
    Profile,
)
from mtg_dungeon.model.effects import (
    HELPFUL_STATES,
    Act,
    Condition,
    Damage,
    Draw,
    Duration,
    Heal,
    Modify,
    Push,
    Raise,
    Save,
    Summon,
    Target,
)

if TYPE_CHECKING:
    from mtg_dungeon.combat.fight import Fight

FEET_TO_REACH_ALL = 40  # a burst of less catches one of the back rank in proportion
# What a granted keyword is to the engine, where it differs from the keyword itself.
_GRANTED_STATES = {
    "double strike": "extra attack",
    "menace": "extra attack",
    "indestructible": "weapon ward",
    "protection": "spell ward",
}
_GRANTED_POISON, _GRANTED_ARMOR = 3, 2  # deathtouch's d6 on each hit, and vigilance's AC
_ENDINGS: dict[Duration, Ending] = {
    "while it lives": "source",
    "always": "source",
    "fight": "fight",
}
_UNTIMED: dict[str, Ending] = {"cracked": "fight", "prone": "turn start", "alert": "turn end"}
_BY_WOUNDS = attrgetter("wounds")


class Cast(NamedTuple):
    """One use of an action, as its deeds need to know it."""

    fight: "Fight"
    user: Combatant
    action: Action
    save: Save | None
    subject: Combatant | None  # to whom its trigger happened


def perform(
    fight: "Fight",
    user: Combatant,
    action: Action,
    subject: Combatant | None = None,
    other: Combatant | None = None,
    only: Combatant | None = None,
) -> None:
    """Use an action, and count the use. `subject` and `other` are as its trigger had them.

    With `only`, a standing action that is already in force reaches that newcomer too.
    """
    if only is None:
        _pay(fight, user, action)
    save_edge = 0
    if action.kind == "spell" and action.trigger is None and "casts" in fight.listeners:
        fight.last_spell, fight.is_hindered = action, False
        triggers.fire(fight, "casts", user)
        save_edge = fight.is_hindered
    for step in action.steps:
        targets = choose_targets(fight, user, step, subject, other)
        if only is not None:
            targets = [only] if only in targets else []
        cast = Cast(fight, user, action, step.save, subject)
        for target in targets:
            _resolve_step(cast, step, target, save_edge)
        if len(targets) == 1 and targets[0] is not user and subject is None:
            other = targets[0]  # whom a later step's "it" means
    if action.price == "self":
        fight.hurt(user, user.hit_points, None)


def is_useful(
    fight: "Fight",
    user: Combatant,
    action: Action,
    subject: Combatant | None = None,
    other: Combatant | None = None,
) -> bool:
    """Whether an action can be paid for, and its first step would do something now."""
    if action.price and not _can_pay(user, action):
        return False
    step = action.steps[0]
    deed = step.outcomes[0].deed
    if isinstance(deed, Heal):
        # A cure that can run out waits until no more than half of it would be wasted.
        is_free = action.trigger and action.times == UNLIMITED
        wanted = 1 if is_free else step.outcomes[0].roll.mean / 2
        patients = choose_targets(fight, user, step, subject, other)
        is_needed = any(c.wounds >= wanted or c.wounds >= c.hit_points for c in patients)
        return is_needed or len(action.steps) > 1
    if isinstance(deed, Summon) and deed.cause != "arrival":
        count = _count_minions(fight, deed)
        return count > 0 and not 0 < deed.most <= user.used.get(action, 0) * count
    if isinstance(deed, Summon | Draw):
        return bool(_list_absent(fight, step.outcomes[0].creatures))
    if isinstance(deed, Raise):
        if step.target.side == "self":
            return user.status == "dead"
        has_corpses = action.move is not None and action.move.prop is not None
        return has_corpses or bool(_list_slain(fight))
    if isinstance(deed, Modify) and deed.duration != "round":
        return user.used.get(action, 0) < max(deed.stacks, 1 if deed.damage else COUNTED) and bool(
            choose_targets(fight, user, step, subject, other)
        )
    if step.target.side == "self":
        return True
    return bool(choose_targets(fight, user, step, subject, other))


def has_traits(combatant: Combatant, target: Target) -> bool:
    """Whether a creature has one of the traits that a target asks for, if it asks for any."""
    if not target.filter or not combatant.states.isdisjoint(target.filter):
        return True
    traits = target.filter
    is_token = "token" in traits and combatant.profile.role == "minion"
    return is_token or any(t.startswith("non-") and t[4:] not in combatant.states for t in traits)


def choose_targets(
    fight: "Fight",
    user: Combatant,
    step: ActionStep,
    subject: Combatant | None,
    other: Combatant | None,
) -> Sequence[Combatant]:
    """Return those on whom a step falls."""
    target, deed = step.target, step.outcomes[0].deed
    if target.side == "self" or isinstance(deed, Raise | Draw):
        return (user,)
    is_harm = target.side == "foe" or (target.side == "any" and _is_harm(deed))
    side = user.foes if is_harm else user.allies
    if target.is_named:
        for named in (subject, other):
            if named is not None and named.allies is side:
                return (named,) if named.status == "up" or isinstance(deed, Heal) else ()
    if is_harm:
        return _choose_foes(fight, user, target)
    allies = [
        ally for ally in side if not (target.is_other and ally is user) and has_traits(ally, target)
    ]
    if target.count is None or len(allies) <= target.count:
        return allies
    is_cure = isinstance(deed, Heal)
    allies.sort(key=_BY_WOUNDS if is_cure else attrgetter("hit_points"), reverse=True)
    return allies[: target.count]


def _choose_foes(fight: "Fight", user: Combatant, target: Target) -> Sequence[Combatant]:
    """Return the foes that a harm catches. No character is taken to fly."""
    foes, random = user.foes, fight.random
    if not foes or "flying" in target.filter:
        return ()
    if target.count is None:
        share = target.range / FEET_TO_REACH_ALL or 1
        return [foe for foe in foes if not foe.stays_back or random() < share] or foes[:1]
    if target.count == 1:
        return (tactics.choose_victim(fight, user, is_ranged=True),)
    first = int(len(foes) * random())
    return (foes[first:] + foes[:first])[: target.count]


def _is_harm(deed: object) -> bool:
    """Whether a deed that may fall on anyone is one to aim at foes."""
    if isinstance(deed, Condition):
        return deed.state not in HELPFUL_STATES
    if isinstance(deed, Modify):
        return deed.attack + deed.armor < 0
    return isinstance(deed, Damage | Push)


def _can_pay(user: Combatant, action: Action) -> bool:
    """Whether a creature is ready to die for an action, or has a minion that can."""
    if action.price == "self":
        return user.wounds >= user.hit_points and user.profile.role != "boss"
    return any(ally.profile.role == "minion" for ally in user.allies)


def _pay(fight: "Fight", user: Combatant, action: Action) -> None:
    """Count a use of an action, and kill the minion that it costs, if any."""
    user.used[action] = user.used.pop(action, 0) + 1
    if action.recharge is not None:
        user.waiting.append(action)
    fight.performed.append(action)
    if fight.log is not None:
        fight.log.append(FightEvent("uses", user, name=action.name, action=action))
    if action.price == "ally":
        minions = (ally for ally in user.allies if ally.profile.role == "minion")
        if victim := next(minions, None):
            fight.drop(victim, None)


def _resolve_step(cast: Cast, step: ActionStep, target: Combatant, save_edge: int) -> None:
    """Roll one target's save against a step, and do to it what it does not escape."""
    if step.save:
        is_warded = cast.action.kind == "spell" and "hexproof" in target.states
        if cast.fight.roll_save(target, step.save, save_edge + is_warded):
            for outcome in step.outcomes if step.save.on_success == "half" else ():
                if isinstance(outcome.deed, Damage):
                    _damage(cast, target, outcome.deed, outcome, is_halved=True)
            return
    for outcome in step.outcomes:
        if apply := _APPLIERS.get(type(outcome.deed)):
            apply(cast, target, outcome.deed, outcome)


def _damage(
    cast: Cast, target: Combatant, deed: Damage, outcome: Outcome, *, is_halved: bool = False
) -> None:
    """Deal a deed's damage, or put on the poison of deathtouch."""
    fight, user, action = cast.fight, cast.user, cast.action
    if action.move and action.move.keyword == "deathtouch":
        if "envenomed" not in target.states:
            poison = Lasting(action.name, ("envenomed",), "healed", user, poison=outcome.roll)
            fight.add_lasting(target, poison)
        return
    points = outcome.roll.roll(fight.random)
    if deed.cause in ("destroy", "sacrifice") and not deed.amount.dice:
        points = _maim(fight, target)
    if is_halved:
        points //= 2
    is_warded = action.kind == "spell" and "spell ward" in target.states
    if is_warded or deed.type in target.profile.resistances:
        points //= 2
    dealt = fight.hurt(target, points, user, action.name)
    if deed.feeds and user.allies and (deed.target.count == 1 or target in user.foes[:1]):
        is_thing = user.profile.role == "fixture"
        fight.heal(max(user.allies, key=_BY_WOUNDS) if is_thing else user, dealt)


def _maim(fight: "Fight", target: Combatant) -> int:
    """Return the damage of the method's Destroy, which a character suffers once a fight."""
    if not target.is_character or fight.encounter.slays:
        return target.hit_points
    if "maimed" in target.states:
        return COUNTED
    fight.add_lasting(target, Lasting("Destroy", ("maimed",), "fight"))
    return target.profile.hit_points // 2


def _heal(cast: Cast, target: Combatant, _: Heal, outcome: Outcome) -> None:
    """Give a target a deed's hit points."""
    cast.fight.heal(target, outcome.roll.roll(cast.fight.random))


def _afflict(cast: Cast, target: Combatant, deed: Condition, _: Outcome) -> None:
    """Put a target in a state, or do at once what the state stands for."""
    if target.status != "up" or deed.state == "robbed":  # a theft changes no roll
        return
    if deed.state == "shielded" and deed.duration == "instant":
        target.incoming //= 2
    elif deed.state == "dispelled":
        helps = [each for each in target.lasting if each.source and each.source in target.allies]
        cast.fight.remove_lasting(target, helps)
    elif deed.state not in target.states:
        lasting = _time(cast, target, (deed.state,), deed.duration)
        lasting.ending = _UNTIMED.get(deed.state, lasting.ending)
        if deed.state == "blinded" and cast.fight.rules.blindness_stops_attacks:
            lasting.states += ("pacified",)
        elif deed.state == "forgetful":
            _choose_forgotten(cast.fight, target, lasting)
        cast.fight.add_lasting(target, lasting)


def _choose_forgotten(fight: "Fight", target: Combatant, lasting: Lasting) -> None:
    """Note on a forgetting what it takes: the last thing used, or in some games the best spell."""
    if not fight.rules.forgets_best_spell:
        lasting.forgets = next((action.name for action in reversed(target.used)), "")
    elif target.slots:
        best, books = target.slots[0], target.profile.spells.values()
        lasting.forgets = next((book[best].name for book in books if best in book), "")
    else:
        lasting.states += ("dazed",)


def _push(cast: Cast, target: Combatant, *_: object) -> None:
    """Knock a target down, and out of reach for its next turn."""
    if target.status == "up":
        cast.fight.add_lasting(target, Lasting(cast.action.name, ("prone",), "turn start"))
        cast.fight.add_lasting(target, _time(cast, target, ("slowed",), "round"))


def _modify(cast: Cast, target: Combatant, deed: Modify, outcome: Outcome) -> None:
    """Change a target's numbers. Word for word, a point of power is also one of damage."""
    is_literal = cast.action.move is not None and cast.action.move.voice is None
    if target.status != "up" or (is_literal and deed.cause not in ("pump", "counters")):
        return
    states = tuple([_GRANTED_STATES.get(word, word) for word in deed.grants])
    lasting = _time(cast, target, states, deed.duration)
    lasting.bonus, lasting.armor = deed.attack, deed.armor
    lasting.damage = deed.attack if is_literal else outcome.roll.least
    if "deathtouch" in states:
        lasting.damage += _GRANTED_POISON
    if "vigilance" in states and not deed.armor:
        lasting.armor = _GRANTED_ARMOR
    cast.fight.add_lasting(target, lasting)


def _time(cast: Cast, target: Combatant, states: tuple[str, ...], duration: Duration) -> Lasting:
    """Return states as something that lasts on a target for a move's duration."""
    fight, user = cast.fight, cast.user
    lasting = Lasting(cast.action.name, states, _ENDINGS.get(duration, "turn end"), user)
    if duration == "save ends":
        if fight.rules.has_repeated_saves and cast.save:
            lasting.ending, lasting.save = "save", cast.save
        else:
            lasting.turns = int(4 * fight.random()) + 1
    elif lasting.ending == "turn end" and target is fight.acting:
        if target.allies is user.allies:
            lasting.ending = "turn start"
        else:
            lasting.turns = 2  # this one does not count
    return lasting


def _list_absent(fight: "Fight", creatures: Sequence[Profile]) -> list[Profile]:
    """Return those of some monsters who are neither in the fight nor on their way."""
    come = [each.profile for each in fight.monsters] + [each for _, each in fight.latecomers]
    return [profile for profile in creatures if profile not in come]


def _count_minions(fight: "Fight", deed: Summon) -> int:
    """Return how many minions a summons brings, as far as there is room for them."""
    count = min(COUNTED - 1 if deed.count.tally else deed.count.points, 2 * COUNTED)
    minions = sum([each.profile.role == "minion" for each in fight.standing_monsters])
    return max(min(count, fight.encounter.most_summons - minions), 0)


def _summon(cast: Cast, user: Combatant, deed: Summon | Draw, outcome: Outcome) -> None:
    """Bring minions into the fight, or call a monster in for the next round."""
    fight = cast.fight
    if isinstance(deed, Draw) or deed.cause == "arrival":
        called = _list_absent(fight, outcome.creatures)[: deed.count.points]
        fight.latecomers += [(fight.round + 1, profile) for profile in called]
        return
    for _ in range(_count_minions(fight, deed) if outcome.creatures else 0):
        minion = fight.join(outcome.creatures[0])
        if deed.is_brief and minion.status == "up":
            tactics.strike(fight, minion, 1)
            fight.flee(minion)


def _raise(cast: Cast, user: Combatant, deed: Raise, outcome: Outcome) -> None:
    """Raise corpses as minions, or have the user or a slain ally get up again."""
    fight = cast.fight
    if outcome.creatures:
        prop = cast.action.move and cast.action.move.prop
        if not prop and (slain := _list_slain(fight)):
            slain[0].luck = 1
        for _ in range(deed.target.count or (prop.count if prop else 1)):
            fight.join(outcome.creatures[0])
    elif deed.target.side == "self":
        if user.status == "dead" and user.used[cast.action] == 1:  # a monster rises once a fight
            fight.rising.append((user, outcome.roll.least or user.profile.hit_points // 2 + 1))
    elif slain := _list_slain(fight):
        slain[0].luck = 1
        fight.revive(slain[0], outcome.roll.least or slain[0].profile.hit_points // 2 + 1)


def _list_slain(fight: "Fight") -> list[Combatant]:
    """Return the monsters that are dead, and have not been raised before."""
    return [each for each in fight.monsters if each.status == "dead" and not each.luck]


def _act(cast: Cast, target: Combatant, deed: Act, _: Outcome) -> None:
    """Have a target attack, change or slip away, or spoil or copy what a foe is doing."""
    fight, name = cast.fight, cast.action.name
    match deed.deed:
        case "attack":
            tactics.strike(fight, target, 1)
        case "negate":
            fight.is_hindered = True
        case "recast" if fight.last_spell and cast.subject and cast.subject.is_character:
            _echo(fight, target, fight.last_spell)
        case "redirect" if target.foes:
            damage, target.incoming = target.incoming, 0
            fight.hurt(tactics.choose_victim(fight, target, is_ranged=False), damage, target, name)
        case "escape":
            fight.add_lasting(target, Lasting(name, ("distant",), "turn start"))
        case "crown":
            fight.add_lasting(target, Lasting(name, ("crowned",), "hit"))
        case "mimic" if target.foes:
            _mimic(fight, target, name)
        case "transform" if target.profile.second_form:
            _transform(fight, target)


def _echo(fight: "Fight", monster: Combatant, spell: Action | Attack) -> None:
    """Have a monster cast a character's spell as its own."""
    is_hindered = fight.is_hindered  # of the spell that it copies, which is still to land
    if isinstance(spell, Action):
        for step in spell.steps:
            echo = Cast(fight, monster, spell, step.save, None)
            for target in choose_targets(fight, monster, step, None, None):
                _resolve_step(echo, step, target, 0)
    elif monster.foes:
        fight.attack(monster, tactics.choose_victim(fight, monster, is_ranged=True), spell)
    fight.is_hindered = is_hindered


def _mimic(fight: "Fight", mimic: Combatant, name: str) -> None:
    """Give a creature the best-armoured foe's AC and aim, where those beat its own."""
    model = max(mimic.foes, key=attrgetter("armor"))
    lasting = Lasting(name, (), "fight", armor=max(model.armor - mimic.armor, 0))
    if model.profile.attack and mimic.profile.attack:
        lasting.bonus = max(
            model.profile.attack.bonus - mimic.profile.attack.bonus - mimic.bonus, 0
        )
    fight.add_lasting(mimic, lasting)


def _transform(fight: "Fight", monster: Combatant) -> None:
    """Change a monster into its second form, which keeps its wounds and has its own moves."""
    assert monster.profile.second_form
    for event, waiting in fight.listeners.items():
        fight.listeners[event] = [each for each in waiting if each[0] is not monster]
    standing = {action.name for action in monster.profile.reflexes if action.cost == "standing"}
    for each in fight.order:
        if ended := [e for e in each.lasting if e.source is monster and e.name in standing]:
            fight.remove_lasting(each, ended)
    monster.profile = monster.profile.second_form
    monster.refresh()
    triggers.add_listeners(fight.listeners, monster)
    if fight.log is not None:
        fight.log.append(FightEvent("transforms", monster, name=monster.profile.name))
    fight.enter(monster)


_APPLIERS: dict[type, Callable[[Cast, Combatant, Any, Outcome], None]] = {
    Damage: _damage,
    Heal: _heal,
    Condition: _afflict,
    Push: _push,
    Modify: _modify,
    Summon: _summon,
    Draw: _summon,
    Raise: _raise,
    Act: _act,
}
