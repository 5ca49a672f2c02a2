"""The starter set and the example decklists, read as plain data."""

import gzip
import json
import re
from collections import Counter
from pathlib import Path
from statistics import median

import pytest

from tests.shared import REAL_CARDS, needs_shared

ROOT = Path(__file__).resolve().parents[1]
DATA = ROOT / "mtg_dungeon" / "cards" / "starter"
DECKLISTS = ROOT / "decklists"
CARDS = json.loads((DATA / "starter_cards.json").read_text(encoding="utf-8"))
BY_NAME = {card["name"]: card for card in CARDS}
LINE = re.compile(r"^(?:COMMANDER: )?(\d+) (.+?)(?: \(\w+\) \S+)?$", re.MULTILINE)


def faces_of(card):
    """Return a card's faces, or the card alone if it has one."""
    return card.get("card_faces", [card])


def names_of(card):
    """Return the names of a card and of its faces, in lower case."""
    return {part["name"].casefold() for part in [card, *faces_of(card)]}


def count_cards(text):
    """Return the number of copies of each name in a decklist's text."""
    deck = Counter()
    for count, name in LINE.findall(text):
        deck[name] += int(count)
    return deck


def read_text(path):
    """Return a UTF-8 file's text."""
    return path.read_text(encoding="utf-8")


def list_starter_cards():
    """Return the starter deck's card objects, one for each copy."""
    return [BY_NAME[name] for name in count_cards(read_text(DATA / "starter.txt")).elements()]


FACES = [face for card in CARDS for face in faces_of(card)]


@pytest.fixture(scope="module")
def real_cards():
    """Every real card object."""
    with gzip.open(REAL_CARDS, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def test_names_are_distinct():
    assert len(BY_NAME) == len(CARDS)
    assert len({face["name"] for face in FACES}) == len(FACES)


def test_every_face_has_flavour_and_no_reminder_text():
    for face in FACES:
        assert face["flavor_text"], face["name"]
        assert "(" not in face["oracle_text"], face["name"]


def test_every_type_is_used():
    wanted = (
        "Creature Artifact Equipment Aura Enchantment Instant Sorcery Planeswalker Vehicle "
        "Spacecraft Saga Class Case Battle Room Kindred Conspiracy Land Adventure Omen"
    )
    assert set(wanted.split()) <= {word for face in FACES for word in face["type_line"].split()}


def test_every_layout_is_used():
    wanted = "normal transform flip meld adventure prepare split modal_dfc saga class case"
    assert {card["layout"] for card in CARDS} == set(wanted.split())


def test_every_keyword_is_used():
    wanted = (
        "Deathtouch, Defender, Double strike, First strike, Haste, Flash, Flying, Hexproof, "
        "Indestructible, Intimidate, Lifelink, Menace, Protection, Prowess, Reach, Trample, "
        "Vigilance"
    )
    assert set(wanted.split(", ")) <= {word for card in CARDS for word in card["keywords"]}


@pytest.mark.parametrize(
    ("field", "pattern"),
    [
        ("oracle_text", r"Add \{"),
        ("oracle_text", r"When this creature enters"),
        ("oracle_text", r"draw a card"),
        ("oracle_text", r"\bmill"),
        ("oracle_text", r"Counter target"),
        ("oracle_text", r"Exile target"),
        ("oracle_text", r"Sacrifice another"),
        ("oracle_text", r"\bTap target creature"),
        ("oracle_text", r"scry \d"),
        ("oracle_text", r"attach it"),
        ("oracle_text", r"Destroy target"),
        ("oracle_text", r"Enchant land"),
        ("oracle_text", r"Enchanted creature gets \+"),
        ("oracle_text", r"Enchanted creature gets -"),
        ("oracle_text", r"enters with two \+1/\+1 counters"),
        ("oracle_text", r"Other \w+ you control get \+"),
        ("oracle_text", r"creature token"),
        ("mana_cost", r"\{X\}"),
        ("mana_cost", r"\{\w/\w\}"),
        ("power", r"\*"),
    ],
)
def test_every_effect_and_odd_number_is_used(field, pattern):
    assert any(re.search(pattern, face.get(field, "")) for face in FACES)


def test_starter_has_the_recommended_ratio():
    def share(type_line):
        if "Creature" in type_line:
            return "creature"
        if re.search("Sorcery|Instant|Equipment", type_line):
            return "spell or Equipment"
        return "artifact" if "Artifact" in type_line else type_line

    deck = list_starter_cards()
    shares = Counter(share(card["type_line"]) for card in deck)
    assert shares == {"creature": 20, "artifact": 8, "spell or Equipment": 12}
    assert median(card["cmc"] for card in deck) == 3


def test_starter_has_one_boss_above_every_other_card():
    boss, runner_up, *_ = sorted(list_starter_cards(), key=lambda card: -card["cmc"])
    assert boss["type_line"].startswith("Legendary Creature")
    assert boss["cmc"] > runner_up["cmc"]


def test_starter_commander_holds_every_card_but_the_meld_result():
    text = read_text(DATA / "starter-commander.txt")
    deck = count_cards(text)
    results = {
        part["name"]
        for card in CARDS
        for part in card.get("all_parts", [])
        if part["component"] == "meld_result"
    }
    assert deck.total() == 100
    assert set(deck) == set(BY_NAME) - results
    (commander,) = re.findall(r"^COMMANDER: 1 (.+)$", text, re.MULTILINE)
    assert BY_NAME[commander]["type_line"].startswith("Legendary Creature")


@pytest.mark.parametrize("name", ["starter.txt", "starter-commander.txt"])
def test_example_copies_equal_the_packaged_lists(name):
    assert (DECKLISTS / name).read_bytes() == (DATA / name).read_bytes()


@pytest.mark.parametrize(
    ("name", "main", "sideboard"),
    [("merfolk.txt", 60, 15), ("goblins.txt", 60, 0), ("catti-brie.txt", 100, 0)],
)
def test_real_lists_are_the_right_size(name, main, sideboard):
    before, _, after = read_text(DECKLISTS / name).partition("\nSideboard\n")
    assert (count_cards(before).total(), count_cards(after).total()) == (main, sideboard)


@needs_shared
def test_no_starter_name_is_a_real_cards(real_cards):
    ours = {name for card in CARDS for name in names_of(card)}
    assert not ours & {name for card in real_cards for name in names_of(card)}


@needs_shared
@pytest.mark.parametrize("name", ["merfolk.txt", "goblins.txt", "catti-brie.txt"])
def test_real_lists_name_real_cards(real_cards, name):
    assert set(count_cards(read_text(DECKLISTS / name))) <= {card["name"] for card in real_cards}


@needs_shared
def test_catti_brie_deck_keeps_to_her_colours(real_cards):
    deck = count_cards(read_text(DECKLISTS / "catti-brie.txt"))
    assert {"Catti-brie of Mithral Hall", "Moonsilver Spear"} <= set(deck)
    used = {c for card in real_cards if card["name"] in deck for c in card["color_identity"]}
    assert used == {"G", "W"}
