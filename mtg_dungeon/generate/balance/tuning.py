"""One room's fight, tuned: its monsters scaled, and what is still too much held back."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from mtg_dungeon.games.scales import plain_character_for, weight_of
from mtg_dungeon.games.threat import Fighter, find_powers
from mtg_dungeon.generate.avoid import AvoidFilter
from mtg_dungeon.generate.balance.changes import describe_change
from mtg_dungeon.generate.balance.danger import list_fighters
from mtg_dungeon.generate.balance.fitting import FittedBand, WeightTarget, fit_band
from mtg_dungeon.generate.rooms.builder import BOSS_HP_A_LEVEL
from mtg_dungeon.generate.rooms.furnishings import build_furnishings
from mtg_dungeon.generate.rooms.monsters import build_garrison
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Furnishing, Room
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.options import Options

HARDER_BOSS_FACTOR = 1.25
HELD_BACK_SPELL_NOTE = (
    "Held back for balance: it lies here as a scroll, and no monster casts it. Whoever reads it is"
    " the caster. It then crumbles."
)


def tune_room(
    room: Room, target: WeightTarget, entries: Mapping[str, Entry], options: Options, seed: str
) -> Room:
    """Return the room with its monsters scaled to a target weight.

    Where scaling alone would weaken them too far or not far enough, cards are held back one by one.
    """
    dealt, bosses = room, sum(monster.boss for monster in room.monsters)
    held_back = _find_lethal_spells(room, entries, options)
    while True:
        room = _rebuild_without(dealt, held_back, entries, options, seed) if held_back else dealt
        band = list_fighters(room, entries)
        fit = fit_band(band, target, options, bosses)
        is_over = fit.weight > target.most
        # A boss is frail enough already, so its followers go before it is weakened.
        is_cut = len(band) > bosses > 0 and fit.fighters[0].hit_points < band[0].hit_points
        is_too_much = fit.is_halved or is_over or is_cut
        next_out = (
            _choose_card_to_hold_back(band, _find_leaders(room, band), options, is_over)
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
        if any(p.harm.damage + 1.5 * p.harm.spread > points for p in find_powers(entries[name]))
    ]


def _find_leaders(room: Room, band: Sequence[Fighter]) -> list[int]:
    """Return the indexes of the monsters that are never held back.

    They are the bosses, or else the one that the room was dealt for, or else the strongest.
    """
    able = [n for n, fighter in enumerate(band) if not fighter.block.needs_crew]
    first = [n for n in able if room.holds == "hostile" and band[n].block.name == room.cards[0]]
    return [n for n, monster in enumerate(room.monsters) if monster.boss] or (first or able)[:1]


def _choose_card_to_hold_back(
    band: Sequence[Fighter], leaders: Sequence[int], options: Options, is_over: bool
) -> str | None:
    """Return the name of the next card to take out of a fight, or None if none can go.

    It is a harmful spell, else the heaviest follower, else harmful gear if the band is over its
    limit.
    """
    harmful = [card for fighter in band for card in fighter.carried if _is_dangerous(card)]
    if spells := [card for card in harmful if card.kind == "spell"]:
        return max(spells, key=lambda card: card.level).name
    if followers := [f for n, f in enumerate(band) if n not in leaders]:
        return max(followers, key=lambda f: weight_of([f], options.system)).block.name
    return harmful[0].name if harmful and is_over else None


def _is_dangerous(card: Entry) -> bool:
    """Return whether a card deals damage or summons monsters."""
    return any(p.harm.damage or p.harm.spread or p.summoned for p in find_powers(card))


def _rebuild_without(
    room: Room, held_back: Sequence[str], entries: Mapping[str, Entry], options: Options, seed: str
) -> Room:
    """Return the room with its monsters and furnishings made again, less the held-back cards.

    So gear and spells pass on, and a lost leader's bonus ends. Held-back spells and gear are left
    as loot.
    """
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
        build_furnishings(manned.unclaimed, options.rules, stream, AvoidFilter(options.avoid))
    )
    for name in dict.fromkeys(name for name in held_back if entries[name].kind != "monster"):
        if entries[name].kind == "spell":
            furnishings.append(
                Furnishing(name, "scroll", HELD_BACK_SPELL_NOTE, held_back.count(name))
            )
        else:
            note = "Held back for balance: no monster uses it. Whoever takes it is its bearer."
            furnishings.append(Furnishing(name, "treasure", note, held_back.count(name)))
    return replace(
        room,
        monsters=manned.monsters,
        blocks=manned.blocks,
        furnishings=tuple(furnishings),
        held_back=tuple(name for name in held_back if entries[name].kind == "monster"),
    )


def _apply_fit(room: Room, band: Sequence[Fighter], fit: FittedBand, options: Options) -> Room:
    """Return the room with the scaled fighters' blocks and hit points, and notes of the changes."""
    blocks: list[Entry] = []
    monsters = []
    for monster, old, new in zip(room.monsters, band, fit.fighters, strict=True):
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
