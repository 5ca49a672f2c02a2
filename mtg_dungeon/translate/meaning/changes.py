"""What it means to make a token, or to change numbers, counters, keywords or costs."""

from dataclasses import replace
from functools import partial
from typing import Any, get_args

from mtg_dungeon.model.effects import (
    SELF,
    Amount,
    Condition,
    Damage,
    Draw,
    Effect,
    ForEach,
    Gift,
    Modify,
    State,
    Summon,
    Target,
    walk_effects,
)
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.translate.meaning.basics import DeedBuilder, Deeds, impose, multiply
from mtg_dungeon.translate.meaning.values import ALLY, NOTHING, RowValues, is_ours, parse_meanings
from mtg_dungeon.translate.parsing.tree import Boost, GrantedAbility, PhraseMatch, Token
from mtg_dungeon.translate.wording.amounts import substitute_x
from mtg_dungeon.translate.wording.tags import Fate
from mtg_dungeon.translate.wording.trace import WordedRow

# The roles of each token that a row makes, and of its number.
_TOKEN_ROLES = (("token", "n"), ("token2", "m"), ("token3", "m2"))
_GRANT_ROLES = ("grants", "grant", "grant2", "keywords", "choices")


def _summon(values: RowValues) -> Deeds:
    """Make each token that the row names: a monster is summoned, and a thing is a gift."""
    row, effects = values.row, list[Effect]()
    entries = iter(row.summons)
    # Whoever is repaid for what was destroyed is a foe (Beast Within, Descent of the Dragons).
    is_foes = values.doer.side == "foe" or (values.doer.side == "any" and values.doer.is_named)
    for role, number in _TOKEN_ROLES:
        token: Token | None = row.roles.get(role)
        if token is None:
            continue
        count = values.amount_in(number)
        has_entry = token.body or "creature" in token.words or (token.name and token.grants)
        entry = next(entries, None) if has_entry else None
        if entry and entry.kind == "aura" and (lent := _lend_effects(entry, values.target)):
            effects += lent
        elif entry is None or entry.kind != "monster":
            noun = next((word for word in token.words if word[0].isupper()), token.name)
            effects.append(Gift(entry.name if entry else noun, count, "foe" if is_foes else "self"))
        elif not is_foes:
            effects.append(Summon(entry.name, count))
    if "token" in row.roles:
        return effects
    # The row's own words name the monster, as amass does, and then its number is a size.
    names = [entry.name for entry in row.summons or values.setting.state.summons[:1]]
    return [Summon(name, Amount() if row.summons else values.amount) for name in names] or [
        Summon()
    ]


def _lend_effects(aura: Entry, bearer: Target) -> Deeds:
    """Return the states and changes of an Aura token, as falling on its bearer."""
    deeds = walk_effects(effect for ability in aura.abilities for effect in ability.rule.effects)
    lasting = (deed for deed in deeds if isinstance(deed, Condition | Modify))
    return [
        replace(d, target=bearer, duration="fight" if d.duration == "always" else d.duration)
        for d in lasting
    ]


def _copy(values: RowValues) -> Deeds:
    """Summon doubles of the row's target, or of a token if it names none."""
    original = values.target if values.noun_phrase and "what" in values.row.roles else ALLY
    return [Summon(count=values.amount, cause="copy", of=original)]


def _double_tokens(values: RowValues) -> Deeds:
    """Summon one more of a token that is being made."""
    return [Summon(cause="copy", of=Target("ally", filter=("Token",)))]


def _give(noun: str, values: RowValues) -> Deeds:
    """Make the row's number of that thing."""
    return [Gift(noun, values.amount)]


def _change(values: RowValues, boost: Boost, cause: Any, times: int = 1) -> Deeds:
    """Change a power and toughness, for each of what X counts if the card defines it."""
    state = values.setting.state
    printed = [substitute_x(state, part) for part in boost]
    attack, armor = (
        int(part) if part.lstrip("+-").isdecimal() else -1 if part[0] == "-" else 1
        for part in printed
    )
    change = Modify(
        values.target,
        attack * times,
        armor * times,
        duration=values.duration_or("fight"),
        cause=cause,
    )
    is_counted = any(not part.lstrip("+-").isdecimal() for part in printed)
    return [ForEach(values.setting.x, (change,))] if is_counted else [change]


def _pump(values: RowValues) -> Deeds:
    """Apply the row's boost. A row with none, such as one that swaps numbers, is taken as +1/+0."""
    return _change(values, values.row.roles.get("boost", Boost("+1", "+0")), "pump")


def _add_counters(boost: Boost, values: RowValues) -> Deeds:
    """Put the row's number of counters, each of which is a boost, on its target."""
    amount = values.amount
    return multiply(amount, _change(values, boost, "counters", amount.points)[0])


def _add_boost_counters(values: RowValues) -> Deeds:
    """Put on counters of an odd size, such as +1/+0."""
    return _add_counters(values.row.roles["counter"].roles["boost"], values)


def _add_marks(values: RowValues) -> Deeds:
    """Put on counters that have only a name, which mark a foe and otherwise just keep a count."""
    if values.row.roles["counter"].roles.get("mark") == "experience":
        return [Gift("experience", values.amount)]
    return impose("marked", values) if values.target.side == "foe" else []


