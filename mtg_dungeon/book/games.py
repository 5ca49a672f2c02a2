"""What a page says differently in each game."""

from collections.abc import Iterable, Iterator

from mtg_dungeon.book.page import Part
from mtg_dungeon.book.rolls import reword_part
from mtg_dungeon.games.lookup import game_of
from mtg_dungeon.model.options import System


def reword_page(page: Iterable[Part], system: System) -> Iterator[Part]:
    """Return the page's parts with their saves and checks put into the game's words."""
    if game_of(system).rolls is None:
        return iter(page)
    return (reword_part(part, system) for part in page)


def basics_of(system: System) -> tuple[tuple[str, str], ...]:
    """Return the notes on how to run the adventure in this game, as labels and sentences."""
    return game_of(system).basics


def own_terms_of(system: System) -> dict[str, str]:
    """Return the game's own meanings for some of the glossary's terms, by term."""
    return dict(game_of(system).terms)


def game_name_of(system: System) -> str:
    """Return the game's name as a sentence would have it, such as `fifth edition`."""
    return game_of(system).name


def game_notices_of(system: System) -> tuple[str, ...]:
    """Return the legal notices that a book for this game must carry."""
    return game_of(system).notices
