"""Decks that come from an address, a search or chance."""

import json
import re
from collections import Counter
from itertools import count
from urllib.parse import parse_qsl, urlsplit

import pytest
import responses

from mtg_dungeon import DeckError, NetworkError, OptionError, load_deck
from mtg_dungeon.cards import cache
from mtg_dungeon.cards.drawing import at_random, themed
from mtg_dungeon.cards.scryfall import pace
from tests.cards.fakes import card, write_cards
from tests.cli.running import call

ID = "12345678-1234-4234-8234-123456789abc"
CUBE = "https://cubecobra.com/cube"
TYPES = {"Creature": 60, "Artifact": 20, "Sorcery": 30, "Enchantment": 9, "Land": 30}
POOL = [card(f"{t} {n}", type_line=t, cmc=n % 5) for t, many in TYPES.items() for n in range(many)]
POOL.append(card("Old King", type_line="Legendary Creature — Elf", power="5", toughness="5"))


@pytest.fixture(autouse=True)
def web(monkeypatch):
    monkeypatch.setattr(pace, "GAP_SECONDS", 0)
    with responses.RequestsMock(assert_all_requests_are_fired=False) as mock:
        yield mock


@pytest.fixture
def full(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "BULK_CARDS", len(POOL))
    cache.import_cards(write_cards(tmp_path / "all.json", POOL), None)


def serve(web, url, reply):
    def answer(request):
        return 200, {}, json.dumps(reply(dict(parse_qsl(urlsplit(request.url).query))))

    web.add_callback("GET", re.compile(url), answer)


def page(cards, **more):
    return {"object": "list", "data": cards, **more}


def kinds(deck):
    return Counter(stack.card.front.types[-1] for stack in deck.main)


@pytest.mark.parametrize(
    ("address", "fetched"),
    [
        (f"{CUBE}/list/my-cube?view=table#top", "api/cubelist/my-cube"),
        ("cubecobra.com/cube/overview/c_1/", "api/cubelist/c_1"),
        ("HTTP://www.CubeCobra.com/c/abc", "api/cubelist/abc"),
        (f"{CUBE}/deck/{ID}?seat=3", f"deck/download/txt/{ID}/3"),
    ],
)
def test_a_cubecobra_address(address, fetched, web, full):
    web.get(f"{CUBE}/{fetched}", "Old King\nOld King\n")
    assert [(stack.name, stack.count) for stack in load_deck(address).main] == [("Old King", 2)]
    (made,) = web.calls
    assert made.request.url == f"{CUBE}/{fetched}"
    assert made.request.headers["User-Agent"].startswith("mtg-dungeon/")


def test_a_scryfall_address_even_after_a_web_page(web, full, dead_address):
    row = {"count": 3, "section": "mainboard", "found": True, "card_digest": {"name": "Old King"}}
    url = f"{dead_address}/decks/{ID}/export/json"
    web.get(url, "<html>")
    web.get(url, json={"object": "deck", "name": "Kings", "entries": {"mainboard": [row]}})
    deck = load_deck(f"https://scryfall.com/@someone/decks/{ID}?as=visual")
    assert (deck.name, deck.main[0].name, deck.main[0].count) == ("Kings", "Old King", 3)


@pytest.mark.parametrize(
    ("status", "error", "words"),
    [(404, DeckError, "no public deck"), (302, NetworkError, "302"), (503, NetworkError, "503")],
)
def test_a_deck_that_does_not_come(status, error, words, web):
    url = f"{CUBE}/api/cubelist/x"
    web.get(url, status=status, headers={"Location": f"{CUBE}/elsewhere"})
    with pytest.raises(error, match=f"(?s){words}.*export"):
        load_deck(f"{CUBE}/list/x")
    assert {made.request.url for made in web.calls} == {url}


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["https://www.moxfield.com/decks/abc"], "Moxfield does not permit"),
        (["archidekt.com/decks/1/name"], "Archidekt does not permit"),
        (["https://decks.example/1"], "Export this deck"),
        (["https://cubecobra.com.example/cube/list/x"], "Export this deck"),
        ([f"{CUBE}/list/..%2Fuser"], "Export this deck"),
        (["https://scryfall.com/search?q=elf"], "Export this deck"),
        (["https://[broken"], "Export this deck"),
        ([f"{CUBE}/list/x", "--offline"], "--offline"),
        (["--search", "t:elf", "--offline"], "cache sync"),
        (["--random", "5", "--offline"], "cache sync"),
    ],
)
def test_advice_comes_with_no_request(args, words, web, capsys):
    status, _, err = call(capsys, "deck", *args)
    assert (status, words in err, len(web.calls)) == (1, True, 0)


