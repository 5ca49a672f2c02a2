"""Reads from parsed abilities what always holds: bonuses, starting buffs and a bearer's traits."""

from collections.abc import Callable, Iterator

from mtg_dungeon.english import capital
from mtg_dungeon.model.elements import ELEMENTS
from mtg_dungeon.model.entry import Ability, Bonus
from mtg_dungeon.translate.options import require_x
from mtg_dungeon.translate.parsing.abilities import ParsedAbility
from mtg_dungeon.translate.parsing.tree import (
    AmountPhrase,
    Clause,
    GrantedAbility,
    NounPhrase,
    PhraseMatch,
    VerbPhrase,
)
from mtg_dungeon.translate.phrasebook.vocabulary import ADJECTIVES, NOUNS

Needs = tuple[tuple[str, ...], ...]  # in the form of `Bonus.needs`

_SCALED = frozenset({"<modifier> , <then>", "for each <what:counted> , <then>"})
_ANYONE = frozenset({"creature", "permanent", "player", "opponent"})
_TRAITS = frozenset({"artifact", "enchantment", "legendary", "token", "planeswalker", "land"})


def _find_plain_clauses(parsed: ParsedAbility, loosely: bool = False) -> Iterator[Clause]:
    """Yield an ability's clauses that are under no trigger, condition or choice.

    With `loosely`, those scaled by a count or followed by a tail are yielded too.
    """
    shapes = [["clauses"], ["clauses", "tail"]] if loosely else [["clauses"]]
    for sentence in parsed.sentences:
        is_plain = isinstance(sentence, PhraseMatch) and sentence.phrase.pattern == "<then>"
        inner = sentence.roles["then"] if is_plain else None
        if loosely and isinstance(inner, PhraseMatch) and inner.phrase.pattern in _SCALED:
            inner = inner.roles["then"]
        if isinstance(inner, PhraseMatch) and [*inner.roles] in shapes:
            for clause in inner.roles["clauses"]:  # joining words lie between them
                if isinstance(clause, Clause) and not clause.chooser:
                    yield clause


def _find_standing_steps(parsed: ParsedAbility) -> Iterator[tuple[NounPhrase, VerbPhrase]]:
    """Yield the subject and verb phrase of each effect with no cost, condition or duration."""
    if not (parsed.cost or parsed.line.gate):
        for clause in _find_plain_clauses(parsed):
            if not any(m.phrase.tag == "duration" for step in clause.steps for m in step.modifiers):
                yield from ((clause.who, step) for step in clause.steps if not step.modifiers)


def is_self_boost(parsed: ParsedAbility) -> bool:
    """Return whether an ability opens by strengthening its owner. What follows is its price."""
    first = next(_find_plain_clauses(parsed, loosely=True), None)
    if first is None or first.who.ref not in ("self", "bearer"):
        return False
    boost = first.steps[0].effect.roles.get("boost")
    gains = any("grants" in step.effect.roles for step in first.steps)
    if boost and not gains and not any(part[0] == "+" and part != "+0" for part in boost):
        return False
    verbs = (step.effect.verb for step in first.steps if not step.effect.verb.startswith("lose"))
    return next(verbs, "").startswith(("get", "gain", "has", "can"))


def count_starting_buffs(parsed: ParsedAbility, x: int | None) -> int:
    """Return the buffs, less the wounds, that an ability always makes its monster enter with."""
    effects = [step.effect for who, step in _find_standing_steps(parsed) if who.ref == "self"]
    if parsed.keyword and not parsed.line.gate:
        effects.append(parsed.keyword)
    total = 0
    for effect in effects:
        if effect.phrase.tag == "starts":
            count = effect.roles.get("n", AmountPhrase("X")).value
            counter = effect.roles.get("counter")
            sign = {"+1/+1": 1, "-1/-1": -1}.get(counter.phrase.pattern, 0) if counter else 1
            total += sign * (
                count if isinstance(count, int) else require_x(x) if count == "X" else 0
            )
    return total


def find_bonuses(
    parsed: ParsedAbility, word_keyword: Callable[[GrantedAbility], Ability | None]
) -> Iterator[Bonus]:
    """Yield the standing bonuses that an ability gives to allies or to its bearer.

    `word_keyword` makes an ability of a granted keyword, or returns None to leave it out.
    """
    for who, step in _find_standing_steps(parsed):
        bonus, effect = _build_empty_bonus(who), step.effect
        if not bonus or effect.phrase.tag != "lasting":
            continue
        roles = effect.roles
        if "boost" in roles and "boost2" not in roles and "X" not in "".join(roles["boost"]):
            power, toughness = map(int, roles["boost"])
            if who.side == "ally" or who.ref or min(power, toughness) >= 0:
                yield Bonus(bonus.scope, power, toughness, needs=bonus.needs)
        elif effect.verb.startswith("lose"):
            names = [g.keyword.phrase.name for g in roles.get("grants", ()) if g.keyword]
            lost = tuple(name.lower() for name in names or effect.phrase.pattern.split()[1:2])
            if who.side == "ally" or who.ref:
                yield Bonus(bonus.scope, loses=lost, needs=bonus.needs)
        elif "grants" in roles:
            gains = tuple(filter(None, (word_keyword(g) for g in roles["grants"] if g.keyword)))
            if gains:
                yield Bonus(bonus.scope, gains=gains, needs=bonus.needs)
        elif "body" in roles and "".join(roles["body"]).isdecimal():
            power, toughness = map(int, roles["body"])
            yield Bonus(bonus.scope, base=(power, toughness), needs=bonus.needs)


def _build_empty_bonus(who: NounPhrase) -> Bonus | None:
    """Return a bonus with only its scope and needs, for a subject that is a bearer or allies.

    Returns None for any other, or if stat blocks cannot show who is meant.
    """
    if who.ref == "bearer":
        return Bonus("bearer")
    needs = needs_of(who)
    if who.ref or who.side not in ("ally", "") or who.zone or needs is None:
        return None
    is_group = (who.plural or who.det == "each") and "opponent" not in who.words[-1]
    return Bonus("other allies" if who.other else "allies", needs=needs) if is_group else None


def needs_of(noun_phrase: NounPhrase) -> Needs | None:
    """Return the traits that a description asks for, or None if a stat block cannot show them."""
    needs = []
    for group in noun_phrase.words:
        traits = [_as_trait(word) for word in group]
        if None in traits:
            return None
        if not _ANYONE.intersection(group):
            needs.append(tuple(filter(None, traits)))
    for qualifier in noun_phrase.qualifiers:
        grant = qualifier.roles.get("grant")
        word = grant.text if grant else "flying" if "flying" in qualifier.phrase.pattern else None
        if not word:
            return None
        needs.append((word if qualifier.verb == "with" else f"non-{word}",))
    return tuple(needs)


def _as_trait(word: str) -> str | None:
    """Return a noun or adjective as a stat block's trait, such as "non-Human", or else None."""
    plain = word.removeprefix("non-") if word.startswith("non-") else word.removeprefix("non")
    lacks = "non-" if plain != word else ""
    if plain in ELEMENTS or word in _ANYONE:
        return lacks + plain
    if plain in _TRAITS or plain[0].isupper():
        return lacks + capital(plain)
    return None if word in ADJECTIVES or word in NOUNS else lacks + plain
