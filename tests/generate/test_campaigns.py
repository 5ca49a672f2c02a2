"""How a deck is shared among a campaign's levels, and who is cast."""

import json
from dataclasses import replace
from statistics import mean

import pytest

from mtg_dungeon import (
    DeckError,
    OptionError,
    SaveError,
    build_campaign,
    load,
    load_deck,
    render,
    reroll_room,
)
from mtg_dungeon.generate.balance.sizes import size_of
from mtg_dungeon.generate.creatures import find_keeper
from mtg_dungeon.model.deck import Stack
from tests.generate.promises import assert_campaign_promises, way_of
from tests.makers import card, deck
from tests.shared import in_long_sweep, sweep_size

STARTER = load_deck("starter-commander")
BEARS = [card(f"Bear {n}", f"{{{n // 4 + 1}}}", body=f"{n // 4 + 1}/2") for n in range(24)]


def make_legend(name, cost="{3}"):
    """Return a legendary creature card with this name."""
    return card(name, cost, "Legendary Creature — Elf Wizard")


def list_figures(campaign, part):
    """Return those of a campaign's cast who play this part."""
    return [figure for figure in campaign.cast if figure.part == part]


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"layout": "suits", "stock": "classic", "levels": 5},
        {"layout": "fate", "stock": "ose", "room_die": 4},
        {"layout": "gauntlet"},
        {"layout": "none", "rooms": 1},
        {"rooms": 2, "levels": 1},
        *in_long_sweep(
            {"system": "5e", "balance": True, "level": 1, "party": 2}, {"level": 19, "room_die": 12}
        ),
    ],
)
def test_the_promises_hold_and_the_save_opens(options):
    for seed in range(sweep_size(1, 2)):
        campaign = build_campaign(STARTER, seed=seed, **options)
        assert_campaign_promises(campaign, STARTER)
    assert load(render(campaign, format="json").encode()) == campaign
    assert campaign.title in render(campaign, format="md")


def test_cheap_cards_lie_near_the_surface():
    levels = build_campaign(STARTER, seed=1).levels
    costs = [mean(entry.level for entry in level.entries) for level in levels]
    assert costs == sorted(costs)
    assert [len(level.rooms) for level in levels] == [5, 5, 5]
    assert all(len(level.reserve) >= 6 for level in levels)
    assert build_campaign(STARTER, seed=1, level=7).levels[0].options.level == 7


def test_stairs_lead_down_from_the_boss_and_only_between_levels():
    first, second, last = build_campaign(STARTER, seed=3).levels
    assert {way.kind for way in first.map.ways} == {"entrance", "stairs down"}
    assert {way.kind for way in last.map.ways} == {"stairs up"}
    assert any("stairs down" in way.ways for way in first.rooms[-1].exits)
    headings = {way_of(first, "stairs down").toward, way_of(second, "stairs up").toward}
    assert headings in ({"north", "south"}, {"east", "west"})


def test_partners_share_the_throne():
    cards = deck(*BEARS, commanders=[make_legend("Ann"), make_legend("Bob")])
    campaign = build_campaign(cards, seed=1)
    assert_campaign_promises(campaign, cards)
    assert campaign.villains == ("Ann", "Bob")


def test_a_deck_short_of_legends_promotes_its_best_creatures():
    cards = deck(*BEARS, make_legend("Dot", "{1}"), commanders=[make_legend("Ann")])
    campaign = build_campaign(cards, seed=1)
    assert_campaign_promises(campaign, cards)
    chiefs = list_figures(campaign, "mini-boss")
    assert [chief.promoted for chief in chiefs] == [False, True, True]
    assert chiefs[-1].name in {"Bear 20", "Bear 21", "Bear 22", "Bear 23"}
    assert len(list_figures(campaign, "NPC")) == 3


def test_spare_legends_are_all_in_the_cast_and_copies_are_left_out():
    crowd = [(2, make_legend(f"Elf {n}", f"{{{n % 6 + 1}}}")) for n in range(24)]
    cards = deck(*BEARS, *crowd, commanders=[make_legend("Ann")])
    campaign = build_campaign(cards, seed=1)
    assert_campaign_promises(campaign, cards)
    assert len(list_figures(campaign, "NPC")) == 21


def test_with_no_commander_the_best_legend_is_the_villain():
    campaign = build_campaign(
        deck(*BEARS, make_legend("Low", "{2}"), make_legend("High", "{7}")), seed=1
    )
    assert campaign.villains == ("High",)
    assert "best legend, High" in render(campaign, format="md")
    assert not build_campaign(STARTER, seed=1).notes


