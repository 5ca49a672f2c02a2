"""What stands in a room for a card that is neither carried nor cast.

Slots and articles are as in `objects`. Each sight is a sentence of at most eight words once it is
filled, with its *noun* marked.
"""

from typing import NamedTuple

from mtg_dungeon.model.map import DecorKind


class Fixture(NamedTuple):
    """Something that stands in a room."""

    sight: str
    use: str  # what a character does to draw on it, as an order
    decor: DecorKind
    piece: str = ""  # what of it can be carried off, if its card is loot


F = Fixture


def _by_word(rows: dict[str, list[Fixture]]) -> dict[str, tuple[Fixture, ...]]:
    """Return a table with an item for each of the words that share some rows."""
    return {word: tuple(fixtures) for words, fixtures in rows.items() for word in words.split()}


# For a word that names something too big to carry.
MONUMENTS = _by_word({
    "well wellspring fountain font pool reservoir spring cistern": [F("{stone} *{noun}* brims with bright water", "Drink from it", "well", "a flaskful")],
    "monument statue colossus memorial statuary": [F("{stone} *statue* stoops under the roof", "Bow to it", "statue", "one carved finger")],
    "obelisk monolith pillar spire column menhir henge stele": [F("{stone} *{noun}* leans off true", "Walk round it backwards", "statue", "the capstone")],
    "altar shrine dais podium sanctum temple sanctuary": [F("Candles crowd a {stone} *altar*", "Light a candle", "altar", "the offering bowl")],
    "throne seat chair court": [F("high-backed {stone} *throne* faces the wall", "Sit in it", "statue", "the jewelled finial")],
    "forge foundry furnace anvil crucible ironworks oven kiln boiler refinery": [F("{metal} *{noun}* is still hot", "Spit on it", "brazier", "one undying coal")],
    "engine machine reactor generator dynamo turbine factory station mill incubator replicator synthesizer extractor": [F("{metal} *{noun}* thuds away", "Oil it", "device", "the master cog")],
    "gate gateway portal door arch archway nexus tunnel window": [F("freestanding {stone} *arch* leads nowhere", "Walk through it", "statue", "the keystone")],
    "bridge": [F("little {metal} *bridge* spans bare floor", "Cross it", "device", "one glowing rivet")],
    "tower citadel fortress castle keep bastion wall barricade": [F("model {stone} *fortress* stands chest high", "Lower its drawbridge", "statue", "the topmost turret")],
    "vault safe hoard stash trove stockpile treasure haul treasury depot": [F("{metal} *strongbox* is bolted down", "Post a coin in it", "chest", "the jewelled key")],
    "crypt tomb sarcophagus coffin gravestone grave ossuary mausoleum": [F("{stone} *tomb* lies ajar", "Lie in it", "tomb", "the death mask")],
    "archive library cabinet closet study gallery shop": [F("Papers burst from a {wood} *cabinet*", "Tidy it", "shelves", "the index")],
    "vat barrel tank barrels": [F("{metal} *vat* bubbles over", "Dip a hand", "barrels", "a sealed jarful")],
    "cage prison cell rack": [F("{metal} *cage* swings from a chain", "Climb in", "device", "the padlock")],
    "cannon catapult ballista artillery turret trebuchet": [F("{metal} *{noun}* droops on its swivel", "Sight along it", "device", "the firing crank")],
    "tree grove garden greenhouse orchard": [F("potted *tree* bears {metal} leaves", "Water it", "roots", "one fruiting twig")],
    "beacon signpost post borderpost lighthouse": [F("*beacon* winks on a {wood} post", "Trim its wick", "brazier", "the lamp")],
    "table board stand bench workshop laboratory": [F("Instruments litter a {wood} *workbench*", "Tinker here", "table", "the best instrument")],
    "chamber hall room den arena stadium maze labyrinth": [F("{stone} *model* shows some other hall", "Peer inside", "table", "the centrepiece")],
    "anchor boulder": [F("{metal}-banded *{noun}* cracks the floor", "Heave at it", "rubble", "one band")],
})

