"""Checking what an edit names and holds, with errors that any caller can show."""

from collections.abc import Iterable
from difflib import get_close_matches

from mtg_dungeon.english import listed
from mtg_dungeon.errors import EditError
from mtg_dungeon.model.dice import Dice
from mtg_dungeon.model.dungeon import Dungeon, Room

LONGEST_NAME, LONGEST_TEXT = 200, 20_000
MOST_DICE, MOST_DAMAGE = 100, 10_000


def find_room(level: Dungeon, number: int | None) -> Room:
    """Return the room with a number, or raise `EditError`."""
    count = len(level.rooms)
    if not is_within(number, 1, count):
        fault = "This needs a room" if number is None else f"There is no room {number!r}"
        raise EditError(f"{fault}. Pick one from 1 to {count}.")
    assert number
    return level.rooms[number - 1]


def is_within(value: object, least: int, most: int) -> bool:
    """Whether a value is a whole number within bounds."""
    return isinstance(value, int) and not isinstance(value, bool) and least <= value <= most


def check_number(what: str, value: int, least: int, most: int) -> int:
    """Return a whole number within bounds, or raise `EditError`."""
    if not is_within(value, least, most):
        raise EditError(f"{what} cannot be {value!r}. Use a whole number from {least} to {most:,}.")
    return value


def check_text(text: str, *, may_be_empty: bool = False) -> str:
    """Return a text without the space around it, or raise `EditError`."""
    if not (text.strip() or may_be_empty):
        raise EditError("The text is empty. Write a word or more.")
    if len(text) > LONGEST_TEXT:
        raise EditError(f"The text is too long. Keep it to {LONGEST_TEXT:,} characters.")
    return text.strip()


def check_name(name: str) -> str:
    """Return a name on one line, or raise `EditError`."""
    name = " ".join(name.split())
    if not 0 < len(name) <= LONGEST_NAME:
        raise EditError(f"A name needs from 1 to {LONGEST_NAME} characters.")
    return name


def match_name(typed: str, names: Iterable[str]) -> str | None:
    """Return the name that is typed, in any case or by its front face, or None."""
    names, wanted = list(names), " ".join(typed.split()).casefold()
    if typed in names:
        return typed
    spellings = ((n, (n.casefold(), n.partition(" // ")[0].casefold())) for n in names)
    return next((name for name, spelled in spellings if wanted in spelled), None)


def require_name(typed: str, names: Iterable[str], lack: str) -> str:
    """Return the name that is typed, or raise `EditError`, which begins with `lack`."""
    names = list(dict.fromkeys(names))
    if found := match_name(typed, names):
        return found
    choices = names if len(names) <= 12 else get_close_matches(typed, names, cutoff=0.3)
    advice = f"Try {listed((f'“{name}”' for name in choices), 'or')}." if choices else ""
    raise EditError(f"{lack} “{typed}”. {advice}".strip())


def find_room_card(room: Room, typed: str) -> str:
    """Return the name of a room's card, given that or a monster's id, or raise `EditError`."""
    by_id = {monster.id: monster.name for monster in room.monsters}
    hoarded = [room.hoard.item] if room.hoard and room.hoard.item else []
    names = (*room.cards, *by_id.values(), *hoarded)
    return by_id.get(typed.strip().lower()) or require_name(
        typed, names, f"Room {room.number} has no"
    )


def check_dice(text: str) -> str:
    """Return dice such as `2D6 + 1` as `2d6+1`, or raise `EditError`."""
    fault = EditError(f"“{text}” is no damage that can be rolled. Write dice such as 2d6+1.")
    try:
        dice = Dice.parse(text)
    except ValueError:
        raise fault from None
    sizes = [number for term in dice.terms for number in term]
    if not (0 < dice.mean <= MOST_DAMAGE and all(0 < size <= MOST_DICE for size in sizes)):
        raise fault
    return str(dice)
