"""Planning a campaign's levels: a place for each, and one scheme shared out among them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from mtg_dungeon.generate.avoid import AvoidFilter
from mtg_dungeon.generate.campaign.casting import LevelCast
from mtg_dungeon.generate.creatures import list_bosses, name_on_level
from mtg_dungeon.generate.plan.place import choose_place, choose_site
from mtg_dungeon.generate.plan.planner import Share, lay_out_plan
from mtg_dungeon.generate.plan.plot import choose_plot
from mtg_dungeon.generate.plan.tables.names import TOWNS
from mtg_dungeon.generate.plan.tables.schemes import SCHEMES
from mtg_dungeon.generate.story.pieces import SABOTAGE
from mtg_dungeon.generate.story.sabotage import describe_sabotage
from mtg_dungeon.generate.story.script import Script
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Dungeon, Room, Tier
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.plan import Lever, Place, Plan, Plot, Sabotage, Spot, Villain

ACTS = 3  # a clue falls in each, and the clock moves once in each


class PlannedLevel(NamedTuple):
    """A level that has its place in a campaign and its plan, but no words yet."""

    dungeon: Dungeon
    plan: Plan


def plan_levels(
    dealt: Sequence[Dungeon], casts: Sequence[LevelCast], lands: Sequence[str], stream: Stream
) -> list[PlannedLevel]:
    """Return each level with a plan that holds its share of the villain's scheme."""
    avoid, villains = AvoidFilter(dealt[-1].options.avoid), list_bosses(dealt[-1])
    deck = list({entry.name: entry for level in dealt for entry in level.entries}.values())
    plot = choose_plot(deck, villains, avoid, stream)
    places = _choose_places(dealt, deck, lands, stream)
    levels = list(_add_tiers(dealt, casts, places))
    roles = stream.shuffled(SABOTAGE)
    names = [plot.patron] if plot else []
    plans = []
    for depth, (level, place) in enumerate(zip(levels, places, strict=True), 1):
        seat = find_chiefs_room(level) if casts[depth - 1].chief else None
        share = _take_share(plot, roles, depth, len(levels), seat)._replace(taken_names=names)
        plan = lay_out_plan(level, place, plot if level is levels[-1] else None, stream, share)
        names += (name_person(piece.who) for piece in plan.pieces if piece.who)
        plans.append(plan)
    folk = choose_place(places[-1].site, deck, (), "", avoid, stream).folk
    villain = _describe_villain(levels[-1], plans, folk)
    return [
        PlannedLevel(d, replace(p, villain=villain)) for d, p in zip(levels, plans, strict=True)
    ]


def find_chiefs_room(level: Dungeon) -> Room | None:
    """Return a mini-boss's room: the last, or the one before the villain's if there is one."""
    rooms = level.rooms[:-1] if level.tier and level.tier.is_last else level.rooms
    return rooms[-1] if rooms else None


def list_signs(plot: Plot, depth: int, count: int) -> list[str]:
    """Return the rows of the clock's signs that open one of `count` levels. A lone one has none."""
    signs = plot.clock if count > 1 else ()
    return [sign for act, sign in enumerate(signs, 1) if -(-count * act // ACTS) == depth]


def name_person(who: str) -> str:
    """Return the name alone of a plan's person."""
    return who.partition(", ")[0]


def _choose_places(
    levels: Sequence[Dungeon], deck: Sequence[Entry], lands: Sequence[str], stream: Stream
) -> list[Place]:
    """Return a place for each level, no two of one kind.

    The villain's level has first pick and the top level second, since those are remembered best.
    """
    avoid = AvoidFilter(levels[-1].options.avoid)
    town = avoid.pick(stream, TOWNS) or ""
    places: dict[int, Place] = {}
    for index in (len(levels) - 1, *range(len(levels) - 1)):
        level, taken = levels[index], places.values()
        site = choose_site(
            [*deck, *level.entries],
            list_bosses(level),
            Stream(level.seed, "site"),
            [p.site for p in taken],
        )
        free = [land for land in lands if not any(land.startswith(p.name) for p in taken)]
        places[index] = choose_place(site, level.entries, free, town, avoid, stream)
    return [places[index] for index in range(len(levels))]


def _add_tiers(
    levels: Sequence[Dungeon], casts: Sequence[LevelCast], places: Sequence[Place]
) -> Iterator[Dungeon]:
    """Yield each level, from the top down, with its place in the campaign."""
    above, namesakes = None, _find_namesakes(levels, casts)
    for depth, (level, cast, place) in enumerate(zip(levels, casts, places, strict=True), 1):
        is_last = depth == len(levels)
        keeper = cast.chief.name if cast.chief and is_last else None
        tier = Tier(depth, place.site, place.town, above, is_last, keeper, namesakes)
        yield replace(level, tier=tier)
        above = place.name


def _find_namesakes(levels: Sequence[Dungeon], casts: Sequence[LevelCast]) -> tuple[str, ...]:
    """Return the card names of those of the cast whose short name would also call up another."""
    cast = {card.name for level_cast in casts for card in level_cast.cards}
    cast |= {boss.name for boss in list_bosses(levels[-1])}
    names = {
        e.name: name_on_level(level, e) for level in levels for e in level.entries if e.name in cast
    }
    words = {name: set(short.split()) for name, short in names.items()}
    return tuple(n for n in words if sum(words[n] <= other for other in words.values()) > 1)


def _take_share(
    plot: Plot | None, roles: Sequence[Sabotage], depth: int, count: int, seat: Room | None
) -> Share:
    """Return the sabotage and clues of one of `count` levels, whose mini-boss is in `seat`.

    The things to sabotage are on the upper levels, or as far apart as few levels allow. The third
    clue is told on the last level.
    """
    if plot is None:
        return Share(None, (), (), ())
    scheme = SCHEMES[plot.scheme]
    deepest = count - 1 if count > len(roles) else count
    depths = (1, (1 + deepest) // 2, deepest)
    own = [role for role, its_depth in zip(roles, depths, strict=True) if its_depth == depth]
    guarded = [(own.pop(0), seat)] if own and seat else []
    clues = [c for act, c in enumerate(scheme.clues, 1) if max(count * act // ACTS, 1) == depth]
    return Share(scheme, own, clues, (), guarded)


def _describe_villain(last: Dungeon, plans: Sequence[Plan], folk: Sequence[str]) -> Villain:
    """Return what each level must know of the villain, who holds the `last` level."""
    script = Script(last, plans[-1])
    levers = (
        Lever(role, Spot(depth, number), describe_sabotage(role, last))
        for depth, plan in enumerate(plans, 1)
        for role in SABOTAGE
        for number in plan.list_rooms(role)
    )
    return Villain(
        name=script.slots["boss"],
        is_plural=script.is_boss_plural,
        spot=Spot(len(plans), len(last.rooms)),
        place=script.slots["place"],
        folk=next(iter(folk), script.slots["folk"]),
        work=script.slots["work"],
        levers=tuple(sorted(levers, key=lambda lever: (lever.spot.depth, lever.spot.room))),
    )
