"""The base of every stored shape, and the conversions to and from the working classes."""

from functools import cache
from typing import Any, ClassVar, Self, TypeVar

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

T = TypeVar("T")


class Stored(BaseModel):
    """One JSON object of a stored file. A field's alias is the working class's name for it."""

    model_config = ConfigDict(
        populate_by_name=True,
        loc_by_alias=False,  # a fault is reported under the file's key
        defer_build=True,  # a run pays only for the shapes that it reads or writes
    )

    derived: ClassVar[frozenset[str]] = frozenset()  # working fields that are not stored

    @classmethod
    def from_working(cls, value: object) -> Self:
        """Return the stored form of a working value, read from its attributes."""
        return cls.model_validate(value, from_attributes=True)

    def as_working(self, working_class: type[T]) -> T:
        """Return this as an instance of a working dataclass, with all that it holds converted."""
        adapter: TypeAdapter[T] = _adapter_of(working_class)  # type: ignore[arg-type]
        return adapter.validate_python(self.as_data())

    def as_data(self) -> Any:
        """Return the fields as plain data under their working names, with all that they hold."""
        return {name: _as_data(value) for name, value in self.as_arguments().items()}

    def as_arguments(self, **converted: object) -> dict[str, Any]:
        """Return the fields under their working names, each as it is unless `converted` has it."""
        fields = type(self).model_fields
        return {fields[name].alias or name: value for name, value in self} | converted


def describe_first_fault(error: ValidationError, *parents: str) -> str:
    """Return the first fault as its path in the file and a message: `rooms.0.roll: Input ...`.

    `parents` are the keys that lead to the object that was validated.
    """
    first = error.errors()[0]
    path = ".".join(str(key) for key in (*parents, *first["loc"]))
    return f"{path}: {first['msg'].removeprefix('Value error, ')}"


def _as_data(value: object) -> object:
    """Return a field's value with `Stored.as_data` applied to each stored shape in it."""
    if isinstance(value, tuple):
        return tuple(map(_as_data, value))
    return value.as_data() if isinstance(value, Stored) else value


@cache
def _adapter_of(working_class: type) -> TypeAdapter[Any]:
    """Return the validator that builds a working class, made once since that is slow."""
    return TypeAdapter(working_class)
