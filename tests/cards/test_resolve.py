"""Names become cards, the same from Scryfall as from a full cache."""

from collections.abc import Iterable
from pathlib import Path

import pytest

from mtg_dungeon.cards.cache import import_cards
from mtg_dungeon.cards.matching.resolve import resolve_names
from mtg_dungeon.cards.source import CardSource
from mtg_dungeon.errors import UnknownCardsError
from tests.cards.fakes import CARDS, FakeScryfall, card, counts, load, write_cards


@pytest.fixture(params=["online", "imported"], autouse=True)
def _cards(request: pytest.FixtureRequest, scryfall: FakeScryfall, tmp_path: Path) -> None:
    """Run each test with the cards on Scryfall, and again with them imported."""
    scryfall.guesses["Lightnig Bolt"] = "Lightning Bolt"
    if request.param == "imported":
        import_cards(write_cards(tmp_path / "all.json", CARDS), None)


@pytest.mark.parametrize(
    ("text", "main"),
    [
        ("2 Fire/Ice\n1 fire / ice\n1 Fire /// Ice\n1 Fire\n1 Ice", {"Fire // Ice": 6}),
        ("1 Who/What/When/Where/Why", {"Who // What // When // Where // Why": 1}),
        ("1 Urza’s Saga\n1 URZAS SAGA", {"Urza's Saga": 2}),
        ("1 Lim-Dul's Vault\n1 Lim-Dûl's Vault", {"Lim-Dûl's Vault": 2}),
        ("1 Aether Vial", {"Æther Vial": 1}),
        ("1 hazmat suit (used)", {"Hazmat Suit (Used)": 1}),
        ("1 Erase\n1 Erase (Not That One)", {"Erase": 1, "Erase (Not That One)": 1}),
        ("3 +2 Mace", {"+2 Mace": 3}),
        ("1 Summon: Choco/Mog", {"Summon: Choco/Mog": 1}),
        ("1 Cecil Harvey", {"Tymna the Weaver": 1}),
        ("1 A-Unholy Heat", {"Unholy Heat": 1}),
        ("Opt\nLightning Bolt", {"Opt": 1, "Lightning Bolt": 1}),
        ("1996 World Champion", {"1996 World Champion": 1}),
        ("1 Wasteland\n1 Waste Land", {"Wasteland": 1, "Waste Land": 1}),
        ("1 Illusion // Reality", {"Illusion // Reality": 1}),
        ("1 Illusion", {"Illusion // Reality": 1}),
        ("1 Storm Crow\n1 Opt (Y22) 11\n1 Opt (XLN) 65", {"Storm Crow": 1, "Opt": 2}),
    ],
)
def test_every_spelling_finds_its_card_and_asks_only_once(
    text: str, main: dict[str, int], scryfall: FakeScryfall
) -> None:
    deck = load(text, strict=True)
    assert (counts(deck.main), deck.problems) == (main, ())
    scryfall.requests.clear()
    assert load(text) == deck
    assert not scryfall.requests


def test_an_unknown_name_stays_as_typed_with_a_suggestion() -> None:
    deck = load("9 Mountain\n1 Lightnig Bolt\n1 ???")
    assert [(stack.name, stack.card) for stack in deck.main[1:]] == [
        ("Lightnig Bolt", None),
        ("???", None),
    ]
    assert [(p.line, p.text) for p in deck.problems] == [(2, "1 Lightnig Bolt"), (3, "1 ???")]
    assert deck.problems[0].message.endswith("did you mean Lightning Bolt?")


def test_a_quarter_may_be_unknown_and_no_more() -> None:
    assert len(load("6 Opt\n1 Qqq\n1 Zzz").problems) == 2
    with pytest.raises(UnknownCardsError, match=r"(?s)2 of 7.*line 2.*Qqq.*line 3.*Zzz"):
        load("5 Opt\n1 Qqq\n1 Zzz")


@pytest.mark.parametrize("fault", ["1 Qqq", "My deck", "0 Opt"])
def test_strict_fails_on_any_line_that_gives_no_card(fault: str) -> None:
    with pytest.raises(UnknownCardsError, match="line 2"):
        load(f"60 Opt\n{fault}", strict=True)


