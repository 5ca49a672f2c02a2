"""Rows for taking creatures and things out of the fight, and for bringing them back."""

from mtg_dungeon.translate.phrasebook import Phrase as P
from mtg_dungeon.translate.phrasebook import aid, harm

_HAND = "to (its owner 's hand|their owner 's hand|their owners 's hands?|your hand)"
_FIELD = "(to|onto) the battlefield"
_CONTROL = "under (your|its owner 's|their owner 's|their owners 's) control"
_OWNERS = "under ((its owner 's|their owner 's|their owners 's) control|the control of that card 's owner)"
PRONE = "{what:shaken} {is} knocked prone as the ground gives way{Reflex}{~quake}{!Quake}"
LOSES_LAND = "{who:healed} lose{s} {what:hit points}{~land}{!Blood price}"
_HALF_OF = "half the <what:kind> (they|you) control [of their choice]"
_ONCE_USED = "instead of putting it into (a|your|its owner 's) graveyard as it resolves"
_LAID_TO_REST = "all fallen foes, used enemy spells and broken enemy items are set aside, and cannot be raised or regained"
_ANY_FALLEN = " (the foes' used spells and broken items count too)"
_THE_FOES = "your opponents control|you don't control|target (player|opponent) controls"
_RISES = {
    "dead": "{what} rise{s} at half hit points{!Rise again}",
    "dead item": "{what} {is} mended{!Mend}",
    "dead magic": "{what} {is} restored{!Restore}",
    "phased": "{what} return{s}{!Blink}",
    "phased ally": "{what} return{s}, as if newly joining the fight{!Blink}",
    "phased card": "{what} come{s} into the fight",
    "phased item": "{what} return{s}",
    "phased magic": "{what} return{s}",
    "self creature": "{what} rise{s} at half hit points",
    "self": "{what} {is} restored",
    "fallen creature": "{what} rise{s} at half hit points",
    "fallen card": "{what} {is} raised at half hit points, or regained",
    "fallen": "{what} {is} regained{!Recall}",
    "land": "an ally heals {what:hit points}{!Vital spark}",
    "raised fallen": "",  # what was returned to the hand has risen already
    "foe held": "",
    "held": "{what} join{s} the fight at once{!Reinforce}",
    "theirs card": "{who} bring{s} {what} into the fight at once{!Reinforce}",
    "card": "{what} join{s} the fight at once{!Reinforce}",
}
_RISES_AS_YOURS = _RISES | {
    "card": "{what} join{s} the fight at once, on {you's} side{!Reinforce}",
    "foe fallen creature": "{what} rise{s} at half hit points, on {you's} side",
    "foe fallen": "{what} {is} regained, for {you's} side to use",
    "foe fallen card": "{what} {is} raised at half hit points, or regained, on {you's} side",
    "dead foe": "{what} rise{s} at half hit points, on {you's} side",
    "dead either": "{what} rise{s} at half hit points, on {you's} side",
    "phased foe": "{what} return{s}, on {you's} side",
    "phased either": "{what} return{s}, on {you's} side",
}
_RISES_AS_THEIRS = _RISES | dict.fromkeys(("card", "theirs card"), "{what} return{s} to the fight, on {its} own side{!Release}")
_FETCHED = {
    "ground card": "an ally heals 1 hit point{who:ours}{what:skip}{how:skip}{how2:skip}{!Vital spark}",
    "land": "an ally heals {what:hit points}{who:ours}{how:skip}{how2:skip}{!Vital spark}",
    "spent land": "{what:skip}{how:skip}{how2:skip}",  # the search for it has healed already
}
_WITHDRAWS = {
    "self creature": "{what} withdraw{s} from the room, and may rejoin the fight next round{!Withdraw}",
    "self spell": "{what} {is} regained{!Recall}",
    "self": "{what} stop{s} working until set up again, which takes an action{!Stow}",
    "ally creature": "{what} withdraw{s} from the room, and may rejoin the fight next round{!Withdraw}",
    "ally item": "{what} {is} put away until set up again{!Stow}",
    "ally magic": "{what} stop{s} working until set up again, which takes an action{!Stow}",
    "spell": "{what} {is} regained",
    "brought card": "{what} leave{s} the fight, and {is} unused again",
    "phased card": "{who} draw{s} {what}",
    "card": "{who} draw{s} {what}",
    "held": "",
}
_REPELLED = _RISES | _WITHDRAWS | {
    "creature": "{what} {is} hurled out of the room{Body}",
    "foe fallen creature": "{what:either} rise{s} at half hit points",
    "either creature": "{what} withdraw{s} from the room until next round if an ally, or {is} hurled out of it if a foe{Body}",
    "item": "{what} {is} hurled out of the room{Reflex}",
    "magic": "{what} {is} suppressed{briefly}",
    "foe arrival": "{what} that {is} joining the fight {is} hurled out of the room{Body}",
    "ally spell": "{what} {is} taken back, unused",
    "spell": "{what} {is} used at disadvantage",
    "ally land": LOSES_LAND,
    "land": PRONE,
}
_REPELLED_AGAIN = _REPELLED | {
    "creature": "{what} {is} hurled out of the room (DC {dc} Body negates){#harms}",
    "either creature": "{what:harm} {is} hurled out of the room (DC {dc} Body negates){#harms}",
    "item": "{what:harm} {is} hurled out of the room (DC {dc} Reflex negates){#harms}",
}
_GIVEN_UP = {
    "self creature": "{what} die{s}{+dead}",
    "borne creature": "{what} die{s}{+dead}{who:skip}",
    "own": "{what} die{s}{+dead}{who:skip}",
    "self": "{what} {is} used up{+dead}",
    "charmed": "the charmed foe is {maimed}{what:skip}{who:skip}",  # it has had its save
    "creature": "{who} slay{s} {what}{+dead}",
    "held creature": "whatever was so brought in dies{what:skip}",
    "card creature": "whatever was so brought in dies{what:skip}",
    "land": "{who:healed} lose{s} {what:hit points}{~land}",
    "any": "{who} use{s} up {what}",
}
_CULLED = {
    "own": "{what} {is} {maimed}{Body}{who:skip}",
    "creature": "{what:chosen} {is} {maimed}{Body}{who:skip}",
    "item": "{who} break{s} {what:own}{Reflex}",
    "theirs item": "{who} break{s} {what}{Reflex}",
    "theirs magic": "{who} lose{s} {what}{Mind}",
    "magic": "{who} lose{s} {what:own}{Mind}",
    "land": "{who} fall{s} prone as the ground gives way{Reflex}{~quake}{what:skip}",
}
_EXILED = {
    "dead": "{what} {is} taken from the fallen and set aside{!Cast off}",
    "dead item": "{what} {is} set aside{!Cast off}",
    "dead magic": "{what} {is} set aside{!Cast off}",
    "summoned": "{what} vanish{es}",
    "risen": "{what} vanish{es} for good",
    "self creature": "{what} vanish{es} from the fight{+phased}",
    "self spell": "{what} cannot be used again{!Cast off}",
    "self": "{what} {is} used up{+phased}",
    "creature": "{what} {is} phased out{briefly}{Mind}{+phased}",
    "item": "{what} {is} phased out{briefly}{Reflex}{+phased}",
    "magic": "{what} {is} suppressed{briefly}{+phased}",
    "ally spell": "{what} {is} set aside",
    "spell": "{what} {is} used at disadvantage, and {is} then set aside",
    "foe arrival": "{what} that {is} joining the fight {is} phased out{briefly}{Mind}{+phased}",
    "ally fallen": "{who} set{s} aside {what}{!Cast off}",
    "foe fallen card": "{what:either} {is} set aside, and cannot be raised or regained" + _ANY_FALLEN,
    "foe fallen": "{what:either} {is} set aside, and cannot be raised or regained",  # only where the card names the side
    "fallen": "{who} set{s} aside {what}",
    "foe held": "that foe cannot use {what}{briefly:the rest of the fight}{Reflex}",
    "held": "{who} set{s} aside {what}",
    "card": "{who} set{s} aside {what}{+phased}{!Peer ahead}",
    "ally land": LOSES_LAND,
    "land": PRONE,
}
_SELF_RISES = {"creature": "if fallen, {what} rises at half hit points{+risen}", "spell": "{what} is regained, if used or discarded", "any": "{what} is restored, if broken or used up"}
_ARRIVING = "[<how:arriving>] [" + _CONTROL + "] [<how2:arriving>]"


