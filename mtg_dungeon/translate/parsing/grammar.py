"""Builds the grammar from the phrasebook's rows and the rules that join them into sentences."""

from functools import cache, partial
from typing import Any

from mtg_dungeon.english import NUMBERS
from mtg_dungeon.model.dice import CHAIN
from mtg_dungeon.model.elements import ELEMENTS
from mtg_dungeon.translate.parsing.antecedents import is_player
from mtg_dungeon.translate.parsing.engine import Grammar, Matches, Parser
from mtg_dungeon.translate.parsing.lexer import SCANS
from mtg_dungeon.translate.parsing.nouns import add_nouns
from mtg_dungeon.translate.parsing.tenses import add_tenses
from mtg_dungeon.translate.parsing.tree import (
    YOU,
    AmountPhrase,
    Clause,
    GrantedAbility,
    NounPhrase,
    PhraseMatch,
    Token,
    VerbPhrase,
)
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
from mtg_dungeon.translate.phrasebook.vocabulary import CREATURE_TYPES, NOUNS
from mtg_dungeon.translate.phrasebook.wards import WARDS
from mtg_dungeon.translate.phrasebook.zones import ARRIVING, MOVES

# The symbol of each slot that a pattern writes without one: <who> is <who:thing>.
_ROLES = {
    **dict.fromkeys(("who", "what", "to", "by", "also"), "thing"),
    **dict.fromkeys(("n", "m"), "amount"),
    **dict.fromkeys(("cond", "cond2"), "conditions"),
    "measure": "sum",
    "then": "effects",
}

# The phrasebook's rows for each symbol. Of two rows that match the same words, the earlier wins.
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

# Symbols whose matches count as another's. They are apart only to be tried later, or to keep a row
# from beginning with itself.
_COUNTS_AS = {"conditions": "condition", "sum": "measure", "threat": "trigger"}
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
# First words of an act that take no -s, whatever the subject.
_UNINFLECTED = frozenset({"amass", "can", "can't", "secretly", "perpetually"})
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
def get_grammar() -> Grammar:
    """Return the grammar of Magic's rules text, which is built on the first call."""
    built = Grammar(_ROLES)
    built.scans |= SCANS | {"token_words": _scan_token_words, "grant": _scan_grant}
    built.scans["mechanic"] = lambda parser, at: [(at + 1, parser.words[at].capitalize())]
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
                symbol, phrase.pattern, partial(PhraseMatch, _COUNTS_AS.get(symbol, symbol), phrase)
            )
    _add_clauses(built)
    _add_grants_and_tokens(built)
    return built


def _add_amounts(built: Grammar) -> None:
    """Add the symbols that match quantities: `amount`, `count`, `nth` and `measured`."""
    add = built.add
    for pattern, value in _AMOUNT_WORDS.items():
        add("amount", pattern, partial(lambda value, *_: AmountPhrase(value), value))
    add("amount", "<n:count> [additional|more]", lambda r, _: r["n"])
    add("amount", "an additional x", lambda *_: AmountPhrase("X"))
    add("amount", "(twice|two times) x", lambda *_: AmountPhrase("twice X"))
    add("amount", "half x", lambda *_: AmountPhrase("half X"))
    add("amount", "half (that many|that much)", lambda *_: AmountPhrase("half that many"))
    for value in ("X", "that many"):
        for word, sign in (("plus", 1), ("minus", -1)):
            add(
                "count",
                f"{value.lower()} {word} <number>",
                partial(_build_shifted_amount, value, sign),
            )
    add("count", "<number> or <m:number>", _build_either_number)
    add("count", "<number>", lambda r, _: AmountPhrase(r["number"]))
    add("count", "x", lambda *_: AmountPhrase("X"))
    add("count", "that many", lambda *_: AmountPhrase("that many"))
    add("count", "up to <n:count>", lambda r, _: r["n"]._replace(bound="up to"))
    add("count", "at least one", lambda *_: AmountPhrase(1, "at least"))
    add("count", "at least <number>", lambda r, _: AmountPhrase(r["number"], "or more"))
    add("count", "exactly <number>", lambda r, _: AmountPhrase(r["number"], "exactly"))
    add(
        "count",
        "<number> or (more|greater|higher)",
        lambda r, _: AmountPhrase(r["number"], "or more"),
    )
    add(
        "count", "<number> or (less|fewer|lower)", lambda r, _: AmountPhrase(r["number"], "or less")
    )
    add(
        "count", "(fewer|less) than <number>", lambda r, _: AmountPhrase(r["number"] - 1, "or less")
    )
    add("count", "more than <number>", lambda r, _: AmountPhrase(r["number"] + 1, "or more"))
    add("count", "x or (less|fewer)", lambda *_: AmountPhrase("X", "or less"))
    add("count", "x or (more|greater)", lambda *_: AmountPhrase("X", "or more"))
    for place, word in enumerate(_ORDINALS, 1):
        add("nth", word, partial(lambda place, *_: AmountPhrase(place), place))
    add("measured", "<measure>", lambda r, _: AmountPhrase(r["measure"]))


