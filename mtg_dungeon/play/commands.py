"""The commands, their help, and making a move from a typed line."""

from collections.abc import Callable, Iterator
from copy import deepcopy
from difflib import get_close_matches
from typing import NamedTuple

from mtg_dungeon.book.page import Grid, Paragraph, Part
from mtg_dungeon.english import folded
from mtg_dungeon.model.map import STEPS
from mtg_dungeon.play import fights, handlers
from mtg_dungeon.play.arguments import UsageError, Words
from mtg_dungeon.play.game import Game, RefusalError
from mtg_dungeon.play.markup import fill_template
from mtg_dungeon.play.rolling import is_roll
from mtg_dungeon.play.words import HELP_NOTES

Handler = Callable[[Game, Words], None]


class Command(NamedTuple):
    """Something that a player can type, with its line of help and the function that does it."""

    usage: str
    summary: str
    handler: Handler | None  # None for those that the session does itself
    aliases: str = ""  # with spaces between them

    @property
    def name(self) -> str:
        """The word that the command is typed as."""
        return self.usage.split()[0]


def _make_reporter(kind: str) -> Handler:
    """Return a handler that only reports an event of this kind."""
    return lambda game, _: game.report(kind)


def _handle_help(game: Game, words: Words) -> None:
    """Show the help for the command that is named, or else for all of them."""
    only = _find_command(words[0]) if words else None
    game.report("page", parts=list(_describe_commands(only, is_adapted=game.is_adapted)))


GROUPS = {
    "Exploring": (
        Command(
            "go N", "Take an exit. N alone will do, as in 2 or n", handlers.handle_go, "g open"
        ),
        Command("back", "Go back the way you came, or flee", handlers.handle_back, "b flee"),
        Command(
            "to ROOM", "Walk to a room that you know, or to out, up or down", handlers.handle_to
        ),
        Command("listen N", "At a door: +1 or -1 on surprise", handlers.handle_listen, "li"),
        Command(
            "search",
            "Check for treasure, secret doors, traps and lurkers",
            handlers.handle_search,
            "se",
        ),
        Command("force N", "Check to break a door open, noisily", handlers.handle_force, "bash"),
        Command("pick N", "Check to pick a lock", handlers.handle_pick, "unlock"),
        Command("disarm", "Check to make a trap safe", handlers.handle_disarm),
        Command("loot", "Take treasure, keys, clues and boons", handlers.handle_loot, "take"),
        Command("talk", "Hear what a person or the monsters want", handlers.handle_talk),
        Command("give THING", "Hand over what someone wants", handlers.handle_give),
        Command(
            "answer",
            "See a puzzle's answer, and take its prize",
            handlers.handle_answer,
            "solve solved",
        ),
        Command(
            "sabotage THING", "Spoil a part of the boss's scheme", handlers.handle_sabotage, "spoil"
        ),
        Command(
            "end", "Before the boss: choose an ending that you have earned", handlers.handle_end
        ),
        Command("try 1", "Check to pass a challenge by its first way", handlers.handle_try),
        Command("buy NAME", "Buy from a shop", handlers.handle_buy),
        Command("wait 3", "Let three turns pass", handlers.handle_wait),
        Command("rest", "Have your characters rest; or rest night", handlers.handle_rest),
    ),
    "Fighting": (
        Command("round", "Roll a round; or round M, to attack M", handlers.handle_round, "next"),
        Command("fight", "Roll the whole fight for your characters", handlers.handle_fight),
        Command(
            "hit M 5",
            "Deal damage, as a number or dice. M may be a character",
            handlers.handle_hit,
            "attack damage",
        ),
        Command("heal M 5", "Give hit points back, or raise the fallen", handlers.handle_heal),
        Command("kill M", "Slay outright", handlers.handle_kill),
        Command("spare M", "It flees, yields or lets you by", handlers.handle_spare),
        Command("charm M", "Cast a charm; or charm M 15, with your DC", handlers.handle_charm),
        Command("smash NAME", "Break a fixture, so that it stops working", fights.smash, "break"),
        Command("borrow", "Spend the boon Borrowed Time", handlers.handle_borrow),
        Command("use M NAME", "Choose a monster's move for it", handlers.handle_use, "cast"),
        Command("summon NAME", "Bring on what a move summons or calls", handlers.handle_summon),
        Command("draw", "Draw a card from the reserve", handlers.handle_draw),
        Command("roll d20+4 2d6", "Roll dice. The dice alone will do", handlers.handle_roll, "r"),
    ),
    "At any time": (
        Command(
            "look",
            "This place again; or look THING, or look M",
            handlers.handle_look,
            "l x examine read",
        ),
        Command("exits", "The exits, and who is standing", _make_reporter("exits"), "foes"),
        Command("map", "The map so far", _make_reporter("map"), "m"),
        Command(
            "status",
            "The turn, characters, takings, pack and boons",
            _make_reporter("status"),
            "i inventory boons party",
        ),
        Command(
            "terms", "What the words in these blocks mean", _make_reporter("terms"), "glossary"
        ),
        Command("undo", "Take back the last move", None),
        Command("help", "This list, or help for one command", _handle_help, "h ?"),
        Command("quit", "Stop for now", None, "q exit"),
    ),
}
COMMANDS = {
    word: command
    for group in GROUPS.values()
    for command in group
    for word in (command.name, *command.aliases.split())
}
# The commands that an adapted game has no use for, and leaves out of its help.
_LITERAL_ONLY = ("draw", "terms")
# The words that mean `go` when they are typed alone.
_EXIT_WORDS = {*STEPS, *(side[0] for side in STEPS), "up", "down", "in", "out", "home"}


