"""A fight's rating: its grade for a party, and warnings of what the grade misses."""

from collections.abc import Iterator, Sequence

from mtg_dungeon.english import listed
from mtg_dungeon.games.lookup import game_of
from mtg_dungeon.games.powers import Power, find_powers
from mtg_dungeon.games.profile import Budget
from mtg_dungeon.games.scales import XP_SYSTEMS, budget_for, highest_armor_for, weight_of
from mtg_dungeon.games.threat import Fighter
from mtg_dungeon.model.effects import SELF, Condition, Effect, Modify
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.options import System
from mtg_dungeon.model.rating import Grade, Rating

MOST_WARNINGS = 2


def rate_fight(fighters: Sequence[Fighter], system: System, level: int, party: int) -> Rating:
    """Return the grade, basis and any warning of a fight for `party` characters of this level."""
    weight, budget = weight_of(fighters, system), budget_for(system, level, party)
    is_crowd = system in XP_SYSTEMS and len(fighters) >= max(party, 2) and weight > budget.low / 2
    warnings = list(_list_warnings(fighters, highest_armor_for(system, level), is_crowd))
    warning = " ".join(warnings[:MOST_WARNINGS]) or None
    basis = game_of(system).scale.describe_weight(fighters, weight, budget)
    return Rating(grade_of(weight, budget), basis, warning)


def grade_of(weight: float, budget: Budget) -> Grade:
    """Return the grade, from trivial to deadly, of a fight that weighs this much."""
    if weight < budget.low / 2:
        return "trivial"
    if weight <= budget.moderate:
        return "easy" if weight <= budget.low else "moderate"
    return "hard" if weight <= budget.high else "deadly"


def _list_warnings(
    fighters: Sequence[Fighter], hittable_armor: int, is_crowd: bool
) -> Iterator[str]:
    """Yield a sentence for each thing that the fight's numbers miss, the gravest first."""
    powers = [power for f in fighters for power in find_powers(f.block, f.carried)]
    blocks = [fighter.block for fighter in fighters]
    if armored := [block for block in blocks if (block.armor_class or 0) > hittable_armor + 2]:
        yield f"The party can hardly hit {armored[0].title}."
    if shielded := [block for block in blocks if _is_always_shielded(block)]:
        yield f"Weapons alone may not beat {shielded[0].title}."
    if powers and all("defender" in block.keywords for block in blocks):
        yield "Nothing here makes attacks, so the party may do best to walk past."
    if names := [power.card.title for power in powers if power.impact.maims]:
        maims_all = any(power.impact.maims > 1 for power in powers)
        whom = "the whole party" if maims_all else "a character"
        yield f"Worse than it looks: {_list_two_names(names)} can maim {whom}."
    cards = [card for fighter in fighters for card in (fighter.block, *fighter.carried)]
    if names := [card.title for card in cards if _can_multiply_damage(card)]:
        yield f"Worse than it looks: {_list_two_names(names)} can multiply damage."
    if is_crowd:
        yield "A crowd fights a grade harder than it is rated."
    if names := [power.card.title for power in powers if _can_grow_without_end(power)]:
        yield _add_full_stop(f"It gets harder if it drags on, because of {_list_two_names(names)}")
    if names := [power.card.title for power in powers if power.impact.stops]:
        yield _add_full_stop(f"A character may lose turns to {_list_two_names(names)}")


def _list_standing_effects(card: Entry) -> Iterator[Effect]:
    """Yield the effects of a card's word-for-word abilities that are always on, keywords aside."""
    for move in card.moves:
        if not (move.voice or move.keyword or move.rule.trigger or move.rule.uses.use):
            yield from move.rule.effects


def _is_always_shielded(block: Entry) -> bool:
    """Return whether a monster has a standing ability that prevents all damage to it."""
    return Condition(SELF, "shielded", "always") in _list_standing_effects(block)


def _can_multiply_damage(card: Entry) -> bool:
    """Return whether a card has a standing ability that doubles its side's damage."""
    return any(
        isinstance(effect, Modify) and effect.cause == "double" and effect.attack > 0
        for effect in _list_standing_effects(card)
    )


def _can_grow_without_end(power: Power) -> bool:
    """Return whether a power summons, or adds to a bonus, for as long as the fight lasts."""
    is_growth = bool(power.impact.summoned or power.impact.stacks)
    return is_growth and power.move.voice is None and power.pace.is_repeated


def _list_two_names(names: Sequence[str]) -> str:
    """Return the first two different names, joined by "and"."""
    return listed(list(dict.fromkeys(names))[:2])


def _add_full_stop(sentence: str) -> str:
    """Return the sentence with a full stop, unless it ends in a name like Forth Eorlingas!"""
    return sentence if sentence.endswith(("!", "?", ".")) else f"{sentence}."
