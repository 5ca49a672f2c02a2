"""The bounds on a tuned monster's AC, attack bonus and DC."""

from mtg_dungeon.games.scales import highest_armor_for, plain_character_for, typical_monster_for
from mtg_dungeon.model.copying import replace
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.options import Options

LEEWAY = 2  # how far from the game's usual numbers a tuned monster may stay
MOST_ARMOR = 5  # over the usual AC for its hit points
BEST_ARMOR = 25  # of any monster in SRD 5.2


def apply_bounds(block: Entry, factor: float, options: Options) -> Entry:
    """Return a scaled block with its AC, attack bonus and save DC kept within sensible bounds.

    `factor` is what its hit points and damage have been scaled by.
    """
    if factor > 1:
        block = _raise_to_typical(block, options)
    elif factor < 1:
        # It narrows by degrees, so that no step in the factor skips a challenge rating.
        block = _lower_to_typical(block, LEEWAY + int(8 * max(factor - 0.5, 0)), options)
    return _cap_for_party(block, options)


def _cap_for_party(block: Entry, options: Options) -> Entry:
    """Return the block with its AC, attack bonus and DC capped for the party and for its size."""
    system, level = options.system, options.level
    armor = min(highest_armor_for(system, level), BEST_ARMOR)
    if "indestructible" in block.keywords:
        armor -= 3
    usual = typical_monster_for(system, block.hit_points or 1)
    bonus = plain_character_for(system, level).bonus + 6
    return replace(
        block,
        armor_class=min(block.armor_class or 0, armor, usual.armor_class + MOST_ARMOR),
        attack_bonus=min(block.attack_bonus or 0, bonus, usual.bonus + LEEWAY),
        save_dc=min(block.save_dc or 0, highest_armor_for(system, level) - 3),
    )


def _raise_to_typical(block: Entry, options: Options) -> Entry:
    """Return the block with its AC, attack bonus and DC raised to near the usual for its hp."""
    usual = typical_monster_for(options.system, block.hit_points or 1)
    least = min(usual.armor_class, highest_armor_for(options.system, options.level) - 3) - LEEWAY
    return replace(
        block,
        armor_class=max(block.armor_class or 0, least),
        attack_bonus=max(block.attack_bonus or 0, usual.bonus - 1),
        save_dc=max(block.save_dc or 0, least),
    )


def _lower_to_typical(block: Entry, leeway: int, options: Options) -> Entry:
    """Return the block with its AC at most `leeway` over the usual for its hp.

    Without this, all of the weakening would come out of its hit points and damage.
    """
    usual = typical_monster_for(options.system, block.hit_points or 1)
    return replace(block, armor_class=min(block.armor_class or 0, usual.armor_class + leeway))
