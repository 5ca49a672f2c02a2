"""A room's monsters: who carries what, and their blocks with all of it counted in."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from string import ascii_lowercase
from typing import NamedTuple

from mtg_dungeon.generate.deck import strength_of
from mtg_dungeon.model.dice import Dice, Stream
from mtg_dungeon.model.dungeon import Monster
from mtg_dungeon.model.entry import Bonus, Entry
from mtg_dungeon.model.mana import COLORS
from mtg_dungeon.model.options import Options
from mtg_dungeon.translate.attacks import find_weapon
from mtg_dungeon.translate.house.lookup import find_override
from mtg_dungeon.translate.numbers import apply_bonuses


@dataclass(eq=False, slots=True)
class _Occupant:
    """A monster of the room, with what it has been given so far."""

    entry: Entry
    is_boss: bool
    gear: list[Entry] = field(default_factory=list)
    spells: list[Entry] = field(default_factory=list)


class Garrison(NamedTuple):
    """A room's monsters, their distinct stat blocks, and the cards that they leave over."""

    monsters: tuple[Monster, ...]
    blocks: tuple[Entry, ...]
    unclaimed: tuple[Entry, ...]  # the other cards, which no monster carries
    can_fight: bool  # false with no monsters, or only those that need a crew


def build_garrison(
    number: int, cards: Sequence[Entry], bosses: Sequence[str], options: Options, stream: Stream
) -> Garrison:
    """Make monsters of a room's cards, hand them its gear and spells, and return the result.

    `number` is the room's, and `stream` rolls hit points if the options ask for that.
    """
    occupants = _list_occupants(cards, bosses)
    bearers = [o for o in occupants if o.is_boss or not o.entry.needs_crew]
    unclaimed = [
        card for card in cards if card.kind != "monster" and not _give_to_bearer(card, bearers)
    ]
    monsters, blocks = [], []
    for index, occupant in enumerate(occupants):
        boosts = _find_boosts(occupant, occupants, unclaimed) if bearers else []
        block = _build_block(occupant, [bonus for _, bonus in boosts], options)
        if block not in blocks:
            blocks.append(block)
        rolls = options.roll_hp and not find_override(block.title, options.rules).hit_points
        rolled = rolls and stream.roll(Dice.parse(block.hit_dice or "1"))
        monsters.append(
            Monster(
                id=f"{number}{ascii_lowercase[index]}",
                name=block.name,
                block=blocks.index(block),
                hit_points=rolled or block.hit_points or 1,
                gear=tuple(item.name for item in occupant.gear),
                spells=tuple(spell.name for spell in occupant.spells),
                boosted_by=tuple(dict.fromkeys(name for name, _ in boosts)),
                boss=occupant.is_boss,
            )
        )
    return Garrison(tuple(monsters), tuple(blocks), tuple(unclaimed), can_fight=bool(bearers))


def _list_occupants(cards: Sequence[Entry], bosses: Sequence[str]) -> list[_Occupant]:
    """Return an occupant for each monster among the cards: bosses first, then the strongest."""
    uncrowned = set(bosses)
    occupants = []
    for card in cards:
        if card.kind == "monster":
            occupants.append(_Occupant(card, is_boss=card.name in uncrowned))
            uncrowned.discard(card.name)
    return sorted(
        occupants, key=lambda o: (o.is_boss, strength_of(o.entry), o.entry.name), reverse=True
    )


def _give_to_bearer(card: Entry, bearers: Sequence[_Occupant]) -> bool:
    """Give a spell, Aura or gear to the bearer that it suits best, and return whether any did."""
    if not bearers:
        return False
    if card.kind == "spell" or (card.kind == "aura" and card.harmful):
        colors = set(COLORS.values()).intersection(card.traits)
        kindred = [bearer for bearer in bearers if colors.intersection(bearer.entry.traits)]
        # Spread among the casters, since each has only one action a round.
        min(kindred or bearers, key=lambda bearer: len(bearer.spells)).spells.append(card)
        return True
    if card.kind not in ("gear", "aura"):
        return False
    able = [bearer for bearer in bearers if bearer.entry.has(card.fits)]
    if able:
        max(able, key=lambda bearer: strength_of(bearer.entry)).gear.append(card)
    return bool(able)


def _find_boosts(
    occupant: _Occupant, everyone: Sequence[_Occupant], unclaimed: Sequence[Entry]
) -> list[tuple[str, Bonus]]:
    """Return the room's standing bonuses that apply to a monster, each with its card's name."""
    sources = [(card, False) for card in unclaimed if card.kind not in ("gear", "aura", "spell")]
    for other in everyone:
        sources += [(card, other is occupant) for card in (other.entry, *other.gear)]
    return [
        (card.name, bonus)
        for card, own in sources
        for bonus in card.bonuses
        if (bonus.scope == "allies" or (bonus.scope == "other allies" and not own))
        and occupant.entry.has(bonus.needs)
    ]


def _build_block(occupant: _Occupant, boosts: Sequence[Bonus], options: Options) -> Entry:
    """Return a monster's stat block, with its weapon, its gear and the boosts counted in."""
    entry = occupant.entry
    worn = [b for item in occupant.gear for b in item.bonuses if b.scope == "bearer"]
    weapon = next((i for i in occupant.gear if i.kind == "gear" and find_weapon(i.title)), None)
    if weapon and not find_override(entry.title, options.rules).attack:
        entry = replace(entry, attack=weapon.title)
    if occupant.is_boss and entry.needs_crew:
        entry = replace(entry, note="As the boss, it is always crewed.")
    if not (worn or boosts or weapon):
        return entry
    return apply_bonuses(entry, (*worn, *boosts), options.rules)
