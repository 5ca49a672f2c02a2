"""Rows for single terms, used where no row reads a trigger or a condition and it keeps the card's order."""

from mtg_dungeon.translate.phrasebook import Phrase as P

_WHOSE = "(your|its owner 's|their owners 's|their owner 's)"

TERMS = (
    P("has <grant:bare_keyword>", "has {grant:names}"),
    P("(have|had) <grant:bare_keyword>", "have {grant:names}"),
    P("life was", "hit points were"),
    P("a counter", "a buff, wound or mark"),
    P("<n> <counter> counters?", "{n:counter}"),
    P("onto the battlefield", "into the fight"),
    P("<n:count> damage", "{n} damage"),
    P("that (creature|permanent|token)", "that creature"),
    P("those (creatures|permanents|tokens)", "those creatures"),
    P("that card", "that card"),
    P("those cards", "those cards"),
    P("(that spell|the spell)", "that spell"),
    P("(whenever|when)", "when"),
    P("during combat", "during an attack"),
    P("this turn", "this round"),
    P("each turn", "each round"),
    P("last turn", "last round"),
    P("this game", "in this fight"),
    P("this combat", "this round"),
    P("on the battlefield", "in the room"),
    P("(leaves|left) the battlefield", "falls or leaves the room"),
    P("under your control", "on {you's} side"),
    P(f"(into|in) ({_WHOSE}|a|their|all) graveyards? [from the battlefield]", "among the fallen"),
    P(f"from ({_WHOSE}|a|their) graveyard", "from the fallen"),
    P("mana value", "level"),
    P("<n:count> life", "{n:hit point}"),
    P("life", "hit points"),
    P("combat damage", "attack damage"),
    P("noncombat damage", "damage other than from attacks"),
    P("(has|have) greater power", "has a higher attack bonus"),
    P("<color>", "{color}-aligned"),
    P("<sides>", "{sides}"),
    P("sacrificed", "given up"),
    P("blocked", "engaged in melee"),
    P("entered", "joined the fight"),
    P("entering", "joining the fight"),
    P("kicked", "empowered"),
)

# Each verb in the table's words.
VERBS = {
    "sacrifice": "give up",
    "activate": "use",
    "enter": "join the fight",
    **{verb: verb for verb in "attack become cause deal die lose pay put roll transform trigger".split()},
}

# The form that each verb takes after "you", which at the table is a third person.
AFTER_YOU = {"have": "has", "are": "is", "do": "does", "don't": "doesn't", "were": "was", "haven't": "hasn't"}

# Words that mean the same at the table, and so are kept as they are.
PLAIN_WORDS = frozenset(
    (
    ", 's a an the and or if unless to on in for with by than that this it its they them their "
    "you your you've you're who while during any no not only also other another more less "
    "equal same one two three either is are was were been has have had do does did don't "
    "doesn't didn't isn't aren't wasn't weren't hasn't haven't way first second third last "
    "damage dealt dice attacked attacking died discarded lost paid prevented removed rolled "
    "there already excess doubles"
).split()
)
