"""The shape of a character file. A game in play stores each character's sheet in the same one."""

from typing import Annotated, Literal, get_args

from pydantic import BeforeValidator, ConfigDict, Field, StringConstraints, model_validator

from mtg_dungeon.model.effects import SaveKind
from mtg_dungeon.saves.schema.base import Stored
from mtg_dungeon.saves.schema.values import DiceText

MOST_CHARACTERS = 12
Calling = Literal["fighter", "cleric", "rogue", "wizard"]
_OTHER_NAMES = {"warrior": "fighter", "priest": "cleric", "thief": "rogue", "magic-user": "wizard"}


def _name_calling(value: object) -> str:
    """Return a class by its one name, whichever game's it was given. Raises `ValueError`."""
    name = str(value).strip().lower()
    name = _OTHER_NAMES.get(name, name)
    if name not in get_args(Calling):
        raise ValueError('it should be the nearest of "fighter", "cleric", "rogue" and "wizard"')
    return name


def _name_save(value: object) -> str:
    """Return a kind of save as the engine spells it."""
    return str(value).capitalize()


def _refuse_truth(value: object) -> object:
    """Return a value unchanged, but raise `ValueError` for one that would be read as 0 or 1."""
    if isinstance(value, bool):
        raise ValueError("it should be a whole number")
    return value


Whole = Annotated[int, BeforeValidator(_refuse_truth)]
Bonus = Annotated[Whole, Field(ge=-20, le=40)]
ShortName = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=40)]


class StoredSheet(Stored):
    """One character. Whatever is left out is as the ready-made one of its class has it."""

    model_config = ConfigDict(extra="forbid")

    name: ShortName
    # Not an alias, which is the working class's name for a field.
    calling: Annotated[Calling, BeforeValidator(_name_calling)]
    level: Annotated[Whole, Field(ge=1, le=20)] | None = None
    hit_points: Annotated[Whole, Field(ge=1, le=9999)] | None = None
    armor_class: Annotated[Whole, Field(ge=-9, le=40)] | None = None
    weapon: ShortName | None = None
    attack_bonus: Bonus | None = None
    damage: DiceText | None = None
    attacks: Annotated[Whole, Field(ge=1, le=10)] | None = None
    ranged: bool | None = Field(default=None, alias="is_ranged")
    initiative: Bonus | None = None
    saves: dict[Annotated[SaveKind, BeforeValidator(_name_save)], Bonus] = Field(
        default_factory=dict
    )
    spells: list[Annotated[Whole, Field(ge=0, le=20)]] | None = Field(default=None, max_length=9)

    @model_validator(mode="before")
    @classmethod
    def _read_class(cls, values: object) -> object:
        """Take a file's `class`, which no field of Python's can be named, as `calling`."""
        if isinstance(values, dict):
            return {"calling" if key == "class" else key: value for key, value in values.items()}
        return values


class CharacterFile(Stored):
    """A file of characters, in marching order."""

    model_config = ConfigDict(extra="forbid")

    version: Annotated[Whole, Field(ge=1)] = 1
    character: list[StoredSheet] = Field(min_length=1, max_length=MOST_CHARACTERS)
