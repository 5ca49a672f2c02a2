"""What is cut out for the table: cards of monsters and of items, and tokens."""

from typing import NamedTuple

from mtg_dungeon.book.appendices import BookLevel
from mtg_dungeon.book.blocks import BlockWriter
from mtg_dungeon.book.campaign import build_book_levels
from mtg_dungeon.book.cutouts.items import build_item_cards
from mtg_dungeon.book.cutouts.monsters import MonsterCard, build_monster_cards
from mtg_dungeon.book.dungeon import build_notices
from mtg_dungeon.book.page import Box, Part
from mtg_dungeon.model.campaign import Campaign
from mtg_dungeon.model.dungeon import Dungeon


class Cutouts(NamedTuple):
    """An adventure's cards. Each monster's card has its tokens."""

    title: str
    monsters: tuple[MonsterCard, ...]  # for the game master
    items: tuple[Box, ...]  # for the players
    notices: tuple[Part, ...]


def build_cutouts(adventure: Dungeon | Campaign) -> Cutouts:
    """Return the cards of a dungeon, or of each level of a campaign, with the book's numbers."""
    if isinstance(adventure, Campaign):
        levels, campaign = build_book_levels(adventure), adventure
    else:
        levels, campaign = [BookLevel(adventure, BlockWriter.for_dungeon(adventure))], None
    return Cutouts(
        adventure.title,
        tuple(card for level in levels for card in build_monster_cards(level, campaign)),
        tuple(card for level in levels for card in build_item_cards(level)),
        tuple(build_notices(levels[0].blocks.system)),
    )
