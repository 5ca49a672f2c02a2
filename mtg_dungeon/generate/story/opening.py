"""The title, and the opening: what the place is, why the party goes, and what is at stake."""

from mtg_dungeon.english import a, capital, listed, plural, possessive
from mtg_dungeon.generate.avoid import AvoidFilter
from mtg_dungeon.generate.story.creatures import look_of
from mtg_dungeon.generate.story.picker import TextPicker, mid_sentence, sentences
from mtg_dungeon.generate.story.tables import plots as tables
from mtg_dungeon.generate.story.tables.creatures import PEOPLE_AT_LARGE
from mtg_dungeon.generate.story.theme import Theme, own_share
from mtg_dungeon.model.dungeon import Dungeon, Lore, Tier

GOLD_A_HEAD_A_LEVEL = 25
LONGEST_NAME_IN_A_TITLE = 16

Rows = tuple[str, ...]


def story(dungeon: Dungeon, theme: Theme, elsewhere: str) -> tuple[str, Lore]:
    """The title, and the lore without its rumours."""
    pen = TextPicker(
        AvoidFilter(dungeon.options.avoid), theme.stream(dungeon.seed, "story"), elsewhere
    )
    tribes = pen.veil.allowed([PEOPLE_AT_LARGE.get(kind) or plural(kind) for kind in theme.tribes])
    signs = pen.veil.allowed([tables.COLOR_SIGNS[color] for color in theme.colors[:2]])
    slots = {
        "site": theme.name,
        "town": theme.town,
        "boss": theme.boss,
        "what": theme.place[1],
        "folk": "".join(tribes[:1]),
        "others": listed(tribes[1:3]),
        "signs": listed(signs),
        "mood": pen.say(tables.COLOR_MOODS[theme.colors[0]]),
    }
    holders = pen.say(tables.HOLDERS, slots) or pen.say(tables.LONE_HOLDERS, slots)
    holders = holders if theme.bosses else pen.say(tables.NO_HOLDERS)
    locations, approaches, meetings, lairs = _rows(dungeon.tier, theme, pen.veil)
    slots["above"] = (dungeon.tier and dungeon.tier.above) or ""
    setting = (
        pen.say(locations, slots),
        pen.fill(theme.place[2], slots),
        "" if holders.lower() in elsewhere.lower() else holders,
        pen.say(approaches, slots),
    )
    lore = Lore(
        theme=pen.say(tables.COVER_LINES, slots) or pen.say(tables.BARE_COVER_LINES, slots),
        setting=sentences(setting),
        hook=_hook(dungeon, theme, pen, slots, meetings),
        aim=_aim(dungeon, theme, pen, slots, lairs),
        rumours=(),
    )
    title = "" if dungeon.tier else capital(_title(theme, pen, slots))
    return title or theme.name or dungeon.title, lore


def _rows(tier: Tier | None, theme: Theme, veil: AvoidFilter) -> tuple[Rows, Rows, Rows, Rows]:
    """Where the place is, the way in, how the patron is met, and where the plot can be ended."""
    if tier is None:
        return tables.LOCATIONS, tables.APPROACHES, tables.MEETINGS, tables.LAIRS
    from mtg_dungeon.generate.story.tables import campaigns  # a lone dungeon needs none of it

    lairs = campaigns.LAST_ROOMS if theme.bosses else tables.LAIRS
    if tier.above is None:
        return tables.LOCATIONS, tables.APPROACHES, tables.MEETINGS, lairs
    places, returns = (
        own_share(veil.allowed(rows), tier) for rows in (campaigns.BENEATH, campaigns.RETURNS)
    )
    return places, (campaigns.DESCENTS[theme.key],), returns, lairs


def _title(theme: Theme, pen: TextPicker, slots: dict[str, str]) -> str:
    is_named = len(theme.bosses) == 1 and theme.bosses[0].is_legendary
    lord = theme.boss if is_named and len(theme.boss) <= LONGEST_NAME_IN_A_TITLE else ""
    words = {
        "title": pen.fill(theme.plot.title, slots),
        "lord": lord,
        "lord_s": lord and possessive(lord),
        "noun": theme.place[0],
        "epithet": pen.word(theme.site.epithets),
    }
    return pen.say(tables.TITLES, words)


def _hook(
    dungeon: Dungeon, theme: Theme, pen: TextPicker, slots: dict[str, str], meetings: Rows
) -> str:
    options = dungeon.options
    words = {
        **slots,
        "name": theme.patron,
        "patron": theme.plot.patron,
        "reward": f"{GOLD_A_HEAD_A_LEVEL * options.party * options.level:,}",
        "extra": pen.say(tables.EXTRAS),
    }
    trouble = pen.fill(f"{theme.plot.trouble}.", words)
    ask = pen.say(tables.ASKS, words) or pen.say(tables.MASTERLESS_ASKS, words)
    speech = sentences((trouble, ask))
    return sentences((pen.say(meetings, words), speech and f"“{speech}”"))


def _aim(
    dungeon: Dungeon, theme: Theme, pen: TextPicker, slots: dict[str, str], lairs: Rows
) -> str:
    names = (
        f"{mid_sentence(boss.title)} ({a(look_of(boss))})"
        for boss in theme.bosses
        if boss.is_legendary and not theme.boss.startswith("the team of")
    )
    words = {
        **slots,
        "who": listed(dict.fromkeys(pen.veil.allowed([*names]))) or theme.boss or theme.name,
        "otherwise": pen.fill(theme.plot.otherwise, slots),
        "last": str(len(dungeon.rooms)),
    }
    doing = pen.fill(f"{{who}} {theme.plot.doing}.", words, len(theme.bosses) > 1)
    return sentences((doing, pen.say(tables.DEADLINES, words), pen.say(lairs, words)))
