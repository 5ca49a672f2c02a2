"""What the noun of a title is as an object, and what objects are made of.

`{metal}`, `{stone}`, `{wood}`, `{cloth}`, `{gem}` and `{glow}` are the materials of a card's
colour, `{noun}` is the title's own word, and `{emblem}` and `{stuff}` are its motif's. A row is
given its article when it is filled, unless it opens with a capital.
"""

MATERIALS = {
    "white": {"metal": "silver|white-gold|bright steel", "stone": "marble|alabaster", "wood": "ash-wood|birch", "cloth": "white linen|cream silk", "gem": "pearl|diamond", "glow": "white|golden"},
    "blue": {"metal": "blued-steel|quicksilver|pewter", "stone": "lapis|sea-glass", "wood": "driftwood|willow", "cloth": "blue silk|sea-grey satin", "gem": "sapphire|aquamarine", "glow": "blue|sea-green"},
    "black": {"metal": "black iron|tarnished silver", "stone": "obsidian|basalt", "wood": "ebony|bog-oak", "cloth": "black velvet|sable", "gem": "onyx|black pearl", "glow": "violet|corpse-pale"},
    "red": {"metal": "copper|red-gold", "stone": "red granite|jasper", "wood": "charred oak|redwood", "cloth": "scarlet wool|red leather", "gem": "ruby|garnet", "glow": "red|ember-orange"},
    "green": {"metal": "green bronze|beaten copper", "stone": "jade|serpentine", "wood": "living oak|yew", "cloth": "green felt|doeskin", "gem": "emerald|amber bead", "glow": "green|amber"},
    "colorless": {"metal": "brass|bronze|gold|steel|silver|electrum", "stone": "granite|quartz|slate|porphyry", "wood": "walnut|ironwood|cedar", "cloth": "grey silk|oiled leather", "gem": "opal|moonstone|topaz", "glow": "pale|golden|silvery"},
}
# A material that a title names outright, with the slots that it fills.
NAMED_MATERIALS = {word: slots.split() for words, slots in {
    "iron brass bronze copper silver gold golden steel chrome gilded": "metal stone",
    "marble obsidian granite basalt jade alabaster": "stone",
    "crystal glass bone ivory": "metal stone wood",
    "ruby sapphire emerald pearl jet opal onyx amber amethyst": "gem",
    "oaken wooden ebony": "wood",
}.items() for word in words.split()}


def _by_word(rows: dict[str, str]) -> dict[str, str]:
    """Return a table with a row for each of the words that share one."""
    return {word: row for words, row in rows.items() for word in words.split()}


