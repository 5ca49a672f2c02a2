"""The deck's tribes and colours, as factions."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from mtg_dungeon.english import plural
from mtg_dungeon.generate.campaign.tables import factions as tables
from mtg_dungeon.generate.story.creatures import color_in, kinds_of, nature_of, speaks
from mtg_dungeon.generate.story.picker import TextPicker, mid_sentence
from mtg_dungeon.generate.story.tables.creatures import LOOKS, PEOPLE_AT_LARGE, VAGUE
from mtg_dungeon.model.campaign import Faction, Figure
from mtg_dungeon.model.dungeon import Dungeon
from mtg_dungeon.model.entry import Entry

MOST_FACTIONS, MOST_TRIBES, ENOUGH = 4, 2, 2
SMALLEST_TRIBE, SMALLEST_CREED = 4, 2


class _Band(NamedTuple):
    name: str
    who: str
    members: list[Entry]
    kind: str = ""  # a tribe's


def factions_of(
    levels: Sequence[Dungeon], cast: Sequence[Figure], slots: dict[str, str], pen: TextPicker
) -> tuple[Faction, ...]:
    """The largest first. A monster belongs to one at most, and a villain or mini-boss to none."""
    monsters = {e.name: e for level in levels for e in level.entries if e.kind == "monster"}
    named = {figure.name for figure in cast}
    leaders = {figure.name for figure in cast if figure.part != "NPC"}
    # NPCs have their own loyalties, so they join only in a deck with little but legends.
    for apart in (named, leaders):
        free = [m for name, m in sorted(monsters.items()) if not (name in apart or m.needs_crew)]
        bands = list(islice((b for b in _bands(free, pen) if b.name and b.who), MOST_FACTIONS))
        if len(bands) == 1 and bands[0].kind:
            bands = _halves(bands[0], pen)
        if len(bands) >= ENOUGH:
            break
    bands.sort(key=lambda band: -len(band.members))
    # A mere pair is a faction only for want of better.
    bands[ENOUGH:] = [band for band in bands[ENOUGH:] if len(band.members) > SMALLEST_CREED]
    factions, taken = [], set[tuple[str, str]]()
    for place, (name, who, members, _) in enumerate(bands):
        words = {**slots, "rival": mid_sentence(bands[place == 0].name) if bands[1:] else ""}
        rows = tables.STANCES if named.isdisjoint(m.name for m in members) else tables.LOOSE_STANCES
        for row in rows if _can_speak(members) else tables.MUTE_STANCES:
            stance, deal = (pen.fill(part, words) for part in row)
            if stance and deal and row not in taken:
                taken.add(row)
                factions.append(Faction(name, who, stance, deal, tuple(m.name for m in members)))
                break
    return tuple(factions)


def _bands(free: list[Entry], pen: TextPicker) -> Iterator[_Band]:
    def take(members: list[Entry]) -> list[Entry]:
        names = {member.name for member in members}
        free[:] = [monster for monster in free if monster.name not in names]
        return members

    first = pen.stream.die(len(tables.TRIBES["speaking"]))
    for place in range(first, first + MOST_TRIBES):
        kinds = Counter(kind for monster in free for kind in kinds_of(monster) if kind not in VAGUE)
        for kind, count in kinds.most_common(1):
            if count >= SMALLEST_TRIBE:
                members = take([monster for monster in free if kind in kinds_of(monster)])
                rows = tables.TRIBES[_sort_of(members)]
                yield _tribe(rows[place % len(rows)], kind, members, pen)
    for color, count in Counter(map(color_in, free)).most_common():
        if count >= SMALLEST_CREED:
            members = [monster for monster in free if color_in(monster) == color]
            # Nobody who can talk belongs with those who "cannot bargain".
            members = take([m for m in members if _can_speak(members) or not speaks(m)])
            name, who = tables.CREEDS[color][not _can_speak(members)]
            yield _Band(pen.fill(name, {}), pen.fill(who, {}), members)


def _tribe(row: tuple[str, str], kind: str, members: list[Entry], pen: TextPicker) -> _Band:
    """It is named as its blocks are, and described as an onlooker would see it."""
    folk = PEOPLE_AT_LARGE.get(kind) or plural(kind)
    seen = plural(LOOKS[kind]) if kind in LOOKS and " of " not in LOOKS[kind] else folk
    name, who = (pen.fill(part, {"Kinds": folk.title(), "folk": seen}) for part in row)
    return _Band(name, who, members, kind)


def _halves(band: _Band, pen: TextPicker) -> list[_Band]:
    ranked, half = sorted(band.members, key=lambda m: m.level), len(band.members) // 2
    pairs = zip(tables.HALVES, (ranked[:half], ranked[half:]), strict=True)
    halves = [_tribe(row, band.kind, members, pen) for row, members in pairs]
    return halves if all(each.name and each.who for each in halves) else [band]


def _sort_of(members: Sequence[Entry]) -> str:
    beasts = sum(nature_of(member) == "beast" for member in members)
    return "speaking" if _can_speak(members) else "beast" if 2 * beasts > len(members) else "other"


def _can_speak(members: Sequence[Entry]) -> bool:
    return 2 * sum(map(speaks, members)) >= len(members)