# For a word that names no object.
FIXTURES = _by_word({
    "anthem song chant hymn chorus ballad melody call roar": [F("Long {metal} *chimes* ring unstruck", "Sing along", "device")],
    "war siege assault battle crusade invasion campaign charge march onslaught bombardment offensive": [F("{metal} *war drum* beats by itself", "March in time", "barrels"), F("Captured *banners* droop from a {wood} rack", "Salute them", "shelves")],
    "oath vow pact covenant bond alliance promise bargain connections": [F("Many palms have polished a {stone} *oath-stone*", "Swear on it", "altar"), F("long *contract* curls down a post", "Sign it", "table")],
    "decree dictate law edict authority justice judgment tax tithe mandate rule propaganda": [F("Tiny laws cover a {metal} *tablet*", "Read one aloud", "statue"), F("*proclamation* sags under its wax seals", "Add a thumbprint", "table")],
    "rite rites ritual invocation ceremony offering sacrifice": [F("Black *candles* ring a {stone} bowl", "Bleed in the bowl", "altar")],
    "circle ward zone barrier field ground grounds": [F("Knee-high {stone} *posts* form a ring", "Stand among them", "rubble")],
    "leyline rift vortex flux convergence surge": [F("{stone} *cairn* plugs a shining crack", "Add a stone", "rubble")],
    "growth bloom abundance burgeoning harvest bounty wilds evolution mutation reclamation season": [F("Vines pour from a {stone} *urn*", "Eat a leaf", "roots"), F("*sapling* creaks upward through the floor", "Water it", "roots")],
    "reflection echoes vision visions insight omen foretold destiny intelligence awareness": [F("tall {metal} *mirror* has clouded over", "Wipe it", "statue"), F("Pictures drift across a {stone} *basin*", "Wash in it", "well")],
    "ascendancy ascension rise triumph glory valor virtue mastery dominion": [F("{stone} *champion* raises both arms", "Copy the pose", "statue")],
    "nest roost lair infestation swarm hive brood": [F("great papery *nest* rustles", "Reach inside", "roots")],
    "storm winds tempest tide seas rain mist": [F("{metal} *weathervane* spins without wind", "Hold it still", "device")],
    "fire fires flame rage fury pyre wrath": [F("{metal} *brazier* roars without fuel", "Breathe its smoke", "brazier")],
    "moon night dawn day sun light hour eclipse": [F("hanging {metal} *disc* sheds light", "Stand under it", "brazier")],
    "plague torment death curse wound thirst agony necromancy": [F("Rags flap on a {wood} *gibbet*", "Tie on a rag", "statue")],
    "retreat haven welcome refuge rest": [F("Lamplight fills a small {cloth} *tent*", "Enter it barefoot", "table")],
    "journey path expedition pursuit hunt search quest exploration": [F("{stone} *milestone* lists unknown towns", "Read it aloud", "statue")],
    "class talent lesson training research investigation case secrets plans": [F("Diagrams slide off a {wood} *lectern*", "Study them", "table")],
    "market trade greed revel feast party": [F("Full *cups* wait on a {wood} tray", "Drink a toast", "table")],
    "seal sigil rune glyph emblem sign": [F("{metal} *{noun}* is set underfoot", "Kneel on it", "altar"), F("*{noun}* smoulders on a {stone} slab", "Trace it", "altar")],
    "aura presence silence peace calm stillness solitude": [F("{metal} *censer* swings by itself", "Breathe its smoke", "brazier"), F("veiled {stone} *figure* raises one finger", "Lift the veil", "statue")],
    "brew brewing experiment alchemy mixture": [F("{metal} *cauldron* stirs itself", "Taste it", "barrels")],
    "defense defenses defenders formation ranks muster mission legion army": [F("Dented shields surround a {cloth} *standard*", "Salute it", "statue")],
    "grasp grip stranglehold hold snare binding bonds arrest detention": [F("great {stone} *hand* clutches a chain", "Shake it", "statue")],
    "birth rebirth origin awakening wake return renewal": [F("waist-high {stone} *egg* has cracked", "Listen at the crack", "statue")],
    "dream dreams reverie sleep slumber nightmare": [F("{wood} *cradle* rocks by itself", "Sing to it", "table")],
    "land lands earth soil terrain territory frontier": [F("*boundary post* leans in fresh soil", "Set it straight", "rubble")],
    "gift blessing boon favor grace faith guidance": [F("{stone} *saint* holds out both hands", "Take its hands", "statue")],
})
# For a word that names something small.
DISPLAYS = (
    F("Glass covers a gilded *jawbone*", "Lift the glass", "altar"),
    F("Gilded *antlers* hang on a chain", "Set them swinging", "device"),
    F("{metal} *casket* is riveted down", "Kiss it", "altar"),
    F("*coronet* rests on a {cloth} cushion", "Polish it", "table"),
)
# For a title with no noun that is known, by the first of the card's traits that is here.
BY_TRAIT = _by_word({
    "Saga": [F("Figures move on a {cloth} *tapestry*", "Pull a thread", "shelves"), F("painted {wood} *screen* tells a story", "Read it through", "shelves")],
    "Shrine": [F("Bells cover a little {wood} *shrine*", "Ring them", "altar")],
    "Curse": [F("Nails bristle from a {wood} *effigy*", "Draw a nail", "statue")],
    "Battle": [F("Toy *armies* march across a table", "Move a piece", "table")],
})
PLAIN = (
    F("Handprints climb a {stone} *slab*", "Match a handprint", "statue"),
    F("{stone} *idol* squats in a niche", "Rub its belly", "statue"),
    F("{metal} *brazier* puffs smoke rings", "Catch a ring", "brazier"),
    F("Moths circle a hanging {metal} *lamp*", "Cup its flame", "brazier"),
    F("Faces scowl from a {wood} *pole*", "Scowl back", "statue"),
    F("{metal} *gong* shivers unstruck", "Strike it", "device"),
    F("{stone} *basin* fills drop by drop", "Drink from it", "well"),
    F("stained-glass *panel* shines from within", "Stand in its light", "statue"),
    F("{wood} *prayer wheel* squeaks round", "Spin it backwards", "device"),
    F("Ribbons smother a {stone} *pillar*", "Tie on another", "statue"),
    F("{metal} *bell* hangs upside down", "Shout into it", "device"),
    F("{stone} *toad* gapes for offerings", "Feed it", "statue"),
)
SCROLLS = (
    F("dagger pins up a *scroll*", "Read it", "table"),
    F("*parchment* pokes from a {metal} tube", "Read it", "table"),
    F("{stone} weight holds down a *page*", "Read it", "table"),
    F("*papyrus* lies unrolled across a stool", "Read it", "table"),
    F("Sealed *vellum* dangles on a ribbon", "Read it", "table"),
    F("folded *paper* steadies a table leg", "Read it", "table"),
    F("Writing covers a curl of *birch bark*", "Read it", "table"),
)
# The `use` of each is what brings the curse down, and so what a careful party will not do.
CURSES = (
    F("*effigy* stares with {gem} eyes", "touch its eyes", "statue"),
    F("{metal} *mirror* hangs under black crepe", "look in it", "statue"),
    F("Coins fill a dead beggar's *bowl*", "take a coin", "altar"),
    F("{wood} *doll* holds out its arms", "pick it up", "statue"),
    F("Lead seals a knocking {stone} *jar*", "open it", "barrels"),
    F("blank {stone} *headstone* has chalk ready", "write on it", "tomb"),
)
