"""From a dealt and rated level to its plan."""

from collections.abc import Sequence
from dataclasses import replace

from mtg_dungeon.generate.avoid import AvoidFilter
from mtg_dungeon.generate.creatures import list_bosses
from mtg_dungeon.generate.plan.ground import Ground
from mtg_dungeon.generate.plan.meetings import choose_meetings
from mtg_dungeon.generate.plan.pieces import PieceLayer
from mtg_dungeon.generate.plan.place import choose_place, choose_site
from mtg_dungeon.generate.plan.plot import choose_plot
from mtg_dungeon.generate.plan.sides import choose_rivals, place_prizes
from mtg_dungeon.generate.plan.tables.names import TOWNS
from mtg_dungeon.generate.plan.tables.schemes import SCHEMES
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Dungeon
from mtg_dungeon.model.plan import Place, Plan, Plot

ROOMS_A_PUZZLE = 12  # and likewise a bargain, on a large level


def plan_dungeon(dungeon: Dungeon, lands: Sequence[str] = ()) -> Plan:
    """Return the plan of a dungeon that stands alone. `lands` are the names of its deck's."""
    avoid, entries = AvoidFilter(dungeon.options.avoid), dungeon.entries
    crowned = {boss.name for boss in list_bosses(dungeon)}
    bosses = [entry for entry in entries if entry.name in crowned]

    def open_stream(purpose: str) -> Stream:
        # With the boss in it, one seed gives two decks different adventures.
        return Stream(dungeon.seed, purpose, dungeon.boss or "")

    site, town = choose_site(entries, bosses), avoid.pick(open_stream("town"), TOWNS) or ""
    if dungeon.tier:
        site, town = dungeon.tier.site, dungeon.tier.town
    place = choose_place(site, entries, lands, town, avoid, open_stream("place"))
    plot = choose_plot(entries, bosses, avoid, open_stream("plot"))
    return lay_out_plan(dungeon, place, plot, open_stream("plan"))


def lay_out_plan(dungeon: Dungeon, place: Place, plot: Plot | None, stream: Stream) -> Plan:
    """Return a plan with a place's and a plot's pieces shared out among a level's rooms."""
    avoid, ground = AvoidFilter(dungeon.options.avoid), Ground(dungeon, stream)
    layer = PieceLayer(ground, place.site, avoid)
    scheme = SCHEMES[plot.scheme] if plot else None
    rivals, rivals_want = choose_rivals(ground, avoid) or (None, "")
    if scheme:
        layer.lay_lair(scheme)
    person = layer.lay_person(plot.patron if plot else "")
    if scheme and ground.open:
        layer.lay_sabotage(scheme, "power")
    layer.lay_puzzle()
    layer.lay_bargain()
    if scheme and layer.count_free_rooms():
        layer.lay_sabotage(scheme, "ward")
    if scheme and layer.count_free_rooms():
        layer.lay_sabotage(scheme, "watch")
    for _ in range(1, len(dungeon.rooms) // ROOMS_A_PUZZLE):
        layer.lay_puzzle()
        layer.lay_bargain()
    layer.lay_other_scenes()
    layer.lay_secret_doors()
    layer.lay_havens()
    layer.lay_clues(scheme.clues if scheme else ())
    layer.lay_secret()
    met_in = next((piece.room for piece in layer.pieces if piece.role == "person"), 0)
    wanted = (
        (rivals_want, rivals.rooms[0]) if rivals else None,
        (plot.token, ground.last.number) if plot and plot.token else None,
        (person.wants, met_in) if person else None,
    )
    prizes = tuple(place_prizes(ground, layer.pieces, wanted))
    plan = Plan(place, plot, tuple(layer.pieces), prizes, rivals)
    return replace(plan, meetings=tuple(choose_meetings(dungeon, plan, {}, stream)))
