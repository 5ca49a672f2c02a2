"""How a hand's cards become a room's monsters, furnishings and treasure."""

from collections import Counter

import pytest

from mtg_dungeon import build_dungeon
from mtg_dungeon.games.powers import measure_impact
from mtg_dungeon.generate.avoid import AvoidFilter, ShuffledTables
from mtg_dungeon.generate.rooms.furnishings import build_furnishings
from mtg_dungeon.generate.rooms.hazards import roll_hazard
from mtg_dungeon.generate.rooms.monsters import build_garrison
from mtg_dungeon.generate.rooms.treasure import roll_hoard
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.options import Options
from tests.makers import entry
from tests.shared import long_sweep

GOBLIN = entry("Goblin", "{R}", "Creature — Goblin", body="1/1")
OGRE = entry("Ogre", "{3}{G}", "Creature — Ogre", body="3/3", text="Flying")
AXE = entry("Big Axe", "{1}", "Artifact — Equipment", "Equipped creature gets +2/+1.\nEquip {2}")
BOLT = entry("Bolt", "{R}", "Instant", "Bolt deals 3 damage to any target.")
CURSE = entry(
    "Ache", "{B}", "Enchantment — Aura", "Enchant creature\nEnchanted creature gets -2/-2."
)
CART = entry("Cart", "{3}", "Artifact — Vehicle", "Crew 1", body="6/6")


def open_tables():
    """Return tables to draw from, with nothing avoided."""
    return ShuffledTables(AvoidFilter(), Stream("tables"))


def make_garrison(*cards, bosses=(), **options):
    """Return the garrison that these entries make in room 1, for a party of level 3."""
    return build_garrison(1, cards, bosses, Options(1, 6, 3, 4, **options), Stream("1"))


def block_of(held, name):
    """Return the stat block of the garrison's first monster with this name."""
    return next(held.blocks[m.block] for m in held.monsters if m.name == name)


def make_aura(text):
    """Return the entry of a white Aura with this rules text."""
    return entry("Gift", "{W}", "Enchantment — Aura", text)


def test_gear_goes_to_the_strongest_and_changes_all_its_numbers():
    held = make_garrison(GOBLIN, AXE, OGRE)
    ogre = block_of(held, "Ogre")
    assert (ogre.armor_class, ogre.save_dc, ogre.attack_bonus, ogre.damage) == (14, 14, 5, "1d12")
    assert ogre.attack == "Big Axe"
    assert block_of(held, "Goblin") == GOBLIN


def test_an_aura_gives_keywords_and_vigilance_comes_last():
    held = make_garrison(
        OGRE, make_aura("Enchant creature\nEnchanted creature gets +1/+1 and has vigilance.")
    )
    assert (held.blocks[0].armor_class, held.blocks[0].save_dc) == (18, 14)


def test_gear_can_take_a_keyword_away():
    text = "Equipped creature gets +10/+10 and loses flying."
    ogre = make_garrison(OGRE, entry("Anvil", "{1}", "Artifact — Equipment", text)).blocks[0]
    assert (ogre.attack_range, ogre.damage, ogre.keywords) == (None, "2d20+1d4", frozenset())


def test_copies_share_a_block_unless_one_is_armed():
    held = make_garrison(GOBLIN, GOBLIN, GOBLIN, AXE)
    assert [(m.id, m.block) for m in held.monsters] == [("1a", 0), ("1b", 1), ("1c", 1)]


def test_a_spell_goes_to_a_monster_of_its_colour():
    assert {m.name: m.spells for m in make_garrison(OGRE, GOBLIN, BOLT).monsters} == {
        "Ogre": (),
        "Goblin": ("Bolt",),
    }


def test_a_harmful_aura_is_cast_and_not_worn():
    held = make_garrison(OGRE, CURSE)
    assert held.monsters[0].spells == ("Ache",)
    assert held.blocks == (OGRE,)


def test_a_standing_bonus_touches_only_the_blocks_that_it_names():
    king = entry("King", "{R}", "Creature — Goblin", "Other Goblins you control get +1/+1.")
    held = make_garrison(king, GOBLIN, OGRE)
    assert [block_of(held, name).power for name in ("King", "Goblin", "Ogre")] == [2, 2, 3]
    assert [block.power for block in make_garrison(king, king).blocks] == [3]


def test_a_glyph_serves_the_room():
    banner = entry("Banner", "{W}", "Enchantment", "Creatures you control get +0/+2.")
    held = make_garrison(banner, GOBLIN)
    assert (held.blocks[0].armor_class, held.monsters[0].boosted_by) == (13, ("Banner",))


def test_a_vehicle_carries_nothing_unless_it_is_the_boss():
    assert make_garrison(CART, AXE).unclaimed == (AXE,)
    assert make_garrison(CART, AXE, bosses=["Cart"]).monsters[0].gear == ("Big Axe",)


def test_rolled_hit_points_differ_between_copies():
    points = [m.hit_points for m in make_garrison(*[OGRE] * 6, roll_hp=True).monsters]
    assert len({*points}) > 1
    assert all(4 <= hp <= 16 for hp in points)


