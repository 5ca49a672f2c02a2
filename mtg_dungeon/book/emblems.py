"""Choosing the emblem that stands for a monster on its block and its token."""

from mtg_dungeon.book.tables.emblems import BY_NATURE, BY_TYPE, ELEMENTALS, Emblem
from mtg_dungeon.games.nature import has_any_trait, nature_of
from mtg_dungeon.model.entry import Entry


def choose_emblem(monster: Entry) -> Emblem:
    """Return a monster's emblem: that of its body or its trade, or else that of its nature."""
    for emblem, types in BY_TYPE:
        if has_any_trait(monster, types):
            return emblem
    nature = nature_of(monster).type
    if nature == "elemental" and "red" not in monster.traits:
        return next((ELEMENTALS[t] for t in monster.traits if t in ELEMENTALS), "flame")
    return BY_NATURE.get(nature, "claws")