def parse_line(line: str) -> tuple[Command, list[str]]:
    """Return the command of a typed line and the words for it, or raise `RefusalError`."""
    words = folded(line).replace("`", "").split() or ["exits"]
    first, *rest = words
    if first in _EXIT_WORDS or first.isdecimal():
        return COMMANDS["go"], words
    if is_roll(first):
        return COMMANDS["roll"], words
    return _find_command(first), rest


def make_move(game: Game, command: Command, words: Words) -> Game:
    """Return a copy of the game in which the move has been made, or raise `RefusalError`."""
    if game.is_party_dead and command not in GROUPS["At any time"]:
        raise RefusalError("party dead")
    after = Game(game.adventure, deepcopy(game.state))
    try:
        if command.handler:
            command.handler(after, words)
    except UsageError:
        raise RefusalError("usage", usage=command.usage) from None
    return after


def _find_command(word: str) -> Command:
    """Return the command that a word names or plainly begins, or refuse it.

    A near miss is only suggested, since a wrong guess might open a door.
    """
    if word in COMMANDS:
        return COMMANDS[word]
    begun = [name for name in COMMANDS if name.startswith(word)]
    if len(word) > 2 and len({COMMANDS[name].name for name in begun}) == 1:
        return COMMANDS[begun[0]]
    close = get_close_matches(word, [*COMMANDS, *STEPS], n=1, cutoff=0.66) or begun
    guess = f" Did you mean {close[0]}?" if close else ""
    raise RefusalError("unknown", word=f"“{word[:30]}”", guess=guess)


def _describe_commands(only: Command | None, *, is_adapted: bool) -> Iterator[Part]:
    """Yield the help: for `only` with all its aliases, or else for every command with its first."""
    aliases_shown = None if only else 1
    for title, group in GROUPS.items():
        rows = tuple(
            (command.usage, command.summary, ", ".join(command.aliases.split()[:aliases_shown]))
            for command in group
            if only is command or not (only or (is_adapted and command.name in _LITERAL_ONLY))
        )
        if rows:
            yield Grid((title, "", "Or"), rows)
    yield from (Paragraph(fill_template(note)) for note in HELP_NOTES)
