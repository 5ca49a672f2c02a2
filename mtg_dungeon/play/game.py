"""What a move works on: the adventure, the state, and the dice."""

from typing import Any, NamedTuple

from mtg_dungeon.book.blocks import is_adapted_level
from mtg_dungeon.model.boons import Boon
from mtg_dungeon.model.campaign import Campaign, Figure, levels_of
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Dungeon, Room
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.plan import Sabotage
from mtg_dungeon.play.setbacks import weaken_level
from mtg_dungeon.play.state import OUTSIDE, Foe, GameState, PartyProgress
from mtg_dungeon.saves.places import Deed, DeedKind, Place, RoomPlace

Adventure = Dungeon | Campaign


class Event(NamedTuple):
    """Something that a move has to show, with the facts that its wording needs."""

    kind: str
    facts: dict[str, Any]


class RefusalError(Exception):
    """A move that cannot be made, and so changes nothing. Its `event` says why."""

    def __init__(self, kind: str, /, **facts: Any) -> None:
        super().__init__(kind)
        self.event = Event(kind, facts)


class CheckInput(NamedTuple):
    """What a player gives for a check: a bonus to our d20, or the total of their own roll."""

    bonus: int = 0
    total: int | None = None


def make_starting_state(adventure: Adventure, seed: str | None = None) -> GameState:
    """Return the state in which a game begins. Its dice use `seed`, or else the adventure's."""
    return GameState(seed or adventure.seed, [PartyProgress() for _ in levels_of(adventure)])


def entries_by_name(level: Dungeon) -> dict[str, Entry]:
    """Return each card's stat block outside any room: a roamer's tuned block, where it has one."""
    return {entry.name: entry for entry in (*level.entries, *level.roamers)}


def minions_by_name(adventure: Adventure, level: Dungeon) -> dict[str, Entry]:
    """Return the block of each minion that a move on this level can summon."""
    lair = adventure.lair if isinstance(adventure, Campaign) else ()
    in_rooms = (card for room in level.rooms for card in (*room.blocks, *room.things))
    cards = (*lair, *level.entries, *level.roamers, *in_rooms)
    return {m.name: m for card in cards for face in (card, *card.forms) for m in face.minions}


def room_at(level: Dungeon, place: Place | None) -> Room | None:
    """Return the room of a level that a place stands for, or None if the place is no room."""
    return level.rooms[place.number - 1] if isinstance(place, RoomPlace) else None


