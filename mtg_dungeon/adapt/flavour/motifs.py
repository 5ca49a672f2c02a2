"""Motifs: the images that the words of a title, a tribe, a colour or a card's theme call up."""

from typing import NamedTuple


class Motif(NamedTuple):
    """One image, in each form that a name or a look needs."""

    words: str  # that call it up, in lower case
    adjectives: str  # to go before a noun: `Crimson grip`
    noun: str  # to go after "of": `Grip of the grave`
    stuff: str  # singular, of one or two words, and able to stream, coil and swirl
    emblem: str  # as it would be carved on something; a colour has several
    damage: str = ""  # the types of damage that it suits, if it does not suit all


M = Motif
MOTIFS = (
    M("blood bloody gore sanguine crimson scarlet vein vampire vampiric", "crimson|blood|sanguine|red", "blood", "red mist", "a bleeding heart", "necrotic"),
    M("bone bones skull skeleton skeletal marrow ossuary", "bone|rattling|skeletal", "bones", "bone dust", "a grinning skull", "necrotic"),
    M("grave tomb crypt barrow corpse undead zombie ghoul lich cemetery carrion mummy necromancer necron sepulcher", "grave|charnel|barrow|carrion", "the grave", "grave dust", "an open coffin", "necrotic"),
    M("death dead deadly deathly mortal doom reaper morbid funeral", "deathly|funeral|doomed", "doom", "grey shadow", "a hooded reaper", "necrotic"),
    M("ghost ghostly spirit geist phantom specter spectral wraith haunt haunted haunting eidolon kami ethereal", "ghostly|spectral|haunting|phantom", "the departed", "ghostly mist", "a veiled face", "necrotic cold"),
    M("soul souls essence", "soul|soulbound", "souls", "wailing mist", "a rising wisp", "necrotic"),
    M("shadow shade dark darkness gloom umbral black sable murk", "shadow|umbral|lightless", "shadows", "living shadow", "an eclipse", "necrotic cold"),
    M("night midnight dusk twilight evening nocturnal bat", "midnight|dusk|twilight", "night", "inky darkness", "a flight of bats", "necrotic cold"),
    M("plague pestilence pestilent blight contagion disease pox infectious rat vermin", "plague|festering|feverish", "plague", "sickly vapour", "a ring of rats", "necrotic poison acid"),
    M("rot rotting decay putrid mold fungus fungal spore thallid saproling mushroom", "fungal|mouldering|rotting", "spores", "spore dust", "clustered toadstools", "necrotic poison acid"),
    M("venom venomous poison toxic viper snake cobra serpent naga gorgon scorpion fang", "venomous|serpent|coiling", "the serpent", "green vapour", "twined serpents", "necrotic poison acid"),
    M("demon demonic fiend hell infernal devil abyss abyssal pit archfiend imp", "infernal|brimstone|damning", "the pit", "brimstone smoke", "a horned face", "necrotic fire"),
    M("curse cursed hex witch hag warlock coven wicked bane", "baleful|witching|accursed", "ill omen", "violet smoke", "a staring eye", "necrotic"),
    M("fear dread terror horror nightmare grim sinister", "dread|nightmare|ghastly", "dread", "crawling shadow", "a screaming face", "necrotic"),
    M("pain painful torment agony cruel torture suffering", "cruel|racking|barbed", "agony", "red haze", "hooks and barbs"),
    M("fire flame pyro fiery blaze blazing burning inferno pyre pyromancer torch scorch scorching searing wildfire phoenix", "blazing|searing|flame", "flame", "bright flame", "leaping flames", "fire"),
    M("ash ashen ashes cinder ember smoke smoldering soot coal", "cinder|ember|smouldering", "embers", "glowing ash", "a burning coal", "fire"),
    M("lava magma molten volcano volcanic", "molten|volcanic|magma", "magma", "volcanic smoke", "an erupting peak", "fire"),
    M("forge furnace anvil foundry smith crucible kiln dwarf dwarven", "forge|tempered|anvil", "the forge", "forge smoke", "hammer and anvil", "fire force"),
    M("dragon hellkite wyrm draconic dragonlord drake", "draconic|wyrm's", "the wyrm", "sulphurous smoke", "a coiled dragon", "fire"),
    M("frost ice icy snow winter rime frozen glacial cold boreal yeti", "frost|wintry|glacial", "winter", "grey frost", "a snowflake", "cold"),
    M("storm tempest thunder thundering lightning bolt spark static voltaic electric", "storm|thunder|crackling", "the storm", "blue lightning", "forked lightning", "lightning thunder"),
    M("wind gale zephyr gust air breeze cyclone djinn", "gale|whirling|howling", "the winds", "whirling air", "a whirlwind", "lightning cold force thunder"),
    M("sky cloud aerial soaring heaven aven bird hawk eagle falcon griffin wing wings winged feather roc owl pegasus", "soaring|winged|skyborne", "the skies", "white cloud", "spread wings"),
    M("raven crow rook", "raven|black-winged", "crows", "black down", "a perched raven"),
    M("sea ocean tide tidal wave reef coral merfolk merrow triton brine surf siren crab fish", "tidal|briny|surging", "the tide", "sea spray", "a breaking wave", "cold"),
    M("deep depths kraken leviathan octopus fathom drowned benthic whale", "drowning|fathomless|deep", "the deep", "black brine", "curling tentacles", "cold"),
    M("river stream water rain lake spring flood", "rushing|flowing|rippling", "the river", "cold water", "rippling water", "cold"),
    M("mist fog haze vapor veil veiled shroud", "misty|veiled|shrouding", "mist", "thick fog", "a fluttering veil", "cold"),
    M("swamp bog mire marsh fen frog leech muck", "bog|miry|fen", "the mire", "marsh gas", "reeds and frogs", "necrotic acid poison"),
    M("ooze slime acid acidic caustic sludge", "oozing|viscous|slick", "slime", "green slime", "dripping tendrils", "acid poison"),
    M("sun sol solar dawn day daybreak morning sunlit", "sunlit|dawn|golden", "the sun", "sunlight", "a rayed sun", "fire radiant lightning"),
    M("light radiant radiance luminous bright shining gleaming lumen", "radiant|shining|brilliant", "light", "white light", "a burning lamp", "radiant lightning"),
    M("moon lunar moonlit silver werewolf", "moonlit|silver|lunar", "the moon", "moonlight", "a crescent moon", "cold radiant"),
    M("star stars astral celestial cosmic cosmos comet nyx constellation", "starlit|astral|celestial", "the stars", "starlight", "seven stars", "radiant force"),
    M("angel angelic seraph archangel holy sacred divine blessed saint hallowed valkyrie god", "hallowed|heavenly|seraphic", "heaven", "golden light", "a winged halo", "radiant lightning"),
    M("faith righteous priest cleric prayer temple devout devoted pious zealot chaplain bishop acolyte", "devout|anointed|solemn", "faith", "incense smoke", "praying hands", "radiant"),
    M("law justice judge judgment arbiter order decree verdict tax authority inquisitor", "stern|lawful|righteous", "the law", "cold light", "balanced scales", "radiant lightning force"),
    M("king queen royal crown regal throne monarch emperor imperial sovereign prince princess noble regent court", "royal|imperious|regal", "the crown", "purple light", "a tall crown"),
    M("war victory conquest battle legion soldier army siege militia infantry warrior combat", "battle|martial|warlike", "war", "battle smoke", "crossed spears"),
    M("knight paladin cavalier valor valiant honor oath vow loyalty promise gallant samurai hero heroic", "valiant|sworn|gallant", "valour", "silver light", "a mailed fist"),
    M("blade sword knife dagger razor steel edge", "steel|razor|keen", "blades", "steely light", "crossed blades"),
    M("rage fury furious wrath raging berserker barbarian frenzy anger reckless", "furious|raging|reckless", "fury", "red haze", "a roaring face"),
    M("chaos havoc mayhem riot goblin boggart mad madness anarchy", "riotous|madcap|unruly", "mayhem", "reeking smoke", "a leering face"),
    M("pirate corsair buccaneer fleet sailor plunder admiral ship", "freebooter's|seafaring|piratical", "the high seas", "salt spray", "skull and anchor", "cold"),
    M("gold golden gilded treasure coin greed wealth fortune hoard merchant market riches", "gilded|golden|greedy", "greed", "gold dust", "heaped coins"),
    M("thief rogue assassin ninja bandit spy stealth silent silence secret secrets hidden cunning infiltrator", "sly|stealthy|silent", "secrets", "grey smoke", "a masked face"),
    M("mind thought thoughts memory psychic brain mental insight", "psychic|mind|whispering", "thought", "silver haze", "a lidless eye", "psychic force"),
    M("dream dreams reverie sleepless sleep slumber illusion illusory mirage phantasmal", "dreaming|drowsy|unreal", "dreams", "shimmering haze", "a closed eye", "psychic"),
    M("faerie fae fey sprite pixie glamer mischief", "fey|glamoured|impish", "the fey", "glittering dust", "moth wings", "psychic"),
    M("mirror glass reflection shapeshifter changeling clone mimic echo echoes twin", "mirrored|shifting|echoing", "mirrors", "quicksilver", "two matching faces", "force"),
    M("time progress temporal hour clock eternal eternity aeon timeless chrono", "timeless|ageless", "ages", "hourglass sand", "an hourglass", "force necrotic"),
    M("fate oracle prophet seer omen augur destiny vision visions prophecy sphinx riddle", "fated|foretold|riddling", "fate", "pale vapour", "an open eye"),
    M("arcane rune runic wizard mage spell archmage sorcerer magus aether sigil glyph mystic", "arcane|runic|eldritch", "runes", "violet light", "a ring of runes"),
    M("lore truth truths idea scholar sage study knowledge ink scribe archive wisdom academy", "learned|scholarly", "lore", "swirling ink", "an open book"),
    M("void eldrazi null oblivion nothing rift alien", "void|unmaking|warping", "the void", "warped air", "an empty circle", "force necrotic cold"),
    M("phyrexian oil ichor compleated", "oily|grafted|ichor", "black oil", "black oil", "a weeping mask", "necrotic poison acid"),
    M("clockwork gear cog engine machine artificer construct thopter myr servo robot mechanical automaton golem tinker vehicle", "clockwork|mechanical|whirring", "gears", "hissing steam", "meshed cogs"),
    M("iron brass bronze copper metal chrome rust darksteel armored", "iron|brazen", "iron", "iron dust", "rows of rivets"),
    M("crystal gem jewel diamond prism prismatic chromatic opal rainbow", "crystal|prismatic|glittering", "many colours", "rainbow light", "a cut gem", "force radiant"),
    M("stone rock granite earth mountain boulder crag quake cliff gargoyle giant titan wall", "stone|granite|stony", "stone", "stone dust", "a mountain peak", "force bludgeoning"),
    M("sand desert dune dust waste wastes", "desert|scouring|parched", "the sands", "stinging sand", "rolling dunes", "fire force"),
    M("thorn bramble briar nettle spike spine thistle", "thorny|briar|bramble", "thorns", "thistledown", "a wreath of thorns"),
    M("forest wood woods tree oak grove root treefolk dryad sylvan bark timber arbor", "rooted|oaken|greenwood", "the old wood", "green light", "a spreading oak"),
    M("leaf vine moss verdant fern plant ivy growth elf elvish elves druid nature", "verdant|sylvan|evergreen", "the green", "leaf-green light", "twining ivy"),
    M("bloom blossom flower rose petal lotus garden seed harvest pollen", "blossoming|flowering|ripening", "petals", "golden pollen", "an open flower"),
    M("wild wilds wildness feral savage primal beast primeval baloth behemoth bear boar ape", "savage|primal|feral", "the wild", "musky haze", "a great paw print"),
    M("wolf hound dog pack howl jackal", "wolfish|howling", "the pack", "steaming breath", "a running wolf"),
    M("cat lion tiger leonin panther pride jaguar", "feline|prowling|lionhearted", "the lion", "tawny light", "a rearing lion"),
    M("hunt hunter ranger tracker stalker predator archer scout", "hunting|stalking|unerring", "the hunt", "amber light", "a leaping stag"),
    M("dinosaur raptor saurian lizard ancient elder fossil", "primeval|ancient|elder", "lost ages", "amber light", "a three-toed footprint"),
    M("spider web silk widow", "silken|webbed|spinning", "webs", "grey silk", "a spider's web"),
    M("swarm hive insect locust wasp hornet beetle scarab brood sliver tyranid", "swarming|chittering|hive", "the hive", "droning haze", "a winged beetle"),
    M("hunger hungry ravenous voracious feast glutton gluttonous maw hydra wurm", "ravenous|hungry|gorging", "hunger", "red steam", "a gaping maw"),
    M("song singer bard choir chorus anthem hymn chant music piper muse", "ringing|lilting|choral", "song", "humming light", "a stringed lyre", "thunder psychic"),
    M("life vital vitality heart healer healing mercy hope grace", "vital|merciful|heartfelt", "life", "warm light", "a flowering branch", "radiant"),
    M("ruin wreck ravager destruction calamity cataclysm", "ruinous|shattering|wrecking", "ruin", "choking dust", "a toppled tower"),
    M("vengeance vengeful revenge avenger avenging retribution spite grudge", "vengeful|spiteful|unforgiving", "vengeance", "harsh light", "a broken chain"),
    M("chain chains prison shackle bond binding cage jailer", "shackling|binding|fettered", "chains", "iron-grey smoke", "linked chains"),
    M("journey path wanderer pilgrim wayfarer explorer expedition traveler road horizon", "wayfaring|far-flung|roving", "the road", "road dust", "a winding road"),
    M("guard defense guardian sentinel sentry protector defender shield bastion bulwark watch", "steadfast|watchful|staunch", "the watch", "silver light", "a tower shield"),
    M("luck lucky chance gamble gambit trick trickster carnival jester", "lucky|fickle|capering", "chance", "motley smoke", "a pair of dice"),
    M("command commander captain general marshal leader banner", "commanding|martial", "command", "golden light", "a raised standard"),
)
# Words that seem to be made of a motif's word and another, but are not.
FALSE_COMPOUNDS = frozenset("""
absolute alchemist archipelagore battalion bloodletter bloodthorn chancellor coalition conundrum doppelganger dunedain entourage farewell foothold gwyllion incendiary
knowledge luminarch medallion meteorite mistress outrage overseer panharmonicon patriarch pentarch primordial rebellion researcher rosethorn screwdriver
soothsayer stonybrook sunder sunken telepath thousand threshold twilight favorite enterprise surprise cardboard racetrack swashbuckler kamigawa
""".split())
# Endings that do the same for any word: "Wrecking" has no king in it, nor "Vigilance" a lance.
FALSE_ENDINGS = ("ring", "king", "ving", "tled", "tling", "owing", "ance", "able", "hood", "ship", "less", "mental", "formation", "mutation", "haven")

