"""The templates for what is said of a fight and of the characters, marked up as in `words`."""

# By the kind of event. An `outcome` is the damage that follows, or a move's own words.
FIGHT_EVENTS = {
    # What the engine does
    "caught out": "The party is surprised, and loses the first round.",
    "miss": "{name} misses {target} ({what}, {amount}).",
    "hit": "{name} hits {target} ({what}, {amount}){outcome}.",
    "critical": "{name} hits {target} ({what}, *critical*){outcome}.",
    "uses": "{name} {verb} *{what}*.{outcome}",
    "fixture acts": "*{name}* acts.{outcome}",
    "saved": "{name} saves ({amount}){outcome}.",
    "failed save": "{name} fails a save ({amount}){outcome}.",
    "damage": "{name} takes {outcome}.",
    "no damage": "That does no damage.",
    "healed": "{name} heals {amount}, to {left} hp.",
    "is": "{name} is {what}.",
    "has": "{name} gets {what}.",
    "no longer is": "{name} is no longer {what}.",
    "no longer has": "{name} no longer has {what}.",
    "turn lost": "{name} loses a turn.",
    "joins": "*{name}* joins the fight.",
    "alarm": "*The noise brings others.*",
    "falls": "{name} *falls*.",
    "goes down": "{name} *is down*, and dying.",
    "dies": "{name} *dies*.",
    "death save": "{name} rolls {amount} against death.",
    "stable": "{name} is out of danger, but still down.",
    "revives": "{name} gets up, with {amount} hp.",
    "flees": "{name} *flees*.",
    "holds": "{name} keeps its nerve.",
    "recharged": "{name} recharges {what}.",
    "transforms": "{name} becomes *{what}*.",
    # To characters on paper
    "paper attack": "{name} attacks {target} ({attack}): *{total}* to hit, for *{damage}* damage.",
    "paper sure hit": "{name} hits {target} ({attack}, a natural 20) for *{damage}* damage.",
    "paper miss": "{name} misses {target} ({attack}, a natural 1).",
    "paper damage": "{name} takes *{what}* damage{unless}.",
    "paper maimed": "{name} is maimed, and loses half of its full hit points{unless}.",
    "paper slain": "{name} drops to 0 hit points{unless}.",
    "paper is": "{name} is *{what}*{unless}.",
    "paper has": "{name} gets *{what}*{unless}.",
    "run by hand": "You ran the monsters when this fight began, so go on until it ends.",
    "on a hit": "If it hit: *{power}.*{text}",
    "if in melee": "If that was a blow in melee: *{power}.*{text}",
    # The player's own moves
    "hurt": "{name} has {left} of {most} hp.",
    "spared": "{name} is out of the fight.",
    "charmed": "{name} is charmed.",
    "smashed": "{name} is broken, and works no more.",
    "arrival": "*{name}* is called, and joins the fight.",
    "monster drawn": "A monster is drawn from the reserve, and joins the fight.",
    "card drawn": "The room draws a card from the reserve.",
    # Endings
    "fight over": "The fight is over.",
    "stalemate": "Neither side can end this. `fight` on, `spare all`, or go `back`.",
    "level won": "*The master of this level is beaten.* Now for the way down.",
    "won": "*The boss is beaten!* Gather the spoils, and find your way out.",
    "party dead": (
        "*The whole party has fallen.* `undo`, or `quit` and resume with `--characters` to send in"
        " another."
    ),
    "mourning": "A `rest` in town brings newcomers for the dead. `to out` finds the way.",
    "patched up": "{name} is cured of {amount}, to {left} hp.",
    "spells spent": "Spells spent on that: {count}.",
    "trap by hand": "Its words are for you to apply. `hit NAME 5` hurts a character.",
    # Rest
    "rested an hour": "The party rests for an hour. `rest night` also brings back spells.",
    "rested a night": "The party rests for a night.",
    "rested in town": "The party rests until it is fit.",
    "rested in haven": "The party rests.",
    "rest broken": "The party gets no rest.",
    "replaced": "A newcomer takes the place, and the name, of {name}.",
    # Boons
    "boon acts": "The boon *{name}* works.",
    "thick skin": "*Thick Skin* halves it.",
    "lucky coin": "*Lucky Coin:* that is rolled again.",
    "shared burden": "*Shared Burden:* {name} takes half.",
    "last stand": "*Last Stand:* {name} stays up, with 1 hp.",
    "trophy": "*Trophy Hunter:* whoever slew it heals {points} hp.",
    "turns coat": "*Turncoat:* {name} comes over to the party, until the next stage ends.",
    "light feet": "*Light Feet:* {name} is safely past.",
    "time borrowed": "*Borrowed Time:* the party takes an extra round now.",
    "time repaid": "*Borrowed Time:* the boss takes an extra turn in this round.",
}

# What a creature "is" in each state. Any other state is something that it "has".
STATES = {
    **{state: state for state in (
        "restrained", "banished", "charmed", "goaded", "taunted", "dazed", "disarmed", "frightened",
        "pacified", "silenced", "transformed", "poisoned", "weakened", "slowed", "marked", "prone",
        "blinded", "shielded", "hidden", "elusive", "inspired", "alert", "maimed", "crowned",
        "envenomed", "forgetful",
    )},
    "unhealing": "unable to heal",
    "distant": "out of reach",
}  # fmt: skip
# What a creature "has" in a state, where that is not the state's own name.
GAINS = {
    "cracked": "cracked armour (-1 AC)",
    "extra attack": "an extra attack",
    "weapon ward": "a ward against weapons",
    "spell ward": "a ward against spells",
}
