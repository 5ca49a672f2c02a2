"""What a card cares about, so that its engine can be something in the room to see and to break."""

from collections.abc import Iterator

from mtg_dungeon.adapt import tables
from mtg_dungeon.adapt.flatten import FlatDeed
from mtg_dungeon.model.effects import Draw, Gift, Raise, Summon, Tally
from mtg_dungeon.model.moves import PropKind
from mtg_dungeon.model.rule import Rule
from mtg_dungeon.translate.phrasebook.vocabulary import CREATURE_TYPES


def find_theme(rule: Rule, flat: FlatDeed) -> PropKind | None:
    """Return the kind of thing that stands for what one deed of a rule feeds on, if any does."""
    return next(filter(None, map(tables.THEMES.get, _list_interests(rule, flat))), None)


def find_tribe(rule: Rule, flat: FlatDeed) -> str:
    """Return the creature type that one deed of a rule cares about, or an empty string."""
    return next((word for word in _list_interests(rule, flat) if word in CREATURE_TYPES), "")


def _list_interests(rule: Rule, flat: FlatDeed) -> Iterator[str]:
    """Yield the traits, tallies and events that a deed depends on, the most telling first."""
    deed = flat.deed
    amount = getattr(deed, "amount", None) or getattr(deed, "count", None)
    tallies: list[Tally] = [*filter(None, (flat.tally, amount and amount.tally))]
    for tally in tallies:
        yield from tally.filter
    if isinstance(deed, Gift):
        yield deed.noun
    elif isinstance(deed, Draw):
        yield from deed.filter
    elif isinstance(deed, Summon) and deed.of:
        yield from deed.of.filter
    elif not isinstance(deed, Summon) and (deed.target.side != "foe" or isinstance(deed, Raise)):
        yield from deed.target.filter
    if rule.trigger:
        yield from rule.trigger.who.filter
        if rule.trigger.who.side != "foe":
            yield from (rule.trigger.who.kind, rule.trigger.event)
    yield from (tally.what for tally in tallies)
