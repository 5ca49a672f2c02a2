"""The templates for what is said of a room's things and of the scheme, marked up as in `words`."""

# By the kind of event. A `text` is the adventure's own.
STORY_EVENTS = {
    # Things
    "feature": "*{name}.* {text}",
    "puzzle": "Think it over. `answer` when you have solved it, or give up.",
    "answer": "*The answer:* {text}",
    "own judge": "If you had it wrong, pay for that first.",
    "prize": "You take *{name}*. Someone may want that.",
    "prize wanted": "You take *{name}*, which is wanted in room {room}: `to {room}`, then `give`.",
    "jewel": "You take the jewel, worth {worth:,} gp.",
    "treasure": "You take {text}.",
    "can loot": "`loot` takes it.",
    "haven": "No wandering monster disturbs a `rest` here.",
    "safe rest": "Nothing finds you here.",
    # People and monsters
    "monsters want": "*{name}* {verb} {want}.",
    "talk on": "`talk` again to find a way round the monsters.",
    "way round": "*A way round:* {text}",
    "come to terms": "If you satisfy them or slip by, `spare all`.",
    "bring prize": "Bring it, and `give` it. If you can get by without it, `spare all`.",
    "given": "You hand over *{name}*.",
    "promise kept": "That promise is kept. Apply it when you need it.",
    "told": "You are told: “{text}”",
    "allies": "*{name} are on your side*, and let you by. {text}",
    "allies here": "*{name}* know you, and let you by.",
    "allies' foes": "*{name} promised to help you here.* {text} Apply that with `hit`, `kill` or `spare`.",
    # Campaigns
    "story": "*{name}* {text}.",
    "favour": "In return, *{name}* {text}.",
    "echo": "*{name}:* {text}",
    "faction": "*{name}* are {who}, led by {leader}. {text}",
    "faction helped": "*{name}*, whom you helped, have a part in this. {text}",
    "faction crossed": "*{name}*, whom you crossed, have a part in this. {text}",
    "faction stays": "*{name}* take over {place}, and you are always safe there.",
    # The scheme
    "first clue": "That is a *clue* to the boss's secret.",
    "clues enough": "With that *clue*, you know enough to use the boss's secret. Try `end` when you meet.",
    "can sabotage": "Make any roll that it calls for. If you go through with it, `sabotage {name}`.",
    "sabotaged": "*It is done*, and the scheme is the weaker for it. `status` keeps the tally.",
    "setbacks": "*Your sabotage tells:* {text}.",
    "helpers return": "*The boss's helpers come running.*",
    "clock": "*Time is passing* ({step} of {steps}). {text}",
    "doom": "*Too late: the scheme has succeeded.* {text} You may play on.",
    "ending offered": "`end {how}`: {text}",
    "ending": "{text}",
    "aftermath": "*Aftermath.* {patron} pays you {reward:,} gp. {text}",
    "too late": "*Aftermath.* It comes too late, and nobody pays. {text}",
    "allies stay": "For your help, {name} take over {place}, and remember you kindly.",
}

# By the kind of `RefusalError`.
STORY_REFUSALS = {
    "no puzzle": "No puzzle here is waiting for an answer.",
    "no part": "Spoiling the {name} would not hurt the boss. `look {name}` says what can be done.",
    "spoilt": "You have spoilt that already.",
    "no prize": "You carry nothing that anyone is asking for.",
    "unwanted": "Nobody here wants that.",
    "no scheme": "This adventure has no ending to choose. `quit` stops the game.",
    "no ending": "You have no ending to choose here. Beat the boss, or meet the boss with two clues or the right gift. `quit` stops the game.",
    "ended": "The scheme is ended. `to out` finds the way home, and `quit` stops the game.",
}

ENDING_TITLES = {
    "force": "The ending: by force",
    "secret": "The ending: by the secret",
    "talk": "The ending: in peace",
}
