"""What a room is called, and what the party sees on opening its door."""

# For each kind of room: other words for it, and clauses on what shows it to be one.
PLACES = {
    "Chapel": ("Chapel;Oratory;Chantry", "kneelers lie in crooked rows;a censer swings on its long chain"),
    "Gallery": ("Gallery;Arcade", "pale squares show where pictures hung;a painted procession marches along the walls"),
    "Guardroom": ("Guardroom;Watch Room", "a spear rack stands beside a cold stove;an alarm gong hangs without its hammer"),
    "Cloister": ("Cloister;Ambulatory", "stone benches line a path worn by pacing;a dry gutter runs around a square of gravel"),
    "Hall": ("Hall;Assembly Room", "benches have been pushed back to the walls;a great iron candle wheel hangs askew"),
    "Court": ("Court;Tribunal", "a railed dock faces a row of high seats;a sundial stands where no sun has ever reached"),
    "Refectory": ("Refectory;Buttery", "wooden bowls are stacked by the hundred;a ladle stands upright in a pot of old porridge"),
    "Cistern": ("Cistern;Reservoir;Pump Room", "old waterlines ring the walls;a lead spout drips into the dark"),
    "Study": ("Study;Scriptorium", "crumpled drafts lie all around a stool;a quill stands in a dried-up inkwell"),
    "Archive": ("Archive;Record Room", "bundles of paper have slumped into drifts;a ladder leans on a wall of tiny drawers"),
    "Grotto": ("Grotto;Cavern", "stalactites hang as close as the teeth of a comb;wet crystals throw your light about"),
    "Observatory": ("Observatory;Chart Room", "a cracked lens peers up a narrow shaft;the phases of the moon are inlaid in the floor"),
    "Well": ("Well Room;Wellhouse", "leaky buckets are stacked in a tower;a wet rope lies coiled like a snake"),
    "Reading Room": ("Reading Room;Map Room", "lecterns stand about like wading birds;a sign asks for silence in five languages"),
    "Crypt": ("Crypt;Sepulchre", "brass nameplates have gone green in their rows;worn effigies pave the floor"),
    "Ossuary": ("Ossuary;Charnel House", "thighbones are stacked like firewood;a garland of ribs hangs from the vault"),
    "Cell": ("Cell;Gaol;Lockup", "manacles hang open at three different heights;a tin plate has been licked to a shine"),
    "Undercroft": ("Undercroft;Cellar", "squat vaults press down overhead;broken pews are heaped to the roof"),
    "Pit": ("Oubliette;Sump", "the floor slopes inward like a dish;a rusted winch leans out from the wall"),
    "Vault": ("Vault;Mausoleum", "a family's arms are carved overhead, much chipped;lead seals hang from every ledge"),
    "Catacomb": ("Catacomb;Burial Hall", "slots for the dead rise tier on tier;clay lamps stand cold in their niches"),
    "Forge": ("Forge;Smithy;Foundry", "tongs hang in order of size above a split anvil;a huge bellows lies gasping slightly"),
    "Kiln": ("Kiln;Firing Room", "slumped pots are fused into one lump;old glaze has run down the bricks like toffee"),
    "Barracks": ("Barracks;Bunkroom", "bunks are stacked four high;thrown-off blankets litter the floor"),
    "Arena": ("Arena;Fighting Ring", "raked sand covers the floor, brown in patches;odds are chalked above a ring of benches"),
    "Furnace": ("Furnace Room;Boiler Room", "a firebox roars behind its grate;clinker is raked into long grey heaps"),
    "Mess Hall": ("Mess Hall;Cookhouse", "a spit still turns with nothing on it;old stew has been flung as high as the rafters"),
    "Stokehold": ("Stokehold;Coal Hole", "coal lies banked to the roof;shovels stand in a row, their handles charred"),
    "Den": ("Den;Lair", "old bedding is trodden into a hollow;the walls are rubbed smooth at shoulder height"),
    "Garden": ("Garden;Hothouse", "white vegetables have burst their beds;a watering can has been lifted high by a vine"),
    "Hollow": ("Hollow;Dell", "the floor sinks into a bowl of soft moss;bracket fungus climbs the walls like stairs"),
    "Root Cellar": ("Root Cellar;Larder", "turnips have sprouted long, blind shoots;strings of onions brush your head"),
    "Nest": ("Nest;Roost", "branches and rags are woven up the walls;down clings to everything"),
    "Burrow": ("Burrow;Sett", "loose earth has been kicked into mounds;worms hang from the roof"),
    "Arbour": ("Arbour;Orchard", "a trellis sags under colourless grapes;windfalls lie fermenting on the ground"),
    "Workshop": ("Workshop;Tool Room", "each tool's outline is painted on the wall;a vice still grips a half-filed key"),
    "Storeroom": ("Storeroom;Depot", "split sacks lean on one another;an inventory hangs from a nail, much corrected"),
    "Rotunda": ("Vestibule;Antechamber", "a dome gathers up every whisper;a compass rose is set in the floor"),
    "Armoury": ("Armoury;Arsenal", "armour stands wait with nothing to wear;a grindstone is worn almost to its axle"),
    "Strongroom": ("Strongroom;Tally Room", "iron bands cross the walls and roof;a pair of scales hangs slightly out of true"),
    "Landing": ("Landing;Loading Bay", "a cargo net dangles from a beam;a handcart lies on its side"),
    "Loft": ("Loft;Lumber Room", "rafters cross at just the height of your head;broken chairs are piled legs upward"),
    "Sanctum": ("Sanctum", ""), "Throne Room": ("Throne Room", ""), "Great Hall": ("Audience Hall;Council Hall", ""),
    "Inner Chamber": ("Inner Chamber", ""), "Lair": ("Lair", ""), "Seat": ("High Chamber;Stateroom", ""),
    "Refuge": ("Refuge", ""), "Haven": ("Haven", ""), "Retreat": ("Retreat", ""), "Quiet Room": ("Nook", ""),
    "Stall": ("Shop", ""), "Market": ("Market", ""), "Emporium": ("Emporium", ""), "Trading Post": ("Trading Post", ""),
    "Shrine": ("Shrine", ""), "Font": ("Font Room", ""), "Wishing Well": ("Wishing Room", ""), "Oracle": ("Oracle Chamber", ""),
    "Treasury": ("Treasury", ""), "Cache": ("Repository", ""), "Counting House": ("Counting House", ""),
}
PLAIN_PLACE = ("Chamber;Room", "")

