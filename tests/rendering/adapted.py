"""Adapted cards made by hand, and a dungeon whose first room holds them."""

from dataclasses import replace

import mtg_dungeon
from mtg_dungeon.model.dungeon import Furnishing, Monster, Room
from mtg_dungeon.model.effects import Amount, Damage, Summon, Target
from mtg_dungeon.model.entry import Ability, Entry
from mtg_dungeon.model.moves import Move, Prop
from mtg_dungeon.model.rule import Rule, Uses


def move(name, text, *effects, voice="monster", usage="", uses=None, **more):
    rule = Rule(uses=uses or Uses(), effects=effects)
    return Move(name, text, ("Printed.",), "adapted", usage=usage, rule=rule, voice=voice, **more)


def monster(name, *moves, **more):
    numbers = {"hit_dice": "2d8", "hit_points": 9, "armor_class": 12, "save_dc": 12}
    attack = {"attack": "Bite", "attack_bonus": 2, "damage": "1d6", "save_bonus": 1}
    return Entry(
        name, "monster", 2, title=name, moves=moves, adapted=True, **numbers, **attack, **more
    )


def thing(name, kind, voice, **more):
    moves = (move(name, f"The power of {name.lower()}.", voice=voice),)
    return Entry(name, kind, 2, title=name, moves=moves, adapted=True, **more)


PUP, BEAR = monster("Pup"), monster("Bear")
WOLF = monster(
    "Wolf",
    move("Flying", "It flies.", keyword="flying"),
    move("Trample", "It tramples.", keyword="trample"),
    move("Menace", "It menaces.", keyword="menace"),
    move(
        "Howl",
        "One foe takes 2d6 damage (DC 13 Dexterity save for half), and is deaf for d4 days.",
        Damage(Target("foe"), Amount(dice="2d6")),
        usage="Recharge 5-6",
        uses=Uses("action", recharge_over=7),
    ),
    move(
        "Whelp",
        "Two Pups join the fight.",
        Summon("Pup", Amount(2)),
        usage="2/day",
        uses=Uses("action", times=2, per="day"),
        prop=Prop("kin", 1, "Pup"),
    ),
    move("Cry", "A Bear hears.", Summon("Bear", cause="arrival")),
    abilities=(
        Ability("Study", "It draws a card from the reserve.", "Draw a card.", "translated"),
    ),
    minions=(PUP,),
    look="It is grey and lean.",
    note="It has 3 resolve.",
)
HEX = thing("Hex", "spell", "caster")
COLLAR = thing("Collar", "gear", "bearer", rarity="uncommon", price_gp=400, loot_limit="A limit.")
IDOL = thing("Idol", "glyph", "fixture")


def build_den(system="5e"):
    dungeon = mtg_dungeon.build_dungeon(seed=1, system=system, layout="none", offline=True)
    wolves = (
        Monster("1", "Wolf", 0, 9, gear=("Collar",), spells=("Hex",), change="It was tuned."),
        Monster("2", "Wolf", 0, 9),
    )
    den = Room(
        1,
        "Den",
        1,
        (),
        reshuffled=True,
        monsters=wolves,
        blocks=(WOLF,),
        mood="hostile",
        furnishings=(Furnishing("Idol", "glyph", "It serves its holder."),),
        draws=("Bear",),
        things=(HEX, COLLAR, IDOL),
    )
    # Outside the room the things have no moves, so a page that looks there is found out.
    loose = (replace(each, moves=()) for each in den.things)
    entries = (*dungeon.entries, WOLF, BEAR, *loose)
    return replace(dungeon, rooms=(den, *dungeon.rooms[1:]), entries=entries, wanderers=())
