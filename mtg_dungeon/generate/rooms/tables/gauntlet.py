"""The tables of what lies behind the gauntlet's doors, besides cards."""

from mtg_dungeon.model.boons import Boon

# What each boon does. A boon lasts for this floor, and cannot leave the dungeon.
BOON_EFFECTS = {
    Boon.SECOND_BREATH: "After each stage, every character regains half of the hit points that it has lost.",
    Boon.PICKED_QUARREL: "Passive monsters fight, but each band of them carries a gem worth 100 gp.",
    Boon.SILVER_TONGUE: "The party's charms never fail on a monster of lower level.",
    Boon.KEYHOLE: "At each stage, the party may learn what is behind one door before choosing.",
    Boon.SECOND_THOUGHTS: "Once, the party may shut a door that it has just opened, and choose another.",
    Boon.EARLY_RISER: "The party acts first in the first round of every fight.",
    Boon.THICK_SKIN: "The first hit on each character in a fight deals half damage.",
    Boon.LUCKY_COIN: "Once a stage, any one d20 may be rolled again.",
    Boon.HAGGLERS_CHARM: "Everything in a shop is half price.",
    Boon.GLASS_EDGE: "The party's weapons deal one die more damage, and so do the monsters'.",
    Boon.LAST_STAND: "The first character to drop to 0 hit points in each fight stays at 1.",
    Boon.LIGHT_FEET: "Traps do not go off for the first character to pass them.",
    Boon.FULL_POCKETS: "Every hoard is doubled, but the party can never surprise anyone.",
    Boon.SHARED_BURDEN: "Damage to a character may be split with a willing ally, as the two please.",
    Boon.COLD_IRON: "No monster can rise or be raised.",
    Boon.CLOSED_RANKS: "A character beside an ally gets +1 AC.",
    Boon.QUIET_HALLS: "Monsters cannot summon or call for help in the first round.",
    Boon.BORROWED_TIME: "Once, the whole party takes an extra round. The boss then gets one too.",
    Boon.TROPHY_HUNTER: "Whoever slays a monster heals hit points equal to its level.",
    Boon.DEEP_WELL: "At each rest, every spellcaster regains one more spell.",
    Boon.TURNCOAT: "Once, a nonlegendary monster whose morale fails joins the party for a stage.",
    Boon.SURE_HANDS: "Every challenge is one rung easier, but a failure hurts twice as much.",
    Boon.LONG_SHADOW: "Monsters check morale as soon as the first of them falls.",
    Boon.SPARK_THIEF: "No monster can use the same limited power in two rounds running.",
}
# The same, as rows to draw from: an offer's name and its text.
BOONS = tuple((boon.value, effect) for boon, effect in BOON_EFFECTS.items())

# Places to rest. `REST` is the rule that follows each.
RESTS = (
    "A dry alcove with a banked fire.",
    "A bathhouse, abandoned, with the water still warm.",
    "A chapel whose door bars from the inside.",
    "A hammock room, rocked by a steady draught.",
    "A kitchen where the pot has never gone cold.",
    "A patch of real grass, under a shaft of daylight.",
)
REST = "Resting here restores half of each character's hit points, and one spell or daily power."

SHOPKEEPERS = (
    "A pedlar has wedged a handcart into the corner, and will not say how.",
    "A pair of gloves keeps a stall here, with nobody in them.",
    "A retired adventurer sells what her friends no longer need.",
    "A slot in the wall takes coins, and a drawer slides out.",
    "Three small figures in one long coat claim to be a merchant.",
)
# What every shop sells: a name, what it does, and its price in gold.
SUPPLIES = (
    ("Healing draught", "Heals 2d4 hit points.", 25),
    ("Rope and grapnel", "One climbing challenge is a rung easier.", 10),
    ("Smoke pot", "The party may flee one fight freely.", 20),
)

# Worthless oddments, one of which lies with each treasure.
LOST_PROPERTY = (
    "one left boot, of very good make",
    "a love letter, corrected in red ink",
    "a key to a house that burned down",
    "a jar of buttons, sorted by sadness",
    "a child's wooden horse",
    "somebody's spectacles, and their shopping list",
    "an umbrella, still wet",
    "a medal for punctuality",
)

# The DCs that a challenge can have, each with its name. One step is a rung.
LADDER = {5: "very easy", 10: "easy", 15: "hard", 20: "very hard", 25: "all but hopeless"}

# An obstacle, three ways past it from the likeliest to the least, and the cost of failing.
CHALLENGES = (
    ("A chasm splits the room, and the prize is on the far side.", ("edge along the ledge", "swing across on a chain", "leap it"), "a fall, for {damage} damage"),
    ("The prize sits in a cage of turning gears.", ("time a quick grab", "jam the works", "bend the bars"), "a mangled hand, for {damage} damage"),
    ("A strongbox asks a riddle in a bored voice.", ("reason it out", "flatter the box", "pick the lock"), "a shock, for {damage} lightning damage"),
    ("The prize lies at the bottom of a freezing pool.", ("fish for it", "dive", "find the drain"), "a chill, for {damage} cold damage"),
    ("Hundreds of bells hang between the door and the prize.", ("crawl beneath them", "muffle them one by one", "dance through"), "a deafening peal, for {damage} damage"),
    ("A statue holds the prize in a closed fist.", ("offer it something better", "read the word on its brow", "prise the fingers open"), "a backhand, for {damage} damage"),
    ("The floor is a bed of hot coals.", ("lay a path of rubble", "climb along the rafters", "run"), "burns, for {damage} fire damage"),
    ("The ceiling begins to come down as the door opens.", ("wedge it", "find the catch", "hold it up"), "a crushing, for {damage} damage"),
)
