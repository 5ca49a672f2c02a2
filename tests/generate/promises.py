"""What every campaign promises."""

from collections import Counter
from itertools import pairwise

from mtg_dungeon.generate.deck import list_dungeon_cards
from tests.generate.campaign_checks import assert_campaign_references_hold


def list_appearances(level):
    """Return each of a level's cards by name, once for each place where it can be met."""
    names = [*level.reserve, *(name for room in level.rooms for name in room.cards)]
    names += (wanderer.name for wanderer in level.wanderers)
    names += (name for spot in (level.map.spots if level.map else ()) for name in spot.monsters)
    return names


def way_of(level, kind):
    """Return the level's one way of this kind, such as "stairs down"."""
    (way,) = (way for way in level.map.ways if way.kind == kind)
    return way


def assert_campaign_promises(campaign, deck, sideboard=False):
    """Assert that a campaign uses the whole deck, has its full cast, and links its levels."""
    cards, levels = list_dungeon_cards(deck, sideboard=sideboard), campaign.levels
    met = Counter(name for level in levels for name in list_appearances(level))
    assert set(met) == {card.name for card in cards}
    assert {met[card.name] for card in cards if card.is_legendary} <= {1}

    throne = levels[-1].rooms[-1]
    assert {monster.name for monster in throne.monsters if monster.boss} == set(campaign.villains)
    assert all(met[name] == 1 for name in campaign.villains)
    assert {stack.name for stack in deck.commanders} <= set(throne.cards)

    entries = {entry.name: entry for level in levels for entry in level.entries}
    legends = {e.name for e in entries.values() if e.is_legendary and "Creature" in e.traits}
    assert legends <= {figure.name for figure in campaign.cast}
    chiefs = [figure for figure in campaign.cast if figure.part == "mini-boss"]
    assert [chief.depth for chief in chiefs] == list(range(1, len(levels) + 1))
    for figure in campaign.cast:
        level = levels[figure.depth - 1]
        assert all((figure.want, figure.secret, figure.tie or figure.part == "villain")), figure
        if figure.room is None:
            assert figure.name in level.reserve
        elif figure.part == "NPC":
            assert level.rooms[figure.room - 1].guest == figure.name
        else:
            assert figure.name in {m.name for m in level.rooms[figure.room - 1].monsters}

    assert_campaign_references_hold(campaign)
    assert len({level.title for level in levels}) == len(levels)
    assert len({level.tier.site for level in levels}) == len(levels)
    for depth, (upper, lower) in enumerate(pairwise(levels), 1):
        assert upper.options.level < lower.options.level or lower.options.level == 20
        assert any(clue.depth == depth and lower.title in clue.words for clue in campaign.clues)
        if upper.map:
            down, up = way_of(upper, "stairs down"), way_of(lower, "stairs up")
            assert (down.x, down.y) == (up.x, up.y)
            assert upper.map.rows[down.y][down.x] + lower.map.rows[up.y][up.x] == "><"
