"""The grammar of noun phrases: `up to two other target Goblin creatures you control`."""

from functools import partial
from typing import Any

from mtg_dungeon.translate.parsing.antecedents import category_of, nouns_of
from mtg_dungeon.translate.parsing.engine import Build, Grammar
from mtg_dungeon.translate.parsing.noun_lists import build_noun_list, build_shared_determiner_list
from mtg_dungeon.translate.parsing.noun_words import SAME_IN_PLURAL, add_noun_scans
from mtg_dungeon.translate.parsing.tree import DESCRIBED, AmountPhrase, NounPhrase, PhraseMatch
from mtg_dungeon.translate.phrasebook.qualifiers import JOINING, THEIR_PICK
from mtg_dungeon.translate.phrasebook.vocabulary import CREATURE_TYPES, LINKED

_TERRAINS = ("plains", "island", "swamp", "mountain", "forest", "desert", "gate", "cave")

_THAT_CREATURE = NounPhrase("that", (("creature",),))
_ITS_SIDE = NounPhrase("controller", parts=(_THAT_CREATURE,))
_CHOSEN = NounPhrase("chosen", (("opponent",),))
_REST = NounPhrase("rest", (("card",),), plural=True)

# Set phrases that are a whole noun phrase.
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
        "some", number=AmountPhrase("any number"), plural=True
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
        "", (("card",),), "top", AmountPhrase(2), plural=True, side="foe", zone="library"
    ),
    "the copies": NounPhrase("that", (("copy",),), plural=True),
    "yourself": NounPhrase("you"),
    "(that|the) attacking player": NounPhrase("that", (("player",),), "attacking"),
    "(another one of your opponents|another of your opponents)": NounPhrase(
        words=(("opponent",),), det="a", other=True
    ),
    "either of (them|those tokens|those creatures)": NounPhrase("some", number=AmountPhrase(1)),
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

# The side that words after a noun give it: "creatures you control".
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
    "(that player|they|its controller|that creature 's controller) (controls?|owns?)": "theirs",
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

# The side that words before a zone give it: "your graveyard".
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
    """Add every symbol that matches a noun phrase, or a part of one, to the grammar."""
    add_noun_scans(grammar)
    _add_places(grammar)
    _add_noun_phrases(grammar)
    _add_special_noun_phrases(grammar)


def _add_places(grammar: Grammar) -> None:
    """Add the symbols for determiners, and for the words that give a noun its owner and zone."""
    add = grammar.add
    for symbol, table in (("det", _DETERMINERS), ("owner", _OWNERS), ("whose", _WHOSE)):
        for pattern, value in table.items():
            add(symbol, pattern, _make_constant_builder(value))
    add("zone", "(graveyards?|hands?|library|libraries)", lambda _, word: _zone_of(word))
    add("place", "target player 's hand", _make_constant_builder({"side": "foe", "zone": "hand"}))
    add(
        "place",
        "the chosen player 's hand",
        _make_constant_builder({"side": "foe", "zone": "hand", "parts": (_CHOSEN,)}),
    )
    add("place", "<whose> <zone>", lambda r, _: {"side": r["whose"], "zone": r["zone"]})
    add("place", "graveyards", _make_constant_builder({"zone": "graveyard"}))
    add(
        "place",
        "among (cards|the cards) exiled (with ~|this way)",
        _make_constant_builder({"zone": "banished"}),
    )
    add("place", "among (the|those) exiled cards", _make_constant_builder({"zone": "banished"}))
    add(
        "place",
        "among the [nonland] cards exiled this way",
        _make_constant_builder({"zone": "banished"}),
    )
    add(
        "place",
        "among cards in your graveyard",
        _make_constant_builder({"side": "ally", "zone": "graveyard"}),
    )
    add(
        "place",
        "among (those nonland cards|those exiled cards)",
        _make_constant_builder({"zone": "among"}),
    )
    add(
        "place",
        "among [the] [<other>] cards [you own] exiled (with ~|with it|this way)",
        lambda r, _: {"zone": "banished", **r},
    )
    add(
        "place", "among cards (milled|revealed) this way", _make_constant_builder({"zone": "among"})
    )
    add("place", "exile", _make_constant_builder({"zone": "exile"}))
    add(
        "place",
        "among (them|those cards|the (milled|revealed) cards)",
        _make_constant_builder({"zone": "among"}),
    )
    add(
        "place",
        "among the cards (milled|revealed) this way",
        _make_constant_builder({"zone": "among"}),
    )
    add("after", "<owner>", lambda r, _: {"side": r["owner"]} if r["owner"] else {})
    add("after", "(from|in) <place>", lambda r, _: r["place"])
    add("after", "total in <place>", lambda r, _: r["place"])
    add("after", "other than ~", _make_constant_builder({"other": True}))
    add("after", "other than (a basic land [card]|basic land cards)", _make_constant_builder({}))
    add("after", "<qualifier>", lambda r, _: r["qualifier"])


