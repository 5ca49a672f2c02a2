"""Pairs of factions that want the same thing.

A faction is the monsters of some rooms, and nobody else. So no row needs hands or speech, or names
a person, a place or a thing but the one that is wanted.
"""

from typing import NamedTuple


class Side(NamedTuple):
    """One faction of a feud. `helped` and `crossed` are what it does at the last fight."""

    name: str
    who: str
    why: str  # follows the thing that it wants
    view: str  # of the `{other}`
    helped: str
    crossed: str


class Feud(NamedTuple):
    """One sturdy thing that can be carried, and the two who cannot both have it."""

    thing: str
    sides: tuple[Side, Side]


FEUDS = (
    Feud("an iron lamp that never goes out", (
        Side("the Stayers", "those who were here before {work}, and will not budge", "to make the place feel like home again", "They turn their backs on {other}.", "they shake the roof down on {boss} in round 1, for {hurt} damage", "they block the way out behind the party, until it is forced ({force})"),
        Side("the Leavers", "those who have had enough of {work}, and mean to go", "to light the way out", "They have given up waiting for {other}.", "they drag out any character who falls, alive and with 1 hit point", "their noisy going gives warning, and the party acts last in round 1"))),
    Feud("a bronze gong the size of a plate", (
        Side("the Day Shift", "those who are up at dawn, and proud of it", "to sound every morning", "They stamp about whenever {other} are resting.", "they have kept {boss} from resting, for -2 on saves", "they have fouled the threshold, and each who enters falls prone ({dodge} avoids)"),
        Side("the Night Shift", "those who stir only after dark", "to sit on, so that it never sounds again", "They have seldom seen {other}, and believe the worst.", "they creep up behind the party's foes, who get -2 to hit in round 1", "they knock over every light in round 2, and relighting one takes an action"))),
    Feud("a granite idol with a squint", (
        Side("the Kneelers", "those who adore {boss}, from a safe distance", "to bow down to, since it looks a little like {boss}", "They pity {other}, and let it show.", "they mob {boss} adoringly, which wastes one attack a round for two rounds", "one of them leaps in the way of the first blow that would hit {boss}"),
        Side("the Scowlers", "those whom {boss} <has/have> trodden on once too often", "to bury face down", "They shared a corner with {other} until last spring.", "their din from the doorway gives the party +2 on saves", "they jeer from the doorway, and the party gets -2 to hit in round 1"))),
    Feud("a small iron crown", (
        Side("the Old Line", "those who came here first, and let nobody forget it", "since it has always been theirs", "They look straight through {other}.", "they pin {boss} in a corner, unable to move, for two rounds", "they go in ahead, in procession, and the party acts last in round 1"),
        Side("the Latecomers", "those who arrived with {work}, and got the worst corners", "since whoever has it gets the best", "They still make way for {other}, and hate it.", "they arrive in round 3, late again, and knock {boss} prone", "they jostle the party at the door, and each character drops a weapon ({dodge} avoids)"))),
    Feud("a stone egg that ticks", (
        Side("the Brooders", "those with nothing to look after", "to hatch, though it never will", "They think {other} heartless.", "they shield the weakest character, and take the first two hits in that one's place", "they sit down in the doorway, and the party must enter one a round"),
        Side("the Light Sleepers", "those who have had no peace since {work} began", "to drop down a deep hole", "They glare at {other} all night.", "they lead the party in without a sound, for a free first round", "they have kept the party from resting, and each character gets -1 to hit ({endure} negates)"))),
    Feud("a battle standard of chain mail", (
        Side("the Victors", "those who won the last brawl here", "since they won it fairly", "They strut whenever {other} are near.", "they charge through once, in round 1, for {hurt} damage to each foe", "they charge through once, in round 2, for {hurt} damage to whoever hangs back"),
        Side("the Sore Losers", "those who lost the last brawl here", "since it was theirs to begin with", "They practise daily for a rematch with {other}.", "they trip {boss} from behind in round 2, and attacks on that target get +2 to hit for the round", "they trip the first character to attack, who misses and falls prone"))),
    Feud("a steel whistle", (
        Side("the Unbidden", "those who were once made to come when it blew", "so that nobody blows it again", "They are ashamed of {other}.", "they hold the doorway, so that no foe can flee or come in by it", "they harry the party from behind, for -2 to its armour in round 1"),
        Side("the Faithful", "those who came when it blew, and miss being called", "in the hope of hearing it again", "They keep a place for {other}, who never come.", "they come at a call, once, and carry one character anywhere in the room", "they go over to {boss}, and take the first hit in that one's place"))),
    Feud("a skull cased in bronze", (
        Side("the Mourners", "those who have not got over their last leader", "since it is that leader's", "They have not forgiven {other}.", "their wailing gives every foe -2 to hit for two rounds", "their wailing gives the party -2 on saves for two rounds"),
        Side("the Upstarts", "those who were glad to see the old order go", "to kick about", "They do a cruel and exact copy of {other}.", "they pelt {boss} with rubble in round 1, for {hurt} damage", "they pelt the first character to enter, for {hurt} damage ({dodge} avoids)"))),
    Feud("an iron ball that is always warm", (
        Side("the Shiverers", "those who were pushed out into the draughts by {work}", "to huddle round", "They watch {other} with hatred.", "they huddle round the party at the door, which heals {mend} each", "they let the draught in, and all missiles get -2 to hit"),
        Side("the Hoarders", "those who have plenty, and count it daily", "to put with the rest", "They suspect {other} of everything.", "they have made off with something that {boss} relied on, for -2 to hit in round 1", "they make off with one potion or scroll as the party enters ({notice} prevents it)"))),
)
STANCE = "They want {thing} ({where}), {why}."
# Each follows "Once helped, they".
GIFTS = (
    ("stand guard over a safe rest, in any of their rooms",),
    ("draw off the next three wandering monsters",),
    ("lure one room's monsters away for ten minutes, once, but never a mini-boss's or the villain's",),
    ("scout ahead, so that the party is never surprised on a level where they have a room",),
    ("bring food and salves that heal {mend} for each character, once",),
    ("dig up {gold} for each character",),
)
DEAL = "Once helped, they {gift}."
AT_THE_END = "If helped, {helped}. If crossed, {crossed}."
# What is said in a faction's first room, and in its others.
LEADS = "The monsters here are with them. Their leader is {leader}."
FOLLOWS = "The monsters here are with them."
BIGGEST = "the biggest {name}"
# How a room's monsters ask for the thing, if they cannot speak and if they can.
ASKING = (
    "Its shape is marked in the dust, where it once lay. Point to that and nod, and the party may pass.",
    "Promise to bring it, and the party may pass.",
)
POSES = ("look<s> up hopefully", "watch<es> your hands, and then your packs", "keep<s> to one corner", "look<s> past you, as if expecting a rival")
