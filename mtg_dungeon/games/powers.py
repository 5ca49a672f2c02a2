"""A move as a rating sees it: what one use does in a fight, and how often it can be used."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from math import inf
from typing import Literal, NamedTuple

from mtg_dungeon.model.dice import Dice, mean_roll
from mtg_dungeon.model.effects import (
    Act,
    Amount,
    Choose,
    Condition,
    Damage,
    Effect,
    ForEach,
    Heal,
    If,
    Modify,
    OnSave,
    Push,
    Raise,
    Summon,
    Target,
    walk_effects,
)
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.house_rules import PUBLISHED, RECHARGE_DIE
from mtg_dungeon.model.moves import Move
from mtg_dungeon.model.rule import Rule, Trigger

ROUNDS = 3  # of the short fight that a rating supposes
AREA_TARGETS = 2  # how many characters an area is taken to catch
COUNTED_DAMAGE = 3  # what "equal to the number of" is taken to be
COUNTED_SUMMONS = 2
POISON = Dice.of(1, 4).mean  # the least that deathtouch adds to a round

_ALLIES = 2  # how many monsters "each ally" is taken to be
_ATTACKERS = 2  # how many characters are taken to strike at one monster in a round
_DEAREST_LOYALTY = -5  # a planeswalker cannot pay more within a short fight
_STOPPING_STATES = frozenset({"charmed", "banished", "restrained", "pacified", "transformed"})
_EVERY_ROUND_EVENTS = frozenset({"attacks", "hits", "turn starts", "turn ends", "attacked", "hurt"})
_FREQUENT_EVENTS = frozenset({"dies", "casts"})  # when they happen to others
_STOCKED_PRICES = frozenset({"ally", "item", "corpse", "counters"})


@dataclass(slots=True)
class Impact:
    """What one use of a move does for the monsters' side, if every save fails."""

    damage: float = 0  # to one foe
    spread: float = 0  # to each foe
    # Word for word, destroying halves hit points and so has no dice. 1 for a foe, 2 for each foe.
    maims: int = 0
    stops: bool = False  # it can take a character out of the fight for a while
    hinders: bool = False  # it puts a foe in any harmful state
    attacks: int = 0  # extra ones
    bonus: float = 0  # to the damage of each of its owner's hits
    allied_bonus: float = 0  # to a hit of each of its allies, added up
    stacks: int = 0  # how many times a bonus that lasts the fight can be gained; 0 if it is brief
    healing: float = 0  # with the hit points of rising again
    summoned: list[Entry] = field(default_factory=list)

    @property
    def party_damage(self) -> float:
        """The damage that the whole party is taken to suffer."""
        return self.damage + AREA_TARGETS * self.spread

    @property
    def is_harmful(self) -> bool:
        """Whether it hurts or hinders the party, or brings more monsters against it."""
        return bool(self.party_damage or self.maims or self.hinders or self.summoned)


class Pace(NamedTuple):
    """When and how often a move is used in a fight."""

    replaces: Literal["turn", "attack"] | None = None  # what its owner gives up for it
    first_round: int = 1
    times: float = inf  # in the whole fight
    again: float = 1  # once it is used, its chance of being ready in each later round
    a_round: float = 1  # how often it is set off in a round in which it is ready

    @property
    def is_repeated(self) -> bool:
        """Whether it can be used more than once in a fight."""
        return self.times > 1 and self.again > 0


class Power(NamedTuple):
    """A move that matters to a fight's rating."""

    card: Entry  # the block, or the other card, that has it
    move: Move
    impact: Impact
    pace: Pace


def find_powers(block: Entry, carried: Iterable[Entry] = ()) -> list[Power]:
    """Return the moves, its carried cards' too, that make a monster's fight harder."""
    powers = []
    for card in (block, *carried):
        for move in card.moves:
            for rule in _list_own_rules(move.rule):
                impact = measure_impact(rule, card, block)
                if move.keyword == "deathtouch":
                    impact, rule = Impact(max(impact.damage, POISON)), Rule(Trigger("attacks"))
                if impact != _NO_IMPACT and (pace := _find_pace(rule, move, impact)).times:
                    powers.append(Power(card, move, impact, pace))
    return powers


