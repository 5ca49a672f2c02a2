"""Combatants made to order, and dice that fall as a test says."""

from dataclasses import replace
from itertools import chain, repeat
from random import Random

from mtg_dungeon.combat.characters import build_character
from mtg_dungeon.combat.combatant import Combatant
from mtg_dungeon.combat.dice import roll_of
from mtg_dungeon.combat.encounter import Encounter
from mtg_dungeon.combat.fight import Fight
from mtg_dungeon.combat.profile import Action, Attack, Profile, build_steps
from mtg_dungeon.games.lookup import game_of
from mtg_dungeon.games.party.character import Character, Weapon
from mtg_dungeon.model.effects import Target

ONE_FOE, EACH_FOE = Target("foe"), Target("foe", None)
FACES = range(1, 21)
NEVER_HITS = -99  # but for a natural 20


def d20(face):
    """The random number that gives this face of a d20."""
    return (face - 0.5) / 20


def script(*numbers, then=0.5):
    """A source of these random numbers, and of one more for ever."""
    return chain(numbers, repeat(then)).__next__


def seeded(seed=0):
    return Random(seed).random


def hero(hp=100, ac=10, bonus=0, damage="1", attacks=1, level=1, is_archer=False, **more):
    weapon = Weapon("Sword", bonus, damage, attacks)
    more = {"saves": {}, "missile": None if is_archer else Weapon("Sling", bonus, "1"), **more}
    return build_character(Character("Hero", level, hp, ac, weapon, **more))


def monster(*actions, hp=100, ac=10, bonus=0, damage="1", attacks=1, is_ranged=False, **more):
    attack = Attack("Bite", bonus, roll_of(damage), attacks, is_ranged)
    chosen = tuple(action for action in actions if action.cost in ("turn", "attack", "quick"))
    return Profile(
        more.pop("name", "Monster"),
        more.pop("role", "monster"),
        hp,
        ac,
        attack,
        attack if is_ranged else None,
        actions=chosen,
        reflexes=tuple(action for action in actions if action not in chosen),
        traits=frozenset(more.pop("traits", ())),
        **more,
    )


def action(*effects, cost=None, brings=(), **more):
    cost = cost or ("nothing" if more.get("trigger") else "quick")
    return Action("Move", build_steps(effects, lambda _: tuple(brings)), cost, **more)


def stage(heroes, monsters, system="5e", random=None, **encounter):
    """A fight that has started, and keeps a log. Unless a test says otherwise, a d20 gives 11."""
    fight = Fight(
        [Combatant(profile) for profile in heroes],
        Encounter(tuple(monsters), **encounter),
        game_of(system).fights,
        random or script(),
        [],
    )
    fight.start()
    return fight


def duel(character=None, foe=None, system="5e"):
    """A fight of one against one, and those two."""
    fight = stage([character or hero()], [foe or monster()], system)
    return fight, fight.party[0], fight.monsters[0]


def swing(fight, attacker, target, *numbers, **changes):
    """Make one attack with these random numbers, and return the hit points that it takes."""
    before, fight.random = target.hit_points, script(*numbers)
    fight.attack(attacker, target, replace(attacker.profile.attack, **changes))
    return before - target.hit_points


def count_events(fight, kind):
    return sum(event.kind == kind for event in fight.log)
