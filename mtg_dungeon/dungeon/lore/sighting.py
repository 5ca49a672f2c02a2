"""The monsters in sight, as the party first sees them."""

from collections import Counter
from collections.abc import Mapping

from mtg_dungeon.data.lore import creatures as tables
from mtg_dungeon.data.lore.scenes import FURNITURE, GLOWS
from mtg_dungeon.dungeon.lore.creatures import color_in, kinds_of, look_of, nature_of
from mtg_dungeon.dungeon.lore.pen import Pen, Slots
from mtg_dungeon.dungeon.lore.view import View
from mtg_dungeon.dungeon.model import Monster, Room
from mtg_dungeon.english import a, listed, some
from mtg_dungeon.translate.attacks import weapon_in
from mtg_dungeon.translate.entry import Entry

HUGE_FROM = 12  # power and toughness together
MOST_KINDS = 3


def sighting(room: Room, view: View, entries: Mapping[str, Entry], pen: Pen) -> dict[str, str]:
    """Who leads, what they are doing, and who is with them. Empty if that cannot be said."""
    seen = [(m, room.blocks[m.block], look_of(room.blocks[m.block])) for m in view.monsters]
    seen = [row for row in seen if not pen.veil.hides(row[2])]
    if not seen:
        return {}
    monster, lead, look = min(seen, key=lambda row: (not row[0].boss, _is_still(row[1])))
    others = Counter(row[2] for row in seen)
    count, mood = others.pop(look), room.mood or "passive"
    is_idle = lead.needs_crew and not monster.boss
    weapon = _weapon(lead) if count == 1 else ""
    slots: Slots = {
        "at": lambda: spot(view, pen),
        "weapon": weapon,
        "arms": a(weapon) if weapon else "weapons" if count > 1 else "",
    }
    rows = tables.IDLE if is_idle else tables.POSES[_bearing(monster, lead)][mood]
    who = some(count, look if is_idle else _described(lead, look, pen))
    gear = _gear(monster, lead, entries, pen) if count == 1 else ""
    groups = [some(n, kind) for kind, n in others.items()]
    if len(groups) > MOST_KINDS:
        rest = sum(list(others.values())[MOST_KINDS - 1 :])
        groups[MOST_KINDS - 1 :] = [some(rest, "other shape")]
    is_still = any(_is_still(block) for _, block, kind in seen if kind != look)
    company = tables.STILL_COMPANY if is_still else tables.COMPANY[mood]
    pose = pen.say(rows, {**slots, "weapon": "", "arms": ""} if gear else slots, count > 1)
    return {
        "who": f"{who} {gear}".strip(),
        "pose": (pose or pen.say(rows, slots, count > 1))
        + pen.say(company, {"others": listed(groups)}, others.total() > 1),
    }


def spot(view: View, pen: Pen) -> str:
    """Somewhere in the room to stand."""
    if "dais" in view.furniture:
        return FURNITURE["dais"][0]
    spots = [FURNITURE[kind][0] for kind in view.furniture]
    spots += [f"near the {side} {door}" for door, side in view.doors[:1]]
    return pen.say(tuple(spots) or tables.SPOTS)


def _is_still(block: Entry) -> bool:
    return block.needs_crew or nature_of(block) == "rooted"


def _bearing(monster: Monster, block: Entry) -> str:
    nature = nature_of(block)
    if nature == "folk" and monster.boss:
        return "boss"
    if nature == "beast" and not tables.SWIMMERS.isdisjoint(kinds_of(block)):
        return "beast" if "flying" in block.keywords else "swimmer"
    return "flier" if nature == "beast" and "flying" in block.keywords else nature


def _described(block: Entry, look: str, pen: Pen) -> str:
    if (block.power or 0) + (block.toughness or 0) >= HUGE_FROM:
        return f"{pen.say(tables.HUGE)} {look}".strip()
    if "-" in look or look.count(" ") > 1:
        return look
    airs = tables.AIRS.get(nature_of(block), tables.AIRS["other"])
    return f"{pen.word(airs.get(color_in(block), ''))} {look}".strip()


def _weapon(block: Entry) -> str:
    return (weapon_in(block.attack or "") or "").lower()


def _gear(monster: Monster, block: Entry, entries: Mapping[str, Entry], pen: Pen) -> str:
    for item in map(entries.__getitem__, monster.gear):
        if item.kind == "aura":
            return pen.say(tables.CHARMS, {"glow": GLOWS[color_in(item)]})
        if (weapon := weapon_in(item.title)) and nature_of(block) in tables.SPEAKERS:
            return pen.say(tables.GEAR, {"object": weapon.lower()})
    return ""
