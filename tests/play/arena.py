"""Small hand-made dungeons to fight in, with monsters whose numbers make the sums plain."""

from dataclasses import replace

from mtg_dungeon.generate.rooms.tables.gauntlet import BOON_EFFECTS
from mtg_dungeon.model.dungeon import Monster, Room
from mtg_dungeon.model.effects import Amount, Damage, OnSave, Save, Target
from mtg_dungeon.model.map import Hazard
from mtg_dungeon.model.rule import Rule, Uses
from mtg_dungeon.play.state import Hero, Sheet
from tests.play.player import Player, dealt
from tests.rendering.adapted import monster, move

ONE_FOE, EVERY_FOE = Target("foe"), Target("foe", None)


def brute(name="Brute", *moves, **numbers):
    """It misses only on a 1, always deals 4, and is hard to kill."""
    plain = {"hit_points": 500, "attack_bonus": 40, "damage": "4"}
    return replace(monster(name, *moves), **plain | numbers)


def action(name, *effects, **uses):
    return move(name, f"The words of {name}.", *effects, uses=Uses("action", **uses))


def sure_harm(points, target=ONE_FOE):
    return OnSave(Save("Body", 99), (Damage(target, Amount(dice=str(points))),))


def trap(*effects):
    return {"hazard": Hazard("Darts", "Holes.", "They fly.", 30, Rule(effects=effects))}


def lair(*blocks, mood="hostile", boss=False, **more):
    """The fields of a room with these monsters."""
    monsters = (Monster(b.name, b.name, n, b.hit_points, boss=boss) for n, b in enumerate(blocks))
    return {"monsters": tuple(monsters), "blocks": blocks, "mood": mood, **more}


def hero(name="Ada", calling="fighter", **numbers):
    """Of level 1, so that it attacks once, for 1 damage."""
    plain = {"level": 1, "hit_points": 100, "attack_bonus": 40, "damage": "1"}
    return Sheet(name, calling, **plain | numbers)


def arena(*rooms, party=(), boons=(), system="5e", layout="gauntlet", seed=None, cards=()):
    """A player at the gate of these rooms. A gauntlet's stages are (1, 2), (3, 4) and (5, 6)."""
    dungeon = dealt(layout=layout, rooms=7, system=system)
    rooms = [Room(n, "Cell", 1, (), **more) for n, more in enumerate([*rooms, *[{}] * 7][:7], 1)]
    blocks = {block.name: block for room in rooms for block in room.blocks}
    player = Player(
        replace(
            dungeon,
            rooms=tuple(rooms),
            entries=(*dungeon.entries, *blocks.values(), *cards),
            stages=((1, 2), (3, 4), (5, 6)) if layout == "gauntlet" else (),
            wanderers=(),
        ),
        seed=seed,
    )
    player.game.state.heroes = [Hero(sheet) for sheet in party]
    player.type("go")
    player.game.progress.boons.update({boon: BOON_EFFECTS[boon] for boon in boons})
    return player


def facts(player, *kinds):
    """The facts of the last move's events of these kinds."""
    return [event.facts for event in player.events if event.kind in kinds]


def wounds(player):
    return [each.wounds for each in player.game.state.heroes]
