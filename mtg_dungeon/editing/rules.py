"""Giving a loaded dungeon's abilities their rules again, which a save leaves out."""

from collections.abc import Container, Iterator, Mapping
from dataclasses import replace

from mtg_dungeon.model.dungeon import Dungeon
from mtg_dungeon.model.entry import Ability, Entry
from mtg_dungeon.model.rule import Rule
from mtg_dungeon.translate.card import translate_card
from mtg_dungeon.translate.options import TranslationOptions


def restore_rules(dungeon: Dungeon, names: Container[str] | None = None) -> Dungeon:
    """Return the dungeon with a rule on each ability of its entries, by translating its cards.

    The stored numbers and text stay as they are, even if a card would now be read otherwise.
    With `names`, it sees only to those cards.
    """
    options = dungeon.options
    translation = TranslationOptions(options.level, options.sentient, options.rules)
    cards = {card.name: card for card in dungeon.cards}
    entries = []
    for entry in dungeon.entries:
        if names is not None and entry.name not in names:
            entries.append(entry)
            continue
        fresh = list(_walk_abilities(translate_card(cards[entry.name], translation)))
        rules: dict[Ability | str, Rule] = {a.source: a.rule for a in reversed(fresh)}
        rules.update((ability, ability.rule) for ability in fresh)
        entries.append(_add_rules(entry, rules))
    return replace(dungeon, entries=tuple(entries))


def _walk_abilities(entry: Entry) -> Iterator[Ability]:
    """Yield an entry's abilities, those that it grants, and those of its forms and tokens."""
    yield from entry.abilities
    for bonus in entry.bonuses:
        yield from bonus.gains
    for other in (*entry.forms, *entry.summons):
        yield from _walk_abilities(other)


def _add_rules(entry: Entry, rules: Mapping[Ability | str, Rule]) -> Entry:
    """Return an entry in which each ability has the rule of its equal, or else of its source."""

    def add_to(abilities: tuple[Ability, ...]) -> tuple[Ability, ...]:
        return tuple(replace(a, rule=rules.get(a, rules.get(a.source, a.rule))) for a in abilities)

    return replace(
        entry,
        abilities=add_to(entry.abilities),
        bonuses=tuple(replace(bonus, gains=add_to(bonus.gains)) for bonus in entry.bonuses),
        forms=tuple(_add_rules(form, rules) for form in entry.forms),
        summons=tuple(_add_rules(token, rules) for token in entry.summons),
    )
