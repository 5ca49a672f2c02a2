"""A room's name, in keeping with the site and with the kind of room that it is."""

from collections.abc import Mapping

from mtg_dungeon.english import capital, plural, possessive
from mtg_dungeon.generate.story.creatures import (
    name_in_sentence,
    race_and_trade_of,
    rank_for_leadership,
)
from mtg_dungeon.generate.story.picker import Slots, TextPicker
from mtg_dungeon.generate.story.tables import scenes as tables
from mtg_dungeon.generate.story.tables.creatures import LOOKS, PEOPLES, VAGUE
from mtg_dungeon.generate.story.theme import Theme
from mtg_dungeon.generate.story.view import RoomView
from mtg_dungeon.model.card import Card
from mtg_dungeon.model.dungeon import Monster, Room

LONGEST_OWNER = 20
SHORT_TRIES = 4


def write_room_name(
    room: Room, view: RoomView, theme: Theme, cards: Mapping[str, Card], picker: TextPicker
) -> tuple[str, str]:
    """Return a new name for a room, and the noun in it (such as "crypt") in lower case."""
    noun = picker.pick_word(tables.PLACES.get(room.place, tables.PLAIN_PLACE)[0])
    noun = noun or picker.pick_word(tables.PLAIN_PLACE[0])
    is_safe = room.holds in tables.SAFE
    slots: Slots = {
        "noun": noun,
        "epithet": lambda: picker.pick_word(
            tables.KIND_EPITHETS if is_safe else theme.site.epithets
        ),
        "emblem": lambda: picker.pick_word(theme.site.emblems),
        **_build_owner_slots(room, view, theme, cards),
    }

    def compose(attempt: int) -> str:
        """Return one try at a name: its owner's at first, then short ones, then long ones."""
        owned = picker.pick(tables.OWNED_NAMES, slots) if attempt == 0 else ""
        rows = tables.SAFE_NAMES if is_safe else tables.NAMES
        return owned or picker.pick(rows if attempt < SHORT_TRIES else tables.LONG_NAMES, slots)

    return capital(picker.compose_unique(compose)) or f"No. {room.number}", noun.lower()


def _build_owner_slots(
    room: Room, view: RoomView, theme: Theme, cards: Mapping[str, Card]
) -> dict[str, str]:
    """Return a slot that names a room after its legend or its kind of monster, if either suits."""
    if not view.monsters:
        return {}

    def rank(monster: Monster) -> tuple[bool, ...]:
        """Return a sort key that is least for the monster that the room should be named for."""
        block = room.blocks[monster.block]
        return not monster.boss, not block.is_legendary, *rank_for_leadership(monster, block)

    blocks = [room.blocks[monster.block] for monster in view.monsters]
    lead = blocks[view.monsters.index(min(view.monsters, key=rank))]
    if lead.is_legendary:
        owner = name_in_sentence(lead, cards)
        return (
            {"owner_s": possessive(owner)}
            if len(owner) <= LONGEST_OWNER and " of " not in owner
            else {}
        )
    kind = race_and_trade_of(lead)[0]
    count = sum(kind in race_and_trade_of(block) for block in blocks)
    if kind in ("", *LOOKS, *PEOPLES, *VAGUE, *theme.tribes[:1]):
        return {}
    return {"kind_s": possessive((plural(kind) if count > 1 else kind).title())}
