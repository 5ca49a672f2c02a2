"""Made-up cards, and a Scryfall that serves them as the real one would."""

import json
import re
import uuid
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlsplit

import responses
from requests import PreparedRequest

from mtg_dungeon.cards.matching.resolve import resolve_deck
from mtg_dungeon.cards.records.convert import to_card
from mtg_dungeon.cards.records.schema import clean_record
from mtg_dungeon.cards.source import CardSource
from mtg_dungeon.decklist.read import read_decklist
from mtg_dungeon.model.deck import Deck, Stack

Json = dict[str, Any]
Reply = tuple[int, dict[str, str], str]
ADDRESS = "http://127.0.0.1:9"


def card(name: str, layout: str = "normal", **more: Any) -> Json:
    """Return a made-up card object in Scryfall's shape, with faces if its name is joined."""
    made: Json = {"object": "card", "name": name, "layout": layout, "type_line": "Instant"}
    if " // " in name:
        made["card_faces"] = [{"name": n, "type_line": "Instant"} for n in name.split(" // ")]
    return made | more


_UNNUMBERED = [
    *map(card, ("Opt", "Lightning Bolt", "Lim-Dûl's Vault", "Urza's Saga", "+2 Mace", "Erase")),
    *map(card, ("Wasteland", "Waste Land", "Unholy Heat", "1996 World Champion", "Storm Crow")),
    *map(card, ("Hazmat Suit (Used)", "Erase (Not That One)", "Summon: Choco/Mog", "Æther Vial")),
    *(card(f"Filler {number}") for number in range(100)),
    card("Mountain", type_line="Basic Land — Mountain"),
    card("Krenko, Mob Boss", type_line="Legendary Creature — Goblin"),
    card("Tymna the Weaver", type_line="Legendary Creature — Human", flavor_name="Cecil Harvey"),
    card("Fire // Ice", "split"),
    card("Illusion // Reality", "split"),
    card("Who // What // When // Where // Why", "split"),
    card("Emeritus of Conflict // Lightning Bolt", "prepare"),
    card("Rats", "meld", oracle_text="Exile them, then meld them into Host, the Heap."),
    card("Scavengers", "meld", oracle_text="(Melds with Rats.)"),
    card("Host, the Heap", "meld", power="5"),
    card("Illusion", "token"),
    card("Clue", "token"),
    card("Storm Crow", "token"),
    card("Opt // Opt", "art_series"),
    card("Tazeem", "planar"),
]
# Each is in the set TST, numbered from 1: Opt is 1 and Lightning Bolt is 2.
CARDS = [
    each | {"id": str(uuid.UUID(int=n, version=4)), "set": "tst", "collector_number": str(n)}
    for n, each in enumerate(_UNNUMBERED, 1)
]


def write_cards(path: Path, cards: list[Json]) -> Path:
    """Write cards to a JSON file, and return its path."""
    path.write_text(json.dumps(cards), encoding="utf-8")
    return path


def load(text: str, *, strict: bool = False, commanders: tuple[str, ...] = (), **how: Any) -> Deck:
    """Read a decklist's text and return its deck, from a `CardSource` made with `how`."""
    decklist = read_decklist(text.encode(), name="deck")
    with CardSource(**how) as source:
        return resolve_deck(decklist, source, strict=strict, commanders=commanders)


def counts(stacks: tuple[Stack, ...]) -> dict[str, int]:
    """Return the number of copies in each stack, by name."""
    return {stack.name: stack.count for stack in stacks}


def _fold(name: str) -> str:
    """Return a name in lower case, without accents, spaces or punctuation."""
    return re.sub(r"\W", "", name.lower().replace("û", "u").replace("æ", "ae"))


class FakeScryfall:
    """A mock of Scryfall's card endpoints, which serves `CARDS` and records its requests.

    `faults` maps a request's number, from 1, to the reply or exception that it meets.
    """

    def __init__(self, mock: responses.RequestsMock) -> None:
        self.requests: list[PreparedRequest] = []
        self.faults: dict[int, Reply | Exception] = {}
        self.guesses: dict[str, str] = {}
        for method in ("GET", "POST"):
            mock.add_callback(method, re.compile(f"{ADDRESS}/cards/.*"), self._answer)

    @property
    def asked(self) -> list[str]:
        """The endpoint of each request so far."""
        return [urlsplit(request.path_url).path.split("/")[-1] for request in self.requests]

    def _answer(self, request: PreparedRequest) -> Reply | Exception:
        """Record a request, and return its reply or its planned fault."""
        self.requests.append(request)
        if fault := self.faults.get(len(self.requests)):
            return fault
        query = dict(parse_qsl(urlsplit(request.path_url).query))
        reply: Json | None
        if request.body:
            identifiers = json.loads(request.body)["identifiers"]
            assert 1 <= len(identifiers) <= 75
            found = [self._identified(each) for each in reversed(identifiers)]
            reply = {"object": "list", "data": [each for each in found if each]}
        elif "q" in query:
            hits = [c for c in CARDS if c["layout"] == "split" and query["q"][2:-1] in c["name"]]
            reply = {"object": "list", "data": hits} if hits else None
        else:
            name = query.get("exact") or self.guesses.get(query["fuzzy"], query["fuzzy"])
            reply = self._named(name, joined=True)
        missing = {"object": "error", "status": 404, "code": "not_found", "details": "None."}
        return 200 if reply else 404, {}, json.dumps(reply or missing)

    def _identified(self, wanted: Json) -> Json | None:
        """Return the card that a batch's identifier finds, or None."""
        if "name" in wanted:
            return self._named(wanted["name"], joined=False)
        return next((c for c in CARDS if wanted.items() <= c.items()), None)

    def _named(self, name: str, *, joined: bool) -> Json | None:
        """Return the card of a name, or None. Only if `joined` are two-part names known whole."""
        whole = [c for c in CARDS if joined or len(c.get("card_faces", ())) != 2]
        found = [c for c in whole if c["name"] == name]
        found += [c for c in whole if _fold(c["name"]) == _fold(name)]
        found += [c for c in CARDS if name in c["name"].split(" // ") and " // " in c["name"]]
        found += [c for c in CARDS if joined and c.get("flavor_name") == name]
        return found[0] if found else None


def card_from_scryfall(obj):
    """Check a card object in Scryfall's shape, and return its `Card`."""
    return to_card(clean_record(obj))
