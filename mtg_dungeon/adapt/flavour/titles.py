"""The words of a title that can stand in a move's name as they are, or as a verb."""

# Whoever takes something away, with the verb for it. A gist says what is taken: `Eat a memory`.
TAKERS = {
    "eater": "eat", "devourer": "devour", "gorger": "devour", "glutton": "swallow", "feeder": "feed on", "drinker": "drink", "leech": "leech",
    "thief": "steal", "stealer": "steal", "bandit": "steal", "robber": "steal", "snatcher": "snatch", "taker": "take", "looter": "loot",
    "plunderer": "plunder", "raider": "seize", "marauder": "seize", "reaver": "reave", "reaper": "reap", "harvester": "harvest",
    "collector": "collect", "extractor": "extract", "siphoner": "siphon", "drainer": "drain",
}
# Whoever makes something, with the verb for it. A gist says what is made: `Weave a snare`.
MAKERS = {
    "weaver": "weave", "spinner": "spin", "caller": "call up", "summoner": "summon", "conjurer": "conjure", "invoker": "invoke",
    "shaper": "shape", "sculptor": "sculpt", "smith": "forge", "forger": "forge", "crafter": "craft", "maker": "make", "wright": "build",
    "builder": "build", "architect": "design", "engineer": "devise", "inventor": "invent", "artisan": "fashion", "brewer": "brew",
    "alchemist": "distil", "sower": "sow", "gardener": "grow", "cultivator": "cultivate", "singer": "sing up", "chanter": "chant",
    "bringer": "bring", "stitcher": "stitch", "channeler": "channel",
    "dreamer": "dream up", "scribe": "write", "artist": "paint", "painter": "paint", "whisperer": "whisper up", "speaker": "invoke",
}
# Whoever works in a medium, which is the title's motif: `Paint in blood`.
WORKERS = {"artist": "paint in", "painter": "paint in", "scribe": "write in", "dancer": "dance with", "merchant": "trade in", "broker": "deal in", "dealer": "deal in", "singer": "sing of", "bard": "sing of", "dreamer": "dream of", "speaker": "speak of", "prophet": "prophesy", "seer": "foresee", "celebrant": "revel in", "reveler": "revel in"}

# Nouns for a person or a creature, which may own a move: `Tyrant's decree`.
OWNERS = frozenset("""
abbot acolyte adept admiral advocate agent alchemist ambusher ancestor angel apostle apprentice arbiter archer archfiend architect archmage archon
aristocrat arsonist artisan artist assassin augur avatar avenger bandit banshee barbarian baron bear beast behemoth berserker bishop boar boss brawler
broker brute buccaneer butcher captain cavalier celebrant champion chancellor chaplain chief chieftain collector colossus commander commando conqueror
consul corsair count courier crusader cultist curator cutthroat dancer dean demon despot detective devil devourer diplomat disciple diviner djinn doctor
dragon drake drover druid dryad duelist duke elder emissary emperor empress enchantress enforcer engineer envoy executioner exemplar explorer familiar
fanatic farmer father fiend gardener gatekeeper general ghoul giant gladiator glutton goliath gorgon governor griffin guardian guide hag harbinger harvester
healer heir hellkite herald heretic hermit hero hierophant historian hound hunter huntmaster hydra imp infiltrator initiate inquisitor inspector
instigator inventor jailer jester judge keeper killer king knight kraken lady lancer leader leviathan lich liege lieutenant lion lookout looter lord mage
magistrate magus maiden marauder marshal martyr master mastermind matriarch matron mayor medic mentor merchant messenger mistress monarch monk mother muse
mystic navigator necromancer nemesis noble nomad ogre oracle outcast outlaw outrider overlord overseer paladin paragon patriarch patron phoenix pilgrim
pilot pioneer piper plunderer praetor predator priest priestess prince princess prodigy professor prophet protector prowler pyromancer queen raider ranger
raptor ravager reaper reaver rebel recluse recruiter regent renegade revenant rider ringleader ritualist rogue saboteur sage saint savant savior scavenger
schemer scholar scion scoundrel scourge scout seeker seer sentinel sentry seraph sergeant serpent servant shaman shepherd sheriff siren sire skirmisher
slayer sleuth smuggler sorcerer sovereign specter sphinx spider spy squire stalker steward strategist summoner survivor tactician thief tiger titan tracker
trailblazer traitor trickster troll tyrant unicorn usurper vandal vanguard veteran viper visionary vizier wanderer warchief warden warlord watcher wayfarer
weaver whisperer widow witch witness wolf wurm zealot
""".split())

