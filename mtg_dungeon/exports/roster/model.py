"""A monster as other programs want it. All text is plain, and each export escapes it.

The exports' ids are digests of the reprs of `Feature` (with its `Attack` and `Save`) and
`Encounter`. Renaming one of these or its fields changes the ids, so that importing again would make
duplicates.
"""

from typing import Literal, NamedTuple

from mtg_dungeon.games.fifth import FifthStats
from mtg_dungeon.model.dice import Dice

Section = Literal["trait", "action", "reaction", "lair"]


class Attack(NamedTuple):
    """A creature's attack, as numbers and in words."""

    name: str
    bonus: int
    damage: Dice
    average: int
    damage_type: str
    reach: int  # in feet, or 0 if it cannot strike in melee
    range: int  # in feet, or 0 if it cannot strike from afar
    words: str  # the book's line, after the name


class Save(NamedTuple):
    """A saving throw that a feature calls for."""

    ability: str
    dc: int
    damage: Dice | None  # what a failure costs, where that is a fixed roll
    halves: bool


class Feature(NamedTuple):
    """One named paragraph of a creature's block: a trait, action, reaction or lair action."""

    section: Section
    name: str
    text: str
    usage: str = ""  # what its section does not say: `recharge 4+ on d10`
    saves: tuple[Save, ...] = ()
    recharge_over: int | None = None
    attack: Attack | None = None

    @property
    def label(self) -> str:
        """Its name, with any usage in brackets."""
        return f"{self.name} ({self.usage})" if self.usage else self.name


class Place(NamedTuple):
    """Somewhere that a creature is met, such as `room 3` or `wandering`."""

    words: str
    anchor: str = ""  # of its key in the book, if it has one
    level: str = ""  # `level 2`, in a campaign


class Creature(NamedTuple):
    """One face of a monster in 5e's terms, with all that a game master needs to run it."""

    name: str
    kind: str  # `level 2 human archer`
    game: FifthStats
    armor_class: int
    hit_points: int
    hit_dice: str
    features: tuple[Feature, ...]
    notes: tuple[str, ...] = ()
    card: str = ""  # the name of the entry that it comes from
    places: tuple[Place, ...] = ()
    kin: tuple[str, ...] = ()  # the names of its other forms, and of what it summons
    terms: tuple[str, ...] = ()  # the glossary's lines for the words that it uses

    def features_in(self, section: Section) -> list[Feature]:
        """Return its features that belong in one section of the block."""
        return [feature for feature in self.features if feature.section == section]

    def describe_speeds(self) -> list[str]:
        """Return a phrase for each of its speeds, walking first: `30 ft.`, `fly 60 ft.`."""
        speed = self.game.speed
        return [f"{speed.walk} ft.", *(f"{way} {feet} ft." for way, feet in speed.other_ways)]

    def describe_special_senses(self) -> list[str]:
        """Return a phrase for its darkvision, if it has any."""
        return [f"darkvision {self.game.darkvision} ft."] if self.game.darkvision else []

    def describe_senses(self) -> list[str]:
        """Return a phrase for each of its senses, ending with its passive Perception."""
        return [
            *self.describe_special_senses(),
            f"passive Perception {self.game.passive_perception}",
        ]

    def describe_background(self) -> list[str]:
        """Return the paragraphs to go beside its block: notes, places, kin and terms."""
        where = "; ".join(place.words for place in self.places)
        lists = (("Where", where), ("See also", "; ".join(self.kin)))
        return [*self.notes, *(f"{label}: {it}." for label, it in lists if it), *self.terms]


class Encounter(NamedTuple):
    """The monsters that are met together in one room or hall."""

    name: str
    level: str  # `Level 2`, in a campaign
    anchor: str
    creatures: tuple[str, ...]  # a name for each monster that is there


class Roster(NamedTuple):
    """All the creatures and encounters of what is being exported."""

    title: str
    key: str  # tells this set of monsters from any other
    creatures: dict[str, Creature]  # by name
    encounters: tuple[Encounter, ...]
    notices: tuple[str, ...]
