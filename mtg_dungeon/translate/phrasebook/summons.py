"""Rows for summoning monsters, making items and copying."""

from mtg_dungeon.translate.phrasebook import Phrase as P
from mtg_dungeon.translate.phrasebook import aid, harm

_BESIDES = "in addition to (its|their) other (types|creature types|colors and types)"
_DOUBLE_OF = "creates? <n> [<how:arriving>] tokens? (that 's a copy|that are copies) of {} [[and (that 's|that are)] <how2:arriving>] [[,] except <except> [[,] [and] <except2:except> [, and <except3:except>]]]"
_DOUBLES = {
    **dict.fromkeys(("item", "magic", "fallen item", "fallen magic"), "{who} make{s} {n:double} of {what}{how}{how2}{except}{except2}{except3}"),
    "land": "",
    "any": "{who} summon{s} {n:double} of {what}{how}{how2}{except}{except2}{except3}{#monsters}",
}

SUMMONINGS = (
    aid("creates? <n> [<how:arriving>] <token> [(that 's|that are) <how2:arriving>]", "{who} {token:verb} {n:token}{how}{how2}", tag="summons", does="summon"),
    aid("creates? a number of [<how:arriving>] <token> equal to <n:measured>", "{who} {token:verb} {n:token}{how}", tag="summons", does="summon"),
    aid("creates? <token:named_token>", "{who} summon{s} {token}", tag="summons", does="summon"),
    aid("creates? <n> <token> [,] and <m> <token2:token>", "{who} {token:verb} {n:token} and {token2:verb} {m:token2}", tag="summons", does="summon"),
    aid("creates? <n> <token> or <m> <token2:token>", "{who} {token:verb} {n:token} or {m:token2}", tag="summons", does="summon"),
    aid("creates? one of those tokens", "{who} summon{s} one such monster", tag="summons", does="summon"),
    aid("creates? another [one] of those tokens", "{who} summon{s} another such monster", tag="summons", does="summon"),
    aid("creates? <n> of those tokens", "{who} summon{s} {n:made again}", tag="summons", does="summon"),
    aid("creates? <n> tapped tokens? that 's a copy of <what> attacking that opponent", {"any": "{who} summon{s} {n:double} of {what}, to attack that foe at once{#monsters}"}, "Mirror image", tag="summons", does="copy"),
    aid("creates? <n> tokens? that 's a copy of one of those permanents", "{who} summon{s} {n:double} of one of them{#monsters}", "Mirror image", tag="summons", does="copy"),
    # Whatever was copied, the double is a monster.
    P(f"creates? <n> tokens? that 's a copy of <what:repeated> , except it 's a <size:body> <kinds:token_words> with <grants> {_BESIDES}", {"land": "", "any": "{who} summon{s} {n:double} of {what}, as a monster with {size:alive}, which also {grants}{kinds:skip}{~copy}{#monsters}"}, "Mirror image", tag="summons", does="copy"),
    # To copy what is already named says nothing of its side.
    P(_DOUBLE_OF.format("<what:repeated>"), _DOUBLES, "Mirror image", tag="summons", does="copy"),
    aid(_DOUBLE_OF.format("<what>"), _DOUBLES, "Mirror image", tag="summons", does="copy"),
    aid("creates? a (monster|royal|sorcerer|virtuous|wicked|young hero) role token attached to <what>", "{what} gain{s} a buff{~role}", "Anoint", does="grow"),
    harm("creates? a cursed role token attached to <what>", "{what} gain{s} a wound{Mind}{~role}", "Hex", does="transformed"),
    aid("(copy|copies) each of those spells twice", "each of those spells is repeated twice", "Echo", tag="copies", does="recast"),
    aid("(copy|copies) <what> [<n:count> times] [, except (the copy|it) isn't legendary [if the spell is legendary]]", {"spell item": "{who} make{s} a double of {what}{n:times}", "spell magic": "{who} make{s} a double of {what}{n:times}", "spell creature": "{who} summon{s} a double of {what} as it comes in{n:times}{#monsters}", "spell": "{what} {is} repeated{n:times}", "ability": "{what} {is} repeated{n:times}", "self creature": "{who} summon{s} a double of {what}{n:times}{#monsters}", "arrival": "{who} summon{s} a double of {what}{n:times}{#monsters}", "self": "{who} make{s} a double of {what}{n:times}", "self spell": "{what} {is} repeated{n:times}", "card": "{who} cop{ies} {what}{n:times}", "fallen": "{who} cop{ies} {what}{n:times}"}, "Echo", tag="copies", does="recast"),
    aid("creates? <n> <token> , <m> <token2:token> , and <m2:amount> <token3:token>", "{who} {token:verb} {n:token}, {m:token2} and {m2:token3}", tag="summons", does="summon"),
    aid("creates? [your choice of] <n> <token> , <m> <token2:token> , or <m2:amount> <token3:token>", "{who} {token:verb} {n:token}, {m:token2} or {m2:token3}", tag="summons", does="summon"),
    aid("creates? (~ 's <title>|~ <title>) , a [legendary] <token>", "{who} summon{s} a legendary {token}{title:skip}", tag="summons", does="summon"),
    aid("(copy|copies) <what> , except <except>", {"arrival": "{who} summon{s} a double of {what}{except}{#monsters}", "spell": "{what} {is} repeated{except}"}, "Echo", tag="copies", does="recast"),
    aid("creates? copies of <what>", {"card": "{who} cop{ies} {what}"}, "Echo", tag="copies", does="copy"),
    aid("creates? <n> <token> attached to <what>", "{who} {token:verb} {n:token}, on {what}", tag="summons", does="summon"),
    aid("creates? <n> <token> (that attack that opponent this turn if able)", "{who} {token:verb} {n:token}, who must attack that foe", tag="summons", does="summon"),
    aid("creates? that many <token> or that many <token2:token>", "{who} summon{s} as many {token:plural}, or as many {token2:plural}", tag="summons", does="summon"),
)