# Things that can be carried.
ITEMS = _by_word({
    "sword blade longsword greatsword broadsword scimitar saber sabre rapier katana cutlass falchion machete": "{metal} {noun} with one {gem} in the pommel|perfectly balanced {metal} {noun}|long {metal} {noun} that never dulls",
    "edge steel slayer avenger weapon brand sabres blades cutter armaments weaponry": "keen {metal} blade in a worn scabbard|slender {metal} sword",
    "dagger knife dirk kris stiletto kukri shiv sickle jitte scalpel": "slim {metal} {noun}, wickedly sharp|{wood}-hilted {noun} that fits a sleeve",
    "axe battle-axe cleaver hatchet chopper pick-axe pickaxe mattock pick": "heavy {metal} {noun} on a haft of {wood}|notched {metal} {noun}, still keen",
    "splitter": "heavy {metal} axe, notched with use",
    "hammer warhammer maul sledge mace morningstar flail club cudgel": "{metal} {noun} that rings like a bell|massive {metal} {noun}, oddly light",
    "gavel mallet": "{wood} {noun} banded with {metal}",
    "spear lance pike halberd glaive trident bident javelin harpoon scythe pitchfork naginata": "{metal} {noun} on a shaft of {wood}|tall {noun} tipped with {metal}",
    "bow longbow shortbow crossbow sling slingshot boomerang": "{wood} {noun} that creaks when aimed|{wood} {noun} inlaid with {metal}",
    "arrow arrows dart quiver shuriken chakram chakrams": "{cloth} case of {metal} darts",
    "whip lash": "braided {noun} tipped with {metal}",
    "gun blaster pistol rifle launcher blunderbuss": "{metal} hand cannon with a {wood} stock",
    "claw claws fist knuckles talon talons gauntlet arm hand": "jointed {metal} gauntlet with hooked fingertips",
    "gauntlets gloves bracers bracer cuffs": "pair of {metal}-studded {noun}",
    "staff cane crook stick": "tall {wood} {noun} shod with {metal}|gnarled {wood} {noun} topped with one {gem}",
    "wand rod baton scepter sceptre": "slender {metal} {noun} tipped with one {gem}|{wood} {noun} banded in {metal}",
    "shield buckler aegis": "round {metal} shield, bright as a mirror|tall {wood} shield rimmed with {metal}",
    "armor plate mail plating cuirass breastplate carapace suit exoskeleton harness battlegear gear": "{metal} mail shirt that fits anyone|{metal} breastplate without one dent",
    "helm helmet visor": "crested {metal} helm|visored {metal} helm lined with {cloth}",
    "hat cap hood cowl bandana headdress": "jaunty {cloth} {noun}",
    "mask visage face": "{metal} mask whose expression slowly changes|smiling mask of thin {stone}",
    "crown diadem circlet tiara coronet regalia": "thin {metal} crown set with one {gem}",
    "cloak mantle robe cape coat veil shroud shawl vest": "{cloth} {noun} that stirs without wind|flowing {noun} of {cloth}",
    "boots sandals shoes slippers": "pair of supple {noun} with {metal} buckles",
    "greaves spurs": "pair of feather-light {metal} {noun}",
    "wings pinions glider kite": "pair of folding {cloth} wings",
    "belt baldric sash girdle ribbon saddle": "{cloth} {noun} with {metal} fittings",
    "ring band rings": "{metal} ring, warm as a summer stone|heavy {metal} ring set with one {gem}",
    "signet": "heavy {metal} signet ring|{metal} signet ring with a face of {stone}|worn {metal} signet on a cord",
    "seal stamp sigil emblem badge insignia crest brooch clasp rosette": "palm-sized {metal} {noun}",
    "talisman amulet medallion pendant charm periapt ankh scarab": "{metal} {noun} on a fine chain|{stone} {noun} on a plaited cord|thumb-worn {metal} {noun} holding one {gem}",
    "locket cameo": "tiny {metal} {noun} hiding a stranger's portrait|{metal} {noun} on a {cloth} ribbon",
    "necklace collar torque torc bracelet beads": "{metal} neck-ring hung with {stone} beads",
    "clamp vise shackles manacles trap snare": "spring-loaded {metal} {noun} with fine teeth",
    "chain chains coils wire rope net web": "coil of fine {metal} links",
    "stone rock cluestone powerstone heartstone lodestone keystone hedron manalith pebble": "fist-sized {stone} stone veined with {glow} light|smooth lump of {stone} that purrs when held|egg of polished {stone}, always warm",
    "gem jewel crystal shard prism mox materia droplet tear": "flawless {gem} with a {glow} spark inside|many-faceted {gem} in a {metal} cage",
    "diamond pearl ruby sapphire emerald opal": "walnut-sized {noun} with a {glow} spark inside",
    "orb sphere globe ball": "{stone} {noun} with {stuff} turning inside|{metal} {noun} that floats above the palm",
    "eye": "{stone} eye that turns to watch",
    "heart core": "fist-sized {metal} heart that still beats",
    "skull head brain": "{metal}-plated skull with {gem} eyes",
    "tooth fang tusk bone spine rib thumb": "yellowed {noun} capped with {metal}",
    "feather plume quill": "long {noun} of beaten {metal}",
    "egg chrysalis cocoon pod seed acorn": "{stone} {noun} that ticks softly",
    "lotus flower rose bloom petal blossom tulip twig bough branch leaf": "unfading {noun} of paper-thin {metal}",
    "key keyrune": "long {metal} key with shifting teeth|{stone} key as long as a hand",
    "coin ingot bar": "heavy {metal} {noun} from no known mint",
    "idol totem effigy figurine icon doll netsuke bobblehead fetish statuette replica toy": "squat {stone} {noun} with {gem} eyes|hand-high {wood} {noun}, dark with handling",
    "relic heirloom reliquary memento artifact keepsake": "small {metal} case with a rattling knucklebone|{metal} snuffbox with a {stone} lid",
    "bauble trinket ornament curio marvel puzzleknot cube trigon": "{metal} cube that folds and unfolds|blown-glass bauble full of {stuff}",
    "tome book grimoire codex spellbook journal diary chronicle bestiary encyclopedia manual ledger notebook folio lexicon": "thick {noun} bound in {cloth}|{metal}-clasped {noun} whose pages turn themselves",
    "scroll letter contract paper schematic blueprint page": "vellum {noun} in a {metal} tube",
    "map atlas chart planisphere": "{cloth}-backed {noun} whose coastlines creep",
    "tablet slate plaque": "{stone} {noun} covered in tiny script",
    "banner standard pennant flag tapestry": "{cloth} {noun} that ripples without wind",
    "lantern lamp torch candle censer searchlight": "{metal} {noun} with a steady {glow} flame",
    "mirror glass reflector": "{metal} hand mirror whose reflections lag",
    "lens monocle spyglass scope telescope refractor": "{metal}-rimmed lens of flawless crystal",
    "goggles glasses spectacles": "pair of {metal} {noun} with {glow} lenses",
    "compass astrolabe sextant orrery dial sundial pendulum weathervane": "pocket {noun} of finely toothed {metal}",
    "clock timepiece watch calendar": "pocket clock of {metal} with thirteen hours",
    "hourglass sands": "{metal} hourglass whose sand falls upward",
    "top wheel disk": "spinning {metal} {noun} that never topples",
    "horn cornucopia": "curling horn banded with {metal}",
    "bell chime chimes gong": "{metal} handbell with a long, sweet note",
    "flute whistle lyre harp lute drum fiddle": "{wood} {noun} inlaid with {metal}",
    "chalice goblet cup grail bowl sylex cylix": "{metal} cup that is always wet inside",
    "vessel urn jar vase jug cauldron pot kettle pan": "small lidded {noun} of {metal}|two-handled {stone} {noun}, cool to the touch",
    "elixir vial potion flask bottle phial tonic balm extract brew waterskin": "stoppered crystal flask of {glow} liquid",
    "bag satchel pouch purse pack parcel sack": "{cloth} {noun} with a {metal} clasp",
    "box chest casket lockbox coffer case capsule container": "small {wood} {noun} with {metal} corners",
    "bomb spellbomb skullbomb grenade keg powder mine": "apple-sized {metal} shell that fizzes when shaken",
    "tools kit toolkit implement screwdriver omnitool wrench shovel spade needle hook palette": "set of fine {metal} tools in a roll",
    "device apparatus module gadget contraption sensor amplifier resonator battery converter matrix array conduit": "palm-sized {metal} drum of whirring cogs|{metal} {noun}, loaf-sized and softly ticking",
    "scales balance": "pair of tiny {metal} scales",
    "pizza cake pie bread meal food fruit apple": "well-wrapped {noun} that never goes stale",
    "carpet rug": "rolled {noun} of {cloth}",
})

