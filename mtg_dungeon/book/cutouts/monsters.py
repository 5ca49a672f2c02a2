"""The game master's cards: a level's monsters as they are tuned, with their minions."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from mtg_dungeon.book.appendices import BookLevel, build_tuned_block, find_unkeyed_monsters
from mtg_dungeon.book.blocks import BlockWriter, is_loot
from mtg_dungeon.book.cast import name_room_leader
from mtg_dungeon.book.cutouts.tokens import Tokens, build_tokens, count_minions, generate_marks
from mtg_dungeon.book.page import Box, Paragraph, bold, paragraph, text
from mtg_dungeon.book.room_boxes import RoomBoxWriter, group_alike, prefix_count
from mtg_dungeon.english import capital, listed
from mtg_dungeon.generate.balance.roamers import count_company
from mtg_dungeon.model.campaign import Campaign
from mtg_dungeon.model.dungeon import Room
from mtg_dungeon.model.entry import Entry


class MonsterCard(NamedTuple):
    """A card to cut out, whose hit points are labelled with its tokens' marks."""

    box: Box
    place: str  # where it is met: `Room 3`
    tokens: Tokens | None = None  # None for a spell or an item of a literal book's monster


def build_monster_cards(level: BookLevel, campaign: Campaign | None) -> Iterator[MonsterCard]:
    """Yield the cards of each room in order, then of the wanderers, then of all other monsters."""
    for room in level.dungeon.rooms:
        rank = "boss"
        lair: Sequence[Entry] = ()
        if campaign and level.depth:
            leader = name_room_leader(campaign, level.depth, room)
            rank = leader.part if leader else rank
            lair = campaign.lair if room is campaign.levels[-1].rooms[-1] else ()
        yield from _build_room_cards(level, room, rank, lair)
    yield from _build_roamer_cards(level)


class _FightCardWriter:
    """A writer of the cards of one place, which gives each monster there a mark of its own."""

    def __init__(self, level: BookLevel, place: str, prefix: str) -> None:
        self._blocks = level.blocks
        self._place = capital(f"level {level.depth}, {place}" if level.depth else place)
        self._marks = generate_marks(f"{level.depth}.{prefix}" if level.depth else prefix)

    def build_card(
        self, box: Box, monster: Entry, hit_points: Sequence[int], *, is_minion: bool = False
    ) -> MonsterCard:
        """Return the card of some like monsters, less the lines on minions, which have cards."""
        marks = tuple(islice(self._marks, len(hit_points)))
        parts = (p for p in box.parts if not (isinstance(p, Paragraph) and p.role == "minion"))
        box = box._replace(
            parts=tuple(parts), hit_points=tuple(zip(marks, hit_points, strict=True)), anchor=None
        )
        return MonsterCard(box, self._place, build_tokens(monster, marks, is_minion=is_minion))

    def build_thing_card(self, box: Box) -> MonsterCard:
        """Return the card of something that a monster has."""
        return MonsterCard(box, self._place)

    def build_minion_cards(self, summoners: Sequence[Entry]) -> Iterator[MonsterCard]:
        """Yield a card for each kind of minion that these cards bring."""
        for minion, count in count_minions(summoners, self._blocks.system):
            box = self._blocks.build_stat_block(minion)
            box = box._replace(title=text(bold(minion.name), ", minion"), printed=())
            yield self.build_card(box, minion, [minion.hit_points or 1] * count, is_minion=True)


def _build_room_cards(
    level: BookLevel, room: Room, rank: str, lair_actions: Sequence[Entry]
) -> Iterator[MonsterCard]:
    """Yield a card for each group of like monsters in a room, and then for its minions."""
    boxes = RoomBoxWriter(room, level.blocks)
    writer = _FightCardWriter(level, f"room {room.number}", str(room.number))
    for group in group_alike(room.monsters):
        first, box = group[0], boxes.build_monster_box(group, rank)
        carried = [boxes.find_card(name) for name in (*first.gear, *first.spells)]
        box = box._replace(parts=(*box.parts, *_describe_loot(carried, level.blocks)))
        yield writer.build_card(box, room.blocks[first.block], [m.hit_points for m in group])
        if not level.blocks.is_adapted:
            yield from map(writer.build_thing_card, boxes.build_carried_boxes(group))
    present = dict.fromkeys(room.blocks[monster.block] for monster in room.monsters)
    yield from writer.build_minion_cards([*present, *room.things, *lair_actions])


def _describe_loot(carried: Sequence[Entry], blocks: BlockWriter) -> Iterator[Paragraph]:
    """Yield a paragraph that names an adapted monster's items, if it has any."""
    names = [card.title for card in carried if blocks.is_adapted and is_loot(card)]
    if names:
        counted = (prefix_count(names.count(name), name) for name in dict.fromkeys(names))
        yield paragraph(bold("Has:"), f" {listed(counted)}.")


def _build_roamer_cards(level: BookLevel) -> Iterator[MonsterCard]:
    """Yield one card for each monster that is in no room's key, with its minions' after it.

    A wanderer's mark is W and its row of the table, and any other's is X and a number.
    """
    dungeon = level.dungeon
    places: dict[str, list[str]] = defaultdict(list)
    for name, place in find_unkeyed_monsters(level):
        places[name].append(place)
    prefixes: dict[str, str] = {}
    for row, wanderer in enumerate(dungeon.wanderers, 1):
        prefixes.setdefault(wanderer.name, f"W{row}")
    others = [name for name in places if name not in prefixes]
    prefixes |= {name: f"X{number}" for number, name in enumerate(others, 1)}
    blocks = {entry.name: entry for entry in (*dungeon.entries, *dungeon.roamers)}
    company = count_company(dungeon)
    for name in (name for name in prefixes if name in places):
        writer = _FightCardWriter(level, "; ".join(dict.fromkeys(places[name])), prefixes[name])
        together = (max(r.held_back.count(name), r.draws.count(name)) for r in dungeon.rooms)
        count, block = max(company.get(name, 1), *together), blocks[name]
        box = build_tuned_block(level, name, "")
        yield writer.build_card(box, block, [block.hit_points or 1] * count)
        yield from writer.build_minion_cards([block])