def _add_noun_phrases(grammar: Grammar) -> None:
    """Add the general symbols for noun phrases: chiefly `one`, and `thing`, which may be a list."""
    add = grammar.add
    for pattern, noun_phrase in _REFERENCES.items():
        add("one", pattern, _make_constant_builder(noun_phrase))
    add("one", "(equipped|enchanted) <kind:nouns>", _build_bearer)
    add("one", "(that|those|these) <kind:nouns>", lambda r, _: r["kind"]._replace(ref="that"))
    add("one", "each of those <kind:nouns>", lambda r, _: r["kind"]._replace(ref="that"))
    add("one", "target <kind> of their choice", _build_target_of_their_choice)
    for word in LINKED:
        add("one", f"the {word} <kind:nouns>", partial(_build_back_reference, word))
    add(
        "one",
        "the [milled|attacking] <kind:nouns>",
        partial(_build_back_reference, ""),
    )
    for pattern, word in _DONE_TO.items():
        add("one", f"the <kind:nouns> {pattern}", partial(_build_back_reference, word))
    add("one", "(each|all) <kind:nouns> chosen this way", _build_all_chosen)
    add(
        "one",
        "the <kind:nouns> <owner>",
        lambda r, w: _build_back_reference("", r, w)._replace(side=r["owner"]),
    )
    add("one", "(<n:count> cards|a card) from the top of (<whose> library|it)", _build_top_cards)
    add("one", "the top <n:count> cards", _build_top_cards)
    add(
        "one",
        "the pair",
        _make_constant_builder(
            NounPhrase(
                "and",
                parts=(NounPhrase("self"), NounPhrase("partner", (("creature",),), side="ally")),
                plural=True,
            )
        ),
    )
    add(
        "one",
        "each of those creatures",
        _make_constant_builder(NounPhrase("that", (("creature",),), plural=True)),
    )
    add("one", "the next <kind>", lambda r, _: r["kind"]._replace(det="the next"))
    for place in ("first", "second"):
        add("one", f"the {place} <kind> each turn", partial(_build_nth_each_turn, place))
    add("one", "the top [<n>] cards? of <whose> (library|libraries)", _build_top_cards)
    add(
        "one",
        "<n> of (them|those (cards|creatures|permanents|two cards)|the (revealed|exiled) cards)",
        _build_some_of_them,
    )
    add("one", "<det> [<other>] [target] <kind>", _build_with_determiner)
    add("one", "[each of] <n:count> [<other>] [target] <kind>", _build_with_determiner)
    add("one", "[each of] any number of <other> target <kind>", _build_any_other_targets)
    add("one", "another [target] <kind>", lambda r, _: r["kind"]._replace(det="a", other=True))
    add(
        "one",
        "a (second|third) target <kind>",
        lambda r, _: r["kind"]._replace(det="a", other=True),
    )
    add("one", "[<other>] <kind>", _build_bare_plural)
    add("one", "[each of] <n> targets?", lambda r, _: _build_targets(count=r["n"]))
    add("one", "<det> targets", lambda r, _: _build_targets(det=r["det"]))
    add(
        "left",
        "(not|that weren't) (cast this way|put onto the battlefield)",
        _make_constant_builder(True),
    )
    add("other", "other", _make_constant_builder(True))
    add("thing", "<one>", lambda r, _: r["one"])
    add("earlier", "(it|them|(that|the chosen) card|those cards)", lambda _, word: _EARLIER[word])
    add(
        "thing",
        "<one> 's (controller|owner)",
        lambda r, _: NounPhrase("controller", parts=(r["one"],)),
    )
    add("thing", "<one> [, <second:one> ,] <joiner> <last:one>", build_noun_list)
    add(
        "thing",
        "<one> , <second:one> , <third:one> , [<fourth:one> ,] <joiner> <last:one>",
        build_noun_list,
    )
    add("joiner", "(and|or|and/or)", lambda _, word: word)
    add("counted", "[<other>] <kind>", _build_counted_noun)
    add("counted", "of (<one:again>)", lambda r, _: r["one"])
    add(
        "counted",
        "<one:kind> and [for] each <last:counted>",
        lambda r, w: build_noun_list(r | {"joiner": "and"}, w),
    )
    add("again", "<one>", lambda r, _: r["one"] if r["one"].ref in ("they", "that") else None)
    add(
        "thing",
        "the (controller|owner) of <one>",
        lambda r, _: NounPhrase("controller", parts=(r["one"],)),
    )
    add("one", "<one:det_kind> (or|and/or|and) <last:kind>", build_shared_determiner_list)
    add(
        "one",
        "<one:det_kind> , <second:kind> , [<third:kind> ,] (or|and/or) <last:kind>",
        build_shared_determiner_list,
    )
    add("det_kind", "<det> [<other>] [target] <kind>", _build_with_determiner)
    add("det_kind", "<n:count> [<other>] [target] <kind>", _build_with_determiner)
    add("det_kind", "another <kind>", lambda r, _: r["kind"]._replace(det="a", other=True))
    add("owner_of", "their", _make_constant_builder(NounPhrase("they")))
    add("owner_of", "your", _make_constant_builder(NounPhrase("you")))
    add("owner_of", "its", _make_constant_builder(NounPhrase("it")))
    add("owner_of", "<thing> 's", lambda r, _: r["thing"])


