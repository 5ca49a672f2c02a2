"""Rows for preventing damage."""

from mtg_dungeon.translate.phrasebook import Phrase as P
from mtg_dungeon.translate.phrasebook import aid, harm

WARDS = (
    aid("prevents? the next <n> damage that would be dealt to <what> this turn", "the next {n:untyped} to {what} this round is prevented", "Warding", tag="reaction", does="shielded"),
    P("prevents? all combat damage that would be dealt this turn", "for a round, attacks deal no damage to allies", "Stillness", tag="reaction", does="shielded:allies"),
    aid("prevents? all damage that would be dealt [<often>] to <what>", "{what} take{s} no damage{often}", "Warding", tag="reaction", does="shielded"),
    aid("prevents? all combat damage that would be dealt [<often>] to <what>", "{what} take{s} no damage from attacks{often}", "Warding", tag="reaction", does="shielded"),
    aid("prevents? all noncombat damage that would be dealt to <what>", "{what} take{s} damage only from attacks", "Warding", does="shielded"),
    aid("prevents? all damage that would be dealt to <what> [<often>] by (a source of your choice|target creature) [<often>]", "{what} take{s} no damage from one chosen foe{often}", "Warding", tag="reaction", does="shielded"),
    aid("prevents? all damage [that] a source of your choice would deal to <what> [<often>]", "{what} take{s} no damage from one chosen foe{often}", "Warding", tag="reaction", does="shielded"),
    aid("prevents? all combat damage that would be dealt to <what> [<often>] by <by>", "{what} take{s} no damage from attacks by {by:harm}{often}", "Warding", tag="reaction", does="shielded"),
    aid("prevents? all damage that would be dealt to <what> [<often>] by <by>", "{what} take{s} no damage from {by:harm}{often}{by:bodily}", "Warding", tag="reaction", does="shielded"),
    aid("prevents? all <means> damage that would be dealt to <what> [<often>] by <by>", "{what} take{s} no damage from {by:harm}{means}{often}", "Warding", tag="reaction", does="shielded"),
    harm("prevents? all damage (that would be dealt by <what>|[that] <what> would deal)", {"any": "{what} deal{s} no damage{Mind}"}, "Stay the hand", tag="reaction", does="weakened"),
    harm("prevents? all combat damage (that would be dealt by <what>|[that] <what> would deal)", "{what} deal{s} no damage with attacks{Mind}", "Stay the hand", tag="reaction", does="weakened"),
    P("prevents? all combat damage that would be dealt to and dealt by <what>", "{what} neither deal{s} nor take{s} damage in attacks{Mind if a foe}", "Stillness", tag="reaction", does="shielded"),
    harm("prevents? all combat damage that would be dealt this turn by <what>", "for a round, {what} deal{s} no damage with attacks{Mind}", "Stay the hand", tag="reaction", does="weakened"),
    harm("prevents? all damage that would be dealt this turn by <what>", {"any": "for a round, {what} deal{s} no damage{Mind}"}, "Stay the hand", tag="reaction", does="weakened"),
    aid("prevents? the next <n> damage that would be dealt this turn to <what>", "the next {n:untyped} to {what} this round is prevented", "Warding", tag="reaction", does="shielded"),
    aid("prevents? the next <n> damage that would be dealt this turn to <what> , divided as you choose", "this round, {who} prevent{s} {n:untyped} in all, shared among {what}", "Warding", tag="reaction", does="shielded"),
    P("prevents? all damage that would be dealt this turn", "for a round, allies take no damage", "Stillness", tag="reaction", does="shielded:allies"),
    harm("prevents? all [<means>] damage that ~ would deal to <what> [<often>]", "{self} deals no damage to {what}{means}{often}", "Restraint", does="shielded"),
    aid("prevents? all [<means>] damage that <by> would deal to <what> [<often>]", "{what} take{s} no damage from {by:harm}{means}{often}", "Warding", tag="reaction", does="shielded"),
    P("prevents? all damage that sources of the color of your choice would deal this turn", "for a round, allies take no damage of one chosen element", "Warding", tag="reaction", does="shielded:allies"),
    P("prevents? all damage that would be dealt to and dealt by <what>", "{what} neither deal{s} nor take{s} damage{Mind if a foe}", "Stillness", tag="reaction", does="shielded"),
    aid("prevents? (that damage|the damage)", "that damage is prevented{=the damage prevented}", "Warding", does="shielded:self"),
    aid("prevents? <n> of that damage", "{n} of that damage is prevented", "Warding", does="shielded:self"),
    aid("prevents? half that damage , rounded <way:mark>", "half of that damage, rounded {way}, is prevented", "Warding", does="shielded:self"),
    aid("prevents? the next <n> damage", "{who} prevent{s} {n:untyped}", "Warding", does="shielded:self"),
    aid("prevents? the next <n> combat damage that would be dealt to <what> this turn", "the next {n:untyped} to {what} from attacks this round is prevented", "Warding", tag="reaction", does="shielded"),
    harm("prevents? the next <n> damage that would be dealt by <what> this turn", {"any": "the next {n:untyped} that {what} would deal this round is prevented"}, "Stay the hand", tag="reaction", does="weakened"),
    aid("prevents? all damage <by> would deal to <what> [<often>]", "{what} take{s} no damage from {by:harm}{often}", "Warding", tag="reaction", does="shielded"),
    aid("prevents? all [<means>] damage that would be dealt to <what> by <by> <often>", "{what} take{s} no damage from {by:harm}{means}{often}", "Warding", tag="reaction", does="shielded"),
)
