"""Any d20 game: the method's own numbers and words, with fights weighed as 5e weighs them."""

from collections.abc import Sequence

from mtg_dungeon.games import fifth
from mtg_dungeon.games.profile import Budget, GameProfile
from mtg_dungeon.games.shared_words import DANGER
from mtg_dungeon.games.threat import Fighter, estimate_damage_a_round


class _PlainScale(fifth.XpScale):
    """5e's scale, told in hit points and damage, since the reader's game may have other XP."""

    def describe_weight(self, fighters: Sequence[Fighter], weight: float, budget: Budget) -> str:
        """Return a phrase with the monsters' total hit points and their damage a round."""
        damage = sum(
            estimate_damage_a_round(fighter.block, fighter.carried) for fighter in fighters
        )
        points = sum(fighter.hit_points for fighter in fighters)
        return f"{points:,} hp, and about {max(damage, 1):,.0f} damage a round if all of it lands"


_BASICS = (
    ("Monsters", "They move 30 ft. Attacks read: bonus to hit, then damage."),
    (
        "Morale",
        "When half a side is down, each monster but the boss makes a DC 10 save or flees.",
    ),
    DANGER,
)

GAME = GameProfile(
    name="any d20 game",
    scale=_PlainScale(),
    character_at=fifth.character_at,
    basics=_BASICS,
)
