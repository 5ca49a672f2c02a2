"""Each rewrite is needed by the card that it names, and rules come from rows and not rewrites."""

import pytest

from benchmarks.phrasebook import find_fired, list_phrasebook
from mtg_dungeon.cards.records.files import read_cards
from mtg_dungeon.translate.card import translate_card
from mtg_dungeon.translate.options import TranslationOptions
from mtg_dungeon.translate.phrasebook.polish import AMBIGUITIES, Rewrite
from mtg_dungeon.translate.wording import abilities, polish
from tests.makers import entry
from tests.shared import REAL_CARDS, long_sweep, needs_shared

REWRITES = [row for _, row in list_phrasebook() if isinstance(row, Rewrite)]
SEEN_AMBIGUITIES = [ambiguity for ambiguity in AMBIGUITIES if ambiguity.card]


@pytest.fixture(scope="module")
def named_cards():
    """The real cards that rewrites and ambiguities name, by name."""
    names = {row.card for row in (*REWRITES, *SEEN_AMBIGUITIES)}
    return {card.name: card for card in read_cards(REAL_CARDS) if card.name in names}


@long_sweep
@needs_shared
@pytest.mark.parametrize("rewrite", REWRITES, ids=lambda rewrite: rewrite.card)
def test_a_rewrite_fires_on_its_card(rewrite, named_cards):
    assert id(rewrite) in find_fired([named_cards[rewrite.card]])


@long_sweep
@needs_shared
@pytest.mark.parametrize("ambiguity", SEEN_AMBIGUITIES, ids=lambda ambiguity: ambiguity.card)
def test_an_ambiguity_leaves_its_card_untranslated(ambiguity, named_cards, monkeypatch):
    monkeypatch.setattr(polish, "AMBIGUITIES", (ambiguity,))
    block = translate_card(named_cards[ambiguity.card], TranslationOptions())
    assert "a pronoun that could mean two things" in [ability.reason for ability in block.abilities]


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (
            "{T}: Target creature doesn't untap during its controller's next untap step.",
            "A foe, if spent, is entangled for a round",
        ),
        (
            "{T}: Tap target creature. It doesn't untap during its controller's next untap step.",
            "That foe stays entangled for another round",
        ),
        (
            "When Test enters, choose one —\n• Tap target creature.\n"
            "• Target creature doesn't untap during its controller's next untap step.",
            "(2) A foe, if spent, is entangled for a round",
        ),
        (
            "If a source would deal damage to a player, you may prevent 2 of that damage.",
            "When anything would damage an ally, if this bear wishes, 2 of that damage",
        ),
        (
            "When Test enters, any player may pay 3 life. If a player does, sacrifice Test.",
            "a foe may pay 3 hit points. If so,",
        ),
        (
            "Whenever a creature card is put into an opponent's graveyard from anywhere, scry 1.",
            "When a foe falls,",
        ),
        (
            "Whenever an Elf card is put into an opponent's graveyard from anywhere, scry 1.",
            "When an Elf foe falls,",
        ),
        (
            "When Test enters, any opponent may sacrifice a creature. If a player does, tap Test.",
            "if a foe wishes, that foe is maimed",
        ),
        (
            "Whenever a creature card leaves an opponent's graveyard, draw a card.",
            "When a fallen foe rises or is banished,",
        ),
        (
            "{T}: Target opponent reveals the top two cards of their library.",
            "The game master reveals the next two cards of the reserve",
        ),
    ],
)
def test_the_rows_give_the_rule_with_no_rewrite(text, told, monkeypatch):
    monkeypatch.setattr(abilities, polish.polish_text.__name__, lambda words, _: words)
    (ability,) = entry(text=text).abilities
    assert told in ability.text
