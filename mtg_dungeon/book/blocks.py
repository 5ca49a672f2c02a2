"""An entry as a stat block."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from mtg_dungeon.book.page import (
    Box,
    Bullets,
    Grid,
    Paragraph,
    Span,
    Text,
    Tone,
    bold,
    paragraph,
    text,
)
from mtg_dungeon.book.statistics import in_a_line, introduction, statistics
from mtg_dungeon.english import capital
from mtg_dungeon.model.card import Card, Face
from mtg_dungeon.model.entry import Ability, Entry, is_single_use, usage
from mtg_dungeon.model.options import System

MARKS = {"approximated": "(approximated)", "untranslated": "(untranslated: rule on it)"}

Parts = Iterator[Paragraph | Bullets | Grid]


class Blocks:
    """Writes the entries of one page, for one game."""

    def __init__(
        self,
        system: System,
        entries: Iterable[Entry],
        cards: Iterable[Card] = (),
        places: Mapping[str, int] | None = None,
    ):
        """`places` numbers the cards' anchors, where several levels share a book."""
        self.system = system
        self.entries = {entry.name: entry for entry in entries}
        self._places = places or {name: place for place, name in enumerate(self.entries, 1)}
        self._faces = {card.name: card.faces for card in cards}

    def anchor(self, name: str) -> str:
        return f"card-{self._places[name]}"

    def printed(self, entry: Entry) -> tuple[Face, ...]:
        """The card's faces. Without the card, its abilities still hold its words."""
        return self._faces.get(entry.name) or tuple(
            Face(f.title, oracle_text="\n".join(dict.fromkeys(a.source for a in f.abilities)))
            for f in entry.faces()
        )

    def stat_block(self, entry: Entry, prefix: str = "", *, anchored: bool = False) -> Box:
        """A card on its own, outside any room."""
        title = text(prefix, bold(entry.name), self.introduction(entry))
        tone: Tone = "monster" if entry.kind == "monster" else "thing"
        return Box(
            title,
            (*self.body(entry), *worth(entry), *flavor(entry)),
            tone,
            self.anchor(entry.name) if anchored else "",
            (("", entry.hit_points),) if entry.hit_points else (),
            self.printed(entry),
        )

    def introduction(self, entry: Entry) -> Text:
        """`, level 2 human archer`; for a spell, with how it is used."""
        return text(f", {introduction(entry, self.system)}", _usage(entry))

    def body(
        self,
        entry: Entry,
        hit_points: Sequence[int] = (),
        carried: Sequence[Entry] = (),
        boss: bool = False,
    ) -> Parts:
        """The numbers and abilities of each face, then the blocks of what it summons."""
        front, *forms = entry.faces()
        for face in (front, *forms):
            if face is not front:
                relation = capital(face.relation or "")
                yield paragraph(f"{relation}: ", bold(face.title), self.introduction(face))
            if face.kind == "monster":
                points = hit_points if face.hit_dice == front.hit_dice else ()
                yield from statistics(face, self.system, points, carried, boss)
            yield from _abilities(face)
        for token in entry.summons:
            lines = (text(" ", line) for line in _ability_lines(token))
            if token.kind == "monster":
                numbers = in_a_line(token, self.system)
                yield paragraph("Summoned ", bold(token.name), ": ", numbers, ".", *lines)
            else:
                yield paragraph(bold(token.name), f", {token.description}.", *lines)


def worth(entry: Entry) -> Parts:
    if entry.price_gp:
        limit = f" {entry.loot_limit}" if entry.loot_limit else ""
        yield paragraph(f"Worth {entry.price_gp:,} gp.{limit}")


def flavor(entry: Entry) -> Parts:
    if entry.flavor:
        yield paragraph(Span(entry.flavor.replace("*", ""), "italic"))


def _abilities(face: Entry) -> Parts:
    if face.note:
        yield paragraph(face.note)
    lines = _ability_lines(face)
    if not lines and not face.note and face.kind != "monster":
        yield paragraph("It has no power in a fight, but it furnishes the room.")
    if face.kind != "monster" and any(a.status == "untranslated" for a in face.abilities):
        lines.append(text(f"If your ruling calls for a save, it is DC {face.save_dc}."))
    if lines:
        yield Bullets(tuple(lines))


def _ability_lines(face: Entry) -> list[Text]:
    return [_ability(ability) for ability in face.abilities if ability.status != "inert"]


def _ability(ability: Ability) -> Text:
    how, mark = _usage(ability), MARKS.get(ability.status)
    name = text(bold(ability.name), how, ". ") if how else text(bold(f"{ability.name}."), " ")
    words = ability.text.removeprefix(f"{ability.name} — ")  # a card's own words hold its label
    return text(name, words, mark and text(" ", Span(mark, "mark")))


def _usage(thing: Ability | Entry) -> Text:
    how = usage(thing)
    is_spent = thing.recharge_over or is_single_use(thing)
    return text(" ", Span(f"({how})", "recharge" if is_spent else "plain")) if how else ()
