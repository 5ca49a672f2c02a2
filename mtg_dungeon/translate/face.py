"""Builds a face's entry before its rules text is read: its kind and its numbers."""

import re

from mtg_dungeon.model.card import Face
from mtg_dungeon.model.copying import replace
from mtg_dungeon.model.dice import Dice, half_up
from mtg_dungeon.model.entry import ONCE_A_FIGHT, ONE_USE, Entry, is_vehicle
from mtg_dungeon.model.house_rules import GOLD_A_LEVEL, RECHARGE_DIE, Override
from mtg_dungeon.model.mana import COLORS
from mtg_dungeon.translate import kind_notes
from mtg_dungeon.translate.attacks import choose_attack
from mtg_dungeon.translate.house.lookup import find_override
from mtg_dungeon.translate.numbers import apply_body, hit_dice_of, parse_printed_number
from mtg_dungeon.translate.options import TranslationOptions, count_mana
from mtg_dungeon.translate.phrasebook.vocabulary import TRIBES

_EQUIP = re.compile(r"(?:^|— )Equip ((?:\{[^}]+\})+)(?![^\s.])", re.M)
_LOOT = frozenset({"gear", "treasure", "feature", "glyph", "curiosity"})


def build_bare_entry(face: Face, options: TranslationOptions, level: int | None = None) -> Entry:
    """Build a face's entry with its kind and numbers, but no abilities.

    `level` is one that the house rules gave the front, which a second form keeps.
    """
    override = find_override(face.name, options.rules)
    level = level if override.level is None else override.level
    level = level_of(face, options.x) if level is None else level
    if _is_monster(face, options):
        return _build_monster(face, level, options, override)
    return _build_non_monster(face, level, options, override)


def level_of(face: Face, x: int | None) -> int:
    """Return a face's level, which is its mana value with {X} as `x`.

    Equipment uses its equip cost, and a creature with no cost the mean of its power and toughness.
    """
    if "Equipment" in face.subtypes and "Creature" not in face.types:
        equip = _EQUIP.search(face.oracle_text)
        if equip:
            return count_mana(equip[1], x).value
    if not face.mana_cost and face.power is not None:
        size = parse_printed_number(face.power, 1) + parse_printed_number(face.toughness, 1)
        return max(half_up(size), 0)
    return count_mana(face.mana_cost, x).value


def _is_monster(face: Face, options: TranslationOptions) -> bool:
    """Return whether a face becomes a monster: a creature, planeswalker, vehicle or the like.

    With the `sentient` option, so does any artifact but Equipment.
    """
    if {"Instant", "Sorcery"} & {*face.types}:
        return False
    return (
        bool({"Creature", "Planeswalker", "Vehicle", "Spacecraft"} & {*face.types, *face.subtypes})
        or face.power is not None  # Aswan Jaguar's type is "Summon Jaguar"
        or (options.sentient and "Artifact" in face.types and "Equipment" not in face.subtypes)
    )


def _build_monster(
    face: Face, level: int, options: TranslationOptions, override: Override
) -> Entry:
    """Build a monster's entry, with its Hit Dice, attack and other numbers but no abilities."""
    description = " ".join(TRIBES.get(kind, kind) for kind in face.subtypes).lower() or "creature"
    note = None
    if face.power is not None:
        power = parse_printed_number(face.power, level)
        toughness = parse_printed_number(face.toughness, level)
    elif "Planeswalker" in face.types:
        loyalty = parse_printed_number(face.loyalty, level)
        power = toughness = half_up(loyalty)
        description, note = "named character", kind_notes.PLANESWALKER.format(loyalty=loyalty)
    else:
        power = toughness = half_up(level)
        if "Creature" not in face.types:
            description, note = "living artifact", kind_notes.SENTIENT
    if is_vehicle((*face.types, *face.subtypes)):
        description, note = "construct", kind_notes.CREWED
    if override.hit_dice:
        dice = Dice.parse(override.hit_dice)
    elif face.mana_cost:
        dice = hit_dice_of(count_mana(face.mana_cost, options.x), options.rules.chain)
    else:
        dice = Dice.of(max(toughness, 1), options.rules.chain[0])
    entry = Entry(
        name=face.name,
        kind="monster",
        level=level,
        title=face.name,
        traits=_traits_of(face),
        flavor=face.flavor_text or None,
        description=description,
        note=note,
        hit_dice=str(dice),
        hit_points=override.hit_points or dice.average,
        attack=override.attack or choose_attack(face),
    )
    return apply_body(entry, power, toughness, options.rules)


def _build_non_monster(
    face: Face, level: int, options: TranslationOptions, override: Override
) -> Entry:
    """Build the entry of a spell, item or feature, with its save DC, price and use."""
    types = (*face.types, *face.subtypes)
    row = next(
        (row for name, row in kind_notes.KINDS.items() if name in types), kind_notes.CURIOSITY
    )
    dc = override.save_dc or options.rules.base_dc + level
    defense = parse_printed_number(face.defense, level) or max(level, 1)
    entry = Entry(
        name=face.name,
        kind=row.kind,
        level=level,
        title=face.name,
        traits=_traits_of(face),
        flavor=face.flavor_text or None,
        description=row.description,
        note=row.note
        and row.note.format(ac=options.rules.base_ac + defense, defense=defense, dc=dc),
        save_dc=dc,
        price_gp=GOLD_A_LEVEL * max(level, 1) if row.kind in _LOOT else None,
    )
    if "Instant" in face.types:
        return replace(entry, use="reaction", limit=ONE_USE)
    if "Sorcery" not in face.types:
        return entry
    if level >= RECHARGE_DIE:  # no roll of the die could recharge it
        return replace(entry, use="action", limit=ONCE_A_FIGHT)
    return replace(entry, use="action", recharge_over=level)


def _traits_of(face: Face) -> tuple[str, ...]:
    """Return a face's types, its subtypes and the names of its colours."""
    colors = (COLORS[letter] for letter in face.colors if letter in COLORS)
    return (*face.types, *face.subtypes, *colors)
