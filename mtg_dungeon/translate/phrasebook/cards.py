"""Rows for what a player does with cards. The reserve stands for the library, and unused cards for the hand."""

from mtg_dungeon.translate.phrasebook import Phrase as P
from mtg_dungeon.translate.phrasebook import aid, amount_of, harm
from mtg_dungeon.translate.phrasebook.zones import PRONE

_LIBRARY = "(your|their|its owner 's|that player 's|their owner 's|their owners 's) (library|libraries)"
_ORDER = "[in (any|a random) order]"
_FOUND = "(it|them|that card|those cards|the card)"
_SEARCH = "(search|searches) (your|their) library"
_REVEAL = f"[reveals? {_FOUND} [,] [and]]"
_SHUFFLE = "[[,] (then|and) shuffles?]"
_LAND_FETCHED = "an ally heals {what:hit points}{who:ours}{#mana}{!Vital spark}"
_FOE_FETCH = {"land": "{who} heal{s} {what:hit points}"}
_CARDS = ("card", "held", "fallen")
_UNUSED = ("spell creature", "spell item", "spell magic")  # to cast one is to bring it in, not to work it
_FREE = "without paying (its mana cost|their mana costs)"
_ATTACKING = "[tapped and] attacking"
_ELSEWHERE = {
    "(library (and|or|and/or) graveyard|graveyard (and|and/or) library|library , graveyard , and/or outside the game)": "the fallen",
    "(graveyard , hand , (and|and/or) library|library , hand , and/or graveyard|hand , graveyard , (and|and/or) library)": "the fallen and the unused cards",
    "(hand and/or library|library and/or hand)": "the unused cards",
}
_AGAIN = {"fallen creature": "{who} raise{s} {what} at half hit points", "fallen": "{who} use{s} {what} again", "spell": "{who} use{s} {what}"}
_USED = {"land": "{who} heal{s} an ally 1 hit point{what:skip}", "card": "{who} use{s} {what}", "foe held": "{who} use{s} {what}", **dict.fromkeys(("fallen creature", "foe fallen card"), "{who} raise{s} {what} to {its} side, at half hit points"), "fallen": "{who} use{s} {what} again{!Recall}", "ally held": "{who} use{s} {what}", **dict.fromkeys(_UNUSED, "{who} bring{s} {what} into the fight"), "spell": "{who} use{s} {what}", "phased card": "{who} use{s} {what}", "phased foe": "{who} bring{s} {what} back as a charmed ally", "phased": "{who} bring{s} {what} back as an ally", "phased magic": "{who} use{s} {what} again"}
_USED_FREE = {"foiled spell": "{who} use{s} what fails this way for free{what:skip}", "self creature": "{who} act{s} before everyone else on its first turn{what:skip}", "self": "{who} use{s} {what} without taking an action", "arrival": "{who} bring{s} {what} into the fight at once", "card": "{who} use{s} {what} for free", **dict.fromkeys(("fallen creature", "foe fallen card"), "{who} raise{s} {what} to {its} side, at half hit points"), "fallen": "{who} use{s} {what} again for free", "ally held": "{who} use{s} {what} for free", **dict.fromkeys(_UNUSED, "{who} bring{s} {what} into the fight at once"), "spell": "{who} use{s} {what} for free"}
_ADVANTAGE = "{who} gain{s} advantage on one roll"
_A_LAND = "a [basic] land card (from among (them|the milled cards|the cards milled this way)|milled this way)"
_ALL_LANDS = "puts? (any number of|all|each) land cards? (from among them|revealed this way) (onto the battlefield [tapped]|into your hand) and the rest"
_LANDS_FOUND = "{who} heal{s} an ally 1 hit point for each of those cards for which a d6 shows 1 or 2{~land card}{#mana}, and put{s} whatever is left "
_REVEALED = {"spent land": "{what:skip}", "card": "{who} reveal{s} {what}", "held": "{who} show{s} {what}", "foe held": "{who} show{s} {what}"}
_DAZED = "{who} {is} dazed for {its} next roll{Mind}{n:turned up}"


def _word_for_any_card(words: str, **others: str) -> dict[str, str]:
    """Return variants that use these words for a card of the reserve, an unused one or a fallen one.

    What a foe holds is left untranslated. `others` adds or replaces variants.
    """
    return dict.fromkeys(_CARDS, words) | {"foe held": ""} | others


def _word_return_to_reserve(place: str) -> dict[str, str]:
    """Return the variants by which an ally, or an allied thing, leaves the room for that place in the reserve."""
    return dict.fromkeys(("ally creature", "ally item", "ally magic"), "{what} leave{s} the room for " + place + " of the reserve")


def _build_search_rows(places: str, words: str) -> tuple[P, ...]:
    """Return the rows for a search of more than the library.

    `places` is the pattern of where the card searches, and `words` names the extra places at the table.
    """
    found = f"(search|searches) your {places} for <what> [,] [and] {_REVEAL} puts? {_FOUND}"
    too = f", searching {words} too"
    return (
        aid(f"{found} into your hand {_SHUFFLE}", {"land": _LAND_FETCHED, "card": "{who} draw{s} {what:first}" + too}, "Seek", tag="draws", does="search"),
        # What is found may be a charm or a curse, so its bearer may be of either side.
        aid(f"{found} onto the battlefield attached to target creature {_SHUFFLE}", {"card": "{who} put{s} {what:first} on a creature of its choice" + too}, "Seek", tag="draws", does="search"),
        aid(f"{found} onto the battlefield [<how:arriving>] {_SHUFFLE}", {"card": "{who} bring{s} {what:first} into the fight at once{how}" + too}, "Seek", tag="draws", does="fetch"),
    )


