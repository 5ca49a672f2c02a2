"""Finds the misspelt names in phrasebook rows, with no card to set them off.

Every known name comes from the table that the wording code itself dispatches on.
"""

import re
from collections.abc import Iterator
from typing import get_args

from mtg_dungeon.model.rule import Event
from mtg_dungeon.translate.meaning.deeds import DEEDS
from mtg_dungeon.translate.meaning.frames import FRAMES, OWN_TRIGGER_PREFIX, TESTS
from mtg_dungeon.translate.meaning.values import FIXED_TARGETS, TALLIES, parse_meanings
from mtg_dungeon.translate.parsing.grammar import _ROLES, TABLES
from mtg_dungeon.translate.phrasebook import Phrase, qualifiers
from mtg_dungeon.translate.phrasebook.keywords import BRIEFS, OWN_TURN_BRIEFS
from mtg_dungeon.translate.phrasebook.reasons import INERT
from mtg_dungeon.translate.phrasebook.sentences import LEADING
from mtg_dungeon.translate.wording import roles
from mtg_dungeon.translate.wording.fields import CONSTANTS, MARKERS
from mtg_dungeon.translate.wording.grant_forms import GRANT_FORMS
from mtg_dungeon.translate.wording.markup import FIELD, TemplateError, require_known, split_field
from mtg_dungeon.translate.wording.noun_forms import FULL_FORMS, NOUN_FORMS
from mtg_dungeon.translate.wording.tags import INERT_PREFIX, Tag
from mtg_dungeon.translate.wording.templates import (
    STANDING_ROLES,
    list_all_roles,
    list_roleless_fields,
)
from mtg_dungeon.translate.wording.tenses import TENSES
from mtg_dungeon.translate.wording.variant_keys import list_known_keys

_KEYS = list_known_keys()
_TAGS = ["", *Tag, *(INERT_PREFIX + reason for reason in INERT)]
_SLOT = re.compile(r"<(\w+)(?::(\w+))?>")
# The rows of these tables are given their subject as `who`, with no slot for it.
_TABLES_WITH_A_SUBJECT = {"act", "state", "event", "fact", "qualifier"}
# The type of value that each symbol of the grammar gives. Any other table gives a "phrase".
_SYMBOLS_BY_TYPE = {
    "noun": "thing again borne chosen counted described earlier exiled ground kind land lost me"
    " next_card owner_of pronoun quality repeated theirs we",
    "amount": "amount count energy measured nth number tickets",
    "boost": "body boost",
    "token": "creature creatures named_token token",
    "grants": "bare_keyword bare_keywords choices grant grants mark_grants",
    "text": "color mana mark mechanic sides title",
    "event": "event past plain",
    "fact": "fact",
    "act": "act",
    "phrase": "clauses costs",
    "unprintable": "nouns rest token_words",
}
TYPE_OF_SYMBOL = dict.fromkeys(TABLES, "phrase") | {
    symbol: name for name, symbols in _SYMBOLS_BY_TYPE.items() for symbol in symbols.split()
}
_EVENTS = get_args(Event)
_DOINGS = [*DEEDS, *FRAMES, *(OWN_TRIGGER_PREFIX + event for event in _EVENTS)]
# The meanings that each table's rows may have. Those of any other table may have none.
_MEANINGS = {
    **dict.fromkeys(("act", "state", "clause", "counter", "sentence", "effects"), _DOINGS),
    **dict.fromkeys(("tail", "modifier"), (*FRAMES, "nothing")),
    **dict.fromkeys(("trigger", "threat", "event"), _EVENTS),
    **dict.fromkeys(("condition", "fact"), TESTS),
    "measure": TALLIES,
    "qualifier": ("with", "without"),
}
_TAKE_A_TALLY = {"for each", "has", "lacks"}


def list_rows() -> list[tuple[str, Phrase]]:
    """Return every row with its table's symbol, and each loose template as if it were a row."""
    rows = [(symbol, row) for symbol, table in TABLES.items() for row in table]
    added_by_parser = [row for row in vars(qualifiers).values() if isinstance(row, Phrase)]
    rows += [("qualifier", row) for row in (*added_by_parser, *qualifiers.HOLDERS.values())]
    rows += [("effects", Phrase("<clauses> <cond>", template)) for template in LEADING.values()]
    for name, brief in (*BRIEFS.items(), *OWN_TURN_BRIEFS.items()):
        keywords = [row for row in TABLES["keyword"] if row.name == name]
        rows += [("state", Phrase(row.pattern, brief)) for row in keywords]
    return rows


