"""The last room as the party's sabotage has left it."""

from collections.abc import Sequence
from dataclasses import replace

from mtg_dungeon.generate.story.sabotage import PENALTY, Setback, find_setback
from mtg_dungeon.model.dungeon import Dungeon
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.plan import Sabotage
from mtg_dungeon.play.state import Foe, PartyProgress
from mtg_dungeon.saves.places import RoomPlace


def list_setbacks(level: Dungeon, spoilt: Sequence[Sabotage]) -> list[Setback]:
    """Return what these sabotages cost a level's boss, which is nothing if it has no scheme."""
    return [find_setback(role, level) for role in spoilt] if level.plan and level.plan.plot else []


def weaken_level(level: Dungeon, spoilt: Sequence[Sabotage]) -> Dungeon:
    """Return a level whose boss's block lacks what these sabotages take from it."""
    last = level.rooms[-1]
    blocks = list(last.blocks)
    for setback in list_setbacks(level, spoilt):
        if setback.boss:
            index = last.blocks.index(setback.boss)
            blocks[index] = _weaken_block(blocks[index], setback)
    return replace(level, rooms=(*level.rooms[:-1], replace(last, blocks=tuple(blocks))))


def weaken_foes(level: Dungeon, progress: PartyProgress, setback: Setback) -> None:
    """Wound the boss or send the helpers away, if a setback says so and they have been placed."""
    last = level.rooms[-1]
    for foe in progress.foes:
        is_own = foe.is_native or foe.token
        if foe.place != RoomPlace(last.number) or not (is_own and foe.is_up):
            continue
        if setback.kind == "hit points" and is_aimed_at(setback, foe, level):
            foe.hit_points = min(foe.hit_points, setback.hit_points)
        if setback.kind == "helpers":
            foe.is_away = foe.monster_index is None or not last.monsters[foe.monster_index].boss


def is_aimed_at(setback: Setback, foe: Foe, level: Dungeon) -> bool:
    """Return whether a monster of the last room is the boss whom a setback names."""
    if not (setback.boss and foe.is_native) or foe.monster_index is None:
        return False
    return level.rooms[-1].monsters[foe.monster_index].boss and foe.card == setback.boss.name


def _weaken_block(block: Entry, setback: Setback) -> Entry:
    """Return a boss's block, in each of its forms, with the move or the number that it has lost."""
    block = replace(block, forms=tuple(_weaken_block(form, setback) for form in block.forms))
    if setback.kind == "move":
        return replace(block, moves=tuple(m for m in block.moves if m.name != setback.move))
    if setback.kind == "aim" and block.attack_bonus is not None:
        return replace(block, attack_bonus=block.attack_bonus - PENALTY)
    if setback.kind == "armor" and block.armor_class is not None:
        return replace(block, armor_class=block.armor_class - PENALTY)
    return block
