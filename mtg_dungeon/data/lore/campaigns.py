"""A campaign's words: its cast, factions and clues. No row has a pronoun for anyone named."""

from typing import NamedTuple


class Thread(NamedTuple):
    """What ties someone to the villain, and the want and the secret that follow from it."""

    tie: str
    want: str
    secret: str


TITLES = (
    "The Road to {deepest}", "What Lies Under {top}", "Down to {deepest}", "The Long Stair to {lord}",
    "{lord_s} Shadow over {town}", "The Deeps Below {town}", "All the Way Down to {lord}",
)
OPENINGS = ("The troubles of {town} come one after another, and they all have one cause.", "{town} is about to have a very bad season, and only one of its troubles is the real one.", "The people of {town} think that they are merely unlucky.")
AIMS = ("Deep in {deepest}, {who} {doing}.",)
SCREENS = ("All that happens above is meant to keep eyes off {work} until it is too late.", "The levels above are there to feed {work}, and to keep the curious busy.", "Each level above is run by an underling, whose own scheme is the price of guarding the stairs.")
MUTE_SCREENS = ("All that happens above has been stirred up by it.",)

VILLAINS = (
    Thread("", "to finish {work}, whatever it costs those above", "has promised the same reward to every underling, and the proof is in this room. Shown it, any of them changes sides"),
    Thread("", "to see {work} through, and to be thanked for it", "came from {town} long ago, and loses a turn the first time that anyone says so"),
    Thread("", "only a little more time for {work}", "no longer knows how to stop it, and would bargain with anyone who seemed to"),
    Thread("", "{work} finished before anyone learns how near it is to failing", "has tied more than pride to it: wrecking it takes an action and a DC 15 check, and ends the lair actions"),
)
MUTE_VILLAINS = (
    Thread("", "nothing but {work}, and has no notion of the harm", "cannot leave {work} unguarded, and will not chase anyone beyond this room"),
    Thread("", "to be left alone with {work}", "is bound up with it: wrecking it takes an action and a DC 15 check, and ends the lair actions"),
)
CHIEFS = (
    Thread("has been promised {town} as a fief by {villain}", "to hold the stairs until the promise falls due", "has begun to doubt it, and stands aside for proof that others were promised the same"),
    Thread("lost a duel to {villain}, and serves by its terms", "a defeat that is honourable enough to end the service", "yields at half hit points to anyone who has fought fairly"),
    Thread("was raised from nothing by {villain}", "one word of praise from below", "has hidden every setback so far, and dares not send for help"),
    Thread("is paid by {villain}, by the week", "to be paid again, by both sides if possible", "is two months in arrears, and will take {bribe} gp to look away"),
    Thread("means to supplant {villain}", "the party worn down a little, and then sent below as a weapon", "has been skimming the supplies, and will trade anything to keep that quiet"),
    Thread("serves because {villain} holds a hostage", "to do just enough to keep the hostage alive", "has not been told that the hostage escaped to {town} a month ago"),
    Thread("believes every word that {villain} says", "converts, or failing that, examples", "has never been allowed to see what is really being done, and would be appalled"),
    Thread("ruled here first, until {villain} came", "to have the place back as it was", "would join an attack on the last room, if asked as an equal"),
    Thread("shares an old crime with {villain}", "no witnesses", "keeps a written confession, as insurance, sewn into a lining"),
    Thread("is bound to {villain} by a true name", "to be free, and cannot say so", "obeys orders to the letter only, and is glad to be shown a loophole"),
)
MUTE_CHIEFS = (
    Thread("was chained here by {villain} to guard the way", "to be off the chain", "leaves for good if the collar is cut, which takes an action and a DC 13 check"),
    Thread("is fed by the servants of {villain}", "its next meal, which is late", "ignores anyone who carries a feeder's bucket; one stands by the door"),
    Thread("was driven up from below by {villain}", "a place where it will not be driven out again", "panics, and loses a turn, at any sign of what it fled"),
    Thread("is a first attempt at {work}, thrown out by {villain}", "to get back to where it was made", "follows peaceably anyone who is plainly going down"),
    Thread("answers to a whistle that {villain} had made", "to hear the whistle, and be told what to do", "obeys a good imitation (DC 15) for a round"),
    Thread("was woken by the work of {villain}", "quiet", "settles and sleeps if nobody makes a sound for a whole round"),
)
GUESTS = (
    Thread("taught {villain}, long ago", "to talk the old pupil out of it", "supplied the idea for {work}, and still thinks it rather fine"),
    Thread("was left for dead by {villain}", "to strike the last blow", "swore an oath of service first, and cannot break it while anyone is watching"),
    Thread("spies for {villain}", "to join the party as a guide", "reports each night by a bird, so the next level is never surprised"),
    Thread("is owed a fortune by {villain}", "the debtor taken alive", "has already sold the debt in {town}, twice"),
    Thread("was once the closest friend of {villain}", "a letter carried down, unread", "has dusted the letter with poison: whoever opens it takes 2d6 damage"),
    Thread("drew the plans of {deepest} for {villain}", "safe passage to the surface", "left a flaw in the last room, and can tell how to cancel one lair action"),
    Thread("was sent by a rival to watch {villain}", "a full account of {work}", "has orders to steal it rather than stop it"),
    Thread("is the heir whom {villain} passed over", "what was promised, and an apology", "would take up {work} within a week of inheriting it"),
    Thread("deserted from the guard of {villain}", "a pardon from {town}", "still knows the password, which gets the party past one hostile room"),
    Thread("has hunted {villain} for eleven years", "company for the last stretch", "has had three chances already, and froze each time"),
    Thread("keeps the accounts of {villain}", "to leave, with the books", "has embezzled {bribe} gp, and has it in both boots"),
    Thread("was cursed by {villain} never to leave {site}", "the curse lifted, which only the villain's defeat will do", "earned the curse, by selling out the last party that came"),
    Thread("is writing the life of {villain}", "an ending, and the party's names spelled right", "has heard enough boasting to describe every one of the villain's abilities"),
    Thread("came to offer {villain} an alliance, and was laughed at", "to see that laughter answered", "would still accept, if the offer came back"),
    Thread("lost a whole household to {villain}", "to learn what became of them", "knows already that they went willingly"),
    Thread("owes a life to {villain}", "the party to turn back unharmed", "will pay the debt by warning the last room, and is then free to help"),
    Thread("supplies {villain} with what {work} needs", "one last delivery paid for", "has been watering the goods, which adds a week to any deadline"),
    Thread("has dreamed of {villain} every night for a year", "a night's sleep", "is dreamed of in return: what is said to this one is known below"),
    Thread("was the first choice of {villain} to rule {site}", "to see {chief} humbled", "knows the secret of {chief}, and will sell it"),
    Thread("nursed {villain} through a fever", "nobody killed who need not be", "carries the only medicine: two doses, each healing 2d6"),
    Thread("stole from {villain}, and cannot get out with it", "a diversion", "took the wrong box, and has not dared to look"),
    Thread("was hired by {town} to kill {villain}", "half the reward, for no more than advice", "spent the advance, and has never killed anyone"),
    Thread("is taken for {villain} by half the servants here", "the mistake cleared up", "has been giving orders, and can send one room's monsters elsewhere"),
    Thread("swore to a dying friend to protect {villain}", "a way to stop {work} without a death", "will step in front of the killing blow"),
)
MUTE_GUESTS = (
    Thread("escaped from the pens of {villain}", "food, and a way out", "remembers the way down, and leads there anyone who feeds it"),
    Thread("was the pet of {villain}, and was discarded", "to be taken along", "is still loved: the villain loses a turn on seeing it"),
    Thread("bears the brand of {villain}", "the iron taken out of its side", "returns once, in the party's worst fight, if that is done"),
    Thread("had its young taken by {villain}", "to get below", "attacks {chief} on sight"),
    Thread("was set to watch by {villain}", "only to follow, at a distance", "shows its master all that it sees, until its eyes are covered"),
    Thread("has been starved by the work of {villain}", "anything that the party can spare", "sleeps on {bribe} gp in old coin"),
    Thread("is the one thing that {villain} failed to tame", "to be let alone", "shies at traps, and gives advantage on finding them while it is near"),
    Thread("carried a rider who went to face {villain}", "its rider back", "still has the rider's saddlebag, with a map of the last level"),
)
WITH_MONSTERS = (
    "is held here under guard, and talks once the guards are dealt with",
    "hides here, and comes out when it is safe",
    "has come to parley with those here, and takes no side",
    "arrives just after the party, and keeps out of any fight",
    "is tolerated here, and watches any fight with interest",
)
ALONE = (
    "has made a camp here, behind a false wall of rubbish",
    "steps out of the dark once the party has looked round",
    "comes in by the far way, limping",
    "has been following the party, and shows up here",
    "is asleep in a corner, under a dust sheet",
)
MUTE_MEETINGS = ("lies low here, and shows itself when all is quiet", "creeps in behind the party, and keeps out of any fight", "is tethered out of sight, and makes itself heard")
AT_LARGE = ("roams this level: bring this one in as a wandering monster, or whenever the game is slow",)
# For a creature that is promoted, and so needs a name.
NAMES = ("Grell", "Old Vasha", "Mottle", "Karrow", "Sixpence", "Ulm", "Thessaly", "Brack", "Nettle", "Oru", "Hask", "Little Doom", "Verrin", "Sool", "Ambry", "Tarn-Eye", "Quoit", "Maugrim", "Ish", "Dandle", "Corvane", "Pell")

