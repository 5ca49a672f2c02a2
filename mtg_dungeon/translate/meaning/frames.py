"""Puts rows' deeds together under the saves, conditions, counts and durations that frame them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, get_args, get_type_hints

from mtg_dungeon.model.effects import (
    Choose,
    Duration,
    Effect,
    ForEach,
    If,
    Manual,
    OnSave,
    Save,
    Tally,
    walk_effects,
)
from mtg_dungeon.translate.meaning.deeds import DEEDS
from mtg_dungeon.translate.meaning.values import COUNT, RowValues, Setting, is_ours, parse_meanings
from mtg_dungeon.translate.wording.trace import FALLBACK, Sentence, WordedRow, walk_rows

Effects = tuple[Effect, ...]

ALWAYS = "always"  # the meaning of a condition that is true whenever the ability matters
LACKS = "lacks"  # the opposite of "has"
TESTS: tuple[str, ...] = (*get_args(get_type_hints(If)["test"]), ALWAYS, LACKS)
# A row with "on dies", say, holds its own trigger, as "if it would die, instead..." does.
OWN_TRIGGER_PREFIX = "on "
# The meanings of the rows that hold effects, or stand beside them.
FRAMES = {
    "round": "The effects last for a round.",
    "fight": "The effects last for the fight.",
    "while it lives": "The effects last while the card is there.",
    "later": "The effects are put off.",
    "for each": "The effects are repeated for its `what`, or for the tally after the colon.",
    "if done": "The effects depend on the one before.",
    "if not done": "The effects happen if the one before does not.",
    "if kicked": "The effects depend on a better price.",
    "unpaid": "The effects happen unless a price is paid.",
    "unless": "The effects happen unless its condition holds.",
    "instead": "The effects replace those of the sentence before.",
    "otherwise": "The effects happen if the condition of the sentence before fails.",
    "choice": "One of its effects is chosen.",
    "defines": "Its measure is what X is.",
    "price": "Its effects are a price.",
    "waive": "The effects are only another way to pay.",
}
DEED_SYMBOLS = frozenset({"act", "state", "clause"})
_HOLDER_SYMBOLS = frozenset({"sentence", "effects", FALLBACK})
_TEST_SYMBOLS = frozenset({"condition", "fact"})
_DURATIONS: dict[str, Duration] = {name: name for name in ("round", "fight", "while it lives")}
_FIXED_SAVE = re.compile(r"\{dc\} ((?:Body|Reflex|Mind)(?: halves)?)")


def build_effects(sentences: Iterable[Sentence], setting: Setting) -> Effects:
    """Return the effects of some sentences, with any "instead" or "otherwise" as a branch."""
    groups: list[Effects] = []
    for rows in sentences:
        effects = _build_rows(rows, setting)
        names = {row.does for row in walk_rows(rows)}
        earlier = groups[-1] if groups else ()
        if effects and earlier and "otherwise" in names and isinstance(earlier[-1], If):
            groups[-1] = (*earlier[:-1], replace(earlier[-1], otherwise=effects))
        elif len(effects) == 1 and earlier and "instead" in names and isinstance(effects[0], If):
            groups[-1] = (replace(effects[0], otherwise=earlier),)
        elif effects and effects != earlier[-len(effects) :]:  # "Exile it. You may play it."
            groups.append(effects)
    return tuple(effect for group in groups for effect in group)


def _build_rows(rows: Sequence[WordedRow], setting: Setting) -> Effects:
    """Return the effects of the rows within one frame, under those of them that frame the rest."""
    setting = _apply_timing(rows, setting)
    return _frame_effects(_join_rows(rows, setting), rows, setting)


def _apply_timing(rows: Iterable[WordedRow], setting: Setting) -> Setting:
    """Return the setting with any duration or delay that one of these rows gives."""
    for row in rows:
        if row.match.symbol == "modifier" and row.does in _DURATIONS:
            setting = replace(setting, duration=_DURATIONS[row.does])
        elif row.does == "later":
            setting = replace(setting, is_delayed=True)
        elif row.match.symbol == "trigger":
            setting = replace(setting, is_delayed=row.does.startswith("turn"))
    return setting


def _join_rows(rows: Iterable[WordedRow], setting: Setting) -> Effects:
    """Return the effects of each row that has any, with those that "or" joins as a choice."""
    runs: list[list[Effects]] = []
    for row in rows:
        if row.match.symbol not in DEED_SYMBOLS | _HOLDER_SYMBOLS:
            continue
        effects = _build_row(row, setting)
        if effects and row.is_alternative and runs:
            runs[-1].append(effects)
        elif effects:
            runs.append([effects])
    return tuple(e for run in runs for e in ((Choose(tuple(run)),) if run[1:] else run[0]))


def _build_row(row: WordedRow, setting: Setting) -> Effects:
    """Return a row's own deeds and those of the rows within it, framed as they all say."""
    if row.does == "price":
        return ()
    setting = _apply_timing(row.inner, setting)
    deeds = tuple(
        deed
        for meaning in parse_meanings(row.does)
        if meaning.name in DEEDS
        for deed in DEEDS[meaning.name](RowValues(row, setting, meaning.whom))
    )
    inner = _join_rows(row.inner, setting)
    if row.does == "choice" and inner[1:]:
        inner = (Choose(tuple((effect,) for effect in inner)),)
    effects = (*_allow_save(deeds, row, setting), *inner)
    is_plain_frame = row.match.symbol in ("sentence", "effects") and row.inner
    if not row.does and not is_plain_frame:
        effects = (Manual(effects),)
    return _apply_frame(_frame_effects(effects, row.inner, setting), row, setting)


