"""How tuned and untuned dungeons go, on fights that building them did not see.

    python -m benchmarks.difficulty CARDS DECKS [--every N] [--runs 5e:5,ose:1]

Each deck gives a ten-room dungeon tuned for four characters in each run's game and level, and one
dungeon with the default options.
"""

import argparse
import statistics
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from benchmarks.decks import load_decks
from mtg_dungeon import Deck, Dungeon, build_dungeon, simulate
from mtg_dungeon.combat.fight import Fight
from mtg_dungeon.combat.forecast import build_danger
from mtg_dungeon.combat.odds import GRADES, party_for
from mtg_dungeon.combat.rooms import EncounterBuilder, fighter_of, list_working_features
from mtg_dungeon.generate.balance.crowds import ADDED
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Room
from mtg_dungeon.model.effects import Draw, Gift
from mtg_dungeon.model.moves import Move

RUNS = "5e:1,5e:5,5e:10,ose:1,ose:5"
FIGHTS, WATCHED_FIGHTS = 200, 30


def list_combat_moves(room: Room, builder: EncounterBuilder) -> Iterator[Move]:
    """Yield the moves of a room's monsters and fixtures, less keywords and peaceful ones."""
    fighters = [fighter_of(monster, room, builder.entries) for monster in room.monsters]
    cards = [card for fighter in fighters for card in (fighter.block, *fighter.carried)]
    for card in dict.fromkeys((*cards, *list_working_features(room, builder.entries))):
        for move in (move for face in (card, *card.forms) for move in face.moves):
            is_in_numbers = move.voice == "bearer" and not (move.rule.trigger or move.rule.uses.use)
            is_peaceful = all(isinstance(effect, Draw | Gift) for effect in move.rule.effects)
            if not (move.keyword or is_in_numbers or is_peaceful):
                yield move


def find_unused_moves(dungeon: Dungeon) -> Iterator[tuple[Move, bool]]:
    """Yield each printed combat move of a dungeon's rooms, and whether no fight used it."""
    options, builder = dungeon.options, EncounterBuilder.for_level(dungeon)
    party = party_for(options.system, options.level, options.party)
    random = Stream(dungeon.seed, "watching").random
    for room in dungeon.rooms:
        encounter = build_danger(room, dungeon, builder)
        if room.mood and encounter:
            used = set()
            for _ in range(WATCHED_FIGHTS):
                fight = Fight(party.assemble(), encounter, party.rules, random)
                fight.run()
                used.update(id(action.move) for action in fight.performed)
            yield from ((move, id(move) not in used) for move in list_combat_moves(room, builder))


def share(flags: Sequence[bool]) -> str:
    """Return the share of some flags that are set, in per cent."""
    return f"{sum(flags) / len(flags):.1%}"


def report_tuned(decks: Sequence[Deck], system: str, level: int) -> dict[str, str]:
    """Return the figures of one run of tuned dungeons, by their labels."""
    dungeons = [
        build_dungeon(deck, seed=seed, rooms=10, system=system, level=level, balance=True)
        for seed, deck in enumerate(decks)
    ]
    forecasts = [simulate(dungeon, fights=FIGHTS) for dungeon in dungeons]
    fights = [[room for room in each.rooms if not room.is_trap] for each in forecasts]
    costliest = [max(rooms, key=lambda room: room.hp_lost) for rooms in fights]
    bosses = [room.hp_lost for rooms in fights for room in rooms if room.is_boss]
    others = [room.hp_lost for rooms in fights for room in rooms if not room.is_boss]
    days = [forecast.day.cleared for forecast in forecasts]
    errors = [abs(f.day.cleared - d.day.cleared) for f, d in zip(forecasts, dungeons, strict=True)]
    rooms = [room for dungeon in dungeons for room in dungeon.rooms if room.mood]
    monsters = [monster for room in rooms for monster in room.monsters]
    held_back = sum(len(room.held_back) for room in rooms)
    added = sum(monster.change == ADDED for monster in monsters)
    quartiles = statistics.quantiles(others)
    return {
        "Day cleared 65% to 95% of the time": share([0.65 <= day <= 0.95 for day in days]),
        "The boss's fight costs most": share([room.is_boss for room in costliest]),
        "Combat moves used": share(
            [not unused for d in dungeons for _, unused in find_unused_moves(d)]
        ),
        "Says that it fell short": share([d.day.shortfall is not None for d in dungeons]),
        "Median day": f"{statistics.median(days):.0%}",
        "Hardest and easiest day": f"{min(days):.0%} to {max(days):.0%}",
        "Median error of the book's day": f"{statistics.median(errors):.0%}",
        "Median hp lost to the boss": f"{statistics.median(bosses):.0%}",
        "Quartiles of the other fights": f"{quartiles[0]:.0%} to {quartiles[2]:.0%}",
        "Books with a full rest": share([bool(d.day.full_rests_after) for d in dungeons]),
        "Monsters a fight": f"{len(monsters) / len(rooms):.1f}",
        "Dealt monsters held back": f"{held_back / (len(monsters) - added + held_back):.0%}",
    }


def report_default(decks: Sequence[Deck]) -> None:
    """Print the grades of fights and the party levels that the default options give."""
    dungeons = [build_dungeon(deck, seed=seed) for seed, deck in enumerate(decks)]
    forecasts = [simulate(dungeon, fights=FIGHTS) for dungeon in dungeons]
    fights = [room for each in forecasts for room in each.rooms if not room.is_trap]
    print("With default options:", len(fights), "fights")
    for grade in GRADES:
        print(f"  {grade:10}{share([room.grade == grade for room in fights])}")
    print("  Costing under a tenth:", share([room.hp_lost < 0.1 for room in fights]))
    print("  Books by level:", dict(sorted(Counter(d.options.level for d in dungeons).items())))
    print("  Days cleared half the time or more:", share([f.day.cleared >= 0.5 for f in forecasts]))


def main() -> None:
    """Build and simulate the dungeons, and print the figures."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cards", type=Path)
    parser.add_argument("decks", type=Path)
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take each Nth deck")
    parser.add_argument("--runs", default=RUNS, help="each game and level")
    args = parser.parse_args()
    decks = load_decks(args.cards, args.decks, args.every)
    runs = [run.split(":") for run in args.runs.split(",")]
    columns = [report_tuned(decks, system, int(level)) for system, level in runs]
    print(f"{f'{len(decks)} decks':38}" + "".join(f"{' '.join(run):>13}" for run in runs))
    for label in columns[0]:
        print(f"{label:38}" + "".join(f"{column[label]:>13}" for column in columns))
    report_default(decks)


if __name__ == "__main__":
    main()
