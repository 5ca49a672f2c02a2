"""How creatures look and behave, and what they want. Their nature decides which rows fit."""

# By creature type. A type that is in no list is a beast's.
NATURES = {
    "folk": "planeswalker human elf goblin merfolk dwarf orc ogre kobold giant troll cyclops minotaur centaur satyr faerie kithkin halfling gnome kor vedalken moonfolk vampire viashino naga cephalid siren tiefling gith gnoll azra aetherborn astartes custodes primarch dryad nymph hag gorgon imp devil noggle ouphe moogle inhuman kree skrull eternal mutant metathran dauthi soltari thalakos townsfolk harpy necron cyberman dalek gamma lord werewolf homarid surrakar",
    "mighty": "dragon demon angel sphinx god demigod djinn efreet archon praetor avatar incarnation treefolk beholder lammasu c'tan",
    "ghost": "spirit specter shade wraith",
    "dead": "zombie skeleton",
    "made": "artifact construct golem myr thopter servo robot juggernaut scarecrow gargoyle assembly-worker dreadnought toy synth vehicle spacecraft",
    "rooted": "wall plant fungus saproling egg",
    "strange": "creature horror eldrazi elemental illusion shapeshifter ooze nightmare weird fractal alien phyrexian homunculus thrull nephilim eye drone spawn inkling germ glimmer lhurgoyf minion",
}
TRADES = frozenset(
    "advisor archer artificer assassin barbarian bard berserker citizen cleric detective doctor druid "
    "hero inquisitor knight mercenary monk mystic ninja noble nomad peasant performer pilot pirate "
    "ranger rebel rigger rogue samurai scientist scout shaman soldier sorcerer spellshaper spy "
    "survivor villain warlock warrior wizard monger".split()
)
# The dead who follow these trades have kept their wits.
LEARNED = frozenset({"wizard", "warlock", "cleric", "noble", "advisor"})
# Types that say least of all.
FAINT = ("elder", "ally", "mount")
# Types that are a state, which another type can be in.
STATES = {"zombie": "undead", "skeleton": "skeletal", "spirit": "ghostly"}
SPEAKERS = ("folk", "mighty", "ghost")
SWIMMERS = frozenset("fish kraken leviathan octopus serpent whale jellyfish squid shark eel nautilus starfish".split())
# Types that say little beside another.
VAGUE = frozenset("human elder phyrexian mutant ally time lord minion spawn drone mount eternal gamma alien beast avatar incarnation".split())
# What an onlooker would call a type that only Magic has, or that cannot be seen.
LOOKS = {
    "eldrazi": "many-limbed horror", "sliver": "hive beast", "myr": "beaked automaton", "thopter": "clockwork flier",
    "servo": "little automaton", "phyrexian": "thing of flesh and metal", "kavu": "horned reptile", "lhurgoyf": "long-jawed scavenger",
    "tyranid": "chitinous beast", "astartes": "plate-clad giant", "custodes": "plate-clad giant", "primarch": "plate-clad giant",
    "necron": "metal skeleton", "cyberman": "steel soldier", "dalek": "armoured machine", "saproling": "walking sprout", "thrull": "stitched servant",
    "vehicle": "war engine", "juggernaut": "rolling siege engine", "spike": "spiny grub", "c'tan": "star-bright spectre", "spacecraft": "flying ship", "wall": "living wall", "weird": "living storm", "fractal": "living pattern",
    "incarnation": "apparition", "avatar": "apparition", "illusion": "shimmering figure", "shapeshifter": "half-formed thing",
    "atog": "wide-mouthed beast", "specter": "spectre", "wurm": "great worm", "plant": "plant creature", "fungus": "fungus creature",
    "assembly-worker": "automaton", "planeswalker": "mage", "human": "stranger", "lord": "traveller", "time": "traveller", "ally": "adventurer",
    "hero": "champion", "villain": "schemer", "spy": "agent", "survivor": "traveller", "monger": "pedlar",
    "spellshaper": "mage", "advisor": "counsellor", "citizen": "commoner", "artifact": "animated relic", "eye": "floating eye", "god": "divine figure",
}
# Where a type's plural would mean nothing to a game master.
PEOPLE_AT_LARGE = {"planeswalker": "wandering mages", "artifact": "living relics", "vehicle": "war engines", "wall": "living walls", "doctor": "time travellers", "cyberman": "cybermen", "custodes": "custodes", "hero": "champions", "plant": "walking plants"}
# Peoples that a game master would not know, as an adjective for their trade.
PEOPLES = {"kor": "chalk-skinned", "vedalken": "blue-skinned", "kithkin": "halfling", "moonfolk": "moon-pale", "viashino": "lizard", "aetherborn": "smoke-skinned", "azra": "horned", "astartes": "plate-clad", "custodes": "plate-clad", "necron": "metal-boned", "phyrexian": "metal-grafted", "cephalid": "tentacled", "kree": "blue-skinned", "inhuman": "strange-eyed", "dauthi": "shadowy", "soltari": "shadowy", "thalakos": "shadowy", "cat": "cat-headed", "dog": "dog-headed", "bird": "feathered", "elephant": "elephant-headed", "rhino": "rhino-headed", "snake": "snake-headed", "jackal": "jackal-headed", "spirit": "ghostly", "elf": "elven", "dwarf": "dwarven"}
# By colour, for the first creature in sight.
AIRS = {
    "folk": {"white": "stern;straight-backed;solemn;white-cloaked", "blue": "sharp-eyed;cold-eyed;lean;blue-robed", "black": "gaunt;hollow-eyed;sallow;black-clad", "red": "scarred;wild-eyed;soot-streaked;red-sashed", "green": "weathered;mud-streaked;sinewy;leaf-cloaked"},
    "beast": {"white": "pale;sleek;bone-white", "blue": "glistening;slate-blue;quick-eyed", "black": "half-starved;coal-black;foul-smelling", "red": "rust-red;scarred;hot-breathed", "green": "mud-caked;heavy-set;mottled"},
    "dead": {"white": "bleached;linen-wrapped", "blue": "bloated;stitched", "black": "rotting;ragged", "red": "charred;ragged", "green": "moss-grown;mouldy"},
    "other": {"white": "pale;shining", "blue": "frost-rimed;glistening", "black": "shadowy;blackened", "red": "smoking;ember-eyed", "green": "moss-grown;earth-stained"},
}
HUGE = ("huge", "towering", "massive")

