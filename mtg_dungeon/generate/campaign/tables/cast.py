"""A campaign's cast. No row has a pronoun for anyone named who can speak.

A slot is empty, and its rows are passed over, where there is no such thing. `{villain}` is one
villain, who is also `{schemer}` if it can speak and `{brute}` if not. `{work}` is the villain's
plot and `{scheme}` the level's own. `{below}` is the next level and `{far}` the last, from above it.
"""

from typing import NamedTuple


class Thread(NamedTuple):
    """What ties someone to the villain, and the want and the secret that follow from it.

    `link` is how a mini-boss's plot serves the villain's, or the clue to a villain's secret.
    """

    tie: str
    want: str
    secret: str
    link: str = ""
    unfit_mood: str = ""  # the mood that would belie it


VILLAINS = (
    Thread("", "to finish {work}, whatever it costs those above", "has sold every servant's life to pay for it. Told so, with a {hard_check}, the others in the room stop fighting", "“I have seen the bill for {work}. {schemer} is paying with the servants' lives, and they do not know.”", "passive"),
    Thread("", "to see {work} through, and to be thanked for it", "was driven out of {town} long ago, and loses a turn the first time that anyone says so", "“{schemer} was run out of {town} once, and still cannot bear to hear it said.”"),
    Thread("", "only a little more time for {work}", "no longer knows how to stop {work}, and calls a truce for anyone who offers a likely way ({hard_dc})", "“I heard {schemer} in the night, begging {work} to stop. Offer a way, and you may be heard.”"),
    Thread("", "to finish {work} before anyone learns how near it is to failing", "takes the room's power from {work}. Wrecking as much of it as is in the room takes an action and a {hard_check}, and ends the {lair}", "“The last room has its power from {work}. Wreck that, and the room stops fighting for {schemer}.”"),
    Thread("", "a witness to {work} who is fit to understand it", "cannot resist explaining, and spends a whole turn on the first good question", "“Ask {schemer} how it is done. I did, and had time to reach the door.”"),
)
MUTE_VILLAINS = (
    Thread("", "nothing but {work}, and has no notion of the harm", "will not chase anyone out of the room, and turns from any foe to whoever meddles with {work}", "“{brute} never follows past the door. Meddle with {work}, and it forgets everyone else.”"),
    Thread("", "to be left alone with {work}", "takes the room's power from {work}. Wrecking as much of it as is in the room takes an action and a {hard_check}, and ends the {lair}", "“The last room has its power from {work}. Wreck that, and the room stops fighting for {brute}.”"),
    Thread("", "to go on with {work}, and knows nothing else", "was once penned by the people of {town}, and loses a turn the first time that it hears a bell", "“Our grandparents kept {brute} down with bells. Why did nobody bring a bell?”"),
)
# For the villain who leads, and for each other who shares the throne.
THRONES = ("shares the throne with {other}, and has the last word",)
MUTE_THRONES = ("shares the lair with {other}, and is the first to feed",)
PARTNERS = (
    Thread("began {work} with {other}, and does most of the labour", "an equal share of the credit", "stands idle for a round if the party treats {other} as the only one who matters"),
    Thread("has followed {other} since they were both young", "to bring {other} through this alive", "cares nothing for {work}, and surrenders to save {other} from a killing blow"),
    Thread("is bound to {other} by a treaty that neither trusts", "to be the one left standing when {work} is done", "offers the party terms as soon as {other} falls"),
)
MUTE_PARTNERS = (
    Thread("never strays far from {other}", "to keep all harm from {other}", "stops fighting if {other} falls, and stands over the body"),
    Thread("goes wherever {other} goes", "whatever {other} leaves", "always attacks whoever last hurt {other}, and can be led about by that"),
)
CHIEFS = (
    Thread("has been promised {town} as a fief by {schemer}", "to bar the way until {town} is handed over", "has nothing in writing, and stands aside if persuaded ({hard_dc}) that there will be no town left to rule", "{schemer} has promised {who} the rule of {town}, and {scheme} is meant to soften it up."),
    Thread("lost a duel to {schemer}, and serves by its terms", "a defeat that is honourable enough to end a term of service", "yields at half hit points to anyone who has fought fairly", "{who} takes no joy in {scheme}: it was ordered by {schemer}, to keep eyes off {work}."),
    Thread("was raised from nothing by {schemer}", "one word of praise from {schemer}", "has hidden every setback so far, and will let the party by rather than have a defeat reported", "{who} means {scheme} as a gift for {schemer}, who has not asked for it."),
    Thread("is paid by {schemer}, by the week", "to be paid again, by both sides if possible", "is owed two months' wages, and will take {bribe} gp to drop everything and go", "{schemer} is paying for {scheme}, to keep {town} too busy to notice {work}."),
    Thread("means to supplant {schemer}", "the party tested, and then sent on as a weapon", "has been skimming the supplies, and will give up anything to keep that quiet", "{who} has built {scheme} on supplies that {schemer} meant for {work}."),
    Thread("serves because {schemer} holds a hostage", "to do just enough to keep a hostage alive", "changes sides for an oath to free the hostage, who is in a cell under the last room of {deepest}", "{schemer} holds a hostage, and has named {scheme} as the ransom."),
    Thread("believes every word that {schemer} says", "converts, or failing that, examples", "has never been told the truth about {work}, and would be too appalled to fight on", "{who} has it from {schemer} that {scheme} will save {town}. In truth it only buys time for {work}."),
    Thread("ruled all this, until {villain} came", "to have the place back as it was", "would join an attack on {villain}, if asked as an equal", "{who} has lost the deeps to {villain}, and hopes through {scheme} to grow strong enough to take them back."),
    Thread("shares an old crime with {schemer}", "no witnesses", "carries a written confession, and will do anything to get it back if it is snatched ({fair_dc})", "{schemer} knows what would hang {who}, and the price of silence is {scheme}.", "passive"),
    Thread("is bound to {schemer} by a true name", "to be free, but may not say so", "was ordered only to stop those who walk in, and gladly lets by anyone who crawls or is carried", "{schemer} compels all this by a true name, as a trial run for {work}."),
    Thread("worships {brute} as a god", "worthy offerings, and the party will do", "has never once been noticed by it, and breaks down if that is said aloud", "{who} means {scheme} as an offering to {brute}, which knows nothing of it.", "passive"),
    Thread("woke {brute}, and has been hiding the fact", "nobody to go any further and find out", "helps anyone who swears to tell {town} that it woke by itself", "{who} woke {brute} while preparing {scheme}, and is now hurrying to finish and be gone."),
    Thread("believes that {brute} can be tamed", "time for one more try at taming {brute}", "has lost six handlers to it, and gives way to anyone who asks their names", "{who} hopes that {scheme} will give the power to master {brute}."),
    Thread("lives on what {brute} leaves behind", "things to stay just as they are", "knows that it cannot last, and will take {bribe} gp to drop everything and go", "{who} would never have dared to begin {scheme} if {brute} had not frightened off the law."),
    Thread("barely survived a meeting with {brute}", "more walls, more guards and no visitors", "flees from a good imitation of {brute} ({hard_dc})", "{who} is in terror of {brute}, and has seized on {scheme} as the only hope of being safe."),
)
MUTE_CHIEFS = (
    Thread("was collared by {schemer}, to guard the way", "to be rid of the collar", "leaves for good if the collar is cut, which takes an action and a {fair_check}", "{schemer} put {who} here as a guard, and does not care what else it does."),
    Thread("is kept by the servants of {schemer}", "its keeper, who is late", "ignores anyone in a keeper's apron; one hangs by the door", "{who} has run wild since {schemer} called its keepers away to {work}."),
    Thread("was driven from its den by {villain}", "a place where it will not be driven out again", "panics, and loses a turn, the first time that it hears the name of what it fled", "None of this would have begun if {villain} had not driven {who} up from the deeps."),
    Thread("was bred by {schemer}, and thrown out as a failure", "to get back to where it was made", "follows peaceably anyone who calls it kindly ({fair_dc})", "{schemer} meant {who} to help with {work}, and turned it loose when it would not."),
    Thread("answers to a whistle that {schemer} carries", "to hear the whistle, and be told what to do", "obeys a good imitation ({hard_dc}) for a round", "{schemer} set {who} to this, to keep eyes off {work}."),
    Thread("was woken by the coming of {villain}", "quiet", "settles and sleeps if nobody makes a sound for a whole round", "{who} lay quiet for years, until {villain} began {work} underneath it."),
    Thread("follows {brute} as a jackal follows a lion", "the leavings of something greater", "cringes, and lets the party by, if one blow takes a third of its hit points", "{who} came here in the wake of {brute}, and has grown bold on its leavings."),
    Thread("is maddened by the nearness of {villain}", "the throbbing in the floor to stop", "grows calm for as long as anyone drums or sings over the sound", "{who} was harmless until {villain} began {work}, which it feels through the floor."),
)
GUESTS = (
    Thread("taught {schemer}, long ago", "to talk the old pupil out of it", "supplied the idea for {work}, and still thinks it rather fine"),
    Thread("was left for dead by {schemer}", "to strike the last blow", "swore an oath of service first, and cannot break it while anyone is watching"),
    Thread("spies for {schemer}", "to join the party as a guide", "reports each night by a bird, so nothing in {below} can be surprised"),
    Thread("is owed a fortune by {schemer}", "the debtor taken alive", "has already sold the debt in {town}, twice"),
    Thread("was once the closest friend of {schemer}", "a letter delivered, unread", "has dusted the letter with poison: whoever opens it takes 2d6 damage"),
    Thread("rebuilt the last room of {deepest} for {schemer}", "safe passage to the surface", "left a flaw in it, and can tell how to cancel one of its {lair}"),
    Thread("was sent by a rival to watch {schemer}", "a full account of {work}", "has orders to take it over rather than stop it"),
    Thread("is the heir whom {schemer} passed over", "what was promised, and an apology", "would take up {work} within a week of inheriting it"),
    Thread("deserted from the guard of {schemer}", "a pardon from {town}", "still knows the password, which gets the party past one room of guards"),
    Thread("keeps the accounts of {schemer}", "to leave, with the books", "has embezzled {bribe} gp, and has it close at hand"),
    Thread("was cursed by {schemer} never to leave {site}", "the curse lifted, which only {villain_s} defeat will do", "earned the curse, by selling out the last party that came"),
    Thread("is writing the life of {schemer}", "an ending, and the party's names spelled right", "has heard enough boasting to describe every one of {villain_s} abilities"),
    Thread("came to offer {schemer} an alliance, and was laughed at", "to see that laughter answered", "would still accept, if the offer came back"),
    Thread("lost a whole household to {schemer}", "to learn what became of them", "knows already that they went willingly"),
    Thread("owes a life to {schemer}", "the party to turn back unharmed", "will pay the debt by sending one warning, and is then free to help"),
    Thread("supplies {schemer} with what {work} needs", "one last delivery paid for", "has been watering the goods, which adds a week to {villain_s} deadline"),
    Thread("was the first choice of {schemer} for the post that {chief} holds", "to see {chief} humbled", "knows the secret of {chief}, and will sell it"),
    Thread("nursed {schemer} through a fever", "nobody killed who need not be", "kept back the last of the medicine: two doses, each healing 2d6"),
    Thread("stole from {schemer}, and cannot get out with it", "a diversion", "took the wrong box, and has not dared to look: it holds a live wasps' nest"),
    Thread("writes out the orders of {schemer}", "a day's sleep and a new trade", "can forge the signature, and has sent one room's monsters away with it before"),
    Thread("swore to a dying friend to protect {schemer}", "a way to stop {work} without a death", "will step in front of the killing blow"),
    Thread("was to have married {schemer}", "a ring returned, in person", "broke it off, and fears that {work} is the result"),
    Thread("tastes the food of {schemer}", "one meal that is certainly safe", "could slip in a drug that puts {villain_s} first attack at disadvantage"),
    Thread("was jester to {schemer}, until one joke too many", "an audience", "remembers the joke, which makes {villain} attack the teller and no one else for a round"),
    Thread("has come to serve a writ on {schemer}", "an escort, and two witnesses", "has let the writ expire, and altered the date"),
    Thread("once beat {schemer} at cards, and was locked up for it", "the winnings, which come to {bribe} gp", "cheated, and will cheat the party too"),
    Thread("told the fortune of {schemer}, and foretold success", "to be far away when it is put to the test", "lied: the cards showed strangers, as many as there are in the party"),
    Thread("painted the portrait of {schemer}", "the fee, or the painting back", "noticed an old wound at the sittings: the first attack aimed at it has advantage"),
    Thread("was the first to tell {town} about {schemer}, and was not believed", "an apology, in the market square", "made the story up, and was horrified to find it true"),
    Thread("carries messages for {schemer}", "somebody else to deliver the latest, which is bad news", "reads them all, and knows the secret of {chief}"),
    Thread("has hunted {villain} for eleven years", "company for the last stretch", "has had three chances already, and froze each time"),
    Thread("has dreamed of {villain} every night for a year", "a night's sleep", "is dreamed of in return, so {villain} cannot be surprised by anyone in this company"),
    Thread("was hired by {town} to kill {villain}", "half the reward, for no more than advice", "spent the advance, and has never killed anyone"),
    Thread("is all that is left of the last party to face {villain}", "the others' bodies brought out", "ran first, and barred the door on them"),
    Thread("broke the seal that kept {villain} out of {deepest}", "to put it right without being found out", "still has half of the seal, which cancels one of the {lair} if it is held up"),
    Thread("has wagered everything that {villain} will fall this month", "the party to hurry", "makes light of every danger, and knows better"),
    Thread("lived in {deepest} until {villain} came", "a keepsake fetched from the last room", "can draw that level from memory, but leaves out one door by mistake"),
    Thread("sells charms against {villain}", "ten gp each, or three for twenty-five", "does not know that one of them works: its wearer has advantage on one save"),
    Thread("is following a child who went to look at {villain}", "help with the search", "found the child safe days ago, and is really after a cache of {bribe} gp"),
    Thread("was named in a prophecy as the bane of {villain}", "somebody else to do it", "is the wrong twin"),
    Thread("bears a wound from {villain} that will not close", "any healing that the party can spare", "feels it ache when {chief} is in the next room"),
    Thread("has been mapping the ways round {villain}", "lamp oil, and someone to hold the other end of the string", "has hidden a week's food and 50 ft of rope on every level"),
    Thread("has come to make a trophy of {brute}", "the party to wear it down first", "means to claim the whole reward in {town}"),
    Thread("is writing the first study of {brute}", "measurements, taken from life", "can describe every one of its abilities, but only to those who promise to spare it"),
    Thread("looked after {brute} when it was small", "to see it once more", "is still known to it: it loses a turn on hearing that voice"),
    Thread("preaches that {brute} is a judgement on {town}", "the party to repent and go home", "has been leaving a trail to lead it there"),
    Thread("was paid to keep watch on {brute}", "a good word put in with {town}", "was asleep on the night that it mattered"),
    Thread("has sold {brute} to a travelling show", "it taken alive, somehow", "has a net that will hold it for just one round"),
    Thread("has learned to creep past {brute}", "{bribe} gp for the trick", "only smears on lamp oil, which gives advantage on hiding from it"),
    Thread("claims to speak for {brute}", "tribute, on its behalf", "has never been within a hundred yards of it"),
)
MUTE_GUESTS = (
    Thread("escaped from the pens of {schemer}", "a friend, and a way out", "remembers the way to {below}, and leads there anyone who is kind to it"),
    Thread("was the pet of {schemer}, and was discarded", "to be taken along", "is still loved: {villain} loses a turn on seeing it"),
    Thread("bears the brand of {schemer}", "the iron taken out of its side", "comes back once, in the party's worst fight, if that is done"),
    Thread("was set to watch by {schemer}", "only to follow, at a distance", "shows its master all that it sees, until it is hooded"),
    Thread("is the one thing that {schemer} failed to tame", "to be let alone", "shies at traps, and gives advantage on finding them while it is near"),
    Thread("lost the last of its kind to {villain}", "something to fight", "attacks {chief} on sight"),
    Thread("has been wasting away since {villain} came", "anything that the party can spare", "leads whoever helps it to {bribe} gp in old coin"),
    Thread("belonged to an explorer who went to face {villain}", "its owner back", "still carries the explorer's satchel, with a map of {far}"),
    Thread("was mauled by {villain}, and got away", "its hurts seen to", "trembles at any door with a hostile monster behind it"),
    Thread("was turned out of its den by {villain}", "somewhere safe to rest", "knows a hole where the party can rest once, undisturbed"),
    Thread("has been trailing {villain} for months", "stronger company", "joins the fight against {villain}, for one round"),
    Thread("copies whatever it has seen {villain} do", "to be noticed", "acts out one of {villain_s} abilities for anyone who watches patiently"),
    Thread("was a person, until it came too near {villain}", "to be understood", "can scratch one word a day, and turns back when {villain} falls"),
    Thread("hoards what {villain} lets fall", "anything that shines", "will swap a flask that heals 2d6 for a mirror or a bright coin"),
)
# Each follows a name. None is in sight at first, since the text to read aloud does not show them.
WITH_MONSTERS = (
    "is shut in a crate here, and knocks once the monsters are dealt with",
    "hides here, and comes out once the monsters are dealt with",
    "arrives just after the party, and keeps out of any fight",
    "watches from a crack in the wall, and comes out to whoever wins",
    "whispers to the party from a hiding place by the door",
    "is drawn by any noise here, and arrives when it is over",
)
ALONE = (
    "has a hiding place here, and coughs at the wrong moment",
    "steps out of the dark once the party has looked round",
    "comes in as the party is about to leave",
    "has been following the party, and shows up here",
    "is asleep in a dark corner, and is found by any search",
    "calls out from the shadows, to ask who is there",
)
MUTE_MEETINGS = ("lies low here, and shows itself when all is quiet", "creeps in behind the party, and keeps out of any fight", "is heard before it is seen, and comes in once all is quiet", "keeps so still in the shadows that only a search finds it")
AT_LARGE = ("roams this level, and can be met anywhere on it",)
# For a creature that is promoted, and so needs a name.
NAMES = ("Grell", "Old Vasha", "Mottle", "Karrow", "Sixpence", "Ulm", "Thessaly", "Brack", "Nettle", "Oru", "Hask", "Little Doom", "Verrin", "Sool", "Ambry", "Tarn-Eye", "Quoit", "Maugrim", "Ish", "Dandle", "Corvane", "Pell")

# For the slots `{fair_check}` and `{fair_dc}`, and so on: a test of wits, and any other.
CHECK_DCS = {"fair": 13, "hard": 15}