# For a title with no noun that is known, by the first of the card's traits that is here.
PLAIN_ITEMS = {
    "Food": "well-wrapped honey cake that never goes stale",
    "Clue": "{wood} case of pinned moths",
    "Treasure": "{cloth} purse of square tokens",
    "Equipment": "spiked {metal} arm-guard|{metal} war-harness with many buckles|studded {metal} wristband",
    "Artifact": "clockwork {metal} beetle that ticks softly|{stone} disc ringed with {metal}|knot of {metal} around one {gem}|{metal} puzzle box with no lid|many-sided {stone} weight, oddly warm",
}
PLAIN_ITEM = "{stone} charm on a {metal} chain|{metal} medal on a {cloth} ribbon"

SCROLLS = "vellum scroll sealed with {emblem} in wax|scroll in a {metal} tube, stamped with {emblem}|brittle scroll on which {glow} ink traces {emblem}|scroll tied with {cloth}, leaking a little {stuff}|thin {stone} tablet, its spell written around {emblem}|scroll on {wood} rollers, painted with {emblem}"
TRAPS = "Thin {glow} lines on the floor form {emblem}|A flagstone carved with {emblem} leaks {stuff}|A wisp of {stuff} curls from a carving of {emblem}|A {metal} plate in the wall shows {emblem}|Scratched over the lintel is a picture of {emblem}|Stains on the floor surround a mosaic of {emblem}"
CHARMS = "A {glow} brand in the shape of {emblem} burns on the bearer|A halo of {stuff} clings to the bearer, showing {emblem}|A {metal} charm showing {emblem} hangs from the bearer|The bearer is painted with {emblem} in {glow} dye|Ribbons of {stuff} circle the bearer, tracing {emblem}"
# For a charm whose title names something that is worn or wielded.
WORN_CHARM = "The bearer wears {thing} woven from {stuff}, which moves as if alive"
WORN = {"armor": "armour", "wings": "wings", "mantle": "a mantle", "cloak": "a cloak", "crown": "a crown", "mask": "a mask", "shield": "a shield", "fists": "gauntlets", "claws": "claws", "chains": "chains", "umbra": "a beast's shape", "helm": "a helm", "robe": "a robe", "collar": "a collar", "skin": "a skin"}

