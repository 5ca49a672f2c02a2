"""All that a card's moves depend on besides the card."""

from collections.abc import Callable
from dataclasses import dataclass, field

from mtg_dungeon.games.scales import casts_often
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.moves import Voice
from mtg_dungeon.model.options import Options


@dataclass
class BookContext:
    """What the cards of one book share while they are adapted."""

    options: Options
    is_allowed: Callable[[str], bool] = lambda text: True  # false for words that are to be avoided
    minions: dict[str, Entry] = field(default_factory=dict)  # so that one name has one block


@dataclass
class Reinforcements:
    """The cards that a room's draws may still bring in. Each is given out once."""

    cards: list[Entry] = field(default_factory=list)
    spells: list[Entry] = field(default_factory=list)  # others of the deck, for want of those
    has_arrival: bool = False  # a second one would make the fight another than was rated

    def take(self, kind: str) -> Entry | None:
        """Remove and return the first monster or spell, or None if the room has no more."""
        if kind == "monster" and self.has_arrival:
            return None
        for pile in (self.cards, self.spells):
            if card := next((c for c in pile if c.kind == kind and not c.needs_crew), None):
                pile.remove(card)
                self.has_arrival |= kind == "monster"
                return card
        return None


@dataclass(frozen=True)
class Scene:
    """Where one card is met, and who uses it."""

    book: BookContext
    voice: Voice
    allies: tuple[Entry, ...] | None = None  # the other monsters; None outside any room
    is_boss: bool = False
    has_attacks: bool = True  # whether the monster that uses it makes any
    is_shrine: bool = False  # it gives its power where it stands
    has_prop: bool = False  # an earlier move of the card has put things in the room
    spells: int = 0  # how many its user has
    taken: frozenset[str] = frozenset()  # the gists that its user, or the room, has enough of
    has_spells: bool = True  # whether anyone on its side has one to cast
    help: Reinforcements = field(default_factory=Reinforcements)

    @property
    def is_alone(self) -> bool:
        """Whether it is in a room with no other monster on its side."""
        return self.allies == ()

    @property
    def meets_spells(self) -> bool:
        """Whether the party is likely to cast a spell in its fight."""
        return casts_often(self.book.options.system, self.book.options.level)
