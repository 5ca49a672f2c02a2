"""Builds an ability's whole rule: its trigger, cost, uses, effects and grants."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from mtg_dungeon.model.dice import die_at
from mtg_dungeon.model.effects import (
    Amount,
    Choose,
    Deed,
    Effect,
    If,
    Manual,
    Summon,
    Tally,
    Target,
    walk_effects,
)
from mtg_dungeon.model.rule import Cost, Price, Rule, Trigger, Use, Uses
from mtg_dungeon.translate.lines import Gate, RulesLine
from mtg_dungeon.translate.meaning.changes import list_keywords
from mtg_dungeon.translate.meaning.frames import (
    DEED_SYMBOLS,
    OWN_TRIGGER_PREFIX,
    build_effects,
    walk_deed_rows,
)
from mtg_dungeon.translate.meaning.keywords import rule_of_keyword
from mtg_dungeon.translate.meaning.values import (
    NOTHING,
    UNKNOWN_TALLY,
    RowValues,
    Setting,
    parse_meanings,
)
from mtg_dungeon.translate.options import count_mana
from mtg_dungeon.translate.parsing.abilities import ParsedAbility
from mtg_dungeon.translate.parsing.tree import PhraseMatch
from mtg_dungeon.translate.wording.amounts import substitute_x
from mtg_dungeon.translate.wording.state import WordingState
from mtg_dungeon.translate.wording.trace import FALLBACK, WordedRow, walk_rows

ROMAN = {"I": 1, "II": 2, "III": 3, "IV": 4, "V": 5, "VI": 6}

_TIMES: dict[str, tuple[int, Any]] = {
    "one use": (1, "ever"),
    "once a fight": (1, "fight"),
    "once a day": (1, "day"),
    "once a round": (1, "round"),
    "once a turn": (1, "round"),
    "once on each of its own turns": (1, "round"),
    "twice a turn": (2, "round"),
    "three times a turn": (3, "round"),
}
# The price that each meaning is when it stands before the colon, whatever it is done to.
_PRICES: dict[str, Any] = {
    "spend": "self", "drain": "life", "maim": "life", "damage": "life", "discard": "card",
    "mill": "card", "exhume": "corpse", "unmark": "counters", "energy price": "counters",
    "counters": "counters", "wither": "counters", "tap": "helpers", "untap": "helpers",
}  # fmt: skip
# These give up their target, so the price is whatever kind of thing that is.
_LOSSES = frozenset({"sacrifice", "exile", "bounce", "tuck", "bury"})
_PRICE_OF_KIND: dict[str, Any] = {
    "creature": "ally", "item": "item", "magic": "item", "land": "life", "card": "card",
    "corpse": "corpse", "spell": "card",
}  # fmt: skip
_EARNED = frozenset({"Max speed", "Solved", "∞"})  # labels of abilities that a card gains in time
# A grant of one of these is known by its name alone, as are those that have no rule.
_KNOWN_BY_NAME = frozenset({"Deathtouch", "Defender", "Protection"})
_TRIGGER_WORDS = frozenset({"when", "whenever", "at"})
_THAT_MUCH = {"hits": Tally("damage"), "hurt": Tally("damage"), "heals": Tally("life")}


def uses_of(use: Use | None, recharge_over: int | None, limit: str | None) -> Uses:
    """Return an ability's use, recharge and limits as a value."""
    counts = (_TIMES[words] for words in (limit or "").split(", ") if words in _TIMES)
    return Uses(use, recharge_over, *next(counts, (None, "fight")))


def build_ruling(uses: Uses) -> Rule:
    """Return the rule of a game master's own text, of which only the uses are known."""
    return Rule(uses=uses, effects=(Manual(cause="ruling"),))


def build_unread_rule(line: RulesLine) -> Rule:
    """Return a guess at the rule of a line that could not be translated."""
    from mtg_dungeon.translate.meaning.guess import guess_rule  # slow to load, and seldom needed

    rule = guess_rule("\n".join(part.text for part in (line, *line.modes)))
    return replace(rule, trigger=_find_gate_trigger(line.gate) or rule.trigger)


