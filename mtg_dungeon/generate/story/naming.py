"""A room's name, in keeping with the site and with the kind of room that it is."""

from collections.abc import Mapping

from mtg_dungeon.english import capital, plural, possessive
from mtg_dungeon.generate.story.creatures import called, precedence, race_and_trade
from mtg_dungeon.generate.story.picker import Slots, TextPicker
from mtg_dungeon.generate.story.tables import scenes as tables
from mtg_dungeon.generate.story.tables.creatures import LOOKS, PEOPLES, VAGUE
from mtg_dungeon.generate.story.theme import Theme
from mtg_dungeon.generate.story.view import View
from mtg_dungeon.model.card import Card
from mtg_dungeon.model.dungeon import Monster, Room

LONGEST_OWNER = 20
SHORT_TRIES = 4


def name_of(
    room: Room, view: View, theme: Theme, cards: Mapping[str, Card], pen: TextPicker
) -> tuple[str, str]:
    """The name, and the noun in it."""
    noun = pen.word(tables.PLACES.get(room.place, tables.PLAIN_PLACE)[0])
    noun = noun or pen.word(tables.PLAIN_PLACE[0])
    is_safe = room.holds in tables.SAFE
    slots: Slots = {
        "noun": noun,
        "epithet": lambda: pen.word(tables.KIND_EPITHETS if is_safe else theme.site.epithets),
        "emblem": lambda: pen.word(theme.site.emblems),
        **_owners(room, view, theme, cards),
    }

    def compose(attempt: int) -> str:
        owned = pen.say(tables.OWNED_NAMES, slots) if attempt == 0 else ""
        rows = tables.SAFE_NAMES if is_safe else tables.NAMES
        return owned or pen.say(rows if attempt < SHORT_TRIES else tables.LONG_NAMES, slots)

    return capital(pen.fresh(compose)) or f"No. {room.number}", noun.lower()


def _owners(room: Room, view: View, theme: Theme, cards: Mapping[str, Card]) -> dict[str, str]:
    if not view.monsters:
        return {}

    def rank(monster: Monster) -> tuple[bool, ...]:
        block = room.blocks[monster.block]
        return not monster.boss, not block.is_legendary, *precedence(monster, block)

    blocks = [room.blocks[monster.block] for monster in view.monsters]
    lead = blocks[view.monsters.index(min(view.monsters, key=rank))]
    if lead.is_legendary:
        owner = called(lead, cards)
        return (
            {"owner_s": possessive(owner)}
            if len(owner) <= LONGEST_OWNER and " of " not in owner
            else {}
        )
    kind = race_and_trade(lead)[0]
    count = sum(kind in race_and_trade(block) for block in blocks)
    if kind in ("", *LOOKS, *PEOPLES, *VAGUE, *theme.tribes[:1]):
        return {}
    return {"kind_s": possessive((plural(kind) if count > 1 else kind).title())}
