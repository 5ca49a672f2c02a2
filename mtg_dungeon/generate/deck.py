"""The dungeon deck: a list without its lands, and what it implies for the party and the boss."""

from collections.abc import Mapping, Sequence

from mtg_dungeon.errors import DeckError
from mtg_dungeon.model.card import Card
from mtg_dungeon.model.deck import Deck
from mtg_dungeon.model.dice import half_up
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.house_rules import NO_PARTY_LEVEL
from mtg_dungeon.model.mana import COLORS
from mtg_dungeon.model.options import MOST_LEVELS
from mtg_dungeon.translate.face import level_of

CARDS_A_ROOM = 5
SPARE_ROOMS = 2
MOST_DEFAULT_ROOMS = 12


def list_dungeon_cards(deck: Deck, *, sideboard: bool = False) -> list[Card]:
    """Return each nonland copy in a deck, commanders included.

    They are sorted by name, so that the order of the decklist cannot matter.
    """
    stacks = (*deck.commanders, *deck.main, *(deck.sideboard if sideboard else ()))
    cards = [s.card for s in stacks if s.card and not s.card.is_land for _ in range(s.count)]
    return sorted(cards, key=lambda card: card.name)


def list_lands(deck: Deck) -> list[str]:
    """Return the names of a deck's lands, which are never dealt but may name its places."""
    return sorted(stack.card.name for stack in deck.main if stack.card and stack.card.is_land)


def require_dungeon_cards(deck: Deck, *, sideboard: bool = False) -> list[Card]:
    """Return each nonland copy in a deck, sorted by name, or raise DeckError if there is none."""
    cards = list_dungeon_cards(deck, sideboard=sideboard)
    if cards:
        return cards
    if list_dungeon_cards(deck, sideboard=True):
        raise DeckError(
            "This list's nonland cards are all in its sideboard. Add --sideboard.",
            plain="All of this list's cards but lands are in its sideboard. Use the sideboard too.",
        )
    raise DeckError(
        "This list holds only lands, and lands make no dungeon. Add some creatures and spells."
    )


def choose_room_count(cards: int) -> int:
    """Return how many rooms, from 1 to 12, a deck with this many nonland cards fills."""
    return min(max(cards // CARDS_A_ROOM - SPARE_ROOMS, 1), MOST_DEFAULT_ROOMS)


def choose_party_level(cards: Sequence[Card]) -> int:
    """Return the party level that suits these cards: their median level, rounded up."""
    levels = sorted(level_of(card.front, NO_PARTY_LEVEL) for card in cards)
    median = half_up(levels[len(levels) // 2] + levels[(len(levels) - 1) // 2])
    return min(max(median, 1), MOST_LEVELS)


def choose_bosses(deck: Deck, entries: Mapping[str, Entry]) -> list[str]:
    """Return the names of the deck's bosses: its commanders, or else its one best monster.

    The best is the highest legendary creature, or failing that the highest monster. With no
    commander and no monster, the list is empty.
    """
    commanders = {stack.name for stack in deck.commanders if stack.name in entries}
    if commanders:
        # A Background is a commander too, but the boss must be someone to fight.
        return sorted(commanders, key=lambda name: (entries[name].kind != "monster", name))

    def rank(entry: Entry) -> tuple[bool, bool, int, tuple[int, int], str]:
        """Return a sort key that is greatest for the monster that makes the best boss."""
        is_creature = "Creature" in entry.traits
        return is_creature, entry.is_legendary, entry.level, strength_of(entry), entry.name

    monsters = [entry for entry in entries.values() if entry.kind == "monster"]
    return [max(monsters, key=rank).name] if monsters else []


def strength_of(monster: Entry) -> tuple[int, int]:
    """Return a sort key for a monster: its power plus toughness, and then its hit points."""
    return (monster.power or 0) + (monster.toughness or 0), monster.hit_points or 0


def color_of(card: Entry) -> str:
    """Return the first colour among an entry's traits, or "colorless" if it has none."""
    return next((trait for trait in card.traits if trait in COLORS.values()), "colorless")
