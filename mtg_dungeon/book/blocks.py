"""Entries as stat blocks."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from mtg_dungeon.book.anchors import Anchor
from mtg_dungeon.book.emblems import choose_emblem
from mtg_dungeon.book.moves import MoveLineWriter, describe_making, section_for_use
from mtg_dungeon.book.page import (
    Box,
    Bullets,
    Grid,
    Paragraph,
    Recharge,
    Span,
    Style,
    Text,
    bold,
    join_texts,
    paragraph,
    text,
)
from mtg_dungeon.book.statistics import build_stat_line, build_statistics, introduce_entry
from mtg_dungeon.book.things import build_use_lines, introduce_thing, voice_of
from mtg_dungeon.book.tracking import (
    build_minion,
    count_kin,
    derive_initiative,
    fill_in_kin,
    measure_breakable,
)
from mtg_dungeon.english import a, as_spoken, capital
from mtg_dungeon.generate.creatures import has_strange_race, look_of
from mtg_dungeon.model.card import Card, Face
from mtg_dungeon.model.dungeon import Dungeon, Furnishing
from mtg_dungeon.model.entry import Ability, Entry, is_single_use, usage
from mtg_dungeon.model.house_rules import PUBLISHED, RECHARGE_DIE, HouseRules
from mtg_dungeon.model.options import System
from mtg_dungeon.saves.prose import reword_rolls

# What follows an ability's text, by its status.
STATUS_MARKS = {"approximated": "(approximated)", "untranslated": "(untranslated: rule on it)"}
NEEDS_CREW = "It acts only while a creature is aboard to crew it."


class BlockWriter:
    """A writer of stat blocks in one game's form, for the entries of one dungeon or page."""

    def __init__(
        self,
        system: System,
        entries: Iterable[Entry],
        cards: Iterable[Card] = (),
        anchor_numbers: Mapping[str, int] | None = None,
        rules: HouseRules = PUBLISHED,
        *,
        is_lean: bool = False,
    ):
        """Number the cards' anchors in order, or as given where several levels share a book.

        With `is_lean`, adapted blocks hold only what a fight needs.
        """
        self.system = system
        self.entries = {entry.name: entry for entry in entries}
        self.is_adapted = any(entry.adapted for entry in self.entries.values())
        self.is_lean = is_lean and self.is_adapted
        numbers = anchor_numbers or {name: n for n, name in enumerate(self.entries, 1)}
        self._anchors = {name: Anchor("card", number) for name, number in numbers.items()}
        self._faces = {card.name: card.faces for card in cards}
        self._rules = rules
        self._move_lines = MoveLineWriter(system, self._anchors, is_lean=self.is_lean)

    @classmethod
    def for_dungeon(
        cls, dungeon: Dungeon, anchor_numbers: Mapping[str, int] | None = None
    ) -> "BlockWriter":
        """Return a writer for a dungeon's book, in its game and under its house rules."""
        options = dungeon.options
        return cls(
            options.system,
            dungeon.entries,
            dungeon.cards,
            anchor_numbers,
            options.rules,
            is_lean=True,
        )

    def anchor_of(self, name: str) -> Anchor:
        """Return the anchor of the named card's block in the bestiary or the reserve."""
        return self._anchors[name]

    def link_cards(self, names: Iterable[str]) -> Text:
        """Return the cards' names between semicolons, each a link to its block."""
        return join_texts(
            (text(Span(as_spoken(name), link=self.anchor_of(name))) for name in names), "; "
        )

    def printed_faces_of(self, entry: Entry) -> tuple[Face, ...]:
        """Return the faces of an entry's card, or without the card, faces made from its words."""
        return self._faces.get(entry.name) or tuple(
            Face(f.title, oracle_text="\n".join(dict.fromkeys(a.source for a in f.abilities)))
            for f in entry.faces()
        )

    def build_stat_block(self, entry: Entry, prefix: str = "", *, anchored: bool = False) -> Box:
        """Return the whole block of a card that stands outside any room.

        `prefix` opens its title, and with `anchored`, links to the card lead to this block.
        """
        ending = (
            self.build_minion_lines([entry], set()) if entry.adapted else build_price_line(entry)
        )
        flavour = () if self.is_lean else _build_flavour_line(entry)
        return Box(
            text(prefix, bold(as_spoken(entry.name)), self.introduce(entry)),
            (*self.build_body(entry), *fill_in_kin(ending, count_kin([entry])), *flavour),
            "monster" if entry.kind == "monster" else "thing",
            anchor=self.anchor_of(entry.name) if anchored else None,
            hit_points=(("", entry.hit_points),) if entry.hit_points else (),
            printed=self.printed_faces_of(entry),
            card_name=entry.name,
            working=build_working([entry], self.system),
            initiative=derive_initiative(entry, self.system),
            each_name=entry.title,
            breaks_at=self.measure_breakable(entry),
            emblem=choose_emblem(entry) if entry.kind == "monster" else None,
        )

    def measure_breakable(self, thing: Entry, furnishing: Furnishing | None = None) -> int:
        """Return the hit points of a thing that works until it is broken, or 0 for any other."""
        return measure_breakable(thing, furnishing, self._rules)

    def introduce(self, entry: Entry) -> Text:
        """Return what follows a name in a title: `, level 2 human archer`, and a spell's usage."""
        if entry.adapted and entry.kind != "monster":
            return text(introduce_thing(entry))
        return text(f", {introduce_entry(entry, self.system)}", _describe_usage(entry))

    def build_body(
        self,
        entry: Entry,
        hit_points: Sequence[int] = (),
        carried: Sequence[Entry] = (),
        is_boss: bool = False,
        use_lines: Sequence[Paragraph] | None = None,
    ) -> Iterator[Paragraph | Bullets | Grid]:
        """Yield each face's look, numbers and moves, or its abilities and what they summon.

        `hit_points` are those of the monsters that share the block, and `carried` is their gear
        and spells. `use_lines` say how an adapted thing is used, in place of its usual line.
        """
        front, *other_faces = entry.faces()
        for face in (front, *other_faces):
            if face is not front:
                if face.adapted and face.kind != "monster" and not face.moves:
                    continue
                relation = capital(face.relation or "")
                is_spell = face.adapted and face.kind == "spell"  # as its relation says
                about = None if is_spell else self.introduce(face)
                yield paragraph(f"{relation}: ", bold(face.title), about, role="face")
            if face.look and (face is front or face.look != front.look):
                yield paragraph(Span(face.look, "italic"), role="look")
            if face.kind == "monster":
                points = hit_points if face.hit_dice == front.hit_dice else ()
                yield from build_statistics(
                    face, self.system, points, carried, is_boss, is_lean=self.is_lean
                )
            if not face.adapted:
                yield from _build_abilities(face, self.system)
                continue
            if face.needs_crew and face.kind == "monster":
                yield paragraph(NEEDS_CREW)
            elif face is front and face.kind != "monster":
                yield from self.build_use_lines(face) if use_lines is None else use_lines
            powers = [card for card in carried if face is front and not is_loot(card)]
            yield from self._move_lines.build_list(face, list(dict.fromkeys(powers)))
        if not entry.adapted:
            yield from map(self._describe_summoned, entry.summons)

    def build_use_lines(
        self, thing: Entry, furnishing: Furnishing | None = None
    ) -> list[Paragraph]:
        """Return the paragraphs on how an adapted thing is used, as `furnishing` if it is one."""
        return build_use_lines(thing, furnishing, self.system, self._rules)

    def build_lair_box(self, card: Entry, label: str) -> Box:
        """Return the box of a lair action, whose title opens with `label`."""
        parts = (*self.build_body(card, use_lines=()), *self.build_minion_lines([card], set()))
        printed, working = self.printed_faces_of(card), build_working([card], self.system)
        return Box(text(label, bold(card.title)), parts, "boss", printed=printed, working=working)

    def build_minion_lines(self, cards: Iterable[Entry], printed: set[str]) -> Iterator[Paragraph]:
        """Yield a one-line block for each minion of these cards whose name is not in `printed`.

        It adds their names to `printed`.
        """
        for minion in (m for card in cards for face in (card, *card.forms) for m in face.minions):
            if minion.name not in printed:
                printed.add(minion.name)
                yield self.describe_minion(minion)

    def describe_minion(self, minion: Entry) -> Paragraph:
        """Return a minion's whole block as one paragraph."""
        numbers = build_stat_line(minion, self.system, is_lean=self.is_lean)
        keywords = self._move_lines.describe_keywords(minion)
        ending = text(". ", keywords) if keywords else "."
        look = f" {capital(a(look_of(minion)))}." if has_strange_race(minion) else ""
        words = text(bold(minion.name), " (minion): ", numbers, ending, look)
        return Paragraph(words, "minion", build_minion(minion, self.system))

    def _describe_summoned(self, token: Entry) -> Paragraph:
        """Return the whole block of a summoned monster or thing as one paragraph."""
        lines = (text(" ", _describe_ability(a, self.system)) for a in _shown_abilities_of(token))
        if token.kind == "monster":
            numbers = build_stat_line(token, self.system)
            words = text("Summoned ", bold(token.name), ": ", numbers, ".", *lines)
            return Paragraph(words, minion=build_minion(token, self.system))
        return paragraph(bold(token.name), f", {token.description}.", *lines)


