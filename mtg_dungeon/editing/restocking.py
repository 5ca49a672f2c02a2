"""Making a room again from other cards, while all that they do not touch stays as it was."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from string import ascii_lowercase

from mtg_dungeon.adapt.room import adapt_room
from mtg_dungeon.adapt.scene import BookContext
from mtg_dungeon.editing.blocks import record_numbers
from mtg_dungeon.editing.rules import restore_rules
from mtg_dungeon.editing.setting import Setting
from mtg_dungeon.errors import EditError
from mtg_dungeon.generate.adapting import open_book
from mtg_dungeon.generate.avoid import AvoidFilter, ShuffledTables
from mtg_dungeon.generate.balance.changes import describe_change
from mtg_dungeon.generate.balance.crowds import ADDED
from mtg_dungeon.generate.balance.holding_back import is_left_lying
from mtg_dungeon.generate.balance.scaling import scale_block
from mtg_dungeon.generate.balance.sizes import SizeLimits, size_of
from mtg_dungeon.generate.balance.tuning import HARDER_BOSS_FACTOR
from mtg_dungeon.generate.rooms.furnishings import build_furnishings
from mtg_dungeon.generate.rooms.monsters import build_garrison
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Dungeon, Monster, Room
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.own import NUMBERS

MOST_MONSTERS = 24  # each has a letter, and tuning may add a few
Standing = tuple[Monster, Entry]  # a monster, and its block


def list_working_cards(room: Room) -> list[str]:
    """Return in order the names of a room's cards that are in play: none held back, no guest."""
    counts = Counter(m.name for m in room.monsters if m.change != ADDED)
    counts.update(name for monster in room.monsters for name in (*monster.gear, *monster.spells))
    counts.update({f.name: f.count for f in room.furnishings if not is_left_lying(f)})
    names = []
    for name in room.cards:
        if counts[name]:
            counts[name] -= 1
            names.append(name)
    return [*names, *counts.elements()]


def list_boss_names(room: Room) -> list[str]:
    """Return the names of a room's bosses."""
    return [monster.name for monster in room.monsters if monster.boss]


def furnish_room(level: Dungeon, room: Room, names: Sequence[str], bosses: Sequence[str]) -> Room:
    """Return a room with the monsters and furnishings that these cards make, not yet adapted."""
    options, entries = level.options, {entry.name: entry for entry in level.entries}
    cards = [entries[name] for name in names]
    if sum(card.kind == "monster" for card in cards) > len(ascii_lowercase):
        raise EditError(f"Room {room.number} has too many monsters. Take some out.")
    points = Stream(level.seed, "hit points", room.number)
    manned = build_garrison(room.number, cards, bosses, options, points)
    stream = Stream(level.seed, "furnishings", room.number)
    tables = ShuffledTables(AvoidFilter(options.avoid), stream)
    is_trapped = room.holds == "trap" and not manned.monsters
    common = (name for name in level.reserve if not entries[name].is_legendary)
    draws = room.draws or tuple(common)[: options.rules.max_draws]
    return replace(
        room,
        monsters=manned.monsters,
        blocks=manned.blocks,
        mood=(room.mood or "hostile") if manned.can_fight else None,
        furnishings=build_furnishings(manned.unclaimed, options, stream, tables, is_trapped),
        draws=draws if any(card.draws for card in cards) else (),
        things=(),
    )


def record_hand_edits(level: Dungeon, room: Room) -> Dungeon:
    """Return a level whose record has each number of a room's blocks that its cards do not give.

    On a tuned level, or in an older save, only a monster's hit points can be told to be a user's.
    """
    for name in dict.fromkeys(monster.name for monster in room.monsters):
        copies = [monster for monster in room.monsters if monster.name == name]
        points = {monster.hit_points for monster in copies}
        is_own = points.isdisjoint(room.blocks[monster.block].hit_points for monster in copies)
        if is_own and len(points) == 1 and level.plan and not level.options.roll_hp:
            level = record_numbers(level, room.number, name, {"hit_points": points.pop()})
    if level.options.balance or level.plan is None:
        return level
    dealt = furnish_room(level, room, list_working_cards(room), list_boss_names(room))
    plain = _index_monsters(dealt)
    for key, (monster, block) in _index_monsters(room).items():
        twin, base = plain.get(key, (monster, block))
        given = {f: getattr(block, f) for f in NUMBERS if getattr(block, f) != getattr(base, f)}
        if given and (twin.gear, twin.boosted_by) == (monster.gear, monster.boosted_by):
            level = record_numbers(level, room.number, monster.name, given)
    return level


def restock(
    level: Dungeon,
    old: Room,
    names: Sequence[str],
    bosses: Sequence[str],
    setting: Setting,
    model: Entry | None = None,
) -> Room:
    """Return a room in which these are the cards in play. Its `cards` are left as they are.

    A monster or a thing is made again only if the change alters what it would be dealt as. On a
    tuned level it then keeps its size, and a newcomer takes that of `model`, if there is one.
    """
    working = list_working_cards(old)
    spells = (entry.name for entry in level.entries if entry.kind == "spell" and entry.harmful)
    hoarded = (old.hoard.item or "",) if old.hoard else ()
    level = restore_rules(level, {*working, *names, *old.draws, *hoarded, *spells})
    book = open_book(level, setting.others)
    base = _adapt(level, furnish_room(level, old, working, list_boss_names(old)), old, book)
    fresh = _adapt(level, furnish_room(level, old, names, bosses), old, book)
    standing = list(_merge_monsters(level, old, base, fresh, model))
    standing += [_copy_again(m, old, standing, names) for m in old.monsters if m.change == ADDED]
    things = tuple(
        next((t for t in old.things if t.name == thing.name), thing)
        if thing in base.things
        else thing
        for thing in fresh.things
    )
    draws = old.draws if fresh.draws == base.draws else fresh.draws
    mood = fresh.mood or (old.mood if len(standing) > len(fresh.monsters) else None)
    return line_up(replace(fresh, things=things, draws=draws, mood=mood), standing)