def _append_to_variants(wordings: dict[str, str], more: str) -> dict[str, str]:
    """Return the variants with `more` after each. An empty one stays empty, and so untranslated."""
    return {sort: words and words + more for sort, words in wordings.items()}


MOVES = (
    aid(f"returns? that card and the sacrificed card {_FIELD} under your control", "that ally and the one slain for this rise at half hit points", "Raise", does="raise"),
    aid(f"puts? a land card from their hand {_FIELD}", "{who} heal{s} 1 hit point", "Vital spark", does="land"),
    aid("put all creature cards from all graveyards onto the battlefield under your control", "all fallen allies and foes rise at half hit points, on {you's} side", "Raise", does="raise"),
    aid("returns? <what:exiled> to (its owner 's hand|their owner 's hand|their owners 's hands)", {"any": "{what} return{s}"}, "Release", does="bounce"),
    P("puts? one pile into your hand and the other into your graveyard", "{who} draw{s} one pile, and put{s} the other among the fallen", "Reinforce", tag="draws", does="draw"),
    P("puts? that pile into your hand and the other into your graveyard", "{who} draw{s} that pile, and put{s} the other among the fallen", "Reinforce", tag="draws", does="draw"),
    harm("exiles <what:theirs>", {}, "Banish", foe={"card": "{you} set{s} aside {what}{who:skip}{+phased}", "held": "{who} lose{s} {what} for the fight{Reflex}", "fallen": "{what} {is} set aside, and cannot be raised or regained{who:skip}", "creature": "{what:chosen} {is} phased out{briefly}{Mind}{who:skip}"}, does="exile"),
    aid(f"exiles? ~ , then returns? it {_FIELD} transformed {_CONTROL}", {"any": "{self} changes to its other form"}, "Transform", does="transform"),
    aid(f"returns? <what:exiled> {_FIELD} {_ARRIVING}", {"any": "{what} return{s}{how}{how2}"}, "Release", does="deploy"),
    P("puts? your commander into your hand from the command zone", "the boss is warned, and gains the upper hand{~boss}", "Alarm", does="arrival"),
    P(f"destroys? (all [nonland] permanents|each nonland permanent) [{_THE_FOES}]", "each foe is {maimed}, and all enemy items break until mended (DC {dc} Body negates); all enemy magical effects end{#harms}", "Ruin", does="destroy:foes"),
    P("destroys? all noncreature [, nonland] permanents", "all enemy items break until mended (DC {dc} Reflex negates), and all enemy magical effects end{#harms}", "Ruin", does="cracked:foes"),
    harm("destroys? <what>", {
        "self creature": "{what} die{s}",
        "ally creature": "{what} die{s}{+dead}",
        "permanent": "{what} {is} {maimed}, or else lose{s} an item or a magical effect{Body}{+dead}",
        "narrowed permanent": "{what} {is} {maimed}{Body} {saves}, {what:or} the same ruin breaks or ends {what:things}{Body}{+dead}",
        "creature": "{what} {is} {maimed}{Body}{+dead}",
        "item": "{what} break{s} until mended{Reflex}",
        "magic": "{what} end{s}",
        "ally land": LOSES_LAND,
        "land": PRONE,
    }, "Ruin", does="destroy"),
    harm("exiles? [all cards from] (target player 's graveyard|target opponent 's graveyard|each opponent 's graveyard|all graveyards|each graveyard|all opponents 's graveyards|that player 's graveyard)", _LAID_TO_REST, "Final rest", does="unhealing:foe"),
    harm("exiles? all <what:lost>", {"ally fallen": "{who} set{s} aside all {what}{!Cast off}", "foe fallen card": "all {what} are set aside, and cannot be raised or regained" + _ANY_FALLEN, "fallen": "all {what} are set aside, and cannot be raised or regained"}, "Final rest", does="exile"),
    P("exiles? all other spells", "each enemy spell that is being used right now is at disadvantage, and is then set aside{#harms}", "Banish", tag="reaction", does="negate:foes"),
    P("exiles? the chosen cards", {}),  # they may be from unlike places
    # A foe who would have been maimed is not among the fallen.
    harm("exiles? <what:repeated> instead", _append_to_variants(_EXILED | {"dead foe": _EXILED["creature"]}, " instead"), "Banish", does="exile"),
    harm("exiles? <what>", _EXILED, "Banish", does="exile"),
    harm("exiles? <what> until ~ leaves the battlefield", {
        "ally creature": "{what} {is} phased out until {self} is gone",
        "creature": "{what} {is} phased out, saving again each round, until {self} is gone{Mind}",
        "item": "{what} {is} phased out until {self} is gone{Reflex}",
        "magic": "{what} {is} suppressed until {self} is gone",
    }, "Imprison", does="exile"),
    aid(f"exiles? ~ , then returns? it {_FIELD}", {"creature": "{self} blinks out and back, as if newly joining the fight", "item": "{self} blinks out and back, as if new", "any": "{self} goes back to its first form{!Transform}"}, "Blink", does="hidden:self"),
    aid(f"exiles? <what> , then returns? (it|them|that card|those cards) {_FIELD} {_ARRIVING}", {
        "creature": "{what} blink{s} out and back, as if newly joining the fight{how}{how2}",
        "any": "{what} blink{s} out and back, as if new{how}{how2}",
    }, "Blink", does="phase"),
    P("exiles? ~ from your graveyard", {"creature": "{self} must be fallen, and cannot rise afterwards", "any": "{self} must already be used up, and cannot be regained afterwards"}, tag="from beyond", does="spend"),
    P("(exiles?|discards?) ~ [from your hand]", {"creature": "{self} does this in place of its first turn, and leaves the fight", "any": "{self} is used up"}, tag="instead", does="spend"),
    P("exiles? ~ with <n> time counters on it", "{self} is used again, free, {n:round} later", does="spend"),
    harm("sacrifices? a permanent [of their choice] that shares a card type with it", {}, "Dark price", foe="{who} give{s} up something of the same sort (to match a creature, by being maimed)", does="sacrifice:who"),
    harm("sacrifices a land [of their choice] for each <by:counted>", {}, "Quake", foe="{by:each}, a foe falls prone as the ground gives way (DC {dc} Reflex negates){who:skip}{~quake}{#harms}", does="slowed:who"),
    harm("sacrifices? (<what:repeated>|<what:again>)", _GIVEN_UP | {"creature": "{what} die{s}{+dead}{who:skip}"}, "Dark price", foe=_CULLED | {"item": "{who} break{s} {what}{Reflex}", "magic": "{who} lose{s} {what}{Mind}"}, tag="spends", does="sacrifice"),
    harm("sacrifices? <what>", _GIVEN_UP, "Dark price", foe=_CULLED, tag="spends", does="sacrifice"),
    aid(f"returns? <what:me> from your graveyard {_HAND}", _SELF_RISES, "Rise again", tag="from beyond", does="regain"),
    aid(f"returns? <what:me> from your graveyard {_FIELD} {_ARRIVING}", _append_to_variants(_SELF_RISES, "{how}{how2}"), "Rise again", tag="from beyond", does="rise"),
    aid(f"returns? ~ and <what:lost> {_FIELD} [<how:arriving>]", {sort: words and "if fallen, {self} rises at half hit points{how}, and " + words for sort, words in (_append_to_variants(_RISES, "{how}") | _FETCHED).items()}, "Rise again", tag="from beyond", does="deploy"),
    aid(f"returns? <what:lost> {_HAND}", _append_to_variants(_RISES, "{+raised}"), "Raise", does="bounce"),
    aid("returns? (<what:again>|<what:pronoun>) to your hand", _RISES | _WITHDRAWS, "Raise", does="bounce"),
    # An attacker that has just been helped is still an ally when it is called back.
    P("returns? <what:again> to its owner 's hand", _REPELLED_AGAIN, "Repel", does="bounce"),
    harm(f"returns? <what> {_HAND}", _REPELLED, "Repel", does="bounce"),
    # What is returned to the hand has risen already, so this would change nothing.
    aid(f"(returns?|puts?) <what:earlier> {_FIELD} [<how:arriving>] instead", {"fallen": "", "card": "{what} join{s} the fight at once{how} instead"}, "Reinforce", does="deploy"),
    aid(f"returns? <what:earlier> from your graveyard {_FIELD} instead", {"any": "{what} rise{s} at full hit points instead{~straight}"}, "Raise", does="deploy"),
    aid(f"puts? (any number of|all) land cards (from among them|revealed this way|milled this way) {_FIELD} [tapped]", "an ally heals 1 hit point for each of those cards for which a d6 shows 1 or 2{~land card}", "Vital spark", does="land"),
    aid(f"(returns?|puts?) <what> {_FIELD} [<how:arriving>] {_OWNERS} [<how2:arriving>]", _append_to_variants(_RISES_AS_THEIRS, "{how}{how2}") | _FETCHED, "Raise", does="deploy"),
    aid(f"(returns?|puts?) <what> {_FIELD} [<how:arriving>] under your control [<how2:arriving>]", _append_to_variants(_RISES_AS_YOURS, "{how}{how2}") | _FETCHED, "Raise", does="deploy"),
    aid(f"put <what:lost> {_FIELD} [<how:arriving>]", _append_to_variants(_RISES_AS_YOURS | {"theirs fallen": _RISES["fallen card"]}, "{how}") | _FETCHED, "Raise", does="deploy"),
    aid(f"(returns?|puts?) <what> {_FIELD} {_ARRIVING}", _append_to_variants(_RISES, "{how}{how2}") | _FETCHED, "Raise", does="deploy"),
    aid(f"returns? {_FIELD} [<how:arriving>] <what>", _append_to_variants(_RISES_AS_THEIRS, "{how}"), "Raise", does="deploy"),
    P("sacrifices? the granter", "whatever grants this is used up{#last use}", tag="spends", does="spend"),
    P(f"returns? the granter {_HAND}", "whatever grants this is put away until set up again", "Stow", does="spend"),
    aid("puts? your choice of (a|an) <choices:mark_grants> on <what>", "for the rest of the fight, {what} {choices:or}, as {you:subject} choose{s}", tag="marks", does="counters"),
    aid("puts? (a commander you own|your commander) (onto the battlefield from the command zone|from the command zone onto the battlefield)", "{who} call{s} the boss into the fight{~boss}", "Alarm", does="arrival"),
    harm("destroys? <what> except for ~", {"foe creature": "{what} {is} {maimed}{Body}{+dead}"}, "Ruin", does="destroy"),
    harm("destroys? all [other] permanents except for <by>", {}),
    harm("destroys? <what> except for <by>", {"creature": "{what}, except {by}, {is} {maimed}{Body}{+dead}"}, "Ruin", does="destroy"),
    aid("returns? to your hand <what:lost>", _RISES, "Raise", does="bounce"),
    aid("returns? <what:lost> to their hand", _RISES, "Raise", does="bounce"),
    P("(returns?|puts?) <what> (to|into) (its owner 's|their owners 's|that player 's) graveyards?", {"card": "{who} put{s} {what} among the fallen"}, does="bury"),
    aid("puts? <what> into (its owner 's|their) hand", {"card": "{who} draw{s} {what}"}, "Reinforce", foe={"card": "{who} gain{s} advantage on one roll{what:skip}{~library}"}, tag="draws", does="bounce"),
    aid("puts? onto the battlefield under your control <what>", _RISES_AS_YOURS, "Raise", does="deploy"),
    aid("returns? ~ from exile to the battlefield [under its owner 's control]", {"dead": "if still set aside, {self} rises at half hit points", "any": "if phased out or set aside, {self} returns"}, "Release", does="rise"),
    aid("returns? the top <what:kind> of your graveyard to the battlefield", {"card creature": "the ally that fell last rises at half hit points{what:skip}"}, "Raise", does="raise"),
    harm("exiles? <what> with <n> <counter> counters? on it", {"self": "{what} {is} set aside with {n:counter}{+phased}", "dead": "{what} {is} set aside with {n:counter}", "card": "{who} set{s} aside {what}, with {n:counter}{+phased}", "held": "{who} set{s} aside {what}, with {n:counter}{+phased}", "foe held": ""}, "Banish", does="exile"),
    P("exiles? (that card|it) from your graveyard", "{who} set{s} that card aside", does="exhume"),
    P("exiles? <what:chosen> from your graveyard", {"any": "{who} set{s} aside {what}"}, does="exhume"),
    aid("puts? ~ onto the battlefield from the command zone", "{self} joins the fight from wherever it is in the dungeon{~boss}", "Alarm", does="arrival"),
    harm("returns? <what> to their owners 's hands except for <by>", {"creature": "{what}, except {by}, {is} hurled out of the room{Body}"}, "Repel", does="bounce"),
    P("destroys? one of them [chosen] at random", "one of them, at random, is {maimed} (DC {dc} Body negates){#harms}", "Ruin", does="destroy:foe"),
    aid("puts? your choice of a +1/+1 , <choices:mark_grants> on <what>", "{what} gain{s} a buff, or else from now on {choices:or}", tag="marks", does="counters"),
    aid("puts? <what> into (its owner 's hand|their owners 's hands)", {"card": "{who} draw{s} {what}"}, "Reinforce", foe={}, tag="draws", does="bounce"),
    aid("puts? <keywords:bare_keywords> on <what>", "for the rest of the fight, {what} {keywords}", tag="marks", does="counters"),
    harm("exiles? (their|its controller 's|any number of target players 's) graveyards?", _LAID_TO_REST + "{who:skip}", "Final rest", does="unhealing:foe"),
    harm("exiles? all (creatures and graveyards)", "each foe is phased out for a round (DC {dc} Mind negates), and no fallen foe can be raised{#harms}", "Banish", does="banished:foes"),
    harm(f"sacrifices? {_HALF_OF} , rounded <way:mark>", {"land": "{who} lose{s} 2 hit points{what:skip}{way:skip}{~land}", "creature": "{who} slay{s} half of its side's {what:kinds}, rounded {way}"}, "Dark price", foe={"creature": "the foes choose half of their {what:kinds}, rounded {way}, and each of those is {maimed}{Body}{who:skip}"}, does="sacrifice"),
    harm(f"sacrifices? {_HALF_OF}", {"land": "{who} lose{s} 2 hit points{what:skip}{~land}", "creature": "{who} slay{s} half of its side's {what:kinds}"}, "Dark price", foe={"creature": "the foes choose half of their {what:kinds}, and each of those is {maimed}{Body}{who:skip}"}, does="sacrifice"),
    P("destroys? any of them that are <what:kind>", "any {what:kinds} among them are maimed (DC {dc} Body negates){#harms}", "Ruin", does="destroy:foe"),
    aid("returns? it to the command zone", "the boss withdraws to its own room{~boss}", does="spend"),
    aid("returns? ~ to the command zone", "{self} withdraws to the boss's room{~boss}", does="spend"),
    aid("returns? <what:me> from your graveyard to battlefield tapped", _append_to_variants(_SELF_RISES, ", spent"), "Rise again", tag="from beyond", does="rise"),
    aid("returns? to your hand <what>", _RISES | {"card": "{who} draw{s} {what}"}, "Raise", does="bounce"),
    P("exiles? <what> until <by> leaves the battlefield", {"foe creature": "{what} {is} phased out, saving again each round, until {by} is gone (DC {dc} Mind negates){#harms}"}, "Imprison", does="exile"),
    aid(f"returns? <what:earlier> from (your|its owner 's|their) graveyard {_FIELD} {_ARRIVING}", _append_to_variants(_RISES | {"card": "{what} rise{s} at half hit points, or {is} regained"}, "{how}{how2}"), "Raise", does="deploy"),
    aid(f"returns? <what:earlier> from your graveyard {_HAND}", _RISES | {"card": "{what} {is} raised at half hit points, or regained"}, "Raise", does="regain"),
    P(f"exiles? (it|that spell|that card) {_ONCE_USED}", "{you} set{s} that spell aside once it has been used{who:skip}", "Cast off", does="nothing"),
    P(f"exiles? (it|that spell|that card) with <n> <counter> counters? on it {_ONCE_USED}", "{you} set{s} that spell aside once it has been used, with {n:counter}{who:skip}", "Cast off", does="nothing"),
)

