"""An idea as a trap, or a curse on a place: it must hurt, or last, with no fight in the room."""

from mtg_dungeon.adapt import tables
from mtg_dungeon.adapt.effects import build_harm
from mtg_dungeon.adapt.ideas import Idea, damage_type_of
from mtg_dungeon.adapt.minions import is_brute, register_minion
from mtg_dungeon.adapt.scene import Scene
from mtg_dungeon.games.scales import is_frail
from mtg_dungeon.model.copying import replace
from mtg_dungeon.model.effects import Amount, Condition, Damage, Deed, OnSave, Push, Summon, Target
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.moves import Move
from mtg_dungeon.model.rule import Rule

MOST_SUMMONED = 4


def can_be_trap(idea: Idea) -> bool:
    """Whether an idea is a danger by itself."""
    return idea.role in tables.HARMS or idea.role == "summon"


def build_trap_move(idea: Idea, entry: Entry, scene: Scene) -> Move:
    """Return what a trap does when it is sprung, not yet named."""
    how = "adapted" if idea.how == "exact" else idea.how
    first = idea.deeds[0]
    if isinstance(first, Summon):
        minion = register_minion(first.name, entry, scene.book)
        count = 2 if is_brute(minion) else MOST_SUMMONED
        rule = Rule(effects=(Summon(first.name, Amount(count)),))
        return Move("", "", (idea.source,), how, rule=rule, voice="trap")
    options = scene.book.options
    is_single = getattr(first, "target", Target("foe")).count == 1
    is_gentle = options.balance and is_frail(options.system, options.level)
    target = Target("foe", 1 if is_single or is_gentle else None)
    blow = first if isinstance(first, Damage) else Damage(target, Amount(2), damage_type_of(entry))
    role = idea.role if isinstance(first, Damage) else "strike"
    hurt = replace(idea, role=role, deeds=(blow, Push(target)))
    (resisted,) = build_harm(hurt, entry, target, "once", is_owner_gone=True)
    assert isinstance(resisted, OnSave)
    effects = (resisted.effects[0], *_find_what_lasts(idea.deeds[-1], target))
    rule = Rule(effects=(replace(resisted, effects=effects),))
    return Move("", "", (idea.source,), how, rule=rule, voice="trap")


def _find_what_lasts(deed: Deed, target: Target) -> list[Deed]:
    """Return what is left of a hindrance by the next fight, if anything."""
    state = tables.HINDRANCES[deed.state].in_a_trap if isinstance(deed, Condition) else None
    return [Condition(target, state, "fight")] if state else []
