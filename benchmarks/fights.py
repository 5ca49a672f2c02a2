"""How many fights the engine runs in a second, beside a bare loop of dice.

    python -m benchmarks.fights [CARDS DECKS]

Each fight is four level 5 characters in 5e against a tuned room of three monsters that all have
moves, with their spells, minions and fixtures. The rooms come from the two starter decks, or from
every eighth of a folder of decks. The baseline rolls as many attacks with no rule but AC.
"""

import argparse
import random
import statistics
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from benchmarks.decks import load_decks
from mtg_dungeon import Deck, build_dungeon, load_deck
from mtg_dungeon.combat.encounter import Encounter, FightEvent
from mtg_dungeon.combat.fight import Fight
from mtg_dungeon.combat.odds import party_for, run_fights
from mtg_dungeon.combat.rooms import EncounterBuilder

LEAST_A_SECOND = 2000
FIGHTS, SEEDS = 200, 40
PARTY = party_for("5e", 5, 4)


def list_encounters(decks: Sequence[Deck]) -> Iterator[Encounter]:
    """Yield the fight of each tuned room that has just three monsters, each with a move."""
    for seed in range(SEEDS):
        dungeon = build_dungeon(
            decks[seed % len(decks)], seed=seed, system="5e", level=5, balance=True
        )
        builder = EncounterBuilder.for_level(dungeon)
        for room in dungeon.rooms:
            has_moves = all(any(not m.keyword for m in block.moves) for block in room.blocks)
            if room.mood and len(room.monsters) == 3 and has_moves:
                yield builder.build_fight(room)


def count_attacks(encounter: Encounter) -> int:
    """Return how many attack rolls one fight of an encounter takes."""
    log: list[FightEvent] = []
    Fight(PARTY.assemble(), encounter, PARTY.rules, random.Random(0).random, log).run()
    return sum(event.kind in ("miss", "hit", "critical") for event in log)


def roll_bare_attacks(count: int) -> int:
    """Roll so many attacks at +6 against AC 15, each for 2d6+3, and return the damage."""
    die = random.Random(0).randint
    return sum(die(1, 6) + die(1, 6) + 3 for _ in range(count) if die(1, 20) + 6 >= 15)


def main() -> None:
    """Time every room's fights and the baseline, and print their rates."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cards", type=Path, nargs="?")
    parser.add_argument("decks", type=Path, nargs="?")
    args = parser.parse_args()
    if args.decks:
        decks = load_decks(args.cards, args.decks, every=8)
    else:
        with tempfile.TemporaryDirectory() as cache:
            names = ("starter", "starter-commander")
            decks = [load_deck(name, offline=True, cache_dir=cache) for name in names]
    seconds, bare_seconds = [], 0.0
    for encounter in list(list_encounters(decks)):
        attacks, start = count_attacks(encounter) * FIGHTS, time.process_time()
        run_fights(PARTY, encounter, random.Random(1).random, FIGHTS)
        middle = time.process_time()
        roll_bare_attacks(attacks)
        seconds.append(middle - start)
        bare_seconds += time.process_time() - middle
    fights = FIGHTS * len(seconds)
    print(f"{len(seconds)} rooms, {FIGHTS} fights each")
    print(f"Bare dice (baseline) {fights / bare_seconds:8,.0f} a second")
    print(
        f"The engine           {fights / sum(seconds):8,.0f} a second (budget: {LEAST_A_SECOND:,})"
    )
    print(f"  its median room    {FIGHTS / statistics.median(seconds):8,.0f}")
    print(f"  its slowest room   {FIGHTS / max(seconds):8,.0f}")


if __name__ == "__main__":
    main()
