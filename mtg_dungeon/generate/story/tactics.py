"""One line on how a room's monsters fight, from what their blocks and cards really say."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from mtg_dungeon.english import capital
from mtg_dungeon.generate.story.creatures import find_hiding_ability, name_in_sentence, nature_of
from mtg_dungeon.generate.story.picker import Slots, TextPicker
from mtg_dungeon.generate.story.sighting import pick_position
from mtg_dungeon.generate.story.tables import tactics as tables
from mtg_dungeon.generate.story.theme import Theme
from mtg_dungeon.generate.story.view import RoomView
from mtg_dungeon.generate.story.wants import is_cast_led, leader_of
from mtg_dungeon.model.card import Card
from mtg_dungeon.model.dungeon import Dungeon, Monster, Room
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.translate.attacks import is_ranged_attack

MOST_MOVES = 2
BOSS_WEIGHT = 10
_SIGNS = [(sign, key) for key, signs in tables.EFFECTS for sign in signs]


class Tactic(NamedTuple):
    """One thing that a monster does in a fight."""

    key: str  # of the table `MOVES`
    name: str  # of the ability, spell or item that it uses


def write_tactics(
    dungeon: Dungeon,
    room: Room,
    view: RoomView,
    theme: Theme,
    entries: Mapping[str, Entry],
    cards: Mapping[str, Card],
    picker: TextPicker,
) -> str | None:
    """Return a sentence on how a room's monsters fight and give up, or None with no fight."""
    if room.mood is None or not room.monsters:
        return None
    plans = _choose_tactics(room, entries)
    slots: Slots = {
        "at": lambda: pick_position(view, picker),
        "boss": theme.boss,
        "work": theme.plot.work,
        **_build_escape_slots(dungeon, room),
    }
    is_plural = len(room.monsters) > 1
    is_boss = any(monster.boss for monster in room.monsters)
    ending = tables.ENDING_OF_NATURES.get(nature_of(leader_of(room)), "mindless")
    endings = () if is_cast_led(dungeon, room) else tables.ENDINGS["boss" if is_boss else ending]

    def compose(_: int) -> str:
        """Return one try at the sentence, or "" if no row fits."""
        clauses = []
        for monster, moves in plans:
            said = (picker.pick(tables.MOVES[m.key][1], {**slots, "name": m.name}) for m in moves)
            if deeds := [*filter(None, said)]:
                who = _name_actor(monster, room, cards, moves, entries)
                joint = "; it also " if any(" and " in d or ", " in d for d in deeds) else " and "
                clauses.append(f"{who} {joint.join(deeds)}")
        when = {"when": lambda: picker.pick(tables.BREAKS["many" if is_plural else "one"])}
        clauses.append(picker.pick(endings, {**slots, **when}, is_plural))
        line = "; ".join(filter(None, clauses))
        return line and f"{picker.pick(tables.PROVOKED) if room.mood != 'hostile' else ''}{line}."

    return capital(picker.compose_unique(compose, room.name)) or None


def _choose_tactics(room: Room, entries: Mapping[str, Entry]) -> list[tuple[Monster, list[Tactic]]]:
    """Return the tactics that matter most: one for each of two monsters, or up to two for one."""
    ranked: dict[str, tuple[int, Monster, list[Tactic]]] = {}
    for monster in room.monsters:
        moves = [
            Tactic(key, name)
            for key, name in _list_tactics(monster, room, entries)
            if key in tables.MOVES
        ]
        moves.sort(key=lambda move: -tables.MOVES[move.key][0])
        weight = tables.MOVES[moves[0].key][0] + (BOSS_WEIGHT if monster.boss else 0)
        if weight > ranked.get(monster.name, (0,))[0]:
            ranked[monster.name] = weight, monster, moves
    best = sorted(ranked.values(), key=lambda row: -row[0])[:MOST_MOVES]
    _, monster, (first, *rest) = best[0]
    if len(best) > 1:
        _, other, moves = best[1]
        unlike = next((move for move in moves if move.key != first.key), moves[0])
        return [(monster, [first]), (other, [unlike])]
    more = (
        m
        for m in rest
        if m.key != "plain" and _stance_of(m) != _stance_of(first) and m.name != first.name
    )
    pair = [first, *islice(more, 1)]
    return [(monster, sorted(pair, key=lambda move: _stance_of(move) != "opening"))]


