"""Single terms, for sentences that no phrase reads and that are kept in their own order."""

from mtg_dungeon.data.phrases import Aim, aid, harm
from mtg_dungeon.data.phrases import Phrase as P

_WHOSE = "(your|its owner 's|their owners 's|their owner 's)"

TERMS = (
    P("has <grant:bare_keyword>", "has {grant:names}"),
    P("(have|had) <grant:bare_keyword>", "have {grant:names}"),
    P("gets <boost>", "gets {boost}"),
    P("get <boost>", "get {boost}"),
    P("upkeep", "turn"),
    P("+1/+1 counters", "buffs"),
    P("-1/-1 counters", "wounds"),
    P("<mark> counters", "{mark} marks"),
    P("(if|when) you do", "{so}"),
    P("life was", "hit points were"),
    P("counters", "buffs, wounds or marks"),
    P("a counter", "a buff, wound or mark"),
    P("into your hand", "among the room's unused cards"),
    P("onto the battlefield", "into the fight"),
    harm("deals <n:count> damage to", "deals {n:damage} to", "Damage", tag="damage"),
    harm("deal <n:count> damage to", "deal {n:damage} to", "Damage", tag="damage"),
    harm("deals damage to", "deals damage to", "Damage", tag="damage"),
    P("at the beginning of that turn 's end step", "at the end of that turn"),
    P("this ability", "this ability"),
    P("<n:count> damage", "{n:untyped}"),
    harm("can't cast", "cannot use", tag="modal"),
    P("(can't|cannot)", "cannot", tag="modal"),
    harm("can't attack", "cannot attack"),
    P("that (creature|permanent|token)", "that creature"),
    P("those (creatures|permanents|tokens)", "those creatures"),
    P("that card", "that card"),
    P("those cards", "those cards"),
    P("(that spell|the spell)", "that spell"),
    P("that ability", "that ability"),
    P("the copy", "the copy"),
    P("cost <mana> less to (cast|activate)", "get +{mana} to their recharge rolls", "Ease"),
    P("cost <mana> more to (cast|activate)", "get -{mana} to their recharge rolls", "Burden"),
    P("(into|in) (that player 's|an opponent 's|target player 's|their owners 's) graveyards?", "among the fallen"),
    P("from (that player 's|an opponent 's|target player 's|its owner 's|defending player 's) graveyard", "from the fallen"),
    P("from your hand (or|and/or) graveyard", "from the room's unused cards or the fallen"),
    P("in (their|that player 's) hand", "among what they hold"),
    P("legendary", "legendary"),
    P("during combat", "during an attack"),
    P("perpetually", " "),
    P("loyalty ability", "resolve ability"),
    P("goaded", "goaded"),
    P("starting with you ,", "in turn,"),
    P("(whenever|when)", "when"),
    P("as long as", "while"),
    P("(until end of turn|until your next turn)", "for a round"),
    P("this turn", "this round"),
    P("each turn", "each round"),
    P("last turn", "last round"),
    P("this (game|combat)", "in this fight"),
    P("at the beginning of", "at the start of"),
    P("at the beginning of (the|your) next end step", "at the end of the turn"),
    P("at [the] end of combat", "once the blow is struck"),
    P("on the battlefield", "in the room"),
    P("from the battlefield", "from the fight"),
    P("(leaves|left) the battlefield", "falls or leaves the room"),
    P("under your control", "on {you's} side"),
    P("(the top of your library|top of your library)", "the top of the reserve"),
    P(f"on the bottom of {_WHOSE} library [in (a random|any) order]", "at the end of the reserve"),
    P("on the bottom [in (a random|any) order]", "at the end of the reserve"),
    P(f"on top of {_WHOSE} library", "on top of the reserve"),
    P(f"{_WHOSE} library", "the reserve"),
    P(f"(into|in) ({_WHOSE}|a|their|all) graveyards?", "among the fallen"),
    P(f"from ({_WHOSE}|a|their) graveyard", "from the fallen"),
    P("your graveyard", "the fallen"),
    P("your hand", "the room's unused cards"),
    harm("to (its owner 's hand|their owners 's hands)", "out of the room"),
    P("without paying (its mana cost|their mana costs)", "at once, free"),
    P("mana values?", "level"),
    P("pays <mana>", "pays {mana:hit point}"),
    P("may pay <mana>", "may pay {mana:hit point}", tag="modal"),
    P("<n:count> life", "{n:hit point}"),
    P("(life total|life totals|life)", "hit points"),
    P("that much life", "that many hit points"),
    P("combat damage", "attack damage"),
    P("noncombat damage", "damage other than from attacks"),
    P("<n> <counter> counters?", "{n:counter}"),
    P("<counter> counter", "{counter}"),
    P("<n:energy>", "{n:energy mark}"),
    P("(power and toughness|base power and toughness) <body>", "{body}"),
    P("[base] power", "attack bonus"),
    P("[base] toughness", "AC over {base_ac}"),
    P("<grant:quote>", "{grant:alone}"),
    P("<color>", "{color}-aligned"),
    P("(creature|card) type", "kind"),
    P("(creature|card) types", "kinds"),
    harm("gains control of", "charms"),
    harm("gain control of", "charm"),
    P("activated abilities", "special actions"),
    P("activated ability", "special action"),
    harm("can't block", "cannot stop"),
    aid("can't be blocked", "cannot be stopped"),
    P("(the monarch|the initiative)", "the holder of the crown"),
    P("<sides>", "{sides}"),
    P("exiled", "set aside"),
    P("(sacrificed)", "given up"),
    P("tapped", "spent"),
    P("untapped", "ready"),
    P("blocked", "engaged"),
    P("blocking", "engaging"),
    P("entered", "joined the fight"),
    P("entering", "joining the fight"),
    P("(kicked)", "empowered"),
    P("activated", "used"),
    P("where x is", "where X is"),
)

