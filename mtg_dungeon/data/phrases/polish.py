"""Rewrites of a finished text, for faults that show only once its phrases stand side by side.

Each row is a hint that the text must hold, a pattern and its replacement.
"""

# fmt: off
POLISH = (
    ("For each foe, ", r"For each foe, (?:that|each) foe ", "Each foe "),
    ("for each foe, ", r"(?<=, )for each foe, (?:that|each) foe ", "each foe "),
    ("chooses that foe", r"(ach foe) chooses that foe, and that foe ", r"\1 "),
    ("ach of those cards", r"(ach of those cards, [^.]*? )those cards", r"\1that card"),
    (" foe while ", r"\bEach foe while (\w+ outnumber \w+) ", r"While \1, each foe "),
    (" foe while ", r"\b(each|a) foe while (\w+ outnumber \w+) ", r"while \2, \1 foe "),
    ("slays all", r"an ally slays all allies(?=[.,])", "all allies die"),
    (", spent", r"(makes? [^.,]* equal to [^.,]*), spent", r"\1, which start spent"),
    (", spent", r"(summons? an? [A-Z][\w -]*), spent(?=[.,])", r"\1, which arrives spent"),
    (", spent", r"(summons? (?!an? )\w+ [A-Z][\w -]*), spent(?=[.,])", r"\1, which arrive spent"),
    ("ts side ", r"((?:Its|, its) side [^.]*?) and loses (\d+ hit point)", r"\1, and an ally loses \2"),
    ("a double of that", r"(hat (ally|foe) summons a double of) that \2", r"\1 itself"),
    ("other ally gains", r"(other ally gains any \w+), it gains", r"\1, that ally gains"),
    ("one or more other", r"(and )one or more other (\w+) attack\b", r"\1at least one other \2 attack"),
    ("unless", r"(unless (?:it|the holder|the caster)) loses (\d+ hit point)", r"\1 pays \2"),
    ("“It has this", r"“It has this ability: (“[^“”]*”)”\.?", r"\1"),
    ("for its holder, ", r"for its holder, ([^.]*?)\bit\b", r"\1the holder"),
    ("attacker's", r"(hat foe) lashes out, and that foe (takes \w+ damage equal to) the attacker's", r"\1 \2 its own"),
)
