"""Rewriting the text of programs with a syntax of their own as ordinary lines, one for one."""

import re

from mtg_dungeon.decklist.headings import heading_of

_HEAD_LINES = 60
_MANALINK_CARD = re.compile(r"\s*\.\d+\s+(\d+)\s+(\S.*)")
_MANALINK_SIDEBOARD = re.compile(r"\s*\.(?:v[a-z]+|sb)\s*", re.IGNORECASE)
_DRAFTMANCER_BLOCKS = ("[Settings]", "[CustomCards]", "[Layouts]")
_DRAFTMANCER_SIGN = re.compile(
    r"\[(?:settings|custom ?cards|layouts|[a-z][\w ]*\(\d+\))\]\s*", re.IGNORECASE
)
_DRAFTMANCER_HEADER = re.compile(r"\[[^\W\d][^\[\]\"{]*\]")
_JSON_STRING = re.compile(r'"(?:[^"\\]|\\.)*"?')
_JSON_NAME = re.compile(r'"name"\s*:\s*"([^"\\]+)"')


def rewrite_dialect(lines: list[str]) -> list[str] | None:
    """Return a Manalink or Draftmancer list as ordinary lines, or None if it is neither."""
    head = lines[:_HEAD_LINES]
    if any(map(_MANALINK_CARD.match, head)):
        return _rewrite_manalink(lines)
    if any(map(_DRAFTMANCER_SIGN.fullmatch, head)) or any(b in lines for b in _DRAFTMANCER_BLOCKS):
        return _rewrite_draftmancer(lines)
    return None


def _rewrite_manalink(lines: list[str]) -> list[str]:
    """Rewrite the `.id count name` lines of Manalink and Shandalar, and their header of remarks.

    Shandalar has a sideboard for each colour of opponent, such as `.vRed`. They become one, in
    which a card counts as it does in the first that has it.
    """
    rewritten = []
    has_cards = is_sideboard = False
    sideboard: set[str] = set()
    for line in lines:
        if card := _MANALINK_CARD.match(line):
            has_cards, name = True, card[2].strip()
            line = "" if name in sideboard else f"{card[1]} {name}"
            if is_sideboard:
                sideboard.add(name)
        elif _MANALINK_SIDEBOARD.fullmatch(line):
            is_sideboard, line = True, "Sideboard"
        elif not has_cards and line.strip("; \t"):
            line = f"// NAME: {line.strip('; ')}"  # only the first title counts
        elif line.lstrip().startswith(";"):
            line = f"// {line}"
        rewritten.append(line)
    return rewritten


def _rewrite_draftmancer(lines: list[str]) -> list[str]:
    """Blank out Draftmancer's settings, layouts and custom cards, and the names of its sheets."""
    rewritten = []
    block, depth = "", 0
    for line in map(str.strip, lines):
        if _DRAFTMANCER_HEADER.fullmatch(line):
            label = line.lower().replace(" ", "")
            block, depth = next((b for b in _DRAFTMANCER_BLOCKS if b.lower() == label), ""), 0
            line = line if heading_of(line) else "[Other]"
        elif block and (depth or line.startswith(("{", "["))):
            title = _JSON_NAME.search(line) if block == "[Settings]" and depth <= 1 else None
            bare = _JSON_STRING.sub("", line)
            depth += sum(map(bare.count, "{[")) - sum(map(bare.count, "}]"))
            block = block if depth > 0 else ""
            line = f"// NAME: {title[1]}" if title else ""
        elif block == "[Layouts]":
            line = ""
        rewritten.append(line)
    return rewritten
