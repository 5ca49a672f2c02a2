"""A whole card as one entry: what kind of thing each face is, and its numbers."""

import re
from dataclasses import replace
from functools import partial
from typing import cast

from mtg_dungeon.cards.mana import COLORS, read_mana
from mtg_dungeon.cards.model import Card, Face
from mtg_dungeon.data import kinds
from mtg_dungeon.dice import Dice, half_up
from mtg_dungeon.translate.abilities import with_abilities
from mtg_dungeon.translate.attacks import attack_of
from mtg_dungeon.translate.entry import Entry, Kind
from mtg_dungeon.translate.numbers import hit_dice, printed_number, with_body
from mtg_dungeon.translate.rules import GOLD_A_LEVEL, RECHARGE_DIE, Table

_EQUIP = re.compile(r"(?:^|— )Equip ((?:\{[^}]+\})+)(?![^\s.])", re.M)
_KEEPS_HIT_DICE = frozenset({"transform", "flip", "meld"})
_LOOT = frozenset({"gear", "treasure", "feature", "glyph", "curiosity"})


def translate(card: Card, table: Table) -> Entry:
    """The entry for a nonland card."""
    front = _face_entry(card.front, table)
    abilities, summons, forms = list(front.abilities), list(front.summons), []
    for face in card.faces[1:]:
        if "Land" in face.types:
            continue
        form = _form(face, card, front, table)
        abilities += (replace(ability, form=face.name) for ability in form.abilities)
        summons += form.summons
        forms.append(replace(form, abilities=(), summons=()))
    if card.melds_into:
        forms.append(_form(card.melds_into, card, front, table))
    return replace(
        front,
        name=card.name,
        abilities=tuple(abilities),
        summons=tuple(dict.fromkeys(summons)),
        forms=tuple(forms),
    )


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


def _form(face: Face, card: Card, front: Entry, table: Table) -> Entry:
    inherits = card.layout in _KEEPS_HIT_DICE
    form = _face_entry(replace(face, mana_cost=card.front.mana_cost) if inherits else face, table)
    if inherits and form.hit_dice and front.hit_dice:
        form = replace(form, hit_dice=front.hit_dice, hit_points=front.hit_points)
    return replace(form, relation=kinds.FORMS.get(card.layout, kinds.OTHER_FORM))


def _face_entry(face: Face, table: Table) -> Entry:
    level = level_of(face, table.x)
    traits = (*face.types, *face.subtypes, *(COLORS[c] for c in face.colors if c in COLORS))
    entry = Entry(
        name=face.name,
        kind="monster",
        level=level,
        title=face.name,
        traits=traits,
        flavor=face.flavor_text or None,
    )
    summon = partial(_face_entry, table=table)
    if _is_monster(face, table):
        return with_abilities(_monster(entry, face, table), face, table, summon)
    entry = with_abilities(_thing(entry, face, table), face, table, summon)
    if entry.kind == "treasure" and any(ability.use for ability in entry.abilities):
        return replace(entry, kind="feature", description="device")
    return entry


def _is_monster(face: Face, table: Table) -> bool:
    if {"Instant", "Sorcery"} & {*face.types}:
        return False
    return (
        bool({"Creature", "Planeswalker", "Vehicle", "Spacecraft"} & {*face.types, *face.subtypes})
        or face.power is not None  # Aswan Jaguar's type is "Summon Jaguar"
        or (table.sentient and "Artifact" in face.types and "Equipment" not in face.subtypes)
    )


def _monster(entry: Entry, face: Face, table: Table) -> Entry:
    description = " ".join(face.subtypes).lower() or "creature"
    note = None
    if face.power is not None:
        power = printed_number(face.power, entry.level)
        toughness = printed_number(face.toughness, entry.level)
    elif "Planeswalker" in face.types:
        loyalty = printed_number(face.loyalty, entry.level)
        power = toughness = half_up(loyalty)
        description, note = "named character", kinds.PLANESWALKER.format(loyalty=loyalty)
    else:
        power = toughness = half_up(entry.level)
        if "Creature" not in face.types:
            description, note = "living artifact", kinds.SENTIENT
    if entry.needs_crew:
        description, note = "construct", kinds.CREWED
    if face.mana_cost:
        dice = hit_dice(read_mana(face.mana_cost, table.x), table.rules.chain)
    else:
        dice = Dice.of(max(toughness, 1), table.rules.chain[0])
    entry = replace(
        entry,
        description=description,
        note=note,
        hit_dice=str(dice),
        hit_points=dice.average,
        attack=attack_of(face),
    )
    return with_body(entry, power, toughness, table.rules)


def _thing(entry: Entry, face: Face, table: Table) -> Entry:
    kind, description, note = next(
        (row[1:] for row in kinds.KINDS if row[0] in entry.traits), kinds.CURIOSITY
    )
    dc = table.rules.base_dc + entry.level
    defense = printed_number(face.defense, entry.level) or max(entry.level, 1)
    entry = replace(
        entry,
        kind=cast(Kind, kind),
        description=description,
        note=note and note.format(ac=table.rules.base_ac + defense, defense=defense, dc=dc),
        save_dc=dc,
        price_gp=GOLD_A_LEVEL * max(entry.level, 1) if kind in _LOOT else None,
    )
    if "Instant" in face.types:
        return replace(entry, use="reaction", limit="one use")
    if "Sorcery" not in face.types:
        return entry
    if entry.level >= RECHARGE_DIE:
        return replace(entry, use="action", limit="once a fight")
    return replace(entry, use="action", recharge_over=entry.level)
