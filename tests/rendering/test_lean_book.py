"""An adventure prints only what can come into play, in few words."""

from dataclasses import replace

import pytest

from mtg_dungeon import build_dungeon, render, stat_blocks
from mtg_dungeon.generate.plan.tables.sites import SITES
from tests.rendering.adapted import BEAR, build_den


def find_section(page, heading):
    return page.partition(f"# {heading}\n")[2].partition("\n#")[0]


def test_a_5e_block_is_lean_in_a_book_and_whole_on_its_own():
    den = build_den()
    entries = tuple(replace(e, flavor="Growl.") if e is BEAR else e for e in den.entries)
    page = render(replace(den, entries=entries), format="md")
    bear = find_section(page, "Bestiary").partition("> **Bear**")[2].partition("\n\n")[0]
    assert "**AC** 12 · **HP** 9 · **Init** +0 · **CR** 1/8 (25 XP)" in bear
    assert "**Bite** +2, 3 (1d6) piercing." in bear
    for padding in ("Attack Roll", "passive Perception", "| STR", "Growl."):
        assert padding not in page
    whole = render(stat_blocks("Twine Spider", system="5e", offline=True), format="md", system="5e")
    assert "Attack Roll" in whole
    assert "| STR" in whole


@pytest.mark.parametrize("seed", range(3))
def test_wanderers_and_the_bodyguard_share_two_blocks_and_have_the_sites_errands(seed):
    dungeon = build_dungeon(seed=seed, rooms=8, offline=True)
    names = {one.name for one in dungeon.wanderers}
    assert len(names) <= 2
    assert {name for spot in dungeon.map.spots for name in spot.monsters} <= names
    assert dungeon.rooms[-1].harder.bodyguard in names
    errands = {one.doing for one in dungeon.wanderers}
    assert len(errands) == 6
    assert errands <= set(SITES[dungeon.plan.place.site].errands)


@pytest.mark.parametrize("literal", [False, True])
def test_only_a_literal_dungeon_has_an_index_of_monsters(literal):
    page = render(build_dungeon(seed=1, rooms=4, literal=literal, offline=True), format="md")
    assert ("| Monster |" in find_section(page, "Bestiary")) == literal


@pytest.mark.parametrize("system", ["d20", "5e", "ose", "dcc", "shadowdark"])
def test_only_old_school_games_roll_reactions(system):
    page = render(build_dungeon(seed=1, rooms=2, system=system, offline=True), format="md")
    assert ("| 2d6 |" in find_section(page, "Running it")) == (system not in ("d20", "5e"))
