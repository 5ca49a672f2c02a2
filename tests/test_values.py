import pickle
import re
from dataclasses import FrozenInstanceError, replace

import pytest

from mtg_dungeon.patterns import regex
from mtg_dungeon.values import value


@value
class Door:
    kind: str
    dc: int = 10


@value
class Gate:
    kind: str
    dc: int = 10


def test_values_compare_by_class_and_fields():
    assert len({Door("oak"), Door("oak", 10), Door("oak", 11), Gate("oak")}) == 3
    assert Door("oak") != ("oak", 10)


def test_a_value_is_a_frozen_dataclass():
    door = replace(Door("oak"), dc=12)
    assert repr(door) == "Door(kind='oak', dc=12)"
    assert pickle.loads(pickle.dumps(door)) == door
    with pytest.raises(FrozenInstanceError):
        door.dc = 1


def test_a_regex_is_compiled_with_its_flags_only_when_used():
    assert regex("d(\\d+)", re.I).findall("D6 and d8") == ["6", "8"]
    broken = regex("(")
    with pytest.raises(re.error):
        broken.match("")