def build_rule(parsed: ParsedAbility, state: WordingState, uses: Uses) -> Rule:
    """Return the rule of an ability that has just been worded, from the trace in its state."""
    if parsed.enchants:
        return Rule(uses=uses)
    # A keyword may also open a sentence, as in "Mobilize X, where X is...".
    first = parsed.sentences[0] if parsed.sentences else None
    keyword = first.roles.get("keyword") if isinstance(first, PhraseMatch) else parsed.keyword
    if keyword and not parsed.modes:  # Spree and Tiered only head their modes
        rule = _build_keyword_rule(keyword, state)
        rule = replace(rule, effects=_apply_gate(rule.effects, parsed.line.gate))
        return rule if uses == Uses() else replace(rule, uses=uses)
    rule = _build_from_trace(parsed, state, uses)
    found = list(walk_effects(rule.effects, into_manual=True))
    is_untyped = any(isinstance(effect, Manual) for effect in found)
    if not is_untyped or rule.grants or any(isinstance(effect, Deed) for effect in found):
        return rule
    guess = build_unread_rule(parsed.line)
    return replace(rule, trigger=rule.trigger or guess.trigger, effects=guess.effects)


def _build_keyword_rule(keyword: PhraseMatch, state: WordingState) -> Rule:
    """Return the rule of a keyword that the card has or grants."""
    owner = state.owner
    die = str(die_at(max(owner.power, 1), owner.options.rules.chain))
    return rule_of_keyword(keyword, owner.options.x, state.summons, die)


def _apply_gate(effects: tuple[Effect, ...], gate: Gate | None) -> tuple[Effect, ...]:
    """Return effects under the level, rank or other gate that the card must first have reached."""
    if not (effects and gate) or gate.kind == "chapter":
        return effects
    if gate.kind != "label":
        return (If("has", effects, tally=Tally("counters", "self")),)
    return (If("has", effects, tally=UNKNOWN_TALLY),) if gate.value in _EARNED else effects


def _build_from_trace(parsed: ParsedAbility, state: WordingState, uses: Uses) -> Rule:
    """Return the rule of an ability that is written out, from the meanings of its rows."""
    trace = state.trace
    opening = trace.sentences[0] if trace.sentences else []
    rows = [row for part in (trace.sentences, *trace.modes) for rows in part for row in rows]
    setting = Setting(state)
    trigger = _find_gate_trigger(parsed.line.gate)
    if not trigger and not parsed.cost:
        trigger = _find_trigger(opening, setting)
    is_standing = not (trigger or parsed.cost or uses.use or state.owner.object_kind == "spell")
    setting = Setting(
        state,
        "always" if is_standing else None,
        _find_x(rows, setting),
        _THAT_MUCH.get(trigger.event if trigger else "", UNKNOWN_TALLY),
    )
    effects = build_effects(trace.sentences, setting)
    if trace.modes:
        options = tuple(build_effects(mode, setting) for mode in trace.modes)
        labels = tuple(mode.label or "" for mode in parsed.modes)
        effects += (Choose(options, labels if any(labels) else ()),)
    if _has_brief_summons(rows):
        effects = tuple(replace(e, is_brief=True) if isinstance(e, Summon) else e for e in effects)
    added = (inner for row in rows if row.does == "price" for inner in row.inner)
    cost = _build_cost(parsed, [*trace.price, *added], setting)
    if any(price.kind == "self" for price in cost.prices):
        uses = replace(uses, times=1, per="fight")
    is_untyped = any(price.kind == "other" for price in cost.prices)
    if effects and (is_untyped or (trigger and trigger.event == "other")):
        effects = (Manual(effects),)
    effects = _apply_gate(effects, parsed.line.gate)
    return Rule(trigger, cost, uses, effects, tuple(_find_grants(rows, setting)))


def _find_gate_trigger(gate: Gate | None) -> Trigger | None:
    """Return the first round of a Saga's chapter as a trigger, or None for any other gate."""
    if gate and gate.kind == "chapter":
        return Trigger("round", round=ROMAN.get(gate.value.partition(",")[0], len(ROMAN)))
    return Trigger("turn starts") if gate == Gate("label", "Visit") else None


