"""Works out a monster's numbers: Hit Dice, power and toughness, and all that follows from them."""

import math
import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from functools import lru_cache

from mtg_dungeon.model.copying import replace
from mtg_dungeon.model.dice import DICE_PATTERN, Dice, die_at, half_up
from mtg_dungeon.model.entry import Ability, Bonus, Entry
from mtg_dungeon.model.house_rules import HouseRules
from mtg_dungeon.model.mana import Mana
from mtg_dungeon.translate.attacks import is_ranged_attack
from mtg_dungeon.translate.house.lookup import find_override

_TERM = re.compile(r"([+-]?)(\d{0,6}\.?\d{1,6}|[^\s\d.+-]²?)")
# Dungeon Master's power is a roll. Unlike `DICE_PATTERN`, this limits how many digits it has.
_PRINTED_ROLL = re.compile(r"\d{1,2}d\d{1,2}(\+\d{1,2})?")
_DEFENDER_DAMAGE = re.compile(f"(?<=takes ){DICE_PATTERN}")


def hit_dice_of(mana: Mana, chain: Sequence[int]) -> Dice:
    """Return a cost's Hit Dice: coloured symbols climb the chain, and colourless mana adds dice."""
    if not mana.colored:
        return Dice.of(max(mana.colorless, 1), chain[0])
    place = min(mana.colored, len(chain))
    return Dice.of(1 + mana.colorless + mana.colored - place, chain[place - 1])


@lru_cache(maxsize=1024)
def parse_printed_number(printed: str | None, level: int) -> int:
    """Return a printed power, toughness or loyalty as a whole number, or 0 if there is none.

    `*` and its like are the level, a roll is its average, and halves round up.
    """
    if printed and _PRINTED_ROLL.fullmatch(printed):
        return Dice.parse(printed).average
    star = max(level, 1)
    total = 0.0
    for sign, term in _TERM.findall(printed or ""):
        value = float(term) if term[-1].isdecimal() else star ** len(term)  # `*`, or `*²`
        total += -value if sign == "-" else value
    return math.ceil(total)


def apply_body(entry: Entry, power: int, toughness: int, rules: HouseRules) -> Entry:
    """Return the monster at this power and toughness, with every number that follows from them.

    A number that the house rules set for this monster stays as they set it.
    """
    entry = _derive_numbers(entry, power, toughness, rules)
    if not rules.cards:
        return entry
    override = find_override(entry.title, rules)
    overridden = replace(
        entry,
        armor_class=entry.armor_class if override.armor_class is None else override.armor_class,
        attack_bonus=entry.attack_bonus if override.attack_bonus is None else override.attack_bonus,
        damage=override.damage or entry.damage,
        save_dc=override.save_dc or entry.save_dc,
    )
    return _update_ability_numbers(overridden, overridden.save_dc)


def _derive_numbers(entry: Entry, power: int, toughness: int, rules: HouseRules) -> Entry:
    """Return the monster with the numbers that its body and keywords give, overrides aside."""
    keywords = entry.keywords
    guard = toughness * 2 if "vigilance" in keywords and toughness > 0 else toughness
    attack_range = None
    if "flying" in keywords or is_ranged_attack(entry.attack):
        attack_range = "ranged"
    elif "reach" in keywords:
        attack_range = "reach 10 ft"
    return replace(
        entry,
        power=power,
        toughness=toughness,
        armor_class=rules.base_ac + guard,
        attack_bonus=max(power, 0),
        damage=str(die_at(power, rules.chain)),
        save_dc=rules.base_dc + toughness,
        attack_range=attack_range,
        speed="30 ft, flying" if "flying" in keywords else "30 ft",
        save_bonus=half_up(entry.level),
    )


def apply_bonuses(entry: Entry, bonuses: Iterable[Bonus], rules: HouseRules) -> Entry:
    """Return the monster with standing bonuses counted in, any new base numbers first."""
    power, toughness = entry.power or 0, entry.toughness or 0
    before = _derive_numbers(entry, power, toughness, rules)
    for bonus in sorted(bonuses, key=lambda bonus: bonus.base is None):
        power, toughness = bonus.base or (power, toughness)
        power, toughness = power + bonus.power, toughness + bonus.toughness
        kept = tuple(a for a in entry.abilities if a.form or a.keyword not in bonus.loses)
        gained = tuple(a for a in bonus.gains if a.keyword not in entry.keywords)
        entry = replace(entry, abilities=gained + kept)
    after = _derive_numbers(entry, power, toughness, rules)
    override = find_override(entry.title, rules)

    def shift_number(number: str) -> int:
        """Return a field's new value. One that a house rule set moves as the derived one does."""
        start, old, new = (getattr(block, number) for block in (override, before, after))
        return int(new if start is None else max(start + new - old, 0))

    steps = power - (before.power or 0)
    changed = replace(
        after,
        armor_class=shift_number("armor_class"),
        attack_bonus=shift_number("attack_bonus"),
        save_dc=shift_number("save_dc"),
        damage=str(_step_damage(override.damage, steps, rules.chain))
        if override.damage
        else after.damage,
    )
    return _update_ability_numbers(changed, entry.save_dc)


def _update_ability_numbers(monster: Entry, old_dc: int | None) -> Entry:
    """Return the monster with its current save DC and damage written into its abilities' text."""

    def restate(ability: Ability) -> Ability:
        """Return one ability of the front face with those numbers replaced in its text."""
        text = ability.text.replace(f"DC {old_dc} ", f"DC {monster.save_dc} ")
        if ability.keyword == "defender" and "d" in (monster.damage or ""):
            text = _DEFENDER_DAMAGE.sub(monster.damage or "", text)
        return ability if ability.form or text == ability.text else replace(ability, text=text)

    return replace(monster, abilities=tuple(map(restate, monster.abilities)))


def _step_damage(damage: str, steps: int, chain: Sequence[int]) -> Dice:
    """Return damage moved `steps` along the chain by its first die: 2d6+1 goes up to 2d8+1."""
    dice = Dice.parse(damage)
    if not dice.terms:
        return Dice(flat=max(dice.flat + steps, 1))
    (count, sides), *others = dice.terms
    place = bisect_right(chain, sides) + steps
    if not steps or (steps < 0 and sides <= chain[0]) or (steps > 0 and sides > chain[-1]):
        return replace(dice, flat=dice.flat + max(steps, 0))
    (more, sides), *spill = die_at(max(place, 1), chain).terms
    return Dice(((count - 1 + more, sides), *spill, *others), dice.flat)
