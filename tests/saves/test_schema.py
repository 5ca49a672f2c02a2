"""The stored shapes keep up with the working classes, and can differ from them."""

from dataclasses import dataclass, fields, is_dataclass
from typing import ClassVar, Literal, get_args, get_origin, get_type_hints

import pytest
from pydantic import Field, ValidationError

from mtg_dungeon.batch.record import FolderRecord
from mtg_dungeon.model.campaign import Campaign
from mtg_dungeon.model.dungeon import Dungeon
from mtg_dungeon.play.state import GameState
from mtg_dungeon.saves.schema.adventure import StoredCampaign, StoredDungeon
from mtg_dungeon.saves.schema.base import Stored, describe_first_fault
from mtg_dungeon.saves.schema.batch_record import StoredRecord
from mtg_dungeon.saves.schema.game import StoredState


def leaves(hint):
    """The classes and literal values that a type is made of."""
    if get_origin(hint) is Literal:
        return list(get_args(hint))
    return [leaf for part in get_args(hint) for leaf in leaves(part)] or [hint]


def field_names(working):
    return [field.name for field in fields(working)] if is_dataclass(working) else working._fields


def find_gaps(working, stored, seen=None):
    """Each way in which a stored shape, or one within it, has fallen behind its working class."""
    seen = set() if seen is None else seen
    hints, stored_hints = get_type_hints(working), get_type_hints(stored)
    keys = {field.alias or key: key for key, field in stored.model_fields.items()}
    for name in {*keys, *stored.derived} - {*field_names(working)}:
        if not isinstance(getattr(working, name, None), property):
            yield f"{working.__name__} has no {name}"
    for name in field_names(working):
        if name not in keys:
            if name not in stored.derived:
                yield f"{working.__name__}.{name} is neither stored nor derived"
            continue
        held, kept = leaves(hints[name]), leaves(stored_hints[keys[name]])
        for word in {leaf for leaf in held if isinstance(leaf, str)} - {*kept}:
            yield f"{working.__name__}.{name} cannot be stored as {word!r}"
        inner = [leaf for leaf in held if is_dataclass(leaf) and leaf not in kept]
        shapes = [leaf for leaf in kept if isinstance(leaf, type) and issubclass(leaf, Stored)]
        for pair in zip(inner, shapes, strict=True):
            if pair not in seen:
                seen.add(pair)
                yield from find_gaps(*pair, seen)


@pytest.mark.parametrize(
    ("working", "stored"),
    [
        (Dungeon, StoredDungeon),
        (Campaign, StoredCampaign),
        (GameState, StoredState),
        (FolderRecord, StoredRecord),
    ],
)
def test_every_working_field_is_stored_or_derived(working, stored):
    assert sorted(set(find_gaps(working, stored))) == []


@dataclass
class Imp:
    """It has renamed one field, and gained another."""

    hp: int
    mood: Literal["calm", "cross"] = "calm"
    threat: int = 0


@dataclass
class Den:
    imps: tuple[Imp, ...]


class StoredImp(Stored):
    derived: ClassVar = frozenset({"threat"})

    hit_points: int = Field(alias="hp")
    mood: Literal["calm", "cross"] = "calm"


class StoredDen(Stored):
    imps: tuple[StoredImp, ...]


class StaleImp(Stored):
    hit_points: int = 1
    mood: Literal["calm"] = "calm"


class StaleDen(Stored):
    imps: tuple[StaleImp, ...]


def test_a_shape_that_has_fallen_behind_is_noticed():
    assert list(find_gaps(Den, StoredDen)) == []
    assert sorted(find_gaps(Den, StaleDen)) == [
        "Imp has no hit_points",
        "Imp.hp is neither stored nor derived",
        "Imp.mood cannot be stored as 'cross'",
        "Imp.threat is neither stored nor derived",
    ]


def test_a_renamed_or_derived_field_leaves_the_file_as_it_was():
    saved = {"imps": ({"hit_points": 3, "mood": "calm"},)}
    assert StoredDen.from_working(Den((Imp(3, threat=9),))).model_dump() == saved
    assert StoredDen.model_validate(saved).as_working(Den) == Den((Imp(3),))


@pytest.mark.parametrize("imp", [{"hit_points": "many"}, {}])
def test_a_fault_is_named_by_the_files_key(imp):
    with pytest.raises(ValidationError) as caught:
        StoredDen.model_validate({"imps": [imp]})
    assert describe_first_fault(caught.value).startswith("imps.0.hit_points: ")
