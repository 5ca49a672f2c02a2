"""A room's rating: by its monsters, or if it has none that would fight, by its traps."""

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import replace
from typing import get_args

from mtg_dungeon.combat.rating import rate_fight
from mtg_dungeon.games.harm import read_harm
from mtg_dungeon.games.scales import plain_character_for
from mtg_dungeon.games.threat import Fighter, working_abilities_of
from mtg_dungeon.model.dungeon import Room
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.options import Options
from mtg_dungeon.model.rating import Grade, Rating

# The shares of one character's hit points at which a trap becomes easy, moderate, and so on.
TRAP_SHARES = (0.15, 0.4, 0.7, 1.0)
MAIMED_SHARE = 0.5
WORKING_ROLES = ("glyph", "feature", "blessing")


def rate_room(room: Room, entries: Mapping[str, Entry], options: Options) -> Room:
    """Return the room with its rating: that of its fight, or if it has none, of its traps."""
    if not room.mood:
        return replace(room, rating=_rate_traps(room, entries, options))
    features = list_working_features(room, entries)
    rating = rate_fight(
        list_fighters(room, entries), options.system, options.level, options.party, features
    )
    if not rating.warning and any(entries[name].kind == "monster" for name in room.draws):
        rating = replace(rating, warning="Any monsters that it draws are not counted.")
    return replace(room, rating=rating)


def list_fighters(room: Room, entries: Mapping[str, Entry]) -> list[Fighter]:
    """Return a fighter for each of a room's monsters, with the gear and spells that it carries."""
    return [
        Fighter(room.blocks[m.block], m.hit_points, tuple(entries[n] for n in (*m.gear, *m.spells)))
        for m in room.monsters
    ]


def list_working_features(room: Room, entries: Mapping[str, Entry]) -> list[Entry]:
    """Return the room's glyphs, features and blessings, which work for its monsters."""
    return [
        entries[furnishing.name]
        for furnishing in room.furnishings
        if furnishing.role in WORKING_ROLES
    ]


def _rate_traps(room: Room, entries: Mapping[str, Entry], options: Options) -> Rating | None:
    """Rate a room's traps by their damage to one character, or return None if they deal none."""
    cards = [entries[furnishing.name] for furnishing in room.furnishings if furnishing.trap]
    texts = [ability.text for card in cards for ability in working_abilities_of(card)]
    harms = [read_harm(text) for text in (*texts, *([room.hazard.effect] if room.hazard else ()))]
    points = plain_character_for(options.system, options.level).hit_points
    damage = sum(h.damage + h.spread + (MAIMED_SHARE * points if h.maims else 0) for h in harms)
    if not damage:
        return None
    grade = get_args(Grade)[bisect_right(TRAP_SHARES, damage / points)]
    basis = f"about {damage:.0f} damage to a character who is caught, of some {points} hp"
    is_wide = any(harm.spread or harm.maims > 1 for harm in harms)
    return Rating(grade, basis, "It can catch the whole party." if is_wide else None)
