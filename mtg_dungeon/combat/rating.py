"""How hard a fight is for a party."""

from collections.abc import Iterator, Sequence

from mtg_dungeon.english import listed
from mtg_dungeon.games.scales import BY_XP, Budget, budget_for, highest_armor, weight_of
from mtg_dungeon.games.threat import Fighter, abilities_of, damage_a_round, powers_of
from mtg_dungeon.model.entry import ONE_USE, Entry
from mtg_dungeon.model.options import System
from mtg_dungeon.model.rating import Grade, Rating

__all__ = ["Fighter", "grade_of", "rate_fight"]

MOST_WARNINGS = 2
_PROOF = ("It takes no damage from attacks", "It takes no damage.")
_MULTIPLIED = ("damage is doubled", "damage is tripled")
_GROWTH = ("gains a buff", "gain a buff", "gains two buffs", "gain two buffs")


def rate_fight(
    fighters: Sequence[Fighter],
    system: System,
    level: int,
    party: int,
    features: Sequence[Entry] = (),
) -> Rating:
    """`features` are the room's other cards, which count towards the warning alone."""
    weight, budget = weight_of(fighters, system), budget_for(system, level, party)
    is_crowd = system in BY_XP and len(fighters) >= max(party, 2) and weight > budget.low / 2
    warnings = list(_warnings(fighters, features, highest_armor(system, level), is_crowd))
    warning = " ".join(warnings[:MOST_WARNINGS]) or None
    if system == "5e":
        basis = f"{weight:,.0f} XP, where over {budget.high:,.0f} is deadly"
    elif system == "d20":
        damage = sum(damage_a_round(fighter.block, fighter.carried) for fighter in fighters)
        points = sum(fighter.hit_points for fighter in fighters)
        basis = f"{points:,} hp, and about {max(damage, 1):,.0f} damage a round if all of it lands"
    else:
        unit = "levels" if system == "shadowdark" else "HD"
        basis = f"worth {weight:.1f} {unit} in all, where over {budget.high:.1f} is deadly"
    return Rating(grade_of(weight, budget), basis, warning)


def grade_of(weight: float, budget: Budget) -> Grade:
    if weight < budget.low / 2:
        return "trivial"
    if weight <= budget.moderate:
        return "easy" if weight <= budget.low else "moderate"
    return "hard" if weight <= budget.high else "deadly"


def _warnings(
    fighters: Sequence[Fighter], features: Sequence[Entry], reach: int, is_crowd: bool
) -> Iterator[str]:
    """What the numbers miss, the gravest first."""
    powers = [power for f in fighters for power in powers_of(f.block, f.carried)]
    fixed = [power for card in features for power in powers_of(card)]
    for block in [f.block for f in fighters if (f.block.armor_class or 0) > reach + 2][:1]:
        yield f"The party can hardly hit {block.title}."
    for block in [f.block for f in fighters if _is_proof(f.block)][:1]:
        yield f"Weapons alone will not beat {block.title}."
    if powers and all("defender" in f.block.keywords for f in fighters):
        yield "Nothing here makes attacks, so the party may do best to walk past."
    if names := [power.card.title for power in (*powers, *fixed) if power.harm.maims]:
        whom = "the whole party" if any(p.harm.maims > 1 for p in (*powers, *fixed)) else ""
        yield f"Worse than it looks: {_names(names)} can maim {whom or 'a character'}."
    cards = [card for fighter in fighters for card in (fighter.block, *fighter.carried)]
    if names := [card.title for card in (*cards, *features) if _multiplies(card)]:
        yield f"Worse than it looks: {_names(names)} can multiply damage."
    if is_crowd:
        yield "A crowd fights a grade harder than it is rated."
    growing = [power.card.title for power in (*powers, *fixed) if power.summoned and power.again]
    growing += (card.title for card in (*cards, *features) if _grows(card))
    if growing:
        yield _stopped(f"It gets harder if it drags on, because of {_names(growing)}")
    if names := [p.card.title for p in fixed if p.harm.damage or p.harm.spread]:
        yield f"The damage of {_names(names)} is not counted."
    if names := [power.card.title for power in powers if power.harm.stops]:
        yield _stopped(f"A character may lose turns to {_names(names)}")


def _is_proof(block: Entry) -> bool:
    return any(not a.use and a.text.startswith(_PROOF) for a in abilities_of(block))


def _multiplies(card: Entry) -> bool:
    return any(words in ability.text for ability in abilities_of(card) for words in _MULTIPLIED)


def _grows(card: Entry) -> bool:
    return any(
        any(words in ability.text for words in _GROWTH)
        and (ability.use or ability.text.startswith(("When", "At the")))
        and not ability.text.startswith("When it dies")
        and card.limit != ONE_USE
        for ability in abilities_of(card)
    )


def _names(names: Sequence[str]) -> str:
    return listed(list(dict.fromkeys(names))[:2])


def _stopped(sentence: str) -> str:
    """A name may end in a stop of its own, as Forth Eorlingas! does."""
    return sentence if sentence.endswith(("!", "?", ".")) else f"{sentence}."
