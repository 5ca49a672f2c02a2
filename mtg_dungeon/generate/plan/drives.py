"""What a deck's cards mostly do: raise the dead, swarm, steal, grow and so on."""

from collections import Counter
from collections.abc import Iterator, Sequence

from mtg_dungeon.generate.plan.tables.drives import (
    DRIVES_OF_EVENTS,
    DRIVES_OF_PRICES,
    DRIVES_OF_STATES,
    DRIVES_OF_TRAITS,
    USUAL_SHARES,
)
from mtg_dungeon.generate.plan.tables.rows import Drive
from mtg_dungeon.model.effects import (
    Act,
    Condition,
    Damage,
    Draw,
    Effect,
    Gift,
    Heal,
    Modify,
    Raise,
    Summon,
    walk_effects,
)
from mtg_dungeon.model.entry import Entry

BOSS_WEIGHT = 4  # in cards, besides its own
GIANT_POWER = 6


def rank_drives(entries: Sequence[Entry], bosses: Sequence[Entry]) -> list[Drive]:
    """Return every drive, led by those in which these cards most outdo an ordinary deck."""
    counts = Counter(drive for entry in entries for drive in find_drives(entry))
    for boss in bosses:
        counts.update(dict.fromkeys(find_drives(boss), BOSS_WEIGHT))

    def measure_excess(drive: Drive) -> float:
        usual, spread = USUAL_SHARES[drive]
        return (100 * counts[drive] / len(entries) - usual) / spread

    return sorted(USUAL_SHARES, key=measure_excess, reverse=True)


def find_drives(entry: Entry) -> set[Drive]:
    """Return the drives that one card serves, by its types and by what its rules do."""
    drives = {DRIVES_OF_TRAITS.get(trait) for trait in entry.keywords.union(entry.traits)}
    if (entry.power or 0) >= GIANT_POWER:
        drives.add("giant")
    for rule in (ability.rule for ability in entry.abilities):
        drives.update(DRIVES_OF_PRICES.get(price.kind) for price in rule.cost.prices)
        drives.add(DRIVES_OF_EVENTS.get(rule.trigger.event) if rule.trigger else None)
        for effect in walk_effects(rule.effects, into_manual=True):
            drives.update(_find_effect_drives(effect))
    return {drive for drive in drives if drive}


def _find_effect_drives(effect: Effect) -> Iterator[Drive | None]:
    """Yield the drive that an effect serves, if it has one."""
    match effect:
        case Raise():
            yield "raise"
        case Summon(cause="token"):
            yield "swarm"
        case Summon(cause="copy") | Act(deed="mimic"):
            yield "mimic"
        case Gift(noun="Treasure"):
            yield "steal"
        case Modify(cause="counters" | "double"):
            yield "grow"
        case Damage(cause="sacrifice"):
            yield "sacrifice"
        case Damage(cause="damage"):
            yield "burn"
        case Damage(cause="drain") | Heal(cause="life") | Gift(noun="Food" | "Blood"):
            yield "feed"
        case Heal(cause="land") | Summon(cause="animate"):
            yield "land"
        case Draw(cause="mill" | "discard"):
            yield "forget"
        case Act(deed="recast") | Gift(noun="Clue"):
            yield "study"
        case Act(deed="attack"):
            yield "war"
        case Act(deed="crown"):
            yield "stir"
        case Condition(state=state):
            yield DRIVES_OF_STATES.get(state)
