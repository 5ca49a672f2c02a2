"""The Shadowdark party. Hit dice and armour follow the game's own characters.

The rest is estimated. Spellcasting checks are not rolled: a caster has about as many sure spells
as would succeed in a day.
"""

from mtg_dungeon.games.party.character import (
    Character,
    Spellbook,
    Weapon,
    build_blast,
    build_cure,
    build_missile,
)

_TOP_LEVEL, _FIREBALL_FROM = 10, 5


def build_party(level: int) -> tuple[Character, ...]:
    """Return a fighter, a priest, a thief and a wizard of this level."""
    rank = min(level, _TOP_LEVEL)
    best, mastery, armor = 2 + rank // 4, 1 + rank // 2, min(14 + rank // 2, 17)

    def add_up_hit_points(sides: int, constitution: int) -> int:
        return level * (sides + 1) // 2 + constitution

    lesser = (1,) * (2 + rank // 2)
    fireballs = (3,) * (rank // 2) if rank >= _FIREBALL_FROM else ()
    fireball = build_blast("Fireball", "4d6", 3, None)
    fighter = Character(
        "Fighter",
        level,
        add_up_hit_points(8, 3),
        armor + 1,
        Weapon("Longsword", best + mastery, f"1d8+{mastery}"),
        {"Might": best, "Body": 2, "Reflex": 1, "Mind": 0},
        missile=Weapon("Javelin", best, "1d4"),
        initiative=1,
    )
    priest = Character(
        "Priest",
        level,
        add_up_hit_points(6, 2),
        armor,
        Weapon("Mace", best - 1, "1d6"),
        {"Might": 1, "Body": 1, "Reflex": 0, "Mind": best},
        missile=Weapon("Crossbow", 0, "1d6"),
        spells=Spellbook(lesser, cures={1: build_cure("Cure wounds", f"{mastery}d6")}),
    )
    thief = Character(
        "Thief",
        level,
        add_up_hit_points(4, 2),
        11 + best,
        Weapon("Crossbow", best + 1, "1d6"),
        {"Might": 0, "Body": 0, "Reflex": best, "Mind": 1},
        initiative=best,
    )
    wizard = Character(
        "Wizard",
        level,
        add_up_hit_points(4, 2),
        11,
        Weapon("Dagger", 1, "1d4"),
        {"Might": -1, "Body": 0, "Reflex": 1, "Mind": 1},
        initiative=1,
        spells=Spellbook(
            (*fireballs, *lesser),
            blasts={1: build_blast("Burning hands", "1d6", 2, None), 3: fireball},
            bolts={1: build_missile("1d4"), 3: build_blast("Lightning bolt", "3d6", 1, None)},
        ),
    )
    return fighter, priest, thief, wizard
