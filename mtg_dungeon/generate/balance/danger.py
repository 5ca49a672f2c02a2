"""A room's rating: by its monsters, or if it has none that would fight, by its traps."""

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import replace
from typing import get_args

from mtg_dungeon.combat.rating import rate_fight
from mtg_dungeon.games.harm import harm_in
from mtg_dungeon.games.scales import character
from mtg_dungeon.games.threat import Fighter, abilities_of
from mtg_dungeon.model.dungeon import Room
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.options import Options
from mtg_dungeon.model.rating import Grade, Rating

# The shares of one character's hit points at which a trap becomes easy, moderate, and so on.
TRAP_SHARES = (0.15, 0.4, 0.7, 1.0)
MAIMED_SHARE = 0.5
WORKING_ROLES = ("glyph", "feature", "blessing")


def rated(room: Room, entries: Mapping[str, Entry], options: Options) -> Room:
    if not room.mood:
        return replace(room, rating=_of_traps(room, entries, options))
    features = features_in(room, entries)
    rating = rate_fight(
        fighters_in(room, entries), options.system, options.level, options.party, features
    )
    if not rating.warning and any(entries[name].kind == "monster" for name in room.draws):
        rating = replace(rating, warning="Any monsters that it draws are not counted.")
    return replace(room, rating=rating)


def fighters_in(room: Room, entries: Mapping[str, Entry]) -> list[Fighter]:
    return [
        Fighter(room.blocks[m.block], m.hit_points, tuple(entries[n] for n in (*m.gear, *m.spells)))
        for m in room.monsters
    ]


def features_in(room: Room, entries: Mapping[str, Entry]) -> list[Entry]:
    """The cards that no monster carries, but that work for the monsters."""
    return [entries[thing.name] for thing in room.furnishings if thing.role in WORKING_ROLES]


def _of_traps(room: Room, entries: Mapping[str, Entry], options: Options) -> Rating | None:
    cards = [entries[thing.name] for thing in room.furnishings if thing.trap]
    texts = [ability.text for card in cards for ability in abilities_of(card)]
    harms = [harm_in(text) for text in (*texts, *([room.hazard.effect] if room.hazard else ()))]
    points = character(options.system, options.level).hit_points
    damage = sum(h.damage + h.spread + bool(h.maims) * MAIMED_SHARE * points for h in harms)
    if not damage:
        return None
    grade = get_args(Grade)[bisect_right(TRAP_SHARES, damage / points)]
    basis = f"about {damage:.0f} damage to a character who is caught, of some {points} hp"
    is_wide = any(harm.spread or harm.maims > 1 for harm in harms)
    return Rating(grade, basis, "It can catch the whole party." if is_wide else None)