def _build_shifted_amount(value: str, sign: int, roles: dict[str, Any], _: str) -> AmountPhrase:
    """Build the amount for words such as "X plus 2" or "that many minus one"."""
    return AmountPhrase(value, shift=sign * roles["number"])


def _build_either_number(roles: dict[str, Any], _: str) -> AmountPhrase | None:
    """Build the amount for "two or three", or return None unless they are consecutive, from two."""
    is_next = roles["m"] == roles["number"] + 1
    return (
        AmountPhrase(f"{roles['number']} or {roles['m']}") if is_next and roles["m"] > 2 else None
    )


def _add_clauses(built: Grammar) -> None:
    """Add the symbols that join effects into verb phrases, and those into clauses."""
    add = built.add
    for pattern, joiner in _JOINERS.items():
        add("link", pattern, partial(lambda joiner, *_: joiner, joiner))
    for verb in ("<effect:act>", "<effect:state>"):
        add("step", verb, _build_step)  # first, so that a phrase's own ending is no modifier
    for verb in ("<effect:act>", "<effect:state>"):
        add("step", f"{verb} <first:modifier>", _build_step)
        add("step", f"{verb} <first:modifier> <second:modifier>", _build_step)
    add("steps", "<step>", _build_steps)
    add("steps", "<step> <link> <steps>", _build_steps)
    add("clause", "<steps>", lambda r, _: _build_clause(YOU, r["steps"], implied=True))
    add(
        "clause",
        "<who> [each|also|both|then] <steps>",
        lambda r, _: _build_clause(r["who"], r["steps"]),
    )
    add(
        "clause",
        "<who> [each] may [also] <steps>",
        lambda r, _: _build_clause(r["who"], r["steps"], r["who"]),
    )
    add("clause", "<who> may <steps> and may <more:steps>", _build_double_may_clause)
    add("clause", "<by> may [choose to] have <who> <steps>", _build_may_have_clause)
    add("clauses", "you and <who> each <steps>", _build_clause_for_each_side)
    add("clauses", "<clause>", lambda r, _: (r["clause"],))
    add("clauses", "<clause> <link> <clauses>", _build_clauses)


def _build_may_have_clause(roles: dict[str, Any], _: str) -> Clause | None:
    """Build the clause for "you may have it fight", or return None if no player is choosing."""
    return (
        _build_clause(roles["who"], roles["steps"], roles["by"]) if is_player(roles["by"]) else None
    )


def _build_clause_for_each_side(roles: dict[str, Any], _: str) -> tuple[Any, ...] | None:
    """Build a clause for each player in "you and target opponent each draw a card".

    Returns None unless some effect is worded apart for a foe, who has no reserve to draw on.
    """
    steps = roles["steps"]
    if is_player(roles["who"]) and any(step.effect.phrase.foe for step in steps):
        return (Clause(YOU, steps), "and", Clause(roles["who"], steps))
    return None


def _build_double_may_clause(roles: dict[str, Any], _: str) -> Clause | None:
    """Build one optional clause from "you may A and may B", or None if the subject does not fit."""
    first, *others = roles["more"]
    return _build_clause(
        roles["who"], (*roles["steps"], first._replace(joiner="and"), *others), roles["who"]
    )


def _build_step(roles: dict[str, Any], _: str) -> VerbPhrase:
    """Build a verb phrase from an effect and up to two modifiers, with any duration last."""
    modifiers = [roles[role] for role in ("first", "second") if role in roles]
    modifiers.sort(key=lambda modifier: modifier.phrase.tag == "duration")
    return VerbPhrase(roles["effect"], "", tuple(modifiers))


def _build_steps(roles: dict[str, Any], _: str) -> tuple[VerbPhrase, ...]:
    """Build a tuple of verb phrases from the first, and any linking word and others after it."""
    if "steps" not in roles:
        return (roles["step"],)
    second, *others = roles["steps"]
    return (roles["step"], second._replace(joiner=roles["link"]), *others)


def _build_clause(
    who: NounPhrase,
    steps: tuple[VerbPhrase, ...],
    chooser: NounPhrase | None = None,
    implied: bool = False,
) -> Clause | None:
    """Build a clause, or return None if one of its verbs cannot have this subject.

    "Gets +1/+1, then draw" has two subjects. `implied` marks the unspoken "you" of a command.
    """
    for step in steps:
        is_act = step.effect.symbol == "act"
        if (is_act and not is_player(who)) or (implied and not is_act):
            return None
        takes_s = not (who.ref == "you" or who.plural or chooser)
        if (
            is_act
            and step.effect.verb.endswith("s") != takes_s
            and step.effect.verb not in _UNINFLECTED
        ):
            return None
    return Clause(who, steps, chooser)


