"""The record of which rows were worded, and how, from which `translate.meaning` builds a rule."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from mtg_dungeon.model.entry import Ability, Entry
from mtg_dungeon.translate.parsing.tree import LiteralFallback, PhraseMatch
from mtg_dungeon.translate.phrasebook import Aim, Phrase

FALLBACK = "fallback"  # the symbol of words that no row matched


@dataclass(slots=True)
class WordedRow:
    """One template as it was filled, with what its wording settled and the rows within it."""

    match: PhraseMatch
    roles: Mapping[str, Any]  # the match's, with its subject, and narrowed to this variant
    template: str = ""
    aimed_role: str = ""
    aim: Aim = ""
    is_alternative: bool = False  # "or" joins it to the row before
    save: str = ""  # the save that it allowed, such as "Body halves"
    summons: list[Entry] = field(default_factory=list)
    quoted: list[Ability] = field(default_factory=list)  # what it grants in quotation marks
    inner: list["WordedRow"] = field(default_factory=list)

    @classmethod
    def of_fallback(cls, kept: LiteralFallback) -> "WordedRow":
        """Return the record for words that no row matched, whose verb is their first word."""
        verb = kept.printed.partition(" ")[0].lower()
        return cls(PhraseMatch(FALLBACK, Phrase(kept.printed, ""), {}, verb), {})

    @property
    def does(self) -> str:
        """What its row says that it means."""
        return self.match.phrase.does


Sentence = list[WordedRow]


class Trace:
    """The rows that were worded for one ability: its price's, each sentence's and each mode's."""

    def __init__(self) -> None:
        self.price: list[WordedRow] = []
        self.sentences: list[Sentence] = []
        self.modes: list[list[Sentence]] = []
        self.current = WordedRow.of_fallback(LiteralFallback((), ""))  # holds the outermost rows

    @contextmanager
    def record(self, row: WordedRow) -> Iterator[None]:
        """Add a row within the current one, and make it the current one while it is worded."""
        outer, self.current = self.current, row
        outer.inner.append(row)
        try:
            yield
        finally:
            self.current = outer

    def end_price(self) -> None:
        """File the rows worded so far as the price."""
        self.price, self.current.inner = self.current.inner, []

    def end_sentence(self) -> None:
        """File the rows worded since the last call as a sentence, of the last mode if any."""
        (self.modes[-1] if self.modes else self.sentences).append(self.current.inner)
        self.current.inner = []

    def start_mode(self) -> None:
        """Begin a mode, to which the sentences that follow belong."""
        self.modes.append([])


def walk_rows(rows: Iterable[WordedRow]) -> Iterator[WordedRow]:
    """Yield each row and, after it, those within it."""
    for row in rows:
        yield row
        yield from walk_rows(row.inner)
