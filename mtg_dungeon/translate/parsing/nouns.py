"""Noun phrases: `up to two other target Goblin creatures you control with flying`."""

from functools import partial
from typing import Any

from mtg_dungeon.translate.parsing.engine import Build, Grammar
from mtg_dungeon.translate.parsing.kinds import UNCOUNTED, add_kinds
from mtg_dungeon.translate.parsing.lists import either, joined
from mtg_dungeon.translate.parsing.referents import nouns_of
from mtg_dungeon.translate.parsing.tree import DESCRIBED, Amount, NounPhrase, PhraseMatch
from mtg_dungeon.translate.phrasebook.qualifiers import JOINING, THEIR_PICK
from mtg_dungeon.translate.phrasebook.vocabulary import CREATURE_TYPES, LINKED, NOUNS

_TERRAINS = ("plains", "island", "swamp", "mountain", "forest", "desert", "gate", "cave")

_THAT_CREATURE = NounPhrase("that", (("creature",),))
_ITS_SIDE = NounPhrase("controller", parts=(_THAT_CREATURE,))
_CHOSEN = NounPhrase("chosen", (("opponent",),))
_REST = NounPhrase("rest", (("card",),), plural=True)

_REFERENCES = {
    "~": NounPhrase("self"),
    "this door": NounPhrase("self"),
    "you": NounPhrase("you"),
    "it": NounPhrase("it"),
    "itself": NounPhrase("itself"),
    "(they|them|each of them)": NounPhrase("they", plural=True),
    "any target": NounPhrase(words=(("creature",),), det="target", vague=True),
    "any target chosen at random": NounPhrase(words=(("creature",),), det="a random"),
    "the (player|player or planeswalker) (it 's|~ is) attacking": NounPhrase(
        "defender", (("player",),), side="foe"
    ),
    "(any other|another) target": NounPhrase(words=(("creature",),), det="target", other=True),
    "this emblem": NounPhrase("self"),
    "[the] defending player": NounPhrase("defender", (("player",),), side="foe"),
    "your opponents": NounPhrase(words=(("opponent",),), plural=True),
    "each player other than target player": NounPhrase(words=(("player",),), det="each"),
    "each of your opponents": NounPhrase(words=(("opponent",),), det="each"),
    "one of your opponents": NounPhrase(words=(("opponent",),), det="a"),
    "(your|a) commander [you control]": NounPhrase(words=(("commander",),), det="the", side="ally"),
    "its (controller|owner)": NounPhrase("controller", parts=(NounPhrase("it"),)),
    "their (controllers?|owners?)": NounPhrase(
        "controller", parts=(NounPhrase("they", plural=True),)
    ),
    "the monarch": NounPhrase("monarch", (("player",),)),
    "the player who has the initiative": NounPhrase("monarch", (("player",),)),
    "one or more of your opponents": NounPhrase("", (("opponent",),), "one or more", plural=True),
    "your ring-bearer": NounPhrase("champion", (("creature",),), side="ally"),
    "that (permanent or player|player or permanent)": _THAT_CREATURE,
    "that permanent 's controller or that player": _ITS_SIDE,
    "that player or that (permanent|planeswalker) 's controller": _ITS_SIDE,
    "any of those creatures": _THAT_CREATURE._replace(plural=True),
    "any number of (them|those cards)": NounPhrase(
        "some", number=Amount("any number"), plural=True
    ),
    "the tokens? created this way": NounPhrase("that", (("token",),)),
    "the rest of (those [exiled] cards|the (exiled cards|cards revealed this way))": _REST,
    "all [revealed] cards [revealed this way] <left>": _REST,
    "(the (exiled|revealed) cards <left>|all other revealed cards)": _REST,
    "the rest [of the [revealed] cards]": _REST,
    "(the others|all other cards revealed this way)": _REST,
    "the other": NounPhrase("rest", (("card",),)),
    "the (other|copied) creature": _THAT_CREATURE,
    "the (amassed army|army you amassed)": NounPhrase(words=(("Army",),), det="the", side="ally"),
    "(the duplicate|that exiled card)": NounPhrase("that", (("card",),)),
    "(the other [exiled] cards [exiled this way]|any of those cards you didn't play)": _REST,
    "the top card": NounPhrase("", (("card",),), "top", side="ally", zone="library"),
    "the top card of each player 's library": NounPhrase(
        "", (("card",),), "top", Amount(2), plural=True, side="foe", zone="library"
    ),
    "the copies": NounPhrase("that", (("copy",),), plural=True),
    "yourself": NounPhrase("you"),
    "(that|the) attacking player": NounPhrase("that", (("player",),), "attacking"),
    "(another one of your opponents|another of your opponents)": NounPhrase(
        words=(("opponent",),), det="a", other=True
    ),
    "either of (them|those tokens|those creatures)": NounPhrase("some", number=Amount(1)),
}

