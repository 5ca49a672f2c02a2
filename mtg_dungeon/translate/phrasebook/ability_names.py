"""Names for abilities that their phrases do not name, and the words that gate an ability."""

# The name of an ability that deals damage, by the type of damage.
BY_DAMAGE = {
    "lightning": "Lightning strike",
    "cold": "Frostbite",
    "necrotic": "Withering",
    "fire": "Scorch",
    "acid": "Acid burst",
    "force": "Force blast",
}
# The name of a boost, a counter or a counter's removal, by its aim.
BY_CHANGE = {
    ("boost", "harm"): "Weakness",
    ("boost", ""): "Reckless shift",
    ("counter", "help"): "Growth",
    ("counter", "harm"): "Blight",
    ("removal", "help"): "Toll",
    ("removal", "harm"): "Recovery",
    ("removal", ""): "Countdown",
}
# What a row's name becomes when its effect is a harm.
IF_HARMFUL = {"Head start": "Battered"}
# What a name becomes when its effect falls on that side.
BY_SIDE = {
    "ally": {
        "Banish": "Vanishing",
        "Bind": "Fatigue",
        "Blight": "Decay",
        "Cast out": "Recycle",
        "Damage": "Backlash",
        "Disarm": "Cast off",
        "Drain": "Blood price",
        "Entangle": "Exertion",
        "Goad": "Reckless",
        "Muddle": "Reshuffle",
        "Pacify": "Restraint",
        "Provoke": "Reckless",
        "Repel": "Withdraw",
        "Ruin": "Dark price",
        "Silence": "Restraint",
        "Strip": "Toll",
    },
    "foe": {
        "Backlash": "Damage",
        "Blood price": "Drain",
        "Claim the crown": "Concession",
        "Dark price": "Cull",
        "Decay": "Blight",
        "Healing": "Concession",
        "Toll": "Sap",
    },
}
# One row can be worded many ways, so each of these names needs one of its words in the text.
SIGNS = {
    "Banish": ("phased out", "suppressed", "be raised", "disadvantage", "a fallen", "cannot use"),
    "Cast off": (" aside", " discard", " banish"),
    "Cast out": ("hurled", "suppressed", "disadvantage", " ends"),
    "Cull": ("maimed", " break", "of its own"),
    "Dark price": (" slay", " die", "used up", "uses up ", "use up ", " break", " end"),
    "Disarm": (" item", " drops every", " drops half", " drops what", " drop ", " bar"),
    "Entangle": ("entangle", "cannot be used", "suppressed"),
    "Peer ahead": (" reveal", " look", " sees ", "face up", "turns up "),
    "Raise": (" rise", "s raise", "y raise", "e raised at", " return", "mended"),
    "Reinforce": (" draw", " join", " bring"),
    "Repel": ("hurled", "suppressed", "disadvantage"),
    "Second wind": ("ready", "two resolve"),
    "Seek": ("reserve", "fallen"),
    "Sudden spell": (" use", " bring"),
    "Vanishing": (" vanish", "phased out", "used up", "cannot rise"),
    "Vital spark": (" heal",),
    "Withdraw": ("withdraw", "put away", "stops working"),
}
# An ability that is left with no name takes the first of these whose words it has.
STAND_INS = (
    ("marks of any kind", "Unravel"),
    ("prone", "Quake"),
    ("use up a healing ration", "Forage"),
    ("may raise", "Raise"),
    (" show", "Pry"),
    ("held item", "Disarm"),
    (" drops ", "Disarm"),
    ("cannot be raised", "Final rest"),
    ("s regained", "Recall"),
    ("cannot rise", "Final rest"),
    ("cannot be used again", "Final rest"),
    ("time mark each round", "Delay"),
    ("held back", "Delay"),
    ("restored", "Restore"),
    ("foe may heal", "Concession"),
    (" heal", "Vital spark"),
    (" draw", "Reinforce"),
    (" aside", "Stash"),
    ("loses a wound", "Recovery"),
    ("loses a buff", "Toll"),
    (" mark", "Tally"),
    ("the reserve", "Recycle"),
    ("hit point", "Blood price"),
    ("without taking an action", "Quickness"),
    ("before everyone else", "Quickness"),
    (" instead", "Intensity"),
    ("fallen", "Grave goods"),
)
# Words of the card that say what the whole ability is for.
BY_CUE = (
    ("rather than pay ~'s mana cost", "Quickness"),
    ("Only your opponents may activate", "Weak point"),
    ("Cast ~ only", "Choosy"),
    ("As an additional cost to cast ~", "Price"),
)
# The name of a helpful boost, by who gets it.
BY_BOOSTED = {"self": "Surge", "bearer": "Might", "group": "Rally", "one": "Blessing"}
# The name of an ability whose rows offer none, by a tag of those rows.
BY_TAG = {
    "marks": "Tally",
    "lasting": "Influence",
    "draws": "Reinforce",
    "reaction": "Warding",
    "summons": "Teeming",
}
# The names of an ability that grants a keyword: to the card itself, and to another.
GIFTS = {
    "Deathtouch": ("Venomous strike", "Gift of venom"),
    "Defender": ("Dig in", "Hold the line"),
    "Double strike": ("Flurry", "Gift of fury"),
    "Fear": ("Dread aspect", "Mantle of dread"),
    "First strike": ("Quick draw", "Gift of speed"),
    "Flash": ("Lurk", "Concealment"),
    "Flying": ("Take wing", "Gift of flight"),
    "Haste": ("Burst of speed", "Gift of speed"),
    "Hexproof": ("Spell ward", "Mantle of warding"),
    "Indestructible": ("Iron skin", "Mantle of iron"),
    "Intimidate": ("Dread aspect", "Mantle of dread"),
    "Lifelink": ("Life drain", "Gift of thirst"),
    "Menace": ("Sweeping blows", "Gift of ferocity"),
    "Protection": ("Resistance", "Gift of resistance"),
    "Reach": ("Long reach", "Gift of reach"),
    "Shroud": ("Spell ward", "Veil"),
    "Trample": ("Stampede", "Gift of momentum"),
    "Vigilance": ("On guard", "Gift of vigilance"),
}
# A word, by keyword, for the second of two summoned monsters that have one name and one size.
BY_KEYWORD = {
    "deathtouch": "Venomous",
    "flying": "Winged",
    "haste": "Swift",
    "lifelink": "Thirsting",
    "menace": "Fierce",
    "reach": "Tall",
    "trample": "Charging",
    "vigilance": "Watchful",
}
# Replaces "Reinforce" where a card comes straight into the fight.
BROUGHT_IN = "Muster"
# The name of last resort.
NAMELESS = "Quirk"

