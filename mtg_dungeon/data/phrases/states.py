"""What a creature, an item or a spell does, has or becomes."""

from mtg_dungeon.data.phrases import Phrase as P
from mtg_dungeon.data.phrases import aid, harm

_L = "lasting"
_THINGS = ("item", "magic", "spell", "ability", "card", "held", "fallen")
_DEAL = "deals?"
_UNTAP = (
    "(doesn't|don't) untap during (your|its controller 's|their controller 's|their controllers 's)"
)

_EVEN = "as though (it|they) didn't have defender"
_AS_WELL = "in addition to (its|their) other (types|colors|colors and types|creature types)"
_BESIDES = f"[{_AS_WELL}]"
_EXCEPT = "except <except> [[,] [and] <except2:except> [, and <except3:except>]]"


def _hurt(amount: str) -> dict[str, str]:
    """The card's own damage needs no subject. Another creature's does."""
    return {
        "creature": f"{{who:source}}{{what}} take{{s}} {amount}{{who:from each}}{{Reflex halves}}"
    }


STATES = (
    P(
        "is also a cleric , rogue , warrior , and wizard",
        "{who} also count{s} as a Cleric, a Rogue, a Warrior and a Wizard",
        "Jack of all trades",
    ),
    P("enters? tapped and attacking", "{who} attack{s} at once"),
    aid(
        "(has|have|gains?) all activated abilities of <what>",
        {"any": "{who} can use the special actions of {what:any}"},
        "Mimic",
        tag=_L,
    ),
    aid(
        "assigns? its combat damage as though it weren't blocked",
        "{who} strike{s} past its opponent at any foe behind",
        "Overrun",
    ),
    aid(
        "(crews vehicles|saddles mounts and crews vehicles) as though its power were <n> greater",
        "as a crew or a rider, {who's} attack bonus counts as {n} higher",
        "Pilot",
    ),
    harm(
        "attacks? that (player|opponent) this (turn|combat) if able",
        {"ally creature": "{who} must attack that foe this round"},
        "Provoke",
    ),
    harm(
        "attacks? target opponent this turn if able",
        {
            "foe creature": "{who} must attack another foe of {you's} choosing on {its} next turn{Mind}"
        },
        "Provoke",
    ),
    harm(
        "attacks? <by> this (turn|combat) if able",
        {
            "ally creature": "{who} must attack {by} this round",
            "creature": "{who} must attack {by} on {its} next turn{Mind}",
        },
        "Provoke",
    ),
    harm("loses? all creature types", "{who} count{s} as no kind of creature", "Strip", tag=_L),
    P(
        "(has|have) base power <n:count>",
        "{who} {has} a base attack bonus and damage step of {n}{Mind if a foe}",
        "New shape",
        tag=_L,
    ),
    P(
        "(has|have) base toughness <n:count>",
        "{who} {has} a base AC of {n:ac}{Mind if a foe}",
        "New shape",
        tag=_L,
    ),
    P(
        "(has|have) base power and [base] toughness each equal to <measure>",
        {
            "creature": "{who} {has} a base attack bonus and damage step of {measure}, and AC {base_ac} plus that{Mind if a foe}",
            "any": "{who} {has} an attack bonus and damage step of {measure}, AC {base_ac} plus that, and as many d4 of hit points",
        },
        "New shape",
        tag=_L,
    ),
    P(
        "becomes? (an artifact creature|artifact creatures) with [base] power and toughness each equal to <measure>",
        {
            "land": "",
            "any": "{who} come{s} alive, with an attack bonus and damage step of {measure}, AC {base_ac} plus that, and as many d4 of hit points",
        },
        "Animate",
        tag=_L,
    ),
    aid(
        "(becomes?|is|are|'s) (an artifact creature|artifact creatures)",
        "{who} act{s} without a crew",
        "Animate",
        tag=_L,
    ),
    P(
        f"(becomes?|is|'s) an artifact {_BESIDES}",
        "{who} also count{s} as a construct",
        "Shift",
        tag=_L,
    ),
    P(f"(become|are) artifacts {_BESIDES}", "{who} also count{s} as constructs", "Shift", tag=_L),
    P(
        f"(becomes?|is|'s) a <color> artifact {_BESIDES}",
        "{who} also count{s} as a construct, and as {color}-aligned",
        "Shift",
        tag=_L,
    ),
    P(
        f"(becomes?|is|'s) an enchantment {_AS_WELL}",
        "{who} also count{s} as a magical effect",
        "Shift",
        tag=_L,
    ),
    P(
        f"(become|are) enchantments {_AS_WELL}",
        "{who} also count{s} as magical effects",
        "Shift",
        tag=_L,
    ),
    harm(
        "(becomes?|is|'s) an enchantment [and loses all other card types]",
        {
            "creature": "{who} {is} no longer a creature but a magical effect, which keeps {its} abilities and cannot attack{Mind}",
            "self magic": "{who} {is} no longer a creature",
        },
        "Shift",
        tag=_L,
    ),
    harm(
        "can't attack you [or planeswalkers you control] or block creatures you control",
        "{who} can neither attack {you} nor stop allies passing{Mind}",
        "Sanctuary",
        tag=_L,
    ),
    harm(
        "can't attack , block , or (crew vehicles|transform)",
        "{who} can neither attack nor stop anyone passing{Mind}",
        "Pacify",
        tag=_L,
    ),
    aid("can't be enchanted", "{who} can bear no charm or curse"),
    aid("can't be equipped", "{who} can bear no gear"),
    aid("can't have counters put on (it|them)", {"any": "{who} can gain no buff, wound or mark"}),
    aid("becomes? (saddled|crewed)", "{who} count{s} as ridden", tag=_L),
    P(
        "perpetually gets? <boost>",
        dict.fromkeys(
            ("creature", "arrival", "held", "card", "fallen"),
            "{who} get{s} {boost} for the rest of the fight{Body}",
        )
        | {"foe held": ""},
    ),
    P("gets? <boost>", "{who} get{s} {boost}{Body}", tag=_L),
    P("gets? an additional <boost>", "{who} get{s} a further {boost}{Body}", tag=_L),
    P("gets? twice <boost>", "{who} get{s} {boost}, twice over{Body}"),
    P(
        "gets? <boost> or <boost2:boost>",
        "{who:either} get{s} {boost}, or else {boost2}{Mind if a foe}",
        tag=_L,
    ),
    aid(
        "perpetually (gains?|has|have) <grants>",
        {
            "foe creature": "for the rest of the fight, {who} {grants}{Mind if a foe}",
            **dict.fromkeys(("creature", "arrival"), "for the rest of the fight, {who} {grants}"),
            "foe held": "",
            "any": "for the rest of the fight, {who} {grants:quoted}",
        },
    ),
    aid(
        "(gains?|has|have) <grants>",
        {
            "ground land": "{who:ground} {grants}",
            "borne land": "{who} {grants}",
            "used land": "{you} {grants}{who:fresh}{~land}",
            "creature": "{who} {grants}{Mind}",
            "arrival": "{who} {grants}",
            "foe held": "",
            **dict.fromkeys(_THINGS, "{who} {grants:quoted}"),
        },
        tag=_L,
    ),
    aid(
        "(gains?|has|have) [your choice of] <choices>",
        "{who} choose{s} one: {it} {choices:or}",
        tag=_L,
    ),
    harm("loses? flying", "{who} cannot fly{Body}", "Ground", tag=_L),
    harm("loses? <grants>", "{who} lose{s} {grants:names}{Mind}", "Strip", tag=_L),
    aid("loses? defender", "{who} can attack", "Rouse", tag=_L),
    harm(
        "loses? all abilities",
        {"any": "{who} lose{s} all special abilities{Mind}"},
        "Strip",
        tag=_L,
    ),
    harm(
        "loses? all other abilities",
        {"any": "{who} lose{s} all other special abilities{Mind}"},
        "Strip",
        tag=_L,
    ),
    P(
        "(has|have) base power and toughness <body>",
        "{who} {has} a base of {body}{Mind if a foe}",
        "New shape",
        tag=_L,
    ),
    harm(
        f"{_DEAL} (<n> damage to itself|damage to itself equal to <n:measured>|damage equal to <n:measured> to itself)",
        "{who} take{s} {n:damage}{Reflex halves}",
        tag="damage",
    ),
    harm(f"{_DEAL} <n> damage to <what>", _hurt("{n:damage}"), tag="damage"),
    harm(
        f"{_DEAL} (damage equal to <n:measured> to <what>|damage to <what> equal to <n:measured>)",
        _hurt("{n:damage}"),
        tag="damage",
    ),
    harm(
        f"{_DEAL} <n> damage to <what> for each <by:counted>",
        _hurt("{n} {type} damage {by:each}"),
        tag="damage",
    ),
    harm(
        f"{_DEAL} <n> damage to <what> and <m> damage to <to>",
        {
            "creature": "{who:source}{what} take{s} {n:damage}{Reflex halves} {saves}, and {to:harmed} take{s} {m:damage}"
        },
        tag="damage",
    ),
    harm(
        f"{_DEAL} <n> damage divided (as you choose|evenly , rounded down ,) among <what>",
        {"creature": "{who:source}{what} share{s} {n:damage}{Reflex halves}"},
        tag="damage",
    ),
    harm(f"{_DEAL} <n> damage", {"any": "this deals {n:damage}{who:skip}"}),
    harm(
        "fights? <what>",
        "{who:help} and {what} each deal their damage die to the other{Reflex halves}",
        "Duel",
    ),
    harm(
        "fights? each other", "{who} each deal their damage die to the other{Reflex halves}", "Duel"
    ),
    harm("can't block", "{who} cannot stop anyone passing{Mind}", "Off guard", tag=_L),
    harm("can't attack", "{who} cannot attack{Mind}", "Pacify", tag=_L),
    harm(
        "can't attack or block",
        "{who} can neither attack nor stop anyone passing{Mind}",
        "Pacify",
        tag=_L,
    ),
    harm(
        "can't attack you [or planeswalkers you control]",
        {
            "borne creature": "{who} cannot attack whoever put this on {them}",
            "foe creature": "{who} cannot attack {you}{Mind}",
        },
        "Sanctuary",
        tag=_L,
    ),
    harm(
        "can't attack you or permanents you control",
        {"foe creature": "{who} cannot attack any ally{Mind}"},
        "Sanctuary",
        tag=_L,
    ),
    harm(
        "can't attack alone",
        "{who} can attack only in a round when another of {its} side does{Mind}",
        "Timid",
        tag=_L,
    ),
    harm("can't block alone", "{who} can stop no one passing without help{Mind}", "Timid", tag=_L),
    harm(
        "can't attack or block alone",
        "{who} fight{s} only while another of {its} side does{Mind}",
        "Timid",
        tag=_L,
    ),
    harm("can't block <by>", "{who} cannot stop {by} passing{Mind}", "Off guard", tag=_L),
    harm(
        "can block only <by>", "{who} can stop only {by} from passing{Mind}", "High guard", tag=_L
    ),
    aid(
        "can block an additional creature [each combat]",
        "{who} can hold off two foes at once",
        "Wide guard",
        tag=_L,
    ),
    aid(
        "can block an additional creature [each combat] for each <by:counted>",
        "{who} can hold off one foe, and one more {by:each}",
        "Wide guard",
        tag=_L,
    ),
    aid(
        "can block (any number of|an additional ninety-nine) creatures [each combat]",
        "{who} can hold off any number of foes at once",
        "Wide guard",
        tag=_L,
    ),
    aid(
        "can't be blocked",
        dict.fromkeys(("creature", "item"), "{who} slip{s} past foes freely"),
        "Elusive",
        tag=_L,
    ),
    P(
        "can't be blocked [<often>] by more than one creature",
        "{who:help} can be engaged by only one foe at a time{often}",
        "Duellist",
        tag=_L,
    ),
    P(
        "can't be blocked by <what>",
        "{who:help} slip{s} freely past {what:harm}",
        "Elusive",
        tag=_L,
    ),
    P(
        "can't be blocked this turn by <what>",
        "for a round, {who:help} slip{s} freely past {what:harm}",
        "Elusive",
    ),
    P(
        "can't be blocked except by <what>",
        "{who:help} can be stopped only by {what:harm}",
        "Elusive",
        tag=_L,
    ),
    P(
        "can't be blocked this turn except by <what>",
        "for a round, {who:help} can be stopped only by {what:harm}",
        "Elusive",
    ),
    aid(
        "must be blocked [each combat] if able",
        "{who} must be engaged by a foe, if any can reach {them}",
        "Lure",
        tag=_L,
    ),
    aid(
        "must be blocked this turn if able",
        "this round, {who} must be engaged by a foe, if any can reach {them}",
        "Lure",
    ),
    harm(
        "attacks? each (combat|turn) if able",
        "{who} must attack every round{Mind}",
        "Reckless",
        tag=_L,
    ),
    harm(
        "attacks? this (turn|combat) if able",
        {
            "ally creature": "{who} must attack this round",
            "creature": "{who} must attack on {its} next turn{Mind}",
        },
        "Provoke",
    ),
    harm(
        "blocks? this (turn|combat) if able",
        "{who} must engage in melee this round{Mind}",
        "Provoke",
    ),
    harm(
        "blocks? <by> this (turn|combat) if able",
        "{who} must engage {by:help} in melee this round{Mind}",
        "Provoke",
    ),
    aid(f"can attack {_EVEN}", "{who} can attack, despite Defender", "Rouse", tag=_L),
    aid(
        f"can attack this turn {_EVEN}", "for a round, {who} can attack, despite Defender", "Rouse"
    ),
    aid(
        "assigns? combat damage equal to (its|their) toughness rather than (its|their) power",
        "{who} use{s} {its} AC minus {base_ac} as {its} damage step",
        "Crushing weight",
        tag=_L,
    ),
    harm(
        f"{_UNTAP} untap steps?",
        {
            "ally creature": "once spent, {who} stay{s} spent until something makes {them} ready",
            "creature": "once entangled, {who} stay{s} so, saving again each round{Body}",
            **dict.fromkeys(
                ("item", "magic"),
                "once used, {who} stay{s} spent until something makes {them} ready",
            ),
        },
        "Bind",
    ),
    harm(
        f"{_UNTAP} untap steps? <modifier>",
        {
            "ally creature": "once spent, {who} stay{s} spent {modifier}",
            "creature": "once entangled, {who} stay{s} so {modifier}, but may save again each round{Body}",
            **dict.fromkeys(("item", "magic"), "once used, {who} stay{s} spent {modifier}"),
        },
        "Bind",
    ),
    harm(
        f"{_UNTAP} next untap steps?",
        {
            "ally land": "{you} lose{s} {who:hit points}{~land}",
            "ally creature": "{who} stay{s} spent for another round",
            "ally": "{who} stay{s} spent for another round",
            "creature": "{who} stay{s} entangled for another round{Reflex}",
            "item": "{who} cannot be used for another round{Reflex}",
        },
        "Bind",
    ),
    aid(
        "can't be countered",
        {
            "self creature": "nothing can give {who} disadvantage on its first turn",
            "arrival": "nothing can give {who} disadvantage as they join the fight",
            "any": "nothing can put {who} at disadvantage",
        },
        "Unstoppable",
    ),
    P(
        "can't be the targets? of <what>",
        {
            "fallen": "{who:any} cannot be the target of {what}",
            "any": "{who:help} {is} attacked at disadvantage by {what}",
        },
        "Warded",
        tag=_L,
    ),
    harm("can't be regenerated", {"self": "", "creature": "{who} cannot regenerate"}, tag=_L),
    aid("can't be sacrificed", {"any": "{who} cannot be given up by {its} own side"}),
    harm(
        "enters? tapped",
        {
            "creature": "{who} start{s} the fight spent{Reflex}",
            "item": "{who} cannot be used in {its} first round",
            "magic": "{who} cannot be used in {its} first round",
        },
        "Slow start",
    ),
    P(
        "enters? with an additional loyalty counter on (it|them)",
        {"any": "{who} come{s} into the fight with 1 more resolve"},
        "Head start",
    ),
    P(
        "enters? with (an additional <n:count>|<n:count> additional) <counter> counters? on (it|them)",
        {"any": "{who} come{s} into the fight with {n:more counter}"},
        "Head start",
    ),
    P(
        "enters? [<how:arriving>] with <n> <counter> counters? on (it|them)",
        {"any": "{who} come{s} into the fight with {n:counter}{how}"},
        "Head start",
        tag="starts",
    ),
    P(
        "enters? with a number of [additional] <counter> counters on it equal to <n:measured>",
        {"any": "{who} come{s} into the fight with {n:counter}"},
        "Head start",
    ),
    aid("enters? with (a|an) <grant> counter on it", "{who} {grant}"),
    aid(
        "enters? with <n> <counter> counters? on it and with <grants>",
        "{who} come{s} into the fight with {n:counter}, and {grants}",
        "Head start",
    ),
    aid("(enters?|becomes?) prepared", "{who} {has} {its} spell ready for one use", "Prepared"),
    P(
        f"enters? as a copy of <what> [, {_EXCEPT}]",
        {
            "land": "",
            "any": "{who} start{s} the fight with the block of {what}{except}{except2}{except3}",
        },
        "Mimic",
    ),
    P(
        f"(becomes? a copy|become copies|is a copy) of <to> [, {_EXCEPT}]",
        {
            "land": "",
            "any": "{who} take{s} on the block of {to}{except}{except2}{except3}{Mind if a foe}",
        },
        "Mimic",
        tag=_L,
    ),
    P(
        f"becomes? a copy of <to> <modifier> , {_EXCEPT}",
        {
            "land": "",
            "any": "{modifier}, {who} take{s} on the block of {to}{except}{except2}{except3}{Mind if a foe}",
        },
        "Mimic",
    ),
    aid(
        "costs? <mana> less to cast",
        {
            "self creature": "{who} get{s} +{mana} to initiative{!Quick start}",
            "arrival": "{who} get{s} +{mana} to initiative{!Quick start}",
            "self spell": "{who} get{s} +{mana} to recharge{#cheaper}",
            "self": "{who} get{s} +{mana} to {its} recharge rolls{#cheaper}",
            "any": "{who} get{s} +{mana} to recharge rolls",
        },
        "Quick recharge",
    ),
    harm(
        "costs? <mana> more to cast",
        {
            "self creature": "{who} get{s} -{mana} to initiative",
            "arrival": "{who} get{s} -{mana} to initiative",
            "foe": "{who} cost{s} {its} user {mana:hit point}",
            "any": "{who} get{s} -{mana} to recharge rolls",
        },
        "Burden",
    ),
    P(
        "costs? <mana> more to cast for each target beyond the first",
        {"any": "each target after the first costs {you} {mana:hit point}"},
        "Strain",
    ),
    aid(
        "costs? <mana> less to activate",
        {"any": "{who} get{s} +{mana} to recharge rolls"},
        "Quick recharge",
    ),
    P(
        f"(becomes?|is|are|'s) [a|an] <creature> {_AS_WELL}",
        {
            "land": "{who:ground} {is} summoned to fight as {creature:animated}{+ground}{~animate}",
            "any": "{who} {creature:besides}",
        },
        "New shape",
        tag=_L,
    ),
    P(
        f"[perpetually] (becomes?|is|are|'s) [a|an] <creature> {_BESIDES} [that 's still a (land|planeswalker)]",
        {
            "land": "{who:ground} {is} summoned to fight as {creature:animated}{+ground}{~animate}",
            "creature": "{who} {creature:becomes}{Mind if a foe}",
            "any": "{who} {creature:becomes}",
        },
        "New shape",
        tag=_L,
    ),
    P(
        f"(becomes?|is|are|'s) [a|an] <creature> with base power and toughness <body> {_BESIDES}",
        {
            "land": "",
            "creature": "{who} {creature:becomes}, with a base of {body}{Mind if a foe}",
            "any": "{who} {creature:becomes}, with {body:alive}",
        },
        "New shape",
        tag=_L,
    ),
    aid(
        f"(becomes?|is|are|'s) [a|an] <creature> with base power and toughness <body> (,|and) <grants> {_BESIDES}",
        {"creature": "{who} {creature:becomes}, with a base of {body}, and {grants}"},
        "New shape",
        tag=_L,
    ),
    P(
        "becomes? the color of your choice",
        {"any": "{who} take{s} any one alignment"},
        "Shift",
        tag=_L,
    ),
    P(
        "becomes? the creature type of your choice",
        "{who} count{s} as any one kind of creature",
        "Shift",
        tag=_L,
    ),
    P(
        "(is|are) the chosen type in addition to (its|their) other types",
        "{who} also count{s} as the chosen kind",
        "Shift",
        tag=_L,
    ),
    P(
        "(is|are|gains?) (every creature type|all creature types)",
        "{who} count{s} as every kind of creature",
        "Shift",
        tag=_L,
    ),
    P(
        "(isn't|is not) a creature",
        {"any": "{who} {is} only a presence, which cannot attack or be attacked"},
        "Unmanifest",
    ),
    harm("(is|are|'s) [also] goaded", "{who} {is} goaded{Mind}", "Goad", tag=_L),
    P("phases? out", {"any": "{who} {is} phased out{briefly}{Mind if a foe}"}, "Fade"),
    P(
        f"(becomes?|is|are|'s) [a|an] legendary <creature> {_BESIDES}",
        {
            "land": "{who:ground} {is} summoned to fight as {creature:animated}{+ground}{~animate}",
            "any": "{who} {creature:becomes}",
        },
        "New shape",
        tag=_L,
    ),
    P("(is|are|becomes?) legendary", {"any": "{who} count{s} as legendary"}, tag=_L),
    aid(
        "enters? under the control of an opponent of your choice",
        {"any": "{who} start{s} the fight on the foes' side"},
        "Turncoat",
    ),
    aid("assigns? no combat damage", "{who} deal{s} no damage with {its} attack"),
    aid("can't be copied", {"any": "{who} cannot be repeated"}),
    P(
        "loses? all other creature types",
        {"any": "{who} count{s} as no other kind"},
        "Strip",
        tag=_L,
    ),
    harm(
        "loses? all other (card types and abilities|abilities , card types , and creature types)",
        {"any": "{who} lose{s} all other special abilities{Mind}"},
        "Strip",
        tag=_L,
    ),
    harm("can't (have or gain|gain) flying", "{who} cannot gain flight{Body}", "Ground", tag=_L),
    P(
        "enters? with your choice of (a|an) <choices:mark_grants> on it",
        "{who} choose{s} one for the fight: {it} {choices:or}",
        "Head start",
    ),
    aid(
        "enters? with an additional <grant:bare_keyword> counter on (it|them)",
        "{who} {grant}",
        "Head start",
    ),
    P(
        "enters? with <counter> counters on it equal to <n:measured>",
        {"any": "{who} come{s} into the fight with {n:counter}"},
        "Head start",
    ),
    P(
        "enters? with <n> <counter> counters? and <m> <counter2:counter> counters? on it",
        {"any": "{who} come{s} into the fight with {n:counter} and {m:counter2}"},
        "Head start",
    ),
    aid(
        "enters? untapped",
        {"land": "", "any": "{who} never start{s} the fight spent"},
        "Head start",
    ),
    P("enters? tapped and attacking that (player|opponent)", "{who} attack{s} that foe at once"),
    aid(
        "can block <by> as though (it|they) had <grant>",
        "{who} can stop {by:harm} passing{grant:skip}",
        "Wide guard",
        tag=_L,
    ),
    aid(
        "must be blocked by <by> if able",
        "{who} must be engaged by {by:harm}, if any can reach {them}",
        "Lure",
        tag=_L,
    ),
    aid(
        "must be blocked each combat this turn if able",
        "this round, {who} must be engaged by a foe, if any can reach {them}",
        "Lure",
    ),
    harm(
        "attacks? [a player each combat] if able", "{who} must attack, if {it} can{Mind}", "Provoke"
    ),
    harm(
        "attacks? that player each combat if able",
        {"ally creature": "{who} must attack that foe, if {it} can"},
        "Provoke",
        tag=_L,
    ),
    harm(
        "attacks? <by> (each combat if able|if able)",
        "{who} must attack {by}, if {it} can{Mind}",
        "Provoke",
        tag=_L,
    ),
    harm(
        "attacks? during its controller 's next combat phase if able",
        "{who} must attack on {its} next turn{Mind}",
        "Provoke",
    ),
    harm(
        "(attacks? or blocks?|blocks?) each combat if able",
        "{who} must fight in melee every round{Mind}",
        "Reckless",
        tag=_L,
    ),
    P(
        "can't attack a player it has already attacked this turn",
        "{who} cannot attack the same foe twice in a round",
        "Restless",
    ),
    harm(
        "can't attack (its owner|its owner or planeswalkers its owner controls)",
        "{who} cannot attack {its} first master",
        "Bound",
        tag=_L,
    ),
    aid("(is|are) no longer goaded", "{who} {is} no longer goaded"),
    harm(
        "(doesn't|don't) untap during (that player|the player|target player) 's next untap step",
        {"creature": "{who} stay{s} entangled for another round{Reflex}"},
        "Bind",
    ),
    aid(
        "untaps? during each other player 's untap step",
        {"any": "{who} {is} ready again after each foe's turn"},
        "Tireless",
    ),
    P(
        "becomes? the color or colors of your choice",
        {"any": "{who} take{s} any alignments"},
        "Shift",
        tag=_L,
    ),
    P(
        "(is|are|becomes?) (the chosen color|that color)",
        {"any": "{who} take{s} the chosen alignment"},
        "Shift",
        tag=_L,
    ),
    P(
        "(is|are|becomes?) (the chosen type|that type)",
        "{who} count{s} as the chosen kind",
        "Shift",
        tag=_L,
    ),
    P("(is|are|becomes?) all colors", {"any": "{who} {has} every alignment"}, "Shift", tag=_L),
    aid(
        "(has|have|gains?) all activated and triggered abilities of <what>",
        {"any": "{who} can use the abilities of {what:any}"},
        "Mimic",
        tag=_L,
    ),
    P("becomes? blocked", "{who} {is} engaged in melee"),
    harm(
        f"{_DEAL} x plus <n:number> damage to <what>",
        _hurt("{x} + {n} {type} damage"),
        tag="damage",
    ),
    harm(
        f"{_DEAL} that amount of damage to <what>", _hurt("that much {type} damage"), tag="damage"
    ),
    harm(
        f"{_DEAL} <n> damage to <what> , <m> damage to <to> , and <m2:amount> damage to <also>",
        {
            "creature": "{who:source}{what} take{s} {n:damage}{Reflex halves} {saves}, {to:harmed} takes {m:damage} {saves}, and {also:harmed} takes {m2:damage}"
        },
        tag="damage",
    ),
    P("becomes? an aura with enchant creature", {"any": "{who} become{s} a charm"}, "New shape"),
    P("loses? this ability", {"any": "{who} lose{s} this ability"}),
    P(
        f"(becomes?|are) <creature:creatures> {_BESIDES}",
        {
            "land": "{who:ground} {is} summoned to fight as {creature:animated}{+ground}{~animate}",
            "creature": "{who} {creature:becomes}{Mind if a foe}",
            "any": "{who} {creature:becomes}",
        },
        "New shape",
        tag=_L,
    ),
    P(
        "can't be the target of <what> or abilities from <by>",
        {"any": "{who:help} {is} attacked at disadvantage by {what}, and by the abilities of {by}"},
        "Warded",
        tag=_L,
    ),
    P(
        "enters? tapped as a copy of <what> [, except <except>]",
        {"land": "", "any": "{who} start{s} spent, and take{s} on the block of {what}{except}"},
        "Mimic",
    ),
    harm(
        "can't block with more than one creature",
        "only one of {who's} side can stop anyone passing{Mind}",
        "Off guard",
        tag=_L,
    ),
    P(
        f"{_DEAL} that much damage plus <n> [to (that permanent or player|that player|that creature|it)]",
        {"any": "the damage is {n} more{who:skip}"},
        "Fury",
    ),
    P(
        f"{_DEAL} that much damage plus [an amount of damage equal to] <n:measured> [to (that permanent or player|that player|that creature|it)]",
        {"any": "the damage is more by {n}{who:skip}"},
        "Fury",
    ),
    P(
        f"{_DEAL} that much damage minus <n> [to (that permanent or player|that player|that creature|it)]",
        {"any": "the damage is {n} less{who:skip}"},
        "Warding",
    ),
    P(
        f"{_DEAL} (double that|twice that much) damage [to (that permanent or player|that player or permanent|that player|that creature|it)]",
        {"any": "the damage is doubled{who:skip}"},
        "Fury",
    ),
    P(
        f"{_DEAL} triple that damage [to (that permanent or player|that player|that creature|it)]",
        {"any": "the damage is tripled{who:skip}"},
        "Fury",
    ),
    P(
        f"{_DEAL} half that damage , rounded (up|down) [, to (that permanent or player|that player|that creature|it)]",
        {"any": "the damage is halved{who:skip}"},
        "Warding",
    ),
    P(
        f"{_DEAL} that damage to <what>",
        {"any": "that damage falls on {what}{who:skip}"},
        "Redirect",
    ),
    harm(
        f"{_DEAL} damage equal to <n:measured> divided as you choose among <what>",
        {"creature": "{who:source}{what} share{s} {n:damage}{Reflex halves}"},
        tag="damage",
    ),
    harm(
        f"{_DEAL} <n> damage to <what> and an additional <m> damage to <to>",
        {
            "creature": "{who:source}{what} take{s} {n:damage}{Reflex halves} {saves}, and {to:harmed} take{s} {m:damage} more"
        },
        tag="damage",
    ),
    P(
        "(has|have) base power and toughness (equal to <by:owner_of> power and toughness)",
        "{who} take{s} on {by's} attack bonus, damage and AC",
        "New shape",
    ),
    P(
        "perpetually (has|have) base power and toughness <body>",
        {"any": "{who} {has} a base of {body}"},
        "New shape",
    ),
    P(
        "becomes? your choice of <body> or <body2:body>",
        "{who} take{s} a base of {body}{body2:else}{Mind if a foe}",
        "New shape",
    ),
    P(
        "(becomes?|is|are) [a|an] <creature> with [base] power and toughness each equal to <measure>",
        {
            "land": "",
            "any": "{who} {creature:becomes}, with an attack bonus and damage step of {measure}, AC {base_ac} plus that, and as many d4 of hit points",
        },
        "Animate",
    ),
    P(
        f"(becomes?|is|are) (a land|lands|a [colorless] forest land|forest lands) {_AS_WELL}",
        {"any": "{who} also count{s} as living ground{~animate}"},
        "Root",
    ),
    harm(
        "(becomes?|is|are) (a land|lands|a [colorless] forest land|forest lands)",
        {"any": "{who} turn{s} to earth, and cannot move or act{Body}{~animate}"},
        "Root",
    ),
    P(
        "becomes? (the creature type of your choice|the chosen creature type) in addition to its other types",
        "{who} also count{s} as one chosen kind of creature",
        "Shift",
    ),
    P(
        "(is|are|has) the chosen [creature] type in addition to (its|their) other [creature] types",
        {"any": "{who} also count{s} as the chosen kind"},
        "Shift",
    ),
    P("(isn't|is not) legendary", {"any": "{who} {is} not legendary"}),
    P("(becomes?|is|are) snow", {"any": "{who} count{s} as wintry"}, "Shift"),
    harm(
        "perpetually loses? all abilities",
        {"any": "{who} lose{s} all special abilities for the rest of the fight{Mind}"},
        "Strip",
    ),
    P("perpetually loses? this ability", {"any": "{who} lose{s} this ability"}),
    P("[perpetually] gains? this ability", {"any": "{who} gain{s} this ability"}),
    aid("gains? ~ 's other abilities", "{who} gain{s} {self's} other abilities", "Mimic"),
    aid(
        "perpetually gains? [your choice of] <choices>",
        "{who} choose{s} one for the fight: {it} {choices:or}",
    ),
    harm(
        "(has|have) no abilities",
        {"any": "{who} lose{s} all special abilities{Mind}"},
        "Strip",
        tag=_L,
    ),
    harm(
        "loses? your choice of <choices>",
        "{who} lose{s} one of {choices:names}{Mind}",
        "Strip",
        tag=_L,
    ),
    harm(
        "can't (have or gain|gain) <grant:bare_keyword>",
        "{who} cannot have {grant:names}{Mind}",
        "Strip",
    ),
    harm(
        "can't have <counter> counters put on (it|them)", "{who} cannot gain any {counter}", "Stunt"
    ),
    harm(
        "can't become untapped",
        "once entangled, {who} stay{s} so, saving again each round{Body}",
        "Bind",
    ),
    harm(
        "(doesn't|don't) untap during (their|its controller 's) next untap steps?",
        {"creature": "{who} stay{s} entangled for another round{Reflex}"},
        "Bind",
    ),
    harm(
        "(doesn't|don't) untap during (their|its controller 's) next two untap steps",
        {"creature": "{who} stay{s} entangled for two more rounds{Reflex}"},
        "Bind",
    ),
    harm(
        "can't (transform|be turned face up)",
        "{who} cannot change form or drop a disguise{Mind}",
        "Bind",
    ),
    P("can't phase out", {"any": "{who} cannot be phased out"}),
    harm(
        "can't phase in",
        {"any": "once phased out, {who} cannot return, saving again each round{Mind}"},
        "Imprison",
    ),
    P("phases? in", {"any": "{who} return{s} from being phased out"}),
    aid("can't be attacked", "{who} cannot be attacked", "Sanctuary"),
    aid(
        "can attack as though (it|they) had haste",
        "{who} can attack as soon as {it} join{s} the fight or {is} summoned",
        "Head start",
    ),
    aid(
        "can block up to two additional creatures [each combat]",
        "{who} can hold off three foes at once",
        "Wide guard",
    ),
    aid(
        "can block creatures with (shadow|landwalk abilities) as though they didn't have (shadow|those abilities)",
        "{who} can stop foes who would slip past",
        "Wide guard",
    ),
    P(
        "can't block or be blocked by <what>",
        "{who} cannot stop {what:harm} passing, nor be stopped by them",
        "Elusive",
    ),
    P(
        "can't be blocked <often> by <what>",
        "{who:help} slip{s} freely past {what:harm}{often}",
        "Elusive",
    ),
    P(
        "can't be blocked by <what> this turn",
        "for a round, {who:help} slip{s} freely past {what:harm}",
        "Elusive",
    ),
    harm(
        "can't attack planeswalkers you control",
        "{who} cannot attack allied named characters{Mind}",
        "Sanctuary",
    ),
    harm(
        "can't attack or block creatures you control",
        "{who} can neither attack nor stop allies passing{Mind}",
        "Pacify",
    ),
    harm(
        "attacks? or blocks? this (turn|combat) if able",
        "{who} must fight in melee this round{Mind}",
        "Provoke",
    ),
    P(
        "('s|is) attacking that player",
        {"foe creature": "", "creature": "{who} attack{s} that foe at once"},
    ),
    P("becomes? unprepared", "{who} {has} no spell ready"),
    aid(
        "crews? vehicles and stations permanents as though its power were <n> greater",
        "as a crew, {who's} attack bonus counts as {n} higher",
        "Pilot",
    ),
    aid(
        "assigns? combat damage equal to its mana value rather than its power",
        "{who} use{s} {its} level as {its} damage step",
        "Crushing weight",
    ),
    P(
        "enters? with (<n> [additional] <counter> counters? (, [and]|and) <keywords:bare_keywords>) on it",
        "{who} come{s} into the fight with {n:counter}, and {keywords}",
        "Head start",
    ),
    aid("enters? with <keywords:bare_keywords> on (it|them)", "{who} {keywords}", "Head start"),
    aid(
        "enters? with <grants> and with <n> <counter> counters? on it",
        "{who} come{s} into the fight with {n:counter}, and {grants}",
        "Head start",
    ),
    P(
        "escapes? with <n> <counter> counters? on it",
        "{who} gain{s} {n:counter} on rising",
        "Second life",
    ),
    aid("escapes? with <grants>", "once it has risen, {who} {grants}"),
    aid(
        "can be (cast|played) as though it had flash",
        {"arrival": "{who} may lie in ambush", "any": "{who} may be used as a reaction"},
        "Quickness",
    ),
    aid(
        "costs? <mana> less to cast this way",
        {"any": "using {who} so gets +{mana} to recharge rolls"},
        "Quick recharge",
    ),
    harm(
        "can't be cast",
        {"spell": "{who} cannot be used{Mind}", "arrival": "{who} cannot join the fight{Mind}"},
        "Silence",
    ),
    P(
        "(is|are) sacrificed by (its|their) controllers?",
        {"foe": "{who} {is} {maimed} (DC {dc} Body negates){#harms}"},
        "Ruin",
    ),
    aid(
        "(has|have|gains?) the loyalty abilities of ~",
        "{who} can use {self's} resolve abilities",
        "Mimic",
    ),
    P(
        "fights? a different one of those creatures",
        "{who} and a different one of those foes each deal their damage die to the other (DC {dc} Reflex halves){#harms}",
        "Duel",
    ),
)
