"""The errors that a caller can meet. Each message says what went wrong and what to try."""


class DungeonError(Exception):
    """The base of every error that this package raises on purpose.

    A message may name the command's flags. `plain` says the same without them, for the app.
    """

    def __init__(self, *args: object, plain: str = "") -> None:
        super().__init__(*args)
        self.plain = plain or str(self)


class OptionError(DungeonError):
    """An option has a value that cannot be used."""


class EditError(OptionError):
    """An edit cannot be made. Its message names no flag."""


class DeckError(DungeonError):
    """A decklist cannot be read, or cannot make a dungeon."""


class UnknownCardsError(DeckError):
    """Too many of a list's names match no card; under `strict`, one is too many."""


class CardFileError(DungeonError):
    """A file of cards cannot be read."""


class RulesError(DungeonError):
    """A file of house rules cannot be used."""


class NetworkError(DungeonError):
    """Cards are needed from Scryfall, and it did not supply them."""


class CacheError(DungeonError):
    """The card cache cannot be used."""


class SaveError(DungeonError):
    """A saved dungeon cannot be opened."""


class OutputError(DungeonError):
    """A result cannot be written where it was asked for."""
