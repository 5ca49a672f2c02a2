"""Explains what is wrong with a house rules file, in terms of the keys that its writer typed."""

import json
import re
from collections.abc import Sequence

from pydantic import ValidationError

from mtg_dungeon.english import listed
from mtg_dungeon.translate.house.lookup import find_nearest_name, fold_name
from mtg_dungeon.translate.house.schema import AbilitySection, CardSection, RulesFile, TomlTable

MOVE_UP_ADVICE = "Move it to the top of the file, above the first [heading]."
LONGEST_QUOTE = 60

# By how deep a key lies: cards."Serra Angel".abilities.Flying.text
_SECTIONS: dict[int, type[TomlTable]] = {0: RulesFile, 2: CardSection, 4: AbilitySection}
# A stat block's short name for a setting, which a writer may well try as its key.
_SHORT_NAMES = {"ac": "armor_class", "hp": "hit_points", "hd": "hit_dice", "dc": "save_dc"}


class RulesFault(Exception):
    """Raised for a mistake at one key of a house rules file. The message says what to try."""

    def __init__(self, keys: Sequence[str], problem: str) -> None:
        quoted = (key if re.fullmatch(r"[\w-]+", key, re.A) else _quote_value(key) for key in keys)
        super().__init__(f"{'.'.join(quoted)} {problem}")


def _quote_value(value: object) -> str:
    """Return a value as JSON for an error message, cut short if it is long."""
    text = json.dumps(value, ensure_ascii=False, default=str)
    return text if len(text) <= LONGEST_QUOTE else f"{text[:LONGEST_QUOTE]}..."


def explain_validation_error(error: ValidationError) -> RulesFault:
    """Return the most telling of pydantic's errors as a fault that names the key and the fix."""
    # A misspelt key also leaves the right one missing, and is the better clue.
    found = min(error.errors(), key=lambda each: each["type"] == "missing")
    keys = [key for key in found["loc"] if isinstance(key, str)]
    if keys[-1] == "[key]":
        return RulesFault(keys[:-2], "has an empty name. Fill it in, or delete it.")
    if found["type"] == "extra_forbidden":
        return RulesFault(keys, _describe_unknown_key(keys[-1], _SECTIONS[len(keys) - 1]))
    if keys[0] == "keywords" and keys[1:] and keys[1] in RulesFile.model_fields:
        return RulesFault(keys, f"is not a keyword. {MOVE_UP_ADVICE}")
    depth = (len(keys) - 1) // 2 * 2
    field = _SECTIONS[depth].model_fields[keys[depth]]
    if found["type"] == "missing":
        return RulesFault(keys, f"is missing. Add it, with {field.description}.")
    verb = "hold" if isinstance(found["loc"][-1], int) else "be"
    return RulesFault(
        keys, f"cannot {verb} {_quote_value(found['input'])}. Use {field.description}."
    )


def _describe_unknown_key(key: str, section: type[TomlTable]) -> str:
    """Return the advice for a key that this section lacks: where it belongs, or what was meant."""
    known = list(section.model_fields)
    if key in RulesFile.model_fields:
        return f"is a setting for the whole file. {MOVE_UP_ADVICE}"
    if key in CardSection.model_fields:
        return 'is a setting for a card. Put it right under a heading such as [cards."Opt"].'
    near = find_nearest_name(_SHORT_NAMES.get(fold_name(key), key), known)
    if near:
        return f"is not a setting. Did you mean {near}?"
    return f"is not a setting. Use {listed(known, 'or')}."
