"""Old-School Essentials: a block's Hit Dice, saves, morale and XP, and the game's words."""

from typing import NamedTuple

from mtg_dungeon.games import ose_tables
from mtg_dungeon.games.nature import Speed, nature_of
from mtg_dungeon.games.notices import OPEN_FIGURES
from mtg_dungeon.games.old_school import (
    LIMITS,
    SAVE_DC,
    count_hit_dice,
    find_row,
    list_saves,
    typical_monster_for,
)
from mtg_dungeon.games.party.ose import build_party
from mtg_dungeon.games.powers import find_powers
from mtg_dungeon.games.profile import FightRules, GameProfile, MonsterRolls, RollWording
from mtg_dungeon.games.shared_words import ALIGNED, DANGER, LEVEL_NOTE, TIME
from mtg_dungeon.games.threat import Fighter
from mtg_dungeon.model.entry import Entry

EXPLORING_MULTIPLE = 3  # the game gives a move for a turn, and a third of it for a round
_UNARMOURED = 19  # less an ascending AC, it is the descending one; less a bonus, the THAC0
_FEARLESS = 12  # the morale that never checks
_MOST_ASTERISKS = 3
_PLAIN_DC = 12  # as hard as an ability check with no modifier


class OseStats(NamedTuple):
    """The figures that an Old-School Essentials stat line needs beyond the method's own."""

    descending_armor: int
    hit_dice: int  # d8s, with 0 for less than one
    asterisks: int  # one for each special ability
    thac0: int
    speed: Speed
    saves: tuple[int, ...]  # death, wands, paralysis, breath and spells
    morale: int
    alignment: str
    xp: int


def derive_stats(fighter: Fighter, *, is_boss: bool = False) -> OseStats:
    """Work out a monster's Old-School Essentials figures. A boss never checks morale."""
    block, nature = fighter.block, nature_of(fighter.block)
    dice = count_hit_dice(fighter.hit_points)
    asterisks = min(_count_special_abilities(fighter), _MOST_ASTERISKS)
    last_row_dice, _ = ose_tables.XP[-1]
    further = ose_tables.XP_A_FURTHER_DIE * max(dice - last_row_dice, 0)
    base, bonus = (xp + further for xp in find_row(ose_tables.XP, dice))
    return OseStats(
        descending_armor=_UNARMOURED - (block.armor_class or 0),
        hit_dice=dice,
        asterisks=asterisks,
        thac0=_UNARMOURED - (block.attack_bonus or 0),
        speed=nature.speed,
        saves=find_row(ose_tables.SAVES, dice),
        morale=_FEARLESS if is_boss else _derive_morale(block, dice),
        alignment=nature.threefold_alignment,
        xp=base + asterisks * bonus,
    )


def derive_rolls(fighter: Fighter) -> MonsterRolls:
    """Work out a monster's saves, and its chance to roll its morale or less on 2d6."""
    dice = count_hit_dice(fighter.hit_points)
    morale = _derive_morale(fighter.block, dice)
    passes = sum(one + other <= morale for one in range(1, 7) for other in range(1, 7))
    return MonsterRolls(0, list_saves(find_row(ose_tables.SAVES, dice)), passes / 36)


def _derive_morale(block: Entry, hit_dice: int) -> int:
    """Return the morale score of a monster that is no boss."""
    nature = nature_of(block)
    if nature.is_mindless and nature.type != "beast":
        return _FEARLESS
    return find_row(ose_tables.MORALE, hit_dice) + (1 if block.is_legendary else 0)


def _count_special_abilities(fighter: Fighter) -> int:
    """Count a monster's moves that can harm, with all that it carries counting as one."""
    powers = [p for p in find_powers(fighter.block, fighter.carried) if p.impact.is_harmful]
    own = sum(power.card is fighter.block for power in powers)
    return own + 1 if own < len(powers) else own


def _describe_dc(dc: int) -> str:
    """Return a DC as the modifier of an ability check: ` at +4`, or nothing for a plain one."""
    modifier = int((dc - _PLAIN_DC) / 2)
    return f" at {modifier:+}" if modifier else ""


def _describe_armor(armor_class: int) -> str:
    """Return an ascending AC as the game prints it, after the descending one: `5 [14]`."""
    return f"{_UNARMOURED - armor_class} [{armor_class}]"


_BASICS = (
    (
        "Monsters",
        f"{LEVEL_NOTE.format('HD, the d8s that its hit points amount to,')} Ascending AC and"
        " the attack bonus are in square brackets. A bonus to AC always improves it.",
    ),
    (
        "Morale",
        "Roll 2d6 at a side's first death, and when half of it is down, minions aside. Over ML, it"
        " flees or yields. ML 12 never checks.",
    ),
    ("Checks", "An ability check is a d20, plus any modifier, at or under the score."),
    DANGER,
    TIME,
)
_TERMS = {
    "Advantage, disadvantage": "+2 or -2 to the roll. A spell at disadvantage also gives its"
    " targets +2 to their saves.",
    "Aligned": ALIGNED,
    "Initiative": "Each side rolls a d6. A monster with a bonus of +5 or more acts first;"
    " ignore a smaller one.",
    "Saves": "Roll a d20: that save's number or more succeeds, and halves or negates the"
    " effect, as it says.",
}
_SAVES = {
    "Might": "save vs paralysis",
    "Body": "save vs death",
    "Reflex": "save vs paralysis",
    "Mind": "save vs spells",
}
_CHECKS = {
    "force": "an open doors roll to force",
    "break": "an open doors roll at -1 to break",
    "pick": "a thief's open locks roll to pick",
    "find": "1-in-6 to find, or 2-in-6 for an elf",
    "check": "successful INT check",
    "trap": "1-in-6 to find, or 2-in-6 for a dwarf; a thief's roll to disarm",
    "other": "an ability check{dc}",
}
_PHRASES = (
    (r"a save, it is DC \d+", "a save, it is vs spells"),
    ("morale save", "morale check"),
)
_NOTICES = (
    OPEN_FIGURES.format("saves, morale and XP"),
    "Old-School Essentials is a trademark of Necrotic Gnome, which has not endorsed this book"
    " and is not affiliated with it.",
)

GAME = GameProfile(
    name="Old-School Essentials",
    build_party=build_party,
    fights=FightRules(
        initiative="sides",
        surprise_costs_a_round=True,
        edge_bonus=2,
        has_criticals=False,
        has_repeated_saves=False,
        blindness_stops_attacks=True,
        forgets_best_spell=True,
        settle_dc=lambda _: SAVE_DC,
        morale=("first death", "half down"),
        dying="at once",
        rest="night",
        night_heals="1d3",
        bearable_loss=0.25,
        days_loss=0.4,
    ),
    derive_rolls=derive_rolls,
    typical_monster_for=typical_monster_for,
    limits=LIMITS,
    basics=_BASICS,
    terms=_TERMS,
    rolls=RollWording(
        _SAVES,
        _CHECKS,
        halving_saves={"Reflex": "save vs breath"},
        phrases=_PHRASES,
        describe_dc=_describe_dc,
        describe_armor=_describe_armor,
    ),
    notices=_NOTICES,
)
