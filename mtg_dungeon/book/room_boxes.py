"""The boxes of a room's cards: its monsters, what they carry, and what furnishes the room."""

from collections import Counter
from collections.abc import Iterator, Sequence

from mtg_dungeon.book.blocks import BlockWriter, build_price_line, build_working, is_loot
from mtg_dungeon.book.emblems import choose_emblem
from mtg_dungeon.book.page import Box, Paragraph, Span, Text, Tone, bold, paragraph, text
from mtg_dungeon.book.tables.things import FAKE_GEAR
from mtg_dungeon.book.things import build_trap_lines, introduce_thing
from mtg_dungeon.book.tracking import count_kin, derive_initiative, fill_in_kin
from mtg_dungeon.english import listed
from mtg_dungeon.generate.creatures import can_carry, find_keeper
from mtg_dungeon.model.copying import replace
from mtg_dungeon.model.dungeon import Furnishing, Monster, Room
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.options import System
from mtg_dungeon.saves.prose import reword_rolls

# In a literal book, a furnishing's role is printed as it is, but for these.
_ROLE_WORDS = {"quality": "quality of the place"}


class RoomBoxWriter:
    """A writer of the boxes of one room's cards, which prints each minion's block only once."""

    def __init__(self, room: Room, blocks: BlockWriter) -> None:
        self._room, self._blocks = room, blocks
        self._things = {thing.name: thing for thing in room.things}
        self._minions_printed: set[str] = set()
        # The cards whose look and use are given by a feature, and so not again.
        self._introduced = {feature.box for feature in room.features}
        # Copies of one monster share their followers, as the key prints those once.
        present = {monster.block: room.blocks[monster.block] for monster in room.monsters}
        self._kin = count_kin((*present.values(), *room.things))

    def find_card(self, name: str) -> Entry:
        """Return a card as it was adapted for this room, or else as the dungeon has it."""
        return self._things.get(name) or self._blocks.entries[name]

    def build_monster_boxes(self, rank: str) -> Iterator[Box]:
        """Yield a box for each group of like monsters, and after it those of what they carry.

        `rank` is what a boss among them is called.
        """
        for group in group_alike(self._room.monsters):
            yield self.build_monster_box(group, rank)
            yield from self.build_carried_boxes(group)

    def build_furnishing_boxes(self, *, as_loot: bool) -> Iterator[Box]:
        """Yield the box of each loose item, or of each other uncarried card. Fakes have none."""
        for furnishing in self._room.furnishings:
            card = self.find_card(furnishing.name)
            if card.name not in self._room.fakes and (card.adapted and is_loot(card)) == as_loot:
                yield self.build_furnishing_box(furnishing)

    def build_furnishing_box(self, furnishing: Furnishing) -> Box:
        """Return the box of a card that no monster carries, with how it is used or set off."""
        card = self.find_card(furnishing.name)
        name = bold(prefix_count(furnishing.count, card.title))
        tone: Tone = "trap" if furnishing.trap or furnishing.role == "curse" else "thing"
        breaks_at = self._blocks.measure_breakable(card, furnishing)
        if card.adapted:
            title = text(name, introduce_thing(card, furnishing.role))
            if card.name in self._introduced or (furnishing.trap and furnishing.trap.cue):
                card = replace(card, look="")
            return self._build_thing_box(title, card, tone, furnishing)._replace(
                breaks_at=breaks_at
            )
        role = _ROLE_WORDS.get(furnishing.role, furnishing.role)
        box = self._build_thing_box(text(name, f", level {card.level} {role}"), card, tone)
        parts = (*self._build_literal_use_lines(furnishing), *box.parts)
        return box._replace(parts=parts, breaks_at=breaks_at)

    def build_hoard_box(self, name: str) -> Box:
        """Return the box of a hoard's adapted item. What is not loot already is on a scroll."""
        card = self.find_card(name)
        title = text(bold(card.title), introduce_thing(card, "scroll"), ", in the hoard")
        return self._build_thing_box(title, card, "thing", Furnishing(name, "scroll", ""))

    def build_monster_box(self, group: Sequence[Monster], rank: str) -> Box:
        """Return the one stat block of a group of like monsters, with the hit points of each."""
        first, blocks = group[0], self._blocks
        block = self._room.blocks[first.block]
        name = bold(prefix_count(len(group), block.title))
        carried = [self.find_card(name) for name in (*first.gear, *first.spells)]
        hit_points = [monster.hit_points for monster in group]
        parts = list(blocks.build_body(block, hit_points, carried, first.boss))
        cards = [block]
        if block.adapted:
            cards += dict.fromkeys(card for card in carried if not is_loot(card))
            parts += fill_in_kin(blocks.build_minion_lines(cards, self._minions_printed), self._kin)
        else:
            parts += _build_literal_notes(first, blocks.system)
        labels = [f"no. {n}" for n in range(1, len(group) + 1)] if len(group) > 1 else [""]
        leads = first.boss or (rank == "mini-boss" and first is find_keeper(self._room))
        return Box(
            text(name, blocks.introduce(block), f", the {rank}" if leads else None),
            tuple(parts),
            "boss" if leads else "monster",
            hit_points=tuple(zip(labels, hit_points, strict=True)),
            printed=tuple(face for card in cards for face in blocks.printed_faces_of(card)),
            working=build_working(cards, blocks.system),
            initiative=derive_initiative(block, blocks.system, carried),
            emblem=choose_emblem(block),
            monster_card=first.name,
            room_card=first.id,
            each_name=block.title,
        )

    def build_carried_boxes(self, group: Sequence[Monster]) -> Iterator[Box]:
        """Yield a box for each item of a group of monsters, and in a literal book, each spell."""
        first, blocks = group[0], self._blocks
        owner = blocks.entries[first.name].title
        if blocks.is_adapted:
            how = "carried by" if can_carry(self._room.blocks[first.block]) else "snagged on"
            where = f"{how} {'each ' if len(group) > 1 else ''}{owner}"
            for name, count in Counter((*first.gear, *first.spells)).items():
                if is_loot(card := self.find_card(name)):
                    label = bold(prefix_count(count, card.title))
                    about = f", {FAKE_GEAR}" if name in self._room.fakes else introduce_thing(card)
                    title = text(label, about, f", {where}")
                    yield self._build_thing_box(title, card, "thing")
            return
        for number, monster in enumerate(group, 1):
            who = f"{owner} no. {number}" if len(group) > 1 else owner
            for verb, names in (("borne", monster.gear), ("cast", monster.spells)):
                for name, count in Counter(names).items():
                    card = self.find_card(name)
                    loot = ", and dropped as loot" if card.kind == "gear" else ""
                    loot = f", {FAKE_GEAR}" if name in self._room.fakes else loot
                    label = bold(prefix_count(count, card.title))
                    title = text(label, blocks.introduce(card), f", {verb} by {who}{loot}")
                    yield self._build_thing_box(title, card, "thing")

    def _build_thing_box(
        self, title: Text, card: Entry, tone: Tone, furnishing: Furnishing | None = None
    ) -> Box:
        """Return the box of a card that is no monster, ending in its minions or its price."""
        blocks = self._blocks
        minions = fill_in_kin(blocks.build_minion_lines([card], self._minions_printed), self._kin)
        ending = minions if card.adapted else build_price_line(card)
        use_lines = blocks.build_use_lines(card, furnishing) if card.adapted else None
        if furnishing and card.name in self._introduced:
            use_lines = []
        parts = (*blocks.build_body(card, use_lines=use_lines), *ending)
        printed = blocks.printed_faces_of(card)
        return Box(
            title,
            parts,
            tone,
            printed=printed,
            working=build_working([card], blocks.system),
            room_card=card.name,
        )

    def _build_literal_use_lines(self, furnishing: Furnishing) -> list[Paragraph]:
        """Return the method's note on a furnishing, after a trap's sign, trigger and DC."""
        trap, system = furnishing.trap, self._blocks.system
        note = reword_rolls(furnishing.note, system)
        if trap is None:
            return [paragraph(note)]
        ending = f"{trap.reset} {note}"
        is_told = furnishing.name in self._introduced
        return [paragraph(ending)] if is_told else build_trap_lines(trap, ending, system)


def prefix_count(count: int, name: str) -> str:
    """Return `3 × Grey Wolf`, or the name alone for one."""
    return f"{count} × {name}" if count > 1 else name


def group_alike(monsters: Sequence[Monster]) -> list[list[Monster]]:
    """Return the monsters in groups that can share a box: the same block, rank, gear and spells."""
    groups: dict[object, list[Monster]] = {}
    for monster in monsters:
        likeness = monster.block, monster.boss, monster.gear, monster.spells
        groups.setdefault(likeness, []).append(monster)
    return list(groups.values())


def _build_literal_notes(monster: Monster, system: System) -> Iterator[Paragraph]:
    """Yield a paragraph on what a monster's numbers include, and one on how it was tuned."""
    if counted_in := dict.fromkeys((*monster.gear, *monster.boosted_by)):
        yield paragraph(Span(f"Already counted in: {listed(counted_in)}.", "quiet"))
    if monster.change:
        yield paragraph(Span(reword_rolls(monster.change, system), "mark"))
