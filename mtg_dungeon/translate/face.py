"""One face before its rules text is read: what kind of thing it is, and its numbers."""

import re
from collections.abc import Callable
from functools import partial

from mtg_dungeon.model.card import Face
from mtg_dungeon.model.dice import Dice, half_up
from mtg_dungeon.model.entry import Entry, is_vehicle
from mtg_dungeon.model.house_rules import GOLD_A_LEVEL, RECHARGE_DIE, Override
from mtg_dungeon.model.mana import COLORS, read_mana
from mtg_dungeon.translate import kind_notes
from mtg_dungeon.translate.attacks import attack_of
from mtg_dungeon.translate.house.names import override_for
from mtg_dungeon.translate.numbers import hit_dice, printed_number, with_body
from mtg_dungeon.translate.options import TranslationOptions
from mtg_dungeon.translate.phrasebook.vocabulary import TRIBES

_EQUIP = re.compile(r"(?:^|— )Equip ((?:\{[^}]+\})+)(?![^\s.])", re.M)
_LOOT = frozenset({"gear", "treasure", "feature", "glyph", "curiosity"})


def bare_entry(face: Face, table: TranslationOptions, level: int | None = None) -> Entry:
    """`level` is one that the house rules gave the front, which a second form keeps."""
    own = override_for(face.name, table.rules)
    level = level if own.level is None else own.level
    level = level_of(face, table.x) if level is None else level
    traits = (*face.types, *face.subtypes, *(COLORS[c] for c in face.colors if c in COLORS))
    start = partial(
        Entry,
        face.name,
        level=level,
        title=face.name,
        traits=traits,
        flavor=face.flavor_text or None,
    )
    return (_monster if _is_monster(face, table) else _thing)(start, face, level, table, own)


def level_of(face: Face, x: int) -> int:
    """Mana value; Equipment's equip cost; for a creature with no cost, its size."""
    if "Equipment" in face.subtypes and "Creature" not in face.types:
        equip = _EQUIP.search(face.oracle_text)
        if equip:
            return read_mana(equip[1], x).value
    if not face.mana_cost and face.power is not None:
        size = printed_number(face.power, 1) + printed_number(face.toughness, 1)
        return max(half_up(size), 0)
    return read_mana(face.mana_cost, x).value


def _is_monster(face: Face, table: TranslationOptions) -> bool:
    if {"Instant", "Sorcery"} & {*face.types}:
        return False
    return (
        bool({"Creature", "Planeswalker", "Vehicle", "Spacecraft"} & {*face.types, *face.subtypes})
        or face.power is not None  # Aswan Jaguar's type is "Summon Jaguar"
        or (table.sentient and "Artifact" in face.types and "Equipment" not in face.subtypes)
    )


def _monster(
    start: Callable[..., Entry], face: Face, level: int, table: TranslationOptions, own: Override
) -> Entry:
    description = " ".join(TRIBES.get(kind, kind) for kind in face.subtypes).lower() or "creature"
    note = None
    if face.power is not None:
        power = printed_number(face.power, level)
        toughness = printed_number(face.toughness, level)
    elif "Planeswalker" in face.types:
        loyalty = printed_number(face.loyalty, level)
        power = toughness = half_up(loyalty)
        description, note = "named character", kind_notes.PLANESWALKER.format(loyalty=loyalty)
    else:
        power = toughness = half_up(level)
        if "Creature" not in face.types:
            description, note = "living artifact", kind_notes.SENTIENT
    if is_vehicle((*face.types, *face.subtypes)):
        description, note = "construct", kind_notes.CREWED
    if own.hit_dice:
        dice = Dice.parse(own.hit_dice)
    elif face.mana_cost:
        dice = hit_dice(read_mana(face.mana_cost, table.x), table.rules.chain)
    else:
        dice = Dice.of(max(toughness, 1), table.rules.chain[0])
    entry = start(
        kind="monster",
        description=description,
        note=note,
        hit_dice=str(dice),
        hit_points=own.hit_points or dice.average,
        attack=own.attack or attack_of(face),
    )
    return with_body(entry, power, toughness, table.rules)


def _thing(
    start: Callable[..., Entry], face: Face, level: int, table: TranslationOptions, own: Override
) -> Entry:
    traits = (*face.types, *face.subtypes)
    kind, description, note = next(
        (row[1:] for row in kind_notes.KINDS if row[0] in traits), kind_notes.CURIOSITY
    )
    dc = own.save_dc or table.rules.base_dc + level
    defense = printed_number(face.defense, level) or max(level, 1)
    start = partial(
        start,
        kind=kind,
        description=description,
        note=note and note.format(ac=table.rules.base_ac + defense, defense=defense, dc=dc),
        save_dc=dc,
        price_gp=GOLD_A_LEVEL * max(level, 1) if kind in _LOOT else None,
    )
    if "Instant" in face.types:
        return start(use="reaction", limit="one use")
    if "Sorcery" not in face.types:
        return start()
    if level >= RECHARGE_DIE:
        return start(use="action", limit="once a fight")
    return start(use="action", recharge_over=level)
