"""Writing a campaign: each level's own story, and what joins them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from mtg_dungeon.data.lore import campaigns as tables
from mtg_dungeon.data.lore.plots import TOWNS
from mtg_dungeon.dice import Stream
from mtg_dungeon.dungeon.campaign.casting import Troupe
from mtg_dungeon.dungeon.campaign.factions import factions_of
from mtg_dungeon.dungeon.campaign.figures import figures_of
from mtg_dungeon.dungeon.campaign.lair import lair_actions
from mtg_dungeon.dungeon.campaign.model import Campaign, Clue
from mtg_dungeon.dungeon.lore import Theme, site_for, theme_of, words_of, written
from mtg_dungeon.dungeon.lore.creatures import speaks
from mtg_dungeon.dungeon.lore.pen import Pen, sentences
from mtg_dungeon.dungeon.model import Dungeon, Tier
from mtg_dungeon.dungeon.prose import Veil
from mtg_dungeon.english import capital, possessive
from mtg_dungeon.translate.entry import Entry

LONGEST_NAME_IN_A_TITLE = 16
BRIBE_A_LEVEL = 50


def told(dealt: Sequence[Dungeon], troupes: Sequence[Troupe], seed: str) -> Campaign:
    last = dealt[-1]
    pen = Pen(Veil(last.options.avoid), Stream(seed, "campaign", last.boss or ""))
    levels = list(_written(dealt, pen.say(TOWNS)))
    themes = [theme_of(level) for level in levels]
    deepest = themes[-1]
    lord = deepest.boss if len(deepest.boss) <= LONGEST_NAME_IN_A_TITLE else ""
    slots = {
        "town": deepest.town,
        "top": levels[0].title,
        "deepest": levels[-1].title,
        "villain": deepest.boss,
        "work": deepest.plot.work,
        "lord": lord,
        "lord_s": lord and possessive(lord),
        "bribe": str(BRIBE_A_LEVEL * last.options.level),
    }
    lair = lair_actions(levels)
    cast = figures_of(levels, themes, troupes, slots, pen)
    return Campaign(
        title=capital(pen.say(tables.TITLES, slots)) or levels[-1].title,
        seed=seed,
        villains=tuple(boss.name for boss in deepest.bosses),
        overview=_overview(deepest, len(levels), slots, pen),
        cast=cast,
        factions=factions_of(levels, slots, pen),
        clues=tuple(_clues(levels, themes, lair, slots, pen)),
        lair=lair,
        levels=tuple(levels),
    )


def _written(levels: Sequence[Dungeon], town: str) -> Iterator[Dungeon]:
    """The villain's level has first pick of the kinds of place, and no two are alike."""
    sites: list[str] = []
    for level in reversed(levels):
        bosses = [entry for entry in level.entries if entry.name == level.boss]
        sites.insert(0, site_for(level.entries, bosses, taken=sites))
    above, elsewhere = None, ""
    for depth, (level, site) in enumerate(zip(levels, sites, strict=True), 1):
        tier = Tier(depth, site, town, above, is_last=depth == len(levels))
        level = written(replace(level, tier=tier), elsewhere)
        above, elsewhere = level.title, f"{elsewhere}\n{words_of(level)}"
        yield level


def _overview(theme: Theme, count: int, slots: dict[str, str], pen: Pen) -> str:
    doing = pen.fill(theme.plot.doing, slots, many=len(theme.bosses) > 1)
    aim = pen.say(tables.AIMS, {**slots, "who": theme.boss, "doing": doing})
    if count == 1:
        return sentences([aim])
    screens = tables.SCREENS if any(map(speaks, theme.bosses)) else tables.MUTE_SCREENS
    return sentences((pen.say(tables.OPENINGS, slots), aim, pen.say(screens, slots)))


def _clues(
    levels: Sequence[Dungeon],
    themes: Sequence[Theme],
    lair: Sequence[Entry],
    slots: dict[str, str],
    pen: Pen,
) -> Iterator[Clue]:
    unused: dict[int, list[tuple[str, str]]] = {}

    def clue(depth: int, room: int, rows: Sequence[tuple[str, str]], **more: str) -> Iterator[Clue]:
        queue = unused.setdefault(id(rows), pen.stream.shuffled(rows))
        for row in queue:
            place, words = (pen.fill(part, {**slots, **more}) for part in row)
            if place and words:
                queue.append(queue.pop(queue.index(row)))
                yield Clue(depth, room, place, _sentence_cased(words))
                return

    for depth, (level, theme) in enumerate(zip(levels, themes, strict=True), 1):
        last = len(level.rooms)
        early = pen.stream.die(max(last - 1, 1))
        if depth == len(levels):
            yield from clue(depth, early, tables.LAIR_SIGNS, first=lair[0].title if lair else "")
            return
        below = themes[depth]
        words = {"site": level.title, "below": levels[depth].title, "next": below.boss}
        yield from clue(depth, early, tables.GLIMPSES, sight=below.plot.sight, **words)
        can_write = all(any(map(speaks, each.bosses)) for each in (theme, below))
        rows = tables.ORDERS if can_write else tables.WARNINGS
        yield from clue(depth, last, rows, chief=theme.boss, **words)


def _sentence_cased(words: str) -> str:
    """A slot such as `the Goblin King` may have begun a sentence."""
    return words.replace("“the ", "“The ").replace(". the ", ". The ")
