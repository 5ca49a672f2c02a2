"""Help pages that show no type beside a flag that takes no value."""

from typing import Any

from typer.core import TyperCommand, TyperGroup


def _hide_flag_types(parameters: list[Any]) -> list[Any]:
    """Blank the type of each on-or-off flag, which newer typers print as `<bool>`."""
    for parameter in parameters:
        if getattr(parameter, "is_flag", False):
            parameter.metavar = ""
    return parameters


class PlainCommand(TyperCommand):
    """A command whose flags show no type."""

    def get_params(self, ctx: Any) -> list[Any]:
        """Return the command's parameters, `--help` among them, with flags' types blanked."""
        return _hide_flag_types(super().get_params(ctx))


class PlainGroup(TyperGroup):
    """A group of commands whose own flags show no type."""

    def get_params(self, ctx: Any) -> list[Any]:
        """Return the group's parameters, `--help` among them, with flags' types blanked."""
        return _hide_flag_types(super().get_params(ctx))
