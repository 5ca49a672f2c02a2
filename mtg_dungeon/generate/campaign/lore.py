"""A campaign's first and last pages, and the opening of each of its levels."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from mtg_dungeon.english import as_mid_sentence, listed
from mtg_dungeon.generate.campaign.planning import list_signs
from mtg_dungeon.generate.campaign.stage import WHOLE, Slots, Stage
from mtg_dungeon.generate.campaign.tables import lore as tables
from mtg_dungeon.generate.story.lore import write_lore
from mtg_dungeon.generate.story.picker import join_sentences
from mtg_dungeon.generate.story.pieces import SABOTAGE
from mtg_dungeon.generate.story.script import GOLD_A_LEVEL, Script, join_words, name_rooms
from mtg_dungeon.generate.story.sighted import split_sight
from mtg_dungeon.generate.story.tables.lore import BY_PARLEY, HOLDERS, IF_NOT, IF_STOPPED, MEETINGS
from mtg_dungeon.model.campaign import Campaign, Figure, Tie
from mtg_dungeon.model.dungeon import Lore, Passage
from mtg_dungeon.model.plan import Plot, Spot


def add_scheme_pages(campaign: Campaign, stage: Stage, plot: Plot, slots: Slots) -> Campaign:
    """Return a written campaign with its title, overview, briefing, endings and aftermath.

    `slots` name the token that could change the villain's mind, and its room.
    """
    last = campaign.levels[-1]
    # The aim and the endings that name no room are those of the last level, as if it stood alone.
    plan = replace(stage.plans[stage.last], villain=None, prizes=())
    alone = write_lore(Script(last, plan), last.rooms)
    parley = {
        **slots,
        "where": slots.get("token_room", ""),
        "parley": stage.write(WHOLE, plot.parley),
    }
    by_talk = (
        "By mercy" if plot.temper == "beast" else "By talk",
        stage.write(WHOLE, BY_PARLEY, parley),
    )
    won = {"patron": plot.patron, "reward": _name_reward(stage)}
    aftermath = (
        stage.write(WHOLE, IF_STOPPED, {**won, "aftermath": stage.write(WHOLE, plot.aftermath)}),
        stage.write(WHOLE, tables.IF_SIDED, {"top": campaign.levels[0].title})
        if campaign.factions
        else "",
        stage.write(WHOLE, IF_NOT, {"doom": stage.write(WHOLE, plot.doom)}),
    )
    return replace(
        campaign,
        title=stage.write(WHOLE, plot.title) or campaign.title,
        overview=alone.aim,
        briefing=(*_keep_written(_write_briefing(stage, plot)), *_write_clock(stage, plot)),
        endings=(*alone.endings, *_keep_written([by_talk])),
        aftermath=tuple(filter(None, aftermath)),
    )


def open_level(
    stage: Stage, depth: int, lore: Lore, chief: Figure | None, duty: str, ties: Sequence[Tie]
) -> Lore:
    """Return a level's lore with its mini-boss's part, its hook, and what has changed by now."""
    aim = ""
    if chief:
        who = chief.short_name if chief.promoted else as_mid_sentence(chief.called)
        slots = {"who": who, "look": chief.look, "name": chief.short_name}
        slots |= {"duty": duty, "tie": chief.tie}
        aim = join_sentences([stage.write(depth, row, slots) for row in tables.CHIEF])
    shown = list_signs(stage.plot, depth, stage.last) if stage.plot else ()
    echoes = sorted({t.spot.room for t in ties if t.kind == "echo" and t.spot.depth == depth})
    rooms = {"rooms": name_rooms(echoes).text if depth > 1 else ""}
    front = {"front": stage.plans[1].place.front if depth == 1 else ""}
    briefing = (
        ("Getting in", stage.write(depth, tables.WAY_IN, front)),
        ("Sign of the scheme", join_sentences([stage.write(depth, sign) for sign in shown])),
        ("Earlier deeds", stage.write(depth, tables.ECHOES, rooms)),
        ("Note for the next level", _write_things_to_note(stage, depth)),
    )
    if depth > 1:
        lore = replace(lore, setting=_write_lower_setting(stage, depth))
    return replace(lore, aim=aim, hook=_write_hook(stage, depth), briefing=_keep_written(briefing))


def _write_lower_setting(stage: Stage, depth: int) -> str:
    """Return what a level under the first is. It is placed by the one above, not by the town."""
    script, place = Script(stage.levels[depth], stage.plans[depth]), stage.plans[depth].place
    return join_words(
        script.write(tables.SETTING, above=stage.plans[depth - 1].place.name, what=place.what),
        script.write(place.history),
        script.write(stage.stream.pick(HOLDERS), kinds=listed(place.folk)),
    ).text


def _write_things_to_note(stage: Stage, depth: int) -> str:
    """Return which of the party's deeds on a level change the next, or "" on the last."""
    slots = stage.list_slots(depth)
    deed = stage.fill(depth, tables.DEEDS[depth % 2], slots)
    return stage.write(depth, tables.TO_NOTE, {**slots, "deed": deed}) if depth < stage.last else ""


