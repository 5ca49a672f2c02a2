"""Wrecks, sea caves and smugglers' quays."""

from mtg_dungeon.generate.plan.tables.rows import Detail, Landmark, Person, Scene, Site

SITE = Site(
    tribes="pirate",
    lands="Harbor Harbour Port Cove Coast Reef Isle Wharf Docks Bay Anchorage Cliffs",
    roots=("Gull", "Wrack", "Tar", "Gibbet", "Brine"),
    landmarks=(
        Landmark("Hulks", "five wrecked ships, nailed together in a sea cave", "False lights lured each one in, and the tide still runs through their holds.", "a gangplank under the cliff", "a gun port, dry at low tide"),
        Landmark("Light", "a dead lighthouse on a hollow rock", "Its keepers found that wrecks paid better than wages, and dug out room for the cargo.", "the keepers' landing stage", "the coal chute, from a boat"),
    ),
    scenes=(
        Scene("The Gun Deck", "Sea light wavers on low beams. One green *cannon* strains at a fraying rope.", "Loaded. Cut loose, it rolls the room's length: {hurt} damage ({dodge} avoids). Fired, it brings everyone from {guard_room}.", "a creak of rope", "device"),
        Scene("The Parrot Loft", "Perches cross the room like rigging. A bald *parrot* looks you over.", "For food, it repeats the last thing said in {boss_room}, in the very voice. Unfed, it screams “Boarders!”", "squawking"),
        Scene("The Figurehead Gallery", "Salvaged *figureheads* lean from the walls, all weeping salt water.", "Each wants to hear her ship's name, painted on her back. Say one, and she warns of what waits in {next_room}.", "dripping", "statue"),
    ),
    puzzles=(
        Scene("The Chart Room", "Four *bottled ships* lie becalmed above a sealed locker, carved “Send me home”.", "Three are warships; one, a fishing smack. Answer: uncork the smack and blow. The locker yields {prize}. Other bottles spit storms: {hurt} damage.", "tiny gulls", "shelves"),
    ),
    bargains=(
        Scene("The Purser's Window", "A drowned *purser* sits behind a grille, barnacled to his stool.", "Buys a character's sea legs (seasick for ever). Pays one lungful of air that lasts an hour, and {gold}.", "coins being counted", "table"),
    ),
    people=(
        Person(False, "a pressed harbour pilot", "a brass sounding lead", Scene("The Brig", "Bilge slops under a hanging cage. The *woman* in it is knitting rope.", "Gives all news as weather. Wants {prize}, her father's ({where}); for that, she scouts one room.", "someone humming a shanty")),
    ),
    secrets=(
        Detail("One *barrel* has no tide mark.", "It is bolted down, and turns like a tap. Beneath lies {prize}."),
    ),
    havens=(
        Detail("A *longboat* hangs from the roof.", "Haul up the rope, and nothing finds those who rest in it."),
    ),
    secret_doors=(
        Detail("Wet *footprints* end at the wall.", "A cleat there turns."),
    ),
    hiding_places=("in a keg marked “Weevils”", "sewn into a spare sail"),
    valuables=("an ivory spyglass", "a captain's gold tooth, with the jaw"),
    errands=("rolling a stolen keg, and trying to do it quietly", "soaked, and trailing a length of anchor chain"),
)
