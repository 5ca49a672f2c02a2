"""The map from fate cards: the dungeon deck itself says how each corridor goes on."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from mtg_dungeon.generate.map.carver import Carver, Mark, Opening
from mtg_dungeon.model.card import Card
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Step
from mtg_dungeon.model.mana import COLORS

AURAS = {
    "white": "white",
    "colorless": "white",
    "red": "red",
    "green": "red",
    "black": "black",
    "blue": "black",
}
WAYS = {"white": ("on",), "red": ("left", "right"), "black": ("left", "on", "right")}
ONE_IN = 3  # how many corridors there are to each trap or band of monsters
LONGEST_CORRIDOR = 8


class FateCard(NamedTuple):
    name: str
    color: str
    number: int

    @classmethod
    def of(cls, card: Card, level: int) -> "FateCard":
        symbol = re.search(f"[{''.join(COLORS)}]", card.front.mana_cost)
        return cls(card.name, COLORS[symbol[0]] if symbol else "colorless", max(level, 1))


class FateCards:
    def __init__(self, stream: Stream, cards: Sequence[FateCard], rooms: int) -> None:
        self._stream, self._cards, self._rooms = stream, cards, rooms
        self._deck: list[FateCard] = []

    def extra_room(self, carver: Carver) -> tuple[int, int, int]:
        width, height = self._stream.die(6) + 2, self._stream.die(6) + 2
        exits = self._stream.die(4) - 1
        result = f"a room: d6 + 2 each way is {width} × {height}; more exits: {exits}"
        carver.steps.append(Step("Dice", result, len(carver.rooms)))
        return width, height, exits

    def follow(self, carver: Carver, way: Opening) -> None:
        self._deck = self._deck or self._stream.shuffled(self._cards)
        card = self._deck.pop()
        aura, mark = AURAS[card.color], None
        result = f"a {aura} aura: ways on: {len(WAYS[aura])}"
        if self._stream.die(ONE_IN) == 1:
            mark = Mark("monsters" if card.number % 2 else "trap", card.color, card.number)
            result += f"; {'monsters' if card.number % 2 else 'a trap'}"
        carver.steps.append(Step(f"{card.name} ({card.number})", result))
        end = carver.hall(way, min(card.number + 2, LONGEST_CORRIDOR), mark)
        for turn in WAYS[aura] if end else ():
            assert end
            branch = (
                end if aura == "white" else carver.hall(end.turned(turn), self._stream.die(3) + 1)
            )
            if branch and len(carver.rooms) < self._rooms:
                carver.room(branch, *self.extra_room(carver))