BANDS = ("The {Kind} [League|Brotherhood|Company|Compact]", "The [Old|Free|Sworn|Lower] {Kinds}")
PACKS = ("The {Kind} [Pack|Swarm|Host|Brood]",)
CREEDS = {
    "white": ("The [Pale Banner|Order of the Lamp|Unbroken Line]", "those aligned with air, who hold to law and rank"),
    "blue": ("The [Deep Counsel|Glass Circle|Quiet School]", "those aligned with water, who hoard what they know"),
    "black": ("The [Last Creditors|Ashen Hand|Night Tithe]", "those aligned with death, who look to themselves"),
    "red": ("The [Cinder Pact|Loud Company|Red Hour]", "those aligned with fire, who act first"),
    "green": ("The [Root and Claw|Old Growth|Moss Covenant]", "those aligned with earth, who were here before the walls"),
    "colorless": ("The [Unclaimed|Left-Behind]", "the unaligned, who were made and forgotten"),
}
# Each is a stance and a deal. The largest faction takes the first.
STANCES = (
    ("They serve {villain} gladly, and look down on {rival}.", "They cannot be bought, but they believe anyone who claims to bring orders from below, once."),
    ("They do the worst of the work, and {rival} get the credit.", "For proof that the party has beaten a room of {rival}, they let it pass unharmed."),
    ("They were promised a share by {villain}, and have seen none of it.", "For {bribe} gp, or a better promise, one room of them leaves for good."),
    ("They keep their heads down, and mean to outlast both {villain} and {rival}.", "If the party spares one of them, they tell it what waits in the next room."),
)
MUTE_STANCES = (
    ("They are driven on by the will of {villain}, and turn on {rival} when it slackens.", "They cannot bargain, but a room of them can be lured next door, and fights whatever else is there."),
    ("They are kept for their strength, and {rival} keep them short.", "They cannot bargain, but a day's food or fuel for each holds them for a turn."),
)

