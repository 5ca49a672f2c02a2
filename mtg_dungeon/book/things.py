"""What an adapted book says of a card that is no monster: what it is, and how it is used."""

from mtg_dungeon.book.page import Paragraph, bold, paragraph
from mtg_dungeon.book.tables.things import ADAPTED_BOONS, HOW_TO_USE, NOUNS_BY_VOICE
from mtg_dungeon.games.rolls import describe_armor, describe_check
from mtg_dungeon.generate.rooms.furnishings import measure_fixture
from mtg_dungeon.model.dungeon import Furnishing, Role, Trap
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.house_rules import HouseRules
from mtg_dungeon.model.moves import Voice
from mtg_dungeon.model.options import System
from mtg_dungeon.saves.prose import reword_rolls


def voice_of(thing: Entry) -> Voice:
    """Return who makes a thing's moves. One that has only a house rule's counts as loot."""
    return next((move.voice for move in thing.moves if move.voice), "bearer")


def name_kind(thing: Entry, role: Role | None = None) -> str:
    """Return a word or two for what a thing is, in a room's `role` if it has one: `shrine`."""
    voice = voice_of(thing)
    if role in ("scroll", "curse") and voice != "bearer":
        return role
    return NOUNS_BY_VOICE[voice]


def is_portable(thing: Entry, role: Role | None = None) -> bool:
    """Whether the party can carry a thing away, as it can loot or a scroll."""
    return voice_of(thing) == "bearer" or role == "scroll"


def introduce_thing(thing: Entry, role: Role | None = None) -> str:
    """Return what follows a thing's name: its kind, and if it can be taken, rarity and price."""
    facts = [name_kind(thing, role)]
    if is_portable(thing, role):
        facts += filter(None, (thing.rarity, f"{thing.price_gp:,} gp" if thing.price_gp else None))
    return "".join(f", {fact}" for fact in facts)


def build_use_lines(
    thing: Entry, furnishing: Furnishing | None, system: System, rules: HouseRules
) -> list[Paragraph]:
    """Return the paragraphs on how a thing is used or set off. Loot needs none."""
    if furnishing and furnishing.trap:
        return build_trap_lines(furnishing.trap, "It goes off once.", system)
    line = HOW_TO_USE.get(name_kind(thing, furnishing.role if furnishing else None))
    if line is None:
        return []
    armor, hit_points = measure_fixture(thing, rules)
    return [paragraph(line.format(armor=describe_armor(armor, system), hit_points=hit_points))]


def describe_offer(name: str, stored: str, system: System, *, is_adapted: bool) -> str:
    """Return what a boon or a shop's supply does, from its `stored` words, in the game's."""
    return reword_rolls(ADAPTED_BOONS.get(name, stored) if is_adapted else stored, system)


def build_trap_lines(trap: Trap, ending: str, system: System) -> list[Paragraph]:
    """Return a paragraph with a trap's sign and trigger, and one with its check and `ending`."""
    check = describe_check("trap", trap.dc, system)
    return [
        paragraph(bold("Sign:"), f" {trap.sign} ", bold("Trigger:"), f" {trap.trigger}"),
        paragraph(bold("Find or disarm:"), f" {check}. {ending}"),
        *build_way_round(trap.way_round),
    ]


def build_way_round(way_round: str) -> list[Paragraph]:
    """Return a paragraph on how to pass a trap with no roll. An old save's traps have none."""
    return [paragraph(bold("Way round:"), f" {way_round}.")] if way_round else []