BY_COLOR = {
    "white": M("", "bright|ivory|shining|solemn|pure|gleaming", "", "white light|golden haze|pale radiance", "a rayed sun|a white stag|a dove in flight|a sheaf of wheat|a walled city|clasped hands|a lion couchant|a lily"),
    "blue": M("", "azure|subtle|rippling|glassy|cold|uncanny", "", "blue mist|silver vapour|rippling light", "a falling droplet|a spiral shell|a leaping fish|a maze|a heron|a lighthouse|a chart of stars|a sea serpent"),
    "black": M("", "black|grim|withering|hollow|dismal|bitter", "", "black smoke|oily shadow|violet gloom", "a bare skull|a dead tree|a carrion crow|a snuffed candle|a withered hand|a moth|a gallows|a weeping face"),
    "red": M("", "fierce|red|wild|scarlet|headlong|brash", "", "red smoke|shimmering heat|ruddy light", "a tongue of flame|a charging ram|a split mountain|a salamander|a clenched fist|a falling star|a war drum|broken fetters"),
    "green": M("", "green|mossy|untamed|earthy|rugged|wildwood", "", "green haze|drifting pollen|dappled light", "a spreading tree|a pair of antlers|an acorn|a sleeping bear|unfurling ferns|a leaf-crowned face|a tusked boar|knotted roots"),
    "colorless": M("", "grey|strange|humming|cold|ancient|hollow", "", "grey light|silver dust|pearly mist", "nested circles|a spiral|a keyhole|a compass rose|an endless knot|a stepped pyramid"),
}
# What damage of each type is called, and what it is seen as.
BY_DAMAGE = {
    "fire": M("", "scorching|blazing|searing|fiery|white-hot", "flame", "roaring flame|white-hot fire|burning pitch|orange flame|smoky fire", ""),
    "cold": M("", "freezing|icy|numbing|bitter|chill", "frost", "grey frost|freezing spray|driving sleet|icy mist|blue rime", ""),
    "lightning": M("", "crackling|forked|arcing|thunderous|flashing", "lightning", "white lightning|forked lightning|blue lightning|crackling light", ""),
    "necrotic": M("", "withering|wasting|deathly|hollowing|black", "decay", "black rot|grey decay|hungry shadow|withering smoke|cold darkness", ""),
    "acid": M("", "caustic|biting|corrosive|seething|etching", "acid", "caustic sap|green acid|smoking bile|hissing slime", ""),
    "poison": M("", "venomous|toxic|sickening|noxious", "venom", "green venom|yellow vapour|oily poison", ""),
    "radiant": M("", "radiant|blinding|holy", "light", "searing light|white radiance", ""),
    "psychic": M("", "maddening|piercing|whispering", "madness", "shrieking light|violet haze", ""),
    "force": M("", "crushing|hammering|shuddering|jarring", "force", "raw force|rippling force|grey light|shuddering air", ""),
}


