"""The page that `simulate` prints: how each room and the whole day go for a party."""

from collections.abc import Iterator

from mtg_dungeon.book.danger import describe_day
from mtg_dungeon.book.games import game_name_of
from mtg_dungeon.book.page import Chart, Grid, Heading, Part, Span, paragraph
from mtg_dungeon.english import some
from mtg_dungeon.model.rating import Forecast, RoomForecast

_NOTE = (
    "Each room is fought by a rested party, with those who come to its alarm. The day adds traps,"
    " wandering monsters and wounds that last. The characters are ready-made, with no magic items,"
    " and never talk, sneak or run: players who do will fare better."
)


def build_forecast_page(forecast: Forecast) -> Iterator[Part]:
    """Yield a level's table of odds, its day, and a chart of the party's hit points on the way."""
    yield Heading(2, forecast.title)
    yield paragraph(
        f"For {some(forecast.party, 'character')} of level {forecast.level}, in"
        f" {game_name_of(forecast.system)}. Each figure is from {forecast.fights:,} tries."
    )
    if forecast.rooms:
        head = ("No.", "Room", "Danger", "Won", "A death", "Hp lost", "Rounds")
        yield Grid(head, tuple(map(_build_row, forecast.rooms)), name_column=1, grade_column=2)
    else:
        yield paragraph("No room holds a fight or a harmful trap.")
    day = forecast.day
    yield Heading(3, f"The day: cleared {day.cleared:.0%} of the time")
    yield paragraph(describe_day(day, forecast.system))
    if forecast.left:
        yield paragraph("The hit points that it has left after each room, in per cent:")
        marks = dict.fromkeys(day.rests_after, ", then rest")
        marks |= dict.fromkeys(day.full_rests_after, ", then a full rest")
        bars = ((f"Room {n}{marks.get(n, '')}", round(100 * share)) for n, share in forecast.left)
        yield Chart((("At the start", 100), *bars))
    elif forecast.rooms:
        yield paragraph("The hit points that each room costs, in per cent:")
        yield Chart(tuple((f"Room {r.number}", round(100 * r.hp_lost)) for r in forecast.rooms))
    yield paragraph(Span(_NOTE, "quiet"))


def _build_row(room: RoomForecast) -> tuple[str, ...]:
    """Return a room's cells in the table of odds."""
    name = room.name + (" (boss)" if room.is_boss else " (trap)" if room.is_trap else "")
    won, rounds = ("", "") if room.is_trap else (f"{room.won:.0%}", f"{room.rounds:.1f}")
    return (
        str(room.number),
        name,
        room.grade,
        won,
        f"{room.death:.0%}",
        f"{room.hp_lost:.0%}",
        rounds,
    )
