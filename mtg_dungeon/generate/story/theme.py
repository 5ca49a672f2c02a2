"""What a deck's colours, tribes and boss make of the place."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from mtg_dungeon.english import listed
from mtg_dungeon.generate.avoid import AvoidFilter
from mtg_dungeon.generate.story.creatures import (
    can_speak,
    is_called_team,
    kinds_of,
    name_on_level,
    nature_of,
    race_and_trade_of,
)
from mtg_dungeon.generate.story.picker import TextPicker
from mtg_dungeon.generate.story.tables import plots
from mtg_dungeon.generate.story.tables.campaigns import DEEP_URGES
from mtg_dungeon.generate.story.tables.creatures import TRADES, VAGUE
from mtg_dungeon.generate.story.tables.sites import NAME_ENDINGS, SITE_OF_COLORS, SITES, Site
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Dungeon, Tier
from mtg_dungeon.model.elements import ELEMENTS
from mtg_dungeon.model.entry import Entry

# Votes for a site. A trade says less than a people, since every deck has its wizards.
PEOPLE_VOTES, TRADE_VOTES, COLOR_VOTES, SURPLUS_VOTES = 6, 3, 1, 4
BOSS_WEIGHT = 6
# The share of a deck, in a hundred, that is these types in any case, and the site that more makes.
USUAL_SHARES = (({"Artifact"}, 22, "works"), ({"Instant", "Sorcery"}, 40, "college"))

_SITE_OF_KINDS = {kind: key for key, site in SITES.items() for kind in site.tribes.split()}

T = TypeVar("T")


class Landmark(NamedTuple):
    """The particular building or place that a dungeon is: one row of its site's `places`."""

    noun: str  # for its name
    description: str
    history: str


class Theme(NamedTuple):
    """What a dungeon's story is about: its site, its bosses, its plot and its patron.

    `site_key`, `colors` and `tribes` come from the cards alone. The seed picks the rest.
    """

    site_key: str
    colors: tuple[str, ...]  # the commonest first
    tribes: tuple[str, ...]  # the site's own first
    bosses: tuple[Entry, ...]
    boss: str  # what they are called; empty if there is none
    is_team: bool  # whether the first boss is one card that is called a team
    name: str  # of the place
    place: Landmark
    plot: plots.Plot
    town: str
    patron: str

    @property
    def site(self) -> Site:
        """The words for this kind of place."""
        return SITES[self.site_key]

    def make_stream(self, seed: str, *purpose: str | int) -> Stream:
        """Return the stream of rolls for one purpose of the story.

        The place and the boss are in its seed, so that two decks with one seed are not told alike.
        """
        return Stream(seed, "lore", self.name, self.boss, *purpose)


def choose_theme(dungeon: Dungeon) -> Theme:
    """Return a dungeon's theme, which is the same however often its rooms are dealt again."""
    last, avoid = dungeon.rooms[-1], AvoidFilter(dungeon.options.avoid)
    crowned = {monster.name for monster in last.monsters if monster.boss}
    bosses = tuple(entry for entry in dungeon.entries if entry.name in crowned)
    tier = dungeon.tier
    key = tier.site if tier and tier.site in SITES else choose_site(dungeon.entries, bosses)
    site, picker = (
        SITES[key],
        TextPicker(avoid, Stream(dungeon.seed, "theme", key, *sorted(crowned))),
    )
    place = Landmark(*(avoid.pick(picker.stream, site.places) or site.places[0]))
    schemes = _list_plots(key, bosses, tier)
    schemes = narrow_to_tier(avoid.keep_allowed(schemes), tier) or schemes
    plot = avoid.pick(picker.stream, schemes) or avoid.pick(picker.stream, plots.URGES["other"])
    plot = plot or schemes[0]
    root = picker.pick_word(site.roots)
    ending = picker.pick(tuple(end for end in NAME_ENDINGS if not root.endswith(end[0])))
    is_man = not {"his", "he"}.isdisjoint(plot.patron.split())
    colors = Counter(t for entry in dungeon.entries for t in entry.traits if t in ELEMENTS)
    return Theme(
        site_key=key,
        colors=tuple(color for color, _ in colors.most_common()) or ("colorless",),
        tribes=_rank_tribes(dungeon.entries, key),
        bosses=bosses,
        boss=listed(dict.fromkeys(name_on_level(dungeon, boss) for boss in bosses)),
        is_team=bool(bosses) and is_called_team(dungeon, bosses[0]),
        name=" ".join(avoid.keep_allowed([f"{root}{ending}".capitalize(), place.noun])),
        place=place,
        plot=plot,
        town=tier.town if tier else picker.pick(plots.TOWNS),
        patron=picker.pick(
            narrow_to_tier(avoid.keep_allowed(plots.MEN if is_man else plots.WOMEN), tier)
        ),
    )


