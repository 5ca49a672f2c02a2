"""The pile that rooms are dealt from."""

from collections import Counter, deque
from collections.abc import Callable, Sequence
from typing import NamedTuple

from mtg_dungeon.errors import DeckError
from mtg_dungeon.model.card import Card
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Holding

SMALLEST_RESERVE = 6

CardTest = Callable[[str], bool]


class Hand(NamedTuple):
    """The names of the cards dealt to one room, and what the room is to hold."""

    cards: tuple[str, ...] = ()
    reshuffled: bool = False  # whether dealt cards went back under the pile to fill it
    holds: Holding = "cards"
    treasure: bool | None = None  # None leaves it to the usual chance


class Pile:
    """The undealt cards, by name, from which each room's hand is dealt.

    A reshuffle goes underneath, so each card is met before any repeats.
    """

    def __init__(
        self,
        cards: Sequence[Card],
        bosses: Sequence[str],
        die: int,
        seed: str,
        spares: Sequence[str] = (),
    ) -> None:
        """Shuffle `cards`, less the bosses. Their doubles and legends' copies are `set_aside`.

        `spares` are borrowed, in their order, before any card is reshuffled.
        """
        legends = {card.name for card in cards if card.is_legendary}
        counts = Counter(card.name for card in cards)
        spare = Counter({name: count - 1 for name, count in counts.items() if name in legends})
        spare |= _count_doubles(cards, bosses)
        names = list((counts - spare - Counter(bosses)).elements())
        self.set_aside = tuple(spare.elements())
        self._stream = Stream(seed, "deal")
        self.cards = deque(self._stream.shuffled(names))
        self._bosses, self._die, self._seed, self._spares = bosses, die, seed, spares
        self._size, self.borrowed = len(names) + len(spares), 0
        self.guest_rooms: set[int] = set()  # an NPC counts as one of these rooms' cards
        # Legends are never reshuffled, unless there is nothing else to deal.
        self._once_only = set() if legends >= {*names, *spares} else legends
        self._dealt: list[str] = []

    def resume(self, undealt: Sequence[str], dealt: Sequence[str]) -> None:
        """Replace the pile's cards with `undealt`, leaving only `dealt` to be reshuffled."""
        self.cards, self._dealt = deque(undealt), list(dealt)
        self._size = len(undealt) + len(dealt)

    def deal_hand(self, room: int, first: CardTest | None = None) -> Hand:
        """Roll the room's die, and deal that many cards.

        The hand begins with the next card that passes the test `first`, if there is one. Raises
        DeckError if the deck holds nothing but its bosses.
        """
        if not self._size:
            raise DeckError(
                "This list holds only its boss, which cannot fill more rooms than one."
                " Add more nonland cards, or use --rooms 1.",
                plain="This list holds only its boss. Add more cards that are not lands.",
            )
        roll = max(self._roll_hand_size(room), 1 if first else 0)
        reshuffled = self._refill_to(roll + SMALLEST_RESERVE)
        leader = self.deal_matching(first) if first else Hand()
        rest = self._deal_from_top(roll - len(leader.cards))
        return Hand(leader.cards + rest.cards, reshuffled or leader.reshuffled or rest.reshuffled)

    def deal_matching(self, wanted: CardTest) -> Hand:
        """Deal the next card that passes a test, or an empty hand if no such card is left."""
        reshuffled = self._refill_to(1 + SMALLEST_RESERVE)
        while not any(map(wanted, self.cards)) and any(
            map(wanted, (*self._dealt, *self._spares[self.borrowed :]))
        ):
            reshuffled = self._refill_to(len(self.cards) + 1)
        name = next(filter(wanted, self.cards), None)
        if name is None:
            return Hand((), reshuffled)
        self.cards.remove(name)
        return Hand((self._record_dealt(name),), reshuffled)

    def deal_boss_hand(self, room: int) -> Hand:
        """Deal the boss's room a hand, in which the bosses count among the cards rolled."""
        return self.deal_with_leaders(room, self._bosses, "boss")

    def deal_with_leaders(self, room: int, leaders: Sequence[str], holds: Holding) -> Hand:
        """Return a hand of `leaders`, with cards dealt to make up the roll of the room's die."""
        count = max(self._roll_hand_size(room) - len(leaders), 0) if self._size else 0
        reshuffled = self._refill_to(count + SMALLEST_RESERVE)
        dealt = self._deal_from_top(count)
        if self._size >= SMALLEST_RESERVE:
            reshuffled |= self._refill_to(SMALLEST_RESERVE)
        return Hand((*leaders, *dealt.cards), reshuffled or dealt.reshuffled, holds)

    def _roll_hand_size(self, room: int) -> int:
        """Return the room's roll of the room die, less one if the room has an NPC."""
        roll = Stream(self._seed, "roll", room).die(self._die)
        return roll - 1 if room in self.guest_rooms else roll

    def _deal_from_top(self, count: int) -> Hand:
        """Deal this many cards from the top, refilling the pile whenever it runs out."""
        names, reshuffled = [], False
        for _ in range(count):
            reshuffled |= self._refill_to(1)
            names.append(self._record_dealt(self.cards.popleft()))
        return Hand(tuple(names), reshuffled)

    def _record_dealt(self, name: str) -> str:
        """Keep a dealt card for the next reshuffle, if it may repeat, and return its name."""
        if name not in self._once_only:
            self._dealt.append(name)
        return name

    def _refill_to(self, count: int) -> bool:
        """Top the pile up towards `count` cards, and return whether that took a reshuffle.

        Spares are borrowed first. If they are not enough, all of the dealt cards go back
        underneath.
        """
        taken = self._spares[self.borrowed : self.borrowed + max(count - len(self.cards), 0)]
        self.cards += taken
        self.borrowed += len(taken)
        if len(self.cards) >= count or not self._dealt:
            return False
        self.cards += self._stream.shuffled(self._dealt)
        self._dealt = []
        return True


def _count_doubles(cards: Sequence[Card], bosses: Sequence[str]) -> Counter[str]:
    """Count the bosses' other copies, and the other legendary cards of the same characters.

    A deck with no other creature keeps them, or it would have no monsters to deal.
    """
    people = {
        card.name.split(",")[0] for card in cards if card.name in bosses and card.is_legendary
    }
    doubles = Counter(
        card.name
        for card in cards
        if card.name in bosses or (card.is_legendary and card.name.split(",")[0] in people)
    )
    others = (card for card in cards if card.name not in doubles)
    has_others = any("Creature" in card.front.type_line for card in others)
    return doubles - Counter(bosses) if has_others else Counter()
