"""Warns of overrides that miss these cards. They are no error, as one file serves many decks."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from mtg_dungeon.english import listed
from mtg_dungeon.model.card import Card
from mtg_dungeon.model.entry import Ability, Entry
from mtg_dungeon.model.house_rules import Override, Ruling
from mtg_dungeon.translate.card import translate_card
from mtg_dungeon.translate.house.lookup import face_key_of, find_nearest_name, fold_name
from mtg_dungeon.translate.house.rulings import find_ruled_abilities
from mtg_dungeon.translate.options import TranslationOptions

MOST_NAMED = 5
_MONSTERS_ONLY = ("hit_dice", "hit_points", "armor_class", "attack_bonus", "damage", "attack")


def describe_unused_overrides(
    cards: Iterable[Card],
    options: TranslationOptions,
    list_move_names: Callable[[Entry], Iterable[str]] = lambda entry: (),
) -> Iterator[str]:
    """Yield a warning for each override that does not fit its card, and one for absent cards.

    `list_move_names` gives the names of a face's moves, which a ruling can also reach.
    """
    overrides = options.rules.cards
    unruled = replace(options.rules, cards=tuple(replace(o, abilities=()) for o in overrides))
    # Each face and token, with every ability that a ruling under its name can reach.
    known: dict[str, tuple[Entry, list[Ability]]] = {}
    for card in cards:
        entry = translate_card(card, options._replace(rules=unruled))
        for token in (*entry.summons, *translate_card(card, options).summons):
            known.setdefault(face_key_of(token.title), (token, list(token.abilities)))
        abilities = [ability for face in entry.faces() for ability in face.abilities]
        known |= {face_key_of(face.title): (face, abilities) for face in entry.faces()}
    for override in overrides:
        if found := known.get(face_key_of(override.card)):
            moves = set(map(fold_name, list_move_names(found[0]) if override.abilities else ()))
            others = (r for r in override.abilities if fold_name(r.replaces or r.name) not in moves)
            yield from _describe_misfits(replace(override, abilities=tuple(others)), *found)
    absent = [o.card for o in overrides if face_key_of(o.card) not in known]
    if absent:
        yield _describe_absent_cards(absent, [face.title for face, _ in known.values()])


def _describe_absent_cards(names: Sequence[str], titles: Sequence[str]) -> str:
    """Return the warning that lists overridden names which match no card, with likely spellings."""
    guesses = sorted(
        ((n, find_nearest_name(n, titles)) for n in names), key=lambda pair: not pair[1]
    )
    shown = [f'"{name}"{_format_suggestion(near)}' for name, near in guesses[:MOST_NAMED]]
    if len(names) > MOST_NAMED:
        shown.append(f"{len(names) - MOST_NAMED} more")
    return f"The house rules name cards that have no stat block here: {listed(shown)}."


def _describe_misfits(
    override: Override, face: Entry, abilities: Sequence[Ability]
) -> Iterator[str]:
    """Yield a warning for each part of an override that does not apply to its face."""
    idle = [key for key in _MONSTERS_ONLY if getattr(override, key) is not None]
    if idle and face.kind != "monster":
        yield f"{face.title} is not a monster, so the house rules cannot set its {listed(idle)}."
    for ruling in override.abilities:
        if not find_ruled_abilities(ruling, abilities) and (
            miss := _describe_missed_ruling(ruling, abilities)
        ):
            yield f"{face.title} has no {miss}."


def _describe_missed_ruling(ruling: Ruling, abilities: Sequence[Ability]) -> str | None:
    """Return the words after "X has no" for a ruling that matches no ability.

    Returns None for one that is plainly meant as a new ability.
    """
    if ruling.untranslated:
        return "untranslated ability, so its ruling is added to the others"
    names = list(dict.fromkeys(a.name for a in abilities if a.status != "inert"))
    near = find_nearest_name(ruling.replaces or ruling.name, names)
    suggestion = _format_suggestion(near)
    if not ruling.replaces:
        return near and f'ability "{ruling.name}"{suggestion}, so that is added as a new one'
    outcome = "to remove" if ruling.text is None else f'to replace, so "{ruling.name}" is added'
    return f'ability "{ruling.replaces}"{suggestion} {outcome}. It has {listed(names) or "none"}'


def _format_suggestion(near: str | None) -> str:
    """Return ` (did you mean "near"?)`, or an empty string if there is nothing to suggest."""
    return f' (did you mean "{near}"?)' if near else ""
