"""Reading the deck of a request, and finding the cards that its unknown names may have meant."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import PurePath

from mtg_dungeon.app import requests
from mtg_dungeon.app.failures import SaveAsDeckError
from mtg_dungeon.app.replies import DeckReport, LineProblem, Suggestion
from mtg_dungeon.app.session import Session
from mtg_dungeon.cards.addresses import fetch_deck
from mtg_dungeon.cards.drawing.deck import draw_deck
from mtg_dungeon.cards.matching.resolve import DeckReading, match_deck, resolve_deck
from mtg_dungeon.cards.matching.unknown import UnknownName
from mtg_dungeon.cards.source import CardSource
from mtg_dungeon.cards.starter import STARTER_CARDS
from mtg_dungeon.decklist.read import read_decklist
from mtg_dungeon.inputs import decode_text
from mtg_dungeon.model.deck import Deck
from mtg_dungeon.saves.kinds import file_kind_of

_List = requests.PastedDeck | requests.DeckFile | requests.DeckAddress | requests.StarterDeck


def load_deck(deck: requests.DeckSource, session: Session, commanders: Sequence[str] = ()) -> Deck:
    """Return a request's deck. Raises what the library's `load_deck` does."""
    with session.open_cards() as source:
        if isinstance(deck, requests.DeckSearch):
            return draw_deck(deck.query, None, deck.seed, source, commanders)
        data, name = _read_list(deck, source)
        return resolve_deck(read_decklist(data, name=name), source, commanders=commanders)


def report_deck(request: requests.ReadDeck, session: Session) -> DeckReport:
    """Return what was read of a deck. However many cards are unknown, that is no failure."""
    text = None
    if isinstance(request.deck, requests.DeckSearch):
        reading = DeckReading(load_deck(request.deck, session))
    else:
        with session.open_cards() as source:
            data, name = _read_list(request.deck, source)
            reading = match_deck(read_decklist(data, name=name), source)
        with suppress(UnicodeError):
            text = decode_text(data)
    deck, lines = reading.deck, (text or "").splitlines()
    known = [stack for stack in (*deck.commanders, *deck.main) if stack.card]
    problems = [
        describe_unknown(problem.line, problem.text, unknown, lines)
        if (unknown := reading.unknown.get(problem))
        else LineProblem(line=problem.line, text=problem.text, message=problem.message)
        for problem in deck.problems
    ]
    return DeckReport(
        name=deck.name,
        text=text,
        count=sum(stack.count for stack in known),
        commanders=[stack.name for stack in deck.commanders if stack.card],
        cards=[stack.name for stack in known],
        problems=problems,
        refusal=reading.refusal,
        notes=session.notes,
    )


def describe_unknown(
    number: int, text: str, unknown: UnknownName, lines: Sequence[str]
) -> LineProblem:
    """Return the problem of a name that matched no card, on the line of this number."""
    line = lines[number - 1] if 0 < number <= len(lines) else ""
    name, meant = unknown
    mended = line.replace(name, meant, 1) if name and name in line else None
    return LineProblem(
        line=number,
        text=text,
        message=f"No card called “{name}” was found.",
        unknown=name,
        suggestions=(Suggestion(name=meant, line_text=mended),) if meant else (),
    )


def _read_list(deck: _List, source: CardSource) -> tuple[bytes, str]:
    """Return a list's bytes and its name. Raises `DeckError` or `NetworkError`."""
    match deck:
        case requests.StarterDeck():
            return STARTER_CARDS.with_name(f"{deck.name}.txt").read_bytes(), deck.name
        case requests.DeckAddress():
            return fetch_deck(deck.address, source)
        case requests.DeckFile():
            data, name = deck.data, PurePath(deck.name).stem
        case requests.PastedDeck():
            data, name = deck.text.encode(), deck.name
    if file_kind_of(data) != "deck":
        raise SaveAsDeckError("This is a saved adventure, not a decklist. Open it as a save.")
    return data, name
