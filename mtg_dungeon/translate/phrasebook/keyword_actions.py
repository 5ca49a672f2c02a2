"""Rows for keyword actions, such as explore, each in wording of our own."""

from mtg_dungeon.translate.phrasebook import Phrase as P
from mtg_dungeon.translate.phrasebook import aid, harm

_MASKED = "{summon:2/2 Masked Figure}"

# Those that a player does.
KEYWORD_ACTS = (
    aid("investigates? twice", "{who} find{s} two true hints", "Investigate", does="clue"),
    aid("investigates? <n:count> times", "{who} find{s} {n:true hint}", "Investigate", does="clue"),
    aid("investigates?", "{who} find{s} a true hint", "Investigate", does="clue"),
    aid("proliferates?", "each ally gains one more of any buff or mark that it has, and each foe one more of any wound or mark", "Spread", does="double:allies"),
    aid("proliferates? twice", "each ally gains two more of any buff or mark that it has, and each foe two more of any wound or mark", "Spread", does="double:allies"),
    aid("proliferates? again", "the same happens again", "Spread", does="double:allies"),
    aid("populates?", "{who} summon{s} a double of a summoned ally", "Multiply", tag="summons", does="copy"),
    aid("amass [<kind>] <n>", "{who} summon{s} an {summon:0/0 Army} if there is none, and give{s} it {n:buff}{kind:skip}", "Amass", tag="summons", does="summon"),
    aid("incubates? <n>", "{who} summon{s} an {summon:0/0 artifact Incubator} (with {n:buff}, and taking a round to hatch)", "Incubate", tag="summons", does="summon"),
    aid("monstrosity <n>", "{self} grows, gaining {n:buff}{@once a fight}", "Monstrous growth", does="grow:self"),
    aid("adapts? <n>", "if {self} has no buff, it gains {n:buff}", "Adapt", does="grow:self"),
    aid("bolsters? <n>", "the ally with the lowest AC gains {n:buff}", "Bolster", does="grow:ally"),
    aid("supports? 1", {"creature": "another ally may gain a buff", "any": "an ally may gain a buff"}, "Support", does="grow:ally"),
    aid("supports? <n>", {"creature": "up to {n:count} other allies each gain a buff", "any": "up to {n:count} allies each gain a buff"}, "Support", does="grow:ally"),
    aid("earthbends? <n>", "{who} summon{s} a {summon:0/0 Living Stone haste} with {n:buff}", "Earthbend", tag="summons", does="summon"),
    harm("airbends? <what>", {"ally creature": "{what} withdraw{s} from the room, and may rejoin the fight next round", "spell": "{what} {is} used at disadvantage", "any": "{what} {is} hurled out of the room{Body}"}, "Gust", does="bounce"),
    P("waterbends? <mana>", "{who} make{s} a roll of {mana:roll}{#tries}", does="nothing"),
    harm("blights? <n>", "an ally gains {n:wound}", foe="{who} gain{s} {n:wound}{Body}", does="wither:who"),
    aid("(manifests?|cloaks?) (the top card of your library|dread)", f"{{who}} summon{{s}} a {_MASKED} (which may spend an action to unmask as the next monster of the reserve)", "Manifest", tag="summons", does="summon"),
    aid("(manifests?|cloaks?) the top <n> cards of your library", "{who} summon{s} {n:summon 2/2 Masked Figure} (each of which may spend an action to unmask as the next monster of the reserve)", "Manifest", tag="summons", does="summon"),
    aid("discovers? <n>", "{who} use{s} the first card of the reserve whose level is at most {n}, at once and free", "Discover", tag="draws", does="impulse"),
    aid("learns?", "{who} may draw the first spell card in the reserve, or swap an unused card for the next", "Learn", tag="draws", does="draw"),
    aid("ventures? into the dungeon", "{who} venture{s}{~venture}", "Venture", does="impulse"),
    P("clash with (an opponent|defending player)", "{who} clash{es} with a foe (each rolls a d20, and the higher wins)", "Clash", does="nothing"),
    P("collects? evidence <n>", "{who} banish{es} fallen cards of total level {n} or more", does="exhume"),
    P("forages?", "{who} use{s} up a healing ration, or banish{es} three fallen cards", does="exhume"),
    aid("beholds? <what>", "{who} point{s} to {what}", "Decision", foe={}, does="nothing"),
    harm("detains? <what>", {"item": "for a round, {what} cannot be used{Reflex}", "any": "for a round, {what} cannot attack, stop anyone passing or use special actions{Mind}"}, "Detain", does="pacified"),
    aid("suspects? <what>", "{what} {is} suspected (from now on, {it} attack{s} two different targets a turn, but cannot stop anyone passing){Mind if a foe}", "Suspect", does="frightened"),
    aid("(opens? <n> attractions?|assemble <n> contraptions?)", "{who} draw{s} {n:item card} from the reserve{~sideshow}", "Sideshow", tag="draws", does="draw"),
    aid("time travel", "{who} add{s} or remove{s} one time mark on each ally or allied thing", "Time travel"),
    P("exiles? them , then melds? them into <title>", "the two join into {title}, their melded form", "Meld", does="transform"),
    P("melds? them into <title>", "they join into {title}, their melded form", "Meld", does="transform"),
    aid("(manifests?|cloaks?) a card from your hand", f"{{who}} discard{{s}} an unused card to summon a {_MASKED} (which may spend an action to unmask as that card, if it is a monster)", "Manifest", tag="summons", does="summon"),
    aid("(manifests?|cloaks?) (it|that card)", f"that card joins the fight as a {_MASKED}, which may later unmask as an action", "Manifest", tag="summons", does="summon"),
    aid("(manifests?|cloaks?) two of them", f"two of those cards each join the fight as a {_MASKED}, which may later unmask as an action", "Manifest", tag="summons", does="summon"),
    aid("(manifests?|cloaks?) (them|those cards)", f"each of those cards joins the fight as a {_MASKED}, which may later unmask as an action", "Manifest", tag="summons", does="summon"),
    aid("recruits?", "{who} swap{s} an unused card for the next in the reserve, and summon{s} a {summon:1/1 Soldier}", "Recruit", tag="summons", does="draw"),
    P("fateseals? <n>", "a foe is dazed for its next roll (DC {dc} Mind negates){n:skip}{~library}{#harms}", "Muddle", does="spy:foe"),
    aid("amasses <kind> <n>", "{who} summon{s} an {summon:0/0 Army} if there is none, and give{s} it {n:buff}{kind:skip}", "Amass", foe={}, tag="summons", does="summon"),
    aid("cloaks? the top card of that player 's library", f"{{who}} summon{{s}} a {_MASKED}{{~library}}", "Manifest", tag="summons", does="summon"),
    aid("manifests? a number of cards from the top of your library equal to <n:measured>", "{who} summon{s} {n:summon 2/2 Masked Figure}", "Manifest", tag="summons", does="summon"),
)

