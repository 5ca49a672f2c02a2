"""The bounds on a tuned monster's AC, attack bonus and DC."""

from dataclasses import replace

from mtg_dungeon.games.scales import character, highest_armor, typical
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.options import Options

LEEWAY = 2  # how far from the game's usual numbers a tuned monster may stay


def bounded(block: Entry, factor: float, options: Options) -> Entry:
    """`factor` is what its hit points and damage have been scaled by."""
    if factor > 1:
        block = _kept_up(block, options)
    elif factor < 1:
        # It narrows by degrees, so that no step in the factor skips a challenge rating.
        block = _kept_down(block, LEEWAY + int(8 * max(factor - 0.5, 0)), options)
    return _within_reach(block, options)


def _within_reach(block: Entry, options: Options) -> Entry:
    system, level = options.system, options.level
    armor = highest_armor(system, level) - 3 * ("indestructible" in block.keywords)
    usual = typical(system, block.hit_points or 1)
    return replace(
        block,
        armor_class=min(block.armor_class or 0, armor, usual.armor_class + 6),
        attack_bonus=min(block.attack_bonus or 0, character(system, level).bonus + 6),
        save_dc=min(block.save_dc or 0, highest_armor(system, level) - 3),
    )


def _kept_up(block: Entry, options: Options) -> Entry:
    usual = typical(options.system, block.hit_points or 1)
    least = min(usual.armor_class, highest_armor(options.system, options.level) - 3) - LEEWAY
    return replace(
        block,
        armor_class=max(block.armor_class or 0, least),
        attack_bonus=max(block.attack_bonus or 0, usual.bonus - 1),
        save_dc=max(block.save_dc or 0, least),
    )


def _kept_down(block: Entry, leeway: int, options: Options) -> Entry:
    """Without this, all of the weakening would come out of its hit points and damage."""
    usual = typical(options.system, block.hit_points or 1)
    return replace(
        block,
        armor_class=min(block.armor_class or 0, usual.armor_class + leeway),
        attack_bonus=min(block.attack_bonus or 0, usual.bonus + leeway),
    )
