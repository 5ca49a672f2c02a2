"""Who is each level's mini-boss, and who its NPCs."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from mtg_dungeon.generate.campaign.depths import Shares
from mtg_dungeon.generate.deck import strength
from mtg_dungeon.generate.story.creatures import speaks
from mtg_dungeon.model.card import Card
from mtg_dungeon.model.entry import Entry

FEWEST_LEFT = 3  # the monsters that a level keeps, if one is to be promoted to an NPC


class Troupe(NamedTuple):
    """One level's named parts."""

    chief: Card | None
    guests: tuple[Card, ...]

    @property
    def cards(self) -> tuple[Card, ...]:
        return (self.chief, *self.guests) if self.chief else self.guests


def cast_from(shares: Shares, entries: Mapping[str, Entry], deep_only: set[str]) -> list[Troupe]:
    """Takes the cast out of the shares. The `deep_only` cards are never moved to the top level."""

    def rank(card: Card) -> tuple[int, tuple[int, int], str]:
        return entries[card.name].level, strength(entries[card.name]), card.name

    def actors(share: Sequence[Card], legendary: bool) -> list[Card]:
        monsters = (c for c in share if entries[c.name].kind == "monster")
        able = (c for c in monsters if not entries[c.name].needs_crew)
        return sorted((card for card in able if card.is_legendary == legendary), key=rank)

    def borrowed(groups: Sequence[list[Card]], depth: int) -> Card | None:
        """From the nearest level that has one: the best from above, or the least from below."""
        for other in sorted(range(len(groups)), key=lambda other: abs(other - depth)):
            if free := [card for card in groups[other] if depth or card.name not in deep_only]:
                chosen = free[-1 if other <= depth else 0]
                groups[other].remove(chosen)
                shares[other].remove(chosen)
                return chosen
        return None

    legends = [actors(share, legendary=True) for share in shares]
    commons = [actors(share, legendary=False) for share in shares]
    depths = range(len(shares))
    chiefs = [borrowed(legends, depth) if legends[depth] else None for depth in depths]
    for depth in reversed(depths):
        chiefs[depth] = chiefs[depth] or borrowed(legends, depth) or borrowed(commons, depth)
    # In a deck of nothing but legends, most of them must fill the rooms.
    has_commons = any(not card.is_legendary for share in shares for card in share)
    troupes = []
    for depth, share in enumerate(shares):
        guests = legends[depth][::-1] if has_commons else legends[depth][1:][-1:]
        if not guests and len(commons[depth]) > FEWEST_LEFT:
            guests = [max(commons[depth], key=lambda c: (speaks(entries[c.name]), rank(c)))]
        for guest in guests:
            share.remove(guest)
        troupes.append(Troupe(chiefs[depth], tuple(guests)))
    return troupes
