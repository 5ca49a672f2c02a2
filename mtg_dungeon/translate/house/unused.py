"""Warnings of overrides that do nothing for these cards. One file serves many decks."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from mtg_dungeon.english import listed
from mtg_dungeon.model.card import Card
from mtg_dungeon.model.entry import Ability, Entry
from mtg_dungeon.model.house_rules import Override, Ruling
from mtg_dungeon.translate.card import translate_card
from mtg_dungeon.translate.house.names import face_key, nearest
from mtg_dungeon.translate.house.rulings import targets
from mtg_dungeon.translate.options import TranslationOptions

MOST_NAMED = 5
_MONSTERS_ONLY = ("hit_dice", "hit_points", "armor_class", "attack_bonus", "damage", "attack")


def unused_overrides(cards: Iterable[Card], table: TranslationOptions) -> Iterator[str]:
    overrides = table.rules.cards
    unruled = replace(table.rules, cards=tuple(replace(o, abilities=()) for o in overrides))
    # Each face and token, with every ability that a ruling under its name can reach.
    known: dict[str, tuple[Entry, list[Ability]]] = {}
    for card in cards:
        entry = translate_card(card, table._replace(rules=unruled))
        for token in (*entry.summons, *translate_card(card, table).summons):
            known.setdefault(face_key(token.title), (token, list(token.abilities)))
        abilities = [ability for face in entry.faces() for ability in face.abilities]
        known |= {face_key(face.title): (face, abilities) for face in entry.faces()}
    for override in overrides:
        if found := known.get(face_key(override.card)):
            yield from _misfits(override, *found)
    absent = [o.card for o in overrides if face_key(o.card) not in known]
    if absent:
        yield _absent(absent, [face.title for face, _ in known.values()])


def _absent(names: Sequence[str], titles: Sequence[str]) -> str:
    guesses = sorted(((n, nearest(n, titles)) for n in names), key=lambda pair: not pair[1])
    shown = [f'"{name}"{_guess(near)}' for name, near in guesses[:MOST_NAMED]]
    shown += [f"{len(names) - MOST_NAMED} more"] * (len(names) > MOST_NAMED)
    return f"The house rules name cards that have no stat block here: {listed(shown)}."


def _misfits(override: Override, face: Entry, abilities: Sequence[Ability]) -> Iterator[str]:
    idle = [key for key in _MONSTERS_ONLY if getattr(override, key) is not None]
    if idle and face.kind != "monster":
        yield f"{face.title} is not a monster, so the house rules cannot set its {listed(idle)}."
    for ruling in override.abilities:
        if not targets(ruling, abilities) and (miss := _miss(ruling, abilities)):
            yield f"{face.title} has no {miss}."


def _miss(ruling: Ruling, abilities: Sequence[Ability]) -> str | None:
    if ruling.untranslated:
        return "untranslated ability, so its ruling is added to the others"
    names = list(dict.fromkeys(a.name for a in abilities if a.status != "inert"))
    near = nearest(ruling.replaces or ruling.name, names)
    if not ruling.replaces:
        return near and f'ability "{ruling.name}"{_guess(near)}, so that is added as a new one'
    outcome = "to remove" if ruling.text is None else f'to replace, so "{ruling.name}" is added'
    return f'ability "{ruling.replaces}"{_guess(near)} {outcome}. It has {listed(names) or "none"}'


def _guess(near: str | None) -> str:
    return f' (did you mean "{near}"?)' if near else ""
