"""Making a hand of cards into a room."""

from collections import deque
from collections.abc import Mapping, Sequence
from itertools import islice

from mtg_dungeon.generate.avoid import AvoidFilter, Bags
from mtg_dungeon.generate.deal import Hand
from mtg_dungeon.generate.rooms.furnishings import furnish
from mtg_dungeon.generate.rooms.hazards import roll_hazard
from mtg_dungeon.generate.rooms.monsters import garrison
from mtg_dungeon.generate.rooms.places import Namer
from mtg_dungeon.generate.rooms.tables.hazards import EMPTY, ODDITIES
from mtg_dungeon.generate.rooms.treasure import roll_hoard
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import HarderFight, Monster, Mood, Room
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.options import Options

MOODS: tuple[Mood, ...] = ("passive", "wary", "hostile", "hostile", "hostile", "hostile")
HOARD_CHANCE = 50
BOSS_HP_A_LEVEL = 10


class RoomMaker:
    def __init__(
        self,
        entries: Mapping[str, Entry],
        reserve: Sequence[Entry],
        options: Options,
        veil: AvoidFilter,
        seed: str,
    ) -> None:
        self._entries, self._reserve, self._options = entries, reserve, options
        self._veil, self._seed = veil, seed
        self._namer, self._bags = Namer(veil), Bags(veil, Stream(seed, "prose"))
        self._common = deque(card.name for card in reserve if not card.is_legendary)

    def room(self, number: int, hand: Hand, bosses: Sequence[str]) -> Room:
        def stream(purpose: str) -> Stream:
            return Stream(self._seed, purpose, number)

        options, veil, holds = self._options, self._veil, hand.holds
        cards = [] if holds == "shop" else [self._entries[name] for name in hand.cards]
        held = garrison(number, cards, bosses, options, stream("hit points"))
        place = self._namer.place(next(iter((*held.blocks, *cards)), None), holds, stream("name"))
        mood = None
        if held.awake:
            mood = holds if holds in MOODS else stream("mood").pick(MOODS)
        treasure = stream("treasure")
        by_chance = held.awake and treasure.chance(HOARD_CHANCE)
        is_rich = by_chance if hand.treasure is None else hand.treasure
        notes = {"weird": ODDITIES, "nothing": EMPTY}.get(holds, ()) if not cards else ()
        needs_trap = holds == "trap" and not cards
        return Room(
            number=number,
            name=f"The {place}",
            roll=len(hand.cards),
            cards=hand.cards,
            reshuffled=hand.reshuffled,
            monsters=held.monsters,
            blocks=held.blocks,
            mood=mood,
            furnishings=furnish(
                held.unclaimed, options.rules, stream("furnishings"), veil, holds == "trap"
            ),
            hoard=roll_hoard(options.level, self._reserve, treasure) if is_rich else None,
            harder=self._harder([monster for monster in held.monsters if monster.boss]),
            draws=self._draws() if any(card.draws for card in cards) else (),
            holds=holds,
            place=place,
            note=self._bags.draw(notes),
            hazard=roll_hazard(options.level, veil, stream("hazard")) if needs_trap else None,
        )

    def _draws(self) -> tuple[str, ...]:
        """The next cards of the reserve. Each room that draws has its own, while they last."""
        count = min(self._options.rules.max_draws, len(self._common))
        drawn = tuple(islice(self._common, count))
        self._common.rotate(-count)
        return drawn

    def _harder(self, bosses: Sequence[Monster]) -> HarderFight | None:
        if not bosses:
            return None
        guards = (c.name for c in self._reserve if "Creature" in c.traits and not c.is_legendary)
        least = BOSS_HP_A_LEVEL * self._options.level
        return HarderFight(max(least, *(boss.hit_points for boss in bosses)), next(guards, None))
