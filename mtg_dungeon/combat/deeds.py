"""What damage, healing, conditions and bonuses do to one target."""

from operator import attrgetter
from typing import TYPE_CHECKING

from mtg_dungeon.combat.cast import Cast
from mtg_dungeon.combat.combatant import Combatant, Ending, Lasting
from mtg_dungeon.combat.profile import COUNTED, Outcome
from mtg_dungeon.model.effects import Condition, Damage, Duration, Heal, Modify

if TYPE_CHECKING:
    from mtg_dungeon.combat.battlefield import Battlefield

# What a granted keyword is to the engine, where it differs from the keyword itself.
_GRANTED_STATES = {
    "double strike": "extra attack",
    "menace": "extra attack",
    "indestructible": "weapon ward",
    "protection": "spell ward",
}
_GRANTED_POISON, _GRANTED_ARMOR = 3, 2  # deathtouch's d6 on each hit, and vigilance's AC
_ENDINGS: dict[Duration, Ending] = {
    "while it lives": "source",
    "always": "source",
    "fight": "fight",
}
_UNTIMED: dict[str, Ending] = {"cracked": "fight", "prone": "turn start", "alert": "turn end"}
_BY_WOUNDS = attrgetter("wounds")


def deal_damage(
    cast: Cast, target: Combatant, deed: Damage, outcome: Outcome, *, is_halved: bool = False
) -> None:
    """Deal a deed's damage, or put on the poison of deathtouch."""
    fight, user, action = cast.fight, cast.user, cast.action
    if action.move and action.move.keyword == "deathtouch":
        if "envenomed" not in target.states:
            poison = Lasting(action.name, ("envenomed",), "healed", user, poison=outcome.roll)
            fight.add_lasting(target, poison)
        return
    points = outcome.roll.roll(fight.random)
    if deed.cause in ("destroy", "sacrifice") and not deed.amount.dice:
        points = _maim(fight, target)
    if is_halved:
        points //= 2
    is_warded = action.kind == "spell" and "spell ward" in target.states
    if is_warded or deed.type in target.profile.resistances:
        points //= 2
    dealt = fight.hurt(target, points, user, action.name)
    if deed.feeds and user.allies and (deed.target.count == 1 or target in user.foes[:1]):
        is_thing = user.profile.role == "fixture"
        fight.heal(max(user.allies, key=_BY_WOUNDS) if is_thing else user, dealt)


def _maim(fight: "Battlefield", target: Combatant) -> int:
    """Return the damage of the method's Destroy, which a character suffers once a fight."""
    if not target.is_character or fight.encounter.slays:
        return target.hit_points
    if "maimed" in target.states:
        return COUNTED
    fight.add_lasting(target, Lasting("Destroy", ("maimed",), "fight"))
    return target.profile.hit_points // 2


def give_healing(cast: Cast, target: Combatant, _: Heal, outcome: Outcome) -> None:
    """Give a target a deed's hit points."""
    cast.fight.heal(target, outcome.roll.roll(cast.fight.random))


def afflict(cast: Cast, target: Combatant, deed: Condition, _: Outcome) -> None:
    """Put a target in a state, or do at once what the state stands for."""
    if target.status != "up" or deed.state == "robbed":  # a theft changes no roll
        return
    if deed.state == "shielded" and deed.duration == "instant":
        target.incoming //= 2
    elif deed.state == "dispelled":
        helps = [each for each in target.lasting if each.source and each.source in target.allies]
        cast.fight.remove_lasting(target, helps)
    elif deed.state not in target.states:
        lasting = _time(cast, target, (deed.state,), deed.duration)
        lasting.ending = _UNTIMED.get(deed.state, lasting.ending)
        if deed.state == "blinded" and cast.fight.rules.blindness_stops_attacks:
            lasting.states += ("pacified",)
        elif deed.state == "forgetful":
            _choose_forgotten(cast.fight, target, lasting)
        cast.fight.add_lasting(target, lasting)


def _choose_forgotten(fight: "Battlefield", target: Combatant, lasting: Lasting) -> None:
    """Note on a forgetting what it takes: the last thing used, or in some games the best spell."""
    if not fight.rules.forgets_best_spell:
        lasting.forgets = next((action.name for action in reversed(target.used)), "")
    elif target.slots:
        best, books = target.slots[0], target.profile.spells.values()
        lasting.forgets = next((book[best].name for book in books if best in book), "")
    else:
        lasting.states += ("dazed",)


def push(cast: Cast, target: Combatant, *_: object) -> None:
    """Knock a target down, and out of reach for its next turn."""
    if target.status == "up":
        cast.fight.add_lasting(target, Lasting(cast.action.name, ("prone",), "turn start"))
        cast.fight.add_lasting(target, _time(cast, target, ("slowed",), "round"))


def modify(cast: Cast, target: Combatant, deed: Modify, outcome: Outcome) -> None:
    """Change a target's numbers. Word for word, a point of power is also one of damage."""
    is_literal = cast.action.move is not None and cast.action.move.voice is None
    if target.status != "up" or (is_literal and deed.cause not in ("pump", "counters")):
        return
    states = tuple([_GRANTED_STATES.get(word, word) for word in deed.grants])
    lasting = _time(cast, target, states, deed.duration)
    lasting.bonus, lasting.armor = deed.attack, deed.armor
    lasting.damage = deed.attack if is_literal else outcome.roll.least
    if "deathtouch" in states:
        lasting.damage += _GRANTED_POISON
    if "vigilance" in states and not deed.armor:
        lasting.armor = _GRANTED_ARMOR
    cast.fight.add_lasting(target, lasting)


def _time(cast: Cast, target: Combatant, states: tuple[str, ...], duration: Duration) -> Lasting:
    """Return states as something that lasts on a target for a move's duration."""
    fight, user = cast.fight, cast.user
    lasting = Lasting(cast.action.name, states, _ENDINGS.get(duration, "turn end"), user)
    if duration == "save ends":
        if fight.rules.has_repeated_saves and cast.save:
            lasting.ending, lasting.save = "save", cast.save
        else:
            lasting.turns = int(4 * fight.random()) + 1
    elif lasting.ending == "turn end" and target is fight.acting:
        if target.allies is user.allies:
            lasting.ending = "turn start"
        else:
            lasting.turns = 2  # this one does not count
    return lasting