def _find_trigger(opening: Sequence[WordedRow], setting: Setting) -> Trigger | None:
    """Return the trigger that an ability's first sentence opens with, if it has one."""
    for row in opening[:1]:
        rows = [inner for inner in row.inner if inner.match.symbol == "trigger"]
        triggers = [found for inner in rows for found in _list_triggers(inner, setting)]
        known = [found for found in triggers if found.event != "other"]
        if known:
            others = dict.fromkeys(found.event for found in known if found.event != known[0].event)
            return replace(known[0], also=tuple(others))
        if rows or (row.match.symbol == FALLBACK and row.match.verb in _TRIGGER_WORDS):
            return triggers[0] if triggers else Trigger("other")
    for row in walk_deed_rows(opening):
        for name, whom in parse_meanings(row.does):
            if name.startswith(OWN_TRIGGER_PREFIX):
                event: Any = name.removeprefix(OWN_TRIGGER_PREFIX)
                return Trigger(event, RowValues(row, setting, whom or "self").target)
    return None


def _list_triggers(row: WordedRow, setting: Setting) -> Iterator[Trigger]:
    """Yield a trigger for each meaning of a trigger's or an event's row, and of its events."""
    for meaning in parse_meanings(row.does):
        values = RowValues(row, setting, meaning.whom or "who")
        who = values.target
        if meaning.name == "casts" and "what" in row.roles:
            who = replace(who, filter=values.target_in("what").filter)
        event: Any = meaning.name
        yield Trigger(event, who)
    if row.match.symbol == "event" and not row.does:
        yield Trigger("other", RowValues(row, setting).doer)
    for inner in row.inner:
        if inner.match.symbol == "event":
            yield from _list_triggers(inner, setting)


def _find_x(rows: Iterable[WordedRow], setting: Setting) -> Tally:
    """Return what the ability says that X is, or an unknown tally if it does not say."""
    measures = (row.roles["measure"] for row in walk_rows(rows) if row.does == "defines")
    return next(map(setting.tally_of_measure, measures), UNKNOWN_TALLY)


def _has_brief_summons(rows: Iterable[WordedRow]) -> bool:
    """Return whether the ability goes on to do away with what it has summoned."""
    every = list(walk_rows(rows))
    # The first trigger is the ability's own, and any other puts something off.
    own = next((row for row in every if row.match.symbol == "trigger"), None)
    is_put_off = any(row.does in ("later", "turn ends:self") for row in every if row is not own)
    losses = (row.roles.get("what") for row in every if row.does in ("sacrifice", "exile"))
    return is_put_off and any(lost and lost.again for lost in losses)


def _build_cost(parsed: ParsedAbility, rows: Iterable[WordedRow], setting: Setting) -> Cost:
    """Return an ability's cost in mana or loyalty, with the price that each of these rows is."""
    found = (_find_price(row, setting) for row in walk_deed_rows(rows))
    prices = tuple(filter(None, found))
    if not parsed.cost:
        return Cost(prices=prices)
    mana = count_mana(parsed.cost.mana, setting.state.owner.options.x).value
    loyalty = substitute_x(setting.state, parsed.cost.loyalty).replace("X", "1")
    return Cost(mana, int(loyalty) if loyalty else None, prices)


def _find_price(row: WordedRow, setting: Setting) -> Price | None:
    """Return the price that a row of a cost is, or None if it gives nothing up."""
    name = row.does.partition(":")[0]
    if row.is_alternative or name in (NOTHING, "look", "spy"):
        return None
    if row.match.symbol not in DEED_SYMBOLS and row.match.symbol != FALLBACK:
        return None
    values = RowValues(row, setting)
    target = values.target
    is_counted = "what" in row.roles and "n" not in row.roles
    amount = Amount(target.count or 1) if is_counted else values.amount
    kind: Any
    if name in _LOSSES:
        kind = "self" if target.side == "self" else _PRICE_OF_KIND[target.kind]
    else:
        kind = _PRICES.get(name, "other")
    return Price(kind, amount, target.filter if is_counted else ())


def _find_grants(rows: Iterable[WordedRow], setting: Setting) -> Iterator[tuple[Target, Rule]]:
    """Yield the rule of each ability and keyword that is granted, with those who get it."""
    for row in walk_deed_rows(rows):
        quoted = {ability.name for ability in row.quoted} | _KNOWN_BY_NAME
        keywords = (found for found in list_keywords(row) if found.phrase.name not in quoted)
        rules = [ability.rule for ability in row.quoted]
        rules += (_build_keyword_rule(keyword, setting.state) for keyword in keywords)
        for rule in rules:
            if rule.effects or rule.grants:
                yield RowValues(row, setting).target, rule
