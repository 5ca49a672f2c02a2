"""Rumours, and the ways in which a card's flavour text reaches the players."""

# By the fact that it tells. No row has a choice in it, so that a rumour can be checked later.
TRUE = {
    "secret door": ("A mason swore that the {side} wall of {room} has a door in it that nobody can see.", "Knock along the {side} wall of {room}, and one stretch rings hollow."),
    "trigger": ("The last party came to grief in {room}, by {trigger}.", "Whatever you do in {room}, avoid {trigger}."),
    "hazard": ("There is a trap in {room}, and this is how to tell: {sign}.",),
    "hall trap": ("One of the passages is trapped, and this is how to tell: {sign}.", "A pedlar lost his mule to a trap in the passages, at a spot where {sign}."),
    "hoard": ("There are at least {silver} silver pieces in {room}.", "A dying thief spoke of {silver} in silver, left behind in {room}.", "A carter delivered {silver} silver pieces to {room}, and was told to forget it."),
    "gems": ("Somebody's jewels ended up in {room}, and they are there still.",),
    "ambush": ("Count what you see in {room}, and then expect more.", "Those who died in {room} were all struck by something that they had not noticed."),
    "key": ("If you meet a locked door, look for its key in {room}.", "A locksmith who worked there says that a key is kept in {room}.", "There is a key in {room} that will save you breaking down a door."),
    "talker": ("The {kind} in {room} would sooner talk than fight.", "You can get past the {kind} in {room} without a blow, if you are civil."),
    "rest": ("You can sleep safely in {room}.",),
    "shop": ("Take coin, for there are things on sale in {room}.",),
    "boss summons": ("{boss} never fights alone for long, so be quick.", "Give {boss} time, and you will have more than one foe to fight."),
    "boss flying": ("{boss} can fly, so take bows.",),
    "boss deathtouch": ("One scratch from {boss} goes on burning until it is healed.",),
    "boss lifelink": ("{boss} grows healthier with every wound dealt.",),
    "boss haste": ("Nobody has ever got in a blow before {boss}.",),
    "boss first strike": ("However quick you are, {boss} is quicker.",),
    "boss double strike": ("{boss} strikes twice while others strike once.",),
    "boss hexproof": ("Spells tend to slide off {boss}, so trust to steel.",),
    "boss indestructible": ("Weapons tend to glance off {boss}, so trust to spells.",),
    "boss trample": ("A blow from {boss} can go through one body and into the next.",),
    "boss menace": ("{boss} fights two at a time, and likes it.",),
    "boss ability": ("{boss} has a trick that the survivors call “{name}”.",),
    "dweller": ("Someone who got out of {room} will talk of nothing but the {kind}.", "A poacher got as far as {room}, and saw the {kind} there."),
    "thing": ("Something called “{name}” is to be found in {room}.",),
    "plot": ("Get to the very last room, and you will see that {sight}.",),
    "size": ("An old plan of the place shows {rooms}.",),
    "reward": ("{patron} really does have the money.",),
    "deadline": ("Unless somebody goes in soon, {otherwise}.",),
}
FALSE = {
    "no secret door": ("A hidden door in {room} leads straight to the heart of the place.", "There is a secret way out of {room}, if you search for long enough."),
    "no hoard": ("A fortune in silver lies under the floor of {room}.", "The pay chest of a whole regiment was left in {room}."),
    "not safe": ("You can sleep safely in {room}.", "Whatever lives in {room} is harmless, and likes visitors."),
    "no trap": ("The floor of {room} is one great trap, so keep to the walls.", "Nobody who speaks aloud in {room} gets past its trap."),
    "boss weakness": ("{boss} cannot bear the sound of a handbell.", "{boss} cannot harm anyone who wears a coat inside out.", "{boss} cannot cross a line of salt.", "{boss} died last winter, and the rest is play-acting."),
    "slander": ("{patron} has sent three parties in already, and is paid by the head.", "The whole tale was got up by smugglers, to keep people away.", "Nothing in there can see you if you carry a sprig of rowan.", "Whoever takes a coin from that place is dead within the year."),
}
# Told only when there is too little else to tell.
SMALL_TALK = ("dweller", "thing", "plot", "size", "reward", "deadline", "boss ability")

SPEECH = {
    "hostile": ("As the fight begins, {who} says:", "On drawing first blood, {who} says:", "{who} calls across the room:", "Between blows, {who} says:"),
    "wary": ("By way of a warning, {who} says:", "If asked to stand aside, {who} says:", "Sizing up the party, {who} says:"),
    "passive": ("If drawn into talk, {who} says:", "Half to nobody, {who} says:", "As the party leaves, {who} says:"),
}
GROANS = ("Over and over, {who} rasps:", "In a voice like a dry hinge, {who} says:")
CASTING = ("On casting {name}, {who} says:", "{who} casts {name} with the words:")
SELF_PLACED = ("Engraved", "Inscribed", "Written", "Stamped", "Painted", "Stitched")
ENGRAVED = ("Engraved on {name}:", "In tiny letters on {name}:", "On a label tied to {name}:")
CAPTIONS = ("{writing}, under a drawing of {a kind}:", "{writing}, beside a rough sketch of {a kind}:")
WRITTEN = ("{writing}:", "{writing}, {at}:", "{writing}, [long ago|not long ago|and half worn away|very carefully|in haste]:")
SIGNED = ("{writing}, over the name {author}:", "{writing}, and credited to {author}:")
