"""The monsters in sight, as the party first sees them."""

from collections import Counter
from collections.abc import Mapping

from mtg_dungeon.english import a, listed, plural, some, spelled
from mtg_dungeon.generate.story.creatures import (
    color_in,
    habits_of,
    is_still,
    kinds_of,
    look_of,
    nature_of,
    precedence,
)
from mtg_dungeon.generate.story.picker import Slots, TextPicker
from mtg_dungeon.generate.story.tables import creatures as tables
from mtg_dungeon.generate.story.tables.scenes import FURNITURE, GLOWS
from mtg_dungeon.generate.story.view import View
from mtg_dungeon.model.dungeon import Monster, Room
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.translate.attacks import weapon_in

HUGE_FROM = 12  # power and toughness together
MOST_KINDS = 3


def sighting(
    room: Room, view: View, entries: Mapping[str, Entry], pen: TextPicker
) -> dict[str, str]:
    """Who leads, what they are doing, and who is with them. Empty if that cannot be said."""
    blocks = [(monster, room.blocks[monster.block]) for monster in view.monsters]
    seen = [(monster, block) for monster, block in blocks if not pen.veil.hides(look_of(block))]
    if not seen:
        return {}
    monster, lead = min(seen, key=lambda row: precedence(*row))
    look = look_of(lead)
    # Only those that are truly alike share the leader's adjective and pose.
    alike = (look, _is_huge(lead), _bearing(monster, lead))
    rest = [b for m, b in seen if m is not monster]
    peers = (
        []
        if monster.boss
        else [b for b in rest if (look_of(b), _is_huge(b), _bearing(monster, b)) == alike]
    )
    rest = [block for block in rest if not any(block is peer for peer in peers)]
    count = len(peers) + 1
    others = Counter(f"huge {look_of(b)}" if _is_huge(b) else look_of(b) for b in rest)
    is_idle = lead.needs_crew and not monster.boss
    who = some(count, look if is_idle else _described(lead, look, pen))
    gear = _gear(monster, lead, entries, pen) if count == 1 else ""
    weapon = _weapon(lead) if count == 1 and not gear else ""
    slots: Slots = {
        "at": lambda: spot(view, pen),
        "weapon": weapon,
        "arms": a(weapon) if weapon else "weapons" if count > 1 else "",
    }
    mood = room.mood or "passive"
    habits = () if monster.boss and nature_of(lead) == "folk" else habits_of(lead)
    own = (h.hostile_poses if mood == "hostile" else h.calm_poses for h in habits)
    rows = tables.IDLE if is_idle else tables.POSES[_bearing(monster, lead)][mood]
    pose = next(filter(None, (pen.once(words.split(";"), slots, count > 1) for words in own)), "")
    pose = pose or pen.say(rows, slots, count > 1)
    company = tables.STILL_COMPANY if any(map(is_still, rest)) else tables.COMPANY[mood]
    beside = pen.say(company, {"others": _company(others, look)}, others.total() > 1)
    return {"who": f"{who} {gear}".strip(), "pose": pose and pose + beside}


def _company(others: Counter[str], lead: str) -> str:
    groups = [
        some(count, look)
        if look != lead and not lead.startswith(f"{look} ")
        else f"another {look}"
        if count == 1
        else f"{spelled(count)} more {plural(look)}"
        for look, count in others.items()
    ]
    if len(groups) > MOST_KINDS:
        rest = sum(list(others.values())[MOST_KINDS - 1 :])
        groups[MOST_KINDS - 1 :] = [some(rest, "other shape")]
    return listed(groups)


def spot(view: View, pen: TextPicker) -> str:
    """Somewhere in the room to stand."""
    if "dais" in view.furniture:
        return FURNITURE["dais"][0]
    spots = [FURNITURE[kind][0] for kind in view.furniture]
    spots += [f"near the {side} {door}" for door, side in view.doors[:1]]
    return pen.say(tuple(spots) or tables.SPOTS)


def _is_huge(block: Entry) -> bool:
    return (block.power or 0) + (block.toughness or 0) >= HUGE_FROM


def _bearing(monster: Monster, block: Entry) -> str:
    nature = nature_of(block)
    if nature == "folk" and monster.boss:
        return "boss"
    if nature == "beast" and not tables.SWIMMERS.isdisjoint(kinds_of(block)):
        return "beast" if "flying" in block.keywords else "swimmer"
    return "flier" if nature == "beast" and "flying" in block.keywords else nature


def _described(block: Entry, look: str, pen: TextPicker) -> str:
    if _is_huge(block):
        return f"{pen.say(tables.HUGE)} {look}".strip()
    if "-" in look or look.count(" ") > 1:
        return look
    airs = tables.AIRS.get(nature_of(block), tables.AIRS["other"])
    return f"{pen.word(airs.get(color_in(block), ''))} {look}".strip()


def _weapon(block: Entry) -> str:
    return (weapon_in(block.attack or "") or "").lower()


def _gear(monster: Monster, block: Entry, entries: Mapping[str, Entry], pen: TextPicker) -> str:
    for item in map(entries.__getitem__, monster.gear):
        if item.kind == "aura":
            return pen.say(tables.CHARMS, {"glow": GLOWS[color_in(item)]})
        if (weapon := weapon_in(item.title)) and nature_of(block) in tables.SPEAKERS:
            return pen.say(tables.GEAR, {"object": weapon.lower()})
    return ""
