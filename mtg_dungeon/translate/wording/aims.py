"""Whether an effect is a harm or a help, and what follows from that for each side."""

import re
from typing import Any

from mtg_dungeon.translate.parsing.antecedents import nouns_of
from mtg_dungeon.translate.parsing.tree import YOU, Clause, PhraseMatch, VerbPhrase
from mtg_dungeon.translate.phrasebook import Aim
from mtg_dungeon.translate.wording.amounts import aim_of_boost

# A granted ability that its owner would rather not have.
_BURDEN = re.compile(
    r"[^:]*(?:~ can't (?:attack|block)|~ doesn't untap|~ gets -"
    r"|, (?:sacrifice |destroy (?:~|it|this))"
    r"|you lose \d|damage to you\b|-1/-1 counter on ~)|[Dd]efender$|echo|[Cc]umulative|[Dd]ecayed"
)
# Power plus toughness: a new body is a harm up to the first, and a help from the second.
_PUNY, _MIGHTY = 2, 8
_HINDERS = re.compile(r"cannot| only |must|lose\{|neither|\{grants\}")
_NO_SAVE = re.compile(r"\{(?:Body|Reflex|Mind|dc|then)|saving|may save|raised| rise|regenerate")
_USUAL_SAVES = {"creature": "{Mind}", "item": "{Reflex}"}


def aim_of(match: PhraseMatch) -> Aim:
    """Return "harm" or "help" for a match, from its row or what it gives, or "" if neither."""
    if "grants" in match.roles and any(_BURDEN.match(g.text) for g in match.roles["grants"]):
        return "harm"
    if match.phrase.aim or match.symbol not in ("act", "state"):
        return match.phrase.aim
    if "boost" in match.roles:
        return aim_of_boost(match.roles["boost"])
    body = match.roles.get("body")
    if body and "".join(body).isdecimal():
        size = sum(map(int, body))
        return "harm" if size <= _PUNY else "help" if size >= _MIGHTY else ""
    counter: PhraseMatch | None = match.roles.get("counter")
    return aim_of(counter._replace(symbol="act")) if counter else ""


def split_by_side(clause: Clause) -> tuple[Any, ...]:
    """Split a clause that harms and helps each player into the foes' harm and the allies' help.

    Returns clauses with a joining word between them, or () if the clause needs no splitting.
    """
    who, (*harms, last) = clause.who, clause.steps
    if who.det != "each" or who.other or nouns_of(who) != {"player"} or not harms:
        return ()
    if not clause.chooser and _is_a_gift_with_a_price(clause.steps):
        return (Clause(YOU, clause.steps[:1]), "and", Clause(who, clause.steps[1:]))
    if aim_of(harms[0].effect) != "harm" or aim_of(last.effect) != "help":
        return ()
    if clause.chooser:
        return (Clause(YOU, clause.steps, YOU),)
    if "what" in last.effect.roles:
        return ()
    return (Clause(who, tuple(harms)), "then", Clause(YOU, (last,)))


def _is_a_gift_with_a_price(steps: tuple[VerbPhrase, ...]) -> bool:
    """Return whether the steps are a help and then a loss of life, with no object.

    A draw that is followed by a discard is all one exchange, and so does not count.
    """
    aims = [aim_of(step.effect) for step in steps]
    is_plain = not any("what" in step.effect.roles for step in steps)
    return is_plain and aims == ["help", "harm"] and steps[1].effect.verb == "loses"


def add_usual_save(template: str, object_kind: str) -> str:
    """Return the template with a save added, if it hinders a creature or an item and has none."""
    if (
        object_kind not in _USUAL_SAVES
        or not _HINDERS.search(template)
        or _NO_SAVE.search(template)
    ):
        return template
    return template + _USUAL_SAVES[object_kind]
