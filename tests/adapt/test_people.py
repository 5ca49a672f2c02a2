"""Nobody who has a name or can speak is called "it", and small items differ."""

import re
from collections import Counter
from typing import get_args

import pytest

from mtg_dungeon import build_dungeon
from mtg_dungeon.adapt import look_tables
from mtg_dungeon.adapt.entry import adapt_entry
from mtg_dungeon.adapt.flavour.gists import GISTS
from mtg_dungeon.adapt.scene import BookContext, Scene
from mtg_dungeon.games.moves import words
from mtg_dungeon.games.moves.nouns import is_person, name_owner
from mtg_dungeon.generate.story.tables.tactics import MOVES
from mtg_dungeon.model.effects import Knack
from mtg_dungeon.model.options import Options
from tests.makers import entry

PRONOUN = re.compile(r"\b(it|its|itself|he|she|his|her|him)\b", re.IGNORECASE)


def adapt(name, text, types, voice="monster"):
    scene = Scene(BookContext(Options(level=4, system="5e")), voice)
    return adapt_entry(entry(name, "{2}{U}", types, text), scene)


def test_no_row_that_may_be_about_a_person_has_a_pronoun():
    tables = [value for name, value in vars(look_tables).items() if name.isupper()]
    tables += (words.STATES, words.GRANTS, words.KEYWORDS, words.DEEDS, words.KNACKS)
    for game in words.WORDINGS.values():
        tables += (game.states, game.grants, game.keywords, game.deeds, game.durations)
    rows = [
        row for table in tables for row in ([table] if isinstance(table, str) else table.values())
    ]
    rows += (row for _, tactics in MOVES.values() for row in tactics)
    assert [row for row in rows if PRONOUN.search(row)] == []


def test_a_tactic_has_at_most_nine_words():
    assert [row for _, rows in MOVES.values() for row in rows if len(row.split()) > 9] == []


@pytest.mark.parametrize("system", ["5e", "ose"])
def test_no_person_in_a_book_is_called_it(system):
    dungeon = build_dungeon(seed=1, system=system, layout="none", offline=True)
    blocks = (*dungeon.entries, *(block for room in dungeon.rooms for block in room.blocks))
    people = [block for block in blocks if block.kind == "monster" and is_person(block)]
    texts = [text for one in people for text in (one.look, *(move.text for move in one.moves))]
    assert len(texts) > 20
    assert [text for text in texts if PRONOUN.search(text)] == []


@pytest.mark.parametrize(
    ("title", "types", "called"),
    [
        ("Quay Fleet Haggler", "Human Pirate", "the Haggler"),
        ("Warden of the Quay", "Human Pirate", "the Warden"),
        ("Quay Raiders", "Human Pirate", "the pirate"),
        ("Cave Bear", "Bear", "the bear"),
    ],
)
def test_a_move_calls_its_owner_by_one_word(title, types, called):
    assert name_owner(entry(title, types=f"Creature — {types}"), "monster") == called


def test_the_risen_are_named_as_english_has_it():
    text = "{2}: Return target Pirate creature card from your graveyard to the battlefield."
    (risen,) = adapt("Quay Caller", text, "Creature — Human Pirate").minions
    assert risen.name == "Zombie Pirate"


@pytest.mark.parametrize("text", ["{T}: Add {C}.", "{T}: Draw a card."])
def test_items_that_do_the_same_in_magic_have_many_powers(text):
    items = (adapt(f"Stone {number}", text, "Artifact", "bearer") for number in range(60))
    powers = Counter(item.moves[0].text for item in items)
    assert len(powers) >= 10
    assert max(powers.values()) <= 15


def test_each_knack_has_words_and_names():
    assert set(words.KNACKS) == set(get_args(Knack))
    assert {f"{knack} knack" for knack in get_args(Knack)} <= set(GISTS)
