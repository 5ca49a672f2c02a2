"""Stat blocks for the cards of a request."""

from mtg_dungeon.api.blocks import stat_blocks
from mtg_dungeon.api.pages import render
from mtg_dungeon.app import requests
from mtg_dungeon.app.decks import describe_unknown, load_deck
from mtg_dungeon.app.replies import BlocksPage, LineProblem
from mtg_dungeon.app.session import Session
from mtg_dungeon.cards.matching.unknown import UnknownName
from mtg_dungeon.decklist.decode import strip_unprintable
from mtg_dungeon.errors import OptionError
from mtg_dungeon.model.deck import Deck, Stack
from mtg_dungeon.model.entry import Entry


def print_blocks(request: requests.StatBlocks, session: Session) -> BlocksPage:
    """Return the page of a request's stat blocks."""
    entries, problems = write_blocks(request.blocks, session)
    return BlocksPage(
        page=render(entries, format="html", system=request.blocks.system) if entries else None,
        cards=[entry.name for entry in entries],
        problems=problems,
        notes=session.notes,
    )


def write_blocks(
    blocks: requests.Blocks, session: Session
) -> tuple[tuple[Entry, ...], list[LineProblem]]:
    """Return the entries of the cards that were found, and a problem for each other name."""
    named, problems = _find_cards(blocks.cards, session)
    decks = [named] if named.main else []
    if blocks.deck:
        decks.append(load_deck(blocks.deck, session))
    if not (decks or problems):
        raise OptionError("Name some cards, one a line, or give a deck.")
    entries = stat_blocks(
        decks,
        system=blocks.system,
        level=blocks.level,
        literal=blocks.literal,
        sentient=blocks.sentient,
    )
    return entries, problems


def _find_cards(lines: tuple[str, ...], session: Session) -> tuple[Deck, list[LineProblem]]:
    """Return the nonland cards that some lines name, and a problem for each other line."""
    names = (" ".join(strip_unprintable(line).split()) for line in lines)
    numbered = {number: name for number, name in enumerate(names, 1) if name}
    stacks, problems = [], []
    with session.open_cards() as source:
        found = source.find(numbered.values())
        for number, name in numbered.items():
            match = found[name]
            if match is None:
                unknown = UnknownName(name, source.suggest_name(name))
                problems.append(describe_unknown(number, name, unknown, lines))
            elif match.extra_kind or (card := source.build_card(match)).is_land:
                message = f"“{name}” is {match.extra_kind or 'a land'}, so it has no stat block."
                problems.append(LineProblem(line=number, text=name, message=message))
            else:
                stacks.append(Stack(card.name, 1, card))
    return Deck("Cards", tuple(stacks)), problems
