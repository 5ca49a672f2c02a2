"""The game whose words our own tables' saves, checks and armour classes are stored in."""

from mtg_dungeon.model.options import Options, System


def choose_wording_system(options: Options) -> System:
    """Return the chosen game, or for a literal book d20, whose words are the method's own.

    All of a literal book's text is put into the game's words when it is printed.
    """
    return "d20" if options.literal else options.system
