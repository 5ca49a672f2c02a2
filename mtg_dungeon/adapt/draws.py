"""A draw, made when the dungeon is built: help that arrives, or one more spell."""

from zlib import crc32

from mtg_dungeon.adapt import tables
from mtg_dungeon.adapt.ideas import ONE_FOE, Idea, as_bolt, find_ideas
from mtg_dungeon.adapt.minions import name_kin
from mtg_dungeon.adapt.scene import Scene
from mtg_dungeon.model.copying import replace
from mtg_dungeon.model.effects import (
    SELF,
    Act,
    Condition,
    Draw,
    Modify,
    Raise,
    Summon,
    Target,
)
from mtg_dungeon.model.entry import Entry


def settle_draw(idea: Idea, entry: Entry, scene: Scene) -> Idea:
    """Return what a draw brings to the monsters' side here, taking a card from the room's help."""
    deed = idea.deeds[0]
    idea = replace(idea, how="adapted" if idea.how == "exact" else idea.how)
    if isinstance(deed, Draw) and deed.cause == "mill" and "black" in entry.traits:
        corpse = Target("ally", range=30, kind="corpse")
        return replace(idea, role="raise", deeds=(Raise(corpse, name=tables.RISEN["black"]),))
    wants_spell = isinstance(deed, Act) or (isinstance(deed, Draw) and deed.cause == "impulse")
    if idea.tribe and entry.kind == "monster":
        return replace(idea, role="summon", deeds=(Summon(name_kin(entry, (idea.tribe,))),))
    if idea.theme and idea.theme != "pages" and scene.voice == "monster":
        return replace(idea, role="grow", deeds=(Modify(SELF, 1, cause="counters"),))
    is_search = isinstance(deed, Draw) and deed.cause == "search"
    # Plain draws are so common that they take turns, or every room would have an arrival.
    turn = crc32(entry.title.encode("utf-8", "replace")) % 3
    is_call = is_search or _is_by_death(idea) or scene.voice == "caster"
    wants_help = not wants_spell and (is_call or turn == 0)
    if wants_help and not scene.is_boss and (found := _take_monster(idea, scene)):
        return found
    if (wants_spell or turn == 1 or scene.is_boss) and (found := _take_spell(idea, scene)):
        return found
    if wants_spell:
        return as_bolt(idea, entry)
    return _as_foresight(idea, scene, turn)


def _as_foresight(idea: Idea, scene: Scene, turn: int) -> Idea:
    """Return a draw that brings nothing in as knowing more: an opening seen, or a blow foreseen."""
    own = idea.rule.trigger
    if own and own.event in ("hits", "attacks") and scene.voice != "fixture":
        return replace(idea, role="hinder", deeds=(Condition(ONE_FOE, "marked"),))
    if turn == 0 and scene.voice != "fixture":
        return replace(idea, role="guard", deeds=(Condition(SELF, "shielded"),))
    if turn == 1 and not scene.is_alone:
        return replace(idea, role="rally", deeds=(Condition(Target("ally", None), "inspired"),))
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
    while scene.voice == "monster" and (card := scene.help.take("spell")):
        ideas = (each for ability in card.abilities for each in find_ideas(ability, card))
        if best := next(
            (e for e in ideas if e.role in tables.HARMS and e.how != "improvised"), None
        ):
            return replace(
                idea,
                role=best.role,
                deeds=best.deeds,
                name="" if scene.is_boss else card.title,
                theme="pages",
            )
    return None
