"""Letting commands share a group of flags, which typer has no way to declare."""

import inspect
from collections.abc import Callable
from dataclasses import is_dataclass
from functools import wraps
from typing import Any


def expand_flag_groups(command: Callable[..., None]) -> Callable[..., None]:
    """Return the command with each dataclass parameter replaced by that class's fields.

    Typer makes a flag of each field, and the command is still called with the dataclass.
    """
    groups: dict[str, Any] = {}
    flat: list[inspect.Parameter] = []
    for name, parameter in inspect.signature(command).parameters.items():
        if is_dataclass(parameter.annotation):
            groups[name] = parameter.annotation
            flat += inspect.signature(groups[name]).parameters.values()
        else:
            flat.append(parameter)

    @wraps(command)
    def call_with_groups(**values: Any) -> None:
        gathered = {
            name: group(**{field: values.pop(field) for field in group.__dataclass_fields__})
            for name, group in groups.items()
        }
        command(**values, **gathered)

    keywords = [parameter.replace(kind=parameter.KEYWORD_ONLY) for parameter in flat]
    call_with_groups.__dict__["__signature__"] = inspect.Signature(keywords)
    call_with_groups.__annotations__ = {each.name: each.annotation for each in flat}
    return call_with_groups
