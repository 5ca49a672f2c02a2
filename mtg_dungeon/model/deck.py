"""A decklist whose names have been matched to cards."""

from dataclasses import dataclass

from mtg_dungeon.model.card import Card


@dataclass(frozen=True, slots=True)
class Stack:
    """Copies of one card in a list."""

    name: str
    count: int
    card: Card | None = None  # None if the name, which then stays as typed, matched nothing


@dataclass(frozen=True, slots=True)
class Problem:
    """A line of the list that gave no card, or not the card that it seemed to."""

    line: int
    text: str
    message: str


@dataclass(frozen=True, slots=True)
class Deck:
    """The cards of a decklist, by zone."""

    name: str
    main: tuple[Stack, ...] = ()  # without the commanders
    sideboard: tuple[Stack, ...] = ()
    commanders: tuple[Stack, ...] = ()
    ignored: tuple[Stack, ...] = ()  # tokens and maybeboards
    problems: tuple[Problem, ...] = ()
