"""What a player does to creatures and to the things in the room."""

from mtg_dungeon.data.phrases import Phrase as P
from mtg_dungeon.data.phrases import aid, harm, many

_HAND = "to (its owner 's hand|their owner 's hand|their owners 's hands?|your hand)"
_FIELD = "(to|onto) the battlefield"
_CONTROL = "under (your|its owner 's|their owner 's|their owners 's) control"
_OWNERS = "under (its owner 's|their owner 's|their owners 's) control"
PRONE = "{what:shaken} {is} knocked prone as the ground gives way{Reflex}{~quake}{!Quake}"
_LOSES_LAND = "{who} lose{s} {what:hit points}{~land}{!Blood price}"
_BESIDES = "in addition to (its|their) other (types|creature types|colors and types)"
_HALF_OF = "half the <what:kind> (they|you) control [of their choice]"
_ONCE_USED = "instead of putting it into (a|your|its owner 's) graveyard as it resolves"
_LAID_TO_REST = (
    "all fallen foes and used enemy spells are set aside, and cannot be raised or regained"
)
_HEAL = "an ally heals"
_RISES = {
    "dead": "{what} rise{s} at half hit points{!Rise again}",
    "dead item": "{what} {is} mended{!Mend}",
    "dead magic": "{what} {is} restored{!Restore}",
    "phased": "{what} return{s}",
    "phased card": "{what} come{s} into the fight",
    "phased item": "{what} return{s}",
    "phased magic": "{what} return{s}",
    "self creature": "{what} rise{s} at half hit points, if fallen",
    "self": "{what} {is} restored",
    "fallen creature": "{what} rise{s} at half hit points",
    "fallen card": "{what} {is} raised at half hit points, or regained",
    "fallen": "{what} {is} regained{!Recall}",
    "land": "an ally heals {what:hit points}{!Vital spark}",
    "foe held": "",
    "held": "{what} join{s} the fight at once{!Reinforce}",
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
_FETCHED = {
    "ground card": "an ally heals 1 hit point{what:skip}{how:skip}{how2:skip}{!Vital spark}",
    "land": "an ally heals {what:hit points}{how:skip}{how2:skip}{!Vital spark}",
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
    "phased card": "{who} draw{s} {what}",
    "card": "{who} draw{s} {what}",
    "held": "",
}
_SELF_RISES = {
    "creature": "if fallen, {self} rises at half hit points",
    "spell": "{self} is regained, if used",
    "any": "{self} is restored, if broken",
}
_ARRIVING = "[<how:arriving>] [" + _CONTROL + "] [<how2:arriving>]"
_DOUBLE_OF = "creates? <n> [<how:arriving>] tokens? (that 's a copy|that are copies) of {} [[and (that 's|that are)] <how2:arriving>] [[,] except <except> [[,] [and] <except2:except> [, and <except3:except>]]]"
_DOUBLES = {
    "item": "{who} make{s} {n:double} of {what}{how}{how2}{except}{except2}{except3}",
    "magic": "{who} make{s} {n:double} of {what}{how}{how2}{except}{except2}{except3}",
    "land": "",
    "any": "{who} summon{s} {n:double} of {what}{how}{how2}{except}{except2}{except3}{#monsters}",
}


def _then(wordings: dict[str, str], more: str) -> dict[str, str]:
    return {sort: words and words + more for sort, words in wordings.items()}


# How something comes back, or comes in.
ARRIVING = (
    P("tapped", ", spent"),
    P("[tapped and] attacking", ", attacking at once"),
    P("transformed", ", in its second form"),
    P("tapped and transformed", ", spent and in its second form"),
    P("with <n> <counter> counters? on (it|them)", ", with {n:counter}"),
    P("attached to <what>", ", on {what:help}"),
    P("face down", ", disguised"),
    P("with (a|an) <grant:bare_keyword> counter on it", ", and from now on it {grant}"),
    P(
        "with <n> <counter> counters? and (a|an) <grant:bare_keyword> counter on it",
        ", with {n:counter}, and from now on it {grant}",
    ),
    P("with a number of <counter> counters on it equal to <n:measured>", ", with {n:counter}"),
    P(
        "[tapped and] attacking (that player|that opponent) [or a planeswalker they control]",
        ", attacking that foe at once",
    ),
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

ACTS = (
    harm(
        "exchanges? control of ~ and <what>",
        {"creature": "{self} goes over to the foes, and {what} {is} charmed{Mind}"},
        "Exchange",
        tag="charms",
    ),
    aid(
        "returns? <what:exiled> to (its owner 's hand|their owner 's hand|their owners 's hands)",
        {"any": "{what} return{s}"},
        "Release",
    ),
    P(
        "chooses? artifact , creature , or land",
        "{who} choose{s} items or creatures{~land card}",
        "Decision",
    ),
    P(
        "votes? for <mark> or <mark2:mark>",
        "{who} vote{s} for “{mark}” or “{mark2}”{~vote}",
        "Vote",
    ),
    P(
        "secretly votes? for <mark> or <mark2:mark>",
        "{who} vote{s} in secret for “{mark}” or “{mark2}”{~vote}",
        "Vote",
    ),
    P("votes? for <what>", {"any": "{who} vote{s} for {what}{~vote}"}, "Vote"),
    P("secretly votes? for <what>", {"any": "{who} vote{s} in secret for {what}{~vote}"}, "Vote"),
    harm(
        "faces? a villainous choice — <then> , or <else:effects>",
        "{who} must choose: either {then:willing}, or {else:willing}",
        "Villainous choice",
    ),
    P("secretly chooses? <what>", {"any": "{who} secretly choose{s} {what}"}, "Decision"),
    P("chooses? a (basic land|land) type", "{who} choose{s} a kind of terrain", "Decision"),
    P("chooses? a permanent type", "{who} choose{s} a kind of card", "Decision"),
    P("ends? the turn", "the round ends at once, and no one else acts in it", "Time stop"),
    harm(
        "gains control of <what>",
        {},
        "Turncoat",
        foe={
            "creature": "{what} join{s} {who's} side",
            "item": "{who} take{s} {what}",
            "magic": "{who} take{s} over {what}",
        },
        tag="defects",
    ),
    P("separates? (those cards|them) into two piles", "{who} split{s} those cards into two piles"),
    P(
        "puts? one pile into your hand and the other into your graveyard",
        "{who} draw{s} one pile, and put{s} the other among the fallen",
        "Reinforce",
        tag="draws",
    ),
    P(
        "puts? that pile into your hand and the other into your graveyard",
        "{who} draw{s} that pile, and put{s} the other among the fallen",
        "Reinforce",
        tag="draws",
    ),
    aid(
        "conjures? a (card of your choice|random card) from ~ 's spellbook (into your hand|onto the battlefield)",
        "{who} draw{s} a card from the reserve{~conjure}",
        "Conjure",
        tag="draws",
    ),
    harm(
        "can't cast spells during combat", "{who} cannot use spells while in melee{Mind}", "Silence"
    ),
    harm(
        "exiles <what:theirs>",
        {},
        "Banish",
        foe={
            "card": "{you} set{s} aside {what}{who:skip}{+phased}",
            "held": "{who} lose{s} {what} for the fight{Reflex}",
            "fallen": "{what} {is} set aside, and cannot be raised or regained{who:skip}",
            "creature": "{what:chosen} {is} phased out{briefly}{Mind}{who:skip}",
        },
    ),
    aid(
        f"exiles? ~ , then returns? it {_FIELD} transformed {_CONTROL}",
        {"any": "{self} changes to its other form"},
        "Transform",
    ),
    aid(
        f"returns? <what:exiled> {_FIELD} {_ARRIVING}",
        {"any": "{what} return{s}{how}{how2}"},
        "Release",
    ),
    P(
        "chooses? (a|any) [nonland] card name",
        "{who} name{s} a creature, a spell or an item",
        "Decision",
    ),
    P("chooses? a noncreature , nonland card name", "{who} name{s} a spell or an item", "Decision"),
    P(
        "chooses? a nonartifact , nonland card name",
        "{who} name{s} a creature or a spell",
        "Decision",
    ),
    P("chooses? a creature card name", "{who} name{s} a creature", "Decision"),
    P("chooses? an artifact card name", "{who} name{s} an item", "Decision"),
    P("chooses? <terrain:ground> or <terrain2:ground>", {}),
    P("chooses? <title> or <title2:title>", "{who} choose{s} “{title}” or “{title2}”", "Decision"),
    P(
        "pays? any amount of <m:energy>",
        "{who} spend{s} any number of energy marks{m:skip}{=the number spent}",
    ),
    aid(
        "gets? (<n>|an amount of) <m:energy> [equal to <n:measured>]",
        "{who} gain{s} {n:energy mark}{m:skip}",
        "Charge up",
    ),
    P(
        "flips? a coin until you lose a flip",
        "{who} flip{s} a coin until it comes up wrong",
        "Gamble",
    ),
    aid(
        "turns? <what> with (a morph ability|morph abilities) face down",
        "{what} with Morph {is} disguised (AC 12, +2 to hit, 1d6, no abilities)",
        "Mask",
    ),
    harm(
        "turns? <what> face down",
        {
            "ally creature": "{what} {is} disguised (AC 12, +2 to hit, 1d6, no abilities)",
            "creature": "{what} {is} changed into a faceless shape for a round, with AC 12, +2 to hit, 1d6 damage and no abilities{Mind}",
        },
        "Mask",
    ),
    P("removes? (those counters|them)", "they are all removed"),
    P(
        "removes? <n> <counter> counters from among <what>",
        "{what} lose{s} {n:counter} between them{=the number spent}",
    ),
    aid(
        "adds? <n> mana in any combination of <mana> and/or <mana2:mana>",
        f"{_HEAL} {{n:hit point}}{{mana:skip}}{{mana2:skip}}",
        "Vital spark",
        tag="mana",
    ),
    aid("adds? <n> <mana>", f"{_HEAL} {{n:hit point}}{{mana:skip}}", "Vital spark", tag="mana"),
    P(
        "puts? your commander into your hand from the command zone",
        "the boss is warned, and gains the upper hand{~boss}",
        "Alarm",
    ),
    aid(
        "puts? <n> <counter> counters? or <m> <counter2:counter> counters? on <what>",
        {"any": "{what} gain{s} {n:counter} or {m:counter2}"},
        tag="marks",
    ),
    harm(
        "skips? (your|their) next untap step",
        "{who} stay{s} spent for another round{Mind}",
        "Lost time",
    ),
    harm(
        "skips? (your|their) next combat phase [this turn]",
        "{who} cannot attack on {its} next turn{Mind}",
        "Lost time",
    ),
    harm(
        "can't (cast spells or activate abilities|cast spells and can't activate abilities)",
        "{who} cannot use spells or special actions{Mind}",
        "Silence",
    ),
    harm(
        "can't draw more than one card each turn",
        "{who} can draw only one card a round",
        foe="{who} can gain advantage only once a round",
    ),
    harm("can't draw cards", "{who} cannot draw cards", foe="{who} cannot gain advantage{Mind}"),
    harm("can't search libraries", "{who} cannot search the reserve{~library}", "Silence"),
    harm("can't play lands or cast spells from your hand", {}),
    harm("can't play lands", "{who} cannot heal{Body}{~land}", "Festering"),
    harm(
        "destroys? <what>",
        {
            "self creature": "{what} die{s}",
            "ally creature": "{what} die{s}{+dead}",
            "permanent": "{what} {is} {maimed}, or else lose{s} an item or a magical effect{Body}{+dead}",
            "narrowed permanent": "{what} {is} {maimed}{Body} {saves}, {what:or} the same ruin breaks or ends {what:things}{Body}{+dead}",
            "creature": "{what} {is} {maimed}{Body}{+dead}",
            "item": "{what} break{s} until mended{Reflex}",
            "magic": "{what} end{s}",
            "ally land": _LOSES_LAND,
            "land": PRONE,
        },
        "Ruin",
    ),
    harm(
        "exiles? all <what:lost>",
        {
            "ally fallen": "{who} set{s} aside all {what}{!Cast off}",
            "fallen": "all {what} are set aside, and cannot be raised or regained",
        },
        "Final rest",
    ),
    harm(
        "exiles? <what>",
        {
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
            "spell": "{what} {is} at disadvantage, and cannot be regained",
            "ally fallen": "{who} set{s} aside {what}{!Cast off}",
            "foe fallen": "{what:either} {is} set aside, and cannot be raised or regained",  # only where the card names the side
            "fallen": "{who} set{s} aside {what}",
            "foe held": "that foe cannot use {what}{briefly:the rest of the fight}{Reflex}",
            "held": "{who} set{s} aside {what}",
            "card": "{who} set{s} aside {what}{+phased}{!Peer ahead}",
            "ally land": _LOSES_LAND,
            "land": PRONE,
        },
        "Banish",
    ),
    harm(
        "exiles? <what> until ~ leaves the battlefield",
        {
            "ally creature": "{what} {is} phased out until {self} is gone",
            "creature": "{what} {is} phased out, saving again each round, until {self} is gone{Mind}",
            "item": "{what} {is} phased out until {self} is gone{Reflex}",
            "magic": "{what} {is} suppressed until {self} is gone",
        },
        "Imprison",
    ),
    aid(
        f"exiles? <what> , then returns? (it|them|that card|those cards) {_FIELD} {_ARRIVING}",
        {
            "creature": "{what} blink{s} out and back, as if newly joining the fight{how}{how2}",
            "any": "{what} blink{s} out and back, as if new{how}{how2}",
        },
        "Blink",
    ),
    P(
        "exiles? ~ from your graveyard",
        {
            "creature": "{self} must be fallen, and cannot rise afterwards",
            "any": "{self} must already be used up, and cannot be regained afterwards",
        },
        tag="from beyond",
    ),
    P(
        "(exiles?|discards?) ~ [from your hand]",
        {
            "creature": "{self} does this in place of its first turn, and leaves the fight",
            "any": "{self} is used up",
        },
        tag="instead",
    ),
    P("reveals? ~ from your hand", "{self} must not yet have been used", tag="spends"),
    P("exiles? ~ with <n> time counters on it", "{self} is used again, free, {n:round} later"),
    harm(
        "exiles? (target player 's graveyard|target opponent 's graveyard|each opponent 's graveyard|all graveyards|all opponents 's graveyards|that player 's graveyard)",
        _LAID_TO_REST,
        "Final rest",
    ),
    harm(
        "sacrifices? <what>",
        {
            "self creature": "{what} die{s}{+dead}",
            "borne creature": "{what} die{s}{+dead}{who:skip}",
            "own": "{what} die{s}{+dead}{who:skip}",
            "self": "{what} {is} used up{+dead}",
            "creature": "{who} slay{s} {what}{+dead}",
            "held creature": "whatever was so brought in dies{what:skip}",
            "card creature": "whatever was so brought in dies{what:skip}",
            "land": "{who} lose{s} {what:hit points}{~land}",
            "any": "{who} use{s} up {what}",
        },
        "Dark price",
        foe={
            "own": "{what} {is} {maimed}{Body}{who:skip}",
            "creature": "{what:chosen} {is} {maimed}{Body}{who:skip}",
            "item": "{who} break{s} {what:own}{Reflex}",
            "magic": "{who} lose{s} {what:own}{Mind}",
            "land": "{who} fall{s} prone as the ground gives way{Reflex}{~quake}{what:skip}",
        },
        tag="spends",
    ),
    aid(
        f"returns? ~ from your graveyard ({_HAND}|{_FIELD} {_ARRIVING})",
        _then(_SELF_RISES, "{how}{how2}"),
        "Rise again",
        tag="from beyond",
    ),
    aid(f"returns? <what:lost> {_HAND}", _RISES, "Raise"),
    aid("returns? (<what:again>|<what:pronoun>) to your hand", _RISES | _WITHDRAWS, "Raise"),
    harm(
        f"returns? <what> {_HAND}",
        _RISES
        | _WITHDRAWS
        | {
            "creature": "{what} {is} hurled out of the room{Body}",
            "foe fallen creature": "{what:either} rise{s} at half hit points",
            "either creature": "{what} withdraw{s} from the room until next round if an ally, or {is} hurled out of it if a foe{Body}",
            "item": "{what} {is} hurled out of the room{Reflex}",
            "magic": "{what} {is} suppressed{briefly}",
            "ally spell": "{what} {is} taken back, unused",
            "spell": "{what} {is} at disadvantage",
            "ally land": _LOSES_LAND,
            "land": PRONE,
        },
        "Repel",
    ),
    # What is returned to the hand has risen already, so this would change nothing.
    aid(
        f"(returns?|puts?) <what:earlier> {_FIELD} instead",
        {"fallen": "", "card": "{what} join{s} the fight at once instead"},
        "Reinforce",
    ),
    aid(f"returns? <what:earlier> from your graveyard {_FIELD} instead", {}),
    aid(
        f"puts? (any number of|all) land cards (from among them|revealed this way|milled this way) {_FIELD} [tapped]",
        "an ally heals 1 hit point for each of those cards for which a d6 shows 1 or 2{~land card}",
        "Vital spark",
    ),
    aid(
        f"returns? <what> {_FIELD} [<how:arriving>] {_OWNERS} [<how2:arriving>]",
        _then(
            _RISES | {"card": "{what} return{s} to the fight, on {its} own side{!Release}"},
            "{how}{how2}",
        )
        | _FETCHED,
        "Raise",
    ),
    aid(
        f"(returns?|puts?) <what> {_FIELD} [<how:arriving>] under your control [<how2:arriving>]",
        _then(_RISES_AS_YOURS, "{how}{how2}") | _FETCHED,
        "Raise",
    ),
    aid(
        f"(returns?|puts?) <what> {_FIELD} {_ARRIVING}",
        _then(_RISES, "{how}{how2}") | _FETCHED,
        "Raise",
    ),
    aid(f"returns? {_FIELD} [<how:arriving>] <what>", _then(_RISES, "{how}"), "Raise"),
    harm(
        "taps? <what>",
        {
            "ally creature": "{what} become{s} spent{!Exertion}",
            "creature": "{what} {is} entangled{Reflex}",
            "ally item": "{what} become{s} spent{!Exertion}",
            "item": "{what} cannot be used for a round{Reflex}",
            "magic": "{what} {is} suppressed{briefly}",
            "ally land": _LOSES_LAND,
            "land": PRONE,
        },
        "Entangle",
    ),
    aid(
        "untaps? <what>",
        {
            "foe creature": "{what} {is} ready again",
            "creature": "{what} {is} ready again",
            "foe land": "a foe heals {what:hit points}{~land}",
            "land": "an ally heals {what:hit points}{~land}",
            "any": "{what} {is} ready again",
        },
        "Second wind",
    ),
    P(
        "taps? or untaps? target artifact",
        "an enemy item cannot be used for a round (DC {dc} Reflex negates), or an allied item is ready again{#harms}",
        "Twist",
    ),
    P(
        "taps? or untaps? <what>",
        {
            "land": "",
            "any": "a foe is entangled (DC {dc} Reflex negates), or an ally is ready again{what:plain}{#harms}",
        },
        "Twist",
    ),
    harm(
        "counters? <what>",
        {
            "arrival": "{what} that {is} joining the fight {has} disadvantage for that turn",
            "spell": "{what} {is} used at disadvantage",
            "ability": "{what} {is} used at disadvantage",
        },
        "Disrupt",
        tag="reaction",
    ),
    harm(
        "gains? control of <what:me>",
        {},
        "Turncoat",
        foe={"creature": "{what} join{s} {who's} side", "any": "{who} take{s} {what}"},
    ),
    harm(
        "gains? control of <what>",
        {
            "ally creature": "{what} {is} freed from being charmed",
            "creature": "{what} {is} charmed{Mind}",
            "item": "{who} seize{s} {what}{Reflex}",
            "magic": "{who} take{s} over {what}",
            "spell": "{who} choose{s} the targets of {what}{Mind}",
        },
        "Enthrall",
        tag="charms",
    ),
    harm(
        "controls? <what:borne>",
        {
            "creature": "{what} {is} charmed, saving again each round",
            "item": "{who} seize{s} {what}",
            "magic": "{who} take{s} over {what}",
        },
        "Enthrall",
    ),
    harm(
        "exchanges? control of two target nonlegendary creatures",
        "a foe and an ally, neither of them legendary, are each charmed by the other's side (DC {dc} Mind negates){~exchange}{#harms}",
        "Exchange",
    ),
    harm(
        "exchanges? control of <what>",
        {
            "creature": "a foe and an ally are each charmed by the other's side (DC {dc} Mind negates){what:skip}{what:strangers}{~exchange}{#harms}",
            "item": "an ally and a foe swap one item each (DC {dc} Reflex negates){what:lifeless}{what:skip}{what:strangers}{~exchange}{#harms}",
        },
        "Exchange",
    ),
    harm("goads? <what>", "{what} {is} goaded{Mind}", "Goad"),
    aid(
        "regenerates? <what>",
        {
            "creature": "the next time this round that {what} would drop to 0 hit points, {it} stay{s} at 1",
            "item": "the next time this round that {what} would break, {it} {does} not",
        },
        "Regenerate",
        tag="reaction",
    ),
    P(
        "(transforms?|flips?|converts?) <what>",
        {"any": "{what} change{s} to {its} other form"},
        "Transform",
    ),
    aid("turns? <what> face up", "{what} drop{s} {its} disguise", "Unmask"),
    P(
        "attach ~ to <to>",
        {"magic": "{self} is put on {to}", "any": "{self} is put on {to:help}"},
        "Outfit",
    ),
    P(
        "attach <by> to another (permanent|creature) with the same controller",
        "{by} {is} moved to another creature of the same side",
        "Outfit",
    ),
    aid("attach <by> to <what>", {"any": "{by} {is} put on {what}"}, "Outfit"),
    P("sacrifices? the granter", "whatever grants this is used up{#last use}", tag="spends"),
    P("unattach the granter", "the gear that grants this is taken off"),
    P(
        f"returns? the granter {_HAND}",
        "whatever grants this is put away until set up again",
        "Stow",
    ),
    aid("unattach <what>", {"any": "{what} {is} taken off"}),
    P(
        "switch <what:owner_of> power and toughness",
        "{what} swap{s} {its} attack bonus, and so {its} damage step, with the part of {its} AC above {base_ac}{Mind if a foe}",
        "Inversion",
    ),
    aid(
        "doubles? (<what:owner_of> power|the power of <what>)",
        "{what} double{s} {its} attack bonus and damage step",
        "Surge",
    ),
    aid(
        "doubles? (<what:owner_of> power and toughness|the power and toughness of <what>)",
        "{what} double{s} {its} attack bonus, {its} damage step and the part of {its} AC above {base_ac}",
        "Surge",
    ),
    aid("removes? <what> from combat", "{what} step{s} out of melee"),
    # Hit points
    aid(f"gains? {many('life')}", "{who:healed} heal{s} {n:hit point}", "Healing", tag="heals"),
    harm(f"loses? {many('life')}", "{who} lose{s} {n:hit point}{Body halves}", "Drain"),
    harm(
        "loses? half (your|their) life , rounded <way:mark>",
        "{who} lose{s} half {its} hit points, rounded {way}{Body}",
        "Drain",
    ),
    harm("loses? half (your|their) life", "{who} lose{s} half {its} hit points{Body}", "Drain"),
    P(f"pays? {many('life')}", "{who} pay{s} {n:hit point}"),
    harm("can't gain life", "{who} cannot heal{Body}", "Festering"),
    P("pays? <mana>", "{who} tr{ies} for {mana:roll}{#tries}", foe="{who} pay{s} {mana:hit point}"),
    P(
        "pays? <mana> and <n> life",
        "{who} pay{s} {n:hit point} and make{s} a roll of {mana:roll}{#tries}",
    ),
    aid(
        "adds? [an additional] <mana>",
        f"{_HEAL} {{mana:hit point}}{{who:ours}}",
        "Vital spark",
        tag="mana",
    ),
    aid(
        "adds? <mana> (or <mana2:mana>|, <mana2:mana> , [<mana2:mana> ,] or <mana3:mana>)",
        f"{_HEAL} {{mana:hit point}}{{mana2:skip}}{{mana3:skip}}",
        "Vital spark",
        tag="mana",
    ),
    aid(
        "adds? [an additional] <n> mana (of any [one] (color|type)|in any combination of colors|of the chosen color|of that color|of different colors) [in your commander 's color identity|that a land (an opponent controls|you control) could produce|that land produced]",
        f"{_HEAL} {{n:hit point}}{{who:ours}}",
        "Vital spark",
        tag="mana",
    ),
    aid(
        "adds? an amount of (<mana>|mana of any one color) equal to <n:measured>",
        f"{_HEAL} {{n:hit point}}{{mana:skip}}",
        "Vital spark",
        tag="mana",
    ),
    aid(
        "plays? <n> [additional] lands? on each of (your|their) turns",
        "{who} heal{s} an ally {n:hit point} on each of {its} turns",
        "Vital spark",
        tag="mana",
    ),
    aid(
        "plays? <n> [additional] lands? this turn",
        "{who} heal{s} an ally {n:hit point}",
        "Vital spark",
        tag="mana",
    ),
    # Preventing damage
    aid(
        "prevents? the next <n> damage that would be dealt to <what> this turn",
        "the next {n:untyped} to {what} this round is prevented",
        "Warding",
        tag="reaction",
    ),
    P(
        "prevents? all combat damage that would be dealt this turn",
        "for a round, attacks deal no damage to allies",
        "Stillness",
        tag="reaction",
    ),
    aid(
        "prevents? all damage that would be dealt [<often>] to <what>",
        "{what} take{s} no damage{often}",
        "Warding",
        tag="reaction",
    ),
    aid(
        "prevents? all combat damage that would be dealt [<often>] to <what>",
        "{what} take{s} no damage from attacks{often}",
        "Warding",
        tag="reaction",
    ),
    aid(
        "prevents? all noncombat damage that would be dealt to <what>",
        "{what} take{s} damage only from attacks",
        "Warding",
    ),
    aid(
        "prevents? all [<means>] damage that would be dealt to <what> [<often>] by <by>",
        "{what} take{s} no damage from {by:harm}{means}{often}{by:bodily}",
        "Warding",
        tag="reaction",
    ),
    harm(
        "prevents? all damage (that would be dealt by <what>|[that] <what> would deal)",
        {"any": "{what} deal{s} no damage{Mind}"},
        "Stay the hand",
        tag="reaction",
    ),
    harm(
        "prevents? all combat damage (that would be dealt by <what>|[that] <what> would deal)",
        "{what} deal{s} no damage with attacks{Mind}",
        "Stay the hand",
        tag="reaction",
    ),
    P(
        "prevents? all combat damage that would be dealt to and dealt by <what>",
        "{what} neither deal{s} nor take{s} damage in attacks{Mind if a foe}",
        "Stillness",
        tag="reaction",
    ),
    # Counters
    P(
        "puts? <n> <counter> counters? on <what>",
        {
            "phased card": "{what} gain{s} {n:counter}",
            "card": "",
            "land": "{what:ground} gain{s} {n:counter}{~animate}",
            "any": "{what} gain{s} {n:counter}{Body}",
        },
        tag="marks",
    ),
    P(
        "puts? a number of <counter> counters on <what> equal to <n:measured>",
        {"any": "{what} gain{s} {n:counter}{Body}"},
        tag="marks",
    ),
    P(
        "puts? a number of <counter> counters equal to <n:measured> on <what>",
        {"any": "{what} gain{s} {n:counter}{Body}"},
        tag="marks",
    ),
    P(
        "puts? <m> <counter2:counter> counters? on ~ and <n> <counter> counters? on <what>",
        "{self} gains {m:counter2}, and {what:subject} gain{s} {n:counter}{Body}",
        tag="marks",
    ),
    aid(
        "puts? <n> <counter> counters? on <what> and <m> <counter2:counter> counters? on <to>",
        "{what} gain{s} {n:counter}, and {to:subject} gain{s} {m:counter2}",
        tag="marks",
    ),
    aid(
        "puts? (a|an) <grant> counter on <what>",
        "for the rest of the fight, {what} {grant}",
        tag="marks",
    ),
    aid(
        "puts? <n> <counter> counters? and (a|an) <grant> counter on <what>",
        "{what} gain{s} {n:counter}, and from now on {grant}",
        tag="marks",
    ),
    P(
        "distributes? <n> <counter> counters among <what>",
        "{what} share{s} {n:counter}{Body}",
        tag="marks",
    ),
    harm(
        "removes? <n> loyalty counters? from <what>",
        {"any": "{what} lose{s} {n:resolve}{Mind}{=the number removed}"},
    ),
    # The role is not called "counter", which would aim the loss of a buff at allies.
    P(
        "removes? <n> <lost:counter> counters? from <what>",
        {"any": "{what} lose{s} {n:lost}{=the number removed}"},
        "Cast off",
    ),
    P(
        "removes? <n> counters? from [among] <what>",
        {"any": "{what} lose{s} {n:mark} of any kind, buffs and wounds included"},
    ),
    P(
        "moves? <n> <counter> counters? from <by> onto <what>",
        "{who} move{s} {n:counter} from {by} to {what}",
        tag="marks",
    ),
    aid(
        "puts? those counters on <what>",
        {"any": "{what} gain{s} those buffs, wounds and marks"},
        "Legacy",
    ),
    P(
        "doubles? the number of <counter> counters on <what>",
        {"any": "{what} double{s} {its} {counter}s"},
        tag="marks",
    ),
    aid(
        "doubles? the number of each kind of counter on <what>",
        {"any": "{what} double{s} {its} buffs, wounds and marks"},
        "Overgrowth",
    ),
    P("gets? <n> <counter> counters?", "{who} gain{s} {n:counter}{Body}", tag="marks"),
    aid("gets? <n:energy>", "{who} gain{s} {n:energy mark}", "Charge up"),
    P("pays? <n:energy>", "{who} spend{s} {n:energy mark}"),
    P("pays? <n> <m:energy>", "{who} spend{s} {n:energy mark}{m:skip}"),
    aid("gets? (an emblem|a boon) with <grants>", "for the rest of the fight, {who} {grants}"),
    aid("gets? a one-time boon with <grants>", "for one use, {who} {grants}"),
    # Tokens
    aid(
        "creates? <n> [<how:arriving>] <token> [(that 's|that are) <how2:arriving>]",
        "{who} {token:verb} {n:token}{how}{how2}",
        tag="summons",
    ),
    aid(
        "creates? a number of [<how:arriving>] <token> equal to <n:measured>",
        "{who} {token:verb} {n:token}{how}",
        tag="summons",
    ),
    aid("creates? <token:named_token>", "{who} summon{s} {token}", tag="summons"),
    aid(
        "creates? <n> <token> [,] and <m> <token2:token>",
        "{who} {token:verb} {n:token} and {m:token2}",
        tag="summons",
    ),
    aid(
        "creates? <n> <token> or <m> <token2:token>",
        "{who} {token:verb} {n:token} or {m:token2}",
        tag="summons",
    ),
    aid("creates? <n> [one] of those tokens", "{who} get{s} {n:made again}", tag="summons"),
    # To copy what is already named says nothing of its side.
    P(_DOUBLE_OF.format("<what:repeated>"), _DOUBLES, "Mirror image", tag="summons"),
    aid(_DOUBLE_OF.format("<what>"), _DOUBLES, "Mirror image", tag="summons"),
    aid(
        "creates? a (monster|royal|sorcerer|virtuous|wicked|young hero) role token attached to <what>",
        "{what} gain{s} a buff{~role}",
        "Anoint",
    ),
    harm(
        "creates? a cursed role token attached to <what>",
        "{what} gain{s} a wound{Mind}{~role}",
        "Hex",
    ),
    aid(
        "(copy|copies) <what> [<n:count> times] [, except (the copy|it) isn't legendary]",
        {
            "spell": "{what} {is} repeated{n:times}",
            "ability": "{what} {is} repeated{n:times}",
            "self creature": "{who} summon{s} a double of {what}{n:times}{#monsters}",
            "arrival": "{who} summon{s} a double of {what}{n:times}{#monsters}",
            "self": "{who} make{s} a double of {what}{n:times}",
            "self spell": "{what} {is} repeated{n:times}",
            "card": "{who} cop{ies} {what}{n:times}",
            "fallen": "{who} cop{ies} {what}{n:times}",
        },
        "Echo",
        tag="copies",
    ),
    harm(
        "(changes? the target of|chooses? new targets for) <what>",
        {"any": "{who} choose{s} a new target for {what}{Mind}"},
        "Deflect",
        tag="reaction",
    ),
    # Choices and chance
    P("chooses? a creature type", "{who} choose{s} a kind of creature", "Decision"),
    P("chooses? a color", "{who} choose{s} an alignment", "Decision"),
    P("chooses? a card type", "{who} choose{s} a kind of card", "Decision"),
    P("chooses? <pick>", "{who} choose{s} {pick}", foe="{who} choose{s} {pick}"),
    P("chooses? a number", "{who} choose{s} a number", "Decision"),
    P("chooses? <what>", {"land": "", "any": "{who} choose{s} {what}"}, "Decision"),
    P("flips? a coin", "{who} flip{s} a coin", "Gamble"),
    P("flips? <n:count> coins", "{who} flip{s} {n:coin}", "Gamble"),
    P("rolls? a <sides>", "{who} roll{s} a {sides}", "Gamble"),
    P("rolls? <n:count> <sides>", "{who} roll{s} {n}{sides}", "Gamble"),
    aid("takes? an extra turn after this one", "{who} take{s} another turn at once", "Stolen time"),
    harm("skips? (your|their) next turn", "{who} miss{es} {its} next turn{Mind}", "Lost time"),
    aid(
        "(becomes? the monarch|takes? the initiative)", "{who} take{s} the crown", "Claim the crown"
    ),
    aid(
        "wins? the game",
        "{who} win{s} the fight: each foe flees or yields (DC {dc} Mind negates){~endgame}{#harms}",
        "Triumph",
    ),
    harm("loses? the game", "{who} drop{s} to 0 hit points{Body}{~endgame}", "Doom"),
    harm(
        "can't cast <what>",
        {
            "spell": "{who} cannot use {what}{Mind}",
            "arrival": "no new {what:kind} can join {who's} side",
        },
        "Silence",
        foe={
            "spell": "{who} cannot use {what:kinds}{Mind}",
            "arrival": "no new {what:kind} can join the foes{who:skip}",
        },
    ),
    harm(
        "can't cast more than one spell each turn",
        "{who} can use only one spell a round",
        "Silence",
    ),
    aid(
        "casts? <what> as though (it|they) had flash",
        {
            "self creature": "{who} lie{s} in ambush{what:skip}",
            "self": "{who} use{s} {what} as a reaction",
            "arrival": "{who} keep{s} {what:help} in ambush",
            "any": "{who} use{s} {what} as reactions",
        },
        "Quickness",
    ),
    aid(
        "exerts? ~ as it attacks",
        "{who} overexert{s} as it attacks, and so miss{es} its next action",
        "Overexert",
    ),
    P("exerts? ~", "{self} misses its next action"),
    P(
        "puts? <counter> counters on <what> equal to <n:measured>",
        {"any": "{what} gain{s} {n:counter}{Body}"},
        tag="marks",
    ),
    harm(
        "prevents? all combat damage that would be dealt this turn by <what>",
        "for a round, {what} deal{s} no damage with attacks{Mind}",
        "Stay the hand",
        tag="reaction",
    ),
    aid(
        "creates? <n> <token> , <m> <token2:token> , and <m2:amount> <token3:token>",
        "{who} {token:verb} {n:token}, {m:token2} and {m2:token3}",
        tag="summons",
    ),
    aid(
        "creates? [your choice of] <n> <token> , <m> <token2:token> , or <m2:amount> <token3:token>",
        "{who} {token:verb} {n:token}, {m:token2} or {m2:token3}",
        tag="summons",
    ),
    aid(
        "creates? (~ 's <title>|~ <title>) , a [legendary] <token>",
        "{who} summon{s} a legendary {token}{title:skip}",
        tag="summons",
    ),
    aid(
        "puts? your choice of (a|an) <choices:mark_grants> on <what>",
        "for the rest of the fight, {what} {choices:or}, as {you:subject} choose{s}",
        tag="marks",
    ),
    aid(
        "puts? (a|an) <grant:bare_keyword> counter and (a|an) <grant2:bare_keyword> counter on <what>",
        "for the rest of the fight, {what} {grant} and {grant2}",
        tag="marks",
    ),
    aid(
        "puts? your choice of <n> <counter> counters? or <m> <counter2:counter> counters? on <what>",
        {"any": "{what} gain{s} {n:counter} or {m:counter2}"},
        tag="marks",
    ),
    aid(
        "puts? <n> <counter> counters? and <m> <counter2:counter> counters? on <what>",
        {"any": "{what} gain{s} {n:counter} and {m:counter2}"},
        tag="marks",
    ),
    aid(
        "moves? a counter from <by> onto <what>",
        {"any": "{who} move{s} one buff, wound or mark from {by} to {what}"},
        "Transfer",
    ),
    aid(
        "moves? (one or more counters|any number of counters) from [among] <by> onto <what>",
        {"any": "{who} move{s} any buffs, wounds or marks from {by} to {what}"},
        "Transfer",
    ),
    aid(
        "moves? all counters from <by> onto <what>",
        {"any": "{who} move{s} all buffs, wounds and marks from {by} to {what}"},
        "Transfer",
    ),
    P(
        "gets? a number of <counter> counters equal to <n:measured>",
        "{who} gain{s} {n:counter}{Body}",
        tag="marks",
    ),
    aid(
        "doubles? the number of each kind of counter you have",
        "{who} double{s} {its} buffs, wounds and marks",
        "Overgrowth",
    ),
    aid("doubles? (your|their) life total", "{who} double{s} {its} hit points", "Vigour"),
    harm("loses? all counters", "{who} lose{s} all buffs, wounds and marks{Mind}", "Strip"),
    harm(
        "loses? a third of (your|their) life , rounded <way:mark>",
        "{who} lose{s} a third of {its} hit points, rounded {way}{Body}",
        "Drain",
    ),
    P(
        "pays? half (your|their) life , rounded <way:mark>",
        "{who} pay{s} half {its} hit points, rounded {way}",
    ),
    P("pays? any amount of life", "{who} pay{s} any number of hit points{=the hit points paid}"),
    P(
        "pays? any amount of (mana|<mana>)",
        "{who} roll{s} a d4 for the amount paid{mana:skip}{=the roll}{~pooled}",
        foe={},
    ),
    P(
        "pays? (an amount of <m:energy> equal to <n:measured>)",
        "{who} spend{s} {n:energy mark}{m:skip}",
    ),
    aid(
        "gains? life and draws? cards equal to <n:measured>",
        "{who:healed} heal{s} hit points and draw{s} cards from the reserve, each equal to {n}",
        "Reinforce",
        foe={},
        tag="draws",
    ),
    aid(
        "draws? cards and loses? life equal to <n:measured>",
        "{who} draw{s} cards from the reserve and lose{s} hit points, each equal to {n}",
        "Reinforce",
        foe={},
        tag="draws",
    ),
    harm(
        "exchanges? life totals with <what>",
        "{who} swap{s} hit points with {what}{Body}",
        "Exchange",
    ),
    aid(
        "chooses? (a new target|new targets) for (the|that) copy [they control]",
        "the repeat may have other targets{who:skip}",
    ),
    P("chooses? (left or right)", "{who} choose{s} left or right", "Decision"),
    P("chooses? odd or even", "{who} choose{s} odd or even", "Decision"),
    P("secretly chooses? odd or even", "{who} secretly choose{s} odd or even", "Decision"),
    P(
        "chooses? a number between <n:count> and <m:count>",
        "{who} choose{s} a number from {n} to {m}",
        "Decision",
    ),
    P(
        "secretly chooses? a number between <n:count> and <m:count>",
        "{who} secretly choose{s} a number from {n} to {m}",
        "Decision",
    ),
    P("secretly chooses? a number", "{who} secretly choose{s} a number", "Decision"),
    P("chooses? one result", "{who} keep{s} one of the rolls", "Decision"),
    P(
        "chooses? artifact , [creature ,] enchantment , instant , (or sorcery|sorcery , or planeswalker)",
        "{who} choose{s} a kind of card",
        "Decision",
    ),
    P(
        "rolls? a <sides> and adds? <n:measured>",
        "{who} roll{s} a {sides} and add{s} {n}",
        "Gamble",
    ),
    P(
        "votes? for <mark> , <mark2:mark> , or <mark3:mark>",
        "{who} vote{s} for “{mark}”, “{mark2}” or “{mark3}”{~vote}",
        "Vote",
    ),
    P(
        "secretly votes? for <mark> , <mark2:mark> , or <mark3:mark>",
        "{who} vote{s} in secret for “{mark}”, “{mark2}” or “{mark3}”{~vote}",
        "Vote",
    ),
    P("planeswalks?", "{who} change{s} the look of the room{~planar}", "Shifting ground"),
    P(
        "rolls? the planar die",
        "{who} roll{s} a d6: on a 1 the look of the room changes, and on a 6 {it} draw{s} a card{~planar}",
        "Shifting ground",
    ),
    aid("gets? <n:tickets>", "{who} gain{s} {n:ticket mark}{~sticker}"),
    aid(
        "puts? (a|an) [name|art|ability] sticker on <what>",
        {"any": "{what} gain{s} a buff{~sticker}"},
        "Anoint",
    ),
    aid(
        "exerts? it as it attacks",
        "{who} overexert{s} as it attacks, and so miss{es} its next action",
        "Overexert",
    ),
    aid(
        "puts? (a commander you own|your commander) (onto the battlefield from the command zone|from the command zone onto the battlefield)",
        "{who} call{s} the boss into the fight{~boss}",
        "Alarm",
    ),
    aid(
        "casts? your commander from the command zone without paying its mana cost",
        "{who} call{s} the boss into the fight{~boss}",
        "Alarm",
    ),
    harm("destroys? all [other] permanents except for <by>", {}),
    harm(
        "destroys? <what> except for <by>",
        {"creature": "{what}, except {by}, {is} {maimed}{Body}{+dead}"},
        "Ruin",
    ),
    harm(
        "can't cast more than one <what:kind> each turn",
        {"spell": "{who} can use only one {what:kind} a round"},
        "Silence",
    ),
    harm("can't cast additional spells", "{who} cannot use another spell{Mind}", "Silence"),
    harm(
        "can't cast spells from (graveyards|graveyards or libraries|anywhere other than their hands)",
        "{who} cannot use a spell that is fallen or set aside",
        "Silence",
    ),
    harm(
        "can't cast spells or activate abilities of artifacts , creatures , or enchantments",
        "{who} cannot use spells, items or special actions{Mind}",
        "Silence",
    ),
    harm(
        "can cast spells only (as a sorcery|during their own turns)",
        "{who} cannot use spells as reactions",
        "Silence",
    ),
    aid(
        "can't lose the game",
        {
            "creature": "no other ally can drop below 1 hit point while {self} stands{~endgame}",
            "any": "{who} cannot drop below 1 hit point{~endgame}",
        },
        "Deathless",
    ),
    harm(
        "controls? <what> during (their|that player 's) next turn",
        "{what} {is} charmed for {its} next turn{Mind}",
        "Enthrall",
    ),
    P("ends? the combat phase", "no one else attacks this round", "Time stop"),
    aid(
        "switch the power and toughness of <what>",
        "{what:any} swap{s} {its} attack bonus, and so {its} damage step, with the part of {its} AC above {base_ac}{Mind if a foe}",
        "Inversion",
    ),
    harm(
        "prevents? all damage that would be dealt this turn by <what>",
        {"any": "for a round, {what} deal{s} no damage{Mind}"},
        "Stay the hand",
        tag="reaction",
    ),
    aid(
        "prevents? the next <n> damage that would be dealt this turn to <what>",
        "the next {n:untyped} to {what} this round is prevented",
        "Warding",
        tag="reaction",
    ),
    aid(
        "prevents? the next <n> damage that would be dealt this turn to <what> , divided as you choose",
        "this round, {who} prevent{s} {n:untyped} in all, shared among {what}",
        "Warding",
        tag="reaction",
    ),
    P(
        "prevents? all damage that would be dealt this turn",
        "for a round, allies take no damage",
        "Stillness",
        tag="reaction",
    ),
    aid(
        "prevents? all [<means>] damage that <by> would deal to <what> [<often>]",
        "{what} take{s} no damage from {by:harm}{means}{often}",
        "Warding",
        tag="reaction",
    ),
    P(
        "prevents? all damage that sources of the color of your choice would deal this turn",
        "for a round, allies take no damage of one chosen element",
        "Warding",
        tag="reaction",
    ),
    aid("returns? to your hand <what:lost>", _RISES, "Raise"),
    aid("returns? <what:lost> to their hand", _RISES, "Raise"),
    P(
        "(returns?|puts?) <what> (to|into) (its owner 's|their owners 's|that player 's) graveyards?",
        {"card": "{who} put{s} {what} among the fallen"},
    ),
    aid(
        "puts? <what> into (its owner 's|their) hand",
        {"card": "{who} draw{s} {what}"},
        "Reinforce",
        foe={"card": "{who} gain{s} advantage on one roll{what:skip}{~library}"},
        tag="draws",
    ),
    aid("puts? onto the battlefield under your control <what>", _RISES_AS_YOURS, "Raise"),
    aid(
        "returns? ~ from exile to the battlefield [under its owner 's control]",
        {
            "dead": "if still set aside, {self} rises at half hit points",
            "any": "if phased out or set aside, {self} returns",
        },
        "Release",
    ),
    aid(
        "returns? the top creature card of your graveyard to the battlefield",
        "the ally that fell last rises at half hit points",
        "Raise",
    ),
    harm(
        "exiles? <what> with <n> <counter> counters? on it",
        {
            "self": "{what} {is} set aside with {n:counter}{+phased}",
            "dead": "{what} {is} set aside with {n:counter}",
            "card": "{who} set{s} aside {what}, with {n:counter}{+phased}",
            "held": "{who} set{s} aside {what}, with {n:counter}{+phased}",
            "foe held": "",
        },
        "Banish",
    ),
    P("exiles? (that card|it) from your graveyard", "{who} set{s} that card aside"),
    P("exiles? <what:chosen> from your graveyard", {"any": "{who} set{s} aside {what}"}),
    aid(
        "adds? <n> mana of (any type that land could produce|any type that permanent produced|that type|any color they choose|any of the exiled card 's colors|any color among <rest>)",
        f"{_HEAL} {{n:hit point}}{{rest:skip}}{{who:ours}}",
        "Vital spark",
        tag="mana",
    ),
    aid(
        "puts? ~ onto the battlefield from the command zone",
        "{self} joins the fight from wherever it is in the dungeon{~boss}",
        "Alarm",
    ),
    aid(
        "gains? half x life [, rounded down]",
        "{who:healed} heal{s} half of {x} hit points, rounded down",
        "Healing",
    ),
    harm(
        "returns? <what> to their owners 's hands except for <by>",
        {"creature": "{what}, except {by}, {is} hurled out of the room{Body}"},
        "Repel",
    ),
    harm(
        "destroys? one of them [chosen] at random",
        "one of them, at random, is {maimed} (DC {dc} Body negates){#harms}",
        "Ruin",
    ),
    P(
        "chooses? a creature type other than <title>",
        "{who} choose{s} a kind of creature other than {title}",
        "Decision",
    ),
    P(
        "pays? <mana> any number of times",
        "{who} tr{ies} for {mana:roll}, again and again until it fails{#tries}{=the number of successes}",
        foe={},
    ),
    P(
        "prevents? all damage that would be dealt to and dealt by <what>",
        "{what} neither deal{s} nor take{s} damage{Mind if a foe}",
        "Stillness",
        tag="reaction",
    ),
    aid(
        "puts? your choice of a +1/+1 , <choices:mark_grants> on <what>",
        "{what} gain{s} a buff, or else from now on {choices:or}",
        tag="marks",
    ),
    aid(
        "activates? (the loyalty abilities of planeswalkers you control|loyalty abilities of ~) twice (each|this) turn rather than only once",
        "{who} let{s} allied named characters take two resolve actions a round",
        "Second wind",
    ),
    aid(
        "puts? <what> into (its owner 's hand|their owners 's hands)",
        {"card": "{who} draw{s} {what}"},
        "Reinforce",
        foe={},
        tag="draws",
    ),
    aid(
        "puts? (a|an) <counter> counter , (a|an) <grant:bare_keyword> counter , and (a|an) <grant2:bare_keyword> counter on <what>",
        "{what} gain{s} a {counter}, and from now on {grant} and {grant2}",
        tag="marks",
    ),
    aid(
        "prevents? (that damage|the damage)",
        "that damage is prevented{=the damage prevented}",
        "Warding",
    ),
    aid("prevents? <n> of that damage", "{n} of that damage is prevented", "Warding"),
    aid(
        "prevents? half that damage , rounded <way:mark>",
        "half of that damage, rounded {way}, is prevented",
        "Warding",
    ),
    aid("prevents? the next <n> damage", "{who} prevent{s} {n:untyped}", "Warding"),
    aid(
        "prevents? the next <n> combat damage that would be dealt to <what> this turn",
        "the next {n:untyped} to {what} from attacks this round is prevented",
        "Warding",
        tag="reaction",
    ),
    harm(
        "prevents? the next <n> damage that would be dealt by <what> this turn",
        {"any": "the next {n:untyped} that {what} would deal this round is prevented"},
        "Stay the hand",
        tag="reaction",
    ),
    aid(
        "prevents? all damage <by> would deal to <what> [<often>]",
        "{what} take{s} no damage from {by:harm}{often}",
        "Warding",
        tag="reaction",
    ),
    aid(
        "prevents? all [<means>] damage that would be dealt to <what> by <by> <often>",
        "{what} take{s} no damage from {by:harm}{means}{often}",
        "Warding",
        tag="reaction",
    ),
    P("skips? that (draw|step|turn)", "that does not happen{who:skip}"),
    harm(
        "skips? (your|their) next draw step",
        "{who} {is} dazed for {its} next roll{Mind}{~step}",
        "Lost time",
    ),
    harm(
        "skips? (your|their) draw step this turn",
        "{who} {is} dazed for {its} next roll{Mind}{~step}",
        "Lost time",
    ),
    harm(
        "skips? (your|their) next <n:count> turns",
        "{who} miss{es} {its} next {n:turn}{Mind}",
        "Lost time",
    ),
    harm(
        "skips? all combat phases of their next turn",
        "{who} cannot attack on {its} next turn{Mind}",
        "Lost time",
    ),
    aid(
        "takes? <n:count> extra turns after this one",
        "{who} take{s} {n:extra turn} at once",
        "Stolen time",
    ),
    P("chooses? (<mark> or <mark2:mark>)", "{who} choose{s} “{mark}” or “{mark2}”", "Decision"),
    P(
        "secretly chooses? (<mark> or <mark2:mark>)",
        "{who} secretly choose{s} “{mark}” or “{mark2}”",
        "Decision",
    ),
    P(
        "chooses? <mark> , <mark2:mark> , or <mark3:mark>",
        "{who} choose{s} “{mark}”, “{mark2}” or “{mark3}”",
        "Decision",
    ),
    P(
        "secretly chooses? <mark> , <mark2:mark> , or <mark3:mark>",
        "{who} secretly choose{s} “{mark}”, “{mark2}” or “{mark3}”",
        "Decision",
    ),
    P("votes? for time or <mark>", "{who} vote{s} for “time” or “{mark}”{~vote}", "Vote"),
    P(
        "chooses? a color and a creature type",
        "{who} choose{s} an alignment and a kind of creature",
        "Decision",
    ),
    P("chooses? two colors", "{who} choose{s} two alignments", "Decision"),
    P(
        "chooses? a color other than <color>",
        "{who} choose{s} an alignment other than {color}",
        "Decision",
    ),
    P("chooses? two basic land types", "{who} choose{s} two kinds of terrain", "Decision"),
    P(
        "chooses? a noncreature card type",
        "{who} choose{s} a kind of card other than a monster",
        "Decision",
    ),
    P("chooses? a number (greater than 0|0 or greater)", "{who} choose{s} a number", "Decision"),
    P(
        "secretly chooses? a number (greater than 0|0 or greater)",
        "{who} secretly choose{s} a number",
        "Decision",
    ),
    P(
        "chooses? a [kind of] counter on <what>",
        {"any": "{who} choose{s} a kind of buff, wound or mark on {what}"},
        "Decision",
    ),
    P(
        "notes? a creature type [that hasn't been noted for ~]",
        "{who} choose{s} a new kind of creature",
    ),
    P("counts? <n:measured>", "{who} note{s} {n}"),
    P(
        "rolls? a <sides> and subtracts? <n:measured>",
        "{who} roll{s} a {sides} and take{s} away {n}",
        "Gamble",
    ),
    P(
        "flips? a coin until you lose a flip or choose to stop flipping",
        "{who} flip{s} a coin until it comes up wrong, or {it} choose{s} to stop",
        "Gamble",
    ),
    P("ignores? all but the highest roll", "only the highest roll counts"),
    P(
        "rolls? to visit your attractions",
        "{who} set{s} off one allied sideshow{~sideshow}",
        "Sideshow",
    ),
    aid("unlocks? a locked door of <what>", {"any": "{who} unlock{s} {what}"}, "Unlock"),
    P("removes? (all of them|them all) [from it]", "they are all removed"),
    P(
        "removes? all but one <counter> counter from <what>",
        {"any": "{what} lose{s} all but one {counter}{=the number lost}"},
    ),
    P(
        "removes? a number of <counter> counters from <what> equal to <n:measured>",
        {"any": "{what} lose{s} {n:counter}"},
    ),
    P(
        "removes? <n> <counter> counters? or <m> <counter2:counter> counters? from <what>",
        {"any": "{what} lose{s} {n:counter} or {m:counter2}"},
    ),
    P(
        "removes? (a|an) <grant:bare_keyword> counter from <what>",
        "{what:any} lose{s} {grant:names}",
    ),
    harm("loses? all <counter> counters", "{who:any} lose{s} every {counter}", "Cleanse"),
    P("loses? all unspent mana", "{who:skip}"),
    aid(
        "puts? <keywords:bare_keywords> on <what>",
        "for the rest of the fight, {what} {keywords}",
        tag="marks",
    ),
    aid(
        "puts? <n> <counter> counters? (, [and]|and) <keywords:bare_keywords> on <what>",
        "{what} gain{s} {n:counter}, and from now on {keywords}",
        tag="marks",
    ),
    P(
        "puts? <n> <counter> counters? on <what> , <m> <counter2:counter> counters on <to> , and <m2:amount> <counter3:counter> counters on <also>",
        "{what} gain{s} {n:counter}, another gains {m:counter2}, and a third gains {m2:counter3}{Body}{to:skip}{also:skip}",
        tag="marks",
    ),
    aid(
        "puts? (another|a) counter of that kind on <what>",
        {"any": "{what} gain{s} one of that kind"},
        "Spread",
    ),
    P(
        "puts? another counter of that kind on it or removes? one from it",
        "that creature gains or loses one of that kind",
        "Spread",
    ),
    aid(
        "puts? the same number and kind of counters on <what>",
        {"any": "{what} gain{s} the same{who:skip}"},
        "Mimic",
    ),
    aid(
        "puts? <by:owner_of> counters (on|onto) <what>",
        {"any": "{what} gain{s} {by's} buffs, wounds and marks"},
        "Legacy",
    ),
    aid(
        "puts? <by:owner_of> <counter> counters (on|onto) <what>",
        {"any": "{what} gain{s} {by's} {counter}s"},
        "Legacy",
    ),
    aid(
        "moves? a counter from <by> onto a second <what:kind>",
        "{who} move{s} one buff, wound or mark from {by} to another {what:sided}",
        "Transfer",
    ),
    P(
        "distributes? a number of <counter> counters equal to <n:measured> among <what>",
        "{what} share{s} {n:counter}{Body}",
        tag="marks",
    ),
    P("gives? <what> <n> <counter> counters?", "{what} gain{s} {n:counter}{Body}", tag="marks"),
    aid(
        "doubles? the toughness of <what>",
        "{what} double{s} the part of {its} AC above {base_ac}",
        "Surge",
    ),
    aid(
        "triples? <what:owner_of> power and toughness",
        "{what} triple{s} {its} attack bonus, {its} damage step and the part of {its} AC above {base_ac}",
        "Surge",
    ),
    aid("doubles? <what:owner_of> life total", "{what} double{s} {its} hit points", "Vigour"),
    P(
        "changes? <what:owner_of> base power and toughness to <by:owner_of> power and toughness",
        "{what} take{s} on {by's} attack bonus, damage and AC",
        "New shape",
    ),
    P(
        "changes? the base power and toughness of <what> to <by:owner_of> power and toughness",
        "{what} take{s} on {by's} attack bonus, damage and AC",
        "New shape",
    ),
    P(
        "changes? <what:owner_of> base power to <n:measured>",
        "{what's} base attack bonus and damage step become {n}",
        "New shape",
    ),
    P(
        "changes? <what:owner_of> base toughness to <n:measured>",
        "{what's} base AC becomes {base_ac} plus {n}",
        "New shape",
    ),
    P(
        "exchanges? your life total with <what:owner_of> power",
        "{who} swap{s} {its} hit points with {what:power}{~exchange}",
        "Exchange",
    ),
    P(
        "exchanges? your life total with <what:owner_of> toughness",
        "{who} swap{s} {its} hit points with {what:toughness}{~exchange}",
        "Exchange",
    ),
    harm(
        "exchanges? your life total with <what>",
        "{who} swap{s} hit points with {what}{Body}",
        "Exchange",
    ),
    harm(
        "changes? (a|the) target of <what> to <to>",
        {"any": "{who} turn{s} {what} on {to}{Mind}"},
        "Deflect",
        tag="reaction",
    ),
    harm(
        "changes? any targets of <what>",
        {"any": "{who} choose{s} a new target for {what}{Mind}"},
        "Deflect",
        tag="reaction",
    ),
    aid(
        "(copy|copies) <what> , except <except>",
        {
            "arrival": "{who} summon{s} a double of {what}{except}{#monsters}",
            "spell": "{what} {is} repeated{except}",
        },
        "Echo",
        tag="copies",
    ),
    aid("creates? copies of <what>", {"card": "{who} cop{ies} {what}"}, "Echo", tag="copies"),
    aid(
        "creates? <n> <token> attached to <what>",
        "{who} {token:verb} {n:token}, on {what}",
        tag="summons",
    ),
    aid(
        "creates? <n> <token> (that attack that opponent this turn if able)",
        "{who} {token:verb} {n:token}, who must attack that foe",
        tag="summons",
    ),
    aid(
        "creates? that many <token> or that many <token2:token>",
        "{who} summon{s} as many {token:plural}, or as many {token2:plural}",
        tag="summons",
    ),
    aid("gets? a two-time boon with <grants>", "for two uses, {who} {grants}"),
    aid("gets? a three-time boon with <grants>", "for three uses, {who} {grants}"),
    P(
        "pays? <by:owner_of> mana cost",
        "{who} roll{s} over {by:level} on a d10{#tries}",
        foe="{who} pay{s} hit points equal to {by:level}",
    ),
    P("pays? (<n> life or <mana>|<mana> or <n> life)", "{who} pay{s} {n:hit point}{mana:skip}"),
    P(
        "pays? <mana> or (<mana2:mana>|<m:energy>)",
        "{who} tr{ies} for {mana:roll}{#tries}{mana2:skip}{m:skip}",
        foe="{who} pay{s} {mana:hit point}{mana2:skip}{m:skip}",
    ),
    aid(
        "adds? x <mana> or x <mana2:mana>",
        f"{_HEAL} {{x}} hit points{{mana:skip}}{{mana2:skip}}",
        "Vital spark",
        tag="mana",
    ),
    aid(
        "adds? <n> mana of (any of ~ 's colors|any other color|any type the sacrificed land could produce|either of the circled colors)",
        f"{_HEAL} {{n:hit point}}{{who:ours}}",
        "Vital spark",
        tag="mana",
    ),
    aid(
        "adds? an [additional] amount of (mana of that color|<mana>) equal to <n:measured>",
        f"{_HEAL} {{n:hit point}}{{mana:skip}}{{who:ours}}",
        "Vital spark",
        tag="mana",
    ),
    harm(
        "can't activate abilities that aren't mana abilities",
        "{who} cannot use special actions{Mind}",
        "Silence",
    ),
    harm(
        "can't activate planeswalkers 's loyalty abilities",
        "{who} cannot earn or spend resolve",
        "Silence",
    ),
    harm(
        "can't pay life or sacrifice (creatures|nonland permanents) to cast spells or [to] activate abilities",
        "{who} cannot pay hit points or give up an ally as the price of anything",
        "Silence",
    ),
    harm(
        "can't pay life to cast spells or [to] activate abilities [that aren't mana abilities]",
        "{who} cannot pay hit points as the price of anything",
        "Silence",
    ),
    harm(
        "can cast spells only any time they could cast a sorcery",
        "{who} cannot use spells as reactions",
        "Silence",
    ),
    harm(
        "can't cast spells from graveyards or activate abilities of cards in graveyards",
        "{who} cannot use anything that is fallen",
        "Final rest",
    ),
    harm("can't attack with creatures", "{who} cannot attack{Mind}", "Pacify"),
    harm("plays? with their hand revealed", "{who} must show everything that {it} hold{s}", "Pry"),
    P("can't become the monarch", "{who} cannot take the crown"),
    harm(
        "controls? <what> during their next combat phase",
        "{what} {is} charmed for {its} next attack{Mind}",
        "Enthrall",
    ),
    harm(
        "exiles? (their|its controller 's|any number of target players 's) graveyards?",
        _LAID_TO_REST + "{who:skip}",
        "Final rest",
    ),
    harm(
        "exiles? all (creatures and graveyards)",
        "each foe is phased out for a round (DC {dc} Mind negates), and no fallen foe can be raised{#harms}",
        "Banish",
    ),
    harm(
        f"sacrifices? {_HALF_OF} , rounded <way:mark>",
        {
            "land": "{who} lose{s} 2 hit points{what:skip}{way:skip}{~land}",
            "creature": "{who} slay{s} half of its side's {what:kinds}, rounded {way}",
        },
        "Dark price",
        foe={
            "creature": "the foes choose half of their number, rounded {way}, and each of those is {maimed}{Body}{what:skip}{who:skip}"
        },
    ),
    harm(
        f"sacrifices? {_HALF_OF}",
        {
            "land": "{who} lose{s} 2 hit points{what:skip}{~land}",
            "creature": "{who} slay{s} half of its side's {what:kinds}",
        },
        "Dark price",
        foe={
            "creature": "the foes choose half of their number, and each of those is {maimed}{Body}{what:skip}{who:skip}"
        },
    ),
    harm(
        "separates? <what> into two piles",
        {
            "creature": "{who} split{s} {what} into two groups",
            "fallen": "{who} split{s} {what:help} into two piles",
        },
    ),
    P(
        "separates? them into a face-down pile and a face-up pile",
        "{who} split{s} those cards into two piles, one of them hidden",
    ),
    harm(
        "destroys? any of them that are <what:kind>",
        "any {what:kinds} among them are maimed (DC {dc} Body negates){#harms}",
        "Ruin",
    ),
    aid("returns? (it|~) to the command zone", "it withdraws to the boss's room{~boss}"),
    aid(
        "returns? ~ from your graveyard to battlefield tapped",
        _then(_SELF_RISES, ", spent"),
        "Rise again",
        tag="from beyond",
    ),
    aid("returns? to your hand <what>", {"card": "{who} draw{s} {what}"}, "Raise"),
    P(
        "exiles? <what> until <by> leaves the battlefield",
        {
            "foe creature": "{what} {is} phased out, saving again each round, until {by} is gone (DC {dc} Mind negates){#harms}"
        },
        "Imprison",
    ),
    aid(
        f"returns? <what:earlier> from (your|its owner 's|their) graveyard {_FIELD} {_ARRIVING}",
        _then(
            _RISES | {"card": "{what} rise{s} at half hit points, or {is} regained"}, "{how}{how2}"
        ),
        "Raise",
    ),
    aid(
        f"returns? <what:earlier> from your graveyard {_HAND}",
        _RISES | {"card": "{what} {is} raised at half hit points, or regained"},
        "Raise",
    ),
    P(
        f"exiles? (it|that spell|that card) {_ONCE_USED}",
        "{you} set{s} that spell aside once it has been used{who:skip}",
        "Cast off",
    ),
    P(
        f"exiles? (it|that spell|that card) with <n> <counter> counters? on it {_ONCE_USED}",
        "{you} set{s} that spell aside once it has been used, with {n:counter}{who:skip}",
        "Cast off",
    ),
)

# How a double differs from its original.
EXCEPTIONS = (
    P("its name is ~ and it has this ability", ", keeping its own name and this ability"),
    P("its name is ~", ", keeping its own name"),
    P("it has this ability", ", keeping this ability"),
    P("the copy isn't legendary", " "),
    P("it enters with <n> <counter> counters? on it", ", with {n:counter}"),
    P("(it|the token|they|the tokens) (isn't|aren't|is not|'s not) legendary", " "),
    P(
        f"(it 's|they're|it is) [a|an] <body> [<kinds:token_words>] [{_BESIDES}]",
        ", but with {body}{kinds:skip}{~copy}",
    ),
    P("(it|the token|they) (has|have) <grants>", ", and the copy also {grants}"),
    P(f"(it 's|they're) [a|an] <kinds:token_words> [{_BESIDES}]", "{kinds:skip}{~copy}"),
    P("(it 's|they're) [not] legendary", " "),
    P("(it 's|it is) legendary [in addition to its other types]", ", and is legendary"),
    P(
        "(it|the token|the copy) (is|'s) [a|an] <body> [<kinds:token_words>] with <grants> [in addition to its other types]",
        ", but with {body}, and the copy also {grants}{kinds:skip}{~copy}",
    ),
    P(
        "(the token|the copy|it) (is|'s) [a|an] <body> [<kinds:token_words>] [in addition to its other types]",
        ", but with {body}{kinds:skip}{~copy}",
    ),
    P(
        "(it 's|it is) a legendary <body> <kinds:token_words> [in addition to its other types]",
        ", but with {body}{kinds:skip}{~copy}",
    ),
    P(
        "(the token|the copy) is [a|an] <kinds:token_words> in addition to its other types",
        "{kinds:skip}{~copy}",
    ),
    P("it has this ability and <grants>", ", keeping this ability, and the copy also {grants}"),
    P("it has <grants> and this ability", ", keeping this ability, and the copy also {grants}"),
    P("its name is <title>", ", named {title}"),
    P("it loses all other card types", "{~copy}"),
    P("(it 's|it is) <body> and has <grants>", ", but with {body}, and the copy also {grants}"),
    P("(it 's|it is) <body> and it has <grants>", ", but with {body}, and the copy also {grants}"),
    P("(those creatures|the copies|they) aren't legendary", " "),
    P("[that] (the copy|the token) is <color>", ", but {color}-aligned"),
    P(
        "(they're|they are) <body> creatures [in addition to their other types]",
        ", but with {body}",
    ),
    P("it doesn't have this ability", ", without this ability"),
    P("it has (~ 's other abilities|its other abilities)", ", keeping its other abilities"),
    P("its name is ~ 's <title>", "{title:skip}"),
    P(
        "(it 's|it is) a legendary <kinds:token_words> named <title>",
        ", named {title}{kinds:skip}{~copy}",
    ),
    P(
        "(it 's|it is) (legendary and snow|a vehicle artifact with crew <n>) [in addition to its other types]",
        "{n:skip}{~copy}",
    ),
    P(
        "(it 's|it is|the copy is|the token is) [a|an] <body> [<kinds:token_words>] tokens? in addition to its other (types|colors and types)",
        ", but with {body}{kinds:skip}{~copy}",
    ),
    P(
        "(it 's|it is) [a|an] <kinds:token_words> with <grants> [in addition to its other types]",
        ", and the copy also {grants}{kinds:skip}{~copy}",
    ),
    P(
        "it enters with an additional <counter> counter on it if it 's a (creature|planeswalker)",
        ", with one more {counter} where that fits",
    ),
    P("it has no mana cost", " "),
    P(
        "its power and toughness are equal to ~ 's power and toughness",
        ", keeping its own attack bonus, damage and AC",
    ),
    P(
        "their power is half that creature 's power and their toughness is half that creature 's toughness",
        ", each with half its attack bonus and half its AC above {base_ac}",
    ),
)
