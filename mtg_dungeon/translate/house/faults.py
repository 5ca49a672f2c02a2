"""What is wrong with a house rules file, in the words of whoever wrote it."""

import json
import re
from collections.abc import Sequence

from pydantic import ValidationError

from mtg_dungeon.english import listed
from mtg_dungeon.translate.house.names import nearest, plain
from mtg_dungeon.translate.house.schema import AbilitySection, CardSection, RulesFile, TomlTable

MOVE_UP = "Move it to the top of the file, above the first [heading]."
LONGEST_QUOTE = 60

# By how deep a key lies: cards."Serra Angel".abilities.Flying.text
_SECTIONS: dict[int, type[TomlTable]] = {0: RulesFile, 2: CardSection, 4: AbilitySection}
# What a stat block calls them.
_SHORT = {"ac": "armor_class", "hp": "hit_points", "hd": "hit_dice", "dc": "save_dc"}


class Fault(Exception):
    """What is wrong at a key, and what to try."""

    def __init__(self, keys: Sequence[str], problem: str) -> None:
        quoted = (key if re.fullmatch(r"[\w-]+", key, re.A) else shown(key) for key in keys)
        super().__init__(f"{'.'.join(quoted)} {problem}")


def shown(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, default=str)
    return text if len(text) <= LONGEST_QUOTE else f"{text[:LONGEST_QUOTE]}..."


def first_fault(error: ValidationError) -> Fault:
    # A misspelt key also leaves the right one missing, and is the better clue.
    found = min(error.errors(), key=lambda each: each["type"] == "missing")
    keys = [key for key in found["loc"] if isinstance(key, str)]
    if keys[-1] == "[key]":
        return Fault(keys[:-2], "has an empty name. Fill it in, or delete it.")
    if found["type"] == "extra_forbidden":
        return Fault(keys, _unknown(keys[-1], _SECTIONS[len(keys) - 1]))
    if keys[0] == "keywords" and keys[1:] and keys[1] in RulesFile.model_fields:
        return Fault(keys, f"is not a keyword. {MOVE_UP}")
    depth = (len(keys) - 1) // 2 * 2
    field = _SECTIONS[depth].model_fields[keys[depth]]
    if found["type"] == "missing":
        return Fault(keys, f"is missing. Add it, with {field.description}.")
    verb = "hold" if isinstance(found["loc"][-1], int) else "be"
    return Fault(keys, f"cannot {verb} {shown(found['input'])}. Use {field.description}.")


def _unknown(key: str, section: type[TomlTable]) -> str:
    known = list(section.model_fields)
    if key in RulesFile.model_fields:
        return f"is a setting for the whole file. {MOVE_UP}"
    if key in CardSection.model_fields:
        return 'is a setting for a card. Put it right under a heading such as [cards."Opt"].'
    near = nearest(_SHORT.get(plain(key), key), known)
    if near:
        return f"is not a setting. Did you mean {near}?"
    return f"is not a setting. Use {listed(known, 'or')}."
