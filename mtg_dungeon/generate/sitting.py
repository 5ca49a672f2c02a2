"""How many rooms a table gets through in a sitting. The minutes are estimates, not timings."""

from mtg_dungeon.model.options import Request, System

OPENING_AND_ENDING = 30  # minutes
# For four characters: a room before the last, of which about half have a fight, and the last.
MINUTES_A_ROOM: dict[System, tuple[int, int]] = {
    "5e": (24, 40),
    "d20": (20, 30),
    "dcc": (19, 30),
    "ose": (16, 25),
    "shadowdark": (16, 25),
}
USUAL_PARTY = 4
PERCENT_A_CHARACTER = 8  # more or less time, for each above or below the usual party


def count_rooms_for(hours: float, request: Request) -> int:
    """Return how many rooms fill this many hours, in the request's game and for its party."""
    pace = 100 + PERCENT_A_CHARACTER * (request.party - USUAL_PARTY)
    minutes = round(60 * hours - OPENING_AND_ENDING) * 100 // pace
    each, last = MINUTES_A_ROOM[request.system]
    return 1 + max((minutes - last + each // 2) // each, 0)