# These name a step on the way, so any other name in the ability is better.
WEAK_NAMES = (
    "Backlash,Battered,Blood price,Cast off,Concession,Countdown,Dark price,Decay,Decision,"
    "Exertion,Fatigue,Gamble,Head start,Peer ahead,Recycle,Reshuffle,Restraint,Stash,Toll,Vanishing"
).split(",")
# These name the ability wherever in it they come, unless they hang on a condition.
CHIEF_NAMES = ("Cataclysm", "Cull", "Enthrall", "Ruin")
# These often come beside something that matters more in a fight.
RIDERS = (
    "Charge up,Coin purse,Foresight,Healing,Healing ration,Investigate,Muddle,Off guard,"
    "Reinforce,Second wind,Vital spark"
).split(",")

# For a later ability of the same name: other words for it, or else a word to put first.
SYNONYMS = {
    "Reinforce": ("Call for aid", "Last reserves"),
    "Healing": ("Vigour", "Renewal"),
    "Growth": ("Flourishing", "Full growth"),
    "Surge": ("Fury", "Frenzy"),
    "Rally": ("War cry", "Onslaught"),
    "Vital spark": ("Wellspring", "Overflow"),
    "New shape": ("True shape", "Final shape"),
    "Advance": ("Mastery",),
    "Raise": ("Resurrection",),
    "Warding": ("Shelter",),
    "Entangle": ("Snare",),
    "Banish": ("Dismissal",),
    "Seek": ("Quest",),
    "Quirk": ("Oddity", "Knack"),
    "Tally": ("Reckoning",),
    "Opportunity": ("Windfall",),
    "Peer ahead": ("Far sight",),
    "Cast out": ("Expulsion",),
    "Repel": ("Rebuff",),
    "Disarm": ("Fumble",),
    "Outfit": ("Rearm",),
    "Transform": ("Change back",),
    "Imprison": ("Confine",),
    "Investigate": ("Inquiry",),
    "Muster": ("Fresh troops",),
    "Pacify": ("Quell",),
    "Quick recharge": ("Momentum",),
    "Turncoat": ("Defection",),
    "Dark price": ("Forfeit",),
    "Final rest": ("Oblivion",),
    "Blessing": ("Favour", "Boon"),
    "Cull": ("Winnow",),
    "Disrupt": ("Foil",),
    "Drain": ("Leech",),
    "Echo": ("Reprise",),
    "Elusive": ("Fleet foot",),
    "Force blast": ("Shockwave",),
    "Gift of flight": ("Updraught",),
    "Lightning strike": ("Thunderclap",),
    "Might": ("Power",),
    "Mirror image": ("Reflection",),
    "Muddle": ("Befuddle",),
    "Off guard": ("Open flank",),
    "Prepared": ("Ready spell",),
    "Reckless shift": ("Wild shift",),
    "Recovery": ("Mending",),
    "Regenerate": ("Cheat death",),
    "Ruin": ("Wrack",),
    "Scorch": ("Sear", "Blaze"),
    "Second wind": ("Fresh vigour",),
    "Unstoppable": ("Relentless",),
    "Weakness": ("Frailty",),
    "Withering": ("Rot",),
}
# The word to put first, by how the ability's text opens.
BY_OPENING = (
    ("On its first turn", "Opening"),
    ("As a fight begins", "Opening"),
    ("When it dies", "Parting"),
    ("When it attacks", "Charging"),
    ("At the start", "Steady"),
    ("At the end", "Late"),
    ("When ", "Sudden"),
)
# The words to put first when no other is left.
SECOND_NAMES = ("Further", "Grand", "Utmost", "Final", "Last")

