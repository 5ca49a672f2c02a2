"""What a room's monsters want, by the nature of whoever leads them."""

from mtg_dungeon.data.lore.creatures import BOSS_WANTS, LEVERS, WANTS
from mtg_dungeon.dungeon.lore.creatures import nature_of, speaks
from mtg_dungeon.dungeon.lore.pen import Pen
from mtg_dungeon.dungeon.lore.theme import Theme
from mtg_dungeon.dungeon.model import Room
from mtg_dungeon.english import listed
from mtg_dungeon.translate.entry import Entry

LEVER_CHANCE = 50
TRIES_A_LEVER = 6


def leader_of(room: Room) -> Entry:
    """The boss, else the strongest that can talk, else the strongest."""
    blocks = [(monster.boss, room.blocks[monster.block]) for monster in room.monsters]
    return min(blocks, key=lambda row: (not row[0], not speaks(row[1]), row[1].needs_crew))[1]


def want_of(room: Room, theme: Theme, pen: Pen) -> str | None:
    if room.mood is None or not room.monsters:
        return None
    leader, mood, many = leader_of(room), room.mood, len(room.monsters) > 1
    nature, is_boss = nature_of(leader), any(monster.boss for monster in room.monsters)
    rows = BOSS_WANTS[mood] if is_boss and speaks(leader) else WANTS[nature][mood]
    slots = {"town": theme.town}
    if is_boss or any(map(speaks, theme.bosses)):
        slots |= {"boss": theme.boss, "work": theme.plot.work}
    levers = LEVERS["speaking" if speaks(leader) else "dumb"]
    # A way round the fight is worth most where there would otherwise be none.
    has_lever = mood == "hostile" and nature in ("folk", "beast") and not is_boss
    least = has_lever and pen.stream.chance(LEVER_CHANCE)

    def compose(attempt: int) -> str:
        want = pen.say(rows, slots, many)
        count = least + attempt // TRIES_A_LEVER
        more = listed(dict.fromkeys(pen.say(levers, slots, many) for _ in range(count)))
        if not (want and more) or ", " in want:
            return want
        return f"{want}, but {more}"

    return pen.fresh(compose) or None
