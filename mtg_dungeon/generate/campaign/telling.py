"""Writing a campaign: each level's own story, and what joins them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from mtg_dungeon.english import capital, possessive
from mtg_dungeon.generate.avoid import AvoidFilter
from mtg_dungeon.generate.campaign.casting import Troupe
from mtg_dungeon.generate.campaign.clues import clues_of
from mtg_dungeon.generate.campaign.factions import factions_of
from mtg_dungeon.generate.campaign.figures import Role, bribe_on, masters_of, roles_of
from mtg_dungeon.generate.campaign.lair import lair_actions
from mtg_dungeon.generate.story import Theme, site_for, theme_of, words_of, write_story
from mtg_dungeon.generate.story.creatures import name_on, speaks
from mtg_dungeon.generate.story.picker import TextPicker, sentence_cased, sentences
from mtg_dungeon.generate.story.tables import campaigns as tables
from mtg_dungeon.generate.story.tables.plots import TOWNS
from mtg_dungeon.model.campaign import Campaign
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Dungeon, Room, Tier

LONGEST_NAME_IN_A_TITLE = 16


def told(dealt: Sequence[Dungeon], troupes: Sequence[Troupe], seed: str) -> Campaign:
    last = dealt[-1]
    pen = TextPicker(AvoidFilter(last.options.avoid), Stream(seed, "campaign", last.boss or ""))
    levels = list(_written(dealt, troupes, pen.say(TOWNS)))
    themes = [theme_of(level) for level in levels]
    deepest, lair = themes[-1], lair_actions(levels)
    lord = deepest.boss if len(deepest.boss) <= LONGEST_NAME_IN_A_TITLE else ""
    slots = {
        "town": deepest.town,
        "top": levels[0].title if levels[1:] else "",
        "deepest": levels[-1].title,
        "villains": deepest.boss,
        "work": deepest.plot.work,
        "lord": lord,
        "lord_s": lord and possessive(lord),
        "lair": "lair actions" if lair else "",
    }
    roles = roles_of(levels, themes, troupes, slots, pen)
    cast = tuple(role.figure for role in roles)
    ruled = {**slots, **masters_of(levels[-1], deepest.bosses)[0], "bribe": bribe_on(levels[0])}
    return Campaign(
        title=capital(pen.say(tables.TITLES, slots)) or levels[-1].title,
        seed=seed,
        villains=tuple(boss.name for boss in deepest.bosses),
        overview=_overview(deepest, slots, pen),
        cast=cast,
        factions=factions_of(levels, cast, ruled, pen),
        clues=tuple(clues_of(levels, themes, roles, lair, slots, pen)),
        lair=lair,
        levels=tuple(_tied(level, n, roles, slots, pen) for n, level in enumerate(levels, 1)),
    )


def _written(levels: Sequence[Dungeon], troupes: Sequence[Troupe], town: str) -> Iterator[Dungeon]:
    """The villain's level has first pick of the kinds of place, and no two are alike."""
    sites: list[str] = []
    for level in reversed(levels):
        bosses = [entry for entry in level.entries if entry.name == level.boss]
        sites.insert(0, site_for(level.entries, bosses, taken=sites))
    above, elsewhere, namesakes = None, "", _namesakes(levels, troupes)
    keeper = troupes[-1].chief.name if troupes[-1].chief else None
    for depth, (level, site) in enumerate(zip(levels, sites, strict=True), 1):
        is_last = depth == len(levels)
        tier = Tier(depth, site, town, above, is_last, keeper if is_last else None, namesakes)
        level = write_story(replace(level, tier=tier), elsewhere)
        above, elsewhere = level.title, f"{elsewhere}\n{words_of(level)}"
        yield level


def _namesakes(levels: Sequence[Dungeon], troupes: Sequence[Troupe]) -> tuple[str, ...]:
    """A deck may hold two cards of one person, as Saheeli's does."""
    cast = {card.name for troupe in troupes for card in troupe.cards}
    cast |= {monster.name for monster in levels[-1].rooms[-1].monsters if monster.boss}
    names = {e.name: name_on(level, e) for level in levels for e in level.entries if e.name in cast}
    counts = Counter(names.values())
    return tuple(name for name, short in names.items() if counts[short] > 1)


def _overview(theme: Theme, slots: dict[str, str], pen: TextPicker) -> str:
    doing = pen.fill(theme.plot.doing, slots, many=len(theme.bosses) > 1)
    opening = pen.say(tables.OPENINGS, slots) if slots["top"] else ""
    aim = pen.say(tables.AIMS, {**slots, "who": theme.boss, "doing": doing})
    return sentences((opening, aim, pen.say(tables.SCREENS, slots), pen.say(tables.ENDINGS, slots)))


def _tied(
    level: Dungeon, depth: int, roles: Sequence[Role], slots: dict[str, str], pen: TextPicker
) -> Dungeon:
    """The level with its plot tied to the villain's, and its rooms' wants to the cast's."""
    leaders = [role for role in roles if role.figure.depth == depth and role.figure.part != "NPC"]
    chief = next((role for role in leaders if role.figure.part == "mini-boss"), None)
    if level.tier and level.tier.is_last:
        words = {"chief": chief.name, "room": str(chief.figure.room or "")} if chief else {}
        link = pen.say(tables.KEEPERS, words)
    else:
        link = chief.link if chief else pen.say(tables.MASTERLESS_LINKS, slots)
    lore = level.lore and replace(level.lore, aim=sentences((level.lore.aim, sentence_cased(link))))
    rooms = tuple(_led(room, leaders, pen.veil) for room in level.rooms)
    return replace(level, lore=lore, rooms=rooms)


def _led(room: Room, leaders: Sequence[Role], veil: AvoidFilter) -> Room:
    """Partners have a want each, so their room has none of its own."""
    here = [role for role in leaders if role.figure.room == room.number]
    if len(here) != 1 or not (want := here[0].figure.want):
        return room
    if room.monsters[1:]:
        can_speak = any(speaks(block) for block in room.blocks if block.name == here[0].figure.name)
        want = tables.FOLLOWING[can_speak].format(who=here[0].name, want=want)
    return replace(room, want=None if veil.hides(want) else want)
