"""NPC actors for Foundry's dnd5e system, one to a file."""

from mtg_dungeon.exports.foundry.items import STATS, Json, as_html, item
from mtg_dungeon.exports.roster.gather import roster_of
from mtg_dungeon.exports.roster.model import Creature, Roster
from mtg_dungeon.exports.roster.text import Stems, as_json, as_name
from mtg_dungeon.exports.subject import Files, Subject

# Each size's key, and its token's side in squares.
_SIZES = {
    "Tiny": ("tiny", 0.5),
    "Small": ("sm", 1),
    "Medium": ("med", 1),
    "Large": ("lg", 2),
    "Huge": ("huge", 3),
    "Gargantuan": ("grg", 4),
}
_PICTURE = "icons/svg/mystery-man.svg"  # which comes with Foundry


def files(subject: Subject) -> Files:
    roster, stems = roster_of(subject), Stems()
    return {
        f"{stems.new(name)}.json": as_json(_actor(creature, roster))
        for name, creature in roster.creatures.items()
    }


def _actor(creature: Creature, roster: Roster) -> Json:
    name, side = as_name(creature.name), _SIZES[creature.game.size][1]
    return {
        "name": name,
        "type": "npc",
        "img": _PICTURE,
        "system": _system(creature, roster),
        "items": [item(creature, place) for place in range(len(creature.features))],
        "effects": [],
        "prototypeToken": {
            "name": name,
            "width": side,
            "height": side,
            "disposition": -1,
            "actorLink": False,
            "texture": {"src": _PICTURE},
            "bar1": {"attribute": "attributes.hp"},
        },
        "flags": {},
        "_stats": STATS,
    }


def _system(creature: Creature, roster: Roster) -> Json:
    game, points, has_lair = creature.game, creature.hit_points, bool(creature.section("lair"))
    top, _, bottom = game.challenge.partition("/")
    speeds = {"burrow": 0, **game.speed._asdict()}
    unseen = dict.fromkeys(("blindsight", "tremorsense", "truesight"), 0)
    return {
        "abilities": {
            name[:3]: {"value": score, "proficient": int(name in dict(game.saves))}
            for name, score in game.scores._asdict().items()
        },
        "attributes": {
            "ac": {"flat": creature.armor_class, "calc": "flat"},
            "hp": {"value": points, "max": points, "formula": creature.hit_dice},
            "movement": {
                **{way: str(feet) for way, feet in speeds.items()},
                "hover": False,
                "units": "ft",
            },
            "senses": {"ranges": {"darkvision": game.darkvision, **unseen}, "units": "ft"},
        },
        "details": {
            "cr": int(top) / int(bottom) if bottom else int(top),
            "type": {"value": game.type, "subtype": as_name(creature.kind)},
            "alignment": game.alignment.title(),
            "biography": {"value": as_html(*creature.about(), *roster.notices), "public": ""},
        },
        "traits": {
            "size": _SIZES[game.size][0],
            **{key: {"value": [], "custom": ""} for key in ("di", "dr", "dv", "ci", "languages")},
        },
        "skills": {},
        "resources": {
            "legact": {"max": 0, "spent": 0},
            "legres": {"max": 0, "spent": 0},
            # Our lairs act as a round ends.
            "lair": {"value": has_lair, "initiative": 0 if has_lair else None},
        },
        "source": {"rules": "2024", "custom": as_name(roster.title)},
    }