# Those that a creature does.
KEYWORD_STATES = (
    aid("explores?", "{who} explore{s} (on a d6, {it} gain{s} a buff on 1-4, and heal{s} 1 hit point on 5-6)", "Explore", does="scry, grow:who"),
    aid("explores? again", "{who} explore{s} again", "Explore", does="scry, grow:who"),
    aid("connives?", "{who} connive{s} ({it} may swap an unused card for the next in the reserve, and gain{s} a buff for doing so)", "Connive", does="draw, grow:who"),
    aid("endures? <n>", "{who} gain{s} {n:buff}, or summon{s} a {summon:0/0 Spirit} with {n:buff}", "Endure", tag="summons", does="grow:who"),
    aid("assembles? <n> contraptions?", {"any": "{you} draw{s} {n:item card} from the reserve{who:skip}{~sideshow}"}, "Sideshow", tag="draws"),
    aid("intensifies by <n>", {"any": "{who} gain{s} {n:intensity mark}"}, "Intensify", does="nothing"),
    aid("connives? <n>", "{who} connive{s} ({it} may swap up to {n:unused card} for the next in the reserve, and gain{s} a buff for each)", "Connive", does="draw, grow:who"),
    aid("intensifies", {"any": "{who} gain{s} an intensity mark"}, "Intensify", does="nothing"),
    P("unspecializes", "{who} return{s} to {its} first form{~form}", does="nothing"),
)
