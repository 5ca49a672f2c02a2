"""A fight's rating: its grade for a party, and warnings of what the grade misses."""

from collections.abc import Iterator, Sequence

from mtg_dungeon.english import listed
from mtg_dungeon.games.lookup import game_of
from mtg_dungeon.games.profile import Budget
from mtg_dungeon.games.scales import XP_SYSTEMS, budget_for, highest_armor_for, weight_of
from mtg_dungeon.games.threat import Fighter, find_powers, working_abilities_of
from mtg_dungeon.model.entry import ONE_USE, Entry
from mtg_dungeon.model.options import System
from mtg_dungeon.model.rating import Grade, Rating

MOST_WARNINGS = 2
_IMMUNITY_PHRASES = ("It takes no damage from attacks", "It takes no damage.")
_MULTIPLYING_PHRASES = ("damage is doubled", "damage is tripled")
_BUFFING_PHRASES = ("gains a buff", "gain a buff", "gains two buffs", "gain two buffs")


def rate_fight(
    fighters: Sequence[Fighter],
    system: System,
    level: int,
    party: int,
    features: Sequence[Entry] = (),
) -> Rating:
    """Rate a fight for `party` characters of this level, giving its grade, basis and any warning.

    `features` are the room's other cards, which count towards the warning alone.
    """
    weight, budget = weight_of(fighters, system), budget_for(system, level, party)
    is_crowd = system in XP_SYSTEMS and len(fighters) >= max(party, 2) and weight > budget.low / 2
    warnings = list(_list_warnings(fighters, features, highest_armor_for(system, level), is_crowd))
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
    fighters: Sequence[Fighter], features: Sequence[Entry], hittable_armor: int, is_crowd: bool
) -> Iterator[str]:
    """Yield a sentence for each thing that the fight's numbers miss, the gravest first."""
    powers = [power for f in fighters for power in find_powers(f.block, f.carried)]
    room_powers = [power for card in features for power in find_powers(card)]
    blocks = [fighter.block for fighter in fighters]
    if armored := [block for block in blocks if (block.armor_class or 0) > hittable_armor + 2]:
        yield f"The party can hardly hit {armored[0].title}."
    if immune := [block for block in blocks if _is_immune_to_attacks(block)]:
        yield f"Weapons alone will not beat {immune[0].title}."
    if powers and all("defender" in block.keywords for block in blocks):
        yield "Nothing here makes attacks, so the party may do best to walk past."
    if names := [power.card.title for power in (*powers, *room_powers) if power.harm.maims]:
        maims_all = any(power.harm.maims > 1 for power in (*powers, *room_powers))
        whom = "the whole party" if maims_all else "a character"
        yield f"Worse than it looks: {_list_two_names(names)} can maim {whom}."
    cards = [card for fighter in fighters for card in (fighter.block, *fighter.carried)]
    if names := [card.title for card in (*cards, *features) if _can_multiply_damage(card)]:
        yield f"Worse than it looks: {_list_two_names(names)} can multiply damage."
    if is_crowd:
        yield "A crowd fights a grade harder than it is rated."
    growing = [
        power.card.title for power in (*powers, *room_powers) if power.summoned and power.again
    ]
    growing += (card.title for card in (*cards, *features) if _can_keep_buffing(card))
    if growing:
        yield _add_full_stop(
            f"It gets harder if it drags on, because of {_list_two_names(growing)}"
        )
    if names := [p.card.title for p in room_powers if p.harm.damage or p.harm.spread]:
        yield f"The damage of {_list_two_names(names)} is not counted."
    if names := [power.card.title for power in powers if power.harm.stops]:
        yield _add_full_stop(f"A character may lose turns to {_list_two_names(names)}")


def _is_immune_to_attacks(block: Entry) -> bool:
    """Return whether a monster has a standing ability that stops all damage from attacks."""
    return any(
        not a.use and a.text.startswith(_IMMUNITY_PHRASES) for a in working_abilities_of(block)
    )


def _can_multiply_damage(card: Entry) -> bool:
    """Return whether a card has an ability that doubles or triples damage."""
    return any(
        words in ability.text
        for ability in working_abilities_of(card)
        for words in _MULTIPLYING_PHRASES
    )


def _can_keep_buffing(card: Entry) -> bool:
    """Return whether a card can give buffs again and again during a fight."""
    return any(
        any(words in ability.text for words in _BUFFING_PHRASES)
        and (ability.use or ability.text.startswith(("When", "At the")))
        and not ability.text.startswith("When it dies")
        and card.limit != ONE_USE
        for ability in working_abilities_of(card)
    )


def _list_two_names(names: Sequence[str]) -> str:
    """Return the first two different names, joined by "and"."""
    return listed(list(dict.fromkeys(names))[:2])


def _add_full_stop(sentence: str) -> str:
    """Return the sentence with a full stop, unless it ends in a name like Forth Eorlingas!"""
    return sentence if sentence.endswith(("!", "?", ".")) else f"{sentence}."
