"""Cards that no monster carries become the room's traps, features and treasure."""

from collections import Counter
from collections.abc import Sequence
from typing import cast

from mtg_dungeon.games.rolls import describe_armor
from mtg_dungeon.generate.avoid import ShuffledTables
from mtg_dungeon.generate.deck import color_of
from mtg_dungeon.generate.rolls import choose_wording_system
from mtg_dungeon.generate.rooms.tables.places import ADAPTED_ROLE_NOTES, ROLE_NOTES
from mtg_dungeon.generate.rooms.tables.traps import TRAP_ROWS
from mtg_dungeon.generate.story.sighted import split_sight
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Furnishing, Role, Trap
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.house_rules import RECHARGE_DIE, HouseRules
from mtg_dungeon.model.options import Options

GLYPH_HP_A_LEVEL = 5


def build_furnishings(
    cards: Sequence[Entry],
    options: Options,
    stream: Stream,
    tables: ShuffledTables,
    is_trapped: bool = False,
) -> tuple[Furnishing, ...]:
    """Return a furnishing (a trap, a scroll, a shrine and so on) for each distinct card.

    With `is_trapped`, for a room that was stocked with a trap, every card becomes a trap.
    """
    rules, notes = options.rules, ROLE_NOTES if options.literal else ADAPTED_ROLE_NOTES
    counts = Counter(card.name for card in cards)
    furnishings = []
    role: Role
    for card in {card.name: card for card in cards}.values():
        role, note_key = ("trap", "trap") if is_trapped else _choose_role(card, stream)
        dc = card.save_dc or rules.base_dc
        trap = _build_trap(card, dc, options, tables) if role == "trap" else None
        armor, hit_points = measure_fixture(card, rules)
        ac = describe_armor(armor, choose_wording_system(options))
        note = notes[note_key].format(dc=dc, ac=ac, hit_points=hit_points)
        furnishings.append(Furnishing(card.name, role, note, counts[card.name], trap))
    return tuple(furnishings)


def measure_fixture(card: Entry, rules: HouseRules) -> tuple[int, int]:
    """Return the armour class and the hit points of a thing in a room that can be broken."""
    return rules.base_ac + card.level, GLYPH_HP_A_LEVEL * max(card.level, 1)


def _build_trap(card: Entry, dc: int, options: Options, tables: ShuffledTables) -> Trap:
    """Return a trap of a card's colour, or of any, or one with no tell if all are avoided."""
    reset = _describe_reset(card, options)
    rows = (tables.draw(rows) for rows in (TRAP_ROWS[color_of(card)], *TRAP_ROWS.values()))
    if (row := next(filter(None, rows), None)) is None:
        return Trap("None.", "Entering.", dc, reset)
    sign, cue, _ = split_sight(row.tell)
    return Trap(sign, f"{row.trigger}.", dc, reset, cue, row.way_round)


def _choose_role(card: Entry, stream: Stream) -> tuple[Role, str]:
    """Return the part that an uncarried card plays in its room, and the key of its note."""
    role: Role
    if card.kind == "gear":
        return "treasure", "gear"
    if card.kind == "aura" and not card.harmful and any("Land" in group for group in card.fits):
        return "blessing", "held blessing"
    if card.kind == "aura":
        role = "curse" if card.harmful else "blessing"
    elif card.kind != "spell":
        role = cast(Role, card.kind)
    elif card.use == "reaction":
        role = "quality"
    elif card.harmful:
        role = "trap"
    else:
        role = "scroll" if stream.chance(50) else "shrine"
    return role, role


def _describe_reset(spell: Entry, options: Options) -> str:
    """Return the sentence that says whether and when a trap made from this spell resets."""
    if spell.recharge_over is None:
        return "It does not reset."
    if not options.literal:
        return "It resets in a minute."
    if spell.recharge_over == 0:
        return "It resets each round."
    return f"Roll a d{RECHARGE_DIE} each round: it resets on {spell.recharge_over + 1} or more."