_THAT_CARD = NounPhrase("that", (("card",),))
_EARLIER = {
    "it": NounPhrase("it"),
    "them": NounPhrase("they", plural=True),
    "that": _THAT_CARD,
    "the": _THAT_CARD._replace(det="chosen"),
    "those": _THAT_CARD._replace(plural=True),
}

_DETERMINERS = {
    "(a|an|any)": "a",
    "(each|every)": "each",
    "all": "all",
    "no": "no",
    "target": "target",
    "[each of] any number of [target]": "any number of",
    "one or more": "one or more",
    "[each of] one or two [target]": "one or two",
    "one , two , or three [target]": "up to three",
}

_OWNERS = {
    "you (control|controlled|own|own and control|both own and control)": "ally",
    "(under your control|your team controls)": "ally",
    "you (cast|activate)": "ally",
    "(your opponents (cast|activate|own)|an opponent (casts|activates)|you don't own)": "foe",
    "(an opponent controls|your opponents control|you don't control)": "foe",
    "((an|that) opponent owns|one of your opponents controls|those players control)": "foe",
    "(defending player|(target|that) opponent|enchanted player|the chosen player) controls": "foe",
    "((an opponent|your opponents) controlled|(that|which) your opponents control)": "foe",
    "(those opponents control|owned by another player|another player controls)": "foe",
    "((target|that) opponent casts|you neither own nor control)": "foe",
    "under an opponent 's control": "foe",
    "(that one of your opponents controls|(target opponent|defending player) owns)": "foe",
    "(they (cast|controlled)|that player (casts|controlled)|the active player controls)": "theirs",
    "(target player owns|a player controls|target player 's team controls)": "",
    "controlled by the same player": "",
    "controlled by the same opponent": "foe",
    "that player or that planeswalker 's controller controls": "theirs",
    "(that player|they|its controller|that creature 's controller) (controls?|owns?)": ("theirs"),
    "target player controls": "target",
    "(on the battlefield|of their choice|of your choice)": "",
}

# "The creature you chose" is "the chosen creature".
_DONE_TO = {
    "you chose": "chosen",
    "(you exiled|[you] exiled this way)": "exiled",
    "(you sacrificed|[you] sacrificed this way)": "sacrificed",
    "returned this way": "returned",
    "tapped this way": "tapped",
    "that died": "",
}

_WHOSE = {
    "your": "ally",
    "(an opponent 's|target opponent 's|your opponents 's|each opponent 's)": "foe",
    "all opponents 's": "foe",
    "(defending player 's|the chosen player 's|your opponent 's|enchanted player 's)": "foe",
    "(that opponent 's|each of those opponents 's|other players 's)": "foe",
    "(their|(that player|its owner|its controller|their owners?) 's)": "theirs",
    "(the|that|a|a single|all|any|each)": "",
    "(target player|each player|all players|a player) 's": "",
}


def add_nouns(grammar: Grammar) -> None:
    add_kinds(grammar)
    _add_places(grammar)
    _add_things(grammar)
    _add_narrow_things(grammar)


