"""What a page says differently in each game."""

from mtg_dungeon.book.tables.running import ADAPTED_MONSTERS, COUNTED_IN, LITERAL_ONLY, ONE_EXTRA
from mtg_dungeon.games.lookup import game_of
from mtg_dungeon.model.options import System


def basics_of(system: System, *, is_adapted: bool) -> tuple[tuple[str, str], ...]:
    """Return the notes on how to run the adventure in this game, as labels and sentences."""
    basics = dict(game_of(system).basics)
    if is_adapted:
        limit = "" if system == "5e" else f" {ONE_EXTRA}"  # which has its bonus action
        basics["Monsters"] = f"{ADAPTED_MONSTERS[system]} {COUNTED_IN}{limit}"
        basics = {label: words for label, words in basics.items() if label not in LITERAL_ONLY}
    return tuple(basics.items())


def own_terms_of(system: System) -> dict[str, str]:
    """Return the game's own meanings for some of the glossary's terms, by term."""
    return dict(game_of(system).terms)


def game_name_of(system: System) -> str:
    """Return the game's name as a sentence would have it, such as `fifth edition`."""
    return game_of(system).name


def game_notices_of(system: System) -> tuple[str, ...]:
    """Return the legal notices that a book for this game must carry."""
    return game_of(system).notices
