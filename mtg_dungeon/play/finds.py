"""Prizes, secret places and hidden treasure: coming by them, and what the party carries."""

from mtg_dungeon.generate.story.script import GOLD_A_LEVEL
from mtg_dungeon.model.dungeon import Feature
from mtg_dungeon.model.plan import Holder, Prize
from mtg_dungeon.play.game import Game


def list_features(game: Game, *kinds: str) -> list[Feature]:
    """Return the features of these kinds in the party's room, found or not."""
    return [f for f in game.room.features if f.kind in kinds] if game.room else []


def show_feature(game: Game, feature: Feature) -> bool:
    """Tell what a look at a feature shows, and return whether this is the first time."""
    game.report("feature", name=feature.name, text=feature.shown or feature.text)
    return game.record_deed("look", feature.name)


def list_prizes(game: Game, holder: Holder) -> list[Prize]:
    """Return the prizes that lie in the party's room, in this kind of place, taken or not."""
    plan, room = game.level.plan, game.room
    prizes = plan.prizes if plan else ()
    return [p for p in prizes if room and (p.room, p.holder) == (room.number, holder)]


def list_carried_prizes(game: Game) -> list[tuple[int, Prize]]:
    """Return each prize in the pack, after the depth of the level on which it is wanted."""
    return [
        (prize.wanted_on or depth, prize)
        for depth, level in enumerate(game.levels, 1)
        for prize in (level.plan.prizes if level.plan else ())
        if prize.thing in game.state.pack
    ]


def take_prize(game: Game, prize: Prize) -> None:
    """Put a prize in the pack, and say where it is wanted if the party has been there."""
    game.state.pack.append(prize.thing)
    is_known = (
        prize.wanted_on is None
        and prize.wanted_by != "factions"
        and prize.wanted_in in game.progress.opened_rooms
    )
    game.report("prize wanted" if is_known else "prize", name=prize.thing, room=prize.wanted_in)


def win_prize(game: Game, holder: Holder) -> None:
    """Take what a puzzle or a secret place holds: a prize, or else a jewel."""
    if prizes := list_prizes(game, holder):
        take_prize(game, prizes[0])
    else:
        worth = GOLD_A_LEVEL * game.level.options.level
        game.state.gold += worth
        game.report("jewel", worth=worth)


def open_secret(game: Game, secret: Feature) -> None:
    """Tell how a secret place opens, and the first time, take what it holds."""
    if show_feature(game, secret):
        win_prize(game, "secret")


def is_found(game: Game, feature: Feature) -> bool:
    """Return whether a feature was never hidden, or has been found by a search."""
    return not feature.is_hidden or game.has_done("look", feature.name)


def search_features(game: Game, *, is_thorough: bool) -> None:
    """Find the room's hidden treasure, which any search does, and if thorough its secret place."""
    for treasure in list_features(game, "treasure"):
        if not is_found(game, treasure):
            show_feature(game, treasure)
            game.report("can loot")
    for secret in list_features(game, "secret") if is_thorough else ():
        if not game.has_done("look", secret.name):
            open_secret(game, secret)
