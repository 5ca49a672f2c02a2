"""Reads a house rules file into `HouseRules`. pydantic makes this module slow to import."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from pydantic import ValidationError

from mtg_dungeon.errors import RulesError
from mtg_dungeon.inputs import read_input
from mtg_dungeon.model.house_rules import HouseRules, Override, Ruling
from mtg_dungeon.translate.house.faults import MOVE_UP_ADVICE, RulesFault, explain_validation_error
from mtg_dungeon.translate.house.lookup import (
    face_key_of,
    find_keyword,
    find_nearest_name,
    index_keywords,
)
from mtg_dungeon.translate.house.schema import VERSION, CardSection, RulesFile
from mtg_dungeon.translate.house.toml import parse_toml

MAX_BYTES = 1_000_000


def read_rules(path: Path) -> HouseRules:
    """Read and check the house rules file at `path`, and return its rules.

    Raises `RulesError` if the file cannot be read, or at its first mistake.
    """
    advice = "Name a TOML file of house rules, with lines such as base_ac = 12."
    data, _ = read_input(path, most=MAX_BYTES, error=RulesError, advice=advice)
    if len(data) > MAX_BYTES:
        raise RulesError(f"{path} is over {MAX_BYTES // 10**6} MB. {advice}")
    values = parse_toml(data, str(path))
    version = values.get("version")
    # Checked first, since a newer file has keys that would be reported as mistakes.
    if str(version).isdecimal() and int(str(version)) > VERSION:
        raise RulesError(
            f"{path} is for a newer mtg-dungeon (version = {version}; this one reads up to"
            f" {VERSION}). Upgrade mtg-dungeon to use it."
        )
    try:
        file = RulesFile.model_validate(values)
        return HouseRules(
            **file.model_dump(exclude={"version", "keywords", "cards"}),
            keywords=_build_keyword_wordings(file.keywords),
            cards=_build_overrides(file.cards),
        )
    except ValidationError as error:
        raise RulesError(f"{path}: {explain_validation_error(error)}") from error
    except RulesFault as fault:
        raise RulesError(f"{path}: {fault}") from fault


def _build_keyword_wordings(wordings: Mapping[str, str]) -> tuple[tuple[str, str], ...]:
    """Return the `[keywords]` table as sorted pairs of a keyword's heading and its new wording.

    Raises `RulesFault` for a keyword that is unknown, never shown or given twice.
    """
    typed_as: dict[str, str] = {}
    for typed in wordings:
        keys, row = ("keywords", typed), find_keyword(typed)
        if typed in RulesFile.model_fields:
            raise RulesFault(keys, f"is not a keyword. {MOVE_UP_ADVICE}")
        if not row:
            near = find_nearest_name(typed, index_keywords())
            advice = "Use its heading in a stat block, or its name on a card, with no cost."
            raise RulesFault(
                keys, "is not a keyword. " + (f'Did you mean "{near}"?' if near else advice)
            )
        if row.tag.startswith("inert"):
            raise RulesFault(keys, "is never shown. Add it to the abilities of a card instead.")
        first = typed_as.setdefault(row.name.lower(), typed)
        if first != typed:
            raise RulesFault(keys, f'is the same keyword as "{first}". Keep one.')
    return tuple(sorted((name, wordings[typed]) for name, typed in typed_as.items()))


def _build_overrides(cards: Mapping[str, CardSection]) -> tuple[Override, ...]:
    """Return an override for each card, by name. Raises `RulesFault` for a card given twice."""
    typed_as: dict[str, str] = {}
    for typed in cards:
        first = typed_as.setdefault(face_key_of(typed), typed)
        if first != typed:
            raise RulesFault(("cards", typed), f'is the same card as "{first}". Join the two.')
    return tuple(
        Override(
            name,
            **card.model_dump(exclude={"ruling", "remove", "abilities"}),
            abilities=tuple(_build_rulings(card)),
        )
        for name, card in sorted(cards.items())
    )


def _build_rulings(card: CardSection) -> Iterator[Ruling]:
    """Yield a card's rulings: its removals, its abilities, then any for its untranslated text."""
    yield from (Ruling(name, text=None, replaces=name) for name in card.remove)
    yield from (Ruling(name, **ability.model_dump()) for name, ability in card.abilities.items())
    if card.ruling:
        yield Ruling("Ruling", card.ruling, untranslated=True)
