"""The map from playing cards: draw a card for each open way."""

from typing import NamedTuple

from mtg_dungeon.generate.map.carver import Carver, Mark, Opening
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Step
from mtg_dungeon.model.map import WayKind

SUIT_DICE = {"hearts": 10, "diamonds": 8, "spades": 6, "clubs": 4}
HALL_DIE = 10

RESULT_OF_RANKS = {
    "Ace": "stairs up or a way out",
    "2": "stairs down or a way out",
    "3": "a hall with a trap",
    "4": "a straight hall",
    "5": "a hall to a crossing",
    "6": "a hall that turns right",
    "7": "a hall that turns left",
    "8": "a hall to a T",
    "9": "a door and a room",
    "10": "a door and a room",
    "Jack": "a door and a room",
    "Queen": "a dead end",
    "King": "a reshuffle",
}
_TURNS = {
    "3": ("on",),
    "4": ("on",),
    "5": ("left", "on", "right"),
    "6": ("right",),
    "7": ("left",),
    "8": ("left", "right"),
}
_STAIRS: dict[str, WayKind] = {"Ace": "stairs up", "2": "stairs down"}


class PlayingCard(NamedTuple):
    """One card of an ordinary deck of 52."""

    rank: str
    suit: str


class PlayingCardProcedure:
    """The map procedure that draws a playing card for each open way, and looks up its rank.

    With `by_suit`, a hall's length is rolled on its suit's die, and every ending follows a hall.
    """

    def __init__(self, stream: Stream, *, by_suit: bool) -> None:
        self._stream, self._by_suit = stream, by_suit
        self._deck: list[PlayingCard] = []

    def roll_room(self, carver: Carver) -> tuple[int, int, int]:
        """Draw a card, and return a room's width, height and further exits, sized by its suit."""
        card = self._draw()
        return self._roll_room_by_suit(carver, f"{card.suit}, for a room", card)

    def follow(self, carver: Carver, way: Opening) -> None:
        """Draw a card for an open way, and dig the room, hall or ending that it gives, if any."""
        card = self._draw()
        drawn, result = f"{card.rank} of {card.suit}", RESULT_OF_RANKS[card.rank]
        if card.rank == "King":
            carver.steps.append(Step(drawn, result))
            self._deck.clear()
            carver.openings.appendleft(way)
        elif result == "a door and a room":
            carver.dig_room(way, *self._roll_room_by_suit(carver, drawn, card))
        elif card.rank in _TURNS:
            self._dig_hall(carver, way, drawn, card)
        else:
            self._dig_ending(carver, way, drawn, card)

    def _draw(self) -> PlayingCard:
        """Return the next card, shuffling a whole new deck if none is left."""
        if not self._deck:
            self._deck = self._stream.shuffled(
                PlayingCard(r, s) for r in RESULT_OF_RANKS for s in SUIT_DICE
            )
        return self._deck.pop()

    def _roll_room_by_suit(
        self, carver: Carver, drawn: str, card: PlayingCard
    ) -> tuple[int, int, int]:
        """Return a width and height on the suit's die, and d4 - 1 further exits, and log them."""
        die = SUIT_DICE[card.suit]
        width, height, exits = self._stream.die(die), self._stream.die(die), self._stream.die(4) - 1
        result = f"a door and a room: d{die} × d{die} is {width} × {height}; more exits: {exits}"
        carver.steps.append(Step(drawn, result, len(carver.rooms)))
        return width, height, exits

    def _dig_hall(self, carver: Carver, way: Opening, drawn: str, card: PlayingCard) -> None:
        """Dig the hall that a card from 3 to 8 calls for, and queue the ways on from its end."""
        die = SUIT_DICE[card.suit] if self._by_suit else HALL_DIE
        length, mark = self._stream.die(die), None
        result = f"{RESULT_OF_RANKS[card.rank]}: d{die} is {length}"
        if card.rank == "3":
            mark = Mark("pit" if self._stream.die(6) <= 3 else "trap")
            result += "; a pit" if mark.kind == "pit" else "; not a pit"
        carver.steps.append(Step(drawn, result))
        if end := carver.dig_hall(way, length, mark):
            carver.openings += map(end.turn, _TURNS[card.rank])

    def _dig_ending(self, carver: Carver, way: Opening, drawn: str, card: PlayingCard) -> None:
        """Dig the stairs, way out or dead end that an Ace, a 2 or a Queen calls for."""
        kind = _STAIRS.get(card.rank)
        result = RESULT_OF_RANKS[card.rank]
        if kind:
            kind = kind if self._stream.die(6) <= 3 else "way out"
            result += f": {kind}"
        carver.steps.append(Step(drawn, result))
        end = carver.dig_hall(way, self._stream.die(SUIT_DICE[card.suit])) if self._by_suit else way
        if end:
            carver.dig_ending(end, kind)
