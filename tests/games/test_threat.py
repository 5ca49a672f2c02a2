"""Threats are read back from our own wording, so these go through it, from a card's text."""

import pytest

from mtg_dungeon import load_deck, stat_blocks
from mtg_dungeon.games.harm import COUNTED_DAMAGE, Harm, read_harm
from mtg_dungeon.games.threat import estimate_damage_a_round, find_powers
from tests.makers import entry


def spell(text, cost="{2}{R}", types="Sorcery"):
    """Return the entry of a spell with this rules text."""
    return entry("Spell", cost, types, text)


@pytest.mark.parametrize(
    ("text", "harm"),
    [
        ("Spell deals 3 damage to any target.", Harm(damage=4.5)),
        ("Spell deals 7 damage to any target.", Harm(damage=13)),
        ("Spell deals 2 damage to each creature.", Harm(spread=3.5)),
        ("Spell deals X damage to each opponent.", Harm(spread=3)),
        ("Spell deals 4 damage divided as you choose among any number of targets.", Harm(5.5)),
        (
            "Spell deals damage to any target equal to the number of Goblins you control.",
            Harm(damage=COUNTED_DAMAGE),
        ),
        ("Spell deals 2 damage to each creature with flying.", Harm()),
        ("Spell deals 2 damage to each creature without flying.", Harm(spread=3.5)),
        ("Each opponent loses 2 life.", Harm(spread=2)),
        ("Target Ox you control deals 2 damage to each opponent.", Harm(spread=3.5)),
        ("Each Ox you control deals 2 damage to target creature.", Harm(damage=3.5)),
        ("Target creature can't attack or block this turn.", Harm(stops=True)),
        ("You lose 2 life.", Harm()),
        ("Spell deals 2 damage to you.", Harm()),
        ("You gain 5 life.", Harm()),
        ("Target creature gets +3/+3 until end of turn.", Harm()),
        ("Destroy target creature.", Harm(maims=1)),
        ("Destroy two target creatures.", Harm(maims=1)),
        ("Destroy all creatures.", Harm(maims=2)),
        ("Exile target creature.", Harm(stops=True)),
        ("Create two 1/1 red Goblin creature tokens.", Harm(summons=((2, "two Goblins"),))),
        (
            "Choose one —\n• Spell deals 1 damage to any target.\n"
            "• Spell deals 2 damage to each creature.",
            Harm(spread=3.5),
        ),
    ],
)
def test_harm_is_read_from_the_wording(text, harm):
    (ability,) = spell(text).abilities
    assert ability.status != "untranslated"
    assert read_harm(ability.text) == harm, ability.text


def test_every_save_that_halves_in_the_starter_decks_is_read_as_damage():
    entries = stat_blocks([load_deck("starter"), load_deck("starter-commander")])
    texts = [a.text for e in entries for a in e.abilities if " halves)" in a.text]
    assert texts
    assert [text for text in texts if not (read_harm(text).damage or read_harm(text).spread)] == []


@pytest.mark.parametrize(
    ("text", "damage"),
    [
        ("", 3.5),
        ("Double strike", 7),
        ("Menace", 7),
        ("Deathtouch", 6),
        ("Defender", 7),  # it answers two attackers
        ("Whenever Test attacks, it deals 1 damage to any target.", 6),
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
    assert [token.name for token in power.summoned] == ["Elf", "Elf", "Ox"]


def test_a_flood_of_summons_stops_at_the_limit():
    flood = entry(text="Whenever Test attacks, create nine 1/1 red Goblin creature tokens.")
    assert estimate_damage_a_round(flood) == pytest.approx(3.5 + 6 * 2.5 * 2 / 3)