_BURIED = _word_for_any_card("{who} put{s} {what} at the end of the reserve{!Peer ahead}") | {"foe held": "that foe drops {what}{Reflex}{who:skip}{~library}", "spell": "{what} {is} at disadvantage{who:skip}{what:fresh}", **_word_return_to_reserve("the end"), "creature": "{what} {is} hurled out of the room{Body}{who:skip}", "item": "{what} {is} hurled out of the room{Reflex}{who:skip}", "magic": "{what} end{s}{who:skip}", "self": "{what} go{es} to the end of the reserve{who:skip}{+dead}", "foe fallen": "{what} cannot be raised or regained{who:skip}", "fallen": "{what:any} go{es} to the end of the reserve{who:skip}"}

_ACTS = (
    aid("plays? cards from the top of your library", "{who} draw{s} the next card of the reserve{@once a turn}{~top}", "Reinforce", tag="draws"),
    harm(f"puts? <what> into {_LIBRARY} <n:nth> from the top", _word_for_any_card("{who} put{s} {what} back in the reserve, in place {n}") | {"foe held": "that foe drops {what}{Reflex}{who:skip}{n:skip}{~library}", "self": "{what} go{es} back into the reserve, in place {n}", **_word_return_to_reserve("place {n}"), "foe fallen": "{what} cannot be raised or regained{who:skip}{n:skip}", "creature": "{what} {is} hurled out of the room{Body}{who:skip}{n:skip}", "item": "{what} {is} hurled out of the room{Reflex}{who:skip}{n:skip}", "magic": "{what} {is} suppressed for a round{who:skip}{n:skip}", "spell": "{what} {is} at disadvantage{who:skip}{n:skip}"}, "Cast out", does="tuck"),
    aid("reveals? cards from the top of their library until they reveal <what:next_card>", {"card": "{you} reveal{s} {what}{who:skip}{~library}"}, "Peer ahead", does="dazed:who"),
    aid("exiles? cards from the top of their library until they exile <what:next_card>", {"card": "{you} set{s} aside {what}{who:skip}{+phased}{~library}"}, "Peer ahead", does="impulse"),
    aid("reveals? cards from the top of (your library|it) until you reveal <what:next_card>", {"card": "{who} reveal{s} {what}"}, "Peer ahead", does="search"),
    aid("exiles? cards from the top of your library until you exile <what:next_card>", {"card": "{who} set{s} aside {what}{+phased}"}, "Peer ahead", does="impulse"),
    aid("draws? a card and reveals? it", "{who} draw{s} a card from the reserve", "Reinforce", tag="draws", does="draw"),
    aid("puts? <what> from your hand (or|and/or) graveyard onto the battlefield [<how:arriving>]", {"land": "{who} heal{s} an ally {what:hit points}{how:skip}", "card": "{who} bring{s} {what} into the fight at once{how}, from the room's unused cards or the fallen"}, "Raise", does="deploy"),
    aid("manifests? the top card of their library", "{who} summon{s} a {summon:2/2 Masked Figure}{~library}", "Manifest", tag="summons", does="summon"),
    aid(f"(puts? {_A_LAND}|reveals? {_A_LAND} and puts? (it|that card)) into your hand", "{who} heal{s} an ally 1 hit point, if a d6 shows 1 or 2 (roll one for each card){~land card}", "Vital spark", tag="mana", does="land"),
    aid("reveals? <what> and puts? (it|that card|them|those cards|the revealed cards) into your hand", {"land": "{who} heal{s} an ally {what:hit points}", "card": "{who} draw{s} {what}"}, "Reinforce", tag="draws", does="bounce"),
    aid("plays? ([basic|desert|snow] lands|forests|islands|swamps|mountains|plains|deserts) from (your graveyard|among cards exiled with ~)", "{who} heal{s} an ally 1 hit point on {its} turn{~land}", "Vital spark", tag="mana", does="land"),
    aid("plays? lands and casts? spells from <what:owner_of> hand", "{who} use{s} what {what:subject} hold{s}{~held}", "Opportunity", does="forgetful:foe"),
    aid("plays? (lands|a land) (and|or) casts? <what>", _AGAIN, "Opportunity", does="cast"),
    P("(reveals?|exiles?) cards from the top of their library until they (reveal|exile) <what>", {"card": "{you} turn{s} up cards of the reserve until {what:subject} appear{s}{who:skip}{~library}"}, "Seek", does="dazed:who"),
    aid("manifests? the top card of that player 's library", "{who} summon{s} a {summon:2/2 Masked Figure}{~library}", "Manifest", tag="summons", does="summon"),
    aid(f"draws? {amount_of('cards?')}", "{who} draw{s} {n:drawn}", "Reinforce", foe="{who} gain{s} advantage on one roll{n:skip}{!Concession}", tag="draws", does="draw"),
    aid("(scry|scries) <n> , then scry <m> [, then scry <m2:amount>]", "{who} gain{s} the upper hand{n:skip}{m:skip}{m2:skip}", "Foresight", does="scry"),
    harm("discards? (your hand|their hand|their hands|all the cards in (your|their) hand)", "{who} discard{s} all the room's unused cards{=the number discarded}{!Cast off}", "Disarm", foe="{who} drop{s} everything {it} hold{s}{Reflex}{=the number dropped}", does="discard"),
    aid("discards? any number of cards , then draws? that many cards", "{who} discard{s} any number of unused cards, then draw{s} as many from the reserve", "Reshuffle", foe=_ADVANTAGE, tag="draws", does="draw"),
    harm(f"discards? {amount_of('cards?')}", "{who} discard{s} {n:unused card}{=the number discarded}{!Cast off}", "Disarm", foe="{who} drop{s} {n:held item}{Reflex}", does="discard"),
    harm("discards? <n> cards? at random", "{who} discard{s} {n:unused card} at random", "Disarm", foe="{who} drop{s} {n:held item} at random{Reflex}", does="discard"),
    harm("discards? <what>", {"card": "{who} discard{s} {what:unused}", "land": "{who} discard{s} {what:cards}{~land price}{=the number discarded}"}, "Disarm", foe={"held": "{who} drop{s} {what}{Reflex}", "card": "{who} drop{s} {what:dropped}{Reflex}"}, tag="spends", does="discard"),
    harm("reveals? (your|their) hand", "{who} show{s} the room's unused cards", foe="{who} show{s} what {it} hold{s}", does="spy"),
    harm("looks? at <what> 's hand", "{who} see{s} what {what:subject} hold{s}", "Pry", does="spy:foe"),
    P("chooses? (a|an) [nonland|noncreature , nonland] card from it", "{who} choose{s} one of those items", tag="picks", does="forgetful:foe"),
    harm(f"mills? {amount_of('cards?')}", {"any": "{who} swap{s} {n:unused card} with the top of the reserve{!Reshuffle}", "milled": "{who} put{s} {n:drawn} among the fallen{!Reshuffle}"}, "Muddle", foe=_DAZED, tag="mills", does="mill"),
    harm("mills? <n> cards? instead", "{who} swap{s} {n:unused card} with the top of the reserve instead{!Reshuffle}", "Muddle", foe="{who} {is} dazed for {its} next two rolls instead{Mind}{n:turned up}", tag="mills", does="mill"),
    aid("(scry|scries|surveils?) <n>", "{who} gain{s} the upper hand{n:skip}", "Foresight", does="scry"),
    P(f"shuffles? [{_LIBRARY}]", "{who:skip}", does="nothing"),
    P("looks? at <what>", {"card": "{who} look{s} at {what}", "held": "{who} look{s} at {what:harm}", "creature": "{who} see{s} through the disguise of {what:harm}"}, "Peer ahead", does="look"),
    P("looks? at the top card of your library any time", "{who} look{s} at the next card of the reserve at any time", "Peer ahead", does="scry"),
    P("plays? with the top card of your library revealed", "the next card of the reserve lies face up", "Peer ahead", does="nothing"),
    # A foe has no reserve, so the game master turns the cards up (Bamboozle).
    P("reveals <what:theirs>", _REVEALED, "Peer ahead", foe=_REVEALED | {"card": "the game master reveals {what} for {who}"}, does="look"),
    P("reveals? <what>", _REVEALED, "Peer ahead", does="look"),
    aid("reveals? cards from the top of your library until you reveal <what>", {"card": "{who} turn{s} up cards of the reserve until {what:subject} appear{s}"}, "Seek", does="search"),
    aid("exiles? cards from the top of your library until you exile <what>", {"card": "{who} set{s} aside cards of the reserve until {what:subject} appear{s}"}, "Seek", does="impulse"),
    P("exiles? <what> (face down|in a face-down pile|in a face-up pile)", {"card": "{who} set{s} aside {what}{+phased}", "ally held": "{who} set{s} aside {what}{+phased}"}, does="exile"),
    aid(f"{_ALL_LANDS} into your graveyard", _LANDS_FOUND + "among the fallen", "Vital spark", does="land"),
    aid(f"{_ALL_LANDS} on the bottom [of your library] {_ORDER}", _LANDS_FOUND + "at the end of the reserve", "Vital spark", does="land"),
    P(f"puts? (the|all) [exiled] cards [exiled this way] (not cast this way|that weren't cast [this way]) on the bottom of your library {_ORDER}", "{who} put{s} whatever was not used at the end of the reserve", does="nothing"),
    aid("puts? <what> into your hand", _word_for_any_card("{who} draw{s} {what}", spell="{who} draw{s} {what}", land="{who} heal{s} an ally {what:hit points}", fallen="{what} {is} regained, or raised at half hit points in the next round") | {"fallen creature": "{what} rise{s} at half hit points in the next round{!Raise}", "foe fallen creature": "{what} rise{s} on {you's} side in the next round, at half hit points{!Raise}", "spent land": "{what:skip}"}, "Reinforce", tag="draws", does="bounce"),
    aid(f"puts? <what> into your hand and <by> (on the bottom [of {_LIBRARY}] {_ORDER})", {"card": "{who} draw{s} {what}, putting {by} at the end of the reserve"}, "Reinforce", tag="draws", does="bounce"),
    aid("puts? <what> into your hand and <by> into your graveyard", {"card": "{who} draw{s} {what}, putting {by} among the fallen"}, "Reinforce", tag="draws", does="bounce"),
    P("puts? <what> into (your|their|its owner 's) graveyard", {"card": "{who} put{s} {what} among the fallen"}, does="bury"),
    P(f"puts? <what> back [on top of {_LIBRARY}] in any order", {"card": "{who} put{s} {what} back in any order"}, does="nothing"),
    harm("puts? <n> cards? from their hand on top of their library [in any order]", {}, "Disarm", foe="{who} drop{s} {n:held item}{Reflex}{~library}", does="discard"),
    harm("puts? <what:repeated> on (top|the bottom) of its owner 's library instead", {"foe creature": "{what} also cannot come back for a round{Body}"}, does="tuck"),
    P(f"puts? <what:lost> on top of their library {_ORDER}", {"foe fallen": "{what} cannot be raised or regained{who:skip}", "fallen": "{who} put{s} {what:help} on top of the reserve{!Salvage}"}, "Final rest", does="tuck"),
    harm(f"puts? <what> on top [of {_LIBRARY}] {_ORDER}", _word_for_any_card("{who} put{s} {what} on top of the reserve{!Peer ahead}") | {"foe held": "that foe drops {what}{Reflex}{who:skip}{~library}", "spell": "{what} {is} at disadvantage{who:skip}{what:fresh}", **_word_return_to_reserve("the top"), "creature": "{what} {is} hurled out of the room{Body}{who:skip}", "item": "{what} {is} hurled out of the room{Reflex}{who:skip}", "magic": "{what} {is} suppressed for a round", "foe land": PRONE, "self": "{what} go{es} on top of the reserve{!Withdraw}", "fallen": "{who} put{s} {what:help} on top of the reserve{!Salvage}"}, "Cast out", does="tuck"),
    # The foe that is hurled out turns up its own replacement (Chaos Warp).
    harm("shuffles <what> into their library , then reveals the top card of their library", {"creature": "{what} {is} hurled out of the room{Body}{who:skip} {saves}, then that foe reveals the next card of the reserve{~library}"}, "Cast out", does="tuck"),
    harm(f"(puts? <what> on the bottom of their library {_ORDER}|shuffles? <what> into their library)", _BURIED | {"foe held": "{who:harm} drop{s} {what}{Reflex}{~library}", "card": "{what} go{es} to the end of the reserve{who:skip}{!Peer ahead}"}, "Cast out", does="tuck"),
    harm(f"(puts? <what> on the bottom [of {_LIBRARY}] {_ORDER}|shuffles? <what> into {_LIBRARY})", _BURIED, "Cast out", does="tuck"),
    harm(f"puts? <what> on [(their|your) choice of] the top or bottom [of {_LIBRARY}] {_ORDER}", _BURIED | {"self": "{what} go{es} to the top or the end of the reserve{who:skip}{+dead}", "card": "{who} put{s} {what} on top of the reserve or at its end{!Peer ahead}"}, "Cast out", does="tuck"),
    aid(f"shuffles? (your|their) graveyard into {_LIBRARY}", "{who} put{s} the fallen at the end of the reserve", "Recycle", foe={}, does="nothing"),
    aid(f"{_SEARCH} for <what> [,] [and] {_REVEAL} puts? {_FOUND} into (your|their) hand {_SHUFFLE}", {"land": _LAND_FETCHED, "card": "{who} draw{s} {what:picked}"}, "Seek", foe=_FOE_FETCH, tag="draws", does="search"),
    aid(f"{_SEARCH} for <what> [,] [and] {_REVEAL} puts? {_FOUND} onto the battlefield {_ATTACKING} {_SHUFFLE}", {"card": "{who} bring{s} {what:first} into the fight, to attack at once"}, "Seek", foe={}, tag="draws", does="fetch"),
    aid(f"{_SEARCH} for <what> [,] [and] {_REVEAL} puts? {_FOUND} onto the battlefield [<how:arriving>] {_SHUFFLE}", {"land": _LAND_FETCHED + "{how:skip}", "card": "{who} bring{s} {what:first} into the fight at once{how}{+brought}"}, "Seek", foe={"land": "{who} heal{s} {what:hit points}{how:skip}"}, tag="draws", does="fetch"),
    aid(f"{_SEARCH} for <what> [,] [and] puts? {_FOUND} into your graveyard {_SHUFFLE}", {"card": "{who} put{s} {what:picked} among the fallen"}, "Entomb", does="search"),
    aid(f"{_SEARCH} for <what> , {_REVEAL} then shuffles? and puts? {_FOUND} on top [in any order]", {"land": _LAND_FETCHED, "card": "{who} move{s} {what:picked} to the top"}, "Seek", does="search"),
    aid(f"{_SEARCH} for <what> [,] [and] exiles? {_FOUND} {_SHUFFLE}", {"card": "{who} set{s} aside {what:picked}{+phased}"}, "Seek", does="impulse"),
    aid(f"{_SEARCH} for <what> , reveal {_FOUND} , [and] put one onto the battlefield tapped and the (other|rest) into your hand {_SHUFFLE}", {"land": _LAND_FETCHED}, "Vital spark", does="search"),
    aid("seeks? <what>", {"land": _LAND_FETCHED + "{+spent}", "card": "{who} draw{s} {what:first}"}, "Seek", foe={"card": _ADVANTAGE + "{what:skip}"}, tag="draws", does="search"),
    aid("casts? a spell from among cards in your graveyard that were milled this turn", "{who} use{s} a card that fell from the reserve this round", "Recall", does="raise"),
    P(f"casts? <n> spells? from among [the] other cards exiled (with ~|this way) {_FREE}", "{who} use{s}, for free, {n:different spell} set aside by this", "Sudden spell", does="recast"),
    # What was taken from the foes is no less theirs for being used against them.
    P("(cast|play) <what:repeated>", _USED, "Opportunity", does="cast"),
    P(f"(cast|play) <what:repeated> {_FREE}", _USED_FREE, "Sudden spell", does="cast"),
    aid("(casts?|plays?) <what>", _USED, "Opportunity", does="cast"),
    aid(f"(casts?|plays?) <what> {_FREE}", _USED_FREE, "Sudden spell", does="cast"),
    aid("casts? ~ from your graveyard", {"creature": "{who} rise{s} from the fallen at half hit points", "any": "{who} use{s} {self} once more after it is used up"}, "Rise again", does="rise"),
    aid("plays? lands and casts? spells from the top of your library", "{who} draw{s} the next card of the reserve{@once a turn}{~top}", "Reinforce", tag="draws", does="impulse"),
    aid("(casts?|plays?) [lands and cast] <what> from the top of your library", {"land": "{who} heal{s} an ally 1 hit point on {its} turn{what:skip}{~land}", "any": "{who} draw{s} the next card of the reserve, if it is {what:any of}{@once a turn}{~top}"}, "Far reach", tag="draws", does="impulse"),
    aid("conjures? <n> (cards?|duplicates?) (named <title>|named ~|of <by>) (into your hand|onto the battlefield) [tapped]", "{who} draw{s} {n:card} from the reserve{~conjure}{title:skip}{by:skip}", "Conjure", tag="draws", does="draw"),
    aid("conjures? <n> (cards?|duplicates?) (named <title>|named ~|of <by>) (into|onto) [the top <m:count> cards of|the top of] your library [at random]", "{who} move{s} {n:card} from the end of the reserve to the top{~conjure}{m:skip}{title:skip}{by:skip}", "Conjure", does="draw"),
    aid("conjures? <n> (cards?|duplicates?) (named <title>|named ~|of <by>) into your graveyard", "{who} put{s} {n:card} from the reserve among the fallen{~conjure}{title:skip}{by:skip}", "Conjure", does="nothing"),
    aid("conjures? a random <what:kind> (into your hand|onto the battlefield)", {"card": "{who} draw{s} {what:first}{~conjure}"}, "Conjure", tag="draws", does="draw"),
    aid("drafts? a card from ~ 's spellbook", "{who} draw{s} a card from the reserve{~conjure}", "Conjure", foe={}, tag="draws", does="draw"),
    aid(f"puts? <what> onto the battlefield {_ATTACKING} and <by> on the bottom [of your library] {_ORDER}", {"card": "{who} bring{s} {what} into the fight, to attack at once, and put{s} {by} at the end of the reserve"}, "Reinforce", tag="draws", does="deploy"),
    aid("puts? <what> onto the battlefield [<how:arriving>] and <by> into your hand", {"card": "{who} bring{s} {what} into the fight at once{how}, and draw{s} {by}"}, "Reinforce", tag="draws", does="deploy"),
    aid("shuffles? (your|their) hand into (your|their) library", "{who} put{s} the room's unused cards at the end of the reserve", "Recycle", foe={}, does="nothing"),
    aid("shuffles? (your|their) hand and graveyard into (your|their) library", "{who} put{s} the room's unused cards and the fallen at the end of the reserve", "Recycle", foe={}, does="nothing"),
    aid(f"{_SEARCH} for <what> [, reveal {_FOUND}|and reveal {_FOUND}]", {"card": "{who} find{s} {what:picked}", "land": _LAND_FETCHED + "{+spent}"}, "Seek", does="search"),
    P("chooses? one of (them|those cards)", "{who} choose{s} one of them", does="nothing"),
    aid("looks? at and plays? <what>", {"card": "{who} use{s} {what} at any time"}, "Opportunity", does="look"),
    P("chooses? (a|an) <kind> from it [<qualifier>]", "{who} choose{s} one of those items {qualifier}{kind:skip}{~held}", tag="picks", does="forgetful:foe"),
    aid("draws? that many cards plus <n>", "{who} draw{s} that many cards from the reserve, and {n:count} more", "Reinforce", foe="{who} gain{s} advantage on one roll{n:skip}", tag="draws", does="draw"),
    aid("casts? ~ from your graveyard by <price:paying> [in addition to paying its other costs]", {"creature": "{who} rise{s} from the fallen at half hit points{price}", "any": "{who} use{s} {self} once more after it is used up{price}"}, "Rise again", does="rise"),
    aid("casts? <what:lost> by <price:paying> [in addition to paying (its|their) other costs]", {"fallen creature": "{who} raise{s} {what} to {its} side, at half hit points{price}", "fallen": "{who} use{s} {what} again{price}"}, "Opportunity", does="cast"),
    aid("casts? <what> by <price:paying> [in addition to paying (its|their) other costs]", {"card": "{who} use{s} {what}{price}", **dict.fromkeys(_UNUSED, "{who} bring{s} {what} into the fight{price}"), "spell": "{who} use{s} {what}{price}", "fallen": "{who} use{s} {what} again{price}"}, "Opportunity", does="cast"),
    aid("casts? (~|it) from your graveyard or from exile", {"creature": "{who} rise{s} from the fallen at half hit points{~empower}", "any": "{who} use{s} {self} once more after it is used up{~empower}"}, "Rise again", does="rise"),
    aid("casts? <what:earlier> from your graveyard", {"self creature": "{what} rise{s} at half hit points{!Rise again}", "any": "{who} use{s} {what:card} from among the fallen"}, "Recall", does="cast"),
    aid("casts? ~ from exile", {"creature": "{who} come{s} into the fight even while set aside or phased out", "any": "{who} use{s} {self} even after it is set aside"}, "Opportunity", does="nothing"),
    aid(f"(casts?|plays?) <what> this turn {_FREE}", {"card": "{who} use{s} {what} for free this round", "fallen": "{who} use{s} {what} again for free this round"}, "Opportunity", does="cast"),
    aid(f"casts? any number of the copies {_FREE}", "{who} use{s} any number of those copies for free", "Opportunity", does="recast"),
    aid("puts? <n:chosen> into your hand and the (other|rest) into your graveyard", "{who} draw{s} {n}, putting the rest among the fallen", "Reinforce", tag="draws", does="bounce"),
    aid(f"puts? <what> into your hand and <by> on top of {_LIBRARY} {_ORDER}", {"card": "{who} draw{s} {what}, putting {by} back on top of the reserve"}, "Reinforce", tag="draws", does="bounce"),
    aid("puts? <what> into your graveyard and <by> into your hand", {"card": "{who} put{s} {what} among the fallen, and draw{s} {by}"}, "Reinforce", tag="draws", does="draw"),
    aid("puts? <what> into your hand , <by> on top of your library , and <to> on the bottom of your library", {"card": "{who} draw{s} {what}, putting {by} on top of the reserve and {to} at its end"}, "Reinforce", tag="draws", does="bounce"),
    aid("puts? <what> onto the battlefield or into your hand", {"card": "{who} draw{s} {what}, which may join the fight at once"}, "Reinforce", tag="draws", does="bounce"),
    P(f"puts? the cards in your hand on the bottom of your library {_ORDER}", "{who} put{s} the room's unused cards at the end of the reserve{=the number put back}", "Recycle", does="nothing"),
    P("puts? ~ from your graveyard on top of your library", "if fallen, {self} goes on top of the reserve", "Recycle", does="rise"),
    harm(f"puts? <what> into {_LIBRARY} (second from the top or on the bottom|just beneath the top <n> cards of that library)", {"foe creature": "{what} {is} hurled out of the room{Body}{who:skip}{n:skip}", "self": "{what} go{es} back into the reserve{n:skip}"}, "Cast out", does="tuck"),
    harm("reveals? (<n> cards? [at random]|a number of cards) from their hand [equal to <n:measured>]", {}, "Pry", foe="{who} show{s} {n:held item}", does="spy"),
    harm("(search|searches) <what:owner_of> graveyard , hand , and library for (any number of|all|up to four) cards with (that name|the chosen name|the same name as that (card|spell|creature|permanent|enchantment|artifact)) and exiles? them", {"any": "for the rest of the fight, foes cannot use or raise anything of the same name{what:skip}{Mind}{~purge}"}, "Purge", does="forgetful:foe"),
    aid(f"(search|searches) <by> 's library for <what> [,] [and] puts? {_FOUND} onto the battlefield under your control", {"card": "{who} bring{s} {what:first} into the fight at once{by:skip}{~library}"}, "Seek", tag="draws", does="arrival"),
    aid(f"{_SEARCH} for <what> [,] [and] {_REVEAL} puts? (one|two) [of them] onto the battlefield tapped and the (other|rest) into your hand {_SHUFFLE}", {"land": _LAND_FETCHED}, "Vital spark", does="search"),
    aid("heists? <what> 's library", "{who} draw{s} a card from the reserve{what:skip}{~library}", "Heist", tag="draws", does="forgetful:foe"),
    aid("(scry|scries) a number of cards equal to <n:measured>", "{who} gain{s} the upper hand{n:skip}", "Foresight", does="scry"),
    P("exiles? (cards|a number of cards) (equal to <n:measured> from the top of your library|from the top of your library equal to <n:measured>)", "{who} set{s} aside {n:drawn}", "Peer ahead", tag="mills", does="impulse"),
    P("(looks? at|reveals?) (cards|a number of cards) from the top of your library equal to <n:measured>", "{who} look{s} at {n:drawn}", "Peer ahead", tag="mills", does="look"),
    harm("discards? all cards with that name", {}, "Disarm", foe="{who} drop{s} whatever has that name{Reflex}", does="discard"),
    P("exiles? (a|an) <kind> from it", "{who} bar{s} one of those items {briefly:the rest of the fight} (DC {dc} Reflex negates){kind:skip}{~held}{#harms}", "Disarm", does="forgetful:foe"),
    aid(f"(search|searches) <by> 's library for <what> [,] [and] exiles? {_FOUND} [face down]", {"card": "{who} set{s} aside {what:picked}{by:skip}{+phased}{~library}"}, "Seek", does="forgetful:foe"),
    aid(f"{_SEARCH} for <what> , where x is <measure> , {_REVEAL} puts? {_FOUND} (onto the battlefield [tapped]|into your hand) {_SHUFFLE}", {"land": _LAND_FETCHED + ", where X is {measure}"}, "Vital spark", does="search"),
    aid(f"puts? <what> onto the battlefield [<how:arriving>] and <by> on the bottom [of your library] {_ORDER}", {"land": "an ally heals {what:hit points}{how:skip}, and {who} put{s} {by} at the end of the reserve", "card": "{who} bring{s} {what} into the fight at once{how}, and put{s} {by} at the end of the reserve"}, "Reinforce", tag="draws", does="deploy"),
    P(f"puts? one pile into your hand and the other on the bottom of your library {_ORDER}", "{who} draw{s} one pile, and put{s} the other at the end of the reserve", "Reinforce", tag="draws", does="draw"),
    P("shuffles? that pile", "{who} shuffle{s} those cards", does="nothing"),
    P("shuffles? ~ and your graveyard into their owner 's library", "{who} put{s} {self} and the fallen at the end of the reserve", "Recycle", does="nothing"),
    harm("puts? all the cards from their graveyard on the bottom of their library in a random order", "{who} put{s} the fallen at the end of the reserve{!Recycle}", "Final rest", foe="the foes who have fallen so far cannot be raised{who:skip}", does="nothing"),
    aid("draws? that many cards minus one", "{who} draw{s} that many cards less one from the reserve", "Reinforce", foe="{who} gain{s} advantage on one roll", tag="draws", does="draw"),
    aid("draws? as many cards as they discarded this way", "{who} draw{s} as many cards from the reserve", "Reinforce", foe="{who} gain{s} advantage on one roll", tag="draws", does="draw"),
    harm("mills? half (their|your) library [, rounded (up|down)]", "{who} swap{s} all the room's unused cards for the next in the reserve", "Muddle", foe="{who} {is} dazed for {its} next two rolls{Mind}", tag="mills", does="mill"),
    harm("exiles? all but the bottom (card|six cards) of <what:owner_of> library [face down]", "{what} {is} dazed for {its} next two rolls{Mind}{who:skip}{~library}", "Muddle", does="dazed:foe"),
    harm("exiles? the top half of their library [, rounded (up|down)]", {}, "Muddle", foe="{who} {is} dazed for {its} next two rolls{Mind}{~library}", does="dazed:who"),
    harm("discards? half the cards in (their|your) hand", "{who} discard{s} half the room's unused cards", "Disarm", foe="{who} drop{s} half of what {it} hold{s}{Reflex}", does="discard"),
    harm("discards? all cards of that color", {}, "Disarm", foe="{who} drop{s} everything of that element{Reflex}{~held}", does="discard"),
    P("discards? the last card you drew this turn", "{who} discard{s} the last card drawn this round", does="discard"),
    harm("exiles? (your hand|their hand|all the cards from your hand|all cards from (your|their) hand [face down])", "{who} set{s} aside all the room's unused cards{=the number set aside}", "Disarm", foe="{who} drop{s} everything {it} hold{s}{Reflex}{=the number dropped}", does="discard"),
    harm("exiles? all cards from all hands and graveyards", "each foe drops everything that it holds (DC {dc} Reflex negates), and no fallen foe can be raised{#harms}", "Disarm", does="forgetful:foes"),
    harm("exiles? all cards from target player 's hand and graveyard", "a foe drops everything that it holds (DC {dc} Reflex negates), and no fallen foe can be raised{#harms}", "Disarm", does="forgetful:foe"),
    P("exiles? cards (equal to <n:measured> from the top of (its owner 's|target player 's|their) library)", "{you} set{s} aside {n:drawn}{who:skip}{~library}", "Peer ahead", tag="mills", does="dazed:foe"),
    P("exiles? cards from your graveyard equal to <n:measured>", "{who} set{s} aside {n:fallen card}", does="exhume"),
    P("exiles? the top creature card of your graveyard", "{who} set{s} aside the ally that fell last", does="exhume"),
    P("exiles? a card from the top of your library face down", "{who} set{s} aside the next card of the reserve", "Peer ahead", tag="mills", does="impulse"),
    aid("exiles? <what> with a number of time counters on it equal to its mana value", dict.fromkeys(("held", "card"), "{who} set{s} aside {what}, with as many time marks as its level"), "Delay", does="exile"),
    P(f"puts? <what> on top of {_LIBRARY} and <by> (on the bottom [of {_LIBRARY}] {_ORDER})", {"card": "{who} put{s} {what} on top of the reserve, and {by} at its end"}, "Peer ahead", does="nothing"),
    P(f"puts? <what> [back] on top of {_LIBRARY} and <by> into (your|their) graveyard", {"card": "{who} put{s} {what} on top of the reserve, and {by} among the fallen"}, "Peer ahead", does="nothing"),
    P(f"puts? <what> back on top of {_LIBRARY}", {"card": "{who} put{s} {what} back on top of the reserve"}, does="nothing"),
    P(f"puts? all but one of them on the bottom of {_LIBRARY} {_ORDER}", "{who} put{s} all but one of them at the end of the reserve", does="nothing"),
    aid("puts? one of those cards into your hand , one on top of your library , and one on the bottom of your library", "{who} draw{s} one of them, leaving one on top of the reserve and one at its end", "Reinforce", tag="draws", does="draw"),
    aid("puts? (it|that card) into your hand or graveyard", "{who} draw{s} it, or put{s} it among the fallen", "Reinforce", tag="draws", does="draw"),
    aid("puts? one into your hand", "{who} draw{s} one of them", "Reinforce", tag="draws", does="draw"),
    P("puts? (that pile|the other pile) into your graveyard", "{who} put{s} that pile among the fallen", does="nothing"),
    aid("puts? (that pile|the chosen pile) into your hand", "{who} draw{s} that pile", "Reinforce", tag="draws", does="draw"),
    aid("puts? <what> onto the battlefield [<how:arriving>] and <by> into your graveyard", {"land": "an ally heals {what:hit points}{how:skip}, and {who} put{s} {by} among the fallen", "card": "{who} bring{s} {what} into the fight at once{how}, and put{s} {by} among the fallen{!Reinforce}"}, "Vital spark", does="deploy"),
    aid("puts? <what> from your hand or from the command zone onto the battlefield", {"card": "{who} bring{s} {what:unused} into the fight at once"}, "Reinforce", does="arrival"),
    aid("reveals? cards from the top of (it|that library) until you reveal <what>", {"card": "{who} turn{s} up cards of the reserve until {what:subject} appear{s}"}, "Seek", does="search"),
    aid("(search|searches) <by> 's library for <what>", {"card": "{who} find{s} {what:first}{by:skip}{~library}"}, "Seek", does="forgetful:foe"),
    aid(f"{_SEARCH} for a number of <what:kind> equal to the difference , {_REVEAL} puts? (them|one of them) onto the battlefield tapped [and the rest into your hand] {_SHUFFLE}", {"land": "an ally heals 1 hit point for each creature by which foes outnumber allies{what:skip}{who:ours}{#mana}{~lands}"}, "Vital spark", does="search"),
    aid(f"{_SEARCH} for a number of <what:kind> equal to <n:measured> , {_REVEAL} puts? (them|one of them) onto the battlefield tapped [and the rest into your hand] {_SHUFFLE}", {"land": "an ally heals {n:hit point}{what:skip}{who:ours}{#mana}"}, "Vital spark", does="search"),
    aid("conjures? <n> (cards?|duplicates?) (named <title>|of <by>) into exile", "{who} set{s} aside {n:card} from the reserve{~conjure}{title:skip}{by:skip}", "Conjure", tag="mills", does="impulse"),
    aid("conjures? (a card of your choice|a random card|each card) from the <title> spellbook (into your hand|onto the battlefield)", "{who} draw{s} a card from the reserve{~conjure}{title:skip}", "Conjure", tag="draws", does="draw"),
    aid("conjures? a random card from ~ 's spellbook into exile", "{who} set{s} aside a card from the reserve{~conjure}", "Conjure", tag="mills", does="impulse"),
    aid("conjures? (a card named <title> and a card named <title2:title>|cards named <title> [,] and <title2:title>) (into your hand|onto the battlefield)", "{who} draw{s} two cards from the reserve{~conjure}{title:skip}{title2:skip}", "Conjure", tag="draws", does="draw"),
    aid(f"(casts?|plays?) cards this way {_FREE}", "{who} use{s} those cards for free", "Sudden spell", does="nothing"),
    aid("casts? <what> from your (hand or graveyard|graveyard or hand|graveyard and/or hand) without paying (its mana cost|their mana costs)", {"spell": "{who} use{s} {what} for free, whether used before or not"}, "Sudden spell", does="cast"),
    aid("casts? ~ (from your graveyard this turn|from your graveyard by paying <mana> in addition to its other costs)", {"creature": "{who} rise{s} from the fallen at half hit points{mana:skip}", "any": "{who} use{s} {self} once more after it is used up{mana:skip}"}, "Rise again", does="rise"),
    aid("casts? spells from the top of your library by <price:paying> in addition to paying their other costs", "{who} draw{s} the next card of the reserve{price}{@once a turn}{~top}", "Reinforce", tag="draws", does="impulse"),
    P("reorders? your graveyard (as you choose|at random)", "{who:skip}", does="nothing"),
    P("exchanges? your hand and library", "{who} swap{s} the room's unused cards for as many from the reserve{~library}", "Reshuffle", does="nothing"),
    aid("casts? (~|it) from your graveyard using its <mechanic> ability", {"creature": "{who} rise{s} from the fallen at half hit points, but only by using {mechanic}"}, "Rise again", does="rise"),
)
CARD_ACTS = (*_ACTS, *(row for places, words in _ELSEWHERE.items() for row in _build_search_rows(places, words)))

