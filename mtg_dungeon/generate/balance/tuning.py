"""One room's fight, tuned: its monsters scaled, and what is still too much held back."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from mtg_dungeon.games.scales import character, weight_of
from mtg_dungeon.games.threat import Fighter, powers_of
from mtg_dungeon.generate.avoid import AvoidFilter
from mtg_dungeon.generate.balance.changes import change_in
from mtg_dungeon.generate.balance.danger import fighters_in
from mtg_dungeon.generate.balance.fitting import Aim, FittedBand, fitted
from mtg_dungeon.generate.rooms.furnishings import furnish
from mtg_dungeon.generate.rooms.maker import BOSS_HP_A_LEVEL
from mtg_dungeon.generate.rooms.monsters import garrison
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Furnishing, Room
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.options import Options

HARDER = 1.25
SHELVED = (
    "Held back for balance: it lies here as a scroll, and no monster casts it. Whoever reads it is"
    " the caster. It then crumbles."
)


def tuned_room(
    room: Room, aim: Aim, entries: Mapping[str, Entry], options: Options, seed: str
) -> Room:
    dealt, bosses = room, sum(monster.boss for monster in room.monsters)
    out = _killers(room, entries, options)
    while True:
        room = _without(dealt, out, entries, options, seed) if out else dealt
        band = fighters_in(room, entries)
        fit = fitted(band, aim, options, bosses)
        is_over = fit.weight > aim.most
        # A boss is frail enough already, so its followers go before it is weakened.
        is_cut = len(band) > bosses > 0 and fit.fighters[0].hit_points < band[0].hit_points
        is_too_much = fit.is_halved or is_over or is_cut
        spare = _spare(band, _leaders(room, band), options, is_over) if is_too_much else None
        if not spare:
            return _with(room, band, fit, options)
        out.append(spare)


def _killers(room: Room, entries: Mapping[str, Entry], options: Options) -> list[str]:
    """Spells are not scaled, so one that would drop a fresh character, or most of all, goes."""
    points = character(options.system, options.level).hit_points
    return [
        name
        for monster in room.monsters
        for name in monster.spells
        if any(p.harm.damage + 1.5 * p.harm.spread > points for p in powers_of(entries[name]))
    ]


def _leaders(room: Room, band: Sequence[Fighter]) -> list[int]:
    """Those who are never held back: the bosses, or whom the room was dealt for, or the best."""
    able = [n for n, fighter in enumerate(band) if not fighter.block.needs_crew]
    first = [n for n in able if room.holds == "hostile" and band[n].block.name == room.cards[0]]
    return [n for n, monster in enumerate(room.monsters) if monster.boss] or (first or able)[:1]


def _spare(
    band: Sequence[Fighter], leaders: Sequence[int], options: Options, is_over: bool
) -> str | None:
    """What to hold back next: a harmful spell, else the heaviest follower, else harmful gear."""
    harmful = [card for fighter in band for card in fighter.carried if _harms(card)]
    if spells := [card for card in harmful if card.kind == "spell"]:
        return max(spells, key=lambda card: card.level).name
    if followers := [f for n, f in enumerate(band) if n not in leaders]:
        return max(followers, key=lambda f: weight_of([f], options.system)).block.name
    return harmful[0].name if harmful and is_over else None


def _harms(card: Entry) -> bool:
    return any(p.harm.damage or p.harm.spread or p.summoned for p in powers_of(card))


def _without(
    room: Room, out: Sequence[str], entries: Mapping[str, Entry], options: Options, seed: str
) -> Room:
    """The room manned afresh, so that gear and spells pass on and a lost leader's bonus ends."""
    names = list(room.cards)
    for name in out:
        names.remove(name)
    bosses = [monster.name for monster in room.monsters if monster.boss]
    cards = [entries[name] for name in names]
    held = garrison(room.number, cards, bosses, options, Stream(seed, "held back", room.number))
    stream = Stream(seed, "left lying", room.number)
    things = list(furnish(held.unclaimed, options.rules, stream, AvoidFilter(options.avoid)))
    for name in dict.fromkeys(name for name in out if entries[name].kind != "monster"):
        if entries[name].kind == "spell":
            things.append(Furnishing(name, "scroll", SHELVED, out.count(name)))
        else:
            note = "Held back for balance: no monster uses it. Whoever takes it is its bearer."
            things.append(Furnishing(name, "treasure", note, out.count(name)))
    return replace(
        room,
        monsters=held.monsters,
        blocks=held.blocks,
        furnishings=tuple(things),
        held_back=tuple(name for name in out if entries[name].kind == "monster"),
    )


def _with(room: Room, band: Sequence[Fighter], fit: FittedBand, options: Options) -> Room:
    blocks: list[Entry] = []
    monsters = []
    for monster, old, new in zip(room.monsters, band, fit.fighters, strict=True):
        if new.block not in blocks:
            blocks.append(new.block)
        change = change_in(old.block, new.block, options)
        block = blocks.index(new.block)
        monsters.append(replace(monster, block=block, hit_points=new.hit_points, change=change))
    harder = room.harder
    if harder:
        points = max(monster.hit_points for monster in monsters if monster.boss)
        least = BOSS_HP_A_LEVEL * options.level
        harder = replace(harder, hit_points=max(round(points * HARDER), points + 1, least))
    return replace(room, monsters=tuple(monsters), blocks=tuple(blocks), harder=harder)