# Found with a level's boss. Each says who is next, and where.
ORDERS = (
    ("A letter, kept by {chief}", "“Hold {site} and ask no questions. Send all reports down to {next}, in {below}.”"),
    ("A tally book by the stairs", "“Forty loads sent down to {below} this month, on the word of {next}. Nothing has come back up.”"),
    ("A half-written reply, on the table", "“To {next}, in {below}: I cannot hold them much longer. You swore that help would come.”"),
    ("A pass, nailed up by the stairs", "“Admit the bearer to {below}. Any other is to be brought before {next}.”"),
)
WARNINGS = (
    ("Scratched beside the stairs by an earlier party", "“This one was only the doorkeeper. {below} is underneath, and {next} is in it.”"),
    ("The last page of a dead explorer's diary", "“We thought that it ended here. It all comes up from {below}, from {next}.”"),
    ("Chalked on the top step", "“{below}. Five of us went down. Do not let {next} hear you.”"),
)
# Found earlier on a level. Each shows what is being done on the next.
GLIMPSES = (
    ("A charcoal sketch, dropped by a runaway", "It shows a great room where {sight}. Underneath is written “{below}”."),
    ("A scratched picture, low on a wall", "In it, {sight}. An arrow points straight down."),
    ("The ravings of a dying servant", "“I have been down to {below}. I saw it: {sight}.”"),
)
# Found on the last level.
LAIR_SIGNS = (
    ("A survivor's note, wedged in a crack", "“The last room itself fights for {villain}. First comes {first}. Spread out, and be quick.”"),
    ("A warning to new guards, pinned to a door", "“If there is fighting in the last room, stay out. {first} does not care whose side you are on.”"),
)
