"""One room's fight, tuned: its monsters scaled, and what is still too much held back."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from mtg_dungeon.adapt.room import adapt_room
from mtg_dungeon.adapt.scene import BookContext
from mtg_dungeon.games.powers import find_powers
from mtg_dungeon.games.scales import plain_character_for, weight_of
from mtg_dungeon.games.threat import Fighter
from mtg_dungeon.generate.avoid import AvoidFilter
from mtg_dungeon.generate.balance.changes import describe_change
from mtg_dungeon.generate.balance.danger import find_card, list_arrivals, list_fighters
from mtg_dungeon.generate.balance.fitting import FittedBand, WeightTarget, finish_band, fit_band
from mtg_dungeon.generate.rooms.builder import BOSS_HP_A_LEVEL
from mtg_dungeon.generate.rooms.furnishings import build_furnishings
from mtg_dungeon.generate.rooms.monsters import build_garrison
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Furnishing, Room
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.options import Options

HARDER_BOSS_FACTOR = 1.25
HELD_BACK_SPELL_NOTE = (
    "It lies here as a scroll, and no monster casts it. Whoever reads it is the caster. It then"
    " crumbles."
)
HELD_BACK_GEAR_NOTE = "No monster uses it. Whoever takes it is its bearer."
HELD_BACK_FIXTURE_NOTE = "It lies dormant, and does nothing for the monsters."


class TuningContext(NamedTuple):
    """What tuning any room of one level needs."""

    entries: Mapping[str, Entry]  # as they were before any tuning, to make a room's monsters again
    loose: Mapping[str, Entry]  # the same, with the tuned blocks of those who may be called in
    draws: Mapping[int, tuple[str, ...]]  # by room, as they were dealt
    book: BookContext
    seed: str


def tune_room(room: Room, target: WeightTarget, context: TuningContext) -> Room:
    """Return the room with its monsters scaled to a target weight.

    Where scaling alone would weaken them too far or not far enough, cards are held back one by one.
    """
    entries, options = context.loose, context.book.options
    dealt, bosses = room, sum(monster.boss for monster in room.monsters)
    held_back = _find_lethal_spells(room, entries, options)
    character = plain_character_for(options.system, options.level)
    while True:
        room = _rebuild_without(dealt, held_back, context) if held_back else dealt
        band = list_fighters(room, entries)
        fit = fit_band(band, target, options, bosses, list_arrivals(room, entries))
        is_over = fit.weight > target.most
        # A boss's followers go before it is weakened, and all its help before it is left frailer
        # than one of the party.
        is_cut = len(band) > bosses > 0 and fit.fighters[0].hit_points < band[0].hit_points
        is_frail = bosses > 0 and fit.fighters[0].hit_points < character.hit_points
        is_too_much = fit.is_halved or is_over or is_cut or is_frail
        next_out = (
            _choose_card_to_hold_back(band, _find_leaders(room, band), options, is_over or is_frail)
            if is_too_much
            else None
        )
        if not next_out:
            return _apply_fit(room, band, fit, options)
        held_back.append(next_out)


def _find_lethal_spells(room: Room, entries: Mapping[str, Entry], options: Options) -> list[str]:
    """Return the names of the monsters' spells that could drop a fresh character, or most of all.

    Spells are not scaled, so these must be held back.
    """
    points = plain_character_for(options.system, options.level).hit_points
    return [
        name
        for monster in room.monsters
        for name in monster.spells
        if any(
            p.impact.damage + 1.5 * p.impact.spread > points
            for p in find_powers(find_card(name, room, entries))
        )
    ]


def _find_leaders(room: Room, band: Sequence[Fighter]) -> list[int]:
    """Return the indexes of the monsters that are never held back.

    They are the bosses, or else the one that the room was dealt for, or else the strongest.
    """
    able = [n for n, fighter in enumerate(band) if not fighter.block.needs_crew]
    first = [n for n in able if room.holds == "hostile" and band[n].block.name == room.cards[0]]
    return [n for n, monster in enumerate(room.monsters) if monster.boss] or (first or able)[:1]


def _choose_card_to_hold_back(
    band: Sequence[Fighter], leaders: Sequence[int], options: Options, may_take_gear: bool
) -> str | None:
    """Return the name of the next card to take out of a fight, or None if none can go.

    It is a harmful spell, else the heaviest follower, else harmful gear or a fixture if those
    may be taken.
    """
    harmful = [card for fighter in band for card in fighter.carried if _is_dangerous(card)]
    if spells := [card for card in harmful if card.kind == "spell"]:
        return max(spells, key=lambda card: card.level).name
    if followers := [f for n, f in enumerate(band) if n not in leaders]:
        return max(followers, key=lambda f: weight_of([f], options.system)).block.name
    return harmful[0].name if harmful and may_take_gear else None


def _is_dangerous(card: Entry) -> bool:
    """Return whether a card deals damage or summons monsters."""
    return any(p.impact.damage or p.impact.spread or p.impact.summoned for p in find_powers(card))


def _rebuild_without(room: Room, held_back: Sequence[str], context: TuningContext) -> Room:
    """Return the room with its monsters and furnishings made again, less the held-back cards.

    So gear and spells pass on, and a lost leader's bonus ends, and all is adapted to those who are
    left. Held-back spells and gear are left as loot.
    """
    entries, options, seed = context.entries, context.book.options, context.seed
    names = list(room.cards)
    for name in held_back:
        names.remove(name)
    bosses = [monster.name for monster in room.monsters if monster.boss]
    cards = [entries[name] for name in names]
    manned = build_garrison(
        room.number, cards, bosses, options, Stream(seed, "held back", room.number)
    )
    stream = Stream(seed, "left lying", room.number)
    furnishings = list(
        build_furnishings(manned.unclaimed, options, stream, AvoidFilter(options.avoid))
    )
    for name in dict.fromkeys(name for name in held_back if entries[name].kind != "monster"):
        furnishings.append(_leave_lying(entries[name], held_back.count(name)))
    room = replace(
        room,
        monsters=manned.monsters,
        blocks=manned.blocks,
        furnishings=tuple(furnishings),
        held_back=tuple(name for name in held_back if entries[name].kind == "monster"),
        draws=context.draws[room.number],
    )
    return adapt_room(room, entries, context.book)


def _leave_lying(card: Entry, count: int) -> Furnishing:
    """Return the furnishing that a held-back spell, item or fixture becomes."""
    if card.kind == "spell":
        return Furnishing(card.name, "scroll", HELD_BACK_SPELL_NOTE, count)
    if card.kind in ("gear", "aura"):
        return Furnishing(card.name, "treasure", HELD_BACK_GEAR_NOTE, count)
    return Furnishing(card.name, "shrine", HELD_BACK_FIXTURE_NOTE, count)


def _apply_fit(room: Room, band: Sequence[Fighter], fit: FittedBand, options: Options) -> Room:
    """Return the room with the scaled fighters' blocks and hit points, and notes of the changes."""
    blocks: list[Entry] = []
    monsters = []
    for monster, old, new in zip(room.monsters, band, finish_band(band, fit, options), strict=True):
        if new.block not in blocks:
            blocks.append(new.block)
        change = describe_change(old.block, new.block, options)
        block = blocks.index(new.block)
        monsters.append(replace(monster, block=block, hit_points=new.hit_points, change=change))
    harder = room.harder
    if harder:
        points = max(monster.hit_points for monster in monsters if monster.boss)
        least = BOSS_HP_A_LEVEL * options.level
        harder = replace(
            harder, hit_points=max(round(points * HARDER_BOSS_FACTOR), points + 1, least)
        )
    return replace(room, monsters=tuple(monsters), blocks=tuple(blocks), harder=harder)