NAMES = ("The {epithet} {noun}", "The {epithet} {noun}", "The {noun} of {emblem}", "The {kind_s} {noun}")
SAFE_NAMES = ("The {epithet} {noun}",)
OWNED_NAMES = ("{owner_s} {noun}",)
LONG_NAMES = ("The {epithet} {noun} of {emblem}", "The [Upper|Lower|Old|New|Inner|Outer|Lesser|Far] {noun} of {emblem}", "The [Upper|Lower|Old|New|Inner|Outer|Lesser|Far] {epithet} {noun}")
# For a room where the party is safe, whatever the site.
SAFE = ("rest", "shop", "boon")
KIND_EPITHETS = "Quiet;Welcome;Lantern;Wayside;Snug;Unlikely;Friendly;Overlooked"

SIZES = {
    "small": ("cramped", "small", "tight", "little"),
    "narrow": ("long, narrow", "narrow", "long"),
    "square": ("square", "square, gloomy", "square, echoing"),
    "middling": ("oblong", "fair-sized", "gloomy"),
    "large": ("broad", "wide", "large"),
    "vast": ("vast", "cavernous", "huge"),
    "unmapped": ("echoing", "dim", "shadowy", "crooked", "long", "broad"),
}
# A `plain` clause has no comma or "and" of its own; a `placed` one ends in a corner or at a wall.
OPENINGS = (
    "{placed} of this {size} {noun}, and {plain_air}.",
    "{placed} of {a size} {noun}; {air}.",
    "You come into {a size} {noun} where {plain_thing} and {plain_air}.",
    "This is {a size} {noun} of {walls}, where {thing}.",
    "In this {size} {noun}, {thing}; {air}.",
    "The {noun} runs {length} feet from {ends}; {plain_thing}, and {air}.",
    "Your light finds {a size} {noun} of {walls}, where {thing}.",
    "The {noun} is barely {across} feet across; {plain_thing}, and {air}.",
    "The far side of this {noun} is {far} feet off in the gloom; {plain_thing}, and {air}.",
    "Between walls of {walls}, {plain_thing}, and {air}.",
    "The way opens into {a size} {noun}, where {plain_air} and {plain_thing}.",
    "{air}; across the {size} {noun}, {thing}.",
)
BARE_OPENINGS = ("You come into {a size} {noun} of {walls}, where {air}.", "In this {size} {noun}, {air}.", "This is {a size} {noun}, and {air}.")

