"""The phrases of a monster's look and manner, which are model-written.

Each key lists the traits, keywords or words that its row is for, and each row is a list parted by
semicolons. No phrase gives a colour, a build or a pose, since the read-aloud text chooses those.
Nor has any a pronoun, since it may be a person's.
"""

# What is seen first. The first row that fits is used, so the dead come before what they were.
BODIES = {
    "Skeleton": (
        "Bare bones held together with wire; Old bones that click at every joint; Cracked ribs"
        " and a loose jaw; Bones from more than one grave; A cobwebbed cage of bones; Dry bones,"
        " scratched with tallies"
    ),
    "Necron": (
        "A tarnished skull of living metal; Metal ribs around a cold glow; Hinged, corroded and"
        " very old; A dented metal death mask; Alloy bones that slowly mend; Metal limbs etched"
        " with dynastic signs"
    ),
    "Zombie": (
        "Slack-jawed and milky-eyed; Skin split along the seams; Grave dirt in every wound; One"
        " leg dragging behind; Flesh sliding from the bone; A neck broken and badly set; Coffin"
        " splinters in the back; A sagging, half-eaten face; Stitches bursting across the belly;"
        " A jaw tied on with rag; Ribs showing through a tear"
    ),
    "Spirit Specter Shade Wraith": (
        "Thin as breath on glass; A face that lags behind the head; Fraying into mist at the"
        " edges; Clear only from the eye's corner; Rippling as if under water; The death wound"
        " still open; Casting no shadow at all; Flickering like a spent candle"
    ),
    "Vampire": (
        "Waxen and long-fingered; Ageless, and never blinking; Fangs that dent the lower lip;"
        " Fine-boned, and cold as a cellar; Nails like slivers of glass; A lovely face, slightly"
        " too still; Ears tapering like a bat's; Lips cracked with thirst; Veins showing through"
        " papery skin; Breathing only in order to speak; Old punctures at the throat; A smile"
        " that shows the gums; Hair still dressed for the funeral; Pupils like pinpricks; Skin as"
        " smooth as a statue; A long tongue, never quite hidden"
    ),
    "Phyrexian": (
        "Sinew stretched over oiled steel; Cables where veins should be; A porcelain plate for a"
        " face; Weeping oil at every joint; Ribs opened and hinged; Needles in place of teeth"
    ),
    "Eldrazi": (
        "Limbs that fork and fork again; A blank bone plate for a face; Tendrils hanging from a"
        " floating ridge; Eyes in all the wrong places; A shape that hurts to follow; Flesh folded"
        " like wet cloth; Ribbed, eyeless and inside out; A lattice of bone and jelly"
    ),
    "Sliver": (
        "One hooked talon and a forked tail; An eyeless, armoured wedge of head; Ridged plates"
        " over whipcord; A beaked crest that hums; Twin tails that never rest; Chitin still soft"
        " from moulting; A spine of clicking barbs; Coiled under a shovel-shaped crest; A talon"
        " honed like a scythe; Segments that ripple in sequence; A hide of interlocking thorns;"
        " Feelers fringing a blind snout"
    ),
    "Vehicle Spacecraft Juggernaut": (
        "Riveted plates, much patched; A prow dented by ramming; Levers, chains and a worn seat;"
        " A hull chalked with kills; Ironwork that groans under strain"
    ),
    "Thopter Servo Myr": (
        "Thin struts and ticking gears; A wind-up key still turning; Filigree around one glass"
        " eye; Spindly joints, neatly oiled; Built from cutlery and clock parts"
    ),
    "Scarecrow Toy": (
        "Sacking, sticks and a stitched grin; Button eyes, one hanging loose; Stuffing leaking at"
        " the seams"
    ),
    "Construct Golem Robot Gargoyle Assembly-Worker Cyberman Dalek": (
        "A maker's mark on the brow; Seams that leak grit; One limb newer than the rest; A face"
        " only roughly sketched; Joints that shriek for oil; Plates worn smooth by work;"
        " Something rattling loose inside; Lenses that click into focus"
    ),
    "Treefolk Dryad": (
        "Bark split into a slow frown; Old nests in the branches; Roots that feel the way ahead;"
        " An axe head sunk in the bark; Sap beading like sweat"
    ),
    "Fungus Saproling": (
        "Gills that puff out spores; Soft caps in trembling tiers; Spongy, damp and faintly"
        " glowing; Pale threads creeping out ahead"
    ),
    "Plant": (
        "Thorned creepers in a knot; Pods that open like mouths; Leaves that turn to follow"
        " voices; Roots wound through old bones"
    ),
    "Wall": (
        "Pitted by old sieges; Bristling with broken blades; Almost a face in the surface;"
        " Scrawled with the names of challengers"
    ),
    "Goblin Kobold Gremlin": (
        "All ears, elbows and teeth; Eyebrows long since burnt off; A grin with three teeth; One"
        " ear chewed to a stump; A nose broken in two directions; Lost inside a stolen helmet;"
        " Bandy-legged and covered in scabs; Rings through everything that dangles"
    ),
    "Elf": (
        "Long ears notched for each century; Hair braided with seed pods; Cheekbones traced with"
        " fine tattoos; Young in face, old in eye; Barefoot, and leaving no tracks; A circlet of"
        " shed antler; Fingers ringed with living vine; Wide, slanted, lamplike eyes"
    ),
    "Dwarf": (
        "A beard plaited with wire; Knuckles like walnuts; Forge burns up both arms; Brows that"
        " meet like a hedge; Clan rings in every braid"
    ),
    "Orc Ogre Troll": (
        "Tusks capped with tin; A jaw like a plough; Hide seamed with crude stitches; One tusk"
        " snapped short; Small eyes under a shelf of brow"
    ),
    "Giant Cyclops": (
        "Hands too big for the arms; A horseshoe for a buckle; Old arrows lodged in the shoulders;"
        " A voice felt through the floor"
    ),
    "Merfolk Siren": (
        "Gills that flutter with each word; Fins spread like a ruff; Webbed hands, ringed with"
        " coral; Scales as fine as mail; Eyes that blink sideways; Kelp knotted through the crest"
    ),
    "Faerie Ouphe Nymph": (
        "Needle teeth in a sweet face; Thistledown hair, never still; Eyes like a wasp's; Dressed"
        " in moth wings and cobweb; Fingers with one joint too many; Shedding a fine, glittering"
        " dust"
    ),
    "Halfling Kithkin Gnome": (
        "Round-faced and quick-fingered; Pockets bulging with oddments; Wide eyes under a"
        " home-knit hood"
    ),
    "Minotaur Satyr Centaur": (
        "Hooves that strike sparks; A mane knotted with trophies; A shaggy hide, ritually branded"
    ),
    "Angel Archon": (
        "A face too calm to be kind; Eyes without pupils; A halo that hums like glass; Feathers"
        " edged like razors; Armour without a single scratch; A voice like several at once; Tears"
        " dried on a marble face"
    ),
    "Demon Devil Imp": (
        "Horns that curl into the cheeks; A smile with a second row; Hide branded with broken"
        " contracts; Knees that bend backwards; A barbed tail, always busy; Chains grown into the"
        " wrists"
    ),
    "God Demigod Avatar Incarnation C'tan": (
        "A face known from old coins; A shadow full of drifting stars; Too real for the room;"
        " Footprints that linger, glowing"
    ),
    "Djinn Efreet": (
        "Smoke from the waist down; Broken shackles on both wrists; Hair that streams without wind"
    ),
    "Artifact": (
        "Jointed metal, finely engraved; Gears turning behind a grille; Hammered plates over"
        " springs; A key slot between the shoulders; Seams bright with solder"
    ),
    "Dragon Drake": (
        "Scales like overlapping tiles; One horn snapped short; Coins wedged between the"
        " scales; A long jaw, crookedly healed; An arrowhead in the flank; Eyes slitted like a"
        " cat's; A crest that rises in anger; Whiskered, and heavy-lidded; Talons worn blunt on"
        " stone; A throat that swells and sinks; Teeth too long for the lips; A tail tip that"
        " never rests; Horns swept back like a crown; One eye sealed by a scar"
    ),
    "Elemental Weird": (
        "A churning mass, roughly upright; Two sparks for eyes; Never the same shape twice;"
        " Debris circling a bright core; Shedding pieces, and regathering them; A roar where a"
        " face should be"
    ),
    "Horror Nightmare Beholder Alien Thrull Homunculus Lhurgoyf": (
        "Too many mouths, all moving; Skin that crawls and puckers; Joints that bend both ways;"
        " Wet eyes opening and closing everywhere; Almost a face, almost smiling; Something"
        " moving under the hide"
    ),
    "Illusion Shapeshifter Fractal": (
        "Features that will not settle; Edges that shimmer like heat; A face borrowed from an"
        " onlooker; A shadow slightly out of step"
    ),
    "Ooze Slug Leech Jellyfish": (
        "Quivering around half-dissolved buckles; Glistening, and slowly pulsing; Leaving a"
        " trail that smokes; Bubbles rising through the body"
    ),
    "Sphinx": (
        "A grave face above heavy paws; Eyes that have read the ending; A braided mane and folded"
        " paws"
    ),
    "Hydra": (
        "Heads that snap at one another; Necks knotted like rope; One head always asleep;"
        " Fresh stumps, already budding"
    ),
    "Wurm Worm Serpent Snake": (
        "Coils that rasp on stone; Rags of shed skin clinging; A jaw that unhinges; Ring upon"
        " ring of muscle"
    ),
    "Dinosaur Lizard Crocodile Kavu Basilisk Salamander": (
        "Pebbled hide and a stiff tail; A frill that snaps open; Old bite marks down one flank;"
        " A ridge of quills, rattling; Small eyes under bony ridges; Nostrils flaring at every"
        " scent; A throat pouch that booms; Knobs of bone along the spine"
    ),
    "Cat": (
        "Tufted ears and a lashing tail; One ear torn, whiskers forward; A thick ruff, carefully"
        " groomed; Pupils wide as coins; Soft feet and a rumbling chest; A muzzle crossed by claw"
        " marks; One fang longer than the other; Fur that bristles in a ridge"
    ),
    "Wolf Dog Werewolf Jackal Hyena Fox": (
        "Hackles up along the spine; A grizzled muzzle and torn ears; Lips curled from long"
        " teeth; A coat matted with burrs; Ears that swivel at every sound"
    ),
    "Rat Mouse Squirrel Rabbit Raccoon Otter Weasel Bat": (
        "Twitching whiskers and chisel teeth; Bead eyes and ragged ears; Clever, grubby little"
        " paws; Fur standing up in tufts; A nose that never stops working"
    ),
    "Bird Griffin Phoenix Harpy Hippogriff": (
        "A hooked beak, chipped at the tip; Feathers ruffled into a collar; A head that turns in"
        " jerks; Round eyes that never blink; Trailing a few broken plumes"
    ),
    "Spider": (
        "Eight eyes, all attentive; Bristled legs that test the air; Trailing strands of old"
        " web; Hung with the husks of meals"
    ),
    "Tyranid": (
        "A ribbed carapace, wet with slime; Bone plates over raw sinew; A skull like a ploughshare;"
        " Vents that puff along the back; A mouth within a mouth; Hooves under an insect's body;"
        " A tongue tipped with a barb; Tendrils where a jaw should be; Four arms, folded like a"
        " mantis; A tail ending in a club; Ribs worn on the outside; Rows of needle teeth; A brain"
        " pulsing under clear shell; Grubs crawling between the plates; Tiny eyes under a bony"
        " hood; A jaw that splits three ways; Drool that pits the floor; Chimneys of bone on the"
        " shoulders; Forelimbs fused into tubes; A frill of quivering quills; Shell peeling from a"
        " fresh moult; Sacs throbbing along the belly; Knees that bend backwards; A collar of hooks"
    ),
    "Insect Scorpion Crab": (
        "Feelers that never stop tasting; A shell like lacquered armour; Mouthparts working"
        " sideways; Eyes like clustered beads; Legs that tick on stone"
    ),
    "Fish Shark Whale Kraken Leviathan Octopus Squid Frog Turtle": (
        "Slick, and crusted with barnacles; Flat eyes that never close; Old hooks lodged in the"
        " hide; Trailing weed and torn netting"
    ),
    "Bear Ape Monkey Yeti Badger Wolverine": (
        "A shaggy back and long forearms; A pelt rubbed bald in patches; A broad, wrinkled muzzle"
    ),
    "Boar Ox Rhino Elk Goat Elephant Antelope Aurochs Horse Unicorn Pegasus": (
        "A thick neck and rolling eyes; Flanks that twitch and steam; A broken snare on one leg;"
        " Hide scored by old fights"
    ),
}
# For a person, and for anything else, that no row fits.
PLAIN_FACES = (
    "A broken nose and steady eyes; Shaven-headed and heavy-browed; Hair tied back with cord; A"
    " burn across one cheek; Freckled, and younger than expected; Deep lines around a thin mouth;"
    " One eye clouded over; A gap-toothed, lopsided face; Two fingers short on one hand; Hair"
    " hacked off with a knife; Sleepless, with bitten nails; A tattoo creeping above the collar;"
    " Long-jawed and stiff-necked; Eyebrows raised in permanent doubt; A chipped front tooth;"
    " Pockmarked and watchful; One ear notched, one ringed; A lip split by an old cut; Braids"
    " wound into a crown; Crooked, often-broken fingers; A birthmark like a handprint; A hoarse"
    " voice and square hands"
)
PLAIN_BODIES = (
    "A ridged back and low head; Deep-set eyes under a bony brow; Hide like old saddle leather;"
    " A wide mouth, always working; Spines that lift with each breath; Old spear points in the"
    " hide; A blunt head, scraped raw; Folds of hide that shiver"
)

