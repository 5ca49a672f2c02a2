"""Finding the saves, checks and DCs in a page's text, and putting them into one game's words."""

import re

from mtg_dungeon.book.page import Box, Bullets, Paragraph, Part, Span, Text
from mtg_dungeon.games.lookup import game_of
from mtg_dungeon.games.profile import RollWording
from mtg_dungeon.model.options import System

_ARMOR = re.compile(r"\bAC (\d{1,9})\b(?! \+)")
_ROLL = re.compile(
    r"\bDC (?P<dc>\d{1,9})\b(?:"
    r" (?P<save>Body|Reflex|Mind)\b(?: save\b)?"
    r"| to (?P<purpose>force|break|pick|find)\b"
    r"| (?P<check>check)\b"
    r"| (?P<already_worded>Wisdom|Will|WIS)\b"  # as in a game's own rule for morale
    r")?"
)


def reword_part(part: Part, system: System) -> Part:
    """Return a part with the rolls of its paragraphs and bullets put into the game's words."""
    if isinstance(part, Box):
        return part._replace(
            parts=tuple(
                _reword_prose(inner, system) if isinstance(inner, Paragraph | Bullets) else inner
                for inner in part.parts
            )
        )
    return _reword_prose(part, system) if isinstance(part, Paragraph | Bullets) else part


def reword_rolls(words: str, system: System, label: str = "") -> str:
    """Return the words with their saves, checks and armour classes as the game would put them.

    `label` is the text just before these words, which can say what a bare DC is for.
    """
    wording = game_of(system).rolls
    if wording is None:
        return words
    for pattern, replacement in wording.phrases:
        words = re.sub(pattern, replacement, words)
    if describe_armor := wording.describe_armor:
        words = _ARMOR.sub(lambda armor: f"AC {describe_armor(int(armor[1]))}", words)
    return _ROLL.sub(lambda roll: _describe_roll(roll, wording, label), words)


def _describe_roll(roll: re.Match[str], wording: RollWording, label: str) -> str:
    """Return the game's words for one match of `_ROLL`, in the text that follows `label`."""
    if roll["already_worded"]:
        return roll[0]
    dc = int(roll["dc"])
    if roll["save"]:
        halves = roll.string.startswith(" halves", roll.end())
        return wording.describe_save(roll["save"], dc, halves=halves)
    is_trap = "disarm" in label and roll.start() <= 1
    purpose = roll["purpose"] or roll["check"] or ("trap" if is_trap else "other")
    return wording.describe_check(purpose, dc)


def _reword_prose(part: Paragraph | Bullets, system: System) -> Paragraph | Bullets:
    """Return a paragraph or a list of bullets with its rolls in the game's words."""
    if isinstance(part, Paragraph):
        return part._replace(text=_reword_spans(part.text, system))
    return part._replace(items=tuple(_reword_spans(item, system) for item in part.items))


def _reword_spans(text: Text, system: System) -> Text:
    """Return the spans with their rolls in the game's words.

    Names are in bold or are links, and flavour is in italics, so those spans stay as they are.
    """
    return tuple(
        span
        if span.style in ("bold", "italic", "move", "dice") or span.link
        else span._replace(words=reword_rolls(span.words, system, before.words))
        for before, span in zip((Span(""), *text), text, strict=False)
    )