def test_the_sideboard_feeds_the_deeper_levels():
    extras = [card(f"Cub {n}", "{1}") for n in range(6)] + [make_legend("Eve", "{1}")]
    cards = deck(*BEARS, commanders=[make_legend("Ann")])
    cards = replace(cards, sideboard=tuple(Stack(each.name, 1, each) for each in extras))
    campaign = build_campaign(cards, seed=1, sideboard=True)
    assert_campaign_promises(campaign, cards, sideboard=True)
    assert not {each.name for each in extras} & {e.name for e in campaign.levels[0].entries}


@pytest.mark.parametrize("count", range(1, 7))
def test_a_tiny_deck_builds_or_says_what_to_try(count):
    cards = deck(*BEARS[:count], commanders=[make_legend("Ann")])
    if count < 4:
        with pytest.raises(DeckError, match="fewer --levels"):
            build_campaign(cards, seed=1)
    else:
        assert_campaign_promises(build_campaign(cards, seed=1), cards)


def test_a_deck_with_no_creature_has_no_villain():
    with pytest.raises(DeckError, match="--sentient"):
        build_campaign(deck((9, card("Lamp", types="Artifact"))))


def test_a_reroll_keeps_the_cast_and_the_promises():
    campaign = build_campaign(STARTER, seed=2)
    for depth in (1, 3):
        for room in range(1, 6, sweep_size(2, 1)):
            after = reroll_room(campaign, room, depth=depth)
            assert_campaign_promises(after, STARTER)
            assert after.levels[1] == campaign.levels[1]
    with pytest.raises(OptionError, match="--depth, from 1 to 3"):
        reroll_room(campaign, 1)


def test_a_newer_or_damaged_save_is_refused():
    saved = json.loads(render(build_campaign(STARTER, seed=1), format="json"))
    for change, words in (({"format_version": 99}, "newer"), ({"levels": []}, "no levels")):
        with pytest.raises(SaveError, match=words):
            load(json.dumps(saved | change).encode())


def test_a_deck_of_nothing_but_legends_still_fills_its_rooms():
    crowd = [make_legend(f"Elf {n}", f"{{{n % 6 + 1}}}") for n in range(18)]
    campaign = build_campaign(deck(*crowd, commanders=[make_legend("Ann")]), seed=1)
    assert all(room.cards for level in campaign.levels for room in level.rooms)
    assert [len(list_figures(campaign, part)) for part in ("mini-boss", "NPC")] == [3, 3]


def test_x_is_each_levels_own_party_level():
    blasts = [card(f"Blast {n}", f"{{X}}{{{n}}}", "Sorcery", "You gain X life.") for n in range(9)]
    campaign = build_campaign(deck(*BEARS, *blasts, commanders=[make_legend("Ann")]), seed=1)
    assert len({level.options.level for level in campaign.levels}) > 1
    for level in campaign.levels:
        texts = {entry.abilities[0].text for entry in level.entries if entry.kind == "spell"}
        x = level.options.level
        assert texts == {f"The caster heals {x} hit point{'s' * (x > 1)}."}


def test_tuned_levels_rise_gently_and_the_last_mini_boss_outranks_its_level():
    giants = [card(f"Ox {n}", "{9}", body="4/4") for n in range(24)]
    cards = deck(*BEARS[:8], *giants, make_legend("Vex"))
    campaign = build_campaign(cards, seed="1", levels=2, rooms=3, balance=True, system="5e")
    top, last = campaign.levels
    assert last.options.level - top.options.level == 2
    keeper = next(room.blocks[m.block] for room in last.rooms if (m := find_keeper(room)))
    others = (room.blocks[m.block] for room in last.rooms[:-1] for m in room.monsters)
    assert size_of(keeper) == max(map(size_of, others))


def test_a_whale_stays_in_water_and_a_villains_double_says_what_it_is():
    whale = card("Moby, the Pale", "{2}", "Legendary Creature — Whale")
    legends = [make_legend("Vex, Young", "{2}"), make_legend("Chief", "{4}")]
    cards = deck(*BEARS, whale, *legends, make_legend("Vex, Crowned", "{8}"))
    npcs = {f.name: f for f in list_figures(build_campaign(cards, seed="1", levels=1), "NPC")}
    assert "drain" in npcs["Moby, the Pale"].meeting
    assert "shares no wounds" in npcs["Vex, Young"].tie
