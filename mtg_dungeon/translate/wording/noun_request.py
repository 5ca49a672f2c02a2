"""A thing that a wording asks for, with all that is needed to name it."""

from typing import NamedTuple

from mtg_dungeon.translate.parsing.tree import NounPhrase, Side, Unreadable
from mtg_dungeon.translate.phrasebook import Aim
from mtg_dungeon.translate.wording.sorts import sort_of
from mtg_dungeon.translate.wording.state import WordingState
from mtg_dungeon.translate.wording.things import Named, Qualify, kind_of, name_thing


class NounRequest(NamedTuple):
    speaker: WordingState
    thing: NounPhrase
    aim: Aim
    qualify: Qualify

    def name(self, **changes: object) -> Named:
        thing = self.thing._replace(**changes) if changes else self.thing  # type: ignore[arg-type]
        return name_thing(self.speaker, thing, self.aim, self.qualify)

    def kind(self, side: Side = "", several: bool = False) -> str:
        if self.thing.ref:
            raise Unreadable("the kind of one thing")
        self.speaker.others_named |= sort_of(self.thing, "") == "creature"
        self.speaker.last = self.thing.key
        return kind_of(self.speaker, self.thing, side, self.qualify, several)

    @property
    def side(self) -> Side:
        return self.speaker.side(self.thing, self.aim)

    @property
    def is_land(self) -> bool:
        return sort_of(self.thing, self.speaker.setting.sort) == "land"
