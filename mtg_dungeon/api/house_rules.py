"""House rules, as the public functions take them."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from mtg_dungeon.adapt.entry import list_move_names
from mtg_dungeon.inputs import FilePath
from mtg_dungeon.model.card import Card
from mtg_dungeon.model.house_rules import PUBLISHED, HouseRules
from mtg_dungeon.model.options import Options
from mtg_dungeon.model.progress import Notify
from mtg_dungeon.translate.house.unused import describe_unused_overrides
from mtg_dungeon.translate.options import TranslationOptions


def load_house_rules(rules: FilePath | HouseRules | None) -> HouseRules:
    """Return the rules in a file, those given, or the published ones. Raises `RulesError`."""
    if rules is None or isinstance(rules, HouseRules):
        return rules or PUBLISHED
    from mtg_dungeon.translate.house.read import read_rules  # defers pydantic

    return read_rules(Path(rules))


def warn_of_unused_overrides(
    cards: Iterable[Card], options: TranslationOptions, notify: Notify | None
) -> None:
    """Tell `notify` of each override in the house rules that changes none of these cards."""
    if notify and options.rules.cards:
        list_names = partial(list_move_names, options=Options())
        for message in describe_unused_overrides(cards, options, list_names):
            notify(f"Warning: {message}")
