"""A house rules file as `HouseRules`. pydantic makes this module slow to import."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from pydantic import ValidationError

from mtg_dungeon.errors import RulesError
from mtg_dungeon.inputs import read_input
from mtg_dungeon.model.house_rules import HouseRules, Override, Ruling
from mtg_dungeon.translate.house.faults import MOVE_UP, Fault, first_fault
from mtg_dungeon.translate.house.names import face_key, keyword_called, keyword_names, nearest
from mtg_dungeon.translate.house.schema import VERSION, CardSection, RulesFile
from mtg_dungeon.translate.house.toml import read_toml

MAX_BYTES = 1_000_000


def read_rules(path: Path) -> HouseRules:
    """Raises `RulesError` at the file's first fault."""
    advice = "Name a TOML file of house rules, with lines such as base_ac = 12."
    data, _ = read_input(path, most=MAX_BYTES, error=RulesError, advice=advice)
    if len(data) > MAX_BYTES:
        raise RulesError(f"{path} is over {MAX_BYTES // 10**6} MB. {advice}")
    values = read_toml(data, str(path))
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
            keywords=_keywords(file.keywords),
            cards=_overrides(file.cards),
        )
    except ValidationError as error:
        raise RulesError(f"{path}: {first_fault(error)}") from error
    except Fault as fault:
        raise RulesError(f"{path}: {fault}") from fault


def _keywords(wordings: Mapping[str, str]) -> tuple[tuple[str, str], ...]:
    typed_as: dict[str, str] = {}
    for typed in wordings:
        keys, row = ("keywords", typed), keyword_called(typed)
        if typed in RulesFile.model_fields:
            raise Fault(keys, f"is not a keyword. {MOVE_UP}")
        if not row:
            near = nearest(typed, keyword_names())
            advice = "Use its heading in a stat block, or its name on a card, with no cost."
            raise Fault(
                keys, "is not a keyword. " + (f'Did you mean "{near}"?' if near else advice)
            )
        if row.tag.startswith("inert"):
            raise Fault(keys, "is never shown. Add it to the abilities of a card instead.")
        first = typed_as.setdefault(row.name.lower(), typed)
        if first != typed:
            raise Fault(keys, f'is the same keyword as "{first}". Keep one.')
    return tuple(sorted((name, wordings[typed]) for name, typed in typed_as.items()))


def _overrides(cards: Mapping[str, CardSection]) -> tuple[Override, ...]:
    typed_as: dict[str, str] = {}
    for typed in cards:
        first = typed_as.setdefault(face_key(typed), typed)
        if first != typed:
            raise Fault(("cards", typed), f'is the same card as "{first}". Join the two.')
    return tuple(
        Override(
            name,
            **card.model_dump(exclude={"ruling", "remove", "abilities"}),
            abilities=tuple(_rulings(card)),
        )
        for name, card in sorted(cards.items())
    )


def _rulings(card: CardSection) -> Iterator[Ruling]:
    yield from (Ruling(name, text=None, replaces=name) for name in card.remove)
    yield from (Ruling(name, **ability.model_dump()) for name, ability in card.abilities.items())
    if card.ruling:
        yield Ruling("Ruling", card.ruling, untranslated=True)
