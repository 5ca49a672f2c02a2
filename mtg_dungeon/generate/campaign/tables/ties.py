"""How one level changes another. No row relies on a room's monsters, but for a mini-boss."""

from typing import NamedTuple


class Echo(NamedTuple):
    """What follows from something done on the level above, and the slot of the room where."""

    room: str
    text: str


class Post(NamedTuple):
    """A mini-boss's charge, which serves `{next}`: the next mini-boss or the villain, `{there}`.

    That one is also `{reader}`, if both can speak.
    """

    thing: str
    use: str  # follows the thing, its room and a comma
    text: str
    effect: str


class Shaft(NamedTuple):
    """Something in room `{top}` of one level that is worked from room `{foot}` of the next."""

    upper_name: str
    upper: str
    lower_name: str
    lower: str


# Where there are two tables, the first is for a mini-boss that cannot speak.
DUTIES = ("lurks by the {thing} ({where}), {use}", "is in charge of the {thing} ({where}), {use}")
SABOTAGE_USE = "on which {boss} <relies/rely>"
IF_SPOILT = "If the {thing} ({where}) was dealt with"
POSTS = (
    Post("signal drum", "for warning {reader}", "It stands in an alcove, under a card: “Two beats: all is well.” Beat that, or slit it, to fool {there}.", "Nobody here expects visitors. The party has a free first round."),
    Post("soup cauldron", "for feeding {next}", "It simmers in an alcove, chalked “For {next}” ({there}). A bar of yellow soap lies temptingly near.", "Each foe here is queasy, and gets -2 to hit for two rounds."),
    Post("armour rack", "for the spare gear of {reader}", "It stands in an alcove, labelled “For {reader}” ({there}). Ten minutes' work will loosen every strap.", "Something falls off {next} in round 2. From then, attacks on that foe get +2 to hit."),
    Post("great bellows", "for sending air to {next}", "It wheezes in an alcove, chalked “Air for {next}” ({there}). Anything wedged in it stops it.", "Each foe here is drowsy, and acts last in round 1."),
    Post("post bag", "for all news bound for {reader}", "It hangs in an alcove, labelled “For {reader}” ({there}). Blank orders lie on top: “Stand down” can be forged ({wits}).", "The forged order has been obeyed. The party has a free first round."),
    Post("oil tank", "for the lamps of {next}", "It stands in an alcove, chalked “Lamps of {next}” ({there}). Its tap is stiff to shut ({force}).", "The lamps are low. The party can creep in and take any places that it likes."),
    Post("medicine chest", "for the aches of {next}", "It stands in an alcove, with one dose labelled “For {next}” ({there}). Drunk here instead, that heals {mend}.", "For want of the dose, {next} starts {hurt} hit points down."),
    Post("feed chute", "for fattening {next}", "It opens in an alcove, chalked “Feed for {next}” ({there}). Poppies grow round its lip, and could be thrown down.", "Drugged, the foes here doze until someone comes within 10 ft."),
    Post("hot spring", "for warming the bed of {next}", "It rises in an alcove, and runs off by a channel chalked “To {next}” ({there}). A boulder would dam it ({force}).", "The room is frosty, and each foe is stiff: -2 to hit for two rounds."),
    Post("wasps' nest", "over the air shaft of {next}", "It hangs in an alcove, over a shaft chalked “Air for {next}” ({there}). Cut it loose, and run ({dodge}, or {hurt} damage).", "Each foe here is swollen with stings, and cannot see beyond 10 ft."),
    Post("spy glass", "for showing {reader} who is coming", "It stands in an alcove, chalked “Smile for {reader}” ({there}). A drawing of an empty room, hung before it, would fool it.", "All eyes are on a mirror that shows an empty room. The party gets +2 to hit in round 1."),
)
IF_ESCAPED = "If {upper_chief} escaped"
ESCAPES = (
    (
        Echo("{first_room}", "A trail of blood crosses the floor, and has drawn company. Check for wanderers twice."),
        Echo("{puzzle_room}", "{upper_chief} knocked rubble over the {puzzle} in passing. Digging it out takes ten minutes, and a check for wanderers."),
        Echo("{first_room}", "{upper_chief} brought down the roof of the stairs in passing. Clearing it takes ten minutes, and a check for wanderers."),
        Echo("{person_room}", "{upper_chief} trampled {person} in passing, who can say nothing until healed."),
        Echo("{chief_room}", "{upper_chief} blundered through, and is gone. The foes here are roused, and act first in round 1."),
    ),
    (
        Echo("{first_room}", "{upper_chief} has strung a wire at shin height ({notice} spots it). It drops a rack of pans, for {hurt} damage and a check for wanderers."),
        Echo("{chief_room}", "{upper_chief} left sketches of the party's tactics on the wall, and fled on. The party gets -2 to hit in the first round."),
        Echo("{puzzle_room}", "{upper_chief} has chalked a wrong answer by the {puzzle}, signed “A Friend”, and left for good."),
        Echo("{person_room}", "{upper_chief} told {person} that the party are murderers. Nothing is said to them until that is disproved ({sway})."),
        Echo("{first_room}", "{upper_chief} has posted the party's portraits, offering {gold}. On this level, wanderers come twice as often until they are torn down."),
        Echo("{bargain_room}", "{upper_chief} has warned off the {bargain}. The party must leave {gold} before it can deal."),
        Echo("{secret_room}", "{upper_chief} has set a spring blade in the {secret} ({dodge}, or {hurt} damage), and dropped a glove beside it."),
        Echo("{chief_room}", "{upper_chief} sits here in the stocks for failing, and cannot fight. If promised freedom, the prisoner shouts advice: +2 to hit {chief}."),
    ),
)
IF_SPARED = "If {upper_chief} was spared"
MERCIES = (
    (
        Echo("{first_room}", "{upper_chief} comes down behind the party, leaves a dead rat and a ring worth {gold}, and goes."),
        Echo("{chief_room}", "{upper_chief} bellows from far above in round 2, and {chief} loses that round."),
        Echo("{secret_room}", "{upper_chief} has been worrying at the {secret}. The marks are plain to all."),
        Echo("{first_room}", "{upper_chief} settles on the stairs. The party can rest at their foot, and nothing will come near."),
        Echo("{chief_room}", "The party smells of {upper_chief}. Nobody here attacks until the party does."),
        Echo("{person_room}", "{person} saw {upper_chief} go by, at peace, and helps the party without asking for anything."),
    ),
    (
        Echo("{first_room}", "{upper_chief} has left a list of who is in each room of this level, signed “Quits”."),
        Echo("{chief_room}", "{upper_chief} has written to praise the party's mercy. {talker} surrenders at half hit points."),
        Echo("{puzzle_room}", "The answer to the {puzzle} is chalked on the floor, over the initials of {upper_chief}."),
        Echo("{first_room}", "{upper_chief} has sent down a hamper. It heals {mend} for each character, and includes a bill."),
        Echo("{chief_room}", "{upper_chief} has sawn through a beam here, and marked it with a cross. One blow drops it on {chief}, for {hurt} damage."),
        Echo("{secret_room}", "{upper_chief} has tied a handkerchief to the {secret}, with a note on what to do."),
        Echo("{first_room}", "{upper_chief} has left porters' smocks. Their wearers pass any wandering monster on this level."),
        Echo("{person_room}", "{upper_chief} stopped to apologise to {person}, who now helps the party without asking for anything."),
    ),
)
IF_STRUCK = "If a character took the bargain of the {upper_bargain} ({upper_bargain_room})"
DEBTS = (
    Echo("{bargain_room}", "Word has reached the {bargain}. If that character deals here too, there is {gold} on top."),
    Echo("{chief_room}", "{talker} once took that bargain too, knows the look, and will not strike that character first."),
    Echo("{first_room}", "A purse lies here, labelled with that character's name and “Your change”. It holds {gold}."),
    Echo("{person_room}", "{person} once took that bargain too, and helps that character without asking for anything."),
    Echo("{secret_room}", "That character sees the {secret} outlined in green, and knows just what to do."),
)
IF_HELPED = "If {upper_person} ({upper_person_room}) was helped"
KINDNESSES = (
    Echo("{person_room}", "{person} has had the news, and helps without asking for anything."),
    Echo("{first_room}", "A basket comes down the stairs on a string, with a pie in it (heals {mend}) and a note of what {chief} wants."),
    Echo("{chief_room}", "{upper_person} has sent word of how {chief} fights. That foe's first attack misses."),
    Echo("{puzzle_room}", "{upper_person} has slipped a note into someone's pocket, found now. It gives the answer to the {puzzle}."),
    Echo("{first_room}", "A purse comes bouncing down the stairs, with {gold} and the thanks of {upper_person}."),
    Echo("{secret_room}", "{upper_person} has slipped a note into someone's pocket, found now: “Try the {secret}.”"),
)
# Each end says all that happens at that end. Both are out of the way, so neither is read aloud.
SHAFTS = (
    Shaft("Hoist cage", "It hangs in an alcove, marked “Brake below”. Once that is let off ({foot}), it carries two at a time between the rooms, in ten minutes.", "Hoist brake", "It is in an alcove. Let it off, and a cage comes down from {top}. That carries two at a time, either way, in ten minutes."),
    Shaft("Sealed cistern", "It fills an alcove, and is marked “Drain from below”. Nothing opens it until it is drained ({foot}). Inside is {gold}.", "Drain plug", "It is in an alcove, marked “Cistern”. Pulling it soaks the puller, and opens the cistern in {top}."),
    Shaft("Iron hatch", "It is in an alcove, marked “Baths”, and opens only from below ({foot}). An hour inside heals {mend} each, once.", "Counterweight", "It hangs in an alcove, marked “Baths”. Cut its chain, and the hatch in {top} opens."),
    Shaft("Frozen shield", "It stands in an alcove, in ice that only the flue beneath can melt ({foot}). Thawed, it stops one hit, and breaks.", "Cold stove", "It stands in an alcove, with its flue going up. Light it, and the shield in {top} thaws."),
    Shaft("Stopped clock", "It stands in an alcove, with its weights down a shaft. Its case opens only when they are wound ({foot}), and holds {gold}.", "Clock weights", "They hang in an alcove. Haul them up ({force}), and the clock in {top} is heard to strike and spring open."),
    Shaft("Withered vine", "It comes up through the floor of an alcove. If its root is watered ({foot}), it bears three plums, and each heals {mend}.", "Dry root", "It hangs from the roof of an alcove. Give it a day's water, and the vine in {top} fruits within the hour."),
    Shaft("Dark lens", "It is set in the floor of an alcove. Lit from below ({foot}), it throws a whole map of that level on the ceiling.", "Empty sconce", "It is in an alcove, under a shaft. Leave a light in it, and the lens in {top} shows a map."),
    Shaft("Stone dog", "It sits in an alcove, gripping a bone worth {gold}. It lets go only when its lead is tugged from below ({foot}).", "Stone lead", "It hangs from the roof of an alcove. Tug it, and the dog in {top} is heard to bark, and drops its bone."),
)
