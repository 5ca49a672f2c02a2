"""Reading a player's file of characters."""

import re
from difflib import get_close_matches
from typing import Any

from pydantic import ValidationError

from mtg_dungeon.english import folded, listed
from mtg_dungeon.errors import OptionError, RulesError
from mtg_dungeon.inputs import read_input
from mtg_dungeon.saves.schema.characters import MOST_CHARACTERS, CharacterFile, StoredSheet
from mtg_dungeon.translate.house.toml import parse_toml

VERSION = 1
MAX_BYTES = 100_000
_HOW_TO_BEGIN = 'Begin each character with a line [[character]], and then name = "Ada".'
_KEYS = tuple("class" if key == "calling" else key for key in StoredSheet.model_fields)
_SHORT_KEYS = {"hp": "hit_points", "ac": "armor_class", "to_hit": "attack_bonus"}
# By key, a line that is right.
_EXAMPLES = {
    "name": '"Ada"', "class": '"fighter"', "level": "3", "hit_points": "24", "armor_class": "16",
    "weapon": '"Axe"', "attack_bonus": "5", "damage": '"1d8+3"', "attacks": "2", "ranged": "true",
    "initiative": "2", "saves": "{ might = 5, body = 4, reflex = 1, mind = 0 }", "spells": "[4, 2]",
}  # fmt: skip


def read_characters(path: str) -> list[StoredSheet]:
    """Return the sheets in a TOML file, or raise `OptionError` at its first mistake."""
    advice = "Name a TOML file of characters, or give --characters ready."
    data, _ = read_input(path, most=MAX_BYTES, error=OptionError, advice=advice)
    if len(data) > MAX_BYTES:
        raise OptionError(f"{path} is too large to be a party. {advice}")
    try:
        values = parse_toml(data, path, heading_advice=_HOW_TO_BEGIN)
    except RulesError as error:
        raise OptionError(str(error)) from error
    version = str(values.get("version"))
    # Checked first, since a newer file has keys that would be reported as mistakes.
    if version.isdecimal() and int(version) > VERSION:
        raise OptionError(
            f"{path} is for a newer mtg-dungeon (version = {version}; this one reads up to"
            f" {VERSION}). Upgrade mtg-dungeon to use it."
        )
    try:
        sheets = CharacterFile.model_validate(values).character
    except ValidationError as error:
        raise OptionError(f"{path}: {_explain(error, values)}") from error
    names = [folded(sheet.name) for sheet in sheets]
    for sheet, name in zip(sheets, names, strict=True):
        if names.count(name) > 1:
            raise OptionError(f"{path}: two characters are named {sheet.name}. Rename one.")
    return sheets


def _explain(error: ValidationError, values: dict[str, Any]) -> str:
    """Return where a file's first mistake is, and what to try. A misspelt key comes first."""
    fault = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
    match fault["loc"]:
        case ("version",):
            return f"the version cannot be read. Write version = {VERSION}."
        case ("character",) if fault["type"] == "too_long":
            return f"a party has at most {MOST_CHARACTERS} characters. Leave some out."
        case ("character", int(place), str(key), *_):
            name = values["character"][place].get("name")
            who = name if isinstance(name, str) and name.strip() else f"character {place + 1}"
            key = "class" if key == "calling" else key
        case ("character", *_):
            return f"it lists no characters. {_HOW_TO_BEGIN}"
        case _:
            return f"{fault['loc'][0]} is out of place. {_HOW_TO_BEGIN}"
    if key not in _KEYS:
        near = _SHORT_KEYS.get(key.lower()) or next(iter(get_close_matches(key.lower(), _KEYS)), "")
        advice = f"Did you mean {near}?" if near else f"The keys are {listed(_KEYS)}."
        return f"{who} has {key}, which is not a key. {advice}"
    example = f"{key} = {_EXAMPLES[key]}"
    if fault["type"] == "missing":
        return f"{who} has no {key}. Add a line such as {example}."
    reason = re.sub(r"^\w+ should", "it should", fault["msg"].removeprefix("Value error, "))
    return f"{who} has {fault['input']!r:.40} for {key}, but {reason}. Write it like {example}."