def _put_counters(values: RowValues) -> Deeds:
    """Put counters on something: each kind's row says what it does, and a keyword is granted."""
    counter = values.row.roles.get("counter")
    meanings = parse_meanings(counter.phrase.does) if counter else []
    effects = [
        effect
        for meaning in meanings
        if meaning.name != NOTHING
        for effect in _COUNTER_DEEDS[meaning.name](values)
    ]
    return [*effects, *_grant(values)]


def list_keywords(row: WordedRow) -> list[PhraseMatch]:
    """Return the keywords that a row gives, in any of its roles."""
    grants = list(row.roles["creature"].grants) if "creature" in row.roles else []
    for role in _GRANT_ROLES:
        value = row.roles.get(role, ())
        grants += [value] if isinstance(value, GrantedAbility) else value
    return [grant.keyword for grant in grants if grant.keyword]


def _grant(values: RowValues) -> Deeds:
    """Give keywords, or burden a foe. What is given in quotation marks goes to `Rule.grants`."""
    target, row = values.target, values.row
    names = tuple(keyword.phrase.name.lower() for keyword in list_keywords(row))
    if values.fate == Fate.CHARMED:
        return []  # the haste that comes with a charm only lets it be used
    if target.side == "foe" and row.quoted and not names:
        deeds = walk_effects(e for ability in row.quoted for e in ability.rule.effects)
        hurts = any(isinstance(deed, Damage) and is_ours(deed.target) for deed in deeds)
        return [Condition(target, "poisoned" if hurts else "marked", values.duration_or("fight"))]
    if target.kind == "spell" and "cascade" in names:
        return [Draw(SELF, cause="impulse")]
    return [Modify(target, grants=names, duration=values.duration_or("fight"))] if names else []


def _set_base(values: RowValues) -> Deeds:
    """Set a power and toughness, to the row's body or else to something that is measured."""
    roles = values.row.roles
    if "body" in roles:
        return _change(values, roles["body"], "base")
    amount = values.amount
    if "measure" in roles:
        amount = Amount(1, values.setting.tally_of_measure(roles["measure"]))
    body = Boost(str(amount.points), str(amount.points))
    return multiply(amount, _change(values, body, "base")[0])


def _scale(values: RowValues) -> Deeds:
    """Make a body of */* one point for each of what it measures."""
    tally = values.setting.tally_of_measure(values.row.roles["measure"])
    return [ForEach(tally, (Modify(values.target, 1, 1, duration=values.duration_or("fight")),))]


def _become(values: RowValues) -> Deeds:
    """Change a shape: a thing comes alive, a foe is transformed, and an ally takes a new body."""
    target, row = values.target, values.row
    shape: Token | None = row.roles.get("creature")
    body = row.roles.get("body") or (shape and shape.body)
    is_itself_a_thing = target == SELF and values.setting.state.owner.object_kind != "creature"
    if row.summons or target.kind != "creature" or is_itself_a_thing:
        if shape and not body and "creature" not in shape.words:
            return []
        name = row.summons[0].name if row.summons else ""
        return [Summon(name, Amount(target.count or 1), "animate", target)]
    if target.side == "foe" and (body or values.fate is None):
        tribes = [word for word in shape.words if word[0].isupper()] if shape else []
        return [Condition(target, "transformed", values.duration_or("fight"), " ".join(tribes))]
    return [*(_change(values, body, "base") if body else ()), *_grant(values)]


def _modify(cause: Any, values: RowValues) -> Deeds:
    """Change the row's target in a way that has no numbers of its own."""
    return [Modify(values.target, duration=values.duration_or("fight"), cause=cause)]


def _amplify(values: RowValues) -> Deeds:
    """Multiply or add to the damage that the row's target deals, which is taken as +1/+0."""
    return [Modify(values.target, 1, duration=values.duration_or("fight"), cause="double")]


def _let_pass(values: RowValues) -> Deeds:
    """Let the row's `by` slip past a foe that cannot block it. That foe may still block others."""
    passer = values.target_in("by")
    if passer.side == "foe" or is_ours(values.doer):
        return []
    return impose("elusive", values, passer if is_ours(passer) else replace(passer, side="ally"))


def _cheapen(values: RowValues) -> Deeds:
    """Lower what other cards cost. The card's own cost is no effect."""
    return [] if values.target == SELF else _modify("cheaper", values)


def _make_dearer(values: RowValues) -> Deeds:
    """Raise what others' spells cost. The card's own cost is no effect."""
    target = values.target
    if target == SELF:
        return []
    return impose("silenced", values, Target("ally" if is_ours(target) else "foe", None))


_COUNTER_DEEDS: dict[str, DeedBuilder] = {
    "grow": partial(_add_counters, Boost("+1", "+1")),
    "wither": partial(_add_counters, Boost("-1", "-1")),
    "boost": _add_boost_counters,
    "mark": _add_marks,
    **{state: partial(impose, state) for state in get_args(State)},
}
CHANGE_DEEDS: dict[str, DeedBuilder] = {
    **_COUNTER_DEEDS,
    "counters": _put_counters,
    "summon": _summon,
    "copy": _copy,
    "more tokens": _double_tokens,
    "clue": partial(_give, "Clue"),
    "energy": partial(_give, "energy"),
    "pump": _pump,
    "grant": _grant,
    "base": _set_base,
    "scale": _scale,
    "become": _become,
    "double": partial(_modify, "double"),
    "amplify": _amplify,
    "let pass": _let_pass,
    "attach": partial(_modify, "attach"),
    "cheaper": _cheapen,
    "dearer": _make_dearer,
}
