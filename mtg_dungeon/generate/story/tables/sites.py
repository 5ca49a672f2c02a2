"""The kinds of place that a deck can become. A list in one string is parted by `;`."""

from typing import NamedTuple


class Site(NamedTuple):
    """A kind of place that a dungeon can be, with the words that describe it."""

    tribes: str  # the creature types that speak for it
    places: tuple[tuple[str, str, str], ...]  # each a noun for its name, what it is, and its past
    roots: str  # first halves of its name
    epithets: str
    emblems: str  # each follows "Hall of"
    walls: str
    goods: str  # what its shelves and tables hold
    figures: str  # what its statues show
    writing: str  # how words are put on its walls
    details: tuple[str, ...]


SITES = {
    "warren": Site(
        "goblin kobold orc ogre gremlin troll minotaur barbarian berserker",
        (("Warren", "a worked-out tin mine", "The miners left when the seam failed, and every gallery has since been widened, propped with stolen furniture and set alight at least once."),
         ("Diggings", "an abandoned powder mill", "It was built underground so that its accidents would bother nobody, and its new tenants have been testing that idea.")),
        "Scab;Rattle;Grub;Smoke;Snag", "Sooty;Stolen;Lopsided;Reeking;Patched;Rowdy;Singed;Greasy;Propped;Gnawed",
        "Bad Ideas;Bent Nails;Loud Noises;Odd Boots;Broken Pots;Short Fuses",
        "hacked rock and stolen planks;soot-black brick;clay shored up with old doors",
        "dented pots;odd boots;bent cutlery;jars of pickled beetles", "a king, with a bucket for a crown;a saint, lately given tusks",
        "Daubed on the wall in tar;Scrawled on a stolen inn sign;Burnt into a roof prop",
        ("the air is thick with burnt fat and lamp oil", "gnawed bones crack underfoot", "a washing line of rat skins sags overhead", "somebody far off is beating a saucepan, badly", "rude drawings cover the walls to waist height", "a stolen weathercock squeaks on a nail", "grit trickles from a roof held up by bedposts", "everything within reach has been bitten, to see if it was food", "tallow lamps spit in upturned helmets", "a distant bang is followed by distant cheering", "chicken feathers drift along the floor", "a scorch on the wall has the outline of someone small"),
    ),
    "drowned": Site(
        "merfolk fish kraken leviathan octopus serpent crab whale siren jellyfish squid turtle naga cephalid shark frog otter",
        (("Deeps", "a sunken customs house", "The sea took it in a single night, and gives back the upper floors only at low tide."),
         ("Sluices", "a sea temple under the cliffs", "Pearl divers cut it to thank the tide, and stopped coming when the tide began to answer.")),
        "Brine;Gull;Wrack;Pearl;Neap", "Drowned;Barnacled;Tidal;Dripping;Pearly;Sunken;Salt;Weedy;Glimmering;Ebbing",
        "Lost Anchors;Low Tide;Green Glass;Nets;Shells;Slow Bells",
        "barnacled stone;pink and grey coral;sea-worn marble",
        "sea glass;swollen logbooks;oyster shells;ships' lanterns", "a diver with pearls for eyes;a queen bearded with weed",
        "Picked out in limpet shells;Scratched above the tide line;Carved on a ship's nameboard",
        ("cold seawater slides around your ankles", "ripples of green light wander over the ceiling", "the air tastes of salt and old rope", "kelp hangs from the roof in dripping ribbons", "surf booms somewhere behind the rock", "tiny crabs scatter from your light", "anemones close one by one as you pass", "a drowned bell tolls with the swell", "wet sand lies in ridges across the floor", "a ship's figurehead stares down from the roof", "mussels click and spit along the walls", "your ears ache, as if you had dived too deep"),
    ),
    "manor": Site(
        "vampire bat werewolf noble",
        (("Manor", "a shuttered great house, mostly below ground", "The family has not been seen by day for ninety years, but the rents are still collected and the invitations still go out."),
         ("Vaults", "a winery with no vineyard", "Its vines were grubbed up long ago, yet every autumn there is a new vintage.")),
        "Sable;Vesper;Garnet;Raven;Mourn", "Crimson;Velvet;Shuttered;Candlelit;Curtained;Perfumed;Pallid;Gilded;Sleepless;Stained",
        "Late Suppers;Covered Mirrors;Red Wine;Old Portraits;Dead Roses;Absent Guests",
        "black marble;worm-eaten walnut panels;stone hung with red damask",
        "crystal decanters;dance cards;single gloves;tarnished silver", "a countess with a broken fan;a youth baring his throat",
        "Stitched on a mouldering sampler;Lettered in gilt below a portrait;Written on a black-edged card",
        ("the scent of roses does not quite cover the smell of iron", "every mirror has been turned to the wall", "a harpsichord is being played, some rooms away", "red wax hangs in ropes from a chandelier", "the carpet is deep, dark and slightly damp", "the same thin face looks out of a dozen portraits", "velvet curtains hang where there can be no windows", "a wineglass has been set down, still warm", "dead moths lie in drifts under the candles", "a clock has been stopped at a minute before dawn", "small wings rustle along the cornice", "a row of travellers' cloaks hangs unclaimed"),
    ),
    "necropolis": Site(
        "zombie skeleton necron lhurgoyf rat wraith",
        (("Barrows", "a plague cemetery", "Nine thousand were buried here in one summer, in too much haste for the proper words to be said."),
         ("Tombs", "the burial place of a forgotten dynasty", "Its kings were sealed in with their whole households, so that the work of the court need never stop.")),
        "Gallow;Worm;Lych;Dust;Marrow", "Mouldering;Unquiet;Nameless;Sealed;Grey;Shrouded;Plundered;Silent;Limed;Sunless",
        "Skulls;Last Rites;Empty Coffins;Paupers;Urns;Cold Hands",
        "mortared skulls;lime-washed stone;old gravestones laid like bricks",
        "funeral urns;labelled jawbones;folded shrouds;embalmers' hooks", "a mourner with no face;a king holding his own death mask",
        "Cut into a coffin lid;Chiselled as an epitaph;Inked on a strip of shroud",
        ("the air is sweet with myrrh and rot", "burial niches gape in rows, most of them empty", "grave dust rises at each step and coats your tongue", "a coffin bell jingles somewhere, then stops", "strips of linen trail across the floor", "the cold comes up through your boots", "fingernails have scored the plaster", "old wreaths crumble to powder as you pass", "fat flies crawl about, too slow to take wing", "pennies lie about the floor in pairs", "a spade stands upright in a heap of wet clay", "a slow dragging sound comes through the wall"),
    ),
    "haunt": Site(
        "spirit specter shade nightmare horror illusion scarecrow toy",
        (("Hospice", "a travellers' hospice buried by a landslide", "Nobody dug for the guests, and some of them are still waiting to be called for breakfast."),
         ("House", "a house that was bricked up from outside", "The neighbours never said why, and it has had more rooms every time that anyone has counted.")),
        "Wither;Hush;Candle;Sorrow;Mist", "Whispering;Faded;Weeping;Forgotten;Shivering;Sheeted;Echoing;Vacant;Dim;Restless",
        "Sighs;Lost Names;Stopped Clocks;Small Hours;Farewells;Footsteps",
        "peeling plaster;grey, sweating stone;warped boards",
        "unsent letters;cracked dolls;stopped watches;pressed flowers", "a child covering its eyes;a woman looking over her shoulder",
        "Traced in the dust by no hand;Written in the mist on a mirror;Pencilled over and over on the wall",
        ("your breath smokes in a sudden cold", "a chair is still rocking in the corner", "someone is humming a lullaby just behind you", "your shadows move a moment after you do", "mist lies knee-deep and does not stir", "every flame burns low and blue", "handprints show on the ceiling", "the smell of a just-snuffed candle hangs in the air", "dust sheets swell and sink as if breathing", "footsteps cross the solid rock overhead", "the echo of your steps has one pair of feet too many", "rain patters on a window that is only painted on"),
    ),
    "works": Site(
        "construct golem myr thopter servo robot artificer vehicle juggernaut pilot dwarf gnome cyberman dalek scientist assembly-worker spacecraft",
        (("Works", "a buried manufactory", "Its owners went bankrupt a century ago, but nobody told the machines, which have been improving themselves ever since."),
         ("Engine", "the inside of one enormous machine", "A guild spent three generations building it, and lost the page that said what it was for.")),
        "Cog;Brass;Rivet;Anvil;Copper", "Riveted;Humming;Brazen;Oiled;Clockwork;Rusted;Numbered;Polished;Hissing;Unfinished",
        "Gears;Spare Parts;Pistons;Gauges;Chains;Failed Models",
        "riveted iron plate;green-stained copper;glazed tile and brass pipe",
        "springs sorted by size;glass eyes;rolled blueprints;half-built hands", "an inventor holding up a cog;a perfect man, with a hatch in his chest",
        "Stamped on a brass plate;Punched into a ribbon of tin;Chalked beside a column of sums",
        ("the floor trembles to the beat of a buried piston", "the air tastes of hot oil and pennies", "drive belts slap and whirr overhead", "steam sighs from a bandaged pipe", "a row of gauges swings to follow you", "iron filings creep into patterns around your boots", "caged lamps buzz and brighten in turn", "empty hooks travel past on an endless chain", "a whistle blows for a shift that never comes", "brass shavings crunch underfoot", "a speaking tube mutters numbers to itself", "the rim of a vast cogwheel turns through a slot in the roof"),
    ),
    "wood": Site(
        "elf druid treefolk dryad plant centaur satyr ranger unicorn elk halfling squirrel rabbit raccoon mouse",
        (("Hold", "a hall beneath a thousand-year oak", "It was grown rather than dug, under a treaty with the woodcutters that only one side remembers."),
         ("Grove", "a palace that the forest took back", "A duke felled a sacred wood to build it, and the wood needed only forty years to reply.")),
        "Thorn;Alder;Moss;Yew;Briar", "Mossy;Tangled;Blossoming;Dappled;Ivied;Budding;Ancient;Leafy;Woven;Evergreen",
        "Acorns;Antlers;Fallen Leaves;Ferns;Fireflies;Rusted Axes",
        "living wood;ivy-split stone;woven willow",
        "seed jars;drying herbs;honeycombs;unstrung bows", "an antlered huntress;a woodcutter, with a sapling growing through him",
        "Grown into the bark;Traced in living moss;Knotted into a hanging of grass",
        ("the air smells of rain and leaf mould", "fireflies drift in slow spirals", "ferns uncurl and turn towards your light", "sap runs down the walls in amber beads", "a thrush is singing somewhere, far underground", "last year's leaves lie ankle-deep", "a thread of green daylight falls from high above", "timber creaks all around like a ship at sea", "white flowers have opened in a line of old footprints", "an axe head is sunk in the wall, half swallowed by bark", "pollen hangs gold in the air", "wind chimes of antler knock together"),
    ),
    "wilds": Site(
        "beast dinosaur cat dog wolf bear hydra wurm boar ape rhino elephant snake lizard crocodile hound kavu ox",
        (("Menagerie", "an emperor's ruined menagerie", "The keepers fled when the pay stopped, and the exhibits have had many generations to settle who is in charge."),
         ("Caves", "a hunters' shrine in a jungle sinkhole", "The first people painted their quarry on its walls, and whatever is painted there comes back to breed.")),
        "Fang;Tusk;Howl;Claw;Amber", "Trampled;Clawed;Painted;Steaming;Rank;Overgrown;Savage;Muddy;Broken;Howling",
        "Tusks;Hides;Bent Bars;Old Kills;Tracks;Eggshells",
        "claw-scored sandstone;vine-choked blocks;ochre-painted rock",
        "cracked marrowbones;snapped collars;huge eggshells;flint knives", "a lion-headed god;a keeper with one arm",
        "Painted in red ochre;Scratched on a shoulder blade;Lettered on a keeper's rusted sign",
        ("the air is hot and rank with musk", "tracks of every size cross in the mud", "claw marks run higher up the wall than you can reach", "something roars far off, and the insects fall silent", "tufts of coarse hair cling to every edge", "a ribcage the size of a rowing boat lies picked clean", "warm rain drips through a mat of creepers", "painted herds seem to run in the moving light", "a snapped chain hangs from a staple as thick as your wrist", "biting flies find you at once", "the straw underfoot is flattened in great circles", "a shed skin hangs overhead like a sail"),
    ),
    "peak": Site(
        "dragon giant phoenix elemental drake cyclops efreet hellion salamander shaman",
        (("Caldera", "a fortress in the throat of a volcano", "It was raised to collect tribute from seven kingdoms, and its gates were not measured for people."),
         ("Crag", "a mountain hollowed by fire", "Smiths once climbed here to borrow its heat, and left a tenth of all that they made as rent.")),
        "Cinder;Ember;Scorch;Storm;Slag", "Smouldering;Molten;Ashen;Blistered;Glassy;Thundering;Cracked;Sulphurous;Towering;Glowing",
        "Embers;Tribute;Melted Crowns;Smoke;Cinders;Burnt Banners",
        "black basalt;rock melted smooth as glass;blocks the size of hay carts",
        "half-melted helmets;lumps of raw sulphur;tribute tallies;scorched shields", "a kneeling king;a winged serpent swallowing the sun",
        "Melted into the rock;Gouged in letters a yard high;Scratched inside a scorched shield",
        ("the air shivers with heat", "ash falls as softly as snow", "red light pulses in the cracks of the rock", "the stink of sulphur catches in your throat", "the mountain grumbles, and small stones dance", "a suit of armour has run down the wall like wax", "a hot wind comes and goes like breath", "splinters of black glass chime underfoot", "your sweat dries before it can run", "sparks wander up into the dark", "yellow crystals crust every ledge", "thunder rolls down from somewhere near the summit"),
    ),
    "temple": Site(
        "angel cleric god archon monk pegasus griffin avatar kirin demigod",
        (("Basilica", "a pilgrims' church cut into a mountain", "Its doors were shut to keep out one sinner, and the list has been growing ever since."),
         ("Abbey", "an abbey sealed under a vow", "Its founders swore to keep a lamp alight until the world was worthy, and their heirs have grown tired of waiting.")),
        "Dawn;Bell;Halo;Vigil;Lark", "Hallowed;Radiant;Penitent;Alabaster;Golden;Solemn;Veiled;Anointed;Barefoot;Chiming",
        "Vows;Candles;Feathers;Bells;Pilgrims;First Light",
        "white alabaster;gold mosaic;limestone polished by pilgrims' hands",
        "hymn books;votive candles;pilgrims' sandals;little wax hearts", "a blindfolded saint;a judge with six wings",
        "Inlaid in gold above the lintel;Set in mosaic underfoot;Embroidered on a prayer flag",
        ("incense hangs in level blue sheets", "a choir holds one note, a long way off", "daylight falls from no window that you can find", "white feathers lie along the foot of the wall", "knees have worn two grooves across the floor", "hundreds of candles burn without growing shorter", "painted saints look down with their eyes scraped out", "a bell's last stroke still hums in the stone", "paper prayers flutter from every crack", "coloured light lies on the floor like spilt wine", "abandoned crutches hang in rows", "the hush makes your own heartbeat seem rude"),
    ),
    "keep": Site(
        "soldier knight warrior samurai astartes hero archer rebel kor mercenary ally kithkin",
        (("Keep", "a border fortress", "Its war ended thirty years ago, but the messenger who carried the news was shot as a spy."),
         ("Redoubt", "a maze of siege tunnels under a fallen castle", "Two armies dug towards each other here for six years, and what they left would equip a third.")),
        "Iron;Banner;Grim;Shield;March", "Battered;Bannered;Besieged;Loyal;Barricaded;Scarred;Whitewashed;Last;Muster;Captured",
        "Shields;Oaths;Torn Colours;Drums;Long Watches;Spurs",
        "dressed granite;whitewashed stone;masonry patched after many sieges",
        "ration tins;bundled arrows;campaign maps;dented helmets", "a general on a rearing horse;a sentry leaning on a spear",
        "Painted on a hanging shield;Nailed up among the day's orders;Stitched on a captured banner",
        ("the air smells of leather, oil and boiled cabbage", "captured banners stir overhead", "a drum is beating the watch, somewhere below", "arrow slits stripe the floor with grey light", "a duty roster has most of its names struck out", "a catapult stone is still lodged in the wall", "boots have worn a path as straight as a rule", "shields hang in a row, each split the same way", "a bugle sounds far off and is cut short", "sandbags are leaking onto the flagstones", "a straw dummy spills its stuffing from a hundred cuts", "torches burn at exact intervals"),
    ),
    "college": Site(
        "wizard sphinx vedalken djinn advisor homunculus moonfolk sorcerer fractal weird planeswalker inkling",
        (("College", "a school of magic closed by decree", "The staff were given a day to leave, and some of them found a way to make that day last."),
         ("Library", "a library that sank under its own weight", "It has a copy of every book that was ever burned, and takes a hard line on borrowers.")),
        "Quill;Glass;Star;Rune;Vellum", "Inky;Forbidden;Starlit;Annotated;Mirrored;Backward;Murmuring;Chalked;Unlisted;Silver",
        "Questions;Lenses;Errata;Moons;Loose Pages;Proofs",
        "blue slate;stone scribbled over with chalk;dark oak and star charts",
        "chained books;cloudy lenses;bottled weather;unmarked essays", "a scholar with a finger to her lips;an owl in a doctor's gown",
        "Chalked on a slate, and underlined twice;Written on a page pinned to the wall;Hanging in the air in letters of light",
        ("the air prickles, and your hair lifts", "loose pages circle under the ceiling like gulls", "the smell of ink and struck matches is everywhere", "a piece of chalk is working through a sum by itself", "painted stars creep across the vault", "candles float at reading height", "sand runs upward in an hourglass on the wall", "a lecture drones on, just too faint to follow", "spilt ink is crawling back towards its bottle", "each sound arrives a moment before its cause", "brass planets circle on wires overhead", "footnotes have been carved along the skirting"),
    ),
    "hideout": Site(
        "rogue pirate assassin ninja detective spy villain citizen shapeshifter bard",
        (("Cellars", "a smugglers' maze under the old docks", "Forty cellars were knocked together one wall at a time, and the householders above are paid not to hear."),
         ("Exchange", "a thieves' market in a bricked-over street", "The city built on top of it and forgot it, and everything that goes missing up there turns up down here.")),
        "Magpie;Dagger;Shadow;Tar;Penny", "Crooked;Shuttered;Counterfeit;Smoky;Borrowed;Muffled;Backstreet;Masked;Pawned;Lamplit",
        "Debts;Loaded Dice;False Names;Masks;Cut Purses;Favours",
        "damp brick;tarred ships' timbers;old shopfronts",
        "empty purses;wigs and false seals;untaxed brandy;pawn tickets", "a magistrate, with a price tag on his wrist;a veiled goddess of luck",
        "Chalked up in thieves' cant;Written on the back of a wanted poster;Pinned to the wall with a knife",
        ("pipe smoke and spilt rum sour the air", "cartwheels rumble over a street far above", "wanted posters hang in frames, like family portraits", "playing cards lie scattered, five of them aces", "the lanterns are shuttered down to slits", "sacking has been laid to deaden footsteps", "a whistle sounds in the distance, and another answers", "knife holes cluster around a portrait of the magistrate", "crates stand about with their owners' marks burnt off", "gutter water ticks into a silver christening cup", "a rack holds the uniforms of six different trades", "a slate lists debts, some crossed out in red"),
    ),
    "hive": Site(
        "sliver insect spider tyranid fungus saproling ooze pest slug worm scorpion",
        (("Hive", "a granary that has become a nest", "It held seven years' grain against a famine, and something found that to be just enough to start a family."),
         ("Combs", "a salt mine overgrown from within", "The last shift broke into a warm, hollow place, and the tunnels have been changing shape ever since.")),
        "Chitin;Spore;Wax;Mire;Husk", "Droning;Waxen;Pulsing;Sticky;Teeming;Papery;Ribbed;Humid;Swollen;Moulted",
        "Husks;Eggs;Spores;Many Legs;Cocoons;Resin",
        "ribbed resin;grey, chewed paper;stone furred with mould",
        "empty husks;waxy globes;tools sealed in resin;pale grubs", "a foreman, cocooned to the neck;a harvest goddess, riddled with holes",
        "Scratched in the resin by a miner;Written on a page stuck in the wax;Chalked low down",
        ("a low drone sets your teeth on edge", "the floor clings to your boots at every step", "the air is as warm and wet as breath", "split husks crunch underfoot", "six-sided cells cover the ceiling, some of them capped", "spores turn in your light like snow", "a sharp smell of vinegar stings your eyes", "the walls flinch where your light touches them", "clusters of eggs glow a dull amber", "ropes of slime sway from the roof", "a wave of clicking passes through the walls and away", "a miner's boot is sealed in the wall like a fly in amber"),
    ),
    "rift": Site(
        "eldrazi phyrexian alien mutant doctor beholder nephilim drone inhuman",
        (("Scar", "the crater of a fallen star", "The scholars who came to study it built their station over the hole, and their reports grew shorter and stranger until they stopped."),
         ("Breach", "a prison built around a crack in the world", "Its wardens measured the crack each morning for six hundred years, until the day that their rule was too short.")),
        "Null;Warp;Pale;Shard;Gloam", "Tilted;Bleached;Unmade;Folded;Inverted;Twisted;Impossible;Flickering;Latticed;Altered",
        "Wrong Angles;Lost Hours;Echoes;Floating Stones;White Dust;Other Skies",
        "chalky lattice, like old bone;stone that shines like oil;slabs that meet at the wrong angles",
        "instruments bent into knots;jars of changed things;notebooks full of one word;stones that weigh nothing", "a warden, turned inside out;something that is different each time you look",
        "Scratched in a spiral, from the centre out;Entered in a warden's log;Written on the ceiling, backwards",
        ("pebbles hang in the air, slowly turning", "the corners do not add up", "the colour drains from your clothes as you stand here", "a note too low to hear aches in your jaw", "dust falls sideways", "a crack in the roof shows unfamiliar stars", "the floor looks level and feels steep", "black oil beads on the walls and trembles", "you have the strong sense of having just left", "your light bends, like a stick in water", "the air tastes of tin and lightning", "your voices come back in another language"),
    ),
    "pit": Site(
        "demon devil imp warlock tiefling thrull gorgon hag minion",
        (("Pit", "a debtors' prison with a deeper landlord", "Its last governor sold the inmates' contracts to a buyer from below, and then found his own among them."),
         ("Fane", "a cult's chapel under a burnt-out village", "The villagers asked for one good harvest, and did not read to the end.")),
        "Brim;Dread;Tallow;Blight;Sin", "Forsworn;Branded;Chained;Wailing;Profane;Blackened;Bitter;Horned;Forfeit;Guttering",
        "Bargains;Chains;Regrets;Black Candles;Signatures;Tithes",
        "scorched red stone;black iron;slabs carved with pleading faces",
        "contracts tied in hair;black candles;branding irons;stoppered jars that whisper", "a smiling, horned notary;a man signing his own shadow away",
        "Branded into the wall;Written in brown ink on a nailed-up contract;Scratched with a link of chain",
        ("the air reeks of brimstone and burnt hair", "chains sway overhead with no wind to move them", "black candles burn with downward flames", "someone is sobbing beneath the floor", "a voice at your ear offers a very fair price", "hoofprints are burnt into the flagstones", "signatures cover the walls, all in the same rusty brown", "the shadows lean towards you", "holy symbols lie in a heap, like coats at a party", "greasy soot settles on your skin", "an empty cage turns slowly on its hook", "laughter comes up through a drain"),
    ),
    "revel": Site(
        "faerie ouphe nymph fox noggle performer clown",
        (("Mound", "a hollow hill", "A wedding feast began here three hundred years ago, and it would be very rude to be the first to leave."),
         ("Bower", "a sunken pleasure garden", "A prince lost it at cards to a stranger with leaves in her hair, and it has been midsummer night there ever since.")),
        "Thistle;Moth;Dew;Foxglove;Moon", "Moonlit;Gossamer;Giddy;Twilight;Garlanded;Mocking;Spangled;Drowsy;Midsummer;Tinsel",
        "Stolen Hours;Moths;Riddles;Worn Slippers;Promises;Milk Teeth",
        "silver birch trunks;chalk glittering with dew;blackthorn in flower",
        "acorn cups;labelled locks of hair;sugared violets;worn-out dancing shoes", "a piper with a fox's smile;a sleeper with an ass's ears",
        "Spelt out by resting moths;Spun into a cobweb;Written in dew",
        ("fiddle music tugs at your feet", "moonlight pools on the floor, though there is no moon", "the air smells of honeysuckle and cake", "toadstools stand about in perfect rings", "someone giggles, always just out of sight", "moths the size of hands fan themselves on the walls", "your bootlaces have tied themselves in bows", "petals fall and vanish before they land", "glow-worms hang in thimble lanterns", "a pair of slippers is still dancing, worn to rags", "you cannot think how long you have been standing here", "cobwebs strung with dew chime faintly"),
    ),
}

