"""How a fight and a day will go, in a few plain words."""

from collections.abc import Iterator, Sequence

from mtg_dungeon.book.page import Paragraph, bold, paragraph
from mtg_dungeon.english import counted, listed, some
from mtg_dungeon.games.lookup import game_of
from mtg_dungeon.model.dungeon import Dungeon
from mtg_dungeon.model.options import System
from mtg_dungeon.model.rating import Day, Odds, Rating

OUT_OF_REACH = 0.4  # with less chance of clearing the day, a dungeon does not suit its party
# The words for a chance under each figure. A book's figures rest on too few fights for finer ones.
_DEATHS = ((0.04, ""), (0.25, "possible"), (0.6, "a real risk"), (2, "likely"))
# A rest and a full one, by what the game's ordinary rest is.
_RESTS = {
    "short": ("an hour's rest", "a night's sleep"),
    "night": ("a night's rest", "a stay in town"),
}
_UNTUNED = "Build it with --balance to fit the fights to them."
_SHORTFALLS = {
    "too hard": "Tuning could not make this safe enough: even its weakest monsters are a danger"
    " to this party. Add a character or two.",
    "too easy": "Tuning could not make this hard enough with monsters of the game's own size."
    " Use the harder version of the boss, or split the party.",
    "boss outdone": "Tuning could not make the boss's fight the hardest.",
}


def describe_rating(rating: Rating, *, is_fight: bool) -> str:
    """Return a room's odds, the game's own measure and any warning, as sentences.

    Its grade is in the room's heading, so it is repeated only where there are no odds.
    """
    words = _describe_odds(rating.odds, is_fight) if rating.odds else rating.grade
    words += f" ({rating.basis})" if rating.basis else ""
    return f"{words}. {rating.warning}" if rating.warning else f"{words}."


def build_day_note(dungeon: Dungeon) -> Iterator[Paragraph]:
    """Yield a paragraph on a level's likely route, its rests and its chance of being cleared."""
    if day := dungeon.day:
        sentences = (describe_day(day, dungeon.options.system), describe_misfit(dungeon))
        yield paragraph(bold("The day."), " ", " ".join(filter(None, sentences)))


def describe_day(day: Day, system: System) -> str:
    """Return sentences on a day's route, its rests and its chance of being cleared."""
    sentences = [f"The party is likely to see {_name_rooms(day.route)}."] if day.route[1:] else []
    rests = [number for number in day.rests_after if number not in day.full_rests_after]
    kinds = zip(_RESTS[game_of(system).fights.rest], (rests, day.full_rests_after), strict=True)
    # Whichever kind the party needs first is told first.
    needs = sorted((rooms[0], _describe_rests(kind, rooms)) for kind, rooms in kinds if rooms)
    if needs:
        sentences.append(f"It will need {', and '.join(words for _, words in needs)}.")
    who = "It" if sentences else "The party"
    return " ".join((*sentences, f"{who} wins through {_describe_chance(day.cleared)}."))


def describe_misfit(dungeon: Dungeon, remedy: str = _UNTUNED) -> str | None:
    """Return a sentence on how a level fails to suit its party, and what to do, or None.

    `remedy` is what to do if its fights are not tuned.
    """
    if dungeon.day is None:
        return None
    if dungeon.options.balance:
        return _SHORTFALLS[dungeon.day.shortfall] if dungeon.day.shortfall else None
    grades = [room.rating.grade for room in dungeon.rooms if room.mood and room.rating]
    fault = None
    if dungeon.day.cleared < OUT_OF_REACH:
        fault = "This is too deadly"
    elif 2 * grades.count("trivial") > len(grades) and not {"hard", "deadly"}.intersection(grades):
        fault = "Most fights are trivial"
    party = f"{some(dungeon.options.party, 'character')} of level {dungeon.options.level}"
    return fault and f"{fault} for {party}. {remedy}"


def _describe_odds(odds: Odds, is_fight: bool) -> str:
    """Return a sentence on what a fight or a trap costs, with no full stop.

    A defeat or a death is spoken of only if it is at all likely, as "Running it" explains.
    """
    share = max(5 * round(20 * odds.hp_lost), 5)
    cost = f"{'under 5' if odds.hp_lost < 0.04 else share}% hp"
    rounds = counted(max(round(odds.rounds), 1), "round")
    facts = [f"{rounds}, {cost}" if is_fight else f"{cost}, if sprung"]
    if is_fight and round(10 * odds.won) < 10:
        facts.append(f"won {_describe_chance(odds.won)}")
    if death := next(words for most, words in _DEATHS if odds.death < most):
        facts.append(f"death {death}")
    return "; ".join(facts)


def _describe_chance(chance: float) -> str:
    """Return how often something happens, to the nearest tenth: `8 times in 10`."""
    tenths = round(10 * chance)
    if tenths in (0, 10):
        return "nearly always" if tenths else "hardly ever"
    return f"{counted(tenths, 'time')} in 10"


def _describe_rests(kind: str, numbers: Sequence[int]) -> str:
    """Return `an hour's rest after room 2`, or `an hour's rest after each of rooms 1, 2 and 5`."""
    rooms = "each of rooms" if numbers[1:] else "room"
    return f"{kind} after {rooms} {listed([str(number) for number in numbers])}"


def _name_rooms(numbers: Sequence[int]) -> str:
    """Return `room 2`, or `rooms 1 to 4 and 7`."""
    runs: list[list[int]] = []
    for number in numbers:
        if runs and number == runs[-1][-1] + 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    words = [
        each for run in runs for each in ([f"{run[0]} to {run[-1]}"] if run[2:] else map(str, run))
    ]
    return f"{'rooms' if numbers[1:] else 'room'} {listed(words)}"
