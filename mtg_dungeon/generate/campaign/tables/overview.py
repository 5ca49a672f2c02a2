"""A campaign's title and overview, and what ties a level to it. `cast.py` explains the slots."""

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
