"""The player's characters between blows: bringing them, changing their hit points, and rest."""

from mtg_dungeon.combat import resting
from mtg_dungeon.errors import OptionError
from mtg_dungeon.games.lookup import game_of
from mtg_dungeon.model.boons import Boon
from mtg_dungeon.play.battle.pieces import Piece, load_party, store_party
from mtg_dungeon.play.battle.running import close_fight, hurt_by_mishap, open_fight
from mtg_dungeon.play.characters import READY, list_ready_sheets, read_sheets
from mtg_dungeon.play.clock import PACES_A_TURN, roll_wanderer
from mtg_dungeon.play.finds import list_features
from mtg_dungeon.play.game import Game, RefusalError
from mtg_dungeon.play.scheme import count_rest
from mtg_dungeon.play.state import Hero
from mtg_dungeon.saves.places import OffMapPlace

TURNS_AN_HOUR, HOURS_A_NIGHT = 6, 8


def bring_characters(game: Game, source: str) -> None:
    """Make the ready-made characters, or those of a file, the party, wherever the party is.

    Raises `OptionError` if the file cannot be used, or the game has living characters already.
    """
    options = game.level.options
    if game.state.heroes and not game.is_party_dead:
        raise OptionError("That game has its characters already. Leave out --characters.")
    if source == READY:
        sheets = list_ready_sheets(options.system, options.party)
    else:
        sheets = read_sheets(source, options.system, game.party_level)
    game.state.heroes = [Hero(sheet) for sheet in sheets]


def hurt(game: Game, place: int, damage: int) -> None:
    """Deal the player's own damage to the character at this place in the party."""
    if game.state.fight is None:
        hurt_by_mishap(game, damage, place)
    else:
        fight = open_fight(game)
        fight.hurt(fight.party[place], damage, None)
        if fight.is_lost():
            close_fight(fight)
        else:
            fight.store()
    game.report("party")


def heal(game: Game, place: int, points: int) -> None:
    """Give hit points to the character at this place in the party, even one who is dead."""
    hero = game.state.heroes[place]
    if points:
        hero.wounds, hero.status = max(hero.wounds - points, 0), "up"
        hero.fighting.conditions = [c for c in hero.fighting.conditions if c.ending != "healed"]
    game.report("party")


def rest(game: Game, *, is_night: bool) -> None:
    """Rest as the place and the game allow. In the dungeon a wandering monster may prevent it."""
    game.require_peace()
    party = load_party(game)
    if game.state.place is OffMapPlace.TOWN:
        _rest_fully(game, party)
    elif game.level.options.layout == "gauntlet":
        _rest_in_haven(game, party)
    elif not _camp(game, party, is_night=is_night):
        return
    for piece in party:
        piece.lasting = []
    store_party(party)
    if game.state.place is not OffMapPlace.TOWN:  # leaving has moved the clock already
        rules = game_of(game.level.options.system).fights
        count_rest(game, is_night=is_night or rules.rest == "night")
    game.report("party")


def is_rest_due(game: Game) -> bool:
    """Return whether the party can rest here, and would do well to."""
    party = load_party(game)
    if game.state.place is OffMapPlace.TOWN:
        return any(hero.wounds or hero.spent_spells for hero in game.state.heroes)
    if game.level.options.layout == "gauntlet":
        return bool(party and game.room and game.room.holds == "rest" and not game.has_done("rest"))
    return any(piece.status == "up" and piece.wounds >= piece.hit_points for piece in party)


def catch_breath(game: Game) -> None:
    """Work the boon Second Breath, as the party passes to the next stage."""
    game.report("boon acts" if game.state.heroes else "boon works", name=Boon.SECOND_BREATH)
    for piece in load_party(game):
        if piece.status == "up" and (points := piece.wounds // 2):
            piece.hit_points += points
            store_party([piece])
            game.report("healed", name=piece.label, amount=points, left=piece.hit_points)


def _camp(game: Game, party: list[Piece], *, is_night: bool) -> bool:
    """Rest in the dungeon or on the road, and return whether the party was left in peace."""
    rules = game_of(game.level.options.system).fights
    if list_features(game, "haven"):
        game.report("safe rest")
    elif roll_wanderer(game, "rest"):
        game.report("rest broken")
        return False
    is_night |= rules.rest == "night"
    game.state.paces += PACES_A_TURN * TURNS_AN_HOUR * (HOURS_A_NIGHT if is_night else 1)
    game.report("rested a night" if is_night else "rested an hour")
    if is_night and rules.rest == "short":
        for piece in party:
            if piece.status == "up":
                _renew(piece)
    else:
        resting.rest(party, rules, game.next_stream("rests").random)
    return True


def _rest_fully(game: Game, party: list[Piece]) -> None:
    """Restore everything, in town, where others of their kind take the places of the dead."""
    game.report("rested in town")
    for piece in party:
        if piece.status == "dead":
            game.report("replaced", name=piece.label)
        _renew(piece)


def _renew(piece: Piece) -> None:
    """Give a character all its hit points, spells, Hit Dice and feats."""
    assert piece.profile.sheet
    piece.status, piece.hit_points, piece.used = "up", piece.profile.hit_points, {}
    piece.slots, piece.hit_dice = list(piece.profile.sheet.spells.slots), piece.profile.level


def _rest_in_haven(game: Game, party: list[Piece]) -> None:
    """Take a gauntlet's one rest in a room that is meant for it."""
    if not (game.room and game.room.holds == "rest" and game.record_deed("rest")):
        raise RefusalError("no haven")
    has_well = game.has_boon(Boon.DEEP_WELL)
    game.report("rested in haven")
    if has_well:
        game.report("boon acts" if party else "boon works", name=Boon.DEEP_WELL)
    resting.rest_in_haven(party, spells=1 + has_well)
