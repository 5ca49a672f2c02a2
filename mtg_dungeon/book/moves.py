"""Adapted moves as lines of a stat block, and the account of how each was made."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from mtg_dungeon.book.anchors import Anchor
from mtg_dungeon.book.page import (
    BlockSection,
    Bullets,
    Paragraph,
    Recharge,
    Span,
    Text,
    bold,
    join_texts,
    text,
)
from mtg_dungeon.english import capital
from mtg_dungeon.games.moves.usage import describe_usage, recharge_roll, uses_in_game
from mtg_dungeon.games.moves.writer import describe_kin
from mtg_dungeon.games.threat import count_attacks
from mtg_dungeon.model.copying import replace
from mtg_dungeon.model.effects import Amount, Damage, Heal, Modify, Raise, Summon, walk_effects
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.moves import SHOWN_IN_NUMBERS, Move
from mtg_dungeon.model.options import System
from mtg_dungeon.model.rule import Rule, Use
from mtg_dungeon.saves.prose import reword_rolls

_HOW_WORDS = {"exact": "As the card has it", "adapted": "Adapted", "improvised": "Improvised"}
_WHERE_ARRIVALS_ARE = " (See the Bestiary.)"
_ONE_OF_THESE, _KIN_LABEL = "The user chooses one:", "Followers"
_SECTIONS_BY_USE: Mapping[Use | None, BlockSection] = {"action": "action", "reaction": "reaction"}


class MoveLineWriter:
    """A writer of moves' lines in one game, which links each arrival to its block."""

    def __init__(
        self, system: System, anchors: Mapping[str, Anchor], *, is_lean: bool = False
    ) -> None:
        """`anchors` has the block of each monster that a move might call in, by its name.

        With `is_lean`, only damage, traps and a boss's own moves open with what they look like.
        """
        self._system, self._anchors, self._is_lean = system, anchors, is_lean

    def build_list(
        self, face: Entry, powers: Sequence[Entry] = ()
    ) -> Iterator[Paragraph | Bullets]:
        """Yield the list of a face's moves, keywords first, or nothing if it has none to show.

        A thing's lone move is a paragraph, and does not repeat the thing's name.
        `powers` are a monster's spells and charms, whose moves follow under their cards' names.
        """
        moves = [move for move in face.moves if not move.keyword]
        is_named_above = face.kind != "monster" and [m.name for m in face.moves] == [face.title]
        labelled = [("" if is_named_above else move.name, move) for move in moves]
        for card in powers:
            labelled += label_by_card(card)
        parted = [pair for label, move in labelled for pair in self._fit(label, move, face)]
        lines = [self.describe(move, label) for label, move in parted]
        sections = [section_of(move, self._system) for _, move in parted]
        if sum(move.voice == "user" for move in moves) > 1:
            yield Paragraph(text(_ONE_OF_THESE))
        if keywords := self.describe_keywords(face):
            lines, sections = [keywords, *lines], ["trait", *sections]
        if is_named_above:
            yield Paragraph(lines[0])
        elif lines:
            yield Bullets(tuple(lines), tuple(sections))

    def _fit(self, label: str, move: Move, face: Entry) -> Iterator[tuple[str, Move]]:
        """Yield a move as this face uses it, after a line of their own for any minions it needs."""
        if move.voice and face.kind == "monster" and not (move.is_edited or count_attacks(face)):
            move = replace(move, usage=describe_usage(move, self._system, has_attacks=False))
        kin = describe_kin(move, face, self._system)
        if kin and move.text.startswith(f"{kin} "):
            yield _KIN_LABEL, replace(move, text=kin, usage="", rule=Rule())
            move = replace(move, text=move.text.removeprefix(f"{kin} "))
        yield label, move

    def describe_keywords(self, face: Entry) -> Text:
        """Return one line for the plain keywords that a face's numbers do not already show."""
        shown = (m for m in face.moves if m.keyword and m.keyword not in SHOWN_IN_NUMBERS)
        return join_texts((self.describe(move, move.name) for move in shown), " ")

    def describe(self, move: Move, label: str) -> Text:
        """Return a move's line: `label` in bold if there is one, its usage, and its text."""
        usage, words = self._describe_usage(move, is_bracketed=bool(label)), self._mark_text(move)
        if not label:
            return text(usage, ". " if usage else "", words)
        if usage:
            return text(bold(label), " ", usage, ". ", words)
        return text(bold(label if label.endswith((".", "!", "?")) else f"{label}."), " ", words)

    def _describe_usage(self, move: Move, *, is_bracketed: bool) -> Span | None:
        """Return a move's usage, with the uses to tick off and the roll to recharge, if it has any.

        It is in brackets to follow a name, or else it opens its line.
        """
        is_spell = is_bracketed and move.voice == "caster"
        words = ", ".join(filter(None, ("spell" if is_spell else "", move.usage)))
        if not words:
            return None
        words = f"({words})" if is_bracketed else capital(words)
        uses = uses_in_game(move, self._system)
        if roll := recharge_roll(move, self._system):
            return Span(words, "recharge", recharge=Recharge(*roll))
        if uses.times and uses.per != "round":
            return Span(words, "recharge", times=uses.times)
        return Span(words)

    def _mark_text(self, move: Move) -> Text:
        """Return a move's text, with a span for each of its rule's dice and arrivals."""
        if move.voice is None:  # a house rule, in the game master's own words
            return text(reword_rolls(move.text, self._system))
        marks = [Span(dice, "dice") for dice in list_dice(move)]
        marks += (
            Span(effect.name, link=self._anchors[effect.name])
            for effect in walk_effects(move.rule.effects)
            if isinstance(effect, Summon) and effect.cause == "arrival"
            if effect.name in self._anchors
        )
        has_arrival = any(mark.link for mark in marks)
        is_showpiece = move.voice == "trap" or move.part in ("signature", "phase")
        is_showpiece |= any(isinstance(e, Damage) for e in walk_effects(move.rule.effects))
        is_whole = is_showpiece or move.is_edited or not (self._is_lean and move.rule.effects)
        words = move.text if is_whole else move.text.removeprefix(f"{move.look} ")
        spans = [Span(words + (_WHERE_ARRIVALS_ARE if has_arrival else ""), "move")]
        # The longest first, since 2d6 is also a part of 2d6+1 and of 12d6.
        for mark in sorted(marks, key=lambda mark: -len(mark.words)):
            spans = [piece for span in spans for piece in _split_at(span, mark)]
        return tuple(span for span in spans if span.words)


