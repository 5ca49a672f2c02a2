"""The pile that rooms are dealt from."""

from collections import Counter, deque
from collections.abc import Callable, Sequence
from typing import NamedTuple

from mtg_dungeon.errors import DeckError
from mtg_dungeon.model.card import Card
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Holding

SMALLEST_RESERVE = 6

Wanted = Callable[[str], bool]


class Hand(NamedTuple):
    """One room's cards. `reshuffled` says that dealt cards went back under the pile for it."""

    cards: tuple[str, ...] = ()
    reshuffled: bool = False
    holds: Holding = "cards"
    treasure: bool | None = None  # None leaves it to the usual chance


class Pile:
    """The undealt cards. A reshuffle goes underneath, so each card is met before any repeats."""

    def __init__(
        self,
        cards: Sequence[Card],
        bosses: Sequence[str],
        die: int,
        seed: str,
        spares: Sequence[str] = (),
    ) -> None:
        """`spares` are borrowed, in their order, before any card is reshuffled."""
        legends = {card.name for card in cards if card.is_legendary}
        counts = Counter(card.name for card in cards)
        spare = Counter({name: count - 1 for name, count in counts.items() if name in legends})
        names = list((counts - spare - Counter(bosses)).elements())
        self.set_aside = tuple(spare.elements())
        self._stream = Stream(seed, "deal")
        self.cards = deque(self._stream.shuffled(names))
        self._bosses, self._die, self._seed, self._spares = bosses, die, seed, spares
        self._size, self.borrowed = len(names) + len(spares), 0
        self.seated: set[int] = set()  # the rooms that have one of their cards already
        self._once_only = set() if legends >= {*names, *spares} else legends
        self._dealt: list[str] = []

    def resume(self, undealt: Sequence[str], dealt: Sequence[str]) -> None:
        """Take up a deal that was left with these cards. Only the `dealt` ones may come again."""
        self.cards, self._dealt = deque(undealt), list(dealt)
        self._size = len(undealt) + len(dealt)

    def hand(self, room: int, first: Wanted | None = None) -> Hand:
        """A die of cards. The first is the next that is `first`, if the deck has any."""
        if not self._size:
            raise DeckError(
                "This list holds only its boss, which cannot fill more rooms than one."
                " Add more nonland cards, or use --rooms 1."
            )
        roll = max(self._roll(room), bool(first))
        reshuffled = self._keep_at_least(roll + SMALLEST_RESERVE)
        leader = self.next(first) if first else Hand()
        rest = self._deal(roll - len(leader.cards))
        return Hand(leader.cards + rest.cards, reshuffled or leader.reshuffled or rest.reshuffled)

    def next(self, wanted: Wanted) -> Hand:
        """The next card of some kind, or no card if the deck has none left to give."""
        reshuffled = self._keep_at_least(1 + SMALLEST_RESERVE)
        while not any(map(wanted, self.cards)) and any(
            map(wanted, (*self._dealt, *self._spares[self.borrowed :]))
        ):
            reshuffled = self._keep_at_least(len(self.cards) + 1)
        name = next(filter(wanted, self.cards), None)
        if name is None:
            return Hand((), reshuffled)
        self.cards.remove(name)
        return Hand((self._note(name),), reshuffled)

    def last_hand(self, room: int) -> Hand:
        """The boss's room, whose bosses count among its cards."""
        return self.led(room, self._bosses, "boss")

    def led(self, room: int, leaders: Sequence[str], holds: Holding) -> Hand:
        count = max(self._roll(room) - len(leaders), 0) if self._size else 0
        reshuffled = self._keep_at_least(count + SMALLEST_RESERVE)
        dealt = self._deal(count)
        if self._size >= SMALLEST_RESERVE:
            reshuffled |= self._keep_at_least(SMALLEST_RESERVE)
        return Hand((*leaders, *dealt.cards), reshuffled or dealt.reshuffled, holds)

    def _roll(self, room: int) -> int:
        return Stream(self._seed, "roll", room).die(self._die) - (room in self.seated)

    def _deal(self, count: int) -> Hand:
        names, reshuffled = [], False
        for _ in range(count):
            reshuffled |= self._keep_at_least(1)
            names.append(self._note(self.cards.popleft()))
        return Hand(tuple(names), reshuffled)

    def _note(self, name: str) -> str:
        if name not in self._once_only:
            self._dealt.append(name)
        return name

    def _keep_at_least(self, count: int) -> bool:
        taken = self._spares[self.borrowed : self.borrowed + max(count - len(self.cards), 0)]
        self.cards += taken
        self.borrowed += len(taken)
        if len(self.cards) >= count or not self._dealt:
            return False
        self.cards += self._stream.shuffled(self._dealt)
        self._dealt = []
        return True
