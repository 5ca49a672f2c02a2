"""The note that marks a tuned monster, and gives the numbers that it had before."""

from mtg_dungeon.english import listed
from mtg_dungeon.games.threat import count_attacks
from mtg_dungeon.model.effects import Damage, walk_effects
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.options import Options


def describe_change(old: Entry, new: Entry, options: Options) -> str | None:
    """Return a note of how tuning changed a block and what it had before, or None if it did not."""
    was = []
    old_points, new_points = old.hit_points or 0, new.hit_points or 0
    if old_points != new_points:
        was.append(f"{old_points} hp ({old.hit_dice})")
    if old.armor_class != new.armor_class:
        was.append(f"AC {old.armor_class}")
    if old.save_dc != new.save_dc and options.system != "ose":
        was.append(f"DC {old.save_dc}")
    attack, now = ((e.attacks, e.attack_bonus, e.damage) for e in (old, new))
    if attack != now and count_attacks(old):
        attacks = "one attack" if count_attacks(old) == 1 else "two attacks"
        was.append(f"{attacks} at {old.attack_bonus:+} for {old.damage}")
    others = []
    if _list_rolls(old) != _list_rolls(new):
        others.append("abilities")
    if old.summons != new.summons and not new.adapted:
        others.append("summons")
    if old.forms != new.forms:
        others.append("other form")
    if not (was or others):
        return None
    verb = (
        "Toughened"
        if new_points > old_points
        else "Weakened"
        if new_points < old_points
        else "Tuned"
    )
    also = f", {listed(others)} too" if others else ""
    return f"{verb} for this party{also}" + (f". It had {listed(was)}." if was else ".")


def _list_rolls(block: Entry) -> list[str | None]:
    """Return the dice of all the damage that a block's moves deal."""
    effects = (effect for move in block.moves for effect in walk_effects(move.rule.effects))
    return [effect.amount.dice for effect in effects if isinstance(effect, Damage)]
