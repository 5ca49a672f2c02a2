"""Reading the words after a command: exits, monsters, names, numbers and bonuses."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from mtg_dungeon.english import folded, listed
from mtg_dungeon.play.exits import KnownExit, list_exits
from mtg_dungeon.play.foes import label_of
from mtg_dungeon.play.game import CheckInput, Game, RefusalError
from mtg_dungeon.play.state import Foe

T = TypeVar("T")
Words = Sequence[str]

_BONUS_OR_TOTAL = re.compile(r"[+=-]-?[0-9]{1,3}")


class UsageError(Exception):
    """The words do not fit the command."""


def split_check(words: Words) -> tuple[list[str], CheckInput]:
    """Take a bonus (`+3`) or a total (`=17`) out of the words; return the rest and the check."""
    words = re.sub(r"([+=-]) ", r"\1", " ".join(words)).split()
    given = [word for word in words if _BONUS_OR_TOTAL.fullmatch(word)]
    if len(given) > 1 or any(word.startswith(("+-", "--")) for word in given):
        raise UsageError
    rest = [word for word in words if word not in given]
    if not given:
        return rest, CheckInput()
    if given[0].startswith("="):
        return rest, CheckInput(total=int(given[0].removeprefix("=")))
    return rest, CheckInput(bonus=int(given[0]))


def parse_check(words: Words) -> CheckInput:
    """Return the bonus or total that the words give, or raise `UsageError` if they hold more."""
    rest, check = split_check(words)
    if rest:
        raise UsageError
    return check


def parse_number(words: Words, default: int) -> int:
    """Return the one number that the words hold, or `default` if there are no words."""
    if not words:
        return default
    if len(words) > 1 or not re.fullmatch("[0-9]{1,3}", words[0]):
        raise UsageError
    return int(words[0])


def choose_exit(
    game: Game, words: Words, is_default: Callable[[KnownExit], bool], noun: str = "exit"
) -> KnownExit:
    """Return the exit that a word picks by number, kind or direction, or refuse the move.

    With no word it is the only exit for which `is_default` holds. `noun` names such an exit.
    """
    ways = {str(number): way for number, way in enumerate(list_exits(game), 1)}
    if len(words) > 1:
        raise UsageError
    if words:
        found = [n for n, way in ways.items() if _is_called(way, words[0]) or n == words[0]]
    else:
        found = [number for number, way in ways.items() if is_default(way)]
    if len(found) == 1:
        return ways[found[0]]
    if not (found or words):
        raise RefusalError("none such", what=noun)
    sides = (f"{n} ({ways[n].side})" if ways[n].side else n for n in found or ways)
    raise RefusalError("which", what="exit", choices=f"Choose {listed(sides, 'or')}")


def _is_called(way: KnownExit, word: str) -> bool:
    """Return whether a word is an exit's kind, or the start of its direction."""
    return word == way.kind or bool(way.side and way.side.startswith(word))


def choose_foes(game: Game, words: Words, *, include_fallen: bool = False) -> list[Foe]:
    """Return the monsters here that the words pick by letter or `all`, or refuse the move.

    With no word, a lone monster is picked.
    """
    here = {foe.letter: foe for foe in game.foes if foe.letter and (include_fallen or foe.is_up)}
    if not here:
        raise RefusalError("no foes")
    letters = list(dict.fromkeys(" ".join(words).replace(",", " ").split()))
    if letters == ["all"] or (not letters and len(here) == 1):
        return list(here.values())
    if letters and all(letter in here for letter in letters):
        return [here[letter] for letter in letters]
    names = listed((label_of(game, foe) for foe in here.values()), "or")
    raise RefusalError("which", what="monster", choices=f"Give the letter of {names}")


def find_hero(game: Game, words: Words) -> int | None:
    """Return the place in the party of the character whose name the words are or begin, if any.

    A lone letter is always a monster's.
    """
    wanted = " ".join(words)
    if len(wanted) < 2 or wanted == "all" or any(foe.letter == wanted for foe in game.foes):
        return None
    names = (folded(hero.sheet.name) for hero in game.state.heroes)
    places = {name: place for place, name in enumerate(names) if name.startswith(wanted)}
    return choose_by_name(places, words, "character") if places else None


def choose_by_name(options: Mapping[str, T], words: Words, noun: str) -> T:
    """Return the one option whose name is or holds the words, or refuse the move.

    With no word, a lone option is picked. `noun` says what the options are, for the refusal.
    """
    if not options:
        raise RefusalError("none such", what=noun)
    wanted = " ".join(words)
    found = [name for name in options if folded(name) == wanted]
    found = found or [name for name in options if wanted in folded(name)]
    if len(found) != 1:
        raise RefusalError("which", what=noun, choices="; ".join(found or options))
    return options[found[0]]
