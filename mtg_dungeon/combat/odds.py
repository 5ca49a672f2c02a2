"""Running one fight many times, and grading it by how it goes."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple, get_args

from mtg_dungeon.combat.characters import build_party
from mtg_dungeon.combat.combatant import Combatant
from mtg_dungeon.combat.dice import Random
from mtg_dungeon.combat.encounter import Encounter, FightResult
from mtg_dungeon.combat.fight import Fight
from mtg_dungeon.combat.profile import Profile
from mtg_dungeon.games.lookup import game_of
from mtg_dungeon.games.profile import FightRules
from mtg_dungeon.model.options import System
from mtg_dungeon.model.rating import Grade, Odds

GRADES: tuple[Grade, ...] = get_args(Grade)
# The shares of the party's hit points lost, and the chances of a death, from which a fight is easy,
# moderate, hard and deadly. It has the higher of the two grades.
GRADE_LOSSES = (0.1, 0.2, 0.35, 0.7)
GRADE_DEATHS = (0.1, 0.15, 0.25, 0.6)


class Party(NamedTuple):
    """Characters, with the rules of the game that they fight by."""

    profiles: tuple[Profile, ...]
    rules: FightRules

    @property
    def hit_points(self) -> int:
        """All of its characters' together."""
        return sum(profile.hit_points for profile in self.profiles)

    def assemble(self) -> list[Combatant]:
        """Return its characters, rested and ready to fight."""
        return [Combatant(profile) for profile in self.profiles]


def party_for(system: System, level: int, count: int) -> Party:
    """Return a party of a game's ready-made characters."""
    return Party(build_party(system, level, count), game_of(system).fights)


def run_fights(party: Party, encounter: Encounter, random: Random, count: int) -> list[FightResult]:
    """Fight an encounter so many times, each with a rested party, and return how each came out."""
    return [Fight(party.assemble(), encounter, party.rules, random).run() for _ in range(count)]


def sum_up(results: Sequence[FightResult], party: Party) -> Odds:
    """Return the odds that some fights show."""
    count = len(results)
    return Odds(
        won=round(sum([result.is_won for result in results]) / count, 3),
        death=round(sum([result.deaths > 0 for result in results]) / count, 3),
        hp_lost=round(sum([r.hit_points_lost for r in results]) / count / party.hit_points, 3),
        rounds=round(sum([result.rounds for result in results]) / count, 1),
    )


def grade_of(odds: Odds) -> Grade:
    """Return the grade of a fight with these odds, from trivial to deadly."""
    by_loss = bisect_right(GRADE_LOSSES, odds.hp_lost)
    # A fight that costs under a tenth is trivial only if it is also safe.
    by_death = bisect_right(GRADE_DEATHS, max(odds.death, 1 - odds.won))
    return GRADES[max(by_loss, by_death)]
