"""A campaign's NPCs. Each table has rows for those that cannot speak, and then for those who can."""

from typing import NamedTuple


class Loss(NamedTuple):
    """Why an NPC is here, and the thing that the NPC has come for."""

    tie: str  # follows a name
    thing: str  # can be carried, and is put in a room


LOSSES = (
    (
        Loss("was turned out of a den by {work}", "a heap of bedding, tied in a sheet"),
        Loss("was somebody's pet, and has one keepsake", "a well-chewed left boot"),
        Loss("was once shown at fairs, and misses the applause", "a plumed harness"),
        Loss("buried a treasure here, before {work} moved everything", "an enormous marrowbone"),
        Loss("was hurt by {chief}, and is mending badly", "a pot of green salve"),
        Loss("has lost the only thing that ever answered back", "a dented cowbell"),
        Loss("was left behind in a game of fetch", "a leather ball"),
        Loss("is frightened of the dark", "a jar of glow-worms"),
    ),
    (
        Loss("came to complain of {work}, and cannot do it without notes", "a card reading “1. Be firm”"),
        Loss("was dismissed for asking about {work}", "a reference reading “Punctual”"),
        Loss("is spying for {town}, and feels naked undisguised", "a false beard"),
        Loss("was robbed by {talker}, and cannot go home so dressed", "a pair of dress trousers"),
        Loss("promised to scatter a friend somewhere nicer than this", "a tea caddy full of ashes"),
        Loss("came to measure {work}, and dropped the only tool", "a knotted measuring cord"),
        Loss("has been lost for a week, and denies it", "a pair of spectacles"),
        Loss("cooked one dinner for {schemer}, and never got the dishes back", "a tin fish kettle"),
        Loss("was playing for pennies here, until robbed", "a fiddle with one string"),
        Loss("was born here, long before {work}", "a stick notched with a child's heights"),
        Loss("came to stop {boss} alone, and ran at the first noise", "a dropped helmet with a yellow plume"),
        Loss("bet a year's pay against {work}", "a betting slip marked “100 to 1”"),
    ),
)
# How one who cannot speak asks for a thing.
MUTE_WANT = "{thing} ({where}), and keeps trying to lead the party there"
# Each is a tie and a want. None takes the NPC away, or waits on the level's last room, so that
# any favour is still of use. One who cannot speak shows the want.
ERRANDS = (
    (
        ("was once fed by {person}", "company on a visit to {person} ({person_room}), and tugs that way"),
        ("has a splinter as long as a dagger", "it drawn ({deft}), and holds it out"),
        ("has had nothing to eat since {work} began", "a day's rations, and noses at the packs"),
        ("has a load of bricks strapped on, which nobody came to take off", "to be unbuckled, and turns the buckle to the party"),
        ("smells something behind the {secret}", "it looked into ({secret_room}), and tugs that way"),
        ("has a bucket wedged on one foot", "it pulled off ({force}), and clanks it at the party"),
        ("is caked in dried mud", "ten minutes' scrubbing, and rubs against the walls"),
        ("is wound about with fence wire", "to be cut free, and stands very still for it"),
        ("has been alone too long", "a stick thrown for ten minutes, and drops one at the party's feet"),
    ),
    (
        ("was paid to look for {person}, and has drunk the money", "proof that {person} ({person_room}) is alive"),
        ("has been stuck on the {puzzle} for nine days", "to be told the answer ({puzzle_room})"),
        ("dares not deal with the {bargain}", "someone else to try it first ({bargain_room})"),
        ("is making a ballad about the fall of {boss}", "a good boast from each character"),
        ("knew {schemer} as a child", "an oath that {schemer} will be offered terms"),
        ("has come from {town} to serve a summons on {schemer}", "a sworn deputy to say “You are summoned” instead"),
        ("deserted this morning, on learning of {work}", "a change of clothes, off someone's back"),
        ("is studying {work}, with some admiration", "ten minutes' argument, and to win it"),
        ("has sworn to eat nothing that was asked for", "a meal, and can only hint"),
        ("saw something hidden, and was too scared to look", "to know what is hidden by the {secret} ({secret_room})"),
        ("is in love with {talker}, who has not noticed", "a poem of four lines, made up by the players"),
        ("holds worthless shares in {work}", "a buyer for them, at {gold}"),
        ("insured {town} against exactly this", "the party's signatures, swearing that nobody is to blame for {work}"),
        ("was maimed by {brute}, and bears no grudge", "an oath that the end will be without cruelty"),
        ("was sent for by {schemer}, and dreads being hired", "a convincing black eye"),
        ("swore to guard this level, before any of this", "to be told, by someone in armour, that the watch is over"),
        ("trod on {person} on the way in", "an apology carried to {person_room}"),
    ),
)
# What an NPC does for a party that helps. Each follows a name, and no two are alike.
FAVOURS = (
    (
        ("paws at the {secret} ({secret_room}) until someone looks",),
        ("follows for the rest of this level, and stiffens at any door with a foe behind it",),
        ("draws off the next wandering monster",),
        ("keeps watch through one rest, which nothing then disturbs",),
        ("bursts into {chief_room} during the fight, so that {chief} loses a round",),
        ("digs up a purse of {gold}",),
        ("goes ahead, so that the party is not surprised on this level",),
        ("drags one fallen character out of a fight on this level, alive and with 1 hit point",),
        ("breaks down any one door on this level",),
    ),
    (
        ("gives the answer to the {puzzle} ({puzzle_room})",),
        ("tells how to get at what is hidden by the {secret} ({secret_room})",),
        ("draws a map of {below}, less its secret doors",),
        ("tells how to spoil the {lever} ({lever_room}), and what that does to {boss}",),
        ("tells of {token} ({token_room}), and how it could stop {boss} (see Endings)",),
        ("shouts a false alarm outside {chief_room}, which gives the party a free first round there",),
        ("describes every move that {boss} can make",),
        ("dresses everyone's wounds, which heals {mend} each",),
        ("tells who is in each room of this level",),
        ("tells how {chief} fights, for +2 to hit that foe",),
        ("hands over a boot with {gold} in the heel",),
        ("lends a lucky tooth, good for one reroll of any die",),
        ("sharpens one weapon, for +2 damage on this level",),
        ("teaches a marching song, for +2 on saves in the next fight",),
    ),
)
# Each follows a name. None is in sight at first, since the text to read aloud does not show them.
MEETINGS = (
    (("comes in when all is quiet",), ("wanders in behind the party",), ("is heard outside, and then looks in",), ("comes in as the party leaves",)),
    (("walks in when all is quiet",), ("arrives just after the party",), ("coughs outside, and then looks in",), ("calls softly from the way that the party came",), ("comes in as the party leaves",)),
)
# For one who cannot leave the water: how it is met, its ties and wants, and its favours.
SURFACING = "surfaces in a flooded drain at one wall, when all is quiet"
SWIMMING_AT_LARGE = "swims in this level's drains, and can surface in any room"
WATER_ERRANDS = (
    ("swam up the drains, and into an old net", "to be cut free ({deft}), and holds very still"),
    ("has found nothing to eat in the drains", "a day's rations, and gapes for them"),
    ("has a rusty hook in the lip", "it drawn ({deft}), and turns it to the party"),
)
WATER_FAVOURS = (("dives, and brings up a purse of {gold}",), ("thrashes in a distant drain, which draws off the next wandering monster",))
# For another card of the villain: what follows the tie, a want, and a favour.
VILLAINS_DOUBLE = ("has no part in {work}, and shares no wounds with the original", "a hat or cloak, so as not to be mistaken again", "shows every move that {boss} can make")
AT_LARGE = "roams this level, and can be met anywhere on it"
# For a creature that is promoted, and so needs a name.
NAMES = ("Grell", "Old Vasha", "Mottle", "Karrow", "Sixpence", "Ulm", "Thessaly", "Brack", "Nettle", "Oru", "Hask", "Little Doom", "Verrin", "Sool", "Ambry", "Tarn-Eye", "Quoit", "Maugrim", "Ish", "Dandle", "Corvane", "Pell")
