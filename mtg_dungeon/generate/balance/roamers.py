"""Tuning the monsters that are in no room: wanderers, hall bands, and any that are called in."""

from collections.abc import Collection, Iterable

from mtg_dungeon.generate.balance.changes import describe_change
from mtg_dungeon.generate.balance.crowds import thin_card
from mtg_dungeon.generate.balance.pace import HARDEST_ROOM, find_hardest_cost
from mtg_dungeon.generate.balance.scaling import scale_block
from mtg_dungeon.generate.balance.sizes import SizeLimits, size_of
from mtg_dungeon.model.copying import replace
from mtg_dungeon.model.dungeon import Dungeon
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.options import Options

# In the party's hit points, for characters whom no one blow can fell: the size of a wanderer or of
# a whole band, and of one who joins a fight that is tuned already.
_ALONE, _JOINING = 0.55, 0.22
_FRAIL = 0.7  # of the hardest room: under this, the party can bear just one minion of a wanderer


def tune_roamers(
    dungeon: Dungeon, names: Iterable[str], called: Collection[str], limits: SizeLimits
) -> Dungeon:
    """Return the dungeon with a tuned block for each of these monsters that has none yet.

    They are too many to fight out, so they go by size. `called` names those who may join a fight.
    """
    options, entries = dungeon.options, {entry.name: entry for entry in dungeon.entries}
    company, roamers = count_company(dungeon), list(dungeon.roamers)
    done = {block.name for block in roamers}
    for old in (entries[name] for name in dict.fromkeys(names) if name not in done):
        if old.kind != "monster":
            continue
        share = (
            _ALONE / company[old.name]
            if old.name in company and old.name not in called
            else _JOINING
        )
        new = _tune_to_share(old, share, options, limits)
        if new != old:
            roamers.append(new)
    return replace(dungeon, roamers=tuple(roamers))


def tune_loose_entry(entry: Entry, options: Options) -> Entry:
    """Return a monster of no dungeon tuned as a lone wanderer is, or any other entry as it is."""
    if entry.kind != "monster":
        return entry
    return _tune_to_share(entry, _ALONE, options, SizeLimits.for_party(options))


def _tune_to_share(old: Entry, share: float, options: Options, limits: SizeLimits) -> Entry:
    """Return a monster whose size is a share of the party's hit points, with what was changed."""
    hardiness = find_hardest_cost(options) / HARDEST_ROOM
    size = min(share * hardiness * limits.character * options.party, limits.cap_for(old))
    new = scale_block(old, size / size_of(old), options)
    if hardiness < _FRAIL:
        new = thin_card(new, options)
    return old if new == old else replace(new, change=describe_change(old, new, options))


def count_company(dungeon: Dungeon) -> dict[str, int]:
    """Return by name each monster that wanders or waits in a hall, with the size of its band."""
    company = dict.fromkeys((wanderer.name for wanderer in dungeon.wanderers), 1)
    for spot in dungeon.map.spots if dungeon.map else ():
        for name in spot.monsters:
            company[name] = max(company.get(name, 0), len(spot.monsters))
    return company
