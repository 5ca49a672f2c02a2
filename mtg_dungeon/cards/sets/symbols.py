"""Mana costs and rules text, rewritten with the symbols that Scryfall uses."""

import re
from functools import lru_cache

_NO_COST = frozenset({"-", "—", "NONE", "NO COST", "N/A"})
_BRACKETED = re.compile(r"[{(\[]([^{}()\[\]]*)[})\]]|([^{}()\[\]]+)")
# In "12/W", only the 2 belongs to the hybrid symbol.
_BARE_SYMBOL = re.compile(r"\d{1,7}?(?=2/)|(?:\d+|[^\s,/])(?:/[A-Z])*")
_WHOLE_SYMBOL = re.compile(r"\d+|H[WUBRG]|TK|CHAOS|PW|[^/]{1,2}(?:/[^/]){1,4}")
_UNSLASHED_PAIR = re.compile(r"([WUBRG])(?!\1)[WUBRGP]")
_LOYALTY_COST = re.compile(r"^\[?([+−–-]?)(\d+|X)\]?:", re.MULTILINE)
_RUN = r"(?:[\dWUBRGCXS]/[WUBRGP]|[\dWUBRGCXS]){1,12}"
_BARE_COST = re.compile(rf"(?:^|(?<=, ))(?:{_RUN}|[TQ])(?=(?:, [^:.\n]{{1,80}})?:)", re.MULTILINE)
_BARE_MANA = re.compile(r"(?<=\b[Aa]dd )[WUBRGC]{1,9}(?:(?:,? or |, )[WUBRGC]{1,9}){0,4}\b")
_BRACED = re.compile(r"\{[^{}]{2,20}\}")
_OWN_NAME = re.compile("CARDNAME|~")
_LONGEST_NAME = 200


@lru_cache(maxsize=2048)  # the cards of a bulk file share about a thousand costs
def brace_cost(cost: str) -> str:
    """Return a cost with each symbol in braces: `{2}{W/U}{R/P}` for `2(W/U)H/R`."""
    cost = cost.strip().upper()
    if cost in _NO_COST:
        return ""
    halves = [
        "".join(f"{{{symbol}}}" for symbol in _split_symbols(half)) for half in cost.split("//")
    ]
    return " // ".join(halves).strip()


def _split_symbols(cost: str) -> list[str]:
    """Return the symbols of an upper-case cost, without any brackets around them."""
    symbols = []
    for bracketed, bare in _BRACKETED.findall(cost):
        if _WHOLE_SYMBOL.fullmatch(bracketed):
            symbols.append(bracketed)
        elif _UNSLASHED_PAIR.fullmatch(bracketed):
            symbols.append("/".join(bracketed))
        else:
            symbols += _BARE_SYMBOL.findall(bracketed or bare)
    # Magic Set Editor writes Phyrexian mana as H/R.
    return [f"{s[2:]}/P" if s.startswith(("H/", "P/")) else s for s in symbols]


def tidy_rules(text: str, name: str, *, is_planeswalker: bool) -> str:
    """Return rules text with one ability a line, symbols in braces, and the name for `~`."""
    text = "\n".join(" ".join(line.split()) for line in text.splitlines() if line.strip())
    text = _OWN_NAME.sub(lambda _: name[:_LONGEST_NAME], text)
    text = _BRACED.sub(lambda found: brace_cost(found[0]), text)
    if is_planeswalker:
        text = _LOYALTY_COST.sub(_format_loyalty_cost, text)
    else:
        text = _BARE_COST.sub(lambda found: brace_cost(found[0]), text)
    return _BARE_MANA.sub(lambda found: re.sub("[WUBRGC]", r"{\g<0>}", found[0]), text)


def _format_loyalty_cost(found: re.Match[str]) -> str:
    """Return a matched loyalty cost without brackets, and with a true minus sign."""
    sign = found[1] if found[1] in ("", "+") else "−"
    return f"{sign}{found[2]}:"
