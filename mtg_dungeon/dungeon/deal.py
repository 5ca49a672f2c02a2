"""Dealing a die of cards to each room."""

from collections import Counter, deque
from collections.abc import Sequence
from typing import NamedTuple

from mtg_dungeon.cards.model import Card
from mtg_dungeon.dice import Stream
from mtg_dungeon.errors import DeckError

SMALLEST_RESERVE = 6


class Hand(NamedTuple):
    """One room's cards. `reshuffled` says that dealt cards went back under the pile for it."""

    roll: int
    cards: tuple[str, ...]
    reshuffled: bool


class Deal(NamedTuple):
    hands: tuple[Hand, ...]
    reserve: tuple[str, ...]
    set_aside: tuple[str, ...]


class _Pile:
    """The undealt cards. A reshuffle goes underneath, so each card is met before any repeats."""

    def __init__(self, names: Sequence[str], once_only: set[str], stream: Stream) -> None:
        self.cards = deque(stream.shuffled(names))
        self._once_only = once_only
        self._stream = stream
        self._dealt: list[str] = []

    def keep_at_least(self, count: int) -> bool:
        if len(self.cards) >= count or not self._dealt:
            return False
        self.cards += self._stream.shuffled(self._dealt)
        self._dealt = []
        return True

    def deal(self, count: int) -> tuple[list[str], bool]:
        reshuffled = self.keep_at_least(count + SMALLEST_RESERVE)
        hand = []
        for _ in range(count):
            reshuffled |= self.keep_at_least(1)
            hand.append(self.cards.popleft())
            if hand[-1] not in self._once_only:
                self._dealt.append(hand[-1])
        return hand, reshuffled


def deal(cards: Sequence[Card], bosses: Sequence[str], rooms: int, die: int, seed: str) -> Deal:
    """Deal `rooms` hands. The bosses count among the cards of the last."""
    legends = {card.name for card in cards if card.is_legendary}
    counts = Counter(card.name for card in cards)
    spare = Counter({name: count - 1 for name, count in counts.items() if name in legends})
    names = list((counts - spare - Counter(bosses)).elements())
    if not names:
        return _bosses_alone(bosses, rooms, tuple(spare.elements()))
    pile = _Pile(names, set() if legends >= {*names} else legends, Stream(seed, "deal"))
    hands = []
    for number in range(1, rooms + 1):
        waiting = list(bosses) if number == rooms else []
        roll = max(Stream(seed, "roll", number).die(die), len(waiting))
        dealt, reshuffled = pile.deal(roll - len(waiting))
        hands.append(Hand(roll, (*waiting, *dealt), reshuffled))
    if len(names) >= SMALLEST_RESERVE and pile.keep_at_least(SMALLEST_RESERVE):
        hands[-1] = hands[-1]._replace(reshuffled=True)
    return Deal(tuple(hands), tuple(pile.cards), tuple(spare.elements()))


def _bosses_alone(bosses: Sequence[str], rooms: int, spare: tuple[str, ...]) -> Deal:
    if rooms > 1:
        raise DeckError(
            f"This list holds only its boss, which cannot fill {rooms} rooms."
            " Add more nonland cards, or leave out --rooms."
        )
    return Deal((Hand(len(bosses), tuple(bosses), False),), (), spare)