def narrow_to_tier(rows: Sequence[T], tier: Tier | None) -> tuple[T, ...]:
    """Return just the row of a table that falls to a campaign's level, or with no tier, all rows.

    Each level takes its own row, so that neighbours differ.
    """
    if not (tier and rows):
        return tuple(rows)
    return (Stream(tier.town, "share").shuffled(rows)[tier.depth % len(rows)],)


def choose_site(
    entries: Sequence[Entry], bosses: Sequence[Entry] = (), taken: Sequence[str] = ()
) -> str:
    """Return the key of the site, of those not `taken`, that best suits these cards.

    Colours, creature types and a surplus of artifacts or spells all vote, and a boss counts for
    several cards.
    """
    votes = Counter(dict.fromkeys((SITE_OF_COLORS["colorless"], *SITES), 0))
    for entry, weight in (*((e, 1) for e in entries), *((boss, BOSS_WEIGHT) for boss in bosses)):
        for trait in entry.traits:
            if trait in ELEMENTS:
                votes[SITE_OF_COLORS[trait]] += weight * COLOR_VOTES
        for kind in kinds_of(entry) if entry.kind == "monster" else ():
            if kind in _SITE_OF_KINDS:
                is_weak = kind in TRADES or kind in VAGUE
                votes[_SITE_OF_KINDS[kind]] += weight * (TRADE_VOTES if is_weak else PEOPLE_VOTES)
    for types, usual, key in USUAL_SHARES:
        count = sum(e.kind != "gear" and not types.isdisjoint(e.traits) for e in entries)
        votes[key] += SURPLUS_VOTES * max(count - len(entries) * usual // 100, 0)
    return max((key for key in votes if key not in taken), key=votes.__getitem__)


def _list_plots(key: str, bosses: Sequence[Entry], tier: Tier | None) -> Sequence[plots.Plot]:
    """Return the plots that suit a site and its bosses: schemes if they have wits, else urges."""
    if not bosses:
        return plots.MASTERLESS
    natures = [nature_of(boss) for boss in bosses]
    # A legend that is no animal has a will of its own, whether or not it talks. But a
    # campaign's cast can plot only with one that does.
    has_will = any(
        can_speak(boss) or (boss.is_legendary and nature != "beast" and not tier)
        for boss, nature in zip(bosses, natures, strict=True)
    )
    if has_will or key in plots.INSTINCTIVE or (key, natures[0]) == ("works", "made"):
        return plots.PLOTS[key]
    if tier:
        return DEEP_URGES["beast" if natures[0] == "beast" else "other"]
    if natures[0] == "beast":
        return plots.URGES["beast"]
    # The first of these plots suits only constructs and the dead.
    return plots.URGES["other"] if natures[0] in ("made", "dead") else plots.URGES["other"][1:]


def _rank_tribes(entries: Sequence[Entry], key: str) -> tuple[str, ...]:
    """Return the monsters' creature types, commonest first, but led by the site's own if common."""
    pairs = (race_and_trade_of(entry) for entry in entries if entry.kind == "monster")
    counts = Counter(
        trade if trade and (not race or race in VAGUE) else race for race, trade in pairs
    )
    ranked = [kind for kind, _ in counts.most_common()]
    own = [k for k in ranked if _SITE_OF_KINDS.get(k) == key and 2 * counts[k] >= counts[ranked[0]]]
    return tuple(dict.fromkeys((*own[:1], *ranked)))
