"""What a creature, an item or a spell does, has or becomes."""

from mtg_dungeon.data.phrases import Phrase as P
from mtg_dungeon.data.phrases import aid, harm

_L = "lasting"
_DEAL = "deals?"
_UNTAP = "(doesn't|don't) untap during (your|its controller 's|their controller 's|their controllers 's)"
_ENTERS = "(enters?|escapes?)"
_EVEN = "as though (it|they) didn't have defender"
_BESIDES = "[in addition to (its|their) other (types|colors and types|creature types)]"


def _hurt(amount: str) -> dict[str, str]:
    """The card's own damage needs no subject. Another creature's does."""
    return {"creature": f"{{what}} take{{s}} {amount}{{who:source}}{{Reflex halves}}"}


STATES = (
    aid("(has|have|gains?) all activated abilities of <what>", {"any": "{who} can use the special actions of {what:any}"}, "Mimic", tag=_L),
    aid("assigns? its combat damage as though it weren't blocked", "{who} strike{s} past its opponent at any foe behind", "Overrun"),
    aid("(crews vehicles|saddles mounts and crews vehicles) as though its power were <n> greater", "{who} count{s} {n} higher as a crew or a rider", "Pilot"),
    harm("attacks? <by> this (turn|combat) if able", "{who} must attack {by} on {its} next turn{Mind}", "Provoke"),
    harm("loses? all creature types", "{who} count{s} as no kind of creature", "Strip", tag=_L),
    P("(has|have) base power <n:count>", "{who} {has} a base attack bonus and damage step of {n}", "New shape", tag=_L),
    P("(has|have) base toughness <n:count>", "{who} {has} a base AC of {n:ac}", "New shape", tag=_L),
    P("(has|have) base power and [base] toughness each equal to <measure>", {"any": "{who} {has} a base attack bonus and damage step of {measure}, and AC {base_ac} plus that"}, "New shape", tag=_L),
    P("becomes? (an artifact creature|artifact creatures) with [base] power and toughness each equal to <measure>", {"land": "", "any": "{who} come{s} alive, with an attack bonus and damage step of {measure}, AC {base_ac} plus that, and as many d4 of hit points"}, "Animate", tag=_L),
    aid("becomes? (an artifact creature|artifact creatures)", "{who} act{s} without a crew", "Animate", tag=_L),
    P(f"(becomes?|is|are|'s) (an artifact|artifacts) {_BESIDES}", "{who} count{s} as a construct", "Shift", tag=_L),
    P(f"(becomes?|is|are|'s) (an enchantment|enchantments) {_BESIDES}", "{who} count{s} as a magical effect", "Shift", tag=_L),
    harm("can't attack you [or planeswalkers you control] or block creatures you control", "{who} cannot attack {you}, or stop allies passing{Mind}", "Sanctuary", tag=_L),
    harm("can't attack , block , or (crew vehicles|transform)", "{who} cannot attack, or stop anyone passing{Mind}", "Pacify", tag=_L),
    aid("can't (be enchanted|be equipped)", "{who} can bear no charm or gear"),
    aid("can't have counters put on (it|them)", {"any": "{who} can gain no buff, wound or mark"}),
    aid("becomes? (saddled|crewed)", "{who} count{s} as ridden", tag=_L),
    P("[perpetually] gets? [an additional] <boost>", "{who} get{s} {boost}{Body}", tag=_L),
    P("gets? <boost> or <boost2:boost>", "{who} get{s} {boost}, or else {boost2}", tag=_L),
    aid("[perpetually] (gains?|has|have) <grants>", {"land": "{you} {grants}{who:skip}{~land}", "creature": "{who} {grants}", "arrival": "{who} {grants}", "any": "{who} {grants:quoted}"}, tag=_L),
    aid("(gains?|has|have) your choice of <choices>", "{who} choose{s} one: {it} {choices:or}", tag=_L),
    harm("loses? flying", "{who} cannot fly{Body}", "Ground", tag=_L),
    harm("loses? <grants>", "{who} lose{s} {grants:names}{Mind}", "Strip", tag=_L),
    aid("loses? defender", "{who} can attack", "Rouse", tag=_L),
    harm("loses? all [other] abilities", {"any": "{who} lose{s} all special abilities{Mind}"}, "Strip", tag=_L),
    P("(has|have) base power and toughness <body>", "{who} {has} a base of {body}", "New shape", tag=_L),
    harm(f"{_DEAL} <n> damage to <what>", _hurt("{n:damage}"), tag="damage"),
    harm(f"{_DEAL} (damage equal to <n:measured> to <what>|damage to <what> equal to <n:measured>)", _hurt("{n:damage}"), tag="damage"),
    harm(f"{_DEAL} <n> damage to <what> for each <by:counted>", _hurt("{n} {type} damage {by:each}"), tag="damage"),
    harm(f"{_DEAL} <n> damage to <what> and <m> damage to <to>", {"creature": "{what} take{s} {n:damage}{who:source}{Reflex halves} {saves}, and {to:harmed} take{s} {m:damage}"}, tag="damage"),
    harm(f"{_DEAL} <n> damage divided (as you choose|evenly , rounded down ,) among <what>", {"creature": "{what} share{s} {n:damage}{who:source}{Reflex halves}"}, tag="damage"),
    harm(f"{_DEAL} <n> damage", {"any": "the damage is {n:damage}{who:skip}"}),
    harm("fights? <what>", "{who:help} and {what} each deal their damage die to the other{Reflex halves}", "Duel"),
    P("fights? each other", "{who} each deal their damage die to the other", "Duel"),
    harm("can't block", "{who} cannot stop anyone passing{Mind}", "Off guard", tag=_L),
    harm("can't attack", "{who} cannot attack{Mind}", "Pacify", tag=_L),
    harm("can't attack or block", "{who} cannot attack, or stop anyone passing{Mind}", "Pacify", tag=_L),
    harm("can't attack you [or planeswalkers you control]", "{who} cannot attack {you}{Mind}", "Sanctuary", tag=_L),
    P("can't (attack|block|attack or block) alone", "{who} fight{s} only while an ally does", "Timid", tag=_L),
    harm("can't block <what>", "{who} cannot stop {what:any} passing{Mind}", "Off guard", tag=_L),
    harm("can block only <what>", "{who:any} can stop only {what} from passing", "High guard", tag=_L),
    aid("can block (an additional creature [each combat]|any number of creatures)", "{who} can hold off more than one foe at once", "Wide guard", tag=_L),
    aid("can't be blocked", "{who} slip{s} past foes freely", "Elusive", tag=_L),
    P("can't be blocked [<often>] by more than one creature", "{who:help} can be engaged by only one foe at a time{often}", "Duellist", tag=_L),
    P("can't be blocked by <what>", "{who:help} slip{s} freely past {what:harm}", "Elusive", tag=_L),
    P("can't be blocked this turn by <what>", "for a round, {who:help} slip{s} freely past {what:harm}", "Elusive"),
    P("can't be blocked except by <what>", "{who:help} can be stopped only by {what:harm}", "Elusive", tag=_L),
    P("can't be blocked this turn except by <what>", "for a round, {who:help} can be stopped only by {what:harm}", "Elusive"),
    aid("must be blocked [each combat] if able", "{who} must be engaged by a foe, if any can reach {them}", "Lure", tag=_L),
    aid("must be blocked this turn if able", "this round, {who} must be engaged by a foe, if any can reach {them}", "Lure"),
    harm("attacks? each (combat|turn) if able", "{who} must attack every round{Mind}", "Reckless", tag=_L),
    harm("attacks? this (turn|combat) if able", "{who} must attack on {its} next turn{Mind}", "Provoke"),
    harm("blocks? (this turn|each combat) if able", "{who} must engage in melee{Mind}", "Provoke"),
    harm("blocks? <by> this (turn|combat) if able", "{who} must engage {by} in melee this round{Mind}", "Provoke"),
    aid(f"can attack {_EVEN}", "{who} can attack, despite Defender", "Rouse", tag=_L),
    aid(f"can attack this turn {_EVEN}", "for a round, {who} can attack, despite Defender", "Rouse"),
    aid("assigns? combat damage equal to (its|their) toughness rather than (its|their) power", "{who} use{s} {its} AC minus {base_ac} as {its} damage step", "Crushing weight", tag=_L),
    harm(f"{_UNTAP} untap steps?", {"ally creature": "once spent, {who} stay{s} spent until something makes {them} ready", "creature": "once entangled, {who} stay{s} so, saving again each round{Body}", "land": "", "any": "once used, {who} stay{s} spent until something makes {them} ready"}, "Bind"),
    harm(f"{_UNTAP} next untap steps?", {"ally": "{who} stay{s} spent for another round", "creature": "{who} stay{s} entangled for another round{Reflex}"}, "Bind"),
    aid("can't be countered", {"self creature": "nothing can give {who} disadvantage on its first turn", "arrival": "nothing can give {who} disadvantage as they join the fight", "any": "nothing can put {who} at disadvantage"}, "Unstoppable"),
    P("can't be the targets? of <what>", {"any": "{who:help} {is} attacked at disadvantage by {what}"}, "Warded", tag=_L),
    harm("can't be regenerated", "{who} cannot regenerate", tag=_L),
    aid("can't be sacrificed", {"any": "{who} cannot be given up by {its} own side"}),
    harm("enters? tapped", {"creature": "{who} start{s} the fight spent{Reflex}", "land": "", "any": "{who} cannot be used in {its} first round"}, "Slow start"),
    P(f"{_ENTERS} [<how:arriving>] with <n> <counter> counters? on (it|them)", {"any": "{who} start{s} the fight with {n:counter}{how}"}, "Head start", tag="starts"),
    P("enters? with a number of [additional] <counter> counters on it equal to <n:measured>", {"any": "{who} start{s} the fight with {n:counter}"}, "Head start"),
    aid("enters? with a <grant> counter on it", "{who} {grant}"),
    aid("enters? with <n> <counter> counters? on it and with <grants>", "{who} start{s} the fight with {n:counter}, and {grants}", "Head start"),
    aid("(enters?|becomes?) prepared", "{who} {has} {its} spell ready for one use", "Prepared"),
    P("enters? as a copy of <what> [, except <except>]", {"land": "", "any": "{who} take{s} on the block of {what}{except}"}, "Mimic"),
    P("becomes? a copy of <what> [, except <except>]", {"land": "", "any": "{who} take{s} on the block of {what}{except}"}, "Mimic", tag=_L),
    aid("costs? <mana> less to cast", {"self creature": "{who} get{s} +{mana} to initiative", "arrival": "{who} get{s} +{mana} to initiative", "self spell": "{who} get{s} +{mana} to recharge{#cheaper}", "self": "{who} get{s} +{mana} to {its} recharge rolls", "any": "{who} get{s} +{mana} to recharge rolls"}, "Ease"),
    harm("costs? <mana> more to cast", {"self creature": "{who} get{s} -{mana} to initiative", "arrival": "{who} get{s} -{mana} to initiative", "foe": "{who} cost{s} {its} user {mana:hit point}", "any": "{who} get{s} -{mana} to recharge rolls"}, "Burden"),
    P("costs? <mana> more to cast for each target beyond the first", {"any": "each target after the first costs {you} {mana:hit point}"}, "Strain"),
    aid("costs? <mana> less to activate", {"any": "{who} get{s} +{mana} to recharge rolls"}, "Ease"),
    P(f"(becomes?|is|are|'s) [a|an] <creature> {_BESIDES} [that 's still a land]", {"land": "the ground itself rises to fight as {creature:animated}{who:skip}{~animate}", "creature": "{who} {creature:becomes}", "any": "{who} {creature:becomes}"}, "New shape", tag=_L),
    P(f"(becomes?|is|are|'s) [a|an] <creature> with base power and toughness <body> {_BESIDES}", {"land": "", "any": "{who} {creature:becomes}, with a base of {body}"}, "New shape", tag=_L),
    P("becomes? the color of your choice", {"any": "{who} take{s} any one alignment"}, "Shift", tag=_L),
    P("becomes? the creature type of your choice", "{who} count{s} as any one kind of creature", "Shift", tag=_L),
    P("(is|are) the chosen type in addition to (its|their) other types", "{who} also count{s} as the chosen kind", "Shift", tag=_L),
    P("(is|are|gains?) (every creature type|all creature types)", "{who} count{s} as every kind of creature", "Shift", tag=_L),
    P("(isn't|is not) a creature", {"any": "{who} {is} only a presence, which cannot attack or be attacked"}, "Unmanifest"),
    harm("(is|are) goaded", "{who} {is} goaded{Mind}", "Goad", tag=_L),
    P("phases? out", {"any": "{who} {is} phased out for a round"}, "Fade"),
)
