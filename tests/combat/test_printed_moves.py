"""From a card's text to a fight: what the book prints of a move is what the engine does."""

import pytest

from mtg_dungeon.combat.monsters import MonsterBuilder
from mtg_dungeon.games.threat import Fighter
from mtg_dungeon.model.options import Options
from tests.adapt.test_moves import adapt
from tests.combat.arena import count_events, duel, hero, monster, stage, swing

SORCERY = {"types": "Sorcery", "cost": "{3}{B}"}


def build(block, *carried):
    return MonsterBuilder("5e", {}).build_monster(Fighter(block, 100, carried))


def text_of(card):
    return " ".join(move.text for move in card.moves)


@pytest.mark.parametrize(
    ("text", "words", "risen"),
    [
        ("Return target creature card from your graveyard to your hand.", "One rises", 1),
        ("Return target creature card from your graveyard to the battlefield.", "One rises", 1),
        ("Return all creature cards from your graveyard to your hand.", "They all rise", 3),
        ("Return all creature cards from your graveyard to the battlefield.", "They all rise", 3),
    ],
)
def test_the_corpses_that_a_spell_comes_with_rise(text, words, risen):
    spell = adapt(text, "caster", **SORCERY)
    assert words in text_of(spell)
    fight, _, foe = duel(foe=build(adapt(""), spell))
    for _ in range(5):
        fight.take_turn(foe)
    assert count_events(fight, "joins") == risen


def test_a_raising_in_every_round_stops_when_the_corpses_run_out():
    raising = "return target creature card from your graveyard to your hand"
    text = f"At the beginning of your upkeep, {raising}."
    fight, _, foe = duel(foe=build(adapt(text, cost="{2}{B}")))
    for _ in range(5):
        fight.take_turn(foe)
    assert count_events(fight, "joins") == 3


@pytest.mark.parametrize(("kind", "status"), [("creature", "up"), ("instant", "dead")])
@pytest.mark.parametrize("place", ["your hand", "the battlefield"])
def test_word_for_word_only_a_creatures_return_raises_an_ally(kind, status, place):
    text = f"{{T}}: Return target {kind} card from your graveyard to {place}."
    fight = stage([hero()], [build(adapt(text, options=Options(literal=True))), monster()])
    raiser, ally = fight.monsters
    fight.drop(ally, None)
    fight.take_turn(raiser)
    assert ally.status == status


def test_a_bearer_that_is_half_dead_spends_a_turn_on_its_draught():
    ring = adapt("{T}: Add {C}.", "bearer", types="Artifact")
    fight, character, foe = duel(foe=build(adapt("", body="12/2"), ring))
    for hit_points, is_drunk in ((100, False), (51, False), (50, True)):
        foe.hit_points, character.hit_points = hit_points, 100
        fight.take_turn(foe)
        assert (foe.hit_points > hit_points) == is_drunk
    assert character.wounds == 0


@pytest.mark.parametrize(
    ("text", "voice", "types"),
    [
        ("When this enchantment enters, you gain 4 life.", "fixture", "Enchantment"),
        ("When this creature dies, you gain 4 life.", "monster", "Creature — Bear"),
    ],
)
def test_no_cure_comes_before_anyone_is_hurt(text, voice, types):
    card = adapt(text, voice, Options(level=5, system="ose"), allies=(), types=types)
    assert "regains" in text_of(card)
    assert "fight starts" not in text_of(card)


@pytest.mark.parametrize(("keyword", "waits"), [("", False), ("Lifelink\n", True)])
def test_a_move_waits_for_healing_only_if_its_owner_heals(keyword, waits):
    block = adapt(f"{keyword}Whenever you gain life, each opponent loses 1 life.")
    assert ("is healed" in text_of(block)) == waits
    fight, _, foe = duel(foe=build(block))
    foe.hit_points = 50
    fight.take_turn(foe)
    assert [action.move for action in fight.performed] == [block.moves[-1]]


@pytest.mark.parametrize("keyword", ["", "Flying\n"])
def test_a_flyer_that_no_blade_reaches_still_strikes_back(keyword):
    text = "Whenever this creature becomes blocked, it deals 2 damage to each creature blocking it."
    block = adapt(keyword + text)
    assert ("in melee" in text_of(block)) == (not keyword)
    fight, character, _ = duel(hero(bonus=20), build(block))
    fight.take_turn(character)
    assert character.wounds


@pytest.mark.parametrize(
    ("system", "level", "waits"), [("5e", 1, True), ("ose", 1, False), ("ose", 3, True)]
)
@pytest.mark.parametrize(
    "text",
    [
        "{2}: Copy target instant or sorcery spell.",
        "Whenever an opponent casts a spell, that player loses 2 life.",
    ],
)
def test_a_move_waits_for_a_spell_only_if_the_party_has_some_to_spare(text, system, level, waits):
    block = adapt(text, options=Options(level=level, system=system))
    assert (len(block.moves), "casts a spell" in text_of(block)) == (1, waits)


def test_deathtouch_hurts_at_each_turn_until_its_victim_is_healed():
    fight, character, foe = duel(foe=build(adapt("Deathtouch")))
    swing(fight, foe, character)
    for is_poisoned in (True, True, False):
        before = character.hit_points
        fight.start_turn(character)
        assert (character.hit_points < before) == is_poisoned
        if count_events(fight, "damage") == 3:
            fight.heal(character, 1)


def test_a_defender_only_strikes_back():
    fight, character, foe = duel(hero(bonus=20), build(adapt("Defender")))
    fight.take_turn(foe)
    assert character.wounds == 0
    fight.take_turn(character)
    assert character.wounds


def test_protection_from_no_colour_halves_spells():
    block = adapt("Protection from instants")
    assert "half damage from spells" in text_of(block)
    fight, character, foe = duel(hero(bonus=20, damage="8"), build(block))
    assert [swing(fight, character, foe, is_spell=each) for each in (True, False)] == [4, 8]


def test_a_lords_fall_weakens_its_followers():
    lord = build(adapt("Other creatures you control get +1/+1."))
    fight = stage([hero()], [lord, monster(ac=15)])
    fight.drop(fight.monsters[0], None)
    assert (fight.monsters[1].armor, fight.monsters[1].bonus) == (14, -2)