@pytest.mark.parametrize(
    ("card", "roles"),
    [
        (BOLT, {"quality"}),
        (entry(types="Sorcery", text="Destroy target creature."), {"trap"}),
        (entry(types="Sorcery", text="You gain 4 life."), {"scroll", "shrine"}),
        (AXE, {"treasure"}),
        (CURSE, {"curse"}),
        (make_aura("Enchant creature\nEnchanted creature gets +1/+1."), {"blessing"}),
        (entry(types="Artifact", text="{T}: Scry 1."), {"feature"}),
        (entry(types="Artifact"), {"treasure"}),
        (entry(types="Enchantment"), {"glyph"}),
        (entry(types="Enchantment — Saga"), {"feature"}),
        (entry(cost="", types="Conspiracy"), {"curiosity"}),
    ],
)
def test_with_no_creature_a_card_furnishes_the_room(card, roles):
    assert {
        build_furnishings([card], Options(literal=True), Stream(str(n)), open_tables())[0].role
        for n in range(20)
    } == roles


def test_a_trap_says_how_to_find_it_and_how_it_resets():
    spell = entry(cost="{3}{R}", types="Sorcery", text="Destroy target creature.")
    trap = build_furnishings([spell], Options(literal=True), Stream("1"), open_tables())[0].trap
    assert (trap.dc, trap.reset) == (14, "Roll a d10 each round: it resets on 5 or more.")


def test_an_aura_for_a_land_blesses_the_room():
    spring = make_aura("Enchant land\nWhenever enchanted land is tapped for mana, you gain 1 life.")
    assert make_garrison(OGRE, spring).unclaimed == (spring,)


@long_sweep
def test_moods_and_hoards_have_their_odds():
    dungeons = [build_dungeon(seed=seed, rooms=500, layout="none", level=1) for seed in range(3)]
    rooms = [room for dungeon in dungeons for room in dungeon.rooms if room.mood]
    moods = Counter(room.mood for room in rooms)
    # The roll is fair, and each room that is then calmed is marked as a fudge.
    calmed = sum("Too many rooms are hostile" in s.result for d in dungeons for s in d.steps)
    assert moods["hostile"] <= 3 * 500 // 2
    assert moods["passive"] / len(rooms) == pytest.approx(1 / 6, abs=0.04)
    assert (moods["hostile"] + calmed) / len(rooms) == pytest.approx(4 / 6, abs=0.04)
    assert sum(bool(room.hoard) for room in rooms) / len(rooms) == pytest.approx(0.5, abs=0.04)
    assert len({room.name for room in rooms[:300]}) == 300


def test_the_treasure_table():
    hoards = [roll_hoard(3, [AXE, OGRE], Stream(str(seed))) for seed in range(2000)]
    assert {hoard.silver for hoard in hoards} == set(range(100, 1300, 100))
    assert sum(bool(hoard.gems) for hoard in hoards) == pytest.approx(200, abs=45)
    assert {hoard.item for hoard in hoards} == {None, "Big Axe"}


def test_the_boss_room_offers_a_harder_fight():
    dungeon = build_dungeon(seed=1, level=5)
    harder = dungeon.rooms[-1].harder
    assert harder.hit_points == 50
    assert harder.bodyguard in dungeon.reserve


def test_gear_moves_the_numbers_that_abilities_repeat():
    wall = entry("Wall", body="1/1", text="Defender\n{T}: Tap target creature.")
    defender, snare = make_garrison(wall, AXE).blocks[0].abilities
    assert "takes 1d8 damage" in defender.text
    assert "DC 12 Reflex" in snare.text


def test_a_room_that_draws_names_its_cards():
    dungeon = build_dungeon("starter-commander", seed=1, rooms=8, literal=True)
    entries = {entry.name: entry for entry in dungeon.entries}
    drawing = [room for room in dungeon.rooms if room.draws]
    assert drawing == [r for r in dungeon.rooms if any(entries[c].draws for c in r.cards)] != []
    common = [name for name in dungeon.reserve if not entries[name].is_legendary]
    assert list(drawing[0].draws) == common[:3]


@pytest.mark.parametrize(
    ("level", "percents"),
    [
        (1, (50, 5, 2, 2)),
        (3, (50, 10, 5, 8)),
        (5, (100, 20, 10, 10)),
        (7, (100, 30, 15, 15)),
        (9, (100, 40, 20, 20)),
    ],
)
def test_each_row_of_the_treasure_table_gives_its_odds(level, percents):
    hoards = [roll_hoard(level, [AXE], Stream(str(seed), level)) for seed in range(4000)]
    for part, percent in zip(("gold", "gems", "jewellery", "item"), percents, strict=True):
        found = sum(bool(getattr(hoard, part)) for hoard in hoards)
        spread = (len(hoards) * percent * (100 - percent)) ** 0.5 / 100
        assert found == pytest.approx(len(hoards) * percent / 100, abs=3 * spread)


def test_our_own_traps_give_their_save_in_the_games_words_and_have_a_rule():
    for seed in range(20):
        hazard = roll_hazard(Options(level=5, system="5e"), AvoidFilter(), Stream(str(seed)))
        assert "DC 13 Dexterity save" in hazard.effect or "DC 13 Constitution save" in hazard.effect
        assert bool(measure_impact(hazard.rule).party_damage) == ("3d6" in hazard.effect)