# What the first creatures in sight are doing, by nature and mood. Each follows its subject.
POSES = {
    "folk": {
        "hostile": ("<is/are> already up and coming for you", "spring<s> back and shout<s> the alarm", "wait<s> {at}, {weapon} ready", "break<s> off in mid-sentence and <reaches/reach> for {arms}", "look<s> you over {at}, and start<s> to smile", "drop<s> a half-eaten meal and leap<s> up", "pace<s> {at}, spoiling for a fight", "point<s> at you and call<s> out a number", "step<s> out to bar your way, {weapon} raised", "rise<s> from a crouch {at}, in no mood to talk", "spit<s> on the floor and start<s> towards you", "<has/have> heard you coming, and stand<s> braced {at}"),
        "wary": ("stand<s> very still {at}, watching your hands", "call<s> on you to stop where you are", "back<s> away a step, {weapon} half raised", "want<s> your names before you come any closer", "look<s> from you to the way out, and back", "hold<s> up a light {at} to see your faces"),
        "passive": ("doze<s> {at}", "<is/are> busy mending gear, and barely look<s> up", "sit<s> {at} over a cold supper", "hum<s> over some small chore", "wave<s> you in without getting up")},
    "mighty": {
        "hostile": ("rise<s> to full height, and the room seems to shrink", "regard<s> you {at} as one might a stain", "turn<s> slowly, and pronounce<s> you trespassers", "<has/have> been waiting {at}, and <is/are> out of patience", "draw<s> a long breath and come<s> forward", "laugh<s> once, so that dust falls from the roof"),
        "wary": ("weigh<s> you up {at}, in no hurry at all", "ask<s>, very softly, who sent you", "follow<s> your every step with unblinking eyes"),
        "passive": ("brood<s> {at}, far away in thought", "rest<s> with half-closed eyes, and let<s> you look", "<is/are> murmuring a list of old names")},
    "ghost": {
        "hostile": ("<rushes/rush> at you with a sound like tearing cloth", "rise<s> through the floor {at}, howling", "turn<s> to you, and the air goes bitterly cold", "flicker<s>, and <is/are> suddenly much nearer"),
        "wary": ("hang<s> {at}, thinning whenever you look straight on", "whisper<s> a question, over and over", "keep<s> pace with you along the wall"),
        "passive": ("drift<s> through the motions of some old chore", "linger<s> {at}, sighing", "gaze<s> at something that is no longer there")},
    "dead": {
        "hostile": ("lurch<es/> towards you, jaws working", "turn<s> {at} with a creak of dry sinew", "drag<s> <itself/themselves> upright and start<s> forward", "leave<s> off clawing at the wall and come<s> for you", "shamble<s> out of the dark, reaching"),
        "wary": ("sway<s> {at}, following you with empty sockets", "stand<s> guard over nothing, as <it was/they were> once told to", "raise<s> <its head/their heads> and sniff<s>"),
        "passive": ("sweep<s> the same yard of floor, over and over", "slump<s> {at}, twitching now and then", "stand<s> facing the wall")},
    "made": {
        "hostile": ("swivel<s> towards you and lurch<es/> into motion", "shudder<s> awake {at}, and advance<s>", "give<s> one flat chime and bear<s> down on you", "unfold<s> joint by joint to block your way", "grind<s> forward, shedding dust"),
        "wary": ("track<s> you {at} with a faint whirr", "halt<s>, and sound<s> a single warning note", "edge<s> round to keep you in front"),
        "passive": ("trundle<s> round a groove worn in the floor", "stand<s> idle {at}, creaking", "repeat<s> some task whose point is long gone")},
    "rooted": {
        "hostile": ("heave<s> and strain<s> towards you", "bristle<s> {at} as your warmth reaches <it/them>", "shudder<s> from end to end, and lean<s> your way"),
        "wary": ("draw<s> tight at your first step", "quiver<s> {at} whenever you move"),
        "passive": ("stand<s> {at}, slowly swelling and sinking", "stir<s> a little, and settle<s> again")},
    "strange": {
        "hostile": ("surge<s> towards you without a sound", "gather<s> <itself/themselves> {at}, and the air tightens", "notice<s> you, and you feel it in your teeth", "come<s> on in a way that is hard to watch", "swell<s> up {at} and start<s> across the floor"),
        "wary": ("shift<s> {at}, copying your movements", "draw<s> back from your light, but not far", "go<es/> still, and seem<s> to listen"),
        "passive": ("sway<s> {at} to a rhythm that you cannot hear", "<is/are> arranging pebbles in a spiral", "take<s> no more notice of you than of the walls")},
    "beast": {
        "hostile": ("look<s> up from a carcass, still hungry", "<has/have> your scent already, and <is/are> closing", "tense<s> {at}, about to spring", "circle<s> {at}, a little nearer each time", "burst<s> from a heap of litter, straight at you", "let<s> out a cry that you feel in your ribs", "stop<s> feeding and fix<es/> on the smallest of you"),
        "wary": ("freeze<s> {at}, eyes shining", "back<s> off a little, with a warning noise", "stand<s> over a scrap of food, watching you", "test<s> the air, and come<s> no closer"),
        "passive": ("sleep<s> {at}, breathing slowly", "nose<s> about for scraps", "<is/are> feeding, and pay<s> you no heed", "rub<s> lazily against the wall")},
    "boss": {
        "hostile": ("rise<s> {at} and give<s> the order to kill you", "turn<s> from the work {at}, furious at the interruption", "watch<es/> you come, and seem<s> to have counted on it", "stand<s> {at}, {weapon} in hand, and <does/do> not ask your names"),
        "wary": ("<studies/study> you {at}, and lift<s> a hand for silence", "wait<s> {at} to hear what you have come to say"),
        "passive": ("<is/are> absorbed in the work {at}, and beckon<s> you over to admire it", "stand<s> {at} and bid<s> you welcome")},
    "swimmer": {
        "hostile": ("surge<s> along a flooded channel towards you", "rear<s> from a brimming trench, streaming water", "thrash<es/> through the shallows, throwing spray to the roof"),
        "wary": ("lie<s> in a flooded channel with only the eyes showing", "circle<s> in a brimming trench, keeping you in view"),
        "passive": ("roll<s> lazily in a flooded channel", "drift<s> in a brimming trench, blowing bubbles")},
    "flier": {
        "hostile": ("drop<s> from the roof with a shriek", "wheel<s> overhead, lower at each pass", "beat<s> up into the air, scattering dust"),
        "wary": ("peer<s> down from a high ledge", "shift<s> from perch to perch, keeping you in view"),
        "passive": ("roost<s> high up, wings folded", "doze<s> on a ledge under the roof")},
}
SPOTS = ("at the far end", "in the shadows", "a few paces off", "by the far wall")
IDLE = ("stand<s> {at} with nobody at the controls", "sit<s> on chocks, unmanned", "wait<s> under a slipping tarpaulin, with no crew")
SIGHTINGS = ("{who} {pose}.",)
LONG_SIGHTINGS = ("{air}, and {who} {pose}.", "{air}; {who} {pose}.")
COMPANY = {
    "hostile": ("; {others} <is/are> close behind", "; {others} close<s> in from the side", "; beyond, {others} turn<s> your way", "; {others} <is/are> not far off", "; behind come<s> {others}"),
    "wary": ("; {others} wait<s> to see what you will do", "; {others} hang<s> back", "; further off, {others} <has/have> noticed you too"),
    "passive": ("; {others} <is/are> just as untroubled", "; nearby, {others} pay<s> you no mind", "; {others} keep<s> to the other side"),
}
STILL_COMPANY = ("; {others} stand<s> behind", "; beyond loom<s> {others}")
GEAR = ("with {a object} too fine for this place", "with a gleaming {object}", "bearing a rune-cut {object}")
CHARMS = ("wrapped in {glow} light", "trailing {glow} sparks")

