"""The sentence that marks a tuned monster, with the method's own numbers."""

import re

from mtg_dungeon.english import listed
from mtg_dungeon.games.threat import attacks_of
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.options import Options

_DC = re.compile(r"(?<=DC )\d+")


def change_in(old: Entry, new: Entry, options: Options) -> str | None:
    was, points = [], (old.hit_points or 0, new.hit_points or 0)
    if points[0] != points[1]:
        was.append(f"{points[0]} hp ({old.hit_dice})")
    if old.armor_class != new.armor_class:
        was.append(f"AC {old.armor_class}")
    if old.save_dc != new.save_dc and options.system != "ose":
        was.append(f"DC {old.save_dc}")
    attack, now = ((e.attacks, e.attack_bonus, e.damage) for e in (old, new))
    if attack != now and attacks_of(old):
        attacks = "one attack" if attacks_of(old) == 1 else "two attacks"
        was.append(f"{attacks} at {old.attack_bonus:+} for {old.damage}")
    others = []
    if [_DC.sub("", a.text) for a in old.abilities] != [_DC.sub("", a.text) for a in new.abilities]:
        others.append("abilities")
    others += ["summons"] * (old.summons != new.summons) + ["other form"] * (old.forms != new.forms)
    if not (was or others):
        return None
    verb = (
        "Toughened" if points[1] > points[0] else "Weakened" if points[1] < points[0] else "Tuned"
    )
    also = f", {listed(others)} too" if others else ""
    return f"{verb} for this party{also}" + (f". It had {listed(was)}." if was else ".")
