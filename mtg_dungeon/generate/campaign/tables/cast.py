"""A campaign's villains and mini-bosses."""

from typing import NamedTuple


class Price(NamedTuple):
    """Why a mini-boss is here, the thing that would end that, and what the mini-boss does for it."""

    tie: str  # follows a name, as `secret` does
    thing: str  # can be carried, and is put in a room
    secret: str


WANT = "{thing} ({where})"
# A want and a secret.
VILLAIN = ("to go on with {work}", "can be stopped without a fight by {token} ({token_room})")
# Each is a tie, a want and a secret. `{other}` is the villain who leads.
PARTNERS = (
    ("began {work} with {other}, and does most of the labour", "an equal share of the credit", "stands idle for a round if the party treats {other} as the only one who matters"),
    ("has followed {other} since they were both young", "to bring {other} through this alive", "surrenders to save {other} from a killing blow"),
    ("is bound to {other} by a treaty that neither trusts", "to be the one left standing", "offers terms as soon as {other} falls"),
    ("thought of {work} first, as a joke, and never expected {other} to do it", "a way to say so", "loses a turn to arguing if asked whose idea it was"),
    ("owes {other} a life, and is tired of hearing about it", "to be quits", "takes one blow meant for {other}, and then walks out"),
)
MUTE_PARTNERS = (
    ("never strays far from {other}", "to keep all harm from {other}", "stops fighting if {other} falls, and stands over the body"),
    ("goes wherever {other} goes", "whatever {other} leaves", "always attacks whoever last hurt {other}, and can be led about by that"),
    ("was reared by {other}", "praise from {other}", "obeys one order given in a good copy of that voice ({sway})"),
)
CHIEFS = (
    Price("signed on with {schemer} while drunk, and never breaks a contract", "a contract on a beer mat", "eats it, if it is handed over, and goes off duty for good"),
    Price("lost a duel to {schemer}, and must serve until rearmed", "a sword hilt tied with black ribbon", "is free on receiving it, but asks for one bout first, to the first hit"),
    Price("has worked a year for one word of praise from {schemer}", "an undelivered letter of thanks", "reads it, finds the name misspelt, and leaves the party to do as it likes"),
    Price("was promised the rule of {town} by {schemer}", "a mayor's chain of painted tin", "sees from it what the promise was worth, and sulks while the party passes"),
    Price("means to supplant {schemer}, and is learning how it is all done", "a notebook marked “My Turn”", "yields anything to whoever threatens to read it out"),
    Price("believes that {work} will be the saving of {town}", "a petition of nine hundred names", "reads every name, which takes ten minutes, and then resigns"),
    Price("is hiding here from a wedding in {town}", "a returned engagement ring", "weeps with relief at the sight, and leaves at once"),
    Price("owes {schemer} a fortune, lost at dice", "a pair of loaded dice", "throws them three times, goes very quiet, and waves the party on"),
    Price("was master of this place before {work}, and stays to limit the damage", "the deeds of the place, in a tin", "takes them and a promise to break nothing, and stands aside"),
    Price("sleeps only when worn out, and toiling at {work} is wonderfully tiring", "a goose-down pillow", "falls asleep within a round of getting it, and the rest dare not make a noise"),
    Price("is writing the history of {work}, and wants it to end well", "a manuscript, lacking its last chapter", "trades the room for it, and for the party's names, correctly spelt"),
    Price("took the post under a false name, and lives in dread of being known", "a wanted poster, a good likeness", "pays {gold} for it, and is gone within the minute"),
    Price("was told that the family had written to say “Stay away”", "a bundle of intercepted letters", "finds that each says “Come home”, and goes"),
    Price("holds the post until relieved, and has waited two years", "a sealed order of relief", "salutes whoever presents it, and hands over the room"),
    Price("has a raging toothache, and only the noise of {work} drowns it", "a tooth-drawer's pliers", "yields to anyone who pulls the tooth ({force}; a failure starts the fight)"),
    Price("is paid in a medicine that {schemer} alone can make", "a recipe for sugar water, labelled “The Cure”", "knows the handwriting, feels suddenly well, and walks out"),
    Price("worships {brute}, and takes {work} for a miracle", "a naturalist's notes on the whole business", "reads that it is all mere instinct, and sits down, past caring"),
    Price("disturbed {brute} in the first place, and wants nobody to find out", "a monogrammed crowbar", "lets by anyone who hands over this evidence and swears silence"),
    Price("sells tickets to see {brute}, and cannot afford to have it stopped", "a cash box with a false bottom", "takes it, finds enough inside to retire on, and does"),
    Price("has hunted {brute} for years, and will let nobody else be first", "a hunting horn with a bite out of it", "gives way to whoever returns it, and is ashamed to say how it was lost"),
)
MUTE_CHIEFS = (
    Price("was lured here by the warmth of {work}", "a stone that is always hot", "curls round it wherever it is put, and the rest settle too"),
    Price("was told to stay, by a keeper who has since died", "a dead keeper's whistle", "leaves the post for good at two blasts"),
    Price("is held to the spot by an iron collar, and maddened by it", "a collar key as long as a hand", "goes quietly once unlocked (an action, within reach)"),
    Price("has been robbed of something small, and blames all comers", "a much-chewed rag doll", "takes it very gently, and loses interest in everything else"),
    Price("is kept awake by {work}, and has not slept for a month", "a musical box", "sleeps while it plays, which is ten minutes to a winding"),
    Price("obeys whoever wears a certain hat, and last heard “Let nobody by”", "a foreman's yellow hat", "takes one new order from its wearer, and will not leave this level"),
    Price("has mistaken all this for a nest, and is brooding it", "a china egg", "moves off to sit on that instead"),
    Price("was drawn here by a note that {work} gives off", "a tuning fork", "follows the sound of it anywhere on this level"),
    Price("is starved, so as to be fiercer", "a crock of honeyed meal", "takes half an hour to lick it clean, and the rest wait for scraps"),
    Price("came in search of a lost mate, and found only {work}", "a hand mirror in a shell frame", "gazes into it, content, until struck"),
    Price("has an itch that only the walls of this room can reach", "a long-handled yard brush", "lies still for as long as someone scrubs"),
    Price("guards the spot where a friend was last seen", "a child's red mitten", "takes the scent from it, and sets off for {town}"),
)
# What a mini-boss's room is doing. Each follows the words for who they are.
POSES = (
    "stand<s> between you and the way on", "<has/have> plainly been waiting", "turn<s> from the far wall",
    "rise<s> without haste", "hold<s> the middle of the floor", "stop<s> short at the sight of you",
)
# How two cards can be of one person.
DOUBLES = (
    ("is {other} as of ten years ago, shaken loose in time by {work}",),
    ("is the reflection of {other}, and climbed out of a mirror when {work} began",),
    ("is who {other} would have been, after one different choice",),
    ("is a dream that {other} keeps having, made solid by {work}",),
)
