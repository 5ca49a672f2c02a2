"""Writes the reference in docs/phrasebook.md from the tables that the wording code reads."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import get_args

from mtg_dungeon.model.rule import Event
from mtg_dungeon.translate.meaning.deeds import DEEDS
from mtg_dungeon.translate.meaning.frames import FRAMES, OWN_TRIGGER_PREFIX, TESTS
from mtg_dungeon.translate.meaning.values import FIXED_TARGETS, TALLIES
from mtg_dungeon.translate.wording import fields, roles
from mtg_dungeon.translate.wording.grant_forms import GRANT_FORMS
from mtg_dungeon.translate.wording.noun_forms import FULL_FORMS, NOUN_FORMS
from mtg_dungeon.translate.wording.object_kinds import OBJECT_KINDS
from mtg_dungeon.translate.wording.tags import INERT_PREFIX, Fate, Tag
from mtg_dungeon.translate.wording.templates import STANDING_ROLES
from mtg_dungeon.translate.wording.tenses import TENSES
from mtg_dungeon.translate.wording.variant_keys import KEY_RULES, SIDES, CaseKey

PAGE = Path(__file__).parents[2] / "docs" / "phrasebook.md"
COMMAND = "python -m tests.translate.phrasebook_page"
_START = f"<!-- Generated from here by: {COMMAND} -->"
_END = "<!-- End of the generated part. -->"


def update_reference(page: str) -> str:
    """Return the page with everything between its two markers written afresh."""
    head, tail = page[: page.index(_START)], page[page.index(_END) :]
    return "\n\n".join([head + _START, *_list_blocks(), tail])


def _list_blocks() -> list[str]:
    """Return the reference's headings, paragraphs and tables, in order."""
    agreements = (
        f"`{{{name}}}` ({words.singular or 'nothing'}, {words.plural or 'nothing'})"
        for name, words in fields.AGREEMENTS.items()
    )
    return [
        "## Fields",
        "A field is a role of the pattern, or one of these."
        f" {_format_names(STANDING_ROLES, '{{{}}}', ' and ')} are the card's “you” and the card"
        " itself, and take the forms of a noun phrase.",
        f"These agree with the subject (singular, plural): {', '.join(agreements)}.",
        _format_table("Field", "{{{}}}", {name: c.word for name, c in fields.CONSTANTS.items()}),
        "A save is printed at the end of its clause, and only if the harm falls on a foe.",
        _format_table("Save", "{{{}}}", fields.SaveField),
        "A marker prints nothing.",
        _format_table("Marker", "{{{}...}}", {s: m.record for s, m in fields.MARKERS.items()}),
        f"The uses are {_format_names(fields.USES)}.",
        f"The limits are {_format_names(fields.LIMITS)}.",
        "## Forms",
        f"Any role takes `{roles.SKIP}`, which drops it on purpose. A form that “refuses” leaves"
        " the ability untranslated.",
        "### A noun phrase",
        _format_forms("what", FULL_FORMS | NOUN_FORMS),
        "### An amount",
        _format_forms("n", roles.AMOUNT_FORMS),
        "An amount also counts another role (`{n:token}`), a monster"
        f" (`{{n:{roles.SUMMON_PREFIX}1/1 Warrior}}`), or one of these nouns:"
        f" {_format_names(roles.COUNTED_NOUNS)}.",
        "### A mana cost",
        "A role whose name begins with `mana` takes every form of an amount, and these.",
        _format_forms("mana", roles.MANA_FORMS),
        "### A colour",
        _format_forms("color", roles.COLOR_FORMS),
        "### A boost or a body",
        _format_forms("body", roles.BOOST_FORMS),
        "### A token, or what something becomes",
        _format_forms("token", roles.TOKEN_FORMS),
        "### Granted abilities",
        _format_forms("grants", GRANT_FORMS),
        "### An event or a fact",
        "Its subject is `who`, and its forms can be combined: `{event:past relative}`."
        f" {_format_names(roles.EVENT_SUBJECT_ROLES, '{{event:{}}}', ' and ')} take that role as"
        " the subject instead.",
        _format_forms("event", TENSES),
        "### Clauses, or another row",
        _format_forms("then", roles.PhraseForm),
        "## Variant keys",
        "These keys are looked for first.",
        _format_table("Key", "{}", CaseKey),
        "Then the first of these that fits what is acted on is used. A `side` is"
        f" {_format_names(SIDES, joiner=' or ')}, and a `base` is a kind.",
        _format_table("Key", "{}", {_mark_parts(r.shape): r.description for r in KEY_RULES}),
        _format_table("Kind", "{}", OBJECT_KINDS),
        _format_table("Fate", "{}", Fate),
        "## Tags",
        f"A keyword's tag may also be `{INERT_PREFIX}<reason>`, with a reason from `INERT`.",
        _format_table("Tag", "{}", Tag),
        "## Meanings",
        "A deed falls on the row's `what`, or else its `who`, unless a colon names another role or"
        f" one of {_format_names(FIXED_TARGETS)}. Its amount is `n`.",
        _format_table("Deed", "{}", _group_deeds()),
        "A sentence, a tail or a modifier may instead frame the effects beside it. A sentence with"
        " no meaning only holds them.",
        _format_table("Frame", "{}", FRAMES),
        f"A trigger or an event is one of {_format_names(get_args(Event))}. It happens to `who`,"
        " unless a colon says otherwise. A row that holds its own trigger has"
        f" `{OWN_TRIGGER_PREFIX}dies` or the like.",
        f"A condition or a fact is one of {_format_names(TESTS)}.",
        f"A measure is one of {_format_names(TALLIES)}. So is what follows the colon of `for each`,"
        " `has` or `lacks`.",
        "A qualifier may be `with` or `without` its `grant`, or the keyword after the colon.",
    ]


