"""The deck's tribes and colours, as factions."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from mtg_dungeon.english import as_mid_sentence, plural
from mtg_dungeon.generate.campaign.tables import factions as tables
from mtg_dungeon.generate.creature_tables import LOOKS, PEOPLE_AT_LARGE, VAGUE
from mtg_dungeon.generate.creatures import can_speak, kinds_of, nature_of
from mtg_dungeon.generate.deck import color_of
from mtg_dungeon.generate.story.picker import TextPicker
from mtg_dungeon.model.campaign import Faction, Figure
from mtg_dungeon.model.dungeon import Dungeon
from mtg_dungeon.model.entry import Entry

MOST_FACTIONS, MOST_TRIBES, ENOUGH_FACTIONS = 4, 2, 2
SMALLEST_TRIBE, SMALLEST_CREED = 4, 2


class _Group(NamedTuple):
    """Monsters that may become a faction, with its name and a phrase for who they are."""

    name: str
    who: str
    members: list[Entry]
    kind: str = ""  # the creature type of a tribe; empty for a colour's group


def write_factions(
    levels: Sequence[Dungeon], cast: Sequence[Figure], slots: dict[str, str], picker: TextPicker
) -> tuple[Faction, ...]:
    """Return up to four factions, largest first, each with its stance and the deal it offers.

    A monster belongs to one at most, and a villain or mini-boss to none.
    """
    monsters = {e.name: e for level in levels for e in level.entries if e.kind == "monster"}
    named = {figure.name for figure in cast}
    leaders = {figure.name for figure in cast if figure.part != "NPC"}
    # NPCs have their own loyalties, so they join only in a deck with little but legends.
    for apart in (named, leaders):
        free = [m for name, m in sorted(monsters.items()) if not (name in apart or m.needs_crew)]
        bands = list(
            islice((b for b in _form_groups(free, picker) if b.name and b.who), MOST_FACTIONS)
        )
        if len(bands) == 1 and bands[0].kind:
            bands = _split_tribe(bands[0], picker)
        if len(bands) >= ENOUGH_FACTIONS:
            break
    bands.sort(key=lambda band: -len(band.members))
    # A mere pair is a faction only for want of better.
    bands[ENOUGH_FACTIONS:] = [
        band for band in bands[ENOUGH_FACTIONS:] if len(band.members) > SMALLEST_CREED
    ]
    factions, taken = [], set[tuple[str, str]]()
    for place, band in enumerate(bands):
        members = band.members
        # The largest faction is everyone's rival, and the second largest is its own.
        rival = as_mid_sentence(bands[1 if place == 0 else 0].name) if len(bands) > 1 else ""
        words = {**slots, "rival": rival}
        rows = tables.STANCES if named.isdisjoint(m.name for m in members) else tables.LOOSE_STANCES
        for row in rows if _can_most_speak(members) else tables.MUTE_STANCES:
            stance, deal = (picker.fill(part, words) for part in row)
            if stance and deal and row not in taken:
                taken.add(row)
                factions.append(
                    Faction(band.name, band.who, stance, deal, tuple(m.name for m in members))
                )
                break
    return tuple(factions)


def _form_groups(free: list[Entry], picker: TextPicker) -> Iterator[_Group]:
    """Yield groups of monsters, by tribe and then by colour, removing their members from `free`."""

    def take(members: list[Entry]) -> list[Entry]:
        """Remove these monsters from `free`, and return them."""
        names = {member.name for member in members}
        free[:] = [monster for monster in free if monster.name not in names]
        return members

    first = picker.stream.die(len(tables.TRIBES["speaking"]))
    for place in range(first, first + MOST_TRIBES):
        kinds = Counter(kind for monster in free for kind in kinds_of(monster) if kind not in VAGUE)
        for kind, count in kinds.most_common(1):
            if count >= SMALLEST_TRIBE:
                members = take([monster for monster in free if kind in kinds_of(monster)])
                rows = tables.TRIBES[_classify_group(members)]
                yield _name_tribe(rows[place % len(rows)], kind, members, picker)
    for color, count in Counter(map(color_of, free)).most_common():
        if count >= SMALLEST_CREED:
            members = [monster for monster in free if color_of(monster) == color]
            # Nobody who can talk belongs with those who "cannot bargain".
            members = take([m for m in members if _can_most_speak(members) or not can_speak(m)])
            name, who = tables.CREEDS[color][0 if _can_most_speak(members) else 1]
            yield _Group(picker.fill(name, {}), picker.fill(who, {}), members)


def _name_tribe(
    row: tuple[str, str], kind: str, members: list[Entry], picker: TextPicker
) -> _Group:
    """Return the group of one creature type, named and described by a row of a table.

    It is named as its blocks are, and described as an onlooker would see it.
    """
    folk = PEOPLE_AT_LARGE.get(kind) or plural(kind)
    seen = plural(LOOKS[kind]) if kind in LOOKS and " of " not in LOOKS[kind] else folk
    name, who = (picker.fill(part, {"Kinds": folk.title(), "folk": seen}) for part in row)
    return _Group(name, who, members, kind)


def _split_tribe(band: _Group, picker: TextPicker) -> list[_Group]:
    """Return a tribe as its weaker and stronger halves, or whole if they cannot be named."""
    ranked, half = sorted(band.members, key=lambda m: m.level), len(band.members) // 2
    pairs = zip(tables.HALVES, (ranked[:half], ranked[half:]), strict=True)
    halves = [_name_tribe(row, band.kind, members, picker) for row, members in pairs]
    return halves if all(each.name and each.who for each in halves) else [band]


def _classify_group(members: Sequence[Entry]) -> str:
    """Return what most of these monsters are: "speaking", "beast" or "other"."""
    beasts = sum(nature_of(member) == "beast" for member in members)
    return (
        "speaking"
        if _can_most_speak(members)
        else "beast"
        if 2 * beasts > len(members)
        else "other"
    )


def _can_most_speak(members: Sequence[Entry]) -> bool:
    """Return whether at least half of these monsters can speak."""
    return 2 * sum(map(can_speak, members)) >= len(members)
