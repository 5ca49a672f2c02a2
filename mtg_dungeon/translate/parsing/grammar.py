"""The grammar: the phrasebook's rows, and the rules that compose them into sentences."""

from functools import cache, partial
from typing import Any

from mtg_dungeon.english import NUMBERS
from mtg_dungeon.model.dice import CHAIN
from mtg_dungeon.model.elements import ELEMENTS
from mtg_dungeon.translate.parsing.engine import Grammar, Matches, Parse
from mtg_dungeon.translate.parsing.nouns import add_nouns
from mtg_dungeon.translate.parsing.referents import is_player
from mtg_dungeon.translate.parsing.tenses import add_tenses
from mtg_dungeon.translate.parsing.tree import (
    YOU,
    Amount,
    Clause,
    NounPhrase,
    PhraseMatch,
    Quote,
    Token,
    VerbPhrase,
)
from mtg_dungeon.translate.parsing.words import SCANS
from mtg_dungeon.translate.phrasebook.acts import ACTS
from mtg_dungeon.translate.phrasebook.cards import CARD_ACTS, PAYING
from mtg_dungeon.translate.phrasebook.conditions import COMPOUNDS, CONDITIONS, DEEDS, FACTS, LATELY
from mtg_dungeon.translate.phrasebook.keyword_actions import KEYWORD_ACTS, KEYWORD_STATES
from mtg_dungeon.translate.phrasebook.keywords import KEYWORDS, SHIELDS
from mtg_dungeon.translate.phrasebook.marks import MARKINGS
from mtg_dungeon.translate.phrasebook.measures import COUNTERS, MEASURES, SUMS
from mtg_dungeon.translate.phrasebook.qualifiers import QUALIFIERS
from mtg_dungeon.translate.phrasebook.replacements import DOINGS, REPLACEMENTS, THREATS
from mtg_dungeon.translate.phrasebook.sayings import SAYINGS
from mtg_dungeon.translate.phrasebook.sentences import (
    BODIES,
    MEANS,
    MODIFIERS,
    PICKS,
    SENTENCES,
    TAILS,
)
from mtg_dungeon.translate.phrasebook.states import STATES
from mtg_dungeon.translate.phrasebook.summons import EXCEPTIONS, SUMMONINGS
from mtg_dungeon.translate.phrasebook.terms import TERMS
from mtg_dungeon.translate.phrasebook.triggers import EVENTS, MOMENTS, OFTEN, TRIGGERS
from mtg_dungeon.translate.phrasebook.wards import WARDS
from mtg_dungeon.translate.phrasebook.zones import ARRIVING, MOVES

_ROLES = {
    **dict.fromkeys(("who", "what", "to", "by", "also"), "thing"),
    **dict.fromkeys(("n", "m"), "amount"),
    **dict.fromkeys(("cond", "cond2"), "conditions"),
    "measure": "sum",
    "then": "effects",
}

TABLES = {
    "sentence": SENTENCES,
    "effects": BODIES,
    "tail": TAILS,
    "clause": (*SAYINGS, *REPLACEMENTS),
    "act": (*MARKINGS, *MOVES, *SUMMONINGS, *WARDS, *ACTS, *CARD_ACTS, *KEYWORD_ACTS),
    "state": (*STATES, *KEYWORD_STATES),
    "modifier": MODIFIERS,
    "trigger": TRIGGERS,
    "moment": MOMENTS,
    "event": EVENTS,
    "condition": CONDITIONS,
    "conditions": COMPOUNDS,
    "threat": THREATS,
    "doing": DOINGS,
    "lately": LATELY,
    "sum": SUMS,
    "fact": (*FACTS, *DEEDS),
    "measure": MEASURES,
    "qualifier": QUALIFIERS,
    "counter": COUNTERS,
    "keyword": KEYWORDS,
    "shield": SHIELDS,
    "arriving": ARRIVING,
    "except": EXCEPTIONS,
    "often": OFTEN,
    "means": MEANS,
    "pick": PICKS,
    "paying": PAYING,
    "term": TERMS,
}