def _add_special_noun_phrases(grammar: Grammar) -> None:
    """Add the symbols for particular noun phrases, such as a land, which only some rows take."""
    add = grammar.add
    add("me", "(~|this door)", _make_constant_builder(NounPhrase("self")))
    add("borne", "<thing>", lambda r, _: r["thing"] if r["thing"].ref == "bearer" else None)
    add("lost", "<thing>", lambda r, _: r["thing"] if _is_in_graveyard(r["thing"]) else None)
    # the reserve has no lands
    add("next_card", "a nonland card", lambda *_: _build_top_cards({"whose": "ally"}, ""))
    add(
        "ground",
        f"({'|'.join(_TERRAINS)})",
        lambda _, word: NounPhrase(words=((word.capitalize(),),)),
    )
    add("theirs", "<thing>", lambda r, _: r["thing"] if r["thing"].side == "theirs" else None)
    exiled = NounPhrase("that", (("card",),), "exiled")
    add("exiled", "the exiled (card|creature)", _make_constant_builder(exiled))
    add(
        "exiled",
        "the exiled (cards|creatures)",
        _make_constant_builder(exiled._replace(plural=True)),
    )
    add("we", "you've", _make_constant_builder(NounPhrase("you")))
    add("we", "they've", _make_constant_builder(NounPhrase("they")))
    add("land", "<thing>", lambda r, _: r["thing"] if _is_plain_land(r["thing"]) else None)
    add("repeated", "<one>", lambda r, _: r["one"] if r["one"].ref in ("it", "that") else None)
    add("pronoun", "it", _make_constant_builder(NounPhrase("it")))
    add("chosen", "<n> [of them]", _build_some_of_them)
    add("described", "(a|an) <kind>", _build_description)


def _make_constant_builder(value: Any) -> Build:
    """Return a rule's build function that gives `value` whatever was matched."""
    return lambda _roles, _word: value


def _build_description(roles: dict[str, Any], _: str) -> NounPhrase | None:
    """Build the "a Goblin" of "if it's a Goblin", or return None if it names a zone."""
    kind: NounPhrase = roles["kind"]
    return None if kind.zone else kind._replace(det=DESCRIBED)


def _is_in_graveyard(noun_phrase: NounPhrase) -> bool:
    """Return whether a noun phrase, or each of its parts, is in a graveyard."""
    return all(part.zone == "graveyard" for part in noun_phrase.parts or (noun_phrase,))


def _is_plain_land(noun_phrase: NounPhrase) -> bool:
    """Return whether a noun phrase names lands, with no zone, qualifier or "that"."""
    is_plain = bool(noun_phrase.words) and not (
        noun_phrase.zone or noun_phrase.qualifiers or noun_phrase.ref == "that"
    )
    return is_plain and all(category_of(noun) == "land" for noun in noun_phrase.words[-1])