# The price in "cast it by paying 2 life".
PAYING = (
    P("paying <mana> rather than paying its mana cost", ", given a roll of {mana:roll}"),
    P("paying <n> life", ", by paying {n:hit point}"),
    P("paying life equal to (its|the spell 's|that spell 's) mana value rather than paying its mana cost", ", by paying hit points equal to that card's level in place of an action"),
    P("paying an amount of <m:energy> equal to its mana value rather than paying its mana cost", ", by spending energy marks equal to that card's level in place of an action{m:skip}"),
    P("paying <n> life and discarding a card", ", by paying {n:hit point} and discarding an unused card"),
    P("discarding <n> cards?", ", by discarding {n:unused card}"),
    P("sacrificing <what>", {"creature": ", by slaying {what:help}", "land": ", by paying {what:hit points}{~land}", "any": ", by using up {what:help}"}),
    P("exiling <what:lost>", ", by setting aside {what}"),
    P("removing <n> counters? from [among] <what>", ", by taking {n:count} of the buffs or marks from {what}"),
    P("paying <mana> and sacrificing <what> rather than paying its mana cost", {"creature": ", by slaying {what:help}{mana:skip}"}),
    P("paying <m:energy> rather than paying (its mana cost|their mana costs)", ", by spending {m:energy mark} in place of an action"),
    P("tapping <what>", {"creature": ", if {what:help} become{s} spent"}),
    P("foraging", ", by using up a healing ration or setting aside three fallen cards"),
)
