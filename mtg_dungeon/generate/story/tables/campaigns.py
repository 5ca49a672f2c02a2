"""The rows that a level's own story uses only when the level is part of a campaign."""

from mtg_dungeon.generate.story.tables.plots import URGES, Plot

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
