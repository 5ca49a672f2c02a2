"""A whole card as one entry: its faces, its tokens and the game master's rulings."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial

from mtg_dungeon.model.card import Card, Face
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.house_rules import Ruling
from mtg_dungeon.translate import kind_notes
from mtg_dungeon.translate.abilities import with_abilities
from mtg_dungeon.translate.face import bare_entry, level_of
from mtg_dungeon.translate.house.names import override_for
from mtg_dungeon.translate.house.rulings import rulings_by_face, with_rulings
from mtg_dungeon.translate.options import TranslationOptions

__all__ = ["level_of", "may_use_x", "translate_card"]

Rulings = Mapping[str, Sequence[Ruling]]

_KEEPS_HIT_DICE = frozenset({"transform", "flip", "meld"})


def translate_card(card: Card, table: TranslationOptions) -> Entry:
    """The entry for a nonland card."""
    entry = _entry(card, table, {})
    rulings = rulings_by_face(entry.faces(), table.rules) if table.rules.cards else {}
    return _entry(card, table, rulings) if any(rulings.values()) else entry


def may_use_x(card: Card) -> bool:
    """False only if its entry is the same for a party of any level, house rules aside."""
    faces = (*card.faces, *filter(None, [card.melds_into]))
    printed = "".join(
        f"{f.mana_cost}{f.oracle_text}{f.power}{f.toughness}{f.loyalty}" for f in faces
    )
    return any(sign in printed for sign in ("X", "{Y}", "{Z}", "*", "?", "token", "each equal"))


def _entry(card: Card, table: TranslationOptions, rulings: Rulings) -> Entry:
    front = _face_entry(card.front, table, rulings)
    if len(card.faces) == 1 and not card.melds_into and card.name == front.name:
        return front
    abilities, summons, forms = list(front.abilities), list(front.summons), []
    for face in card.faces[1:]:
        if "Land" in face.types:
            continue
        form = _form(face, card, front, table, rulings)
        abilities += (replace(ability, form=face.name) for ability in form.abilities)
        summons += form.summons
        forms.append(replace(form, abilities=(), summons=()))
    if card.melds_into:
        forms.append(_form(card.melds_into, card, front, table, rulings))
    return replace(
        front,
        name=card.name,
        abilities=tuple(abilities),
        summons=tuple(dict.fromkeys(summons)),
        forms=tuple(forms),
    )


def _form(
    face: Face, card: Card, front: Entry, table: TranslationOptions, rulings: Rulings
) -> Entry:
    inherits = card.layout in _KEEPS_HIT_DICE
    face = replace(face, mana_cost=card.front.mana_cost) if inherits else face
    level = override_for(front.title, table.rules).level if inherits else None
    form = _face_entry(face, table, rulings, level)
    own = override_for(face.name, table.rules)
    if inherits and form.hit_dice and front.hit_dice and not own.hit_dice:
        form = replace(form, hit_dice=front.hit_dice, hit_points=own.hit_points or front.hit_points)
    return replace(form, relation=kind_notes.FORMS.get(card.layout, kind_notes.OTHER_FORM))


@lru_cache(maxsize=256)  # a few kinds of token are most of those made
def _token(face: Face, table: TranslationOptions) -> Entry:
    return _face_entry(face, table, {face.name: override_for(face.name, table.rules).abilities})


def _face_entry(
    face: Face, table: TranslationOptions, rulings: Rulings, level: int | None = None
) -> Entry:
    bare = bare_entry(face, table, level)

    def read(face: Face) -> Entry:
        return with_abilities(bare, face, table, partial(_token, table=table))

    entry = read(face)
    if own := rulings.get(face.name):
        entry = with_rulings(
            entry, own, table.rules, lambda text: read(replace(face, oracle_text=text))
        )
    if entry.kind == "treasure" and any(ability.use for ability in entry.abilities):
        return replace(entry, kind="feature", description="device")
    return entry
