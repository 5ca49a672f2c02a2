"""An idea as a move for the monsters' side: its uses, its targets, its strength and its needs."""

from typing import Literal

from mtg_dungeon.adapt import tables
from mtg_dungeon.adapt.effects import build_harm, scale_by_print
from mtg_dungeon.adapt.ideas import Idea
from mtg_dungeon.adapt.minions import is_brute, name_kin, register_minion
from mtg_dungeon.adapt.scene import Scene
from mtg_dungeon.adapt.tables import HARMS, Cadence
from mtg_dungeon.adapt.triggers import EACH_ROUND, choose_trigger, is_standing
from mtg_dungeon.games.scales import is_frail
from mtg_dungeon.model.copying import replace
from mtg_dungeon.model.effects import (
    SELF,
    THAT_FOE,
    Act,
    Amount,
    Condition,
    Effect,
    Heal,
    Modify,
    Raise,
    Summon,
    Target,
)
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.moves import Move, Prop
from mtg_dungeon.model.rule import Cost, Price, Rule, Trigger, Use, Uses

STOCK = 3  # of fodder, corpses or scrap
KIN = 2
MOST_STACKS = 3
_FUELLED_ROLES = HARMS | {"summon", "grow", "rally", "command", "heal"}
_PRICE_OF_PROP: dict[str, Literal["ally", "corpse", "item"]] = {
    "fodder": "ally",
    "corpses": "corpse",
}
_ONE_TIME_EVENTS = frozenset({"enters", "round", "bloodied"})
_REACTION_EVENTS = frozenset({"attacks", "attacked", "hurt", "casts", "heals", "dies"})


def build_move(idea: Idea, entry: Entry, scene: Scene) -> Move:
    """Return the move that a monster, a spell or a fixture makes of an idea, not yet named."""
    if is_standing(idea) and _is_counted_in(entry, scene):
        return _build_loss(idea, scene)
    trigger, prop = choose_trigger(idea, entry, scene), None
    if stock := _choose_stock(idea, entry, scene, trigger):
        prop, trigger = stock, None if trigger is None else EACH_ROUND
    if trigger == EACH_ROUND and _is_grave(idea) and scene.voice != "fixture":
        trigger = None
    price = Price(_PRICE_OF_PROP.get(prop.kind, "item")) if prop else None
    uses = _choose_uses(idea, scene, trigger, price)
    cadence = _cadence_of(trigger, uses, price)
    if _needs_allies(idea, entry, scene, trigger):
        prop = Prop("kin", KIN, name_kin(entry, (idea.tribe,)))
        register_minion(prop.noun, entry, scene.book)
    if idea.role == "raise":
        prop = Prop("corpses", STOCK, tables.PROP_NOUNS["corpses"])
    effects = _build_effects(idea, entry, scene, trigger, cadence, prop)
    rule = Rule(trigger, Cost(prices=(price,) if price else ()), uses, effects)
    own = idea.rule.trigger
    is_moved = (own and own.event) != (trigger and trigger.event) or prop is not None
    how = (
        "adapted" if idea.how == "exact" and (is_moved or scene.book.options.balance) else idea.how
    )
    return Move(idea.name, "", (idea.source,), how, rule=rule, voice=scene.voice, prop=prop)


def _is_counted_in(entry: Entry, scene: Scene) -> bool:
    """Whether the card's standing bonus to numbers is already in some ally's block."""
    bonuses = [b for b in entry.bonuses if b.scope != "bearer" and (b.power or b.toughness)]
    return any(ally.has(bonus.needs) for bonus in bonuses for ally in scene.allies or ())


def _build_loss(idea: Idea, scene: Scene) -> Move:
    """Return the move that says what a lord's followers lose when it falls."""
    change = idea.deeds[0]
    assert isinstance(change, Modify)
    loss = Modify(
        Target("ally", None, filter=change.target.filter, is_other=True),
        attack=-2 if change.attack else 0,
        armor=-min(change.armor, 2),
        duration="fight",
    )
    rule = Rule(Trigger("dies"), effects=(loss,))
    return Move("", "", (idea.source,), "adapted", rule=rule, voice=scene.voice)


