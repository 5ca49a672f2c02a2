"""Ending the scheme in another way than by beating the boss."""

from mtg_dungeon.play import fights
from mtg_dungeon.play.arguments import Words, choose_by_name
from mtg_dungeon.play.finds import list_carried_prizes
from mtg_dungeon.play.foes import monster_of
from mtg_dungeon.play.game import Game, RefusalError
from mtg_dungeon.play.scheme import CLUES_ENOUGH, conclude, find_scheme
from mtg_dungeon.saves.places import EndingKind


def list_earned_endings(game: Game) -> list[EndingKind]:
    """Return the endings that the party could choose now, which it can only before the boss."""
    plan = game.level.plan
    if not (plan and plan.plot) or game.progress.ending:
        return []
    if game.has_done("boss"):
        return ["force"]
    if not any((monster := monster_of(game, foe)) and monster.boss for foe in game.foes):
        return []
    earned: list[EndingKind] = ["secret"] if game.progress.clues >= CLUES_ENOUGH else []
    if any(prize.wanted_by == "boss" for _, prize in list_carried_prizes(game)):
        earned.append("talk")
    return earned


def choose_ending(game: Game, words: Words) -> None:
    """Take the earned ending that the words name, or with no words, say what each one takes."""
    scheme, earned = find_scheme(game), list_earned_endings(game)
    if scheme is None:
        raise RefusalError("no scheme")
    if not earned:
        raise RefusalError("ended" if game.scheme_progress.ending else "no ending")
    if words:
        end_in_peace(game, choose_by_name({kind: kind for kind in earned}, words, "ending"))
        return
    for kind in earned:
        truth = f"{scheme.write(scheme.plot.truth)} " if kind == "secret" else ""
        game.report("ending offered", how=kind, text=truth + scheme.describe_ending(kind))


def end_in_peace(game: Game, kind: EndingKind) -> None:
    """End the scheme in this way, and with it any fight here."""
    for _, prize in list_carried_prizes(game) if kind == "talk" else ():
        if prize.wanted_by == "boss":
            game.state.pack.remove(prize.thing)
    game.record_deed("boss")
    conclude(game, kind)
    fights.make_peace(game, game.foes)