def _write_hook(stage: Stage, depth: int) -> str:
    """Return what is read out as a level begins: the patron's plea, or the way there."""
    slots, plot = stage.list_slots(depth), stage.plot
    if depth > 1:
        return stage.tell(depth, tables.DESCENTS, slots)
    if plot is None:
        return ""
    patron = {"name": plot.patron, "patron": plot.patron_is}
    meeting = stage.write(depth, stage.stream.pick(MEETINGS), patron)
    ask = stage.tell(depth, tables.ASKS, {**slots, "reward": _name_reward(stage)})
    speech = join_sentences((stage.write(depth, plot.trouble), ask))
    return join_sentences((meeting, speech and f"“{speech}”"))


def _write_briefing(stage: Stage, plot: Plot) -> Iterator[tuple[str, str]]:
    """Yield by name what a game master must know of the whole: the sabotage and the truth."""
    pieces = [
        (piece, stage.name_spot(Spot(depth, piece.room), WHOLE))
        for depth, plan in stage.plans.items()
        for piece in sorted(plan.pieces, key=lambda piece: piece.room)
    ]
    things = (f"the {split_sight(p.sight)[1]} ({at})" for p, at in pieces if p.role in SABOTAGE)
    throne = Spot(stage.last, len(stage.levels[stage.last].rooms))
    slots: Slots = {"things": listed(things, "or"), "where": throne}
    yield "Sabotage", stage.write(WHOLE, tables.SABOTAGE, slots)
    told = (Spot(stage.last, room) for room in stage.plans[stage.last].list_rooms("person"))
    clues = [at for piece, at in pieces if piece.role == "clue"]
    clues += (stage.name_spot(spot, WHOLE) for spot in told)
    slots = {"truth": stage.write(WHOLE, plot.truth), "clues": listed(dict.fromkeys(clues))}
    yield "The secret", stage.write(WHOLE, tables.TRUTH, slots)


def _write_clock(stage: Stage, plot: Plot) -> Iterator[Passage]:
    """Yield the passage on the clock, and with several levels, the one on the way home."""
    steps = list(filter(None, (stage.write(WHOLE, sign) for sign in plot.clock)))
    signs = {"signs": " ".join(f"{number}: {step}" for number, step in enumerate(steps, 1))}
    is_long = stage.last > 1
    if words := stage.write(WHOLE, tables.CLOCK if is_long else tables.SHORT_CLOCK, signs):
        yield Passage("The clock", words, steps=tables.WEEKS if is_long else len(plot.clock) + 1)
    if is_long:
        yield from _keep_written([("The way home", stage.write(WHOLE, tables.WAY_HOME))])


def _name_reward(stage: Stage) -> str:
    """Return what the patron offers the party for the whole campaign: `1,200 gp`."""
    worth = sum(level.options.party * level.options.level for level in stage.levels.values())
    return f"{GOLD_A_LEVEL * worth:,} gp"


def _keep_written(passages: Iterable[tuple[str, str]]) -> tuple[Passage, ...]:
    """Return a passage for each name that has words."""
    return tuple(Passage(name, text) for name, text in passages if text)
