"""What a card becomes at the table."""

from dataclasses import dataclass, field
from typing import Literal

from mtg_dungeon.model.copying import replace
from mtg_dungeon.model.elements import ELEMENTS
from mtg_dungeon.model.house_rules import RECHARGE_DIE
from mtg_dungeon.model.moves import Move
from mtg_dungeon.model.rule import Rule, Use

Kind = Literal["monster", "spell", "gear", "aura", "feature", "glyph", "treasure", "curiosity"]
Status = Literal["translated", "approximated", "inert", "untranslated"]

ONE_USE = "one use"
ONCE_A_FIGHT = "once a fight"


@dataclass(frozen=True)
class Ability:
    """One ability. `source` is the card's own words, and `text` is what the table is told."""

    name: str
    text: str
    source: str
    status: Status
    recharge_over: int | None = None
    use: Use | None = None
    limit: str | None = None
    reason: str | None = None  # why it is inert, or the looser rule that approximates it
    form: str | None = None  # the face that has it, when that is not the front
    keyword: str | None = None
    # What it means. Saves leave it out, since it comes again from the card.
    rule: Rule = field(default=Rule(), compare=False, repr=False)


def usage(thing: "Ability | Entry") -> str:
    """Return how an ability or a spell is used, in words: `action, recharge 4+ on d10`."""
    over = thing.recharge_over
    recharge = f"recharge {over + 1}+ on d{RECHARGE_DIE}" if over else None
    return ", ".join(filter(None, (thing.use, recharge, thing.limit)))


def is_single_use(thing: "Ability | Entry") -> bool:
    """Whether an ability or a spell, once used, is gone for the rest of the fight."""
    return thing.limit in (ONE_USE, ONCE_A_FIGHT)


@dataclass(frozen=True)
class Bonus:
    """A standing change, which is counted into the blocks that it touches."""

    scope: Literal["bearer", "allies", "other allies"]
    power: int = 0
    toughness: int = 0
    gains: tuple[Ability, ...] = ()
    loses: tuple[str, ...] = ()
    base: tuple[int, int] | None = None
    needs: tuple[tuple[str, ...], ...] = ()  # one trait of each group; `non-X` for a lack of X


@dataclass(frozen=True)
class Entry:
    """A card's stat block. A field that does not apply is None.

    `abilities` covers every nonland face. `forms` holds the numbers of the faces after the first.
    """

    name: str
    kind: Kind
    level: int
    hit_dice: str | None = None
    hit_points: int | None = None
    armor_class: int | None = None
    attack_bonus: int | None = None
    damage: str | None = None
    save_dc: int | None = None
    recharge_over: int | None = None
    abilities: tuple[Ability, ...] = ()
    summons: tuple["Entry", ...] = ()
    forms: tuple["Entry", ...] = ()
    title: str = ""  # the face's name, where `name` is the whole card's
    description: str = ""
    relation: str | None = None  # what a further form is to the front: "second form", "its spell"
    note: str | None = None
    use: Use | None = None
    limit: str | None = None
    attack: str | None = None  # None for a monster that makes no attacks
    attack_range: str | None = None
    speed: str | None = None
    save_bonus: int | None = None
    power: int | None = None
    toughness: int | None = None
    traits: tuple[str, ...] = ()  # its types, subtypes and colours
    bonuses: tuple[Bonus, ...] = ()
    fits: tuple[tuple[str, ...], ...] = ()  # who may bear it, in the form of `Bonus.needs`
    harmful: bool = False
    draws: bool = False
    price_gp: int | None = None
    loot_limit: str | None = None
    flavor: str | None = None
    attacks: int = 1  # a turn, which only --balance raises
    moves: tuple[
        Move, ...
    ] = ()  # this face's. Unless `adapted`, they are its abilities as they are
    adapted: bool = False
    minions: tuple["Entry", ...] = ()  # the blocks of what its adapted moves summon
    look: str = ""  # a monster's look and manner, or what a thing is like
    rarity: str | None = None  # an item's, in games that have them
    change: str | None = None  # what --balance did to a roamer

    @property
    def is_legendary(self) -> bool:
        """Whether its card is legendary."""
        return "Legendary" in self.traits

    @property
    def needs_crew(self) -> bool:
        """Whether it is a vehicle, which acts only while someone crews it."""
        return is_vehicle(self.traits)

    @property
    def keywords(self) -> frozenset[str]:
        """The keywords of the front face."""
        return frozenset(a.keyword for a in self.abilities if a.keyword and a.form is None)

    def has(self, needs: tuple[tuple[str, ...], ...]) -> bool:
        """Whether it has one trait or keyword from each group of `needs`."""
        own = self.keywords.union(self.traits)
        return all(
            any(t[4:] not in own if t.startswith("non-") else t in own for t in group)
            for group in needs
        )

    def faces(self) -> tuple["Entry", ...]:
        """Return the front and each further form, each with just its own abilities."""

        def own(face: Entry, form: str | None) -> Entry:
            abilities = tuple(a for a in self.abilities if a.form == form)
            return replace(face, abilities=abilities, forms=())

        # A meld result is another card, so it brings its own abilities.
        others = (form if form.abilities else own(form, form.title) for form in self.forms)
        return (own(self, None), *others)


def is_vehicle(traits: tuple[str, ...]) -> bool:
    """Whether these traits are those of a Vehicle or a Spacecraft that is no creature."""
    return "Creature" not in traits and ("Vehicle" in traits or "Spacecraft" in traits)


def alignments(entry: Entry) -> list[str]:
    """Return the element that each of an entry's colours stands for: `fire` for red."""
    return [ELEMENTS[trait][0] for trait in entry.traits if trait in ELEMENTS]
