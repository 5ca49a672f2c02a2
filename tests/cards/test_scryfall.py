"""What is sent to Scryfall, and what happens when it fails."""

from pathlib import Path

import pytest
import requests

from mtg_dungeon.cards.cache import read_cache_info
from mtg_dungeon.cards.scryfall import fetch
from mtg_dungeon.cards.source import CardSource
from mtg_dungeon.cards.store import layers
from mtg_dungeon.errors import NetworkError, UnknownCardsError
from tests.cards.fakes import FakeScryfall, Reply, counts, load

HUNDRED = "1 Fire // Ice\n" + "".join(f"1 Filler {number}\n" for number in range(99))
FAULTS: dict[str, Reply | Exception] = {
    "out of service": (503, {}, "<html>"),
    "not card data": (200, {}, "<html>"),
    "in time": requests.ReadTimeout(),
    "could not be reached": requests.ConnectionError(),
    "cut short": requests.exceptions.ChunkedEncodingError(),
}


def test_a_hundred_cards_take_two_requests_and_then_none(scryfall: FakeScryfall) -> None:
    said: list[str] = []
    assert load(HUNDRED, notify=said.append) == load(HUNDRED, notify=said.append)
    assert [request.path_url for request in scryfall.requests] == ["/cards/collection"] * 2
    assert said == ["Fetching 75 cards from Scryfall", "Fetching 25 cards from Scryfall"]


def test_every_endpoint_goes_through_our_session_and_never_urlopen(scryfall: FakeScryfall) -> None:
    load("9 Opt\n1 Illusion\n1 +2 M&ce")
    assert scryfall.asked == ["collection", "search", "named"]
    assert scryfall.requests[2].path_url == "/cards/named?fuzzy=%2B2+M%26ce"
    for request in scryfall.requests:
        assert request.headers["User-Agent"].startswith("mtg-dungeon/")
        assert request.headers["Accept"] == "application/json"
        assert request.req_kwargs["timeout"]  # type: ignore[attr-defined]


@pytest.mark.parametrize("reason", FAULTS)
def test_a_failure_gives_no_deck_and_keeps_what_came(reason: str, scryfall: FakeScryfall) -> None:
    scryfall.faults = dict.fromkeys((2, 3), FAULTS[reason])
    with pytest.raises(NetworkError, match=rf"(?s)25 cards \(Filler 74;.*{reason}.*--offline"):
        load(HUNDRED)
    assert read_cache_info(None).cards == 75
    assert len(load(HUNDRED).main) == 100
    assert len(scryfall.requests) == 4


@pytest.mark.parametrize("reason", FAULTS)
def test_a_passing_fault_is_tried_again(reason: str, scryfall: FakeScryfall) -> None:
    scryfall.faults = {1: FAULTS[reason]}
    assert counts(load("4 Opt").main) == {"Opt": 4}


@pytest.mark.parametrize(
    "reply",
    [
        (400, {}, '{"object": "error"}'),
        (403, {}, "no"),
        (200, {}, '{"object": "list"}'),
        (200, {}, '{"object": "list", "data": [{"name": []}]}'),
    ],
)
def test_a_strange_reply_is_not_taken_for_a_miss(reply: Reply, scryfall: FakeScryfall) -> None:
    scryfall.faults = {1: reply}
    with pytest.raises(NetworkError, match="Opt"):
        load("4 Opt")


@pytest.mark.parametrize(("asked", "waited"), [("10", 60), ("90", 90), ("soon", 60)])
def test_a_429_is_waited_out(
    asked: str, waited: int, scryfall: FakeScryfall, monkeypatch: pytest.MonkeyPatch
) -> None:
    slept: list[float] = []
    said: list[str] = []
    monkeypatch.setattr("time.sleep", slept.append)
    scryfall.faults = {1: (429, {"Retry-After": asked}, "{}")}
    assert counts(load("4 Opt", notify=said.append).main) == {"Opt": 4}
    assert slept == [pytest.approx(waited, abs=2)]
    assert "waiting" in said[-1]


