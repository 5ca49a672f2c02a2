"""One monster made tougher or weaker."""

import re
from dataclasses import replace
from math import sqrt

from mtg_dungeon.games.fifth import hit_dice_for
from mtg_dungeon.games.harm import DAMAGE_PHRASE, is_on_foes, read_harm
from mtg_dungeon.games.old_school import HIT_POINTS_A_DIE
from mtg_dungeon.games.scales import XP_SYSTEMS, typical_monster_for
from mtg_dungeon.games.threat import count_attacks
from mtg_dungeon.generate.balance.bounds import apply_bounds
from mtg_dungeon.model.dice import Dice, mean_roll
from mtg_dungeon.model.entry import Ability, Entry
from mtg_dungeon.model.options import Options

USUAL_BUILD = 2.6  # hit points for each point of damage a round, in all the games' own monsters
MOST_DICE = 12
LEAST_BLOW = 3.5
SIDES = (4, 6, 8, 10, 12)


def scale_block(block: Entry, factor: float, options: Options) -> Entry:
    """Return a monster with about `factor` times its hit points and damage, within bounds.

    Its abilities, summons and other forms are scaled too. Any other entry is returned as it is.
    """
    if block.kind != "monster":
        return block
    body = apply_bounds(
        block if factor == 1 else _scale_hit_points_and_attacks(block, factor, options),
        factor,
        options,
    )
    return replace(
        body,
        abilities=tuple(_scale_ability(a, factor, block, body) for a in block.abilities),
        summons=tuple(
            scale_block(token, _dampen_growth(factor), options) for token in block.summons
        ),
        forms=tuple(_scale_form(form, block, body, factor, options) for form in block.forms),
    )


def choose_dice(average: float, sides: int) -> Dice:
    """Return dice whose mean is within about half a point of `average`.

    They have this many `sides`, unless such a die is too big or too many would be needed.
    """
    if average < 2.25:
        return Dice(flat=1) if average < 1.25 else Dice.of(1, 3)
    fitting = [s for s in SIDES if (s + 1) / 2 <= average + 0.5]
    sides = min(sides, fitting[-1])
    sides = next(
        (s for s in fitting if s >= sides and average <= MOST_DICE * (s + 1) / 2), fitting[-1]
    )
    count = max(int((average + 0.5) / ((sides + 1) / 2)), 1)
    return Dice(((count, sides),), max(round(average - count * (sides + 1) / 2), 0))


def _scale_hit_points_and_attacks(block: Entry, factor: float, options: Options) -> Entry:
    """Return the block with its Hit Dice and its attacks' damage scaled by about `factor`."""
    points, strikes = block.hit_points or 1, max(count_attacks(block), 1)
    damage = max(mean_roll(block.damage), 1) * strikes
    # Much toughened, a frail hard hitter would kill in a blow, and a wall would only bore.
    leeway = max(factor / 2, 1)
    lean = min(max(sqrt(sqrt(USUAL_BUILD * damage / points)), 1 / leeway), leeway)
    points_now, damage_now = points * factor * lean, damage * factor / lean
    attacks = 1
    if factor > 1 and count_attacks(block) == 1:
        most = min(typical_monster_for(options.system, damage_now * USUAL_BUILD).attacks, 4)
        attacks = max(min(most, int(damage_now / LEAST_BLOW)), 1)
    hit_dice = _choose_hit_dice(block, points_now, options)
    if (hit_dice.average - points) * (factor - 1) > 0:
        block = replace(block, hit_dice=str(hit_dice), hit_points=hit_dice.average)
    if (damage_now - damage) * (factor - 1) > 0 and abs(damage_now - damage) >= 1:
        blow = choose_dice(damage_now / strikes / attacks, max(_sides_of(block.damage), 6))
        block = replace(block, damage=str(blow), attacks=attacks)
    return block


def _choose_hit_dice(block: Entry, points: float, options: Options) -> Dice:
    """Return Hit Dice that average about `points`: the game's own kind, if they can come near."""
    if options.system == "5e" and points > 20:
        return hit_dice_for(block, points)
    if options.system not in XP_SYSTEMS and points > 7:
        return Dice.of(round(points / HIT_POINTS_A_DIE), 8)
    return choose_dice(max(points, 2), _sides_of(block.hit_dice))


def _scale_ability(ability: Ability, factor: float, old: Entry, new: Entry) -> Ability:
    """Return the ability with its damage to foes scaled, and the new block's DC in its text."""
    if ability.keyword == "defender" or read_harm(ability.text).spread:
        factor = _dampen_growth(factor)

    def scale_damage(found: re.Match[str]) -> str:
        """Return a matched phrase with its dice scaled, if they are damage to foes."""
        if not (found[1] and "damage" in found[0] and is_on_foes(found.string, found)):
            return found[0]
        average = mean_roll(found[1])
        if abs(average * factor - average) < 1:
            return found[0]
        return found[0].replace(
            found[1], str(choose_dice(average * factor, max(_sides_of(found[1]), 6)))
        )

    text = DAMAGE_PHRASE.sub(scale_damage, ability.text) if factor != 1 else ability.text
    text = text.replace(f"DC {old.save_dc} ", f"DC {new.save_dc} ")
    is_fixed = text == ability.text or ability.status == "untranslated"
    return ability if is_fixed else replace(ability, text=text)


def _scale_form(form: Entry, old: Entry, new: Entry, factor: float, options: Options) -> Entry:
    """Return a monster's other form scaled. One that shared the front's Hit Dice still does."""
    grown = scale_block(form, factor, options)
    if form.kind == "monster" and form.hit_dice == old.hit_dice:
        return replace(grown, hit_dice=new.hit_dice, hit_points=new.hit_points)
    return grown


def _dampen_growth(factor: float) -> float:
    """Return the square root of a factor above 1, and any other factor as it is.

    It is for what a rating undercounts: harm to the whole party, and summons' hit points.
    """
    return min(factor, sqrt(factor))


def _sides_of(dice: str | None) -> int:
    """Return the number of sides of the first die in a roll such as `2d8+1`, or 4 with no die."""
    return next((sides for _, sides in Dice.parse(dice or "0").terms), SIDES[0])
