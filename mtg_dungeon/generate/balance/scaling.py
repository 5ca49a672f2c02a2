"""One monster made tougher or weaker."""

from math import sqrt

from mtg_dungeon.adapt.amounts import size_moves
from mtg_dungeon.adapt.entry import finish_moves
from mtg_dungeon.adapt.literal import add_literal_moves
from mtg_dungeon.games.fifth import hit_dice_for
from mtg_dungeon.games.lookup import game_of
from mtg_dungeon.games.old_school import HIT_POINTS_A_DIE
from mtg_dungeon.games.scales import XP_SYSTEMS, typical_monster_for
from mtg_dungeon.games.threat import count_attacks
from mtg_dungeon.generate.balance.abilities import scale_ability
from mtg_dungeon.generate.balance.amounts import choose_dice, dampen_growth, sides_of
from mtg_dungeon.generate.balance.bounds import apply_bounds
from mtg_dungeon.model.copying import replace
from mtg_dungeon.model.dice import Dice, mean_roll
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.options import Options

USUAL_BUILD = 2.6  # hit points for each point of damage a round, in all the games' own monsters
# A monster that is scaled by this much or more is kept within the builds of the games' own.
RESHAPED_FROM, LEANEST_BUILD, STOUTEST_BUILD = 1.5, 2, 4.5
ROUNDING_MARGIN = 0.96
NEAR_ENOUGH = 0.17  # the share of its hit points by which a monster's Hit Dice may miss them
LEAST_HIT_POINTS = 2.5  # 1d4, as the least of any game's monsters have
LEAST_BLOW = 4.5  # of a monster whose damage is split among attacks


def scale_block(block: Entry, factor: float, options: Options) -> Entry:
    """Return a monster with about `factor` times its hit points and damage, within bounds.

    Its moves, abilities, summons and other forms follow. Its minions have one block for the whole
    book, and so do not. Any other entry is returned as it is.
    """
    if block.kind != "monster":
        return block
    scaled = _scale_all_faces(block, factor, options)
    return finish_moves(scaled, options) if block.adapted else add_literal_moves(scaled)


def scale_for_rating(block: Entry, factor: float, options: Options) -> Entry:
    """Return a monster that weighs what `scale_block`'s would, but whose text may be stale.

    A search tries dozens of factors on each block, and wording them all would be most of its work.
    """
    if not block.adapted:
        return scale_block(block, factor, options)
    return size_moves(_scale_numbers(block, factor, options), options)


def _scale_all_faces(block: Entry, factor: float, options: Options) -> Entry:
    """Return a monster with its numbers, abilities, summons and forms scaled, but not its moves."""
    if block.kind != "monster":
        return block
    body = _scale_numbers(block, factor, options)
    return replace(
        body,
        abilities=tuple(scale_ability(a, factor, block, body) for a in block.abilities),
        summons=tuple(_scale_all_faces(t, dampen_growth(factor), options) for t in block.summons),
        forms=tuple(_scale_form(form, block, body, factor, options) for form in block.forms),
    )


def _scale_numbers(block: Entry, factor: float, options: Options) -> Entry:
    """Return the block with its hit points and attacks scaled, and its other numbers in bounds."""
    grown = block if factor == 1 else _scale_hit_points_and_attacks(block, factor, options)
    return apply_bounds(grown, factor, options)


def _scale_hit_points_and_attacks(block: Entry, factor: float, options: Options) -> Entry:
    """Return the block with its Hit Dice and its attacks' damage scaled by about `factor`."""
    points, strikes = block.hit_points or 1, max(count_attacks(block), 1)
    damage = max(mean_roll(block.damage), 1) * strikes
    # Much toughened, a frail hard hitter would kill in a blow, and a wall would only bore.
    leeway = max(factor / 2, 1)
    lean = min(max(sqrt(sqrt(USUAL_BUILD * damage / points)), 1 / leeway), leeway)
    points_now, damage_now = points * factor * lean, damage * factor / lean
    if count_attacks(block) and not 1 / RESHAPED_FROM < factor < RESHAPED_FROM:
        build = min(max(points_now / damage_now, LEANEST_BUILD), STOUTEST_BUILD)
        bulk = points_now * damage_now
        points_now, damage_now = sqrt(bulk * build), sqrt(bulk / build)
    limits = game_of(options.system).limits
    # Dice round up as well as down.
    points_now = min(points_now, ROUNDING_MARGIN * limits.hit_points)
    damage_now = min(damage_now, ROUNDING_MARGIN * limits.damage)
    attacks = 1
    if factor > 1 and count_attacks(block) == 1:
        most = min(typical_monster_for(options.system, damage_now * USUAL_BUILD).attacks, 4)
        attacks = max(min(most, int(damage_now / LEAST_BLOW)), 1)
    hit_dice = choose_hit_dice(block, points_now, options)
    if (hit_dice.average - points) * (points_now - points) > 0:
        block = replace(block, hit_dice=str(hit_dice), hit_points=hit_dice.average)
    if abs(damage_now - damage) >= 1:
        blow = choose_dice(damage_now / strikes / attacks, max(sides_of(block.damage), 6))
        block = replace(block, damage=str(blow), attacks=attacks)
    return block


def choose_hit_dice(block: Entry, points: float, options: Options) -> Dice:
    """Return Hit Dice that average about `points`: the game's own kind, if they can come near."""
    if options.system in XP_SYSTEMS:
        dice = hit_dice_for(block, points)
        if abs(dice.mean - points) <= NEAR_ENOUGH * points:
            return dice
    elif points > 7:
        return Dice.of(round(points / HIT_POINTS_A_DIE), 8)
    return choose_dice(max(points, LEAST_HIT_POINTS), 8)


def _scale_form(form: Entry, old: Entry, new: Entry, factor: float, options: Options) -> Entry:
    """Return a monster's other form scaled. One that shared the front's Hit Dice still does."""
    grown = _scale_all_faces(form, factor, options)
    if form.kind == "monster" and form.hit_dice == old.hit_dice:
        return replace(grown, hit_dice=new.hit_dice, hit_points=new.hit_points)
    return grown