# What else may be seen: by a word of its name, or else by its size, trade, colours and keywords.
NAME_DETAILS = {
    "blood gore crimson sanguine": (
        "blood drying on the chin; leaving bloody prints; smelling of fresh blood"
    ),
    "fire flame ember cinder blaze pyre inferno scorch magma lava": (
        "shedding sparks at every step; in a shimmer of heat; leaving scorched prints"
    ),
    "frost snow rime winter glacier glacial": ("furred with hoarfrost; breath falling as snow"),
    "storm thunder lightning spark tempest": ("crackling with static; thunder in the tread"),
    "shadow night dusk gloom dark umbra": (
        "dimming every lamp nearby; draped in clinging shadows; half lost in shadow"
    ),
    "grave tomb crypt death corpse carrion": "smelling of turned earth; trailing a rag of shroud",
    "bone skull marrow": "hung with small bones; crowned with a cracked skull",
    "plague blight pestilent fester": "dotted with weeping sores; in a cloud of gnats",
    "venom poison toxic": ("reeking of bitter almonds; dripping something that hisses"),
    "thorn briar bramble": "wound about with briars; stuck all over with thorns",
    "moss leaf wood forest grove bloom": ("sprouting seedlings; shedding leaves and petals"),
    "stone rock granite crag mountain": "crusted with chips of stone; powdered with rock dust",
    "iron steel forge anvil": ("studded with old rivets; ringing like an anvil"),
    "gold gilded hoard treasure plunder": "glittering with stuck coins; hung with looted trinkets",
    "sun dawn radiant solar": "lit as if by sunrise; throwing light like a mirror",
    "moon lunar star astral": "flecked with points of starlight; marked with a crescent",
    "sea tide wave reef brine river": "dripping wet, always; crusted with dried salt",
    "wind sky cloud gale": ("in a private breeze; stirring up the dust"),
    "mist fog smoke ash": "trailing wisps of vapour; blurred by a clinging haze",
    "swamp bog marsh mire": "dripping marsh water; hung with leeches",
    "sand dune desert": "leaking a trickle of sand; scoured smooth by sandstorms",
    "dream mind thought memory": ("a sleepwalker's stare; amid whispers in your own voice"),
    "king queen lord regent sovereign monarch prince emperor": (
        "wearing a battered crown; head carried like royalty"
    ),
    "ancient elder eternal": "furred with the dust of ages; worn by uncounted years",
    "war battle siege": "notched by a hundred fights; trailing a torn banner",
    "rune glyph sigil arcane": "covered in crawling runes; branded with one bright sigil",
}
TRADE_DETAILS = {
    "Pirate": (
        "tarred hair and stolen rings; jingling with foreign coins; in boots taken from a"
        " captain; a chart inked on one arm; smelling of rum and bilge; a noose worn as a necktie"
    ),
    "Knight Samurai": (
        "in dented, well-kept armour; a faded favour tied on; a crest half scraped away; spurs"
        " ringing at each step"
    ),
    "Soldier Mercenary Rebel": (
        "campaign medals on a string; in kit patched many times; boots worn through by marching;"
        " a regiment's number tattooed"
    ),
    "Warrior Berserker Barbarian": (
        "a necklace of teeth; daubed with war paint; kills notched on the belt; in scraps of"
        " foes' armour"
    ),
    "Wizard Warlock Sorcerer Spellshaper Planeswalker": (
        "ink-stained fingers; notes pinned to the sleeves; small objects orbiting the head; a"
        " book chained at the hip"
    ),
    "Cleric Monk": (
        "prayer beads worn smooth; smelling of incense; scripture inked on the hands; a"
        " reliquary at the throat"
    ),
    "Shaman Druid": (
        "rattling with charms; hung with drying herbs; clay handprints on the face; wearing a"
        " mask pushed back"
    ),
    "Rogue Assassin Ninja Spy Detective": (
        "every buckle muffled; lockpicks behind one ear; in gloves without fingertips; a hood"
        " always half up"
    ),
    "Archer Ranger Scout": (
        "spare bowstrings round one wrist; squinting from long watches; a bird call on a thong"
    ),
    "Artificer Scientist Pilot Doctor": (
        "lenses pushed up the brow; clinking with tools; greasy to the elbows"
    ),
    "Noble Advisor Bard": (
        "heavy with signet rings; in last century's fashion; in a cloud of perfume"
    ),
}
DETAILS = {
    "white": (
        "ringed by a faint chime; untouched by dust; marked with a sunburst; smelling of clean"
        " rain; wrapped in still air; edged with a thin light"
    ),
    "blue": (
        "beaded with cold dew; echoing at every movement; smelling of the sea; marked with a"
        " spiral; making ears pop nearby; casting a rippling shadow"
    ),
    "black": (
        "making candles gutter; smelling of lilies and damp; followed by one fat fly; a shadow"
        " that moves late; leaving a taste of copper; circled by moths; chilling the air nearby"
    ),
    "red": (
        "smelling of struck flint; hot as an oven door; twitching with pent-up force; marked"
        " with a jagged brand; making torches flare; singed at the edges"
    ),
    "green": (
        "smelling of wet leaves; stuck all over with burrs; dusted with pollen; crawling with"
        " beetles; patched with lichen; a vine trailing behind"
    ),
    "flying": "seldom touching the ground; always looking for a perch",
    "deathtouch": ("withering things at a touch; wet with something poisonous"),
    "lifelink": "brightening at the sight of wounds",
    "haste": "never still for a moment",
    "trample": "scoring the floor underfoot",
    "vigilance": "always facing the nearest threat",
    "hexproof": "oddly hard to focus on",
    "indestructible": "without a single fresh wound",
    "Legendary": ("drawing every eye in the room; wrapped in a hush"),
}
PLAIN_DETAILS = (
    "smelling of dust and long neglect; humming on one low note; marked with a stranger's seal;"
    " scratched all down one side; making the floor tremble slightly; giving off a sour heat;"
    " trailing a broken tether; tapping out a slow rhythm"
)

