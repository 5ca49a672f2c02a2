"""What a deck's colours, tribes and boss make of the place."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from mtg_dungeon.english import listed
from mtg_dungeon.generate.avoid import AvoidFilter
from mtg_dungeon.generate.story.creatures import (
    kinds_of,
    name_on,
    nature_of,
    race_and_trade,
    speaks,
)
from mtg_dungeon.generate.story.picker import TextPicker
from mtg_dungeon.generate.story.tables import plots
from mtg_dungeon.generate.story.tables.creatures import TRADES, VAGUE
from mtg_dungeon.generate.story.tables.sites import NAME_ENDINGS, SITE_OF_COLORS, SITES, Site
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Dungeon, Tier
from mtg_dungeon.model.elements import ELEMENTS
from mtg_dungeon.model.entry import Entry

# Votes for a site. A trade says less than a people, since every deck has its wizards.
PEOPLE, TRADE, COLOR, SURPLUS = 6, 3, 1, 4
BOSS_WEIGHT = 6
# The share of a deck, in a hundred, that is these types in any case, and the site that more makes.
USUAL = (({"Artifact"}, 22, "works"), ({"Instant", "Sorcery"}, 40, "college"))

_SITE_OF_KINDS = {kind: key for key, site in SITES.items() for kind in site.tribes.split()}

T = TypeVar("T")


class Theme(NamedTuple):
    """`key`, `colors` and `tribes` come from the cards alone. The seed picks the rest."""

    key: str  # of the site
    colors: tuple[str, ...]  # the commonest first
    tribes: tuple[str, ...]  # the site's own first
    bosses: tuple[Entry, ...]
    boss: str  # what they are called; empty if there is none
    name: str
    place: tuple[str, str, str]
    plot: plots.Plot
    town: str
    patron: str

    @property
    def site(self) -> Site:
        return SITES[self.key]

    def stream(self, seed: str, *purpose: str | int) -> Stream:
        """Two decks with one seed should not be told in the same words."""
        return Stream(seed, "lore", self.name, self.boss, *purpose)


def theme_of(dungeon: Dungeon) -> Theme:
    """The same for a dungeon however often its rooms are dealt again."""
    last, veil = dungeon.rooms[-1], AvoidFilter(dungeon.options.avoid)
    crowned = {monster.name for monster in last.monsters if monster.boss}
    bosses = tuple(entry for entry in dungeon.entries if entry.name in crowned)
    tier = dungeon.tier
    key = tier.site if tier and tier.site in SITES else site_for(dungeon.entries, bosses)
    site, pen = SITES[key], TextPicker(veil, Stream(dungeon.seed, "theme", key, *sorted(crowned)))
    place = veil.pick(pen.stream, site.places) or site.places[0]
    schemes = _plots(key, bosses, tier)
    schemes = own_share(veil.allowed(schemes), tier) or schemes
    plot = veil.pick(pen.stream, schemes) or veil.pick(pen.stream, plots.URGES["other"])
    plot = plot or schemes[0]
    root = pen.word(site.roots)
    ending = pen.say(tuple(end for end in NAME_ENDINGS if not root.endswith(end[0])))
    is_man = not {"his", "he"}.isdisjoint(plot.patron.split())
    colors = Counter(t for entry in dungeon.entries for t in entry.traits if t in ELEMENTS)
    return Theme(
        key=key,
        colors=tuple(color for color, _ in colors.most_common()) or ("colorless",),
        tribes=_tribes(dungeon.entries, key),
        bosses=bosses,
        boss=listed(dict.fromkeys(name_on(dungeon, boss) for boss in bosses)),
        name=" ".join(veil.allowed([f"{root}{ending}".capitalize(), place[0]])),
        place=place,
        plot=plot,
        town=tier.town if tier else pen.say(plots.TOWNS),
        patron=pen.say(own_share(veil.allowed(plots.MEN if is_man else plots.WOMEN), tier)),
    )


def own_share(rows: Sequence[T], tier: Tier | None) -> tuple[T, ...]:
    """Each level of a campaign takes its own row of a table, so that neighbours differ."""
    if not (tier and rows):
        return tuple(rows)
    return (Stream(tier.town, "share").shuffled(rows)[tier.depth % len(rows)],)


def site_for(
    entries: Sequence[Entry], bosses: Sequence[Entry] = (), taken: Sequence[str] = ()
) -> str:
    """The key of the site, of those not `taken`, that these cards speak for most."""
    votes = Counter(dict.fromkeys((SITE_OF_COLORS["colorless"], *SITES), 0))
    for entry, weight in (*((e, 1) for e in entries), *((boss, BOSS_WEIGHT) for boss in bosses)):
        for trait in entry.traits:
            if trait in ELEMENTS:
                votes[SITE_OF_COLORS[trait]] += weight * COLOR
        for kind in kinds_of(entry) if entry.kind == "monster" else ():
            if kind in _SITE_OF_KINDS:
                is_weak = kind in TRADES or kind in VAGUE
                votes[_SITE_OF_KINDS[kind]] += weight * (TRADE if is_weak else PEOPLE)
    for types, usual, key in USUAL:
        count = sum(e.kind != "gear" and not types.isdisjoint(e.traits) for e in entries)
        votes[key] += SURPLUS * max(count - len(entries) * usual // 100, 0)
    return max((key for key in votes if key not in taken), key=votes.__getitem__)


def _plots(key: str, bosses: Sequence[Entry], tier: Tier | None) -> Sequence[plots.Plot]:
    if not bosses:
        return plots.MASTERLESS
    natures = [nature_of(boss) for boss in bosses]
    # A legend that is no animal has a will of its own, whether or not it talks. But a
    # campaign's cast can plot only with one that does.
    has_will = any(
        speaks(boss) or (boss.is_legendary and nature != "beast" and not tier)
        for boss, nature in zip(bosses, natures, strict=True)
    )
    if has_will or key in plots.INSTINCTIVE or (key, natures[0]) == ("works", "made"):
        return plots.PLOTS[key]
    if tier:
        from mtg_dungeon.generate.story.tables.campaigns import (
            DEEP_URGES,  # a lone dungeon needs none of it
        )

        return DEEP_URGES["beast" if natures[0] == "beast" else "other"]
    if natures[0] == "beast":
        return plots.URGES["beast"]
    return plots.URGES["other"][natures[0] not in ("made", "dead") :]


def _tribes(entries: Sequence[Entry], key: str) -> tuple[str, ...]:
    pairs = (race_and_trade(entry) for entry in entries if entry.kind == "monster")
    counts = Counter(
        trade if trade and (not race or race in VAGUE) else race for race, trade in pairs
    )
    ranked = [kind for kind, _ in counts.most_common()]
    own = [k for k in ranked if _SITE_OF_KINDS.get(k) == key and 2 * counts[k] >= counts[ranked[0]]]
    return tuple(dict.fromkeys((*own[:1], *ranked)))
