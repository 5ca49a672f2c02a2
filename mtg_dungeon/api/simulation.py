"""Finding how a finished adventure goes for a party."""

from dataclasses import asdict
from typing import Any

from mtg_dungeon.model.campaign import Campaign, level_at, levels_of
from mtg_dungeon.model.dungeon import Dungeon
from mtg_dungeon.model.options import DEFAULT_FIGHTS, check_fights, check_level, check_party
from mtg_dungeon.model.rating import Forecast


def simulate(
    saved: Dungeon | Campaign,
    *,
    level: int | None = None,
    party: int | None = None,
    fights: int = DEFAULT_FIGHTS,
    depth: int | None = None,
) -> Forecast:
    """Fight each room of a dungeon, and its whole day, `fights` times, and return how they go.

    `level` and `party` are those that it was built for, unless given. `depth` picks a campaign's
    level. The same values give the same figures.

    Raises `OptionError` for a value that cannot be used.
    """
    from mtg_dungeon.combat.forecast import forecast_level  # large, and not for `stats`

    dungeon = level_at(levels_of(saved), depth)
    return forecast_level(
        dungeon,
        dungeon.options.level if level is None else check_level(level),
        dungeon.options.party if party is None else check_party(party),
        check_fights(fights),
        saved.lair_of(dungeon) if isinstance(saved, Campaign) else (),
    )


def forecast_as_data(forecast: Forecast) -> dict[str, Any]:
    """Return a forecast as the plain data of `simulate --format json`."""
    day = {name: value for name, value in asdict(forecast.day).items() if name != "shortfall"}
    day["left"] = [{"number": number, "hp": share} for number, share in forecast.left]
    rooms = [{"number": room.number} | asdict(room) for room in forecast.rooms]
    facts = ("title", "system", "level", "party", "fights")
    return {name: getattr(forecast, name) for name in facts} | {"rooms": rooms, "day": day}
