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
    ("began {work} with {other}, and does most of the labour", "an equal share of the credit", "stands idle for a round, once, if the party praises only {other}"),
    ("has followed {other} since they were both young", "to bring {other} through this alive", "surrenders to save {other} from a killing blow"),
    ("is bound to {other} by a treaty that neither trusts", "to be the one left standing", "surrenders as soon as {other} falls, if allowed to walk away"),
    ("thought of {work} first, as a joke, and never expected {other} to listen", "a way to say so", "loses a round to arguing, once, if asked whose idea it all was"),
    ("owes {other} a life, and is tired of hearing about it", "to be quits", "takes one blow meant for {other}, and then walks out"),
)
MUTE_PARTNERS = (
    ("never strays far from {other}", "to keep all harm from {other}", "stops fighting if {other} falls, and stands over the body"),
    ("goes wherever {other} goes", "whatever {other} leaves", "always attacks whoever last hurt {other}, and can be led about by that"),
    ("was reared by {other}", "praise from {other}", "stands idle for a round, once, at a “Stay” given in a good copy of that voice ({sway})"),
)
# Whatever is written on a thing is given in full, so that the party can read it out.
CHIEFS = (
    Price("signed on with {schemer} while drunk, and never breaks a contract", "a beer mat reading “I will guard the place for ever”", "eats this contract, if it is handed over, and goes off duty for good"),
    Price("lost a duel to {schemer}, and must serve until the broken sword is returned", "a sword hilt tied with black ribbon", "is free on receiving it, bows, and leaves"),
    Price("has worked a year for one word of praise from {schemer}", "an unsent note reading “Well done, whatever your name is”", "reads it twice, and leaves the party to do as it likes"),
    Price("was promised the rule of {town} by {schemer}", "a mayor's chain of painted tin", "sees from it what the promise was worth, and sulks while the party passes"),
    Price("means to supplant {schemer}, and has been careless enough to write so", "a notebook reading “When I am in charge” on every page", "gives up the room to get it back"),
    Price("believes that all {town} is grateful for {work}, and has heard that it sent a letter", "a petition reading “Please stop”, with nine hundred names", "reads every name, which takes ten minutes, and then resigns"),
    Price("is hiding here from a wedding, and dare not leave until it is called off", "a ring tagged “I have married someone else”", "weeps with relief at the sight, and leaves at once"),
    Price("owes {schemer} a fortune, lost at dice, and suspects the dice", "a pair of dice that always throw sixes", "throws them three times, goes very quiet, and waves the party on"),
    Price("was master of this place before {work}, and stays to limit the damage", "the front door key, on a velvet cord", "takes it and a promise to break nothing, and stands aside"),
    Price("cannot sleep, and took the post for something to do at night", "a goose-down pillow", "falls asleep within a round of getting it, and sleeps for a day"),
    Price("is writing the history of {work}, and has lost the only copy", "a manuscript that stops at “And then some fools came in”", "trades the room for it, and for the party's names, correctly spelt"),
    Price("once stole a prize pig in {town}, and serves so that {schemer} will not tell", "a rosette reading “Best Pig”", "pays {gold} for this evidence, and is gone within the minute"),
    Price("has had no letter from home in years, and so has nowhere else to go", "a bundle of letters that all say “Come home”", "sees that they were kept back, and goes"),
    Price("holds the post until relieved, and has waited two years", "an order reading “You are relieved”", "salutes whoever presents it, and hands over the room"),
    Price("has a raging toothache, and takes it out on all comers", "a tooth-drawer's pliers", "yields to anyone who pulls the tooth ({force}; a failure only hurts, and may be tried again)"),
    Price("is paid in a medicine that {schemer} alone can make, and longs for the recipe", "a card reading “The Cure: sugar, water”", "knows the handwriting, feels suddenly well, and walks out"),
    Price("worships {brute}, and is waiting for a sign", "a slate reading “It is only an animal. Go home”", "takes this for the sign, and goes"),
    Price("disturbed {brute} in the first place, and wants nobody to find out", "a monogrammed crowbar", "lets by anyone who hands over this evidence and swears silence"),
    Price("hopes to sell tickets to see {brute}, having lost a life's savings", "a locked cash box that will not be forced", "has the key, finds just enough inside to retire on, and does"),
    Price("has hunted {brute} for years, and will let nobody else be first", "a hunting horn with a bite out of it", "dropped it while running away, and gives way to whoever returns it without comment"),
)
MUTE_CHIEFS = (
    Price("came in out of the cold, and is still shivering", "a hot brick that never cools", "curls round it wherever it is put, and stays there"),
    Price("was told to stay, by a keeper who has since died", "a whistle marked “Two blasts: off duty”", "leaves the post for good at two blasts"),
    Price("is maddened by a tight iron collar", "a key tagged “Collar”", "goes quietly once unlocked (an action, within reach)"),
    Price("has been robbed of something small, and blames all comers", "a much-chewed rag doll", "takes it very gently, and loses interest in everything else"),
    Price("is kept awake by {work}, and has not slept for a month", "a musical box", "sleeps while it plays, which is an hour to a winding"),
    Price("obeys whoever wears a certain hat, and last heard “Let nobody by”", "a foreman's yellow hat", "stands aside for its wearer, and takes no other order"),
    Price("has mistaken this room for a nest, and is brooding it", "a china egg", "moves off to sit on that instead"),
    Price("was drawn here by the sound of {work}", "a tuning fork", "follows its note anywhere on this level, and will not fight while it rings"),
    Price("is always hungry, and the fiercer for it", "a crock of honeyed meal", "takes an hour to lick it clean, and notices nothing else"),
    Price("is lonely, and has never met another of the kind", "a hand mirror in a shell frame", "gazes into it, content, until struck"),
    Price("has an itch that only the walls of this room can reach", "a long-handled yard brush", "lies still for as long as someone scrubs"),
    Price("guards the spot where a child from {town} once stopped to be kind", "a child's red mitten", "takes the scent from it, and sets off peaceably for {town}"),
)
# What a mini-boss's room is doing. Each follows the words for who they are.
POSES = (
    "look<s> you over, one by one", "<has/have> plainly been waiting", "turn<s> from the far wall",
    "rise<s> without haste", "hold<s> the middle of the floor", "stop<s> short at the sight of you",
)
# How two cards can be of one person.
DOUBLES = (
    ("is {other} as of ten years ago, shaken loose in time by {work}",),
    ("is the reflection of {other}, and climbed out of a mirror when {work} began",),
    ("is who {other} would have been, after one different choice",),
    ("is a dream that {other} keeps having, made solid by {work}",),
)