class Game:
    """An adventure, the state of its play, and the events of the move that is being made."""

    def __init__(self, adventure: Adventure, state: GameState) -> None:
        self.adventure = adventure
        self.state = state
        self.levels = levels_of(adventure)
        self.campaign = adventure if isinstance(adventure, Campaign) else None
        self.events: list[Event] = []
        self._weakened: dict[tuple[int, tuple[Sabotage, ...]], Dungeon] = {}

    @property
    def level(self) -> Dungeon:
        """The level that the party is on, as sabotage has left it."""
        level, spoilt = self.levels[self.state.depth - 1], self.progress.sabotaged
        if not spoilt:
            return level
        key = self.state.depth, tuple(spoilt)
        if key not in self._weakened:
            self._weakened[key] = weaken_level(level, spoilt)
        return self._weakened[key]

    @property
    def scheme_depth(self) -> int:
        """The depth of the level whose scheme this one serves: its own, or a villain's."""
        plan = self.level.plan
        return len(self.levels) if plan and plan.villain else self.state.depth

    @property
    def scheme_progress(self) -> PartyProgress:
        """The progress in which the scheme's clock, clues and sabotage are kept."""
        return self.state.levels[self.scheme_depth - 1]

    @property
    def is_in_last_room(self) -> bool:
        """Whether the party is in its level's last room."""
        return self.state.place == RoomPlace(len(self.level.rooms))

    @property
    def is_adapted(self) -> bool:
        """Whether the adventure has adapted moves, and not the literal reading."""
        return is_adapted_level(self.level)

    @property
    def progress(self) -> PartyProgress:
        """The party's progress on the level that it is on."""
        return self.state.levels[self.state.depth - 1]

    @property
    def room(self) -> Room | None:
        """The room that the party is in, or None anywhere else."""
        return room_at(self.level, self.state.place)

    @property
    def is_outside(self) -> bool:
        """Whether the party is in town or on the road."""
        return self.state.place in OUTSIDE

    @property
    def foes(self) -> list[Foe]:
        """The monsters where the party is, the fallen and the hidden included."""
        return [
            foe for foe in self.progress.foes if foe.place == self.state.place and not foe.is_away
        ]

    @property
    def standing_foes(self) -> list[Foe]:
        """The monsters here that are seen, and could fight."""
        return [foe for foe in self.foes if foe.letter and foe.is_up and foe.mood]

    @property
    def is_beset(self) -> bool:
        """Whether a hostile monster is standing here."""
        return any(foe.mood == "hostile" for foe in self.standing_foes)

    @property
    def turncoat(self) -> Foe | None:
        """The monster that is on the party's side for now, if there is one."""
        stage = len(self.progress.path)
        allies = (foe for foe in self.progress.foes if foe.serves_until is not None)
        return next(
            (f for f in allies if f.hit_points > 0 and (f.serves_until or 0) >= stage), None
        )

    @property
    def party_level(self) -> int:
        """The level of a character who has none of its own: what the deepest level seen is for."""
        seen = (n for n, progress in enumerate(self.state.levels) if progress.visited)
        return self.levels[max(seen, default=0)].options.level

    @property
    def is_party_dead(self) -> bool:
        """Whether the player has brought characters, and all have died."""
        return {hero.status for hero in self.state.heroes} == {"dead"}

    @property
    def figures(self) -> list[Figure]:
        """Those of a campaign's cast whose room this is."""
        if not (self.campaign and self.room):
            return []
        here = self.state.depth, self.room.number
        return [figure for figure in self.campaign.cast if (figure.depth, figure.room) == here]

    @property
    def lair_actions(self) -> tuple[Entry, ...]:
        """The cards that the lair uses, if this is a campaign's last room."""
        is_in_lair = self.is_in_last_room and self.state.depth == len(self.levels)
        return self.campaign.lair if self.campaign and is_in_lair else ()

    def entry_of(self, card_name: str) -> Entry:
        """Return the stat block that a card of this level has outside any room."""
        return entries_by_name(self.level)[card_name]

    def find_card(self, card_name: str) -> Entry:
        """Return a card that is no monster as it was adapted for this room, or for one seen before.

        Any other card is returned as it is outside any room.
        """
        numbers = reversed(self.progress.opened_rooms)
        rooms = (self.room, *(self.level.rooms[number - 1] for number in numbers))
        things = (thing for room in rooms if room for thing in room.things)
        return next((t for t in things if t.name == card_name), None) or self.entry_of(card_name)

    def report(self, kind: str, /, **facts: Any) -> None:
        """Add an event to those that this move will show."""
        self.events.append(Event(kind, facts))

    def has_boon(self, boon: Boon) -> bool:
        """Return whether the party has this boon now."""
        return boon in self.progress.boons

    def has_done(self, kind: DeedKind, subject: str | None = None) -> bool:
        """Return whether the party has done this deed in the place where it is."""
        return Deed(self.state.place, kind, subject) in self.progress.done

    def record_deed(self, kind: DeedKind, subject: str | None = None) -> bool:
        """Record a deed as done in this place, and return whether this is the first time."""
        if self.has_done(kind, subject):
            return False
        self.progress.done.append(Deed(self.state.place, kind, subject))
        return True

    def next_stream(self, purpose: str) -> Stream:
        """Count one more roll for this purpose, and return a new stream to make it with.

        Each roll has a stream of its own, so the count is all that a stored game need keep.
        """
        count = self.state.rolls[purpose] = self.state.rolls.get(purpose, 0) + 1
        return Stream(self.state.seed, "play", purpose, count)

    def roll_check(self, check: CheckInput) -> int:
        """Return a check's total: the player's own, or a d20 and their bonus, which is reported."""
        if check.total is not None:
            return check.total
        die = self.next_stream("checks").die(20)
        self.report("check", die=die, bonus=check.bonus, total=die + check.bonus)
        return die + check.bonus

    def require_peace(self) -> None:
        """Refuse the move if a hostile monster is standing here."""
        if self.is_beset:
            raise RefusalError("beset")

    def require_inside(self) -> None:
        """Refuse the move if the party is in town or on the road."""
        if self.is_outside:
            raise RefusalError("outside")
