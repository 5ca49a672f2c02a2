"""Writing a campaign: one scheme, each level's own story, and what joins them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from mtg_dungeon.generate.campaign.casting import LevelCast
from mtg_dungeon.generate.campaign.clues import write_clues
from mtg_dungeon.generate.campaign.factions import mark_holdings, write_feud
from mtg_dungeon.generate.campaign.figures import give_chief_terms, seat_chief, write_cast
from mtg_dungeon.generate.campaign.lore import add_scheme_pages, open_level
from mtg_dungeon.generate.campaign.planning import plan_levels
from mtg_dungeon.generate.campaign.stage import Slots, Stage
from mtg_dungeon.generate.campaign.ties import Charge, write_charge, write_echoes, write_shaft
from mtg_dungeon.generate.story.writing import write_story
from mtg_dungeon.model.campaign import Campaign, Figure, Tie
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Dungeon
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.plan import Spot


def write_campaign(
    dealt: Sequence[Dungeon],
    casts: Sequence[LevelCast],
    lair: tuple[Entry, ...],
    lands: Sequence[str],
    seed: str,
) -> Campaign:
    """Plan and write some dealt levels, and return them as a campaign.

    `lair` is the last room's lair actions, and `lands` are the names of the deck's.
    """
    stream = Stream(seed, "campaign", dealt[-1].boss or "")
    stage = Stage(plan_levels(dealt, casts, lands, stream), casts, stream)
    token = _hide_token(stage)
    feud = write_feud(stage)
    cast = write_cast(stage, casts, token)
    charges = {depth: write_charge(stage, depth) for depth in stage.chiefs}
    ties = [*_link_levels(stage), *(tie for charge in charges.values() for tie in charge.ties)]
    chiefs = {figure.depth: figure for figure in cast if figure.part == "mini-boss"}
    levels = tuple(
        _write_level(stage, depth, chiefs.get(depth), charges.get(depth, Charge("")), ties)
        for depth in stage.levels
    )
    campaign = Campaign(
        title=levels[-1].title,
        seed=seed,
        villains=tuple(figure.name for figure in cast if figure.part == "villain"),
        overview="",
        cast=cast,
        factions=feud.factions,
        clues=tuple(write_clues(stage, lair)),
        lair=lair,
        ties=(*ties, *feud.ties, *mark_holdings(feud.factions, stage.levels)),
        levels=levels,
    )
    return add_scheme_pages(campaign, stage, stage.plot, token) if stage.plot else campaign


def _hide_token(stage: Stage) -> Slots:
    """Put what could change the villain's mind on the level before the last; return its slots."""
    if not (stage.plot and stage.plot.token):
        return {}
    throne = Spot(stage.last, len(stage.levels[stage.last].rooms))
    cache = stage.find_cache(max(stage.last - 1, 1), [throne], ("secret",))
    stage.put_prize(stage.plot.token, cache, "boss", throne)
    return {"token": stage.plot.token, "token_room": cache.spot}


def _link_levels(stage: Stage) -> Iterator[Tie]:
    """Yield how each level is changed by the one above, and how every second one changes that."""
    for depth in range(2, stage.last + 1):
        yield from write_echoes(stage, depth)
        if depth % 2 == 0:
            yield from write_shaft(stage, depth)


def _write_level(
    stage: Stage, depth: int, chief: Figure | None, charge: Charge, ties: Sequence[Tie]
) -> Dungeon:
    """Return a level with its rooms' words and its opening."""
    plan = stage.plans[depth]
    if chief and chief.room:
        plan = seat_chief(plan, chief.room, stage.stream)
    level = write_story(stage.levels[depth], plan)
    assert level.lore
    level = replace(level, lore=open_level(stage, depth, level.lore, chief, charge.duty, ties))
    return give_chief_terms(level, chief) if chief else level
