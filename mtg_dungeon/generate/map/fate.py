"""The map from fate cards: the dungeon deck itself says how each corridor goes on."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from mtg_dungeon.generate.map.carver import Carver, Mark, Opening
from mtg_dungeon.model.card import Card
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Step
from mtg_dungeon.model.mana import COLORS

AURA_OF_COLORS = {
    "white": "white",
    "colorless": "white",
    "red": "red",
    "green": "red",
    "black": "black",
    "blue": "black",
}
TURNS_OF_AURAS = {"white": ("on",), "red": ("left", "right"), "black": ("left", "on", "right")}
MARKED_ONE_IN = 3  # how many corridors there are to each trap or band of monsters
LONGEST_CORRIDOR = 8


class FateCard(NamedTuple):
    """A card as the fate procedure reads it: its name, one colour and a number."""

    name: str
    color: str
    number: int

    @classmethod
    def from_card(cls, card: Card, level: int) -> "FateCard":
        """Return a card's fate card: its cost's first colour, and its level, or at least 1."""
        symbol = re.search(f"[{''.join(COLORS)}]", card.front.mana_cost)
        return cls(card.name, COLORS[symbol[0]] if symbol else "colorless", max(level, 1))


class FateCardProcedure:
    """The map procedure that draws the dungeon deck's own cards to shape each corridor."""

    def __init__(self, stream: Stream, cards: Sequence[FateCard], rooms: int) -> None:
        self._stream, self._cards, self._rooms = stream, cards, rooms
        self._deck: list[FateCard] = []

    def roll_room(self, carver: Carver) -> tuple[int, int, int]:
        """Return a room's width and height (d6 + 2) and further exits (d4 - 1), and log them."""
        width, height = self._stream.die(6) + 2, self._stream.die(6) + 2
        exits = self._stream.die(4) - 1
        result = f"a room: d6 + 2 each way is {width} × {height}; more exits: {exits}"
        carver.steps.append(Step("Dice", result, len(carver.rooms)))
        return width, height, exits

    def follow(self, carver: Carver, way: Opening) -> None:
        """Draw a card, dig a corridor as long as its number says, and end each branch in a room."""
        self._deck = self._deck or self._stream.shuffled(self._cards)
        card = self._deck.pop()
        aura, mark = AURA_OF_COLORS[card.color], None
        result = f"a {aura} aura: ways on: {len(TURNS_OF_AURAS[aura])}"
        if self._stream.die(MARKED_ONE_IN) == 1:
            mark = Mark("monsters" if card.number % 2 else "trap", card.color, card.number)
            result += f"; {'monsters' if card.number % 2 else 'a trap'}"
        carver.steps.append(Step(f"{card.name} ({card.number})", result))
        end = carver.dig_hall(way, min(card.number + 2, LONGEST_CORRIDOR), mark)
        if end is None:
            return
        for turn in TURNS_OF_AURAS[aura]:
            branch = (
                end if aura == "white" else carver.dig_hall(end.turn(turn), self._stream.die(3) + 1)
            )
            if branch and len(carver.rooms) < self._rooms:
                carver.dig_room(branch, *self.roll_room(carver))
