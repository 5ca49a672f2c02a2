"""Fitting the boss's fight to a chance of losing it, for a party that has come the whole way."""

from collections.abc import Callable, Sequence
from functools import partial
from math import fsum, prod, sqrt
from typing import NamedTuple

from mtg_dungeon.combat.combatant import Combatant
from mtg_dungeon.combat.dice import Random
from mtg_dungeon.combat.fight import Fight
from mtg_dungeon.combat.odds import Party
from mtg_dungeon.generate.balance.tuning import RoomTuner
from mtg_dungeon.model.dungeon import Room

TRIAL_FIGHTS, TRIALS, MOST_TRIALS = 12, 4, 20
# The odds of losing grow as about this power of the factor, for hardy characters and for frail.
STEEP, GENTLE = 8, 4
# Among the trials that the factor rests on, since those are what measure a risk. Frail characters'
# fights are short, so there is time for more.
LEAST_LOSSES = {STEEP: 12, GENTLE: 20}
_MOST_STEP, _NEAR = 1.25, 1.15
_SETTLED = 1.5  # a last step that changes the odds by less than this is made on trust


class _Trial(NamedTuple):
    """Some fights at one factor."""

    factor: float
    losses: float  # of `TRIAL_FIGHTS`


def fit_climax(
    tuner: RoomTuner,
    arrivals: Sequence[Sequence[Combatant]],
    neighbour: Room | None,
    party: Party,
    risk: float,
    power: int,
    random: Random,
) -> float:
    """Set a tuner's factor so that its fight is lost with about this chance, and return the chance.

    `arrivals` has the party as it stood at the boss's door on each of some days. `power` is `STEEP`
    or `GENTLE`.
    """
    trials: list[_Trial] = []
    for number in range(MOST_TRIALS):
        factor, encounter = tuner.clamp_factor(), tuner.build_fight(neighbour)
        days = (arrivals[(number * TRIAL_FIGHTS + n) % len(arrivals)] for n in range(TRIAL_FIGHTS))
        fights = (Fight(_copy_party(day), encounter, party.rules, random) for day in days)
        trials.append(_Trial(factor, sum([not fight.run().is_won for fight in fights])))
        # Trials far from the last say little about it.
        near = [t for t in trials if 1 / _NEAR <= t.factor / factor <= _NEAR]
        odds = _fit_odds(near, power, risk)
        wanted = _solve(
            partial(_chance, odds, power=power), risk, factor / _MOST_STEP, factor * _MOST_STEP
        )
        tuner.factor = wanted
        is_settled = 1 / _SETTLED < prod([wanted / factor] * power) < _SETTLED
        is_measured = len(near) >= TRIALS and sum(t.losses for t in near) >= LEAST_LOSSES[power]
        if is_settled and is_measured:
            break
        if len(near) < TRIALS and tuner.change_line_up():
            trials.clear()
    return _chance(odds, tuner.clamp_factor(), power) if trials else risk


def _chance(odds: float, factor: float, power: int) -> float:
    """Return the chance of losing at a factor, given the odds of it at a factor of 1."""
    scaled = odds * prod([factor] * power)  # which, unlike a power, is the same on any machine
    return scaled / (1 + scaled)


def _fit_odds(trials: Sequence[_Trial], power: int, risk: float) -> float:
    """Return the odds of losing at a factor of 1 that best explain some trials."""
    # One more fight, lost with just the chance that is aimed at, keeps the share off 0 and 1.
    share = (fsum(trial.losses for trial in trials) + risk) / (len(trials) * TRIAL_FIGHTS + 1)
    unit = 1 / prod([trials[-1].factor] * power)

    def expect_losses(odds: float) -> float:
        return fsum(_chance(odds, trial.factor, power) for trial in trials) / len(trials)

    return _solve(expect_losses, share, unit / 10_000, unit * 10_000)


def _solve(rising: Callable[[float], float], value: float, low: float, high: float) -> float:
    """Return where between two positive bounds a rising function has a value, or is nearest it."""
    for _ in range(14):
        middle = sqrt(low * high)
        low, high = (middle, high) if rising(middle) < value else (low, middle)
    return sqrt(low * high)


def _copy_party(characters: Sequence[Combatant]) -> list[Combatant]:
    """Return characters between fights as new combatants, with their wounds and what they spent."""
    copies = [Combatant(character.profile) for character in characters]
    for new, old in zip(copies, characters, strict=True):
        new.hit_points, new.status = old.hit_points, old.status
        new.slots, new.used = old.slots[:], dict(old.used)
    return copies