def _add_places(grammar: Grammar) -> None:
    """Whose a thing is, and where."""
    add = grammar.add
    for symbol, table in (("det", _DETERMINERS), ("owner", _OWNERS), ("whose", _WHOSE)):
        for pattern, value in table.items():
            add(symbol, pattern, _always(value))
    add("zone", "(graveyards?|hands?|library|libraries)", lambda _, word: _zone(word))
    add("place", "target player 's hand", _always({"side": "foe", "zone": "hand"}))
    add(
        "place",
        "the chosen player 's hand",
        _always({"side": "foe", "zone": "hand", "parts": (_CHOSEN,)}),
    )
    add("place", "<whose> <zone>", lambda r, _: {"side": r["whose"], "zone": r["zone"]})
    add("place", "graveyards", _always({"zone": "graveyard"}))
    add("place", "among (cards|the cards) exiled (with ~|this way)", _always({"zone": "banished"}))
    add("place", "among (the|those) exiled cards", _always({"zone": "banished"}))
    add("place", "among the [nonland] cards exiled this way", _always({"zone": "banished"}))
    add("place", "among cards in your graveyard", _always({"side": "ally", "zone": "graveyard"}))
    add("place", "among (those nonland cards|those exiled cards)", _always({"zone": "among"}))
    add(
        "place",
        "among [the] [<other>] cards [you own] exiled (with ~|with it|this way)",
        lambda r, _: {"zone": "banished", **r},
    )
    add("place", "among cards (milled|revealed) this way", _always({"zone": "among"}))
    add("place", "exile", _always({"zone": "exile"}))
    add("place", "among (them|those cards|the (milled|revealed) cards)", _always({"zone": "among"}))
    add("place", "among the cards (milled|revealed) this way", _always({"zone": "among"}))
    add("after", "<owner>", lambda r, _: {"side": r["owner"]} if r["owner"] else {})
    add("after", "(from|in) <place>", lambda r, _: r["place"])
    add("after", "total in <place>", lambda r, _: r["place"])
    add("after", "other than ~", _always({"other": True}))
    add("after", "other than (a basic land [card]|basic land cards)", _always({}))
    add("after", "<qualifier>", lambda r, _: r["qualifier"])