# Adjectives that their endings do not give away.
ADJECTIVES = frozenset("""
abhorrent adamant agile ancient arcane ardent arrogant astral benevolent bitter blessed bold brash brave brazen brilliant brutal celestial clever crafty
crazed cruel cunning cursed dark deadly defiant deranged desperate devoted devout diligent dire divine dread eager elder eldritch elusive enraged eternal
exalted exuberant fabled faithful fell feral fervent fickle fierce foul frantic frenzied gallant gentle ghastly ghostly gifted gilded grand greedy grim
grisly grizzled hallowed hardened haughty hidden holy honored hungry immortal imperial implacable indomitable indulgent infernal insatiable insolent intrepid
jolly keen loyal lunar mad majestic malevolent malignant mighty mystic nimble noble patient primal primeval primordial profane proud putrid rabid radiant
rampant regal resolute resplendent risen rowdy royal sacred savage seasoned serene shrewd silent sinister sly solemn somber spectral stalwart steadfast
stern stoic sublime sudden sullen supreme swift sworn terrible tireless triumphant twisted unbound unbroken unholy unruly unseen unstable untamed valiant
venerable verdant vibrant vigilant vile vindictive violent volatile wary wayward wicked wild wily wise wretched
""".split())
ADJECTIVE_ENDINGS = ("ous", "ful", "less", "ing", "ed")
# Endings that look like one of those, but make nouns.
NOUN_ENDINGS = ("wing", "ling", "thing", "eed", "bred")
# Endings of abstract nouns, which read well after "of": `Balm of progress`.
ABSTRACT_ENDINGS = ("ness", "ess", "tion", "sion", "ence", "ance", "ity", "ty", "ment", "ure", "ism", "acy", "dom", "ery", "ice")
# Words with such an ending that are nouns, or that would say something untrue of a move.
NOT_ADJECTIVES = frozenset("changeling hatchling sapling seedling duckling fledgling darling halfling earthling nestling youngling inkling underling hireling viking spring offspring string lightning morning evening nothing everything blessing building being walking flying living visiting traveling training sleeping slumbering aspiring willing opening clearing landing crossing dwelling lifeless harmless useless unless kindred hundred hatred headed eyed winged legged tailed armed handed".split())

# Labels of the rules that are printed with capitals, as a label of a card's own is.
RULES_LABELS = frozenset({"Hero's Reward", "Will of the Planeswalkers", "Mono Eminence"})
# Words that a reader would take for the card game's.
CARD_GAME_WORDS = frozenset("card cards reserve draw draws drawn drawing discard discards mark marks marked buff spent aside empowered aligned exile exiled mana tap token counter counters library graveyard".split())

