"""The title, and the opening: what the place is, why the party goes, and what is at stake."""

from mtg_dungeon.english import a, capital, listed, plural, possessive
from mtg_dungeon.generate.avoid import AvoidFilter
from mtg_dungeon.generate.story.creatures import look_of
from mtg_dungeon.generate.story.picker import TextPicker, as_mid_sentence, join_sentences
from mtg_dungeon.generate.story.tables import campaigns
from mtg_dungeon.generate.story.tables import plots as tables
from mtg_dungeon.generate.story.tables.creatures import PEOPLE_AT_LARGE
from mtg_dungeon.generate.story.theme import Theme, narrow_to_tier
from mtg_dungeon.model.dungeon import Dungeon, Lore, Tier

GOLD_A_HEAD_A_LEVEL = 25
LONGEST_NAME_IN_A_TITLE = 16

Rows = tuple[str, ...]


def write_opening(dungeon: Dungeon, theme: Theme, elsewhere: str) -> tuple[str, Lore]:
    """Return the dungeon's title, and its lore (setting, hook and aim) with no rumours yet."""
    picker = TextPicker(
        AvoidFilter(dungeon.options.avoid), theme.make_stream(dungeon.seed, "story"), elsewhere
    )
    tribes = picker.avoid.keep_allowed(
        [PEOPLE_AT_LARGE.get(kind) or plural(kind) for kind in theme.tribes]
    )
    signs = picker.avoid.keep_allowed([tables.COLOR_SIGNS[color] for color in theme.colors[:2]])
    slots = {
        "site": theme.name,
        "town": theme.town,
        "boss": theme.boss,
        "what": theme.place.description,
        "folk": "".join(tribes[:1]),
        "others": listed(tribes[1:3]),
        "signs": listed(signs),
        "mood": picker.pick(tables.COLOR_MOODS[theme.colors[0]]),
    }
    holders = picker.pick(tables.HOLDERS, slots) or picker.pick(tables.LONE_HOLDERS, slots)
    holders = holders if theme.bosses else picker.pick(tables.NO_HOLDERS)
    locations, approaches, meetings, lairs = _choose_opening_rows(dungeon.tier, theme, picker.avoid)
    slots["above"] = (dungeon.tier and dungeon.tier.above) or ""
    setting = (
        picker.pick(locations, slots),
        picker.fill(theme.place.history, slots),
        "" if holders.lower() in elsewhere.lower() else holders,
        picker.pick(approaches, slots),
    )
    lore = Lore(
        theme=picker.pick(tables.COVER_LINES, slots) or picker.pick(tables.BARE_COVER_LINES, slots),
        setting=join_sentences(setting),
        hook=_write_hook(dungeon, theme, picker, slots, meetings),
        aim=_write_aim(dungeon, theme, picker, slots, lairs),
        rumours=(),
    )
    title = "" if dungeon.tier else capital(_write_title(theme, picker, slots))
    return title or theme.name or dungeon.title, lore


def _choose_opening_rows(
    tier: Tier | None, theme: Theme, avoid: AvoidFilter
) -> tuple[Rows, Rows, Rows, Rows]:
    """Return four tables: where the place is, the way in, meeting the patron, and the last room.

    They differ for a lone dungeon, a campaign's top level and its lower ones.
    """
    if tier is None:
        return tables.LOCATIONS, tables.APPROACHES, tables.MEETINGS, tables.LAIRS
    lairs = campaigns.LAST_ROOMS if theme.bosses else tables.LAIRS
    if tier.above is None:
        return tables.LOCATIONS, tables.APPROACHES, tables.MEETINGS, lairs
    places, returns = (
        narrow_to_tier(avoid.keep_allowed(rows), tier)
        for rows in (campaigns.BENEATH, campaigns.RETURNS)
    )
    return places, (campaigns.DESCENTS[theme.site_key],), returns, lairs


def _write_title(theme: Theme, picker: TextPicker, slots: dict[str, str]) -> str:
    """Return a title for the adventure, from its plot or its boss, or "" if none fits."""
    is_named = len(theme.bosses) == 1 and theme.bosses[0].is_legendary
    lord = theme.boss if is_named and len(theme.boss) <= LONGEST_NAME_IN_A_TITLE else ""
    words = {
        "title": picker.fill(theme.plot.title, slots),
        "lord": lord,
        "lord_s": lord and possessive(lord),
        "noun": theme.place.noun,
        "epithet": picker.pick_word(theme.site.epithets),
    }
    return picker.pick(tables.TITLES, words)


def _write_hook(
    dungeon: Dungeon, theme: Theme, picker: TextPicker, slots: dict[str, str], meetings: Rows
) -> str:
    """Return the players' hook: how they meet the patron, and the patron's trouble and offer."""
    options = dungeon.options
    words = {
        **slots,
        "name": theme.patron,
        "patron": theme.plot.patron,
        "reward": f"{GOLD_A_HEAD_A_LEVEL * options.party * options.level:,}",
        "extra": picker.pick(tables.EXTRAS),
    }
    trouble = picker.fill(f"{theme.plot.trouble}.", words)
    ask = picker.pick(tables.ASKS, words) or picker.pick(tables.MASTERLESS_ASKS, words)
    speech = join_sentences((trouble, ask))
    return join_sentences((picker.pick(meetings, words), speech and f"“{speech}”"))


def _write_aim(
    dungeon: Dungeon, theme: Theme, picker: TextPicker, slots: dict[str, str], lairs: Rows
) -> str:
    """Return the game master's summary: what the boss is doing, the deadline and where it ends."""
    names = (
        f"{as_mid_sentence(boss.title)} ({a(look_of(boss))})"
        for boss in theme.bosses
        if boss.is_legendary and not theme.is_team
    )
    words = {
        **slots,
        "who": listed(dict.fromkeys(picker.avoid.keep_allowed([*names])))
        or theme.boss
        or theme.name,
        "otherwise": picker.fill(theme.plot.otherwise, slots),
        "last": str(len(dungeon.rooms)),
    }
    doing = picker.fill(f"{{who}} {theme.plot.doing}.", words, len(theme.bosses) > 1)
    return join_sentences((doing, picker.pick(tables.DEADLINES, words), picker.pick(lairs, words)))
