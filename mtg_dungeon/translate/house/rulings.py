"""Applies a game master's rulings, which remove, replace or add to a card's abilities."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from mtg_dungeon.model.entry import Ability, Entry
from mtg_dungeon.model.house_rules import HouseRules, Ruling
from mtg_dungeon.translate.house.lookup import find_keyword, find_override, fold_name
from mtg_dungeon.translate.meaning.rules import build_ruling, uses_of
from mtg_dungeon.translate.numbers import apply_body


def find_ruled_abilities(ruling: Ruling, abilities: Sequence[Ability]) -> list[Ability]:
    """Return the abilities that a ruling is about. With none, it is a new ability."""
    if ruling.untranslated:
        return [ability for ability in abilities if ability.status == "untranslated"]
    words = ruling.replaces or ruling.name
    wanted = fold_name(words)
    named = [ability for ability in abilities if fold_name(ability.name) == wanted]
    if not named and (row := find_keyword(words)):
        named = [ability for ability in abilities if ability.name == row.name]
    # One word is no quotation: "flying" is also in "creatures with flying can't block".
    if named or not ruling.replaces or " " not in words:
        return named
    return [ability for ability in abilities if wanted in fold_name(ability.source)][:1]


def assign_rulings(faces: Sequence[Entry], rules: HouseRules) -> dict[str, list[Ruling]]:
    """Return the rulings for each face of one card, by the face's title.

    A ruling goes to the face that was named, unless only another has its ability.
    """
    homes: dict[str, list[Ruling]] = {face.title: [] for face in faces}
    for named in faces:
        for ruling in find_override(named.title, rules).abilities:
            home = next(
                (f for f in (named, *faces) if find_ruled_abilities(ruling, f.abilities)), named
            )
            if ruling not in homes[home.title]:  # a reversible card has one name twice
                homes[home.title].append(ruling)
    return homes


def apply_rulings(
    entry: Entry, rulings: Sequence[Ruling], rules: HouseRules, reread: Callable[[str], Entry]
) -> Entry:
    """Return one face's entry with abilities removed, replaced or added as its rulings say.

    `reread` translates the face again from other rules text.
    """
    gone = [a for r in rulings if r.text is None for a in find_ruled_abilities(r, entry.abilities)]
    abilities = [ability for ability in entry.abilities if ability not in gone]
    if gone:
        # An ability takes its summons, standing bonuses and starting buffs away with it.
        lesser = reread("\n".join(ability.source for ability in abilities))
        abilities = abilities if lesser.save_dc == entry.save_dc else list(lesser.abilities)
        entry = lesser
    # A ruling on whatever is untranslated takes only what the others leave.
    for ruling in sorted(rulings, key=lambda ruling: ruling.untranslated):
        if ruling.text is not None:
            old = find_ruled_abilities(ruling, abilities)
            place = abilities.index(old[0]) if old else len(abilities)
            abilities = [ability for ability in abilities if ability not in old]
            abilities.insert(place, _build_ruled_ability(ruling, ruling.text, old))
    entry = replace(entry, abilities=tuple(abilities))
    if entry.kind != "monster":
        return entry
    return apply_body(entry, entry.power or 0, entry.toughness or 0, rules)


def _build_ruled_ability(ruling: Ruling, text: str, old: Sequence[Ability]) -> Ability:
    """Build the ability that a ruling puts in place of the `old` ones, if there are any.

    A ruling on one ability is used as that one was, unless it says otherwise.
    """
    row = find_keyword(ruling.name)
    new = Ability("", "", "", "translated", keyword=row.name.lower() if row else None)
    base = old[0] if len(old) == 1 else new
    recharge = base.recharge_over if ruling.recharge_over is None else ruling.recharge_over
    use, limit = ruling.use or base.use, ruling.limit or base.limit
    return replace(
        base,
        name=ruling.name,
        text=text,
        source="\n".join(ability.source for ability in old),
        status="translated",
        reason=None,
        use=use,
        recharge_over=recharge or None,
        limit=limit,
        keyword=base.keyword if fold_name(ruling.name) == fold_name(base.name) else new.keyword,
        rule=build_ruling(uses_of(use, recharge or None, limit)),
    )