def _add_things(grammar: Grammar) -> None:
    add = grammar.add
    for pattern, thing in _REFERENCES.items():
        add("one", pattern, _always(thing))
    add("one", "(equipped|enchanted) <kind:nouns>", _bearer)
    add("one", "(that|those|these) <kind:nouns>", lambda r, _: r["kind"]._replace(ref="that"))
    add("one", "each of those <kind:nouns>", lambda r, _: r["kind"]._replace(ref="that"))
    add("one", "target <kind> of their choice", _left_to_them)
    for word in LINKED:
        add("one", f"the {word} <kind:nouns>", partial(_linked, word))
    add(
        "one",
        "the [milled|attacking] <kind:nouns>",
        partial(_linked, ""),
    )
    for pattern, word in _DONE_TO.items():
        add("one", f"the <kind:nouns> {pattern}", partial(_linked, word))
    add("one", "(each|all) <kind:nouns> chosen this way", _all_chosen)
    add("one", "the <kind:nouns> <owner>", lambda r, w: _linked("", r, w)._replace(side=r["owner"]))
    add("one", "(<n:count> cards|a card) from the top of (<whose> library|it)", _top)
    add("one", "the top <n:count> cards", _top)
    add(
        "one",
        "the pair",
        _always(
            NounPhrase(
                "and",
                parts=(NounPhrase("self"), NounPhrase("partner", (("creature",),), side="ally")),
                plural=True,
            )
        ),
    )
    add(
        "one", "each of those creatures", _always(NounPhrase("that", (("creature",),), plural=True))
    )
    add("one", "the next <kind>", lambda r, _: r["kind"]._replace(det="the next"))
    for place in ("first", "second"):
        add("one", f"the {place} <kind> each turn", partial(_in_each_round, place))
    add("one", "the top [<n>] cards? of <whose> (library|libraries)", _top)
    add(
        "one",
        "<n> of (them|those (cards|creatures|permanents|two cards)|the (revealed|exiled) cards)",
        _of_them,
    )
    add("one", "<det> [<other>] [target] <kind>", _described)
    add("one", "[each of] <n:count> [<other>] [target] <kind>", _described)
    add("one", "[each of] any number of <other> target <kind>", _any_others)
    add("one", "another [target] <kind>", lambda r, _: r["kind"]._replace(det="a", other=True))
    add(
        "one",
        "a (second|third) target <kind>",
        lambda r, _: r["kind"]._replace(det="a", other=True),
    )
    add("one", "[<other>] <kind>", _bare)
    add("one", "[each of] <n> targets?", lambda r, _: _targets(count=r["n"]))
    add("one", "<det> targets", lambda r, _: _targets(det=r["det"]))
    add("left", "(not|that weren't) (cast this way|put onto the battlefield)", _always(True))
    add("other", "other", _always(True))
    add("thing", "<one>", lambda r, _: r["one"])
    add("earlier", "(it|them|(that|the chosen) card|those cards)", lambda _, word: _EARLIER[word])
    add(
        "thing",
        "<one> 's (controller|owner)",
        lambda r, _: NounPhrase("controller", parts=(r["one"],)),
    )
    add("thing", "<one> [, <second:one> ,] <joiner> <last:one>", joined)
    add(
        "thing",
        "<one> , <second:one> , <third:one> , [<fourth:one> ,] <joiner> <last:one>",
        joined,
    )
    add("joiner", "(and|or|and/or)", lambda _, word: word)
    add("counted", "[<other>] <kind>", _counted)
    add("counted", "of (<one:again>)", lambda r, _: r["one"])
    add(
        "counted",
        "<one:kind> and [for] each <last:counted>",
        lambda r, w: joined(r | {"joiner": "and"}, w),
    )
    add("again", "<one>", lambda r, _: r["one"] if r["one"].ref in ("they", "that") else None)
    add(
        "thing",
        "the (controller|owner) of <one>",
        lambda r, _: NounPhrase("controller", parts=(r["one"],)),
    )
    add("one", "<one:det_kind> (or|and/or|and) <last:kind>", either)
    add("one", "<one:det_kind> , <second:kind> , [<third:kind> ,] (or|and/or) <last:kind>", either)
    add("det_kind", "<det> [<other>] [target] <kind>", _described)
    add("det_kind", "<n:count> [<other>] [target] <kind>", _described)
    add("det_kind", "another <kind>", lambda r, _: r["kind"]._replace(det="a", other=True))
    add("owner_of", "their", _always(NounPhrase("they")))
    add("owner_of", "your", _always(NounPhrase("you")))
    add("owner_of", "its", _always(NounPhrase("it")))
    add("owner_of", "<thing> 's", lambda r, _: r["thing"])


def _add_narrow_things(grammar: Grammar) -> None:
    """Things that only some phrases take."""
    add = grammar.add
    add("me", "(~|this door)", _always(NounPhrase("self")))
    add("borne", "<thing>", lambda r, _: r["thing"] if r["thing"].ref == "bearer" else None)
    add("lost", "<thing>", lambda r, _: r["thing"] if _is_lost(r["thing"]) else None)
    add("next_card", "a nonland card", lambda *_: _top({"whose": "ally"}, ""))  # as all of them are
    add(
        "ground",
        f"({'|'.join(_TERRAINS)})",
        lambda _, word: NounPhrase(words=((word.capitalize(),),)),
    )
    add("theirs", "<thing>", lambda r, _: r["thing"] if r["thing"].side == "theirs" else None)
    exiled = NounPhrase("that", (("card",),), "exiled")
    add("exiled", "the exiled (card|creature)", _always(exiled))
    add("exiled", "the exiled (cards|creatures)", _always(exiled._replace(plural=True)))
    add("we", "you've", _always(NounPhrase("you")))
    add("we", "they've", _always(NounPhrase("they")))
    add("land", "<thing>", lambda r, _: r["thing"] if _is_land(r["thing"]) else None)
    add("repeated", "<one>", lambda r, _: r["one"] if r["one"].ref in ("it", "that") else None)
    add("pronoun", "it", _always(NounPhrase("it")))
    add("chosen", "<n> [of them]", _of_them)
    add("described", "(a|an) <kind>", _sort_of_thing)


