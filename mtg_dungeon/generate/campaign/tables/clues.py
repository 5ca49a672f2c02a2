"""The clues that lead from level to level."""

from typing import NamedTuple


class Omen(NamedTuple):
    """How a clue tells of a lair action."""

    warning: str  # what the room does, for the `{omen}` slot
    memory: str  # what it did, for the `{omened}` slot


# Each clue is where it is found, and its words. A lead is in a level's last room, and says who is next.
LEADS = (
    ("A letter that {talker} has read to rags", "“Hold {site}, and ask no questions. Everything for {work} goes down to {lower_talker}, in {below}.”"),
    ("A tally book by the way down", "“Forty loads sent down to {below} for {work}. Signed for by {lower_talker}, with no thanks.”"),
    ("A note that {talker} had not finished", "“To {lower_talker}, in {below}. Strangers are here. If I fall, tell {schemer} that it was not my fault.”"),
    ("A notice, nailed up by the way down", "“{below}: keep out. Complaints to {lower_talker}, who will eat them.”"),
    ("A complaint, pinned up with a fork", "“Why does {lower_chief} get {below}, and I this hole? I have done more for {work} than anyone. Signed, {talker}.”"),
    ("Scratched by the way down, with a belt buckle", "“We thought that it ended here. This is only the porch. Next is {below}, where {lower_chief} waits.”"),
    ("A dead surveyor's last page", "“Signs of {work} grow stronger with every step down. Tomorrow, {below}. Must avoid {lower_chief}.”"),
    ("A runaway's shirt, written on in soot", "“Got out of {below}, past {lower_chief}. Tell {town} to look deeper for {work}.”"),
    ("A child's drawing, dropped on the top step", "Stairs go down to a place labelled “{below}”, and a figure labelled “{lower_chief}”. Lower still, the crayon has gone through the paper."),
    ("A slate on a string, for messages", "“Gone down to {below} to look at the {lower_lever}. It matters to {boss}. If not back, blame {lower_chief}.”"),
    ("A pedlar's map, used to stop a draught", "“{site}: bad payers. {below}: worse. No credit to {lower_chief}, or to {boss}.”"),
    ("A message, left neatly on the top step", "“Went down to {below}, in search of {boss}. Met {lower_chief}. Going home.”"),
)
SIGNPOSTS = (("Cut over the way down", "“To {below}.”"),)
# Found on the last level, and telling of the first lair action.
LAIR_SIGNS = (
    ("A survivor's note, wedged in a crack", "“The last room itself fights for {boss}. First it {omen}.”"),
    ("Daubed on the floor, with an arrow", "“Beware the room as much as {boss}. We had hardly begun when it {omened}.”"),
)
# How a survivor tells of a lair action: by the state that it inflicts, or else by its purpose.
OMENS = {
    "maim": Omen("picks one of you, and half kills them", "half killed the best of us"),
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
