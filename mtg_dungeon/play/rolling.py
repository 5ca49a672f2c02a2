"""Reading and rolling the dice that a player types: `2d6+1`, `d20-1` or a plain number."""

import re
from typing import NamedTuple

from mtg_dungeon.model.dice import Dice
from mtg_dungeon.play.arguments import Words
from mtg_dungeon.play.game import Game, RefusalError

MOST_DICE = 100
_TERM = re.compile(r"([+-])([0-9]{0,3}d[0-9]{1,4}|[0-9]{1,5})")
_SUM = re.compile(f"(?:{_TERM.pattern})+")


class DiceTerm(NamedTuple):
    """One term of a typed sum. A single `Dice` cannot subtract dice, or keep the typed order."""

    sign: int  # 1 or -1
    dice: Dice  # dice of one size, or a flat amount


def split_rolls(words: Words) -> list[str]:
    """Return the words with each sum closed up into one, so that `2d6 + 1` is `2d6+1`."""
    return re.sub(" ?([+-]) ?", r"\1", " ".join(words)).split()


def is_roll(word: str) -> bool:
    """Return whether a word is a sum that has dice in it, and no sign in front."""
    return "d" in word and bool(_SUM.fullmatch(f"+{word}"))


def parse_terms(text: str) -> list[DiceTerm]:
    """Return the terms of a typed sum, or refuse the move if it cannot be rolled."""
    signed = text if text.startswith(("+", "-")) else f"+{text}"
    if not _SUM.fullmatch(signed):
        raise RefusalError("bad dice", most=MOST_DICE)
    terms = [
        DiceTerm(-1 if sign == "-" else 1, Dice.parse(f"1{term}" if term.startswith("d") else term))
        for sign, term in _TERM.findall(signed)
    ]
    pairs = [pair for term in terms for pair in term.dice.terms]
    if sum(count for count, _ in pairs) > MOST_DICE or any(sides == 0 for _, sides in pairs):
        raise RefusalError("bad dice", most=MOST_DICE)
    return terms


def roll_sum(game: Game, text: str, *, always_report: bool = False) -> int:
    """Roll a typed sum and return its total, reporting each die. A plain number is not reported."""
    terms = parse_terms(text)
    values = [term.sign * value for term in terms for value in _roll_each(game, term.dice)]
    if always_report or any(term.dice.terms for term in terms):
        working = " + ".join(map(str, values)).replace("+ -", "- ")
        shown = f"{working} = " if len(values) > 1 else ""
        game.report("rolled", dice=text, shown=shown, total=sum(values))
    return sum(values)


def _roll_each(game: Game, dice: Dice) -> list[int]:
    """Roll one term and return what each die shows, or the flat amount if it has no dice."""
    if not dice.terms:
        return [dice.flat]
    stream = game.next_stream("dice")
    return [stream.die(sides) for count, sides in dice.terms for _ in range(count)]
