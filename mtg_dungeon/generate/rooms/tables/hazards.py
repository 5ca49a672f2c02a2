"""Traps of our own, for halls and for rooms that the deck cannot fill."""

from typing import Literal, NamedTuple

from mtg_dungeon.model.effects import SaveKind


class HazardRow(NamedTuple):
    """A trap or a pit."""

    name: str
    sign: str  # what gives it away, with its *noun* marked
    effect: str  # with slots for its `damage` and its `save`
    save: SaveKind
    on_success: Literal["half", "none"]
    victims: int | None  # how many it hurts, with None for all
    way_round: str  # how to pass it with no roll


PITS = (
    HazardRow("Covered pit", "One *flagstone* has no dust in its joints.", "The first to step on it falls 10 ft, for {damage} damage ({save} negates). It stays open.", "Reflex", "none", 1, "Step round it"),
    HazardRow("Spiked pit", "The *floor* sags a little, and smells of rust.", "The first two to cross drop 10 ft onto spikes, for {damage} damage ({save} negates). It stays open.", "Reflex", "none", 2, "Edge along the wall"),
    HazardRow("Tilting slab", "*Scrape marks* run from wall to wall.", "It tips whoever crosses down 10 ft, for {damage} damage ({save} negates), and shuts until pushed.", "Reflex", "none", 1, "Wedge it with a spike"),
    HazardRow("Flooded shaft", "A damp *square* darkens the floor.", "The first to step on it plunges into icy water, for {damage} cold damage ({save} negates), and loses any flame. It stays open.", "Reflex", "none", 1, "Jump it"),
)

TRAPS = {
    "white": (
        HazardRow("Thunder plate", "Fine copper *wire* is set into the floor.", "Whoever crosses takes {damage} lightning damage ({save} halves). It resets in a minute.", "Reflex", "half", 1, "Lay wood or leather over it"),
        HazardRow("Blinding mirror", "A polished *disc* hangs at head height.", "A light within 10 ft makes it flare: all here take {damage} lightning damage and are blinded for a round ({save} negates). It resets at once.", "Body", "none", None, "Hang a cloak over it"),
    ),
    "blue": (
        HazardRow("Frost vent", "Icicles hang sideways from a *grille*.", "Whoever passes takes {damage} cold damage ({save} halves). It resets in a minute.", "Body", "half", 1, "Stuff it with a blanket"),
        HazardRow("Sluice", "A *tide line* runs along both walls.", "A tripwire lets in a flood: all here take {damage} cold damage and are knocked prone ({save} negates). It does not reset.", "Body", "none", None, "Step over the tripwire"),
    ),
    "black": (
        HazardRow("Withering needles", "Tiny *holes* are drilled at ankle height.", "Whoever crosses takes {damage} necrotic damage ({save} halves). It holds three volleys.", "Body", "half", 1, "Stand a shield against them"),
        HazardRow("Grave breath", "A carved *mouth* in the wall is stained black.", "Speech within 10 ft wakes it: all here take {damage} necrotic damage ({save} halves). It resets in an hour.", "Body", "half", None, "Pass in silence"),
    ),
    "red": (
        HazardRow("Flame jets", "The *walls* are glazed smooth, and smell of oil.", "A plate sets them off: whoever is on it takes {damage} fire damage ({save} halves). It resets in a minute.", "Reflex", "half", 1, "Crawl along the unglazed edge"),
        HazardRow("Cinder fall", "Ash sifts from a *slot* in the ceiling.", "A tripwire tips hot coals on all here, for {damage} fire damage ({save} halves). It does not reset.", "Reflex", "half", None, "Step over the tripwire"),
    ),
    "green": (
        HazardRow("Snare roots", "Pale *roots* lie too neatly across the floor.", "They seize whoever steps over them, for {damage} acid damage, and hold on until cut, an action ({save} negates). They reset in a minute.", "Reflex", "none", 1, "Wave a flame at them"),
        HazardRow("Loose keystone", "A *prop* holds up a cracked arch.", "Brushing the prop drops stones on all here, for {damage} damage ({save} halves). The way stays open.", "Reflex", "half", None, "Pass singly, packs off"),
    ),
    "colorless": (
        HazardRow("Scything blade", "A thin *groove* crosses the floor and ceiling.", "Whoever crosses takes {damage} damage ({save} negates). It resets each round.", "Reflex", "none", 1, "Jam it with a stone"),
        HazardRow("Dart wall", "Broken *darts* lie along one wall.", "A plate fires them at the first two in line, for {damage} damage ({save} halves). It holds three volleys.", "Reflex", "half", 2, "Crawl under the line of fire"),
        HazardRow("Alarm wire", "A *thread* glints at shin height.", "It rings a bell: check for wandering monsters at once ({save} stills it in time). It resets when retied.", "Reflex", "none", 0, "Step over it"),
    ),
}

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
    "fallen pillar": "fallen pillars",
    "stalagmite": "stalagmites",
    "tree": "trees",
}