def _always(value: Any) -> Build:
    return lambda _roles, _word: value


def _sort_of_thing(roles: dict[str, Any], _: str) -> NounPhrase | None:
    kind: NounPhrase = roles["kind"]
    return None if kind.zone else kind._replace(det=DESCRIBED)


def _is_lost(thing: NounPhrase) -> bool:
    return all(part.zone == "graveyard" for part in thing.parts or (thing,))


def _is_land(thing: NounPhrase) -> bool:
    is_plain = bool(thing.words) and not (thing.zone or thing.qualifiers or thing.ref == "that")
    return is_plain and all(NOUNS.get(noun, ("",))[0] == "land" for noun in thing.words[-1])


def _zone(word: str) -> str:
    return "library" if word.startswith("librar") else word.removesuffix("s")


def _bearer(roles: dict[str, Any], _: str) -> NounPhrase | None:
    kind: NounPhrase = roles["kind"]
    return None if kind.plural else kind._replace(ref="bearer")


def _linked(how: str, roles: dict[str, Any], _: str) -> NounPhrase:
    """`the exiled card` may be one that another ability of the card exiled."""
    kind: NounPhrase = roles["kind"]
    return kind._replace(ref="that", det=how)


def _all_chosen(roles: dict[str, Any], word: str) -> NounPhrase:
    return _linked("chosen", roles, word)._replace(plural=True)


def _top(roles: dict[str, Any], _: str) -> NounPhrase:
    count = roles.get("n")
    return NounPhrase(
        "",
        (("card",),),
        "top",
        count,
        plural=bool(count),
        side=roles.get("whose", "ally"),
        zone="library",
    )


def _in_each_round(place: str, roles: dict[str, Any], _: str) -> NounPhrase:
    kind: NounPhrase = roles["kind"]
    if "spell" in nouns_of(kind) and not nouns_of(kind).isdisjoint(("creature", *CREATURE_TYPES)):
        kind = kind._replace(qualifiers=(*kind.qualifiers, PhraseMatch("qualifier", JOINING, {})))
    return kind._replace(det=f"each round's {place}")


def _of_them(roles: dict[str, Any], _: str) -> NounPhrase:
    return NounPhrase("some", number=roles["n"], plural=roles["n"].value != 1)


def _targets(det: str = "", count: Amount | None = None) -> NounPhrase:
    return NounPhrase("", (("creature",),), det, count, plural=not count or count.value != 1)


def _described(roles: dict[str, Any], _: str) -> NounPhrase:
    kind: NounPhrase = roles["kind"]
    det, count = roles.get("det", ""), roles.get("n")
    is_brood = kind.words[-1] == ("token",) and not nouns_of(kind).isdisjoint(CREATURE_TYPES)
    if det == "all" and is_brood and not kind.side:  # "all Serf tokens" are the card's own
        kind = kind._replace(side="ally")
    several = count.value != 1 if count else det not in ("a", "each", "target", "no")
    return kind._replace(
        det=det, number=count, other=kind.other or "other" in roles, plural=kind.plural or several
    )


def _left_to_them(roles: dict[str, Any], _: str) -> NounPhrase:
    kind: NounPhrase = roles["kind"]
    picked = PhraseMatch("qualifier", THEIR_PICK, {})
    return kind._replace(det="target", qualifiers=(*kind.qualifiers, picked))


def _any_others(roles: dict[str, Any], word: str) -> NounPhrase:
    return _described(roles | {"det": "any number of"}, word)


def _bare(roles: dict[str, Any], _: str) -> NounPhrase | None:
    kind: NounPhrase = roles["kind"]
    if kind.plural or UNCOUNTED.issuperset(kind.words[-1]):
        return kind._replace(plural=True, other=kind.other or "other" in roles)
    return None


def _counted(roles: dict[str, Any], _: str) -> NounPhrase:
    kind: NounPhrase = roles["kind"]
    other = kind.other or "other" in roles
    if other and not kind.side and ("attacking",) in kind.words:  # one side attacks at a time
        kind = kind._replace(side="ally")
    return kind._replace(other=other)
