"""A draw, made when the dungeon is built: help that arrives, or one more spell."""

from dataclasses import replace

from mtg_dungeon.adapt import tables
from mtg_dungeon.adapt.ideas import ONE_FOE, Idea, damage_type_of, find_ideas
from mtg_dungeon.adapt.scene import Scene
from mtg_dungeon.model.effects import (
    SELF,
    Act,
    Amount,
    Condition,
    Damage,
    Draw,
    Raise,
    Summon,
    Target,
)
from mtg_dungeon.model.entry import Entry

_BORROWED_ROLES = tables.HARMS | {"negate", "rally", "grow"}


def settle_draw(idea: Idea, entry: Entry, scene: Scene) -> Idea:
    """Return what a draw brings to the monsters' side here, taking a card from the room's help."""
    deed = idea.deeds[0]
    idea = replace(idea, how="adapted" if idea.how == "exact" else idea.how)
    if isinstance(deed, Draw) and deed.cause == "mill":
        risen = next(filter(None, map(tables.RISEN.get, entry.traits)), tables.PLAIN_RISEN)
        corpse = Target("ally", range=30, kind="corpse")
        return replace(idea, role="raise", deeds=(Raise(corpse, name=risen),))
    wants_spell = isinstance(deed, Act) or (isinstance(deed, Draw) and deed.cause == "impulse")
    wants_monster = isinstance(deed, Draw) and (deed.cause == "search" or _is_by_death(idea))
    kinds = (
        ("spell",)
        if wants_spell
        else ("monster", "spell")
        if wants_monster
        else ("spell", "monster")
    )
    for kind in kinds:
        if found := _take_monster(idea, scene) if kind == "monster" else _take_spell(idea, scene):
            return found
    if wants_spell:
        bolt = Damage(ONE_FOE, Amount(2), damage_type_of(entry))
        return replace(idea, role="strike", deeds=(bolt,))
    own = idea.rule.trigger
    if own and own.event in ("hits", "attacks") and scene.voice != "fixture":
        return replace(idea, role="grow", deeds=(Condition(SELF, "inspired"),))
    return replace(idea, role="hinder", deeds=(Condition(ONE_FOE, "marked"),))


def _is_by_death(idea: Idea) -> bool:
    """Whether the card draws when something dies."""
    return idea.rule.trigger is not None and idea.rule.trigger.event == "dies"


def _take_monster(idea: Idea, scene: Scene) -> Idea | None:
    """Return the idea as the arrival of the room's next drawn monster, if it has one."""
    card = scene.help.take("monster")
    if card is None:
        return None
    return replace(idea, role="summon", deeds=(Summon(card.name, cause="arrival"),))


def _take_spell(idea: Idea, scene: Scene) -> Idea | None:
    """Return the idea as the best use of the room's next drawn spell, if it has a good one."""
    if scene.voice != "monster" or scene.is_boss or not (card := scene.help.take("spell")):
        return None
    ideas = (each for ability in card.abilities for each in find_ideas(ability, card))
    best = next((e for e in ideas if e.role in _BORROWED_ROLES and e.how != "improvised"), None)
    return best and replace(idea, role=best.role, deeds=best.deeds, name=card.title, prices=())
