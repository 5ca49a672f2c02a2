"""Checks on the cards, traps and treasure of any finished dungeon that has a plan."""

from collections import Counter

from mtg_dungeon.generate.plan.tables.sites import SITES
from mtg_dungeon.generate.rooms.fakes import list_items
from mtg_dungeon.generate.rooms.treasure import appraise_hoard
from mtg_dungeon.generate.rooms.wealth import find_budget
from mtg_dungeon.generate.story.tables.things import HIDING_PLACES, VALUABLES


def find_treasure_text(room):
    """Return the text of a room's one treasure feature, or "" if it has none."""
    texts = [feature.text for feature in room.features if feature.kind == "treasure"]
    assert len(texts) <= 1
    return "".join(texts)


def assert_cards_are_features(dungeon):
    """Each card that no monster carries has one feature, or is named among the treasure."""
    titles = {entry.name: entry.title for entry in dungeon.entries}
    for room in dungeon.rooms:
        for furnishing in room.furnishings:
            title = titles[furnishing.name]
            own = [feature for feature in room.features if feature.box == furnishing.name]
            if not own:
                assert title in find_treasure_text(room), (room.number, title)
                continue
            (feature,) = own
            assert f"{title} (below)" in feature.text
            assert feature.cue in room.read_aloud
            assert feature.decor or not feature.cue
            if feature.cue and feature.kind == "card":
                assert len(feature.text.replace(title, "X").split()) <= 14, feature.text


def assert_traps_are_fair(dungeon):
    """Each trap has a tell that is read out, and a way round. So has each in a hall."""
    titles = {entry.name: entry.title for entry in dungeon.entries}
    for room in dungeon.rooms:
        traps = {each.name: each.trap for each in room.furnishings if each.trap}
        traps |= {room.hazard.name: room.hazard} if room.hazard else {}
        features = {feature.box: feature for feature in room.features if feature.kind == "trap"}
        assert features.keys() == traps.keys()
        for name, trap in traps.items():
            assert trap.sign in room.read_aloud
            assert trap.cue in trap.sign
            assert trap.way_round
            assert trap.way_round in features[name].text
            assert len(features[name].text.replace(titles.get(name, name), "X").split()) <= 22
    for spot in dungeon.map.spots if dungeon.map else ():
        assert spot.hazard is None or spot.hazard.way_round


def assert_treasure_is_told(dungeon):
    """Each hoard, key and loose prize is in its room's treasure, which is hidden or guarded."""
    for room in dungeon.rooms:
        text = find_treasure_text(room)
        owed = [p.thing for p in dungeon.plan.prizes if (p.room, p.holder) == (room.number, "room")]
        if hoard := room.hoard:
            sums = (hoard.gold, hoard.silver, sum(hoard.gems) + sum(hoard.jewellery))
            owed += [f"{each:,} " for each in sums if each]
            owed += [f"{each.name} ({each.effect})" for each in hoard.consumables]
            owed += [hoard.item.split(" // ")[0]] if hoard.item else []
        if dungeon.map and any(door.key_room == room.number for door in dungeon.map.doors):
            loose = [feature for feature in room.features if feature.kind == "key"]
            assert loose or (text.startswith("Guarded") and " door" in text), room.number
        assert all(words in text for words in owed), (room.number, owed, text)
        if text.startswith("Guarded: "):
            assert room.monsters
        elif text:
            assert text.startswith("Past the challenge" if room.challenge else "Hidden, "), text


def assert_treasure_is_enough(dungeon):
    """The boss has a hoard, and the level has its potions and scrolls, and its game's gold."""
    hoards = [room.hoard for room in dungeon.rooms if room.hoard]
    assert dungeon.rooms[-1].hoard
    if len(dungeon.rooms) >= 10:
        assert sum(len(hoard.consumables) for hoard in hoards) >= 2
    # A gauntlet's room may be rerolled into a shop or a rest, which cannot take over its hoard.
    may_be_short = dungeon.stages and any(room.rerolls for room in dungeon.rooms)
    if (budget := find_budget(dungeon)) and not may_be_short:
        assert 0.8 * budget <= sum(map(appraise_hoard, hoards)) <= 1.5 * budget


def assert_nothing_is_in_two_places(*levels):
    """No real item, potion or scroll comes twice, nor a valuable or hiding place on one level."""
    entries = {entry.name: entry for level in levels for entry in level.entries}
    found = Counter()
    for level in levels:
        for room in level.rooms:
            found.update(set(list_items(room, entries)) - set(room.fakes))
            found.update(each.name for each in (room.hoard.consumables if room.hoard else ()))
        site, texts = SITES[level.plan.place.site], list(map(find_treasure_text, level.rooms))
        places = [f"Hidden, {place}:" for place in (*site.hiding_places, *HIDING_PLACES)]
        for words in (*places, *(f" {each} (" for each in (*site.valuables, *VALUABLES))):
            assert sum(words in text for text in texts) <= 1, words
    assert [name for name, count in found.items() if count > 1] == []


def assert_things_hold(dungeon):
    """Make every check in this module."""
    assert_cards_are_features(dungeon)
    assert_traps_are_fair(dungeon)
    assert_treasure_is_told(dungeon)
    assert_treasure_is_enough(dungeon)
    assert_nothing_is_in_two_places(dungeon)
