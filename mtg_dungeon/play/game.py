"""What a move works on: the adventure, the state, and the dice."""

from typing import Any, NamedTuple

from mtg_dungeon.model.campaign import Campaign, Figure, levels_of
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Dungeon, Room
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.play.state import Foe, PartyProgress, State, room_at

Adventure = Dungeon | Campaign


class Event(NamedTuple):
    kind: str
    facts: dict[str, Any]


class RefusalError(Exception):
    """A move that cannot be made, and so changes nothing."""

    def __init__(self, kind: str, /, **facts: Any) -> None:
        super().__init__(kind)
        self.event = Event(kind, facts)


class Effort(NamedTuple):
    """A character's bonus to a d20, or the total that the player rolled."""

    bonus: int = 0
    total: int | None = None


def new_state(adventure: Adventure, seed: str | None = None) -> State:
    return State(seed or adventure.seed, [PartyProgress() for _ in levels_of(adventure)])


class Game:
    def __init__(self, adventure: Adventure, state: State) -> None:
        self.adventure, self.state = adventure, state
        self.levels = levels_of(adventure)
        self.campaign = adventure if isinstance(adventure, Campaign) else None
        self.events: list[Event] = []

    @property
    def level(self) -> Dungeon:
        return self.levels[self.state.depth - 1]

    @property
    def progress(self) -> PartyProgress:
        return self.state.levels[self.state.depth - 1]

    @property
    def room(self) -> Room | None:
        number = room_at(self.state.place)
        return self.level.rooms[number - 1] if number else None

    @property
    def foes(self) -> list[Foe]:
        """Those here, the fallen and the hidden included."""
        return [foe for foe in self.progress.foes if foe.place == self.state.place]

    @property
    def standing(self) -> list[Foe]:
        """Those here that are seen, and could fight."""
        return [foe for foe in self.foes if foe.letter and foe.is_up and foe.mood]

    @property
    def is_beset(self) -> bool:
        return any(foe.mood == "hostile" for foe in self.standing)

    @property
    def figures(self) -> list[Figure]:
        here = self.state.depth, self.room.number if self.room else 0
        return [f for f in self.campaign.cast if (f.depth, f.room) == here] if self.campaign else []

    @property
    def lair(self) -> tuple[Entry, ...]:
        is_here = self.room is self.levels[-1].rooms[-1]
        return self.campaign.lair if self.campaign and is_here else ()

    def card(self, name: str) -> Entry:
        """Its block outside any room."""
        return {e.name: e for e in (*self.level.entries, *self.level.roamers)}[name]

    def tell(self, kind: str, /, **facts: Any) -> None:
        self.events.append(Event(kind, facts))

    def has_done(self, deed: str) -> bool:
        return f"{self.state.place}: {deed}" in self.progress.done

    def first_time(self, deed: str) -> bool:
        """Whether this is yet to be done here. It is done from now on."""
        if self.has_done(deed):
            return False
        self.progress.done.append(f"{self.state.place}: {deed}")
        return True

    def stream(self, purpose: str) -> Stream:
        """Each roll has a stream of its own, so a count is all that a save need keep."""
        count = self.state.rolls[purpose] = self.state.rolls.get(purpose, 0) + 1
        return Stream(self.state.seed, "play", purpose, count)

    def check(self, effort: Effort) -> int:
        if effort.total is not None:
            return effort.total
        die = self.stream("checks").die(20)
        self.tell("check", die=die, bonus=effort.bonus, total=die + effort.bonus)
        return die + effort.bonus

    def need_peace(self) -> None:
        if self.is_beset:
            raise RefusalError("beset")
