"""What a monster can do only so often: its moves that recharge, or that have a count of uses."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from mtg_dungeon.book.blocks import is_loot
from mtg_dungeon.book.moves import label_by_card
from mtg_dungeon.book.page import Recharge
from mtg_dungeon.combat.rooms import fighter_of
from mtg_dungeon.games.moves.usage import recharge_roll, uses_in_game
from mtg_dungeon.model.entry import Ability, Entry, is_single_use
from mtg_dungeon.model.house_rules import RECHARGE_DIE
from mtg_dungeon.model.moves import Move
from mtg_dungeon.model.options import System
from mtg_dungeon.play.foes import block_of, home_of, monster_of
from mtg_dungeon.play.game import Game, entries_by_name
from mtg_dungeon.play.state import Foe


class LimitedUse(NamedTuple):
    """A move, or in a literal game an ability or a spell, that runs out when it is used."""

    name: str
    recharge: Recharge | None  # None if it does not come back in this fight
    times: int = 1
    move: Move | None = None  # None in a literal game


def list_limited_uses(game: Game, foe: Foe) -> list[LimitedUse]:
    """Return what a monster can run out of, of its own powers, its gear's and its spells.

    Two of one name are told apart by a number.
    """
    block, monster, room = block_of(game, foe), monster_of(game, foe), home_of(game, foe)
    entries = entries_by_name(game.level)
    carried = list(fighter_of(monster, room, entries).carried) if monster and room else []
    if block.adapted:
        found = _find_limited_moves(block, carried, game.level.options.system)
    else:
        found = _find_limited_abilities(block, carried)
    uses: list[LimitedUse] = []
    copies: Counter[str] = Counter()
    for use in found:
        copies[use.name] += 1
        number = f" {copies[use.name]}" if copies[use.name] > 1 else ""
        uses.append(use._replace(name=use.name + number))
    return uses


def _find_limited_moves(block: Entry, carried: list[Entry], system: System) -> Iterator[LimitedUse]:
    """Yield each move of a monster and of what it carries that lasts less than a whole fight."""
    labelled = [(move.name, move) for face in (block, *block.forms) for move in face.moves]
    # A box prints a spell once, however many copies its monster has.
    for card in sorted(dict.fromkeys(carried), key=is_loot):
        labelled += label_by_card(card)
    for name, move in labelled:
        uses = uses_in_game(move, system)
        if roll := recharge_roll(move, system):
            yield LimitedUse(name, Recharge(*roll), move=move)
        elif uses.times and uses.per != "round":
            yield LimitedUse(name, None, uses.times, move)


def _find_limited_abilities(block: Entry, carried: list[Entry]) -> Iterator[LimitedUse]:
    """Yield each literal ability and spell that recharges or works once.

    A spell is one use under its card's name, which is how a stored game knows it.
    """
    candidates: list[Ability | Entry] = [*block.abilities]
    for card in carried:
        candidates += (card,) if card.kind == "spell" else card.abilities
    for each in candidates:
        if each.recharge_over:
            yield LimitedUse(each.name, Recharge(each.recharge_over + 1, RECHARGE_DIE))
        elif is_single_use(each):
            yield LimitedUse(each.name, None)
