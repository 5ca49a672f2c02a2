"""What a page says differently in each game."""

from collections.abc import Iterable, Iterator

from mtg_dungeon.book.page import Part
from mtg_dungeon.games.notices import BY_GAME
from mtg_dungeon.games.words import BASICS, NAMES, TERMS
from mtg_dungeon.model.options import System


def in_game(page: Iterable[Part], system: System) -> Iterator[Part]:
    """The page with its saves and checks in the game's words."""
    if system == "d20":
        return iter(page)
    from mtg_dungeon.book.rolls import reworded  # a d20 book needs none of it

    return (reworded(part, system) for part in page)


def basics(system: System) -> tuple[tuple[str, str], ...]:
    """How to read the blocks, as headings and sentences."""
    return BASICS[system]


def own_terms(system: System) -> dict[str, str]:
    """The game's meanings for some of the glossary's terms, by heading."""
    return TERMS.get(system, {})


def game_name(system: System) -> str:
    return NAMES[system]


def game_notices(system: System) -> tuple[str, ...]:
    return BY_GAME.get(system, ())