def line_up(room: Room, standing: Sequence[Standing]) -> Room:
    """Return a room with just these monsters, lettered in order, and their distinct blocks."""
    if len(standing) > len(ascii_lowercase):
        raise EditError(f"Room {room.number} has too many monsters. Take some out.")
    blocks = tuple(dict.fromkeys(block for _, block in standing))
    monsters = (
        replace(monster, id=f"{room.number}{letter}", block=blocks.index(block))
        for letter, (monster, block) in zip(ascii_lowercase, standing, strict=False)
    )
    harder, points = room.harder, max((m.hit_points for m, _ in standing if m.boss), default=0)
    if harder and harder.hit_points < points:
        harder = replace(harder, hit_points=round(points * HARDER_BOSS_FACTOR))
    mood = room.mood if standing else None
    return replace(room, monsters=tuple(monsters), blocks=blocks, mood=mood, harder=harder)


def _adapt(level: Dungeon, room: Room, old: Room, book: BookContext) -> Room:
    """Return a furnished room with its moves, and with the furnishings that it had before."""
    known = {f.name: f for f in old.furnishings if not is_left_lying(f)}
    furnishings = [replace(known.get(f.name, f), count=f.count) for f in room.furnishings]
    furnishings += filter(is_left_lying, old.furnishings)
    entries = {entry.name: entry for entry in level.entries}
    return adapt_room(replace(room, furnishings=tuple(furnishings)), entries, book)


def _index_monsters(room: Room) -> dict[tuple[str, int], Standing]:
    """Return a room's dealt monsters, each by its name and the number of its copy."""
    copies, found = Counter[str](), {}
    for monster in (m for m in room.monsters if m.change != ADDED):
        copies[monster.name] += 1
        found[monster.name, copies[monster.name]] = monster, room.blocks[monster.block]
    return found


def _merge_monsters(
    level: Dungeon, old: Room, base: Room, fresh: Room, model: Entry | None
) -> Iterator[Standing]:
    """Yield the monsters of `fresh`, each with its `old` block if `base` deals it the same one."""
    kept, dealt = _index_monsters(old), _index_monsters(base)
    for key, (monster, block) in _index_monsters(fresh).items():
        key = key if key in kept else (monster.name, 1)  # a new copy takes after the first
        if key not in kept or key not in dealt:
            yield _size_newcomer(level, monster, block, model)
            continue
        (was, own), (_, plain) = kept[key], dealt[key]
        if block == plain:
            yield replace(monster, hit_points=was.hit_points, change=was.change), own
        elif level.options.balance:
            yield _resize(level, monster, _keep_retinue(own, block), size_of(own) / size_of(plain))
        else:
            is_as_tough = block.hit_points == plain.hit_points
            yield replace(monster, hit_points=was.hit_points) if is_as_tough else monster, block


def _copy_again(
    copy: Monster, old: Room, standing: Sequence[Standing], names: Sequence[str]
) -> Standing:
    """Return a monster that tuning added, with the bonuses that its bare twin now has."""
    for twin, block in standing:
        if twin.name == copy.name and not (twin.gear or twin.boss):
            return replace(twin, spells=(), change=ADDED), block
    boosts = tuple(name for name in copy.boosted_by if name in names)
    return replace(copy, boosted_by=boosts), old.blocks[copy.block]


def _size_newcomer(level: Dungeon, monster: Monster, block: Entry, model: Entry | None) -> Standing:
    """Return a room's new monster. On a tuned level it is sized like `model`, or to the party."""
    if not level.options.balance:
        return monster, block
    limits = SizeLimits.for_party(level.options)
    if list_boss_names(level.rooms[-1]):
        limits = limits.keep_under(level.rooms[-1])
    most = limits.cap_for(block)
    size = size_of(model) if model else min(max(size_of(block), most / 2), most)
    return _resize(level, monster, block, size / size_of(block))


def _resize(level: Dungeon, monster: Monster, block: Entry, factor: float) -> Standing:
    """Return a monster and its block, scaled by a factor."""
    scaled = scale_block(block, factor, level.options)
    points = round(monster.hit_points * (scaled.hit_points or 1) / (block.hit_points or 1))
    change = describe_change(block, scaled, level.options)
    return replace(monster, hit_points=max(points, 1), change=change), scaled


def _keep_retinue(old: Entry, new: Entry) -> Entry:
    """Return a leader's new block with any minions that tuning gave its old one."""
    retinue = [move for move in old.moves if move.part == "retinue"]
    if not retinue:
        return new
    minions: Mapping[str, Entry] = {minion.name: minion for minion in (*old.minions, *new.minions)}
    return replace(new, moves=(*new.moves, *retinue), minions=tuple(minions.values()))
