"""A room's rating: by its monsters, or if it has none that would fight, by its traps."""

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import replace
from typing import get_args

from mtg_dungeon.combat.rating import rate_fight
from mtg_dungeon.games.powers import measure_impact
from mtg_dungeon.games.scales import plain_character_for
from mtg_dungeon.games.threat import Fighter, estimate_attack_damage
from mtg_dungeon.model.dungeon import Dungeon, Room
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.moves import CHARACTER_VOICES
from mtg_dungeon.model.options import Options
from mtg_dungeon.model.rating import Grade, Rating

# The shares of one character's hit points at which a trap becomes easy, moderate, and so on.
TRAP_SHARES = (0.15, 0.4, 0.7, 1.0)
MAIMED_SHARE = 0.5
WORKING_ROLES = ("glyph", "feature", "blessing")


def rate_room(room: Room, entries: Mapping[str, Entry], options: Options) -> Room:
    """Return the room with its rating: that of its fight, or if it has none, of its traps.

    `entries` is as `index_loose_entries` gives it.
    """
    if not room.mood:
        return replace(room, rating=_rate_traps(room, entries, options))
    band = list_whole_band(room, entries)
    rating = rate_fight(band, options.system, options.level, options.party)
    draws_monsters = any(entries[name].kind == "monster" for name in room.draws)
    if options.literal and draws_monsters and not rating.warning:
        rating = replace(rating, warning="Any monsters that it draws are not counted.")
    return replace(room, rating=rating)


def index_loose_entries(dungeon: Dungeon) -> dict[str, Entry]:
    """Return by name each card as it is outside any room, with its tuned block if it has one."""
    return {entry.name: entry for entry in (*dungeon.entries, *dungeon.roamers)}


def find_card(name: str, room: Room, entries: Mapping[str, Entry]) -> Entry:
    """Return a card as it was adapted for a room, or its loose entry if the room has none."""
    return next((thing for thing in room.things if thing.name == name), None) or entries[name]


def list_whole_band(room: Room, entries: Mapping[str, Entry]) -> list[Fighter]:
    """Return a fighter for each of a room's monsters, and for any that its moves call in."""
    return [*list_fighters(room, entries), *list_arrivals(room, entries)]


def list_fighters(room: Room, entries: Mapping[str, Entry]) -> list[Fighter]:
    """Return a fighter for each of a room's monsters, with the gear and spells that it carries.

    The first is also given the fixtures that work for the room, so that they are counted once.
    """
    fighters = []
    for place, monster in enumerate(room.monsters):
        carried = [find_card(name, room, entries) for name in (*monster.gear, *monster.spells)]
        if place == 0:
            carried += list_working_features(room, entries)
        fighters.append(Fighter(room.blocks[monster.block], monster.hit_points, tuple(carried)))
    return fighters


def list_arrivals(room: Room, entries: Mapping[str, Entry]) -> list[Fighter]:
    """Return a fighter for each monster that a room's adapted moves call in from elsewhere."""
    blocks = (entries[name] for name in room.draws)
    return [Fighter(b, b.hit_points or 1) for b in blocks if b.adapted and b.kind == "monster"]


def list_working_features(room: Room, entries: Mapping[str, Entry]) -> list[Entry]:
    """Return the room's glyphs, features and blessings that work for its monsters."""
    cards = (find_card(f.name, room, entries) for f in room.furnishings if f.role in WORKING_ROLES)
    return [card for card in cards if not any(m.voice in CHARACTER_VOICES for m in card.moves)]


def _rate_traps(room: Room, entries: Mapping[str, Entry], options: Options) -> Rating | None:
    """Rate a room's traps by their damage to one character, or return None if they deal none."""
    cards = [find_card(f.name, room, entries) for f in room.furnishings if f.trap]
    impacts = [measure_impact(move.rule, card) for card in cards for move in card.moves]
    if room.hazard:
        impacts.append(measure_impact(room.hazard.rule))
    points = plain_character_for(options.system, options.level).hit_points
    damage = sum(i.damage + i.spread + (MAIMED_SHARE * points if i.maims else 0) for i in impacts)
    minions = [minion for impact in impacts for minion in impact.summoned]
    damage += sum(map(estimate_attack_damage, minions)) / 2  # they have a round, and half hit
    if not damage:
        return None
    grade = get_args(Grade)[bisect_right(TRAP_SHARES, damage / points)]
    basis = f"about {damage:.0f} damage to a character who is caught, of some {points} hp"
    is_wide = any(impact.spread or impact.maims > 1 for impact in impacts)
    return Rating(grade, basis, "It can catch the whole party." if is_wide else None)
