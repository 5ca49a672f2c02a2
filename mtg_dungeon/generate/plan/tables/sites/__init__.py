"""The kinds of place that a deck can become. Each module here is one, and its name is stored."""

from importlib import import_module
from pkgutil import iter_modules

from mtg_dungeon.generate.plan.tables.rows import Site

SITES: dict[str, Site] = {
    name: import_module(f"{__name__}.{name}").SITE
    for name in sorted(module.name for module in iter_modules(__path__))
}
