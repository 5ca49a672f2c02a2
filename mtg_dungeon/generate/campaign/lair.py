"""The deck's cards that the villain's room uses as lair actions."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice

from mtg_dungeon.adapt.entry import adapt_entry, finish_moves
from mtg_dungeon.adapt.literal import add_literal_moves
from mtg_dungeon.adapt.scene import Scene
from mtg_dungeon.games.powers import measure_impact
from mtg_dungeon.games.scales import plain_character_for
from mtg_dungeon.generate.adapting import open_book
from mtg_dungeon.generate.campaign.tables.clues import OMENS, PLAIN_OMEN, Omen
from mtg_dungeon.generate.story.purposes import classify_rule
from mtg_dungeon.model.copying import replace
from mtg_dungeon.model.dungeon import Dungeon
from mtg_dungeon.model.effects import (
    Act,
    Choose,
    Condition,
    Damage,
    Draw,
    Effect,
    ForEach,
    If,
    Manual,
    Modify,
    Push,
    Summon,
    walk_effects,
)
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.options import Options
from mtg_dungeon.model.rule import Rule

LAIR_ACTIONS = 3
LONGEST_TEXT = 200  # characters; a lair action must be read in the middle of a round
# The share of a character's hit points that it may take: from each of the party, and from one.
MOST_TO_ALL, MOST_TO_ONE = 0.25, 0.55
MOST_SUMMONED = 3
_WEIGHTY_PURPOSES = frozenset({"summon", "raise", "sweep", "harm", "hinder", "boost"})


def choose_lair_actions(levels: Sequence[Dungeon]) -> tuple[Entry, ...]:
    """Return up to three of the campaign's cards, cut down to serve as lair actions.

    Plain, harmful spells that are unlike each other are preferred, and deadly ones are left out.
    """
    options = levels[-1].options
    fit = [act for act in _list_lair_actions(levels) if not _is_deadly(act, options)]
    fit.sort(key=lambda act: _list_flaws(act, options.level))
    # A little healing is no lair action, unless the deck has nothing else.
    fit = [act for act in fit if classify_rule(_rule_of(act)) in _WEIGHTY_PURPOSES] or fit[:1]
    unlike: dict[Omen, Entry] = {}
    for act in fit:
        unlike.setdefault(omen_of(act), act)
    # A second maiming could finish what the first began.
    alike = (act for act in fit if act not in unlike.values() and omen_of(act) != OMENS["maim"])
    chosen = islice(chain(unlike.values(), alike), LAIR_ACTIONS)
    return tuple(sorted(chosen, key=lambda act: act.level))


def omen_of(act: Entry) -> Omen:
    """Return the row of `OMENS` by which a clue tells of this lair action."""
    rule = _rule_of(act)
    keys = (*map(_name_affliction, walk_effects(rule.effects)), classify_rule(rule))
    return next((OMENS[key] for key in keys if key in OMENS), PLAIN_OMEN)


def _name_affliction(effect: Effect) -> str | None:
    """Return the key of `OMENS` for what an effect does to a foe besides plain damage, if any."""
    match effect:
        case Damage(cause="destroy" | "sacrifice"):
            return "maim"
        case Condition(target, state) if target.side != "self":
            return state
        case Push():
            return "prone"
        case Modify(attack=attack) if attack < 0:
            return "weakened"
    return None


def _list_lair_actions(levels: Sequence[Dungeon]) -> Iterator[Entry]:
    """Yield each of the campaign's cards that could serve, with only what a room can do."""
    *upper, last = levels
    scene = Scene(open_book(last, upper), "fixture", last.rooms[-1].blocks)
    for card in {entry.name: entry for each in levels for entry in each.entries}.values():
        if card.kind != "monster" and not card.is_legendary:
            act = _cut_down(card) if last.options.literal else _adapt_for_lair(card, scene)
            if act:
                yield act


