"""The story of a campaign: its scheme, cast, factions, ties and lair actions."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import pairwise

import pytest

from mtg_dungeon import build_campaign, load_deck, render, reroll_room
from mtg_dungeon.book.campaign import build_campaign_page
from mtg_dungeon.book.page import Heading
from mtg_dungeon.generate.avoid import AvoidFilter
from mtg_dungeon.generate.campaign.mending import mend_campaign
from mtg_dungeon.generate.campaign.tables import cast, factions, guests, ties
from mtg_dungeon.generate.creatures import leader_of
from mtg_dungeon.model.plan import Spot
from tests.generate.adventure_checks import SABOTAGE, find_features
from tests.generate.campaign_checks import (
    assert_campaign_holds,
    assert_one_scheme_builds,
    list_campaign_lines,
)
from tests.makers import card, deck

LORD = card("Vex, the Lord", "{4}{B}", "Legendary Creature — Human Wizard")
LADY = card("Una, the Lady", "{4}{W}", "Legendary Creature — Elf Cleric")
BEAST = card("Gorm, the Maw", "{5}{G}", "Legendary Creature — Beast")


def make_cards(count, types, name):
    """Return this many green cards of one type line, with distinct names and varied costs."""
    letters = (f"{chr(65 + n // 26)}{chr(97 + n % 26)}" for n in range(count))
    return [card(f"{name}{end}", f"{{{1 + n % 6}}}{{G}}", types) for n, end in enumerate(letters)]


def make_campaign(*commanders, legends=4, kind="Goblin", spells=(), **options):
    """Return a campaign built from a deck of one creature type, led by these commanders."""
    named = make_cards(legends, f"Legendary Creature — {kind}", "Hero")
    cards = deck(
        *named, *make_cards(24, f"Creature — {kind}", "Mook"), *spells, commanders=commanders
    )
    return build_campaign(cards, **{"seed": 1, "layout": "none", **options})


@cache
def build_starter_campaign():
    """Return the campaign of the starter Commander deck."""
    return build_campaign(load_deck("starter-commander"), seed=1)


@cache
def build_samples():
    """Return four campaigns, with villains and casts that can and cannot speak."""
    return (
        build_starter_campaign(),
        make_campaign(LORD, LADY, legends=33),
        make_campaign(BEAST, legends=18),
        build_beast_campaign(),
    )


@cache
def build_beast_campaign():
    """Return a campaign in which no creature can speak."""
    return make_campaign(BEAST, legends=0, kind="Wolf")


def test_campaigns_of_talkers_and_of_beasts_hold():
    for campaign in build_samples():
        assert_campaign_holds(campaign)


@pytest.mark.parametrize(
    ("levels", "rooms"), [(1, 1), (1, 2), (1, 10), (2, 5), (3, 1), (3, 2), (4, 3), (4, 5), (10, 5)]
)
def test_a_campaign_of_any_size_holds(levels, rooms):
    assert_campaign_holds(make_campaign(LORD, legends=12, levels=levels, rooms=rooms, literal=True))


def test_upper_mini_bosses_guard_the_sabotage_and_the_rest_have_posts():
    campaign = make_campaign(LORD, levels=5, literal=True)
    spoilt = [
        (depth, room.number)
        for depth, level in enumerate(campaign.levels, 1)
        for room, _ in find_features(level, *SABOTAGE)
    ]
    assert spoilt == [(1, 5), (2, 5), (4, 5)]
    posts = [(tie.spot.depth, tie.spot.room) for tie in campaign.ties if tie.kind == "post"]
    assert posts == [(3, 5), (5, 4)]
    assert all("is in charge of" in level.lore.aim for level in campaign.levels[:1])


def test_the_scheme_shows_each_sign_once_and_the_last_on_the_last_level():
    campaign = make_campaign(LORD, levels=5, literal=True)
    signs = [any("Sign" in p.name for p in level.lore.briefing) for level in campaign.levels]
    assert signs == [False, True, False, True, True]


def test_everyone_has_a_story_of_their_own():
    for campaign in (build_starter_campaign(), build_beast_campaign()):
        assert len({figure.secret for figure in campaign.cast}) == len(campaign.cast)


def test_only_the_first_level_is_placed_by_the_town():
    levels = build_starter_campaign().levels
    for above, level in pairwise(levels):
        assert f"from {above.title}" in level.lore.setting
        assert f"from {level.plan.place.town}" not in level.lore.setting


def test_no_row_makes_a_verb_agree_with_the_work():
    rows = repr([vars(module) for module in (cast, factions, guests, ties)])
    assert not re.findall(r"{work} (?:has|have|is|are|was|were|\w+s)\b", rows)


def test_the_last_mini_boss_leads_its_room():
    for campaign in build_samples():
        chief = [figure for figure in campaign.cast if figure.part == "mini-boss"][-1]
        assert leader_of(campaign.levels[-1].rooms[chief.room - 1]).name == chief.name


def test_the_book_gives_each_mini_boss_the_want_and_the_rank():
    campaign = build_starter_campaign()
    book = " ".join(render(campaign, format="text").split())
    assert book.count(", the mini-boss") == len(campaign.levels)
    for chief in (figure for figure in campaign.cast if figure.part == "mini-boss"):
        assert f"{chief.short_name[1:]} wants {chief.want}" in book


def test_no_favour_is_offered_twice_on_a_level_or_is_what_earns_it():
    assert set(guests.FAVOURS[False]).isdisjoint(guests.FAVOURS[True])
    for figure in (f for c in build_samples() for f in c.cast if f.part == "NPC"):
        assert not ("hidden by" in figure.want and "hidden by" in figure.secret)
        assert not ("the answer" in figure.want and "the answer" in figure.secret)


def test_a_tuned_kind_wanders_with_the_block_that_it_has_in_its_room():
    matched = 0
    for level in make_campaign(LORD, levels=2, balance=True).levels:
        for roamer in level.roamers:
            held = [b for room in level.rooms for b in room.blocks if b.name == roamer.name]
            assert not held or roamer in held
            matched += bool(held)
    assert matched


def test_a_beast_gives_no_orders():
    rows = (*cast.CHIEFS, *guests.ERRANDS[True], *guests.LOSSES[True])
    plotted = {row[0].replace("{schemer}", "Gorm") for row in rows if "{schemer}" in row[0]}
    assert plotted.isdisjoint(figure.tie for figure in build_samples()[2].cast)


def test_a_partner_is_tied_to_the_villain_who_leads():
    head, partner = build_samples()[1].cast[:2]
    assert head.short_name in partner.tie
    assert partner.secret[1:] in render(build_samples()[1], format="md")


@pytest.mark.parametrize("depth", [1, 2])
def test_every_room_can_be_rerolled_and_all_stays_true(depth):
    campaign = make_campaign(LORD, levels=2)
    for number in range(1, 6):
        campaign = reroll_room(campaign, number, depth=depth)
        assert_campaign_holds(campaign)


def test_upper_sabotage_follows_a_change_to_the_villain_and_keeps_a_users_words():
    campaign = make_campaign(LORD, levels=4, literal=True)
    top, second, third, last = campaign.levels
    mine = replace(top, rooms=(replace(top.rooms[0], read_aloud="My own."), *top.rooms[1:]))
    villain = next(monster for monster in last.rooms[-1].monsters if monster.boss)
    throne = replace(last.rooms[-1], monsters=(replace(villain, hit_points=90),))
    last = replace(last, rooms=(*last.rooms[:-1], throne))
    after = mend_campaign(replace(campaign, levels=(mine, second, third, last)), Spot(4, 5))
    ((_, ward),) = [each for level in after.levels[:3] for each in find_features(level, "ward")]
    assert "Vex starts with 60 hp" in ward.text
    assert_one_scheme_builds(after)
    assert after.levels[0].rooms[0].read_aloud == "My own."
    assert after.levels[0].lore == top.lore


def test_the_book_is_in_running_order_and_says_each_thing_once():
    campaign = build_starter_campaign()
    parts = list(build_campaign_page(campaign, explain=False))
    chapters = [p.anchor.kind for p in parts if isinstance(p, Heading) and p.level == 2]
    assert chapters[:6] == ["overview", "factions", "level", "level", "level", "endings"]
    tags = Counter(tag for part in parts if isinstance(part, Heading) for tag in part.tags)
    assert (tags["mini-boss"], tags["villain"], tags["boss"]) == (3, 1, 0)
    book = " ".join(render(campaign, format="text").split())
    told = [words[1:] for f in campaign.cast[1:] for words in (f.tie, f.secret)]
    told += (tie.text for tie in campaign.ties if tie.kind != "faction")
    assert {book.count(words) for words in told} == {1}


def test_ten_campaigns_differ():
    campaigns = [make_campaign(LORD, levels=2, rooms=3, seed=n, literal=True) for n in range(10)]
    assert len({f.name for campaign in campaigns for f in campaign.factions[:1]}) >= 4
    assert len({campaign.cast[1].secret for campaign in campaigns}) >= 5


def test_no_row_calls_one_of_the_cast_he_she_or_it():
    rows = (*cast.CHIEFS, *cast.MUTE_CHIEFS, *cast.PARTNERS, *cast.MUTE_PARTNERS, *factions.FEUDS)
    tables = (*guests.ERRANDS, *guests.LOSSES, *guests.FAVOURS, *ties.ESCAPES, *ties.MERCIES)
    assert not re.findall(r"\b(?:he|she|him|his|her|itself|its own)\b", repr((rows, tables)))


def test_nothing_is_named_that_is_not_there():
    campaign = make_campaign(LORD, legends=45, levels=1)
    assert not campaign.lair
    assert not re.search(
        "lair action|level [12]|between levels", repr(list_campaign_lines(campaign))
    )


def test_lair_actions_can_be_run_and_survived():
    texts = {
        "Doom": "Destroy all creatures.",
        "Inferno": "Inferno deals 13 damage to each creature.",
        "Deny": "Counter target spell.",
        "Slay": "Destroy target creature.",
        "Slay Again": "Destroy target creature.",
        "Spark": "Spark deals 2 damage to any target.\nFlashback {3}{R}",
    }
    spells = [card(name, "{2}{R}", "Sorcery", text) for name, text in texts.items()]
    lair = make_campaign(LORD, spells=spells, literal=True).lair
    assert {action.name: len(action.abilities) for action in lair} == {"Slay": 1, "Spark": 1}
    adapted = make_campaign(LORD, spells=spells).lair
    assert "Spark" in [action.name for action in adapted]
    assert not {"Doom", "Deny"} & {action.name for action in adapted}
    for action in adapted:
        (move,) = action.moves
        assert (move.rule.trigger, move.usage) == (None, "")


@pytest.mark.parametrize("avoid", [("wants", "stairs", "room", "mage"), ("goblin", "work", "down")])
def test_avoided_words_stay_out_of_the_story(avoid):
    campaign = make_campaign(LORD, LADY, kind="Elf", legends=12, avoid=avoid)
    assert not [x for _, x in list_campaign_lines(campaign) if AvoidFilter(avoid).is_avoided(x)]


@pytest.mark.parametrize("name", ["Vex, the Pupil", "Vex Harrow", "Ghost of Vex"])
def test_a_second_card_of_the_villain_is_explained(name):
    younger = card(name, "{1}", "Legendary Creature — Human Wizard")
    campaign = make_campaign(LORD, legends=0, spells=[younger], literal=True)
    double = next(figure for figure in campaign.cast if figure.name == name)
    assert "Vex, the Lord" in double.tie
    assert double.short_name == name
    assert campaign.cast[0].short_name == "Vex, the Lord"
