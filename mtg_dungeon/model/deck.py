"""A decklist whose names have been matched to cards."""

from dataclasses import dataclass

from mtg_dungeon.model.card import Card


@dataclass(frozen=True, slots=True)
class Stack:
    """Copies of one card. `card` is None for a name that matched nothing, which stays as typed."""

    name: str
    count: int
    card: Card | None = None


@dataclass(frozen=True, slots=True)
class Problem:
    """A line of the list that gave no card, or not the card that it seemed to."""

    line: int
    text: str
    message: str


@dataclass(frozen=True, slots=True)
class Deck:
    """What a list holds. `main` leaves out the commanders; `ignored` is tokens and maybeboards."""

    name: str
    main: tuple[Stack, ...] = ()
    sideboard: tuple[Stack, ...] = ()
    commanders: tuple[Stack, ...] = ()
    ignored: tuple[Stack, ...] = ()
    problems: tuple[Problem, ...] = ()