def _adapt_for_lair(card: Entry, scene: Scene) -> Entry | None:
    """Return the card with one move that a room makes once and for free, or None if it has none."""
    fixture = adapt_entry(replace(card, forms=()), scene)
    for move in fixture.moves:
        if move.voice and not move.prop and _can_room_do(move.rule):
            effects = tuple(
                replace(e, most=0) if isinstance(e, Summon) else e for e in move.rule.effects
            )
            names = {effect.name for effect in effects if isinstance(effect, Summon)}
            act = replace(
                fixture,
                moves=(replace(move, rule=Rule(effects=effects)),),
                minions=tuple(minion for minion in fixture.minions if minion.name in names),
                note=None,
                look="",
            )
            return finish_moves(act, scene.book.options)
    return None


def _cut_down(card: Entry) -> Entry | None:
    """Return the card with only the abilities that a room can use for free, or None with none."""
    own = [a for a in card.abilities if a.status != "inert" and a.form is None]
    if card.kind == "spell":
        # A keyword or a trigger says how it is paid for or used again, which is nothing to a room.
        kept = [a for a in own if a.rule.effects and not (a.keyword or a.rule.trigger)]
    else:
        actions = (a for a in own if a.use == "action" and card.kind not in ("gear", "aura"))
        kept = [replace(a, use=None, recharge_over=None, limit=None) for a in actions][:1]
    if not kept or not all(_can_room_do(a.rule) and not a.rule.cost.prices for a in kept):
        return None
    effects = walk_effects(effect for ability in kept for effect in ability.rule.effects)
    summons = card.summons if any(isinstance(effect, Summon) for effect in effects) else ()
    act = replace(card, abilities=tuple(kept), forms=(), summons=summons, note=None)
    return add_literal_moves(act)


def _can_room_do(rule: Rule) -> bool:
    """Whether a rule's effects make sense at the end of a round, where they answer nothing."""
    effects = list(walk_effects(rule.effects))
    first = next((effect.target for effect in effects if hasattr(effect, "target")), None)
    if not effects or (first and first.is_named):
        return False
    return not any(map(_needs_more_than_a_room, effects))


def _needs_more_than_a_room(effect: Effect) -> bool:
    """Whether an effect needs a ruling, something to answer, a price, or to last for ever."""
    match effect:
        case Manual() | If(test="kicked" | "attacking" | "done"):
            return True
        case Act(deed=deed):
            return deed != "attack"
        case Condition(duration=duration) | Modify(duration=duration):
            return duration in ("always", "while it lives") or getattr(effect, "stacks", 1) > 1
    return False


def _list_flaws(act: Entry, level: int) -> tuple[bool, bool, bool, bool, bool, int, str]:
    """Return a sort key that is least for the card that makes the best lair action."""
    effects = list(walk_effects(_rule_of(act).effects))
    is_fiddly = any(isinstance(effect, If | Choose | ForEach | Draw) for effect in effects)
    return (
        any(move.how == "improvised" for move in act.moves),
        is_fiddly or sum(len(move.text) for move in act.moves) > LONGEST_TEXT,
        any(effect.target.filter for effect in effects if hasattr(effect, "target")),
        not act.harmful,
        act.kind != "spell",
        abs(act.level - level + 2),
        act.name,
    )


def _is_deadly(act: Entry, options: Options) -> bool:
    """Whether a lair action is too strong to come on top of the villain's own fight."""
    rule = _rule_of(act)
    impact = measure_impact(rule, act)
    points = plain_character_for(options.system, options.level).hit_points
    if impact.damage > MOST_TO_ONE * points or impact.spread > MOST_TO_ALL * points:
        return True
    targets = (e.target for e in walk_effects(rule.effects) if isinstance(e, Condition | Push))
    stops_all = impact.stops and any(target.count is None for target in targets)
    return stops_all or impact.maims > 1 or len(impact.summoned) > MOST_SUMMONED


def _rule_of(act: Entry) -> Rule:
    """Return one rule with the effects of all of a lair action's moves."""
    return Rule(effects=tuple(effect for move in act.moves for effect in move.rule.effects))
