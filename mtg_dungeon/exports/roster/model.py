"""A monster as other programs want it. All text is plain, and each export escapes it."""

from typing import Literal, NamedTuple

from mtg_dungeon.games.fifth import FifthStats
from mtg_dungeon.model.dice import Dice

Section = Literal["trait", "action", "reaction", "lair"]


class Attack(NamedTuple):
    """`reach` and `range` are in feet, or 0. `words` is the book's line, after the name."""

    name: str
    bonus: int
    damage: Dice
    average: int
    damage_type: str
    reach: int
    range: int
    words: str


class Save(NamedTuple):
    """`damage` is what a failure costs, where that is a fixed roll."""

    ability: str
    dc: int
    damage: Dice | None
    halves: bool


class Feature(NamedTuple):
    """`usage` is what its section does not say: `recharge 4+ on d10`."""

    section: Section
    name: str
    text: str
    usage: str = ""
    saves: tuple[Save, ...] = ()
    recharge_over: int | None = None
    attack: Attack | None = None

    @property
    def label(self) -> str:
        return f"{self.name} ({self.usage})" if self.usage else self.name


class Place(NamedTuple):
    """`anchor` is that of its key in the book, if it has one."""

    words: str
    anchor: str = ""
    level: str = ""  # `level 2`, in a campaign


class Creature(NamedTuple):
    """`kind` is `level 2 human archer`. `kin` names its other forms, and what it summons."""

    name: str
    kind: str
    game: FifthStats
    armor_class: int
    hit_points: int
    hit_dice: str
    features: tuple[Feature, ...]
    notes: tuple[str, ...] = ()
    card: str = ""
    places: tuple[Place, ...] = ()
    kin: tuple[str, ...] = ()
    terms: tuple[str, ...] = ()  # the glossary's lines for the words that it uses

    def section(self, section: Section) -> list[Feature]:
        return [feature for feature in self.features if feature.section == section]

    def speeds(self) -> list[str]:
        speed = self.game.speed
        return [f"{speed.walk} ft.", *(f"{way} {feet} ft." for way, feet in speed.other_ways)]

    def sights(self) -> list[str]:
        return [f"darkvision {self.game.darkvision} ft."] if self.game.darkvision else []

    def senses(self) -> list[str]:
        return [*self.sights(), f"passive Perception {self.game.passive_perception}"]

    def about(self) -> list[str]:
        """The paragraphs that go beside its block."""
        where = "; ".join(place.words for place in self.places)
        lists = (("Where", where), ("See also", "; ".join(self.kin)))
        return [*self.notes, *(f"{label}: {it}." for label, it in lists if it), *self.terms]


class Encounter(NamedTuple):
    """A room or a hall. `creatures` has a name for each monster that is there."""

    name: str
    level: str  # `Level 2`, in a campaign
    anchor: str
    creatures: tuple[str, ...]


class Roster(NamedTuple):
    """`key` tells this set of monsters from any other, and `creatures` is by name."""

    title: str
    key: str
    creatures: dict[str, Creature]
    encounters: tuple[Encounter, ...]
    notices: tuple[str, ...]
