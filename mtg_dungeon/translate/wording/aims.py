"""Whether an effect is a harm or a help, and what follows from that for each side."""

import re
from typing import Any

from mtg_dungeon.translate.parsing.antecedents import nouns_of
from mtg_dungeon.translate.parsing.tree import YOU, Clause, PhraseMatch, VerbPhrase
from mtg_dungeon.translate.phrasebook import Aim
from mtg_dungeon.translate.wording.amounts import boost_aim

# A granted ability that its owner would rather not have.
_BURDEN = re.compile(
    r"[^:]*(?:~ can't (?:attack|block)|~ doesn't untap|~ gets -"
    r"|, (?:sacrifice |destroy (?:~|it|this))"
    r"|you lose \d|damage to you\b|-1/-1 counter on ~)|[Dd]efender$|echo|[Cc]umulative|[Dd]ecayed"
)
_PUNY, _MIGHTY = 2, 8  # power and toughness together
_HINDERS = re.compile(r"cannot| only |must|lose\{|neither|\{grants\}")
_NO_SAVE = re.compile(r"\{(?:Body|Reflex|Mind|dc|then)|saving|may save|raised| rise|regenerate")
_USUAL_SAVES = {"creature": "{Mind}", "item": "{Reflex}"}


def aim_of(reading: PhraseMatch) -> Aim:
    if "grants" in reading.roles and any(_BURDEN.match(g.text) for g in reading.roles["grants"]):
        return "harm"
    if reading.phrase.aim or reading.sort not in ("act", "state"):
        return reading.phrase.aim
    if "boost" in reading.roles:
        return boost_aim(reading.roles["boost"])
    body = reading.roles.get("body")
    if body and "".join(body).isdecimal():
        size = sum(map(int, body))
        return "harm" if size <= _PUNY else "help" if size >= _MIGHTY else ""
    counter: PhraseMatch | None = reading.roles.get("counter")
    return aim_of(counter._replace(sort="act")) if counter else ""


def for_each_side(clause: Clause) -> tuple[Any, ...]:
    """When each player is harmed and then helped, the harm is the foes' and the help is not."""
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
    """A draw that is followed by a discard is all one exchange, but a loss of life is a harm."""
    aims = [aim_of(step.effect) for step in steps]
    is_plain = not any("what" in step.effect.roles for step in steps)
    return is_plain and aims == ["help", "harm"] and steps[1].effect.verb == "loses"


def with_save(template: str, sort: str) -> str:
    """Any harm to a foe, or to what it carries, allows a save."""
    if sort not in _USUAL_SAVES or not _HINDERS.search(template) or _NO_SAVE.search(template):
        return template
    return template + _USUAL_SAVES[sort]
