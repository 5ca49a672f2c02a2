"""The word-for-word reading as moves, so that ratings and exports need only one kind of thing."""

from mtg_dungeon.adapt.flatten import add_spell_uses
from mtg_dungeon.model.copying import replace
from mtg_dungeon.model.entry import Ability, Entry, is_single_use, usage
from mtg_dungeon.model.moves import Move


def add_literal_moves(entry: Entry) -> Entry:
    """Return the entry with each face's abilities, and its tokens', as moves with their text."""
    front, *others = entry.faces()
    forms = (
        replace(f, moves=_list_moves(face)) for f, face in zip(entry.forms, others, strict=True)
    )
    return replace(
        entry,
        moves=_list_moves(front),
        forms=tuple(forms),
        summons=tuple(map(add_literal_moves, entry.summons)),
    )


def as_literal_move(ability: Ability, face: Entry) -> Move:
    """Return an ability as a move that keeps its name, its text and its rule."""
    rule = ability.rule
    if face.use and not ability.use:
        rule = add_spell_uses(rule, face.use, face.recharge_over, is_single_use(face))
    sources = (ability.source,) if ability.source else ()
    return Move(ability.name, ability.text, sources, "exact", ability.keyword, usage(ability), rule)


def _list_moves(face: Entry) -> tuple[Move, ...]:
    """Return a move for each of a face's abilities that has an effect at the table."""
    return tuple(as_literal_move(a, face) for a in face.abilities if a.status != "inert")