@pytest.mark.parametrize(
    "args",
    [
        ["build", "starter", "--search", "t:elf"],
        ["stats", "--deck", "starter", "--random", "5"],
        ["deck", "--search", "t:elf", "--random", "5"],
        ["deck", "--random", "0"],
        ["deck", "--random", "1001"],
        ["deck", "--search", " "],
        ["deck"],
    ],
)
def test_a_wrong_call(args, web, capsys):
    status, _, err = call(capsys, *args)
    assert (status, err[:6], len(web.calls)) == (2, "Error:", 0)


def test_a_search_has_the_ratio_and_a_boss_in_any_order(web, full, dead_address, capsys):
    serve(web, f"{dead_address}/cards/search", lambda _: page(POOL[::-1]))
    deck = load_deck(search="-o:a&b=+c", seed=1)
    assert kinds(deck) == {"Creature": 20, "Artifact": 8, "Sorcery": 12}
    assert web.calls[0].request.params["q"] == "-o:a&b=+c"
    assert deck == load_deck(search="-o:a&b=+c", seed="1", offline=True)
    assert deck != load_deck(search="-o:a&b=+c", seed=2)
    out = call(capsys, "build", "--search", "x", "-f", "json")[1]
    assert json.loads(out)["boss"] == "Old King"


def test_an_endless_search_is_bounded_and_topped_up(web, dead_address):
    def reply(query):
        return page(POOL if "t:" in query["q"] else POOL[:60], has_more=True)

    serve(web, f"{dead_address}/cards/search", reply)
    assert kinds(load_deck(search="a or b")) == {"Creature": 20, "Artifact": 8, "Sorcery": 12}
    assert len(web.calls) == themed.MOST_PAGES + 3
    assert web.calls[-1].request.params["q"] == "(a or b) t:legendary t:creature"


def test_a_narrow_search_says_so(web, dead_address, capsys):
    serve(web, f"{dead_address}/cards/search", lambda _: page(POOL[:5], warnings=["No \x1b[2Jz"]))
    status, _, err = call(capsys, "stats", "--search", "t:elf z:1")
    assert (status, "has 5 creatures" in err, "says: No z" in err) == (0, True, True)


@pytest.mark.parametrize(("status", "words"), [(400, "refused.*Brackets"), (404, "No nonland")])
def test_a_search_that_gives_nothing(status, words, web, dead_address):
    error = {"object": "error", "details": "Brackets", "warnings": None}
    web.get(f"{dead_address}/cards/search", json=error, status=status)
    with pytest.raises(DeckError, match=words):
        load_deck(search="(")


def test_with_the_network_down_a_search_uses_a_full_cache(full):
    assert kinds(load_deck(search="t:sorcery")) == {"Sorcery": 30}
    with pytest.raises(OptionError, match="f:modern"):
        load_deck(search="f:modern", offline=True)


def test_random_cards_come_from_a_full_cache(web, full, capsys):
    deck = load_deck(random=100, seed=1, commanders=["Old King"])
    assert len({stack.name for stack in deck.main + deck.commanders}) in (100, 101)
    assert "Land" not in kinds(deck)
    _, out, err = call(capsys, "deck", "--random", 9)
    assert call(capsys, "deck", "--random", 9, "--seed", err.split()[-1])[1] == out
    assert call(capsys, "deck", "--random", 9, "--seed", "other")[1] != out
    with pytest.raises(DeckError, match="only 120 nonland"):
        load_deck(random=121)
    assert not web.calls


def test_random_cards_otherwise_come_from_scryfall_in_turn(web, dead_address, monkeypatch):
    slept, numbers = [], count()
    monkeypatch.setattr(pace, "GAP_SECONDS", 1.5)
    monkeypatch.setattr("time.sleep", slept.append)
    serve(web, f"{dead_address}/cards/random", lambda _: POOL[min(next(numbers) // 2, 2)])
    assert (len(load_deck(random=3).main), len(web.calls), len(slept)) == (3, 5, 4)
    with pytest.raises(NetworkError, match="too few different"):
        load_deck(random=2)


def test_many_random_cards_run_a_sync_first(web, dead_address):
    entry = {"object": "bulk_data", "jsonl_download_uri": f"{dead_address}/all"}
    web.get(f"{dead_address}/bulk-data/oracle_cards", json=entry)
    web.get(f"{dead_address}/all", "\n".join(map(json.dumps, POOL)))
    wanted = at_random.MOST_REQUESTS + 1
    assert (len(load_deck(random=wanted).main), len(web.calls)) == (wanted, 2)
