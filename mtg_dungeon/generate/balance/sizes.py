"""How big each tuned monster may be, so that a fight grows by numbers before it grows by bulk.

A monster's size is the hit points of one of the usual build that would do as much harm.
"""

from collections.abc import Iterable
from math import sqrt
from typing import NamedTuple

from mtg_dungeon.games.lookup import game_of
from mtg_dungeon.games.scales import plain_character_for
from mtg_dungeon.games.threat import estimate_attack_damage
from mtg_dungeon.generate.balance.scaling import USUAL_BUILD
from mtg_dungeon.model.dungeon import Dungeon, Room
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.options import Options

# In characters' hit points: the most for a card of level 0, and what each level and a name add.
_LEAST_CAP, _CAP_A_LEVEL, _CAP_FOR_A_LEGEND, _TOP_CARD_LEVEL = 0.8, 0.25, 0.5, 7
_BOSS_CAP = 1.15  # in the whole party's hit points
LEAST_KEEPER = 1.3  # in a character's hit points
BOSS_LEAD = 1.8  # times the size of its greatest follower, at the least
UNDER_THE_BOSS = 0.75  # the most of the boss's size that a monster of another room may have


class SizeLimits(NamedTuple):
    """The sizes that one level's monsters may grow to."""

    character: int  # a plain one's hit points
    boss: float
    others: float
    keeper: float = 0  # the least for a campaign's last mini-boss

    @classmethod
    def for_party(cls, options: Options) -> "SizeLimits":
        """Return the limits before the boss has been tuned."""
        character = plain_character_for(options.system, options.level).hit_points
        limits = game_of(options.system).limits
        most = sqrt(limits.hit_points * limits.damage * USUAL_BUILD)
        boss = min(_BOSS_CAP * character * max(options.party, 3), most)
        return cls(character, boss, UNDER_THE_BOSS * boss)

    def keep_under(self, lair: Room) -> "SizeLimits":
        """Return the limits that leave the boss of this tuned room the greatest monster."""
        boss = max(size_of(lair.blocks[m.block]) for m in lair.monsters if m.boss)
        return self._replace(others=min(self.others, UNDER_THE_BOSS * boss))

    def rank_keeper(self, earlier: Iterable[Dungeon]) -> "SizeLimits":
        """Return the limits that make a last mini-boss a match for those of `earlier` levels."""
        lairs = (level.rooms[-1] for level in earlier)
        sizes = [size_of(room.blocks[m.block]) for room in lairs for m in room.monsters if m.boss]
        return self._replace(keeper=max([LEAST_KEEPER * self.character, *sizes]))

    def keep_under_keeper(self) -> "SizeLimits":
        """Return the limits for a room that is not the last mini-boss's, if there is one."""
        return self._replace(others=min(self.others, self.keeper or self.others), keeper=0)

    def cap_for(self, block: Entry) -> float:
        """Return the most size for a monster that is no boss. Dear cards and legends get more."""
        shares = _LEAST_CAP + _CAP_A_LEVEL * min(block.level, _TOP_CARD_LEVEL)
        shares += _CAP_FOR_A_LEGEND if block.is_legendary else 0
        return min(shares * self.character, self.others)


def size_of(block: Entry) -> float:
    """Return a monster's size. One that makes no attacks goes by its hit points alone."""
    points, damage = block.hit_points or 1, estimate_attack_damage(block)
    return sqrt(points * damage * USUAL_BUILD) if damage else points
