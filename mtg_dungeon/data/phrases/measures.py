"""Amounts that are measured in play, and counters."""

from mtg_dungeon.data.phrases import Phrase as P
from mtg_dungeon.data.phrases import aid, harm

_LEVEL = "(mana value|mana values)"

MEASURES = (
    P("the number of <counter> counters on <what>", "the number of {counter}s on {what}"),
    P("the number of counters on <what>", "the number of buffs, wounds and marks on {what}"),
    P("the number of [<counter>] counters removed [this way]", "the number removed{counter:skip}"),
    P("the number of <counter> counters you have", "the number of {counter}s on {you}"),
    P("the number of basic land types among lands you control", "2{~variety}"),
    P(
        "the number of colors of mana spent to cast (~|it)",
        "the number of alignments among {you's} allies{~variety}",
    ),
    P("the number of colors among <what>", "the number of alignments among {what}"),
    P("the number of card types among <what>", "the number of kinds of card among {what}"),
    P(
        "the number of creatures in your party",
        "how many of Cleric, Rogue, Warrior and Wizard are among {you's} allies",
    ),
    P("the number of opponents you have", "the number of foes"),
    P(
        "the number of times (~|it) (has mutated|was kicked)",
        "the number of times that {self} has been empowered",
    ),
    P("the [total] number of <what>", "{what:number}"),
    P("<what:owner_of> power", "{what:power}"),
    P("<what:owner_of> toughness", "{what:toughness}"),
    P("<what:owner_of> mana value", "{what:level}"),
    P("the power of <what>", "{what:power}"),
    P("the mana value of <what>", "{what:level}"),
    P(
        "the greatest power among <what>",
        {"foe": "the highest level among {what}", "any": "the highest attack bonus among {what}"},
    ),
    P(
        "the greatest toughness among <what>",
        {
            "foe": "the highest level among {what}",
            "any": "the highest AC among {what}, minus {base_ac}",
        },
    ),
    P(f"the (greatest|highest) {_LEVEL} among <what>", "the highest level among {what}"),
    P(
        "the total power of <what>",
        {"foe creature": "the total level of {what}", "foe fallen": "the total level of {what}", "any": "the total attack bonus of {what}"},
    ),
    P(f"the total {_LEVEL} of <what>", "the total level of {what}"),
    P("your life total", "{you's} hit point total"),
    P("your devotion to <color>", "the number of {color}-aligned allies{~devotion}"),
    P("your speed", "the round number, up to 4"),
    P("the [amount of] life you gained this turn", "the hit points that {you} healed this round"),
    P("the [amount of] life you gained [this way]", "the hit points just healed"),
    P("the [amount of] life (lost|you lost) this way", "the hit points lost"),
    P("the [amount of] damage (dealt|prevented) [this way]", "that damage"),
    P("the amount of mana spent to cast <what>", "{what:level}"),
    P("(the result|that result)", "the roll"),
    P("that number", "that number"),
    P("the difference", "the difference"),
    P("twice the number of <what:land>", "twice the round number, plus 4{what:skip}{~terrain}"),
    P("twice <measure>", "twice {measure}"),
    P("half <measure> [, rounded up]", "half {measure}, rounded up"),
    P("half <measure> , rounded down", "half {measure}, rounded down"),
    P("<n:number> plus <measure>", "{n} plus {measure}"),
    P("<n:number> times <measure>", "{n} times {measure}"),
    P("the number of <what> plus (<n:number>|<n:measured>)", "{what:number} plus {n}"),
    P("the number of <what> minus <n:number>", "{what:number} minus {n}"),
    P("that damage", "that damage"),
    P("the [total] amount of damage <what> dealt [to that player]", "the damage dealt by {what}"),
    P("the amount of <m:energy> paid this way", "the number of energy marks spent{m:skip}"),
    P(
        "the number of different mana values among <what>",
        "the number of different levels among {what}",
    ),
    P("the number of <mark> votes", "the number of votes for “{mark}”"),
    P("the [amount of] excess damage [dealt this way]", "the damage left over"),
    P("<what:owner_of> life total", "{what's} hit point total"),
    P("<what:owner_of> intensity", "the number of {what's} intensity marks"),
    P("<what:owner_of> loyalty", "{what's} resolve"),
    P("the total toughness of <what>", "the total by which the AC of {what} is above {base_ac}"),
    P(
        "the number of times you've cast (your|a) commander from the command zone this game",
        "1 if the boss is in the room, and else 0{~boss}",
    ),
    P("<n:number> minus <measure>", "{n} minus {measure}"),
    P("the number of <counter> counters among <what>", "the number of {counter}s on {what}"),
    P("the number of counters among <what>", "the number of buffs, wounds and marks on {what}"),
    P("the number of counters it had on it", "the number of buffs, wounds and marks that it had"),
    P(
        "the number of different powers among <what>",
        "the number of different attack bonuses among {what}",
    ),
    P("the number of differently named lands you control", "the round number{~variety}"),
    P("the number of differently named <what>", "the number of different names among {what}"),
    P("the number of creature types among <what>", "the number of kinds of creature among {what}"),
    P("the number of colors <what> (is|was|has)", "the number of {what's} alignments"),
    P("the number of cards looked at while scrying this way", "1{~variety}"),
    P("the number of flips you won", "the number of flips won"),
    P(
        "the greatest number of cards a player discarded this way",
        "the most that anyone discarded or dropped",
    ),
    P(
        "the greatest number of creatures you control that have a creature type in common",
        "the most allies that are of one kind",
    ),
    P(
        "the greatest mana value of a commander you own on the battlefield or in the command zone",
        "the boss's level{~boss}",
    ),
    P(
        "the greatest power among creatures you controlled as you cast ~",
        "the highest attack bonus among allies",
    ),
    P(
        "the (total amount of mana paid this way|amount of mana (they|that player|you) paid this way)",
        "that roll{~pooled}",
    ),
    P(
        "the (life paid as it entered|amount of life paid this way|life paid this way)",
        "the hit points paid",
    ),
    P(
        "the [amount of] life (you|you've|you have) lost this turn",
        "the hit points that {you} lost this round",
    ),
    P(
        "the [amount of] life (you've|you have) gained this turn",
        "the hit points that {you} healed this round",
    ),
    P(
        "the [total] [amount of] life (they|that player) lost this turn",
        "the hit points lost by that foe this round",
    ),
    P(
        "the [total] (amount of life|life) (your opponents [have] lost|lost by your opponents) this turn",
        "the hit points that foes have lost this round",
    ),
    P("the amount of <m:energy> you have", "the number of energy marks on {you}{m:skip}"),
    P(
        "the [total] [amount of] damage [already] dealt to <what> this turn",
        "the damage taken by {what} this round",
    ),
    P("that excess damage", "the damage left over"),
    P("the other result", "the other roll"),
    P("the total of those results", "the total rolled"),
    P("the difference between those results", "the difference between the rolls"),
    P(
        "the difference between <measure> and <m:measured>",
        "the difference between {measure} and {m}",
    ),
    P("the highest life total among all players", "the most hit points that anyone has"),
    P("(your|their) starting life total", "its maximum hit points{~healthy}"),
    P("<what:owner_of> base power", "{what:power}"),
    P("<what:owner_of> power plus <by:owner_of> toughness", "{what:power} plus {by:toughness}"),
    P("the toughness of <what>", "{what:toughness}"),
    P(
        "the (least|lowest) power among <what>",
        {"foe": "the lowest level among {what}", "any": "the lowest attack bonus among {what}"},
    ),
    P(
        "your devotion to <color> and <color2:color>",
        "the number of allies aligned with {color} or {color2}{~devotion}",
    ),
    P("your devotion to that color", "the number of allies of that alignment{~devotion}"),
    P("the number of <what> minus <m:measured>", "{what:number} minus {m}"),
    P("the chosen number", "the chosen number"),
    P(
        "the number of cards in the hand of the opponent with the most cards in hand",
        "the most items that any foe holds",
    ),
    P("the greatest number of artifacts an opponent controls", "the most items that any foe has"),
    P("the amount of excess damage dealt to that creature this way", "the damage left over"),
    P(
        "(the power of the creature|the total power of the creatures) tapped this way",
        "the attack bonus of whoever became spent for this",
    ),
    P(
        "the total power of the creatures sacrificed this way",
        "the total attack bonus of those given up for this",
    ),
    P("the greatest mana value among your commanders", "the boss's level{~boss}"),
    P(
        "the number of your opponents who were dealt combat damage this turn",
        "the number of foes hit this round",
    ),
    P("their total (mana value|mana values)", "their total level"),
    P("their total power", "their total attack bonus"),
    P("their total toughness", "the total by which their AC is above {base_ac}"),
    P("the number of <counter> counters <what> (has|have)", "the number of {counter}s on {what}"),
    P(
        "the [total] number of <counter> counters among players",
        "the number of {counter}s in the room",
    ),
    P(
        "the number of different kinds of counters among <what>",
        "the number of kinds of buff, wound or mark on {what}",
    ),
    P("the number of permanent types among <what>", "the number of kinds of card among {what}"),
    P("the number of card types <what> has", "the number of kinds that {what} is of"),
    P(
        "the number of <color> mana symbols in the mana costs? of permanents you control",
        "the number of {color}-aligned allies{~symbols}",
    ),
    P(
        "the number of <color> mana symbols in the mana costs of cards in your graveyard",
        "the number of fallen {color}-aligned cards{~symbols}",
    ),
    P(
        "the number of times this ability has resolved this turn",
        "the number of times that this has been used this round",
    ),
    P(
        "the number of turns (you've taken this game|you've begun since it was foretold|they have begun)",
        "the round number",
    ),
    P(
        "the number of unlocked doors among rooms you control",
        "the number of alcoves that allies have unlocked",
    ),
    P("the number of coins that came up heads", "the number of heads"),
    P(
        "the number of cards (target opponent|that player) discarded this turn",
        "the number of items that foes have dropped this round",
    ),
    P("the greatest number of creatures a player controls", "the size of the larger side"),
    P(
        "the greatest number of cards an opponent has drawn this turn",
        "the most times that any foe has gained advantage this round",
    ),
    P(
        "the greatest mana value of a commander they own on the battlefield or in the command zone",
        "the boss's level{~boss}",
    ),
    P(
        "the greatest power and/or toughness among <what>",
        "the highest attack bonus, or AC minus {base_ac}, among {what}",
    ),
    P(
        "the (total life lost by all players|amount of life all players lost) this turn",
        "the hit points lost by everyone this round",
    ),
    P("the excess damage dealt to that creature this way", "the damage left over"),
    P("the amount of (unspent mana you have|{s} spent to cast ~)", "a roll of a d4{~pooled}"),
    P(
        "the (lowest life total among all players)",
        "the fewest hit points that anyone standing has",
    ),
    P("a number from <n:number> to <m:number> chosen at random", "a random number from {n} to {m}"),
    P(
        "your highest commander tax among your commanders",
        "2 if the boss has fallen, and else 0{~boss}",
    ),
    P("its total toxic value", "the venom marks that its hits give"),
    P("the amount of damage dealt to <what> this turn", "the damage taken by {what} this round"),
    P("the result of a <sides> roll", "a roll of a {sides}"),
    P("that mana value", "that level"),
)

COUNTERS = (
    aid("+1/+1", "buff"),
    harm("-1/-1", "wound"),
    aid("loyalty", "resolve"),
    harm("poison", "venom mark"),
    harm("stun", "stun mark"),
    harm("rad", "venom mark{~poison}"),
    aid("shield", "shield mark"),
    P("finality", "doom mark"),
    P("(lore|time)", "time mark"),
    P("defense", {"any": ""}),  # contested ground keeps no tally
    P("doom", "countdown mark"),  # the glossary has other uses for these two names
    P("venom", "toxin mark"),
    P("<boost>", "“{boost}” mark"),
    P("<mark>", "{mark} mark"),
)

SUMS = (
    P("<one:measure> plus <n:number>", "{one} plus {n}"),
    P("<one:measure> minus <n:number>", "{one} minus {n}"),
    P("<one:measure> plus <measure>", "{one} plus {measure}"),
    P("<one:measure> minus <measure>", "{one} minus {measure}"),
    P(
        "(<one:measure>|<n:number>) or <measure> , whichever is greater",
        "the greater of {one}{n} and {measure}",
    ),
)
