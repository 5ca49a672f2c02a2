"""Saves, checks and DCs, put into one game's words."""

import re
from bisect import bisect_left

from mtg_dungeon.book.page import Box, Bullets, Paragraph, Part, Span, Text
from mtg_dungeon.games.old_school import UNARMOURED
from mtg_dungeon.games.words import CHECKS, PHRASES, SAVES
from mtg_dungeon.model.options import System

SHADOWDARK_DCS = (9, 12, 15, 18)
_SHADOWDARK_EDGES = (9, 13, 16)
PLAIN_DC = 12  # as hard as an OSE ability check with no modifier

_ARMOR = re.compile(r"\bAC (\d{1,9})\b(?! \+)")
_ROLL = re.compile(
    r"\bDC (\d{1,9})\b(?: (Body|Reflex|Mind)\b(?: save\b)?"
    r"|( to (?:force|break|pick|find)| check)\b|( (?:Wisdom|Will|WIS)\b))?"
)


def reworded(part: Part, system: System) -> Part:
    if isinstance(part, Box):
        return part._replace(
            parts=tuple(
                _lines(inner, system) if isinstance(inner, Paragraph | Bullets) else inner
                for inner in part.parts
            )
        )
    return _lines(part, system) if isinstance(part, Paragraph | Bullets) else part


def in_words(words: str, system: System, label: str = "") -> str:
    """`label` is the bold text before these words, which can say what a bare DC is for."""
    for pattern, other in PHRASES.get(system, ()):
        words = re.sub(pattern, other, words)
    if system == "ose":
        words = _ARMOR.sub(lambda ac: f"AC {UNARMOURED - int(ac[1])} [{ac[1]}]", words)

    def roll(found: re.Match[str]) -> str:
        dc, save, purpose, ready = int(found[1]), *found.groups()[1:]
        if ready:
            return found[0]
        if save:
            halves = f"{save} halves" if words.startswith(" halves", found.end()) else save
            form = SAVES[system].get(halves) or SAVES[system][save]
        else:
            is_trap = "disarm" in label and found.start() <= 1
            form = CHECKS[system][purpose or ("trap" if is_trap else "")]
        harder = int((dc - PLAIN_DC) / 2)
        if system == "shadowdark":
            dc = SHADOWDARK_DCS[bisect_left(_SHADOWDARK_EDGES, dc)]
        return form.format(dc=dc, modifier=f" at {harder:+}" if harder else "")

    return _ROLL.sub(roll, words) if "DC " in words else words


def _lines(part: Paragraph | Bullets, system: System) -> Paragraph | Bullets:
    if isinstance(part, Paragraph):
        return part._replace(text=_text(part.text, system))
    return part._replace(items=tuple(_text(item, system) for item in part.items))


def _text(text: Text, system: System) -> Text:
    """Names are in bold or are links, and flavour is in italics, so those stay as they are."""
    return tuple(
        span
        if span.style in ("bold", "italic") or span.link
        else span._replace(words=in_words(span.words, system, before.words))
        for before, span in zip((Span(""), *text), text, strict=False)
    )
