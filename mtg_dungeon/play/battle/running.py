"""Opening the fight where the party is, closing it, and setting off a trap."""

from mtg_dungeon.combat.combatant import Lasting
from mtg_dungeon.combat.encounter import Encounter
from mtg_dungeon.combat.resting import patch_up
from mtg_dungeon.combat.rooms import EncounterBuilder, build_hazard
from mtg_dungeon.model.boons import Boon
from mtg_dungeon.model.dungeon import Furnishing
from mtg_dungeon.model.map import Hazard
from mtg_dungeon.model.rule import Trigger
from mtg_dungeon.play.battle.boons import BoonFight
from mtg_dungeon.play.battle.paper import PaperFight
from mtg_dungeon.play.battle.pieces import as_piece
from mtg_dungeon.play.foes import list_lurkers, reveal_foes
from mtg_dungeon.play.game import Game
from mtg_dungeon.play.state import Fighting, FightState

# The conditions that a character carries away from a fight or a trap, if they have time to run.
LINGERING = frozenset({"poisoned", "weakened", "unhealing", "forgetful", "marked", "silenced"})


def open_fight(game: Game) -> BoonFight:
    """Return the fight here with a round under way, starting it if need be. `store` it after.

    At the start every monster here that can fight turns hostile, and those in wait come out.
    """
    if game.state.fight:
        fight = _build_fight(game, game.state.fight)
        fight.admit_newcomers()
        if fight.state.is_round_over:
            fight.start_round()
        return fight
    for foe in game.foes:
        if foe.mood:
            foe.mood = "hostile"
    reveal_foes(game, list_lurkers(game), "ambush")
    game.state.fight = FightState(
        is_surprised=game.state.is_surprised,
        is_room_roused=any(foe.is_native for foe in game.standing_foes),
    )
    fight = _build_fight(game, game.state.fight)
    fight.begin()
    return fight


def reopen_fight(game: Game) -> BoonFight:
    """Return the fight here just as it was stored, or an empty one if there is none, to close."""
    return _build_fight(game, game.state.fight or FightState())


def close_fight(fight: BoonFight) -> None:
    """End a fight that is won, lost or fled: see to the characters, and forget the rest."""
    game, state = fight.game, fight.game.state
    _tend_party(fight)
    for foe in game.progress.foes:
        foe.fighting, foe.spent = None, []
    state.fight, state.is_surprised = None, False
    state.round = state.draws = 0


def break_off_fight(game: Game) -> None:
    """End the fight here, if there is one, because the party leaves."""
    if game.state.fight:
        close_fight(reopen_fight(game))


def set_off(game: Game, trap: Hazard | Furnishing) -> None:
    """Roll what a trap does to the characters. With Light Feet the first of them is past it."""
    if isinstance(trap, Hazard):
        encounter = build_hazard(trap)
    else:
        monsters = EncounterBuilder.for_level(game.level).monsters
        event = monsters.build_event(game.find_card(trap.name), Trigger("enters"))
        encounter = Encounter(fixtures=(event,))
    fight = _build_fight(game, FightState(), encounter)
    if game.has_boon(Boon.LIGHT_FEET) and fight.standing_party:
        fight.tell("light feet", name=as_piece(fight.standing_party.pop(0)).label)
    told = len(game.events)
    for profile in encounter.fixtures:
        fight.enter(fight.place(profile))
    fight.catch_up()
    if game.state.heroes and fight.standing_party and len(game.events) == told:
        game.report("trap by hand")
    _tend_party(fight)
    for foe in game.foes:
        foe.fighting = None  # those that it brings have a fight yet to start


def hurt_by_mishap(game: Game, damage: int, place: int | None = None) -> None:
    """Deal damage outside a fight to the character at a place in the party, or the strongest."""
    fight = _build_fight(game, FightState(), Encounter())
    strongest = max(fight.party, key=lambda each: each.hit_points)
    fight.hurt(strongest if place is None else fight.party[place], damage, None)
    _tend_party(fight)


def _build_fight(game: Game, state: FightState, trap: Encounter | None = None) -> BoonFight:
    """Return the kind of fight that suits the player's characters."""
    return (BoonFight if game.state.heroes else PaperFight)(game, state, trap)


def _tend_party(fight: BoonFight) -> None:
    """Save the dying if anyone can, have the healers cure the worst hurt, and store the fight."""
    heroes = list(fight.list_heroes())
    lingering = [list(filter(_lingers, hero.lasting)) for hero in heroes]
    fight.finish()
    fight.catch_up()
    if fight.damage_taken:
        spells = sum(len(hero.slots) for hero in heroes)
        patch_up(heroes, fight.random)
        for hero in heroes:
            if gain := hero.hit_points - hero.told_hit_points:
                fight.game.report("patched up", name=hero.label, amount=gain, left=hero.hit_points)
        if spent := spells - sum(len(hero.slots) for hero in heroes):
            fight.game.report("spells spent", count=spent)
    for hero, conditions in zip(heroes, lingering, strict=True):
        hero.lasting = conditions
    fight.store()
    for character in fight.game.state.heroes:
        kept = character.fighting
        character.fighting = Fighting(conditions=kept.conditions, used=kept.used)
        for condition in kept.conditions:
            condition.source = None
    if fight.game.is_party_dead:
        fight.game.report("party dead")


def _lingers(lasting: Lasting) -> bool:
    """Whether a condition outlasts the fight or the trap that gave it."""
    has_time = lasting.ending == "save" or lasting.turns > 1
    return has_time and bool(lasting.states) and LINGERING.issuperset(lasting.states)
