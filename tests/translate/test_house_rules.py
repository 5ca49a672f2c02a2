import json
import re
from pathlib import Path

import pytest

from mtg_dungeon import RulesError, build_dungeon, load, render, stat_blocks
from mtg_dungeon.api.house_rules import load_house_rules
from mtg_dungeon.translate.house.lookup import find_keyword
from mtg_dungeon.translate.phrasebook.keywords import KEYWORDS
from tests.cli.running import call
from tests.makers import card, deck, face, two_faced

PAGE = (Path(__file__).parents[2] / "docs" / "house-rules.md").read_text("utf-8")
RULING, EXAMPLE = re.findall(r"```toml\n(.*?)```", PAGE, re.S)
ZAP = "{1}: Test deals 2 damage to target creature."
SOLDIER = "{T}: Create a 1/1 white Soldier creature token."
LORD = "Other creatures you control get +1/+1."


@pytest.fixture
def write(tmp_path):
    """Return a function that writes a house rules file and returns its path."""

    def write(text):
        path = tmp_path / "house.toml"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return write


@pytest.fixture
def apply_rules(write):
    """Return a function that gives a card's entry under some house rules, and the warnings."""

    def apply_rules(text, made):
        warnings = []
        [entry] = stat_blocks(deck(made), rules=write(text), notify=warnings.append)
        return entry, "\n".join(warnings)

    return apply_rules


def texts(entry):
    return {ability.name: ability.text for ability in entry.abilities}


def numbers_of(entry):
    """Return an entry's AC, attack bonus, damage and save DC."""
    return entry.armor_class, entry.attack_bonus, entry.damage, entry.save_dc


def test_the_documented_example(capsys, write):
    status, out, err = call(
        capsys, "stats", "--deck", "starter", "--offline", "-f", "json", "--rules", write(EXAMPLE)
    )
    assert (status, err) == (0, "")
    entries = {entry["name"]: entry for entry in json.loads(out)}
    spider = entries["Twine Spider"]
    keys = "level hit_dice hit_points armor_class attack_bonus damage save_dc attack attack_range"
    expected = [6, "6d8", 40, 17, 5, "2d6+1", 15, "Barbed twine", None]
    assert [spider[key] for key in keys.split()] == expected
    assert "DC 15" in spider["abilities"][0]["text"]
    assert (entries["Envelope Wasp"]["armor_class"], entries["Envelope Wasp"]["save_dc"]) == (13, 9)
    assert entries["Front Counter Bell"]["summons"][0]["hit_points"] == 1
    assert entries["Ogre Parcel Handler"]["abilities"][0]["recharge_over"] == 4
    assert all(words in out for words in ("is slowed until", "throws it to", "climbs walls"))


def test_a_save_holds_its_rules(capsys, write, tmp_path):
    rules, save = write(EXAMPLE), tmp_path / "save.json"
    build = ("build", "--offline", "--seed", 1, "--rules", rules)
    _, page, _ = call(capsys, *build)
    call(capsys, *build, "-o", save)
    assert load(save).options.rules == load_house_rules(rules)
    rules.unlink()
    assert call(capsys, "export", save) == (0, page, "")


def test_a_ruling_replaces_what_is_untranslated_and_keeps_its_recharge(apply_rules):
    orb = card("Chaos Orb", types="Artifact", text="Indestructible\n{3}: Zorble thrice.")
    entry, warnings = apply_rules(RULING, orb)
    ruling = entry.abilities[1]
    assert (ruling.status, ruling.use, ruling.recharge_over) == ("translated", "action", 3)
    assert ruling.source == "{3}: Zorble thrice."
    assert ruling.text.startswith("Drop a die")
    assert not warnings


def test_rulings_find_abilities_by_the_cards_words(apply_rules):
    rules = '[cards.Test]\nruling = "B."\nabilities.Quux = {text = "A.", replaces = "quux twice"}'
    entry, _ = apply_rules(rules, card(text="Zorble thrice.\nQuux twice."))
    assert [*texts(entry).items()] == [("Ruling", "B."), ("Quux", "A.")]


