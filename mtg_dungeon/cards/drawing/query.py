"""The commonest of Scryfall's search terms, for searching the cache with no network."""

import operator
import re
from collections.abc import Callable

from mtg_dungeon.cards.records.convert import CardRecord, to_card
from mtg_dungeon.english import folded
from mtg_dungeon.errors import OptionError
from mtg_dungeon.model.mana import COLORS, read_mana

RecordTest = Callable[[CardRecord], bool]

_TOKEN = re.compile(r'''[()-]|(?:[^\s()"]|"[^"]*")+|"''')
_TERM = re.compile(r"([a-z]+)(<=|>=|!=|[:=<>])(.*)")
_COMPARISONS = {
    "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge,
    "=": operator.eq, "!=": operator.ne,
}  # fmt: skip
_KEY_ALIASES = {
    "type": "t", "oracle": "o", "color": "c", "identity": "id", "ci": "id", "cmc": "mv",
    "manavalue": "mv", "s": "set", "e": "set", "rarity": "r", "keyword": "kw",
}  # fmt: skip
_TEXT_FIELDS = {"name": "name", "t": "type_line", "o": "oracle_text"}
_COLORS = {name: letter.lower() for letter, name in COLORS.items()} | {"colorless": "c"}
_DEEPEST = 20


def compile_query(query: str) -> RecordTest:
    """Compile a search query, and return the function that tests a record against it.

    Raises `OptionError` for a malformed query, or a term that only Scryfall can answer: none is
    dropped.
    """
    # Reversed, so that `pop` takes the next one.
    tokens = _TOKEN.findall(folded(query))[::-1]
    test = _parse_alternatives(tokens, 0)
    if tokens:
        raise _build_term_error(tokens[-1])
    return test


def _parse_alternatives(tokens: list[str], depth: int) -> RecordTest:
    """Pop terms joined by `and` and `or`, up to a closing bracket, and return their test."""
    groups = [[_parse_operand(tokens, depth)]]
    while tokens and tokens[-1] != ")":
        if tokens[-1] in ("or", "and") and tokens.pop() == "or":
            groups.append([])
        groups[-1].append(_parse_operand(tokens, depth))
    return lambda record: any(all(test(record) for test in group) for group in groups)


def _parse_operand(tokens: list[str], depth: int) -> RecordTest:
    """Pop one term, negation or bracketed group from the tokens, and return its test."""
    if not tokens or depth > _DEEPEST:
        raise OptionError("The search is unfinished, or nested too deeply. Check its brackets.")
    token = tokens.pop()
    if token == "-":
        negated = _parse_operand(tokens, depth + 1)
        return lambda record: not negated(record)
    if token != "(":
        return _compile_term(token)
    test = _parse_alternatives(tokens, depth + 1)
    if not tokens:
        raise OptionError("The search has a bracket that is not closed.")
    tokens.pop()
    return test


def _compile_term(token: str) -> RecordTest:
    """Return the test for one term, such as `t:goblin`. Raises `OptionError` if it is unknown."""
    found = _TERM.fullmatch(token)
    key, sign, value = found.groups() if found else ("name", ":", token)
    key, value = _KEY_ALIASES.get(key, key), value.replace('"', "")
    if not value or value[0] in "/!)" or "~" in value:
        raise _build_term_error(token)
    if key == "mv" and re.fullmatch(r"[0-9]+(\.[0-9]+)?", value):
        return lambda record: _COMPARISONS.get(sign, operator.eq)(
            mana_value_of(record), float(value)
        )
    if key in ("c", "id") and re.fullmatch("[wubrg]+|c", letters := _COLORS.get(value, value)):
        wanted = set(letters.upper()) - {"C"}
        compare = _COMPARISONS.get(sign, operator.ge if key == "c" and wanted else operator.le)
        if key == "id":
            return lambda record: compare(set(record.get("color_identity", ())), wanted)
        return lambda record: compare(set(to_card(record).front.colors), wanted)
    if sign in (":", "="):
        if field := _TEXT_FIELDS.get(key):
            return lambda record: any(
                value in folded(face.get(field, ""))
                for face in (record, *record.get("card_faces", ()))
            )
        if key == "set":
            return lambda record: folded(record.get("set", "")) == value
        if key == "r":
            return lambda record: folded(record.get("rarity", "")).startswith(value)
        if key == "kw":
            return lambda record: value in map(folded, record.get("keywords", ()))
    raise _build_term_error(token)


def mana_value_of(record: CardRecord) -> float:
    """Return a record's mana value: its `cmc`, or else that of its front face's cost."""
    if "cmc" in record:
        return float(record["cmc"])
    return read_mana(to_card(record).front.mana_cost, 0).value


def _build_term_error(token: str) -> OptionError:
    """Return the error that says that a term cannot be answered offline."""
    return OptionError(
        f"Offline, --search cannot answer {token}. It knows name words, t: o: c: id: mv set: r: "
        "and kw:, with -, or, and brackets. Use those, or run without --offline.",
        plain=f"The app is offline, and cannot search for {token}. Try a kind of creature.",
    )