# How a double differs from its original.
EXCEPTIONS = (
    P("its name is ~ and it has this ability", ", keeping its own name and this ability"),
    P("its name is ~", ", keeping its own name"),
    P("it has this ability", ", keeping this ability"),
    P("the copy isn't legendary", " "),
    P("it enters with <n> <counter> counters? on it", ", with {n:counter}"),
    P("(it|the token|they|the tokens) (isn't|aren't|is not|'s not) legendary", " "),
    P(f"(it 's|it is|the copy is|the token is) (a|an) <body> <kinds:token_words> [token] {_BESIDES}", ", but as a monster with {body:alive}{kinds:skip}{~copy}"),
    P(f"(it 's|they're|it is) [a|an] <body> [<kinds:token_words>] [{_BESIDES}]", ", but with {body}{kinds:skip}{~copy}"),
    P("(it|the token|they) (has|have) <grants>", ", and the copy also {grants}"),
    P(f"(it 's|they're) [a|an] <kinds:token_words> [{_BESIDES}]", "{kinds:skip}{~copy}"),
    P("(it 's|they're) [not] legendary", " "),
    P("(it 's|it is) legendary [in addition to its other types]", ", counting as legendary"),
    P(f"(it|the token|the copy) (is|'s) (a|an) <body> <kinds:token_words> with <grants> {_BESIDES}", ", but as a monster with {body:alive}, and the copy also {grants}{kinds:skip}{~copy}"),
    P("(it|the token|the copy) (is|'s) [a|an] <body> [<kinds:token_words>] with <grants> [in addition to its other types]", ", but with {body}, and the copy also {grants}{kinds:skip}{~copy}"),
    P("(the token|the copy|it) (is|'s) [a|an] <body> [<kinds:token_words>] [in addition to its other types]", ", but with {body}{kinds:skip}{~copy}"),
    P("(it 's|it is) a legendary <body> <kinds:token_words> [in addition to its other types]", ", but with {body}{kinds:skip}{~copy}"),
    P("(the token|the copy) is [a|an] <kinds:token_words> in addition to its other types", "{kinds:skip}{~copy}"),
    P("it has this ability and <grants>", ", keeping this ability, and the copy also {grants}"),
    P("it has <grants> and this ability", ", keeping this ability, and the copy also {grants}"),
    P("its name is <title>", ", named {title}"),
    P("it loses all other card types", "{~copy}"),
    P("(it 's|it is) <body> and has <grants>", ", but with {body}, and the copy also {grants}"),
    P("(it 's|it is) <body> and it has <grants>", ", but with {body}, and the copy also {grants}"),
    P("(those creatures|the copies|they) aren't legendary", " "),
    P("[that] (the copy|the token) is <color>", ", but {color}-aligned"),
    P("(they're|they are) <body> creatures [in addition to their other types]", ", but with {body}"),
    P("it doesn't have this ability", ", without this ability"),
    P("it has (~ 's other abilities|its other abilities)", ", keeping its other abilities"),
    P("its name is ~ 's <title>", "{title:skip}"),
    P("(it 's|it is) a legendary <kinds:token_words> named <title>", ", named {title}{kinds:skip}{~copy}"),
    P("(it 's|it is) (legendary and snow|a vehicle artifact with crew <n>) [in addition to its other types]", "{n:skip}{~copy}"),
    P("(it 's|it is) [a|an] <kinds:token_words> with <grants> [in addition to its other types]", ", and the copy also {grants}{kinds:skip}{~copy}"),
    P("it enters with an additional <counter> counter on it if it 's a creature", ", with one more {counter} if it copies a monster"),
    P("it enters with an additional <counter> counter on it if it 's a planeswalker", ", and one more {counter} if it copies a named character"),
    P("it has no mana cost", " "),
    P("its power and toughness are equal to ~ 's power and toughness", ", keeping its own attack bonus, damage and AC"),
    P("their power is half that creature 's power and their toughness is half that creature 's toughness", ", each with half its attack bonus and half its AC above {base_ac}"),
)
