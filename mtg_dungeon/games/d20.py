"""Any d20 game: the method's own numbers and words, with 5e's party and its rules for a fight."""

from mtg_dungeon.games import fifth
from mtg_dungeon.games.party.fifth import build_party
from mtg_dungeon.games.profile import FightRules, GameProfile, MonsterRolls, chance_to_reach
from mtg_dungeon.games.shared_words import DANGER
from mtg_dungeon.games.threat import Fighter


def derive_rolls(fighter: Fighter) -> MonsterRolls:
    """Return a monster's rolls, which all have its one bonus to saves."""
    bonus = fighter.block.save_bonus or 0
    saves = dict.fromkeys(fifth.SAVE_ABILITIES, bonus)
    return MonsterRolls(0, saves, chance_to_reach(fifth.MORALE_DC, bonus))


_BASICS = (
    ("Monsters", "They move 30 ft. Attacks read: bonus to hit, then damage."),
    (
        "Morale",
        "When half a side is down, minions aside, each monster but the boss makes a DC 10 save or"
        " flees.",
    ),
    DANGER,
)

GAME = GameProfile(
    name="any d20 game",
    build_party=build_party,
    fights=FightRules(),
    derive_rolls=derive_rolls,
    typical_monster_for=fifth.typical_monster_for,
    limits=fifth.LIMITS,
    basics=_BASICS,
)
