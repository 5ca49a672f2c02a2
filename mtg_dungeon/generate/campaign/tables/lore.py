"""The sentences of a campaign's first and last pages, and of its levels' openings."""

ASKS = (
    ("The way to {boss} is through {site}. End it, and there's {reward}.",),
    ("Start at {site}, and keep on until you find {boss}. We've raised {reward}.",),
    ("I followed them as far as {site}. Go further, stop {boss}, and have {reward}.",),
    ("It comes from {boss}, by way of {site}. Will {reward} do?",),
    ("Nobody who went into {site} got as far as {boss}. Do better, for {reward}.",),
    ("I blame {boss}, and the tracks go into {site}. I can pay {reward}.",),
    ("Here's the road to {site}. Past that I can't help you. {reward}, when you've stopped {boss}.",),
    ("For {reward}, will you go in at {site} and put a stop to {boss}?",),
)
# Read out between two levels, which need not be alike. Each goes down, and then along.
DESCENTS = (
    ("The stairs wind down through layers of rock, red and then grey, and a long tunnel lets you out at {site}.",),
    ("Water runs down the stairs beside you, and along a mile of culvert to {site}.",),
    ("The stairs come out on the wall of a chasm, and a long ledge leads on to {site}.",),
    ("You count nine hundred steps, each worn by heavy loads. An hour of tunnel brings you to {site}.",),
    ("The stairs turn so tightly that you are giddy for half of the long passage to {site}.",),
    ("Roots have pushed through the stairs. You climb down among them, and follow a long burrow to {site}.",),
    ("Chalk arrows lead down the stairs and along a mile of tunnel. The last has been crossed out, and beyond it is {site}.",),
    ("The stairs give way to ladders, and the ladders to stairs again. From their foot, an old mine road runs to {site}.",),
    ("You pick your way down stairs littered with broken crates, and along a cart tunnel to {site}.",),
    ("The stairs drop through a bed of white salt. After a mile of galleries, you reach {site} thirsty.",),
)
SETTING = "{place} is {what}. Stairs and a long tunnel lead to it from {above}."
CHIEF = ("{who} ({look}) {duty}.", "{name} {tie}.")
WAY_IN = "Room 1 is reached by {front}."
TO_NOTE = "Whether {chief} escapes or is spared, and whether {deed}."
# What else the next level turns on, for an even level and an odd one.
DEEDS = ("{person} ({person_room}) is helped", "anyone takes the bargain of the {bargain} ({bargain_room})")
ECHOES = "What the party has done so far may change {rooms}."

SABOTAGE = "Spoiling {things} weakens {boss}, whose cry is heard from {where}. Anyone who talks knows how, and knows {boss_s} past. Mere smashing works too, but brings a wanderer."
TRUTH = "{truth} Clues are in {clues}."
WEEKS = 3  # that a campaign's villain needs to gain
CLOCK = (
    "It counts lost weeks, and at three it is too late. A week is lost each time that the party"
    " goes home with a level unfinished, unless that level's “The day” calls for the trip. Nothing"
    " else moves it."
)
WAY_HOME = (
    "The levels are separate, neighbouring places, joined by long stairs and tunnels. Those are"
    " the only way in or home. Crossing a finished level takes one check for wanderers."
)
SHORT_CLOCK = "Show a sign each time that the party sleeps or goes home. {signs} 4: Too late."
IF_SIDED = "A faction that was helped takes over {top}, and the party is always safe there."
