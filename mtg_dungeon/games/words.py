"""Each game's words: how to run it, its meanings for terms, and its saves and checks."""

NAMES = {
    "d20": "any d20 game",
    "5e": "fifth edition",
    "ose": "Old-School Essentials",
    "dcc": "Dungeon Crawl Classics",
    "shadowdark": "Shadowdark",
}

_LEVEL = "The level after a name is the one that abilities ask about. {} says how strong it is."
_DANGER = (
    "Danger",
    "A fight is trivial, easy, moderate, hard or deadly for this party, if it is rested.",
)
_TIME = ("Time", "In a fight, a turn is one creature's go. In exploring, it is ten minutes.")
BASICS = {
    "d20": (
        ("Monsters", "They move 30 ft. Attacks read: bonus to hit, then damage."),
        (
            "Morale",
            "When half a side is down, each monster but the boss makes a DC 10 save or flees.",
        ),
        _DANGER,
    ),
    "5e": (
        (
            "Monsters",
            f"{_LEVEL.format('Its CR')} That counts its gear, spells and summons. An ability"
            " recharges on a d10, not a d6.",
        ),
        (
            "Morale",
            "When half a side is down, each monster but the boss makes a DC 10 Wisdom save or"
            " flees.",
        ),
        (
            "Danger",
            "Easy, moderate and hard fights are within the Low, Moderate and High XP budgets. A"
            " trivial one is under half of Low, and a deadly one is over High.",
        ),
        _TIME,
    ),
    "ose": (
        (
            "Monsters",
            f"{_LEVEL.format('HD, the d8s that its hit points amount to,')} Ascending AC and"
            " the attack bonus are in square brackets. A bonus to AC always improves it.",
        ),
        (
            "Morale",
            "Roll 2d6 at a side's first death, and when half of it is down. Over ML, it flees or"
            " yields. ML 12 never checks.",
        ),
        ("Checks", "An ability check is a d20, plus any modifier, at or under the score."),
        _DANGER,
        _TIME,
    ),
    "dcc": (
        (
            "Monsters",
            "The level after a name is the one that abilities ask about. Each action die is one"
            " attack, and an ability that is an action takes them all. Spells need no spell check.",
        ),
        (
            "Morale",
            "At a side's first death, and when half of it is down, each monster but the boss makes"
            " a DC 11 Will save or flees.",
        ),
        (
            "Experience",
            "Give each survivor 0 XP for a trivial room, 1 for an easy one, 2 for a moderate one, 3"
            " for a hard one and 4 for a deadly one.",
        ),
        _DANGER,
        _TIME,
    ),
    "shadowdark": (
        (
            "Monsters",
            f"{_LEVEL.format('LV')} Spells need no spellcasting check. Close is 5 ft, and near is"
            " up to 30 ft.",
        ),
        (
            "Morale",
            "When half a side is down, or a lone monster is at half its HP, each but the boss makes"
            " a DC 15 WIS check or flees.",
        ),
        ("Experience", "It comes from treasure: 1 XP for a hoard, and 3 for the boss's."),
        _DANGER,
        _TIME,
    ),
}

