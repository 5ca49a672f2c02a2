"""Rows for giving, moving and removing counters, which at the table are buffs, wounds and marks."""

from mtg_dungeon.translate.phrasebook import Phrase as P
from mtg_dungeon.translate.phrasebook import aid, harm


def _word_with_foe_save(wording: str) -> dict[str, str]:
    """Return variants that add a Mind save only where the card names a foe, for what may harm or help."""
    return {"foe": wording + "{Mind if a foe}", "any": wording}


MARKINGS = (
    aid("gets? (<n>|an amount of) <m:energy> [equal to <n:measured>]", "{who} gain{s} {n:energy mark}{m:skip}", "Charge up", does="energy"),
    P("removes? (those counters|them)", "they are all removed", does="unmark"),
    P("removes? <n> <lost:counter> counters from among <what>", "{what} lose{s} {n:lost} between them{=the number spent}", does="unmark"),
    aid("puts? <n> <counter> counters? or <m> <counter2:counter> counters? on <what>", {"any": "{what} gain{s} {n:counter} or {m:counter2}"}, tag="marks", does="counters"),
    P("puts? <n> <counter> counters? on <what>", {"phased card": "{what} gain{s} {n:counter}", "card": "", "land": "{what:ground} gain{s} {n:counter}{~animate}", "any": "{what} gain{s} {n:counter}{Body}"}, tag="marks", does="counters"),
    P("puts? a number of <counter> counters on <what> equal to <n:measured>", {"any": "{what} gain{s} {n:counter}{Body}"}, tag="marks", does="counters"),
    P("puts? a number of <counter> counters equal to <n:measured> on <what>", {"any": "{what} gain{s} {n:counter}{Body}"}, tag="marks", does="counters"),
    P("puts? <m> <counter2:counter> counters? on ~ and <n> <counter> counters? on <what>", "{self} gains {m:counter2}, and {what:subject} gain{s} {n:counter}{Body}", tag="marks", does="grow:self, counters"),
    P("puts? <m> +1/+1 counters? on <by> and <n> <counter> counters? on <what>", {"any": "{by:help} gain{s} {m:buff}, and {what:subject} gain{s} {n:counter}{Body}"}, tag="marks", does="grow:by, counters"),
    P("puts? <n> <counter> counters? on <what> and <m> <counter2:counter> counters? on <to>", "{what} gain{s} {n:counter}{Body} {saves}, and {to:subject} gain{s} {m:counter2}", tag="marks", does="counters"),
    aid("puts? (a|an) <grant> counter on <what>", "for the rest of the fight, {what} {grant}", tag="marks", does="counters"),
    aid("puts? <n> <counter> counters? and (a|an) <grant> counter on <what>", "{what} gain{s} {n:counter}, and from now on {grant}", tag="marks", does="counters"),
    P("distributes? <n> <counter> counters among <what>", "{what} share{s} {n:counter}{Body}", tag="marks", does="counters"),
    harm("removes? <n> loyalty counters? from <what>", {"any": "{what} lose{s} {n:resolve}{Mind}{=the number removed}"}, does="unmark"),
    P("removes? <n> +1/+1 counters? from <what>", _word_with_foe_save("{what} lose{s} {n:buff}{=the number removed}"), "Cast off", does="unmark"),
    # The role is not called "counter", which would aim the loss of a buff at allies.
    P("removes? <n> <lost:counter> counters? from <what>", {"any": "{what} lose{s} {n:lost}{=the number removed}"}, "Cast off", does="unmark"),
    P("removes? <n> counters? from [among] <what>", _word_with_foe_save("{what} lose{s} {n:mark} of any kind, buffs and wounds included"), does="unmark"),
    P("moves? <n> <counter> counters? from target creature onto another target creature with the same controller", "{who} move{s} {n:counter} from one creature to another on the same side", "Transfer", does="counters"),
    P("moves? <n> <counter> counters? from <by> onto <what>", "{who} move{s} {n:counter} from {by} to {what}{Body}", tag="marks", does="counters"),
    aid("puts? those counters on <what>", {"any": "{what} gain{s} those buffs, wounds and marks"}, "Legacy", does="grow"),
    P("doubles? the number of <counter> counters on <what>", {"any": "{what} double{s} {its} {counter}s"}, tag="marks", does="double"),
    aid("doubles? the number of each kind of counter on <what>", {"any": "{what} double{s} {its} buffs, wounds and marks"}, "Overgrowth", does="double"),
    P("gets? <n> <counter> counters?", "{who} gain{s} {n:counter}{Body}", tag="marks", does="counters"),
    aid("gets? <n:energy>", "{who} gain{s} {n:energy mark}", "Charge up", does="energy"),
    P("puts? <counter> counters on <what> equal to <n:measured>", {"any": "{what} gain{s} {n:counter}{Body}"}, tag="marks", does="counters"),
    aid("puts? (a|an) <grant:bare_keyword> counter and (a|an) <grant2:bare_keyword> counter on <what>", "for the rest of the fight, {what} {grant} and {grant2}", tag="marks", does="counters"),
    aid("puts? your choice of <n> <counter> counters? or <m> <counter2:counter> counters? on <what>", {"any": "{what} gain{s} {n:counter} or {m:counter2}"}, tag="marks", does="counters"),
    P("puts? <n> <counter> counters? and <m> <counter2:counter> counters? on <what>", {"any": "{what} gain{s} {n:counter} and {m:counter2}{Body}"}, tag="marks", does="counters"),
    P("moves? a counter from <what> onto <to>", _word_with_foe_save("{who} move{s} one buff, wound or mark from {what} to {to:help}"), "Transfer", does="grow:to"),
    aid("moves? (one or more counters|any number of counters) from [among] <by> onto <what>", {"any": "{who} move{s} any buffs, wounds or marks from {by} to {what}"}, "Transfer", does="grow"),
    P("moves? all counters from target creature onto another target creature", "{who} move{s} all buffs, wounds and marks from any one creature to any other, though a foe may save (DC {dc} Mind negates)", "Transfer", does="grow"),
    aid("moves? all counters from <by> onto <what>", {"any": "{who} move{s} all buffs, wounds and marks from {by} to {what}"}, "Transfer", does="grow"),
    P("gets? a number of <counter> counters equal to <n:measured>", "{who} gain{s} {n:counter}{Body}", tag="marks", does="counters"),
    aid("doubles? the number of each kind of counter you have", "{who} double{s} {its} buffs, wounds and marks", "Overgrowth", does="double"),
    harm("loses? all counters", "{who} lose{s} all buffs, wounds and marks{Mind}", "Strip", does="unmark"),
    aid("puts? (a|an) <counter> counter , (a|an) <grant:bare_keyword> counter , and (a|an) <grant2:bare_keyword> counter on <what>", "{what} gain{s} a {counter}, and from now on {grant} and {grant2}", tag="marks", does="counters"),
    P("removes? all but one <counter> counter from <what>", {"any": "{what} lose{s} all but one {counter}{=the number lost}"}, does="unmark"),
    P("removes? a number of <counter> counters from <what> equal to <n:measured>", {"any": "{what} lose{s} {n:counter}"}, does="unmark"),
    P("removes? <n> <counter> counters? or <m> <counter2:counter> counters? from <what>", {"any": "{what} lose{s} {n:counter} or {m:counter2}"}, does="unmark"),
    P("removes? (a|an) <grant:bare_keyword> counter from <what>", "{what:any} no longer {grant}", does="unmark"),
    P("loses? all <lost:counter> counters", "{who} lose{s} every {lost}{=the number lost}", "Cleanse", does="unmark"),
    aid("puts? <n> <counter> counters? (, [and]|and) <keywords:bare_keywords> on <what>", "{what} gain{s} {n:counter}, and from now on {keywords}", tag="marks", does="counters"),
    P("puts? <n> <counter> counters? on <what> , <m> <counter2:counter> counters on <to> , and <m2:amount> <counter3:counter> counters on <also>", "{what} gain{s} {n:counter}, another gains {m:counter2}, and a third gains {m2:counter3}{Body}{to:skip}{also:skip}", tag="marks", does="counters"),
    aid("puts? (another|a) counter of that kind on <what>", {"any": "{what} gain{s} one of that kind"}, "Spread", does="grow"),
    P("puts? another counter of that kind on it or removes? one from it", "that creature gains or loses one of that kind", "Spread", does="grow"),
    aid("puts? the same number and kind of counters on <what>", {"any": "{what} gain{s} the same{who:skip}"}, "Mimic", does="grow"),
    aid("puts? <by:owner_of> counters (on|onto) <what>", {"any": "{what} gain{s} {by's} buffs, wounds and marks"}, "Legacy", does="grow"),
    aid("puts? <by:owner_of> <counter> counters (on|onto) <what>", {"any": "{what} gain{s} {by's} {counter}s"}, "Legacy", does="grow"),
    aid("moves? a counter from <by> onto a second <what:kind>", "{who} move{s} one buff, wound or mark from {by} to another {what:sided}", "Transfer", does="grow"),
    P("distributes? a number of <counter> counters equal to <n:measured> among <what>", "{what} share{s} {n:counter}{Body}", tag="marks", does="counters"),
    P("gives? <what> <n> <counter> counters?", "{what} gain{s} {n:counter}{Body}", tag="marks", does="counters"),
)
