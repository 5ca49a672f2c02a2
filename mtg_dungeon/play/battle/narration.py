"""Turning what the engine logs into a game's events, about one for each blow."""

from collections.abc import Iterator, Sequence

from mtg_dungeon.combat.combatant import Lasting
from mtg_dungeon.combat.encounter import FightEvent
from mtg_dungeon.combat.profile import Action
from mtg_dungeon.english import listed
from mtg_dungeon.model.effects import Condition
from mtg_dungeon.play.battle.pieces import Piece, as_piece
from mtg_dungeon.play.fight_words import GAINS, STATES
from mtg_dungeon.play.game import Game

_TOLD_ELSEWHERE = frozenset({"round", "surprised", "gains", "loses"})
_LEAD_TO_DAMAGE = frozenset({"hit", "critical", "saved", "failed"})
_KINDS = {"failed": "failed save", "falls": "goes down"}  # where play has another use for the word


def tell_events(game: Game, events: Sequence[FightEvent]) -> None:
    """Report the engine's events. A hit or a save shares a line with the damage that follows."""
    waiting = [event for event in reversed(events) if event.kind not in _TOLD_ELSEWHERE]
    while waiting:
        event = waiting.pop()
        outcome = ""
        hurt = waiting[-1].actor if waiting and waiting[-1].kind == "damage" else None
        if event.kind in _LEAD_TO_DAMAGE and hurt is (event.target or event.actor):
            outcome = f": {_describe_damage(waiting.pop())}"
        _tell_event(game, event, outcome)


def _tell_event(game: Game, event: FightEvent, outcome: str) -> None:
    """Report one event of a creature."""
    assert event.actor
    actor, kind = as_piece(event.actor), _KINDS.get(event.kind, event.kind)
    facts = {"name": actor.label, "amount": event.amount, "what": event.name}
    if event.target:
        facts["target"] = as_piece(event.target).label
    match event.kind:
        case "damage":
            outcome = _describe_damage(event)
            moves = (each.facts["what"] for each in reversed(game.events) if each.kind == "uses")
            is_unclear = event.name != next(moves, None) or "envenomed" in actor.states
            if event.name and is_unclear and game.state.fight:
                outcome += f" ({event.name})"
        case "healed":
            actor.told_hit_points += event.amount
        case "revives":
            actor.told_hit_points = event.amount
        case "dies" if not actor.is_character:
            kind = "falls"
        case "uses" if event.action:
            if any(card.name == event.action.card for card in game.lair_actions):
                return  # its box has just been shown
            is_spell = event.action.kind == "spell"
            facts["verb"] = "casts" if is_spell else "uses"
            outcome = text_of(event.action) if _needs_words(game, actor, event.action) else ""
            if actor.profile.role == "fixture":
                if event.name == actor.label and not game.state.fight:
                    return  # so has a trap's
                kind = "fixture acts" if event.name == actor.label else kind
    game.report(kind, outcome=outcome, left=actor.told_hit_points, **facts)


def _needs_words(game: Game, user: Piece, action: Action) -> bool:
    """Whether the player must read a move: one that we cannot run, or on paper one that is new.

    On paper a condition needs them each time too, for how long it lasts.
    """
    deeds = (outcome.deed for step in action.steps for outcome in step.outcomes)
    is_new = user.used.get(action, 0) <= 1 or any(isinstance(deed, Condition) for deed in deeds)
    return not action.steps or (is_new and not game.state.heroes)


def _describe_damage(event: FightEvent) -> str:
    """Count some damage as told, and return a phrase for it with what it leaves."""
    assert event.actor
    victim = as_piece(event.actor)
    left = victim.told_hit_points = max(victim.told_hit_points - event.amount, 0)
    return f"{event.amount} damage" + (f", {left} hp left" if left else "")


def text_of(action: Action) -> str:
    """Return what the book says of an action after a space, or nothing if it says nothing."""
    return f" {action.move.text}" if action.move and action.move.text else ""


def describe_lasting(lasting: Lasting) -> Iterator[tuple[str, str]]:
    """Yield "is" with the conditions of something that lasts, and "has" with what else it gives."""
    if states := [STATES[state] for state in lasting.states if state in STATES]:
        yield "is", listed(states)
    numbers = ((lasting.bonus, "to hit"), (lasting.damage, "damage"), (lasting.armor, "AC"))
    gains = [GAINS.get(state, state) for state in lasting.states if state not in STATES]
    gains += (f"{number:+} {noun}" for number, noun in numbers if number)
    if gains:
        yield "has", listed(gains)
