"""The commands, their help, and making a move from a typed line."""

from collections.abc import Callable, Iterator
from copy import deepcopy
from difflib import get_close_matches
from typing import NamedTuple

from mtg_dungeon.book.page import Grid, Paragraph, Part
from mtg_dungeon.english import folded
from mtg_dungeon.model.map import STEPS
from mtg_dungeon.play import fights, handlers, spoils
from mtg_dungeon.play.arguments import DICE, UsageError, Words
from mtg_dungeon.play.choices import marked
from mtg_dungeon.play.game import Game, RefusalError
from mtg_dungeon.play.words import HELP_NOTES


class Command(NamedTuple):
    """Those with no `act` are the session's."""

    usage: str
    does: str
    act: Callable[[Game, Words], None] | None
    also: str = ""

    @property
    def name(self) -> str:
        return self.usage.split()[0]


def _shows(kind: str) -> Callable[[Game, Words], None]:
    return lambda game, _: game.tell(kind)


def _help(game: Game, words: Words) -> None:
    game.tell("page", parts=list(_help_page(_command(words[0]) if words else None)))


GROUPS = {
    "Exploring": (
        Command("go N", "Take an exit. N alone will do, as in 2 or n", handlers.go, "g open"),
        Command("back", "Go back the way you came, or flee", handlers.back, "b flee"),
        Command("to ROOM", "Walk to a room that you know, or to out, up or down", handlers.to),
        Command("listen N", "At a door: +1 or -1 on surprise", handlers.listen, "li"),
        Command("search", "Check for secret doors, traps and lurkers", handlers.search, "se"),
        Command("force N", "Check to break a door open, noisily", handlers.force, "bash"),
        Command("pick N", "Check to pick a lock", handlers.pick, "unlock"),
        Command("disarm", "Check to make a trap safe", handlers.disarm),
        Command(
            "loot", "Take treasure, keys, clues and boons", lambda g, _: spoils.loot(g), "take"
        ),
        Command("talk", "Check to learn someone's secrets", handlers.talk),
        Command("try 1", "Check to pass a challenge by its first way", handlers.attempt),
        Command("buy NAME", "Buy from a shop", handlers.buy),
        Command("wait 3", "Let three turns pass", handlers.wait, "rest"),
    ),
    "Fighting": (
        Command("hit M 5", "Deal damage: a number, or dice", handlers.hit, "attack damage"),
        Command("heal M 5", "Give hit points back, or raise the fallen", handlers.heal),
        Command("kill M", "Slay outright", handlers.kill),
        Command("spare M", "It flees, yields or lets you by", handlers.spare),
        Command("use M NAME", "Spend a monster's ability or spell", handlers.use, "cast"),
        Command(
            "round", "Next round: roll the recharges", lambda g, _: fights.next_round(g), "next"
        ),
        Command("summon NAME", "Bring on a summoned creature", handlers.summon),
        Command("draw", "Draw a card from the reserve", lambda game, _: fights.draw(game)),
        Command("roll d20+4 2d6", "Roll dice. The dice alone will do", handlers.roll, "r"),
    ),
    "At any time": (
        Command("look", "This place again; or look M, or a card you carry", handlers.look, "l x"),
        Command("exits", "The exits, and who is standing", _shows("exits"), "foes"),
        Command("map", "The map so far", _shows("map"), "m"),
        Command(
            "status", "The turn, takings, pack and boons", _shows("status"), "i inventory boons"
        ),
        Command("terms", "What the words in these blocks mean", _shows("terms"), "glossary"),
        Command("undo", "Take back the last move", None),
        Command("help", "This list, or help for one command", _help, "h ?"),
        Command("quit", "Stop for now", None, "q exit"),
    ),
}
COMMANDS = {
    word: command
    for group in GROUPS.values()
    for command in group
    for word in (command.name, *command.also.split())
}
_WAYS = {*STEPS, *(side[0] for side in STEPS), "up", "down", "in", "out", "home"}


def parse(line: str) -> tuple[Command, list[str]]:
    first, *rest = words = folded(line).replace("`", "").split() or ["exits"]
    if first in _WAYS or first.isdecimal():
        return COMMANDS["go"], words
    if "d" in first and DICE.fullmatch(f"+{first}"):
        return COMMANDS["roll"], words
    return _command(first), rest


def move(game: Game, command: Command, words: Words) -> Game:
    """The game after the move, with its events. The one given is left as it was."""
    after = Game(game.adventure, deepcopy(game.state))
    try:
        if command.act:
            command.act(after, words)
    except UsageError:
        raise RefusalError("usage", usage=command.usage) from None
    return after


def _command(word: str) -> Command:
    """A near miss is only suggested, since a wrong guess might open a door."""
    if word in COMMANDS:
        return COMMANDS[word]
    begun = [name for name in COMMANDS if name.startswith(word)]
    if len(word) > 2 and len({COMMANDS[name].name for name in begun}) == 1:
        return COMMANDS[begun[0]]
    close = get_close_matches(word, [*COMMANDS, *STEPS], n=1, cutoff=0.66) or begun
    guess = f" Did you mean {close[0]}?" if close else ""
    raise RefusalError("unknown", word=f"“{word[:30]}”", guess=guess)


def _help_page(only: Command | None) -> Iterator[Part]:
    for title, group in GROUPS.items():
        rows = tuple(
            (one.usage, one.does, ", ".join(one.also.split()[: None if only else 1]))
            for one in group
            if only in (None, one)
        )
        if rows:
            yield Grid((title, "", "Or"), rows)
    yield from (Paragraph(marked(note)) for note in HELP_NOTES)
