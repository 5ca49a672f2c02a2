"""For each thing that a move can do: the words that name it, and what it looks like.

A look has no pronoun for its owner, so that it suits a legend, a wolf and a trap alike. `{stuff}`
is a motif's or a type of damage's, and is one or two words.
"""

from typing import NamedTuple


class Gist(NamedTuple):
    """The words for one thing that a move can do."""

    nouns: str  # each follows an adjective or an owner, or comes before "of"
    names: str  # whole names
    looks: str = ""
    taken: str = ""  # what a taker takes, in doing this
    made: str = ""  # what a maker makes


G = Gist
GISTS = {
    # Damage, by how it is dealt.
    "strike": G("bolt|lance|lash|dart|barb|volley|jolt", "pick one off|single out|strike from afar", "{stuff} streaks across the room.|{stuff} lashes out like a whip.|A thin lance of {stuff} leaps out.|{stuff} gathers to a point, then flies.|A knot of {stuff} hurtles past.|{stuff} arcs down from overhead.|hands:{stuff} leaps from one pointed finger.|hands:A flick of the wrist hurls {stuff}.|jaws:{stuff} spits from between bared teeth.|metal:A hatch opens and spits {stuff}.|fixed:{stuff} spurts from a hidden crack.", "a pound of flesh", "a wound"),
    "rider": G("touch|sting|blow|strike|kiss|jaws:bite", "twist the wound|leave a scar|more than a scratch", "{stuff} spreads from the wound.|{stuff} trails behind each blow.|The blow lands in a burst of {stuff}.|{stuff} clings wherever a blow lands.|Each wound seethes with {stuff}.|jaws:{stuff} drips from bared teeth.", "a pound of flesh", "pain"),
    "retort": G("rebuke|reprisal|backlash|answer|toll|spite", "pay in kind|answer at once|exact a toll", "{stuff} snaps out in answer.|{stuff} whips toward the offender.|{stuff} flares without warning.|A coil of {stuff} springs loose.", "", "a reckoning"),
    "blast": G("wave|storm|burst|eruption|deluge|torrent|surge", "spare no one|clear the room|lay waste", "{stuff} rolls outward in a ring.|A wall of {stuff} sweeps the floor.|{stuff} rains from the ceiling.|{stuff} bursts out on every side.|The air fills with {stuff}.|{stuff} boils up between the flagstones.|hands:Both arms rise, and {stuff} erupts.|jaws:{stuff} pours from gaping jaws.|metal:Vents gape, and {stuff} floods out.", "", "havoc"),
    "burst": G("farewell|end|ruin|legacy|bequest", "parting gift|last spite|take them along", "flesh:The body bursts in {stuff}.|body:{stuff} erupts from the remains.|{stuff} escapes in one last rush.", "one last life", "a bad end"),
    "drain": G("thirst|tithe|feast|hunger|siphon|toll|due", "drink their warmth|take a tithe|life for life", "A red thread of life unspools.|Warmth streams away like breath in winter.|Colour drains from a victim's face.|Stolen life drifts over as red mist.|Cheeks hollow as the life is sipped away.|Veins darken, and something drinks.|{stuff} sinks in and returns glowing.", "their life|their warmth", "a slow death"),
    "slay": G("doom|verdict|sentence|execution|reckoning|end", "pass sentence|snuff out|the killing stroke", "{stuff} closes like a fist.|A blade of {stuff} falls.|All sound stops, then {stuff} strikes.|A bell tolls, and {stuff} descends.|{stuff} drives straight for the heart.|hands:One finger points, and {stuff} follows.|voice:One soft word calls down {stuff}.", "a life|the heart", "an ending|doom"),
    # Hindrances.
    "restrained": G("snare|grip|coils|fetters|bonds|tether|clutch", "hold fast|pin in place|root to the spot", "{stuff} coils around ankles and wrists.|Shackles of {stuff} snap shut.|Ropes of {stuff} snap tight.|The floor softens, grips and sets.|A net of {stuff} drops.|leaves:Roots burst up and knot tight.|metal:A weighted chain shoots out.", "their freedom", "a snare|fetters"),
    "banished": G("banishment|dismissal|gate|prison", "cast out|send elsewhere|out of the world", "A door of {stuff} opens and shuts.|The air folds over like a page.|{stuff} swirls, leaving only footprints.|An outline flares, then stands empty.|hands:One hand wipes the air clean.|A pit of {stuff} opens underfoot.|A figure thins to a line, then nothing.|A curtain of {stuff} falls, hiding everything.|{stuff} spirals shut with a soft pop.", "a victim", "a prison"),
    "charmed": G("lure|thrall|seduction|bargain|strings|eyes:gaze", "turn a friend|bend the will|a better offer", "A victim's eyes fill with {stuff}.|Puppet strings of {stuff} descend.|A sweet whisper comes from nowhere.|Friends' faces twist into enemies' faces.|voice:A honeyed voice makes treachery sound fair.", "their will|a heart", "treachery"),
    "goaded": G("provocation|frenzy|discord|goad|madness", "start a brawl|sow discord|see red", "A red haze clouds the eyes.|Mocking laughter comes from every side.|Old grudges boil up unbidden.|War drums pound inside the skull.|voice:One sly insult finds the sore spot.", "their reason", "discord|a quarrel"),
    "taunted": G("challenge|dare|defiance|lure", "face me|call them out|demand a duel", "Everything else seems to blur and dim.|A ring of {stuff} joins the two.|voice:A challenge rings off the walls.|jaws:A roar demands an answer.", "their attention", "a duel"),
    "dazed": G("whispers|vertigo|stupor|daze|murmur|fog", "scatter their wits|addle the mind|muddle the senses", "Thoughts leak away as {stuff}.|The room tilts and doubles.|A thousand whispers crowd the ears.|{stuff} swims before the eyes.|A high, thin note drowns all thought.|Memories flutter off like loose pages.", "their wits|a thought", "confusion"),
    "disarmed": G("wrench|palsy|grasp|snatch|tug", "loosen their grip|empty their hands|numb the fingers", "Fingers turn grey and numb.|{stuff} pries at clenched fingers.|A hilt twists like a live eel.|Something unseen yanks at a weapon.|A tendril of {stuff} snatches at steel.", "their grip", "a palsy"),
    "cracked": G("fracture|ruin|sundering|shattering|blow", "split the seams|find the flaw|burst the rivets", "Rivets pop and straps part.|Rust races across buckle and plate.|{stuff} races along every seam.|Armour groans, then splits.|{stuff} seeks out the flaw in armour.|{stuff} bursts buckles and rivets.|A wedge of {stuff} splits steel.", "their armour", "rust"),
    "robbed": G("cut|toll|larceny|share|pickings|levy", "cut a purse|lighten their load|finders keepers", "Purse strings part with a snick.|Coins leap from a pocket, glittering.|A buckle slips, and something shiny goes.|hands:Quick fingers dip and are gone.|jaws:Teeth snap shut on something shiny.", "a purse|their gold", "a profit"),
    "forgetful": G("oblivion|amnesia|erasure|forgetting", "steal a memory|blank the page|pluck a thought", "A silver thread slips from one ear.|A memory drifts off as {stuff}.|A well-known word dies on the tongue.", "a memory", "oblivion"),
    "dispelled": G("unravelling|unbinding|negation|purge", "unpick the spell|snuff the magic|break the charm", "Runes gutter like candles in wind.|Enchantments peel away in bright threads.|{stuff} snuffs every magical glow.|{stuff} shears through every enchantment.|{stuff} strikes, and magic gutters out.|Charms fall dark as {stuff} passes.", "their magic", "an unbinding"),
    "frightened": G("dread|terror|omen|panic|jaws:snarl|eyes:glare", "break their nerve|chill the blood|put to flight", "Shadows stretch into monstrous shapes.|{stuff} rears up, huge and faceless.|Every heart skips the same beat.|jaws:Lips peel back from long teeth.|voice:A quiet promise of death carries far.", "their courage", "terror"),
    "pacified": G("truce|calm|lull|peace|reproach", "stay their hand|keep the peace|still the blade", "Weapons grow heavy as anvils.|A deep calm settles like snow.|{stuff} settles softly on the sword arm.|voice:One level word forbids all violence.", "their anger", "a truce"),
    "silenced": G("hush|silence|gag|ban|interdict", "still the tongue|not a word|seal their lips", "Lips move, and no sound comes.|{stuff} pours down an open throat.|A hush falls like a thick blanket.|hands:One raised finger asks for silence.", "their voices", "silence"),
    "transformed": G("metamorphosis|hex|change|whim|remaking", "a humbler shape|cut down to size|remake the flesh", "Limbs shrink in a puff of {stuff}.|Flesh runs like warm wax.|Clothes collapse around something small.", "", "a new shape"),
    "poisoned": G("venom|taint|sickness|contagion|fever", "taint the blood|turn the stomach|spread the sickness", "Black veins creep under the skin.|A sweet, rotten reek fills the nose.|Sweat beads, and faces turn green.|jaws:Venom strings from bared fangs.|{stuff} leaves a sickly taste.", "their health", "a poison"),
    "weakened": G("languor|wasting|frailty|burden|fatigue", "sap their strength|wither the arm|age the limbs", "Muscles slacken and shoulders sag.|{stuff} sinks into every limb.|Strong arms shrivel like old fruit.|Years settle on a face in moments.|{stuff} passes, leaving arms like string.|Strength bleeds away in wisps of {stuff}.", "their strength", "frailty"),
    "slowed": G("mire|drag|weight|quagmire", "bog them down|leaden feet|foul the footing", "The floor sucks at every step.|{stuff} swirls knee deep.|The air thickens like honey.|{stuff} snarls around the legs.|Legs stiffen at the touch of {stuff}.", "their speed", "a mire"),
    "marked": G("scrutiny|insight|appraisal|revelation|eyes:gaze|eyes:eye", "find the weak spot|read their guard|know thy enemy|lay bare|take their measure", "{stuff} outlines every gap in a guard.|A ghostly double betrays the next step.|Old wounds glow through armour.|A halo of {stuff} picks out one foe.|Every weak spot glints like a coin.|{stuff} clings to the chosen prey.|eyes:Unblinking eyes follow every feint.|voice:A calm voice names each weakness.|metal:A lens clicks round and focuses.|jaws:Nostrils flare at the scent of weakness.|A finger of {stuff} points out the flaw.|Glowing script lists one foe's failings.|One foe's armour turns clear as glass.|An eye of {stuff} opens and stares.|A shadow apes one foe, a beat early.", "their secrets", "an opening"),
    "unhealing": G("canker|blight|curse|scar", "salt the wound|deny all comfort|wounds stay open", "Wounds gape and turn grey.|{stuff} settles in every cut.|Old scars open and weep.|{stuff} leaves wounds that will not close.", "all hope", "a canker"),
    "prone": G("tremor|upheaval|quake|jolt", "break the ground|sweep the legs|shake the floor", "The floor bucks like a mule.|Flagstones crack and tip.|{stuff} tears the ground away.|{stuff} bursts up underfoot.", "the ground", "a tremor"),
    "blinded": G("glare|flash|dazzle|veil", "dazzle the eyes|steal the light|blot out sight", "{stuff} floods the eyes.|A white flash swallows the room.|A blindfold of {stuff} wraps tight.", "their sight", "blindness"),
    "push": G("gust|repulse|rebuff|surge|undertow|shove", "send them packing|hurl back|back you go", "A wave of {stuff} slams outward.|The air bulges, then bursts.|A sudden gale howls through the room.|{stuff} hits like a swinging door.|hands:An open palm shoves the air.", "their footing", "a gale"),
    # Helps.
    "heal": G("balm|remedy|mending|respite|renewal|solace|tonic|cure", "second wind|close the wounds|make whole|ease the pain|bind the wounds|back on their feet", "", "new life", "a remedy|new life"),
    "mana": G("wellspring|vigour|renewal|balm|restorative|bounty|mending|remedy", "drink from the source|share the strength|fresh strength|sip from the source|restore the weary|a moment's rest|knit the flesh", "", "", "new strength"),
    "grow": G("might|fury|vigour|momentum|ferocity|resolve|strength|power", "gather strength|wax mighty|build to a frenzy|warm to the work|stronger by the moment|hit harder|no holding back|rise to the fight", "body:A looming shadow grows a head taller.|body:{stuff} gathers, and the blows fall harder.|{stuff} wraps each blow, thicker and thicker.|Each blow lands louder than the last.|{stuff} pulses like a quickening heart.|A mantle of {stuff} swells and darkens.|flesh:Muscles swell and sinews creak.|flesh:Veins stand out, bright with {stuff}.|eyes:Both eyes kindle with {stuff}.|jaws:Teeth and claws visibly lengthen.|hands:Knuckles crack, and the grip tightens.|metal:Pistons hammer faster and faster.|metal:New plates unfold and lock.|leaves:New growth bursts out, thick and knotted.|A low hum climbs with every blow.|body:The floor creaks under new weight.|{stuff} streams inward and does not leave.", "strength", "power"),
    "harden": G("bulwark|shell|mantle|guard|armour", "dig in|close every gap|stand firm", "{stuff} hardens into a shell.|{stuff} wraps close and sets hard.|flesh:Skin thickens like old leather.|metal:Shutters clang down over every joint.", "", "armour"),
    "fly": G("wings|ascent|flight|updraught", "take to the air|leave the ground|rise above", "Wings of {stuff} unfurl.|A rising wind scours the floor.|{stuff} billows up underfoot.", "the sky", "wings"),
    "quicken": G("speed|rush|onset|swiftness|dash", "steal a march|first to the fray|quick off the blocks", "Every movement leaves a trail of {stuff}.|The world seems to slow down.|Dust leaps up in a sudden rush.", "a moment", "speed"),
    "boon": G("gift|boon|favour|blessing|knack|edge", "a new trick|change of tactics|hidden talent", "{stuff} settles like a second skin.|A sigil of {stuff} flares.|{stuff} spirals up and sinks in.", "", "a boon"),
    "rally": G("banner|command|rally|blessing|fervour|inspiration|voice:war cry|jaws:roar", "urge them on|strength in numbers|as one|stiffen their spines|all together now|fire their blood|lead from the front", "{stuff} leaps from ally to ally.|The whole band stands suddenly taller.|A banner of {stuff} unfurls overhead.|Allies' shadows swell on the walls.|One pulse beats through the whole band.|{stuff} crowns each ally in turn.|voice:A ringing shout lifts every head.|hands:A raised fist brings an answering roar.|jaws:One roar sets off all the others.|Every ally's eyes kindle with {stuff}.|{stuff} runs along every blade and claw.|The ranks close with a single stamp.|A drumbeat starts, and all keep time.|Threads of {stuff} link the whole band.", "", "courage|victory"),
    "favour": G("favour|gift|blessing|boon|patronage", "choose a champion|lend strength|pass the torch|single out for glory|a helping hand", "{stuff} settles on a chosen champion.|A ribbon of {stuff} finds one fighter.|One fighter's shadow doubles in size.|A sigil of {stuff} flares and sinks in.|voice:A word of praise works wonders.|hands:A pointed finger picks a champion.|{stuff} winds around one fighter.|One fighter straightens, suddenly sure.", "", "a champion"),
    "loss": G("leadership|reign|presence|example|sway", "heart of the band|holds them together|lost without a leader", "", "", ""),
    "summon": G("call|muster|summons|retinue|reinforcements|escort|company", "never alone|swell the ranks|more are coming|call for aid|bring a friend|fill the ranks", "{stuff} thickens and takes shape.|Something steps out of the {stuff}.|Shapes stir behind a curtain of {stuff}.|Fresh footprints appear, then their maker.|voice:A sharp call is quickly answered.|hands:A beckoning hand parts the {stuff}.", "", "a servant|help"),
    "arrival": G("alarm|summons|signal|beacon|call|voice:cry", "raise the alarm|send for help|word gets out|call in a favour|help is near|someone is listening", "A flare of {stuff} shoots down the passage.|Something far off stirs and answers.|An alarm echoes through the halls.|voice:A cry for help echoes away.|jaws:A long howl carries through the halls.|metal:A shrill whistle sounds, over and over.|A streak of {stuff} darts out the door.|A distant door slams, then another.|Far away, a bell starts ringing.|A pulse of {stuff} races through the walls.|A messenger of {stuff} flits away.|Three knocks sound, and three answer.|Dust shivers as something distant starts moving.|hands:A quick sign sends {stuff} speeding off.", "", "an ally"),
    "raise": G("awakening|recall|resurrection|reanimation", "wake the dead|no rest yet|get up again", "{stuff} pours into a dead mouth.|Dead fingers twitch, then grip the floor.|{stuff} seeps out of a cold body.|Something dead remembers how to stand.|A corpse jerks upright like a puppet.|Dead eyes open, full of {stuff}.|voice:A dead name is called, and answered.|Strings of {stuff} haul a body upright.|A dead chest heaves one rattling breath.", "", "false life"),
    "revive": G("reprieve|recall|revival|mercy", "back from the brink|not yet|one more breath", "{stuff} sinks into a still chest.|A stopped heart thumps once, then again.", "", "new life"),
    "return": G("return|rebirth|persistence|revival", "not done yet|refuse the grave|back for more", "{stuff} gathers over the remains.|The remains twitch and creep together.|flesh:A faint pulse beats in the remains.", "death itself", "a second life"),
    "shielded": G("ward|aegis|shelter|shield|bulwark|refuge", "turn the blow|shrug it off|soften the blow", "{stuff} whirls up into a shield.|The blow sinks into {stuff}.|{stuff} closes over the wound.|The air rings like a struck bell.|{stuff} takes the worst of the blow.|The blow slows as if through water.", "the pain", "a ward"),
    "hidden": G("veil|shroud|cloak|disguise", "slip from sight|now you don't|fade away", "An outline dissolves into {stuff}.|{stuff} swirls, and nothing is there.|Colours run and match the wall.", "the light", "a veil"),
    "inspired": G("insight|cunning|instinct|focus|lesson|foresight", "learn their ways|one step ahead|see the opening", "{stuff} traces the next blow's path.|Each blow teaches the next one.|eyes:Eyes narrow with sudden understanding.|metal:Something clicks, whirs and takes aim.", "their secrets", "a plan"),
    "alert": G("vigil|foresight|watch|premonition|omen|warning", "saw you coming|forewarned is forearmed|expecting guests", "The party's likeness drifts in {stuff}.|{stuff} shows what is to come.|eyes:Knowing eyes are already on the door.|voice:A voice greets each intruder by name.", "their secrets", "a vision"),
    "attack": G("onslaught|flurry|lunge|assault|sally|rush|strike|jaws:pounce", "no time to breathe|strike again|seize the moment|never still|no respite|quicker than thought|while they blink", "A blow comes out of nowhere.|{stuff} trails a sudden lunge.|One blow flows straight into another.|A blur of {stuff} closes the gap.|The lull ends a heartbeat early.|jaws:Jaws snap round without warning.|hands:A feint turns into a real blow.|metal:Gears scream into a sudden lunge.", "the moment", "an opening"),
    "command": G("command|spur|urging|signal|goad", "spur them on|once more|again, and harder", "{stuff} jolts a fighter into motion.|Tired limbs spring up fresh.|voice:One barked word demands another blow.|hands:A chopping hand signals the attack.", "the moment", "an opening"),
    "negate": G("denial|rebuke|refusal|veto|interference|riposte", "spoil the aim|think again|not so fast", "{stuff} swallows the effort halfway.|The moment stutters and goes wrong.|A gust of {stuff} knocks things askew.|hands:Two fingers pinch the air shut.|voice:A bored voice says no.|A pane of {stuff} drops in the way.|A sour note spoils the moment.", "their magic", "doubt"),
    "redirect": G("deflection|misdirection|feint|reversal", "wrong target|pass it on|bend the blow", "The blow skids off a pane of {stuff}.|Space bends, and the blow goes astray.", "", "a decoy"),
    "escape": G("retreat|step|exit|escape|sidestep", "slip away|somewhere else|gone in a blink", "Only a wisp of {stuff} remains.|{stuff} bursts here, then over there.|The air claps shut on nothing.", "", "a way out"),
    "mimic": G("guise|likeness|masquerade|reflection", "borrow a face|which is which|wear their shape", "Features melt into a familiar face.|{stuff} parts, revealing a twin.", "a face", "a likeness"),
    "transform": G("awakening|unmasking|change|revelation", "the true form|shed the shell|what lay beneath", "The old shape splits, spilling {stuff}.|Something else unfolds from within.", "", "a new shape"),
    "crown": G("claim|dominion|coronation|supremacy", "claim the throne|take the crown|first among all", "A crown of {stuff} takes shape.|Unseen trumpets sound a fanfare.", "the crown", "a crown"),
    "recast": G("echo|refrain|reprise|recollection", "say it twice|once more, with feeling", "", "", "an echo"),
    "insight": G("counsel|answer|whisper|revelation|wisdom|truth", "ask and learn|one true answer|put the question|a word of advice", "", "a secret", "an answer"),
    "search": G("bearing|guidance|trail|pull|lodestar", "show the way|seek and find", "", "", "a path"),
    "scry": G("glimpse|sight|vision|window|foresight", "peer beyond|look ahead", "", "", "a vision"),
    "luck": G("gamble|impulse|chance|whim|luck", "try again|tempt fate", "", "", "luck"),
    "light knack": G("lantern|glow|gleam", "a private light"),
    "key knack": G("key|latch|knock", "turn the lock"),
    "mend knack": G("repair|solder|patch", "good as new"),
    "climb knack": G("foothold|tread|climb", "up the wall"),
    "breath knack": G("breath|lungs|bubble", "one long breath"),
    "hand knack": G("hand|reach|tug", "fetch and carry"),
    "noise knack": G("echo|racket|decoy", "throw a voice"),
    "hush knack": G("hush|slippers|tiptoe", "not a sound"),
    "anchor knack": G("peg|anchor|nail", "stay right there"),
    "strength knack": G("heave|lever|shoulder", "strength of ten"),
    "snuff knack": G("spark|tinder|snuffer", "lights out"),
    "purge knack": G("antidote|purge|physic", "purge the poison"),
    "shrink knack": G("mousehole|dwindling|pinch", "small as a mouse"),
    "seal knack": G("bolt|seal|wedge", "bar the door"),
    "fog knack": G("fog|smoke|vapour", "cover the retreat"),
    "swap knack": G("exchange|shuffle|switch", "change places"),
    "float knack": G("stride|ferry|stilts", "dry feet"),
    "fall knack": G("descent|feather|drift", "a soft landing"),
    "tongues knack": G("tongue|gloss|phrasebook", "in plain words"),
    "lies knack": G("ear|test|assay", "ring false"),
    "traps knack": G("warning|prickle|caution", "mind your step"),
    "gold knack": G("nose|scent|greed", "follow the money"),
    "past knack": G("hindsight|memory|witness", "what happened here"),
    "count knack": G("tally|census|eavesdropping", "count heads"),
    "whisper knack": G("message|whisper|errand", "a word in private"),
    "beasts knack": G("gossip|chatter|parley", "ask the rats"),
    "worth knack": G("appraisal|provenance|touch", "know its worth"),
    "unseen knack": G("squint|lens|glance", "look again"),
    "weakness knack": G("measure|dossier|estimate", "size them up"),
    "script knack": G("forgery|mimicry|signature", "a fair copy"),
    "gift": G("windfall|bounty|fortune|dividend|prize", "strike it rich|easy money", "", "a fortune", "a fortune"),
    # A boss's change when it is hurt, and a planeswalker's last act, whatever each does.
    "phase": G("wrath|desperation|fury|last stand|defiance|frenzy|outrage", "no more games|backed into a corner|nothing held back|now in earnest"),
    "finale": G("finale|masterstroke|culmination|crescendo|apotheosis", "the last word|the great work", "{stuff} gathers overhead, thicker each round.|A ring of {stuff} slowly closes.|Three sigils light, one each round.|A hum builds, louder every round.|A column of {stuff} climbs each round."),
}
# The gists whose nouns read well before "of": `Lance of winter`, but not `Vigour of winter`.
TAKE_OF = frozenset("strike rider blast drain retort restrained shielded hidden harden fly boon favour insight push phase scry".split())
# For a boss that turns fiercer when it is hurt.
FURY_LOOKS = "{stuff} pours from every wound.|All restraint falls away at once.|The room shakes with sudden rage.|voice:A scream of rage shakes dust loose.|jaws:A wounded roar shakes the walls.|metal:Safety valves blow, one after another."

