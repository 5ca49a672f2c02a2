"""The words of a campaign: its cast, clues, factions and lair actions."""

import re
from collections import Counter
from functools import cache

import pytest

from mtg_dungeon import build_campaign, load_deck, reroll_room
from mtg_dungeon.book.campaign import build_campaign_page
from mtg_dungeon.book.page import Box, Heading, Paragraph
from mtg_dungeon.generate.avoid import AvoidFilter
from mtg_dungeon.generate.campaign.tables import cast
from mtg_dungeon.generate.story import choose_theme
from mtg_dungeon.generate.story.tables import campaigns, sites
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


def walk_lines(parts):
    """Yield the text of each paragraph and box title among a page's parts."""
    for part in parts:
        if isinstance(part, Box):
            yield "".join(span.words for span in part.title)
            yield from walk_lines(part.parts)
        elif isinstance(part, Paragraph):
            yield "".join(span.words for span in part.text)


def list_page_parts(campaign):
    """Return the parts of a campaign's page."""
    return list(build_campaign_page(campaign, explain=False))


def list_threads(campaign):
    """Return the tie, want and secret of each of the cast."""
    return [(figure.tie, figure.want, figure.secret) for figure in campaign.cast]


def collect_story(campaign):
    """Return a campaign's title, overview, cast, clues, factions and lore, for comparing."""
    lore = [(level.title, level.lore) for level in campaign.levels]
    factions = [(f.name, f.who, f.stance, f.deal) for f in campaign.factions]
    return (campaign.title, campaign.overview, campaign.cast, campaign.clues, factions, lore)


def test_everyone_has_a_thread_of_their_own():
    for campaign in build_samples():
        assert all(f.want and f.secret and (f.tie or f.part == "villain") for f in campaign.cast)
        assert len({secret for _, _, secret in list_threads(campaign)}) == len(campaign.cast)


def test_a_beast_gives_no_orders():
    rows = (*cast.CHIEFS, *cast.MUTE_CHIEFS, *cast.GUESTS, *cast.MUTE_GUESTS)
    plotted = {row.tie.replace("{schemer}", "Gorm") for row in rows if "{schemer}" in row.tie}
    for campaign in build_samples()[2:]:
        assert plotted.isdisjoint(figure.tie for figure in campaign.cast)
        assert not any("orders" in faction.deal for faction in campaign.factions)


def test_partners_are_tied_to_each_other_and_share_the_ties():
    campaign = build_samples()[1]
    vex, una = (next(f for f in campaign.cast if f.name == c.name) for c in (LORD, LADY))
    assert "Una" in vex.tie
    assert "Vex" in una.tie
    named = Counter(("Vex" in f.tie, "Una" in f.tie) for f in campaign.cast[2:])
    assert set(named) == {(True, False), (False, True)}


def test_a_leaders_room_has_the_casts_want_and_no_ending_of_its_own():
    for campaign in (build_starter_campaign(), build_beast_campaign()):
        for figure in (f for f in campaign.cast if f.part != "NPC"):
            room = campaign.levels[figure.depth - 1].rooms[figure.room - 1]
            assert room.want.endswith(figure.want)
            assert not re.search("the boss|morale|retreat|nerve|badly hurt", room.tactics)


def test_a_want_is_given_once_in_its_room_even_after_a_reroll():
    want = build_starter_campaign().cast[0].want
    for campaign in (build_starter_campaign(), reroll_room(build_starter_campaign(), 5, depth=3)):
        assert (
            sum(want in line for line in walk_lines(list_page_parts(campaign))) == 2
        )  # and once in the cast


def test_each_levels_plot_is_tied_to_the_villain():
    for campaign in build_samples():
        last = campaign.levels[-1]
        villains = choose_theme(last).boss.split(" and ")
        for level in campaign.levels[:-1]:
            assert any(name.lower() in level.lore.aim.lower() for name in villains)
        assert last.lore.aim.endswith("the level's mini-boss, holds room 4.")


def test_the_book_calls_each_leader_by_its_part():
    parts = list_page_parts(build_starter_campaign())
    tags = Counter(tag for part in parts if isinstance(part, Heading) for tag in part.tags)
    assert (tags["mini-boss"], tags["villain"], tags["boss"]) == (3, 1, 0)
    assert not [line for line in walk_lines(parts) if re.search(", the boss$|the boss has", line)]


def test_clues_name_the_next_level_and_hint_at_the_villain():
    for campaign in build_samples():
        for depth, below in enumerate(campaign.levels[1:], 1):
            words = [clue.words for clue in campaign.clues if clue.depth == depth]
            assert below.title in words[0]
            assert any(f.look in words[1] for f in campaign.cast if f.part == "villain")
            assert choose_theme(below).boss.lower() in words[2].lower()


def test_nothing_is_named_that_is_not_there():
    campaign = make_campaign(LORD, legends=45, levels=1)
    assert not campaign.lair
    assert not re.search("lair action|Each level|{", repr(collect_story(campaign)))


def test_no_sentence_of_the_story_comes_on_two_levels():
    for campaign in build_samples():
        said = Counter()
        for level in campaign.levels:
            lore = level.lore
            texts = (lore.setting, lore.aim, lore.hook, *(r.text for r in lore.rumours))
            said.update({s for text in texts for s in re.split(r"(?<=\.) ", text)})
        assert [sentence for sentence, count in said.items() if count > 1] == []


def test_every_site_has_a_way_down_to_it():
    assert list(campaigns.DESCENTS) == list(sites.SITES)
    for level in build_starter_campaign().levels[1:]:
        assert campaigns.DESCENTS[level.tier.site] in level.lore.setting


def test_a_lone_tribe_is_parted_and_the_cast_join_no_faction():
    assert {f.name for f in build_beast_campaign().factions} == {
        "The Upper Wolves",
        "The Deep Wolves",
    }
    for campaign in build_samples():
        members = {name for faction in campaign.factions for name in faction.members}
        assert members.isdisjoint(figure.name for figure in campaign.cast)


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
    wants = [room.want for level in campaign.levels for room in level.rooms]
    assert campaign.overview
    assert not AvoidFilter(avoid).is_avoided((collect_story(campaign), wants))


def test_two_cards_of_one_person_are_named_in_full():
    younger = card("Vex, the Pupil", "{1}", "Legendary Creature — Human Wizard")
    campaign = make_campaign(LORD, legends=0, spells=[younger])
    assert not re.search("Vex(?!, the)", repr(collect_story(campaign)[:5]))
    assert "Vex, the Pupil" in campaign.levels[0].lore.hook


def test_a_deck_of_nothing_but_legends_still_has_factions():
    elves = make_cards(9, "Legendary Creature — Elf", "Fair")
    dwarves = make_cards(9, "Legendary Creature — Dwarf", "Stout")
    cards = deck(*elves, *dwarves, *make_cards(15, "Artifact", "Toy"), commanders=[LORD])
    assert len(build_campaign(cards, seed=1, layout="none").factions) == 2
