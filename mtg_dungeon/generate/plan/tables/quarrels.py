"""What sets some of a level's monsters against the rest."""

from mtg_dungeon.generate.plan.tables.rows import Quarrel

# For rivals who can talk, and for those that cannot.
QUARRELS = {
    "speaking": (
        Quarrel("the Unpaid", "have had nothing for {work} but promises", "the wage book", "With that proof, they storm {foe_room} to collect."),
    ),
    "mute": (
        Quarrel("the Driven Out", "lost their den to {work}, and hate those who took it", "a blanket from their old den", "They follow whoever carries it, and will attack {foe_room} on sight."),
    ),
}
