"""What joins the party's room to the rest of a campaign: its ties, and its faction."""

from mtg_dungeon.model.campaign import Faction, Tie, TieKind
from mtg_dungeon.model.plan import Spot
from mtg_dungeon.play.game import Game


def list_ties(game: Game, *kinds: TieKind) -> list[Tie]:
    """Return the ties of these kinds in the party's room."""
    ties = game.campaign.ties if game.campaign else ()
    here = game.room and Spot(game.state.depth, game.room.number)
    return [tie for tie in ties if tie.spot == here and tie.kind in kinds]


def find_faction(game: Game) -> Faction | None:
    """Return the faction that can be dealt with here, which none can while monsters threaten."""
    factions = game.campaign.factions if game.campaign and not game.is_beset else ()
    here = game.room and Spot(game.state.depth, game.room.number)
    return next((faction for faction in factions if here in faction.rooms), None)