# How something comes back, or comes in.
ARRIVING = (
    P("tapped", ", spent"),
    P("[tapped and] attacking", ", attacking at once"),
    P("transformed", ", in its second form"),
    P("flipped", ", in its second form"),
    P("tapped and transformed", ", spent and in its second form"),
    P("with <n> <counter> counters? on (it|them)", ", with {n:counter}"),
    P("attached to (target|enchanted) (player|opponent)", ", on a foe"),
    P("attached to <what>", ", on {what:help}"),
    P("face down", ", disguised"),
    P("with (a|an) <grant:bare_keyword> counter on it", ", and from now on it {grant}"),
    P("with <n> <counter> counters? and (a|an) <grant:bare_keyword> counter on it", ", with {n:counter}, and from now on it {grant}"),
    P("with a number of <counter> counters on it equal to <n:measured>", ", with {n:counter}"),
    P("[tapped and] attacking (that player|that opponent) [or a planeswalker they control]", ", attacking that foe at once"),
    P("blocking that creature", ", in melee with that foe"),
    P("blocking <what>", ", in melee with {what:harm}"),
    P("face up", " "),
    P("with <keywords:bare_keywords> on (it|them)", ", and from now on it {keywords}"),
    P("face down and tapped", ", disguised and spent"),
    P("face up or face down", ", disguised or not"),
    P("under (the control of (that creature 's|that card 's) owner|their control)", " "),
    P("under that player 's control", ", on that side"),
    P("at random", ", chosen at random"),
    P("(that attack|attacking) that opponent this turn if able", ", who must attack that foe"),
)