def section_of(move: Move, system: System) -> BlockSection:
    """Return the part of a block that a move is filed under. Only 5e has more than three."""
    use = move.rule.uses.use
    if move.voice and system == "5e":
        if move.part == "legendary":
            return "legendary"
        if use in ("free", "with its attack"):
            return "bonus"
    return section_for_use(use)


def section_for_use(use: Use | None) -> BlockSection:
    """Return the part of a block for an action or a reaction. Any other use is a trait's."""
    return _SECTIONS_BY_USE.get(use, "trait")


def describe_making(cards: Iterable[Entry]) -> Iterator[Text]:
    """Yield a line for each move of these cards, on how it was made and from which words."""
    for face in (face for card in cards for face in (card, *card.forms)):
        for move in face.moves:
            if move.voice and not (move.keyword and move.how == "exact"):
                yield text(bold(f"{move.name}."), f" {describe_origin(move)}")


def describe_origin(move: Move) -> str:
    """Return how a move was made, and the card's words that it was made from."""
    quotes = " and ".join(f"“{' '.join(words.split())}”" for words in move.from_ if words)
    source = quotes or "the card's types, colours and name."
    return f"{_HOW_WORDS[move.how]}, from {source}"


def label_by_card(card: Entry) -> Iterator[tuple[str, Move]]:
    """Yield each move of a card that a monster has, under the card's name and any other needed."""
    for face in (card, *card.forms):
        moves = face.moves if face.kind != "monster" else ()
        for move in moves:
            is_spell = face.kind == "spell" and move.voice is not None
            needs_own_name = (len(moves) > 1 or is_spell) and move.name != face.title
            yield (f"{face.title}: {move.name}" if needs_own_name else face.title), move


def list_dice(move: Move) -> list[str]:
    """Return the dice that a move's effects and prices roll, leaving out plain numbers."""
    amounts: list[Amount | None] = [price.amount for price in move.rule.cost.prices]
    for effect in walk_effects(move.rule.effects):
        if isinstance(effect, Damage | Heal | Raise):
            amounts.append(effect.amount)
        elif isinstance(effect, Modify):
            amounts.append(effect.damage)
    return [a.dice for a in amounts if a and a.dice and not a.dice.isdecimal()]


def _split_at(span: Span, mark: Span) -> Text:
    """Return a span of a move's text with `mark` in place of its words, wherever they stand."""
    if span.style != "move":
        return (span,)
    pieces = (Span(words, "move") for words in span.words.split(mark.words))
    return tuple(each for piece in pieces for each in (mark, piece))[1:]
