"""What the moves of tuned books are like: eight rooms, for 5e at level 5.

    python -m benchmarks.moves CARDS DECKS [--every N]

CARDS is a file of Scryfall's cards, and DECKS a folder of Commander decks. The second column is of
decks made at random from the held-out tenth of the cards, to which nothing is tuned.
"""

import argparse
import random
import re
import statistics
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from benchmarks.decks import load_decks
from benchmarks.translation import countable, is_held_out
from mtg_dungeon import Deck, Dungeon, Entry, build_dungeon, render
from mtg_dungeon.cards.records.files import read_cards
from mtg_dungeon.model.deck import Stack
from mtg_dungeon.model.dice import mean_roll
from mtg_dungeon.model.effects import Damage, Heal, walk_effects
from mtg_dungeon.model.moves import Move

HELD_OUT_DECKS, DECK_SIZE = 48, 60
# The words of the card game, and the signs of its raw text.
CARD_TALK = re.compile(
    r"\b(?:cards?|reserve|draws?|discards?|mark(?:s|ed)?|buffs?|damage steps?|spent|set aside"
    r"|empowered|aligned|mana|battlefield|graveyard|library|tokens?|untap|exiled?|planeswalker"
    r"|maimed|counters?)\b|[{}]|[+-]\d+/[+-]\d+",
    re.IGNORECASE,
)


def list_moves(card: Entry) -> list[Move]:
    """Return the moves of every face of a card."""
    return [move for face in (card, *card.forms) for move in face.moves]


def list_room_cards(dungeon: Dungeon) -> list[Entry]:
    """Return every card of every room, as it is adapted there."""
    return [card for room in dungeon.rooms for card in (*room.blocks, *room.things)]


def is_petty(move: Move) -> bool:
    """Whether a move deals or heals only 1 or 2 hit points."""
    amounts = (e.amount for e in walk_effects(move.rule.effects) if isinstance(e, Damage | Heal))
    return any(mean_roll(amount.dice) <= 2 for amount in amounts)


def count_terms(dungeon: Dungeon) -> int:
    """Return how many terms the book's glossary has."""
    glossary = render(dungeon, format="md").partition("\n## Glossary")[2].partition("\n## ")[0]
    return glossary.count("\n- ")


def measure(dungeons: Sequence[Dungeon]) -> dict[str, str]:
    """Return each figure for a set of books, by its label."""
    cards = [card for dungeon in dungeons for card in list_room_cards(dungeon)]
    bosses = [r.blocks[m.block] for d in dungeons for r in d.rooms for m in r.monsters if m.boss]
    moves = [move for card in cards for move in list_moves(card) if move.part != "retinue"]
    own = [move for move in moves if not move.keyword]
    ((name, times),) = Counter(move.name for move in own).most_common(1)

    def share(parts: Sequence[bool]) -> str:
        return f"{sum(parts) / len(parts):.1%}"

    def share_read(group: Sequence[Entry], *, with_keywords: bool = True) -> str:
        worded = (card for card in group if any(a.reason != "reminder" for a in card.abilities))
        return share(
            [
                any(
                    m.how != "improvised" and (with_keywords or not m.keyword)
                    for m in list_moves(c)
                )
                for c in worded
            ]
        )

    return {
        "Books": str(len(dungeons)),
        "Moves, keywords aside": f"{len(own):,}",
        "Moves with card-game talk": str(sum(bool(CARD_TALK.search(m.text)) for m in moves)),
        "Moves of 1 or 2 hit points": share([*map(is_petty, own)]),
        "Most glossary terms": str(max(map(count_terms, dungeons))),
        "Cards with an exact or adapted move": share_read(cards),
        "Bosses with one": share_read(bosses),
        "Bosses with one that is no keyword": share_read(bosses, with_keywords=False),
        "Improvised, keywords aside": share([move.how == "improvised" for move in own]),
        "The commonest name": f"{name} {times / len(own):.1%}",
        "Median words, keywords aside": f"{statistics.median(len(m.text.split()) for m in own):g}",
    }


def make_held_out_decks(cards: Path) -> Iterator[Deck]:
    """Yield decks of cards drawn at random from the held-out tenth."""
    pool = sorted(filter(is_held_out, countable(read_cards(cards))), key=lambda card: card.name)
    for number in range(HELD_OUT_DECKS):
        drawn = random.Random(number).sample(pool, min(DECK_SIZE, len(pool)))
        yield Deck(f"Held out {number}", tuple(Stack(card.name, 1, card) for card in drawn))


def build_book(deck: Deck) -> Dungeon:
    """Return the deck's tuned eight-room book."""
    return build_dungeon(deck, seed=1, rooms=8, system="5e", level=5, balance=True)


def main() -> None:
    """Build the books, and print the figures."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cards", type=Path)
    parser.add_argument("decks", type=Path)
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take each Nth deck")
    args = parser.parse_args()
    decks = load_decks(args.cards, args.decks, args.every)
    held_out = list(make_held_out_decks(args.cards))[:: args.every]
    columns = [measure([*map(build_book, group)]) for group in (decks, held_out)]
    print(f"{'':38}{'Decks':>26}{'Held out':>26}")
    for label in columns[0]:
        print(f"{label:38}" + "".join(f"{column[label]:>26}" for column in columns))


if __name__ == "__main__":
    main()
