"""From a dealt and rated level to its plan."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from mtg_dungeon.generate.avoid import AvoidFilter
from mtg_dungeon.generate.creatures import list_bosses
from mtg_dungeon.generate.plan.ground import Ground
from mtg_dungeon.generate.plan.meetings import choose_meetings
from mtg_dungeon.generate.plan.pieces import PieceLayer
from mtg_dungeon.generate.plan.place import choose_place, choose_site
from mtg_dungeon.generate.plan.plot import choose_plot
from mtg_dungeon.generate.plan.sides import aim_rivals, choose_rivals, place_prizes
from mtg_dungeon.generate.plan.tables.names import TOWNS
from mtg_dungeon.generate.plan.tables.rows import Detail, Scheme
from mtg_dungeon.generate.plan.tables.schemes import SCHEMES
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Dungeon, Room
from mtg_dungeon.model.plan import Place, Plan, Plot, Sabotage

ROOMS_A_PUZZLE = 12  # and likewise a bargain, on a large level


class Share(NamedTuple):
    """The parts of a scheme that lie on one level: all of them, unless it is a campaign's."""

    scheme: Scheme | None
    sabotage: Sequence[Sabotage]  # for any rooms that are free
    clues: Sequence[Detail]
    taken_names: Sequence[str]
    guarded: Sequence[tuple[Sabotage, Room]] = ()  # what a mini-boss is in charge of


def plan_dungeon(dungeon: Dungeon, lands: Sequence[str] = ()) -> Plan:
    """Return the plan of a dungeon that stands alone. `lands` are the names of its deck's."""
    avoid, entries = AvoidFilter(dungeon.options.avoid), dungeon.entries
    crowned = {boss.name for boss in list_bosses(dungeon)}
    bosses = [entry for entry in entries if entry.name in crowned]

    def open_stream(purpose: str) -> Stream:
        # With the boss in it, one seed gives two decks different adventures.
        return Stream(dungeon.seed, purpose, dungeon.boss or "")

    site = choose_site(entries, bosses, open_stream("site"))
    town = avoid.pick(open_stream("town"), TOWNS) or ""
    dealt = [room.blocks[m.block] for room in dungeon.rooms for m in room.monsters]
    place = choose_place(site, dealt or entries, lands, town, avoid, open_stream("place"))
    plot = choose_plot(entries, bosses, avoid, open_stream("plot"))
    return lay_out_plan(dungeon, place, plot, open_stream("plan"))


def lay_out_plan(
    dungeon: Dungeon, place: Place, plot: Plot | None, stream: Stream, share: Share | None = None
) -> Plan:
    """Return a plan with a place's and a plot's pieces shared out among a level's rooms.

    A campaign's level has only its `share`, and the campaign sees to the sides and the token.
    """
    avoid, ground = AvoidFilter(dungeon.options.avoid), Ground(dungeon, stream)
    layer = PieceLayer(ground, place.site, avoid)
    rivals, rivals_want = (None if share else choose_rivals(ground, avoid)) or (None, "")
    token = plot.token if plot and not share else ""
    scheme, sabotage, clues, taken_names, guarded = share or _take_whole(plot)
    if scheme:
        if plot:
            layer.lay_lair(scheme)
        for role, room in guarded:
            layer.lay_sabotage(scheme, role, room)
    person = layer.lay_person(taken_names)
    if scheme and sabotage and ground.open:
        layer.lay_sabotage(scheme, sabotage[0])
    layer.lay_puzzle(rivals.rooms if rivals else ())
    layer.lay_bargain()
    for role in sabotage[1:]:
        if scheme and layer.count_free_rooms():
            layer.lay_sabotage(scheme, role)
    for _ in range(1, len(dungeon.rooms) // ROOMS_A_PUZZLE):
        layer.lay_puzzle()
        layer.lay_bargain()
    layer.lay_other_scenes()
    layer.lay_secret_doors()
    layer.lay_havens()
    layer.lay_clues(clues)
    layer.lay_secret()
    met_in = next((piece.room for piece in layer.pieces if piece.role == "person"), 0)
    wanted = (
        (rivals_want, rivals.rooms[0]) if rivals else None,
        (token, ground.last.number) if token else None,
        (person.wants, met_in) if person else None,
    )
    prizes = tuple(place_prizes(ground, layer.pieces, wanted))
    plan = aim_rivals(Plan(place, plot, tuple(layer.pieces), prizes, rivals), ground)
    return replace(plan, meetings=tuple(choose_meetings(dungeon, plan, {}, stream)))


def _take_whole(plot: Plot | None) -> Share:
    """Return all of a plot's scheme as one level's share."""
    if plot is None:
        return Share(None, (), (), ())
    scheme = SCHEMES[plot.scheme]
    return Share(scheme, ("power", "ward", "watch"), scheme.clues, [plot.patron])