def test_removing_an_ability_removes_its_effects(apply_rules):
    rules = 'cards.Test.remove = ["flying", "Vigilance", "white Soldier", "get +1/+1"]'
    entry, warnings = apply_rules(rules, card(text=f"Flying, vigilance, haste\n{SOLDIER}\n{LORD}"))
    assert [*texts(entry)] == ["Haste"]
    assert (entry.armor_class, entry.attack_range) == (12, None)
    assert (entry.summons, entry.bonuses, warnings) == ((), (), "")


def test_an_added_keyword_counts(apply_rules):
    entry, _ = apply_rules('cards.Test.abilities.Flying = "It flaps."', card())
    assert (entry.attack_range, texts(entry)) == ("ranged", {"Flying": "It flaps."})


def test_a_level_reaches_the_dc_and_the_price(apply_rules):
    entry, _ = apply_rules("cards.Test.level = 7", card(types="Artifact", text=ZAP))
    assert (entry.save_dc, entry.price_gp) == (17, 350)
    assert "DC 17" in entry.abilities[0].text


def test_a_dc_outlasts_starting_buffs(apply_rules):
    text = f"Test enters with two +1/+1 counters on it.\n{ZAP}"
    entry, _ = apply_rules("cards.Test.save_dc = 19", card(text=text))
    assert numbers_of(entry) == (14, 4, "1d10", 19)
    assert "DC 19" in entry.abilities[1].text


@pytest.mark.parametrize(
    ("name", "armor"), [("EOWYN", [3, 12]), ("éowyn / wraith", [3, 12]), ("wraith", [12, 3])]
)
def test_names_match_loosely_and_by_either_face(apply_rules, name, armor):
    made = two_faced("transform", face("Éowyn", text="Haste"), face("Wraith", text="Menace"))
    rules = f'[cards."{name}"]\narmor_class = 3\nremove = ["Haste", "Menace"]'
    entry, warnings = apply_rules(rules, made)
    assert [block.armor_class for block in entry.faces()] == armor
    assert (entry.abilities, warnings) == ((), "")


@pytest.mark.parametrize(
    ("boost", "damage", "expected"),
    [
        ("+1/+2", "2d6+1", (23, 9, "2d10+1", 18)),
        ("+1/+2", "5", (23, 9, "7", 18)),
        ("+1/+2", "d12", (23, 9, "1d20+1d4", 18)),
        ("-3/+0", "2d6", (21, 5, "2d4", 16)),
    ],
)
def test_gear_and_bonuses_add_to_overrides_in_rooms(write, boost, damage, expected):
    rules = f"""[cards.Test]
        armor_class = 20\nattack_bonus = 7\ndamage = "{damage}"\nsave_dc = 15
        hit_points = 99\nattack = "Maul of mine"
    """
    text = f"Equipped creature gets {boost}.\nEquip {{1}}"
    sword = card("Sword", types="Artifact — Equipment", text=text)
    cards = deck(sword, card("Lord", text=LORD, body="1/1"), commanders=[card(body="3/3")])
    dungeons = (
        build_dungeon(cards, seed=seed, roll_hp=True, rules=write(rules)) for seed in range(200)
    )
    room = next(
        d.rooms[0] for d in dungeons if sorted(d.rooms[0].cards) == ["Lord", "Sword", "Test"]
    )
    boss = room.monsters[0]
    assert (boss.gear, boss.boosted_by, boss.hit_points) == (("Sword",), ("Lord",), 99)
    assert (numbers_of(room.blocks[0]), room.blocks[0].attack) == (expected, "Maul of mine")


def test_users_text_stays_text(apply_rules):
    rules = 'keywords.flying = "{dc} {0} <b>*x*</b>\\u001b[31m \\n \\\\1"'
    entry, _ = apply_rules(rules, card(text="Flying\n{T}: Target creature gains flying."))
    assert all("{dc} {0} <b>*x*</b> \\1" in text for text in texts(entry).values())
    assert "<b>*x*" not in render([entry], format="md")


