"""The gauntlet: stages of doors, of which the party picks one each time."""

from collections.abc import Mapping
from dataclasses import replace

from mtg_dungeon.generate.avoid import AvoidFilter, ShuffledTables
from mtg_dungeon.generate.deal import Hand, Pile
from mtg_dungeon.generate.rooms.hazards import trap_damage_at
from mtg_dungeon.generate.rooms.stocking import CardKinds
from mtg_dungeon.generate.rooms.tables import gauntlet as tables
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Challenge, Holding, Offer, Room, Step
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.house_rules import GOLD_A_LEVEL

# A d6 for each door. Where there are two results, either is as likely.
DOOR_TABLE: tuple[tuple[Holding, ...], ...] = (
    ("passive",),
    ("wary",),
    ("hostile",),
    ("treasure", "trap"),
    ("rest",),
    ("shop", "boon"),
)
CARDS_A_SHOP = 3


def roll_stages(rooms: int | None, seed: str, steps: list[Step]) -> tuple[tuple[int, ...], ...]:
    """Roll a gauntlet's stages, and return the room numbers of each, less the boss's room.

    With `rooms`, stages are rolled until they and the boss's room make that many. Without it, a d6
    gives the number of stages. Each roll is appended to `steps`.
    """
    stream = Stream(seed, "stages")
    count = stream.die(6)
    if rooms is None:
        steps.append(Step(f"d6 is {count}", "the number of stages"))
    stages: list[tuple[int, ...]] = []
    first = 1
    while (len(stages) < count) if rooms is None else (first < rooms):
        doors = stream.die(6)
        steps.append(Step(f"d6 is {doors}", f"the doors of stage {len(stages) + 1}"))
        if rooms is not None and first + doors > rooms:
            doors = rooms - first
            steps.append(Step(None, f"It is cut to {doors}, to make the rooms asked for."))
        stages.append(tuple(range(first, first + doors)))
        first += doors
    return tuple(stages)


def deal_gauntlet_hand(
    pile: Pile, kinds: CardKinds, room: int, seed: str, steps: list[Step]
) -> Hand:
    """Roll for what is behind a gauntlet's door, log that in `steps`, and deal its cards."""
    stream = Stream(seed, "door", room)
    roll = stream.die(6)
    holds = stream.pick(DOOR_TABLE[roll - 1])
    steps.append(Step(f"d6 is {roll}", f"behind the door: {holds}", room))
    if holds in ("passive", "wary", "hostile"):
        return pile.deal_hand(room, kinds.is_creature)._replace(holds=holds)
    hands = []
    if holds == "trap":
        hands = [pile.deal_matching(kinds.is_trap)]
    elif holds == "shop":
        hands = [pile.deal_matching(kinds.is_ware) for _ in range(CARDS_A_SHOP)]
    cards = tuple(name for hand in hands for name in hand.cards)
    return Hand(cards, any(hand.reshuffled for hand in hands), holds, holds == "treasure")


class GauntletOutfitter:
    """Adds what a gauntlet's rooms hold besides cards: rests, boons, shops and challenges."""

    def __init__(
        self, entries: Mapping[str, Entry], level: int, avoid: AvoidFilter, seed: str
    ) -> None:
        self._entries, self._level, self._avoid, self._seed = entries, level, avoid, seed
        self._draw = ShuffledTables(avoid, Stream(seed, "outfit")).draw

    def outfit(self, room: Room) -> Room:
        """Return the room with the note, offers or challenge that its kind calls for, if any."""
        if room.holds == "rest":
            return replace(room, note=f"{self._draw(tables.RESTS) or ''} {tables.REST}".strip())
        if room.holds == "boon":
            return replace(room, note="The party may take this boon.", offers=self._draw_boon(None))
        if room.holds == "shop":
            wares = (Offer(n, None, self._entries[n].price_gp) for n in dict.fromkeys(room.cards))
            supplies = (Offer(*row) for row in self._avoid.keep_allowed(tables.SUPPLIES))
            offers = (*wares, *self._draw_boon(GOLD_A_LEVEL * self._level), *supplies)
            return replace(room, note=self._draw(tables.SHOPKEEPERS), offers=offers)
        if room.holds == "treasure":
            oddment = self._draw(tables.LOST_PROPERTY)
            note = oddment and f"Lost property lies with the treasure: {oddment}."
            return replace(room, note=note, challenge=self._draw_challenge(room.number))
        return room

    def _draw_boon(self, price: int | None) -> tuple[Offer, ...]:
        """Return a tuple of one boon at this price, or an empty one if all are avoided."""
        row = self._draw(tables.BOONS)
        return (Offer(*row, price),) if row else ()

    def _draw_challenge(self, room: int) -> Challenge | None:
        """Return an obstacle to guard a room's treasure, or None if all are avoided."""
        row = self._draw(tables.CHALLENGES)
        if row is None:
            return None
        obstacle, ways, failure = row
        rungs = list(tables.LADDER)[Stream(self._seed, "challenge", room).die(3) - 1 :]
        failure = failure.format(damage=trap_damage_at(self._level))
        return Challenge(obstacle, tuple(zip(ways, rungs, strict=False)), failure)