# How to play one that talks. Every row that fits is drawn from.
TALKING_MANNERS = {
    "Vampire": (
        "Talks to throats, not faces; Apologises before feeding; Discusses victims like"
        ' vintages; Loses all manners at spilt blood; Calls everyone "child"'
    ),
    "Goblin Kobold": (
        "Cackles at anyone's injury; Blames the nearest ally, loudly; Boasts from behind"
        " something solid; Grabs whatever is dropped"
    ),
    "Elf": (
        "Corrects everyone's pronunciation; Treats haste as bad manners; Pities the short-lived,"
        " aloud"
    ),
    "Dragon": (
        "Expects every title recited; Prices the party's gear aloud; Yawns at threats; Cannot"
        " let flattery pass unanswered; Takes every wound as an insult"
    ),
    "Angel Archon God": (
        "Pronounces sentence before each blow; Offers mercy exactly once; Knows one sin of each foe"
    ),
    "Demon Devil Imp": (
        "Offers a bargain with every blow; Asks for names, and savours them; Praises cruelty in"
        " foes"
    ),
    "Spirit Specter Shade Wraith": (
        "Repeats the same dying words; Mistakes foes for people long dead; Speaks before the"
        " lips move"
    ),
    "Sphinx Faerie": "Answers only with questions; Never lies, and never helps",
    "Pirate": (
        "Claims foes' boots in advance; Sings in time with each blow; Offers a berth to good"
        " fighters; Swears by a different sea each time; Fights dirty, and expects applause"
    ),
    "Knight Samurai": (
        "Salutes before striking; Seeks out the best-armed foe; Lets a fallen foe stand up;"
        " Recites an oath under pressure"
    ),
    "Soldier Mercenary": (
        "Counts each step aloud; Barks drill, even when alone; Grumbles about pay while fighting"
    ),
    "Warrior Berserker Barbarian": (
        "Roars old deeds between blows; Laughs when hit; Scorns anyone behind a shield"
    ),
    "Wizard Warlock Sorcerer Artificer Planeswalker": (
        "Lectures while fighting; Takes notes on victims; Sneers at others' spellwork"
    ),
    "Cleric Monk": (
        "Prays for each victim; Answers everything with scripture; Tries to convert the wounded"
    ),
    "Shaman Druid": (
        "Consults voices nobody else hears; Reads omens in every stumble; Chants in an undertone"
    ),
    "Rogue Assassin Ninja Scout Archer Ranger": (
        "Always stands near an exit; Whispers, and watches hands; Smiles just before moving"
    ),
    "Noble Advisor Bard": (
        "Addresses foes as servants; Remembers every slight; Plays to an imagined audience"
    ),
    "white": (
        "Gives one fair warning; Speaks in clipped commands; Keeps promises to the letter;"
        " Shields allies without thinking; Is offended by dirty tricks; Demands surrender,"
        " politely and often; Cites the rule being broken; Honours the fallen of both sides;"
        ' Never says "I"'
    ),
    "blue": (
        "Finishes other people's sentences; Studies a foe before committing; Asks questions in"
        " mid-fight; Explains foes' mistakes to them; Never speaks above a murmur; Claims to have"
        " planned everything; Lies for practice; Predicts each move aloud; Sighs at the obvious"
    ),
    "black": (
        "Bargains even while losing; Speaks softly, to draw listeners close; Lingers over"
        " others' pain; Promises anything, and means nothing; Lets allies take the risks; Asks"
        " who will miss you; Keeps a list of debts; Flatters one foe against another; Finds"
        " pleading very funny"
    ),
    "red": (
        "Shouts every word; Takes any dare; Acts first, then argues; Swings between laughter and"
        " fury; Interrupts, and gets bored quickly; Flares up, and as quickly forgets; Invents"
        " rude names for foes; Takes bets on the fight; Breaks things for emphasis"
    ),
    "green": (
        "Uses few words, all blunt; Respects only strength; Sniffs strangers before speaking;"
        ' Slow to anger, slower to stop; Calls foes "prey"; Speaks in hunters\' proverbs; Thanks'
        " each kill; Mistrusts anything written; Stands far too close"
    ),
}
PLAIN_TALKING_MANNERS = (
    "Speaks slowly, as if translating; Repeats the last word heard; States an intention, then"
    ' acts; Asks everyone\'s purpose, and remembers; Says "we", never "I"'
)
# And one that does not, where the first row that fits is used.
MUTE_MANNERS = {
    "Zombie Skeleton": (
        "Plods at the nearest warmth; Repeats a gesture from life; Ignores all wounds"
        " entirely; Walks into things, and keeps walking; Turns towards any spoken name; Moans"
        " when others moan; Never lets go of anything"
    ),
    "Vehicle Spacecraft": (
        "Turns badly, and stops worse; Lurches at every change of course; Drowns all talk with"
        " sheer din"
    ),
    "Construct Golem Thopter Servo Myr Robot Artifact": (
        "Pauses, clicks, then commits; Moves only in straight lines; Tidies up between blows;"
        " Repeats a failed move exactly; Finishes one foe before noticing another; Chimes once"
        " before acting"
    ),
    "Plant Fungus Saproling Wall Ooze": (
        "Leans towards warmth and noise; Shrinks from flame, then creeps back; Lies still until"
        " something is close; Flinches all over when touched"
    ),
    "Eldrazi Horror Nightmare Elemental Illusion Phyrexian Sliver": (
        "Moves in silence, without hurry; Mimics voices, without understanding; Turns to face"
        " magic; Stops dead, then is suddenly closer; Examines whatever lies broken; Sways to a"
        " pulse nobody hears; Reacts a moment before things happen; Copies the stance of a foe;"
        " Shrills when an ally falls; Probes each foe before choosing; Recoils from music; Keeps"
        " to walls and corners; Follows the brightest light; Shudders with pleasure when struck"
    ),
}
BEAST_MANNERS = (
    "Circles before closing; Goes for whoever runs; Feints once, then rushes; Goes silent just"
    " before striking; Worries at anything dropped; Turns on whoever struck last; Makes a great"
    " show before attacking; Stalks the hindmost; Sniffs at each foe in turn; Backs off, only to"
    " charge again; Toys with weakened prey; Screams when hurt"
)
DEFENDER_MANNERS = (
    "Stays squarely in the way; Flinches at loud noises; Leans towards whoever is nearest; Bristles"
    " when approached; Never gives an inch; Settles lower at each blow; Seems to be asleep"
)
