"""The deck's tribes and colours, as factions."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from mtg_dungeon.data.lore import campaigns as tables
from mtg_dungeon.data.lore.creatures import PEOPLE_AT_LARGE, VAGUE
from mtg_dungeon.dungeon.campaign.model import Faction
from mtg_dungeon.dungeon.lore.creatures import color_in, kinds_of, speaks
from mtg_dungeon.dungeon.lore.pen import Pen, mid_sentence
from mtg_dungeon.dungeon.model import Dungeon
from mtg_dungeon.english import plural
from mtg_dungeon.translate.entry import Entry

MOST_FACTIONS, MOST_TRIBES = 4, 2
SMALLEST_TRIBE, SMALLEST_CREED = 4, 2
NO_RIVAL = "the rest"

Band = tuple[str, str, list[Entry]]  # its name, who they are, and its members


def factions_of(levels: Sequence[Dungeon], slots: dict[str, str], pen: Pen) -> tuple[Faction, ...]:
    """The largest first. A monster belongs to one at most, and the villain to none."""
    monsters = {e.name: e for level in levels for e in level.entries if e.kind == "monster"}
    villains = {monster.name for monster in levels[-1].rooms[-1].monsters if monster.boss}
    free = [monsters[name] for name in sorted(monsters) if name not in villains]
    found = (band for band in _bands(free, pen) if band[0] and band[1])
    bands = sorted(islice(found, MOST_FACTIONS), key=lambda band: -len(band[2]))
    factions, taken = [], Counter[bool]()
    for place, (name, who, members) in enumerate(bands):
        can_speak = _can_speak(members)
        rows = tables.STANCES if can_speak else tables.MUTE_STANCES
        rival = mid_sentence(bands[place == 0][0]) if len(bands) > 1 else NO_RIVAL
        row = rows[taken[can_speak] % len(rows)]
        taken[can_speak] += 1
        stance, deal = (pen.fill(words, {**slots, "rival": rival}) for words in row)
        factions.append(Faction(name, who, stance, deal, tuple(m.name for m in members)))
    return tuple(factions)


def _bands(free: list[Entry], pen: Pen) -> Iterator[Band]:
    def take(members: list[Entry]) -> list[Entry]:
        names = {member.name for member in members}
        free[:] = [monster for monster in free if monster.name not in names]
        return members

    for _ in range(MOST_TRIBES):
        kinds = Counter(kind for monster in free for kind in kinds_of(monster) if kind not in VAGUE)
        for kind, count in kinds.most_common(1):
            if count >= SMALLEST_TRIBE:
                members = take([monster for monster in free if kind in kinds_of(monster)])
                folk = PEOPLE_AT_LARGE.get(kind) or plural(kind)
                words = {"Kind": kind.title() * (folk == plural(kind)), "Kinds": folk.title()}
                name = pen.say(tables.BANDS if _can_speak(members) else tables.PACKS, words)
                yield name or pen.say(tables.BANDS, words), f"the {folk}", members
    for color, count in Counter(map(color_in, free)).most_common():
        if count >= SMALLEST_CREED:
            name, who = (pen.fill(words, {}) for words in tables.CREEDS[color])
            yield name, who, take([monster for monster in free if color_in(monster) == color])


def _can_speak(members: Sequence[Entry]) -> bool:
    return 3 * sum(map(speaks, members)) >= len(members)
