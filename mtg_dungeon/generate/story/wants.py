"""What a room's monsters want, by the nature of whoever leads them."""

from mtg_dungeon.english import listed
from mtg_dungeon.generate.story.creatures import habits_of, nature_of, precedence, speaks
from mtg_dungeon.generate.story.picker import TextPicker
from mtg_dungeon.generate.story.tables.creatures import BOSS_WANTS, LEVERS, WANTS
from mtg_dungeon.generate.story.theme import Theme
from mtg_dungeon.model.dungeon import Dungeon, Room
from mtg_dungeon.model.entry import Entry

LEVER_CHANCE = 50
TRIES_A_LEVER = 6


def leader_of(room: Room) -> Entry:
    return room.blocks[min(room.monsters, key=lambda m: precedence(m, room.blocks[m.block])).block]


def is_cast_led(dungeon: Dungeon, room: Room) -> bool:
    """Whether a villain or a mini-boss holds it, whose own want and secret say how it goes."""
    tier = dungeon.tier
    return tier is not None and any(m.boss or m.name == tier.keeper for m in room.monsters)


def want_of(room: Room, theme: Theme, pen: TextPicker) -> str | None:
    if room.mood is None or not room.monsters:
        return None
    leader, mood, many = leader_of(room), room.mood, len(room.monsters) > 1
    nature, is_boss = nature_of(leader), any(monster.boss for monster in room.monsters)
    rows = BOSS_WANTS[mood] if is_boss and speaks(leader) else WANTS[nature][mood]
    slots = {"town": theme.town}
    if is_boss or any(map(speaks, theme.bosses)):
        slots |= {"boss": theme.boss, "work": theme.plot.work}
    habits = () if is_boss else habits_of(leader)
    own = [row.hostile_wants if mood == "hostile" else row.calm_wants for row in habits]
    levers = LEVERS["speaking" if speaks(leader) else "dumb"]
    # A way round the fight is worth most where there would otherwise be none.
    has_lever = mood == "hostile" and nature in ("folk", "beast") and not is_boss
    least = has_lever and pen.stream.chance(LEVER_CHANCE)

    def compose(attempt: int) -> str:
        want = next(filter(None, (pen.once(words.split(";"), slots, many) for words in own)), "")
        want = want or pen.say(rows, slots, many)
        count = least + attempt // TRIES_A_LEVER
        more = listed(dict.fromkeys(pen.say(levers, slots, many) for _ in range(count)))
        if not (want and more) or ", " in want:
            return want
        return f"{want}, but {more}"

    return pen.fresh(compose) or None
