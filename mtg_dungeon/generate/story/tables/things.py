"""Words for a room's cards, traps and treasure."""

from mtg_dungeon.generate.plan.tables.rows import Detail

# How a card is used, by its kind. `{use}` is its fixture's, and `{card}` names its box.
USES = {
    "shrine": "{use} (as pictured) to gain {card}, once in all.",
    "fixture": "Flares as it gives monsters {card}. Smash: {armor}, {hit_points} hp.",
    "scroll": "A scroll of {card}: anyone, one use.",
    "curse": "The first to {use} suffers {card}.",
    "monument": "Take {piece} to carry off {card}.",
    "literal": "This is {card}.",  # whose box has the method's own rule
}
CONCEALED = "Found only by a search."
TRAP = "{trigger} springs {card}, once. {way_round}, or disarm ({check})."
LITERAL_TRAP = "{trigger} springs {card}. {way_round}, or disarm ({check})."
HAZARD = "A trap: {card}. {way_round}, or disarm ({check})."

# For the rooms that are left when a site's own have all been used.
HIDING_PLACES = (
    "under a stone that rocks",
    "in a stray boot",
    "in a sack hung high overhead",
    "behind a patch of fresh clay",
    "in a bucket with two bottoms",
    "inside a rolled-up blanket",
    "down a rat hole, on a string",
    "in a dead explorer's pack",
    "under a heap of eggshells",
    "baked into a stale loaf",
    "in a jar marked “Toenails”",
    "under a chalk cross",
    "inside a hollow walking stick",
    "in a kettle full of sand",
    "beneath an upturned basket",
    "in a stocking, behind a loose stone",
    "under a very flat hedgehog",
    "inside a broken drum",
    "in a parcel never posted",
    "in a bundle plugging a leak",
    "in a helmet used as a flowerpot",
    "wrapped in a filthy bandage",
)
LAST_HIDING_PLACE = "in a hole in the floor"  # when those too have been used
VALUABLES = (
    "a set of gold false teeth",
    "a jade chess queen",
    "a silver ear trumpet",
    "a christening cup, dented",
    "a bolt of peacock silk",
    "a jar of saffron",
    "a lapdog's garnet collar",
    "a mayor's chain",
    "an amber comb",
    "a gilt birdcage",
    "half a crown, sawn neatly",
    "an enamelled snuffbox",
    "a crystal doorknob",
    "a pair of ermine mittens",
    "a coral rattle",
    "the deed to a mill",
    "a pearl-handled razor",
    "a miniature of an ugly prince",
)

# For a room that was stocked with something weird.
ODDITIES = (
    Detail("An *echo* answers late, in another voice.", "It repeats the last thing said in {boss_room}, which is “{town} suspects nothing.”"),
    Detail("A stone *head* in the wall sighs heavily.", "It answers one question about this place, truthfully but rudely."),
    Detail("*Coins* lie scattered across the ceiling.", "Anything dropped here falls to the ceiling, 15 ft up. They are worth {gold}."),
    Detail("A *pool* reflects a different ceiling.", "A face put under sees {boss_room}, and can be seen from there."),
    Detail("*Soup* steams on a table, one bowl each.", "A bowl heals {mend}, once each. A spoon clatters after the thankless for an hour."),
    Detail("A painted *door* has a real knocker.", "Knock, and it opens by magic on the entrance, one way."),
    Detail("Several *shadows* wait on a bench.", "Whoever sits loses theirs for a day, and springs no traps meanwhile."),
    Detail("It is raining on one *chair*.", "The sitter is washed clean of any poison or curse, and squelches audibly for an hour."),
    Detail("A *ladder* climbs into a hanging sack.", "Inside is a loft where a party can rest safely, once. Then it bursts."),
    Detail("A *candle* is slowly growing taller.", "Blow it out to undo the last round. It works once in all, here only."),
)
KEY_SIGHT = "A *key* hangs in plain view."
