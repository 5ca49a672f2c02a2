"""Changed copies of frozen values, for the stages that make thousands of them."""

import dataclasses
from typing import TYPE_CHECKING

__all__ = ["replace"]

if TYPE_CHECKING:  # mypy checks the names and types of the changes for this function alone
    from dataclasses import replace
else:

    def replace(value, /, **changes):
        """Return what `dataclasses.replace` does, for a dataclass with no `__post_init__`.

        That function sets a frozen value's fields one by one. Copying them at once is ten times
        as fast for an `Entry`, and is why the classes of entries and rules have no slots.
        """
        kind = type(value)
        if hasattr(value, "__dict__"):
            fields = vars(value) | changes
            if len(fields) == len(kind.__dataclass_fields__):  # or else one of them is no field
                copy = object.__new__(kind)
                object.__setattr__(copy, "__dict__", fields)
                return copy
        return dataclasses.replace(value, **changes)
