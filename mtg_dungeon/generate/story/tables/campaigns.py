"""What joins a campaign's levels: its overview, ways down and clues. The slots are in `cast.py`."""

from mtg_dungeon.generate.story.tables.plots import URGES, Plot

TITLES = (
    "The Road to {deepest}", "What Lies Under {top}", "Down to {deepest}", "The Long Stair to {lord}",
    "{lord_s} Shadow over {town}", "The Deeps Below {town}", "All the Way Down to {lord}",
)
OPENINGS = ("The troubles of {town} come one after another, and they all have one cause.", "{town} is about to have a very bad season, and only the last of its troubles is the real one.", "The people of {town} think that they are merely unlucky.")
AIMS = ("Deep in {deepest}, {who} {doing}.",)
SCREENS = ("The party starts in {top}, knowing nothing of this. Each level has a trouble of its own, and clues that lead on down.",)
ENDINGS = ("With {villains} beaten, {work} comes to nothing, and whatever is left in the place scatters within the month.",)
# These end a level's "What is going on".
MASTERLESS_LINKS = ("It was set off by {work}, which is going on far below.",)
KEEPERS = ("{chief}, the level's mini-boss, holds room {room}.",)
# What a leader's company wants, if the leader cannot speak and if it can.
FOLLOWING = ("to stay close to {who}, which wants {want}", "to please {who}, who wants {want}")
LAST_ROOMS = ("It ends in room {last}, when the party has dealt with {boss}.",)

# A lower level's setting. Few of the sites were built underground, so each says how it is reached.
BENEATH = ("Beyond {above} lies {site}, {what}.", "The stairs from {above} lead to {site}, {what}.", "{site}, {what}, is reached only through {above}.")
DESCENTS = {
    "warren": "The way there ends in an old shaft, with ladders lashed end to end.",
    "drowned": "The way there follows a buried river for miles, down to the coast.",
    "manor": "Its own doors are walled up, and the way in is the family's escape tunnel.",
    "necropolis": "The ground gave way under its dead long ago, and it sank whole.",
    "haunt": "The earth has closed over it since, and the way in is down a chimney.",
    "works": "The last of the way there is by a goods hoist, which still runs.",
    "wood": "It stands at the bottom of a vast sinkhole, where a little daylight still falls.",
    "wilds": "The way there comes out in a sunken valley, walled in by cliffs.",
    "peak": "The way there is an old lava tube, which runs for miles to the mountain's roots.",
    "temple": "The way there is a penitents' tunnel of a thousand steps, which comes out in its crypt.",
    "keep": "An earthquake swallowed it whole, and the way in is a sappers' tunnel.",
    "college": "A miscast spell sank it into the rock, with its lamps still lit.",
    "hideout": "The way there is a smugglers' tunnel, an hour long and barely shoulder wide.",
    "hive": "The way there has been chewed through the rock, and is slick with wax.",
    "rift": "Distance goes wrong on the way there, and the last step is many miles long.",
    "pit": "It has been sinking by a yard a year, and the stairs have been added to as it goes.",
    "revel": "The stairs pass through a ring of toadstools, and come out somewhere that is not below at all.",
}
# By now the party is known in town.
RETURNS = (
    "Word of what you did in {above} has got round {town}, and it brings you {name}, {patron}.",
    "You have hardly washed off the dirt of {above} when {name}, {patron}, asks for you.",
    "The cheering in {town} does not last. {name}, {patron}, is waiting for you with worse news.",
)
# Plots for a boss that cannot scheme. A campaign may have one on every level.
DEEP_URGES = {
    "beast": (
        *URGES["beast"],
        Plot("The Sinking of {town}", "a mason with plaster in his hair", "Three houses have gone into the ground since Sunday, and there are claw marks on what is left", "<is/are> digging out a den, and the digging has reached {town}", "the high street falls in", "the digging of the den", "fresh earth is heaped to the roof, with doorsteps and chimney pots in it"),
        Plot("The Calling at {site}", "a kennel keeper with a bandaged hand", "Something cries under the ground at night, and every animal in {town} breaks its rope to go to it", "<is/are> calling for a mate, and every wild thing for miles is answering", "they all arrive, by way of {town}", "the calling", "the floor is trodden into a ring, and strewn with broken halters"),
        Plot("The Dry Wells of {town}", "a brewer with empty vats", "Our wells are down to mud, and what we do draw up has hair and scales in it", "<has/have> dammed the spring that waters {town}, to make a wallow", "the dam bursts, and {town} gets a month's water in a minute", "the dam", "black water strains behind a bank of bones and timber")),
    "other": (
        URGES["other"][1],
        Plot("The Cold from {site}", "a charcoal burner with frostbitten ears", "Our fires give light but no heat, and the millpond froze at noon", "<is/are> soaking up all the warmth for miles around", "the last hearth in {town} goes out", "the drinking of the warmth", "a hundred stolen hearth fires hang in the air, quite still"),
        Plot("The Hum Under {town}", "a glazier with more work than she can bear", "There is a note coming out of the ground, and it has broken every window and begun on the walls", "<is/are> sounding one note without end, a little louder each day", "{town} is shaken to gravel", "the endless note", "dust stands in trembling rings on the floor"),
        Plot("The Heap at {site}", "a sexton who has lost his spade", "Things get up in the night and leave: spoons at first, then gates, and yesterday a cow", "<is/are> drawing in everything loose, and heaping it into a second body", "the heap gets up, and goes to {town} for more", "the heap", "a mound of gates, pans and cartwheels has begun to grow arms"),
        Plot("The Fog of {town}", "a ferryman who has lost the river", "A fog comes out of the ground at dusk, and those who walk into it come back days later, or not at all", "<is/are> breathing out a fog in which all ways lead down", "it settles on {town} for good", "the spreading of the fog", "fog pours over the floor from a mound of lost lanterns")),
}

