"""Why a boss is at it. Each must suit every scheme."""

from mtg_dungeon.generate.plan.tables.rows import Motive
from mtg_dungeon.model.plan import Temper

# A boss with one of these types is a villain, whatever its colours, or else a hero.
VILLAINOUS = frozenset("Villain Demon Devil Phyrexian Eldrazi Horror Zombie Vampire Pirate Dalek Cyberman Tyranid Necron Praetor".split())
HEROIC = frozenset("Hero Doctor Angel Halfling Detective Unicorn".split())

MOTIVES: dict[Temper, tuple[Motive, ...]] = {
    "villain": (
        Motive("{town} once ran {boss} out on a rail, and has forgotten doing so.", "the town's unsent apology", "Read it out in front of the {folk}. Robbed of a grudge, {boss} leave<s> for {gold} and a public dinner."),
    ),
    "hero": (
        Motive("{boss} mean<s> well: a letter swore that {town} had voted for this, and that any who object are hired liars.", "the forger's practice sheets", "Shown them, {boss} stop<s> at once, and want<s> the party's help in making amends."),
    ),
    "beast": (
        Motive("A hunter's barb is working towards the heart of {boss}, and only this eases it.", "a farrier's long tongs", "Draw the barb with them (two actions, within reach), and {boss} limp<s> away for good."),
    ),
}
