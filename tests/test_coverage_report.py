import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

import mtg_dungeon
from benchmarks.translation import countable, figures, is_held_out, main
from benchmarks.translation_words import jargon_in, leaks, shape_of
from mtg_dungeon.model.entry import Ability, Entry
from tests.makers import card, face, two_faced

DATA = Path(mtg_dungeon.__file__).parent / "cards" / "starter"
STARTER = str(DATA / "starter_cards.json")


def block(*abilities):
    made = (Ability("Name", text, "", status, reason=why) for status, why, text in abilities)
    return Entry("Test", "monster", 1, abilities=tuple(made), title="Test")


def test_shares_count_whole_cards_and_split_the_approximated():
    entries = [
        block(),
        block(("translated", None, "Add {G}."), ("inert", "colour", "mana")),
        block(("approximated", "cycle, kept", ""), ("approximated", "unkept", "")),
        block(("untranslated", "?", "Tap it.")),
    ]
    assert [*figures([(card(), entry) for entry in entries]).values()] == [
        *("4", "50.0%", "75.0%"),
        *("5", "20.0%", "20.0%", "20.0%", "20.0%", "20.0%"),
        "1",
    ]


def test_lands_and_incomplete_cards_are_left_out():
    broken = two_faced("transform", face(), face(types=""))
    assert countable([card(), card(), card(types="Land"), broken]) == [card()]


def test_jargon_is_found_outside_names_and_in_summons():
    assert jargon_in("Untap it, with a +1/+1 counter.") == ["Untap", "+1/+1", "counter"]
    assert jargon_in("Mana Leech lands a hit on a millstone.", ["Mana Leech"]) == []
    parent = replace(block(), summons=(block(("translated", None, "Scry 1.")),))
    assert [found for _, found in leaks(card(), parent)] == [["Scry"]]


def test_shapes_are_general():
    assert (
        shape_of("Pay {2}{R} for two red Goblin creatures , or an artifact")
        == shape_of("pay {G} for 3 blue or black Elves , or a land")
        == "pay {M} for N COLOR TYPE, or a TYPE"
    )


def test_the_report_on_the_starter_cards(capsys, tmp_path):
    (tmp_path / "deck.txt").write_text("4 Twine Spider\n1 Envelope Wasp\n")
    main([STARTER, "--decks", str(tmp_path), "--also", STARTER])
    out = capsys.readouterr().out
    everything, tuned, held, decks, also = map(int, re.search("Cards(.*)", out)[1].split())
    assert everything == also == tuned + held > 50
    assert held > 0
    assert decks == 2
    assert re.search(r"from cold: \d+\.\d+ ms.*json.loads", out)


def test_held_out_cards_stay_out_of_the_ranking(capsys, tmp_path):
    names = {is_held_out(card(name)): name for name in (f"Card {n}" for n in range(60))}
    records = [
        {"name": names[held], "type_line": "Sorcery", "oracle_text": text}
        for held, text in ((False, "Zorble thrice."), (True, "Quux thrice."))
    ]
    (tmp_path / "cards.json").write_text(json.dumps(records))
    main([str(tmp_path / "cards.json")])
    out = capsys.readouterr().out.lower()
    assert "zorble" in out
    assert "quux" not in out


def test_a_sample_is_seeded_and_has_no_bare_keywords(capsys):
    def sample(size, seed):
        main([STARTER, "--sample", "translated", size, "--seed", seed])
        return capsys.readouterr().out

    assert sample("5", "1") == sample("5", "1") != sample("5", "2")
    assert sample("5", "1").count("   card:  ") == 5
    assert "card:  Flying\n" not in sample("999", "1")
    with pytest.raises(SystemExit, match="2"):
        main([STARTER, "--sample", "good", "5"])


def test_typed_coverage_is_reported_and_a_sample_can_show_rules(capsys):
    main([STARTER])
    assert "wholly typed" in capsys.readouterr().out
    main([STARTER, "--sample", "translated", "5", "--rules"])
    assert capsys.readouterr().out.count("   rule:  Rule(") == 5
