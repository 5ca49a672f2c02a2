"""What a block threatens: its average damage a round, over three rounds, if all of it lands."""

from collections.abc import Iterator
from typing import NamedTuple

from mtg_dungeon.games.harm import Harm, harm_in
from mtg_dungeon.model.dice import mean_roll
from mtg_dungeon.model.entry import Ability, Entry, is_single_use
from mtg_dungeon.model.house_rules import PUBLISHED, RECHARGE_DIE

ROUNDS = 3
AREA_TARGETS = 2
POISON = 2.5
DISTANT_RESOLVE = tuple(f"spends {points} resolve" for points in range(6, 21))

_TWICE = frozenset({"double strike", "menace"})
_EVERY_ROUND = (
    "When it attacks", "When it hits", "When it damages", "When an ally attacks",
    "When an ally hits", "When one or more", "When the bearer attacks", "When the bearer hits",
    "At the start of", "At the end of",
)  # fmt: skip


class Fighter(NamedTuple):
    """`block` has its gear's bonuses counted in. `carried` is that gear, and its spells."""

    block: Entry
    hit_points: int
    carried: tuple[Entry, ...] = ()


class Power(NamedTuple):
    """An ability that harms. `again` is its chance of being ready in each later round."""

    card: Entry
    harm: Harm
    summoned: tuple[Entry, ...]
    takes_action: bool
    again: float


def attacks_of(block: Entry) -> int:
    keywords = block.keywords
    return 0 if "defender" in keywords else block.attacks * (2 if keywords & _TWICE else 1)


def attack_damage(block: Entry) -> float:
    attacks = attacks_of(block)
    return attacks * mean_roll(block.damage) + POISON * (
        attacks > 0 and "deathtouch" in block.keywords
    )


def abilities_of(card: Entry) -> Iterator[Ability]:
    """Those of the face that is showing, where the table has a rule for them."""
    for ability in card.abilities:
        if ability.form in (None, card.title) and ability.status not in ("inert", "untranslated"):
            yield ability


def powers_of(block: Entry, carried: tuple[Entry, ...] = ()) -> list[Power]:
    powers = []
    for card in (block, *carried):
        for ability in abilities_of(card):
            harm = harm_in(ability.text)
            if any(harm) and not any(words in ability.text for words in DISTANT_RESOLVE):
                if ability.keyword == "defender":  # it answers each attacker
                    harm = Harm(spread=harm.damage)
                summoned = tuple(_summoned(harm, card, block))[: PUBLISHED.max_summons]
                if summoned and "vanish" in ability.text:  # they strike once, and are gone
                    strikes = sum(map(attack_damage, summoned))
                    harm, summoned = harm._replace(damage=harm.damage + strikes), ()
                powers.append(Power(card, harm, summoned, *_timing(ability, card)))
    return powers


def damage_a_round(block: Entry, carried: tuple[Entry, ...] = ()) -> float:
    """Each round it takes the best action that is ready, and all that needs no action."""
    attack, powers = attack_damage(block), powers_of(block, carried)
    total, room = attack * ROUNDS, float(PUBLISHED.max_summons)
    ready = [1.0] * len(powers)
    for rounds_left in reversed(range(ROUNDS if powers else 0)):
        gains = [_gain(power, attack, rounds_left, room) for power in powers]
        action = 1.0
        for index in sorted(range(len(powers)), key=lambda index: -gains[index]):
            power = powers[index]
            if gains[index] > 0:
                used = ready[index] * (action if power.takes_action else 1)
                action -= used * power.takes_action
                total += used * gains[index]
                room = max(room - used * len(power.summoned), 0)
                ready[index] -= used
            ready[index] += (1 - ready[index]) * power.again
    return total / ROUNDS


def _gain(power: Power, attack: float, rounds_left: int, room: float) -> float:
    """What using it adds to the fight. What is summoned acts from the next round."""
    gain = power.harm.damage + AREA_TARGETS * power.harm.spread - attack * power.takes_action
    if power.summoned:
        share = min(room / len(power.summoned), 1)
        gain += sum(map(attack_damage, power.summoned)) * rounds_left * share
    return gain


def _timing(ability: Ability, card: Entry) -> tuple[bool, float]:
    used = card if card.kind == "spell" else ability
    if is_single_use(used) or "is used up" in ability.text:
        return used.use == "action", 0
    if used.use and "resolve" in ability.text and "spends" in ability.text:
        return True, 0
    if used.use:
        return used.use == "action", 1 - (used.recharge_over or 0) / RECHARGE_DIE
    is_steady = ability.keyword == "defender" or ability.text.startswith(_EVERY_ROUND)
    return ability.text.startswith("On its first turn"), float(is_steady)


def _summoned(harm: Harm, card: Entry, block: Entry) -> Iterator[Entry]:
    tokens = [token for token in card.summons if token.kind == "monster"]
    for count, words in harm.summons:
        # Less its last letters, a name is also found in its plural.
        named = [token for token in tokens if token.name[: max(len(token.name) - 2, 2)] in words]
        found = [block] if "double" in words else named or tokens
        yield from found[:1] * min(count, PUBLISHED.max_summons)
