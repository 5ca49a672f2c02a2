"""The dungeon deck, and the pile that rooms are dealt from."""

from collections import Counter
from types import SimpleNamespace

import pytest

from mtg_dungeon import DeckError, build_dungeon, load_deck
from mtg_dungeon.generate.deal import Pile
from mtg_dungeon.generate.deck import choose_party_level, choose_room_count, list_dungeon_cards
from mtg_dungeon.model.dice import Stream
from tests.makers import card, deck
from tests.shared import sweep_size

LEGEND = "Legendary Creature — Elf"
CARDS = [card(f"Bear {n}") for n in range(39)] + [card("Queen", types=LEGEND)]


def deal(cards, bosses, rooms, die, seed):
    """Deal every room of a dungeon, and return the hands, the reserve and the cards set aside."""
    pile = Pile(cards, bosses, die, seed)
    hands = [*map(pile.deal_hand, range(1, rooms)), pile.deal_boss_hand(rooms)]
    return SimpleNamespace(hands=hands, reserve=pile.cards, set_aside=pile.set_aside)


def list_dealt_cards(hands):
    """Return the names of all the cards in these hands."""
    return [name for hand in hands for name in hand.cards]


def test_the_rolls_are_a_fair_die():
    deals = (deal(CARDS, ["Queen"], 6, 6, str(seed)) for seed in range(1000))
    rolls = Counter(len(hand.cards) for result in deals for hand in result.hands)
    assert sorted(rolls) == [1, 2, 3, 4, 5, 6]
    assert sum((count - 1000) ** 2 / 1000 for count in rolls.values()) < 20.5  # χ², p = 0.001


@pytest.mark.parametrize("size", [2, 3, 8, 15, 40])
def test_each_room_holds_its_roll_and_nothing_is_lost_or_doubled(size):
    cards = CARDS[-size:]
    for seed in range(100):
        result = deal(cards, ["Queen"], 8, 6, str(seed))
        rolls = [Stream(str(seed), "roll", room).die(6) for room in range(1, 9)]
        assert [len(hand.cards) for hand in result.hands] == rolls
        names = list_dealt_cards(result.hands)
        assert names.count("Queen") == 1
        assert "Queen" in result.hands[-1].cards
        assert {*names, *result.reserve} == {card.name for card in cards}
        first = next((n for n, hand in enumerate(result.hands) if hand.reshuffled), None)
        early = (
            names + list(result.reserve)
            if first is None
            else list_dealt_cards(result.hands[:first])
        )
        assert len(early) == len({*early})
        assert size < 8 or len(result.reserve) >= 6


def test_a_legend_appears_once_however_many_copies_and_reshuffles():
    cards = CARDS[:8] + [card("Duke", types=LEGEND)] * 4
    result = deal(cards, ["Bear 0"], 30, 6, "1")
    assert list_dealt_cards(result.hands).count("Duke") == 1
    assert result.set_aside == ("Duke",) * 3


def test_in_a_deck_of_legends_only_the_boss_appears_once():
    names = list_dealt_cards(deal([card(n, types=LEGEND) for n in "ABC"], ["A"], 10, 6, "1").hands)
    assert names.count("A") == 1
    assert names.count("B") > 1


def test_a_boss_alone_makes_one_room():
    assert build_dungeon(deck(card())).rooms[0].cards == ("Test",)
    with pytest.raises(DeckError, match="only its boss"):
        build_dungeon(deck(card()), rooms=2)


def test_two_commanders_share_the_last_room():
    pair = card("A", types=LEGEND), card("B", types=LEGEND)
    for seed in range(sweep_size(10, 30)):
        last = build_dungeon(
            deck(*CARDS, commanders=pair), seed=seed, level=1, layout="none"
        ).rooms[-1]
        assert last.roll >= 2
        assert {m.name for m in last.monsters if m.boss} == {"A", "B"}


def test_the_boss_is_the_highest_legend_before_the_highest_creature():
    giant, duke, earl = card("Giant", "{9}"), card("Duke", "{4}", LEGEND), card("E", "{1}", LEGEND)
    assert build_dungeon(deck(giant, duke, earl)).boss == "Duke"
    assert build_dungeon(deck(giant, card())).boss == "Giant"
    assert build_dungeon(deck(giant, duke, commanders=[earl])).boss == "E"
    assert build_dungeon(deck((9, card(types="Instant")))).boss is None


def test_no_land_is_dealt():
    starter = load_deck("starter-commander")
    dungeon = build_dungeon(starter, seed=1, rooms=40, level=1, layout="none")
    assert {*list_dealt_cards(dungeon.rooms), *dungeon.reserve} == {
        c.name for c in list_dungeon_cards(starter)
    }
    assert not any("Land" in entry.traits for entry in dungeon.entries)


def test_defaults():
    assert [choose_room_count(cards) for cards in (1, 19, 20, 40, 64, 500)] == [1, 1, 2, 6, 10, 12]
    assert choose_party_level([card(cost=f"{{{n}}}") for n in (1, 2, 3, 9)]) == 3


def test_the_room_die_sets_the_density():
    rooms = build_dungeon(deck(*CARDS), seed=1, rooms=60, room_die="d4").rooms
    assert {room.roll for room in rooms} == {1, 2, 3, 4}