def _allow_save(deeds: Effects, row: WordedRow, setting: Setting) -> Effects:
    """Return a row's deeds, with those that fall on others under the save that its text gives."""
    fixed = _FIXED_SAVE.search(row.template)
    name: Any = str(row.save or "") or (fixed and fixed[1])  # `row.save` may be an enum
    if not name:
        return deeds
    harms = tuple(deed for deed in deeds if _falls_on_others(deed))
    if not harms:
        return deeds
    kind, _, outcome = name.partition(" ")
    save = Save(kind, setting.state.owner.dc, "half" if outcome == "halves" else "none")
    return (OnSave(save, harms), *(deed for deed in deeds if deed not in harms))


def _falls_on_others(effect: Effect) -> bool:
    """Return whether an effect, or one within it, has a target off the card's own side."""
    targets = (getattr(inner, "target", None) for inner in walk_effects([effect]))
    return any(target and not is_ours(target) for target in targets)


def _frame_effects(effects: Effects, rows: Iterable[WordedRow], setting: Setting) -> Effects:
    """Return effects under each condition, tail and modifier among the rows beside them."""
    for row in rows:
        if not effects:
            break
        if row.match.symbol in _TEST_SYMBOLS:
            effects = _apply_condition(effects, row, setting)
        elif row.match.symbol == "tail" and row.does in ("", "instead", "unless"):
            effects = _apply_frame(_frame_effects(effects, row.inner, setting), row, setting)
        elif row.match.symbol in ("tail", "modifier"):
            effects = _apply_frame(effects, row, setting) if row.does else (Manual(effects),)
    return effects


def _apply_frame(effects: Effects, row: WordedRow, setting: Setting) -> Effects:
    """Return effects under what a row's own meaning in FRAMES says, if it has one."""
    name, _, counted = row.does.partition(":")
    if not effects or name == "waive":
        return ()
    match name, effects:
        case "for each", _:
            return (ForEach(setting.tally_of(counted or COUNT, row.roles.get("what")), effects),)
        case "if done", _:
            return (If("done", effects),)
        case "if not done", _:
            return (If("done", (), effects),)
        case "if kicked", _:
            return (If("kicked", effects),)
        case "unpaid", _:
            return (If("unpaid", effects),)
        case "unless", (If() as test,):
            return (replace(test, then=test.otherwise, otherwise=test.then),)
    return effects


def _apply_condition(effects: Effects, row: WordedRow, setting: Setting) -> Effects:
    """Return effects under a condition, or as `Manual` if it has no type."""
    if not row.does:
        parts = [inner for inner in row.inner if inner.match.symbol in _TEST_SYMBOLS]
        return _apply_condition(effects, parts[0], setting) if parts else (Manual(effects),)
    test: Any
    test, _, counted = row.does.partition(":")
    if test == ALWAYS:
        return effects
    tally: Tally | None = None
    if "measure" in row.roles:
        tally = setting.tally_of_measure(row.roles["measure"])
    elif test in ("has", "is", LACKS):
        named = row.roles.get("what") or row.roles.get("quality")
        tally = setting.tally_of(counted or COUNT, named)
    if test == LACKS:
        return (If("has", (), effects, tally),)
    return (If(test, effects, tally=tally),)


def walk_deed_rows(rows: Iterable[WordedRow]) -> Iterator[WordedRow]:
    """Yield each row that has deeds or holds them, leaving out those in triggers and tails."""
    for row in rows:
        if row.match.symbol in DEED_SYMBOLS | _HOLDER_SYMBOLS:
            yield row
            yield from walk_deed_rows(row.inner)
