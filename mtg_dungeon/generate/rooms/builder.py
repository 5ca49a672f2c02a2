"""Making a hand of cards into a room."""

from collections import deque
from collections.abc import Mapping, Sequence
from itertools import islice

from mtg_dungeon.generate.avoid import AvoidFilter, ShuffledTables
from mtg_dungeon.generate.deal import Hand
from mtg_dungeon.generate.rooms.furnishings import build_furnishings
from mtg_dungeon.generate.rooms.hazards import roll_hazard
from mtg_dungeon.generate.rooms.monsters import build_garrison
from mtg_dungeon.generate.rooms.treasure import roll_hoard
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import HarderFight, Monster, Mood, Room
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.options import Options

MOODS: tuple[Mood, ...] = ("passive", "wary", "hostile", "hostile", "hostile", "hostile")
HOARD_CHANCE = 50
BOSS_HP_A_LEVEL = 10


class RoomBuilder:
    """Builds a level's rooms from their hands, and keeps them from repeating each other."""

    def __init__(
        self,
        entries: Mapping[str, Entry],
        reserve: Sequence[Entry],
        options: Options,
        avoid: AvoidFilter,
        seed: str,
    ) -> None:
        self._entries, self._reserve, self._options = entries, reserve, options
        self._avoid, self._seed = avoid, seed
        self._bags = ShuffledTables(avoid, Stream(seed, "prose"))
        self._common = deque(card.name for card in reserve if not card.is_legendary)

    def build_room(self, number: int, hand: Hand, bosses: Sequence[str]) -> Room:
        """Return the room that a hand makes, with its monsters, furnishings and treasure.

        It has no exits, rating or story yet.
        """

        def stream(purpose: str) -> Stream:
            return Stream(self._seed, purpose, number)

        options, avoid, holds = self._options, self._avoid, hand.holds
        cards = [] if holds == "shop" else [self._entries[name] for name in hand.cards]
        manned = build_garrison(number, cards, bosses, options, stream("hit points"))
        mood = None
        if manned.can_fight:
            mood = holds if holds in MOODS else stream("mood").pick(MOODS)
        treasure = stream("treasure")
        by_chance = manned.can_fight and treasure.chance(HOARD_CHANCE)
        is_rich = by_chance if hand.treasure is None else hand.treasure
        needs_trap = holds == "trap" and not cards
        return Room(
            number=number,
            name=f"Room {number}",
            roll=len(hand.cards),
            cards=hand.cards,
            reshuffled=hand.reshuffled,
            monsters=manned.monsters,
            blocks=manned.blocks,
            mood=mood,
            furnishings=build_furnishings(
                manned.unclaimed, options, stream("furnishings"), self._bags, holds == "trap"
            ),
            hoard=roll_hoard(options.level, self._reserve, treasure) if is_rich else None,
            harder=self._suggest_harder_fight(
                [monster for monster in manned.monsters if monster.boss]
            ),
            draws=self._take_draws() if any(card.draws for card in cards) else (),
            holds=holds,
            hazard=roll_hazard(options, avoid, stream("hazard")) if needs_trap else None,
        )

    def _take_draws(self) -> tuple[str, ...]:
        """Return the next common cards of the reserve, for a room's abilities to draw.

        Each room that draws gets its own, while they last.
        """
        count = min(self._options.rules.max_draws, len(self._common))
        drawn = tuple(islice(self._common, count))
        self._common.rotate(-count)
        return drawn

    def _suggest_harder_fight(self, bosses: Sequence[Monster]) -> HarderFight | None:
        """Return hit points and a bodyguard for a harder boss fight, or None with no bosses."""
        if not bosses:
            return None
        guards = (c.name for c in self._reserve if "Creature" in c.traits and not c.is_legendary)
        least = BOSS_HP_A_LEVEL * self._options.level
        return HarderFight(max(least, *(boss.hit_points for boss in bosses)), next(guards, None))
