"""What moves threaten, from a card's text through its typed rules."""

import pytest

from mtg_dungeon import load_deck, stat_blocks
from mtg_dungeon.adapt.literal import add_literal_moves
from mtg_dungeon.games.powers import COUNTED_DAMAGE, Impact, find_powers, measure_impact
from mtg_dungeon.games.threat import Fighter, estimate_threat
from tests import makers


def entry(*details, **named):
    """Return a made-up card's entry, with its abilities as its moves."""
    return add_literal_moves(makers.entry(*details, **named))


def estimate_damage_a_round(block, carried=()):
    """Return a monster's mean damage a round over a short fight, if all of it lands."""
    return estimate_threat(Fighter(block, block.hit_points or 1, carried)).damage


def spell(text, cost="{2}{R}", types="Sorcery"):
    """Return the entry of a spell with this rules text."""
    return entry("Spell", cost, types, text)


@pytest.mark.parametrize(
    ("text", "harm"),
    [
        ("Spell deals 3 damage to any target.", Impact(damage=4.5)),
        ("Spell deals 7 damage to any target.", Impact(damage=13)),
        ("Spell deals 2 damage to each creature.", Impact(spread=3.5)),
        ("Spell deals X damage to each opponent.", Impact(spread=3)),
        ("Spell deals 4 damage divided as you choose among any number of targets.", Impact(5.5)),
        (
            "Spell deals damage to any target equal to the number of Goblins you control.",
            Impact(damage=COUNTED_DAMAGE),
        ),
        ("Spell deals 2 damage to each creature with flying.", Impact()),
        ("Spell deals 2 damage to each creature without flying.", Impact(spread=3.5)),
        ("Each opponent loses 2 life.", Impact(spread=2)),
        ("Target Ox you control deals 2 damage to each opponent.", Impact(spread=3.5)),
        ("Each Ox you control deals 2 damage to target creature.", Impact(damage=3.5)),
        ("Target creature can't attack or block this turn.", Impact(stops=True, hinders=True)),
        ("You lose 2 life.", Impact()),
        ("Spell deals 2 damage to you.", Impact()),
        ("You gain 5 life.", Impact(healing=5)),
        ("Target creature gets +3/+3 until end of turn.", Impact(allied_bonus=3)),
        ("Destroy target creature.", Impact(maims=1)),
        ("Destroy two target creatures.", Impact(maims=1)),
        ("Destroy all creatures.", Impact(maims=2)),
        ("Exile target creature.", Impact(stops=True, hinders=True)),
        ("Target creature gets -5/-5 until end of turn.", Impact(hinders=True)),
        (
            "Choose one —\n• Spell deals 1 damage to any target.\n"
            "• Spell deals 2 damage to each creature.",
            Impact(spread=3.5),
        ),
    ],
)
def test_harm_is_measured_from_the_rule(text, harm):
    (ability,) = spell(text).abilities
    assert ability.status != "untranslated"
    assert measure_impact(ability.rule) == harm, ability.text


def test_every_save_that_halves_in_the_starter_decks_is_counted_as_damage():
    entries = stat_blocks([load_deck("starter"), load_deck("starter-commander")])
    halved = [a for e in entries for a in e.abilities if " halves)" in a.text]
    assert halved
    assert [a.text for a in halved if not measure_impact(a.rule).party_damage] == []


@pytest.mark.parametrize(
    ("text", "damage"),
    [
        ("", 3.5),
        ("Double strike", 7),
        ("Menace", 7),
        ("Deathtouch", 6),
        ("Defender", 7),  # it answers two attackers
        ("Whenever Test attacks, it deals 1 damage to any target.", 6),
        ("Whenever Test enters or attacks, it deals 1 damage to any target.", 6),
        ("Sacrifice Test: It deals 6 damage to any target.", 3.5 + 7 / 3),  # just once
        ("When Test dies, it deals 3 damage to any target.", 5),
        ("{T}: Test deals 1 damage to any target.", 3.5),  # its bite is better
        ("{T}: Test deals 3 damage to each opponent.", 9),
    ],
)
def test_damage_a_round(text, damage):
    assert estimate_damage_a_round(entry(text=text)) == pytest.approx(damage)


def test_a_sorcery_takes_the_action_when_it_is_ready_and_an_instant_adds_to_it():
    text = "Spell deals 6 damage to any target."
    uses = 1 + 0.7 + 0.7
    assert estimate_damage_a_round(entry(), (spell(text),)) == pytest.approx(3.5 + uses * 7 / 3)
    assert estimate_damage_a_round(entry(), (spell(text, types="Instant"),)) == pytest.approx(7)


def test_what_is_summoned_strikes_from_the_next_round():
    call = spell("Create a 4/4 green Elf creature token.", types="Instant")
    assert estimate_damage_a_round(entry(), (call,)) == pytest.approx(3.5 + 2 * 5.5 / 3)


def test_each_summons_is_matched_to_its_own_token():
    call = spell("Create two 1/1 green Elf creature tokens. Create a 3/3 green Ox creature token.")
    (power,) = find_powers(entry(), (call,))
    assert [token.name for token in power.impact.summoned] == ["Elf", "Elf", "Ox"]


def test_a_flood_of_summons_stops_at_the_limit():
    flood = entry(text="Whenever Test attacks, create nine 1/1 red Goblin creature tokens.")
    assert estimate_damage_a_round(flood) == pytest.approx(3.5 + 6 * 2.5 * 2 / 3)


def test_minions_and_healing_add_to_what_must_be_cut_down():
    def hit_points(text):
        return estimate_threat(Fighter(entry(text=text), 10)).hit_points

    assert hit_points("") == 10
    assert hit_points("Whenever Test attacks, you gain 2 life.") > 10
    assert hit_points("When Test dies, create a 2/2 black Zombie creature token.") > 10