_ALIGNED = (
    "In an ability, this means the element after a monster's name: air, water, death, fire or"
    " earth. It is not law or chaos. Characters have none, unless you rule that one fits."
)
_AGAIN = "It ends with the fight, or on a new save at the end of each of the creature's turns."
TERMS = {
    "5e": {
        "Aligned": _ALIGNED,
        "Charmed": "More than the condition: it fights for the other side. If it saves, nothing"
        f" else in that ability helps it. {_AGAIN}",
        "Entangled": f"It is Restrained. {_AGAIN}",
        "Frightened": f"It has the Frightened condition. {_AGAIN}",
        "Initiative": "The order of turns. Whatever acts before everyone else needs no roll.",
        "Poisoned": "Not the condition: it takes 1d4 poison damage at the start of each of its"
        " turns, until it is healed by any amount.",
        "Prone": "It has the Prone condition.",
        "Saves": "A saving throw against the DC. A success halves or negates the effect, as it"
        " says. A monster with no bonus listed uses its ability's modifier.",
    },
    "ose": {
        "Advantage, disadvantage": "+2 or -2 to the roll. A spell at disadvantage also gives its"
        " targets +2 to their saves.",
        "Aligned": _ALIGNED,
        "Initiative": "Each side rolls a d6. A monster with a bonus of +5 or more acts first;"
        " ignore a smaller one.",
        "Saves": "Roll a d20: that save's number or more succeeds, and halves or negates the"
        " effect, as it says.",
    },
    "dcc": {
        "Advantage, disadvantage": "+1d or -1d: roll a d24 or a d16 in place of the d20. A spell at"
        " disadvantage also gives its targets +1d on their saves.",
        "Aligned": _ALIGNED,
        "Initiative": "The order of turns. Whatever acts before everyone else needs no roll.",
        "Saves": "Roll a d20 and add Fort, Ref or Will. The DC or more halves or negates the"
        " effect, as it says.",
    },
    "shadowdark": {
        "Aligned": _ALIGNED,
        "Initiative": "The monsters roll once, with their best DEX and their best bonus. Whatever"
        " acts before everyone else needs no roll.",
        "Saves": "There are none: make the check that is named. A success halves or negates the"
        " effect, as it says.",
    },
}

# What `DC 12 Body` becomes. In OSE, a Reflex save that halves is against breath.
SAVES = {
    "5e": {
        "Body": "DC {dc} Constitution save",
        "Reflex": "DC {dc} Dexterity save",
        "Mind": "DC {dc} Wisdom save",
    },
    "ose": {
        "Body": "save vs death",
        "Reflex": "save vs paralysis",
        "Reflex halves": "save vs breath",
        "Mind": "save vs spells",
    },
    "dcc": {"Body": "DC {dc} Fort save", "Reflex": "DC {dc} Ref save", "Mind": "DC {dc} Will save"},
    "shadowdark": {
        "Body": "DC {dc} CON check",
        "Reflex": "DC {dc} DEX check",
        "Mind": "DC {dc} WIS check",
    },
}

# What a DC becomes, by the words after it. "trap" is for finding or disarming one.
CHECKS = {
    "5e": {
        " to force": "DC {dc} Athletics to force",
        " to break": "DC {dc} Athletics to break",
        " to pick": "DC {dc} Dexterity with thieves' tools to pick",
        " to find": "DC {dc} Perception to find",
        " check": "DC {dc} Intelligence check",
        "trap": "DC {dc} Perception to find, and Dexterity with thieves' tools to disarm",
        "": "DC {dc}",
    },
    "ose": {
        " to force": "an open doors roll to force",
        " to break": "an open doors roll at -1 to break",
        " to pick": "a thief's open locks roll to pick",
        " to find": "1-in-6 to find, or 2-in-6 for an elf",
        " check": "successful INT check",
        "trap": "1-in-6 to find, or 2-in-6 for a dwarf; a thief's roll to disarm",
        "": "an ability check{modifier}",
    },
    "dcc": {
        " to force": "DC {dc} Strength check to force",
        " to break": "DC {dc} Strength check to break",
        " to pick": "DC {dc} pick lock check",
        " to find": "DC {dc} Intelligence check to find",
        " check": "DC {dc} Intelligence check",
        "trap": "DC {dc} find trap or disable trap check",
        "": "DC {dc}",
    },
    "shadowdark": {
        " to force": "DC {dc} STR to force",
        " to break": "DC {dc} STR to break",
        " to pick": "DC {dc} DEX to pick",
        " to find": "DC {dc} WIS to find",
        " check": "DC {dc} INT check",
        "trap": "DC {dc} WIS to find, and DEX to disarm",
        "": "DC {dc}",
    },
}

# Other words that differ, as a pattern and what takes its place.
PHRASES = {
    "ose": (
        (r"a save, it is DC \d+", "a save, it is vs spells"),
        (r"a d20 against the DC\. A natural 20 .*", "the check. A 1 is a critical success."),
        ("morale save", "morale check"),
    ),
    "shadowdark": (
        (r"\b(same|new|morale|for a|get a) save\b", r"\1 check"),
        ("saving again", "checking again"),
        ("may save", "may resist"),
        ("If it saves", "If it resists"),
        ("on their saves", "on their checks"),
    ),
}  # fmt: skip
