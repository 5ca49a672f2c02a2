"""A game master's own abilities, in place of a card's or beside them."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from mtg_dungeon.model.entry import Ability, Entry
from mtg_dungeon.model.house_rules import HouseRules, Ruling
from mtg_dungeon.translate.house.names import keyword_called, override_for, plain
from mtg_dungeon.translate.numbers import with_body


def targets(ruling: Ruling, abilities: Sequence[Ability]) -> list[Ability]:
    """The abilities that a ruling is about. With none, it is a new ability."""
    if ruling.untranslated:
        return [ability for ability in abilities if ability.status == "untranslated"]
    words = ruling.replaces or ruling.name
    wanted = plain(words)
    named = [ability for ability in abilities if plain(ability.name) == wanted]
    if not named and (row := keyword_called(words)):
        named = [ability for ability in abilities if ability.name == row.name]
    # One word is no quotation: "flying" is also in "creatures with flying can't block".
    if named or not ruling.replaces or " " not in words:
        return named
    return [ability for ability in abilities if wanted in plain(ability.source)][:1]


def rulings_by_face(faces: Sequence[Entry], rules: HouseRules) -> dict[str, list[Ruling]]:
    """A ruling goes to the face that was named, unless only another has its ability."""
    homes: dict[str, list[Ruling]] = {face.title: [] for face in faces}
    for named in faces:
        for ruling in override_for(named.title, rules).abilities:
            home = next((f for f in (named, *faces) if targets(ruling, f.abilities)), named)
            if ruling not in homes[home.title]:  # a reversible card has one name twice
                homes[home.title].append(ruling)
    return homes


def with_rulings(
    entry: Entry, rulings: Sequence[Ruling], rules: HouseRules, reread: Callable[[str], Entry]
) -> Entry:
    """One face with its rulings made. `reread` translates it again from other rules text."""
    gone = [a for r in rulings if r.text is None for a in targets(r, entry.abilities)]
    abilities = [ability for ability in entry.abilities if ability not in gone]
    if gone:
        # An ability takes its summons, standing bonuses and starting buffs away with it.
        lesser = reread("\n".join(ability.source for ability in abilities))
        abilities = abilities if lesser.save_dc == entry.save_dc else list(lesser.abilities)
        entry = lesser
    # A ruling on whatever is untranslated takes only what the others leave.
    for ruling in sorted(rulings, key=lambda ruling: ruling.untranslated):
        if ruling.text is not None:
            old = targets(ruling, abilities)
            place = abilities.index(old[0]) if old else len(abilities)
            abilities = [ability for ability in abilities if ability not in old]
            abilities.insert(place, _written(ruling, ruling.text, old))
    entry = replace(entry, abilities=tuple(abilities))
    if entry.kind != "monster":
        return entry
    return with_body(entry, entry.power or 0, entry.toughness or 0, rules)


def _written(ruling: Ruling, text: str, old: Sequence[Ability]) -> Ability:
    """A ruling on one ability is used as that one was, unless it says otherwise."""
    row = keyword_called(ruling.name)
    new = Ability("", "", "", "translated", keyword=row.name.lower() if row else None)
    base = old[0] if len(old) == 1 else new
    recharge = base.recharge_over if ruling.recharge_over is None else ruling.recharge_over
    return replace(
        base,
        name=ruling.name,
        text=text,
        source="\n".join(ability.source for ability in old),
        status="translated",
        reason=None,
        use=ruling.use or base.use,
        recharge_over=recharge or None,
        limit=ruling.limit or base.limit,
        keyword=base.keyword if plain(ruling.name) == plain(base.name) else new.keyword,
    )