class Undertone(NamedTuple):
    """A habit of a card that a move has no place for, and so only shows."""

    adjectives: str
    noun: str
    looks: str  # where the power comes from, which agrees with any effect
    harms: str  # the same for damage, which is seen as `{stuff}`


THEMES = {
    "lands": Undertone("earthborn|groundswell|deep-rooted|landbound", "the land", "Power surges up out of the ground.|The ground heaves, and fresh soil spills out.|New earth shoulders up through the floor.|The land itself rumbles in answer.|Roots and stones stir underfoot.", "{stuff} bursts up out of the ground.|The earth splits and vents {stuff}."),
    "artifacts": Undertone("tinkered|clockwork|brass|scrap-built", "relics", "Every scrap of metal nearby hums.|Small brass devices click into life.|Old relics rattle and throw sparks.|Cogs and trinkets whirl in the air.", "{stuff} leaps from humming scraps of metal.|Small brass devices spit {stuff}."),
    "equipment": Undertone("well-armed|armoury|steel-clad", "arms", "Buckles tighten and steel rings out.|Every blade in the room chimes.|Arms and armour gleam as if new.", "{stuff} runs down polished steel.|Armour rings, shedding {stuff}."),
    "enchantments": Undertone("enchanted|spellwoven|charmed", "enchantment", "Old enchantments kindle like constellations.|Threads of woven magic glimmer overhead.|Layered charms chime, one after another.|A halo of enchantments turns slowly.|Spell-light ripples across old wards.", "Woven charms flare into {stuff}.|Old enchantments shed {stuff}."),
    "lifegain": Undertone("life-fed|brimming|quickening", "life", "A strong heartbeat fills the room.|Surplus life spills over as light.|The air flushes warm with stored life.", "Surplus life curdles into {stuff}.|A strong heartbeat pumps out {stuff}."),
    "counters": Undertone("mounting|swelling|ever-growing", "growth", "Stored strength swells, layer upon layer.|Bright growth rings ripple outward.|Beads of hoarded power multiply.", "Long-hoarded power escapes as {stuff}.|{stuff} swells, layer upon layer."),
    "spells": Undertone("spell-fed|incanted|arcane", "old spells", "Echoes of old spells crackle overhead.|Leftover magic gathers, spitting sparks.|Stray runes flare and spin together.", "Leftover magic flies off as {stuff}.|Stray runes burst into {stuff}."),
    "graveyard": Undertone("grave-fed|buried|mourning", "the fallen", "The buried dead whisper from below.|A smell of opened graves rises.|Faces of the fallen flicker past.|Old bones stir under the floor.", "{stuff} rises from the graves below.|Dead faces howl within {stuff}."),
    "knowledge": Undertone("studied|well-read|knowing", "insight", "Glowing script races through the air.|Unseen pages riffle, faster and faster.|A sudden idea flashes like a lamp.", "Racing script bursts into {stuff}.|A sudden idea becomes {stuff}."),
    "castoffs": Undertone("cast-off|heedless|squandered", "lost thoughts", "Torn pages whirl up and crumble.|Cast-off thoughts drift down like ash.|Half-forgotten words hiss in the air.", "Torn pages burst into {stuff}.|Cast-off thoughts return as {stuff}."),
    "crowd": Undertone("gathering|thronging|kindred", "the throng", "Shadows of a gathering crowd press close.|Many distant footfalls beat as one.|Kindred voices swell from far away.|Each newcomer adds to a rising hum.|Strength flows in from all the company.", "A shadowy crowd hurls {stuff}.|{stuff} leaps from ally to ally, then out."),
    "sacrifice": Undertone("sacrificial|dear-bought|altar", "sacrifice", "The smoke of old offerings rises.|A smell of altars fills the air.|Somewhere, a victim's last cry echoes.", "Old offerings go up in {stuff}.|A victim's last cry becomes {stuff}."),
    "treasure": Undertone("gilded|plundered|glittering", "plunder", "Hoarded coins ring and glitter.|Gold dust sparkles in the air.", "Hoarded coins burst into {stuff}.|{stuff} glitters with gold dust."),
}
# The theme of a trigger's event, of what is counted or given up, and of a trait that is asked for.
THEME_OF = {
    "land": "lands", "lands": "lands", "Land": "lands", "Forest": "lands", "Swamp": "lands", "Mountain": "lands", "Island": "lands", "Plains": "lands",
    "item": "artifacts", "items": "artifacts", "Artifact": "artifacts", "Equipment": "equipment", "Treasure": "treasure",
    "magic": "enchantments", "Enchantment": "enchantments", "Aura": "enchantments",
    "heals": "lifegain", "life": "lifegain", "grows": "counters", "counters": "counters",
    "casts": "spells", "spells": "spells", "Instant": "spells", "Sorcery": "spells",
    "rises": "graveyard", "corpse": "graveyard", "corpses": "graveyard",
    "draws": "knowledge", "cards": "knowledge", "discards": "castoffs", "card": "castoffs",
    "creatures": "crowd", "helpers": "crowd", "ally": "sacrifice",
}