# Each clue is where it is found, and its words. This is in a level's last room, and says who is next.
ORDERS = (
    ("A letter, kept by {chief}", "“Hold {site} and ask no questions. Send all reports down to {next}, in {below}.”"),
    ("A tally book by the way down", "“Forty loads sent down to {below} this month, on the word of {next}. Nothing has come back up.”"),
    ("A half-written note, dropped by {chief}", "“To {next}, in {below}: there are strangers in {site}. If I fall, they will come to you.”"),
    ("A pass, nailed up by the way down", "“Admit the bearer to {below}. Any other is to be brought before {next}.”"),
)
WARNINGS = (
    ("Scratched beside the way down by an earlier party", "“This was only the porch. {below} is further down, and there you will find {next}.”"),
    ("The last page of a dead explorer's diary", "“We thought that it ended here. But the stairs go on to {below}, and to {next}.”"),
    ("Chalked on the top step", "“{below}. Five of us went down. Do not let {next} hear you.”"),
)
SIGNPOSTS = (("Cut into the wall by the way down", "“To {below}. What is wrong in {site} began further down.”"),)
# Found earlier on a level. Each shows what is being done on the next.
GLIMPSES = (
    ("A charcoal sketch, dropped by a runaway", "It shows a room where {sight}. Underneath is written “{below}”."),
    ("A scratched picture, low on a wall", "In it, {sight}. An arrow points down, beside the words “{below}”."),
    ("A page torn from a diary", "“I have been down to {below}, and nobody will believe me. There is a room there where {sight}.”"),
)
# These show the villain without a name, on the levels above. The first are for one that can speak.
TOKENS = (
    ("A wax seal, on a torn wrapper", "It shows {look}. Round the rim runs “All for {work}”."),
    ("A new-struck coin, in a crack in the floor", "It bears the likeness of {look}, and the words “{town}, Year One”."),
)
HINTS = (
    ("A drawing in soot, high on a wall", "Small figures run up a long stair. At its foot, far larger, is {look}."),
    ("A prisoner's message, in a bottle", "“{chief} is not the worst of it. At the very bottom there is {look}, and everything here comes of that.”"),
    ("A clay figure, in a niche with a candle end", "It is {look}, with tiny people underfoot. On its base is scratched “Stay down there, and spare {town}”."),
)
# Found on the last level: the villain's secret, and the first lair action.
CONFIDENCES = ("Scratched on the wall by a prisoner", "A note in a dead adventurer's boot", "Written inside the lid of an empty tinderbox")
LAIR_SIGNS = (
    ("A survivor's note, wedged in a crack", "“The last room itself fights for {villains}. First it {omen}.”"),
    ("Daubed on the floor, with an arrow", "“Beware the room as much as {villains}. We had hardly begun when it {omened}.”"),
)
# What a lair action does, by the first of these that its text holds, and how a survivor tells it.
OMENS = (
    ("maimed", "picks one of you, and breaks bones", "half killed the best of us"),
    ("phased out", "makes things vanish for a while", "began to make things vanish"),
    ("hurled out", "throws you out of the door", "threw one of us out of the door"),
    ("entangled", "holds you fast", "had us by the ankles"),
    ("charmed", "turns friend against friend", "turned friend against friend"),
    ("summons", "calls up more to fight you", "called up more to fight us"),
    (" damage (DC", "strikes, so be ready to dodge", "struck at us out of nowhere"),
    ("get -", "saps your strength", "sapped our strength"),
    ("gets -", "saps your strength", "sapped our strength"),
    ("breaks until", "goes for your gear", "broke our gear"),
    ("drops", "pulls things from your hands", "pulled things from our hands"),
    ("heal", "heals its own side", "began to heal its own side"),
    ("", "works a spell of its own", "worked a spell of its own"),
)
