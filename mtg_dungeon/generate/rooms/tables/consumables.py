"""Potions and scrolls that work in any game. `{dice}` grows with the party's level."""

from mtg_dungeon.model.dungeon import Consumable

C = Consumable
# The first potion of a level is one of these.
HEALING_POTIONS = (
    C("potion of healing", "heals {dice}"),
    C("potion of beef tea", "heals {dice}"),
    C("potion of pickled leeches", "heals {dice}"),
    C("potion of nettle wine", "heals {dice}"),
    C("potion of troll sweat", "heals {dice}; regrows a finger"),
    C("potion of goose grease", "heals {dice}, rubbed in"),
    C("potion of black treacle", "heals {dice}; glues the mouth shut a minute"),
    C("potion of charcoal milk", "heals {dice}, or ends a poison"),
)
POTIONS = (
    C("potion of flatness", "slide under a door, once"),
    C("potion of thistledown", "weigh one ounce for ten minutes"),
    C("potion of gills", "breathe water for an hour"),
    C("potion of fly's feet", "walk on ceilings for ten minutes"),
    C("potion of pepper", "a sneeze knocks all within 10 ft prone"),
    C("potion of lamp oil", "belch {dice} fire damage at one foe"),
    C("potion of mousehood", "be a mouse for ten minutes"),
    C("potion of seeming death", "pass for a corpse for an hour"),
    C("potion of borrowed voice", "mimic anyone heard, for an hour"),
    C("potion of bark", "+2 to armour for one fight"),
    C("potion of bull's blood", "+2 to hit and damage for one fight"),
    C("potion of long arms", "reach 15 ft for ten minutes"),
    C("potion of owl's eyes", "see in darkness for an hour"),
    C("potion of clear glass", "invisible for one held breath (three rounds)"),
    C("potion of bloodhound", "follow any scent for an hour"),
    C("potion of candour", "the drinker cannot lie for ten minutes"),
    C("potion of salamander", "unharmed by fire for a minute"),
    C("potion of hares", "double speed for one fight"),
    C("potion of goat", "eat through one door or lock"),
    C("potion of the loose eye", "one eye rolls off to scout, ten minutes"),
    C("potion of anchors", "nothing can move the drinker for a minute"),
    C("potion of moulting", "shed a lifelike skin, and any bonds"),
    C("potion of frogs", "make three 30-ft leaps"),
    C("potion of small talk", "converse with vermin for an hour"),
)
SCROLLS = (
    C("scroll of the drawn door", "opens 5 ft of wall for a minute"),
    C("scroll of bricks", "walls up one doorway for a day"),
    C("scroll of eviction", "one foe vanishes for a round"),
    C("scroll of hush", "silences a room for ten minutes"),
    C("scroll of last words", "a corpse answers one question about this place"),
    C("scroll of wasps", "{dice} damage to one foe in sight"),
    C("scroll of hail", "{dice} damage to everyone in a 10-ft square"),
    C("scroll of rust", "one lock, chain or plain blade crumbles"),
    C("scroll of changing places", "swap places with anyone in sight"),
    C("scroll of butter", "one foe drops whatever it holds"),
    C("scroll of the paper boat", "unfolds to carry six for an hour"),
    C("scroll of footsteps", "marching is heard; foes check morale"),
    C("scroll of yesterday", "shows this room's treasure being hidden"),
    C("scroll of invitation", "gets the party past one group that can read"),
    C("scroll of bandages", "wraps one person, healing {dice}"),
    C("scroll of stairs", "folds into 30 ft of lasting steps"),
    C("scroll of spilt ink", "blacks out a room for three rounds"),
    C("scroll of the errand", "carries one message, and brings the reply"),
    C("scroll of truce", "nobody here can act, except talk, for a minute"),
    C("scroll of lost property", "points to one named thing for an hour"),
)
