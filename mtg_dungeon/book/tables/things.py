"""Words for the things of an adapted book."""

from mtg_dungeon.model.boons import Boon
from mtg_dungeon.model.moves import Voice

NOUNS_BY_VOICE: dict[Voice, str] = {
    "monster": "monster",
    "caster": "spell",
    "host": "charm",
    "trap": "trap",
    "fixture": "fixture",
    "bearer": "loot",
    "user": "shrine",
}
# By noun.
HOW_TO_USE = {
    "curse": "The first to enter the room sets it off.",
    "fixture": "It works for the monsters until it is broken ({armor}, {hit_points} hp).",
    "scroll": "Anyone can read it, and it then crumbles.",
    "shrine": "The first to touch it or pray at it gains its power, to use once that day.",
}
FAKE_GEAR = "a copy that breaks when taken"
# The boons whose stored words are the literal reading's.
ADAPTED_BOONS: dict[str, str] = {
    Boon.QUIET_HALLS: "Monsters cannot summon or call for help in the first round.",
    Boon.SILVER_TONGUE: "The party's charms never fail on a monster, unless it is the boss.",
    Boon.TROPHY_HUNTER: "Whoever slays a monster heals 1d6 hit points.",
    Boon.TURNCOAT: "Once, a monster whose morale fails joins the party for a stage.",
}
