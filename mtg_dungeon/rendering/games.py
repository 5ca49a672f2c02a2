"""What a page says differently in each game."""

from collections.abc import Iterable, Iterator

from mtg_dungeon.rendering.page import Part
from mtg_dungeon.systems import System


def in_game(page: Iterable[Part], system: System) -> Iterator[Part]:
    """The page with its saves and checks in the game's words."""
    yield from page


def basics(system: System) -> tuple[tuple[str, str], ...]:
    """How to read the blocks, as headings and sentences."""
    return (
        ("Monsters", "They move 30 ft. Attacks read: bonus to hit, then damage."),
        (
            "Morale",
            "When half a side is down, each monster but the boss makes a DC 10 save or flees.",
        ),
    )


def own_terms(system: System) -> dict[str, str]:
    """The game's meanings for some of the glossary's terms, by heading."""
    return {}


def game_name(system: System) -> str:
    return "any d20 game"


def game_notices(system: System) -> tuple[str, ...]:
    return ()