def _is_grave(idea: Idea) -> bool:
    """Whether an idea is too strong to come free in every round."""
    states = (deed.state for deed in idea.deeds if isinstance(deed, Condition))
    is_wide = idea.role == "hinder" and getattr(idea.deeds[0], "target", SELF).count != 1
    is_stopping = any(
        state in tables.HINDRANCES and tables.HINDRANCES[state].is_grave for state in states
    )
    return idea.role in ("slay", "command", "negate", "echo", "guard") or is_wide or is_stopping


def _needs_allies(idea: Idea, entry: Entry, scene: Scene, trigger: Trigger | None) -> bool:
    """Whether a monster is alone, and an idea would have no point without others on its side."""
    if not scene.is_alone or scene.voice != "monster":
        return False
    if idea.role == "rally":
        return entry.is_legendary or getattr(idea.deeds[0], "target", SELF).count is None
    return trigger is not None and trigger.event == "dies" and trigger.who.side == "any"


def _choose_stock(idea: Idea, entry: Entry, scene: Scene, trigger: Trigger | None) -> Prop | None:
    """Return the things that a monster uses up for a move: its card's price, or else its theme."""
    if scene.voice != "monster" or scene.has_prop or idea.role not in _FUELLED_ROLES:
        return None
    if is_standing(idea) or _needs_allies(idea, entry, scene, trigger):
        return None
    if isinstance(idea.deeds[0], Summon) and idea.deeds[0].cause == "arrival":
        return None
    kinds = [price.kind for price in idea.prices]
    is_deliberate = trigger in (None, EACH_ROUND)
    if is_deliberate and "ally" in kinds:
        noun = next(filter(None, map(tables.FODDER.get, entry.traits)), tables.PLAIN_FODDER)
        return Prop("fodder", STOCK, noun)
    theme = idea.theme if entry.is_legendary or idea.role == "grow" else None
    if is_deliberate and ("item" in kinds or "corpse" in kinds):
        theme = "scrap" if "item" in kinds else "corpses"
    is_free_to_move = is_deliberate or (trigger and trigger.event in ("hits", "bloodied"))
    if theme is None or not is_free_to_move or _is_once(idea, scene) or _is_theft(idea):
        return None
    return Prop(theme, STOCK, tables.PROP_NOUNS[theme])


def _is_theft(idea: Idea) -> bool:
    """Whether an idea takes something from a foe by hand."""
    return any(isinstance(deed, Condition) and deed.state == "robbed" for deed in idea.deeds)


def _choose_uses(idea: Idea, scene: Scene, trigger: Trigger | None, price: Price | None) -> Uses:
    """Return the part of a turn that a move takes, and how often it can be made."""
    own, deed = idea.rule, idea.deeds[0]
    is_for_allies = is_standing(idea) and not (scene.is_alone and scene.voice != "monster")
    if idea.role == "alert" or is_for_allies:
        return Uses()
    if idea.role == "return":
        return Uses(times=1, per="day")
    is_once = _is_once(idea, scene)
    if trigger is None:
        use: Use | None = _choose_use(idea, scene)
        if price:
            return Uses(use)  # its stock is its limit
        # A bonus for one round is not worth a roll to recharge, so it is once and lasts.
        is_once = is_once or (isinstance(deed, Modify) and deed.cause != "counters")
        if is_once or idea.role == "heal":
            return Uses(use, times=1 if is_once else 2, per="day")
        over = max(own.uses.recharge_over or 0, tables.LEAST_RECHARGES.get(idea.role, 5))
        return Uses(use, recharge_over=min(over, 9) if over > 2 else None)
    if trigger.event in _ONE_TIME_EVENTS or trigger == Trigger("dies"):
        return Uses()
    is_reaction = trigger.event in _REACTION_EVENTS and scene.voice != "fixture"
    use = "reaction" if is_reaction else None
    if is_once or (isinstance(deed, Summon) and deed.cause == "arrival"):
        return Uses(use, times=1, per="day")
    if _is_grave(idea):
        return Uses(use, recharge_over=tables.LEAST_RECHARGES.get(idea.role, 6))
    if idea.role == "heal" and not price:
        return Uses(use, times=3, per="day")
    is_limited = is_reaction or trigger == EACH_ROUND
    return Uses(use) if is_limited else Uses(times=1, per="round")


