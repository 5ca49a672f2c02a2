"""Drawing another scheme, or another map, for the same rooms."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from mtg_dungeon.editing.following import rate_again
from mtg_dungeon.editing.rules import restore_rules
from mtg_dungeon.editing.setting import Setting
from mtg_dungeon.errors import EditError
from mtg_dungeon.generate.avoid import AvoidFilter
from mtg_dungeon.generate.balance.hazards import soften_hazards
from mtg_dungeon.generate.balance.roamers import count_company, tune_roamers
from mtg_dungeon.generate.balance.sizes import SizeLimits
from mtg_dungeon.generate.campaign.casting import LevelCast
from mtg_dungeon.generate.campaign.writing import write_campaign
from mtg_dungeon.generate.creatures import list_bosses
from mtg_dungeon.generate.map.furniture import furnish_chambers
from mtg_dungeon.generate.map.level_map import carve_bare_map, furnish_map
from mtg_dungeon.generate.map.shaping import shape_map
from mtg_dungeon.generate.map.stairs import Stairs
from mtg_dungeon.generate.plan.mending import change_plot, mend_plan_for_map
from mtg_dungeon.generate.plan.plot import choose_plot
from mtg_dungeon.generate.story.writing import rewrite_story, update_story
from mtg_dungeon.model.campaign import Campaign
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Dungeon, Step

MOST_DRAWS = 30  # to find a scheme other than the present one
_NO_SCHEME = "This save has no scheme to draw again. Write a hook of your own, or build it again."
_NO_OTHER = "No other scheme suits this deck. Write a hook of your own."


def redraw_hook(level: Dungeon, salt: str, notify: Callable[[str], None]) -> Dungeon:
    """Return a lone dungeon with another scheme, in the same rooms. Raises `EditError`."""
    if level.plan is None or level.plan.plot is None:
        raise EditError(_NO_SCHEME)
    old, avoid = level.plan.plot, AvoidFilter(level.options.avoid)
    entries = restore_rules(level).entries  # which tell what the deck does
    crowned = {boss.name for boss in list_bosses(level)}
    bosses = [entry for entry in entries if entry.name in crowned]
    stream = Stream(level.seed, "hook", salt, old.scheme, old.patron)
    plots = (choose_plot(entries, bosses, avoid, stream) for _ in range(MOST_DRAWS))
    plot = next((plot for plot in plots if plot and plot.scheme != old.scheme), None)
    if plot is None:
        raise EditError(_NO_OTHER)
    _tell_of_own_story([level], notify)
    return update_story(level, change_plot(level, level.plan, plot, stream))


def redraw_campaign_hook(campaign: Campaign, salt: str, notify: Callable[[str], None]) -> Campaign:
    """Return a campaign whose levels and cast serve another scheme. Raises `EditError`."""
    plan = campaign.levels[-1].plan
    if not (campaign.has_one_scheme and plan and plan.plot):
        raise EditError(_NO_SCHEME)
    levels = [restore_rules(level) for level in campaign.levels]
    casts = [_find_cast(campaign, depth) for depth in range(1, len(levels) + 1)]
    for number in range(MOST_DRAWS):
        seed = f"{campaign.seed} {salt} {plan.plot.scheme} {plan.plot.patron} {number}"
        new = write_campaign(levels, casts, campaign.lair, (), seed)
        drawn = new.levels[-1].plan
        if drawn and drawn.plot and drawn.plot.scheme != plan.plot.scheme:
            _tell_of_own_story([campaign, *levels], notify)
            kept = ("seed", "deck_name", "notes", "problems", "own")
            return replace(new, **{name: getattr(campaign, name) for name in kept})
    raise EditError(_NO_OTHER)


def redraw_map(before: Dungeon, salt: str, stairs: Stairs | None, setting: Setting) -> Dungeon:
    """Return a level with another map, and with keys, alarms and a day to match.

    Raises `EditError` if it has no map.
    """
    if before.map is None:
        raise EditError("This adventure has no map to draw again. Build it with one.")
    options, entries = before.options, {entry.name: entry for entry in before.entries}
    # With the old map in it, each drawing leads to another.
    seed = f"{before.seed} map {salt} {[(door.x, door.y) for door in before.map.doors]}"
    roamers = [entries[name] for name in count_company(before)]
    bare = carve_bare_map(before.rooms, before.cards, entries, options, seed, stairs)
    plan, rooms = furnish_map(
        bare, before.rooms, roamers, options, AvoidFilter(options.avoid), seed
    )
    steps = (*before.steps, Step(None, "The map is drawn again."), *bare.steps)
    level = replace(before, map=plan, rooms=rooms, steps=steps)
    if options.balance:
        limits = SizeLimits.for_party(options)
        level = tune_roamers(
            soften_hazards(level, (), limits.character), count_company(level), (), limits
        )
    level = rate_again(before, level, (), setting)
    if before.plan:
        level = shape_map(level, before.plan.place.site)
        mended = mend_plan_for_map(level, before.plan, Stream(seed, "plan"))
        level = rewrite_story(before, level, mended)
    else:
        setting.notify(
            "This save is from an earlier version, so its rumours may tell of the old map."
        )
    return furnish_chambers(level, range(1, len(rooms) + 1))


def _find_cast(campaign: Campaign, depth: int) -> LevelCast:
    """Return the cards of one level's mini-boss and NPCs."""
    cards = {card.name: card for card in campaign.levels[depth - 1].cards}
    here = [figure for figure in campaign.cast if figure.depth == depth]
    chief = next((cards[figure.name] for figure in here if figure.part == "mini-boss"), None)
    return LevelCast(chief, tuple(cards[figure.name] for figure in here if figure.part == "NPC"))


def _tell_of_own_story(
    holders: Sequence[Dungeon | Campaign], notify: Callable[[str], None]
) -> None:
    """Say so if the user's own words stand in the place of the new scheme's."""
    if any(own.was and own.room is None for holder in holders for own in holder.own.texts):
        notify(
            "Your own words are kept, and may tell of the old scheme. Give them back to renew them."
        )
