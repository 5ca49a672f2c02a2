"""The deck's cards that the villain's room uses as lair actions."""

from collections.abc import Sequence

from mtg_dungeon.dungeon.model import Dungeon
from mtg_dungeon.translate.entry import Entry

LAIR_ACTIONS = 3
LONGEST = 260  # characters; a lair action must be read in the middle of a round
# A lair acts on its own count, so it can answer nothing and pay for nothing.
_NEEDS_MORE = ("enemy spell", "joining the fight", "extra price", "As the price", "empowered")


def lair_actions(levels: Sequence[Dungeon]) -> tuple[Entry, ...]:
    """Short, harmful spells a little under the party's level; failing those, what else can act."""
    wanted = levels[-1].options.level - 2
    cards = {entry.name: entry for level in levels for entry in level.entries}

    def flaws(card: Entry) -> tuple[bool, bool, bool, bool, int, str]:
        shown = [ability for ability in card.abilities if ability.status != "inert"]
        text = " ".join(ability.text for ability in shown)
        return (
            any(a.status == "untranslated" for a in shown) or any(w in text for w in _NEEDS_MORE),
            card.kind != "spell",
            not card.harmful,
            len(text) > LONGEST or len(shown) > 1,
            abs(card.level - wanted),
            card.name,
        )

    chosen = sorted(filter(_can_act, cards.values()), key=flaws)[:LAIR_ACTIONS]
    return tuple(sorted(chosen, key=lambda card: card.level))


def _can_act(card: Entry) -> bool:
    shown = [ability for ability in card.abilities if ability.status != "inert"]
    is_usable = card.kind == "spell" or any(ability.use == "action" for ability in shown)
    return bool(shown) and is_usable and card.kind != "monster" and not card.is_legendary
