"""Writing a campaign: each level's own story, and what joins them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from mtg_dungeon.english import capital, possessive
from mtg_dungeon.games.rolls import describe_check
from mtg_dungeon.generate.avoid import AvoidFilter
from mtg_dungeon.generate.campaign.casting import LevelCast
from mtg_dungeon.generate.campaign.clues import write_clues
from mtg_dungeon.generate.campaign.factions import write_factions
from mtg_dungeon.generate.campaign.figures import (
    CastMember,
    format_bribe,
    list_villain_slots,
    write_cast,
)
from mtg_dungeon.generate.campaign.tables import overview as tables
from mtg_dungeon.generate.campaign.tables.cast import CHECK_DCS
from mtg_dungeon.generate.campaign.theme import Theme, theme_of
from mtg_dungeon.generate.creatures import can_speak, name_on_level
from mtg_dungeon.generate.plan.place import choose_site
from mtg_dungeon.generate.plan.planner import plan_dungeon
from mtg_dungeon.generate.plan.tables.names import TOWNS
from mtg_dungeon.generate.rolls import choose_wording_system
from mtg_dungeon.generate.story.picker import TextPicker, capitalise_sentences, join_sentences
from mtg_dungeon.generate.story.writing import write_story
from mtg_dungeon.model.campaign import Campaign
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Dungeon, Room, Tier
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.options import Options

LONGEST_NAME_IN_A_TITLE = 16


def write_campaign(
    dealt: Sequence[Dungeon], troupes: Sequence[LevelCast], lair: tuple[Entry, ...], seed: str
) -> Campaign:
    """Write the story of some dealt levels, and return them as a campaign.

    It adds each level's own words, a title, an overview, the cast, factions and clues.
    `lair` is the last room's lair actions.
    """
    last = dealt[-1]
    picker = TextPicker(AvoidFilter(last.options.avoid), Stream(seed, "campaign", last.boss or ""))
    levels = list(_write_levels(dealt, troupes, picker.pick(TOWNS)))
    themes = [theme_of(level) for level in levels]
    deepest = themes[-1]
    lord = deepest.boss if len(deepest.boss) <= LONGEST_NAME_IN_A_TITLE else ""
    slots = {
        "town": deepest.town,
        "top": levels[0].title if levels[1:] else "",
        "deepest": levels[-1].title,
        "villains": deepest.boss,
        "work": deepest.work,
        "lord": lord,
        "lord_s": lord and possessive(lord),
        "lair": "lair actions" if lair else "",
        **_describe_checks(levels[-1].options),
    }
    roles = write_cast(levels, themes, troupes, slots, picker)
    cast = tuple(role.figure for role in roles)
    ruled = {
        **slots,
        **list_villain_slots(levels[-1], deepest.bosses)[0],
        "bribe": format_bribe(levels[0]),
    }
    return Campaign(
        title=capital(picker.pick(tables.TITLES, slots)) or levels[-1].title,
        seed=seed,
        villains=tuple(boss.name for boss in deepest.bosses),
        overview=_write_overview(deepest, slots, picker),
        cast=cast,
        factions=write_factions(levels, cast, ruled, picker),
        clues=tuple(write_clues(levels, themes, roles, lair, slots, picker)),
        lair=lair,
        levels=tuple(
            _tie_to_villain(level, n, roles, slots, picker) for n, level in enumerate(levels, 1)
        ),
    )


def _write_levels(
    levels: Sequence[Dungeon], troupes: Sequence[LevelCast], town: str
) -> Iterator[Dungeon]:
    """Yield each level, from the top down, with its tier set and its own story written.

    The villain's level has first pick of the kinds of place, and no two are alike.
    """
    sites: list[str] = []
    for level in reversed(levels):
        bosses = [entry for entry in level.entries if entry.name == level.boss]
        sites.insert(0, choose_site(level.entries, bosses, taken=sites))
    above, namesakes = None, _find_namesakes(levels, troupes)
    keeper = troupes[-1].chief.name if troupes[-1].chief else None
    for depth, (level, site) in enumerate(zip(levels, sites, strict=True), 1):
        is_last = depth == len(levels)
        tier = Tier(depth, site, town, above, is_last, keeper if is_last else None, namesakes)
        level = replace(level, tier=tier)
        level = write_story(level, plan_dungeon(level))
        above = level.title
        yield level


def _find_namesakes(levels: Sequence[Dungeon], troupes: Sequence[LevelCast]) -> tuple[str, ...]:
    """Return the card names of those of the cast who share a short name with another.

    A deck may hold two cards of one person, as Saheeli's does.
    """
    cast = {card.name for troupe in troupes for card in troupe.cards}
    cast |= {monster.name for monster in levels[-1].rooms[-1].monsters if monster.boss}
    names = {
        e.name: name_on_level(level, e) for level in levels for e in level.entries if e.name in cast
    }
    counts = Counter(names.values())
    return tuple(name for name, short in names.items() if counts[short] > 1)


def _write_overview(theme: Theme, slots: dict[str, str], picker: TextPicker) -> str:
    """Return the paragraph that tells the game master the villain's plot and how it ends."""
    doing = picker.fill(theme.doing, slots, is_plural=len(theme.bosses) > 1)
    opening = picker.pick(tables.OPENINGS, slots) if slots["top"] else ""
    aim = picker.pick(tables.AIMS, {**slots, "who": theme.boss, "doing": doing})
    return join_sentences(
        (opening, aim, picker.pick(tables.SCREENS, slots), picker.pick(tables.ENDINGS, slots))
    )


def _tie_to_villain(
    level: Dungeon,
    depth: int,
    roles: Sequence[CastMember],
    slots: dict[str, str],
    picker: TextPicker,
) -> Dungeon:
    """Return the level with its aim tied to the villain, and its leaders' wants in its rooms."""
    leaders = [role for role in roles if role.figure.depth == depth and role.figure.part != "NPC"]
    chief = next((role for role in leaders if role.figure.part == "mini-boss"), None)
    if level.tier and level.tier.is_last:
        words = {"chief": chief.name, "room": str(chief.figure.room or "")} if chief else {}
        link = picker.pick(tables.KEEPERS, words)
    else:
        link = chief.link if chief else picker.pick(tables.MASTERLESS_LINKS, slots)
    lore = level.lore and replace(
        level.lore, aim=join_sentences((level.lore.aim, capitalise_sentences(link)))
    )
    rooms = tuple(_apply_leader_want(room, leaders, picker.avoid) for room in level.rooms)
    return replace(level, lore=lore, rooms=rooms)


def _apply_leader_want(room: Room, leaders: Sequence[CastMember], avoid: AvoidFilter) -> Room:
    """Return the room with the want of the villain or mini-boss in it, if it has just one.

    Partners have a want each, so their room gets none of its own.
    """
    here = [role for role in leaders if role.figure.room == room.number]
    if len(here) != 1 or not (want := here[0].figure.want):
        return room
    if room.monsters[1:]:
        is_speaker = any(
            can_speak(block) for block in room.blocks if block.name == here[0].figure.name
        )
        want = tables.FOLLOWING[is_speaker].format(who=here[0].name, want=want)
    return replace(room, want=None if avoid.is_avoided(want) else want)


def _describe_checks(options: Options) -> dict[str, str]:
    """Return the slots that give the checks of the cast's secrets in the game's words."""
    slots = {}
    for name, dc in CHECK_DCS.items():
        slots[f"{name}_check"] = describe_check("check", dc, choose_wording_system(options))
        slots[f"{name}_dc"] = describe_check("other", dc, choose_wording_system(options))
    return slots
