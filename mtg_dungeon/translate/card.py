"""Translates a whole card into one entry: its faces, its tokens and the game master's rulings."""

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial

from mtg_dungeon.model.card import Card, Face
from mtg_dungeon.model.copying import replace
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.house_rules import Ruling
from mtg_dungeon.translate import kind_notes
from mtg_dungeon.translate.abilities import add_abilities
from mtg_dungeon.translate.face import build_bare_entry
from mtg_dungeon.translate.house.lookup import find_override
from mtg_dungeon.translate.house.rulings import apply_rulings, assign_rulings
from mtg_dungeon.translate.options import NeedsX, TranslationOptions

Rulings = Mapping[str, Sequence[Ruling]]  # by the name of the face

_KEEPS_HIT_DICE = frozenset({"transform", "flip", "meld"})


def translate_card(card: Card, options: TranslationOptions) -> Entry:
    """Translate a nonland card into its entry, with any house rules applied.

    Rules text that cannot be read raises nothing: it becomes an ability marked "untranslated".
    """
    return _translate_for_any_x(card, options._replace(x=None)) or _translate_card(card, options)


@lru_cache(maxsize=4096)  # each level of a campaign has its own X, and decks share their staples
def _translate_for_any_x(card: Card, options: TranslationOptions) -> Entry | None:
    """Return a card's entry under options that give X no value, or None if it needs one."""
    try:
        return _translate_card(card, options)
    except NeedsX:
        return None


def _translate_card(card: Card, options: TranslationOptions) -> Entry:
    """Translate a card, and then once more if the house rules have rulings on what it has."""
    entry = _translate_faces(card, options, {})
    rulings = assign_rulings(entry.faces(), options.rules) if options.rules.cards else {}
    return _translate_faces(card, options, rulings) if any(rulings.values()) else entry


def _translate_faces(card: Card, options: TranslationOptions, rulings: Rulings) -> Entry:
    """Translate a card's nonland faces, and return the front's entry with the rest as forms."""
    front = _translate_face(card.front, options, rulings)
    if len(card.faces) == 1 and not card.melds_into and card.name == front.name:
        return front
    abilities, summons, forms = list(front.abilities), list(front.summons), []
    for face in card.faces[1:]:
        if "Land" in face.types:
            continue
        form = _translate_form(face, card, front, options, rulings)
        abilities += (replace(ability, form=face.name) for ability in form.abilities)
        summons += form.summons
        forms.append(replace(form, abilities=(), summons=()))
    if card.melds_into:
        forms.append(_translate_form(card.melds_into, card, front, options, rulings))
    return replace(
        front,
        name=card.name,
        abilities=tuple(abilities),
        summons=tuple(dict.fromkeys(summons)),
        forms=tuple(forms),
    )


def _translate_form(
    face: Face, card: Card, front: Entry, options: TranslationOptions, rulings: Rulings
) -> Entry:
    """Translate a face other than the front, and return it with its relation to the front.

    One that the front turns into keeps the front's mana cost and Hit Dice.
    """
    inherits = card.layout in _KEEPS_HIT_DICE
    face = replace(face, mana_cost=card.front.mana_cost) if inherits else face
    level = find_override(front.title, options.rules).level if inherits else None
    form = _translate_face(face, options, rulings, level)
    own = find_override(face.name, options.rules)
    if inherits and form.hit_dice and front.hit_dice and not own.hit_dice:
        form = replace(form, hit_dice=front.hit_dice, hit_points=own.hit_points or front.hit_points)
    return replace(form, relation=kind_notes.FORMS.get(card.layout, kind_notes.OTHER_FORM))


@lru_cache(maxsize=256)  # a few kinds of token are most of those made
def _translate_token(face: Face, options: TranslationOptions) -> Entry:
    """Translate a token into its entry, with any rulings under its name."""
    return _translate_face(
        face, options, {face.name: find_override(face.name, options.rules).abilities}
    )


def _translate_face(
    face: Face, options: TranslationOptions, rulings: Rulings, level: int | None = None
) -> Entry:
    """Translate one face into an entry, with its numbers, abilities and rulings."""
    bare = build_bare_entry(face, options, level)

    def translate_text(face: Face) -> Entry:
        """Return the bare entry with the abilities of this face's rules text."""
        return add_abilities(bare, face, options, partial(_translate_token, options=options))

    entry = translate_text(face)
    if own := rulings.get(face.name):
        entry = apply_rulings(
            entry, own, options.rules, lambda text: translate_text(replace(face, oracle_text=text))
        )
    if entry.kind == "treasure" and any(ability.use for ability in entry.abilities):
        return replace(entry, kind="feature", description="device")
    return entry
