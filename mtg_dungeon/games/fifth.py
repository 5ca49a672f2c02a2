"""What 5e adds to a block."""

from fractions import Fraction
from typing import NamedTuple

from mtg_dungeon.games.challenge import challenge_of
from mtg_dungeon.games.nature import Nature, Speed, nature_of
from mtg_dungeon.games.tables.kinds import SIZES
from mtg_dungeon.games.threat import Fighter, attacks_of
from mtg_dungeon.model.dice import CHAIN, Dice
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.translate.attacks import shoots

_NIMBLE = frozenset({"first strike", "double strike", "haste", "flash"})
_SEE_BY_DAY = ("humanoid", "beast", "giant", "plant")


class Scores(NamedTuple):
    strength: int
    dexterity: int
    constitution: int
    intelligence: int
    wisdom: int
    charisma: int


class Fifth(NamedTuple):
    """`saves` has only those in which it is proficient, by the names of `Scores`."""

    size: str
    type: str
    alignment: str
    speed: Speed
    scores: Scores
    saves: tuple[tuple[str, int], ...]
    initiative: int
    darkvision: int  # in feet
    passive_perception: int
    challenge: str
    xp: int
    proficiency: int
    attacks: int
    attack_ability: str


def modifier(score: int) -> int:
    return (score - 10) // 2


def fifth(fighter: Fighter) -> Fifth:
    block, nature, row = fighter.block, nature_of(fighter.block), challenge_of(fighter)
    proficiency = 2 + max(int(Fraction(row.challenge)) - 1, 0) // 4
    bulk = SIZES.index(nature.size) - SIZES.index("Medium")
    # The score that it attacks with explains the method's bonus, as far as a score can.
    attack = min(max((block.attack_bonus or 0) - proficiency, -2), 10)
    is_deft = shoots(block.attack) or bulk < 0
    nimble = 2 * bool(block.keywords & _NIMBLE) + ("flying" in block.keywords) - (bulk > 1)
    modifiers = (
        min(bulk, attack) if is_deft else attack,
        attack if is_deft else nimble,
        _constitution(block),
        nature.intelligence,
        nature.wisdom,
        nature.charisma,
    )
    scores = Scores(*(10 + 2 * each for each in modifiers))
    proficient = ["constitution"] * (fighter.hit_points >= 30) + ["wisdom"] * block.is_legendary
    return Fifth(
        size=nature.size,
        type=nature.type,
        alignment=_alignment(nature),
        speed=nature.speed,
        scores=scores,
        saves=tuple((name, modifier(getattr(scores, name)) + proficiency) for name in proficient),
        initiative=modifier(scores.dexterity),
        darkvision=0 if nature.type in _SEE_BY_DAY else 60,
        passive_perception=10 + nature.wisdom,
        challenge=row.challenge,
        xp=row.xp,
        proficiency=proficiency,
        attacks=attacks_of(block),
        attack_ability="dexterity" if is_deft else "strength",
    )


def hit_dice_for(block: Entry, hit_points: float) -> Dice:
    """As the game builds them: the die of its size, with its Constitution added to each."""
    sides, bonus = CHAIN[SIZES.index(nature_of(block).size)], _constitution(block)
    count = max(round(hit_points / ((sides + 1) / 2 + bonus)), 1)
    return Dice(((count, sides),), count * bonus)


def _constitution(block: Entry) -> int:
    return min(max(block.toughness or 0, 0) // 2, 8)


def _alignment(nature: Nature) -> str:
    if nature.mindless and nature.type != "undead":
        return "unaligned"
    law = ("chaotic", "neutral", "lawful")[nature.law + 1]
    good = ("evil", "neutral", "good")[nature.good + 1]
    return law if law == good else f"{law} {good}"