# What a trap's damage has left on the room.
TRAP_STAINS = {
    "fire": "Soot fans out from a carving of {emblem}|The floor is scorched around a mosaic of {emblem}",
    "cold": "Frost furs a wall carving of {emblem}|Icicles hang from a {metal} relief of {emblem}",
    "lightning": "Hair stands on end near a {metal} relief of {emblem}|Forked burns spread from a floor tile showing {emblem}",
    "necrotic": "Dead flies lie heaped beneath a carving of {emblem}|The moss is grey and dead around a tile showing {emblem}",
    "acid": "The floor is pitted below a carving of {emblem}|Sour sap beads on a {wood} panel showing {emblem}",
}

# What is added to an object, to make it the card's own.
DETAILS = "bearing {emblem}|adorned with {emblem}|decorated with {emblem}|showing {emblem}"
AIRS = "wreathed in {stuff}|beneath a carving of {emblem}|half hidden in {stuff}|lit by a {glow} glow"
PLAIN_DETAILS = "engraved “Do not lend”|older than any kingdom|untouched by dust or age|dented by a tooth|stamped “Second prize”|lighter than it looks|much mended and much loved|wrapped in an old love letter|with a dead hero's initials|smelling of thunder|with a temple's inventory number|trailing a wisp of {stuff}"
# The small, harmless use of a source of mana, as a predicate.
SMALL_USES = "sheds dim light|keeps its owner dry|always leans toward north|warms a bedroll|lights tinder at a touch|sweetens foul water|chimes at dawn and dusk|keeps biting flies away|chills a drink|hums before rain|keeps bread fresh|glows when wet|squeaks when dropped|dries wet boots overnight|makes cut flowers last|smells of its owner's home|lifts stains from cloth|writes on stone like chalk|calms a nervous horse|repeats one whispered word"

RARITIES = ("common", "uncommon", "rare", "very rare")
# The lowest price in gold of each rarity, in each game that does not keep the method's price.
PRICES = {
    "5e": (50, 250, 2000, 10000),
    "ose": (200, 500, 1000, 2500),
    "dcc": (40, 100, 300, 800),
    "shadowdark": (20, 40, 80, 150),
}
# The price in gold of a thing that works once, for each point of its worth.
ONE_USE_PRICES = {"5e": 25, "ose": 50, "dcc": 15, "shadowdark": 10}
