"""The Dungeon Crawl Classics party. No open table of its classes was found, so these are estimates.

Spell checks are not rolled: a caster has about as many sure spells as would succeed in a day.
"""

from mtg_dungeon.games.party.character import (
    Character,
    Spellbook,
    Weapon,
    build_blast,
    build_cure,
    build_missile,
)
from mtg_dungeon.model.effects import SaveKind

_TOP_LEVEL, _SECOND_ATTACK_FROM, _FIREBALL_FROM = 10, 6, 5


def build_party(level: int) -> tuple[Character, ...]:
    """Return a warrior, a cleric, a thief and a wizard of this level."""
    rank = min(level, _TOP_LEVEL)
    good, poor = 1 + rank // 2, (rank + 1) // 3

    def add_up_hit_points(sides: int) -> int:
        return (5 + level * (sides + 1)) // 2  # with the d4 of level 0

    def list_saves(*best: SaveKind) -> dict[SaveKind, int]:
        kinds: tuple[SaveKind, ...] = ("Might", "Body", "Reflex", "Mind")
        return {kind: good if kind in best else poor for kind in kinds}

    deed, attacks = 2 + rank, 2 if rank >= _SECOND_ATTACK_FROM else 1
    bonus, armor = (deed + 1) // 2, min(14 + rank // 2, 18)
    slots = (1,) * (2 + rank // 2)
    fireball = build_blast("Fireball", f"{rank - 1}d6", 3, 14 + rank // 2)
    warrior = Character(
        "Warrior",
        level,
        add_up_hit_points(12),
        armor,
        Weapon("Longsword", bonus + 1, f"1d8+1d{deed}+1", attacks),
        list_saves("Might", "Body"),
        missile=Weapon("Javelin", bonus, f"1d6+1d{deed}", attacks),
        initiative=rank,
    )
    cleric = Character(
        "Cleric",
        level,
        add_up_hit_points(8),
        armor,
        Weapon("Mace", 3 * rank // 4, "1d6"),
        list_saves("Mind"),
        missile=Weapon("Sling", 3 * rank // 4, "1d4"),
        spells=Spellbook(slots, cures={1: build_cure("Lay on hands", f"{min(rank + 1, 3)}d8")}),
    )
    thief = Character(
        "Thief",
        level,
        add_up_hit_points(6),
        13,
        Weapon("Shortbow", 1 + 2 * rank // 3, "1d6"),
        list_saves("Reflex"),
        initiative=1,
    )
    wizard = Character(
        "Wizard",
        level,
        add_up_hit_points(4),
        10,
        Weapon("Dagger", poor, "1d4"),
        list_saves("Mind"),
        spells=Spellbook(
            slots,
            blasts={1: fireball} if rank >= _FIREBALL_FROM else {},
            bolts={1: build_missile(f"{1 + rank // 2}d4+{rank}")},
        ),
    )
    return warrior, cleric, thief, wizard
