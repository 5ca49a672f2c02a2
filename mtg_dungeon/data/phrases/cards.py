"""What a player does with cards: the reserve stands for the library, unused cards for the hand."""

from mtg_dungeon.data.phrases import Phrase as P
from mtg_dungeon.data.phrases import aid, harm, many
from mtg_dungeon.data.phrases.acts import PRONE

_LIBRARY = "(your|their|its owner 's|that player 's|their owner 's|their owners 's) (library|libraries)"
_ORDER = "[in (any|a random) order]"
_FOUND = "(it|them|that card|those cards|the card)"
_SEARCH = "(search|searches) (your|their) library"
_REVEAL = f"[reveals? {_FOUND} [,] [and]]"
_SHUFFLE = "[[,] (then|and) shuffles?]"
_FETCH = "an ally heals {what:hit points}{who:ours}{#mana}{!Vital spark}"
_FOE_FETCH = {"land": "{who} heal{s} {what:hit points}"}
_CARDS = ("card", "held", "fallen")
_FREE = "without paying (its mana cost|their mana costs)"
_DAZED = "{who} {is} dazed for {its} next roll{Mind}{n:skip}"


def _any_card(words: str, **others: str) -> dict[str, str]:
    return dict.fromkeys(_CARDS, words) | {"foe held": ""} | others


