"""Turns, and the wandering monsters that they bring."""

from mtg_dungeon.generate.rooms.maker import MOODS
from mtg_dungeon.play.foes import bring, roll_surprise
from mtg_dungeon.play.game import Game, RefusalError
from mtg_dungeon.play.state import ROAD, TOWN, State

TURN = 24  # squares walked
TURNS_A_CHECK = 2


def turn_of(state: State) -> int:
    return state.paces // TURN + 1


def spend(game: Game, paces: int = TURN) -> None:
    """Turns are counted only inside the dungeon."""
    if game.state.place in (TOWN, ROAD):
        return
    before, between = game.state.paces, TURN * TURNS_A_CHECK
    game.state.paces += paces
    if game.state.paces // between > before // between:
        wander(game, "time")


def wander(game: Game, cause: str) -> bool:
    """Check for a wandering monster, and say whether one came."""
    table = game.level.wanderers
    if not table:
        return False
    stream = game.stream("wanderers")
    die = stream.die(6)
    if die != 1:
        game.tell("no wanderer", cause=cause, die=die)
        return False
    one, was_alone = stream.pick(table), not game.standing
    mood = stream.pick(MOODS)
    foe = bring(game, one.name, mood)
    foe.wandering = True
    game.tell("wanderer", cause=cause, name=game.card(one.name).title, doing=one.doing, mood=mood)
    game.tell("foes arrive", foes=[foe])
    if was_alone:
        roll_surprise(game)
    return True


def make_noise(game: Game) -> None:
    """A loud turn."""
    if game.state.place not in (TOWN, ROAD):
        before = len(game.progress.foes)
        spend(game)
        if len(game.progress.foes) == before:
            wander(game, "noise")


def wait(game: Game, turns: int) -> None:
    game.need_peace()
    if game.state.place in (TOWN, ROAD):
        raise RefusalError("outside")
    before = len(game.progress.foes)
    for _ in range(turns):
        if len(game.progress.foes) == before:
            spend(game)
    game.tell("waited", turn=turn_of(game.state))