# What each tribe calls a summons, a rally, its own growth and an extra attack, in that order.
TRIBAL_GISTS = ("summon", "rally", "grow", "attack")
TRIBAL_NAMES = {
    "Vampire": ("the family answers|wake the household", "open the banquet|share the thirst", "the thirst deepens|drink deep", "blur of fangs|sudden thirst"),
    "Zombie": ("the horde shambles in|more from below", "drive the horde|one dead will", "stitch on more|dead weight", "lurch and grab|never tiring"),
    "Goblin": ("more of the lads|empty the warren", "egg them on|all pile in", "too angry to think|bigger than you", "cheap shot|kick the shins"),
    "Elf": ("call the kindred|out of the leaves", "song of the clan|kindred purpose", "strength of the glade", "light-footed strike|between two breaths"),
    "Dragon": ("call the brood|the clutch hatches", "rule the roost|lead the flight", "stoke the furnace|ancient pride", "tail sweep|wing and talon"),
    "Pirate": ("all hands|boarders away", "no quarter|double shares", "swagger and steel", "dirty fighting|boot and cutlass"),
    "Merfolk": ("call the shoal|in with the tide", "turn as one shoal", "swell like the tide", "darting current|slip and stab"),
    "Angel": ("call the host|heaven sends aid", "lift their hearts|lead the host", "unveil the glory", "swift judgement|stoop from above"),
    "Demon": ("open the pit|call in debts", "whip them onward", "gorge on sin|drop the pretence", "exact the price|idle cruelty"),
    "Knight": ("call the banners|squires, to me", "lead the charge|close the ranks", "renew the vow", "swift riposte|second pass"),
    "Soldier": ("call up reinforcements|sound the muster", "hold the line|shoulder to shoulder", "dig in|drilled for this", "press the advantage|by the drill"),
    "Spirit": ("wake the restless|through the walls", "chorus of the lost", "remember old wrongs", "sudden haunting|out of nowhere"),
    "Dinosaur": ("the herd arrives|hatch the clutch", "start the stampede", "top of the chain|thunder lizard", "tail lash|snap and stamp"),
    "Wolf": ("call the pack", "run as a pack", "hackles up", "go for the throat"),
    "Werewolf": ("call the pack", "lead the howl", "let the beast out", "rend and tear"),
    "Cat": ("call the pride", "lead the pride", "bristle and spit", "sudden pounce"),
    "Rat": ("out of the walls", "gnaw as one", "fat on scraps", "scurry and bite"),
    "Spider": ("the egg sac splits", "pluck the web", "moult and swell", "drop from above"),
    "Insect": ("the hive empties", "scent of the hive", "split the shell", "darting sting"),
    "Sliver": ("the hive divides", "share the shape|the hive learns", "borrowed talons", "one mind, many talons"),
    "Hydra": ("a head crawls free", "many-throated roar", "sprout another head|two for one", "another head strikes"),
    "Treefolk": ("the saplings wake", "rouse the forest", "add a ring", "sweep of boughs"),
    "Fungus": ("bud and scatter", "one mycelium", "fruit and swell", "lashing threads"),
    "Eldrazi": ("spill the brood", "one vast will", "outgrow the world", "from impossible angles"),
    "Faerie": ("call the revel", "lead the dance", "put on airs", "pinch and vanish"),
    "Wizard": ("conjure a servant", "share the formula", "gather power", "quickened cantrip"),
    "Artificer": ("fresh off the bench", "tune them up", "bolt on more", "spring-loaded surprise"),
    "Rogue": ("whistle up the gang", "work the angles", "find the gap", "knife from nowhere"),
    "Ninja": ("out of the rafters", "the silent signal", "perfect stillness", "strike unseen"),
    "Giant": ("bellow for kin", "shake the hills", "rise to full height", "backhand sweep"),
    "Beast": ("call the herd", "lead the herd", "thick of hide", "gore and toss"),
    "Bird": ("call the flock", "wheel as one", "ruffle and mantle", "sudden dive"),
    "Squirrel": ("shake the branches", "chattering mob", "fat for winter", "up the trouser leg"),
    "Elemental": ("split off a shard", "stir the elements", "feed the core", "elemental surge"),
}
# The starts of words that promise an effect, each with the gists that keep the promise.
PROMISES = {
    ("regenerat", "regrow", "healing", "healer", "restor"): "heal mana return revive drain",
    ("teleport", "blink"): "escape banished hidden",
    ("invisib", "camoufl"): "hidden",
    ("spawn", "summon"): "summon arrival raise",
    ("shield", "armor", "armour"): "shielded harden rally favour negate redirect loss cracked",
    ("resurrect", "reanimat"): "raise revive return",
}
# The ends of words for weapons that a card's label may name, and that its monster's block lacks.
WEAPON_ENDINGS = tuple("hammer rod cannon gun rifle pistol blaster launcher stub bolter flamer sword blade axe whip staff spear lance missile grenade".split())
