"""The clues that lead from level to level. `cast.py` explains the slots."""

from typing import NamedTuple


class Omen(NamedTuple):
    """How a clue tells of a lair action."""

    warning: str  # what the room does, for the `{omen}` slot
    memory: str  # what it did, for the `{omened}` slot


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
# How a survivor tells of a lair action: by the state that it inflicts, or else by its purpose.
OMENS = {
    "maim": Omen("picks one of you, and breaks bones", "half killed the best of us"),
    "banished": Omen("makes things vanish for a while", "began to make things vanish"),
    "prone": Omen("throws you off your feet", "threw one of us across the floor"),
    "restrained": Omen("holds you fast", "had us by the ankles"),
    "charmed": Omen("turns friend against friend", "turned friend against friend"),
    "weakened": Omen("saps your strength", "sapped our strength"),
    "cracked": Omen("goes for your gear", "broke our gear"),
    "disarmed": Omen("pulls things from your hands", "pulled things from our hands"),
    "summon": Omen("calls up more to fight you", "called up more to fight us"),
    "sweep": Omen("strikes at all of you at once", "struck at all of us at once"),
    "harm": Omen("strikes, so be ready to dodge", "struck at us out of nowhere"),
    "boost": Omen("lends its own side strength", "lent its own side strength"),
    "heal": Omen("heals its own side", "began to heal its own side"),
}
PLAIN_OMEN = Omen("works a spell of its own", "worked a spell of its own")
