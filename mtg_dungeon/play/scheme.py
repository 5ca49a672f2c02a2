"""The boss's scheme as the party meets it: its clock, its clues, its sabotage and its end."""

from typing import NamedTuple

from mtg_dungeon.generate.campaign.planning import list_signs
from mtg_dungeon.generate.campaign.tables.lore import WEEKS
from mtg_dungeon.generate.story.pieces import SABOTAGE
from mtg_dungeon.generate.story.sabotage import describe_sabotage
from mtg_dungeon.generate.story.script import GOLD_A_LEVEL, Script
from mtg_dungeon.generate.story.tables import lore as tables
from mtg_dungeon.model.plan import Plot, Sabotage
from mtg_dungeon.play.game import Game
from mtg_dungeon.play.setbacks import list_setbacks, weaken_foes
from mtg_dungeon.saves.places import EndingKind

CLUES_ENOUGH = 2  # to work out the secret
WEEK_LOST = "You leave a level half done, and {boss} gain<s> a week."


class Scheme(NamedTuple):
    """A plot, with the script that fills in its rows."""

    plot: Plot
    script: Script

    def write(self, row: str) -> str:
        """Return one of the plot's rows as finished words."""
        return self.script.write(row).text

    def describe_ending(self, kind: EndingKind) -> str:
        """Return what it takes to end the scheme in this way, and what comes of it."""
        by_force = tables.BY_FORCE if self.script.bosses else tables.BY_WRECKING
        rows = {"force": by_force, "secret": self.plot.undoing, "talk": self.plot.parley}
        return self.write(rows[kind])


def find_scheme(game: Game) -> Scheme | None:
    """Return the scheme that the party's level serves, or None if there is none."""
    level = game.levels[game.scheme_depth - 1]
    if not (level.plan and level.plan.plot):
        return None
    return Scheme(level.plan.plot, Script(level, level.plan).turn_to_scheme())


def list_clock_steps(game: Game) -> tuple[str, ...]:
    """Return the steps of the scheme's clock, of which the last is its success."""
    level = game.levels[game.scheme_depth - 1]
    scheme = find_scheme(game) if level.plan and level.plan.villain else None
    if scheme is None:
        return level.lore.clock if level.lore else ()
    rows = (WEEK_LOST,) * (WEEKS - 1) if game.levels[1:] else scheme.plot.clock
    return tuple(filter(None, map(scheme.write, (*rows, scheme.plot.doom))))


def list_level_signs(game: Game) -> list[str]:
    """Return the signs of a campaign's scheme with which the party's level opens."""
    scheme = find_scheme(game) if game.level.plan and game.level.plan.villain else None
    if scheme is None:
        return []
    rows = list_signs(scheme.plot, game.state.depth, len(game.levels))
    return list(filter(None, map(scheme.write, rows)))


def is_too_late(game: Game) -> bool:
    """Return whether the clock has run out."""
    return 0 < len(list_clock_steps(game)) <= game.scheme_progress.clock


def count_rest(game: Game, *, is_night: bool) -> None:
    """Count a rest, and move the clock on if the book says that it does."""
    level, progress = game.levels[game.scheme_depth - 1], game.scheme_progress
    if level.plan and level.plan.villain:
        if is_night and not game.levels[1:]:
            _advance_clock(game)
    elif level.lore and level.lore.clock:
        progress.rests += 1
        if progress.rests % max(level.lore.rests_a_step, 1) == 0:
            _advance_clock(game)


def count_leaving(game: Game) -> None:
    """Move the clock on as the party leaves, unless a campaign of several levels allows the trip.

    It allows any after a finished level, and as many as that level's day was found to need.
    """
    if game.levels[1:] and game.level.plan and game.level.plan.villain:
        deepest = max(n for n, progress in enumerate(game.state.levels) if progress.visited)
        progress, day = game.state.levels[deepest], game.levels[deepest].day
        progress.trips += 1
        is_finished = any(deed.kind == "boss" for deed in progress.done)
        if is_finished or (day and progress.trips <= len(day.full_rests_after)):
            return
    _advance_clock(game)


def _advance_clock(game: Game) -> None:
    """Move the clock a step and tell it, unless the scheme has ended or succeeded."""
    steps, progress = list_clock_steps(game), game.scheme_progress
    if progress.ending is None and progress.clock < len(steps):
        progress.clock += 1
        kind = "doom" if is_too_late(game) else "clock"
        game.report(kind, step=progress.clock, steps=len(steps), text=steps[progress.clock - 1])


def count_clue(game: Game) -> None:
    """Count a clue that is new, and say so when the party has enough."""
    progress = game.scheme_progress
    progress.clues += 1
    if progress.ending is None and (scheme := find_scheme(game)) and scheme.script.bosses:
        game.report("clues enough" if progress.clues >= CLUES_ENOUGH else "first clue")


def spoil(game: Game, role: Sabotage) -> None:
    """Record a sabotage, and do what it does at once: to the clock, or to a boss already met."""
    progress, level = game.scheme_progress, game.levels[game.scheme_depth - 1]
    progress.sabotaged.append(role)
    game.report("sabotaged")
    for setback in list_setbacks(level, [role]):
        weaken_foes(level, progress, setback)
        if setback.kind == "clock":
            progress.clock -= progress.clock > 0 and not is_too_late(game)
            pieces = level.plan.pieces if level.plan else ()
            if {p.role for p in pieces if p.role in SABOTAGE} <= set(progress.sabotaged):
                conclude(game, "force")


def describe_setbacks(game: Game) -> list[str]:
    """Return a clause on each thing that the party's sabotage has cost the boss."""
    level = game.levels[game.scheme_depth - 1]
    spoilt = game.scheme_progress.sabotaged if level.plan and level.plan.plot else []
    return [describe_sabotage(role, level) for role in spoilt]


def conclude(game: Game, kind: EndingKind) -> None:
    """End this level's own scheme, if it has one that has not ended, and tell the aftermath."""
    plan, scheme = game.level.plan, find_scheme(game)
    if not (plan and plan.plot and scheme) or game.progress.ending:
        return
    game.progress.ending = kind
    game.report("ending", how=kind, text=scheme.describe_ending(kind))
    if is_too_late(game):
        game.report("too late", text=list_clock_steps(game)[-1])
    else:
        levels = game.levels if plan.villain else (game.level,)
        reward = GOLD_A_LEVEL * sum(each.options.party * each.options.level for each in levels)
        game.state.gold += reward
        text = scheme.write(scheme.plot.aftermath)
        game.report("aftermath", patron=scheme.plot.patron, reward=reward, text=text)
    if plan.rivals and game.progress.has_allies:
        game.report("allies stay", name=plan.rivals.name, place=plan.place.name)
    if game.state.helped:
        game.report("faction stays", name=game.state.helped, place=game.levels[0].title)
