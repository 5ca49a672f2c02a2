"""Rows for one people or trade alone. Each is used once, before the rows of its nature."""

from typing import NamedTuple


class Habits(NamedTuple):
    """Each is a list parted by `;`. The calm ones serve the wary and the passive."""

    hostile_poses: str
    calm_poses: str
    hostile_wants: str
    calm_wants: str


_HABITS = {
    "goblin kobold": Habits(
        "leave<s> off hitting a keg with a hammer, delighted to have a better target;scramble<s> out of a heap of rubbish, shrieking;light<s> a fuse, and only then wonder<s> where to throw it;bang<s> a pot lid {at} and charge<s>;<is/are> wearing most of a stolen curtain, and screech<es/> at you to kneel",
        "<is/are> trying to get a boot off a boot-shaped rock;<is/are> hiding {at}, badly;<is/are> toasting something with a tail",
        "to try out a new explosive on somebody;the party's helmets, to cook in;to be promoted, which takes three ears;the shiniest thing in sight, and then the next shiniest",
        "anything that goes bang;to swap a live rat for something better;to be told that <it is/they are> terrifying"),
    "vampire": Habits(
        "set<s> down a goblet and smile<s>, showing rather too much;<is/are> {at}, and then, without a step, much closer;dab<s> a red lip with a napkin and rise<s> to greet the next course;unfold<s> from the ceiling, head first;bow<s> low {at}, eyes fixed on your throats",
        "lounge<s> {at}, flushed and sleepy from feeding;hold<s> a glass up to the light and frown<s> at the vintage;ask<s>, with great courtesy, whether you were invited",
        "something fresher than what is in the cellar;the best-looking of the party, as a gift for {boss};a chase before dinner;to win back the favour of {boss} with a rare vintage",
        "a cup of blood, freely given;to hear a sunrise described;a rival embarrassed in front of {boss};an invitation into a house in {town}"),
    "merfolk naga siren": Habits(
        "rise<s> dripping {at}, gills flared;sound<s> a shell horn and slide<s> towards you;shake<s> out a weighted net;hiss<es/> a word like a wave on shingle, and advance<s>",
        "<is/are> stringing pearls {at}, and keep<s> count aloud;pour<s> water over drying scales, one eye on you;sing<s> under <its/their> breath, in time with the drips",
        "the air-breathers held under until they stop arguing;payment for every fish that {town} ever took;the party stripped of iron and put out with the tide",
        "a stolen pearl brought back from {town};to have fire explained;the nets taken out of the bay"),
    "elf dryad centaur druid": Habits(
        "step<s> out of a shadow too thin to hide anyone;give<s> a bird call, and take<s> your measure coldly;rise<s> from reading your tracks, which <it has/they have> followed for some time;lay<s> a hand on the wall, and the whole room creaks",
        "<is/are> binding a split sapling with great care;sit<s> cross-legged {at}, so still that a moth has settled;watch<es/> where you put your feet",
        "a life for every tree that {town} has felled;the party's axes and tinderboxes, and the hands that used them;the trespassers run down, by the old rules of the hunt",
        "a seed planted in the square at {town};every torch put out;an apology for something done three centuries ago"),
    "wizard warlock artificer sorcerer planeswalker": Habits(
        "mark<s> a place in a book, sigh<s>, and begin<s> to chant;finish<es/> a chalk circle {at} and step<s> smartly inside;turn<s> with sparks already crawling over both hands;look<s> at you as at a promising specimen",
        "mutter<s> {at} over a page that will not come right;hold<s> up one finger for you to wait, and go<es/> on counting;peer<s> at you through a lens",
        "living subjects for an experiment;the party's spellbooks and scrolls;to prove a theory that {boss} laughed at",
        "a second opinion on a calculation;a look at any magic that the party carries;ten minutes of quiet"),
    "soldier knight samurai warrior": Habits(
        "snap<s> to arms {at} at the first sound;salute<s> you gravely, and then charge<s>;call<s> the challenge once, and <does/do> not wait for an answer;put<s> down a whetstone and test<s> the edge",
        "stand<s> a weary watch {at};<is/are> scouring rust from a helmet with sand;ask<s> for your pass, without much hope",
        "to hold this post, as sworn;single combat with the party's champion;the party disarmed and marched before {boss}",
        "to be relieved, after nine days on watch;back pay, from anyone;an honourable way out of an oath"),
    "cleric monk": Habits(
        "rise<s> from prayer and name<s> you as the answer to it;begin<s> the rite for the dying, looking straight at you",
        "kneel<s> {at}, telling beads;make<s> a sign of blessing, or perhaps of warding",
        "the unbelievers converted or buried;an offering for the altar, and the party will do",
        "to hear the party's confession;help with a growing doubt about {boss}"),
    "rogue pirate assassin ninja mercenary": Habits(
        "sweep<s> a pile of coins out of sight and come<s> up armed;<is/are> paring a fingernail {at}, and price<s> your gear aloud;grin<s>, and suggest<s> that you put your purses on the floor",
        "shuffle<s> a greasy pack of cards {at};bite<s> a coin, and eye<s> yours",
        "the party's purses, rings and good teeth;the bounty that {boss} pays for each head;no one left who could describe a face",
        "a cut of whatever the party finds;a partner for robbing {boss}"),
    "faerie": Habits(
        "zip<s> about your heads, arguing over who gets your eyes;<curtsies/curtsy> in mid-air and draw<s> a needle",
        "swing<s> on a cobweb, mimicking your walk;<is/are> tying knots in a lock of somebody's hair",
        "the party's names, to keep;to see how funny the party looks when frightened",
        "a happy memory, in fair trade;a riddle that <it has/they have> not heard"),
    "giant ogre troll cyclops": Habits(
        "stoop<s> under the roof and reach<es/> for you;weigh<s> a block of masonry in one hand",
        "sit<s> with knees drawn up, filling that side of the room;pick<s> at a tooth with a fence post",
        "something to put in the pot;to see how far a person can be thrown",
        "a meal of a proper size;a splinter drawn that big fingers cannot grip"),
    "dragon": Habits(
        "uncoil<s>, and go<es/> on uncoiling;spread<s> wings that brush both walls;open<s> one eye, then a mouth like a furnace door",
        "lie<s> chin on claws, breathing slow smoke;<is/are> sorting old helmets by size with one claw",
        "every coin that the party carries, counted out first;sport, after a dull century",
        "flattery, of a high standard;news of a rival's hoard"),
    "angel archon": Habits(
        "descend<s> in a light that hurts, and read<s> out your sins;open<s> great wings across your way",
        "hover<s> a hand's breadth above the floor, weeping;look<s> into you, one after another",
        "the guilty struck down, and <sees/see> no one else here;the threshold kept pure",
        "proof of one selfless deed;a vow, which will be enforced"),
    "demon devil imp": Habits(
        "lick<s> a claw and turn<s> to a fresh page;greet<s> each of you by a name that only your mother used",
        "<is/are> sharpening a quill {at}, all smiles;pat<s> the floor invitingly",
        "a soul, and <is/are> not particular whose;to make one of the party beg",
        "a signature on a very short contract;a loophole in a bargain with {boss}"),
}
HABITS = {kind: habits for kinds, habits in _HABITS.items() for kind in kinds.split()}