# Tables that are apart only to be tried later, or to keep a row from beginning with itself.
_SORTS = {"conditions": "condition", "sum": "measure", "threat": "trigger"}
_AMOUNT_WORDS = {
    "(a|an|another|an additional)": 1,
    "x": "X",
    "(that many|that much)": "that many",
    "(twice|double) (that many|that much)": "twice that many",
    "any number of": "any number of",
    "one or more": "one or more",
    "all": "all",
    "no": "no",
}
_JOINERS = {"[,] and": "and", "[,] [and] then": "then", ",": ",", "[,] or": "or", ", but": "but"}
_UNCHANGING = frozenset({"amass", "can", "can't", "secretly", "perpetually"})
# Keywords that have a cost or a number, which a card may name without it.
_MECHANICS = frozenset(
    "augment awaken bestow blitz crew disturb flashback foretell freerunning kicker madness morph"
    " mutate ninjutsu outlast suspend toxic warp".split()
)
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()
_TOKEN_WORDS = frozenset(
    {*ELEMENTS, "colorless", "and", ",", "artifact", "enchantment", "snow", "gold"}
)


@cache
def grammar() -> Grammar:
    built = Grammar(_ROLES)
    built.scans |= SCANS | {"token_words": _token_words, "grant": _grant}
    built.scans["mechanic"] = lambda parse, at: [(at + 1, parse.words[at].capitalize())]
    built.openers["mechanic"] = lambda word: word in _MECHANICS
    built.openers["grant"] = lambda word: word[0] == '"' or built.can_open("keyword", word)
    built.openers["token_words"] = lambda word: True
    add_nouns(built)
    add_tenses(built)
    built.add("conditions", "<one:condition>", lambda r, _: r["one"])
    built.add("sum", "<one:measure>", lambda r, _: r["one"])
    _add_amounts(built)
    for symbol, phrases in TABLES.items():
        for phrase in phrases:
            built.add(
                symbol, phrase.pattern, partial(PhraseMatch, _SORTS.get(symbol, symbol), phrase)
            )
    _add_clauses(built)
    _add_lists(built)
    return built


def _add_amounts(built: Grammar) -> None:
    add = built.add
    for pattern, value in _AMOUNT_WORDS.items():
        add("amount", pattern, partial(lambda value, *_: Amount(value), value))
    add("amount", "<n:count> [additional|more]", lambda r, _: r["n"])
    add("amount", "an additional x", lambda *_: Amount("X"))
    add("amount", "(twice|two times) x", lambda *_: Amount("twice X"))
    add("amount", "half x", lambda *_: Amount("half X"))
    add("amount", "half (that many|that much)", lambda *_: Amount("half that many"))
    for value in ("X", "that many"):
        for word, sign in (("plus", 1), ("minus", -1)):
            add("count", f"{value.lower()} {word} <number>", partial(_shifted, value, sign))
    add("count", "<number> or <m:number>", _either_number)
    add("count", "<number>", lambda r, _: Amount(r["number"]))
    add("count", "x", lambda *_: Amount("X"))
    add("count", "that many", lambda *_: Amount("that many"))
    add("count", "up to <n:count>", lambda r, _: r["n"]._replace(bound="up to"))
    add("count", "at least one", lambda *_: Amount(1, "at least"))
    add("count", "at least <number>", lambda r, _: Amount(r["number"], "or more"))
    add("count", "exactly <number>", lambda r, _: Amount(r["number"], "exactly"))
    add("count", "<number> or (more|greater|higher)", lambda r, _: Amount(r["number"], "or more"))
    add("count", "<number> or (less|fewer|lower)", lambda r, _: Amount(r["number"], "or less"))
    add("count", "(fewer|less) than <number>", lambda r, _: Amount(r["number"] - 1, "or less"))
    add("count", "more than <number>", lambda r, _: Amount(r["number"] + 1, "or more"))
    add("count", "x or (less|fewer)", lambda *_: Amount("X", "or less"))
    add("count", "x or (more|greater)", lambda *_: Amount("X", "or more"))
    for place, word in enumerate(_ORDINALS, 1):
        add("nth", word, partial(lambda place, *_: Amount(place), place))
    add("measured", "<measure>", lambda r, _: Amount(r["measure"]))


