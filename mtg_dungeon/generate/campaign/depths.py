"""Sharing a deck among the levels: cheap cards near the surface, and costly ones deep."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence

from mtg_dungeon.generate.deck import choose_party_level
from mtg_dungeon.model.card import Card
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.options import MOST_LEVELS

Shares = list[list[Card]]

MOST_TUNED_STEP = 2


def share_by_depth(
    cards: Sequence[Card],
    sideboard: Counter[str],
    entries: Mapping[str, Entry],
    levels: int,
    stream: Stream,
) -> Shares:
    """Split the cards into a list for each level, with the cheapest at the top.

    Monsters and other cards are shared apart, so that every level has its part of each. Copies
    counted in `sideboard` skip the top level.
    """
    shares: Shares = [[] for _ in range(levels)]
    aside = sideboard.copy()
    groups: dict[tuple[bool, bool], list[Card]] = {}
    for card in sorted(stream.shuffled(cards), key=lambda card: entries[card.name].level):
        is_aside = aside[card.name] > 0
        aside[card.name] -= 1
        groups.setdefault((is_aside, entries[card.name].kind == "monster"), []).append(card)
    for (is_aside, _), group in groups.items():
        deep = shares[1:] if is_aside and levels > 1 else shares
        for place, card in enumerate(group):
            deep[(2 * place + 1) * len(deep) // (2 * len(group))].append(card)
    return shares


def choose_party_levels(shares: Shares, first: int | None, *, is_tuned: bool) -> list[int]:
    """Return each level's party level: its cards' median, but a step above the last, up to 20.

    `first` sets the top level's, and moves the others with it. Tuned levels can suit any party,
    and so are at most `MOST_TUNED_STEP` apart.
    """
    medians = [choose_party_level(share) if share else 1 for share in shares]
    levels = [first or medians[0]]
    for median in medians[1:]:
        most = min(levels[-1] + MOST_TUNED_STEP, MOST_LEVELS) if is_tuned else MOST_LEVELS
        levels.append(min(max(median + levels[0] - medians[0], levels[-1] + 1), most))
    return levels


def list_spares(depth: int, shares: Shares, cast: Collection[str]) -> list[Card]:
    """Return the other levels' common cards that a level may borrow, the nearest in cost first."""
    ranked = []
    for other, share in enumerate(shares):
        nearest_first = share[::-1] if other < depth else share
        # A card from above is a little weak, and one from below may be deadly.
        distance = 2 * abs(other - depth) - (1 if other < depth else 0)
        common = (c for c in nearest_first if not c.is_legendary and c.name not in cast)
        ranked += [(distance, card) for card in common if other != depth]
    return [card for _, card in sorted(ranked, key=lambda pair: pair[0])]
