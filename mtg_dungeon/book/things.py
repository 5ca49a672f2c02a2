"""What an adapted book says of a card that is no monster: what it is, and how it is used."""

from mtg_dungeon.book.page import Paragraph, Span, bold, paragraph
from mtg_dungeon.book.tables.things import HOW_TO_USE, NOUNS_BY_ROLE, NOUNS_BY_VOICE
from mtg_dungeon.games.rolls import describe_armor, describe_check
from mtg_dungeon.generate.rooms.furnishings import measure_fixture
from mtg_dungeon.model.dungeon import Furnishing, Role
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.house_rules import HouseRules
from mtg_dungeon.model.moves import Voice
from mtg_dungeon.model.options import System


def voice_of(thing: Entry) -> Voice:
    """Return who makes a thing's moves. One that has only a house rule's counts as loot."""
    return next((move.voice for move in thing.moves if move.voice), "bearer")


def name_kind(thing: Entry, role: Role | None = None) -> str:
    """Return a word or two for what a thing is, in a room's `role` if it has one: `shrine`."""
    voice = voice_of(thing)
    return NOUNS_BY_ROLE.get((voice, role)) or NOUNS_BY_VOICE[voice]


def describe_worth(thing: Entry) -> str:
    """Return what follows the name of a piece of loot: `, uncommon, 400 gp`, or nothing."""
    price = f"{thing.price_gp:,} gp" if thing.price_gp else None
    is_loot = voice_of(thing) in ("bearer", "user")
    return "".join(f", {fact}" for fact in (thing.rarity, price) if fact and is_loot)


def build_use_lines(
    thing: Entry, furnishing: Furnishing | None, system: System, rules: HouseRules
) -> list[Paragraph]:
    """Return the paragraphs on how a thing is used or set off. Loot needs none."""
    if furnishing and (trap := furnishing.trap):
        finding = Span(f" {describe_check('trap', trap.dc, system)}. It goes off once.", "move")
        return [
            paragraph(bold("Sign:"), f" {trap.sign} ", bold("Trigger:"), f" {trap.trigger}"),
            paragraph(bold("Find or disarm:"), finding),
        ]
    line = HOW_TO_USE.get(name_kind(thing, furnishing.role if furnishing else None))
    if line is None:
        return []
    armor, hit_points = measure_fixture(thing, rules)
    words = line.format(armor=describe_armor(armor, system), hit_points=hit_points)
    return [paragraph(Span(words, "move"))]
