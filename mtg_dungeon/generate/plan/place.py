"""Choosing where an adventure is, from a deck's tribes, colours and lands."""

from collections import Counter
from collections.abc import Sequence

from mtg_dungeon.english import plural
from mtg_dungeon.generate.avoid import AvoidFilter
from mtg_dungeon.generate.creature_tables import LOOKS, PEOPLE_AT_LARGE, TRADES, VAGUE
from mtg_dungeon.generate.creatures import kinds_of, race_and_trade_of
from mtg_dungeon.generate.plan.tables.names import COMMON_LANDS, NAME_ENDINGS
from mtg_dungeon.generate.plan.tables.rows import Landmark, Site
from mtg_dungeon.generate.plan.tables.sites import SITES
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.plan import Place

# Votes for a site. A trade says less than a people, since every deck has its wizards.
PEOPLE_VOTES, TRADE_VOTES, COLOR_VOTES, SURPLUS_VOTES = 12, 5, 1, 8
BOSS_WEIGHT = 6
LEAST_SHARE = 60  # of the leading site's votes, in a hundred, that puts another in the draw
MOST_FOLK = 3
# Where a deck's colours point, when its creatures point nowhere.
SITES_OF_COLORS = {
    "white": ("temple", "keep", "eyrie"),
    "blue": ("college", "drowned", "hideout"),
    "black": ("necropolis", "haunt", "pit", "manor"),
    "red": ("peak", "warren", "wastes"),
    "green": ("wood", "wilds", "hive", "revel"),
}
# The share of a deck, in a hundred, that is these types in any case, and the site that more makes.
USUAL_SHARES = (({"Artifact"}, 22, "works"), ({"Instant", "Sorcery"}, 40, "college"))
# Trades that say as much as a people does.
TELLING_TRADES = frozenset({"pirate", "ninja"})

_SITE_OF_KINDS = {kind: key for key, site in SITES.items() for kind in site.tribes.split()}
_NO_LANDMARK = Landmark("", "", "", "", "")


def choose_site(
    entries: Sequence[Entry], bosses: Sequence[Entry], stream: Stream, taken: Sequence[str] = ()
) -> str:
    """Return the key of a site, of those not `taken`, that suits these cards.

    Colours, creature types and a surplus of artifacts or spells all vote, and a boss counts for
    several cards. Where no site has a clear lead, it is drawn from among the best.
    """
    votes = Counter(dict.fromkeys(SITES, 0))
    for entry, weight in (*((e, 1) for e in entries), *((boss, BOSS_WEIGHT) for boss in bosses)):
        for key in (key for trait in entry.traits for key in SITES_OF_COLORS.get(trait, ())):
            votes[key] += weight * COLOR_VOTES
        for kind in kinds_of(entry) if entry.kind == "monster" else ():
            if kind in _SITE_OF_KINDS:
                is_weak = kind in VAGUE or (kind in TRADES and kind not in TELLING_TRADES)
                votes[_SITE_OF_KINDS[kind]] += weight * (TRADE_VOTES if is_weak else PEOPLE_VOTES)
    for types, usual, key in USUAL_SHARES:
        count = sum(e.kind != "gear" and not types.isdisjoint(e.traits) for e in entries)
        votes[key] += SURPLUS_VOTES * max(count - len(entries) * usual // 100, 0)
    free = {key: count for key, count in votes.items() if key not in taken}
    most = max(free.values())
    return stream.pick([key for key, count in free.items() if 100 * count >= LEAST_SHARE * most])


def choose_place(
    key: str,
    entries: Sequence[Entry],
    lands: Sequence[str],
    town: str,
    avoid: AvoidFilter,
    stream: Stream,
) -> Place:
    """Return one particular place of a site. One of the deck's `lands` names it, if any suits."""
    site = SITES[key]
    landmark = avoid.pick(stream, site.landmarks) or _NO_LANDMARK
    name = avoid.pick(stream, _list_fitting_lands(site, lands))
    if name is None:
        root = avoid.pick(stream, site.roots) or ""
        ending = avoid.pick(stream, [end for end in NAME_ENDINGS if not root.endswith(end[0])])
        name = " ".join(avoid.keep_allowed([f"{root}{ending or ''}".capitalize(), landmark.noun]))
    folk = avoid.keep_allowed([*dict.fromkeys(map(_name_folk, rank_tribes(entries, key)))])
    _, what, history, front, back = landmark
    return Place(key, name.strip(), what, history, front, back, town, tuple(folk[:MOST_FOLK]))


def rank_tribes(entries: Sequence[Entry], key: str) -> list[str]:
    """Return the monsters' creature types, commonest first, but led by the site's own if common."""
    pairs = (race_and_trade_of(entry) for entry in entries if entry.kind == "monster")
    counts = Counter(
        trade if trade and (not race or race in VAGUE) else race for race, trade in pairs
    )
    ranked = [kind for kind, _ in counts.most_common()]
    own = [k for k in ranked if _SITE_OF_KINDS.get(k) == key and 2 * counts[k] >= counts[ranked[0]]]
    return list(dict.fromkeys((*own[:1], *ranked)))


def _name_folk(kind: str) -> str:
    """Return what a town would call the monsters of one type, in the plural."""
    return PEOPLE_AT_LARGE.get(kind) or plural(LOOKS.get(kind, kind))


def _list_fitting_lands(site: Site, lands: Sequence[str]) -> list[str]:
    """Return the names of the lands that end in one of a site's own words: `Hinterland Harbor`."""
    names = sorted({land.partition(" // ")[0] for land in lands} - COMMON_LANDS)
    endings = tuple(f" {word}" for word in site.lands.split())
    return [name for name in names if name.endswith(endings) and "," not in name]