# Labels that name a Magic mechanic, and would tell a game master nothing.
ABILITY_WORDS = frozenset(
    (
        "Adamant,Addendum,Alliance,Battalion,Bloodrush,Celebration,Channel,Chroma,Cohort,"
        "Constellation,Converge,Corrupted,Coven,Delirium,Descend,Disappear,Domain,Eerie,"
        "Eminence,Fateful hour,Fathomless descent,Ferocious,Flurry,Formidable,Grandeur,"
        "Hellbent,Heroic,Imprint,Infusion,Inspired,Kinship,Landfall,Lieutenant,Magecraft,"
        "Metalcraft,Morbid,Opus,Paradox,Radiance,Raid,Repartee,Revolt,Spell mastery,"
        "Strive,Survival,Threshold,Undergrowth,Valiant,Vivid,Void"
    ).split(",")
)

# The words that open an ability which works only in some chapter, at some level and so on.
GATES = {
    "chapter": "In {},",
    "level": "While it has {} level marks,",
    "rank": "From rank {} on,",
    "charge": "While it has {} charge marks,",
    "tickets": "From round {} on,",
}

# Each label that is a rule: the words that open its ability, and its limit.
LABELS = {
    "Boast": ("As it attacks:", "once a turn"),
    "Exhaust": ("", "once a fight"),
    "Power-up": ("", "once a fight"),
    "Forecast": ("Before it is used or has a turn:", "once a turn"),
    "Max speed": ("From round 4 on,", ""),
    "Prize": ("For whoever wins its prize:", ""),
    "Reward": ("As its reward,", ""),
    "Solved": ("Once it is solved,", ""),
    "To solve": ("It is solved at the end of its holder's turn, if", ""),
    "∞": ("Once it is harnessed,", ""),
    "Visit": ("Every third round,", ""),
}
