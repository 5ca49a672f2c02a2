"""Rewrites of an ability's finished text, for faults that show only once its phrases are joined.

Mend the row that makes a fault if you can. A rewrite is for what no single row can see.
`wording/polish.py` applies each table from top to bottom, so a rewrite sees the work of those above.
"""

import re
from typing import NamedTuple


class Rewrite(NamedTuple):
    """A substitution in finished text, with a real card that needs it."""

    card: str  # a real card on which it fires
    hint: str  # words that the text must hold, which are far quicker to look for than the pattern
    pattern: str
    replacement: str

    def apply(self, text: str) -> str:
        """Return the text with each match replaced, or unchanged if it lacks the hint."""
        return re.sub(self.pattern, self.replacement, text) if self.hint in text else text


class Ambiguity(NamedTuple):
    """A sign that finished text gives two things one name, or a thing none."""

    card: str | None  # a real card whose text shows it, if any does
    hint: str  # as a rewrite's
    pattern: str

    def is_in(self, text: str) -> bool:
        """Return whether the text holds both the hint and a match of the pattern."""
        return self.hint in text and re.search(self.pattern, text) is not None


# The next three tables change a rule: a side, a timing, a condition, who acts or what happens.
# Where one fires, the text says something that the ability's rows do not. Add nothing to them.

RULE_REWRITES = (
    # A row cannot tell that its target belongs to the foe whom a loop has reached.
    Rewrite("Tempted by the Oriq", "or each foe, up to one ", r"For each foe, up to one ((?:non-[\w-]+ )?foe)", r"Each \1"),
    Rewrite("The Horus Heresy", "or each foe, up to one ", r"for each foe, up to one ((?:non-[\w-]+ )?foe)", r"each \1"),
    # `{what:chosen}` cannot tell that the foe has been chosen already.
    Rewrite("Myrkul's Edict", " chooses a foe. A foe, ", r"(chooses a foe\.) A foe, chosen by the foes,", r"\1 That foe"),
    # A chapter's opening is added outside the rows, and cannot tell that a gift lasts.
    Rewrite("Summon: Primal Odin", "n round ", r"^In round (\d), (it|this \w+) (has th(?:is ability|ese abilities))", r"From round \1 on, \2 \3"),
    # These turn on an earlier sentence, and a row reads only one.
    Rewrite("Take the Bait", "goaded", r"(those creatures are goaded[^.]*\. )Each ready ally", r"\1Each of them"),
    Rewrite("Extract Brain", "a spell from among them", r"((?:holds|those items)\. [^.]*may use) a spell from among them", r"\1 one of those items"),
    # A row cannot tell an item from one that has come alive, or from a card that may be a monster.
    Rewrite("Metallic Mastery", "that item has this ability: “It acts", r"(th(?:at item|ose items)) ha(?:s|ve) this ability: “It acts before everyone else, every round\.”", r"\1 can be used at once."),
    # A trigger's row cannot tell that its effect has no target as a fight begins.
    Rewrite("Seal Away", "As a fight begins, ", r"^As a fight begins, (?=(?:a|up to \w+|all|each) (?:(?:legendary )?fallen |used |broken |spent foe|attacking |foe hurt this)|an enemy spell is used)", "Once a fight, as soon as it can happen, "),
    # The second sentence belongs to the first. Only a card of toughness 0 dies, which no row can see.
    Rewrite("Phantom Centaur", " is prevented. It ", r"(All damage to it is prevented\.) It ", r"\1 Each time, it "),
    Rewrite("Phantom Centaur", "ach time, it loses a buff.", r"(Each time, it loses a buff\.)$", r"\1 With none left, it dies."),
)

# For a curse, which is cast in the course of a fight. No variant of a row tells a curse from a charm.
CURSE_RULE_REWRITES = (
    Rewrite("Claustrophobia", "s a fight begins", r"s a fight begins", "s it is cast"),
)

# For an ability that a foe is given, which is worded as a monster's before its owner is known.
# The gap takes what Destroy does to a character.
GRANT_RULE_REWRITES = (
    Rewrite("Vile Consumption", " dies", r"((?:, |\. |“|\) )(?:[Ii]t|[Tt]his creature)) dies\b", r"\1 {}"),
    Rewrite("Morgul-Knife Wound", "vanishes", r"vanishes from the fight", "is phased out for a round"),
    Rewrite("Echoing Echo", "be gone", r"\bor be gone\b", "or else it {}"),
    Rewrite("Mathas, Fiend Seeker", "gains advantage", r"(foe) gains advantage on one roll", r"\1 draws a card from the reserve"),
)