def _shifted(value: str, sign: int, roles: dict[str, Any], _: str) -> Amount:
    return Amount(value, shift=sign * roles["number"])


def _either_number(roles: dict[str, Any], _: str) -> Amount | None:
    is_next = roles["m"] == roles["number"] + 1
    return Amount(f"{roles['number']} or {roles['m']}") if is_next and roles["m"] > 2 else None


def _add_clauses(built: Grammar) -> None:
    add = built.add
    for pattern, joiner in _JOINERS.items():
        add("link", pattern, partial(lambda joiner, *_: joiner, joiner))
    for verb in ("<effect:act>", "<effect:state>"):
        add("step", verb, _step)  # first, so that a phrase's own ending is no modifier
    for verb in ("<effect:act>", "<effect:state>"):
        add("step", f"{verb} <first:modifier>", _step)
        add("step", f"{verb} <first:modifier> <second:modifier>", _step)
    add("steps", "<step>", _steps)
    add("steps", "<step> <link> <steps>", _steps)
    add("clause", "<steps>", lambda r, _: _clause(YOU, r["steps"], implied=True))
    add("clause", "<who> [each|also|both|then] <steps>", lambda r, _: _clause(r["who"], r["steps"]))
    add(
        "clause",
        "<who> [each] may [also] <steps>",
        lambda r, _: _clause(r["who"], r["steps"], r["who"]),
    )
    add("clause", "<who> may <steps> and may <more:steps>", _may_twice)
    add("clause", "<by> may [choose to] have <who> <steps>", _at_choice)
    add("clauses", "you and <who> each <steps>", _both_sides)
    add("clauses", "<clause>", lambda r, _: (r["clause"],))
    add("clauses", "<clause> <link> <clauses>", _clauses)


def _at_choice(roles: dict[str, Any], _: str) -> Clause | None:
    return _clause(roles["who"], roles["steps"], roles["by"]) if is_player(roles["by"]) else None


def _both_sides(roles: dict[str, Any], _: str) -> tuple[Any, ...] | None:
    """What both sides do is worded for each, since a foe has no reserve to draw on."""
    steps = roles["steps"]
    if is_player(roles["who"]) and any(step.effect.phrase.foe for step in steps):
        return (Clause(YOU, steps), "and", Clause(roles["who"], steps))
    return None


def _may_twice(roles: dict[str, Any], _: str) -> Clause | None:
    first, *others = roles["more"]
    return _clause(
        roles["who"], (*roles["steps"], first._replace(joiner="and"), *others), roles["who"]
    )


def _step(roles: dict[str, Any], _: str) -> VerbPhrase:
    modifiers = [roles[role] for role in ("first", "second") if role in roles]
    modifiers.sort(key=lambda modifier: modifier.phrase.tag == "duration")
    return VerbPhrase(roles["effect"], "", tuple(modifiers))


def _steps(roles: dict[str, Any], _: str) -> tuple[VerbPhrase, ...]:
    if "steps" not in roles:
        return (roles["step"],)
    second, *others = roles["steps"]
    return (roles["step"], second._replace(joiner=roles["link"]), *others)


def _clause(
    who: NounPhrase,
    steps: tuple[VerbPhrase, ...],
    chooser: NounPhrase | None = None,
    implied: bool = False,
) -> Clause | None:
    """A clause, if each verb can have this subject. "Gets +1/+1, then draw" has two subjects."""
    for step in steps:
        is_act = step.effect.sort == "act"
        if (is_act and not is_player(who)) or (implied and not is_act):
            return None
        takes_s = not (who.ref == "you" or who.plural or chooser)
        if (
            is_act
            and step.effect.verb.endswith("s") != takes_s
            and step.effect.verb not in _UNCHANGING
        ):
            return None
    return Clause(who, steps, chooser)


