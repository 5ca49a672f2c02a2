"""The gauntlet: stages of doors, of which the party picks one each time."""

from collections.abc import Mapping
from dataclasses import replace

from mtg_dungeon.generate.avoid import AvoidFilter, Bags
from mtg_dungeon.generate.deal import Hand, Pile
from mtg_dungeon.generate.rooms.hazards import trap_damage
from mtg_dungeon.generate.rooms.stocking import Kinds
from mtg_dungeon.generate.rooms.tables import gauntlet as tables
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Challenge, Holding, Offer, Room, Step
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.house_rules import GOLD_A_LEVEL

# A d6 for each door. Where there are two results, either is as likely.
DOORS: tuple[tuple[Holding, ...], ...] = (
    ("passive",),
    ("wary",),
    ("hostile",),
    ("treasure", "trap"),
    ("rest",),
    ("shop", "boon"),
)
WARES = 3


def roll_stages(rooms: int | None, seed: str, steps: list[Step]) -> tuple[tuple[int, ...], ...]:
    """The room numbers of each stage. With `rooms`, stages are rolled until there are that many."""
    stream = Stream(seed, "stages")
    count = stream.die(6)
    if rooms is None:
        steps.append(Step(f"d6 is {count}", "the number of stages"))
    stages: list[tuple[int, ...]] = []
    first = 1
    while len(stages) < count if rooms is None else first < rooms:
        doors = stream.die(6)
        steps.append(Step(f"d6 is {doors}", f"the doors of stage {len(stages) + 1}"))
        if rooms is not None and first + doors > rooms:
            doors = rooms - first
            steps.append(Step(None, f"It is cut to {doors}, to make the rooms asked for."))
        stages.append(tuple(range(first, first + doors)))
        first += doors
    return tuple(stages)


def behind_door(pile: Pile, kinds: Kinds, room: int, seed: str, steps: list[Step]) -> Hand:
    stream = Stream(seed, "door", room)
    roll = stream.die(6)
    holds = stream.pick(DOORS[roll - 1])
    steps.append(Step(f"d6 is {roll}", f"behind the door: {holds}", room))
    if holds in ("passive", "wary", "hostile"):
        return pile.hand(room, kinds.creature)._replace(holds=holds)
    hands = [pile.next(kinds.trap)] if holds == "trap" else []
    hands += (pile.next(kinds.ware) for _ in range(WARES if holds == "shop" else 0))
    cards = tuple(name for hand in hands for name in hand.cards)
    return Hand(cards, any(hand.reshuffled for hand in hands), holds, holds == "treasure")


class Outfitter:
    """Adds what a door holds besides cards."""

    def __init__(
        self, entries: Mapping[str, Entry], level: int, veil: AvoidFilter, seed: str
    ) -> None:
        self._entries, self._level, self._veil, self._seed = entries, level, veil, seed
        self._draw = Bags(veil, Stream(seed, "outfit")).draw

    def outfit(self, room: Room) -> Room:
        if room.holds == "rest":
            return replace(room, note=f"{self._draw(tables.RESTS) or ''} {tables.REST}".strip())
        if room.holds == "boon":
            return replace(room, note="The party may take this boon.", offers=self._boon(None))
        if room.holds == "shop":
            wares = (Offer(n, None, self._entries[n].price_gp) for n in dict.fromkeys(room.cards))
            supplies = (Offer(*row) for row in self._veil.allowed(tables.SUPPLIES))
            offers = (*wares, *self._boon(GOLD_A_LEVEL * self._level), *supplies)
            return replace(room, note=self._draw(tables.SHOPKEEPERS), offers=offers)
        if room.holds == "treasure":
            oddment = self._draw(tables.LOST_PROPERTY)
            note = oddment and f"Lost property lies with the treasure: {oddment}."
            return replace(room, note=note, challenge=self._challenge(room.number))
        return room

    def _boon(self, price: int | None) -> tuple[Offer, ...]:
        row = self._draw(tables.BOONS)
        return (Offer(*row, price),) if row else ()

    def _challenge(self, room: int) -> Challenge | None:
        row = self._draw(tables.CHALLENGES)
        if row is None:
            return None
        obstacle, ways, failure = row
        rungs = list(tables.LADDER)[Stream(self._seed, "challenge", room).die(3) - 1 :]
        failure = failure.format(damage=trap_damage(self._level))
        return Challenge(obstacle, tuple(zip(ways, rungs, strict=False)), failure)
