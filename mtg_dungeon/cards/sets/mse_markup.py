"""The tags within a Magic Set Editor field, such as `<sym>` and `<atom-cardname>`."""

import re

from mtg_dungeon.cards.sets.symbols import brace_cost

_TAG = re.compile(r"<(/?)([a-zA-Z][^<>\s]{0,80}(?: [^<>\n]{0,80})?)>")
_SPANS = {
    "sym": "symbols",
    "sym-auto": "symbols",
    "soft": "hidden",
    "sep-soft": "hidden",
    "atom-cardname": "name",
    "atom-legname": "short name",
}
_ESCAPED_BRACKET = "\x01"


def strip_markup(value: str) -> str:
    """Return a field's plain text, with symbols in braces and `~` where the card names itself."""
    parts: list[str] = []
    span, start, position = "", 0, 0
    for tag in _TAG.finditer(value):
        parts.append(value[position : tag.start()])
        position = tag.end()
        kind = _SPANS.get(tag[2], "")
        if kind and not (span or tag[1]):
            span, start = kind, len(parts)
        elif span and kind == span and tag[1]:
            parts[start:] = [_rewrite_span(span, "".join(parts[start:]))]
            span = ""
    return "".join([*parts, value[position:]]).replace(_ESCAPED_BRACKET, "<").strip()


def _rewrite_span(kind: str, text: str) -> str:
    """Return what stands for the text between a pair of tags, by the kind of the pair."""
    if kind == "symbols":
        return ", ".join(brace_cost(part) for part in text.split(","))
    if kind == "hidden":
        return " "
    # The full name that is stored may be out of date.
    return text if kind == "short name" and text not in ("", "LEGENDNAME") else "~"