# How minions come, by a word of their name.
ENTRANCES = {word: looks for words, looks in {
    "Zombie Skeleton Corpse Mummy": "Grey hands claw up through the floor.|Earth cracks, and something dead climbs out.|Dragging footsteps come out of the dark.",
    "Spirit Wraith Specter": "A pale face pushes through the wall.|Cold breath gathers into a figure.|The lights gutter, and the dead drift in.",
    "Soldier Knight Warrior Samurai Mercenary Rebel Ally": "Boots ring in the passage.|A horn sounds, and steel answers.|A side door bangs open.|Armour clatters, coming at a run.|A password is shouted, and answered.|Marching feet halt just outside.",
    "Goblin Kobold Devil Gremlin Imp": "Cackling spills from a crack in the wall.|Small feet patter in the dark.|A loose flagstone tips up, giggling.",
    "Saproling Plant Fungus Treefolk": "Green shoots split the floor and walk.|A pod swells, splits and stands.|Damp mould heaps up and shuffles forward.",
    "Thopter Servo Myr Construct Golem Robot Scrapling Necron Gnome Drone": "Loose scrap snaps together and moves.|A key turns, and clockwork unfolds.|Brass limbs click into place.|Rivets fly together in a spray of sparks.|Something small whirs awake in a corner.|A crate bursts open, ticking.",
    "Insect Spider Pest Tyranid Sliver": "An egg case splits with a wet pop.|Chittering swells inside the walls.|Too many legs unfold from a crevice.",
    "Rat Squirrel Rabbit Mouse": "Tiny claws scrabble behind the walls.|Bright little eyes fill a crack.",
    "Bird Bat Drake Griffin Pegasus": "Wings clatter down from the dark.|A shrill cry sounds overhead.",
    "Angel": "A shaft of light brings beating wings.|White feathers drift down from nowhere.",
    "Dragon": "Leathery wings boom overhead.|A smoking eggshell cracks apart.",
    "Demon Horror Nightmare": "The floor splits on a red glow.|A shadow peels off the wall, grinning.",
    "Wolf Dog": "A howl answers from close by.|Claws click on stone, coming fast.",
    "Beast Dinosaur Elephant Rhino Bear Boar Ox Wurm Hydra Ape": "Heavy footfalls shake the floor.|Something big snorts in the dark.|A bellow answers from close by.",
    "Cat": "Yellow eyes open in the shadows.|Soft paws drop from a ledge.",
    "Snake Serpent Lizard": "Scales rasp out of a drain.|A long hiss answers from below.",
    "Vampire": "A pale figure steps from the shadows.|A coffin lid scrapes open nearby.",
    "Elf Faerie": "Leaves swirl, and light feet land.|A birdcall is answered, far too close.",
    "Merfolk Fish Kraken Tentacle Octopus Crab Frog": "A puddle deepens, and something surfaces.|Seawater wells up, full of movement.",
    "Eldrazi Scion Spawn": "The air tears, and something wriggles through.|Stone crumbles to chalk, and something hatches.",
    "Ooze": "A quivering blob drops from above.|Slime wells up and heaps together.",
    "Double Illusion Shapeshifter": "A reflection steps out into the room.|One outline blurs and becomes two.|A shadow stands up and fills with colour.|The air silvers like a mirror, then ripples.|A second shape peels away from the first.|{stuff} pours into a familiar shape.|Every movement gains an echo, then a body.",
    "Ground": "The floor heaves up and stands.|Soil and stone shrug into a shape.",
    "Pirate Rogue Assassin": "A rope drops, and boots follow.|A low whistle is answered nearby.",
}.items() for word in words.split()}