def list_kin(cards: Iterable[Entry]) -> list[Entry]:
    """Return a block for each minion that these cards' moves put in the room from the start."""
    return [
        minion
        for card in cards
        for move in card.moves
        if move.prop and move.prop.kind == "kin"
        for minion in card.minions
        if minion.name == move.prop.noun
        for _ in range(move.prop.count)
    ]


def measure_impact(rule: Rule, card: Entry | None = None, user: Entry | None = None) -> Impact:
    """Return what one use of a rule does, taking the worst of any modes or branches.

    `card` has the blocks of what it summons, and `user` is the monster that a double would copy.
    """
    impact = Impact()
    for effect in _list_worst_case(rule.effects):
        _add_effect(impact, effect, card, user)
    del impact.summoned[PUBLISHED.max_summons :]
    return impact


def is_on_foes(target: Target) -> bool:
    """Whether harm to this target falls on the party, none of whom is taken to fly."""
    is_theirs = target.side in ("foe", "any") and "flying" not in target.filter
    return is_theirs and target.kind == "creature"


def mean_of(amount: Amount) -> float:
    """Return the mean of an amount's dice, or else its printed number or a guess at its count."""
    if amount.dice:
        return mean_roll(amount.dice)
    return COUNTED_DAMAGE if amount.tally else amount.points


_NO_IMPACT = Impact()


def _list_own_rules(rule: Rule) -> Iterator[Rule]:
    """Yield a rule, and each that it grants to its own side."""
    yield rule
    yield from (granted for target, granted in rule.grants if target.side != "foe")


def _list_worst_case(effects: Iterable[Effect]) -> Iterator[Effect]:
    """Yield the plain effects within these, of the mode or the branch that hurts the party most."""
    for effect in effects:
        match effect:
            case OnSave() | ForEach():
                yield from _list_worst_case(effect.effects)
            case If(then=then, otherwise=otherwise):
                yield from _list_worst_case(max(then, otherwise, key=_rank_branch))
            case Choose(options):
                yield from _list_worst_case(max(options, key=_rank_branch, default=()))
            case _:
                yield effect


def _rank_branch(effects: tuple[Effect, ...]) -> tuple[float, ...]:
    """Return a key that is greater for the branch of a rule that is worse for the party."""
    impact = measure_impact(Rule(effects=effects))
    summons = sum(isinstance(effect, Summon) for effect in walk_effects(effects))
    return impact.party_damage, impact.maims, summons, impact.stops, impact.hinders


def _add_effect(impact: Impact, effect: Effect, card: Entry | None, user: Entry | None) -> None:
    """Add what one plain effect does to an impact."""
    match effect:
        case Damage(target) if is_on_foes(target):
            _add_damage(impact, effect)
        case Condition(target, state) if target.side in ("foe", "any"):
            impact.hinders = True
            impact.stops |= state in _STOPPING_STATES and target.kind == "creature"
        case Push(target) if target.side in ("foe", "any"):
            impact.hinders = True
            impact.stops |= bool(card and not card.adapted)  # word for word, it leaves the room
        case Modify(target) if target.side == "foe":
            impact.hinders |= effect.attack < 0 or effect.armor < 0
        case Modify():
            _add_bonus(impact, effect)
        case Heal(target, amount) if target.side != "foe":
            impact.healing += mean_of(amount) * (target.count or _ALLIES)
        case Act(target, "attack") if target.side != "foe":
            impact.attacks += target.count or _ALLIES
        case Raise(amount=Amount() as amount, name=""):
            impact.healing += mean_of(amount)
        case Raise(name=name) if card:
            impact.summoned += (minion for minion in card.minions if minion.name == name)
        case Summon() if card and (minion := _find_minion(effect, card, user)):
            count = COUNTED_SUMMONS if effect.count.tally else effect.count.points
            count = min(count, PUBLISHED.max_summons)
            if effect.is_brief:
                impact.damage += count * mean_roll(minion.damage)
            else:
                impact.summoned += [minion] * count


