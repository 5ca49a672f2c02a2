"""The monsters in sight, as the party first sees them."""

from collections import Counter
from collections.abc import Mapping

from mtg_dungeon.english import a, listed, plural, some, spelled
from mtg_dungeon.generate.deck import color_of
from mtg_dungeon.generate.story.creatures import (
    habits_of,
    is_still,
    kinds_of,
    look_of,
    nature_of,
    rank_for_leadership,
)
from mtg_dungeon.generate.story.picker import Slots, TextPicker
from mtg_dungeon.generate.story.tables import creatures as tables
from mtg_dungeon.generate.story.tables.scenes import FURNITURE, GLOWS
from mtg_dungeon.generate.story.view import RoomView
from mtg_dungeon.model.dungeon import Monster, Room
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.translate.attacks import find_weapon

HUGE_FROM = 12  # power and toughness together
MOST_KINDS = 3


def describe_monsters(
    room: Room, view: RoomView, entries: Mapping[str, Entry], picker: TextPicker
) -> dict[str, str]:
    """Return the slots `who` and `pose`, which tell of the monsters in sight, or {} with none.

    `who` is the leader and its like, and `pose` is what they are doing and who is with them.
    """
    blocks = [(monster, room.blocks[monster.block]) for monster in view.monsters]
    seen = [
        (monster, block) for monster, block in blocks if not picker.avoid.is_avoided(look_of(block))
    ]
    if not seen:
        return {}
    monster, lead = min(seen, key=lambda row: rank_for_leadership(*row))
    look = look_of(lead)
    # Only those that are truly alike share the leader's adjective and pose.
    alike = (look, _is_huge(lead), _choose_pose_key(monster, lead))
    rest = [b for m, b in seen if m is not monster]
    peers = (
        []
        if monster.boss
        else [b for b in rest if (look_of(b), _is_huge(b), _choose_pose_key(monster, b)) == alike]
    )
    rest = [block for block in rest if not any(block is peer for peer in peers)]
    count = len(peers) + 1
    others = Counter(f"huge {look_of(b)}" if _is_huge(b) else look_of(b) for b in rest)
    is_idle = lead.needs_crew and not monster.boss
    who = some(count, look if is_idle else _add_adjective(lead, look, picker))
    gear = _describe_gear(monster, lead, entries, picker) if count == 1 else ""
    weapon = _weapon_of(lead) if count == 1 and not gear else ""
    slots: Slots = {
        "at": lambda: pick_position(view, picker),
        "weapon": weapon,
        "arms": a(weapon) if weapon else "weapons" if count > 1 else "",
    }
    mood = room.mood or "passive"
    habits = () if monster.boss and nature_of(lead) == "folk" else habits_of(lead)
    own = (h.hostile_poses if mood == "hostile" else h.calm_poses for h in habits)
    rows = tables.IDLE if is_idle else tables.POSES[_choose_pose_key(monster, lead)][mood]
    pose = next(
        filter(None, (picker.pick_once(words.split(";"), slots, count > 1) for words in own)), ""
    )
    pose = pose or picker.pick(rows, slots, count > 1)
    company = tables.STILL_COMPANY if any(map(is_still, rest)) else tables.COMPANY[mood]
    beside = picker.pick(company, {"others": _describe_company(others, look)}, others.total() > 1)
    return {"who": f"{who} {gear}".strip(), "pose": pose and pose + beside}


def _describe_company(others: Counter[str], lead: str) -> str:
    """Return a phrase that lists the leader's companions, given how many have each look."""
    groups = []
    for look, count in others.items():
        if look != lead and not lead.startswith(f"{look} "):
            groups.append(some(count, look))
        elif count == 1:
            groups.append(f"another {look}")
        else:
            groups.append(f"{spelled(count)} more {plural(look)}")
    if len(groups) > MOST_KINDS:
        rest = sum(list(others.values())[MOST_KINDS - 1 :])
        groups[MOST_KINDS - 1 :] = [some(rest, "other shape")]
    return listed(groups)


def pick_position(view: RoomView, picker: TextPicker) -> str:
    """Return a phrase for somewhere in the room to stand, such as "near the north door"."""
    if "dais" in view.furniture:
        return FURNITURE["dais"][0]
    spots = [FURNITURE[kind][0] for kind in view.furniture]
    spots += [f"near the {side} {door}" for door, side in view.doors[:1]]
    return picker.pick(tuple(spots) or tables.SPOTS)


def _is_huge(block: Entry) -> bool:
    """Return whether a monster's power and toughness together make it look huge."""
    return (block.power or 0) + (block.toughness or 0) >= HUGE_FROM


def _choose_pose_key(monster: Monster, block: Entry) -> str:
    """Return the key of `POSES` for a monster: "boss", "swimmer", "flier" or its nature."""
    nature = nature_of(block)
    if nature == "folk" and monster.boss:
        return "boss"
    if nature == "beast" and not tables.SWIMMERS.isdisjoint(kinds_of(block)):
        return "beast" if "flying" in block.keywords else "swimmer"
    return "flier" if nature == "beast" and "flying" in block.keywords else nature


def _add_adjective(block: Entry, look: str, picker: TextPicker) -> str:
    """Return a monster's look with an adjective for its size or colour, where one fits."""
    if _is_huge(block):
        return f"{picker.pick(tables.HUGE)} {look}".strip()
    if "-" in look or look.count(" ") > 1:
        return look
    airs = tables.AIRS.get(nature_of(block), tables.AIRS["other"])
    return f"{picker.pick_word(airs.get(color_of(block), ''))} {look}".strip()


def _weapon_of(block: Entry) -> str:
    """Return the weapon that a block's attack names, in lower case, or "" if it names none."""
    return (find_weapon(block.attack or "") or "").lower()


def _describe_gear(
    monster: Monster, block: Entry, entries: Mapping[str, Entry], picker: TextPicker
) -> str:
    """Return a phrase for the first Aura or weapon that shows on a monster, or "" if none does."""
    for item in map(entries.__getitem__, monster.gear):
        if item.kind == "aura":
            return picker.pick(tables.CHARMS, {"glow": GLOWS[color_of(item)]})
        if (weapon := find_weapon(item.title)) and nature_of(block) in tables.SPEAKERS:
            return picker.pick(tables.GEAR, {"object": weapon.lower()})
    return ""
