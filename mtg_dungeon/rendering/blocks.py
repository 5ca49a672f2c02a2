"""An entry as a stat block."""

from collections.abc import Iterator, Sequence

from mtg_dungeon.english import capital, listed
from mtg_dungeon.rendering.page import (
    Box,
    Bullets,
    Paragraph,
    Span,
    Text,
    Tone,
    bold,
    joined,
    paragraph,
    text,
)
from mtg_dungeon.translate.entry import Ability, Entry, alignments, usage

MARKS = {"approximated": "(approximated)", "untranslated": "(untranslated: rule on it)"}

Parts = Iterator[Paragraph | Bullets]


def stat_block(entry: Entry, prefix: str = "") -> Box:
    """A card on its own, outside any room."""
    title = text(prefix, bold(entry.name), f", {introduction(entry)}")
    tone: Tone = "monster" if entry.kind == "monster" else "thing"
    return Box(title, (*body(entry), *worth(entry), *flavor(entry)), tone)


def introduction(entry: Entry) -> str:
    """`level 2 human archer`; for a spell, with how it is used."""
    legendary = "legendary " if entry.is_legendary else ""
    construct = entry.kind == "monster" and {"Artifact", "Creature"} <= {*entry.traits}
    words = f"level {entry.level} {legendary}{entry.description}"
    words += " construct" if construct and "construct" not in words else ""
    if elements := alignments(entry):
        words += f" of {listed(elements)}"
    how = usage(entry)
    return f"{words} ({how})" if how else words


def body(entry: Entry, hit_points: Sequence[int] = ()) -> Parts:
    """The numbers and abilities of each face, then the blocks of what it summons."""
    front, *forms = entry.faces()
    yield from _face(front, hit_points)
    for form in forms:
        relation = capital(form.relation or "")
        yield paragraph(f"{relation}: ", bold(form.title), f", {introduction(form)}")
        yield from _face(form, hit_points if form.hit_dice == front.hit_dice else ())
    yield from summons(entry)


def summons(entry: Entry) -> Parts:
    for token in entry.summons:
        abilities = (text(" ", line) for line in ability_lines(token))
        yield paragraph("Summoned ", bold(token.name), ": ", _numbers(token, ()), ".", *abilities)


def ability_lines(face: Entry) -> list[Text]:
    return [_ability(ability) for ability in face.abilities if ability.status != "inert"]


def worth(entry: Entry) -> Parts:
    if entry.price_gp:
        limit = f" {entry.loot_limit}" if entry.loot_limit else ""
        yield paragraph(f"Worth {entry.price_gp:,} gp.{limit}")


def flavor(entry: Entry) -> Parts:
    if entry.flavor:
        yield paragraph(Span(entry.flavor.replace("*", ""), "italic"))


def _face(face: Entry, hit_points: Sequence[int]) -> Parts:
    if face.kind == "monster":
        yield Paragraph(_numbers(face, hit_points))
    if face.note:
        yield paragraph(face.note)
    lines = ability_lines(face)
    if not lines and not face.note and face.kind != "monster":
        yield paragraph("It has no power in a fight, but it furnishes the room.")
    if face.kind != "monster" and any(a.status == "untranslated" for a in face.abilities):
        lines.append(text(f"If your ruling calls for a save, it is DC {face.save_dc}."))
    if lines:
        yield Bullets(tuple(lines))


def _numbers(monster: Entry, hit_points: Sequence[int]) -> Text:
    rolled = hit_points if len({*hit_points}) > 1 else hit_points[:1]
    points = ", ".join(map(str, rolled)) or monster.hit_points
    reach = f", {monster.attack_range}" if monster.attack_range else ""
    attack = text(bold(monster.attack or ""), f" +{monster.attack_bonus}, {monster.damage}{reach}")
    figures = (
        text(bold("AC"), f" {monster.armor_class}"),
        text(bold("HD"), f" {monster.hit_dice} ({points} hp)"),
        text("no attack") if "defender" in monster.keywords else attack,
        text(bold("Save DC"), f" {monster.save_dc}"),
        text(bold("Saves"), f" +{monster.save_bonus}"),
    )
    return joined(figures, " · ")


def _ability(ability: Ability) -> Text:
    how, mark = usage(ability), MARKS.get(ability.status)
    name = text(bold(ability.name), f" ({how}). ") if how else text(bold(f"{ability.name}."), " ")
    return text(name, ability.text, mark and text(" ", Span(mark, "mark")))