def test_a_title_is_only_a_problem_but_prose_is_an_error() -> None:
    deck = load("My deck\n1 Opt")
    assert (counts(deck.main), [p.line for p in deck.problems]) == ({"Opt": 1}, [1])
    with pytest.raises(UnknownCardsError, match="2 of 2"):
        load("Dear diary\nIt rained")


def test_tokens_and_planes_stay_out_of_the_deck() -> None:
    deck = load("4 Opt\n1 Storm Crow (TBLB) 3\n1 Tazeem\nTokens\n2 Clue\n1 Qqq\n1 Erase")
    assert counts(deck.main) == {"Opt": 4, "Erase": 1}
    assert counts(deck.ignored) == {"Storm Crow": 1, "Tazeem": 1, "Clue": 2, "Qqq": 1}
    assert ["is a plane" in p.message for p in deck.problems] == [True]


def test_a_card_set_apart_leads_only_if_it_could() -> None:
    assert counts(load("99 Mountain\nSB: 1 Krenko, Mob Boss").commanders) == {"Krenko, Mob Boss": 1}
    deck = load("99 Mountain\nSB: 1 Opt")
    assert (deck.commanders, counts(deck.sideboard)) == ((), {"Opt": 1})


@pytest.mark.parametrize("rest", ["", "1 Krenko, Mob Boss", "SB: 1 Krenko, Mob Boss"])
def test_a_named_commander_is_moved_or_fetched(rest: str) -> None:
    deck = load(f"Commander: Tymna the Weaver\n9 Opt\n{rest}", commanders=("krenko mob boss",))
    assert counts(deck.commanders) == {"Krenko, Mob Boss": 1}
    assert (counts(deck.main), deck.sideboard) == ({"Opt": 9, "Tymna the Weaver": 1}, ())


def test_names_resolve_in_order_or_fail_together() -> None:
    with CardSource() as source:
        assert [c.name for c in resolve_names(["Ice ", "Opt"], source)] == ["Fire // Ice", "Opt"]
        with pytest.raises(UnknownCardsError, match=r"(?s)mean Lightning Bolt.*is a token.*empty"):
            resolve_names(["Opt", "Lightnig Bolt", "Clue", " "], source)


def test_both_halves_of_a_meld_know_the_result(scryfall: FakeScryfall) -> None:
    melded = [s.card and s.card.melds_into for s in load("1 Scavengers\n1 Host, the Heap").main]
    assert [face and (face.name, face.power) for face in melded] == [("Host, the Heap", "5"), None]
    assert scryfall.asked.count("collection") <= 1


def test_card_files_win_over_the_cache_and_later_over_earlier(tmp_path: Path) -> None:
    load("1 Opt")
    files = [write_cards(tmp_path / f"{n}.json", [card("Opt", power=n)]) for n in (1, 2)]
    (stack,) = load("1 Opt (TIDE) 1", card_files=files).main
    assert stack.card
    assert stack.card.front.power == "2"


@pytest.mark.parametrize(
    ("line", "name", "message"),
    [
        ("1 Optar (XLN) 065", "Opt", '"Optar" is read as Opt, by its set and number (XLN 065).'),
        ("1 選択 (DAR) 60", "Opt", "is read as Opt"),
        ("1 Opr (XLN) 65", "Opt", "is read as Opt"),
        ("1 Lightnig Bolt (XLN) 65", "Lightnig Bolt", "did you mean Lightning Bolt?"),
        ("1 Optar (XLN) 66", "Optar", '"Optar"'),
        ("1 Erase (XLN) 65", "Erase", None),
    ],
)
def test_set_and_number_decide_only_for_a_name_that_is_no_cards(
    line: str, name: str, message: str | None, monkeypatch: pytest.MonkeyPatch
) -> None:
    def find_printings(source: CardSource, printings: Iterable[tuple[str, str]]) -> object:
        opt = source.find(["Opt"])["Opt"]
        return {p: opt if p in (("xln", "65"), ("dom", "60")) else None for p in printings}

    monkeypatch.setattr(CardSource, "find_printings", find_printings)
    deck = load(f"9 Mountain\n{line}")
    assert counts(deck.main) == {"Mountain": 9, name: 1}
    assert [str(message) in p.message for p in deck.problems] == ([True] if message else [])
