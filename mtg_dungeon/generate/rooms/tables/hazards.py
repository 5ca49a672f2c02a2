"""Traps and oddities of our own, for halls and for rooms that the deck cannot fill."""

from typing import Literal, NamedTuple

from mtg_dungeon.model.effects import SaveKind


class HazardRow(NamedTuple):
    """A trap or a pit."""

    name: str
    sign: str  # what gives it away
    effect: str  # with slots for its `damage` and its `save`
    save: SaveKind
    on_success: Literal["half", "none"]
    victims: int | None  # how many it hurts, with None for all


PITS = (
    HazardRow("Covered pit", "One flagstone rings hollow, and has no dust in its joints.", "The first to step on it falls in, for {damage} damage ({save} negates). It stays open.", "Reflex", "none", 1),
    HazardRow("Spiked pit", "The floor sags a little, and smells of rust.", "The first two to cross drop onto spikes, for {damage} damage ({save} negates). It stays open.", "Reflex", "none", 2),
    HazardRow("Tilting slab", "Scrape marks run across the hall from wall to wall.", "It tips whoever crosses into a shaft, for {damage} damage ({save} negates), and swings shut. It can be wedged.", "Reflex", "none", 1),
    HazardRow("Flooded shaft", "A damp square darkens the floor.", "The first to step on it plunges into icy water, for {damage} cold damage ({save} negates), and loses any flame. It stays open.", "Reflex", "none", 1),
)

TRAPS = {
    "white": (
        HazardRow("Thunder plate", "Fine copper wire is set into the floor.", "Whoever crosses takes {damage} lightning damage ({save} halves). It resets in a minute.", "Reflex", "half", 1),
        HazardRow("Blinding mirror", "A polished disc hangs at head height.", "A light brought near it flares: all in the hall take {damage} lightning damage and are blinded for a minute ({save} negates). It resets at once.", "Body", "none", None),
    ),
    "blue": (
        HazardRow("Frost vent", "Icicles hang sideways from a grille.", "Whoever passes takes {damage} cold damage ({save} halves). It resets in a minute.", "Body", "half", 1),
        HazardRow("Sluice", "A tide line runs along both walls.", "A tripwire lets in a flood: all here take {damage} cold damage and are knocked prone ({save} negates). It does not reset.", "Body", "none", None),
    ),
    "black": (
        HazardRow("Poisoned needles", "Tiny holes are drilled at ankle height.", "Whoever crosses takes {damage} necrotic damage ({save} halves). It holds three volleys.", "Body", "half", 1),
        HazardRow("Grave breath", "A carved mouth in the wall is stained black.", "Speech near it wakes it: all here take {damage} necrotic damage ({save} halves). It resets in an hour.", "Body", "half", None),
    ),
    "red": (
        HazardRow("Flame jets", "The walls are glazed smooth, and smell of oil.", "A plate sets them off: whoever is on it takes {damage} fire damage ({save} halves). It resets in a minute.", "Reflex", "half", 1),
        HazardRow("Cinder fall", "Ash sifts from a slot in the ceiling.", "A tripwire tips hot coals on all here, for {damage} fire damage ({save} halves). It does not reset.", "Reflex", "half", None),
    ),
    "green": (
        HazardRow("Snare roots", "Pale roots lie too neatly across the floor.", "They seize whoever steps over them, for {damage} acid damage, and hold on until cut ({save} negates). They reset in a minute.", "Reflex", "none", 1),
        HazardRow("Loose keystone", "A prop holds up a cracked arch.", "Brushing the prop brings the roof down on all here, for {damage} damage ({save} halves). It does not reset.", "Reflex", "half", None),
    ),
    "colorless": (
        HazardRow("Scything blade", "A thin groove crosses the floor and ceiling.", "Whoever crosses takes {damage} damage ({save} negates). It resets each round.", "Reflex", "none", 1),
        HazardRow("Dart wall", "Broken darts lie along one wall.", "A plate fires them at the first two in line, for {damage} damage ({save} halves). It holds three volleys.", "Reflex", "half", 2),
        HazardRow("Alarm wire", "A thread glints at shin height.", "It rings a bell: check for wandering monsters at once ({save} stills it in time). It resets when retied.", "Reflex", "none", 0),
    ),
}

ODDITIES = (
    "Every sound made here is repeated a minute later, in someone else's voice.",
    "A stone head in the wall answers one question a day, truthfully but rudely.",
    "Things dropped here fall upward. The ceiling is littered with d6 × 10 sp.",
    "A pool shows the boss's room as it was an hour ago.",
    "The room is one step longer going out than coming in.",
    "A table is laid for as many as are in the party. The soup is hot, and heals 1d4 hit points.",
    "A painted door opens for whoever knocks politely. It leads back to the entrance, one way only.",
    "Shadows stay behind here, and catch up with their owners an hour later.",
)
EMPTY = (
    "Dust lies thick, with one line of small footprints across it.",
    "Someone camped here, and left in a hurry.",
    "A tally of days is scratched on the wall. It stops at forty.",
    "Pale patches on the floor show where furniture stood.",
    "A draught moans through a crack too thin for a finger.",
    "Chalk arrows on the floor point in three directions.",
    "It has been swept, and lately.",
    "Candle stubs stand in a ring, long cold.",
)

# What a wandering monster is doing.
DECOR_WORDS = {
    "pillar": "pillars",
    "dais": "a dais",
    "water": "a pool of water",
    "rubble": "rubble",
    "chest": "a chest",
    "altar": "an altar",
    "statue": "a statue",
    "device": "a device",
    "tomb": "a tomb",
    "shelves": "shelves",
    "table": "a table",
    "barrels": "barrels",
    "brazier": "a brazier",
    "roots": "hanging roots",
    "well": "a well",
}
