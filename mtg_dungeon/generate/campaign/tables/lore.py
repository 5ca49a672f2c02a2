"""The sentences of a campaign's first and last pages, and of its levels' openings."""

ASKS = (
    ("The way to {boss} is through {site}. End it, and there's {reward}.",),
    ("Start at {site}, and keep on until you find {boss}. We've raised {reward}.",),
    ("I followed them as far as {site}. Go further, stop {boss}, and have {reward}.",),
    ("It comes from {boss}, by way of {site}. Will {reward} do?",),
    ("Nobody who went into {site} got as far as {boss}. Do better, for {reward}.",),
    ("I blame {boss}, and the tracks go into {site}. I can pay {reward}.",),
    ("Here's the road to {site}. Past that I can't help you. {reward}, when you've stopped {boss}.",),
    ("For {reward}, will you go in at {site} and not come out until you've seen {boss}?",),
)
# Read out between two levels, which need not be alike.
DESCENTS = (
    ("The stairs end in a worked-out mine. An hour along its rails, a last flight drops into {site}.",),
    ("Below the stairs a punt is tied to a ring. A black stream carries you to the steps of {site}.",),
    ("The stairs come out halfway down a cliff. A goat track and a covered stair bring you to {site}.",),
    ("You count nine hundred steps, each worn by heavy loads. The last is the threshold of {site}.",),
    ("A dry aqueduct leads off from the stairs. It ends, miles on, at a stair above {site}.",),
    ("The stairs open on a sunken lane, roofed with roots. By nightfall it has stepped down into {site}.",),
    ("Chalk arrows lead from the stairs through a maze of cellars, and down again into {site}.",),
    ("A rope bridge runs from the foot of the stairs across a gorge. Steps on the far side descend to {site}.",),
    ("The stairs meet a smugglers' tunnel, littered with broken crates. Its far steps go down to {site}.",),
    ("You follow a cart rut from the stairs through caves of white salt, then down a ramp to {site}.",),
)
CHIEF = ("{who} ({look}) {duty}.", "{name} {tie}.")
WAY_IN = "Room 1 is reached by {front}."
ECHOES = "What the party has done so far may change {rooms}."

SABOTAGE = "Spoiling {things} weakens {boss}, in {where}."
TRUTH = "{truth} Clues are in {clues}."
CLOCK = (
    "It moves between levels, whose openings give its signs. The party may rest freely, and go home"
    " after a level, or where the level's “The day” says that it must. Any other trip home gives"
    " {boss} a week. At three weeks, it is too late."
)
SHORT_CLOCK = "Show a sign each time that the party sleeps or goes home. {signs} 4: Too late."
IF_SIDED = "A faction that was helped takes over {top}, and the party always has a bed there."
