"""Turns, and the wandering monsters that they bring."""

from mtg_dungeon.generate.rooms.builder import MOODS
from mtg_dungeon.play.foes import add_foe, roll_surprise
from mtg_dungeon.play.game import Game
from mtg_dungeon.play.state import GameState

PACES_A_TURN = 24  # a pace is one square walked
TURNS_A_CHECK = 2


def turn_of(state: GameState) -> int:
    """Return the number of the turn that it is, counted from 1."""
    return state.paces // PACES_A_TURN + 1


def pass_time(game: Game, paces: int = PACES_A_TURN) -> None:
    """Move the clock on, and check for a wandering monster if one is due. Outside, do nothing."""
    if game.is_outside:
        return
    before, between = game.state.paces, PACES_A_TURN * TURNS_A_CHECK
    game.state.paces += paces
    if game.state.paces // between > before // between:
        roll_wanderer(game, "time")


def roll_wanderer(game: Game, cause: str) -> bool:
    """Roll for a wandering monster, bring it on if it comes, and return whether it did."""
    wanderers = game.level.wanderers
    if not wanderers:
        return False
    stream = game.next_stream("wanderers")
    die = stream.die(6)
    if die != 1:
        game.report("no wanderer", cause=cause, die=die)
        return False
    was_alone = not game.standing_foes
    wanderer = stream.pick(wanderers)
    mood = stream.pick(MOODS)
    foe = add_foe(game, wanderer.name, mood)
    foe.is_wandering = True
    title = game.entry_of(wanderer.name).title
    game.report("wanderer", cause=cause, name=title, doing=wanderer.doing, mood=mood)
    game.report("foes arrive", foes=[foe])
    if was_alone:
        roll_surprise(game)
    return True


def pass_noisy_turn(game: Game) -> None:
    """Pass a turn, then roll for a monster that the noise draws, unless the turn brought one."""
    if game.is_outside:
        return
    before = len(game.progress.foes)
    pass_time(game)
    if len(game.progress.foes) == before:
        roll_wanderer(game, "noise")


def wait(game: Game, turns: int) -> None:
    """Let this many turns pass, or fewer if a wandering monster comes."""
    game.require_peace()
    game.require_inside()
    before = len(game.progress.foes)
    for _ in range(turns):
        if len(game.progress.foes) == before:
            pass_time(game)
    game.report("waited", turn=turn_of(game.state))