# These say the same rule in better English.
WORDING_REWRITES = (
    Rewrite("Imperial Edict", " chooses that foe. ", r"\b([Aa]) foe chooses that foe\. That foe ", r"\1 foe, chosen by the foes, "),
    Rewrite("Teferi, Temporal Pilgrim", " chooses that foe", r"\b([Aa]) foe chooses that foe(?=,)", r"\1 foe volunteers"),
    Rewrite("Goblin War Cry", " chooses that foe", r"\b([Ee]ach|[Tt]hat|[Aa]) foe chooses that foe(?=\.|, then)", r"\1 foe is singled out"),
    Rewrite("Shellshock", " chooses that foe", r"([Ff]or each foe, [\w' ]+) chooses that foe(?=\.)", r"\1 singles out that foe"),
    Rewrite("Blatant Thievery", "For each foe, ", r"For each foe, (?:that|each) foe ", "Each foe "),
    Rewrite("Frenzied Gorespawn", "for each foe, ", r"(?<=, )for each foe, (?:that|each) foe ", "each foe "),
    Rewrite("Sothera, the Supervoid", "chooses that foe", r"(ach foe) chooses that foe, and that foe ", r"\1 "),
    Rewrite("Ward of Bones", " foe while ", r"\bEach foe while (\w+ outnumber \w+) ", r"While \1, each foe "),
    Rewrite("Emrakul, the World Anew", "slays all", r"an ally slays all allies(?=[.,])", "all allies die"),
    Rewrite("Prosperous Bandit", ", spent", r"(makes? [^.,]* equal to [^.,]*), spent", r"\1, which start spent"),
    Rewrite("Girder Goons", ", spent", r"(summons? an? [A-Z][\w -]*), spent(?=[.,])", r"\1, which arrives spent"),
    Rewrite("Army of the Damned", ", spent", r"(summons? (?!an? )\w+ [A-Z][\w -]*), spent(?=[.,])", r"\1, which arrive spent"),
    Rewrite("Novice Occultist", "ts side ", r"((?:Its|[,)] its|and its) side (?:(?!foe)[^.:])*?),? and (loses|heals|pays) (\w+ hit point)", r"\1, and an ally \2 \3"),
    Rewrite("Murasa Rootgrazer", "wishes, an ally heals", r"If (it|[\w' -]+?) wishes, an ally heals (?![^.]*(?: and |, then))", "An ally may heal "),
    Rewrite("Radha, Heir to Keld", "wishes, an ally heals", r"(?:and )?if (it|[\w' -]+?) wishes, an ally heals (?![^.]*(?: and |, then))", "an ally may heal "),
    Rewrite("Servant of Volrath", ", an ally slays ", r"(?<=, )an ally slays (?![^.]*exploit)", "its side slays "),
    Rewrite("Wings of Aesthir", ", and ", r"( AC| damage steps?), and ([^,.“]+?) and (?=ha(?:s|ve) |can |is |are |(?:act|heal|double|attack|make|poison|take)s? |carr)", r"\1, \2, and "),
    Rewrite("Sylvan Offering", " foe summon ", r"(\w and (?:that|a) foe) (?=summon )", r"\1 each "),
    Rewrite("Bloodroot Apothecary", " foe make ", r"(\w and (?:that|a) foe) (?=make )", r"\1 each "),
    Rewrite("Eaten Alive", "or tr", r"\bor tr(?:ie(s)|y) for ", r"or make\1 a roll of "),
    Rewrite("Frodo, Determined Hero", "hile it is its turn", r"\bWhile it is its turn", "On its turn"),
    Rewrite("Curious Cadaver", "side's side", r"side's side", "side"),
    Rewrite("Oko, the Ringleader", " also is ", r" also is ", " is also "),
    Rewrite("Urza, Lord High Artificer", "allied ", r"\ballied (ready|spent) (?=item|piece)", r"\1 allied "),
    Rewrite("Urza, Lord High Artificer", "n ready ", r"\b([Aa])n (?=ready )", r"\1 "),
    Rewrite("Kalastria Nightwatch", ", for a round, ", r"^((?:When|On|At|In|As) [^.“]*?), for a round, (?!and |or |then |but )((?:(?! and | or | that |who|when|if | a turn|summoned)[^,.“(])+(?: \(which[^)]*\))?)(?=\.$)", r"\1, \2 for a round"),
    Rewrite("Veteran Explorer", "for each ally who wishes", r"for each ally who wishes, an ally heals", "each ally may heal"),
    Rewrite("New Frontiers", "or each ally who wishes", r"For each ally who wishes, an ally heals", "Each ally may heal"),
    Rewrite("Acererak the Archlich", "unless a foe, chosen", r"unless a foe, chosen by the foes, is maimed", "unless the foes choose to have one of them maimed"),
    Rewrite("Decoy Gambit", " chooses that foe, then", r"For each foe, [\w' ]+ chooses that foe, then that foe", "Each foe"),
    Rewrite("Indulgent Tormentor", "have one of them maimed", r"unless (the foes choose to have one of them maimed[^.]*?), or (that foe [^.]*)", r"unless \2, or \1"),
    Rewrite("Leapfrog", "While ", r"\bWhile (?=[^,.]* (?:ha(?:s|ve)|attacked|was) [^,.]*this round,)", "If "),
    Rewrite("Kingpin, Wilson Fisk", "gives up it or", r"its side gives up it or (another \w+)", r"it or \1 is given up"),
    Rewrite("The Misty Stepper", "own name, keeping", r"own name, keeping", "own name and"),
    Rewrite("Creative Technique", "reveals the next card", r"(reveals the next card of the reserve\. [^.]*that card)(?:, putting| and puts) the rest at the end of the reserve", r"\1"),
    Rewrite("Smallpox", ", a foe, chosen", r"(drops [^,.]*), (a foe, chosen)", r"\1, and \2"),
    Rewrite("Phthisis", "level plus its level", r"its level plus its level", "twice its level"),
    Rewrite("Satyr Wayfinder", " for each card). ", r"(roll one for each card\)\. [\w' ]+ puts) the rest", r"\1 those cards"),
    Rewrite("Sarkhan, Wanderer to Shiv", " for over ", r"\b(tr(?:y|ies)) for over ", r"\1 to roll over "),
    Rewrite("Gix's Caress", ", spent", r"(makes? (?:an?|\w+) [a-z ]+), spent(?=[.,])", r"\1, unusable until the next round"),
    Rewrite("Gravity Sphere", "ll foes cannot", r"\bAll foes cannot", "No foe can"),
    Rewrite("Followed Footsteps", "double of the bearer", r"(he bearer summons a double of) the bearer\b(?!')", r"\1 itself"),
    Rewrite("Floodgate", "half the round number", r"half (the round number plus 2)", r"half of (\1)"),
    Rewrite("Ichorplate Golem", " mark", r"\b([Aa]) (?=[aeio]\w+ mark)", r"\1n "),
    Rewrite("Risona, Asari Commander", "no longer is", r"no longer is", "is no longer"),
    Rewrite("Avatar of Hope", "or less hit", r"or less (?=hit points)", "or fewer "),
    Rewrite("Tyvar's Stand", "warded against weapons", r"(?<=\w), (?=(is|are) warded against spells \([^)]*\),? and \1 warded against weapons)", ", and "),
    Rewrite("Heroic Intervention", "warded against weapons", r"(is|are) warded against spells \(which are at disadvantage\),? and \1 warded against weapons \(which attack at disadvantage\)", r"\1 warded against spells and weapons (both are at disadvantage)"),
    Rewrite("Dedicated Dollmaker", "a double of that", r"(hat (ally|foe) summons a double of) that \2", r"\1 itself"),
    Rewrite("Benevolent Hydra", "other ally gains", r"(other ally gains any \w+), it gains", r"\1, that ally gains"),
    Rewrite("Exalted Dragon", "unless", r"(unless (?:it|the holder|the caster)) loses (\d+ hit point)", r"\1 pays \2"),
    Rewrite("Liliana of the Dark Realms", "“It has this", r"“It has this ability: (“[^“”]*”)”\.?", r"\1"),
    Rewrite("Happy Dead Squirrel", "holder, each of its hits", r"for its holder, each of its hits", "each of its holder's hits"),
    Rewrite("Demonic Tourist Laser", "for its holder, ", r"for its holder, ([^.]*?)\bit\b", r"\1the holder"),
    Rewrite("Blazing Sunsteel", " damage equal to the damage ", r"^(?!.* hits? )(.*?deals?) (\w+ damage) equal to the damage (?:dealt|taken)(?= to )", r"\1 that much \2"),
    Rewrite("Selfless Exorcist", " damage equal to that ", r"(((?:summoned )?\w+) deals \w+ damage equal to (?:twice )?)that \2's", r"\1its"),
    Rewrite("Allies at Last", " each deal ", r"(each deal \w+ damage equal to) (?:its|their|those \w+')", r"\1 their own"),
    Rewrite("Jin-Gitaxias, Progress Tyrant", " uses an enemy ", r"a (?:foe|creature) uses an enemy (?=spell)", "a foe uses a "),
    Rewrite("Lost in Memories", "””.", r"\.””\.", ".””"),
    Rewrite("Pride of the Clouds", "has a turn: as", r"(Before it is used or has a turn): as the price, [\w' ]+ must not yet have been used\.", r"\1, it can do this."),
    Rewrite("Preeminent Captain", " at once, attacking", r"(may join the fight) at once, attacking((?: that foe)?) at once", r"\1 and attack\2 at once"),
    Rewrite("Vile Consumption", "” (", r"(th(?:is ability|ese abilities))(: “[^“”]*”) (\((?:DC|the same)[^)]*\))\.", r"\1 \3\2"),
    Rewrite("Dungeon Crawler", "wishes, if fallen", r"\b([Ii]f (?!its side|the )[\w' -]+) wishes, if fallen, (?:it|this \w+) rises", r"\1 is fallen, it may rise"),
    Rewrite("Earth Servant", ", and twice more", r"(gets? [+-])1( to hit, damage steps and AC| AC) for each round so far, and twice more((?: \([^)]*\))?)(?=\.$)", r"\1X\2\3, where X is the round number plus 2"),
    Rewrite("Tempest Djinn", ", and twice more", r"(gets? ([+-]))1 to hit and [+-]1 damage step for each round so far, and twice more((?: \([^)]*\))?)(?=\.$)", r"\1X to hit and \2X damage steps\3, where X is the round number plus 2"),
    Rewrite("Magus of the Coffers", ", and twice more", r"(heals|loses|pays) 1 hit point for each round so far, and twice more", r"\1 hit points equal to the round number plus 2"),
    Rewrite("Dross Golem", ", and twice more", r"([Ff]or each round so far), and twice more", r"\1 (counting two extra rounds)"),
    Rewrite("Evasive Action", "point twice over", r"\b1 hit point twice over", "2 hit points"),
    Rewrite("Stormchaser's Talent", " reaches rank ", r"From rank (\d) on, when ([\w ]+ reaches rank \1)", r"When \2"),
    Rewrite("Calamitous Cave-In", " plus the round number", r"the round number plus 2 plus the round number", "twice the round number, plus 2"),
    Rewrite("Rohgahh, Kher Keep Overlord", "s of ", r"\b(summons?) an? (?=[A-Z]\w+s of )", r"\1 one of the "),
    Rewrite("Strands of Night", " and loses 1 hit", r"(pays \d+ hit points?) and loses 1 hit point", r"\1, and then 1 more"),
    Rewrite("Allied Strategies", "reserve twice", r"(draws?) a card from the reserve twice(?: over)?", r"\1 two cards from the reserve"),
    Rewrite("Bamboozle", "game master reveals", r"(game master reveals the next [^.]*?) for (?:a|that) foe(?!.*[Tt]hat foe)", r"\1"),
    Rewrite("Path of the Animist", "“planeswalk”", "“planeswalk”", "“travel”"),
)

# An ability whose text shows one of these is left untranslated.
AMBIGUITIES = (
    Ambiguity("Beorn's Hospitality", "typical value", r"(item|glyph) (becomes|also counts).*typical value"),
    Ambiguity("Vraska, Betrayal's Sting", "the difference", r"or (?:fewer|less) .*the difference\b(?! between)"),
    Ambiguity("Holistic Wisdom", " as that ", r"\b[Tt]hat (\w+) (?:is on|(?:is of|has) the same \w+ as) that \1\b(?!')"),
    Ambiguity("Vesuvan Shapeshifter", "block of that", r"\b[Tt]hat (\w+) takes on the block of that \1\b"),
    Ambiguity(None, "his spell's A", r"his spell's AC"),
    Ambiguity("Sharp-Eyed Rookie", "'s AC minus", r"(this \w+'s AC minus \d+) is (?:above|below) \1"),
    Ambiguity("Unravel", "below its level", r"its level (?:is|was) below its level"),
    Ambiguity(None, "meant for the", r"he (\w+) takes all damage meant for the \1\b"),
    Ambiguity("Eon Frolicker", "from creature", r"damage from creature\b"),
)