CARD_ACTS = (
    aid("reveals? cards from the top of (your|their) library until (you|they) reveal <what:next_card>", {"card": "{you} reveal{s} {what}{who:skip}"}, "Peer ahead"),
    aid("exiles? cards from the top of (your|their) library until (you|they) exile <what:next_card>", {"card": "{you} set{s} aside {what}{who:skip}{+phased}"}, "Peer ahead"),
    aid("draws? a card and reveals? it", "{who} draw{s} a card from the reserve", "Reinforce", tag="draws"),
    aid("puts? <what> from your hand (or|and/or) graveyard onto the battlefield [<how:arriving>]", {"land": "{who} heal{s} an ally {what:hit points}{how:skip}", "card": "{who} bring{s} {what} into the fight at once{how}, from the room's unused cards or the fallen"}, "Raise"),
    aid("manifests? the top card of their library", "{who} summon{s} a {summon:2/2 Masked Figure}{~library}", "Manifest", tag="summons"),
    aid("reveals? <what> and puts? (it|that card|them|those cards|the revealed cards) into your hand", {"land": "{who} heal{s} an ally {what:hit points}", "card": "{who} draw{s} {what}"}, "Reinforce", tag="draws"),
    aid("plays? lands from your graveyard", "{who} heal{s} an ally 1 hit point on {its} turn{~land}", "Vital spark", tag="mana"),
    aid("plays? lands and casts? <what>", {"fallen": "{who} use{s} {what} again", "spell": "{who} use{s} {what}"}, "Improvise"),
    P("(reveals?|exiles?) cards from the top of their library until they (reveal|exile) <what>", {"card": "{you} turn{s} up cards of the reserve until {what:subject} appear{s}{who:skip}{~library}"}, "Seek"),
    aid("manifests? the top card of that player 's library", "{who} summon{s} a {summon:2/2 Masked Figure}{~library}", "Manifest", tag="summons"),
    aid(f"draws? {many('cards?')}", "{who} draw{s} {n:card} from the reserve", "Reinforce", foe="{who} gain{s} advantage on one roll{n:skip}", tag="draws"),
    harm("discards? (your hand|their hand|their hands|all the cards in (your|their) hand)", "{who} discard{s} all the room's unused cards{=the number discarded}{!Cast off}", "Disarm", foe="{who} drop{s} everything {it} hold{s}{Reflex}{=the number dropped}"),
    harm(f"discards? {many('cards?')}", "{who} discard{s} {n:unused card}{=the number discarded}{!Cast off}", "Disarm", foe="{who} drop{s} {n:held item}{Reflex}"),
    harm("discards? <n> cards? at random", "{who} discard{s} {n:unused card} at random", "Disarm", foe="{who} drop{s} {n:held item} at random{Reflex}"),
    harm("discards? <what>", {"card": "{who} discard{s} {what:unused}", "land": "{who} discard{s} {what:cards}{~land}{=the number discarded}"}, "Disarm", foe={"held": "{who} drop{s} {what}{Reflex}", "card": "{who} drop{s} {what:dropped}{Reflex}"}, tag="spends"),
    harm("reveals? (your|their) hand", "{who} show{s} the room's unused cards", foe="{who} show{s} what {it} hold{s}"),
    harm("looks? at <what> 's hand", "{who} see{s} what {what} hold{s}", "Pry"),
    P("chooses? (a|an) [nonland|noncreature , nonland] card from it", "{who} choose{s} one of those items", tag="picks"),
    harm(f"mills? {many('cards?')}", "{who} swap{s} {n:unused card} for the next in the reserve{!Reshuffle}", "Muddle", foe=_DAZED, tag="mills"),
    aid("(scry|scries|surveils?) <n>", "{who} gain{s} the upper hand{n:skip}", "Foresight"),
    P(f"shuffles? [{_LIBRARY}]", "{who:skip}"),
    P("looks? at <what>", {"card": "{who} look{s} at {what}"}, "Peer ahead"),
    P("looks? at the top card of your library any time", "{who} look{s} at the next card of the reserve at any time", "Peer ahead"),
    P("plays? with the top card of your library revealed", "the next card of the reserve lies face up", "Peer ahead"),
    P("reveals? <what>", {"card": "{who} reveal{s} {what}", "held": "{who} show{s} {what}", "foe held": "{who} show{s} {what}"}, "Peer ahead"),
    aid("reveals? cards from the top of your library until you reveal <what>", {"card": "{who} turn{s} up cards of the reserve until {what:subject} appear{s}"}, "Seek"),
    aid("exiles? cards from the top of your library until you exile <what>", {"card": "{who} set{s} aside cards of the reserve until {what:subject} appear{s}"}, "Seek"),
    P("exiles? <what> (face down|in a face-down pile|in a face-up pile)", {"card": "{who} set{s} aside {what}{+phased}", "ally held": "{who} set{s} aside {what}{+phased}"}),
    aid("puts? <what> into your hand", _any_card("{who} draw{s} {what}", spell="{who} draw{s} {what}", land="{who} heal{s} an ally {what:hit points}", fallen="{what} {is} raised at half hit points, or regained"), "Reinforce", tag="draws"),
    aid(f"puts? <what> into your hand and <by> (on the bottom [of {_LIBRARY}] {_ORDER})", {"card": "{who} draw{s} {what}, putting {by} at the end of the reserve"}, "Reinforce", tag="draws"),
    aid("puts? <what> into your hand and <by> into your graveyard", {"card": "{who} draw{s} {what}, putting {by} among the fallen"}, "Reinforce", tag="draws"),
    P("puts? <what> into (your|their|its owner 's) graveyard", {"card": "{who} put{s} {what} among the fallen"}),
    P(f"puts? <what> back [on top of {_LIBRARY}] in any order", {"card": "{who} put{s} {what} back in any order"}),
    harm(f"puts? <what> (on top [of {_LIBRARY}]|into {_LIBRARY} (second|third|fourth) from the top) {_ORDER}", _any_card("{who} put{s} {what} on top of the reserve") | {"ally creature": "{what} leave{s} the room for the top of the reserve", "creature": "{what} {is} hurled out of the room{Body}", "item": "{what} {is} hurled out of the room{Reflex}", "magic": "{what} {is} suppressed for a round", "foe land": PRONE, "self": "{what} go{es} on top of the reserve", "fallen": "{who} put{s} {what:help} on top of the reserve"}, "Cast out"),
    harm(f"(puts? <what> on (the bottom|the top or bottom|their choice of the top or bottom) [of {_LIBRARY}] {_ORDER}|shuffles? <what> into {_LIBRARY})", _any_card("{who} put{s} {what} at the end of the reserve") | {"ally creature": "{what} leave{s} the room for the end of the reserve", "creature": "{what} {is} hurled out of the room{Body}{who:skip}", "item": "{what} {is} hurled out of the room{Reflex}{who:skip}", "magic": "{what} end{s}{who:skip}", "self": "{what} go{es} to the end of the reserve{who:skip}", "fallen": "{what:any} go{es} to the end of the reserve{who:skip}"}, "Cast out"),
    aid(f"shuffles? (your|their) graveyard into {_LIBRARY}", "{who} put{s} the fallen at the end of the reserve", "Recycle", foe={}),
    aid(f"{_SEARCH} for <what> [,] [and] {_REVEAL} puts? {_FOUND} into (your|their) hand {_SHUFFLE}", {"land": _FETCH, "card": "{who} draw{s} {what:first}"}, "Seek", foe=_FOE_FETCH, tag="draws"),
    aid(f"{_SEARCH} for <what> [,] [and] {_REVEAL} puts? {_FOUND} onto the battlefield [<how:arriving>] {_SHUFFLE}", {"land": _FETCH + "{how:skip}", "card": "{who} bring{s} {what:first} into the fight at once{how}"}, "Seek", foe={"land": "{who} heal{s} {what:hit points}{how:skip}"}, tag="draws"),
    aid(f"{_SEARCH} for <what> [,] [and] puts? {_FOUND} into your graveyard {_SHUFFLE}", {"card": "{who} put{s} {what:first} among the fallen"}, "Entomb"),
    aid(f"{_SEARCH} for <what> , {_REVEAL} then shuffles? and puts? {_FOUND} on top [in any order]", {"land": _FETCH, "card": "{who} move{s} {what:first} to the top"}, "Seek"),
    aid(f"{_SEARCH} for <what> [,] [and] exiles? {_FOUND} {_SHUFFLE}", {"card": "{who} set{s} aside {what:first}{+phased}"}, "Seek"),
    aid(f"{_SEARCH} for <what> , reveal {_FOUND} , [and] put one onto the battlefield tapped and the (other|rest) into your hand {_SHUFFLE}", {"land": _FETCH}, "Vital spark"),
    aid(f"(search|searches) your (library and/or graveyard|graveyard , hand , and/or library) for <what> [,] [and] {_REVEAL} put {_FOUND} (into your hand|onto the battlefield)", {"card": "{who} draw{s} {what:first}, or raise{s} one from the fallen"}, "Seek", tag="draws"),
    aid("seeks? <what>", {"land": _FETCH, "card": "{who} draw{s} {what:first}"}, "Seek", tag="draws"),
    aid("(casts?|plays?) <what>", {"land": "{who} heal{s} an ally 1 hit point{what:skip}", "card": "{who} use{s} {what}", "foe held": "{who} use{s} {what}", "fallen creature": "{who} raise{s} {what} at half hit points", "fallen": "{who} use{s} {what} again", "ally held": "{who} use{s} {what}", "spell": "{who} use{s} {what}"}, "Improvise"),
    aid(f"(casts?|plays?) <what> {_FREE}", {"self creature": "{who} act{s} before everyone else on its first turn{what:skip}", "self": "{who} use{s} {what} without taking an action", "arrival": "{who} bring{s} {what} into the fight at once", "card": "{who} use{s} {what} at once, free", "fallen": "{who} use{s} {what} again at once, free", "ally held": "{who} use{s} {what} at once, free", "spell": "{who} use{s} {what} at once, free"}, "Improvise"),
    aid("casts? ~ from your graveyard", {"creature": "{who} rise{s} at half hit points after falling", "any": "{who} use{s} {self} once more after it is used up"}, "Rise again"),
    aid("plays? lands and casts? spells from the top of your library", "{who} draw{s} the next card of the reserve each turn{~top}", "Reinforce", tag="draws"),
    aid("(casts?|plays?) [lands and cast] <what> from the top of your library", {"land": "{who} heal{s} an ally 1 hit point on {its} turn{what:skip}{~land}", "any": "{who} draw{s} the next card of the reserve each turn, if it is {what:any of}{~top}"}, "Improvise", tag="draws"),
    aid("conjures? <n> (cards?|duplicates?) (named <title>|named ~|of <by>) (into your hand|onto the battlefield) [tapped]", "{who} draw{s} {n:card} from the reserve{~conjure}{title:skip}{by:skip}", "Conjure", tag="draws"),
    aid("conjures? <n> (cards?|duplicates?) (named <title>|named ~|of <by>) (into|onto) [the top <m:count> cards of|the top of] your (library|graveyard) [at random]", "{who} move{s} the last card of the reserve to the top{~conjure}{n:skip}{m:skip}{title:skip}{by:skip}", "Conjure"),
    aid("conjures? a random <what:kind> (into your hand|onto the battlefield)", {"card": "{who} draw{s} {what:first}{~conjure}"}, "Conjure", tag="draws"),
    aid("drafts? a card from ~ 's spellbook", "{who} draw{s} a card from the reserve{~conjure}", "Conjure", foe={}, tag="draws"),
    aid("puts? <what> onto the battlefield [<how:arriving>] and <by> (on the bottom of your library|into your graveyard) " + _ORDER, {"card": "{who} bring{s} {what} into the fight at once{how}, and put{s} {by} away"}, "Reinforce", tag="draws"),
    aid("puts? <what> onto the battlefield [<how:arriving>] and <by> into your hand", {"card": "{who} bring{s} {what} into the fight at once{how}, and draw{s} {by}"}, "Reinforce", tag="draws"),
    aid("shuffles? (your|their) hand (and graveyard into|into) (your|their) library", "{who} put{s} the room's unused cards at the end of the reserve", "Recycle", foe={}),
    aid(f"{_SEARCH} for <what> [, reveal {_FOUND}|and reveal {_FOUND}]", {"card": "{who} find{s} {what:first}"}, "Seek"),
    P("chooses? one of (them|those cards)", "{who} choose{s} one of them"),
    aid("looks? at and plays? <what>", {"card": "{who} use{s} {what}"}, "Improvise"),
    P("chooses? (a|an) <kind> from it [<qualifier>]", "{who} choose{s} one of those items{kind:skip}{qualifier:skip}{~held}", tag="picks"),
    aid("draws? that many cards plus <n>", "{who} draw{s} that many cards from the reserve, and {n:count} more", "Reinforce", foe="{who} gain{s} advantage on one roll{n:skip}", tag="draws"),
    aid("casts? ~ from your graveyard by <price:paying> [in addition to paying its other costs]", {"creature": "{who} rise{s} at half hit points after falling{price}", "any": "{who} use{s} {self} once more after it is used up{price}"}, "Rise again"),
    aid("casts? <what:lost> by <price:paying> [in addition to paying (its|their) other costs]", {"fallen creature": "{who} raise{s} {what} at half hit points{price}", "fallen": "{who} use{s} {what} again{price}"}, "Improvise"),
    aid("casts? <what> by <price:paying> [in addition to paying (its|their) other costs]", {"card": "{who} use{s} {what}{price}", "spell": "{who} use{s} {what}{price}", "fallen": "{who} use{s} {what} again{price}"}, "Improvise"),
    aid("casts? (~|it) from your graveyard (or from exile|using its (blitz|mutate|bestow|warp) ability|as an adventure)", {"creature": "{who} rise{s} at half hit points after falling{~empower}", "any": "{who} use{s} {self} once more after it is used up{~empower}"}, "Rise again"),
    aid("casts? (it|that card) from your graveyard", "{who} use{s} that card again from the fallen", "Improvise"),
    aid("casts? ~ from exile", {"creature": "{who} return{s} after being phased out or set aside", "any": "{who} use{s} {self} even after it is set aside"}, "Rise again"),
    aid(f"(casts?|plays?) <what> this turn {_FREE}", {"card": "{who} use{s} {what} this round, free", "fallen": "{who} use{s} {what} again this round, free"}, "Improvise"),
    aid(f"casts? any number of the copies {_FREE}", "{who} use{s} any number of those copies at once, free", "Improvise"),
    aid("puts? <n:chosen> into your hand and the (other|rest) into your graveyard", "{who} draw{s} {n}, putting the rest among the fallen", "Reinforce", tag="draws"),
    aid(f"puts? <what> into your hand and <by> on top of {_LIBRARY} {_ORDER}", {"card": "{who} draw{s} {what}, putting {by} back on top of the reserve"}, "Reinforce", tag="draws"),
    aid("puts? <what> into your graveyard and <by> into your hand", {"card": "{who} put{s} {what} among the fallen, and draw{s} {by}"}, "Reinforce", tag="draws"),
    aid("puts? <what> into your hand , <by> on top of your library , and <to> on the bottom of your library", {"card": "{who} draw{s} {what}, putting {by} on top of the reserve and {to} at its end"}, "Reinforce", tag="draws"),
    aid("puts? <what> onto the battlefield or into your hand", {"card": "{who} draw{s} {what}"}, "Reinforce", tag="draws"),
    P(f"puts? the cards in your hand on the bottom of your library {_ORDER}", "{who} put{s} the room's unused cards at the end of the reserve{=the number put back}", "Recycle"),
    P("puts? ~ from your graveyard on top of your library", "if fallen, {self} goes on top of the reserve", "Recycle"),
    harm(f"puts? <what> into {_LIBRARY} (second from the top or on the bottom|just beneath the top <n> cards of that library|(fifth|sixth|seventh) from the top)", {"foe creature": "{what} {is} hurled out of the room{Body}{who:skip}{n:skip}", "self": "{what} go{es} back into the reserve{n:skip}"}, "Cast out"),
    harm("puts? <n> cards? from their hand on top of their library [in any order]", {}, "Disarm", foe="{who} drop{s} {n:held item}{Reflex}{~library}"),
    harm("reveals? (<n> cards? [at random]|a number of cards) from their hand [equal to <n:measured>]", {}, "Pry", foe="{who} show{s} {n:held item}"),
    harm("(search|searches) <what:owner_of> graveyard , hand , and library for (any number of|all|up to four) cards with (that name|the chosen name|the same name as (that card|that spell|that creature|that land)) and exiles? them", {"any": "{what} cannot use anything of that name again in this fight{Mind}{~purge}"}, "Purge"),
    aid(f"(search|searches) <by> 's library for <what> [,] [and] puts? {_FOUND} onto the battlefield under your control", {"card": "{who} bring{s} {what:first} into the fight at once{by:skip}{~library}"}, "Seek", tag="draws"),
    aid(f"{_SEARCH} for <what> [,] [and] {_REVEAL} puts? (one|two) [of them] onto the battlefield tapped and the (other|rest) into your hand {_SHUFFLE}", {"land": _FETCH}, "Vital spark"),
    aid(f"(search|searches) your library (and|or) graveyard for <what> [,] [and] {_REVEAL} put {_FOUND} (into your hand|onto the battlefield) {_SHUFFLE}", {"card": "{who} draw{s} {what:first}, or raise{s} one from the fallen"}, "Seek", tag="draws"),
    aid("heists? <what> 's library", "{who} draw{s} a card from the reserve{what:skip}{~library}", "Heist", tag="draws"),
    aid("(scry|scries) a number of cards equal to <n:measured>", "{who} gain{s} the upper hand{n:skip}", "Foresight"),
    P("exiles? (cards|a number of cards) (equal to <n:measured> from the top of your library|from the top of your library equal to <n:measured>)", "{who} set{s} aside {n:card} from the top of the reserve", "Peer ahead", tag="mills"),
    P("(looks? at|reveals?) (cards|a number of cards) from the top of your library equal to <n:measured>", "{who} look{s} at {n:card} from the top of the reserve", "Peer ahead", tag="mills"),
    harm("discards? all cards with that name", {}, "Disarm", foe="{who} drop{s} whatever has that name{Reflex}"),
    P("exiles? (a|an) <kind> from it", "{who} bar{s} one of those items for the rest of the fight (DC {dc} Reflex negates){kind:skip}{~held}{#harms}", "Disarm"),
    aid("plays? a land and casts? <what>", {"fallen": "{who} use{s} {what} again", "spell": "{who} use{s} {what}"}, "Improvise"),
    aid(f"(search|searches) <by> 's library for <what> [,] [and] exiles? {_FOUND} [face down]", {"card": "{who} set{s} aside {what:first}{by:skip}{+phased}{~library}"}, "Seek"),
    aid(f"{_SEARCH} for <what> , where x is <measure> , {_REVEAL} puts? {_FOUND} (onto the battlefield [tapped]|into your hand) {_SHUFFLE}", {"land": _FETCH + ", where X is {measure}"}, "Vital spark"),
    aid(f"puts? <what> onto the battlefield [<how:arriving>] and <by> on the bottom [of your library] {_ORDER}", {"land": "an ally heals {what:hit points}{how:skip}, and {who} put{s} {by} at the end of the reserve", "card": "{who} bring{s} {what} into the fight at once{how}, and put{s} {by} at the end of the reserve"}, "Reinforce", tag="draws"),
    P(f"puts? one pile into your hand and the other on the bottom of your library {_ORDER}", "{who} draw{s} one pile, and put{s} the other at the end of the reserve", "Reinforce", tag="draws"),
    P("shuffles? that pile", "{who} shuffle{s} those cards"),
    P("shuffles? ~ and your graveyard into their owner 's library", "{who} put{s} {self} and the fallen at the end of the reserve", "Recycle"),
    P("puts? all the cards from their graveyard on the bottom of their library in a random order", "{who} put{s} the fallen at the end of the reserve", "Recycle"),
    P("chooses? (a|an) <kind> from that player 's graveyard or hand", "{who} choose{s} one of those items{kind:skip}{~held}", tag="picks"),
)

# The price in "cast it by paying 2 life".
PAYING = (
    P("paying <mana> rather than paying its mana cost", ", given a roll of {mana:roll}"),
    P("paying <n> life", ", paying {n:hit point}"),
    P("paying life equal to (its|the spell 's|that spell 's) mana value rather than paying its mana cost", ", paying hit points equal to its level"),
    P("paying an amount of <m:energy> equal to its mana value rather than paying its mana cost", ", spending energy marks equal to its level{m:skip}"),
    P("paying <n> life and discarding a card", ", paying {n:hit point} and discarding an unused card"),
    P("discarding <n> cards?", ", discarding {n:unused card}"),
    P("sacrificing <what>", {"creature": ", slaying {what:help}", "land": ", paying {what:hit points}{~land}", "any": ", using up {what:help}"}),
    P("exiling <what:lost>", ", setting aside {what}"),
    P("removing <n> counters? from [among] <what>", ", taking {n:count} of the buffs or marks from {what}"),
)