# Each kind of furniture: what one stands by, and clauses that show it.
FURNITURE = {
    "pillar": ("among the pillars", ("pillars march away in two rows", "pillars throw long bars of shadow", "the roof rests on [cracked|squat|slender] pillars", "[chipped|leaning|carved] pillars divide the floor")),
    "dais": ("on the dais", ("a high seat stands on a dais {where}", "worn steps climb to a dais {where}")),
    "water": ("beside the pool", ("a [black|still|clouded] pool lies {where}", "slow rings spread across a pool {where}", "a pool {where} gives back your light")),
    "rubble": ("by the rubble", ("part of the roof lies in a heap {where}", "fallen stone is piled {where}", "rubble has spilled out {where}")),
    "chest": ("by the chest", ("[an iron-bound|a battered|a studded] chest sits {where}", "a chest with [rope handles|a domed lid|clawed feet] stands {where}", "somebody has dragged a chest to a spot {where}")),
    "altar": ("before the altar", ("an altar {where} is heaped with {goods}", "a [low|cracked|wax-streaked] altar stands {where}", "offerings moulder on an altar {where}")),
    "statue": ("below the statue", ("{where} stands a statue of {figure}", "a [chipped|stained] statue {where} shows {figure}")),
    "device": ("beside the device", ("a contraption of [rods and lenses|wheels and weights|pipes and dials] stands {where}", "something with a great many levers waits {where}")),
    "tomb": ("by the tomb", ("a tomb with a [cracked|crooked|nameless] lid lies {where}", "a stone sleeper lies on a tomb {where}", "a tomb {where} has lost its name to a chisel")),
    "shelves": ("by the shelves", ("shelves of {goods} sag {where}", "{goods} crowd the shelves {where}", "shelves {where} have spilled their {goods}")),
    "table": ("by the table", ("a table {where} is littered with {goods}", "a [scarred|long|trestle] table stands {where}", "{goods} cover a table {where}")),
    "barrels": ("among the barrels", ("barrels are stacked {where}", "one of the barrels {where} has sprung a leak", "{goods} spill from barrels {where}")),
    "brazier": ("by the brazier", ("a brazier [glows|smokes|spits] {where}", "coals settle in a brazier {where}", "a three-legged brazier burns {where}")),
    "roots": ("under the roots", ("roots hang in a curtain {where}", "roots as thick as rope have split the stone {where}", "hairy roots dangle {where}")),
    "well": ("by the well", ("a well breathes cold air {where}", "a well with no rope gapes {where}", "a low kerb rings a well {where}")),
}
SOMEWHERE = ("against the far wall", "to one side", "in a corner", "at the far end")