def _build_clauses(roles: dict[str, Any], _: str) -> tuple[Any, ...]:
    """Build a tuple of clauses, with the word that joins each pair between them.

    Two neighbours that are both plain commands to "you" become one clause.
    """
    first, (second, *others) = roles["clause"], roles["clauses"]
    if all(isinstance(c, Clause) and c.who == YOU and not c.chooser for c in (first, second)):
        joined = _build_steps(
            {"step": first.steps[-1], "link": roles["link"], "steps": second.steps}, ""
        )
        return (first._replace(steps=first.steps[:-1] + joined), *others)
    return (first, roles["link"], second, *others)


def _add_grants_and_tokens(built: Grammar) -> None:
    """Add the symbols for granted abilities, tokens, creatures, colours, costs and dice."""
    add = built.add
    add(
        "grants",
        "<grant> [(, [and]|and) <grants>]",
        lambda r, _: (r["grant"], *r.get("grants", ())),
    )
    add("grants", "<grant:quote> <grants>", lambda r, _: (r["grant"], *r["grants"]))
    add("choices", "<grant> (, [or]|or) (<choices>|<last:grant>)", _build_grant_choices)
    add("color", f"({'|'.join(ELEMENTS)})", lambda _, word: word)
    add(
        "token",
        "[<title> , a] [legendary] [<body>] [legendary] <words:token_words> tokens? [named <title>]"
        " [with <grants>] [named <title>] [that 's all colors]",
        _build_token,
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
        _build_keyword_counters,
    )
    add("mark_grants", "<grant:bare_keyword> counter", _build_keyword_counters)
    add(
        "bare_keywords",
        "(a|an) <grant:bare_keyword> counter [(, [and]|and) <more:bare_keywords>]",
        _build_keyword_counters,
    )
    add(
        "bare_keywords",
        "<grant:bare_keyword> counter [(, [and]|and) <more:bare_keywords>]",
        _build_keyword_counters,
    )
    add("costs", "<clauses>", lambda r, _: r["clauses"])
    for sides in CHAIN:
        word = NUMBERS[sides]
        add("sides", f"(d{sides}|{word}-sided (die|dice))", partial(lambda n, *_: f"d{n}", sides))
    add("creatures", "[<body>] [<words:token_words>] creatures [with <grants>]", _build_creatures)
    add(
        "creature",
        "[<body>] [legendary] <words:token_words> [named <title>] [with <grants>]",
        _build_creature,
    )


def _build_grant_choices(roles: dict[str, Any], _: str) -> tuple[Any, ...]:
    """Build the tuple of granted abilities that a list such as "flying or haste" offers."""
    return (roles["grant"], *roles.get("choices", (roles.get("last"),)))


def _build_keyword_counters(roles: dict[str, Any], _: str) -> tuple[Any, ...]:
    """Build the tuple of keywords in a list of counters, such as "a flying or a reach counter"."""
    return (roles["grant"], *roles.get("more", ()))


def _build_token(roles: dict[str, Any], word: str) -> Token:
    """Build the `Token` for a token. One that has only a name, of no known type, is a creature."""
    token = _build_creature(roles, word)
    name, *others = token.words
    is_described = token.body or token.grants or token.name or others
    if is_described or name in NOUNS or name in CREATURE_TYPES or name.islower():
        return token
    return token._replace(words=(name, "creature"), is_only_named=True)


def _build_creature(roles: dict[str, Any], _: str) -> Token:
    """Build the `Token` for a description of one creature, such as "2/2 green Bear with haste"."""
    return Token(roles.get("body"), roles["words"], roles.get("grants", ()), roles.get("title", ""))


def _build_creatures(roles: dict[str, Any], word: str) -> Token:
    """Build the `Token` for a description that ends in "creatures", such as "1/1 Elf creatures"."""
    return _build_creature(roles | {"words": (*roles.get("words", ()), "creature")}, word)


def _scan_token_words(parser: Parser, at: int) -> Matches:
    """Match a run of colours and types. Any capitalised word counts, as tokens have odd types."""
    found, end = [], at
    while (word := parser.printed[end]) in _TOKEN_WORDS or word == "creature" or word[:1].isupper():
        end += 1
        if word not in ("and", ","):
            found.append((end, tuple(w for w in parser.printed[at:end] if w not in ("and", ","))))
    return found


def _scan_grant(parser: Parser, at: int) -> Matches:
    """Match an ability that is being granted: a keyword, or text in quotation marks."""
    keywords = parser.match("keyword", at)
    granted = [
        (end, GrantedAbility(" ".join(parser.printed[at:end]), found)) for end, found in keywords
    ]
    return granted + parser.match("quote", at)
