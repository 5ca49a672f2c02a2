"""Reading the words after a command: exits, monsters, names, bonuses and dice."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from mtg_dungeon.english import folded, listed
from mtg_dungeon.play.exits import KnownExit, exits
from mtg_dungeon.play.foes import name_of
from mtg_dungeon.play.game import Effort, Game, RefusalError
from mtg_dungeon.play.state import Foe

T = TypeVar("T")
Words = Sequence[str]

MOST_DICE = 100
DICE = re.compile(r"(?:[+-](?:[0-9]{0,3}d[0-9]{1,4}|[0-9]{1,5}))+")
_EFFORT = re.compile(r"[+=-]-?[0-9]{1,3}")


class UsageError(Exception):
    """The words do not fit the command."""


def effort_in(words: Words) -> tuple[list[str], Effort]:
    """The other words, and the `+3` or `=17` among them."""
    words = re.sub(r"([+=-]) ", r"\1", " ".join(words)).split()
    given = [word for word in words if _EFFORT.fullmatch(word)]
    if given[1:] or any(word[:2] in ("+-", "--") for word in given):
        raise UsageError
    rest = [word for word in words if word not in given]
    if given and given[0].startswith("="):
        return rest, Effort(total=int(given[0][1:]))
    return rest, Effort(int(given[0]) if given else 0)


def only_effort(words: Words) -> Effort:
    rest, effort = effort_in(words)
    if rest:
        raise UsageError
    return effort


def number_in(words: Words, default: int) -> int:
    if words[1:] or (words and not re.fullmatch("[0-9]{1,3}", words[0])):
        raise UsageError
    return int(words[0]) if words else default


def exit_in(
    game: Game, words: Words, fits: Callable[[KnownExit], bool], what: str = "exit"
) -> KnownExit:
    """By number or direction. With no word, the only one that `fits`."""
    ways = {str(number): way for number, way in enumerate(exits(game), 1)}
    if words[1:]:
        raise UsageError
    if not words:
        found = [number for number, way in ways.items() if fits(way)]
    else:
        found = [n for n, way in ways.items() if _is_called(way, words[0]) or n == words[0]]
    if len(found) == 1:
        return ways[found[0]]
    if not (found or words):
        raise RefusalError("none such", what=what)
    sides = (f"{n} ({ways[n].side})" if ways[n].side else n for n in found or ways)
    raise RefusalError("which", what="exit", choices=f"Choose {listed(sides, 'or')}")


def _is_called(way: KnownExit, word: str) -> bool:
    return word == way.kind or bool(way.side and way.side.startswith(word))


def foes_in(game: Game, words: Words, *, fallen: bool = False) -> list[Foe]:
    """By letter, or `all`. With no word, the only one."""
    here = {foe.letter: foe for foe in game.foes if foe.letter and (fallen or foe.is_up)}
    if not here:
        raise RefusalError("no foes")
    letters = dict.fromkeys(" ".join(words).replace(",", " ").split())
    if [*letters] == ["all"] or (not letters and len(here) == 1):
        return list(here.values())
    if letters and all(letter in here for letter in letters):
        return [here[letter] for letter in letters]
    names = listed((name_of(game, foe) for foe in here.values()), "or")
    raise RefusalError("which", what="monster", choices=f"Give the letter of {names}")


def named(options: Mapping[str, T], words: Words, what: str) -> T:
    """By any part of its name. With no word, the only one."""
    if not options:
        raise RefusalError("none such", what=what)
    wanted = " ".join(words)
    found = [name for name in options if folded(name) == wanted]
    found = found or [name for name in options if wanted in folded(name)]
    if len(found) != 1:
        raise RefusalError("which", what=what, choices="; ".join(found or options))
    return options[found[0]]


def roll(game: Game, dice: str, *, aloud: bool = False) -> int:
    """`2d6+1`, `d20-1` or a plain number."""
    signed = dice if dice.startswith(("+", "-")) else f"+{dice}"
    terms = re.findall(r"([+-])([0-9]*)(d?)([0-9]*)", signed) if DICE.fullmatch(signed) else []
    counts = [int(count or 1) for _, count, d, _ in terms if d]
    if not terms or sum(counts) > MOST_DICE or any(d and not int(n) for _, _, d, n in terms):
        raise RefusalError("bad dice", most=MOST_DICE)
    values: list[int] = []
    for sign, count, d, sides in terms:
        stream = game.stream("dice") if d else None
        rolls = [stream.die(int(sides)) for _ in range(int(count or 1))] if stream else [int(count)]
        values += (-value if sign == "-" else value for value in rolls)
    if counts or aloud:
        shown = " + ".join(map(str, values)).replace("+ -", "- ") + " = " if values[1:] else ""
        game.tell("rolled", dice=dice, shown=shown, total=sum(values))
    return sum(values)
