"""Search terms, as the cache answers them."""

import pytest

from mtg_dungeon.cards.drawing.query import compile_query
from mtg_dungeon.errors import OptionError
from tests.cards.fakes import card

CARDS = [
    card("Ætna Imp", type_line="Creature — Imp", mana_cost="{B}{R}", color_identity=["B", "R"])
    | {"keywords": ["Flying"], "set": "abc", "rarity": "rare"},
    card("Dûl's Zap", mana_cost="{R}", color_identity=["R"], oracle_text="Draw a card."),
    card("Rod // Staff", "split", type_line="Artifact // Artifact", cmc=4),
]


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("T:Imp", "0"), ("dul's", "1"), ("staff", "2"), ('o:"draw a"', "1"), ("c:r", "01"),
        ("c=red", "1"), ("c:c", "2"), ("id:r", "12"), ("mv>=2", "02"), ("cmc:1", "1"),
        ("e:abc r:r kw:flying", "0"), ("-c:r", "2"), ("c:r and -t:imp", "1"),
        ("t:imp or mv=4", "02"), ("c:r (zap or rod)", "1"), ("-(zap or rod)", "0"),
    ],
)  # fmt: skip
def test_terms(query, found):
    matches = compile_query(query)
    assert "".join(str(place) for place, each in enumerate(CARDS) if matches(each)) == found


@pytest.mark.parametrize(
    "query",
    ["f:modern", "t:", "o:/x/", "r>rare", "c:izzet", "mv=x", '"a', "(a", "a)", "a or", "(" * 900],
)
def test_no_term_is_dropped_in_silence(query):
    with pytest.raises(OptionError, match="search"):
        compile_query(query)
