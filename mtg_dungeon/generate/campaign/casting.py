"""Who is each level's mini-boss, and who its NPCs."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from mtg_dungeon.generate.campaign.depths import Shares
from mtg_dungeon.generate.creatures import can_speak
from mtg_dungeon.generate.deck import strength_of
from mtg_dungeon.model.card import Card
from mtg_dungeon.model.entry import Entry

FEWEST_LEFT = 3  # the monsters that a level keeps, if one is to be promoted to an NPC


class LevelCast(NamedTuple):
    """The cards that play one level's mini-boss and NPCs."""

    chief: Card | None  # its mini-boss
    guests: tuple[Card, ...]  # its NPCs

    @property
    def cards(self) -> tuple[Card, ...]:
        """The mini-boss, if there is one, and then the NPCs."""
        return (self.chief, *self.guests) if self.chief else self.guests


def take_casts(
    shares: Shares, entries: Mapping[str, Entry], deep_only: set[str]
) -> list[LevelCast]:
    """Choose each level's mini-boss and NPCs, remove them from `shares`, and return them.

    A card named in `deep_only` is never moved up to be the top level's mini-boss.
    """

    def rank(card: Card) -> tuple[int, tuple[int, int], str]:
        return entries[card.name].level, strength_of(entries[card.name]), card.name

    def list_actors(share: Sequence[Card], legendary: bool) -> list[Card]:
        """Return a share's legendary, or other, monsters that need no crew, weakest first."""
        monsters = (c for c in share if entries[c.name].kind == "monster")
        able = (c for c in monsters if not entries[c.name].needs_crew)
        return sorted((card for card in able if card.is_legendary == legendary), key=rank)

    def take_nearest(groups: Sequence[list[Card]], depth: int) -> Card | None:
        """Remove and return a card of the nearest level: the best at or above, or least below."""
        for other in sorted(range(len(groups)), key=lambda other: abs(other - depth)):
            if free := [card for card in groups[other] if depth or card.name not in deep_only]:
                chosen = free[-1 if other <= depth else 0]
                groups[other].remove(chosen)
                shares[other].remove(chosen)
                return chosen
        return None

    legends = [list_actors(share, legendary=True) for share in shares]
    commons = [list_actors(share, legendary=False) for share in shares]
    depths = range(len(shares))
    chiefs = [take_nearest(legends, depth) if legends[depth] else None for depth in depths]
    for depth in reversed(depths):
        chiefs[depth] = (
            chiefs[depth] or take_nearest(legends, depth) or take_nearest(commons, depth)
        )
    # In a deck of nothing but legends, most of them must fill the rooms.
    has_commons = any(not card.is_legendary for share in shares for card in share)
    casts = []
    for depth, share in enumerate(shares):
        guests = legends[depth][::-1] if has_commons else legends[depth][1:][-1:]
        if not guests and len(commons[depth]) > FEWEST_LEFT:
            guests = [max(commons[depth], key=lambda c: (can_speak(entries[c.name]), rank(c)))]
        for guest in guests:
            share.remove(guest)
        casts.append(LevelCast(chiefs[depth], tuple(guests)))
    return casts
