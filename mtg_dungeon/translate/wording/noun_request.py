"""The argument of every noun form: a noun phrase, with all that is needed to word it."""

from typing import NamedTuple

from mtg_dungeon.translate.parsing.tree import NounPhrase, Side, UnreadableText
from mtg_dungeon.translate.phrasebook import Aim
from mtg_dungeon.translate.wording.noun_phrases import (
    QualifierWriter,
    word_bare_noun,
    word_noun_phrase,
)
from mtg_dungeon.translate.wording.nouns import NounWords
from mtg_dungeon.translate.wording.object_kinds import object_kind_of
from mtg_dungeon.translate.wording.state import WordingState


class NounRequest(NamedTuple):
    """A noun phrase that a template asks for, with its aim and the state of the wording."""

    state: WordingState
    noun_phrase: NounPhrase
    aim: Aim
    word_qualifier: QualifierWriter

    def word_in_full(self, **changes: object) -> NounWords:
        """Return the noun phrase in full, with any of its fields changed as given."""
        noun_phrase = self.noun_phrase._replace(**changes) if changes else self.noun_phrase  # type: ignore[arg-type]
        return word_noun_phrase(self.state, noun_phrase, self.aim, self.word_qualifier)

    def word_bare(self, side: Side = "", is_plural: bool = False) -> str:
        """Return the noun phrase with no determiner. Raises Unreadable for a particular thing."""
        if self.noun_phrase.ref:
            raise UnreadableText("the kind of one thing")
        self.state.others_named |= object_kind_of(self.noun_phrase, "") == "creature"
        self.state.last_key = self.noun_phrase.key
        return word_bare_noun(self.state, self.noun_phrase, side, self.word_qualifier, is_plural)

    @property
    def side(self) -> Side:
        """The side that it is on, given the aim."""
        return self.state.sides.resolve(self.noun_phrase, self.aim)

    @property
    def is_land(self) -> bool:
        """Whether it is a land."""
        return object_kind_of(self.noun_phrase, self.state.owner.object_kind) == "land"