def test_every_keyword_is_found_by_its_heading():
    assert all(find_keyword(row.name).name == row.name for row in KEYWORDS)
    assert find_keyword("SWAMPWALK").pattern.endswith("swampwalk")


@pytest.mark.parametrize(
    ("rules", "warning"),
    [
        ("cards.Tests.level = 1", '"Tests" (did you mean "Test"?)'),
        ("cards.Test.hit_points = 1", "not a monster"),
        ('cards.Test.remove = "Flush"', '"Flush" (did you mean "Flash"?) to remove'),
        ('cards.Test.abilities.Flush = "x"', "added as a new one"),
        ('cards.Test.ruling = "x"', "no untranslated ability"),
    ],
)
def test_an_override_that_misses_is_a_warning(apply_rules, rules, warning):
    assert warning in apply_rules(rules, card(types="Artifact", text="Flash"))[1]


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ("base_acc = 1", "base_acc is not a setting. Did you mean base_ac?"),
        ("base_ac = true", "base_ac cannot be true. Use a whole number from 0 to 50."),
        ("chain = []", "chain cannot be []. Use dice"),
        ("chain = [6, 4]", "smallest first"),
        ("chain = [4, 0]", "chain cannot hold 0"),
        ('destroy = "kill"', 'Use "halve" or "slay"'),
        ("version = 2\nnovelty = 1", "newer mtg-dungeon"),
        ('keywords.flyng = "x"', 'keywords.flyng is not a keyword. Did you mean "flying"?'),
        ('keywords.flying = " "', "keywords.flying cannot be"),
        ('keywords.devoid = "x"', "never shown"),
        ('[keywords]\nequip = "x"\n"Hand over" = "y"', 'same keyword as "equip"'),
        ("[keywords]\nbase_ac = 12", "Move it to the top"),
        ("[cards.Opt]\nbase_ac = 12", "Move it to the top"),
        ('[cards."A b"]\nhp = 1', 'cards."A b".hp is not a setting. Did you mean hit_points?'),
        ('cards.Opt.damage = "2d"', 'cards.Opt.damage cannot be "2d". Use dice'),
        ('cards.Opt.abilities.X.txt = "x"', "Did you mean text?"),
        ('cards.Opt.abilities.X.use = "free"', "cards.Opt.abilities.X.text is missing"),
        ("cards.Opt.abilities.X = 3", "cards.Opt.abilities.X cannot be 3"),
        ("[[cards]]", "Use a heading for each card"),
        ("[cards.Opt]\n[cards.OPT]", 'same card as "Opt"'),
        ('[cards.""]', "empty name"),
        ("\n[cards.Serra Angel]", "line 2 ([cards.Serra Angel])"),
        ("base_ac = 1\nbase_ac = 2", "set twice"),
        ("a = " + "[" * 5000, "too large"),
        (b"PK\x03\x04\x00\x00\xff", "not a text file"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_file_is_explained(write, rules, message):
    with pytest.raises(RulesError, match=rf"house\.toml.*{re.escape(message)}"):
        load_house_rules(write(rules))


@pytest.mark.parametrize("command", [["build", "DECK"], ["stats", "Opt", "--deck", "DECK"]])
def test_the_file_is_checked_before_any_card_is_fetched(capsys, write, tmp_path, command):
    (tmp_path / "deck.txt").write_text("4 Opt")
    args = [tmp_path / "deck.txt" if arg == "DECK" else arg for arg in command]
    status, out, err = call(capsys, *args, "--rules", write("base_acc = 1"))
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert "base_acc" in err


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_any_editors_file_is_read(write, encoding):
    typed = (
        "```toml\n[cards.“Éowyn’s Pal”]\r\nruling\xa0= “Say “no”, twice.”\rremove = [‘A’, ‘B’]\n```"
    )
    [override] = load_house_rules(write(typed.encode(encoding))).cards
    assert override.card == "Éowyn’s Pal"
    assert [r.text or r.name for r in override.abilities] == ["A", "B", "Say “no”, twice."]
