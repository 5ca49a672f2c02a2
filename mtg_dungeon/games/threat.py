"""What a block threatens: its average damage a round, over three rounds, if all of it lands."""

from collections.abc import Iterator
from itertools import repeat
from typing import NamedTuple

from mtg_dungeon.games.harm import Harm, read_harm
from mtg_dungeon.model.dice import Dice, mean_roll
from mtg_dungeon.model.entry import Ability, Entry, is_single_use
from mtg_dungeon.model.house_rules import PUBLISHED, RECHARGE_DIE

ROUNDS = 3
AREA_TARGETS = 2  # how many characters an area is taken to catch
POISON = Dice.of(1, 4).mean  # what deathtouch adds to a round
# Costs in resolve that a planeswalker cannot meet within those rounds.
_UNAFFORDABLE_COSTS = tuple(f"spends {points} resolve" for points in range(6, 21))

_DOUBLING_KEYWORDS = frozenset({"double strike", "menace"})
_EVERY_ROUND_TRIGGERS = (
    "When it attacks", "When it hits", "When it damages", "When an ally attacks",
    "When an ally hits", "When one or more", "When the bearer attacks", "When the bearer hits",
    "At the start of", "At the end of",
)  # fmt: skip


class Fighter(NamedTuple):
    """A monster as it enters a fight."""

    block: Entry  # with its gear's bonuses counted in
    hit_points: int
    carried: tuple[Entry, ...] = ()  # that gear, and its spells


class Power(NamedTuple):
    """An ability that harms the party, with how often it can be used."""

    card: Entry  # the block, or the carried card, that has it
    harm: Harm
    summoned: tuple[Entry, ...]
    takes_action: bool
    again: float  # once it is used, its chance of being ready in each later round


def count_attacks(block: Entry) -> int:
    """Return how many attacks a monster makes in a turn: none, if it is a defender."""
    keywords = block.keywords
    return (
        0 if "defender" in keywords else block.attacks * (2 if keywords & _DOUBLING_KEYWORDS else 1)
    )


def estimate_attack_damage(block: Entry) -> float:
    """Return the mean damage of a monster's attacks in one turn, if all of them hit."""
    attacks = count_attacks(block)
    poison = POISON if attacks and "deathtouch" in block.keywords else 0
    return attacks * mean_roll(block.damage) + poison


def working_abilities_of(card: Entry) -> Iterator[Ability]:
    """Yield the abilities of the face that is showing, less the inert and the untranslated."""
    for ability in card.abilities:
        if ability.form in (None, card.title) and ability.status not in ("inert", "untranslated"):
            yield ability


def find_powers(block: Entry, carried: tuple[Entry, ...] = ()) -> list[Power]:
    """Return the abilities, its carried cards' too, with which a monster can harm the party."""
    powers = []
    for card in (block, *carried):
        for ability in working_abilities_of(card):
            harm = read_harm(ability.text)
            if harm.is_harmful and not any(words in ability.text for words in _UNAFFORDABLE_COSTS):
                if ability.keyword == "defender":  # it answers each attacker
                    harm = Harm(spread=harm.damage)
                summoned = tuple(_find_summoned(harm, card, block))[: PUBLISHED.max_summons]
                if summoned and "vanish" in ability.text:  # they strike once, and are gone
                    strikes = sum(map(estimate_attack_damage, summoned))
                    harm, summoned = harm._replace(damage=harm.damage + strikes), ()
                powers.append(Power(card, harm, summoned, *_read_timing(ability, card)))
    return powers


def estimate_damage_a_round(block: Entry, carried: tuple[Entry, ...] = ()) -> float:
    """Return a monster's mean damage a round over a short fight, if all of it lands.

    Each round it takes the best action that is ready, and uses all that needs no action.
    """
    attack, powers = estimate_attack_damage(block), find_powers(block, carried)
    total, summons_left = attack * ROUNDS, float(PUBLISHED.max_summons)
    ready = [1.0] * len(powers)  # each power's chance of being ready
    for rounds_left in reversed(range(ROUNDS if powers else 0)):
        gains = [_estimate_gain(power, attack, rounds_left, summons_left) for power in powers]
        action = 1.0  # the chance that this round's action is still unspent
        for index in sorted(range(len(powers)), key=lambda index: -gains[index]):
            power = powers[index]
            if gains[index] > 0:
                used = ready[index] * (action if power.takes_action else 1)
                if power.takes_action:
                    action -= used
                total += used * gains[index]
                summons_left = max(summons_left - used * len(power.summoned), 0)
                ready[index] -= used
            ready[index] += (1 - ready[index]) * power.again
    return total / ROUNDS


def _estimate_gain(power: Power, attack: float, rounds_left: int, summons_left: float) -> float:
    """Return the damage that using a power now adds, less any attack that it replaces.

    What is summoned acts from the next round.
    """
    gain = power.harm.damage + AREA_TARGETS * power.harm.spread
    if power.takes_action:
        gain -= attack
    if power.summoned:
        share = min(summons_left / len(power.summoned), 1)
        gain += sum(map(estimate_attack_damage, power.summoned)) * rounds_left * share
    return gain


def _read_timing(ability: Ability, card: Entry) -> tuple[bool, float]:
    """Return whether an ability takes the action, and its chance of being ready again."""
    used = card if card.kind == "spell" else ability
    if is_single_use(used) or "is used up" in ability.text:
        return used.use == "action", 0
    if used.use and "resolve" in ability.text and "spends" in ability.text:
        return True, 0
    if used.use:
        return used.use == "action", 1 - (used.recharge_over or 0) / RECHARGE_DIE
    is_steady = ability.keyword == "defender" or ability.text.startswith(_EVERY_ROUND_TRIGGERS)
    return ability.text.startswith("On its first turn"), 1 if is_steady else 0


def _find_summoned(harm: Harm, card: Entry, block: Entry) -> Iterator[Entry]:
    """Yield a block for each creature summoned: a token of `card`, or a double of `block`."""
    tokens = [token for token in card.summons if token.kind == "monster"]
    for count, words in harm.summons:
        # The last two letters are left off, so that "Wolf" is found in "two Wolves".
        named = [token for token in tokens if token.name[: max(len(token.name) - 2, 2)] in words]
        found = [block] if "double" in words else named or tokens
        if found:
            yield from repeat(found[0], min(count, PUBLISHED.max_summons))
