"""The phrasebook: tables of rows, each of which pairs a piece of Magic's language with the table's.

A row is a `Phrase`: a pattern, its wording, and a name for the ability. The tables write it as
`harm(...)` if it falls on foes, `aid(...)` if it falls on allies, and `P(...)`, which is `Phrase`
itself, if it may fall on either. A side that the card names always wins.

    harm("goads? <what>", "{what} {is} goaded{Mind}", "Goad", does="goaded"),

With that row, "Goad target creature" reads "A foe is goaded (DC 12 Mind negates)". In the pattern,
`(a|b)` is a choice, `[a]` is optional, `goads?` has an optional last letter, and `<what>` is a slot.
In the wording, `{what}` is that slot's words, `{is}` agrees with them, and `{Mind}` allows a save.
docs/phrasebook.md lists every slot, field and variant.

To add a row:

1. Choose the table for its part of speech: `acts.py` for what a player does, `states.py` for what
   a creature does or has, `triggers.py` for when, `conditions.py` for if, and so on. `TABLES` in
   `parsing/grammar.py` lists them all. For a keyword, see the head of `keywords.py`.
2. Write it on one line, above any wider row that reads the same words, since the earlier wins.
   If one card forces it, name the card in a comment.
3. Use every slot in the wording, or drop one on purpose with `{what:skip}`.
4. Say what it means with `does`, from the tables in `translate/meaning/`. A row without it has no
   type, so what it does is not rated, and is adapted only by guesswork.
5. Test its wording in `tests/translate/`, with invented card text.

`benchmarks/phrasebook.py` reports the rows that no card uses.
"""

from collections.abc import Mapping
from typing import Literal, NamedTuple

# Whom a row falls on where the card names no side: foes, allies, or either.
Aim = Literal["harm", "help", ""]
# One template, or variants keyed by what is acted on, such as "ally creature", "item" or "any".
Wording = str | Mapping[str, str]


class Phrase(NamedTuple):
    """A row of the phrasebook: a pattern of Magic's words, and what the table is told for them."""

    pattern: str
    say: Wording
    name: str = ""  # what it would call its ability. `wording/naming.py` picks among those offered
    aim: Aim = ""
    foe: Wording | None = None  # replaces `say` when a foe acts. `{}` leaves that untranslated
    tag: str = ""  # a fact that code asks about, such as "draws", "reaction" or "duration"
    does: str = ""  # what it means, such as "destroy" or "heal, draw": see `translate/meaning/`


def harm(
    pattern: str, say: Wording, name: str = "", foe: Wording | None = None, tag: str = "", does: str = ""
) -> Phrase:
    """Return a row that falls on foes, where the card names no side."""
    return Phrase(pattern, say, name, "harm", foe, tag, does)


def aid(
    pattern: str, say: Wording, name: str = "", foe: Wording | None = None, tag: str = "", does: str = ""
) -> Phrase:
    """Return a row that falls on allies, where the card names no side."""
    return Phrase(pattern, say, name, "help", foe, tag, does)


def amount_of(noun: str) -> str:
    """Return a pattern for an amount `n` of the noun: "two cards", or "cards equal to its power"."""
    return f"(<n> {noun}|[a number of|an amount of] {noun} equal to <n:measured>)"
