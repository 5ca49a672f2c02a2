"""A campaign's NPCs. Each table has rows for those that cannot speak, and then for those who can."""

from typing import NamedTuple


class Loss(NamedTuple):
    """Why an NPC is here, and the thing that the NPC has come for."""

    tie: str  # follows a name
    thing: str  # can be carried, and is put in a room


LOSSES = (
    (
        Loss("was turned out of a den by {work}", "a heap of bedding, tied in a sheet"),
        Loss("belonged to an explorer who went to face {boss}", "an explorer's left boot"),
        Loss("was a show animal, until the wagons fell in", "a plumed harness"),
        Loss("buried a treasure here, before {work} moved everything", "an enormous marrowbone"),
        Loss("was hurt by {chief}, and is mending badly", "a pot of green salve"),
        Loss("has lost the only thing that ever answered back", "a dented cowbell"),
        Loss("was left behind in a game of fetch", "a leather ball"),
        Loss("is frightened of the dark, and ashamed of it", "a jar of glow-worms"),
    ),
    (
        Loss("came to reason with {schemer}, and cannot do it without notes", "a speech on eleven cards"),
        Loss("was dismissed for asking what {work} was for", "a glowing reference, unsigned"),
        Loss("is spying for {town}, and can no longer read the orders", "a code wheel"),
        Loss("was robbed by {talker}, and cannot go home so dressed", "a pair of dress trousers"),
        Loss("promised to scatter a friend somewhere nicer than this", "a tea caddy full of ashes"),
        Loss("has measured {work}, and nobody will believe it without the figures", "a knotted measuring cord"),
        Loss("has been lost for a week, and denies it", "a pair of spectacles"),
        Loss("catered at the launch of {work}, and was never paid or given back the dishes", "a silver fish kettle"),
        Loss("vowed to play no music until {boss} <was/were> stopped, and is weakening", "a fiddle with one string"),
        Loss("was born here, long before {work}", "a door frame's edge, notched with a child's heights"),
        Loss("led the last party, and is all that is left of it", "a muster roll with six names"),
        Loss("bet a year's service that {work} would fail by now", "a signed betting slip"),
    ),
)
# Each is a tie and a want, which needs nothing but what the level already has.
ERRANDS = (
    (
        ("was driven from the best corner by {chief}", "to see {chief} ({chief_room}) put out of it"),
        ("was once fed by {person}", "to be led to {person} ({person_room})"),
        ("strayed in behind a cart, and cannot work the doors", "to be let out, at {first_room}"),
        ("is made ill by {work}", "the {lever} ({lever_room}) spoilt"),
        ("has been trailing {boss} for months", "company as far as the way down to {below}"),
        ("is terrified of the {bargain}", "to be led safely past ({bargain_room})"),
        ("was a person, until caught too near {work}", "to be understood, and can only nod or scratch"),
        ("has had nothing to eat since {work} began", "a day's rations, given by hand"),
        ("has a load strapped on that nobody came to take off", "to be unbuckled ({deft}, or {hurt} damage)"),
        ("smells something behind the {secret}", "to see what it is ({secret_room})"),
    ),
    (
        ("taught {talker} everything, and regrets it", "{talker} ({chief_room}) beaten, but alive"),
        ("was paid to bring {person} home, and has spent the money", "{person} ({person_room}) found and helped"),
        ("has been stuck on the {puzzle} for nine days", "to see the answer ({puzzle_room})"),
        ("dealt with the {bargain}, and is lonely in regretting it", "someone else to take that bargain ({bargain_room})"),
        ("helped to set up the {lever}, before learning what for", "that work spoilt ({lever_room})"),
        ("came to stop {boss} alone, and has thought better of it", "an escort out, to {first_room}, and no remarks"),
        ("was passed over when {talker} got the post", "{talker} ({chief_room}) told so, to the face"),
        ("is making a ballad about the fall of {boss}", "to watch one fight from safety, and to hear a good boast"),
        ("knew {schemer} as a child", "an oath that {schemer} will be offered terms"),
        ("has come from {town} to serve a summons on {schemer}", "a sworn deputy to carry it the rest of the way"),
        ("deserted this morning, on learning of {work}", "a change of clothes, off someone's back"),
        ("is studying {work}, and half admires it", "an eyewitness account of {chief_room}"),
        ("has sworn to eat nothing that was not freely given", "a meal, and must not ask for it"),
        ("saw something hidden here, and was too scared to look", "to know what is hidden by the {secret} ({secret_room})"),
        ("is in love with {talker}, who has not noticed", "a poem composed, and recited in {chief_room}"),
        ("holds shares in {work}, and has seen how it is going", "a buyer for them, at {gold}"),
        ("was cursed by {work} to follow, and never to lead", "someone to walk in front, as far as {chief_room}"),
        ("insured {town} against exactly this", "a signed statement that it was all an accident"),
        ("was maimed by {brute}, and bears no grudge", "an oath that it will be ended without cruelty"),
        ("was sent for by {schemer}, and dreads being hired", "to be visibly beaten in a staged fight"),
        ("swore to guard the way to {below}, before any of this", "to be told, by someone in armour, that the watch is over"),
        ("quarrelled with {person} on the way in", "an apology carried to {person_room}, and the answer brought back"),
    ),
)
# What an NPC does for a party that helps. Each follows a name.
FAVOURS = (
    (
        ("paws at the {secret} ({secret_room}) until someone looks",),
        ("follows for the rest of this level, and stiffens at any door with a foe behind it",),
        ("draws off the next wandering monster",),
        ("keeps watch through one rest, which nothing then disturbs",),
        ("bursts into {chief_room} at the right moment, so that {chief} loses a turn",),
        ("digs up a purse of {gold}",),
        ("stops dead before each trap on this level",),
        ("drags one fallen character out of any fight on this level",),
        ("leads the way to the {lever} ({lever_room}), and snarls there",),
    ),
    (
        ("gives the answer to the {puzzle} ({puzzle_room})",),
        ("tells how to get at what is hidden by the {secret} ({secret_room})",),
        ("draws a map of {below}, less its secret doors",),
        ("tells how to spoil the {lever} ({lever_room}), and what that does to {boss}",),
        ("tells of {token} ({token_room}), and that it could stop {boss} without a blow",),
        ("calls {talker} to the door of {chief_room}, alone, for a round",),
        ("describes every move that {boss} can make",),
        ("dresses everyone's wounds, which heals {mend} each",),
        ("keeps watch through one rest, which nothing then disturbs",),
        ("tells who is in each room of this level",),
        ("shows where {chief} is weakest, for +2 to hit",),
        ("pays the price of the {bargain} ({bargain_room}) in one character's place",),
        ("writes a pass that gets the party by the next wandering monster who can read",),
        ("hands over a boot with {gold} in the heel",),
        ("goes on to {below} to delay {boss}, which gives the party back a week of the clock",),
        ("points out every trap on this level",),
    ),
)
# Each follows a name. None is in sight at first, since the text to read aloud does not show them.
MEETINGS = (
    (("creeps out when all is quiet",), ("slips in behind the party",), ("is heard before being seen",), ("lies so still that only a search shows it",)),
    (("steps out when all is quiet",), ("arrives just after the party",), ("coughs from a hiding place",), ("whispers from behind the door",), ("comes in as the party leaves",), ("is found asleep by any search",)),
)
AT_LARGE = "roams this level, and can be met anywhere on it"
# For a creature that is promoted, and so needs a name.
NAMES = ("Grell", "Old Vasha", "Mottle", "Karrow", "Sixpence", "Ulm", "Thessaly", "Brack", "Nettle", "Oru", "Hask", "Little Doom", "Verrin", "Sool", "Ambry", "Tarn-Eye", "Quoit", "Maugrim", "Ish", "Dandle", "Corvane", "Pell")