def is_adapted_level(dungeon: Dungeon) -> bool:
    """Whether a dungeon's cards have adapted moves, as they do unless it is literal or old."""
    return any(entry.adapted for entry in dungeon.entries)


def is_loot(card: Entry) -> bool:
    """Whether a card that a monster has is an item, and not a spell or a charm."""
    return voice_of(card) == "bearer" and card.kind not in ("spell", "aura")


def build_working(cards: Sequence[Entry], system: System) -> tuple[Paragraph | Bullets, ...]:
    """Return the abilities of a box's cards word for word, and how their moves were made.

    A literal card has no working, since its block holds those abilities.
    """
    if not cards[0].adapted:
        return ()
    abilities = (ability for card in cards for ability in _shown_abilities_of(card))
    sections = (
        ("Word for word", tuple(_describe_ability(ability, system) for ability in abilities)),
        ("How its moves were made", tuple(describe_making(cards))),
    )
    return tuple(
        part
        for title, lines in sections
        if lines
        for part in (paragraph(bold(title), role="face"), Bullets(lines))
    )


def build_price_line(entry: Entry) -> Iterator[Paragraph]:
    """Yield a paragraph with what an entry is worth and its limit as loot, if it has a price."""
    if entry.price_gp:
        limit = f" {entry.loot_limit}" if entry.loot_limit else ""
        yield paragraph(f"Worth {entry.price_gp:,} gp.{limit}")


