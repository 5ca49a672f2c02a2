"""One use of an action, while it is being resolved."""

from typing import TYPE_CHECKING, NamedTuple

from mtg_dungeon.combat.combatant import Combatant
from mtg_dungeon.combat.profile import Action
from mtg_dungeon.model.effects import Save

if TYPE_CHECKING:
    from mtg_dungeon.combat.battlefield import Battlefield


class Cast(NamedTuple):
    """One use of an action, as its deeds need to know it."""

    fight: "Battlefield"
    user: Combatant
    action: Action
    save: Save | None
    subject: Combatant | None  # to whom its trigger happened
