"""What a room's monsters want, by the nature of whoever leads them."""

from mtg_dungeon.english import listed
from mtg_dungeon.generate.story.creatures import (
    can_speak,
    habits_of,
    nature_of,
    rank_for_leadership,
)
from mtg_dungeon.generate.story.picker import TextPicker
from mtg_dungeon.generate.story.tables.creatures import BOSS_WANTS, LEVERS, WANTS
from mtg_dungeon.generate.story.theme import Theme
from mtg_dungeon.model.dungeon import Dungeon, Room
from mtg_dungeon.model.entry import Entry

LEVER_CHANCE = 50
TRIES_A_LEVER = 6


def leader_of(room: Room) -> Entry:
    """Return the block of a room's leader: its boss, else one that talks, else one that moves."""
    return room.blocks[
        min(room.monsters, key=lambda m: rank_for_leadership(m, room.blocks[m.block])).block
    ]


def is_cast_led(dungeon: Dungeon, room: Room) -> bool:
    """Return whether a campaign's villain or mini-boss is among a room's monsters.

    Its own want and secret then say how the meeting goes.
    """
    tier = dungeon.tier
    return tier is not None and any(m.boss or m.name == tier.keeper for m in room.monsters)


def write_want(room: Room, theme: Theme, picker: TextPicker) -> str | None:
    """Return a phrase for what a room's monsters want, or None if it has none that would fight."""
    if room.mood is None or not room.monsters:
        return None
    leader, mood, is_plural = leader_of(room), room.mood, len(room.monsters) > 1
    nature, is_boss = nature_of(leader), any(monster.boss for monster in room.monsters)
    rows = BOSS_WANTS[mood] if is_boss and can_speak(leader) else WANTS[nature][mood]
    slots = {"town": theme.town}
    if is_boss or any(map(can_speak, theme.bosses)):
        slots |= {"boss": theme.boss, "work": theme.plot.work}
    habits = () if is_boss else habits_of(leader)
    own = [row.hostile_wants if mood == "hostile" else row.calm_wants for row in habits]
    levers = LEVERS["speaking" if can_speak(leader) else "dumb"]
    # A way round the fight is worth most where there would otherwise be none.
    has_lever = mood == "hostile" and nature in ("folk", "beast") and not is_boss
    least = 1 if has_lever and picker.stream.chance(LEVER_CHANCE) else 0

    def compose(attempt: int) -> str:
        """Return one try at a want. Later tries add more ways to sway the monsters."""
        want = next(
            filter(None, (picker.pick_once(words.split(";"), slots, is_plural) for words in own)),
            "",
        )
        want = want or picker.pick(rows, slots, is_plural)
        count = least + attempt // TRIES_A_LEVER
        more = listed(dict.fromkeys(picker.pick(levers, slots, is_plural) for _ in range(count)))
        if not (want and more) or ", " in want:
            return want
        return f"{want}, but {more}"

    return picker.compose_unique(compose) or None