# Each follows "Wants" or "They want".
WANTS = {
    "folk": {
        "hostile": ("a prisoner to bring before {boss}", "the party's [boots|weapons|packs], and <is/are> not asking", "to make up for letting the last intruders through", "revenge for a friend whom [adventurers|the people of {town}] killed", "a trophy that will earn a place nearer to {boss}", "no word of {work} to reach {town}", "to win a bet on who draws first blood", "the party driven back the way that it came", "someone worth a ransom", "captives to do the heavy work", "to settle whether the party's best fighter is any good", "the fight over before anyone notices who left this post unwatched"),
        "wary": ("to know whose side the party is on", "a toll of [five|ten|twenty] gp a head", "news of [a sister|a brother|an old friend] in {town}", "to see every weapon put away first", "a reason to believe that {boss} can be beaten", "a password, but <has/have> forgotten it too", "someone else to blame for [a broken lock|a missing key|a spoilt supper]"),
        "passive": ("to finish a meal in peace", "a safe way out, and honest work in {town}", "someone to hear a long complaint about {boss}", "a letter carried to {town}", "a fourth for a game of [dice|cards|knucklebones]", "something for a bad [tooth|knee|cough]")},
    "mighty": {
        "hostile": ("the party on its knees", "an opponent worth remembering", "to punish the trespass, as an example to {town}", "the finest thing that the party owns, as tribute", "to be feared more than {boss}", "one survivor, to spread the tale"),
        "wary": ("to be addressed by the proper titles", "a secret that nobody else here knows", "an oath that the party will leave this room as it found it", "a true answer to one question"),
        "passive": ("conversation, after years among fools", "release from an old promise to {boss}", "to hear what has become of the world outside")},
    "ghost": {
        "hostile": ("the warmth of a living body", "someone to share in an old death", "every light put out", "vengeance on a killer whom one of the party resembles"),
        "wary": ("to be told what year it is", "a name spoken aloud, which is on a grave in {town}", "the room left exactly as it was"),
        "passive": ("a proper burial", "a last message taken to {town}", "to hear one old song again")},
    "dead": {
        "hostile": ("living flesh", "to drag someone down under the floor", "to silence everything that breathes", "back the grave goods that somebody stole"),
        "wary": ("to keep a post, as ordered long ago", "nobody to touch the walls"),
        "passive": ("to finish a task left undone in life", "to lie down again")},
    "made": {
        "hostile": ("the room cleared, as ordered", "the party's metal, for repairs", "to sort the party into its parts", "to remove whatever is not on the inventory"),
        "wary": ("to be shown a maker's seal", "everyone to stay behind a line on the floor", "a command word, and allow<s> three tries"),
        "passive": ("oil, and a stuck joint freed", "a new order from anyone at all", "to finish counting the flagstones")},
    "rooted": {
        "hostile": ("to let nothing past", "whatever is warm, to feed on", "to close over the way through"),
        "wary": ("flames kept well away", "not to be touched"),
        "passive": ("water, and a little light", "to be left to settle")},
    "strange": {
        "hostile": ("to take the party apart and see how it works", "to swallow whatever magic the party carries", "all noise and movement to stop", "to spread into the space where the party stands", "the heat in the party's blood"),
        "wary": ("to learn what the party is, by imitation", "a wide berth", "to touch one thing that the party carries"),
        "passive": ("to go back to wherever <it/they> came from", "to follow the brightest light", "to complete a pattern on the floor")},
    "beast": {
        "hostile": ("fresh meat, after [three|five|nine] days without", "the intruders out of <its/their> territory", "to drag the smallest of the party off to eat", "to protect young hidden in a crack of the wall", "to chase anything that runs", "to lash out, being maddened by an old wound", "whatever smells so good in the party's packs"),
        "wary": ("to keep a kill to <itself/themselves>", "a clear way to run", "the party's lights kept at a distance", "to get the party's scent before deciding"),
        "passive": ("to sleep off a large meal", "scraps, and will follow whoever gives some", "a barb drawn from an old wound", "somewhere warmer to lie")},
}
BOSS_WANTS = {
    "hostile": ("no witness to {work} left alive", "the party taken alive, to witness {work}", "to make an example of the party before all {town}", "one more night undisturbed, to finish {work}", "the name of whoever in {town} hired the party, and then silence", "the party's strongest as a new lieutenant, and the rest dead"),
    "wary": ("to learn who sent the party, and what it would cost to send it back", "the party to go home and report that all is well", "to bargain: one service towards {work}, for the party's lives"),
    "passive": ("to be heard out on why {work} is for the best", "someone to admire {work}, now so nearly done", "one good reason to give up {work}"),
}
# What else may sway them. These follow a want once the plain ones are spent.
LEVERS = {
    "speaking": ("can be bought off with [ten|twenty|thirty|fifty] gp", "will listen to anyone who brings [wine|fresh bread|tobacco|news|a song|medicine]", "can be bluffed by a [confident|bored|furious|well-dressed] claim to be expected", "cannot resist [a wager|flattery|a riddle|gossip|a duel|a sad story]", "will think again if shown [mercy|a holy symbol|real magic|a better offer|a noble's seal]", "<is/are> secretly afraid of [the dark|deep water|fire|being forgotten|dogs|bells]"),
    "dumb": ("can be drawn off by [a thrown light|a loud noise|something shiny|a trailing rope|a rolling coin|a whistle]", "<shies/shy> from [smoke|bells|vinegar|mirrors|salt|drumming|cold water]", "lose<s> interest in anyone who [lies still|backs away|drops a pack|hides|puts out a light|climbs out of reach]", "<is/are> calmed by [singing|darkness|slow movement|a low voice|warmth|a steady beat]", "fix<es/> on whoever [is tallest|is loudest|wears red|came in first|carries the light|wears most metal]"),
}