# Things that a card's name may speak of, and that can be shown without naming the card.
OBJECTS = frozenset(
    "ring signet talisman amulet orb sphere lantern lamp bell banner mirror horn crown mask idol "
    "stone gem prism lens locket chalice cauldron urn vessel tome book map compass key skull "
    "obelisk monolith monument totem anvil throne cage clock hourglass harp drum egg globe "
    "medallion diamond crystal staff rod wand censer bauble tablet press wheel tube".split()
)
GLOWS = {"white": "white", "blue": "blue", "black": "violet", "red": "red", "green": "green", "colorless": "silver"}
FEATURES = {
    "object": ("{a object} gleams on an iron stand {where}", "{a object} hums in a cradle of wire {where}", "{glow} light plays over {a object} {where}", "{a object} turns slowly in the air {where}", "a frame of brass rods holds {a object} {where}", "{a object} is bolted to a pedestal {where}"),
    "feature": ("a device {where} leaks {glow} light", "{glow} sparks crawl over an apparatus {where}", "a tall contraption [whirrs|clicks|murmurs] to itself {where}", "something under a dust sheet pulses {glow} {where}", "a lever stands invitingly on a plinth {where}"),
    "glyph": ("{a glow} sigil burns above an altar {where}", "lines of {glow} light knot and unknot over an altar {where}", "an altar {where} bears a sign that glows {glow}"),
    "shrine": ("{a glow} flame stands on a little altar {where}", "an altar {where} has a step worn by kneeling"),
    "blessing": ("soft {glow} light rests on an altar {where}", "the air is sweet and easy around an altar {where}"),
    "scroll": ("a scroll tied with {glow} ribbon lies in a niche", "a scroll hangs from a nail, its letters glinting {glow}", "the end of a scroll pokes from a cracked jar"),
}
# The second sentence of a room with nobody in sight. It never says that nobody is there.
CLOSINGS = ("{thing}, and {exits}.", "{thing}; {exits}.")
WELCOMING_CLOSINGS = ("{thing}.",)
UNMAPPED_CLOSINGS = ("{thing}.", "Further in, {thing}.", "As your eyes adjust, you notice that {thing}.")
LONG_CLOSINGS = ("{thing}, and {air}.", "Further in, {thing}, and {air}.", "{air}; beyond that, {thing}.")
ONE_EXIT = ("the only exit in sight is the {side} {door}", "you see no way out but the {door} to the {side}", "a single {door} opens to the {side}")
TWO_WAYS = ("{a door} leads {side}, {a other} {other_side}", "there is {a door} in the {side} wall and {a other} in the {other_side}")
MANY_WAYS = ("{doors} lead {sides}", "there are {doors} to the {sides}", "{doors} open to the {sides}")

# The gauntlet's rooms that hold no fight. The key goes on to say what is there.
WELCOMES = {
    "rest": ("the noises of the place seem a long way off", "your shoulders come down for the first time in hours", "earlier travellers have scratched their thanks by the door", "this looks like the first safe place in a long while", "somebody has left a folded blanket for the next comer"),
    "shop": ("prices are chalked on a board, with many corrections", "a little bell jingles over your heads", "wares are laid out on a strip of carpet", "a painted sign promises no credit and no refunds", "paper tags flutter from everything in reach"),
    "boon": ("a small, steady light hangs at the height of your heart", "something here is paying attention, and seems to wish you well", "ribbons left by earlier visitors stir as you come near", "a basin of clear water brightens as you approach", "a handprint glows on the wall, just your size"),
    "treasure": ("somebody has gone to great trouble to keep visitors from the far end", "the gear of those who tried before you lies just inside the door", "a line is painted across the floor, with the words “No further”", "many footprints go in, and rather fewer come back", "a tally of attempts is scratched by the door"),
}
CALM = ("lamplight lies yellow on the walls", "the air is still and smells of cedar", "the floor has been swept", "a faint smell of toast lingers", "the air is mild and dry", "a cricket is chirping in the wall", "rush mats soften your steps", "a draught brings a breath of the open air")