def _stance_of(move: Tactic) -> str:
    """Return a tactic's stance, such as "opening". A monster has only one tactic of each."""
    return tables.STANCES.get(move.key, move.key.split()[0])


def _list_tactics(
    monster: Monster, room: Room, entries: Mapping[str, Entry]
) -> Iterator[tuple[str, str]]:
    """Yield a table key and a name for each thing that a monster could do in a fight.

    Some keys are empty, or are not in the table `MOVES`.
    """
    block = room.blocks[monster.block]
    if block.needs_crew and not monster.boss:
        yield "crew", block.title
        return
    if hidden := find_hiding_ability(block):
        yield "disguise" if "disguised" in hidden.text else "ambush", hidden.name
    for spell in map(entries.__getitem__, monster.spells):
        words = " ".join(a.text for a in spell.abilities if a.form is None and not a.keyword)
        effect = "hinder" if spell.kind == "aura" else classify_effect(words)
        yield _build_tactic_key(spell.use, effect, room), spell.title
    for ability in block.abilities:
        if ability.form or ability.status in ("inert", "untranslated"):
            continue
        if ability.use in ("action", "reaction"):
            yield _build_tactic_key(ability.use, classify_effect(ability.text), room), ability.name
        elif ability.keyword:
            yield ability.keyword, ability.name
        elif effect := classify_effect(ability.text):
            starts = (key for start, key in tables.TRIGGERS if ability.text.startswith(start))
            key = next(starts, "")
            is_alone = key in tables.TEAMWORK and len(room.monsters) == 1
            yield "" if is_alone or (key, effect) in tables.WASTED else key, ability.name
    if any(block.name in other.boosted_by for other in room.monsters if other.name != block.name):
        yield "leader", block.title
    for item in map(entries.__getitem__, monster.gear):
        yield "weapon" if item.title == block.attack else "gear", item.title
    for furnishing in room.furnishings if nature_of(block) == "folk" else ():
        if furnishing.role == "feature" and any(
            a.use == "action" for a in entries[furnishing.name].abilities
        ):
            yield "feature", entries[furnishing.name].title
    if block.attack:
        yield "shooter" if is_ranged_attack(block.attack) else "plain", block.attack
    else:
        yield "idle", block.title


def _build_tactic_key(use: str | None, effect: str, room: Room) -> str:
    """Return the table key for an action or reaction with this effect.

    It is "" for raising the dead in a room of one monster, which has nobody to raise.
    """
    return "" if effect == "raise" and len(room.monsters) == 1 else f"{use} {effect}"


def classify_effect(text: str) -> str:
    """Return the kind of effect, such as "heal", that rules text describes, or "" if unknown."""
    return next((key for sign, key in _SIGNS if sign in text), "")


def _name_actor(
    monster: Monster,
    room: Room,
    cards: Mapping[str, Card],
    moves: list[Tactic],
    entries: Mapping[str, Entry],
) -> str:
    """Return what the tactics call a monster, with "one" or "each" if others share its name."""
    block = room.blocks[monster.block]
    names = Counter(name_in_sentence(room.blocks[other.block], cards) for other in room.monsters)
    name = name_in_sentence(block, cards)
    if names[name] == 1:
        return name
    if block.is_legendary:
        return block.title
    carried = {entries[card].title for card in (*monster.gear, *monster.spells)}
    is_alone = monster.gear or any(m.name in carried or m.key == "feature" for m in moves)
    return f"{'one' if is_alone else 'each'} {name.removeprefix('the ')}"


def _build_escape_slots(dungeon: Dungeon, room: Room) -> dict[str, str]:
    """Return the slots `exit` and `secret`, naming doors that a monster could leave by, if any."""
    if dungeon.map is None:
        return {}
    ways = {}
    for way in reversed(room.exits):
        door = dungeon.map.doors[way.door]
        if door.kind in ("arch", "plain"):
            ways["exit"] = f"the {way.side} {'arch' if door.kind == 'arch' else 'door'}"
        elif door.kind == "secret" and door.one_way in (None, way.side):
            ways["secret"] = f"the secret door in the {way.side} wall"
    return ways
