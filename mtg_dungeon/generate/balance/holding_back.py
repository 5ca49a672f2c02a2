"""Taking cards out of a fight that is too hard: spells, then followers, then gear and fixtures."""

from collections.abc import Mapping, Sequence

from mtg_dungeon.adapt.entry import finish_moves, list_minion_names
from mtg_dungeon.adapt.room import adapt_room
from mtg_dungeon.adapt.scene import BookContext
from mtg_dungeon.combat.rooms import fighter_of, find_card, list_working_features
from mtg_dungeon.games.powers import find_powers
from mtg_dungeon.generate.avoid import AvoidFilter, ShuffledTables
from mtg_dungeon.generate.balance.sizes import size_of
from mtg_dungeon.generate.rooms.furnishings import build_furnishings
from mtg_dungeon.generate.rooms.monsters import build_garrison
from mtg_dungeon.model.copying import replace
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Furnishing, Room
from mtg_dungeon.model.effects import Modify, Summon
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.options import Options
from mtg_dungeon.model.rule import Uses

HELD_BACK_SPELL_NOTE = (
    "It lies here as a scroll, and no monster casts it. Whoever reads it is the caster. It then"
    " crumbles."
)
HELD_BACK_GEAR_NOTE = "No monster uses it. Whoever takes it is its bearer."
HELD_BACK_FIXTURE_NOTE = "It lies dormant, and does nothing for the monsters."


def is_left_lying(furnishing: Furnishing) -> bool:
    """Whether a furnishing is a card that tuning has taken out of its room's fight."""
    return furnishing.note in (HELD_BACK_SPELL_NOTE, HELD_BACK_GEAR_NOTE, HELD_BACK_FIXTURE_NOTE)


def find_lethal_spells(room: Room, entries: Mapping[str, Entry], hit_points: int) -> list[str]:
    """Return the names of the monsters' spells that could drop a fresh character, or most of all.

    Spells are not scaled, so these must be held back.
    """
    return [
        name
        for monster in room.monsters
        for name in monster.spells
        if any(
            p.impact.damage + 1.5 * p.impact.spread > hit_points
            for p in find_powers(find_card(name, room, entries))
        )
    ]


def choose_card_to_hold_back(
    room: Room, entries: Mapping[str, Entry], *, may_take_gear: bool
) -> str | None:
    """Return the name of the next card to take out of a fight, or None if none can go.

    It is a harmful spell, else the greatest follower, else harmful gear or a fixture if those may
    be taken.
    """
    carried = [card for m in room.monsters for card in fighter_of(m, room, entries).carried]
    harmful = list(filter(_is_dangerous, (*carried, *list_working_features(room, entries))))
    if spells := [card for card in harmful if card.kind == "spell"]:
        return max(spells, key=lambda card: card.level).name
    leaders = _find_leaders(room)
    followers = [room.blocks[m.block] for n, m in enumerate(room.monsters) if n not in leaders]
    if followers:
        return max(followers, key=lambda block: (_is_dangerous(block), size_of(block))).name
    return harmful[0].name if harmful and may_take_gear else None


def rebuild_without(
    room: Room,
    held_back: Sequence[str],
    entries: Mapping[str, Entry],
    book: BookContext,
    seed: str,
) -> Room:
    """Return a room with its monsters and furnishings made again, less the held-back cards.

    So gear and spells pass on, and a lost leader's bonus ends, and all is adapted to those who are
    left. Held-back spells and gear are left as loot. The room has the draws that it was dealt.
    """
    options, names = book.options, list(room.cards)
    for name in held_back:
        names.remove(name)
    bosses = [monster.name for monster in room.monsters if monster.boss]
    cards = [entries[name] for name in names]
    manned = build_garrison(
        room.number, cards, bosses, options, Stream(seed, "held back", room.number)
    )
    stream = Stream(seed, "left lying", room.number)
    tables = ShuffledTables(AvoidFilter(options.avoid), stream)
    furnishings = list(build_furnishings(manned.unclaimed, options, stream, tables))
    for name in dict.fromkeys(name for name in held_back if entries[name].kind != "monster"):
        furnishings.append(_leave_lying(entries[name], held_back.count(name)))
    room = replace(
        room,
        monsters=manned.monsters,
        blocks=manned.blocks,
        furnishings=tuple(furnishings),
        held_back=tuple(name for name in held_back if entries[name].kind == "monster"),
    )
    return adapt_room(room, entries, book)


def tame_moves(room: Room, options: Options, most: int = 1) -> Room | None:
    """Return the room with each monster cut to its first `most` moves, or None if all are already.

    A move that comes without limit then comes once.
    """
    blocks = tuple(_tame_block(b, options, most) if b.adapted else b for b in room.blocks)
    return None if blocks == room.blocks else replace(room, blocks=blocks)


def _tame_block(block: Entry, options: Options, most: int) -> Entry:
    """Return an adapted block with its keywords, its rulings and its first moves, limited."""
    plain = [move for move in block.moves if move.keyword or move.voice is None]
    kept = [move for move in block.moves if move not in plain][:most]
    for place, move in enumerate(kept):
        uses, trigger = move.rule.uses, move.rule.trigger
        if uses.use or uses.times or (trigger and trigger.event == "turn starts"):
            once = Uses(uses.use, times=1, per="day")
            effects = tuple(
                replace(e, stacks=1) if isinstance(e, Modify) else e for e in move.rule.effects
            )
            kept[place] = replace(move, rule=replace(move.rule, uses=once, effects=effects))
    names = {name for move in kept for name in list_minion_names([move])}
    minions = tuple(minion for minion in block.minions if minion.name in names)
    return finish_moves(replace(block, moves=(*plain, *kept), minions=minions), options)


def _find_leaders(room: Room) -> list[int]:
    """Return the indexes of the monsters that are never held back.

    They are the bosses, or else the one that the room was dealt for, or else the strongest.
    """
    able = [n for n, m in enumerate(room.monsters) if not room.blocks[m.block].needs_crew]
    first = [n for n in able if room.holds == "hostile" and room.monsters[n].name == room.cards[0]]
    return [n for n, monster in enumerate(room.monsters) if monster.boss] or (first or able)[:1]


def _is_dangerous(card: Entry) -> bool:
    """Return whether a card's moves deal damage, add to it, or bring others into the fight."""
    impacts = [power.impact for power in find_powers(card)]
    effects = (effect for move in card.moves for effect in move.rule.effects)
    return any(i.party_damage or i.bonus or i.allied_bonus or i.summoned for i in impacts) or any(
        isinstance(effect, Summon) for effect in effects
    )


def _leave_lying(card: Entry, count: int) -> Furnishing:
    """Return the furnishing that a held-back spell, item or fixture becomes."""
    if card.kind == "spell":
        return Furnishing(card.name, "scroll", HELD_BACK_SPELL_NOTE, count)
    if card.kind in ("gear", "aura"):
        return Furnishing(card.name, "treasure", HELD_BACK_GEAR_NOTE, count)
    return Furnishing(card.name, "shrine", HELD_BACK_FIXTURE_NOTE, count)
