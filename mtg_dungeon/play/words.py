"""The templates for all that a game says. `Backticks` mark a command, and *stars* stress."""

from mtg_dungeon.play.fight_words import FIGHT_EVENTS
from mtg_dungeon.play.story_words import STORY_EVENTS, STORY_REFUSALS

# By the kind of event. A field is one of the event's facts, and `dc` is a check in the game's words.
EVENTS = {
    **FIGHT_EVENTS,
    **STORY_EVENTS,
    "check": "d20 is {die}, {bonus:+}: *{total}*.",
    "failed": "That falls short of {dc}. You may try again.",
    "waited": "It is now turn {turn}.",
    "rolled": "{dice}: {shown}*{total}*",
    # Doors
    "stuck": "The door is stuck ({dc}). `force` it, which is noisy.",
    "locked": "The door is locked ({dc}). `pick` it, `force` it, or find its key.",
    "barred": "The door is barred from the other side ({dc}). `force` it, or find a way round.",
    "key turns": "It is locked, but one of your keys fits.",
    "bar lifted": "You lift the bar.",
    "swings shut": "The door swings shut behind you, and has no handle on that side.",
    "forced": "The door gives, with a crash.",
    "picked": "The lock clicks open.",
    "unheard": "You make out nothing (d6 is {die}), and shuffle about too long: -1 on surprise.",
    "stirring": "Something is stirring beyond (d6 is {die}): +1 on surprise.",
    "stillness": "All is still beyond (d6 is {die}): +1 on surprise.",
    "keyhole": "*Keyhole.* Behind that door: {holds}.",
    # Hidden things
    "pause": "Something ahead gives you pause.",
    "sprung": "*A trap goes off!*",
    "trap found": "You find a trap, and can step round it. `disarm` makes it safe.",
    "thing found": "You find something hidden.",
    "secret here": "You find a *secret door* in the {side} wall.",
    "secret along": "You find a *secret door* in the hall's {side} wall, a little way off. `map` shows it.",
    "lurker found": "You were not alone: something was hiding here.",
    "nothing found": "You search for a turn, and find nothing.",
    "disarmed": "{name} is made safe.",
    # Meetings
    "surprised": "*The party is surprised* (d6 is {roll}).",
    "not surprised": "The party is not surprised (d6 is {roll}).",
    "ambush": "*An ambush!*",
    "band": "*Monsters hold the hall.*",
    "wanderer": "*A wandering monster* ({cause}): {name} ({mood}), {doing}.",
    "no wanderer": "No wandering monster ({cause}: d6 is {die}).",
    "fled": "The party falls back.",
    "wants": "*{name}* wants {want}.",
    "guarded words": "{name} will tell you no more ({dc}).",
    # Gains
    "taken": "You take *{name}*.",
    "key": "You find a *key*, which will open its door when you get there.",
    "boon": "The party has the boon *{name}*, for this floor.",
    "boon works": "Remember the boon *{name}*. {effect}",
    "quarrel gem": "*Picked Quarrel:* they carried a gem worth {worth} gp.",
    "boons end": "The boons of this floor fade.",
    "bought": "You buy *{name}* for {price:,} gp.",
    "overcome": "You are past it. `loot` takes the prize.",
    "setback": "That falls short of {dc}, and means {failure}. You may try again.",
    "home": "The party is safe in town, and may `rest`.",
}
# The routine rolls, which are printed faintly.
QUIET_EVENTS = ("check", "no wanderer", "not surprised", "miss", "paper miss", "holds")

# By the kind of `RefusalError`.
REFUSALS = {
    **STORY_REFUSALS,
    "beset": "Hostile monsters are in the way. Fight a `round`, `spare` them if you have talked or crept past, or go `back`.",
    "outside": "You are not in the dungeon. `go` takes you there.",
    "one way": "That door opens only from the other side.",
    "nothing to hear": "Listen at a door that you have not been through.",
    "listened": "You have listened there already.",
    "not fast": "Nothing that you know of holds that way shut.",
    "no lock": "It has no lock to pick. Try `force`.",
    "no trap": "You have found no trap here. Try `search`.",
    "no route": "You know of no way there. `map` shows where you have been, and `to up` finds the stairs.",
    "already there": "You are there already.",
    "no way back": "There is no way back from here.",
    "no foes": "No monster is here.",
    "no characters": "Only characters that you have brought can be rolled for. `round` rolls the monsters' turns. To bring some, `quit`, and resume with `--characters ready`.",
    "party dead": FIGHT_EVENTS["party dead"],
    "barred": "The boon {name} forbids that.",
    "no boon": "The party does not have the boon {name}.",
    "no spell": "No character who is up has a spell left.",
    "no haven": "In a gauntlet the party can rest only in a place meant for it, and only once there.",
    "spent": "{name} is spent. `round` rolls the recharges.",
    "no uses left": "{name} has no use left.",
    "too many summons": "A room holds only {most} summons.",
    "too many draws": "A room draws only {most} cards in a fight.",
    "no drawing": "Nothing here needs that. `summon` brings on what a move calls for.",
    "no reserve": "The reserve has no card left to draw.",
    "guarded": "Not with monsters watching. `hit` them, or `spare` them if they allow it.",
    "challenge first": "The challenge stands in the way. `try 1` takes its first approach.",
    "no loot": "You see nothing here to take.",
    "no challenge": "There is no challenge here.",
    "which approach": "Choose: {choices}.",
    "parley": "Play it out from what you see of them. If you come to terms, `spare all`.",
    "nobody": "Nobody is here to talk to.",
    "which": "Which {what}? {choices}.",
    "none such": "There is no {what} here.",
    "usage": "That goes like this: `{usage}`.",
    "bad dice": "Those are not dice that can be rolled. Try `2d6+1`, with up to {most} dice.",
    "unknown": "There is no command {word}.{guess} `help` lists them.",
    "nothing to undo": "There is no move to take back since this sitting began.",
}

# What the boon Keyhole shows behind a door.
HOLDINGS = {
    "passive": "passive monsters", "wary": "wary monsters", "hostile": "hostile monsters",
    "treasure": "treasure", "trap": "a trap", "rest": "a place to rest", "shop": "a shop",
    "boon": "a boon", "boss": "the boss",
}  # fmt: skip
# Exits that are neither door nor hall: by kind, or for a way out, by its name on the map.
EXITS = {
    "in": "To the dungeon", "home": "To town", "up": "The stairs up", "down": "The stairs down",
    "retreat": "Shut this door, and choose another (Second Thoughts)",
    "entrance": "The entrance, and the road to town", "way out": "A way out, and the road to town",
    "rear": "The back way in, and the road to town",
    "stairs up": "Stairs up, and out to the road", "stairs down": "Stairs down, which you may take as a way out",
}  # fmt: skip
OPENING = "Type an exit's number to take it, `look` at anything in bold, or ask for `help`. In a fight, `round` rolls one round and `fight` rolls it all."
OPENING_ON_PAPER = "You run the characters on paper, and this runs the rest. Type an exit's number to take it, `look` at anything in bold, or ask for `help`. In a fight, `hit` deals your damage, and `round` has the monsters act."
HELP_NOTES = (
    "*N* is an exit's number or direction, and can be left out when only one fits. *M* is a monster's letter, several letters, or `all`.",
    "A check rolls a d20. Add your bonus, as in `search +3`, or give the total of your own dice, as in `search =17`.",
    "The game is saved after every move.",
)