def _zone_of(word: str) -> str:
    """Return the singular name of the zone that a word such as "libraries" names."""
    return "library" if word.startswith("librar") else word.removesuffix("s")


def _build_bearer(roles: dict[str, Any], _: str) -> NounPhrase | None:
    """Build the noun phrase for "equipped creature" and its like, or return None for a plural."""
    kind: NounPhrase = roles["kind"]
    return None if kind.plural else kind._replace(ref="bearer")


def _build_back_reference(how: str, roles: dict[str, Any], _: str) -> NounPhrase:
    """Build a reference to something named earlier, such as "the exiled card".

    `how` is the deed that picks it out, which another ability of the card may have done.
    """
    kind: NounPhrase = roles["kind"]
    return kind._replace(ref="that", det=how)


def _build_all_chosen(roles: dict[str, Any], word: str) -> NounPhrase:
    """Build the plural reference for "each creature chosen this way" and its like."""
    return _build_back_reference("chosen", roles, word)._replace(plural=True)


def _build_top_cards(roles: dict[str, Any], _: str) -> NounPhrase:
    """Build the noun phrase for the top card or cards of a library, by default your own."""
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


def _build_nth_each_turn(place: str, roles: dict[str, Any], _: str) -> NounPhrase:
    """Build the noun phrase for "the first spell each turn". `place` is "first" or "second"."""
    kind: NounPhrase = roles["kind"]
    if "spell" in nouns_of(kind) and not nouns_of(kind).isdisjoint(("creature", *CREATURE_TYPES)):
        kind = kind._replace(qualifiers=(*kind.qualifiers, PhraseMatch("qualifier", JOINING, {})))
    return kind._replace(det=f"each round's {place}")


def _build_some_of_them(roles: dict[str, Any], _: str) -> NounPhrase:
    """Build the noun phrase for a number taken from an earlier group: "two of them"."""
    return NounPhrase("some", number=roles["n"], plural=roles["n"].value != 1)


def _build_targets(det: str = "", count: AmountPhrase | None = None) -> NounPhrase:
    """Build the noun phrase for a bare "targets", as in "two targets", which means creatures."""
    return NounPhrase("", (("creature",),), det, count, plural=not count or count.value != 1)


def _build_with_determiner(roles: dict[str, Any], _: str) -> NounPhrase:
    """Build a noun phrase from nouns and the determiner or count, and any "other", before them."""
    kind: NounPhrase = roles["kind"]
    det, count = roles.get("det", ""), roles.get("n")
    is_brood = kind.words[-1] == ("token",) and not nouns_of(kind).isdisjoint(CREATURE_TYPES)
    if det == "all" and is_brood and not kind.side:  # "all Serf tokens" are the card's own
        kind = kind._replace(side="ally")
    several = count.value != 1 if count else det not in ("a", "each", "target", "no")
    return kind._replace(
        det=det, number=count, other=kind.other or "other" in roles, plural=kind.plural or several
    )


def _build_target_of_their_choice(roles: dict[str, Any], _: str) -> NounPhrase:
    """Build the noun phrase for "target creature of their choice" and its like."""
    kind: NounPhrase = roles["kind"]
    picked = PhraseMatch("qualifier", THEIR_PICK, {})
    return kind._replace(det="target", qualifiers=(*kind.qualifiers, picked))


def _build_any_other_targets(roles: dict[str, Any], word: str) -> NounPhrase:
    """Build the noun phrase for "any number of other target creatures" and its like."""
    return _build_with_determiner(roles | {"det": "any number of"}, word)


def _build_bare_plural(roles: dict[str, Any], _: str) -> NounPhrase | None:
    """Build a plural noun phrase that has no determiner, or return None for a singular noun."""
    kind: NounPhrase = roles["kind"]
    if kind.plural or SAME_IN_PLURAL.issuperset(kind.words[-1]):
        return kind._replace(plural=True, other=kind.other or "other" in roles)
    return None


def _build_counted_noun(roles: dict[str, Any], _: str) -> NounPhrase:
    """Build the noun phrase that "for each" or "the number of" counts."""
    kind: NounPhrase = roles["kind"]
    other = kind.other or "other" in roles
    if other and not kind.side and ("attacking",) in kind.words:  # one side attacks at a time
        kind = kind._replace(side="ally")
    return kind._replace(other=other)
