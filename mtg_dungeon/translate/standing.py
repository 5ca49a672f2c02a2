"""What parsed abilities say about numbers: standing bonuses, starting buffs and bearers."""

from collections.abc import Callable, Iterator

from mtg_dungeon.english import capital
from mtg_dungeon.model.elements import ELEMENTS
from mtg_dungeon.model.entry import Ability, Bonus
from mtg_dungeon.translate.parsing.abilities import Parsed
from mtg_dungeon.translate.parsing.tree import (
    Amount,
    Clause,
    NounPhrase,
    PhraseMatch,
    Quote,
    VerbPhrase,
)
from mtg_dungeon.translate.phrasebook.vocabulary import ADJECTIVES, NOUNS

Needs = tuple[tuple[str, ...], ...]

_SCALED = frozenset({"<modifier> , <then>", "for each <what:counted> , <then>"})
_ANYONE = frozenset({"creature", "permanent", "player", "opponent"})
_TRAITS = frozenset({"artifact", "enchantment", "legendary", "token", "planeswalker", "land"})


def plain_clauses(parsed: Parsed, loosely: bool = False) -> Iterator[Clause]:
    """The clauses under no trigger, condition or choice; `loosely`, with a count or a tail too."""
    shapes = [["clauses"], ["clauses", "tail"]] if loosely else [["clauses"]]
    for sentence in parsed.sentences:
        is_plain = isinstance(sentence, PhraseMatch) and sentence.phrase.pattern == "<then>"
        inner = sentence.roles["then"] if is_plain else None
        if loosely and isinstance(inner, PhraseMatch) and inner.phrase.pattern in _SCALED:
            inner = inner.roles["then"]
        if isinstance(inner, PhraseMatch) and [*inner.roles] in shapes:
            for clause in inner.roles["clauses"][::2]:
                if isinstance(clause, Clause) and not clause.chooser:
                    yield clause


def _always_on(parsed: Parsed) -> Iterator[tuple[NounPhrase, VerbPhrase]]:
    if not (parsed.cost or parsed.line.gate):
        for clause in plain_clauses(parsed):
            if not any(m.phrase.tag == "duration" for step in clause.steps for m in step.modifiers):
                yield from ((clause.who, step) for step in clause.steps if not step.modifiers)


def boosts_itself(parsed: Parsed) -> bool:
    """Whether it opens by strengthening its owner. What follows that is its price."""
    first = next(plain_clauses(parsed, loosely=True), None)
    if first is None or first.who.ref not in ("self", "bearer"):
        return False
    boost = first.steps[0].effect.roles.get("boost")
    gains = any("grants" in step.effect.roles for step in first.steps)
    if boost and not gains and not any(part[0] == "+" and part != "+0" for part in boost):
        return False
    verbs = (step.effect.verb for step in first.steps if not step.effect.verb.startswith("lose"))
    return next(verbs, "").startswith(("get", "gain", "has", "can"))


def starting_buffs(parsed: Parsed, x: int) -> int:
    """Buffs less wounds that a monster always enters with."""
    effects = [step.effect for who, step in _always_on(parsed) if who.ref == "self"]
    if parsed.keyword and not parsed.line.gate:
        effects.append(parsed.keyword)
    total = 0
    for effect in effects:
        if effect.phrase.tag == "starts":
            count = effect.roles.get("n", Amount("X")).value
            counter = effect.roles.get("counter")
            sign = {"+1/+1": 1, "-1/-1": -1}.get(counter.phrase.pattern, 0) if counter else 1
            total += sign * (count if isinstance(count, int) else x if count == "X" else 0)
    return total


def bonuses(parsed: Parsed, keyword: Callable[[Quote], Ability | None]) -> Iterator[Bonus]:
    for who, step in _always_on(parsed):
        bonus, effect = _touching(who), step.effect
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
            gains = tuple(filter(None, (keyword(g) for g in roles["grants"] if g.keyword)))
            yield from [Bonus(bonus.scope, gains=gains, needs=bonus.needs)] if gains else ()
        elif "body" in roles and "".join(roles["body"]).isdecimal():
            power, toughness = map(int, roles["body"])
            yield Bonus(bonus.scope, base=(power, toughness), needs=bonus.needs)


def _touching(who: NounPhrase) -> Bonus | None:
    """An empty bonus for those whom a clause is about, if their blocks can tell."""
    if who.ref == "bearer":
        return Bonus("bearer")
    needs = needs_of(who)
    if who.ref or who.side not in ("ally", "") or who.zone or needs is None:
        return None
    is_group = (who.plural or who.det == "each") and "opponent" not in who.words[-1]
    return Bonus("other allies" if who.other else "allies", needs=needs) if is_group else None


def needs_of(thing: NounPhrase) -> Needs | None:
    """The traits that a description asks for, or None if a block cannot show them."""
    needs = []
    for group in thing.words:
        traits = [_trait(word) for word in group]
        if None in traits:
            return None
        if not _ANYONE.intersection(group):
            needs.append(tuple(filter(None, traits)))
    for qualifier in thing.qualifiers:
        grant = qualifier.roles.get("grant")
        word = grant.text if grant else "flying" if "flying" in qualifier.phrase.pattern else None
        if not word:
            return None
        needs.append((word if qualifier.verb == "with" else f"non-{word}",))
    return tuple(needs)


def _trait(word: str) -> str | None:
    plain = word.removeprefix("non-") if word.startswith("non-") else word.removeprefix("non")
    lacks = "non-" if plain != word else ""
    if plain in ELEMENTS or word in _ANYONE:
        return lacks + plain
    if plain in _TRAITS or plain[0].isupper():
        return lacks + capital(plain)
    return None if word in ADJECTIVES or word in NOUNS else lacks + plain
