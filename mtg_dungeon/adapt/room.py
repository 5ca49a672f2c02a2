"""The moves of all of a room's cards, each adapted to who else is there."""

from collections import Counter
from collections.abc import Iterable, Mapping

from mtg_dungeon.adapt.entry import adapt_entry
from mtg_dungeon.adapt.gist import find_gist
from mtg_dungeon.adapt.scene import BookContext, Reinforcements, Scene
from mtg_dungeon.games.threat import count_attacks
from mtg_dungeon.model.copying import replace
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Furnishing, Room
from mtg_dungeon.model.effects import Summon
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.moves import Voice

# By gist. More summoners would fill the floor, more echoes would repeat one spell, and more retorts
# would all fall on whoever casts it.
MOST_IN_A_ROOM = {"summon": 2, "raise": 2, "recast": 1, "retort": 1}


def adapt_room(room: Room, entries: Mapping[str, Entry], book: BookContext) -> Room:
    """Return the room with moves on its blocks, and with its other cards adapted as its `things`.

    Unless the book is literal, its `draws` are cut to the monsters that its moves call in.
    """
    absent = [entries[name] for name in room.draws if name not in room.cards]
    help = Reinforcements(absent, _list_spare_spells(room, entries))
    present = [room.blocks[monster.block] for monster in room.monsters]
    scene = Scene(book, "monster", (), has_spells=any(m.spells for m in room.monsters), help=help)

    def find_allies(place: int) -> tuple[Entry, ...]:
        return (*present[:place], *present[place + 1 :])

    blocks: dict[int, Entry] = {}
    things: dict[str, Entry] = {}
    for place, monster in enumerate(room.monsters):
        has_attacks = present[place].attack is not None and count_attacks(present[place]) > 0
        own = replace(
            scene,
            allies=find_allies(place),
            has_attacks=has_attacks,
            spells=len(monster.spells),
            taken=_find_overdone([*blocks.values(), *things.values()]),
        )
        for name in (*monster.spells, *monster.gear):
            if name not in things:
                voice = _choose_carried_voice(entries[name], name in monster.spells)
                things[name] = adapt_entry(entries[name], replace(own, voice=voice))
            if name in monster.spells:
                own = replace(own, taken=own.taken.union(map(find_gist, things[name].moves)))
        if monster.block not in blocks:
            block = room.blocks[monster.block]
            blocks[monster.block] = adapt_entry(block, replace(own, is_boss=monster.boss))
    for furnishing in room.furnishings:
        if furnishing.name not in things:
            voice = _choose_furnishing_voice(furnishing, entries[furnishing.name], room)
            here = replace(
                scene,
                voice=voice,
                allies=tuple(present),
                is_shrine=voice == "user" and furnishing.role != "scroll",
                taken=_find_overdone([*blocks.values(), *things.values()]),
            )
            things[furnishing.name] = adapt_entry(entries[furnishing.name], here)
    if room.hoard and room.hoard.item and room.hoard.item not in things:
        item = entries[room.hoard.item]
        voice = "user" if item.kind == "spell" else "bearer"
        things[item.name] = adapt_entry(item, Scene(book, voice))
    for offer in room.offers:
        if offer.text is None and offer.name not in things:
            ware = entries[offer.name]
            voice = "monster" if ware.kind == "monster" else "bearer"
            things[offer.name] = adapt_entry(ware, Scene(book, voice))
    room = replace(
        room, blocks=tuple(blocks[n] for n in sorted(blocks)), things=tuple(things.values())
    )
    return room if book.options.literal else replace(room, draws=_list_arrivals(room))


def _find_overdone(cards: Iterable[Entry]) -> frozenset[str]:
    """Return the gists of which a room with these adapted cards wants no more."""
    gists = Counter(find_gist(move) for card in cards for move in card.moves)
    gists["summon"] = gists["raise"] = gists["summon"] + gists["raise"]
    return frozenset(gist for gist, most in MOST_IN_A_ROOM.items() if gists[gist] >= most)


def _list_spare_spells(room: Room, entries: Mapping[str, Entry]) -> list[Entry]:
    """Return the deck's harmful spells that are not in the room, in an order that is the room's."""
    spells = [e for e in entries.values() if e.kind == "spell" and e.harmful]
    spare = [spell for spell in spells if spell.name not in room.cards]
    return Stream("", "spare spells", room.number).shuffled(spare)


def _choose_carried_voice(card: Entry, is_cast: bool) -> Voice:
    """Return who uses a card that a monster has: as a spell, a charm on it, or gear to loot."""
    if is_cast:
        return "caster"
    return "host" if card.kind == "aura" else "bearer"


def _choose_furnishing_voice(furnishing: Furnishing, card: Entry, room: Room) -> Voice:
    """Return who uses a card that no monster carries."""
    if furnishing.role in ("trap", "curse"):
        return "trap"
    if "Artifact" in card.traits or furnishing.role == "curiosity":
        return "bearer"
    is_working = room.mood and furnishing.role in ("glyph", "feature", "blessing")
    return "fixture" if is_working else "user"


def _list_arrivals(room: Room) -> tuple[str, ...]:
    """Return the names of the monsters that the room's moves call in from elsewhere."""
    faces = (face for card in (*room.blocks, *room.things) for face in (card, *card.forms))
    effects = (effect for face in faces for move in face.moves for effect in move.rule.effects)
    return tuple(e.name for e in effects if isinstance(e, Summon) and e.cause == "arrival")
