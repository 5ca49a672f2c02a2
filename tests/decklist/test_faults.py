"""Faults that other deck readers have had, a row each, from bytes to cards."""

from pathlib import Path

import pytest

from mtg_dungeon.model.deck import Deck
from tests.cards.fakes import CARDS, card, counts, load, write_cards

MORE = [
    *map(
        card, ("Fear, Fire, Foes!", "Borrowing 100,000 Arrows", "Serra Angel", "Forest", "Rancor")
    ),
    *map(card, ("Prismatic Vista", "Saiba Syphoner", "Sol Ring", "Amateur Auteur")),
    card("Wear // Tear", "split"),
    card("Dusk // Dawn", "split"),
    card("Delver of Secrets // Insectile Aberration", "transform"),
    card("Prismatic Vista // Prismatic Vista", "art_series"),
]
KRENKO = "commanders: 1 Krenko, Mob Boss"
FAULTS = {
    "one slash": ("2 Wear/Tear", "2 Wear // Tear"),
    "a spaced slash": ("1 Dusk / Dawn", "1 Dusk // Dawn"),
    "one half": ("1 Fire\n1 Fire // Ice", "2 Fire // Ice"),
    "five parts": ("1 Who/What/When/Where/Why", "1 Who // What // When // Where // Why"),
    "a curly apostrophe": ("1 Urza’s Saga", "1 Urza's Saga"),
    "an accent": ("1 Lim-Dul's Vault\n1 Lim-Dûl's Vault", "2 Lim-Dûl's Vault"),
    "parentheses": ("1 Hazmat Suit (Used)", "1 Hazmat Suit (Used)"),
    "! and digits": (
        "1 Fear, Fire, Foes!\nBorrowing 100,000 Arrows",
        "1 Fear, Fire, Foes! | 1 Borrowing 100,000 Arrows",
    ),
    "a plus": ("3 +2 Mace", "3 +2 Mace"),
    "a flavour name": ("1 Cecil Harvey", "1 Tymna the Weaver"),
    "alchemy": ("1 A-Unholy Heat", "1 Unholy Heat"),
    "no count": ("Serra Angel", "1 Serra Angel"),
    "4x": ("4x Opt", "4 Opt"),
    "set and number": ("2 Opt (XLN) 65", "2 Opt"),
    "about": ("About\nName Tides\n\nDeck\n4 Opt", "4 Opt"),
    "headers": ("Commander\n1 Krenko, Mob Boss\n\nDeck\n9 Mountain", f"9 Mountain | {KRENKO}"),
    "commander aside": ("99 Mountain\nSB: 1 Krenko, Mob Boss", f"99 Mountain | {KRENKO}"),
    "out of the deck": ("1x Opt (xln) 65 [Ideas{noDeck}]", "ignored: 1 Opt"),
    "an art number": ("4 [RIX] Forest (2)", "4 Forest"),
    "a token": ("4 Opt\n1 Clue (TMH2) 14", "4 Opt | ignored: 1 Clue"),
    "forge by content": ("[Main]\n4 Opt", "4 Opt"),
    "a mark inside": ("\ufeff1 Opt\n1 \ufeffOpt", "2 Opt"),
    "both faces": ("1 Fire // Ice", "1 Fire // Ice"),
    "a token's name": ("1 Illusion // Reality", "1 Illusion // Reality"),
    "an art card": ("1 Prismatic Vista", "1 Prismatic Vista"),
    "arena's own set": ("1 Saiba Syphoner (Y22) 11", "1 Saiba Syphoner"),
    "odd numbers": (
        "1 Sol Ring (SLD) 1494★ *F*\n1 Rancor (PLST) DDD-27 *E*",
        "1 Sol Ring | 1 Rancor",
    ),
    "a missing letter": ("1 Amateur Auteur (UST) 3", "1 Amateur Auteur"),
    "an extra letter": (
        "1 Delver of Secrets [ISD:51a]",
        "1 Delver of Secrets // Insectile Aberration",
    ),
    "names that fold": (
        "2 Wasteland\n1 Waste Land\n1 ???",
        "2 Wasteland | 1 Waste Land | 1 ??? | problem: line 3",
    ),
    "a leading number": ("1996 World Champion", "1 1996 World Champion"),
    "a slip that is a heading": ("60 Opt\n4 Planes", "60 Opt | 4 Planes | problem: line 2"),
    "no header below the title": ("About\nName Tides\n\nOpt", "1 Opt"),
    "columns with no header": ("4,Opt,XLN,65", "4 Opt"),
}


def summarize_deck(deck: Deck) -> str:
    """Return a deck's cards, zones and problem lines as one line of text."""
    parts = [
        f"{zone}: {count} {name}".removeprefix("main: ")
        for zone in ("main", "commanders", "sideboard", "ignored")
        for name, count in counts(getattr(deck, zone)).items()
    ]
    return " | ".join([*parts, *(f"problem: line {problem.line}" for problem in deck.problems)])


@pytest.mark.parametrize(("text", "expected"), FAULTS.values(), ids=FAULTS)
def test_the_fault_is_not_ours(text: str, expected: str, tmp_path: Path) -> None:
    cards = write_cards(
        tmp_path / "cards.json", [*MORE, *(c for c in CARDS if "Filler" not in c["name"])]
    )
    assert summarize_deck(load(text, offline=True, card_files=[cards])) == expected
