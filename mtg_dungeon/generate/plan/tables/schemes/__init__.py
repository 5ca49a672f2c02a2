"""What bosses are up to. Each module here has the schemes of one drive, and is named for it."""

from importlib import import_module
from pkgutil import iter_modules

from mtg_dungeon.generate.plan.tables.rows import Scheme

SCHEMES_BY_DRIVE: dict[str, tuple[Scheme, ...]] = {
    name: import_module(f"{__name__}.{name}").SCHEMES
    for name in sorted(module.name for module in iter_modules(__path__))
}
SCHEMES = {scheme.id: scheme for schemes in SCHEMES_BY_DRIVE.values() for scheme in schemes}
