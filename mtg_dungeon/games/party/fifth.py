"""The 5e party: SRD 5.2's fighter, cleric, rogue and wizard, with no subclass, feat or magic item.

Their means follow Tom Dunn's baseline characters (The Finished Book): see docs/fights.md.
"""

from mtg_dungeon.games.party.character import (
    Character,
    Spellbook,
    Talent,
    Weapon,
    build_blast,
    build_cure,
    build_dodge,
    build_missile,
    build_recovery,
    build_surge,
    list_slots,
)

# A full caster's spells of each level, from character level 1.
# fmt: off
_SLOTS = (
    "2", "3", "42", "43", "432", "433", "4331", "4332", "43331", "43332", "433321", "433321",
    "4333211", "4333211", "43332111", "43332111", "433321111", "433331111", "433332111",
    "433332211",
)
# fmt: on


def build_party(level: int) -> tuple[Character, ...]:
    """Return a fighter, a cleric, a rogue and a wizard of this level."""
    proficiency, best = 2 + (level - 1) // 4, min(3 + level // 4, 5)
    bonus, dc = proficiency + best, 8 + proficiency + best
    cantrip_dice = 1 + sum(level >= least for least in (5, 11, 17))
    attacks = 1 + sum(level >= least for least in (5, 11, 20))
    better_armor = sum(level >= least for least in (5, 10, 17))
    slots = list_slots([int(count) for count in _SLOTS[level - 1]])
    wind = build_recovery("Second wind", f"1d10+{level}")
    fighter = Character(
        "Fighter",
        level,
        hit_points=4 + 8 * level,
        armor_class=17 + min(better_armor, 2),
        weapon=Weapon("Greatsword", bonus, f"2d6+{best + 1}", attacks),  # with its fighting style
        missile=Weapon("Javelin", bonus, f"1d6+{best}", attacks),
        saves={"Might": bonus, "Body": 2 + proficiency, "Reflex": 1, "Mind": 0},
        initiative=1,
        feats=(wind, build_surge("Action surge", attacks)) if level > 1 else (wind,),
        hit_die="1d10+2",
    )
    cleric = Character(
        "Cleric",
        level,
        hit_points=3 + 7 * level,
        armor_class=16 + better_armor,
        weapon=Weapon("Mace", bonus - 1, f"{cantrip_dice}d8+2"),
        missile=Weapon("Sacred flame", bonus - 1, f"{cantrip_dice}d8", is_spell=True),
        saves={"Might": 2, "Body": 2, "Reflex": 0, "Mind": bonus},
        spells=Spellbook(
            slots,
            # The guardians stay, so they are given two rounds' dice at once.
            blasts={
                n: build_blast("Spirit guardians", f"{2 * n}d8", 2, dc, "radiant")
                for n in slots
                if n >= 3
            },
            bolts={n: build_blast("Guiding bolt", f"{3 + n}d6", 1, dc, "radiant") for n in slots},
            cures={
                n: build_cure("Healing word", f"{2 * n}d4+{best}", is_quick=True) for n in slots
            },
        ),
        hit_die="1d8+2",
    )
    rogue = Character(
        "Rogue",
        level,
        hit_points=3 + 6 * level,
        armor_class=11 + best + (1 if level >= 8 else 0),
        # Its Sneak Attack is counted in, and from level 3 the advantage of Steady Aim.
        weapon=Weapon(
            "Shortbow", bonus + (3 if level >= 3 else 0), f"{1 + (level + 1) // 2}d6+{best}"
        ),
        saves={"Might": 0, "Body": 1, "Reflex": bonus, "Mind": 1},
        initiative=best,
        feats=(build_dodge("Uncanny dodge"),) if level >= 5 else (),
        hit_die="1d8+1",
    )
    wizard = Character(
        "Wizard",
        level,
        hit_points=2 + 6 * level,
        armor_class=15 if level >= 5 else 12,  # with Mage Armor, once it has spells to spare
        weapon=Weapon("Fire bolt", bonus, f"{cantrip_dice}d10", is_spell=True),
        saves={"Might": -1, "Body": 2, "Reflex": 2, "Mind": 1 + proficiency},
        initiative=2,
        spells=Spellbook(
            slots,
            blasts={n: _choose_blast(n, dc) for n in slots},
            bolts={n: build_missile(f"{n + 2}d4+{n + 2}") for n in slots},
        ),
        hit_die="1d6+2",
    )
    return fighter, cleric, rogue, wizard


def _choose_blast(slot: int, dc: int) -> Talent:
    """Return the wizard's area spell of this level, with the foes that it is taken to catch."""
    if slot == 1:
        return build_blast("Burning hands", "3d6", 2, dc)
    if slot == 2:
        return build_blast("Shatter", "3d8", 2, dc, "thunder")
    return build_blast("Fireball", f"{5 + slot}d6", 3, dc)
