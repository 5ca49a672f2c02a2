"""A campaign's planned levels, with all that fills the slots of the rows that join them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

from mtg_dungeon.generate.avoid import AvoidFilter
from mtg_dungeon.generate.campaign.casting import LevelCast
from mtg_dungeon.generate.campaign.planning import PlannedLevel, find_chiefs_room, name_person
from mtg_dungeon.generate.creatures import can_speak, name_on_level
from mtg_dungeon.generate.plan.ground import Ground
from mtg_dungeon.generate.story.picker import capitalise_sentences
from mtg_dungeon.generate.story.pieces import SABOTAGE
from mtg_dungeon.generate.story.script import Script
from mtg_dungeon.generate.story.sighted import split_sight
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.plan import Holder, Prize, Spot, Wanter

Row = TypeVar("Row", bound=tuple[str, ...])
Slots = Mapping[str, str | Spot]

WHOLE = 0  # the depth from which the book's first and last pages speak


class Chief(NamedTuple):
    """A level's mini-boss. It has no spot if the villain has the level's only room."""

    entry: Entry
    name: str  # as it stands in the middle of a sentence
    spot: Spot | None


class Cache(NamedTuple):
    """Where a wanted thing could be put."""

    spot: Spot
    holder: Holder


def name_spot(spot: Spot, depth: int) -> str:
    """Return a room as a level would name it: `room 5`, or `room 5 of level 3`."""
    return f"room {spot.room}" + ("" if spot.depth == depth else f" of level {spot.depth}")


class Stage:
    """Fills in rows for any of a campaign's levels, and puts wanted things in their plans."""

    def __init__(
        self, planned: Sequence[PlannedLevel], casts: Sequence[LevelCast], stream: Stream
    ) -> None:
        self.levels = {depth: each.dungeon for depth, each in enumerate(planned, 1)}
        self.plans = {depth: each.plan for depth, each in enumerate(planned, 1)}
        self.last, self.stream = len(planned), stream
        self.plot = self.plans[self.last].plot
        self.avoid = AvoidFilter(self.levels[1].options.avoid)
        self.grounds = {depth: Ground(level, stream) for depth, level in self.levels.items()}
        self.scripts = {d: Script(*each).turn_to_scheme() for d, each in enumerate(planned, 1)}
        self.chiefs: dict[int, Chief] = {}
        for depth, cast in enumerate(casts, 1):
            if cast.chief:
                level, entry = self.levels[depth], self.scripts[depth].entries[cast.chief.name]
                room = find_chiefs_room(level)
                spot = Spot(depth, room.number) if room else None
                self.chiefs[depth] = Chief(entry, name_on_level(level, entry), spot)
        self._queues: dict[int, list[int]] = {}

    def fill(self, depth: int, row: str, slots: Slots | None = None) -> str:
        """Return a row filled in as one level would say it, or "" if it lacks a slot or is avoided.

        Its `{boss}` is the villain.
        """
        words = {
            slot: value if isinstance(value, str) else self.name_spot(value, depth)
            for slot, value in (slots or {}).items()
        }
        script = self.scripts[depth or self.last]
        is_beast = self.plot is not None and self.plot.temper == "beast"
        words["brute" if is_beast else "schemer"] = script.slots["boss"]
        return script.fill(row, None, is_plural=None, **words).text

    def write(self, depth: int, row: str, slots: Slots | None = None) -> str:
        """Return a row filled in as `fill` does, as sentences that each begin with a capital."""
        return capitalise_sentences(self.fill(depth, row, slots))

    def draw(self, depth: int, rows: Sequence[Row], slots: Slots) -> Row | None:
        """Return a table's longest unused row whose every part can be filled in, or None."""
        if id(rows) not in self._queues:
            self._queues[id(rows)] = self.stream.shuffled(range(len(rows)))
        queue = self._queues[id(rows)]
        for index in queue:
            if all(self.fill(depth, part, slots) for part in rows[index] if part):
                queue.append(queue.pop(queue.index(index)))
                return rows[index]
        return None

    def tell(self, depth: int, rows: Sequence[tuple[str]], slots: Slots) -> str:
        """Return the longest unused of some one-part rows, filled in, or "" if none fits."""
        row = self.draw(depth, rows, slots)
        return self.fill(depth, row[0], slots) if row else ""

    def name_spot(self, spot: Spot, depth: int) -> str:
        """Return a room as a level would name it. Where there is only one, no level is named."""
        return name_spot(spot, spot.depth if self.last == 1 else depth)

    def list_slots(self, depth: int) -> dict[str, str | Spot]:
        """Return the slots for what a level holds, as `tables` describes them."""
        slots: dict[str, str | Spot] = {"site": self.plans[depth].place.name}
        slots["first_room"] = Spot(depth, 1)
        if depth < self.last:
            slots["below"] = self.plans[depth + 1].place.name
        if (chief := self.chiefs.get(depth)) and chief.spot:
            slots |= {"chief": chief.name, "chief_room": chief.spot}
            slots["talker"] = chief.name if can_speak(chief.entry) else ""
        for piece in reversed(self.plans[depth].pieces):
            role = "lever" if piece.role in SABOTAGE else piece.role
            if role in ("lever", "puzzle", "bargain", "secret", "person"):
                thing = split_sight(piece.sight)[1]
                slots[role] = name_person(piece.who) if role == "person" else thing
                slots[f"{role}_room"] = Spot(depth, piece.room)
        return slots

    def find_cache(self, depth: int, wanters: Sequence[Spot], holders: Sequence[Holder]) -> Cache:
        """Return the first free one of a level's `holders`, or else a guarded room.

        It is in none of the wanters' own rooms, unless the level has no other.
        """
        plan = self.plans[depth]
        used = {(prize.room, prize.holder) for prize in plan.prizes}
        for holder in holders:
            for piece in plan.pieces:
                spot = Spot(depth, piece.room)
                if (
                    piece.role == holder
                    and (piece.room, holder) not in used
                    and spot not in wanters
                ):
                    return Cache(spot, holder)
        own = [spot.room for spot in wanters if spot.depth == depth]
        room = self.grounds[depth].choose_room(lambda r: 2 * (r.mood != "hostile"), own)
        return Cache(Spot(depth, room.number), "room")

    def put_prize(self, thing: str, cache: Cache, wanted_by: Wanter, wanter: Spot) -> None:
        """Add a wanted thing to the plan of the level where it lies."""
        depth, plan = cache.spot.depth, self.plans[cache.spot.depth]
        wanted_on = None if wanter.depth == depth else wanter.depth
        prize = Prize(thing, cache.spot.room, cache.holder, wanted_by, wanter.room, wanted_on)
        self.plans[depth] = replace(plan, prizes=(*plan.prizes, prize))
        self.grounds[depth].add_load(cache.spot.room)
