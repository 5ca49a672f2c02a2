"""A boss is met once, whatever copies the deck holds."""

from mtg_dungeon import build_dungeon, reroll_room
from tests.makers import card, deck

LEGEND = "Legendary Creature — Goblin"
MOB = [card(f"Lout {number}") for number in range(3)]


def list_dealt(dungeon):
    return [name for room in dungeon.rooms for name in room.cards]


def test_a_common_boss_is_not_dealt_again_by_a_reshuffle_or_a_reroll():
    chief = card("Chief", "{5}")
    dungeon = build_dungeon(deck(*[chief] * 4, *MOB), seed=1, rooms=6, layout="none")
    assert (dungeon.boss, dungeon.set_aside) == ("Chief", ("Chief",) * 3)
    for number in range(1, 7):
        dungeon = reroll_room(dungeon, number)
        assert list_dealt(dungeon).count("Chief") == 1
        assert all(len(room.cards) == room.roll for room in dungeon.rooms)


def test_another_card_of_the_same_character_is_set_aside():
    young, old = card("Grub, Upstart", types=LEGEND), card("Grub, King", "{5}", LEGEND)
    dungeon = build_dungeon(deck(young, *MOB, commanders=[old]), seed=1, rooms=4, layout="none")
    assert young.name not in (*list_dealt(dungeon), *dungeon.reserve)
    assert dungeon.set_aside == (young.name,)


def test_a_deck_of_one_creature_keeps_its_copies():
    dungeon = build_dungeon(deck(*[card("Rat")] * 20), seed=1, rooms=3, layout="none")
    assert all(room.monsters for room in dungeon.rooms)