def _is_once(idea: Idea, scene: Scene) -> bool:
    """Whether the card does it only once: on entering, by dying, or as a spell that is spent."""
    own = idea.rule
    if scene.voice == "caster" and idea.role in ("slay", "summon", "raise"):
        return True
    if idea.name or idea.role == "change" or (own.uses.times == 1 and own.uses.per != "round"):
        return not scene.is_boss or idea.role == "change"
    if own.trigger and own.trigger.event == "enters" and own.trigger.who == SELF:
        return not (own.trigger.also or scene.is_boss)
    return any(price.kind == "self" for price in idea.prices) and not scene.is_boss


def _choose_use(idea: Idea, scene: Scene) -> Use:
    """Return whether a move is worth a whole action, or comes as well as its owner's attacks."""
    if scene.voice == "caster":
        is_blow = idea.role in ("slay", "blast", "strike")
        return "action" if is_blow and scene.has_attacks else "free"
    return "action" if idea.role == "blast" else "free"  # or its attacks would outdo it


def _cadence_of(trigger: Trigger | None, uses: Uses, price: Price | None) -> Cadence:
    """Return how often a move with this trigger and these uses comes."""
    if trigger and (trigger.event in _ONE_TIME_EVENTS or trigger == Trigger("dies")):
        return "once"
    if uses.times == 1 and uses.per == "day":
        return "once"
    if uses.recharge_over or uses.use == "action" or uses.times == 2 or (price and not trigger):
        return "recharge"
    return "every round"


def _build_effects(
    idea: Idea,
    entry: Entry,
    scene: Scene,
    trigger: Trigger | None,
    cadence: Cadence,
    prop: Prop | None,
) -> tuple[Effect, ...]:
    """Return an idea's effects, each with a target that is there, a range, a size and an end."""
    deed = idea.deeds[0]
    if idea.role in HARMS:
        target = _aim_harm(idea, scene, trigger, cadence)
        is_owner_gone = trigger == Trigger("dies") or scene.voice == "fixture"
        return build_harm(idea, entry, target, cadence, is_owner_gone=is_owner_gone)
    target = _aim_help(idea, scene, trigger, prop)
    match deed:
        case Summon(cause="arrival"):
            return (deed,)
        case Summon():
            return (
                _size_summons(deed, entry, scene, cadence, prop is not None and prop.kind != "kin"),
            )
        case Raise() if idea.role == "return":
            return (Raise(SELF, amount=Amount(share=tables.RISING_SHARE, basis="health")),)
        case Raise():
            register_minion(deed.name, entry, scene.book)
            count = deed.target.count if cadence == "once" else 1
            return (Raise(replace(deed.target, count=count), name=deed.name),)
        case Heal(_, amount):
            share = tables.SHARES["heal"][cadence] * scale_by_print(amount)
            return (
                replace(
                    deed,
                    target=target,
                    amount=Amount(amount.points, share=share, basis="character"),
                ),
            )
        case Modify():
            return (_size_change(deed, idea, target, cadence, trigger),)
        case Condition(state="shielded"):
            return (Condition(_name_again(trigger), "shielded", "instant"),)
        case Condition(state="hidden" | "inspired" as state):
            return (Condition(_name_again(trigger) if idea.role == "guard" else target, state),)
        case Act(deed="negate"):
            return (deed,)
        case Act(deed="recast"):
            return (Act(Target("ally") if scene.voice == "fixture" else SELF, "recast"),)
        case Act(deed="redirect" | "escape"):
            return (replace(deed, target=_name_again(trigger)),)
        case Act():
            return (replace(deed, target=target),)
    return (Condition(target, "alert", "always"),)