def _clauses(roles: dict[str, Any], _: str) -> tuple[Any, ...]:
    """Clauses, with the word that joins each pair between them."""
    first, (second, *others) = roles["clause"], roles["clauses"]
    if all(isinstance(c, Clause) and c.who == YOU and not c.chooser for c in (first, second)):
        joined = _steps({"step": first.steps[-1], "link": roles["link"], "steps": second.steps}, "")
        return (first._replace(steps=first.steps[:-1] + joined), *others)
    return (first, roles["link"], second, *others)


def _add_lists(built: Grammar) -> None:
    add = built.add
    add(
        "grants",
        "<grant> [(, [and]|and) <grants>]",
        lambda r, _: (r["grant"], *r.get("grants", ())),
    )
    add("grants", "<grant:quote> <grants>", lambda r, _: (r["grant"], *r["grants"]))
    add("choices", "<grant> (, [or]|or) (<choices>|<last:grant>)", _choices)
    add("color", f"({'|'.join(ELEMENTS)})", lambda _, word: word)
    add(
        "token",
        "[<title> , a] [legendary] [<body>] [legendary] <words:token_words> tokens? [named <title>]"
        " [with <grants>] [named <title>] [that 's all colors]",
        lambda r, _: Token(r.get("body"), r["words"], r.get("grants", ()), r.get("title", "")),
    )
    add("named_token", "<token>", lambda r, _: r["token"] if r["token"].name else None)
    add(
        "bare_keyword",
        "<grant>",
        lambda r, _: r["grant"] if r["grant"].keyword and not r["grant"].keyword.roles else None,
    )
    add(
        "mark_grants",
        "<grant:bare_keyword> [counter] (, [or]|or) [a|an] <more:mark_grants>",
        _marks,
    )
    add("mark_grants", "<grant:bare_keyword> counter", _marks)
    add(
        "bare_keywords",
        "(a|an) <grant:bare_keyword> counter [(, [and]|and) <more:bare_keywords>]",
        _marks,
    )
    add(
        "bare_keywords", "<grant:bare_keyword> counter [(, [and]|and) <more:bare_keywords>]", _marks
    )
    add("costs", "<clauses>", lambda r, _: r["clauses"])
    for sides in CHAIN:
        word = NUMBERS[sides]
        add("sides", f"(d{sides}|{word}-sided (die|dice))", partial(lambda n, *_: f"d{n}", sides))
    add("creatures", "[<body>] [<words:token_words>] creatures [with <grants>]", _creatures)
    add(
        "creature",
        "[<body>] [legendary] <words:token_words> [named <title>] [with <grants>]",
        _creature,
    )


def _choices(roles: dict[str, Any], _: str) -> tuple[Any, ...]:
    return (roles["grant"], *roles.get("choices", (roles.get("last"),)))


def _marks(roles: dict[str, Any], _: str) -> tuple[Any, ...]:
    return (roles["grant"], *roles.get("more", ()))


def _creature(roles: dict[str, Any], _: str) -> Token:
    return Token(roles.get("body"), roles["words"], roles.get("grants", ()), roles.get("title", ""))


def _creatures(roles: dict[str, Any], word: str) -> Token:
    return _creature(roles | {"words": (*roles.get("words", ()), "creature")}, word)


def _token_words(parse: Parse, at: int) -> Matches:
    """Colours and types. A token may be of a type that no card has."""
    found, end = [], at
    while (word := parse.printed[end]) in _TOKEN_WORDS or word == "creature" or word[:1].isupper():
        end += 1
        if word not in ("and", ","):
            found.append((end, tuple(w for w in parse.printed[at:end] if w not in ("and", ","))))
    return found


def _grant(parse: Parse, at: int) -> Matches:
    keywords = parse.match("keyword", at)
    granted = [(end, Quote(" ".join(parse.printed[at:end]), found)) for end, found in keywords]
    return granted + parse.match("quote", at)
