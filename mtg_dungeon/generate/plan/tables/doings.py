"""What monsters are doing when they are met, by their nature and their mood."""

from mtg_dungeon.generate.plan.tables.rows import Doing
from mtg_dungeon.model.dungeon import Mood

# By nature, with "swimmer" and "flier" for some beasts.
DOINGS: dict[str, dict[Mood, tuple[Doing, ...]]] = {
    nature: {
        "hostile": (Doing("guard<s> the way on", "no visitors", "Food thrown aside buys a round."),),
        "wary": (Doing("watch<es/> your hands", "to be left alone", "Keep to the wall, and nothing follows."),),
        "passive": (Doing("doze<s>", "to sleep"),),
    }
    for nature in ("folk", "mighty", "ghost", "dead", "made", "rooted", "strange", "beast", "swimmer", "flier")
}
# For people and the mighty of these creature types. They are used before those of a nature.
TRIBAL_DOINGS: dict[str, dict[Mood, tuple[Doing, ...]]] = {}
# By the boss's temper. The way round a boss is in the endings.
BOSS_DOINGS: dict[str, dict[Mood, tuple[Doing, ...]]] = {
    temper: dict.fromkeys(("hostile", "wary", "passive"), (Doing("turn<s> to you", "to finish {work}"),))
    for temper in ("villain", "hero", "beast")
}
# The poses of the side that can be won over, whose want is its quarrel's.
RIVAL_POSES = {
    "speaking": ("break<s> off grumbling, and look<s> you over",),
    "mute": ("keep<s> to one corner, scarred and watchful",),
}
CREWLESS_POSES = ("stand<s> with nobody at the controls",)
# What they do when they are losing, by nature.
FLIGHTS = {
    "folk": ("If losing, <flees/they flee> to {flee_room}.", "If losing, <surrenders/they surrender>."),
    "beast": ("If losing, <bolts/they bolt> for {flee_room}.",),
}