def _add_damage(impact: Impact, damage: Damage) -> None:
    """Add damage that falls on the party to an impact, with any healing that it feeds."""
    count = damage.target.count
    if damage.cause in ("destroy", "sacrifice") and not damage.amount.dice:
        impact.maims = max(impact.maims, 1 if count else 2)
        return
    points = mean_of(damage.amount)
    if count:
        impact.damage += points * min(count, AREA_TARGETS)
    else:
        impact.spread += points
    if damage.feeds:
        impact.healing += points


def _add_bonus(impact: Impact, change: Modify) -> None:
    """Add a bonus to the monsters' damage to an impact, unless their blocks already count it."""
    if change.damage:
        bonus = mean_of(change.damage)
    else:  # word for word, a point of power is a step of the dice chain
        bonus = max(change.attack, 0) if change.duration != "always" else 0
    if not bonus or change.cause == "base":
        return
    if change.target.side == "self":
        impact.bonus += bonus
    else:
        impact.allied_bonus += bonus * min(change.target.count or _ALLIES, _ALLIES)
    if change.duration != "round":
        impact.stacks = change.stacks if change.damage else ROUNDS


def _find_minion(summon: Summon, card: Entry, user: Entry | None) -> Entry | None:
    """Return the block of what is summoned. An arrival has none: it is rated with its room."""
    if summon.cause == "arrival":
        return None
    if summon.cause == "copy" and not card.adapted:
        return user if user and user.kind == "monster" else None
    blocks = card.minions if card.adapted else card.summons
    return next((b for b in blocks if b.name == summon.name and b.kind == "monster"), None)


def _find_pace(rule: Rule, move: Move, impact: Impact) -> Pace:
    """Return when and how often a move's rule is used, by its trigger, its uses and its price."""
    uses = rule.uses
    if rule.trigger:
        pace = _find_trigger_pace(rule.trigger)
    else:
        pace = Pace() if uses.use else Pace(times=1)
    if uses.use == "action":
        pace = pace._replace(replaces="attack" if move.voice == "caster" else "turn")
    if uses.use == "reaction" or uses.times:
        pace = pace._replace(a_round=min(pace.a_round, uses.times or 1))
    if any(price.kind == "self" for price in rule.cost.prices):
        pace = pace._replace(first_round=ROUNDS, times=1)  # it waits until it is about to fall
    times = min((pace.times, *_list_limits(rule, move, impact)))
    return pace._replace(times=times, again=1 - (uses.recharge_over or 0) / RECHARGE_DIE)


def _find_trigger_pace(trigger: Trigger) -> Pace:
    """Return when and how often a trigger is set off in a short fight."""
    events, is_own = {trigger.event, *trigger.also}, trigger.who.side == "self"
    if events & _EVERY_ROUND_EVENTS:
        return Pace(a_round=_ATTACKERS if trigger.event in ("attacked", "hurt") else 1)
    if trigger.event == "dies" and is_own:
        return Pace(first_round=ROUNDS, times=1)
    if events & _FREQUENT_EVENTS:
        return Pace(a_round=2 / ROUNDS)
    if trigger.event == "round":
        return Pace(first_round=trigger.round, times=1)
    return Pace(first_round=2 if trigger.event == "bloodied" else 1, times=1)


def _list_limits(rule: Rule, move: Move, impact: Impact) -> Iterator[float]:
    """Yield each limit, besides its trigger, on how many times a rule is used in a fight."""
    if rule.uses.times and rule.uses.per != "round":
        yield rule.uses.times
    if (loyalty := rule.cost.loyalty or 0) < 0:
        yield 1 if loyalty >= _DEAREST_LOYALTY else 0
    if move.prop and move.prop.kind != "kin":
        yield move.prop.count
    elif any(price.kind in _STOCKED_PRICES for price in rule.cost.prices):
        yield 1
    if impact.stacks and not impact.is_harmful:
        yield impact.stacks
    for effect in rule.effects:
        if isinstance(effect, Summon) and effect.most and impact.summoned:
            yield effect.most / len(impact.summoned)