def _build_flavour_line(entry: Entry) -> Iterator[Paragraph]:
    """Yield a paragraph with an entry's flavour text in italics, if it has any."""
    if entry.flavor:
        # Scryfall puts asterisks around the words that a card prints upright.
        yield paragraph(Span(entry.flavor.replace("*", ""), "italic"), role="flavour")


def _build_abilities(face: Entry, system: System) -> Iterator[Paragraph | Bullets]:
    """Yield a face's note and the list of its abilities, or a line to say that it has neither."""
    if face.note:
        yield paragraph(reword_rolls(face.note, system))
    abilities = _shown_abilities_of(face)
    if not abilities and not face.note and face.kind != "monster":
        yield paragraph("It has no power in a fight, but it furnishes the room.")
    lines = [_describe_ability(ability, system) for ability in abilities]
    sections = [section_for_use(ability.use) for ability in abilities]
    if face.kind != "monster" and any(ability.status == "untranslated" for ability in abilities):
        ruling = f"If your ruling calls for a save, it is DC {face.save_dc}."
        lines.append(text(reword_rolls(ruling, system)))
        sections.append("trait")
    if lines:
        yield Bullets(tuple(lines), tuple(sections))


def _shown_abilities_of(face: Entry) -> list[Ability]:
    """Return a face's abilities, less the inert ones, which do nothing at the table."""
    return [ability for ability in face.abilities if ability.status != "inert"]


def _describe_ability(ability: Ability, system: System) -> Text:
    """Return an ability's line: its name in bold, its usage, its text, and its status's mark."""
    how, mark = _describe_usage(ability), STATUS_MARKS.get(ability.status)
    name = text(bold(ability.name), how, ". ") if how else text(bold(f"{ability.name}."), " ")
    # An untranslated ability has the card's own words, which may open with its name: `Landfall — `.
    words = reword_rolls(ability.text.removeprefix(f"{ability.name} — "), system)
    return text(name, words, mark and text(" ", Span(mark, "mark")))


def _describe_usage(used: Ability | Entry) -> Text:
    """Return how an ability or a spell is used, in brackets after a space, or an empty text."""
    how = usage(used)
    recharge = Recharge(used.recharge_over + 1, RECHARGE_DIE) if used.recharge_over else None
    style: Style = "recharge" if recharge or is_single_use(used) else "plain"
    return text(" ", Span(f"({how})", style, recharge=recharge)) if how else ()