def _name_again(trigger: Trigger | None) -> Target:
    """Return the target that stands for whoever a trigger happened to."""
    return Target("ally", is_named=True) if trigger and trigger.who.side == "ally" else SELF


def _aim_harm(idea: Idea, scene: Scene, trigger: Trigger | None, cadence: Cadence) -> Target:
    """Return whom a harm falls on: the foe that the trigger names, or those within a range."""
    count = getattr(idea.deeds[0], "target", THAT_FOE).count
    options = scene.book.options
    if options.balance and idea.role != "hinder" and is_frail(options.system, options.level):
        count = 1  # the least die, dealt to all, would end the party
    names_a_foe = trigger and (trigger.event in ("hits", "attacked") or trigger.who.side == "foe")
    if count is None:
        is_close = trigger == Trigger("dies") or cadence == "every round"
        return Target("foe", None, 0 if scene.voice == "fixture" else 15 if is_close else 20)
    if names_a_foe:
        return THAT_FOE
    if scene.voice == "fixture":
        return Target("foe", count)
    return Target("foe", count, 60 if scene.voice == "caster" else 30)


def _aim_help(idea: Idea, scene: Scene, trigger: Trigger | None, prop: Prop | None) -> Target:
    """Return whom a help falls on, among those who are there to get it."""
    target: Target = getattr(idea.deeds[0], "target", SELF)
    has_kin = prop is not None and prop.kind == "kin"
    is_dying = trigger == Trigger("dies")
    if scene.voice == "fixture":
        count = None if idea.role in ("alert", "rally") else 1
        target = target if target.side == "ally" else Target("ally", count)
    elif (target.side != "ally" and not is_dying) or (scene.is_alone and not has_kin):
        return SELF
    is_kin_here = any(ally.has((target.filter,)) for ally in scene.allies or ()) or has_kin
    return Target(
        "ally",
        None if is_standing(idea) else target.count,
        0 if scene.voice == "fixture" else 30,
        target.filter if scene.allies is None or (target.filter and is_kin_here) else (),
        is_other=target.is_other or is_dying or has_kin or is_standing(idea),
    )


def _size_summons(
    summon: Summon, entry: Entry, scene: Scene, cadence: Cadence, has_stock: bool
) -> Summon:
    """Return a summons of a few minions, with a limit for the fight if it can be repeated."""
    minion = register_minion(summon.name, entry, scene.book)
    wanted = 2 if summon.count.tally else summon.count.points
    most = 1 if is_brute(minion) or has_stock else 3 if cadence == "once" else 2
    count = max(min(wanted, most), 1)
    in_all = 2 if is_brute(minion) else 4 if count > 1 else 3
    is_limited = cadence == "once" or summon.is_brief or has_stock
    return replace(summon, count=Amount(count), most=0 if is_limited else in_all)


def _size_change(
    change: Modify, idea: Idea, target: Target, cadence: Cadence, trigger: Trigger | None
) -> Modify:
    """Return a bonus as flat damage or AC, which lasts a round, builds up, or lasts the fight."""
    share = tables.SHARES[idea.role][cadence]
    damage = Amount(change.attack, share=share, basis="blow") if change.attack else None
    if damage:  # which is then worth more words than a slight keyword is
        grants = tuple(word for word in change.grants if word not in tables.SLIGHT_GRANTS)
        change = replace(change, grants=grants)
    if is_standing(idea) and target != SELF:
        return Modify(target, 0, min(change.armor, 2), damage, change.grants, "always")
    if cadence == "once":
        return Modify(target, 0, min(change.armor, 2), damage, change.grants, "fight")
    is_repeated = trigger == EACH_ROUND or (trigger is not None and idea.role == "grow")
    if (damage or trigger == EACH_ROUND) and (is_repeated or not change.grants):
        step = Amount(share=tables.SHARES[idea.role]["every round"], basis="blow")
        return Modify(target, damage=step, duration="fight", stacks=MOST_STACKS)
    armor = 2 if change.armor and not damage else 0
    return Modify(target, 0, armor, None, change.grants, "round")
