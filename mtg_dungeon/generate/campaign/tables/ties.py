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
USES = {
    "power": "a source of {boss_s} strength",
    "ward": "a safeguard for {boss}",
    "watch": "the weak point in {boss_s} defences",
}
IF_SPOILT = "If the {thing} ({where}) was dealt with"
POSTS = (
    Post("signal drum", "for warning {reader}", "It stands in an alcove, with a card of signals. Beat “All is well”, or slit it, to fool {there}.", "Nobody here expects visitors. The party has a free first round."),
    Post("soup cauldron", "for feeding {next}", "It goes down daily to {there}. A bar of yellow soap lies temptingly near.", "Everyone here is queasy, and gets -2 to hit for two rounds."),
    Post("armour rack", "for the spare gear of {reader}", "It is labelled for {there}. Ten minutes' work will loosen every strap.", "Something falls off {next} in round 2. From then, attacks on {next} get +2 to hit."),
    Post("great bellows", "for sending air down to {next}", "It pumps air to {there}. Stopping it leaves this level stuffy, and nobody can rest here.", "Everyone here is drowsy, and acts last. The open door soon clears the air."),
    Post("post bag", "for all news bound for {reader}", "It is about to go down to {there}. Blank orders and a seal lie on top, for anyone who can forge ({wits}).", "A forged order has been obeyed. One helper of the party's choice is away. If there are none, the party has a free first round."),
    Post("oil tank", "for lighting the way to {next}", "A pipe feeds the lamps of {there}. The tap is stiff ({force}), and spatters whoever shuts it.", "The room is pitch dark. The party can creep in and take any places that it likes."),
    Post("medicine chest", "for the aches of {next}", "A dose is measured out for {there}. Drunk here instead, it heals {mend}.", "For want of the dose, take {hurt} hit points from {next}, and halve the speed."),
    Post("hostage cage", "for keeping the servants of {reader} obedient", "Six grandparents sit in it, knitting. Their families serve in {there}. The lock is stubborn ({deft}).", "The servants have run off, and left marbles. Any foe who charges falls prone."),
    Post("feed chute", "for fattening {next}", "It drops offal to {there}. Poppies grow round its lip, enough for an armful.", "Drugged, the occupants sleep until someone comes within 10 ft."),
    Post("hot spring", "for warming the bed of {next}", "It runs down to {there}. A boulder would dam it ({force}, or {hurt} damage from scalding).", "The room is frosty, and everyone here is stiff: -2 to hit for two rounds."),
    Post("wasps' nest", "over the air shaft of {next}", "It hangs over a shaft to {there}. Cut it loose, and run ({dodge}, or {hurt} damage).", "Each foe here is swollen with stings, and cannot see beyond 10 ft."),
    Post("spy glass", "for showing {reader} who is coming", "Mirrors pass its view down to {there}. It would show a picture just as well, if one were drawn.", "All eyes are on a mirror that shows the wrong thing. The party's first attacks get +2 to hit."),
)
IF_ESCAPED = "If {upper_chief} escaped"
ESCAPES = (
    (
        Echo("{first_room}", "A trail of blood crosses the floor, and has drawn company. Check for wanderers twice."),
        Echo("{chief_room}", "{upper_chief} ({upper_chief_room}) has crawled in here, and joins the fight in round 3, at a quarter of full hit points."),
        Echo("{puzzle_room}", "{upper_chief} ({upper_chief_room}) lies across the {puzzle}, at a quarter of full hit points, and must be lured off or fought."),
        Echo("{first_room}", "{upper_chief} brought down the lintel in passing. Clearing it takes ten loud minutes."),
        Echo("{person_room}", "{upper_chief} trampled {person} in passing, who can say nothing until healed."),
        Echo("{chief_room}", "The howls of {upper_chief} have roused this room, whose occupants act first."),
    ),
    (
        Echo("{first_room}", "{upper_chief} has strung a wire at shin height ({notice} spots it). It drops a rack of pans, for {hurt} damage and a check for wanderers."),
        Echo("{chief_room}", "{upper_chief} ({upper_chief_room}) is here, bandaged, at a quarter of full hit points, and fights from the back."),
        Echo("{chief_room}", "{upper_chief} left sketches of the party's tactics on the wall, and fled on. The party gets -2 to hit in the first round."),
        Echo("{puzzle_room}", "{upper_chief} has chalked a wrong answer by the {puzzle}, signed “A Friend”, and left for good."),
        Echo("{person_room}", "{upper_chief} told {person} that the party are murderers. Nothing is said to them until that is disproved ({sway})."),
        Echo("{first_room}", "{upper_chief} has posted the party's portraits, offering {gold}. On this level, wanderers come twice as often until they are torn down."),
        Echo("{bargain_room}", "{upper_chief} got to the {bargain} first. There is no bargain left until tomorrow."),
        Echo("{secret_room}", "{upper_chief} has set a spring blade in the {secret} ({dodge}, or {hurt} damage), and dropped a glove beside it."),
        Echo("{chief_room}", "{upper_chief} sits here in the stocks for failing, and shouts out the weak spots of {chief} (+2 to hit) if promised freedom."),
    ),
)
IF_SPARED = "If {upper_chief} was spared"
MERCIES = (
    (
        Echo("{first_room}", "{upper_chief} comes down behind the party, leaves a dead rat and a ring worth {gold}, and goes."),
        Echo("{chief_room}", "In round 2, {upper_chief} bellows from the stairs, and {chief} loses a turn."),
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
        Echo("{bargain_room}", "{upper_chief} has already paid the price of the {bargain}, for one character."),
    ),
)
IF_STRUCK = "If a character took the bargain of the {upper_bargain} ({upper_bargain_room})"
DEBTS = (
    Echo("{bargain_room}", "Word has reached the {bargain}. That same character pays this price for one day only."),
    Echo("{bargain_room}", "The {bargain} will have nothing to do with that character, and will give anyone else {gold} on top, out of spite."),
    Echo("{chief_room}", "{talker} once took that bargain too, knows the look, and will not strike that character first."),
    Echo("{first_room}", "A receipt lies here, with that character's name on it. Burning it undoes both the price and the gain."),
    Echo("{person_room}", "{person} can see the mark of it, and lifts the price, for {gold} and an hour's unpleasant scrubbing."),
    Echo("{secret_room}", "That character sees the {secret} outlined in green, and knows just what to do."),
    Echo("{first_room}", "A clerk's voice reads out the small print. That character must leave a boot here, or lose the gain."),
)
IF_HELPED = "If {upper_person} ({upper_person_room}) was helped"
KINDNESSES = (
    Echo("{person_room}", "{person} is a cousin, has had the news, and helps without asking for anything."),
    Echo("{first_room}", "A basket comes down the stairs on a string, with a pie in it (heals {mend}) and a note of what {chief} wants."),
    Echo("{chief_room}", "{upper_person} has followed, and throws a boot from the door. {chief} misses one attack."),
    Echo("{puzzle_room}", "{upper_person} catches up here, and tries one answer to the {puzzle} at no risk to the party."),
    Echo("{first_room}", "{upper_person} has told {town}, which sends a porter with rope, oil and {gold}."),
    Echo("{secret_room}", "{upper_person} has slipped a note into someone's pocket, found now: “Try the {secret}.”"),
)
SHAFTS = (
    Shaft("Hoist cage", "It hangs in a shaft, and will not move. Its brake is in {foot}.", "Brake lever", "Pull it, and a cage comes down from {top}. It then carries two at a time, either way, in a minute."),
    Shaft("Cistern", "A strongbox shows under twenty feet of scalding water. A pipe runs down to {foot}.", "Stopcock", "Opening it ({dodge}, or {hurt} damage) drains the cistern in {top}. The box there holds three purses of {gold}."),
    Shaft("Iron hatch", "It has no handle, and is warm. A chain runs from it into the floor, to {foot}.", "Counterweight", "Cut its chain, and the hatch in {top} opens on a bathhouse. An hour there is as good as a night's rest, once."),
    Shaft("Frozen knight", "She stands in a block of ice, which a cold flue from {foot} keeps hard.", "Cold stove", "Light it, and the knight in {top} thaws. To any who go back she gives her shield, which stops one killing blow."),
    Shaft("Stopped clock", "Its case is locked, and its weights hang down a shaft to {foot}.", "Clock weights", "Haul them up ({force}), and the clock in {top} strikes. That level's monsters all go off duty, and its case opens on {gold}."),
    Shaft("Withered vine", "It comes up through the floor from {foot}, and bears five shrivelled buds.", "Dry root", "Give it a day's water, and the vine in {top} fruits within the hour. Each of five plums heals {mend}."),
    Shaft("Dark lens", "It is set in the floor, over a shaft to {foot}, and is etched with lines too fine to read.", "Empty sconce", "Leave a light in it, and the lens in {top} throws a map of this level on the ceiling there, secret doors and all."),
    Shaft("Stone dog", "It holds a gold bone, and will not let go. Its lead goes through the floor, to {foot}.", "Stone lead", "Tug it, and say “Drop”. The dog in {top} lets fall a bone worth twice {gold}, and wags."),
)