def list_templates(row: Phrase) -> list[str]:
    """Return each template of a row: every variant of both its wordings."""
    wordings = [row.say, row.foe or ""]
    return [text for w in wordings for text in ([w] if isinstance(w, str) else w.values())]


def find_faults(symbol: str, row: Phrase) -> list[str]:
    """Return a message, which names the row, for each unknown name in a row of this table."""
    faults = []
    for check, *arguments in _plan_checks(symbol, row):
        try:
            check(*arguments)
        except TemplateError as error:
            faults.append(f"{symbol} “{row.pattern}”: {error}")
    return list(dict.fromkeys(faults))


def _plan_checks(symbol: str, row: Phrase) -> Iterator[tuple]:
    """Yield each check of a row, as a function that raises TemplateError and its arguments."""
    yield require_known, "tag", row.tag, _TAGS
    slots = {"who": {"thing"}} if symbol in _TABLES_WITH_A_SUBJECT else {}
    for role, written in _SLOT.findall(row.pattern):
        slot_symbol = written or _ROLES.get(role, role)
        slots.setdefault(role, set()).add(slot_symbol)
        yield require_known, "symbol", slot_symbol, TYPE_OF_SYMBOL
    for name, whom in parse_meanings(row.does):
        yield require_known, "meaning", name, _MEANINGS.get(symbol, ())
        if whom and symbol != "qualifier":
            known = TALLIES if name in _TAKE_A_TALLY else [*slots, *FIXED_TARGETS]
            yield require_known, "object of a meaning", whom, known
    for wording in (row.say, row.foe or ""):
        for key in () if isinstance(wording, str) else wording:
            yield require_known, "variant key", key, _KEYS
    for template in list_templates(row):
        yield _check_braces, template
        for field in FIELD.findall(template):
            yield _check_field, field, slots


def _check_braces(template: str) -> None:
    """Raise TemplateError if a brace belongs to no field, and so would be printed."""
    if re.search("[{}]", FIELD.sub("", template)):
        raise TemplateError(f"a stray brace in “{template}”")


def _check_field(field: str, slots: dict[str, set[str]]) -> None:
    """Raise TemplateError if a field's name or form is unknown in a row with these slots."""
    if field[0] in MARKERS:
        MARKERS[field[0]].check(field[1:])
        return
    name, form = split_field(field)
    roleless = list_roleless_fields()
    if name in list_all_roles() and name not in roleless:
        require_known("role", name, slots)
    require_known("field", name, [*slots, *roleless])
    if name in STANDING_ROLES:
        require_known("form", form, [*NOUN_FORMS, *FULL_FORMS])
    elif name in slots:
        for symbol in slots[name] & TYPE_OF_SYMBOL.keys():
            _check_role_form(name, form, TYPE_OF_SYMBOL[symbol], slots)
    elif name not in CONSTANTS:
        require_known("form", form, [""])
    elif (forms := CONSTANTS[name].forms) is not None:
        require_known("form", form, forms)


def _check_role_form(role: str, form: str, value_type: str, slots: dict[str, set[str]]) -> None:
    """Raise TemplateError if `roles.word_role` has no such form for this type of value."""
    if value_type == "text":
        value_type = next((name for name in ("mana", "color") if role.startswith(name)), "text")
    if value_type in ("amount", "mana") and form.startswith(roles.SUMMON_PREFIX):
        return
    amount_forms = [*roles.AMOUNT_FORMS, *roles.COUNTED_NOUNS, *slots]
    subject_roles = [name for name in roles.EVENT_SUBJECT_ROLES if name in slots]
    forms = {
        "noun": [*NOUN_FORMS, *FULL_FORMS],
        "amount": amount_forms,
        "mana": [*roles.MANA_FORMS, *amount_forms],
        "boost": roles.BOOST_FORMS,
        "token": roles.TOKEN_FORMS,
        "grants": GRANT_FORMS,
        "color": roles.COLOR_FORMS,
        "text": [""],
        "event": ["", *TENSES, *subject_roles],
        "fact": ["", *TENSES],
        "act": [""],
        "phrase": roles.PhraseForm,
        "unprintable": [],
    }[value_type]
    for part in form.split(" ") if value_type in ("event", "fact") else [form]:
        require_known("form", part, [*forms, roles.SKIP])