# Where a deck's colours point, when its creatures point nowhere.
SITE_OF_COLORS = {"white": "temple", "blue": "college", "black": "necropolis", "red": "peak", "green": "wood", "colorless": "works"}
# What a deck's colours add to any site.
COLOR_DETAILS = {
    "white": ("a clean, cold wind blows from nowhere", "the dust lies in perfectly straight lines", "a pale glow clings to every edge", "a distant chime keeps strict time"),
    "blue": ("a thin mist curls along the floor", "water ticks somewhere like a clock", "every surface is beaded with cold dew", "your reflections lag behind you in the wet stone"),
    "black": ("the dark seems to press in on your light", "something has died behind the wall", "black mould blooms in the shape of hands", "a crow's feather turns slowly in the air"),
    "red": ("the stones are as warm as a fever", "smoke hangs in a layer just overhead", "a tremor shakes grit into your hair", "old scorch marks overlap on every wall"),
    "green": ("pale shoots have forced every crack", "the air smells of wet earth", "beetles trundle away from your feet", "lichen has drawn maps across the walls"),
    "colorless": ("a steady hum comes from no one place", "fine grey dust furs everything", "the air is dry and tastes of metal", "old measurements are scored into the wall"),
}
NAME_ENDINGS = ("fell", "gate", "mere", "wick", "hollow", "mark", "stone", "combe", "holt", "reach")
