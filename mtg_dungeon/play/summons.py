"""What can be brought into a fight: minions, and the monsters that moves call in."""

from collections.abc import Iterator
from typing import NamedTuple

from mtg_dungeon.model.effects import Raise, Summon, walk_effects
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.moves import CHARACTER_VOICES, Move
from mtg_dungeon.play.foes import block_of, monster_of
from mtg_dungeon.play.game import Game, entries_by_name, minions_by_name
from mtg_dungeon.play.hidden import list_unknown_in_room


class Summonable(NamedTuple):
    """What one summons brings: some of a card's minions, or with no `minion`, its own monster."""

    card: str
    minion: Entry | None
    number: int = 1


def find_summonable(game: Game) -> dict[str, Summonable]:
    """Return what the cards that are known to be here can summon or call in, by its name."""
    found: list[Summonable] = []
    for name, card in _list_known_cards(game):
        if card.adapted:
            moves = (move for face in (card, *card.forms) for move in face.moves)
            found += (each for move in moves for each in list_summoned(game, name, move))
        else:
            tokens = (token for token in game.entry_of(name).summons if token.kind == "monster")
            found += (Summonable(name, token) for token in tokens)
    return {each.minion.name if each.minion else each.card: each for each in found}


def list_summoned(game: Game, card: str, move: Move) -> Iterator[Summonable]:
    """Yield what one use of a card's move brings to the monsters' side, and stays.

    A monster that has been called in already is left out.
    """
    if move.voice in CHARACTER_VOICES:
        return
    minions = minions_by_name(game.adventure, game.level)
    for effect in walk_effects(move.rule.effects):
        match effect:
            case Summon(name, cause="arrival"):
                has_come = name in game.progress.drawn and any(f.card == name for f in game.foes)
                if name in entries_by_name(game.level) and not has_come:
                    yield Summonable(name, None)
            case Summon(name, count, is_brief=False) if name in minions:
                yield Summonable(card, minions[name], count.points)
            case Raise(name=name) if name in minions:
                yield Summonable(card, minions[name])


def _list_known_cards(game: Game) -> Iterator[tuple[str, Entry]]:
    """Yield the name and the block of each card here that the party has seen."""
    seen = [foe for foe in game.foes if foe.letter]
    yield from ((foe.card, block_of(game, foe)) for foe in seen)
    names: list[str] = []
    for monster in filter(None, (monster_of(game, foe) for foe in seen)):
        names += (*monster.gear, *monster.spells)
    if game.room:
        unknown = [one.thing for one in list_unknown_in_room(game)]
        names += (one.name for one in game.room.furnishings if one not in unknown)
    names += game.progress.drawn[len(game.progress.drawn) - game.state.draws :]
    yield from ((name, game.find_card(name)) for name in names)
    known = entries_by_name(game.level)
    yield from ((card.name, card) for card in game.lair_actions if card.name in known)