def _group_deeds() -> dict[str, Callable]:
    """Return the function behind each deed, keyed by the names of all the deeds that share it."""
    names: dict[Callable, list[str]] = {}
    for name, builder in DEEDS.items():
        names.setdefault(getattr(builder, "func", builder), []).append(name)
    return {"`, `".join(shared): function for function, shared in names.items()}


def _mark_parts(shape: str) -> str:
    """Return a key's shape with angle brackets for braces, which on this page mean a field."""
    return shape.replace("{", "<").replace("}", ">")


def _format_names(names: Iterable[str], spelling: str = "{}", joiner: str = ", ") -> str:
    """Return the names on one line, each as code and put into `spelling`."""
    return joiner.join(f"`{spelling.format(name)}`" for name in names)


def _format_forms(role: str, forms: Mapping | Iterable) -> str:
    """Return a table of forms, each spelt as a field of this role."""
    spelt = {
        role + (form if form in ("", "'s") else f":{form}"): line
        for form, line in _collect_descriptions(forms).items()
    }
    return _format_table("Form", "{{{}}}", spelt)


def _format_table(heading: str, spelling: str, entries: Mapping | Iterable) -> str:
    """Return a Markdown table of names, each put into `spelling`, and their descriptions."""
    lines = _collect_descriptions(entries).items()
    rows = (f"| `{spelling.format(name)}` | {line} |" for name, line in lines)
    return "\n".join([f"| {heading} | Meaning |", "|---|---|", *rows])


def _collect_descriptions(entries: Mapping | Iterable) -> dict[str, str]:
    """Return a line for each name of a described enum, or of a table of handlers or of text."""
    if not isinstance(entries, Mapping):
        return {member.value: member.description for member in entries}
    return {
        name: entry if isinstance(entry, str) else inspect.getdoc(entry).splitlines()[0]
        for name, entry in entries.items()
    }


if __name__ == "__main__":
    PAGE.write_text(update_reference(PAGE.read_text("utf-8")), "utf-8")