# Each verb in the table's words, and whom it falls on where the card does not say.
VERBS: dict[str, tuple[str, Aim]] = {
    "destroy": ("maim", "harm"),
    "exile": ("banish", "harm"),
    "sacrifice": ("give up", ""),
    "tap": ("entangle", "harm"),
    "untap": ("ready", "help"),
    "goad": ("goad", "harm"),
    "cast": ("use", ""),
    "play": ("use", ""),
    "activate": ("use", ""),
    "enter": ("join the fight", ""),
    "block": ("engage", ""),
    "lose": ("lose", "harm"),
    "discard": ("discard", ""),
    "gain": ("gain", "help"),
    "draw": ("draw", "help"),
}
_PLAIN_VERBS = (
    "attach attack become cause change choose deal die distribute divide double exchange "
    "fight flip get guess ignore increase leave look move note pay prevent put reduce remain "
    "remove repeat reveal roll separate share skip start take target transform "
    "trigger turn vote win give"
)
VERBS |= {verb: (verb, "") for verb in _PLAIN_VERBS.split()}

VERB_NAMES = {
    "destroy": "Ruin", "exile": "Banish", "tap": "Entangle", "untap": "Second wind",
    "prevent": "Ward off", "draw": "Reinforce", "cast": "Improvise",
    "gain": "Boon", "lose": "Drain", "exchange": "Exchange", "become": "New shape",
    "attack": "Provoke", "double": "Doubling", "trigger": "Echo", "flip": "Gamble",
    "roll": "Gamble", "move": "Transfer", "attach": "Outfit", "sacrifice": "Dark price", "choose": "Choice",
}

# After these, "cast" is "used".
PASSIVE_AFTER = ("is", "was", "wasn't", "were", "weren't", "be", "been", "you've", "has", "have", "haven't", "hasn't")

AFTER_YOU = {"have": "has", "are": "is", "do": "does", "don't": "doesn't", "were": "was", "haven't": "hasn't", "copy": "copies"}

PLAIN_WORDS = frozenset(
    (
    ", ; 's a an the and or and/or but if unless then instead of to from on onto in into at "
    "for with without by as than that this those these it its itself they them their you your "
    "you've you're they're who which where while until during after before among between each "
    "every all any no not only also other another more less fewer greater lesser equal same "
    "different one two three four five six seven eight nine ten twice half both either up "
    "down times time many much number amount total plus minus rounded is are was were be been "
    "has have had do does did don't doesn't didn't isn't aren't wasn't weren't hasn't haven't "
    "may can would could must able way first second third next last rest random order choice "
    "name named damage dealt except least most greatest highest lowest result results "
    "coin coins die dice attacked attacking attached died discarded drawn gained lost paid "
    "prevented removed revealed returned rolled chose additional again otherwise there "
    "already though so back pile piles new targets choices copy odd even difference "
    "once process kind kinds secretly whose single tied excess rather higher lower "
    "how just longer following searched looked used drew whichever being thirty "
).split()
)
