"""The bulk file, and the refreshing of old cards."""

import sys
import time
import uuid

import pytest

from mtg_dungeon.cards.cache import import_cards, read_cache_info
from mtg_dungeon.cards.scryfall import refresh
from mtg_dungeon.errors import UnknownCardsError
from tests.cards.fakes import CARDS, card, counts, load, write_cards
from tests.cli.running import call

DAY = 24 * 60 * 60


@pytest.fixture
def later(monkeypatch):
    """A function that puts the clock forward by some days."""
    now = time.time
    return lambda days: monkeypatch.setattr("time.time", lambda: now() + days * DAY)


def load_power(text="1 Opt", **how):
    """Load a list, and return the power of its first card."""
    return load(text, **how).main[0].card.front.power


def test_after_a_sync_every_command_works_offline(server, capsys, tmp_path):
    status, out, err = call(capsys, "cache", "sync")
    assert (status, out) == (0, f"Synced {len(CARDS)} cards.\n")
    assert err.count(": 100%") == 2
    assert "\r" not in err
    (deck := tmp_path / "deck.txt").write_text("9 Opt\n1 Krenko, Mob Boss\n1 Fire/Ice")
    for command in (
        ("build", deck, "--strict"),
        ("deck", deck),
        ("stats", "Cecil Harvey"),
        ("build", "--random", 20),
        ("build", "--search", "t:instant or t:goblin"),
    ):
        assert call(capsys, *command, "--offline")[0] == 0
    assert "Filled: 2" in call(capsys, "cache", "info")[1]
    assert server.asked == ["bulk-data", "files"]


def test_a_terminal_gets_a_bar_that_is_redrawn(server, capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    err = call(capsys, "cache", "sync")[2]
    assert err.count("\n") == 2  # one line for each bar, however often it is redrawn
    assert "━" in err
    assert err.rindex("\x1b[?25h") > err.rindex("\x1b[?25l")  # the cursor is given back


def test_a_sync_cannot_be_offline(server, capsys):
    assert call(capsys, "cache", "sync", "--offline")[0] == 2
    assert not server.asked


def test_one_strange_card_does_not_stop_a_sync(server, capsys):
    server.cards.insert(3, {"name": ["?"]})
    assert call(capsys, "cache", "sync")[1] == f"Synced {len(CARDS)} cards.\n"


def test_a_bulk_file_elsewhere_is_not_fetched(server, capsys, dead_address):
    server.file_address = f"{dead_address}/oracle.jsonl.gz"
    status, _, err = call(capsys, "cache", "sync")
    assert status == 1
    assert "no bulk file on its own servers" in err


@pytest.mark.parametrize(("size", "asked"), [(750, ["cards"] * 10), (751, ["bulk-data", "files"])])
def test_over_750_uncached_names_run_a_sync_first(size, asked, server):
    server.cards = [card(f"Extra {number}") for number in range(size)]
    said = []
    deck = load("".join(f"1 {each['name']}\n" for each in server.cards), notify=said.append)
    assert (len(deck.main), deck.problems, server.asked) == (size, (), asked)
    assert ("all cards are fetched" in said[0]) == (size > 750)


def test_a_long_list_of_no_cards_syncs_once_and_asks_no_more(server):
    for _ in range(2):
        with pytest.raises(UnknownCardsError):
            load("".join(f"1 Nothing {number}\n" for number in range(751)))
    assert server.asked == ["bulk-data", "files"]


def test_with_a_full_cache_a_typo_survives_an_outage(server, capsys):
    call(capsys, "cache", "sync")
    server.faults = dict.fromkeys(range(3, 20), "503")
    deck = load("9 Opt\n1 Lightnig Bolt (x)\n1 Lightnig Bolt")
    assert "Lightning Bolt" in deck.problems[-1].message
    assert len(server.asked) == 4


def test_a_card_is_refreshed_after_30_days(server, later):
    load("1 Opt")
    server.cards = [CARDS[0] | {"power": "7"}]
    later(29)
    assert load_power() is None
    later(31)
    assert (load_power(offline=True), load_power(), load_power()) == (None, "7", "7")
    assert len(server.asked) == 2


@pytest.mark.parametrize("fault", ["503", "429", "html", "cut"])
def test_a_failed_refresh_costs_one_request_a_day(fault, server, later, slept):
    load("1 Opt")
    server.cards, server.faults = [CARDS[0] | {"power": "7"}], {2: fault}
    later(31)
    said = []
    assert (load_power(notify=said.append), load_power()) == (None, None)
    assert "cached ones are used" in said[-1]
    assert (len(server.asked), slept) == (2, [])
    later(33)
    assert load_power() == "7"


def test_a_card_that_scryfall_dropped_is_kept_and_not_asked_for_again(server, later):
    load("1 Opt")
    server.cards = []
    later(31)
    assert counts(load("1 Opt").main) == counts(load("1 Opt").main) == {"Opt": 1}
    assert len(server.asked) == 2


def test_a_custom_card_is_never_refreshed(server, later, tmp_path):
    mine = [card("Opt", power="1"), card("Erase", id=str(uuid.uuid5(uuid.NAMESPACE_URL, "mine")))]
    import_cards(write_cards(tmp_path / "mine.json", mine), None)
    later(99)
    assert (load_power("1 Opt\n1 Erase"), server.asked) == ("1", [])


def test_very_many_old_cards_are_refreshed_by_a_sync(server, later, monkeypatch):
    load("1 Opt\n1 Erase")
    monkeypatch.setattr(refresh, "MOST_NAMES", 1)
    later(31)
    load("1 Opt\n1 Erase")
    assert (server.asked[1:], read_cache_info(None).cards) == (["bulk-data", "files"], len(CARDS))