def test_requests_for_single_names_are_bounded(scryfall: FakeScryfall) -> None:
    with pytest.raises(UnknownCardsError, match="line 50"):
        load("".join(f"1 Nothing {number}\n" for number in range(50)))
    assert scryfall.asked == ["collection"] + ["named"] * fetch.MOST_SINGLE_REQUESTS


def test_printings_are_fetched_in_batches_and_once(scryfall: FakeScryfall) -> None:
    wanted = [("TST", str(n)) for n in range(1, 81)] + [("tst", "999★"), ("", "1"), ("a b", "")]
    with CardSource(offline=True) as source:
        assert not any(source.find_printings(wanted).values())
    for offline in (False, False, True):
        with CardSource(offline=offline) as source:
            found = source.find_printings(wanted)
        names = [match.record["name"] if match else None for match in found.values()]
        assert (names[:2], names[-3:]) == (["Opt", "Lightning Bolt"], [None] * 3)
        assert scryfall.asked == ["collection"] * 2


def test_a_failure_is_not_taken_for_an_unknown_printing(scryfall: FakeScryfall) -> None:
    scryfall.faults = dict.fromkeys((1, 2), FAULTS["in time"])
    with CardSource() as source, pytest.raises(NetworkError, match=r"1 card \(tst 1\)"):
        source.find_printings([("tst", "1")])


def test_a_429_after_another_fault_still_gets_its_one_retry(
    scryfall: FakeScryfall, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr("time.sleep", lambda _: None)
    scryfall.faults = {1: FAULTS["out of service"], 2: (429, {}, "{}")}
    assert counts(load("4 Opt").main) == {"Opt": 4}
    scryfall.faults = dict.fromkeys(range(4, 9), (429, {}, "{}"))
    with pytest.raises(NetworkError, match="limiting requests"):
        load("4 Erase")
    assert len(scryfall.requests) == 5


def test_a_miss_is_remembered_for_a_day(
    scryfall: FakeScryfall, monkeypatch: pytest.MonkeyPatch
) -> None:
    assert load("9 Opt\n1 Qqq") == load("9 Opt\n1 Qqq")
    assert scryfall.asked == ["collection", "named"]
    monkeypatch.setattr(layers, "DAY_SECONDS", 0)
    load("9 Opt\n1 Qqq")
    assert scryfall.asked == ["collection", "named"] * 2


@pytest.mark.parametrize(
    ("cached", "wanted"), [("Emeritus of Conflict", "Lightning Bolt"), ("Wasteland", "Waste Land")]
)
def test_a_cached_card_does_not_answer_for_another(
    cached: str, wanted: str, scryfall: FakeScryfall
) -> None:
    load(f"1 {cached}")
    assert counts(load(f"1 {wanted}").main) == {wanted: 1}
    assert len(scryfall.requests) == 2


def test_a_title_or_a_meld_result_is_not_worth_failing_for(scryfall: FakeScryfall) -> None:
    scryfall.faults = dict.fromkeys(range(2, 9), FAULTS["in time"])
    (stack,) = load("1 Rats").main
    assert stack.card
    assert stack.card.melds_into is None
    assert [problem.line for problem in load("My deck\n1 Rats").problems] == [1]


def test_offline_asks_nothing_and_says_so(scryfall: FakeScryfall, cache_dir: Path) -> None:
    with pytest.raises(UnknownCardsError, match=r"(?s)not in the cache.*without --offline"):
        load("4 Opt", offline=True)
    assert not scryfall.requests
    assert not cache_dir.exists()


def test_offline_suggests_from_the_cache(scryfall: FakeScryfall) -> None:
    load("1 Krenko, Mob Boss\n1 Illusion // Reality\n1 Emeritus of Conflict")
    deck = load("20 Illusion\n1 Krenko\n1 Realty\n1 Lightning Bolt", offline=True)
    assert [stack.card for stack in deck.main[1:]] == [None] * 3
    assert [problem.message.partition("mean ")[2] for problem in deck.problems[:2]] == [
        "Krenko, Mob Boss?",
        "Illusion // Reality?",
    ]
